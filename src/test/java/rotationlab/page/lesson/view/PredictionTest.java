package rotationlab.page.lesson.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.display.ColourRole;
import rotationlab.display.Viewport;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.LessonStates;

class PredictionTest {
    private static final Viewport PHONE = LessonFigure.fitViewport(LessonState.INITIAL, 348, 218, ENGLISH);

    /** P is at 113.2° on a circle of radius 76.16 about (10, −20). */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            45  | 46  | Correct!
            45  | 10  | by 10°, which is not far enough
            45  | 40  | by 40°, which is not far enough
            45  | 90  | by 90°, which is too far
            45  | -45 | the wrong way
            -60 | -60 | Correct!
            -60 | -90 | by 90°, which is too far
            37  | 37  | Correct!
            270 | 200 | by 200°, which is not far enough
            180 | -180 | Correct!
            405 | 45  | Correct!
            360 | 0   | Correct!
            """)
    void tapIsProjectedOntoTheCircleAndGraded(double angle, double tapDegrees, String expectedVerdict) {
        Vec2 tap = new Vec2(10, -20).plus(Vec2.fromPolar(60, Math.toRadians(113.2 + tapDegrees)));
        LessonState state = DragHandle.applyTap(LessonStates.fromFragment("angle=" + angle), PHONE, PHONE.toPixel(tap));
        String verdict = OpeningView.renderPrompt(state, ENGLISH).get(0).getTextContent();
        assertTrue(verdict.contains(expectedVerdict), verdict);
    }

    @Test
    void tapOnThePointItselfChangesNothing() {
        assertEquals(
                LessonState.INITIAL, DragHandle.applyTap(LessonState.INITIAL, PHONE, PHONE.toPixel(new Vec2(-20, 50))));
    }

    @Test
    void keyboardMovesTheGuessWithoutRevealingTheImage() {
        LessonState state = LessonState.INITIAL;
        for (int i = 0; i < 9; i++) {
            state = DragHandle.GUESS.applyKeyboardMove(state, PHONE, new Vec2(-1, 0));
        }
        assertEquals(new Vec2(-60.711, 8.284), state.problem().guess());
        assertFalse(LessonFigure.buildDisplayList(state, PHONE, ENGLISH, 1)
                .describeLabels()
                .contains("P′"));
    }

    @Test
    void editingTheAngleMovesTheImageAtStepOne() {
        LessonState state =
                LessonState.INITIAL.with(LessonState.INITIAL.problem().withAngle(new Angle(180)));
        assertEquals(
                ColourRole.RESULT,
                LessonFigure.buildDisplayList(state, PHONE, ENGLISH, 1)
                        .findQuantityAt(PHONE.toPixel(new Vec2(40, -90))));
    }
}
