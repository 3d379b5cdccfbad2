package rotationlab.page.world.dom.file;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.page.world.dom.edit.ScenePanelTestBase;
import rotationlab.scene.io.SceneFixtures;

class SceneFilesIT extends ScenePanelTestBase {
    /** Two squares, in metres and far from the origin: red on the left and blue on the right, as seen in OBJ's axes. */
    private static final String MODEL = """
            mtllib flag.mtl
            v 5000000 0 -70\nv 5000000.1 0 -70\nv 5000000.2 0 -70
            v 5000000 0.1 -70\nv 5000000.1 0.1 -70\nv 5000000.2 0.1 -70
            usemtl red\nf 1 2 5 4\nusemtl blue\nf 2 3 6 5\nl 1 3
            """;

    @Test
    void exportedSceneReimportsToSamePixels() throws IOException {
        Page page = openPage(SCENE_PANEL_URL + "&lang=pl");
        String original = readPixels(page);
        for (String button : new String[] {"#save-csv", "#save-obj"}) {
            Download download = page.waitForDownload(() -> page.click(button));
            page.click("#new-scene");
            assertNotEquals(original, readPixels(page));
            chooseFiles(page, download.suggestedFilename(), Files.readString(download.path()));
            assertEquals(original, readPixels(page));
            assertTrue(readRow(page, 4).startsWith("lewa ściana,"));
        }
    }

    @Test
    void importedModelIsFramedColouredAndNotMirrored() throws IOException {
        Page page = openPage(SCENE_PANEL_URL);
        chooseFiles(page, "flag.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1", "FLAG.OBJ", MODEL, "skin.png", "");
        assertTrue(readRow(page, 0).startsWith(",#ff0000,5000000,0,70,"));
        BufferedImage view = ImageIO.read(
                page.waitForDownload(() -> page.click("#save-png")).path().toFile());
        assertEquals(List.of(1920, 1080), List.of(view.getWidth(), view.getHeight()));
        int left = view.getRGB(view.getWidth() * 9 / 20, view.getHeight() / 2);
        int right = view.getRGB(view.getWidth() * 11 / 20, view.getHeight() / 2);
        assertTrue(((left >> 16) & 255) > 120 && (left & 255) < 40, Integer.toHexString(left));
        assertTrue((right & 255) > 120 && ((right >> 16) & 255) < 40, Integer.toHexString(right));
        page.click("#undo");
        assertThat(page.locator("#scene")).hasValue("seven");
    }

    @Test
    void materialsCanBeAddedAfterStandUpRotation() {
        Page page = openPage(SCENE_PANEL_URL);
        chooseFiles(
                page, "tinker.obj", "mtllib obj.mtl\nv 0 \t0 \t0\nv 10 \t20 \t0\nv 0 \t0 \t30\nusemtl m\nf 1 \t2 \t3");
        assertThat(page.locator("#file-advice")).containsText("open “obj.mtl” too");
        page.click("#stand-up");
        assertTrue(readRow(page, 0).endsWith(",0,0,0,10,0,20,0,30,0,,,"), readRow(page, 0));
        chooseFiles(page, "obj.mtl", "newmtl m\nKd 1 0 0");
        assertEquals(",#ff0000,0,0,0,10,0,20,0,30,0,,,", readRow(page, 0));
        assertThat(page.locator("#file-advice")).isEmpty();
        assertThat(page.locator("#stand-up")).isVisible();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void materialsColourAnEditedModel(boolean reloads) {
        Page page = openPage(SCENE_PANEL_URL);
        chooseFiles(page, "flag.obj", MODEL);
        page.click("#cell-0-0");
        page.click("#delete-face");
        if (reloads) {
            page.reload();
            page.waitForSelector("#undo[aria-disabled=false]");
        }
        chooseFiles(page, "flag.mtl", "newmtl red\nKd 1 0 0\nnewmtl blue\nKd 0 0 1");
        assertThat(page.locator("#cell-0-1")).hasValue("#0000ff");
        assertEquals(2, countRows(page));
        page.click("#undo");
        assertThat(page.locator("#cell-0-1")).hasValue("#f0a04b");
        page.click("#undo");
        assertEquals(3, countRows(page));
    }

    @Test
    void materialsApplyAfterReloadOnlyToTheirOwnModel() {
        Page page = openPage(SCENE_PANEL_URL);
        chooseFiles(page, "flag.obj", MODEL);
        waitForFragmentContaining(page, "scene=v2");
        page.reload();
        chooseFiles(page, "flag.mtl", "newmtl red\nKd 1 0 0");
        assertThat(page.locator("#cell-0-1")).hasValue("#ff0000");
        page.selectOption("#scene", "box");
        chooseFiles(page, "flag.mtl", "newmtl red\nKd 1 0 0");
        assertThat(page.locator("#message")).containsText("together with its OBJ");
        assertEquals(6, countRows(page));
    }

    @ParameterizedTest
    @CsvSource({"phone, 5000, 0", "phone, 0.001, 0", "filled, 1, 100000"})
    void modelOfAnyScaleIsVisibleAfterImport(String look, double size, double separation) throws IOException {
        Page page = openPage(SCENE_PANEL_URL + "&look=" + look);
        String triangle = "v %1$s 0 0 1 0 0\nv %2$s 0 0 1 0 0\nv %1$s %3$s 0 1 0 0\nf -1 -2 -3\n";
        chooseFiles(
                page,
                "a.obj",
                triangle.formatted(0, size, size) + triangle.formatted(separation, separation + size, size));
        waitUntilIdle(page);
        BufferedImage view = ImageIO.read(
                page.waitForDownload(() -> page.click("#save-png")).path().toFile());
        int[] pixels = view.getRGB(0, 0, view.getWidth(), view.getHeight(), null, 0, view.getWidth());
        assertTrue(IntStream.of(pixels)
                        .filter(pixel -> ((pixel >> 16) & 255) > 120 && (pixel & 255) < 40)
                        .count()
                > 300);
    }

    @Test
    void missingTextureIsReportedAndCanBeAdded() {
        Page page = openPage(SCENE_PANEL_URL);
        chooseFixtures(page, "palette.obj", "palette.mtl");
        assertThat(page.locator("#file-advice")).containsText("palette.png");
        chooseFixtures(page, "palette.png");
        assertThat(page.locator("#cell-0-1")).hasValue("#ff0000");
        assertThat(page.locator("#cell-1-1")).hasValue("#00ff00");
        assertThat(page.locator("#file-advice")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"cyrillic, северная стена", "central, ściana północna", "western, façade côté mer"})
    void nonUnicodeCsvPromptsForEncoding(String encodingKey, String name) {
        Page page = openPage(SCENE_PANEL_URL, createPhoneOptions());
        chooseFixtures(page, "libreoffice-" + encodingKey + ".csv");
        assertThat(page.locator("#message")).containsText("not Unicode");
        assertEquals(7, countRows(page));
        page.click("#alphabet-" + (encodingKey.equals("cyrillic") ? "western" : "cyrillic"));
        assertThat(page.locator("#alphabets [aria-pressed=true]")).hasCount(1);
        page.click("#alphabet-" + encodingKey);
        assertThat(page.locator("#cell-0-0")).hasValue(name);
        assertEquals(2, countRows(page));
        assertAccessible(page);
    }

    @Test
    void validUtf8MayContainReplacementCharacter() {
        Page page = openPage(SCENE_PANEL_URL);
        chooseFixtures(page, "saved/damaged.obj");
        assertThat(page.locator("#cell-0-0")).hasValue("\ufffd\ufffd wall");
        assertThat(page.locator("#alphabets")).isHidden();
    }

    @Test
    void csvIsImportedByFileInputDropOrPaste() {
        Page page = openPage(SCENE_PANEL_URL);
        byte[] utf16Bytes =
                ("\ufeff" + CSV_HEADER + NORTH_WALL_ROW).replace(',', '\t').getBytes(StandardCharsets.UTF_16LE);
        page.setInputFiles("#open", new FilePayload("room.txt", "", utf16Bytes));
        assertThat(page.locator("#cell-0-0")).hasValue("north wall");

        page.evaluate("""
                text => {
                    const dataTransfer = new DataTransfer();
                    dataTransfer.items.add(new File([text], 'room.csv'));
                    document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
                }""", "Pokój\n" + CSV_HEADER.replace(',', ';') + "\"a;b\";Red;1,5;0;0;2;1;0");
        assertThat(page.locator("#cell-0-0")).hasValue("a;b");
        assertEquals("a;b,#ff0000,1.5,0,0,2,1,0,,,,,,", readRow(page, 0));

        pasteText(page, "#view", CSV_HEADER + NORTH_WALL_ROW);
        assertEquals(NORTH_WALL_ROW, readRow(page, 0));
        assertEquals(1, countRows(page));
    }

    @Test
    void invalidFileIsReportedAndSceneIsUnchanged() {
        Page page = openPage(SCENE_PANEL_URL);
        chooseFiles(
                page, "room.csv", CSV_HEADER + NORTH_WALL_ROW + "\n" + NORTH_WALL_ROW.replace("-100,0", "-100,zero"));
        assertThat(page.locator("#message"))
                .containsText("“room.csv” was not opened. Line 3, column “y1”: “zero” is not");
        chooseFiles(page, "room.csv", CSV_HEADER + "\"a\"b" + NORTH_WALL_ROW);
        assertThat(page.locator("#message")).containsText("Line 2: A quotation mark");
        page.evaluate("""
                () => {
                    const dataTransfer = new DataTransfer();
                    dataTransfer.items.add(new File([new ArrayBuffer(101 << 20)], 'huge.obj'));
                    document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
                }""");
        assertThat(page.locator("#message")).containsText("larger than 100 MB");
        chooseFiles(page, "model.zip", "PK");
        assertThat(page.locator("#message")).containsText("Unpack it");
        assertEquals(7, countRows(page));
    }

    @Test
    void loadSceneResolvesWithFaceCountOrRejectsWithMessage() {
        Page page = openPage("world.html#embed=view");
        assertEquals(2, page.evaluate("text => rotationLab.loadScene(text, 'flag.obj').then(r => r.faces)", MODEL));
        assertEquals(
                "“a.obj” was not opened. Line 1: A vertex needs three numbers: x, y and z.",
                page.evaluate("rotationLab.loadScene('v 1', 'a.obj').catch(error => error.message)"));
    }

    @Test
    void longImportIsCancelledByButtonOrSceneChange() {
        Page page = openPage(SCENE_PANEL_URL);
        page.evaluate("""
                () => {
                    const text = 'v 0 0 0\\nv 1 0 0\\nv 0 1 0\\nf 1 2 3\\n' + 'v 1 2 3\\n'.repeat(8e6);
                    window.load = () => rotationLab.loadScene(text, 'a.obj').catch(error => error.message);
                }""");
        assertEquals("Opening was cancelled.", page.evaluate("""
                () => {
                    const outcome = load();
                    document.getElementById('toast-action').click();
                    return outcome;
                }"""));
        assertEquals("Opening was cancelled.", page.evaluate("""
                () => {
                    const outcome = load();
                    Object.assign(document.getElementById('scene'), {value: 'box'}).dispatchEvent(new Event('change'));
                    return outcome;
                }"""));
        assertThat(page.locator("#scene")).hasValue("box");
        assertThat(page.locator("#toast")).isHidden();
    }

    @Test
    void outOfMemoryIsReportedAndSceneIsUnchanged() {
        Page page = openPage(SCENE_PANEL_URL);
        page.evaluate("""
                () => {
                    window.Float64Array = new Proxy(Float64Array, {
                        construct: (Real, [length]) => new Real(length === 300000 ? 1e12 : length),
                    });
                }""");
        chooseFiles(page, "a.obj", "v 1 2 3\nv 3 2 1\nl -1 -2\n".repeat(50_000));
        assertThat(page.locator("#message")).containsText("ran out of memory");
        assertEquals(7, countRows(page));
    }

    @Test
    void downloadInSandboxWarnsThatItMayBeBlocked() {
        expectError("Download is disallowed");
        FrameLocator frame = openHostPage("<iframe sandbox=allow-scripts src='" + SCENE_PANEL_URL + "'></iframe>")
                .frameLocator("iframe");
        frame.locator("#save-csv").click();
        assertThat(frame.locator("#file-advice")).containsText("blocks downloads");
    }

    private static void chooseFixtures(Page page, String... names) {
        page.setInputFiles(
                "#open",
                Stream.of(names)
                        .map(name -> new FilePayload(name, "", SceneFixtures.readFixtureBytes(name)))
                        .toArray(FilePayload[]::new));
    }
}
