package rotationlab.page.world.dom.edit;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import rotationlab.browser.ChromiumTestBase;

/** The base class of browser tests of the world page's Scene tab. */
public abstract class ScenePanelTestBase extends ChromiumTestBase {
    protected static final String SCENE_PANEL_URL = "world.html#panel=scene";
    protected static final String CSV_HEADER = "name,colour,x1,y1,z1,x2,y2,z2,x3,y3,z3,x4,y4,z4\n";
    protected static final String NORTH_WALL_ROW = "north wall,#3aa585,-100,0,200,100,0,200,100,100,200,-100,100,200";

    static final String NORTH_WALL_URL =
            SCENE_PANEL_URL + "&scene=v1_0_50_-100_0_20_1_800_0_c3aa585_nnorth+wall_w_-100_200_100_200_100_end";
    static final String WARNS_BEFORE_UNLOAD = "!dispatchEvent(new Event('beforeunload', {cancelable: true}))";

    /** Returns the face table's row at {@code rowIndex} as a CSV line. */
    protected static String readRow(Page page, int rowIndex) {
        waitUntilIdle(page);
        return page.locator("[data-slot='" + rowIndex + "'] input")
                .evaluateAll("cells => cells.map(cell => cell.value).join().replaceAll('−', '-')")
                .toString();
    }

    protected static int countRows(Page page) {
        waitUntilIdle(page);
        return page.locator("#faces-body tr").count();
    }

    protected static String readPixels(Page page) {
        waitUntilIdle(page);
        return page.evaluate("document.getElementById('view').toDataURL()").toString();
    }

    /** Drags between two points, given in CSS pixels from the map's centre, with x to the right and y upwards. */
    protected static void dragOnMap(Page page, int fromX, int fromY, int toX, int toY) {
        waitUntilIdle(page);
        BoundingBox map = page.locator("#map").boundingBox();
        page.mouse().move(map.x + map.width / 2 + fromX, map.y + map.height / 2 - fromY);
        page.mouse().down();
        page.mouse().move(map.x + map.width / 2 + toX, map.y + map.height / 2 - toY);
        page.mouse().up();
    }

    /**
     * Selects files in the file input and waits for the import. The arguments alternate between file name and content.
     */
    protected static void chooseFiles(Page page, String... namesAndTexts) {
        List<FilePayload> files = new ArrayList<>();
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            files.add(new FilePayload(namesAndTexts[i], "", namesAndTexts[i + 1].getBytes(StandardCharsets.UTF_8)));
        }
        page.setInputFiles("#open", files.toArray(FilePayload[]::new));
        waitUntilIdle(page);
        assertThat(page.locator("#toast-progress")).isHidden();
    }

    protected static void pasteText(Page page, String selector, String text) {
        page.locator(selector).evaluate("""
                (element, text) => {
                    const clipboardData = new DataTransfer();
                    clipboardData.setData('text/plain', text);
                    element.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true, cancelable: true}));
                }""", text);
    }

    protected static void waitForFragmentContaining(Page page, String... substrings) {
        page.waitForFunction("parts => parts.every(part => location.hash.includes(part))", List.of(substrings));
    }

    protected static boolean hasUnloadWarning(Page page) {
        return (Boolean) page.evaluate(WARNS_BEFORE_UNLOAD);
    }
}
