package rotationlab.page.intro.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.math.Vec2;
import rotationlab.text.TestLocalizers;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

class IntroStateTest {
    @ParameterizedTest
    @CsvSource({
        "step=4&a=-1&b=4, step=4&a=-1&b=4&solved=8",
        "step=4&a=1&b=4&solved=3, step=4&a=1&b=4&solved=3",
        "step=9&reveal=1, step=9&reveal=1",
        "step=4&a=-1, step=4",
        "step=20&a=1&reveal=1, step=20",
        "step=1, ''"
    })
    void linkKeepsStepAnswerAndProgress(String fragment, String expectedFragment) {
        UrlParameterWriter writer = new UrlParameterWriter(TestLocalizers.DECIMALS);
        IntroState.readFrom(TestLocalizers.parseFragment(fragment)).writeTo(writer);
        assertEquals(expectedFragment, TestLocalizers.toFragment(writer));
    }

    @ParameterizedTest
    @CsvSource({"step=0", "step=21", "step=3&a=3", "step=9&a=1e9", "a=left", "solved=-1"})
    void invalidParameterIsReportedAndLeavesTheStepUnanswered(String fragment) {
        UrlParameterReader reader = TestLocalizers.parseFragment(fragment);
        assertNull(IntroState.readFrom(reader).getVerdict());
        assertEquals(1, reader.getErrors().size());
    }

    @Test
    void solvedStepStaysSolvedButRevealedStepDoesNotCount() {
        IntroState state = IntroState.of(IntroStep.SPIN, 0)
                .submitAnswer(new Vec2(90, 0))
                .openStep(2)
                .revealAnswer();
        assertTrue(state.isComplete());
        assertTrue(state.isSolved(IntroStep.SPIN));
        assertFalse(state.isSolved(IntroStep.CLOCKWISE));
    }

    @ParameterizedTest
    @CsvSource({
        "SPIN, 0.1, 3, 90, 0",
        "CLOCKWISE, -1, -1.7, -120, 0",
        "QUARTER_TURN, -1.3, 3.6, -1, 4",
        "OFF_GRID, 1, 5, 45, 0",
        "RADIAN, 0.55, 0.85, 1, 0",
        "RADIAN, 1, -0.2, 0, 0",
        "PI, -1, -0.05, 3.14, 0"
    })
    void pointerSnapsToTheNearestAnswer(IntroStep step, double x, double z, double first, double second) {
        assertEquals(new Vec2(first, second), step.snapToAnswer(new Vec2(x, z)));
    }

    @ParameterizedTest
    @CsvSource({"SPIN, 18", "OFF_GRID, 9", "COSINE, 7", "RADIAN, 10", "PI, 21"})
    void arrowKeyReachesTheCorrectAnswer(IntroStep step, int pressCount) {
        IntroState state = IntroState.of(step, 0);
        for (int i = 0; i < pressCount; i++) {
            state = state.nudgeAnswer(new Vec2(0, 1));
        }
        assertEquals(IntroVerdict.CORRECT, state.submitAnswer(state.answer()).getVerdict());
    }
}
