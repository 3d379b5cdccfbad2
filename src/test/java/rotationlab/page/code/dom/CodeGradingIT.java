package rotationlab.page.code.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.page.code.model.CodeStage.LIGHT;
import static rotationlab.page.code.model.CodeStage.TURN;
import static rotationlab.page.code.model.StudentAnswers.wrapInFunction;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import rotationlab.page.code.model.CodeStage;
import rotationlab.page.code.model.StudentAnswers;
import rotationlab.page.code.model.StudentAnswers.Answer;
import rotationlab.text.TestLocalizers;

/** Tests the grading of correct, incorrect and non-terminating code, and the worker sandbox. */
class CodeGradingIT extends CodePageTestBase {
    @Test
    void acceptsEveryCorrectSolutionAndDiagnosesEveryKnownMistake() {
        Page page = openPage("code.html");
        for (CodeStage stage : StudentAnswers.getFunctionStages()) {
            navigateToFragment(page, "stage=" + stage.key());
            assertEquals("unknown", runCode(page.mainFrame()), "the starter of " + stage);
            for (Answer answer : StudentAnswers.streamForStage(stage).toList()) {
                assertEquals(answer.verdict(), runCode(page, answer.code()), answer.code());
                String explanation = TestLocalizers.MESSAGES_BY_LANGUAGE
                        .get("en")
                        .getOrDefault("code.explanation." + answer.mistake(), "");
                assertFeedbackContains(page, explanation.replace("`", "").split("\\{", 2)[0]);
            }
        }
    }

    @Test
    void stateThatOutlivesACallFailsEveryStage() {
        Page page = openPage("code.html#stage=depth");
        String depthBody = "for (const p of corners) sum += p.z;\nreturn sum / corners.length;";
        assertEquals("shared-state", runCode(page, "let sum = 0;\n" + wrapInFunction(CodeStage.DEPTH, depthBody)));
        assertThat(page.locator("#feedback dd").nth(1)).containsText("266.66");

        for (CodeStage stage : StudentAnswers.getFunctionStages()) {
            navigateToFragment(page, "stage=" + stage.key());
            String cachingCode = "let cache;\n"
                    + StudentAnswers.getCorrectCode(stage).replace("function " + stage.key(), "function compute")
                    + wrapInFunction(
                            stage,
                            "const previous = cache;\ncache = compute(...arguments);\nreturn previous ?? cache;");
            assertEquals("shared-state", runCode(page, cachingCode), stage.key());
        }
    }

    @Test
    void overwrittenFunctionIsReportedAtItsLine() {
        Page page = openPage("code.html#stage=light");
        assertEquals("error", runCode(page, wrapInFunction(LIGHT, "light = 1 - z / reach;\nreturn light;")));
        assertFeedbackContains(page, "Error in line 2. This line overwrites the function light");
    }

    @Test
    void cameraThatBecomesNaNStopsTheProgram() {
        Page page = openPage("code.html#stage=program");
        assertEquals(
                "not-a-number",
                runCode(page, getCode(page).replace("  lastTime = time;", "lastTime = time; eye.y += scene.rise;")));
        assertFeedbackContains(page, "eye.y has become NaN");
    }

    @Test
    void failureShowsCallExpectedValueAndActualValue() {
        Page page = openPage("code.html#stage=light");
        runCode(page, wrapInFunction(LIGHT, "return 1 - z / reach;"));
        assertThat(page.locator("#feedback dd")).hasText(new String[] {"light(1000, 800)", "0", "-0.25"});
        runCode(page, wrapInFunction(LIGHT, "return '<b>bright</b>';"));
        assertFeedbackContains(page, "\"<b>bright</b>\"");
    }

    @Test
    void errorShowsLineNumberAndExplanation() {
        Page page = openPage("code.html#stage=turn");
        for (List<String> errorCase : List.of(
                List.of("const a = 1;\nreturn cos(angle);", "line 3", "Math.cos"),
                List.of("return turn(p, angle);", "Error in line", "keeps calling itself"),
                List.of("p.x++;\nthrow new Error('mine');", "line 3", "mine"),
                List.of("throw 'plain';", "line 2", "plain"),
                List.of("return {x: 2 p.x};", "line 2", "cannot read"),
                List.of("if (angle) {\nreturn p;", "line 4", "missing bracket"))) {
            assertEquals("error", runCode(page, wrapInFunction(TURN, errorCase.get(0))));
            assertFeedbackContains(page, errorCase.get(1));
            assertFeedbackContains(page, errorCase.get(2));
            assertThat(page.locator("#editor .faulty")).hasCount(1);
        }
        assertEquals("error", runCode(page, "function Turn() {}"));
        assertFeedbackContains(page, "no function called turn");
        assertEquals(
                "right",
                runCode(
                        page,
                        "const c = Math.cos, s = Math.sin;\n"
                                + "const turn = ({x, y, z}, a) => ({x: x * c(a) - z * s(a), y, z: x * s(a) + z * c(a)});"));
    }

    @Test
    void hardCodedResultAndMalformedObjectGetSpecificFeedback() {
        Page page = openPage("code.html");
        assertEquals("unknown", runCode(page, wrapInFunction(CodeStage.PROJECT, "return {x: 600, y: 200};")));
        assertFeedbackContains(page, "Work from p, width, height");
        assertEquals("error", runCode(page, wrapInFunction(CodeStage.PROJECT, "return {x = 1; y = 2};")));
        assertFeedbackContains(page, "return { x: …, y: … };");
    }

    @Test
    void helperNamesAreScopedToTheirStage() {
        Page page = openPage("code.html#stage=turn");
        String mathAliases = "const {sin, cos} = Math;\n";
        assertEquals(
                "right",
                runCode(page, mathAliases + "const twice = n => 2 * n;\n" + StudentAnswers.getCorrectCode(TURN)));
        navigateToFragment(page, "stage=walk");
        String walkBody = "return move(eye, -stride * sin(eye.yaw), twice(stride) / 2 * cos(eye.yaw));";
        String moveFunction = "\nfunction move(p, x, z) { return {...p, x: p.x + x, z: p.z + z}; }";
        assertEquals("error", runCode(page, mathAliases + wrapInFunction(CodeStage.WALK, "oops;") + moveFunction));
        assertFeedbackContains(page, "line 3");
        assertEquals("right", runCode(page, mathAliases + wrapInFunction(CodeStage.WALK, walkBody) + moveFunction));
        navigateToFragment(page, "stage=program");
        assertEquals("right", runCode(page.mainFrame()));
        page.press("#view", "ArrowUp");
        assertThat(page.locator("#position")).not().containsText("z −100");
    }

    @Test
    void slowLoadingOrRenderingIsNotATimeout() {
        String busyWait = "for (const end = Date.now() + 1200; Date.now() < end; );";
        Page page = openWithPatchedLoader("importScript(`", "if (piece === 1) " + busyWait + "importScript(`");
        assertEquals(
                "right",
                runCode(page, wrapInFunction(LIGHT, "while (z < 0) z = 0;\nreturn Math.max(0, 1 - z / reach);")));
        page = openWithPatchedLoader("const due =", busyWait + "const due =");
        assertEquals("right", runCode(page, wrapInFunction(LIGHT, "return Math.min(1, Math.max(0, 1 - z / reach));")));
    }

    @Test
    void missingOffscreenCanvasShowsNotice() {
        Page page = openWithPatchedLoader("new OffscreenCanvas", "new NoSuchCanvas");
        assertFeedbackContains(page, "the browser is too old");
        assertEquals("error", runCode(page, StudentAnswers.getCorrectCode(LIGHT)));
        assertFeedbackContains(page, "the browser is too old");
    }

    /** Opens the {@code light} stage, with {@code target} replaced by {@code replacement} in the worker's loader. */
    private Page openWithPatchedLoader(String target, String replacement) {
        Page page = createBlankPage(createLaptopOptions());
        page.route("**/code.html", route -> {
            String html = route.fetch().text();
            assertTrue(html.contains(target), target);
            route.fulfill(
                    new Route.FulfillOptions().setContentType("text/html").setBody(html.replace(target, replacement)));
        });
        page.navigate(resolveUrl("code.html#stage=light"));
        return page;
    }

    @Test
    void infiniteLoopTimesOutAndIsNotRerunAfterReload() {
        Page page = openPage("code.html#stage=light");
        String infiniteLoop = wrapInFunction(LIGHT, "console.log('begun');\nwhile (true) {}");
        assertEquals("timeout", runCode(page, infiniteLoop));
        assertThat(page.locator("#output")).hasText("begun");
        page.reload();
        assertThat(page.locator("#veil")).containsText("Press Run");
        assertEquals(infiniteLoop, getCode(page));
        assertFalse(page.isVisible("#output"));
        assertEquals("right", runCode(page, StudentAnswers.getCorrectCode(LIGHT)));
    }

    @Test
    void infiniteLoopDuringRenderingFailsTheStage() {
        Page page = openPage("code.html#stage=light");
        String hangingBody = "while (canvas.width > 1) {}\nreturn Math.min(1, Math.max(0, 1 - z / reach));";
        assertEquals("timeout", runCode(page, wrapInFunction(LIGHT, hangingBody)));
        assertThat(page.locator("#stages .passed")).hasCount(0);
    }

    @Test
    void infiniteLoopInTimerTimesOut() {
        Page page = openPage("code.html#stage=light");
        runCode(page, "setTimeout(() => { while (true) {} }, 300);\n" + StudentAnswers.getCorrectCode(LIGHT));
        page.waitForSelector("[data-verdict=timeout]");
        assertThat(page.locator("#stages .passed")).hasCount(0);
    }

    @Test
    void consoleOutputIsTruncated() {
        Page page = openPage("code.html#stage=light");
        String loggingLoop = "for (let i = 0; i < 1e5; i++) console.log(i, {a: [1, 'b']}, 'x'.repeat(300));\n";
        assertEquals("right", runCode(page, loggingLoop + StudentAnswers.getCorrectCode(LIGHT)));
        List<String> lines = page.textContent("#output").lines().toList();
        assertEquals(50, lines.size());
        assertEquals("49 {a: [1, \"b\"]} " + "x".repeat(183), lines.get(49));
        assertThat(page.locator("#output-note")).containsText("first 50");
    }

    @Test
    void codeFromUrlNeverRunsAutomatically() {
        String code = encodeForUrl("console.log('ran');\n" + StudentAnswers.getCorrectCode(TURN));
        Page page = openPage("code.html#stage=light&turnPassed=1&turn=" + code);
        page.click("[data-stage=turn]");
        page.click("[data-stage=light]");
        replaceCode(page.mainFrame(), StudentAnswers.getCorrectCode(LIGHT));
        waitForSavedEntry(page);
        page.reload();
        page.click("[data-stage=depth]");
        assertThat(page.locator("#veil")).containsText("came in a link");
        assertFalse(page.isVisible("#output"));
        runCode(page.mainFrame());
        assertThat(page.locator("#output")).hasText("ran");
    }

    @Test
    void sandboxBlocksNetworkAndStorage() throws IOException {
        // Chromium logs the import() that the Content Security Policy blocks, and reports it as a request.
        expectError("Content Security Policy");
        expectError("Unexpected request: http://localhost");
        Page page = openPage("code.html#stage=light");
        try (RequestRecordingServer server = new RequestRecordingServer()) {
            assertEquals(
                    "right", runCode(page, server.createSandboxProbeScript() + StudentAnswers.getCorrectCode(LIGHT)));
            assertThat(page.locator("#output")).hasText("open: []");
            assertEquals(List.of(), server.requestPaths);
        }
    }
}
