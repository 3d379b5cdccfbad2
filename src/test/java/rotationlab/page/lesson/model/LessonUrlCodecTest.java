package rotationlab.page.lesson.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.display.AngleUnit;
import rotationlab.display.Axes;
import rotationlab.display.Viewport;
import rotationlab.math.Angle;
import rotationlab.math.RigidTransform;
import rotationlab.math.Rotation;
import rotationlab.math.RotationArbitrarySupplier;
import rotationlab.math.RotationCase;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.view.DragHandle;
import rotationlab.page.lesson.view.LessonFigure;
import rotationlab.page.lesson.view.RepeatedRotation;
import rotationlab.page.lesson.view.StepAction;
import rotationlab.rotation.RotationExample;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.SolutionMethod;
import rotationlab.text.TestLocalizers;
import rotationlab.text.UrlParameterReader;

class LessonUrlCodecTest {
    @Test
    void decodesSavedUrls() {
        assertEquals(
                new LessonState(
                        RotationProblem.of(RotationCase.createRotation(-20, 50, 10, -20, 45)),
                        SolutionMethod.ACOS,
                        1,
                        new NotationOptions(AngleUnit.RADIANS, Axes.XZ, ListingLanguage.BASIC, false),
                        new OverlayOptions(0, 0, false, false),
                        Interaction.PREDICTING),
                LessonStates.fromFragment(""));
        assertEquals(
                new LessonState(
                        RotationProblem.of(RotationCase.createRotation(1, 2, 3, 4, 135))
                                .withGuess(new Vec2(5, 6)),
                        SolutionMethod.ATAN2,
                        7,
                        new NotationOptions(AngleUnit.DEGREES, Axes.XZ, ListingLanguage.PYTHON, true),
                        new OverlayOptions(9, 0, false, true),
                        Interaction.REVEALED),
                LessonStates.fromFragment(
                        "x=1&z=2&x0=3&z0=4&angle=3π/4&method=ATAN2&unit=deg&step=last&guessX=5&guessZ=6&repeat=9&code=python&program=1"));
    }

    @Test
    void shapeUrlFormatIsStable() {
        String fragment =
                "shape=1_2_-3.5_4_0_7&x0=1&z0=1&angle=-90&vertex=2&before=60_1_2&method=squares&axes=xy&step=6&trace=40&remind=1";
        LessonState state = new LessonState(
                new RotationProblem(
                        Shape.of(1, 2, -3.5, 4, 0, 7),
                        1,
                        new Vec2(1, 1),
                        new Angle(-90),
                        new RigidTransform(new Angle(60), new Vec2(1, 2)),
                        null),
                SolutionMethod.SQUARES,
                6,
                NotationOptions.DEFAULT.with(Axes.XY),
                new OverlayOptions(0, 40, true, false),
                Interaction.PREDICTING);
        assertEquals(state, LessonStates.fromFragment(fragment));
        assertEquals(fragment, LessonStates.toFragment(state));
    }

    @Test
    void omitsDefaultValues() {
        assertEquals("", LessonStates.toFragment(LessonState.INITIAL));
    }

    @ParameterizedTest
    @CsvSource({
        "x, abc",
        "z0, 1e7",
        "angle, 36001",
        "method, slerp",
        "step, 9",
        "step, 1.5",
        "unit, ''",
        "repeat, -1",
        "shape, 1_2",
        "shape, 1_2_3_4_5",
        "shape, 1_2_a_4",
        "shape, 1_2_3_2e6",
        "shape, 1_1_2_2_3_3_4_4_5_5_6_6_7_7_8_8_9_9_1_1_2_2_3_3_4_4",
        "vertex, 2",
        "axes, yz",
        "before, 1_2",
        "details, 2",
        "trace, 101"
    })
    void reportsAnInvalidParameterAndAppliesTheOthers(String key, String value) {
        UrlParameterReader parameters = TestLocalizers.parseFragment(key + "=" + value + "&x0=7");
        assertEquals(LessonStates.fromFragment("x0=7"), LessonUrlCodec.readState(parameters));
        assertEquals(1, parameters.getErrors().size());
        assertTrue(parameters.getErrors().get(0).formatWith(ENGLISH).contains("“" + key + "”"));
    }

    @Property(seed = "7", tries = 150)
    void everyReachableStateRoundTripsThroughItsUrl(
            @ForAll(supplier = RotationArbitrarySupplier.class) Rotation rotation, @ForAll int seed) {
        Random random = new Random(seed);
        LessonState state = LessonState.INITIAL;
        for (int actionIndex = 0; actionIndex < 40; actionIndex++) {
            state = applyRandomAction(state, rotation, random);
            UrlParameterReader parameters = TestLocalizers.parseFragment(LessonStates.toFragment(state));
            assertEquals(state, LessonUrlCodec.readState(parameters).with(state.interaction()));
            assertEquals(List.of(), parameters.getErrors());
        }
    }

    private static LessonState applyRandomAction(LessonState state, Rotation inputRotation, Random random) {
        RotationProblem problem = state.problem();
        Viewport viewport = LessonFigure.fitViewport(state, 700, 500, ENGLISH);
        Vec2 pixel = new Vec2(random.nextDouble(-50, 750), random.nextDouble(-50, 550));
        DragHandle handle = pickRandom(DragHandle.values(), random);
        boolean isHandleVisible = handle.getPixel(state, viewport) != null;
        return switch (random.nextInt(14)) {
            case 0 -> state.with(problem.withPoint(inputRotation.point()).withCentre(inputRotation.centre()));
            case 1 -> state.with(problem.withAngle(random.nextBoolean() ? inputRotation.angle() : new Angle(-90)));
            case 2 -> state.with(problem.withAngle(problem.angle().negate()));
            case 3 -> state.withMethod(pickRandom(SolutionMethod.values(), random));
            case 4 -> state.withStepNumber(random.nextInt(10));
            case 5 -> state.withExample(pickRandom(RotationExample.values(), random));
            case 6 -> state.with(pickRandom(ShapePreset.values(), random).applyTo(problem));
            case 7 -> pickRandom(StepAction.values(), random).applyTo(state);
            case 8 ->
                isHandleVisible
                        ? handle.applyDrag(DragHandle.selectVertexAt(pixel, state, viewport), viewport, pixel)
                        : state;
            case 9 -> isHandleVisible ? handle.applyKeyboardMove(state, viewport, new Vec2(10, -1)) : state;
            case 10 ->
                state.with(state.overlays().withRepeatCount(RepeatedRotation.chooseRepeatCount(state.getRotation())));
            case 11 -> state.with(state.overlays().withTracingPercent(random.nextInt(101)));
            case 12 ->
                state.with(
                        problem.withVertexIndex(random.nextInt(problem.shape().getVertexCount())));
            default ->
                state.with(new NotationOptions(
                        pickRandom(AngleUnit.values(), random),
                        pickRandom(Axes.values(), random),
                        pickRandom(ListingLanguage.values(), random),
                        random.nextBoolean()));
        };
    }

    private static <T> T pickRandom(T[] options, Random random) {
        return options[random.nextInt(options.length)];
    }
}
