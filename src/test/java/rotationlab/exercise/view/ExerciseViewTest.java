package rotationlab.exercise.view;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.display.Axes;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.Rectangle;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.assignment.AssignmentResult.TaskResult;
import rotationlab.exercise.assignment.AssignmentSection;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.AttemptSerializer;
import rotationlab.exercise.grading.RandomAttempts;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Mistake;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskGenerator;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.TestLocalizers;

class ExerciseViewTest {
    private static final Task BELOW_CENTRE_TASK =
            Task.of(new Rotation(new Vec2(-20, -60), new Vec2(10, -20), new Angle(35)));
    private static final Task GRID_TASK =
            Task.of(Level.SQUARES, new Rotation(new Vec2(3, 1), new Vec2(1, 2), new Angle(90)), List.of());

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "8.37x-69.97 | right | Correct. (X′, Z′) ≈ (8.37, −69.97)",
                "-37.52x-4.44 | acos-mirror | Most likely: ACOS below the centre. ACOS gives the angle of the reflection",
                "8.5x-70 | unknown | It is close, but outside the tolerance. Work to 4 decimal places",
                "-26.11x14.58 | calculator-radians | Most likely: calculator set to radians.",
                "10x40 | unknown | off the circle: it is 60 from C, but a rotation keeps the distance at 50.",
                "50x-50 | unknown | on the circle, but at the wrong angle: it has rotated by 90°, not by 35°.",
            })
    void feedbackDiagnosesTheAnswer(String answer, String expectedKey, String expectedText) {
        Feedback feedback = Feedback.of(parseAttempt(BELOW_CENTRE_TASK, false, answer), ENGLISH);
        assertEquals(expectedKey, feedback.verdictKey());
        assertTrue(toPlainText(feedback.content()).contains(expectedText), toPlainText(feedback.content()));
    }

    @Test
    void followThroughFeedbackStatesTheCorrectPoint() {
        Attempt attempt = parseAttempt(BELOW_CENTRE_TASK, true, "35_50_2.2143_2.8252_-37.52x-4.44");
        Feedback feedback = Feedback.of(attempt, ENGLISH);
        assertEquals("right carried", feedback.verdictKey() + " " + feedback.tone());
        assertTrue(toPlainText(feedback.content()).contains("(8.37, −69.97)"));
    }

    @Test
    void penalisesIgnoredCentreOnce() {
        assertEquals(
                4,
                TaskResult.of(parseAttempt(BELOW_CENTRE_TASK, true, "35_63.2456_-1.8925_-1.2817_18.03x-60.62"))
                        .score());
    }

    @Test
    void gradesCustomTaskByItsStatedNumbers() {
        double radians = Math.toRadians(57.29578);
        String answer = Math.round(1e8 * Math.cos(radians)) / 100.0 + "x" + Math.round(1e8 * Math.sin(radians)) / 100.0;
        Attempt attempt =
                parseAttempt(Task.of(new Rotation(new Vec2(1e6, 0), Vec2.ZERO, new Angle(57.29578))), false, answer);
        assertTrue(
                new TaskTextFormatter(ENGLISH).formatStatement(attempt.task()).contains("57.29578°"));
        assertEquals("right", Feedback.of(attempt, ENGLISH).verdictKey());
    }

    @Test
    void nearMissIsRelativeToTheFollowThroughValue() {
        String priorSteps = "35_50_2.2143_2.8252_";
        assertTrue(toPlainText(Feedback.of(parseAttempt(BELOW_CENTRE_TASK, true, priorSteps + "-37.4x-4.5"), ENGLISH)
                        .content())
                .contains("It is close"));
        assertFalse(toPlainText(Feedback.of(parseAttempt(BELOW_CENTRE_TASK, true, priorSteps + "8.5x-70"), ENGLISH)
                        .content())
                .contains("It is close"));
    }

    @Test
    void reviewShowsEveryResponseAndExampleOnlyTheMistake() {
        Attempt attempt = parseAttempt(BELOW_CENTRE_TASK, true, "35_h*51*50_2.2143_2.8252_-37.52x-4.44");
        TaskReviewView review = new TaskReviewView(ENGLISH, Axes.XY);
        String text = toPlainText(List.of(review.renderAttempt(attempt)));
        for (String expected : List.of(
                "R = 51 not correct",
                "R = 50 correct",
                "Hints used: 1",
                "α = 2.2143 rad ACOS below the centre",
                "(X′, Y′) ≈ (8.37, −69.97)")) {
            assertTrue(text.contains(expected), expected + " in " + text);
        }
        String example = toPlainText(List.of(review.renderMistakeExample(attempt, Mistake.ACOS_SIGN_IGNORED)));
        assertTrue(
                example.contains("reflection above") && !example.contains("8.37") && !example.contains("51"), example);
    }

    @Property(tries = 200, seed = "3")
    void describeTaskHidesTheCentreUntilAnswered(@ForAll @IntRange(max = 999_999) int seed) {
        Task task = TaskGenerator.generateTasks(seed, Level.DESCRIBE, 1).get(0);
        DisplayList displayList =
                TaskFigure.drawAttempt(parseAttempt(task, true, "h*h*7x7"), 400, 400, ENGLISH, Axes.XZ);
        assertTrue(displayList.dots().stream().noneMatch(dot -> dot.colourRole() == ColourRole.CENTRE));
        assertEquals(
                1,
                displayList.paths().stream()
                        .filter(path -> path.colourRole() == ColourRole.ALPHA)
                        .count());
    }

    @Test
    void feedbackOnRotatedOffsetSaysToCountFirst() {
        String feedbackText = toPlainText(
                Feedback.of(parseAttempt(GRID_TASK, true, "1x2"), ENGLISH).content());
        assertTrue(feedbackText.contains("Before you rotate, count the squares from C to P."), feedbackText);
    }

    @Test
    void feedbackReportsQuarterTurnInsteadOfHalfTurn() {
        Task halfTurnTask = Task.of(Level.SQUARES, GRID_TASK.rotation().withAngle(new Angle(180)), List.of());
        String feedbackText = toPlainText(
                Feedback.of(parseAttempt(halfTurnTask, false, "2x4"), ENGLISH).content());
        assertTrue(feedbackText.contains("it has rotated by 90°, not by 180°"), feedbackText);
    }

    @Test
    void feedbackReportsUnmovedPointForHalfTurn() {
        for (Level level : List.of(Level.SQUARES, Level.ANY_ROTATION)) {
            Task halfTurnTask = Task.of(level, GRID_TASK.rotation().withAngle(new Angle(180)), List.of());
            String feedbackText = toPlainText(Feedback.of(parseAttempt(halfTurnTask, false, "3x1"), ENGLISH)
                    .content());
            assertTrue(feedbackText.contains("has not moved") && !feedbackText.contains("360"), feedbackText);
        }
    }

    @Test
    void labelsAnswerAsYoursOnlyForItsAuthor() {
        Attempt attempt = parseAttempt(GRID_TASK, false, "0x0");
        String labels =
                TaskFigure.drawAttempt(attempt, 400, 400, ENGLISH, Axes.XZ).describeLabels();
        String example = toPlainText(
                List.of(new TaskReviewView(ENGLISH, Axes.XZ).renderMistakeExample(attempt, Mistake.WRONG_DIRECTION)));
        assertTrue(labels.contains("yours: (0,"), labels);
        assertTrue(example.contains("student’s: (0, 0)") && !example.contains("yours"), example);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "√2 | (√2, 0) ≈ (1.414214, 0)",
                "-3√2/2 | (−3√2/2, 0) ≈ (−2.12132, 0)",
                "10√58 | (10√58, 0) ≈ (76.157731, 0)",
                "2/3 | (2/3, 0) ≈ (0.666667, 0)",
                "1+√2 | (2.414214, 0)",
                "1.4142 | (1.4142, 0)",
                "1.5 | (1.5, 0)"
            })
    void statesExactFormBesideGradedDecimals(String input, String expectedText) throws InvalidInputException {
        Vec2 point = new Vec2(ENGLISH.getNumberParser().parseCoordinate(input), 0);
        Task task = AssignmentSection.createCustom(
                        Level.ANY_ROTATION, List.of(point), Vec2.ZERO, new Angle(45), ENGLISH.getNumberFormatter())
                .customTask();
        String statement = new TaskTextFormatter(ENGLISH).formatStatement(task).replace('\u00a0', ' ');
        assertTrue(statement.startsWith("Rotate [P] " + expectedText + " about"), statement);
        String decimals = expectedText.substring(expectedText.lastIndexOf('(') + 1, expectedText.lastIndexOf(','));
        assertEquals(
                Double.parseDouble(decimals.replace('−', '-')),
                task.rotation().point().x());
    }

    @Test
    void hintReducesThreeQuarterTurnToQuarterTurn() {
        Task task = Task.of(Level.SQUARES, GRID_TASK.rotation().withAngle(new Angle(-270)), List.of());
        String hint = toPlainText(Hints.renderUsedHints(parseAttempt(task, true, "2x-1_h"), ENGLISH, null));
        assertTrue(hint.startsWith("A rotation of 270° one way gives the same image as 90° the other way."), hint);
    }

    @Test
    void rotatedOffsetEquationsShowSymbolsAndResults() {
        String solution = new QuestionEquations(GRID_TASK, ENGLISH)
                .renderSubstituted(Question.ROTATED_GRID_OFFSET)
                .getTextContent();
        assertEquals("dx′=−dz=1dz′=dx=2", solution.replaceAll("[\\s\u2062]", ""));
    }

    @Property(tries = 600, seed = "4")
    void labelsOverlapNoLabelDotOrDirectionArrow(@ForAll @IntRange(max = 999_999) int seed, @ForAll Level level) {
        Attempt emptyAttempt =
                Attempt.createEmpty(TaskGenerator.generateTasks(seed, level, 1).get(0), seed % 3 > 0);
        Attempt attempt =
                seed % 2 == 0 ? emptyAttempt : RandomAttempts.applyRandomActions(emptyAttempt, new Random(seed));
        DisplayList displayList = seed % 5 < 2
                ? TaskFigure.drawAttempt(attempt, 740, 640, ENGLISH, Axes.XZ)
                : TaskFigure.drawAttempt(attempt, 350, level.usesGrid() ? 260 : 190, ENGLISH, Axes.XZ);
        List<Rectangle> occupied = new ArrayList<>();
        for (DisplayList.Dot dot : displayList.dots()) {
            if (dot.opacity() == 1) {
                occupied.add(new Rectangle(dot.centre(), dot.radius(), dot.radius()));
            }
        }
        for (DisplayList.Path path : displayList.paths()) {
            if (attempt.equals(emptyAttempt)
                    && level != Level.PIXEL
                    && path.colourRole() == ColourRole.THETA
                    && path.width() > 0) {
                path.points().forEach(point -> occupied.add(new Rectangle(point, 1.9, 1.9)));
            }
        }
        for (DisplayList.Label label : displayList.labels()) {
            assertTrue(occupied.stream().noneMatch(label.bounds()::overlapsRectangle), label::text);
            occupied.add(label.bounds());
        }
    }

    @Test
    void drawsTheWrongAnswerAtItsPosition() {
        DisplayList displayList =
                TaskFigure.drawAttempt(parseAttempt(BELOW_CENTRE_TASK, false, "40x20"), 600, 600, ENGLISH, Axes.XZ);
        Vec2 centre = findLastDotCentre(displayList, ColourRole.CENTRE);
        // (40, 20) is P reflected through the centre.
        assertEquals(
                0,
                findLastDotCentre(displayList, ColourRole.MISTAKE)
                        .interpolateTo(findLastDotCentre(displayList, ColourRole.POINT), 0.5)
                        .getDistanceTo(centre),
                1e-9);
        assertTrue(displayList.dots().stream().noneMatch(dot -> dot.colourRole() == ColourRole.RESULT));
    }

    @Test
    void revealsHintsSinglyAndLinksToTheLesson() {
        Attempt attempt = parseAttempt(BELOW_CENTRE_TASK, true, "35_50_");
        for (int hintCount = 0; hintCount < 3; hintCount++) {
            assertEquals(
                    hintCount,
                    Hints.renderUsedHints(attempt, ENGLISH, "index.html").size());
            attempt = attempt.withNextHint();
        }
        List<VirtualNode> hints = Hints.renderUsedHints(attempt.withNextHint(), ENGLISH, "index.html");
        assertTrue(toPlainText(hints.subList(2, 3)).contains("−2.2143"), toPlainText(hints));
        assertEquals("a", hints.get(2).getChildren().get(1).getTagName());
        assertEquals(
                "z=-60&angle=35&step=3",
                TestLocalizers.toFragment(Hints.createLessonParameters(attempt, ENGLISH, Axes.XZ)));
    }

    @Property(tries = 400, seed = "1")
    void rendersAnyAttemptInEveryLanguage(@ForAll @IntRange(max = 999_999_999) int seed, @ForAll Level level) {
        assertRendersValidOutput(TaskGenerator.generateTasks(seed, level, 1).get(0), seed);
    }

    @Property(tries = 400, seed = "2")
    void rendersDegenerateAndExtremeCustomTasks(
            @ForAll @IntRange(max = 999_999) int seed,
            @ForAll @IntRange(min = -1, max = 1) int x,
            @ForAll @IntRange(min = -1, max = 1) int z,
            @ForAll @IntRange(min = -4, max = 5) int exponent,
            @ForAll @IntRange(min = -8, max = 8) int eighths,
            @ForAll Level candidateLevel) {
        Vec2 centre = new Vec2(3, seed % 2);
        Rotation rotation = new Rotation(
                centre.plus(new Vec2(x, z).times(Math.pow(10, exponent))), centre, new Angle(45 * eighths));
        List<Vec2> shape = List.of(rotation.point(), centre.plus(new Vec2(2, 1)), centre);
        Level level = candidateLevel.usesGrid() ? candidateLevel : Level.ANY_ROTATION;
        if (Task.findValidationError(level, rotation, shape) == null) {
            assertRendersValidOutput(Task.of(level, rotation, shape), seed);
        }
    }

    private static void assertRendersValidOutput(Task task, int seed) {
        Attempt attempt = RandomAttempts.applyRandomActions(Attempt.createEmpty(task, seed % 3 > 0), new Random(seed));
        for (Localizer localizer : TestLocalizers.getAll()) {
            DisplayList displayList = TaskFigure.drawAttempt(attempt, 340, 220, localizer, Axes.XZ);

            String text = String.join(
                    " ",
                    toPlainText(Feedback.of(attempt, localizer).content()),
                    toPlainText(Hints.renderUsedHints(attempt, localizer, "")),
                    toPlainText(StepList.renderCompletedSteps(attempt, localizer)),
                    new TaskReviewView(localizer, Axes.XY)
                            .renderAttempt(attempt)
                            .getTextContent(),
                    TaskFigure.describeFigure(attempt.task(), displayList, localizer, Axes.XZ));
            assertFalse(text.matches("(?s).*(NaN|Infinity|[\\[{]|−0([.,]0*)?[^.,\\d]).*"), text);
            assertTrue(displayList.paths().stream()
                    .flatMap(path -> path.points().stream())
                    .allMatch(point -> Double.isFinite(point.length())));
            boolean hasOverlay = displayList.labels().stream()
                    .anyMatch(label ->
                            label.colourRole() == ColourRole.MISTAKE || label.colourRole() == ColourRole.GUESS);
            assertTrue(
                    WrongAnswerOverlay.of(attempt, true) == null
                            ? !hasOverlay || task.level() == Level.SHAPE
                            : hasOverlay || task.level().usesGrid(),
                    attempt::toString);
        }
    }

    private static Vec2 findLastDotCentre(DisplayList displayList, ColourRole colourRole) {
        return displayList.dots().stream()
                .filter(dot -> dot.colourRole() == colourRole)
                .reduce((first, second) -> second)
                .orElseThrow()
                .centre();
    }

    private static Attempt parseAttempt(Task task, boolean inSteps, String attemptText) {
        try {
            return AttemptSerializer.deserialize(attemptText, Attempt.createEmpty(task, inSteps), ENGLISH);
        } catch (InvalidInputException exception) {
            throw new AssertionError(exception);
        }
    }

    private static String toPlainText(List<VirtualNode> content) {
        return content.stream()
                .map(VirtualNode::getTextContent)
                .collect(joining(" "))
                .replace('\u00a0', ' ');
    }
}
