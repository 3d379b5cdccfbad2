package rotationlab.page.lesson.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.browser.ChromiumTestBase;
import rotationlab.math.Vec2;

class LessonIT extends ChromiumTestBase {
    private static final String READ_PIXELS = "document.querySelector('#figure').toDataURL()";

    @Test
    void everyStepIsAccessibleAndInViewportOnLaptop() {
        Page page = openPage("index.html");
        for (String method : List.of("acos", "matrix")) {
            for (int step = 1; step <= 8; step++) {
                navigateToFragment(page, "z=-90&guessX=0&guessZ=0&method=" + method + "&step=" + step);
                assertAccessible(page);
                for (String selector : List.of("#figure", ".current", "#next")) {
                    assertThat(page.locator(selector))
                            .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
                }
            }
        }
    }

    @Test
    void everyStepIsAccessibleOnANarrowDarkPhoneInRussian() {
        Page page = openPage(
                "index.html", createPhoneOptions().setViewportSize(320, 640).setColorScheme(ColorScheme.DARK));
        for (int step = 1; step <= 7; step++) {
            navigateToFragment(page, "lang=ru&method=atan2&x=-987654.321&z=1/3&step=" + step);
            assertAccessible(page);
        }
        for (String state : List.of("program=1&code=java", "repeat=9&x=bad", "x=10&z=-20&step=8")) {
            navigateToFragment(page, "lang=ru&" + state);
            assertAccessible(page);
        }
    }

    @Test
    void keysAndClicksNavigateSteps() {
        Page page = openPage("index.html");
        page.keyboard().press("ArrowRight");
        page.keyboard().press("PageDown");
        assertThat(page.locator("#position")).hasText("Step 3 of 8");
        assertThat(page.locator("#announcement"))
                .containsText(Pattern.compile("Step 3 of 8.*cosine.*1\\.9757.*An arc at C"));
        page.locator("#x").press("ArrowLeft");
        page.locator("#x").press("PageUp");
        assertThat(page.locator("#position")).hasText("Step 2 of 8");
        page.click("[data-step='7']");
        assertThat(page).hasURL(resolveUrl("index.html#step=7"));
        clickReset(page);
        assertThat(page).hasURL(resolveUrl("index.html"));
    }

    @Test
    void incompleteNumberIsNotRejectedWhileTyping() {
        Page page = openPage("index.html#step=2");
        page.fill("#z", "-");
        waitUntilIdle(page);
        assertThat(page.locator("#z")).hasAttribute("aria-invalid", "false");
        page.locator("#z").pressSequentially("20.50");
        assertThat(page).hasURL(resolveUrl("index.html#z=-20.5&step=2"));
        assertThat(page.locator("#z")).hasValue("-20.50");
    }

    @Test
    void dragFollowsPointerAndThrottlesUrlWithoutHistoryEntries() {
        Page page = openPage("index.html#step=8", createLaptopOptions().setDeviceScaleFactor(2));
        page.evaluate("""
                const replace = history.replaceState.bind(history);
                window.writes = [];
                void (history.replaceState = (...args) => { writes.push(performance.now()); replace(...args); });
                """);
        Object historyLength = page.evaluate("history.length");
        Vec2 centre = getElementCentre(page, "#handle-pivot");
        Vec2 start = getElementCentre(page, "#handle-point");
        page.mouse().move(start.x(), start.z());
        page.mouse().down();
        for (int i = 1; i <= 60; i++) {
            page.mouse().move(start.x() + 3 * i, start.z() + 6 * i);
        }
        waitUntilIdle(page);
        assertEquals(0, getElementCentre(page, "#handle-point").getDistanceTo(start.plus(new Vec2(180, 360))), 9);
        assertEquals(centre, getElementCentre(page, "#handle-pivot"));
        page.mouse().up();
        assertThat(page).hasURL(Pattern.compile("#x=\\d+&z=-\\d+&step=8"));
        assertEquals(historyLength, page.evaluate("history.length"));
        assertEquals(true, page.evaluate("writes.every((time, i) => i == 0 || time - writes[i - 1] > 300)"));
        assertEquals(2, page.evaluate("figure.width / figure.clientWidth"));
    }

    @Test
    void canvasResolutionFollowsDevicePixelRatio() {
        Page page = openPage("index.html#step=2");
        page.context()
                .newCDPSession(page)
                .send(
                        "Emulation.setDeviceMetricsOverride",
                        parseJson("{width: 1000, height: 600, deviceScaleFactor: 3, mobile: false}"));
        page.waitForFunction("() => figure.width == 3 * figure.clientWidth");
        Vec2 point = getElementCentre(page, "#handle-point");
        assertEquals(List.of(28, 35, 48, 255), page.evaluate("""
                ([x, y]) => {
                  const box = figure.getBoundingClientRect();
                  return [...figure.getContext('2d').getImageData(3 * (x - box.left), 3 * (y - box.top), 1, 1).data];
                }""", List.of(point.x(), point.z())));
    }

    @Test
    void touchDragsPointButScrollsOnEmptyGrid() {
        Page page = openPage("index.html", createPhoneOptions());
        page.click("[data-action=reveal]");
        Vec2 point = getElementCentre(page, "#handle-point");
        dispatchSwipe(page, point, new Vec2(point.x() + 60, 700));
        assertThat(page.locator("#z")).hasValue(Pattern.compile("−\\d+"));
        assertEquals(0, page.evaluate("scrollY"));
        String z = page.inputValue("#z");
        dispatchSwipe(page, new Vec2(330, 380), new Vec2(330, 180));
        page.waitForFunction("() => scrollY > 50");
        assertEquals(z, page.inputValue("#z"));
    }

    @Test
    void handlesAndGuessWorkByKeyboard() {
        Page page = openPage("index.html");
        page.locator("#handle-guess").press("Shift+ArrowLeft");
        page.keyboard().press("Enter");
        assertThat(page.locator("#prompt")).containsText("by 50°, which is too far");
        page.keyboard().press("Enter");
        assertThat(page.locator("#handle-guess")).isFocused();
        page.click("[data-action=reveal]");
        page.locator("#handle-pivot").press("Shift+ArrowLeft");
        page.locator("#handle-turn").press("ArrowUp");
        assertThat(page).hasURL(Pattern.compile("#x0=-?\\d+&angle=50$"));
    }

    @Test
    void draggingThePointToItsImageIsCorrect() {
        Page page = openPage("index.html#x=40&z=0&x0=0&z0=0&angle=90");
        Vec2 centre = getElementCentre(page, "#handle-pivot");
        Vec2 point = getElementCentre(page, "#handle-guess");
        page.mouse().move(point.x(), point.z());
        page.mouse().down();
        page.mouse().move(centre.x(), centre.z() - 100);
        page.mouse().up();
        assertThat(page.locator("#prompt [data-verdict]")).hasAttribute("data-verdict", "right");
        assertThat(page).hasURL(Pattern.compile("guessX=0&guessZ=40"));
    }

    /** The correct choices follow from P − C = (−30, 70) and P′ − C ≈ (−70.7, 28.3). */
    @ParameterizedTest
    @ValueSource(strings = {"en", "ru", "pl"})
    void everyQuestionGradesBothAnswers(String language) {
        Page page = openPage("index.html#lang=" + language);
        for (int correctIndex : new int[] {1, 0, 0, 1, 1, 0, 1}) {
            page.keyboard().press("ArrowRight");
            for (int index : new int[] {correctIndex, 1 - correctIndex}) {
                page.locator("[data-choice='" + index + "']").dispatchEvent("click");
                assertThat(page.locator("#feedback"))
                        .hasAttribute("data-verdict", index == correctIndex ? "right" : "wrong");
            }
        }
        assertAccessible(page);
    }

    @Test
    void projectorShowsTheQuestionBeforeItsAnswer() {
        Page page = openPage("index.html#projector=1&step=2");
        page.click("#next");
        assertThat(page.locator("#question")).isVisible();
        assertThat(page.locator("#steps")).not().containsText("1.9757");
        page.keyboard().press("PageDown");
        assertThat(page.locator(".current")).containsText("1.9757");
    }

    @Test
    void termOpensItsGlossaryEntry() {
        Page page = openPage("index.html");
        page.click("[data-term=radian]");
        assertThat(page.locator("#glossary")).containsText("57.3°");
        assertThat(page.locator("#glossary svg")).isVisible();
        assertAccessible(page);
        page.keyboard().press("Escape");
        assertThat(page.locator("[data-term=radian]")).isFocused();
    }

    @Test
    void focusFollowsTheStepAndNewProblemClearsGuess() {
        Page page = openPage("index.html");
        page.locator("#handle-guess").press("ArrowLeft");
        page.keyboard().press("PageDown");
        assertThat(page.locator("[data-step='2']")).isFocused();
        page.keyboard().press("PageDown");
        assertThat(page.locator("[data-step='3']")).isFocused();
        page.fill("#x", "3");
        assertThat(page).hasURL(resolveUrl("index.html#x=3&step=3"));
    }

    @Test
    void movementBelowDragThresholdChangesNothing() {
        Page page = openPage("index.html#x=3.25&z=-4.75&x0=0&z0=0&step=2");
        Vec2 point = getElementCentre(page, "#handle-point");
        page.mouse().move(point.x(), point.z());
        page.mouse().down();
        page.mouse().move(point.x() + 1, point.z() + 1);
        page.mouse().up();
        waitUntilIdle(page);
        assertThat(page.locator("#x")).hasValue("3.25");
        assertThat(page.locator("#handle-guess")).isHidden();
    }

    @Test
    void exampleLoadsOnlyOnActivationAndBackUndoesIt() {
        Page page = openPage("index.html");
        page.fill("#x", "7");
        page.locator("#options summary").press("ArrowDown");
        page.keyboard().press("ArrowDown");
        waitUntilIdle(page);
        assertThat(page.locator("#x")).hasValue("7");
        assertAccessible(page);
        page.keyboard().press("Enter");
        assertThat(page).hasURL(resolveUrl("index.html#z=-90"));
        page.goBack();
        assertThat(page.locator("#x")).hasValue("7");
    }

    @Test
    void resetClearsInvalidFieldAndBackUndoesIt() {
        Page page = openPage("index.html");
        page.fill("#x", "oops");
        clickReset(page);
        assertThat(page.locator("#x")).hasValue("−20");
        assertThat(page.locator("#x-error")).isEmpty();
        page.fill("#z", "7");
        clickReset(page);
        assertThat(page.locator("#z")).hasValue("50");
        page.goBack();
        assertThat(page.locator("#z")).hasValue("7");
    }

    @Test
    void angleWithoutUnitIsShownInDegrees() {
        Page page = openPage("index.html");
        page.fill("#angle", "-1.2");
        page.keyboard().press("Enter");
        assertThat(page.locator("#angle")).hasValue("−1.2°");
        page.fill("#angle", "1.2 rad");
        page.keyboard().press("Enter");
        assertThat(page.locator(".current > .outcome")).hasText("θ=1.2");
        assertThat(page.locator("#angle")).hasValue("1.2 rad");
    }

    @Test
    void lastStepLinksToPracticeAndWorld() {
        Page page = openPage("index.html#step=8&axes=xy&lang=pl");
        assertThat(page.locator(".current a")).hasAttribute("href", Pattern.compile("world.html#yaw=20"));
        page.click("#next");
        assertThat(page).hasURL(Pattern.compile("practice.html#.*level=2.*"));
        assertThat(page.locator("html")).hasAttribute("lang", "pl");
    }

    @Test
    void arrowKeysMovePointThroughCentre() {
        Page page = openPage("index.html#x=10&step=2");
        for (int i = 0; i < 10; i++) {
            page.locator("#handle-point").press("Shift+ArrowDown");
            waitUntilIdle(page);
        }
        assertThat(page.locator("#z")).hasValue("−50");
    }

    @Test
    void hoverHighlightsQuantityInFigureAndFormula() {
        Page page = openPage("index.html#step=3");
        Object unhighlightedPixels = page.evaluate(READ_PIXELS);
        page.hover(".current mn[data-ink=radius]");
        waitUntilIdle(page);
        assertNotEquals(unhighlightedPixels, page.evaluate(READ_PIXELS));
        page.hover("#next");
        assertThat(page.locator("[data-lit]")).hasCount(0);
        Vec2 onRadius =
                getElementCentre(page, "#handle-point").interpolateTo(getElementCentre(page, "#handle-pivot"), 0.5);
        page.mouse().move(onRadius.x(), onRadius.z());
        assertThat(page.locator(".current mn[data-lit]")).hasText("76.16");
    }

    @Test
    void stepIsAnimatedUnlessMotionIsReduced() {
        for (ReducedMotion motion : List.of(ReducedMotion.NO_PREFERENCE, ReducedMotion.REDUCE)) {
            Page page = createBlankPage(createLaptopOptions().setReducedMotion(motion));
            page.clock().install();
            page.navigate(resolveUrl("index.html#step=4"));
            page.clock().pauseAt(System.currentTimeMillis() + 60_000);
            page.keyboard().press("PageDown");
            page.clock().runFor(100);
            Object earlyPixels = page.evaluate(READ_PIXELS);
            page.clock().runFor(2000);
            assertEquals(motion == ReducedMotion.REDUCE, earlyPixels.equals(page.evaluate(READ_PIXELS)));
        }
    }

    @Test
    void languageDefaultsToBrowserLocaleAndSwitchesWithoutReload() {
        Page page =
                openPage("index.html#step=last&x=-20.5", createLaptopOptions().setLocale("pl-PL"));
        assertThat(page.locator("#x")).hasValue("−20,5");
        page.selectOption("#language", "en");
        assertThat(page.locator("#x")).hasValue("−20.5");
        assertThat(page.locator("html")).hasAttribute("lang", "en");
        assertThat(page).hasURL(resolveUrl("index.html#x=-20.5&step=8&lang=en"));
    }

    @Test
    void copyButtonCopiesEntireListing() {
        Page page = openPage(
                "index.html#program=1&code=python",
                createLaptopOptions().setPermissions(List.of("clipboard-read", "clipboard-write")));
        page.click("#listing-copy");
        assertThat(page.locator("#listing-status")).hasText("Copied.");
        String copied = (String) page.evaluate("navigator.clipboard.readText()");
        assertTrue(copied.startsWith("import math") && copied.strip().endsWith("print(X, Z)"), copied);
    }

    private static void clickReset(Page page) {
        page.click("#options summary");
        page.click("#reset");
    }

    private static Vec2 getElementCentre(Page page, String selector) {
        BoundingBox box = page.locator(selector).boundingBox();
        return new Vec2(box.x + box.width / 2, box.y + box.height / 2);
    }

    private static void dispatchSwipe(Page page, Vec2 from, Vec2 to) {
        CDPSession cdpSession = page.context().newCDPSession(page);
        for (int i = 0; i <= 10; i++) {
            Vec2 position = from.interpolateTo(to, i / 10.0);
            String type = i == 0 ? "touchStart" : "touchMove";
            cdpSession.send(
                    "Input.dispatchTouchEvent",
                    parseJson(
                            "{type: " + type + ", touchPoints: [{x: " + position.x() + ", y: " + position.z() + "}]}"));
        }
        cdpSession.send("Input.dispatchTouchEvent", parseJson("{type: touchEnd, touchPoints: []}"));
        waitUntilIdle(page);
    }

    private static JsonObject parseJson(String text) {
        return JsonParser.parseString(text).getAsJsonObject();
    }
}
