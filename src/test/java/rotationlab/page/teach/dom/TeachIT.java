package rotationlab.page.teach.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rotationlab.browser.ChromiumTestBase;
import rotationlab.lessonplan.LessonActivity;
import rotationlab.lessonplan.LessonPlan;
import rotationlab.math.Vec3;
import rotationlab.scene.BuiltInScene;

class TeachIT extends ChromiumTestBase {
    @Test
    void everyLinkOpensWithoutErrorsAndKeepsLanguageAndProjectorMode() {
        Page page = openPage("teach.html#lang=pl&projector=1");
        for (LessonPlan plan : LessonPlan.values()) {
            page.click("#to-" + plan.key());
            assertThat(page.locator(".plan:visible")).hasCount(1);
            assertLinksOpen(page, "#" + plan.key() + " a", plan.getActivities().size());
        }
        assertLinksOpen(page, ".pair a", 4);
    }

    private static void assertLinksOpen(Page page, String selector, int linkCount) {
        Locator links = page.locator(selector);
        assertThat(links).hasCount(linkCount);
        for (int i = 0; i < linkCount; i++) {
            links.nth(i).click();
            page.waitForFunction(
                    "() => !location.pathname.includes('teach') && performance.getEntriesByName('ready').length");
            assertEquals("", page.textContent("#message"), page.url());
            assertThat(page.locator("html")).hasAttribute("lang", "pl");
            assertThat(page.locator("html")).hasAttribute("data-projector", "1");
            page.goBack();
        }
    }

    @Test
    void projectorModeHidesEachAnswerUntilExpanded() {
        Page page = openPage("teach.html#plan=rotation&projector=1");
        assertFalse(page.innerText("main").matches("(?s).*(8\\.37|60\\.711|Expect).*"));
        assertAccessible(page);
        page.locator("#rotation summary").last().click();
        assertTrue(page.innerText("main").contains("8.37"));
        assertFalse(page.innerText("main").contains("60.711"));
        page.click("#projector");
        assertThat(page.locator("summary")).hasCount(0);
        assertAccessible(openPage("teach.html#lang=ru", createPhoneOptions()));
    }

    @ParameterizedTest
    @EnumSource(LessonPlan.class)
    void pageDownTraversesEntirePlanAndReachesEachResult(LessonPlan plan) {
        Page page = openPage(
                "teach.html#projector=1&plan=" + plan.key(),
                createLaptopOptions().setViewportSize(1024, 768));
        page.locator("#" + plan.key() + " a").first().click();
        for (LessonActivity activity : plan.getActivities()) {
            page.waitForFunction(
                    "key => new URLSearchParams(location.hash.slice(1)).get('moment') == key && performance.getEntriesByName('ready').length",
                    activity.key());
            boolean wasScoreVisible = false;
            for (int pressCount = 0; pressKeyWithinActivity(page); pressCount++) {
                assertTrue(pressCount < 40, page.url());
                wasScoreVisible |= page.isVisible("#score");
            }
            assertEquals(activity.getUrl().startsWith("practice"), wasScoreVisible, activity.key());
        }
        page.waitForURL(url -> url.contains("teach.html"));
    }

    @Test
    void pageUpReturnsToTheEndOfThePreviousActivity() {
        Page page = openPage(LessonActivity.SQUARES.getUrl() + "&projector=1");
        page.keyboard().press("PageUp");
        page.waitForURL(url -> url.contains("moment=again"));
        // The second quarter turn takes (2, −4) to (−4, 0), and the two make a half turn.
        assertThat(page.locator("#position")).hasText("Step 6 of 6");
        assertThat(page.locator(".steps > .current")).containsText("(−4, 0)");
        assertThat(page.locator(".steps > .current")).containsText("180°");
    }

    @Test
    void clickerLeavesAnActivityAfterAMethodWithFewerSteps() {
        Page page = openPage("index.html#method=atan2&step=last&moment=work&projector=1");
        pressPageDownUntilNavigation(page);
        page.waitForURL(url -> url.contains("moment=pairs"));
    }

    @Test
    void clickerReturnsToTheActivityAfterALinkToAnotherPage() {
        Page page = openPage(LessonActivity.VERTEX.getUrl() + "&step=3&projector=1");
        page.click("#corner-steps .current a[href^='index.html']");
        page.waitForURL(url -> url.contains("index.html"));
        waitUntilReady(page);
        pressPageDownUntilNavigation(page);
        page.waitForURL(url -> url.contains("world.html") && url.contains("step=3") && url.contains("moment=corner"));
    }

    /** A key that the navigator handles in the bubble phase is still unhandled when it reaches {@code document}. */
    private static void pressPageDownUntilNavigation(Page page) {
        assertEquals(true, page.evaluate("""
                () => {
                  let handledByPage = true;
                  document.addEventListener('keydown', event => handledByPage = event.defaultPrevented);
                  for (let pressCount = 0; handledByPage && pressCount < 60; pressCount++) {
                    document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'PageDown', bubbles: true, cancelable: true}));
                  }
                  return !handledByPage;
                }"""));
    }

    @Test
    void arrowKeysWorkOnLoadAndMatchTeacherNotes() {
        Page rotationPage = openPage(LessonActivity.INVERSE_YAW.getUrl());
        Page movementPage = openPage(LessonActivity.PERSPECTIVE_DIVIDE.getUrl());
        Vec3 vertex = BuiltInScene.SEVEN.createScene(0, 0).getFaceVertex(1, 1);
        String depthExpression = "rotationLab.trace({x: " + vertex.x() + ", y: 0, z: " + vertex.z() + "}).view.z";
        double initialDepth = ((Number) movementPage.evaluate(depthExpression)).doubleValue();
        for (int pressCount = 0; pressCount < 6; pressCount++) {
            dispatchKeyTap(movementPage, "ArrowUp");
            if (pressCount < 3) {
                dispatchKeyTap(rotationPage, "ArrowLeft");
            }
        }
        rotationPage.waitForFunction("() => rotationLab.getCamera().yaw == 30");
        movementPage.waitForFunction("() => " + depthExpression + " == " + initialDepth / 2);
    }

    @Test
    void exitTicketAcceptsAnswerFromTeacherNotes() {
        Page page = openPage("teach.html#plan=rotation");
        assertThat(page.locator("#rotation li").last()).containsText("(8.37, −69.97)");
        page.locator("#rotation a").last().click();
        page.fill("#try-x", "8.37");
        page.fill("#try-z", "−69.97");
        page.click("#check");
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "right");
    }

    /**
     * Dispatches keydown and keyup in one task, on the focused element. On a busy machine, a real key press can last
     * long enough to count as a hold.
     */
    private static void dispatchKeyTap(Page page, String key) {
        page.evaluate("""
        key => ['keydown', 'keyup'].forEach(type =>
          document.activeElement.dispatchEvent(new KeyboardEvent(type, {key, code: key, bubbles: true})))
        """, key);
    }

    private static boolean pressKeyWithinActivity(Page page) {
        return pressKeyWithinActivity(page, "PageDown");
    }

    /**
     * Dispatches {@code key}, and returns whether the page stays in the same activity. A key that changes the activity
     * is intercepted before it reaches the listener on {@code body}.
     */
    private static boolean pressKeyWithinActivity(Page page, String key) {
        boolean isSameActivity = (Boolean) page.evaluate("""
                key => {
                  let received = false;
                  document.body.addEventListener('keydown', () => received = true, {once: true});
                  document.body.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true, cancelable: true}));
                  return received;
                }
                """, key);
        if (isSameActivity) {
            waitUntilIdle(page);
        }
        return isSameActivity;
    }
}
