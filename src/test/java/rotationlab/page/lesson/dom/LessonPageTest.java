package rotationlab.page.lesson.dom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.browser.HtmlUnitPage;
import rotationlab.math.Rotation;
import rotationlab.math.RotationCase;
import rotationlab.math.Vec2;

/** Tests the compiled page, whose arithmetic and rounding are JavaScript's and not the JVM's. */
class LessonPageTest {
    @ParameterizedTest
    @ValueSource(strings = {"acos", "atan2", "matrix", "squares"})
    void matchesPublishedAnswers(String method) throws IOException {
        // With program=1 the listing replaces the canvas, which is slow to paint in HtmlUnit.
        try (HtmlUnitPage page = new HtmlUnitPage("index.html#program=1")) {
            for (RotationCase rotationCase : RotationCase.readAll()) {
                Rotation rotation = rotationCase.rotation();
                page.navigateToFragment("program=1&step=last&method=" + method + "&x="
                        + rotation.point().x() + "&z=" + rotation.point().z() + "&x0="
                        + rotation.centre().x() + "&z0=" + rotation.centre().z() + "&angle="
                        + rotation.angle().degrees());
                rotationCase.assertMatches(new Vec2(page.getNumber("#answer-x"), page.getNumber("#answer-z")), 0.0005);
                assertFalse(
                        page.getText(".current").contains("lost digits"),
                        "Expected the selected method's result, not the precision fallback");
            }
        }
    }

    @Test
    void nextButtonStepsThroughWorkedExample() throws IOException {
        try (HtmlUnitPage page = new HtmlUnitPage("index.html#details=1")) {
            for (String expectedText :
                    new String[] {"0.7854", "76.16", "1.9757", "above", "2.7611", "−60.711", "8.284", "−60.713"}) {
                if (!expectedText.equals("0.7854")) {
                    page.clickElement("#next");
                }
                assertTrue(page.getText(".current").contains(expectedText), expectedText);
            }
            assertEquals("Step 8 of 8", page.getText("#position"));
        }
    }

    @Test
    void parsesDecimalCommaPiAndUnicodeMinus() throws IOException {
        try (HtmlUnitPage page = new HtmlUnitPage("index.html#step=last&x0=0&z0=0&z=0")) {
            page.fillField("#x", "76,16");
            page.fillField("#angle", "3π/2");
            assertEquals("0", page.getText("#answer-x"));
            assertEquals("−76.16", page.getText("#answer-z"));
            page.fillField("#x", "−20");
            assertEquals("20", page.getText("#answer-z"));
        }
    }

    @Test
    void invalidInputIsReportedAndLastValidAnswerRemains() throws IOException {
        try (HtmlUnitPage page = new HtmlUnitPage("index.html#step=last&angle=up")) {
            assertTrue(page.getText("#message").contains("“angle”"));
            page.fillField("#x", "<b>1</b>");
            assertEquals("true", page.findElement("#x").getAttribute("aria-invalid"));
            assertTrue(page.getText("#x-error").startsWith("“<b>1</b>” is not a number"));
            assertEquals("−60.711", page.getText("#answer-x"));
        }
    }

    @Test
    void russianUsesDecimalComma() throws IOException {
        try (HtmlUnitPage page = new HtmlUnitPage("index.html#step=last&lang=ru")) {
            assertEquals("−60,711", page.getText("#answer-x"));
            assertEquals("Далее: Задачи", page.getText("#next"));
        }
    }
}
