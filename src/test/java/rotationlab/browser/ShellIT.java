package rotationlab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the behaviour that all pages get from {@code AppShell}, each on one representative page. */
class ShellIT extends ChromiumTestBase {
    /** Simulates Chrome's translator, which replaces each text node with a {@code font} element. */
    private static final String REPLACE_TEXT_NODES = """
            () => {
              const texts = [], walker = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
              while (walker.nextNode()) texts.push(walker.currentNode);
              for (const text of texts) {
                const font = document.createElement('font');
                font.textContent = text.data;
                text.replaceWith(font);
              }
            }""";

    @ParameterizedTest
    @CsvSource({
        "index.html#x=7, #x, 2000000",
        "index.html#angle=12, #angle, 30 ish",
        "index.html#x=7, #x, '(3, 2000000)'",
        "index.html#x=7, #x, 3+"
    })
    void invalidInputLeavesStateUnchanged(String relativeUrl, String selector, String input) {
        Page page = openPage(relativeUrl);
        page.locator(selector).selectText();
        page.keyboard().type(input);
        page.keyboard().press("Enter");
        assertThat(page.locator(selector)).hasAttribute("aria-invalid", "true");
        assertThat(page.locator(selector)).hasValue(input);
        assertThat(page).hasURL(resolveUrl(relativeUrl));
        page.click("#share");
        assertThat(page.locator("#share-link")).hasText(resolveUrl(relativeUrl));
    }

    /** The longer delays race with the URL write at the end of the 350 ms throttle interval. */
    @ParameterizedTest
    @ValueSource(ints = {0, 300, 330, 345})
    void reloadRightAfterChangeKeepsState(int delayMs) {
        Page page = openPage("index.html");
        page.evaluate(
                "delayMs => { window.isBeforeReload = true; for (let i = 0; i < 3; i++) next.click(); setTimeout(() => location.reload(), delayMs); }",
                delayMs);
        page.waitForFunction("() => !window.isBeforeReload");
        assertThat(page.locator("#steps [aria-current=step]")).hasAttribute("data-step", "4");
    }

    @Test
    void headerLinkRestoresStateButDirectUrlDoesNot() {
        Page page = openPage("index.html#z=-90&step=4");
        page.click("nav [data-page=teach]");
        page.selectOption("#language", "pl");
        page.click("nav [data-page=lesson]");
        assertThat(page).hasURL(resolveUrl("index.html#z=-90&step=4&lang=pl"));
        page.navigate(resolveUrl("teach.html"));
        page.navigate(resolveUrl("index.html"));
        assertThat(page.locator("#z")).hasValue("50");
    }

    @Test
    void eachIframeRestoresItsStateAfterHostReload() {
        Page page =
                openHostPage("<iframe src='index.html#embed=1'></iframe><iframe src='index.html#embed=1'></iframe>");
        FrameLocator firstFrame = page.frameLocator("iframe >> nth=0");
        firstFrame.locator("#z").fill("-90");
        page.reload();
        assertThat(firstFrame.locator("#z")).hasValue("−90");
        assertThat(page.frameLocator("iframe >> nth=1").locator("#z")).hasValue("50");
    }

    @Test
    void textNodesReplacedByTranslatorAreStillUpdated() {
        Page page = openPage("index.html#step=4");
        page.evaluate(REPLACE_TEXT_NODES);
        page.fill("#z", "-90");
        waitUntilIdle(page);
        assertEquals(openPage("index.html#z=-90&step=4").textContent("#steps"), page.textContent("#steps"));

        page.navigate(resolveUrl("practice.html#level=3"));
        page.evaluate(REPLACE_TEXT_NODES);
        navigateToFragment(page, "level=3&task=2");
        assertEquals(
                openPage("practice.html#level=3&task=2").textContent("#statement"), page.textContent("#statement"));
    }

    @ParameterizedTest
    @CsvSource({"z=-90&step=last.", "step=last&z=-90).", "'step=8&z=-sqrt(8100),'"})
    void trailingPunctuationInUrlIsIgnored(String fragment) {
        Page page = openPage("index.html#" + fragment);
        assertThat(page.locator("#answer-x")).hasText("38.284");
        assertThat(page.locator("#message")).isEmpty();
    }

    @Test
    void rootClassAddedByExtensionIsIgnored() {
        Page page = createBlankPage(createLaptopOptions());
        page.addInitScript("new MutationObserver(() => document.documentElement?.classList.add('tinted'))"
                + ".observe(document, {childList: true});");
        page.navigate(resolveUrl("index.html"));
        assertThat(page.locator("html.tinted nav [aria-current]")).hasText("Lesson");
    }

    @Test
    void shareDialogWarnsAboutFileUrl() {
        Page page = openPage("index.html");
        page.click("#share");
        assertThat(page.locator("#share-note")).not().containsText("disk");
        assertTrue(page.textContent("#share-frame").contains("allow=\"clipboard-write\""));
        page.navigate(Path.of("target/site/index.html").toUri().toString());
        page.click("#share");
        assertThat(page.locator("#share-note")).containsText("only on this computer");
    }

    @Test
    void printingBlockedBySandboxIsReported() {
        expectError("Ignored call to 'print()'");
        FrameLocator frame = openHostPage("<iframe sandbox=allow-scripts src=teach.html></iframe>")
                .frameLocator("iframe");
        frame.locator("#print").click();
        assertThat(frame.locator("#message")).containsText("does not allow printing");
    }

    @Test
    void blockedScriptShowsNoticeInEveryLanguage() {
        expectError("Blocked script execution");
        FrameLocator frame =
                openHostPage("<iframe sandbox src=world.html></iframe>").frameLocator("iframe");
        assertThat(frame.locator("#no-script [lang=pl]")).isVisible();
        assertThat(frame.locator("nav")).isHidden();
        assertThat(openPage("world.html").locator(".unable:visible")).hasCount(0);
    }

    @Test
    void startupErrorShowsNotice() {
        expectError("URLSearchParams");
        Page page = createBlankPage(createLaptopOptions());
        page.addInitScript("delete window.URLSearchParams;");
        page.navigate(resolveUrl("index.html"));
        assertThat(page.locator("#no-script")).isVisible();
        assertThat(page.locator("#figure")).isHidden();
    }
}
