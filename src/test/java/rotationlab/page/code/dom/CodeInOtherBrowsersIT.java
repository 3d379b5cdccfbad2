package rotationlab.page.code.dom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static rotationlab.page.code.model.CodeStage.TURN;
import static rotationlab.page.code.model.StudentAnswers.wrapInFunction;

import com.sun.net.httpserver.HttpServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import rotationlab.browser.SeleniumBrowser;
import rotationlab.page.code.model.StudentAnswers;
import rotationlab.site.SiteServer;

/** Tests the code page in Firefox and WebKit, from a {@code file:} URL and in a sandboxed iframe. */
class CodeInOtherBrowsersIT {

    @TempDir
    Path directory;

    @Test
    void codePageWorksInFirefox() throws Exception {
        checkFileUrlAndSandboxedIframe(SeleniumBrowser.launchFirefox());
    }

    @Test
    void codePageWorksInWebKit() throws Exception {
        checkFileUrlAndSandboxedIframe(SeleniumBrowser.launchWebKit());
    }

    private void checkFileUrlAndSandboxedIframe(SeleniumBrowser browser) throws Exception {
        Path pageFile = Files.copy(Path.of("target/site/code.html"), directory.resolve("code.html"));
        Files.writeString(
                directory.resolve("host.html"),
                "<iframe sandbox='allow-scripts' width='1200' height='650' src='code.html#stage=turn&lang=en'></iframe>");
        HttpServer siteServer = SiteServer.startServer(directory, "0");
        try (browser) {
            browser.openPage(pageFile.toUri() + "#stage=turn&lang=en");
            checkCodeExecution(browser);
            browser.navigateTo("http://localhost:" + siteServer.getAddress().getPort() + "/host.html");
            browser.switchToFrame("iframe");
            checkCodeExecution(browser);
        } finally {
            siteServer.stop(0);
        }
    }

    private static void checkCodeExecution(SeleniumBrowser browser) throws Exception {
        browser.clickElement(".cm-content");
        browser.sendKeys(".cm-content", Keys.CONTROL, "a", Keys.BACK_SPACE);
        browser.sendKeys(".cm-content", "function turn() {" + Keys.ENTER + "cos()}");
        assertVerdict(browser, "error", "line 2", "Math.cos");
        runAndAssertVerdict(browser, wrapInFunction(TURN, "return 2 p.x;"), "error", "line 2", "cannot read");
        runAndAssertVerdict(
                browser, wrapInFunction(TURN, "return 1 + turn(p, angle);"), "error", "keeps calling itself");
        runAndAssertVerdict(browser, wrapInFunction(TURN, "while (true) {}"), "timeout");
        try (RequestRecordingServer server = new RequestRecordingServer()) {
            runAndAssertVerdict(
                    browser, server.createSandboxProbeScript() + StudentAnswers.getCorrectCode(TURN), "right");
            browser.waitUntil("$('#output').textContent == 'open: []'");
            assertEquals(List.of(), server.requestPaths);
        }
        browser.waitUntil(
                "$('#view').getContext('2d').getImageData($('#view').width / 2, $('#view').height / 2 - 5, 1, 1)"
                        + ".data.join() == '224,96,176,255'");
        browser.sendKeys("#view", Keys.ARROW_LEFT);
        browser.waitUntil("!$('#position').textContent.includes('yaw 0.00')");
    }

    private static void runAndAssertVerdict(
            SeleniumBrowser browser, String code, String expectedVerdict, String... expectedTexts) throws Exception {
        // Sending this much code as key events would take minutes.
        browser.executeScript(
                "const editor = " + CodePageTestBase.EDITOR_VIEW
                        + "; editor.dispatch({changes: {from: 0, to: editor.state.doc.length, insert: arguments[0]}});",
                code);
        assertVerdict(browser, expectedVerdict, expectedTexts);
    }

    private static void assertVerdict(SeleniumBrowser browser, String expectedVerdict, String... expectedTexts)
            throws Exception {
        browser.clickElement("#run");
        browser.waitUntil("$('#feedback').dataset.verdict == '" + expectedVerdict + "'");
        for (String expectedText : expectedTexts) {
            browser.waitUntil("$('#feedback').textContent.includes('" + expectedText + "')");
        }
    }
}
