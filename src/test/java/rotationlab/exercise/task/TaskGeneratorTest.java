package rotationlab.exercise.task;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rotationlab.exercise.assignment.ReferenceSolver;
import rotationlab.exercise.grading.Response;
import rotationlab.math.Vec2;

class TaskGeneratorTest {
    /** Enumerates every sequence of choices with a mixed-radix counter. Each digit is {value, bound}. */
    private static final class ChoiceEnumerator implements IntUnaryOperator {
        private final List<int[]> counters = new ArrayList<>();
        private int position;

        @Override
        public int applyAsInt(int bound) {
            if (position == counters.size()) {
                counters.add(new int[] {0, bound});
            }
            return counters.get(position++)[0];
        }

        boolean advanceSequence() {
            position = 0;
            while (!counters.isEmpty()) {
                int[] lastCounter = counters.get(counters.size() - 1);
                if (++lastCounter[0] < lastCounter[1]) {
                    return true;
                }
                counters.remove(counters.size() - 1);
            }
            return false;
        }
    }

    /** Sines differ between machines by about 1e-16, which changes a margin by less than 1e-10. */
    @ParameterizedTest
    @EnumSource(Level.class)
    void acceptanceIsRobustToRoundingAndLeavesEnoughCandidates(Level level) {
        for (Vec2 quadrant : TaskGenerator.listQuadrants(level)) {
            for (int direction : new int[] {1, -1}) {
                Set<List<Vec2>> accepted = new HashSet<>();
                forEachCandidate(level, quadrant, direction, task -> {
                    double margin = TaskGenerator.computeMargin(task);
                    assertTrue(Math.abs(margin) > 1e-7, task::toString);
                    if (margin > 0) {
                        accepted.add(
                                List.of(task.rotation().point(), task.rotation().centre()));
                    }
                });
                assertTrue(
                        accepted.size()
                                > 50 / TaskGenerator.listQuadrants(level).size() + 1,
                        level + " " + quadrant);
            }
        }
    }

    @Property(tries = 2000, seed = "1")
    void tasksHaveRoundNumbersAndCoverQuadrantsAndDirections(
            @ForAll @IntRange(max = 999_999_999) int seed, @ForAll("provideTrigonometryLevels") Level level) {
        List<Task> tasks = TaskGenerator.generateTasks(seed, level, 4);
        Set<Vec2> quadrants = new HashSet<>();
        double directionSum = 0;
        for (Task task : tasks) {
            Vec2 offset = task.rotation().computeOffset();
            quadrants.add(new Vec2(Math.signum(offset.x()), Math.signum(offset.z())));
            directionSum += Math.signum(task.rotation().angle().degrees());
            Vec2 given = level == Level.FIND_ANGLE
                    ? task.computeRotatedPoint()
                    : task.rotation().point();
            for (Vec2 point :
                    List.of(given, task.rotation().point(), task.rotation().centre())) {
                assertTrue(point.x() % 10 == 0 && point.z() % 10 == 0 && point.length() < 200, task::toString);
            }
            assertTrue(level == Level.FIND_ANGLE || task.rotation().angle().degrees() % 5 == 0);
            assertTrue(level != Level.ABOVE_CENTRE || offset.z() > 0);
            assertTrue(level != Level.QUARTER_TURNS || task.rotation().angle().degrees() % 90 == 0);
            assertEquals(level == Level.QUARTER_TURNS, task.rotation().centre().length() == 0);
            assertTrue(RequiredPrecision.of(task).decimals() <= 6, task::toString);
        }
        assertEquals(level == Level.ABOVE_CENTRE ? 2 : 4, quadrants.size());
        assertEquals(0, directionSum);
        assertEquals(tasks, TaskGenerator.generateTasks(seed, level, 6).subList(0, 4));
    }

    @Property(tries = 2000, seed = "2")
    void mistakeAnswersAreSeparated(
            @ForAll @IntRange(max = 999_999_999) int seed, @ForAll("provideTrigonometryLevels") Level level) {
        Task task = TaskGenerator.generateTasks(seed, level, 1).get(0);
        List<ReferenceSolver.WrongAnswer> wrongAnswers = ReferenceSolver.listWrongAnswers(task);
        wrongAnswers.removeIf(wrongAnswer -> wrongAnswer.mistakeKey().equals("calculator-radians"));
        for (ReferenceSolver.WrongAnswer wrongAnswer : wrongAnswers) {
            Vec2 position = toPosition(task, wrongAnswer.answer());
            assertTrue(
                    position.getDistanceTo(toPosition(task, ReferenceSolver.computeExactAnswer(task))) > 4,
                    wrongAnswer::toString);
            for (ReferenceSolver.WrongAnswer other : wrongAnswers) {
                boolean involvesAtan = (wrongAnswer.mistakeKey() + other.mistakeKey()).contains("atan");
                boolean mayCoincide = (involvesAtan && level == Level.QUARTER_TURNS)
                        || other.mistakeKey().equals(wrongAnswer.mistakeKey());
                assertTrue(
                        mayCoincide || position.getDistanceTo(toPosition(task, other.answer())) > 4,
                        wrongAnswer + " " + other);
            }
        }
    }

    @Property(tries = 500, seed = "3")
    void projectedVertexIsInsideTheViewport(@ForAll @IntRange(max = 999_999_999) int seed) {
        for (Task task : TaskGenerator.generateTasks(seed, Level.PIXEL, 4)) {
            Vec2 pixel = ReferenceSolver.computeExactAnswer(task);
            assertTrue(pixel.x() > 0 && pixel.x() < 400 && pixel.z() > 0 && pixel.z() < 300, task::toString);
        }
    }

    private static void forEachCandidate(Level level, Vec2 quadrant, int direction, Consumer<Task> action) {
        ChoiceEnumerator choices = new ChoiceEnumerator();
        TaskCandidates candidates = new TaskCandidates(choices);
        do {
            Task task = candidates.createCandidate(level, quadrant, direction);
            if (task != null) {
                action.accept(task);
            }
        } while (choices.advanceSequence());
    }

    @Provide
    Arbitrary<Level> provideTrigonometryLevels() {
        return Arbitraries.of(Level.class).filter(level -> !level.usesGrid());
    }

    private static Vec2 toPosition(Task task, Vec2 answer) {
        return task.toPosition(new Response(answer.x(), answer.z(), false).toAnswer(task.getFinalQuestion()));
    }
}
