package rotationlab.page.lesson.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.List;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import rotationlab.display.Axes;
import rotationlab.display.DisplayList;
import rotationlab.display.VirtualNode;
import rotationlab.math.Rotation;
import rotationlab.math.RotationArbitrarySupplier;
import rotationlab.math.RotationCase;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.LessonStates;
import rotationlab.page.lesson.model.NotationOptions;
import rotationlab.page.lesson.model.ShapePreset;
import rotationlab.rotation.RotationExample;
import rotationlab.text.Localizer;
import rotationlab.text.TestLocalizers;

class ExplanationViewTest {
    private static final Pattern FORMATTING_ARTEFACT =
            Pattern.compile("NaN|Infinity|null|[|{}\\[\\]]|−0([.,]0+)?(?![.,]?\\d)");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            step=1 | ≈0.7854
            step=2 | ≈76.16
            step=3 | ≈1.9757
            step=5 | ≈1.9757+0.7854≈2.7611
            step=6 | ≈10+76.158·cos2.76109≈−60.711
            step=8 | (−60.711, 8.284)
            step=8&details=1 | the rounded R ≈ 76.16 and α′ ≈ 2.7611, you get (−60.713,
            step=8&x=0.001&z=0.002&x0=0&z0=0 | (−0.00071, 0.00212)
            step=8&guessX=-57.711&guessZ=12.284 | off by 5.00
            step=4&z=-90 | , so α≈−1.9757
            step=2 | The figure shows −30, and the formula subtracts the other way round, which gives 30.
            step=2&x=10 | The figure shows 70, and the formula subtracts the other way round, which gives −70.
            step=last&z=-90 | (38.284, −90.711)
            step=last&x=1&z=0&x0=0&z0=0&angle=270 | P′ = (0, −1)
            step=3&x=10&z=-20 | there is no angle to find
            step=2&x=100.3&z=0&x0=100.1&z0=0 | =0.2
            step=1 | Set your calculator to radians
            step=1&details=1 | (exactly π/4)
            step=2&details=1 | (exactly 10√58)
            step=8&details=1 | exactly (10 − 50√2, −20 + 20√2)
            step=3 | Cosine is across, sine is up
            step=6&remind=1 | R cos α′ to the right of its centre
            step=3&x=3&z=-4&x0=1&z0=2&angle=-30 | ≈arccos26.3246≈1.2490
            step=8&x=1.2345&z=0&x0=0&z0=0&angle=90 | P′ = (0, 1.2345)
            step=8&x=40&z=30&x0=0&z0=0&angle=90 | P′ = (−30, 40)
            step=8&x=500&z=0&x0=0&z0=0&angle=30&details=1 | with the rounded α′ ≈ 0.5236, you get
            step=7&axes=xy | The new YY′≈8.284
            step=3&method=squares&x=3&z=1&x0=1&z0=2&angle=90 | (2, −1) → (−1, 2)
            step=4&method=squares&x=3&z=1&x0=1&z0=2&angle=90 | (−1, 2) → (1, 2)
            step=6&method=squares&x=3&z=1&x0=1&z0=2&angle=90 | P′ = (2, 4)
            step=4&method=squares&angle=90&axes=xy | (x, y) → (−y, x)
            step=4&method=squares&angle=-90&axes=xy | (x, y) → (y, −x)
            step=4&method=squares&angle=180 | (x, z) → (−x, −z)
            step=2&code=python | math.sqrt
            step=1&method=squares&angle=270 | comes to a quarter turn clockwise
            step=last&method=squares | only for multiples of 90°, so this is the ACOS method
            step=5&unit=deg | ≈113.1986°+45°≈158.1986°
            """)
    void currentStepContainsExpectedText(String fragment, String expectedText) {
        String text = LessonStates.getPanelText(LessonStates.fromFragment(fragment));
        assertTrue(text.contains(expectedText), text);
    }

    @ParameterizedTest
    @CsvSource({"step=2, exactly", "step=2, SQR", "step=6, extra decimal places", "step=8, 60.713"})
    void detailsAreFoldedUnlessRequested(String fragment, String detail) {
        assertFalse(
                LessonStates.getPanelText(LessonStates.fromFragment(fragment)).contains(detail));
        assertTrue(LessonStates.getPanelText(LessonStates.fromFragment(fragment + "&details=1"))
                .contains(detail));
    }

    @Test
    void hidesTheResultsOfSubsequentSteps() {
        for (LessonState state : LessonStates.createStatesForAllSteps(RotationExample.WORKED.getRotation(), false)) {
            String text = LessonStates.getPanelText(state);
            assertEquals(
                    state.stepNumber() >= state.getEffectiveMethod().getStepCount() - 2, text.contains("60.711"), text);
            assertEquals(
                    state.stepNumber() >= state.getEffectiveMethod().getStepCount() - 1, text.contains("≈8.284"), text);
        }
    }

    @Test
    void omitsTheAcosWarningWhenExtraDecimalPlacesSuffice() {
        assertFalse(
                LessonStates.getPanelText(LessonStates.fromFragment("step=3&x=0.000000003&z=0.000000004444&x0=0&z0=0"))
                        .contains("poor tool"));
        assertFalse(LessonStates.getPanelText(LessonStates.fromFragment("step=3&x=100&z=1&x0=0&z0=0"))
                .contains("poor tool"));
    }

    /** X / R is the largest double below 1, so ACOS returns 1.5e-8 instead of 1e-8. At R = 1e6 the error is visible. */
    @Test
    void reportsAcosPrecisionLossAndGivesTheAccurateAnswer() {
        String fragmentPrefix = "x=1000000&z=0.01&x0=0&z0=0&angle=90&step=";
        assertTrue(LessonStates.getPanelText(LessonStates.fromFragment(fragmentPrefix + 3))
                .contains("poor tool"));
        String lastStepText = LessonStates.getPanelText(LessonStates.fromFragment(fragmentPrefix + 8));
        assertTrue(lastStepText.contains("P′ = (−0.01, 1000000)"), lastStepText);
        assertTrue(lastStepText.contains("ACOS has lost digits here, and gives (−0.015, 1000000.000)"), lastStepText);
        assertFalse(LessonStates.getPanelText(LessonStates.fromFragment(fragmentPrefix + "7&method=atan2"))
                .contains("lost digits"));
    }

    @Test
    void lastStepStartsWithTheAnswerAndUsesOnlyIntroducedTerms() {
        List<VirtualNode> body = ExplanationView.buildSteps(LessonStates.fromFragment("step=8"), ENGLISH)
                .get(7)
                .body();
        assertTrue(body.get(0).getTextContent().startsWith("P′ ≈ (−60.711, 8.284)"));
        assertFalse(Pattern.compile("atrix|dx|cos θ")
                .matcher(LessonStates.getPanelText(LessonStates.fromFragment("step=8")))
                .find());
        assertFalse(
                LessonStates.getPanelText(LessonStates.fromFragment("step=8&x=40&z=30&x0=0&z0=0&angle=90&details=1"))
                        .replace("and rounding", "")
                        .contains("round"));
    }

    @Test
    void noStepMentionsZWithXyAxes() {
        for (LessonState state :
                LessonStates.createStatesForAllSteps(RotationCase.createRotation(3, -1, 1, 2, 90), false)) {
            LessonState renamed =
                    state.with(NotationOptions.DEFAULT.with(Axes.XY).withDetails(true));
            DisplayList figure = LessonFigure.buildDisplayList(
                    renamed, LessonFigure.fitViewport(renamed, 700, 500, ENGLISH), ENGLISH, 1);
            String text = LessonStates.getPanelText(renamed)
                    + LessonFigure.describeFigure(renamed, figure, ENGLISH)
                    + VirtualNode.createElement("pre")
                            .addAll(CodeListing.renderProgram(renamed, TestLocalizers.DECIMALS))
                            .getTextContent();
            assertFalse(text.replace("orizontal", "").contains("z") || text.contains("Z"), text);
        }
    }

    @ParameterizedTest
    @EnumSource(RotationExample.class)
    void everyExampleRendersWithoutArtefactsInEveryLanguage(RotationExample example) {
        for (Localizer localizer : TestLocalizers.getAll()) {
            for (LessonState state : LessonStates.createStatesForAllSteps(example.getRotation(), false)) {
                assertNoFormattingArtefacts(LessonStates.renderSteps(
                        state.with(ShapePreset.LETTER.applyTo(state.problem()).advanceToImage()), localizer));
                assertNoFormattingArtefacts(LessonStates.renderSteps(state, localizer));
            }
        }
    }

    @Test
    void equationsAreReproducibleWhenTheRadiusRoundsDown() {
        everyEquationIsReproducible(RotationCase.createRotation(76.164, 0, 0, 0, 45), false);
        everyEquationIsReproducible(RotationCase.createRotation(3, -4, 1, 2, -30), false);
        everyEquationIsReproducible(RotationCase.createRotation(-2049, -5e-9, -2049, 0, 0.513386), false);
        everyEquationIsReproducible(RotationCase.createRotation(0.4, 0, 0.1, 0, 45), false);
        everyEquationIsReproducible(RotationCase.createRotation(100, 1, 0, 0, 45), true);
    }

    @Property(seed = "5", tries = 400)
    void everyEquationIsReproducible(
            @ForAll(supplier = RotationArbitrarySupplier.class) Rotation rotation, @ForAll boolean inDegrees) {
        int equationCount = 0;
        for (LessonState state : LessonStates.createStatesForAllSteps(rotation, inDegrees)) {
            String text = LessonStates.getPanelText(state);
            assertNoFormattingArtefacts(LessonStates.renderSteps(state, ENGLISH));
            for (VirtualNode node : ExplanationView.buildSteps(state, ENGLISH)
                    .get(state.stepNumber() - 1)
                    .body()) {
                if (node.getAttributes().contains(new VirtualNode.Attribute("class", "equation"))
                        && !text.contains("poor tool")) {
                    Calculator.assertReproducible(node, inDegrees);
                    equationCount++;
                }
            }
        }
        assertTrue(equationCount >= 8);
    }

    private static void assertNoFormattingArtefacts(VirtualNode node) {
        if (node.getChildren().isEmpty()) {
            assertFalse(FORMATTING_ARTEFACT.matcher(node.getTextContent()).find(), node.getTextContent());
        }
        node.getChildren().forEach(ExplanationViewTest::assertNoFormattingArtefacts);
    }
}
