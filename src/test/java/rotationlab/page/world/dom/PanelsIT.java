package rotationlab.page.world.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.util.List;
import org.junit.jupiter.api.Test;
import rotationlab.browser.ChromiumTestBase;

/** Tests the vertex trace, draw order and mistake panels of the world page. */
class PanelsIT extends ChromiumTestBase {
    private static final List<String> STATES = List.of(
            "yaw=20&step=3",
            "yaw=170&face=1&step=5",
            "step=6&scene=field",
            "yaw=30&pitch=20&step=4",
            "yaw=30&pitch=20&step=4&matrix=1",
            "panel=order&scene=cycle&order=depth",
            "panel=order&order=none&painted=3",
            "panel=mistake",
            "mistake=acos-mirror",
            "panel=settings&look=phone");

    private static final String FIND_ELEMENTS_OUTSIDE_VIEWPORT = """
            ['#view', '#map', '#next', '#corner-steps .current'].filter(selector => {
              const box = document.querySelector(selector).getBoundingClientRect();
              const list = document.querySelector(selector.includes('current') ? '#corner-scroll' : 'html');
              const bottom = list.id ? list.getBoundingClientRect().bottom : innerHeight;
              return box.top < -1 || box.bottom > bottom + 1;
            })""";

    @Test
    void tappedVertexIsTracedAndOpensInLesson() {
        Page page = openPage("world.html#yaw=10&step=4", createPhoneOptions());
        List<?> tapPosition = (List<?>) page.evaluate("""
                () => {
                  const {x, y} = rotationLab.trace({x: 85, y: 105, z: 185}).pixel;
                  return [x + 4, view.getBoundingClientRect().top + y - 3];
                }""");
        page.touchscreen()
                .tap(((Number) tapPosition.get(0)).doubleValue(), ((Number) tapPosition.get(1)).doubleValue());
        page.waitForURL("**face=4&corner=3*");
        waitUntilIdle(page);
        // (85, 285) rotated by −10°: 85 cos 10° + 285 sin 10°, and 285 cos 10° − 85 sin 10°.
        assertTrue(page.textContent("#corner-steps").contains("(133.2,\u00a055,\u00a0265.91)"));
        page.keyboard().press("PageUp");
        page.click("#open-lesson");
        page.click("[data-step='8']");
        assertThat(page.locator("#answer-x")).hasText("133.198");
        assertThat(page.locator("#answer-z")).hasText("265.910");
    }

    @Test
    void pageDownAdvancesGuideAndPartialFrameSurvivesReload() {
        Page page = openPage("world.html#panel=order");
        for (boolean expectsWrongOrder : List.of(true, false, true, true, false, false)) {
            page.keyboard().press("PageDown");
            waitUntilIdle(page);
            assertEquals(expectsWrongOrder, page.textContent("#view-caption").contains("incorrectly"));
        }
        assertTrue(page.isVisible("#view-buffer"));
        page.keyboard().press("PageUp");
        waitUntilIdle(page);
        Object completeFrame = readPixels(page, "#view");
        page.press("#order-slider", "ArrowLeft");
        page.waitForURL("**painted=*");
        waitUntilIdle(page);
        Object partialFrame = readPixels(page, "#view");
        assertNotEquals(completeFrame, partialFrame);
        page.reload();
        waitUntilIdle(page);
        assertEquals(partialFrame, readPixels(page, "#view"));
        page.press("#order-play", "Enter");
        page.locator("#view-caption:has-text('is correct')").waitFor();
        waitUntilIdle(page);
        assertEquals(completeFrame, readPixels(page, "#view"));
    }

    @Test
    void guideKeepsStepDuringComparisonAndResetsDrawOrderOnExit() {
        Page page = openPage("world.html#panel=order&scene=floor&order=centre");
        page.check("#order-ranking [value=none]");
        page.waitForURL("**guide=3*");
        waitUntilIdle(page);
        assertEquals("3 / 6", page.textContent("#guide-position"));
        page.click("#tab-corner");
        page.waitForURL(url -> !url.contains("order"));
        waitUntilIdle(page);
        assertEquals("", page.textContent("#view-caption"));
    }

    @Test
    void mistakeIsOptInLabelledAndDoesNotAffectCorrectView() {
        Page page = openPage("world.html#panel=mistake&yaw=30");
        assertFalse(page.isVisible("#broken"));
        page.press("#try-wrong-way", "Enter");
        waitUntilIdle(page);
        assertTrue(page.textContent("#broken-label").startsWith("Bug: "));
        Object correctFrame = readPixels(page, "#view");
        assertNotEquals(correctFrame, readPixels(page, "#view-broken"));
        page.keyboard().press("PageDown");
        waitUntilIdle(page);
        assertEquals(correctFrame, readPixels(page, "#view"));
        page.press("#mistake-off", "Enter");
        page.waitForURL(url -> !url.contains("mistake="));
        waitUntilIdle(page);
        assertFalse(page.isVisible("#broken"));
    }

    @Test
    void everyPanelIsAccessibleOnALaptopAndOnANarrowDarkPhoneInRussian() {
        Page laptopPage = openPage("world.html");
        Page phonePage = openPage(
                "world.html", createPhoneOptions().setViewportSize(320, 640).setColorScheme(ColorScheme.DARK));
        for (String state : STATES) {
            navigateToFragment(laptopPage, state);
            assertEquals("", laptopPage.textContent("#message"));
            assertAccessible(laptopPage);
            navigateToFragment(phonePage, state + "&lang=ru");
            assertAccessible(phonePage);
        }
    }

    @Test
    void lastStepOfTraceAndGuideLinksToCodePage() {
        Page page = openPage("world.html#step=last&lang=pl");
        page.click("#next");
        page.waitForURL("**/code.html#*lang=pl*");
        page = openPage("world.html#panel=order&scene=cycle&order=depth");
        page.click("#guide-next");
        page.waitForURL("**/code.html*");
    }

    @Test
    void viewMapCurrentStepAndNextButtonFitEveryViewport() {
        for (String screen :
                List.of("1366x768&lang=pl", "1024x768&projector=1&lang=ru", "360x640&lang=pl", "740x360&lang=ru")) {
            String[] size = screen.split("[x&]", 3);
            Page page = openPage(
                    "world.html#yaw=20&" + size[2],
                    createLaptopOptions().setViewportSize(Integer.parseInt(size[0]), Integer.parseInt(size[1])));
            for (int step = 1; step < 8; step++) {
                page.click("#next");
                waitUntilIdle(page);
                assertEquals(List.of(), page.evaluate(FIND_ELEMENTS_OUTSIDE_VIEWPORT), screen + ", after step " + step);
            }
        }
    }

    @Test
    void matrixProductFitsANarrowPhone() {
        Page page = openPage("world.html", createPhoneOptions().setViewportSize(360, 640));
        for (String pose : List.of("yaw=35.1&pitch=15.3", "yaw=35.1&pitch=15.3&x=-123456.789&z=-98765.4321")) {
            navigateToFragment(page, pose + "&face=2&step=4&matrix=1");
            assertEquals(0, page.locator("#view-matrix").evaluate("box => box.scrollWidth - box.clientWidth"), pose);
        }
    }

    @Test
    void pitchTextsDescribeWhatIsShown() {
        Page page = openPage("world.html#yaw=30&pitch=20&step=4");
        assertThat(page.locator("#open-lesson")).containsText("z is called x");
        assertTrue(page.getAttribute("#open-lesson", "href").contains("axes=xy"));
        navigateToFragment(page, "mistake=tilt-first");
        assertThat(page.locator("#mistake-ground")).isHidden();
        navigateToFragment(page, "mistake=degrees");
        assertThat(page.locator("#mistake-ground")).isVisible();
    }

    @Test
    void pageDownScrollsLongTextBeforeAdvancing() {
        Page page = openPage(
                "world.html#mistake=acos-mirror&yaw=25", createLaptopOptions().setViewportSize(740, 360));
        page.keyboard().press("PageDown");
        waitUntilIdle(page);
        assertTrue(page.textContent("#mistake-title").contains("ACOS"));
        assertTrue((boolean) page.evaluate("document.getElementById('mistake-detail').scrollTop > 0"));
    }

    private static Object readPixels(Page page, String canvasSelector) {
        return page.evaluate("id => document.querySelector(id).toDataURL()", canvasSelector);
    }
}
