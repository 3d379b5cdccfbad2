package rotationlab.page.lesson.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static rotationlab.text.TestLocalizers.ENGLISH;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.rotation.RotationExample;
import rotationlab.rotation.SolutionMethod;
import rotationlab.text.InvalidInputException;

class LessonStateTest {
    @ParameterizedTest
    @CsvSource({"'', 2", "z=-20, 2", "z=-90, 3", "method=squares&angle=90&z=-90, 6", "method=squares, 2"})
    void practiceLevelFollowsTheMethodAndThePoint(String fragment, int expectedLevel) {
        assertEquals(expectedLevel, LessonStates.fromFragment(fragment).getPracticeLevel());
    }

    @Test
    void quarterTurnExampleCountsSquares() {
        LessonState state = LessonState.INITIAL.withExample(RotationExample.QUARTER_TURN);
        assertEquals(SolutionMethod.SQUARES, state.getEffectiveMethod());
        assertEquals(LessonState.INITIAL, state.withExample(RotationExample.WORKED));
    }

    @ParameterizedTest
    @CsvSource({
        "90, true, -90",
        "-90, true, -90",
        "+90, true, 90",
        "90 anticlockwise, true, 90",
        "90 clockwise, true, -90",
        "π/2, true, -90",
        "90, false, 90"
    })
    void clockwiseButtonAppliesToAnUnsignedAngle(String text, boolean isClockwiseSelected, double expectedDegrees)
            throws InvalidInputException {
        assertEquals(expectedDegrees, AngleEntry.parseDegrees(ENGLISH.getNumberParser(), text, isClockwiseSelected));
    }
}
