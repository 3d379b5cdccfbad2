package rotationlab.exercise.worksheet;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import rotationlab.display.Axes;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskGenerator;
import rotationlab.exercise.view.TaskFigure;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.view.Calculator;

class WorksheetsTest {
    @Test
    void answerKeyListsEveryStepAndEveryMistake() {
        Rotation rotation = new Rotation(new Vec2(-20, -60), new Vec2(10, -20), new Angle(35));
        Worksheets worksheets = createWorksheets(List.of(Task.of(rotation)), true, PrintMode.ANSWER_KEY);
        assertEquals(1, worksheets.countBatches());
        String keyText = toPlainText(worksheets.createBatch(0));
        for (String expected : List.of(
                "θ=35·π180≈0.6109",
                "R=(10−(−20))2+(−20−(−60))2=50",
                "α=−arccos−3050≈−2.2143(−126.87°)",
                "≈−1.6034(−91.87°)",
                "(−26.11, 14.58) calculator set to radians",
                "(X′, Z′) ≈ (8.37, −69.97)",
                "(−37.52, −35.56) rotated the wrong way",
                "(−19.57, −60.32) calculator set to degrees",
                "(−37.52, −4.44) ACOS below the centre",
                "(8.37, −53.70) new x used in the second formula")) {
            assertTrue(keyText.contains(expected), expected + " in " + keyText);
        }
    }

    @Test
    void taskPagesPrecedeAnswerKeys() {
        Worksheets worksheets = new Worksheets(
                2,
                index -> new WorksheetVariant(
                        "Title",
                        "Variant " + (index + 1),
                        TaskGenerator.generateTasks(index, Level.ANY_ROTATION, 5),
                        true,
                        Axes.XZ),
                PrintMode.ALL,
                ENGLISH);
        assertEquals(4, worksheets.countBatches());
        assertTrue(toPlainText(worksheets.createBatch(0)).startsWith("TitleVariant 1Name"));
        assertTrue(toPlainText(worksheets.createBatch(1)).startsWith("TitleVariant 2Name"));
        assertTrue(toPlainText(worksheets.createBatch(3)).startsWith("Answer key · TitleVariant 2"));
    }

    /** Given values are integers, so any decimal other than a tolerance would be a leaked result. */
    @Property(tries = 200, seed = "1")
    void taskPagesContainNoAnswers(@ForAll @IntRange(max = 999_999_999) int seed, @ForAll Level level) {
        List<Task> tasks = TaskGenerator.generateTasks(seed, level, 2);
        String pageText = toPlainText(
                createWorksheets(tasks, seed % 2 == 0, PrintMode.TASKS).createBatch(0));
        assertFalse(pageText.replaceAll("±[\\d.]+", "").matches("(?s).*(\\d\\.\\d|≈).*"), pageText);
        for (Task task : tasks) {
            DisplayList figure = TaskFigure.drawForPrint(task, 310, 250, ENGLISH, Axes.XZ);
            assertEquals(
                    switch (level) {
                        case FIND_ANGLE -> 3;
                        case SHAPE -> 4;
                        case DESCRIBE -> 6;
                        default -> 2;
                    },
                    figure.dots().size());
            assertTrue(level == Level.DESCRIBE
                    || figure.paths().stream().noneMatch(path -> path.colourRole() == ColourRole.RESULT));
        }
    }

    @Property(tries = 60, seed = "2")
    void padsEachVariantToAnEvenPageCount(@ForAll @IntRange(min = 1, max = 20) int taskCount, @ForAll boolean withKey) {
        WorksheetVariant variant =
                new WorksheetVariant("", "", TaskGenerator.generateTasks(1, Level.SQUARES, taskCount), true, Axes.XZ);
        Worksheets worksheets =
                new Worksheets(withKey ? 1 : 2, index -> variant, withKey ? PrintMode.ALL : PrintMode.TASKS, ENGLISH);
        assertEquals(2 * ((taskCount + 5) / 6), worksheets.createBatch(0).size());
    }

    @Property(tries = 150, seed = "3")
    void calculatorReproducesEveryAnswerKeyEquation(@ForAll @IntRange(max = 999_999) int seed, @ForAll Level level) {
        List<VirtualNode> equations = new ArrayList<>();
        collectEquations(
                createWorksheets(TaskGenerator.generateTasks(seed, level, 2), true, PrintMode.ANSWER_KEY)
                        .createBatch(0)
                        .get(0)
                        .get(),
                equations);
        assertEquals(level == Level.DESCRIBE, equations.isEmpty());
        equations.forEach(equation -> Calculator.assertReproducible(equation, false));
    }

    @Test
    void mixedAssignmentHasAllInstructionsAndRelabelsAxesExceptInPixelTasks() {
        List<Task> tasks = Stream.of(Level.SQUARES, Level.PIXEL, Level.FIND_ANGLE)
                .map(level -> TaskGenerator.generateTasks(1, level, 1).get(0))
                .toList();
        Worksheets worksheets =
                new Worksheets(1, index -> new WorksheetVariant("", "", tasks, true, Axes.XY), PrintMode.ALL, ENGLISH);
        String pageText = toPlainText(worksheets.createBatch(0));
        for (String expected : List.of("Count the squares", "400×300", "±0.1°", "dy′ =", "dz′ =", "Y′ =")) {
            assertTrue(pageText.contains(expected), expected + " in " + pageText);
        }
        assertTrue(toPlainText(worksheets.createBatch(1)).contains("(X′, Y′) = (−7, 3)"));
    }

    private static void collectEquations(VirtualNode node, List<VirtualNode> equations) {
        if (node.getAttributes().contains(new VirtualNode.Attribute("class", "equation"))) {
            equations.add(node);
        }
        node.getChildren().forEach(child -> collectEquations(child, equations));
    }

    private static String toPlainText(List<Supplier<VirtualNode>> pages) {
        return pages.stream()
                .map(page -> page.get().getTextContent())
                .collect(Collectors.joining())
                .replace('\u00a0', ' ');
    }

    private static Worksheets createWorksheets(List<Task> tasks, boolean inSteps, PrintMode printMode) {
        return new Worksheets(1, index -> new WorksheetVariant("", "", tasks, inSteps, Axes.XZ), printMode, ENGLISH);
    }
}
