package rotationlab.page.world.dom.edit;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions.IsInViewportOptions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ForcedColors;
import java.util.List;
import org.junit.jupiter.api.Test;
import rotationlab.page.world.dom.TouchGestures;

class SceneEditingIT extends ScenePanelTestBase {
    @Test
    void mapIsInViewportOnPhoneAfterReloadAndInLandscape() {
        Page page = openPage(SCENE_PANEL_URL, createLaptopOptions().setViewportSize(360, 640));
        page.click("#new-scene");
        dragOnMap(page, -50, -50, 50, 50);
        page.reload();
        waitUntilIdle(page);
        assertThat(page.locator("#map")).isInViewport(new IsInViewportOptions().setRatio(0.9));
        page.setViewportSize(740, 360);
        page.evaluate("scrollTo(0, 0)");
        assertThat(page.locator("#map")).isInViewport(new IsInViewportOptions().setRatio(0.9));
        assertThat(page.locator("#view")).isInViewport();
    }

    @Test
    void drawnRoomSurvivesReloadAndSceneChange() {
        Page page = openPage(SCENE_PANEL_URL);
        page.click("#new-scene");
        dragOnMap(page, -100, -100, 100, 100);
        page.check("[name=tool][value=wall]");
        page.check("[value='#58a6f0']");
        page.fill("#wall-height", "45");
        dragOnMap(page, -50, 50, 50, 50);
        page.check("[name=tool][value=start]");
        dragOnMap(page, 25, -50, -50, 25);
        assertEquals("wall 5,#58a6f0,-100,0,100,100,0,100,100,45,100,-100,45,100", readRow(page, 4));
        assertEquals("50 -100 45", page.evaluate("(({x, z, yaw}) => [x, z, yaw].join(' '))(rotationLab.getCamera())"));
        String expectedPixels = readPixels(page);

        page.reload();
        assertEquals(expectedPixels, readPixels(page));
        assertFalse(hasUnloadWarning(page));

        page.selectOption("#scene", "box");
        assertEquals(6, countRows(page));
        page.click("#undo");
        assertEquals(expectedPixels, readPixels(page));

        waitForFragmentContaining(page, "wall+5");
        page.selectOption("#scene", "box");
        waitForFragmentContaining(page, "scene=box");
        waitUntilIdle(page);
        assertEquals("box", page.inputValue("#scene"));
        page.reload();
        page.goBack();
        assertThat(page.locator("#cell-4-0")).hasValue("wall 5");
        page.click("nav a[href^=world]");
        assertEquals(expectedPixels, readPixels(page));
    }

    @Test
    void sceneUrlOpensAndSelectionIsSharedByViewMapAndTable() {
        Page page = openPage(NORTH_WALL_URL);
        navigateToFragment(page, "panel=scene&light=900");
        waitForFragmentContaining(page, "light=900", "north+wall");
        assertEquals(NORTH_WALL_ROW, readRow(page, 0));
        page.click("#view");
        assertThat(page.locator("[data-slot='0']")).hasAttribute("aria-current", "true");
        assertThat(page.locator("#view-marks")).isVisible();
        dragOnMap(page, 200, -50, 200, -50);
        assertThat(page.locator("[data-slot='0']")).hasAttribute("aria-current", "false");
        assertThat(page.locator("#view-marks")).isHidden();
        page.click("#cell-0-3");
        assertThat(page.locator("#view-marks")).isVisible();

        page.click("#delete-face");
        assertEquals(0, countRows(page));
        page.keyboard().press("Control+z");
        assertEquals(NORTH_WALL_ROW, readRow(page, 0));
        page.click("#redo");
        assertEquals(0, countRows(page));
    }

    @Test
    void invalidCellKeepsItsTextAndLastValidScene() {
        Page page = openPage(NORTH_WALL_URL);
        String before = readPixels(page);
        page.fill("#cell-0-9", "tall");
        assertTrue(hasUnloadWarning(page));
        page.keyboard().press("Enter");
        assertThat(page.locator("#faces-error")).containsText("Row 1, y3: “tall” is not a number.");
        assertThat(page.locator("#cell-0-9")).hasValue("tall");
        assertEquals(before, readPixels(page));
        assertAccessible(page);

        page.fill("#cell-0-9", "150,5");
        page.fill("#cell-0-0", "<img src=x>");
        page.keyboard().press("Enter");
        assertThat(page.locator("#faces-error")).isEmpty();
        assertNotEquals(before, readPixels(page));
        waitForFragmentContaining(page, "img", "_150.5_");
        assertThat(page.locator("img")).hasCount(0);
        page.keyboard().press("Control+z");
        page.keyboard().press("Control+z");
        assertEquals(NORTH_WALL_ROW, readRow(page, 0));
    }

    @Test
    void pastedRowsAreInsertedAfterTargetRow() {
        Page page = openPage(SCENE_PANEL_URL);
        pasteText(page, "#cell-1-0", (NORTH_WALL_ROW + "\r\nrail,red,0,1,2,3,4,5\r\n").replace(',', '\t'));
        assertEquals(NORTH_WALL_ROW, readRow(page, 2));
        assertEquals("rail,#ff0000,0,1,2,3,4,5,,,,,,", readRow(page, 3));
        pasteText(page, "#cell-1-2", "1\t200");
        assertThat(page.locator("#message")).containsText("Paste whole rows");
        assertEquals(9, countRows(page));
        pasteText(page, "#paste-box", CSV_HEADER + NORTH_WALL_ROW);
        assertEquals(10, countRows(page));
        assertThat(page.locator("#message")).isEmpty();
    }

    @Test
    void roomCanBeDrawnByKeyboard() {
        Page page = openPage(SCENE_PANEL_URL);
        page.press("#new-scene", "Enter");
        waitUntilIdle(page);
        page.focus("#map");
        for (String key :
                "ArrowLeft ArrowDown Enter ArrowRight ArrowRight ArrowUp ArrowUp ArrowUp Enter".split(" ", -1)) {
            page.keyboard().press(key);
        }
        assertEquals("wall 2,#f0a04b,50,0,-50,50,0,100,50,100,100,50,100,-50", readRow(page, 1));
        page.press("#add-face", "Enter");
        page.keyboard().type("door");
        page.keyboard().press("ArrowUp");
        assertThat(page.locator("#cell-3-0")).isFocused();
        assertTrue(readRow(page, 4).startsWith("door,"));
    }

    @Test
    void roomCanBeDrawnByTouchOnNarrowPhone() {
        Page page = openPage(
                SCENE_PANEL_URL + "&lang=ru",
                createPhoneOptions().setViewportSize(320, 640).setColorScheme(ColorScheme.DARK));
        page.tap("#new-scene");
        page.locator("#map").scrollIntoViewIfNeeded();
        waitUntilIdle(page);
        BoundingBox map = page.locator("#map").boundingBox();
        page.touchscreen().tap(map.x + 60, map.y + 80);
        page.touchscreen().tap(map.x + 220, map.y + 200);
        assertEquals(4, countRows(page));
        assertTrue(readRow(page, 0).startsWith("стена 1,"));
        page.evaluate("scrollTo(0, 0)");
        assertAccessible(page);
    }

    @Test
    void onAPhoneADiagonalSwipeDrawsAndAVerticalSwipeScrolls() {
        Page page = openPage(SCENE_PANEL_URL, createPhoneOptions());
        page.tap("#new-scene");
        waitUntilIdle(page);
        TouchGestures.swipe(page, "#map", 70, -100);
        assertThat(page.locator("#faces-body tr")).hasCount(4);
        Object scrollY = page.evaluate("scrollY");
        TouchGestures.swipe(page, "#map", -40, -110);
        page.waitForFunction("before => scrollY > before", scrollY);
        assertEquals(4, countRows(page));
    }

    @Test
    void cameraPassesThroughDoorway() {
        Page page = openPage(SCENE_PANEL_URL);
        page.click("#new-scene");
        dragOnMap(page, -50, -50, 50, 50);
        dragOnMap(page, -50, 50, 50, 125);
        assertEquals(7, countRows(page));
        page.check("[name=tool][value=door]");
        dragOnMap(page, 0, 50, 0, 50);
        page.evaluate("rotationLab.setCamera({yaw: 0})");
        for (int step = 0; step < 8; step++) {
            page.click("#walk-forward");
        }
        page.waitForFunction("() => rotationLab.getCamera().z > 130");
    }

    @Test
    void pickingAccountsForPitchAndOnlyDeleteKeyRemovesFace() {
        Page page = openPage(NORTH_WALL_URL + "&y=400&z=-100&pitch=-49");
        page.click("#view");
        assertThat(page.locator("[data-slot='0']")).hasAttribute("aria-current", "true");
        waitUntilIdle(page);
        // The outline runs through the middle of the wall's top edge, wherever the engine says that is.
        assertTrue((Boolean) page.evaluate("""
                () => {
                    const {x, y} = rotationLab.trace({x: 0, y: 100, z: 200}).pixel;
                    return document.getElementById('view-marks').getContext('2d').getImageData(x, y, 1, 1).data[3] > 0;
                }"""));
        page.keyboard().press("Backspace");
        assertEquals(1, countRows(page));
        page.keyboard().press("Delete");
        assertEquals(0, countRows(page));
    }

    @Test
    void loadingSmallerSceneDuringCellEditKeepsEditInUndoHistory() {
        Page page = openPage(SCENE_PANEL_URL);
        page.fill("#cell-6-0", "typed");
        page.evaluate(
                "text => rotationLab.loadScene(text, 'four.csv')", CSV_HEADER + (NORTH_WALL_ROW + "\n").repeat(4));
        assertEquals(4, countRows(page));
        assertEquals(NORTH_WALL_ROW, readRow(page, 3));
        page.click("#undo");
        assertThat(page.locator("#cell-6-0")).hasValue("typed");
    }

    @Test
    void fourStandUpRotationsRestoreModelAcrossReload() {
        Page page = openPage(SCENE_PANEL_URL);
        chooseFiles(page, "flat.obj", "v 0 0 0\nv 3 0 0\nv 0 0 -5\nf 1 2 3\n");
        String originalRow = readRow(page, 0);
        page.click("#stand-up");
        assertTrue(readRow(page, 0).contains(",0,-5,0"), readRow(page, 0));
        page.reload();
        page.waitForSelector("#undo[aria-disabled=false]");
        for (int iteration = 0; iteration < 3; iteration++) {
            page.click("#stand-up");
        }
        assertEquals(originalRow, readRow(page, 0));
    }

    @Test
    void tableDoesNotOverflowAndSwatchesIgnoreForcedColours() {
        String sceneUrl =
                SCENE_PANEL_URL + "&scene=v1_0_50_-100_0_20_1_800_0_w_-123.45_-123.45_-100.25_200.75_123.45_end";
        Page page = openPage(
                sceneUrl, createLaptopOptions().setViewportSize(1280, 720).setForcedColors(ForcedColors.ACTIVE));
        waitUntilIdle(page);
        assertEquals(
                List.of(),
                page.locator("#faces, #faces input")
                        .evaluateAll("all => all.filter(box => box.scrollWidth > box.clientWidth).map(box => box.id)"));
        assertThat(page.locator("[value='#f2d868']")).hasCSS("background-color", "rgb(242, 216, 104)");
        assertAccessible(page);
    }

    @Test
    void shareOffersFileWhenSceneExceedsUrlLimits() {
        Page page = openPage(NORTH_WALL_URL);
        page.click("#share");
        assertThat(page.locator("#share-file")).isHidden();
        page.click("#share-close");

        navigateToFragment(page, "panel=scene&scene=maze&faces=100");
        page.click("#add-face");
        page.click("#share");
        assertThat(page.locator("#share-note")).containsText("Google Classroom");
        assertTrue(page.waitForDownload(() -> page.click("#share-file"))
                .suggestedFilename()
                .endsWith(".csv"));

        navigateToFragment(page, "panel=scene&scene=maze&faces=10000");
        page.fill("#faces-row", "9001");
        assertThat(page.locator("[aria-current=true] th")).hasText("9001");
        page.click("#delete-face");
        assertThat(page.locator("#scene-note")).containsText("too large for a link");
        waitForFragmentContaining(page, "scene=v1_file");
        assertThat(openPage(page.url().substring(resolveUrl("").length())).locator("#message"))
                .containsText("Open its file");
        page.click("#share");
        assertThat(page.locator("#share-note")).containsText("does not hold it");
        assertThat(page.locator("#share-file")).isVisible();
    }
}
