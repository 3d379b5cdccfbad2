package rotationlab.page.practice.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import rotationlab.browser.ChromiumTestBase;
import rotationlab.exercise.assignment.ReferenceSolver;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskGenerator;
import rotationlab.math.Vec2;

class PracticeIT extends ChromiumTestBase {
    private static final String POINT_BELOW_CENTRE = "x=-20&z=-60&x0=10&z0=-20&angle=35";

    @Test
    void everyLevelCanBeCompletedByKeyboard() {
        for (Level level : Level.values()) {
            Page page = openPage("practice.html#seed=7&count=2&level=" + level.getNumber());
            focusByTab(page, level == Level.PIXEL || level.usesGrid() ? "try-x" : "try-value");
            int score = 0;
            for (Task task : TaskGenerator.generateTasks(7, level, 2)) {
                List<Vec2> steps = level.usesGrid()
                        ? computeGridAnswers(task)
                        : new ReferenceSolver(task, 5).computeSteps(ReferenceSolver.AngleMethod.ACOS, false, 0);
                for (int step = 0; step < steps.size(); step++) {
                    typeAndSubmit(page, BigDecimal.valueOf(steps.get(step).x()).toPlainString());
                    if (task.getSteps().get(step).isPair()) {
                        typeAndSubmit(
                                page, BigDecimal.valueOf(steps.get(step).z()).toPlainString());
                    }
                    score++;
                }
                page.keyboard().press("Enter");
            }
            assertThat(page.locator("#score")).hasText("Score: " + score + " of " + score);
            assertThat(page.locator("#score")).isFocused();
            page.close();
        }
    }

    @Test
    void wrongStepSurvivesReloadAndAppearsInReportButNotInShareUrl() {
        Page page = openPage("practice.html#" + POINT_BELOW_CENTRE);
        focusByTab(page, "try-value");
        for (String input : List.of("0.6109", "50", "2.2143")) {
            typeAndSubmit(page, input);
        }
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "acos-mirror");
        focusByTab(page, "next");
        page.keyboard().press("Enter");
        typeAndSubmit(page, "2.8252");
        page.waitForURL(url -> url.contains("2.8252"));
        page.reload();

        focusByTab(page, "try-x");
        typeAndSubmit(page, "-37.52");
        typeAndSubmit(page, "-4.44");
        page.keyboard().press("Enter");
        assertThat(page.locator("#report")).containsText("Score: 4 of 5");
        assertThat(page.locator("#report")).containsText("ACOS below the centre (question 1)");
        assertFalse(page.textContent("#report").contains("work1"));
        page.click("#share");
        assertEquals(resolveUrl("practice.html#" + POINT_BELOW_CENTRE), page.textContent("#share-link"));
    }

    @Test
    void lastHintOpensSameRotationInLessonAndBackRestoresAttempt() {
        Page page = openPage("practice.html#" + POINT_BELOW_CENTRE + "&work1=35_");
        for (int hint = 0; hint < 3; hint++) {
            page.click("#hint");
        }
        page.click("#hints a");
        assertThat(page.locator("#z")).hasValue("−60");
        assertThat(page.locator("#angle")).hasValue("35°");
        page.goBack();
        assertThat(page.locator("#hints li")).hasCount(3);
    }

    @Test
    void phoneShowsTaskFieldsAndFeedbackTogetherAndHasSignButtons() {
        for (String language : List.of("en", "ru", "pl")) {
            Page page = openPage(
                    "practice.html#" + POINT_BELOW_CENTRE + "&work1=35_50_-2.2143_-1.6034_&lang=" + language,
                    createPhoneOptions());
            page.fill("#try-x", "1.63");
            page.tap("#try-x-sign");
            page.fill("#try-z", "49,97");
            page.tap("#try-z-sign");
            page.tap("#check");
            assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "pivot-not-restored");
            for (String selector : List.of("#figure", "#statement", "#try-z", "#feedback")) {
                BoundingBox box = page.locator(selector).boundingBox();
                assertTrue(box.y >= 0 && box.y + box.height <= 740, language + " " + selector);
            }
        }
    }

    @Test
    void pageKeysNavigateTasksInProjectorMode() {
        Page page = openPage("practice.html#count=3&projector=1");
        for (String key : List.of("PageDown", "PageDown", "PageDown", "PageDown", "PageUp", "PageUp")) {
            page.keyboard().press(key);
        }
        assertThat(page.locator("#tasks [aria-current=true]")).hasText("2");
    }

    @Test
    void levelsAreInTeachingOrderAndOtherOptionsAreCollapsed() {
        Page page = openPage("practice.html#level=6");
        assertEquals(
                "67812345", page.evaluate("[...document.querySelector('#level').options].map(o => o.value).join('')"));
        List<String> selectors = List.of("#seed", "#count", "#new-set", "#worksheets", "#axes", "#to-class");
        selectors.forEach(selector -> assertThat(page.locator(selector)).isHidden());
        page.click("#more");
        selectors.forEach(selector -> assertThat(page.locator(selector)).isVisible());
        page.check("#axes [value=xy]");
        assertThat(page.locator("#try-z-label")).containsText("dy");
        page.click("#to-class");
        assertThat(page.locator("#parts [data-job=level]")).hasValue("6");
    }

    @Test
    void highScoreOffersNextLevelAndResultLinksToWorld() {
        // The only task rotates (−1, 7) about (−2, 2) by 90°.
        Page page = openPage("practice.html#level=6&count=1&ask=answer&work1=-7x3&task=result");
        page.click("#next-level");
        assertThat(page.locator("#level")).hasValue("7");
        page.click("[data-task='0']");
        page.click("#to-world");
        assertThat(page.locator("#view")).isVisible();
        assertEquals(15, page.evaluate("rotationLab.getCamera().yaw"));
    }

    @Test
    void reportIsFoldedAndClickAfterCopyIsHandled() {
        Page page = openPage("practice.html#task=result");
        assertFalse(page.innerText("body").toLowerCase(Locale.ROOT).contains("seed"));
        assertThat(page.locator("#report")).isHidden();
        page.click("#reporting summary");
        page.click("#report-copy");
        assertThat(page.locator("#report-status")).not().isEmpty();
        page.click("#more", new Page.ClickOptions().setDelay(50));
        assertThat(page.locator("#worksheets")).isVisible();
    }

    @Test
    void pathShowsSavedProgressAndBackReturnsToTheResult() {
        Page page = openPage("practice.html#level=6&count=1&ask=answer");
        page.locator("#try-x").pressSequentially("-7; 3\n");
        page.click("#next");
        page.click("#next-level");
        assertThat(page.locator("#levels [aria-current=step]")).hasAttribute("data-level", "7");
        page.goBack();
        assertThat(page.locator("#score")).isVisible();
        page.click("[data-level='2']");
        page.reload();
        assertThat(page.locator("#levels [aria-current=step]")).hasAttribute("data-level", "2");
        assertThat(page.locator("#levels [data-passed=true]")).hasAttribute("data-level", "6");
    }

    @Test
    void workedExampleLinksToTheLessonInTheLevelsMethod() {
        Page page = openPage("practice.html#level=6");
        page.click("#example");
        assertThat(page.locator("#example-content li")).hasCount(3);
        assertAccessible(page);
        page.click("#example-lesson");
        page.waitForURL(url -> url.contains("index.html") && url.contains("method=squares"));
    }

    @Test
    void worksInASandboxedFrame() {
        Page page = createBlankPage(createLaptopOptions());
        page.setContent("<iframe sandbox='allow-scripts' width=900 height=700 src='"
                + resolveUrl("practice.html#embed=1&ask=answer&" + POINT_BELOW_CENTRE) + "'></iframe>");
        FrameLocator frame = page.frameLocator("iframe");
        frame.locator("#try-x").fill("8.37");
        frame.locator("#try-z").fill("-69.97");
        frame.locator("#try-z").press("Enter");
        assertThat(frame.locator("#feedback")).hasAttribute("data-verdict", "right");
    }

    @Test
    void everyViewIsAccessible() {
        List<String> states = List.of(
                POINT_BELOW_CENTRE + "&work1=35_51_2.2143_2.8252_h*h*h*1x2",
                "level=5&count=50&ask=answer&work1=h*h*h*h*1x2",
                POINT_BELOW_CENTRE + "&ask=answer&work1=11.63x29.97&task=result",
                "level=4&count=1&sheet=all");
        Page laptopPage = openPage("practice.html");
        Page phonePage = openPage(
                "practice.html", createPhoneOptions().setViewportSize(320, 640).setColorScheme(ColorScheme.DARK));
        for (String state : states) {
            navigateToFragment(laptopPage, state);
            assertAccessible(laptopPage);
            navigateToFragment(phonePage, state + "&lang=ru");
            assertAccessible(phonePage);
        }
    }

    /** Returns the answer to each question of a grid task, derived from the task's image. */
    private static List<Vec2> computeGridAnswers(Task task) {
        Vec2 centre = task.rotation().centre();
        return switch (task.level()) {
            case SQUARES ->
                List.of(
                        task.rotation().computeOffset(),
                        task.computeRotatedPoint().minus(centre),
                        task.computeRotatedPoint());
            case SHAPE -> task.computeImage();
            default -> List.of(centre, new Vec2(task.rotation().angle().degrees(), 0));
        };
    }

    private static void typeAndSubmit(Page page, String text) {
        page.keyboard().type(text);
        page.keyboard().press("Enter");
    }

    private static void focusByTab(Page page, String id) {
        for (int pressCount = 0;
                pressCount < 40 && !id.equals(page.evaluate("document.activeElement.id"));
                pressCount++) {
            page.keyboard().press("Tab");
        }
        assertThat(page.locator("#" + id)).isFocused();
    }
}
