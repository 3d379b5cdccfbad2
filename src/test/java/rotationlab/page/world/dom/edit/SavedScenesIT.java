package rotationlab.page.world.dom.edit;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Tests that autosave preserves every scene edit and the undo history. */
class SavedScenesIT extends ScenePanelTestBase {
    private static final String LARGE_SCENE_URL = SCENE_PANEL_URL + "&scene=maze&faces=3000";

    @Test
    void undoHistorySurvivesReloadNavigationAndClosedTab() {
        Page page = openPage(SCENE_PANEL_URL);
        page.click("#new-scene");
        dragOnMap(page, -100, -100, 100, 100);
        page.click("#cell-1-0");
        page.click("#delete-face");
        page.reload();
        undoAndAssertFaceCount(page, 4);

        page.click("#redo");
        page.click("nav a[href^=index]");
        page.click("nav a[href^=world]");
        undoAndAssertFaceCount(page, 4);

        page.click("#redo");
        Page secondTab = replaceTab(page);
        assertEquals(7, countRows(secondTab));
        openSavedEntry(secondTab, 0);
        assertEquals(3, countRows(secondTab));
        undoAndAssertFaceCount(secondTab, 4);
    }

    @Test
    void replacedAndUndoneDrawingsAreBothSaved() {
        Page page = openPage(SCENE_PANEL_URL);
        page.click("#new-scene");
        dragOnMap(page, -100, -100, 100, 100);
        page.click("#new-scene");
        dragOnMap(page, -100, -100, 0, 0);
        dragOnMap(page, 50, 50, 100, 100);
        for (int undoCount = 0; undoCount < 3; undoCount++) {
            page.click("#undo");
        }
        assertEquals(4, countRows(page));
        page.selectOption("#scene", "box");
        assertEquals(2, countSavedEntries(page));
        openSavedEntry(page, 0);
        assertThat(page.locator("#faces-body tr")).hasCount(8);
        openSavedEntry(page, 1);
        assertThat(page.locator("#faces-body tr")).hasCount(4);
        assertEquals(2, countSavedEntries(page));
        page.click("#my-work");
        page.waitForFunction("() => document.querySelector('[data-kept] img').naturalWidth > 0");
        assertAccessible(page);
    }

    @Test
    void editAfterUndoAddsAVersionWithTheUndoneEdits() {
        Page page = openPage(SCENE_PANEL_URL);
        page.click("#new-scene");
        for (int wallCount = 0; wallCount < 6; wallCount++) {
            page.click("#add-face");
        }
        page.click("#undo");
        page.click("#add-face");
        assertEquals(2, countSavedEntries(page));
        for (int undoCount = 0; undoCount < 4; undoCount++) {
            page.click("#undo");
        }
        page.click("#add-face");
        page.reload();
        undoAndAssertFaceCount(page, 2);
        assertEquals(3, countSavedEntries(page));
        openSavedEntry(page, 1);
        assertThat(page.locator("#faces-body tr")).hasCount(6);
    }

    @Test
    void sceneTooLargeForUrlIsRestoredWithCameraPose() {
        Page page = openPage(LARGE_SCENE_URL + "&yaw=40");
        renameFirstFace(page, "large");
        page.reload();
        assertThat(page.locator("#cell-0-0")).hasValue("large");
        assertEquals(40, page.evaluate("rotationLab.getCamera().yaw"));
        assertThat(page.locator("#message")).isEmpty();

        page.selectOption("#scene", "box");
        renameFirstFace(page, "small");
        page.reload();
        assertThat(page.locator("#cell-0-0")).hasValue("small");
        page.goBack();
        assertThat(page.locator("#cell-0-0")).hasValue("large");
        page.click("#undo");
        assertThat(page.locator("#cell-0-0")).hasValue("");
    }

    @Test
    void savedEditsAreOfferedAndTwoTabsSaveOneEntryEach() {
        Page firstTab = openPage(NORTH_WALL_URL);
        renameFirstFace(firstTab, "mine");
        assertEquals(1, countSavedEntries(firstTab));
        Page secondTab = firstTab.context().newPage();
        secondTab.navigate(resolveUrl(NORTH_WALL_URL));
        assertThat(secondTab.locator("#offer")).containsText("My scene");
        assertThat(secondTab.locator("#cell-0-0")).hasValue("north wall");
        secondTab.click("#offer-accept");
        assertThat(secondTab.locator("#cell-0-0")).hasValue("mine");
        renameFirstFace(secondTab, "second");
        renameFirstFace(firstTab, "first");
        assertEquals(Set.of("first", "second"), collectSavedFaceNames(firstTab));
    }

    @Test
    void undoAndEditInSecondTabPreserveTheFirstTabsVersion() {
        Page firstTab = openPage(SCENE_PANEL_URL);
        firstTab.click("#new-scene");
        dragOnMap(firstTab, -100, -100, 0, 0);
        dragOnMap(firstTab, 50, 50, 100, 100);
        Page secondTab = replaceTab(firstTab);
        openSavedEntry(secondTab, 0);
        undoAndAssertFaceCount(secondTab, 4);
        undoAndAssertFaceCount(secondTab, 0);
        secondTab.click("#add-face");
        Set<Integer> faceCounts = new TreeSet<>();
        for (int index = countSavedEntries(secondTab) - 1; index >= 0; index--) {
            openSavedEntry(secondTab, index);
            faceCounts.add(countRows(secondTab));
        }
        assertEquals(Set.of(1, 8), faceCounts);
    }

    @Test
    void deletedSceneIsRestoredWithItsBlobsAndTitle() {
        Page page = openPage(LARGE_SCENE_URL);
        renameFirstFace(page, "large");
        Page tab = replaceTab(page);
        tab.click("#my-work");
        tab.click("[data-rename]");
        tab.fill("#kept input", "<i>Castle</i>");
        tab.keyboard().press("Enter");
        tab.dblclick("[data-delete]");
        assertThat(tab.locator("[data-kept]")).hasCount(0);
        tab.click("[data-restore]");
        assertThat(tab.locator("[data-kept]")).hasCount(1);
        tab.reload();
        tab.click("#my-work");
        assertThat(tab.locator("[data-kept] b")).hasText("<i>Castle</i>");
        tab.click("[data-kept]");
        assertThat(tab.locator("#cell-0-0")).hasValue("large");
    }

    @Test
    void embeddedSceneIsRestoredAfterHostReload() {
        Page host = openHostPage("<iframe src='" + LARGE_SCENE_URL + "&embed=1'></iframe>");
        host.frames().get(1).fill("#cell-0-0", "embedded");
        host.keyboard().press("Enter");
        host.reload();
        assertThat(host.frameLocator("iframe").locator("#cell-0-0")).hasValue("embedded");
    }

    @Test
    void possiblyBlockedDownloadKeepsUnloadWarning() {
        expectError("Download is disallowed");
        Page host = openHostPage("<iframe sandbox=allow-scripts src='" + LARGE_SCENE_URL + "&embed=1'></iframe>");
        Frame frame = host.frames().get(1);
        assertFalse((Boolean) frame.evaluate(WARNS_BEFORE_UNLOAD));
        frame.fill("#cell-0-0", "at risk");
        host.keyboard().press("Enter");
        assertThat(frame.locator("#save-status")).isVisible();
        frame.click("#save-csv");
        frame.selectOption("#scene", "box");
        assertTrue((Boolean) frame.evaluate(WARNS_BEFORE_UNLOAD));
        frame.click("#undo");
        assertThat(frame.locator("#cell-0-0")).hasValue("at risk");
    }

    /**
     * Each edit adds a face with a unique name, and no edit is permanently undone, so every name must be in a saved
     * entry.
     */
    @Test
    void randomActionsLoseNoEdit() {
        Random random = new Random(Long.getLong("seed", 10));
        Page page = openPage(SCENE_PANEL_URL);
        Set<String> createdNames = new TreeSet<>();
        List<Integer> actions = new ArrayList<>();
        for (int step = 0; step < 45; step++) {
            int action = random.nextInt(14);
            actions.add(action);
            switch (action) {
                case 0 -> page.click("#new-scene");
                case 1 -> page.selectOption("#scene", random.nextBoolean() ? "box" : "seven");
                case 2 -> navigateToFragment(page, LARGE_SCENE_URL.substring(LARGE_SCENE_URL.indexOf('#') + 1));
                case 3 -> chooseFiles(page, "wall.csv", CSV_HEADER + NORTH_WALL_ROW);
                case 4 -> page.reload();
                case 5 -> goBackWithinWorldPage(page);
                case 6 -> page = replaceTab(page);
                case 7 -> {
                    int count = countSavedEntries(page);
                    if (count > 0) {
                        openSavedEntry(page, random.nextInt(count));
                    }
                }
                case 8 -> {
                    for (int undoCount = 0; undoCount < 12; undoCount++) {
                        page.keyboard().press("Control+z");
                    }
                    page.click("#new-scene");
                }
                default -> {
                    // The first row is on the table's first page, however large the scene.
                    if (countRows(page) == 0) {
                        page.click("#add-face");
                    }
                    pasteText(page, "#cell-0-0", "made " + step + "\tred\t0\t0\t0\t" + step + "\t1\t1\n");
                    assertThat(page.locator("#cell-1-0")).hasValue("made " + step);
                    page.focus("#map");
                    createdNames.add("made " + step);
                }
            }
            waitUntilIdle(page);
        }
        createdNames.removeAll(collectSavedFaceNames(replaceTab(page)));
        assertEquals(Set.of(), createdNames, "Face names lost after actions " + actions);
    }

    private void goBackWithinWorldPage(Page page) {
        page.goBack();
        if (!page.url().contains("world.html")) {
            page.goForward();
        }
    }

    private Page replaceTab(Page previousTab) {
        Page page = previousTab.context().newPage();
        previousTab.close();
        page.navigate(resolveUrl(SCENE_PANEL_URL));
        return page;
    }

    private static void renameFirstFace(Page page, String name) {
        page.fill("#cell-0-0", name);
        page.keyboard().press("Tab");
    }

    /** Waits for Undo to be enabled, because the undo history loads asynchronously after the URL's scene. */
    private static void undoAndAssertFaceCount(Page page, int expectedCount) {
        page.click("#undo[aria-disabled=false]");
        assertThat(page.locator("#faces-body tr")).hasCount(expectedCount);
    }

    private static int countSavedEntries(Page page) {
        page.click("#my-work");
        assertThat(page.locator("#kept")).isVisible();
        int count = page.locator("[data-kept]").count();
        page.click("#kept-close");
        return count;
    }

    private static void openSavedEntry(Page page, int index) {
        page.click("#my-work");
        page.locator("#kept[open] [data-kept]").nth(index).dispatchEvent("click");
        waitUntilIdle(page);
    }

    /** Returns the face names on the table's first page in every saved entry, after redoing all undone edits. */
    private static Set<String> collectSavedFaceNames(Page page) {
        Set<String> names = new TreeSet<>();
        for (int entryIndex = countSavedEntries(page) - 1; entryIndex >= 0; entryIndex--) {
            openSavedEntry(page, entryIndex);
            page.evaluate("for (let step = 0; step < 20; step++) document.getElementById('redo').click()");
            waitUntilIdle(page);
            for (Object name :
                    (List<?>) page.locator("[data-column='0']").evaluateAll("all => all.map(c => c.value)")) {
                names.add(name.toString());
            }
        }
        return names;
    }
}
