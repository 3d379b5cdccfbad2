package rotationlab.browser.storage;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import rotationlab.browser.ChromiumTestBase;

/** Tests the autosave mechanism that all pages share, on the practice page. */
class AutosaveIT extends ChromiumTestBase {
    private static final String ASSIGNMENT_URL = "practice.html#level=3&ask=answer";

    /** Runs the request {@code %s} on the {@code entries} object store, whose schema is in docs/kept.md. */
    private static final String ENTRIES_REQUEST_TEMPLATE = """
            new Promise(resolve => {
              const openRequest = indexedDB.open('rotation-lab', 1);
              openRequest.onsuccess = () => {
                const transaction = openRequest.result.transaction('entries', 'readwrite');
                const request = transaction.objectStore('entries').%s;
                transaction.oncomplete = () => resolve(request.result);
              };
            })""";

    private static void submitAnswer(Page page, String x) {
        page.fill("#try-x", x);
        page.fill("#try-z", "1");
        page.click("#check");
    }

    private Page openNewTab(Page page, String relativeUrl) {
        Page tab = page.context().newPage();
        tab.navigate(resolveUrl(relativeUrl));
        return tab;
    }

    private static void assertSavedEntryCount(Page page, int expectedCount) {
        page.click("#my-work");
        assertThat(page.locator("#kept")).isVisible();
        assertThat(page.locator("[data-kept]")).hasCount(expectedCount);
    }

    @Test
    void workFromClosedTabIsOfferedButNotRestoredAutomatically() {
        Page page = openPage(ASSIGNMENT_URL);
        submitAnswer(page, "111");
        assertSavedEntryCount(page, 1);
        Page tab = openNewTab(page, ASSIGNMENT_URL);
        page.close();
        assertThat(tab.locator("#offer")).containsText("Saved on this device");
        assertThat(tab.locator("#try-x")).isEmpty();
        assertAccessible(tab);
        tab.click("#offer-accept");
        assertThat(tab).hasURL(Pattern.compile("111x1"));
        assertThat(tab.locator("#offer")).isEmpty();
    }

    @Test
    void secondVisitToSameUrlCreatesSeparateEntry() {
        Page page = openPage(ASSIGNMENT_URL);
        submitAnswer(page, "111");
        page.navigate(resolveUrl("teach.html"));
        page.navigate(resolveUrl(ASSIGNMENT_URL));
        page.reload();
        assertThat(page.locator("#offer")).not().isEmpty();
        submitAnswer(page, "222");
        assertSavedEntryCount(page, 2);
        page.locator("[data-kept]").last().click();
        assertThat(page).hasURL(Pattern.compile("work1=111x1$"));
    }

    @Test
    void twoTabsEditingOneEntrySaveOneEntryEach() {
        Page page = openPage(ASSIGNMENT_URL);
        submitAnswer(page, "111");
        Page tab = openNewTab(page, "world.html");
        assertSavedEntryCount(tab, 1);
        tab.click("[data-kept]");
        assertThat(tab).hasURL(Pattern.compile("practice.*111x1"));
        submitAnswer(tab, "222");
        submitAnswer(page, "333");
        submitAnswer(tab, "444");
        assertSavedEntryCount(tab, 2);
        tab.click("#kept summary");
        tab.locator("[data-kept]").last().click();
        assertThat(tab).hasURL(Pattern.compile("111x1\\*333x1$"));
    }

    @Test
    void deleteAllAsksOnceAndLeavesNothing() {
        Page page = openPage(ASSIGNMENT_URL);
        submitAnswer(page, "111");
        navigateToFragment(page, "level=2&ask=answer");
        submitAnswer(page, "222");
        assertSavedEntryCount(page, 2);
        assertAccessible(page);
        page.locator("li [data-delete]").last().dblclick();
        assertThat(page.locator("[data-kept]")).hasCount(1);
        page.dblclick("#kept-delete-all");
        assertThat(page.locator("#delete-all")).isVisible();
        assertEquals(1, page.evaluate(ENTRIES_REQUEST_TEMPLATE.formatted("count()")));
        page.click("#delete-all-confirm");
        assertThat(page.locator("#kept")).isHidden();
        assertThat(page).hasURL(resolveUrl("practice.html"));
        waitUntilReady(page);
        assertEquals(0, page.evaluate(ENTRIES_REQUEST_TEMPLATE.formatted("count()")));
        assertEquals(0, page.evaluate("sessionStorage.length"));
        page.click("nav [data-page=world]");
        page.click("nav [data-page=practice]");
        assertThat(page).not().hasURL(Pattern.compile("work"));
        assertSavedEntryCount(page, 0);
    }

    @Test
    void damagedEntriesAreListedAndCanBeDeleted() {
        Page page = openPage(ASSIGNMENT_URL);
        submitAnswer(page, "111");
        assertSavedEntryCount(page, 1);
        String intact = (String)
                page.evaluate(ENTRIES_REQUEST_TEMPLATE.formatted("getAll()") + ".then(all => JSON.stringify(all[0]))");
        List<String> damagedValues = List.of(
                "null",
                "{...intact, parts: 7}",
                "{...intact, data: intact.data.slice(0, -3)}",
                "{...intact, size: undefined, data: intact.data.slice(0, -3)}",
                "{...intact, size: intact.size + 1, parts: ['missing']}");
        for (int i = 0; i < damagedValues.size(); i++) {
            page.evaluate(ENTRIES_REQUEST_TEMPLATE.formatted(
                    "put((intact => (" + damagedValues.get(i) + "))(" + intact + "), 'damaged" + i + "')"));
        }
        page.reload();
        assertSavedEntryCount(page, 1);
        Locator damaged = page.locator("#kept li:has-text('damaged') [data-delete]");
        for (int count = damagedValues.size(); count > 0; count--) {
            assertThat(damaged).hasCount(count);
            damaged.first().click();
        }
        assertThat(damaged).hasCount(0);
        assertEquals(1, page.evaluate(ENTRIES_REQUEST_TEMPLATE.formatted("count()")));
    }

    @Test
    void blockedStorageIsReportedAfterFirstAnswerWithShareUrl() {
        FrameLocator frame = openHostPage(
                        "<iframe sandbox=allow-scripts src='" + ASSIGNMENT_URL + "&embed=1'></iframe>")
                .frameLocator("iframe");
        frame.locator("#try-x").fill("111");
        frame.locator("#try-z").fill("1");
        assertThat(frame.locator("#save-status")).isHidden();
        frame.locator("#check").click();
        assertThat(frame.locator("#save-status")).isVisible();
        frame.locator("#save-backup").click();
        assertThat(frame.locator("#share-link")).containsText("work1=111x1");
    }

    @Test
    void failedSaveStaysInSightAndIsRetried() {
        Page page = openPage(ASSIGNMENT_URL);
        submitAnswer(page, "111");
        page.evaluate(
                "() => { window.put = IDBObjectStore.prototype.put; IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; }");
        submitAnswer(page, "222");
        navigateToFragment(page, "level=2&ask=answer&count=bad");
        assertThat(page.locator("#message")).not().isEmpty();
        assertThat(page.locator("#save-status")).isInViewport();
        assertEquals(false, page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))"));
        assertSavedEntryCount(page, 1);
        page.click("#kept-close");
        page.evaluate("() => { IDBObjectStore.prototype.put = window.put; }");
        submitAnswer(page, "333");
        assertThat(page.locator("#save-status")).isHidden();
        assertSavedEntryCount(page, 2);

        assertEquals(
                true,
                page.evaluate(ENTRIES_REQUEST_TEMPLATE.formatted("getAll()")
                        + ".then(all => all.some(entry => entry.data.endsWith('222x1')))"));
    }

    /** Version 1 of the stored format. Every later release must open this entry. */
    @Test
    void opensEntryInFormatVersion1() {
        Page page = openPage("practice.html");
        assertSavedEntryCount(page, 0);
        page.evaluate(ENTRIES_REQUEST_TEMPLATE.formatted("""
                put({id: 'a', page: 'practice', subject: 'set#level=3', link: 'practice.html#level=3&work1=12deg',
                     time: 1798900000000, title: '<b>Mine</b>', picture: '', data: '1#level=3&work1=12deg', parts: []}, 'a')
                """));
        page.reload();
        assertSavedEntryCount(page, 1);
        assertEquals(List.of("<b>Mine</b>"), page.locator("[data-kept] b").allTextContents());
        page.click("[data-kept]");
        assertThat(page).hasURL(resolveUrl("practice.html#level=3&work1=12deg"));
    }
}
