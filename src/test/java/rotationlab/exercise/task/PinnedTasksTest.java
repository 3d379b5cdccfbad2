package rotationlab.exercise.task;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.exercise.assignment.PinnedTask;
import rotationlab.exercise.view.TaskTextFormatter;
import rotationlab.math.Vec2;
import rotationlab.text.TestLocalizers;

/** Links and printed worksheets store only a seed. If a test fails, fix the generator, never the expected values. */
class PinnedTasksTest {
    @Test
    void generatesThePinnedTasks() throws IOException {
        for (PinnedTask pinned : PinnedTask.loadAll()) {
            Task task = TaskGenerator.generateTasks(pinned.seed(), Level.of(pinned.level()), pinned.taskNumber())
                    .get(pinned.taskNumber() - 1);
            assertEquals(
                    pinned.numbers(),
                    PinnedTask.extractIntegers(new TaskTextFormatter(TestLocalizers.ENGLISH).formatStatement(task)));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, -2040591078",
        "2, 1693634485",
        "3, 157749234",
        "4, -1543954524",
        "5, 1670009333",
        "6, 1051068182",
        "7, 335935784",
        "8, -778964365"
    })
    void matchesTheChecksumOfTenThousandTasksPerLevel(int level, int expectedChecksum) {
        int checksum = 0;
        for (int seed = 0; seed < 200; seed++) {
            for (Task task : TaskGenerator.generateTasks(seed, Level.of(level), 50)) {
                Vec2 rotationValues = level == 4
                        ? task.computeRotatedPoint()
                        : new Vec2(task.rotation().angle().degrees(), task.height());
                for (Vec2 pair :
                        new Vec2[] {task.rotation().point(), task.rotation().centre(), rotationValues}) {
                    checksum = 31 * (31 * checksum + (int) pair.x()) + (int) pair.z();
                }
                for (Vec2 vertex : task.shape()) {
                    checksum = 31 * (31 * checksum + (int) vertex.x()) + (int) vertex.z();
                }
            }
        }
        assertEquals(expectedChecksum, checksum);
    }
}
