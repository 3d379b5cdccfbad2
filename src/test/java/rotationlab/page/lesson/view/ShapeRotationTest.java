package rotationlab.page.lesson.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;
import static rotationlab.text.TestLocalizers.RUSSIAN;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.display.ColourRole;
import rotationlab.display.Viewport;
import rotationlab.display.VirtualNode;
import rotationlab.math.Angle;
import rotationlab.math.RigidTransform;
import rotationlab.math.Rotation;
import rotationlab.math.RotationArbitrarySupplier;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.LessonStates;
import rotationlab.page.lesson.model.OverlayOptions;
import rotationlab.page.lesson.model.ShapePreset;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.SolutionMethod;
import rotationlab.rotation.StepKind;
import rotationlab.rotation.VertexListParser;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.TestLocalizers;

class ShapeRotationTest {
    private static final LessonState TRIANGLE =
            LessonStates.fromFragment("shape=2_1_5_1_5_3&x0=1&z0=1&angle=-90&step=last");
    private static final Viewport VIEWPORT = LessonFigure.fitViewport(TRIANGLE.withStepNumber(1), 700, 500, ENGLISH);

    @ParameterizedTest
    @EnumSource(SolutionMethod.class)
    void everyMethodListsTheImageOfEveryVertex(SolutionMethod method) {
        assertEquals(
                List.of("1", "0", "1", "-3", "3", "-3"),
                collectImageCoordinates(LessonStates.renderSteps(TRIANGLE.withMethod(method), RUSSIAN)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(2, 1), (5, 1), (5, 3)",
                "(2,1)(5,1)(5,3)",
                "A(2; 1), B(5; 1) and D(5; 3).",
                "P1 = (√4, 1) P2 = ((2+3), 1) P3 = (10/2, 3.0)",
                "（２，１）（５，１）（５，３）"
            })
    void parsesVertexListsInCommonNotations(String input) throws InvalidInputException {
        assertEquals(TRIANGLE.problem().shape(), VertexListParser.parseShape(input, ENGLISH.getNumberParser()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (1, 2) | needs 2 to 12 vertices
            (0,0)(0,1)(0,2)(0,3)(0,4)(0,5)(0,6)(0,7)(0,8)(0,9)(1,0)(1,1)(1,2) | needs 2 to 12 vertices
            (1, 2) (3, 4) 5, 6 | in brackets
            (1, 2) (3, 4) (5, 6 | in brackets
            (1, 2) (3, 4)) | in brackets
            (1, 2) (3) | in brackets
            (1, 2) (3, 2000000) | too large
            """)
    void reportsTheCauseOfAnInvalidVertexList(String input, String cause) {
        String errorText = assertThrows(
                        InvalidInputException.class,
                        () -> VertexListParser.parseShape(input, ENGLISH.getNumberParser()))
                .getReason()
                .formatWith(ENGLISH);
        assertTrue(errorText.contains(cause), errorText);
    }

    @Property(seed = "9", tries = 200)
    void vertexListRoundTrips(@ForAll(supplier = RotationArbitrarySupplier.class) Rotation rotation)
            throws InvalidInputException {
        Shape shape = new Shape(List.of(rotation.point(), rotation.centre(), rotation.computeOffset()));
        for (Localizer localizer : TestLocalizers.getAll()) {
            assertEquals(
                    shape,
                    VertexListParser.parseShape(
                            VertexListParser.formatShape(
                                    shape,
                                    localizer.getNumberFormatter(),
                                    localizer.getNumberFormatter()::formatShortest),
                            localizer.getNumberParser()));
        }
    }

    /** In the first case the origin maps to (1, −1) and then (3, −1), and (1, 2) maps to (−1, 0) and then (2, −3). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 | 0 | 90  | a single rotation by 180° anticlockwise about (1.5, −0.5)
            1 | 0 | 45  | a single rotation by 135° anticlockwise about (1, 0)
            2 | 0 | -90 | a translation by (1, 1)
            1 | 0 | 270 | back to where it began
            """)
    void describesTheCompositionOfTwoRotations(double x0, double z0, double degrees, String expectedText) {
        LessonState state =
                StepAction.ROTATE_AGAIN.applyTo(LessonStates.fromFragment("shape=0_0_1_2&x0=1&z0=0&angle=90&step=8"));
        assertEquals(Shape.of(1, -1, -1, 0), state.problem().shape());
        String text = LessonStates.getPanelText(
                state.with(state.problem().withCentre(new Vec2(x0, z0)).withAngle(new Angle(degrees))));
        assertTrue(text.contains(expectedText), text);
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 30, 45})
    void rotationsTotalling90DegreesGiveIntegerCoordinates(int degrees) {
        LessonState state = LessonStates.fromFragment("shape=1_0_1_-3_3_-3&x0=0&z0=0&step=8&angle=" + degrees);
        for (int totalDegrees = degrees; totalDegrees < 90; totalDegrees += degrees) {
            state = StepAction.ROTATE_AGAIN.applyTo(state);
        }
        String text = LessonStates.getPanelText(state);
        assertTrue(text.contains("P₁′ = (0, 1)") && text.contains("(3, 1)") && text.contains("(3, 3)"), text);
    }

    @Test
    void secondRotationStatesTheFirstAndRoundsTheFields() throws InvalidInputException {
        LessonState state =
                StepAction.ROTATE_AGAIN.applyTo(LessonStates.fromFragment("shape=1_0_0_2&x0=0&z0=0&step=8"));
        assertEquals(
                "This follows a single rotation by 45° anticlockwise about (0,\u00a00).",
                OpeningView.renderStatement(state, ENGLISH).get(1).getTextContent());
        String list = CoordinateText.formatVertexList(state.problem(), ENGLISH.getNumberFormatter());
        assertEquals("(≈0.707, ≈0.707) (≈−1.414, ≈1.414)", list);
        assertEquals(
                Shape.of(0.707, 0.707, -1.414, 1.414), VertexListParser.parseShape(list, ENGLISH.getNumberParser()));
    }

    @Test
    void squaresMethodZoomsInAfterStepOneAndOmitsTheRadiusCheck() {
        LessonState squaresState = TRIANGLE.withMethod(SolutionMethod.SQUARES);
        assertEquals(VIEWPORT, LessonFigure.fitViewport(squaresState.withStepNumber(1), 700, 500, ENGLISH));
        assertTrue(LessonFigure.fitViewport(squaresState.withStepNumber(2), 700, 500, ENGLISH)
                        .scale()
                > 1.3 * VIEWPORT.scale());
        assertFalse(LessonStates.getPanelText(squaresState).contains("as far from"));
    }

    @Property(seed = "10", tries = 300)
    void composedTransformEqualsTwoSuccessiveRotations(
            @ForAll(supplier = RotationArbitrarySupplier.class) Rotation first,
            @ForAll(supplier = RotationArbitrarySupplier.class) Rotation second) {
        RigidTransform composition = RigidTransform.IDENTITY
                .appendRotation(first.centre(), first.angle())
                .appendRotation(second.centre(), second.angle());
        Vec2 expected = second.withPoint(first.solveByAtan2().rotatedPoint())
                .solveByAtan2()
                .rotatedPoint();
        assertEquals(0, composition.applyInverse(expected).getDistanceTo(first.point()), 1e-6);
        Vec2 actual = composition.isTranslation()
                ? first.point().plus(composition.translation())
                : new Rotation(first.point(), composition.computeFixedPoint(), composition.angle()).rotateByMatrix();
        assertEquals(
                0,
                actual.getDistanceTo(expected),
                composition.isTranslation()
                        ? 1e-6
                        : 1e-6 + 1e-14 * composition.computeFixedPoint().length());
    }

    @Test
    void pressSelectsAVertexAndDragSnapsToTheGrid() {
        LessonState pressed = DragHandle.selectVertexAt(VIEWPORT.toPixel(new Vec2(5.1, 3)), TRIANGLE, VIEWPORT);
        assertEquals(2, pressed.problem().vertexIndex());
        assertEquals(
                Shape.of(2, 1, 5, 1, 4, 4),
                DragHandle.POINT
                        .applyDrag(pressed, VIEWPORT, VIEWPORT.toPixel(new Vec2(4.3, 3.6)))
                        .problem()
                        .shape());
        assertEquals(
                Shape.of(0, 2, 3, 2, 3, 4),
                DragHandle.SHAPE
                        .applyDrag(pressed, VIEWPORT, VIEWPORT.toPixel(new Vec2(2.2, 2.5)))
                        .problem()
                        .shape());
    }

    @Test
    void tracingPaperRotatesTheShapeByAFractionOfTheAngle() {
        LessonState halfTracedState = TRIANGLE.withStepNumber(1).with(OverlayOptions.NONE.withTracingPercent(50));
        Vec2 halfway = VIEWPORT.toPixel(new Vec2(1 + 4 / Math.sqrt(2), 1 - 4 / Math.sqrt(2)));
        assertEquals(
                ColourRole.THETA,
                LessonFigure.buildDisplayList(halfTracedState, VIEWPORT, ENGLISH, 1)
                        .findQuantityAt(halfway));
    }

    @Test
    void squaresMethodStaysSelectedWhileAnAngleIsTyped() {
        LessonState state = TRIANGLE.withMethod(SolutionMethod.SQUARES).withStepNumber(4);
        for (double degrees : new double[] {1, 18, 180}) {
            state = state.with(state.problem().withAngle(new Angle(degrees)));
        }
        assertEquals(StepKind.CHOOSE_SIGNS, state.getStepKind());
    }

    @Test
    void guessIsClearedByProblemChangesButNotByStepChanges() {
        LessonState guessed = LessonStates.fromFragment("guessX=1&guessZ=2");
        RotationProblem problem = guessed.problem();
        assertNotNull(guessed.withStepNumber(8)
                .withMethod(SolutionMethod.MATRIX)
                .problem()
                .guess());
        for (RotationProblem changedProblem : List.of(
                problem.withPoint(Vec2.ZERO),
                problem.withCentre(Vec2.ZERO),
                problem.withAngle(new Angle(1)),
                problem.advanceToImage(),
                ShapePreset.TRIANGLE.applyTo(problem))) {
            assertNull(changedProblem.guess());
        }
    }

    private static List<String> collectImageCoordinates(VirtualNode node) {
        List<String> coordinates = new ArrayList<>();
        node.getAttributes().stream()
                .filter(attribute -> attribute.name().matches("data-[xz]"))
                .forEach(attribute -> coordinates.add(attribute.value()));
        node.getChildren().forEach(child -> coordinates.addAll(collectImageCoordinates(child)));
        return coordinates;
    }
}
