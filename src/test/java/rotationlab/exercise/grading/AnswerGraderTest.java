package rotationlab.exercise.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;
import static rotationlab.text.TestLocalizers.RUSSIAN;

import java.math.BigDecimal;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.exercise.assignment.AssignmentResult.TaskResult;
import rotationlab.exercise.assignment.ReferenceSolver;
import rotationlab.exercise.assignment.ReferenceSolver.AngleMethod;
import rotationlab.exercise.grading.GradingResult.Outcome;
import rotationlab.exercise.task.Answer;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Mistake;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.RequiredPrecision;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskGenerator;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.InvalidInputException;

class AnswerGraderTest {
    private static final Task BELOW_CENTRE_TASK = createTask(-20, -60, 10, -20, 35);

    @ParameterizedTest
    @CsvSource({
        "right, 8.37, -69.97",
        "right, 8.41, -69.93",
        "unknown, 8.43, -69.97",
        "clockwise, -37.52, -35.56",
        "no-pivot, 18.03, -60.62",
        "pivot-not-restored, -1.63, -49.97",
        "degrees-added, 19.98, 28.99",
        "calculator-degrees, 59.98, -21.40",
        "calculator-degrees, -19.57, -60.32",
        "turn-to, 50.96, 8.68",
        "acos-mirror, -37.52, -4.44",
        "atan-quadrant, 11.63, 29.97",
        "overwritten-x, 8.37, -53.70",
        "sin-cos-swapped, -39.97, -21.63",
        "calculator-radians, -26.11, 14.58",
        "unknown, 1, 2",
    })
    void identifiesEachMistakeOfTheExample(String expectedKey, double x, double z) {
        assertEquals(expectedKey, gradeAnswer(BELOW_CENTRE_TASK, new Vec2(x, z)).getVerdictKey());
    }

    @Test
    void correctAnswerTakesPrecedenceOverACoincidingMistake() {
        assertEquals(
                "right",
                gradeAnswer(createTask(50, 0, 0, 0, 45), new Vec2(35.36, 35.36)).getVerdictKey());
    }

    @Test
    void listsAllMatchingMistakesInPriorityOrder() {
        GradingResult result = gradeAnswer(createTask(-30, 40, 0, 0, 90), new Vec2(40, 30));
        assertEquals(List.of(Mistake.WRONG_DIRECTION, Mistake.ATAN_QUADRANT), result.mistakes());
    }

    @Test
    void toleranceIsInclusive() {
        assertEquals(
                "right",
                gradeAnswer(createTask(30, 70, 0, 0, 90), new Vec2(-70.05, 29.95))
                        .getVerdictKey());
    }

    @ParameterizedTest
    @CsvSource({
        "0.6109 50 -2.2143 -1.6034, right right right right",
        "35 50 233.13 268.13, right right right right",
        "35° 50 4.0689 -91.87, right right right right",
        "7π/36 50 -2.2143rad 628.13, right right right right",
        "-0.6109 50 -2.2143 -2.8252, clockwise right right carried",
        "0.6109 63.25 -1.8925 -1.2816, right no-pivot carried carried",
        "0.6109 60 -2.0944 -1.4835, right unknown carried carried",
        "0.6109 50 2.2143 2.8252, right right acos-mirror carried",
        "0.6109 50 53.13 88.13, right right atan-quadrant carried",
        "0.6109 50 -2.2143 32.7857, right right right degrees-added",
        "0.6109 50 -126.87 -126.26, right right right calculator-degrees",
        "0.6109 50 1 0.3891, right right unknown clockwise",
        "0.6109 50 -2.2143 0.6109, right right right turn-to",
        "63.4427 50 -2.2143 -1.6034, unknown right right right",
    })
    void gradesEachStepWithFollowThrough(String inputs, String expectedKeys) throws InvalidInputException {
        Attempt attempt = Attempt.createEmpty(BELOW_CENTRE_TASK, true);
        StringBuilder actualKeys = new StringBuilder();
        for (String text : inputs.split(" ", -1)) {
            Response response = parseResponse(attempt, text);
            GradingResult result = attempt.createGrader(attempt.getStepIndex()).gradeResponse(response);
            actualKeys
                    .append(result.isAccepted() ? result.outcome().key() : result.getVerdictKey())
                    .append(' ');
            attempt = attempt.withResponse(response).advanceToNextQuestion();
        }
        assertEquals(expectedKeys, actualKeys.toString().trim());
    }

    @Test
    void scoresTheFirstResponseAndCarriesTheLatestForward() throws InvalidInputException {
        Attempt attempt = Attempt.createEmpty(BELOW_CENTRE_TASK, true);
        for (String text : List.of("1", "35", "50", "2.2143")) {
            attempt = attempt.submitResponse(parseResponse(attempt, text));
        }
        attempt = attempt.advanceToNextQuestion();
        attempt = attempt.submitResponse(parseResponse(attempt, "2.8252"))
                .submitResponse(new Response(-37.52, -4.44, false));
        assertEquals(3, TaskResult.of(attempt).score());
        assertTrue(attempt.isAnswered());
    }

    @Test
    void prefersSignAndReflectionMistakesForQuarterAndHalfTurns() {
        assertEquals(
                "reflected",
                gradeAnswer(createTask(50, -30, 0, 0, 180), new Vec2(-50, -30)).getVerdictKey());
        assertEquals(
                "swap-no-sign",
                gradeAnswer(createTask(70, 20, 0, 0, 90), new Vec2(20, 70)).getVerdictKey());
    }

    @Test
    void penalisesIgnoredCentreOnceInFindAngleTasks() {
        for (int seed = 0; seed < 200; seed++) {
            Task task = TaskGenerator.generateTasks(seed, Level.FIND_ANGLE, 1).get(0);
            Vec2 from = task.rotation().point();
            double start = Math.atan2(from.z(), from.x());
            double target = Math.atan2(
                    task.computeRotatedPoint().z(), task.computeRotatedPoint().x());
            Attempt attempt = Attempt.createEmpty(task, true);
            for (double value : new double[] {Math.hypot(from.x(), from.z()), start, target, target - start}) {
                attempt = attempt.withResponse(new Response(value, 0, false)).advanceToNextQuestion();
            }
            assertEquals(3, TaskResult.of(attempt).score(), "seed " + seed);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 5", "1, 5", "2, 5", "3, 1"})
    void revealedAnswerScoresZeroForRemainingSteps(int hintCount, int expectedScore) throws InvalidInputException {
        Attempt attempt = Attempt.createEmpty(BELOW_CENTRE_TASK, true).submitResponse(new Response(35, 0, true));
        for (int i = 0; i < hintCount; i++) {
            attempt = attempt.withNextHint();
        }
        for (String text : List.of("50", "-2.2143", "-1.6034")) {
            attempt = attempt.submitResponse(parseResponse(attempt, text));
        }
        attempt = attempt.submitResponse(new Response(8.37, -69.97, false));
        assertEquals(expectedScore, TaskResult.of(attempt).score());
        String serialized = AttemptSerializer.serialize(attempt, ENGLISH.getDecimalConverter());
        assertEquals(
                attempt,
                AttemptSerializer.deserialize(serialized, Attempt.createEmpty(BELOW_CENTRE_TASK, true), ENGLISH));
    }

    @Test
    void retainsScoreEarnedBeforeTheAnswerWasRevealed() throws InvalidInputException {
        Attempt answered =
                Attempt.createEmpty(BELOW_CENTRE_TASK, false).submitResponse(new Response(8.37, -69.97, false));
        for (int i = 0; i < 9; i++) {
            answered = answered.withNextHint();
        }
        assertEquals(
                1,
                TaskResult.of(AttemptSerializer.deserialize(
                                AttemptSerializer.serialize(answered, ENGLISH.getDecimalConverter()),
                                Attempt.createEmpty(BELOW_CENTRE_TASK, false),
                                ENGLISH))
                        .score());
    }

    @Test
    void acceptsArithmeticExpressions() throws InvalidInputException {
        Attempt attempt = Attempt.createEmpty(createTask(-20, 50, 10, -20, 45), true);
        for (String text : List.of("pi/4", "10√58", "1.9757", "1.9757+0.7854")) {
            attempt = attempt.submitResponse(parseResponse(attempt, text));
        }
        attempt = attempt.submitResponse(new Response(
                Response.parseNumber("10-50√2", ENGLISH), Response.parseNumber("-20+20√2", ENGLISH), false));
        assertEquals(5, TaskResult.of(attempt).score());
    }

    @Test
    void acceptsDecimalCommas() throws InvalidInputException {
        AnswerGrader grader = new AnswerGrader(BELOW_CENTRE_TASK, Question.START_ANGLE, List.of());
        assertTrue(grader.gradeResponse(
                        grader.chooseInterpretation(Response.parseAngleInterpretations("−2,2143", ENGLISH)))
                .isAccepted());
        assertTrue(grader.gradeResponse(
                        grader.chooseInterpretation(Response.parseAngleInterpretations("-2,214 рад", RUSSIAN)))
                .isAccepted());
    }

    @Property(tries = 5000, seed = "4")
    void acceptsReferenceSolutionAtRequiredPrecision(
            @ForAll @IntRange(max = 999_999_999) int seed,
            @ForAll("provideTrigonometryLevels") Level level,
            @ForAll AngleMethod method,
            @ForAll boolean inDegrees,
            @ForAll @IntRange(min = -1, max = 1) int fullTurns)
            throws InvalidInputException {
        assertReferenceSolutionIsCorrect(
                TaskGenerator.generateTasks(seed, level, 1).get(0), method, inDegrees, fullTurns);
    }

    @Property(tries = 3000, seed = "5")
    void acceptsReferenceSolutionForCustomTaskOfAnyMagnitude(
            @ForAll @IntRange(min = -999, max = 999) int x,
            @ForAll @IntRange(min = -999, max = 999) int z,
            @ForAll @IntRange(min = -3, max = 3) int xExponent,
            @ForAll @IntRange(min = -3, max = 3) int zExponent,
            @ForAll @IntRange(min = -720, max = 720) int degrees,
            @ForAll AngleMethod method,
            @ForAll boolean inDegrees)
            throws InvalidInputException {
        Task task = createTask(x * Math.pow(10, xExponent), z * Math.pow(10, zExponent), 0, 0, degrees);
        if (x != 0 || z != 0) {
            assertReferenceSolutionIsCorrect(
                    task, RequiredPrecision.of(task).acosIllConditioned() ? AngleMethod.ATAN2 : method, inDegrees, 0);
        }
    }

    @Property(tries = 5000, seed = "6")
    void identifiesEveryApplicableMistake(
            @ForAll @IntRange(max = 999_999_999) int seed, @ForAll("provideTrigonometryLevels") Level level) {
        Task task = TaskGenerator.generateTasks(seed, level, 1).get(0);
        for (ReferenceSolver.WrongAnswer wrongAnswer :
                new ReferenceSolver(task, RequiredPrecision.of(task).decimals()).listWrongAnswers()) {
            List<String> mistakeKeys = gradeAnswer(task, wrongAnswer.answer()).mistakes().stream()
                    .map(Mistake::key)
                    .toList();
            assertTrue(
                    mistakeKeys.contains(wrongAnswer.mistakeKey()), () -> task + " " + wrongAnswer + " " + mistakeKeys);
            // The generator does not separate calculator-radians from the other mistakes.
            assertTrue(
                    level == Level.QUARTER_TURNS
                            || mistakeKeys.size()
                                    == (mistakeKeys.contains("calculator-radians") && mistakeKeys.size() > 1 ? 2 : 1),
                    () -> task + " " + mistakeKeys);
        }
    }

    @Property(tries = 2000, seed = "9")
    void identifiesTheSameMistakeInStepAndAnswerModes(
            @ForAll @IntRange(max = 999_999_999) int seed, @ForAll("provideTrigonometryLevels") Level level) {
        Task task = TaskGenerator.generateTasks(seed, level, 1).get(0);
        ReferenceSolver solver =
                new ReferenceSolver(task, RequiredPrecision.of(task).decimals());
        Attempt attempt = Attempt.createEmpty(task, true);
        for (Vec2 stepValue : solver.computeSteps(AngleMethod.ACOS, false, 0)
                .subList(0, task.getSteps().size() - 1)) {
            attempt = attempt.submitResponse(new Response(stepValue.x(), stepValue.z(), false));
        }
        for (ReferenceSolver.WrongAnswer wrongAnswer : solver.listWrongAnswers()) {
            Response response =
                    new Response(wrongAnswer.answer().x(), wrongAnswer.answer().z(), false);
            assertEquals(
                    gradeAnswer(task, wrongAnswer.answer()),
                    attempt.createGrader(attempt.getStepIndex()).gradeResponse(response));
        }
    }

    @Test
    void identifiesASecondMistakeAfterACarriedError() throws InvalidInputException {
        Attempt attempt = Attempt.createEmpty(BELOW_CENTRE_TASK, true);
        for (String text : List.of("35", "50", "126.87", "161.87")) {
            attempt = attempt.withResponse(parseResponse(attempt, text)).advanceToNextQuestion();
        }
        GradingResult result = attempt.createGrader(4).gradeResponse(new Response(-47.52, 15.56, false));
        assertEquals(List.of(Mistake.CENTRE_NOT_RESTORED), result.mistakes());
    }

    @Property(tries = 5000, seed = "7")
    void rejectsAnswersOutsideTheTolerance(
            @ForAll @IntRange(max = 999_999_999) int seed,
            @ForAll("provideTrigonometryLevels") Level level,
            @ForAll @DoubleRange(min = 0.072, max = 170) @Scale(3) double errorSize,
            @ForAll @IntRange(max = 359) int heading) {
        Task task = TaskGenerator.generateTasks(seed, level, 1).get(0);
        Vec2 error = level == Level.FIND_ANGLE
                ? new Vec2(Math.toRadians(errorSize + 0.05) * (heading < 180 ? 1 : -1), 0)
                : Vec2.fromPolar(errorSize, Math.toRadians(heading));
        assertFalse(gradeAnswer(task, ReferenceSolver.computeExactAnswer(task).plus(error))
                .isAccepted());
    }

    @Property(tries = 2000, seed = "8")
    void scoresFollowThroughFromWrongRadiusAndAngle(
            @ForAll @IntRange(max = 999_999_999) int seed,
            @ForAll @IntRange(min = 1, max = 30) int radiusError,
            @ForAll @IntRange(min = 1, max = 359) int angleError) {
        Task task = TaskGenerator.generateTasks(seed, Level.ANY_ROTATION, 1).get(0);
        List<Vec2> steps = new ReferenceSolver(task, 6).computeSteps(AngleMethod.ATAN2, true, 0);
        double radius = steps.get(1).x() + radiusError;
        double end = steps.get(3).x() + angleError;
        Vec2 point = task.rotation().centre().plus(Vec2.fromPolar(radius, Math.toRadians(end)));
        Attempt attempt = Attempt.createEmpty(task, true)
                .submitResponse(new Response(steps.get(0).x(), 0, true))
                .withResponse(new Response(radius, 0, false))
                .advanceToNextQuestion()
                .withResponse(new Response(steps.get(2).x() + angleError, 0, true))
                .advanceToNextQuestion();
        int previousScore = TaskResult.of(attempt).score();
        attempt = attempt.submitResponse(new Response(end, 0, true))
                .submitResponse(new Response(point.x(), point.z(), false));
        assertEquals(previousScore + 2, TaskResult.of(attempt).score());
    }

    private static void assertReferenceSolutionIsCorrect(
            Task task, AngleMethod method, boolean inDegrees, int fullTurns) throws InvalidInputException {
        ReferenceSolver solver =
                new ReferenceSolver(task, RequiredPrecision.of(task).decimals());
        Attempt attempt = Attempt.createEmpty(task, true);
        Answer answer = new Answer.Distance(0);
        for (Vec2 stepValue : solver.computeSteps(method, inDegrees, fullTurns)) {
            Response response = attempt.getCurrentQuestion().isPair()
                    ? new Response(stepValue.x(), stepValue.z(), false)
                    : parseResponse(attempt, BigDecimal.valueOf(stepValue.x()).toPlainString());
            Question question = attempt.getCurrentQuestion();
            assertEquals(
                    Outcome.CORRECT,
                    attempt.createGrader(attempt.getStepIndex())
                            .gradeResponse(response)
                            .outcome(),
                    () -> task + " " + question);
            attempt = attempt.submitResponse(response);
            answer = response.toAnswer(question);
        }
        assertEquals(task.getSteps().size(), TaskResult.of(attempt).score());
        Answer exact = new Response(
                        ReferenceSolver.computeExactAnswer(task).x(),
                        ReferenceSolver.computeExactAnswer(task).z(),
                        false)
                .toAnswer(task.getFinalQuestion());
        assertTrue(answer.computeNormalisedError(exact) < 0.02 / 0.05, task::toString);
        if (task.getFinalQuestion() == Question.ROTATED_POINT) {
            assertTrue(new Answer.Coordinates(solver.solveByMatrix()).computeNormalisedError(exact) < 0.02 / 0.05);
        }
    }

    private static Response parseResponse(Attempt attempt, String text) throws InvalidInputException {
        return attempt.getCurrentQuestion().isAngle()
                ? attempt.createGrader(attempt.getStepIndex())
                        .chooseInterpretation(Response.parseAngleInterpretations(text, ENGLISH))
                : new Response(Response.parseNumber(text, ENGLISH), 0, false);
    }

    private static GradingResult gradeAnswer(Task task, Vec2 answer) {
        return Attempt.createEmpty(task, false)
                .createGrader(0)
                .gradeResponse(new Response(answer.x(), answer.z(), false));
    }

    private static Task createTask(double x, double z, double x0, double z0, double degrees) {
        return Task.of(new Rotation(new Vec2(x, z), new Vec2(x0, z0), new Angle(degrees)));
    }

    @Provide
    Arbitrary<Level> provideTrigonometryLevels() {
        return Arbitraries.of(Level.class).filter(level -> !level.usesGrid());
    }
}
