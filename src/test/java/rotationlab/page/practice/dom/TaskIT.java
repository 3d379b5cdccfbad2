package rotationlab.page.practice.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.browser.ChromiumTestBase;

class TaskIT extends ChromiumTestBase {
    /** Rotating (3, 1) about (1, 2) by 90° anticlockwise gives (2, 4). */
    private static final String GRID_TASK_URL = "practice.html#level=6&x=3&z=1&x0=1&z0=2&angle=90";

    private static final String TRIANGLE = "shape=2_2_5_2_2_4&x0=1&z0=1&angle=-90";

    @Test
    void tapPlacesPointWithoutFocusingInput() {
        Page page = openPage("practice.html#" + TRIANGLE, createPhoneOptions());
        for (int[] vertex : new int[][] {{2, 0}, {2, -3}, {4, 0}}) {
            tapGridPoint(page, vertex[0], vertex[1]);
            assertThat(page.locator("#try-x")).hasValue("" + vertex[0]);
            page.tap("#check");
            assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "right");
            assertThat(page.locator("input:focus")).hasCount(0);
        }
        page.tap("#next");
        assertThat(page.locator("#score")).containsText("3 of 3");
    }

    @Test
    void tapOnTheImageAtTheFirstStepEarnsEveryMark() {
        // The only task rotates (−1, 7) about (−2, 2) by 90°.
        Page page = openPage("practice.html#level=6&count=1", createPhoneOptions());
        tapGridPoint(page, -7, 3);
        page.tap("#check");
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "right");
        page.tap("#next");
        assertThat(page.locator("#score")).containsText("3 of 3");
    }

    @Test
    void repeatedPressOfHintOrCheckCountsOnce() {
        Page page = openPage(GRID_TASK_URL);
        page.dblclick("#hint");
        assertThat(page.locator("#hints li")).hasCount(1);
        page.fill("#try-x", "2; -1");
        page.click("#check");
        page.click("#check");
        assertThat(page.locator("#feedback")).isVisible();
        assertThat(page.locator("#try-error")).isEmpty();
        page.click("#check");
        assertThat(page.locator("#try-error")).not().isEmpty();
    }

    @Test
    void arrowKeysPlacePointAtEveryStep() {
        Page page = openPage(GRID_TASK_URL);
        page.focus("#figure");
        for (String keys : List.of("Right Right Down", "Right Up Up", "Right Up Up")) {
            for (String key : keys.split(" ", -1)) {
                page.keyboard().press("Arrow" + key);
            }
            page.keyboard().press("Enter");
        }
        page.keyboard().press("Enter");
        assertThat(page.locator("#score")).containsText("3 of 3");
    }

    @Test
    void rotationDescriptionRequiresDirection() {
        Page page = openPage("practice.html#level=8&axes=xy&" + TRIANGLE);
        assertThat(page.locator("#try-z-label")).containsText("y₀");
        page.locator("#try-x").pressSequentially("(1, 1)\n");
        page.locator("#try-value").pressSequentially("90\n");
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "clockwise");
        page.check("#try-clockwise");
        page.click("#check");
        assertThat(page.locator("#feedback")).containsText("A rotation of 90° clockwise about C (1, 1).");
    }

    @Test
    void bothFieldsKeepTheirColourWithAYAxis() {
        Page page = openPage("practice.html#level=7&axes=xy");
        assertThat(page.locator("#try-z-label [data-ink=result]")).hasText("Y′");
    }

    @Test
    void firstFieldAcceptsExactCoordinatePairOnPhone() {
        Page page = openPage("practice.html#x=-20&ask=answer", createPhoneOptions());
        page.tap("#try-letters");
        assertThat(page.locator("#try-x:focus")).hasAttribute("inputmode", "text");
        page.keyboard().type("(10-50√2, -20+20*sqrt(2))\n");
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "right");
        assertThat(page.locator("#try-z")).hasValue("-20+20*sqrt(2)");
    }

    @Test
    void solutionHintWarnsBeforeZeroingScore() {
        Page page = openPage(GRID_TASK_URL + "&ask=answer&work1=h*h");
        assertThat(page.locator("#hint-cost")).isHidden();
        page.click("#hint");
        assertThat(page.locator("#hint-cost")).isVisible();
        page.click("#hint");
        page.locator("#try-x").pressSequentially("2; 4\n");
        page.click("#next");
        assertThat(page.locator("#score")).containsText("0 of 1");
    }

    @Test
    void lastHintLinkOpensNewTabWhenEmbedded() {
        Page host = openHostPage("<iframe src='" + GRID_TASK_URL + "&embed=1&work1=h*h*h'></iframe>");
        FrameLocator frame = host.frameLocator("iframe");
        Page lesson = host.waitForPopup(() -> frame.locator("#hints a").click());
        lesson.waitForURL(url -> url.contains("index.html") && url.contains("method=squares"));
        assertThat(frame.locator("#statement")).containsText("(3, 1)");
    }

    @ParameterizedTest
    @CsvSource({"1366, 768, 0", "1024, 768, 1", "360, 640, 0", "740, 360, 0"})
    void figureQuestionAndCheckButtonAreInViewportTogether(int width, int height, int projector) {
        Page page = openPage(
                "practice.html",
                (width < 800 ? createPhoneOptions() : createLaptopOptions()).setViewportSize(width, height));
        for (String language : List.of("en", "ru", "pl")) {
            for (String task : List.of(
                    "level=6&work1=1x1_",
                    "level=7&work1=1x1_1x1_",
                    "level=8&work1=1x1_",
                    "level=3&work1=1_1_1_1_",
                    "level=5&work1=1x1_1x1_")) {
                navigateToFragment(page, task + "&lang=" + language + "&projector=" + projector);
                for (String selector : List.of("#figure", "#question h2", "#check")) {
                    BoundingBox box = page.locator(selector).boundingBox();
                    assertTrue(
                            box.y >= 0 && box.y + box.height <= height,
                            selector + " " + (box.y + box.height) + " " + page.url());
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"1024, 768, 1", "360, 640, 0", "740, 360, 0"})
    void feedbackAndHintsDoNotObscureFigureOrCheckButton(int width, int height, int projector) {
        Page page = openPage(
                "practice.html#level=8&lang=ru&projector=" + projector,
                (width < 800 ? createPhoneOptions() : createLaptopOptions()).setViewportSize(width, height));
        page.locator("#try-x").pressSequentially("0; 0\n");
        assertUnobscured(page, "#figure", "#check", "#feedback");
        page.click("#hint");
        page.click("#hint");
        assertUnobscured(page, "#figure", "#check", "#hints li:last-child");
        page.click("#check");
        assertUnobscured(page, "#figure", "#check", "#feedback");
        page.click("#next");
        assertUnobscured(page, "#figure", "#statement", "#check");
    }

    /** Asserts that each element is topmost 3 px inside its top edge and 3 px inside its bottom edge. */
    private static void assertUnobscured(Page page, String... selectors) {
        for (String selector : selectors) {
            assertTrue((Boolean) page.locator(selector).evaluate("""
                    element => {
                      const box = element.getBoundingClientRect();
                      return [box.top + 3, box.bottom - 3]
                          .every(y => element.contains(document.elementFromPoint(box.x + box.width / 2, y)));
                    }
                    """), selector + " in " + page.url());
        }
    }

    @Test
    void gridLevelsAreAccessibleInLightAndDarkMode() {
        assertAccessible(openPage("practice.html#level=6&work1=h*h*h*1x1"));
        assertAccessible(openPage(
                "practice.html#level=8&lang=pl&work1=1x1_h*h*45",
                createPhoneOptions().setColorScheme(ColorScheme.DARK)));
    }

    /**
     * Taps 0.2 units off the grid point (x, z). The range ±8 spans the figure's shorter side, less a 9 px margin at
     * each end.
     */
    private static void tapGridPoint(Page page, int x, int z) {
        BoundingBox box = page.locator("#figure").boundingBox();
        double pixelsPerUnit = (Math.min(box.width, box.height) / 2 - 9) / 8;
        page.tap(
                "#figure",
                new Page.TapOptions()
                        .setPosition(
                                box.width / 2 + (x + 0.2) * pixelsPerUnit, box.height / 2 - (z - 0.2) * pixelsPerUnit));
    }
}
