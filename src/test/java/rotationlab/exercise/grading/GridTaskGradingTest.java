package rotationlab.exercise.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.exercise.assignment.AssignmentResult.TaskResult;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Mistake;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskGenerator;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/** Checks the beginner levels against independent integer arithmetic. */
class GridTaskGradingTest {
    private static final Rotation QUARTER_TURN = new Rotation(new Vec2(3, 1), new Vec2(1, 2), new Angle(90));

    private record ExpectedVerdict(String verdictKey, Vec2 answer) {}

    @ParameterizedTest
    @CsvSource({
        "2, 4, ''",
        "0, 0, clockwise",
        "-1, 3, no-pivot half-turn",
        "0, 4, swap-no-sign",
        "-1, 1, reflected",
        "3, 3, reflected",
        "1, 2, pivot-not-restored"
    })
    void identifiesGridMistakesAndNoTrigonometricOnes(double x, double z, String expectedKeys) {
        GradingResult result = Attempt.createEmpty(Task.of(Level.SQUARES, QUARTER_TURN, List.of()), false)
                .createGrader(0)
                .gradeResponse(new Response(x, z, false));
        assertEquals(
                expectedKeys,
                String.join(" ", result.mistakes().stream().map(Mistake::key).toList()));
        assertEquals(expectedKeys.isEmpty(), result.isAccepted());
    }

    @Property(tries = 1000, seed = "1")
    void tasksLieOnTheGridAndCoverBothDirections(
            @ForAll @IntRange(max = 999_999_999) int seed, @ForAll("provideGridLevels") Level level) {
        List<Task> tasks = TaskGenerator.generateTasks(seed, level, 4);
        double directionSum = 0;
        for (Task task : tasks) {
            directionSum += Math.signum(task.rotation().angle().degrees());
            assertEquals(level.hasShape() ? 3 : 1, task.getPoints().size());
            for (Vec2 point : task.getPoints()) {
                for (Vec2 position : List.of(
                        point,
                        task.rotation().centre(),
                        rotateByQuarterTurns(point, task.rotation().centre(), countQuarterTurns(task)))) {
                    assertTrue(
                            position.x() % 1 == 0
                                    && position.z() % 1 == 0
                                    && Math.abs(position.x()) <= 8
                                    && Math.abs(position.z()) <= 8,
                            task::toString);
                }
            }
        }
        assertEquals(0, directionSum);
        assertEquals(tasks, TaskGenerator.generateTasks(seed, level, 6).subList(0, 4));
    }

    @Property(tries = 2000, seed = "2")
    void identifiesEachMistakeUniquelyAtEveryVertex(
            @ForAll @IntRange(max = 999_999_999) int seed, @ForAll boolean isShape) {
        Task task = TaskGenerator.generateTasks(seed, isShape ? Level.SHAPE : Level.SQUARES, 1)
                .get(0);
        Attempt attempt = Attempt.createEmpty(task, false);
        for (Vec2 point : task.getPoints()) {
            for (ExpectedVerdict expected : listExpectedVerdicts(point, task)) {
                GradingResult result =
                        attempt.createGrader(attempt.getStepIndex()).gradeResponse(toResponse(expected.answer));
                assertEquals(expected.verdictKey, result.getVerdictKey(), task::toString);
                assertTrue(result.mistakes().size() <= 1, task::toString);
            }
            attempt = attempt.submitResponse(
                    toResponse(rotateByQuarterTurns(point, task.rotation().centre(), countQuarterTurns(task))));
        }
        assertEquals(task.getPoints().size(), TaskResult.of(attempt).score());
    }

    @Property(tries = 500, seed = "3")
    void penalisesAWrongOffsetOnce(@ForAll @IntRange(max = 999_999_999) int seed) {
        Task task = TaskGenerator.generateTasks(seed, Level.SQUARES, 1).get(0);
        Vec2 wrongOffset =
                task.rotation().point().minus(task.rotation().centre()).plus(new Vec2(1, 0));
        Vec2 rotatedOffset = rotateByQuarterTurns(wrongOffset, Vec2.ZERO, countQuarterTurns(task));
        assertEquals(
                2,
                TaskResult.of(createAttempt(
                                task,
                                true,
                                List.of(
                                        wrongOffset,
                                        rotatedOffset,
                                        rotatedOffset.plus(task.rotation().centre()))))
                        .score());
    }

    @Property(tries = 500, seed = "4")
    void penalisesIgnoredCentreOnceInStepModeAndPerVertexInAnswerMode(@ForAll @IntRange(max = 999_999_999) int seed) {
        Task task = TaskGenerator.generateTasks(seed, Level.SHAPE, 1).get(0);
        List<Vec2> image = task.shape().stream()
                .map(vertex -> rotateByQuarterTurns(vertex, Vec2.ZERO, countQuarterTurns(task)))
                .toList();
        if (task.rotation().centre().length() > 0) {
            assertEquals(2, TaskResult.of(createAttempt(task, true, image)).score());
            assertEquals(
                    "no-pivot",
                    Objects.requireNonNull(createAttempt(task, true, image).gradeLatest())
                            .getVerdictKey());
            assertEquals(0, TaskResult.of(createAttempt(task, false, image)).score());
        }
    }

    @Property(tries = 1000, seed = "5")
    void gradesCentreAndAngleInEitherDirection(@ForAll @IntRange(max = 999_999_999) int seed)
            throws InvalidInputException {
        Task task = TaskGenerator.generateTasks(seed, Level.DESCRIBE, 1).get(0);
        Vec2 first = task.shape().get(0);
        int quarterTurns = countQuarterTurns(task);
        Attempt attempt = Attempt.createEmpty(task, false);
        Vec2 midpoint = first.plus(rotateByQuarterTurns(first, task.rotation().centre(), quarterTurns))
                .times(0.5);
        assertEquals(
                "no-pivot",
                attempt.createGrader(0).gradeResponse(toResponse(Vec2.ZERO)).getVerdictKey());
        assertEquals(
                quarterTurns == 2 ? "right" : "half-turn",
                attempt.createGrader(0).gradeResponse(toResponse(midpoint)).getVerdictKey());
        AnswerGrader angleGrader =
                attempt.submitResponse(toResponse(task.rotation().centre())).createGrader(1);
        assertEquals("right", gradeAngle(angleGrader, 90 * quarterTurns + ""));
        assertEquals("right", gradeAngle(angleGrader, 360 - 90 * quarterTurns + " clockwise"));
        assertEquals(
                quarterTurns == 2 ? "right" : "clockwise", gradeAngle(angleGrader, 90 * quarterTurns + "° clockwise"));
        assertEquals("unknown", gradeAngle(angleGrader, "45"));
    }

    @Test
    void gradesCustomShapeAtAnyAngle() {
        Task task = Task.of(
                Level.SHAPE,
                new Rotation(Vec2.ZERO, Vec2.ZERO, new Angle(30)),
                Shape.of(2, 0, 0, 4).vertices());
        assertEquals(
                2,
                TaskResult.of(createAttempt(task, true, List.of(new Vec2(1.73, 1), new Vec2(-2, 3.46))))
                        .score());
    }

    @ParameterizedTest
    @CsvSource({
        "SQUARES, 45, 1, quarters",
        "DESCRIBE, 30, 1, quarters",
        "DESCRIBE, 360, 1, still",
        "SHAPE, 90, 0, shape"
    })
    void reportsValidationErrorForInvalidCustomTask(Level level, double degrees, double side, String cause) {
        Message error = Task.findValidationError(
                level,
                QUARTER_TURN.withAngle(new Angle(degrees)),
                Shape.of(0, 0, side, 0).vertices());
        assertEquals(
                "practice.invalidTask." + cause, Objects.requireNonNull(error).getKey());
    }

    @Provide
    Arbitrary<Level> provideGridLevels() {
        return Arbitraries.of(Level.SQUARES, Level.SHAPE, Level.DESCRIBE);
    }

    private static List<ExpectedVerdict> listExpectedVerdicts(Vec2 point, Task task) {
        Vec2 centre = task.rotation().centre();
        Vec2 offset = point.minus(centre);
        int quarterTurns = countQuarterTurns(task);
        List<ExpectedVerdict> verdicts = new ArrayList<>(List.of(
                new ExpectedVerdict("right", rotateByQuarterTurns(point, centre, quarterTurns)),
                new ExpectedVerdict("reflected", centre.plus(new Vec2(-offset.x(), offset.z()))),
                new ExpectedVerdict("reflected", centre.plus(new Vec2(offset.x(), -offset.z())))));
        if (quarterTurns != 2) {
            verdicts.add(new ExpectedVerdict("clockwise", rotateByQuarterTurns(point, centre, 4 - quarterTurns)));
            verdicts.add(new ExpectedVerdict("half-turn", rotateByQuarterTurns(point, centre, 2)));
            verdicts.add(new ExpectedVerdict("swap-no-sign", centre.plus(new Vec2(offset.z(), offset.x()))));
        }
        if (centre.length() > 0) {
            verdicts.add(new ExpectedVerdict("no-pivot", rotateByQuarterTurns(point, Vec2.ZERO, quarterTurns)));
            verdicts.add(
                    new ExpectedVerdict("pivot-not-restored", rotateByQuarterTurns(offset, Vec2.ZERO, quarterTurns)));
        }
        return verdicts;
    }

    private static Vec2 rotateByQuarterTurns(Vec2 point, Vec2 centre, int quarterTurns) {
        Vec2 offset = point.minus(centre);
        return quarterTurns == 0
                ? point
                : rotateByQuarterTurns(centre.plus(new Vec2(-offset.z(), offset.x())), centre, quarterTurns - 1);
    }

    private static int countQuarterTurns(Task task) {
        return Math.floorMod((int) task.rotation().angle().degrees() / 90, 4);
    }

    private static Attempt createAttempt(Task task, boolean inSteps, List<Vec2> answers) {
        Attempt attempt = Attempt.createEmpty(task, inSteps);
        for (Vec2 answer : answers) {
            attempt = attempt.withResponse(toResponse(answer)).advanceToNextQuestion();
        }
        return attempt;
    }

    private static String gradeAngle(AnswerGrader grader, String input) throws InvalidInputException {
        return grader.gradeResponse(grader.chooseInterpretation(Response.parseAngleInterpretations(input, ENGLISH)))
                .getVerdictKey();
    }

    private static Response toResponse(Vec2 point) {
        return new Response(point.x(), point.z(), false);
    }
}
