package rotationlab.exercise.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.exercise.assignment.AssignmentFixtures;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.TaskGenerator;
import rotationlab.text.InvalidInputException;

class AttemptMergerTest {
    /** The steps' answers are (2, −1), (1, 2) and (2, 4). */
    private static final Attempt EMPTY = AssignmentFixtures.createSubmission(
                    "Ala", "level=6&x=3&z=1&x0=1&z0=2&angle=90")
            .attempts()
            .get(0);

    @ParameterizedTest
    @CsvSource({
        "9x9, 2x-1_, 9x9*2x-1_",
        "2x-1_, 9x9, 2x-1_",
        "h*h, 2x-1_, h*h*2x-1_",
        "h*h*h*a, 2x-1_1x2_2x4, h*h*h*a*2x-1_a*1x2_a*2x4",
        "h*h*h*a, __2x4, h*h*h*a_a_a*2x4",
        "2x-1_, h*h*h*a, h*h*h*2x-1_a",
        "__2x4, 9x9, __2x4",
        "9x9*8x8*2x-1_, 9x9*2x-1_1x2_, 9x9*8x8*2x-1_1x2_"
    })
    void earlierFirstResponsesAndAllHintsCount(String earlier, String later, String expected)
            throws InvalidInputException {
        Attempt merged = AttemptMerger.mergeAttempts(
                AttemptSerializer.deserialize(earlier, EMPTY, ENGLISH),
                AttemptSerializer.deserialize(later, EMPTY, ENGLISH));
        assertEquals(expected, AttemptSerializer.serialize(merged, DECIMALS));
    }

    @Property(tries = 500, seed = "1")
    void mergeIsStableAndLosesNoProgress(@ForAll long seed, @ForAll Level level) throws InvalidInputException {
        Random random = new Random(seed);
        Attempt empty =
                Attempt.createEmpty(TaskGenerator.generateTasks(1, level, 1).get(0), random.nextBoolean());
        Attempt earlier = RandomAttempts.applyRandomActions(empty, random);
        Attempt later = RandomAttempts.applyRandomActions(empty, random);
        assertEquals(earlier, AttemptMerger.mergeAttempts(empty, earlier));
        assertEquals(earlier, AttemptMerger.mergeAttempts(earlier, empty));
        assertEquals(earlier, AttemptMerger.mergeAttempts(earlier, earlier));

        Attempt merged = AttemptMerger.mergeAttempts(earlier, later);
        assertEquals(merged, AttemptMerger.mergeAttempts(merged, merged));
        assertEquals(
                merged, AttemptSerializer.deserialize(AttemptSerializer.serialize(merged, DECIMALS), empty, ENGLISH));
        assertTrue(merged.countHintsUsed() >= Math.max(earlier.countHintsUsed(), later.countHintsUsed()));
        assertTrue(AssignmentResult.TaskResult.of(merged).score()
                >= AssignmentResult.TaskResult.of(earlier).score());
    }
}
