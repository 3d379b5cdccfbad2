package rotationlab.page.practice.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import rotationlab.browser.ChromiumTestBase;

/** Tests that autosave preserves every answer across navigation, reloads and closed tabs. */
class SavedAnswersIT extends ChromiumTestBase {
    private static final String ASSIGNMENT_URL = "practice.html#level=3&ask=answer&count=9";

    /** Reads the data of all saved entries directly from IndexedDB. */
    private static final String READ_SAVED_DATA = """
            async () => {
              const toPromise = request => new Promise(resolve => { request.onsuccess = () => resolve(request.result); });
              const database = await toPromise(indexedDB.open((await indexedDB.databases())[0].name));
              const entries = await toPromise(database.transaction('entries').objectStore('entries').getAll());
              database.close();
              return entries.map(entry => entry.data).join(' ');
            }
            """;

    @Test
    void answersSurviveNavigationLevelChangeReloadAndNewAssignment() {
        Page page = openPage(ASSIGNMENT_URL);
        submitAnswer(page::locator, 111);
        page.click("nav [data-page=lesson]");
        page.click("nav [data-page=practice]");
        assertThat(page.locator("#try-x")).hasValue("111");

        page.click("[data-level='2']");
        page.reload();
        page.click("[data-level='3']");
        assertThat(page.locator("#tasks [data-tone]")).hasCount(1);

        activateOption(page, "#new-set");
        assertThat(page.locator("#tasks [data-tone]")).hasCount(0);
        page.click("#my-work");
        page.click("[data-kept]");
        assertThat(page.locator("#try-x")).hasValue("111");
    }

    @Test
    void backFromWorksheetsRestoresAnswersAndShareUrlOmitsAnswerKey() {
        Page page = openPage(ASSIGNMENT_URL);
        submitAnswer(page::locator, 111);
        activateOption(page, "#worksheets");
        page.click("#share");
        assertEquals(resolveUrl("practice.html#level=3&count=9&ask=answer"), page.textContent("#share-link"));
        page.click("#share-close");
        page.goBack();
        assertThat(page.locator("#try-x")).hasValue("111");
        assertThat(page.locator("#try-x")).isVisible();
    }

    @Test
    void embeddedAssignmentIsRestoredAfterHostReload() {
        Page host = openHostPage("<iframe src='" + ASSIGNMENT_URL + "&embed=1'></iframe>");
        FrameLocator frame = host.frameLocator("iframe");
        submitAnswer(frame::locator, 111);
        host.reload();
        assertThat(frame.locator("#try-x")).hasValue("111");
    }

    @Test
    void newVisitStartsEmptyAndOffersSavedAnswers() {
        Page firstTab = openPage(ASSIGNMENT_URL);
        submitAnswer(firstTab::locator, 111);
        waitForSavedAnswer(firstTab, 111);
        Page secondTab = firstTab.context().newPage();
        secondTab.navigate(resolveUrl(ASSIGNMENT_URL));
        assertThat(secondTab.locator("#offer")).containsText("answered 1 of 9");
        assertThat(secondTab.locator("#try-x")).isEmpty();
        secondTab.click("#offer-accept");
        assertThat(secondTab.locator("#try-x")).hasValue("111");
    }

    @Test
    void randomActionsLoseNoAnswer() {
        Random random = new Random(1);
        Page page = openPage(ASSIGNMENT_URL);
        List<Integer> submittedValues = new ArrayList<>();
        for (int actionIndex = 0; actionIndex < 45; actionIndex++) {
            switch (random.nextInt(11)) {
                case 0 -> page.click("[data-level='" + (1 + random.nextInt(3)) + "']");
                case 1 -> activateOption(page, "#new-set");
                case 2 -> page.reload();
                case 3 -> {
                    activateOption(page, "#worksheets");
                    page.goBack();
                }
                case 4 -> {
                    page.click("nav [data-page=lesson]");
                    if (random.nextBoolean()) {
                        page.goBack();
                    } else {
                        page.click("nav [data-page=practice]");
                    }
                }
                case 5 -> {
                    Page previousTab = page;
                    page = page.context().newPage();
                    previousTab.close();
                    page.navigate(resolveUrl(ASSIGNMENT_URL));
                }
                case 6 -> {
                    activateOption(page, "#count");
                    page.selectOption("#count", "" + (2 + random.nextInt(8)));
                }
                default -> {
                    page.click("[data-task='" + (1 + random.nextInt(2)) + "']");
                    submittedValues.add(1001 + actionIndex);
                    submitAnswer(page::locator, 1001 + actionIndex);
                    waitForSavedAnswer(page, 1001 + actionIndex);
                }
            }
        }
        page.click("#my-work");
        assertThat(page.locator("[data-kept]").first()).isVisible();
        for (int entryIndex = page.locator("[data-kept]").count() - 1; entryIndex >= 0; entryIndex--) {
            Page tab = page.context().newPage();
            tab.navigate(resolveUrl("practice.html#level=5"));
            tab.click("#my-work");
            tab.locator("[data-kept]").nth(entryIndex).click();
            tab.waitForURL(tabUrl -> tabUrl.contains("work"));
            String tabUrl = tab.url();
            submittedValues.removeIf(x -> tabUrl.contains(x + "x0"));
            tab.close();
        }
        assertEquals(List.of(), submittedValues);
    }

    private static void submitAnswer(Function<String, Locator> locate, int x) {
        locate.apply("#try-x").fill("" + x);
        locate.apply("#try-z").fill("0");
        locate.apply("#check").click();
    }

    private static void waitForSavedAnswer(Page page, int x) {
        page.context().waitForCondition(() -> ((String) page.evaluate(READ_SAVED_DATA)).contains(x + "x0"));
    }

    private static void activateOption(Page page, String selector) {
        if (page.getAttribute("#more", "aria-expanded").equals("false")) {
            page.click("#more");
        }
        page.locator(selector).focus();
        if (!selector.equals("#count")) {
            page.click(selector);
        }
    }
}
