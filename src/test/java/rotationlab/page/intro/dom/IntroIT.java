package rotationlab.page.intro.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import org.junit.jupiter.api.Test;
import rotationlab.browser.ChromiumTestBase;

class IntroIT extends ChromiumTestBase {
    @Test
    void pointerKeyboardAndClickerLeadToTheWorkedExample() {
        Page page = openPage("intro.html#lang=pl", createPhoneOptions().setViewportSize(360, 640));
        BoundingBox figure = page.locator("#figure").boundingBox();
        page.touchscreen().tap(figure.x + figure.width / 2, figure.y + figure.height - 30);
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "direction");
        assertThat(page.locator("#next")).isInViewport();
        assertAccessible(page);
        page.press("#figure", "ArrowUp");
        assertThat(page.locator("#first")).hasValue("−85°");
        page.fill("#first", "w górę?");
        page.press("#first", "Enter");
        assertThat(page.locator("#first")).hasAttribute("aria-invalid", "true");
        page.fill("#first", "90");
        page.press("#first", "Enter");
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "right");

        page.click("#next");
        page.click("#next");
        assertThat(page.locator("#announcement")).containsText("Co się nie zmienia?");
        page.click("[data-choice='0']");
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "height");
        assertThat(page).hasURL(resolveUrl("intro.html#step=3&a=0&solved=1&lang=pl"));

        page.click("[data-part=game]");
        page.keyboard().press("PageDown");
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "revealed");
        page.keyboard().press("PageDown");
        page.fill("#first", "-45");
        page.fill("#second", "sqrt(32)");
        page.click("#check");
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "right");
        assertAccessible(page);
        for (int i = 0; i < 3; i++) {
            page.click("#next");
        }
        page.waitForURL(url -> url.contains("index.html#lang=pl"));
    }
}
