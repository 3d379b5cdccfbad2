package rotationlab.browser;

import com.sun.net.httpserver.HttpServer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import rotationlab.site.SiteServer;

/** Tests each page's main flow in Firefox and WebKit, and saves screenshots in {@code target/screenshots}. */
class OtherBrowsersIT {

    @Test
    void mainFlowsWorkInFirefox() throws Exception {
        checkAllPages("firefox", SeleniumBrowser.launchFirefox());
    }

    @Test
    void mainFlowsWorkInWebKit() throws Exception {
        checkAllPages("webkit", SeleniumBrowser.launchWebKit());
    }

    private static void checkAllPages(String browserName, SeleniumBrowser browser) throws Exception {
        HttpServer server = SiteServer.startServer(Path.of("target/site"), "0");
        String baseUrl = "http://localhost:" + server.getAddress().getPort() + "/";
        Path screenshotDirectory = Path.of("target/screenshots", browserName);
        try (browser) {
            checkLessonPage(browser, baseUrl, screenshotDirectory);
            checkWorldPage(browser, baseUrl, screenshotDirectory);
            checkPracticePage(browser, baseUrl, screenshotDirectory);
            checkSavedWork(browser, baseUrl, screenshotDirectory);
            checkCodePage(browser, baseUrl, screenshotDirectory);
            checkAssignmentSubmission(browser, baseUrl, screenshotDirectory);
            checkTeachPage(browser, baseUrl, screenshotDirectory);
        } finally {
            server.stop(0);
        }
    }

    private static void checkLessonPage(SeleniumBrowser browser, String baseUrl, Path screenshotDirectory)
            throws Exception {
        browser.openPage(baseUrl + "index.html#lang=en");
        browser.clickElement("#next");
        browser.waitUntil("$('.current').textContent.includes('76.16')");
        browser.saveScreenshot(screenshotDirectory.resolve("lesson-2.png"));
        browser.clickElement("[data-step='8']");
        browser.waitUntil("$('#answer-x')?.textContent == '−60.711'");
        browser.fillField("#z", "-90");
        browser.waitUntil("$('#answer-x').textContent == '38.284'");
        browser.clickElement("#options summary");
        browser.clickElement("[value=matrix]");
        browser.clickElement("#options summary");
        browser.saveScreenshot(screenshotDirectory.resolve("lesson-8.png"));
        browser.dragElement("#handle-point", 150, -60);
        browser.waitUntil("/x=\\d+&z=-\\d+/.test(location.hash)");
        browser.printPage(screenshotDirectory.resolve("lesson.pdf"));
        browser.waitUntil("$('#printed svg').clientWidth > 100 && !$('#plot').offsetHeight");
        browser.saveScreenshot(screenshotDirectory.resolve("lesson-printed.png"));
    }

    private static void checkWorldPage(SeleniumBrowser browser, String baseUrl, Path screenshotDirectory)
            throws Exception {
        browser.openPage(baseUrl + "world.html#lang=en&step=5");
        browser.sendKeys("#view", Keys.ARROW_UP);
        browser.waitUntil("rotationLab.getCamera().z == -80");
        browser.clickElement("#turn-left");
        browser.waitUntil("rotationLab.getCamera().yaw == 10");
        browser.saveScreenshot(screenshotDirectory.resolve("world.png"));
        browser.clickElement("#tab-scene");
        Path csvFile = Files.writeString(
                screenshotDirectory.resolve("wall.csv").toAbsolutePath(),
                "name;x1;y1;z1;x2;y2;z2;x3;y3;z3\nsail;0;0;9,5;4;0;9;2;3;9\n");
        browser.sendKeys("#open", csvFile.toString());
        browser.waitUntil("location.hash.includes('nsail')");
        browser.clickElement("#stand-up");
        browser.saveScreenshot(screenshotDirectory.resolve("scene.png"));
    }

    private static void checkPracticePage(SeleniumBrowser browser, String baseUrl, Path screenshotDirectory)
            throws Exception {
        browser.openPage(baseUrl + "practice.html#lang=en&x=-20&z=-60&x0=10&z0=-20&angle=35&ask=answer");
        browser.fillField("#try-x", "-37,52");
        browser.fillField("#try-z", "-4.44");
        browser.clickElement("#check");
        browser.waitUntil("$('#feedback').dataset.verdict == 'acos-mirror'");
        browser.saveScreenshot(screenshotDirectory.resolve("practice.png"));
        browser.openPage(baseUrl + "practice.html#lang=en&level=3&count=6&sheet=all");
        browser.waitUntil("$('.sheet svg') && $('.key')");
        browser.saveScreenshot(screenshotDirectory.resolve("worksheets.png"));
        browser.printPage(screenshotDirectory.resolve("worksheets.pdf"));
        browser.waitUntil("!$('.top').offsetHeight && $('.key').offsetHeight && $('.sheet svg').clientWidth > 100");
        browser.saveScreenshot(screenshotDirectory.resolve("worksheets-printed.png"));
    }

    /** Opens the answer and the scene that the earlier checks autosaved, each from a different page. */
    private static void checkSavedWork(SeleniumBrowser browser, String baseUrl, Path screenshotDirectory)
            throws Exception {
        browser.openPage(baseUrl + "world.html#lang=en&scene=box");
        browser.clickElement("#my-work");
        browser.waitUntil("document.querySelectorAll('[data-kept]').length == 2");
        browser.saveScreenshot(screenshotDirectory.resolve("kept.png"));
        browser.clickElement("[data-kept]");
        browser.waitUntil("$('#feedback')?.dataset.verdict == 'acos-mirror'");
        browser.clickElement("#my-work");
        browser.clickElement("li:last-child [data-kept]");
        browser.waitUntil("$('#view') && location.hash.includes('nsail')");
    }

    private static void checkCodePage(SeleniumBrowser browser, String baseUrl, Path screenshotDirectory)
            throws Exception {
        browser.openPage(baseUrl + "code.html#lang=en&stage=turn");
        browser.waitUntil("$('#editor').textContent.includes('function turn')");
        browser.clickElement("#run");
        browser.waitUntil("$('#feedback').dataset.verdict && $('#feedback').dataset.verdict != 'right'");
        browser.saveScreenshot(screenshotDirectory.resolve("code.png"));
    }

    private static void checkAssignmentSubmission(SeleniumBrowser browser, String baseUrl, Path screenshotDirectory)
            throws Exception {
        browser.openPage(baseUrl + "class.html#lang=en&x=-20&z=-60&x0=10&z0=-20&angle=35&ask=answer");
        browser.saveScreenshot(screenshotDirectory.resolve("class.png"));
        browser.openPage(browser.waitForText("#student-link"));
        browser.sendKeys("#student", "Zoë" + Keys.ENTER);
        browser.fillField("#try-x", "8.37");
        browser.fillField("#try-z", "-69.97");
        browser.clickElement("#check");
        browser.clickElement("#next");
        String submissionUrl = browser.waitForText("#hand-in");
        browser.openPage(baseUrl + "class.html#lang=en");
        browser.sendKeys("#inbox", submissionUrl);
        browser.waitUntil("$('#results tr[data-student=Zoë]')?.dataset.percent == '100'");
        browser.saveScreenshot(screenshotDirectory.resolve("results.png"));
    }

    private static void checkTeachPage(SeleniumBrowser browser, String baseUrl, Path screenshotDirectory)
            throws Exception {
        browser.openPage(baseUrl + "teach.html#plan=rotation&lang=ru");
        browser.saveScreenshot(screenshotDirectory.resolve("teach.png"));
        browser.clickElement("#rotation a[href*='step=4']");
        browser.waitUntil("$('#position')?.textContent == 'Шаг 4 из 8'");
    }
}
