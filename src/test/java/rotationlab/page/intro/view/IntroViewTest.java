package rotationlab.page.intro.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Vec2;
import rotationlab.page.intro.model.IntroState;
import rotationlab.page.intro.model.IntroStep;
import rotationlab.page.intro.model.IntroVerdict;
import rotationlab.text.Localizer;
import rotationlab.text.TestLocalizers;

class IntroViewTest {
    /** The answers are calculated by hand. Each row also gives a part of the English feedback. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SPIN          |   90 |    0 | right           | quarter turn
            SPIN          |  -90 |    0 | direction       | opposite way
            SPIN          |   40 |    0 | angle           | by 40°, and you need 90°
            CLOCKWISE     |  240 |    0 | right           | 120° clockwise
            CLOCKWISE     |  120 |    0 | direction       | opposite way
            INVARIANT     |    2 |    0 | right           | radius
            INVARIANT     |    0 |    0 | height          | higher
            INVARIANT     |    1 |    0 | heading         | different directions
            QUARTER_TURN  |   -1 |    4 | right           | (−1, 4)
            QUARTER_TURN  |    1 |   -4 | direction       | opposite way
            QUARTER_TURN  |    1 |    4 | reflected       | reflection
            QUARTER_TURN  |   -4 |   -1 | angle           | by 180°, and you need 90°
            QUARTER_TURN  |    0 |    3 | offCircle       | off the circle
            HALF_TURN     |   -3 |   -2 | right           | (−3, −2)
            HALF_TURN     |   -3 |    2 | reflected       | reflection
            HALF_TURN     |   -2 |    3 | angle           | by 90°, and you need 180°
            RULE          |    1 |    0 | right           | (−y, x)
            RULE          |    0 |    0 | reflected       | reflection
            RULE          |    2 |    0 | direction       | opposite way
            OTHER_CENTRE  |    1 |    4 | right           | (1, 4)
            OTHER_CENTRE  |   -2 |    5 | origin          | about (0, 0)
            OTHER_CENTRE  |   -1 |    3 | offset          | Start at C
            OFF_GRID      |   45 |    0 | right           | (0.71, 4.95)
            OFF_GRID      |   30 |    0 | angle           | by 30°, and you need 45°
            PYTHAGORAS    |    5 |    0 | right           | √25 = 5
            PYTHAGORAS    |    7 |    0 | legsAdded       | 4 + 3
            PYTHAGORAS    |   25 |    0 | noRoot          | area
            PYTHAGORAS    |    6 |    0 | radius          | length 6
            COSINE        |   60 |    0 | right           | cos(60°) = 0.5
            COSINE        |  -60 |    0 | right           | cos(−60°) = 0.5
            COSINE        |   30 |    0 | cosine          | cos(30°) ≈ 0.87
            SINE          |   30 |    0 | right           | sin(30°) = 0.5
            SINE          |  150 |    0 | right           | sin(150°) = 0.5
            SINE          |  -30 |    0 | sine            | sin(−30°) = −0.5
            SCALE         |  2.5 |    0 | right           | 2.5
            SCALE         |  0.5 |    0 | notScaled       | x = 0.5 misses
            ACOS          |  -60 |    0 | right           | −60°
            ACOS          |   60 |    0 | samePoint       | that ACOS gives
            ACOS          |  120 |    0 | cosine          | cos(120°) = −0.5
            ADD_ANGLES    |   75 |    0 | right           | 75°
            ADD_ANGLES    |   45 |    0 | notAdded        | 45° misses
            RADIAN        |    1 |    0 | right           | 57.3°
            RADIAN        |  0.5 |    0 | arcShort        | about 29°
            PI            | 3.14 |    0 | right           | 0.785
            PI            |    4 |    0 | arcLong         | about 229°
            FIRST_TARGET  |   90 |    4 | right           | move 4
            FIRST_TARGET  |    0 |    4 | missedDirection | near (4, 0)
            SECOND_TARGET |  -45 |  5.7 | right           | 5.66
            SECOND_TARGET |  -45 |    4 | missedDistance  | near (2.8, −2.8)
            THIRD_TARGET  | -127 |    5 | right           | −127°
            THIRD_TARGET  |  127 |    5 | upperPoint      | minus sign
            PI            |  180 |    0 | degrees         | angle in degrees
            """)
    void answerIsGradedExplainedAndDrawnInEveryLanguage(
            IntroStep step, double first, double second, String verdictKey, String englishText) {
        IntroState state = IntroState.of(step, 0).submitAnswer(new Vec2(first, second));
        String english = getFeedbackText(state, TestLocalizers.ENGLISH);
        assertTrue(english.contains(englishText), english);
        for (Localizer localizer : TestLocalizers.getAll()) {
            assertEquals(verdictKey, new IntroText(state, localizer).getVerdictKey());
            String feedback = getFeedbackText(state, localizer);
            assertEquals(!verdictKey.equals("right"), feedback.startsWith(localizer.getText("intro.incorrect")));
            assertFalse(feedback.matches(".*(NaN|[\\[{]).*"), feedback);
            DisplayList figure = drawFigure(state, localizer);
            assertEquals(
                    !verdictKey.equals("right"),
                    figure.paths().stream().anyMatch(path -> path.colourRole() == ColourRole.MISTAKE)
                            || figure.dots().stream().anyMatch(dot -> dot.colourRole() == ColourRole.MISTAKE));
        }
    }

    @ParameterizedTest
    @EnumSource(IntroStep.class)
    void revealedAnswerIsCorrectAndEveryPromptIsShort(IntroStep step) {
        IntroState state = IntroState.of(step, 0);
        assertEquals(IntroVerdict.CORRECT, state.revealAnswer().getVerdict());
        for (Localizer localizer : TestLocalizers.getAll()) {
            String prompt = new IntroText(state, localizer).renderPrompt().getTextContent();
            assertTrue(prompt.length() <= 200, prompt);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"QUARTER_TURN | P′ (−1, 4)", "OFF_GRID | P′ ≈ (0.71, 4.95)", "COSINE | cos α = 0.5", "PI | ≈ 180°"
            })
    void figureLabelsTheCorrectAnswerOnlyAfterItIsGiven(IntroStep step, String label) {
        IntroState state = IntroState.of(step, 0);
        assertFalse(drawFigure(state, TestLocalizers.ENGLISH)
                .describeLabels()
                .replace('\u00a0', ' ')
                .contains(label));
        String description =
                drawFigure(state.revealAnswer(), TestLocalizers.ENGLISH).describeLabels();
        assertTrue(description.replace('\u00a0', ' ').contains(label), description);
    }

    /** The target at (0, 4) is the only pink object. It is in the centre column only if the player faces it. */
    @ParameterizedTest
    @CsvSource({"90, 4, true", "0, 0, false", "70, 4, false", "-90, 4, false", "90, 8, false"})
    void viewShowsTheTargetAheadOnlyAfterAMoveTowardsIt(double degrees, double distance, boolean isTargetAhead) {
        SpanRasterizer rasterizer = new SpanRasterizer(120, 120);
        GameRenderer.renderFrame(new Vec2(0, 4), GamePlayer.of(new Vec2(degrees, distance), 1), rasterizer, false);
        boolean hasPinkPixel = false;
        for (int row = 0; row < 120; row++) {
            int colour = rasterizer.getColourAt(60, row);
            int red = colour >> 16 & 255;
            int green = colour >> 8 & 255;
            int blue = colour & 255;
            hasPinkPixel |= red > blue && blue > 1.4 * green;
        }
        assertEquals(isTargetAhead, hasPinkPixel);
    }

    private static DisplayList drawFigure(IntroState state, Localizer localizer) {
        return IntroFigure.drawFigure(
                state,
                IntroAnimation.FINISHED,
                IntroFigure.createViewport(state.step(), 340, 250),
                localizer.getNumberFormatter());
    }

    private static String getFeedbackText(IntroState state, Localizer localizer) {
        return new IntroText(state, localizer)
                .renderFeedback()
                .get(0)
                .getTextContent()
                .replace('\u00a0', ' ');
    }
}
