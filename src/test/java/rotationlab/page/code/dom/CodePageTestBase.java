package rotationlab.page.code.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import rotationlab.browser.ChromiumTestBase;

/** The base class of the code page's browser tests. */
abstract class CodePageTestBase extends ChromiumTestBase {
    static final String EDITOR_VIEW =
            "webJars['@codemirror/view'].EditorView.findFromDOM(document.getElementById('editor'))";

    static String encodeForUrl(String code) {
        return URLEncoder.encode(code, StandardCharsets.UTF_8);
    }

    static void replaceCode(Frame frame, String code) {
        frame.click("#editor");
        frame.page().keyboard().press("ControlOrMeta+a");
        frame.page().keyboard().insertText(code);
    }

    /** Clicks Run, and returns the feedback's {@code data-verdict} attribute. */
    static String runCode(Frame frame) {
        frame.click("#run");
        return frame.waitForSelector("#feedback[data-verdict]").getAttribute("data-verdict");
    }

    static String runCode(Page page, String code) {
        replaceCode(page.mainFrame(), code);
        return runCode(page.mainFrame());
    }

    static String getCode(Page page) {
        return (String) page.evaluate(EDITOR_VIEW + ".state.doc.toString()");
    }

    static void assertFeedbackContains(Page page, String expectedText) {
        assertThat(page.locator("#feedback")).containsText(expectedText);
    }

    static void waitForSavedEntry(Page page) {
        page.waitForCondition(() -> {
            page.click("#my-work");
            assertThat(page.locator("#kept")).isVisible();
            boolean hasEntry = page.locator("[data-kept]").count() > 0;
            page.click("#kept-close");
            return hasEntry;
        });
    }

    /** Waits until the preview has a colour channel above 130, which neither the sky nor the floor has. */
    static void waitForRenderedFrame(Frame frame) {
        frame.waitForFunction("""
                () => {
                  const view = document.getElementById('view');
                  return view.getContext('2d').getImageData(0, 0, view.width, view.height).data
                      .some((level, i) => i % 4 < 3 && level > 130);
                }""");
    }
}
