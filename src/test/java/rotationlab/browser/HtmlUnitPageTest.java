package rotationlab.browser;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlUnitPageTest {
    /** HtmlUnit throws some script errors to its caller and only logs others. Both kinds must fail the test. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "broken()",
                "requestAnimationFrame(function() { broken(); })",
                "document.getElementById('share').addEventListener('click', function() { broken(); })",
                "setTimeout(function() { broken(); }, 0)"
            })
    void scriptErrorFailsTheTest(String script) {
        AssertionError failure = assertThrows(AssertionError.class, () -> {
            try (HtmlUnitPage page = new HtmlUnitPage("teach.html")) {
                page.runScript(script);
                page.clickElement("#share");
            }
        });
        assertTrue(failure.getMessage().contains("broken"), failure.getMessage());
    }
}
