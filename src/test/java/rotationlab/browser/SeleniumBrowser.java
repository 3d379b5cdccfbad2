package rotationlab.browser;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.openqa.selenium.By;
import org.openqa.selenium.Capabilities;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.ImmutableCapabilities;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.net.PortProber;
import org.openqa.selenium.print.PrintOptions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.remote.service.DriverCommandExecutor;
import org.openqa.selenium.remote.service.DriverService;
import org.openqa.selenium.support.ui.WebDriverWait;

/** An installed Firefox or WebKit, driven by Selenium. Playwright can drive only its own builds of those browsers. */
public final class SeleniumBrowser implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);

    /** Without this, a release build of Firefox ignores the preference that turns off its Remote Settings requests. */
    private static final Map<String, String> DRIVER_ENVIRONMENT = Map.of("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1");

    /** Runs a driver executable from a known path. Selenium has no service class of its own for WebKitGTK. */
    private static final class InstalledDriverService extends DriverService {
        InstalledDriverService(Path executable, int port) throws IOException {
            super(executable.toFile(), port, TIMEOUT, List.of("--port=" + port), DRIVER_ENVIRONMENT);
            sendOutputTo(OutputStream.nullOutputStream());
        }

        @Override
        public String getDriverProperty() {
            return "";
        }

        @Override
        protected String getDriverEnvironmentVariable() {
            return "";
        }
    }

    private final RemoteWebDriver driver;
    private final boolean canPrint;

    public static SeleniumBrowser launchFirefox() throws IOException {
        Map<String, Object> options = Map.of(
                "binary",
                ExecutableLocator.findExecutable("firefox-esr", "firefox").toString(),
                "args",
                List.of("-headless"));
        return new SeleniumBrowser(
                ExecutableLocator.findExecutable("geckodriver"),
                new ImmutableCapabilities("moz:firefoxOptions", options),
                true);
    }

    /** Requires an X display, such as {@code xvfb-run} provides. */
    public static SeleniumBrowser launchWebKit() throws IOException {
        ExecutableLocator.requirePrecondition(
                System.getenv("DISPLAY") != null, "WebKit requires the DISPLAY environment variable");
        return new SeleniumBrowser(
                ExecutableLocator.findExecutable("WebKitWebDriver"),
                new ImmutableCapabilities("browserName", "MiniBrowser"),
                false);
    }

    private SeleniumBrowser(Path driverExecutable, Capabilities capabilities, boolean canPrint) throws IOException {
        this.canPrint = canPrint;
        DriverService service = new InstalledDriverService(driverExecutable, PortProber.findFreePort());
        driver = new RemoteWebDriver(new DriverCommandExecutor(service), capabilities);
        driver.manage().window().setSize(new Dimension(1366, 850));
        driver.manage().timeouts().implicitlyWait(TIMEOUT).scriptTimeout(TIMEOUT.multipliedBy(2));
    }

    /** Loads a page that is not part of the site, and so has no {@code ready} mark. */
    public void navigateTo(String url) {
        driver.get(url);
    }

    /** Loads a page of the site and waits for its {@code ready} mark. */
    public void openPage(String url) {
        navigateTo(url);
        waitUntilReady();
    }

    /** Directs later commands to the page of the site in this iframe, and waits for its {@code ready} mark. */
    public void switchToFrame(String selector) {
        driver.switchTo().frame(findElement(selector));
        waitUntilReady();
    }

    public void clickElement(String selector) {
        waitUntil("$(arguments[0])?.getClientRects().length", selector);
        findElement(selector).click();
    }

    /** Sends keys to an element, or a file's path to a file input. */
    public void sendKeys(String selector, CharSequence... keys) {
        findElement(selector).sendKeys(keys);
    }

    public void fillField(String selector, String text) {
        findElement(selector).clear();
        sendKeys(selector, text);
    }

    /** Drags with the mouse from an element's centre by ({@code dx}, {@code dy}) CSS pixels, with y downwards. */
    public void dragElement(String selector, int dx, int dy) {
        new Actions(driver).dragAndDropBy(findElement(selector), dx, dy).perform();
    }

    /** Runs JavaScript statements, in which {@code $} is {@code querySelector}, and returns what they return. */
    public Object executeScript(String script, Object... arguments) {
        return driver.executeScript("const $ = selector => document.querySelector(selector);" + script, arguments);
    }

    /** Polls a JavaScript expression, with the scope of {@link #executeScript}, until it is truthy. */
    public void waitUntil(String condition, Object... arguments) {
        new WebDriverWait(driver, TIMEOUT, POLL_INTERVAL)
                .withMessage(() -> condition + " " + List.of(arguments) + " at " + driver.getCurrentUrl() + ": "
                        + executeScript("return ($('dialog[open]') ?? document.body).innerText;"))
                .until(unused -> executeScript("return !!(" + condition + ");", arguments));
    }

    /** Waits until an element's text is not empty, and returns it. */
    public String waitForText(String selector) {
        waitUntil("$(arguments[0])?.textContent", selector);
        return findElement(selector).getDomProperty("textContent");
    }

    /**
     * Prints to {@code pdfFile}, except in WebKit, whose driver cannot print. Then applies the print style on screen,
     * by swapping {@code screen} and {@code print} in the media queries.
     */
    public void printPage(Path pdfFile) throws IOException {
        if (canPrint) {
            Files.write(
                    pdfFile,
                    Base64.getDecoder().decode(driver.print(new PrintOptions()).getContent()));
        }
        executeScript("""
                dispatchEvent(new Event('beforeprint'));
                document.querySelectorAll('style').forEach(style => style.textContent =
                  style.textContent.replace(/@media[^{]*/g, query =>
                    query.replace(/screen|print/g, medium => medium == 'print' ? 'screen' : 'print')));""");
    }

    /** Waits until the page is idle, so that its animations have ended, and saves a PNG screenshot. */
    public void saveScreenshot(Path pngFile) throws IOException {
        // A click may have loaded a new document, which has no tracker yet.
        executeScript(
                IdleTracker.SCRIPT + "return waitUntilIdle(...arguments);",
                IdleTracker.MAX_RENDER_DELAY_MS,
                TIMEOUT.toMillis());
        Files.createDirectories(pngFile.getParent());
        Files.write(pngFile, driver.getScreenshotAs(OutputType.BYTES));
    }

    @Override
    public void close() {
        driver.quit();
    }

    private void waitUntilReady() {
        waitUntil("performance.getEntriesByName('ready').length");
        executeScript(IdleTracker.SCRIPT);
    }

    private WebElement findElement(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }
}
