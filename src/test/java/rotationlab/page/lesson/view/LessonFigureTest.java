package rotationlab.page.lesson.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;
import static rotationlab.text.TestLocalizers.RUSSIAN;

import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayList.Label;
import rotationlab.display.DisplayList.Path;
import rotationlab.display.Rectangle;
import rotationlab.display.Viewport;
import rotationlab.math.Rotation;
import rotationlab.math.RotationArbitrarySupplier;
import rotationlab.math.RotationCase;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.Interaction;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.LessonStates;
import rotationlab.page.lesson.model.ShapePreset;
import rotationlab.rotation.SolutionMethod;

class LessonFigureTest {
    private static final Viewport VIEWPORT = LessonFigure.fitViewport(LessonState.INITIAL, 760, 580, ENGLISH);

    @Property(seed = "6", tries = 60)
    void labelsNeverOverlapOrLeaveTheFigure(
            @ForAll(supplier = RotationArbitrarySupplier.class) Rotation rotation,
            @ForAll boolean isSmallViewport,
            @ForAll boolean asShape) {
        for (LessonState pointState : LessonStates.createStatesForAllSteps(rotation, false)) {
            LessonState state =
                    asShape ? pointState.with(ShapePreset.RECTANGLE.applyTo(pointState.problem())) : pointState;
            Viewport viewport =
                    LessonFigure.fitViewport(state, isSmallViewport ? 310 : 760, isSmallViewport ? 240 : 580, ENGLISH);
            Rectangle frame = new Rectangle(
                    new Vec2(viewport.width() / 2, viewport.height() / 2), viewport.width() / 2, viewport.height() / 2);
            DisplayList displayList = LessonFigure.buildDisplayList(state, viewport, RUSSIAN, 1);
            List<Label> labels = displayList.labels();
            for (int i = 0; i < labels.size(); i++) {
                assertTrue(
                        frame.containsRectangle(labels.get(i).bounds()),
                        labels.get(i).text());
                for (int j = 0; j < i; j++) {
                    assertFalse(labels.get(i)
                            .bounds()
                            .overlapsRectangle(labels.get(j).bounds()));
                }
            }
            assertTrue(labels.get(0).text().startsWith(asShape ? "P₁ " : "P ")
                    && labels.get(1).text().startsWith("C "));
            displayList.dots().forEach(dot -> assertTrue(frame.containsRectangle(new Rectangle(dot.centre(), 6, 6))));
            displayList
                    .paths()
                    .forEach(path -> path.points().forEach(point -> assertTrue(Double.isFinite(point.length()))));
        }
    }

    @Test
    void angleSumLabelsOmitValuesInSmallViewport() {
        LessonState state = LessonStates.fromFragment("step=5");
        String labels = LessonFigure.buildDisplayList(
                        state, LessonFigure.fitViewport(state, 348, 218, ENGLISH), ENGLISH, 1)
                .describeLabels();
        assertTrue(labels.contains("α′"), labels);
        assertFalse(labels.contains("α ≈") || labels.contains("α′ ≈"), labels);
    }

    @Test
    void onlyTheDialDependsOnTheAngleMagnitudeWhilePredicting() {
        assertEquals(getPathsOutsideDial(drawFigure("angle=50")), getPathsOutsideDial(drawFigure("angle=80")));
    }

    /** Step 3 gives the principal value, so for P (−20, −90) its sine is drawn upwards, to (−20, 50). */
    @Test
    void reminderAtTheAcosStepDrawsAPositiveSine() {
        Path sine = drawFigure("z=-90&step=3&remind=1").paths().stream()
                .filter(path -> path.colourRole() == ColourRole.DZ)
                .findFirst()
                .orElseThrow();
        assertEquals(0, sine.points().get(1).getDistanceTo(VIEWPORT.toPixel(new Vec2(-20, 50))), 1e-6);
    }

    @Test
    void roomRotatesWithTheAngle() {
        assertNotEquals(
                drawFirstPersonFigure("angle=10").paths().get(0),
                drawFirstPersonFigure("angle=20").paths().get(0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {45, -60, 400, -800})
    void arrowSweepsTheSignedAngle(double degrees) {
        Path arrow = drawFigure("step=8&angle=" + degrees).paths().stream()
                .filter(path -> path.colourRole() == ColourRole.THETA && path.width() > 0)
                .max(Comparator.comparingInt(path -> path.points().size()))
                .orElseThrow();
        Vec2 centre = VIEWPORT.toPixel(new Vec2(10, -20));
        double totalAngle = 0;
        for (int i = 1; i < arrow.points().size(); i++) {
            double deltaAngle = arrow.points().get(i).minus(centre).getPolarAngle()
                    - arrow.points().get(i - 1).minus(centre).getPolarAngle();
            totalAngle += Math.IEEEremainder(deltaAngle, 2 * Math.PI);
        }
        assertEquals(degrees, Math.toDegrees(totalAngle), 6);
    }

    @Test
    void stepFourShowsTheReflectionAndTheMistakeBelowTheCentre() {
        DisplayList displayList = drawFigure("z=-90&step=4");
        assertEquals(ColourRole.MISTAKE, displayList.findQuantityAt(VIEWPORT.toPixel(new Vec2(-20, 50))));
        assertEquals(ColourRole.MISTAKE, displayList.findQuantityAt(VIEWPORT.toPixel(new Vec2(-60.711, 8.284))));
        assertTrue(displayList.labels().stream().anyMatch(label -> label.text().startsWith("mistake")));
        assertTrue(drawFigure("step=4").paths().stream().noneMatch(path -> path.colourRole() == ColourRole.MISTAKE));
    }

    @Test
    void repeatedRotationOscillatesWithoutSignCorrection() {
        RepeatedRotation repeatedRotation = new RepeatedRotation(
                RotationCase.createRotation(
                        100 * Math.cos(Math.toRadians(3)), 100 * Math.sin(Math.toRadians(3)), 0, 0, 10),
                36);
        assertEquals(
                0,
                repeatedRotation
                        .computeCorrectPoint(36)
                        .getDistanceTo(repeatedRotation.rotation().point()),
                1e-9);
        assertEquals(
                183 - 360, Math.toDegrees(repeatedRotation.computeBuggyPoint(36).getPolarAngle()), 1e-6);
        assertEquals(
                187 - 360, Math.toDegrees(repeatedRotation.computeBuggyPoint(37).getPolarAngle()), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"z=-90", "", "angle=10", "angle=-60", "z=-90&angle=90"})
    void defaultRepeatCountSeparatesTheCorrectAndBuggyPoints(String fragment) {
        Rotation rotation = LessonStates.fromFragment(fragment).getRotation();
        int count = RepeatedRotation.chooseRepeatCount(rotation);
        RepeatedRotation repeatedRotation = new RepeatedRotation(rotation, count);
        assertTrue(repeatedRotation.computeCorrectPoint(count).getDistanceTo(repeatedRotation.computeBuggyPoint(count))
                > rotation.computeRadius() / 2);
        assertTrue(repeatedRotation.formatSummary(SolutionMethod.ACOS, ENGLISH).contains("Without step 4"));
        assertTrue(
                repeatedRotation.formatSummary(SolutionMethod.MATRIX, ENGLISH).contains("With ACOS alone"));
    }

    @Test
    void labelsAnglesInTheSelectedUnit() {
        assertTrue(drawFigure("step=3").describeLabels().contains("α ≈ 1.9757 (113.2°)"));
        assertTrue(drawFigure("step=3&unit=deg").describeLabels().contains("α ≈ 113.2°"));
        assertTrue(drawFigure("step=6&remind=1").describeLabels().contains("R cos α′. R sin α′"));
    }

    /** In camera space P is (−30, 70) and its image is (−70.711, 28.284). An x / z ratio of 1 is 50 pixels. */
    @Test
    void firstPersonViewProjectsThePointAndItsImage() {
        assertEquals(150 - 50 * 30 / 70.0, getPostPixelX("", ColourRole.POINT), 0.01);
        assertEquals(150 - 50 * 2.5, getPostPixelX("", ColourRole.RESULT), 0.01);
        assertEquals(150 + 50 * 70 / 30.0, getPostPixelX("angle=-90", ColourRole.RESULT), 0.01);
        assertEquals(
                getPostPixelX("angle=-45", ColourRole.RESULT), getPostPixelX("angle=-90&trace=50", ColourRole.RESULT));
        assertTrue(drawFirstPersonFigure("angle=120").describeLabels().contains("← P′"));
    }

    @Test
    void firstPersonCameraFacesTheShape() {
        String labels =
                drawFirstPersonFigure("shape=2_1_5_1_5_3&x0=1&z0=1&angle=-90").describeLabels();
        assertTrue(labels.contains("P₁′") && !labels.contains("→") && !labels.contains("←"), labels);
    }

    private static double getPostPixelX(String fragment, ColourRole colourRole) {
        Path post = drawFirstPersonFigure(fragment).paths().stream()
                .filter(path -> path.colourRole() == colourRole)
                .findFirst()
                .orElseThrow();
        return post.points().get(0).x();
    }

    private static DisplayList drawFirstPersonFigure(String fragment) {
        return FirstPersonFigure.buildDisplayList(
                LessonStates.fromFragment(fragment).with(Interaction.REVEALED), 300, 100, 1);
    }

    @Test
    void draggedPointSnapsToIntegers() {
        LessonState moved =
                DragHandle.POINT.applyDrag(LessonState.INITIAL, VIEWPORT, VIEWPORT.toPixel(new Vec2(30.3, -59.8)));
        assertEquals(new Vec2(30, -60), moved.getRotation().point());
        assertEquals(
                new Vec2(29, -60),
                DragHandle.POINT
                        .applyKeyboardMove(moved, VIEWPORT, new Vec2(-1, 0))
                        .getRotation()
                        .point());
    }

    @Test
    void dialAccumulatesAnglesPast360Degrees() {
        LessonState state = LessonState.INITIAL;
        for (double degrees = 50; degrees < 452; degrees += 20.05) {
            state = DragHandle.DIAL.applyDrag(
                    state,
                    VIEWPORT,
                    new AngleDial(VIEWPORT).getCentre().plus(Vec2.fromPolar(50, Math.toRadians(degrees))));
        }
        assertEquals(450, state.getRotation().angle().degrees());
    }

    @Test
    void rotatedPointHasNoHandleUntilVisible() {
        Vec2 rotatedPoint = VIEWPORT.toPixel(new Vec2(-60.711, 8.284));
        assertNull(DragHandle.findNearest(rotatedPoint, LessonState.INITIAL, VIEWPORT));
        assertEquals(
                DragHandle.ROTATED_POINT,
                DragHandle.findNearest(rotatedPoint, LessonStates.fromFragment("step=2"), VIEWPORT));
    }

    private static DisplayList drawFigure(String fragment) {
        return LessonFigure.buildDisplayList(LessonStates.fromFragment(fragment), VIEWPORT, ENGLISH, 1);
    }

    private static List<Path> getPathsOutsideDial(DisplayList displayList) {
        return displayList.paths().stream()
                .filter(path -> path.points().get(0).getDistanceTo(new AngleDial(VIEWPORT).getCentre()) > 50)
                .toList();
    }
}
