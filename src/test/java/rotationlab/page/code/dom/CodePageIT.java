package rotationlab.page.code.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rotationlab.page.code.model.CodeStage;
import rotationlab.page.code.model.StudentAnswers;
import rotationlab.page.code.model.WalkerImageAssertions;
import rotationlab.scene.CameraPose;

/** Tests the code page's stages, hints, autosave and exported walker. */
class CodePageIT extends CodePageTestBase {
    @TempDir
    Path downloadDirectory;

    @Test
    void completingAllStagesByKeyboardExportsWalkerThatMatchesEngine() throws IOException {
        Page page = createBlankPage(createLaptopOptions());
        page.navigate(Path.of("target/site/code.html").toUri().toString());
        for (CodeStage stage : StudentAnswers.getFunctionStages()) {
            focusByTab(page, ".cm-content");
            page.keyboard().press("ControlOrMeta+a");
            page.keyboard().type(StudentAnswers.getCorrectCode(stage));
            page.keyboard().press("ControlOrMeta+Enter");
            assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "right");
            focusByTab(page, "#next");
            page.keyboard().press("Enter");
        }
        assertThat(page.locator("#stages .passed")).hasCount(7);
        String program = getCode(page);
        assertTrue(program.contains("Math.acos(p.x / R)"));
        Path file = saveDownload(page, () -> page.press("#download", "Enter"));
        assertTrue(Files.readString(file).contains(program));

        Page walker = createBlankPage(createLaptopOptions().setViewportSize(640, 400));
        walker.navigate(file.toUri().toString());
        assertMatchesEngineRendering(walker);
        holdKeyUntil(walker, "ArrowUp", "eye.z > -90");
        holdKeyUntil(walker, "ArrowLeft", "eye.yaw > 0.2");
        assertMatchesEngineRendering(walker);
        walker.evaluate("eye = {x: -100, y: 50, z: 230, yaw: -2.6}");
        assertMatchesEngineRendering(walker);
    }

    @Test
    void codeRunsAndCameraMovesInSandboxedIframe() {
        Page page = openHostPage("<iframe sandbox='allow-scripts' src='code.html#stage=fromEye&embed=1'></iframe>");
        Frame frame = page.waitForSelector("iframe").contentFrame();
        replaceCode(frame, StudentAnswers.wrapInFunction(CodeStage.FROM_EYE, "\nreturn missing;"));
        assertEquals("error", runCode(frame));
        assertThat(frame.locator("#feedback")).containsText("line 2");
        replaceCode(frame, StudentAnswers.getCorrectCode(CodeStage.FROM_EYE));
        assertEquals("right", runCode(frame));
        waitForRenderedFrame(frame);
        frame.press("#view", "ArrowUp");
        assertThat(frame.locator("#position")).not().containsText("z −100");
    }

    @Test
    void previewUsesStudentCodeAndCanSwitchToEngine() {
        Page page = openPage("code.html#stage=light");
        waitForRenderedFrame(page.mainFrame());
        String readPixelsScript = "document.getElementById('view').toDataURL()";
        Object unlitPixels = page.evaluate(readPixelsScript);
        assertEquals("right", runCode(page, StudentAnswers.getCorrectCode(CodeStage.LIGHT)));
        assertNotEquals(unlitPixels, page.evaluate(readPixelsScript));
        page.check("#painter [value=engine]");
        Number red = (Number) page.evaluate("""
                () => {
                  const view = document.getElementById('engine-view');
                  return view.getContext('2d').getImageData(5, view.height / 2, 1, 1).data[0];
                }""");
        assertTrue(red.intValue() > 100, "The orange wall is on the left");
    }

    @Test
    void arrowKeyMovesCameraUntilFocusLeaves() {
        Page page = openPage("code.html#stage=light");
        waitForRenderedFrame(page.mainFrame());
        page.keyboard().down("ArrowLeft");
        assertThat(page.locator("#position")).not().containsText("yaw 0.00");
        page.focus("#hint");
        // The preview requests frames for as long as a key is held or the camera moves.
        waitUntilIdle(page);
        String stoppedPosition = page.textContent("#position");
        waitForPendingWork(page, 400);
        assertEquals(stoppedPosition, page.textContent("#position"));
    }

    @Test
    void hintsEndInPassingSolutionThatCanBeUndone() {
        Page page = openPage("code.html", createPhoneOptions());
        for (CodeStage stage : StudentAnswers.getFunctionStages()) {
            navigateToFragment(page, "stage=" + stage.key());
            replaceCode(page.mainFrame(), "// my try");
            for (int hintCount = 1; hintCount <= 3; hintCount++) {
                page.click("#hint");
                assertThat(page.locator("#hints li")).hasCount(hintCount);
            }
            page.click("#use-solution");
            assertEquals("right", runCode(page.mainFrame()));
            page.click(stage.getNumber() % 2 == 0 ? "#undo" : "#bring-back");
            assertEquals("// my try", getCode(page));
        }
    }

    @Test
    void workedExamplesEvaluateCorrectlyAndMatchLinkedPages() {
        List<String> expectedTexts = List.of("0.25", "320", "41.441", "−82.448", "50", "", "0.6");
        Page page = openPage("code.html");
        Page linkedPage = createBlankPage(createLaptopOptions());
        for (CodeStage stage : StudentAnswers.getFunctionStages()) {
            navigateToFragment(page, "stage=" + stage.key());
            page.innerText("#example").lines().skip(1).forEach(line -> {
                String[] sides = line.replaceFirst("^\\w+: ", "").split(" [=≈] ", -1);
                double evaluated = ((Number) linkedPage.evaluate(sides[0])).doubleValue();
                assertEquals(evaluated, Double.parseDouble(sides[sides.length - 1]), 0.0005, line);
            });
            linkedPage.navigate("about:blank");
            linkedPage.navigate(resolveUrl(page.getAttribute("#elsewhere", "href")));
            assertThat(linkedPage.locator("main")).containsText(expectedTexts.get(stage.getNumber() - 1));
            assertThat(linkedPage.locator("#message")).isEmpty();
        }
    }

    @Test
    void challengeSolutionsWork() throws IOException {
        Page page = openPage("code.html#stage=program");
        String program = getCode(page);
        assertFalse(page.isVisible("[data-code=KeyO]"));
        for (Locator solution : page.locator("#challenges pre").all()) {
            String instruction = (String) solution.evaluate("pre => pre.previousSibling.textContent");
            String anchor = instruction.contains("move")
                    ? "}\n\n// One frame"
                    : instruction.contains("see") ? "return p;" : "let lastTime";
            program = program.replace(anchor, solution.textContent() + "\n" + anchor);
        }
        assertEquals("right", runCode(page, program));
        page.click("[data-code=KeyO]");
        assertThat(page.locator("#position")).not().containsText("yaw 0.00");

        Page walker = createBlankPage(createLaptopOptions());
        walker.navigate(
                saveDownload(page, () -> page.click("#download")).toUri().toString());
        holdKeyUntil(walker, "o", "eye.yaw > 0.3");
        assertEquals(true, walker.evaluate("(({x, z}) => Math.hypot(x, z - 200) < 1e-6)(see([0, 50, 100]))"));
        holdKeyUntil(walker, "Space", "eye.y > 55");
        walker.waitForCondition(() -> walker.evaluate("eye.y").equals(50));
        holdKeyUntil(walker, "q", "pitch > 0.1");
        assertEquals(true, walker.evaluate("Math.abs(see([0, 50, 100]).y + 200 * Math.sin(pitch)) < 1e-6"));
    }

    @Test
    void keyHandlersAndWindowNamesWorkInThePreviewAndTheDownload() {
        Page page = openPage("code.html#stage=program");
        String additions = """

                let top = 150;
                document.addEventListener("keydown", () => { eye.x = top; });
                window.onkeydown = () => { console.log(eye.x, /<!--/u.test("<!" + "--")); };""";
        assertEquals("right", runCode(page, getCode(page) + additions));
        page.press("#view", "k");
        assertThat(page.locator("#output")).hasText("150 true");

        Page walker = createBlankPage(createLaptopOptions());
        walker.navigate(
                saveDownload(page, () -> page.click("#download")).toUri().toString());
        assertEquals(
                "150 true",
                walker.waitForConsoleMessage(() -> walker.keyboard().press("k")).text());
    }

    @Test
    void firstStageShowsTheFinishedRoomUntilOtherCodeRuns() throws IOException {
        Page page = openPage("code.html");
        assertThat(page.locator("#veil")).containsText("will draw this room");
        assertThat(page.locator("#veil")).isVisible();
        waitUntilIdle(page);
        WalkerImageAssertions.assertSameFaces(
                ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode((String)
                        page.evaluate("document.getElementById('engine-view').toDataURL().split(',')[1]")))),
                CameraPose.of(0, 50, -100, 0));
        assertThat(page.locator("#engine-view")).isVisible();

        runCode(page, StudentAnswers.wrapInFunction(CodeStage.PROJECT, "return p;"));
        assertThat(page.locator("#engine-view")).isHidden();
        assertThat(page.locator("#painter")).isVisible();
    }

    @Test
    void walkerLoadsBuiltInAndSavedScenes() throws IOException {
        Page page = openPage("world.html#panel=scene");
        // 1,500 faces exceed the URL limit, but not the walker's face limit.
        String rows = IntStream.range(0, 1500)
                .mapToObj(i -> i + ",0,91," + (i + 40) + ",0,92," + (i + 20) + ",33,93\n")
                .collect(joining("", "x1,y1,z1,x2,y2,z2,x3,y3,z3\n", ""));
        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        page.evaluate("rows => navigator.clipboard.writeText(rows)", rows);
        page.press("#view", "ControlOrMeta+v");
        waitForSavedEntry(page);
        page.navigate(resolveUrl("code.html#stage=program"));
        page.selectOption("#scene", "maze");
        assertThat(page.locator("#position")).containsText("x 50, z 50");
        page.selectOption("#scene", page.getAttribute("#kept-scenes option", "value"));
        assertThat(page).hasURL(Pattern.compile("scene=v1_file"));
        assertTrue(Files.readString(saveDownload(page, () -> page.click("#download")))
                .contains("[[1499, 0, 91], [1539, 0, 92], [1519, 33, 93]]"));
        waitForSavedEntry(page);
        page.reload();
        assertThat(page.locator("#scene")).hasValue("own");
        assertThat(page.locator("#message")).isEmpty();
        Page nextTab = page.context().newPage();
        nextTab.navigate(resolveUrl("code.html"));
        nextTab.click("#offer-accept");
        assertThat(nextTab.locator("#scene")).hasValue("own");
        assertTrue(Files.readString(saveDownload(nextTab, () -> nextTab.click("#download")))
                .contains("[[1499, 0, 91], [1539, 0, 92], [1519, 33, 93]]"));
        for (String name : List.of("java", "python")) {
            Path file = saveDownload(page, () -> page.click("#download-" + name));
            assertEquals(
                    -1, Files.mismatch(file, Path.of("src/main/webapp/walker").resolve(file.getFileName())));
        }
    }

    @Test
    void codeIsRestoredAfterReloadAndListedInNewTab() {
        Page page = openPage("code.html#stage=turn");
        assertEquals("right", runCode(page, StudentAnswers.getCorrectCode(CodeStage.TURN)));
        page.reload();
        waitForRenderedFrame(page.mainFrame());
        assertEquals(StudentAnswers.getCorrectCode(CodeStage.TURN), getCode(page));

        Page secondTab = page.context().newPage();
        secondTab.navigate(resolveUrl("code.html"));
        assertThat(secondTab.locator("#stages .passed")).hasCount(0);
        secondTab.click("#my-work");
        assertThat(secondTab.locator("[data-kept]")).containsText("1 of 7");
        secondTab.click("[data-kept]");
        waitForRenderedFrame(secondTab.mainFrame());
        assertEquals(StudentAnswers.getCorrectCode(CodeStage.TURN), getCode(secondTab));
    }

    @Test
    void studentChoosesOwnCodeAndClassmateCodeIsUntouched() {
        BrowserContext profile = createBlankPage(createLaptopOptions()).context();
        for (String code : List.of("// by A", "// by B")) {
            Page tab = profile.newPage();
            tab.navigate(resolveUrl("code.html"));
            replaceCode(tab.mainFrame(), code);
            waitUntilIdle(tab);
            tab.close();
        }
        Page page = profile.newPage();
        page.navigate(resolveUrl("code.html"));
        page.click("#offer-accept");
        page.click("[data-kept]:has-text('// by A')");
        assertThat(page.locator(".cm-content")).hasText("// by A");
        replaceCode(page.mainFrame(), "// by A, again");
        page.keyboard().press("ControlOrMeta+z");
        replaceCode(page.mainFrame(), "// after undo");
        page.click("#my-work");
        assertThat(page.locator("[data-kept] code"))
                .hasText(new String[] {"// after undo", "// by A, again", "// by A", "// by B"});
        assertThat(page.locator("#kept-list > li")).hasCount(2);
    }

    @Test
    void doubleClickOnHintRevealsOneHint() {
        Page page = openPage("code.html");
        page.dblclick("#hint");
        assertThat(page.locator("#hints li")).hasCount(1);
    }

    @Test
    void backFromUrlWithCodeRestoresPreviousCode() {
        Page page = openPage("code.html#stage=turn");
        runCode(page, "// mine");
        for (String name : List.of("Ann", "Ben")) {
            navigateToFragment(page, "stage=turn&turn=" + name);
            runCode(page, "// " + name + ", marked");
        }
        waitForSavedEntry(page);
        for (String code : List.of("// Ann, marked", "// mine")) {
            page.goBack();
            assertThat(page.locator("#veil")).containsText("Press Run to see");
            assertThat(page.locator(".cm-content")).hasText(code);
        }
        page.click("#my-work");
        assertThat(page.locator("[data-kept]")).hasCount(3);
        page.click("[data-kept]");
        assertThat(page.locator(".cm-content")).hasText("// Ben, marked");
    }

    @Test
    void stagesAreAccessibleWithPreviewFeedbackAndRunInViewport() {
        for (var contextOptions : List.of(
                createLaptopOptions().setColorScheme(ColorScheme.DARK),
                createPhoneOptions().setViewportSize(360, 640),
                createPhoneOptions().setViewportSize(740, 360))) {
            Page page = openPage("code.html#stage=turn&lang=ru", contextOptions);
            page.click("#hint");
            assertEquals(
                    "unknown",
                    runCode(page, StudentAnswers.wrapInFunction(CodeStage.TURN, "console.log(p); return p;")));
            for (String selector : List.of("#view", "#feedback", "#run")) {
                assertThat(page.locator(selector)).isInViewport();
            }
            assertAccessible(page);
            navigateToFragment(page, "stage=program&lang=pl");
            assertFalse(page.isVisible("#next"));
            assertAccessible(page);
        }
    }

    @Test
    void smallPhoneShowsEditableLineInitially() {
        Page page = openPage("code.html#lang=ru", createPhoneOptions().setViewportSize(360, 640));
        var line = page.locator(".cm-line").nth(1).boundingBox();
        assertTrue(line.y + line.height < page.locator(".actions").boundingBox().y);
    }

    private static void focusByTab(Page page, String selector) {
        for (int pressCount = 0; page.locator(selector + ":focus").count() == 0; pressCount++) {
            assertTrue(pressCount < 40, "Tab never reaches " + selector);
            page.keyboard().press("Tab");
        }
    }

    private Path saveDownload(Page page, Runnable trigger) {
        var download = page.waitForDownload(trigger);
        Path file = downloadDirectory.resolve(download.suggestedFilename());
        download.saveAs(file);
        return file;
    }

    private static void holdKeyUntil(Page walker, String key, String condition) {
        walker.keyboard().down(key);
        walker.evaluate("""
                () => new Promise(resolve => {
                  const check = () => %s ? resolve(held.clear()) : requestAnimationFrame(check);
                  check();
                })""".formatted(condition));
        walker.keyboard().up(key);
        waitForWalkerFrame(walker);
    }

    /** The downloaded walker is never idle. It draws in every frame, in a callback that precedes this one. */
    private static void waitForWalkerFrame(Page walker) {
        walker.evaluate("new Promise(requestAnimationFrame)");
    }

    private static void assertMatchesEngineRendering(Page walker) throws IOException {
        waitForWalkerFrame(walker);
        List<Double> pose = ((List<?>) walker.evaluate("[eye.x, eye.y, eye.z, eye.yaw]"))
                .stream().map(number -> ((Number) number).doubleValue()).toList();
        WalkerImageAssertions.assertSameFaces(
                ImageIO.read(new ByteArrayInputStream(walker.screenshot())),
                CameraPose.of(pose.get(0), pose.get(1), pose.get(2), Math.toDegrees(pose.get(3))));
    }
}
