package rotationlab.page.lesson.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.browser.ChromiumTestBase;

/** Tests the lesson's layout at laptop, projector and phone viewports, and in print. */
class LessonLayoutIT extends ChromiumTestBase {
    /** Lists the essential elements that are partly outside the viewport or covered by another element. */
    private static final String FIND_OBSCURED_ELEMENTS = """
            () => {
              const summary = document.querySelector('.current > .outcome');
              const result = summary.offsetParent ? summary : document.querySelector('.current :is(.answer, .equation, .formula)');
              return [plot, result, back.hidden ? next : back, next].filter(element => {
                const box = element.getBoundingClientRect();
                return [box.top + 2, box.bottom - 2].some(y => !element.contains(document.elementFromPoint(box.left + box.width / 2, y)));
              }).map(element => element.id || element.className);
            }""";

    @ParameterizedTest
    @CsvSource({"1366, 768, lang=pl", "1024, 768, lang=ru&projector=1", "360, 640, lang=ru", "740, 360, lang=pl"})
    void figureResultAndButtonsAreVisibleTogether(int width, int height, String fragment) {
        Page page = openPage("index.html#" + fragment, createLaptopOptions().setViewportSize(width, height));
        for (String problem : List.of("&z=-90", "&method=matrix", "&shape=2_1_5_1_5_3&x0=1&z0=1&angle=-90")) {
            for (int step = 1; step <= 8; step++) {
                navigateToFragment(page, fragment + problem + "&step=" + step);
                assertEquals(List.of(), page.evaluate(FIND_OBSCURED_ELEMENTS), page.url());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1024, 768, projector=1", "740, 360, lang=ru", "360, 640, lang=pl"})
    void longLastStepScrollsToAnswerAlsoAfterSecondRotation(int width, int height, String fragment) {
        Page page = openPage(
                "index.html#shape=2_1_5_1_5_3&step=8&" + fragment,
                createLaptopOptions().setViewportSize(width, height));
        assertEquals(List.of(), page.evaluate(FIND_OBSCURED_ELEMENTS));
        page.click("[data-action=again]");
        assertThat(page.locator("#shape")).not().hasValue(Pattern.compile("^\\(2"));
        assertEquals(List.of(), page.evaluate(FIND_OBSCURED_ELEMENTS));
    }

    @ParameterizedTest
    @ValueSource(strings = {"lang=ru&axes=xy", "repeat=5", "shape=2_1_5_1_5_3"})
    void landscapePhoneKeepsMinimumFigureHeight(String fragment) {
        Page page = openPage("index.html#" + fragment, createLaptopOptions().setViewportSize(740, 360));
        assertTrue(page.locator("#plot").boundingBox().height > 140);
        assertThat(page.locator("#next")).isInViewport();
    }

    @ParameterizedTest
    @CsvSource({"360, 640", "1366, 650"})
    void firstScreenShowsThePromptAndFewControls(int width, int height) {
        Page page = openPage("index.html", createLaptopOptions().setViewportSize(width, height));
        assertThat(page.locator("h1")).hasText("Rotate P about C by 45° anticlockwise");
        for (String selector : List.of("#prompt", "#plot", "#intro-offer a")) {
            assertThat(page.locator(selector)).isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
        }
        int controlCount = (Integer) page.evaluate("""
                [...document.querySelectorAll('main :is(a, button, input, select, summary, [tabindex])')]
                  .filter(control => control.checkVisibility()).length""");
        assertTrue(controlCount <= 12, controlCount + " controls");
        page.fill("#angle", "90");
        assertThat(page.locator("#clockwise")).isInViewport();
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "ru", "pl"})
    void phoneShowsFirstFormulaAbovePager(String language) {
        Page page = openPage("index.html#lang=" + language, createPhoneOptions().setViewportSize(360, 640));
        page.locator("#prompt > button").first().click();
        assertThat(page.locator("main.begun")).isVisible();
        for (int step = 1; step <= 7; step++) {
            var formula = page.locator(".current .equation").first().boundingBox();
            double overflow =
                    formula.y + formula.height - page.locator(".pager").boundingBox().y;
            assertTrue(overflow <= 2, "step " + step + " overflows by " + overflow + " px");
            page.click("#next");
        }
    }

    @Test
    void fieldsDoNotOverflowOnPhone() {
        Page page =
                openPage("index.html#x=-123.45&z=-123.45&x0=-123.45&z0=-123.45&angle=-123.45", createPhoneOptions());
        assertEquals(
                true,
                page.evaluate(
                        "[...document.querySelectorAll('.fields input')].every(f => f.scrollWidth <= f.clientWidth)"));
    }

    @Test
    void pageDownScrollsThroughLongStepBeforeAdvancing() {
        Page page = openPage(
                "index.html#projector=1&lang=ru&method=matrix&step=5",
                createLaptopOptions().setViewportSize(1024, 600));
        String position = page.textContent("#position");
        boolean wasEndVisible = false;
        for (int pressCount = 0; pressCount < 5 && page.textContent("#position").equals(position); pressCount++) {
            wasEndVisible = (Boolean)
                    page.evaluate(
                            "document.querySelector('.details').getBoundingClientRect().bottom < steps.getBoundingClientRect().bottom + 4");
            page.keyboard().press("PageDown");
        }
        assertTrue(wasEndVisible);
        assertNotEquals(position, page.textContent("#position"));
    }

    @Test
    void figurePrintsUndistortedInLightColoursFromDarkMode() {
        Page page = openPage("index.html#step=8", createLaptopOptions().setColorScheme(ColorScheme.DARK));
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(page.locator("#printed circle.point")).hasCSS("fill", "rgb(28, 35, 48)");
        assertThat(page.locator("#figure")).isHidden();
        var circle = page.locator("#printed path.radius").first().boundingBox();
        assertEquals(circle.width, circle.height, 2);
        assertTrue(circle.width > 200);
        assertThat(page.locator("#question:visible, [data-action]:visible, #options:visible"))
                .hasCount(0);
    }
}
