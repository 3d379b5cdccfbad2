package rotationlab.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.htmlunit.BrowserVersion;
import org.htmlunit.ScriptException;
import org.htmlunit.ScriptPreProcessor;
import org.htmlunit.SilentCssErrorHandler;
import org.htmlunit.WebClient;
import org.htmlunit.html.DomElement;
import org.htmlunit.html.HtmlInput;
import org.htmlunit.html.HtmlPage;
import org.htmlunit.javascript.SilentJavaScriptErrorListener;
import org.htmlunit.javascript.host.Window;

/** A compiled page running in HtmlUnit, from {@code file:}. A script error fails the test. */
public final class HtmlUnitPage implements AutoCloseable {
    /** Stubs for the browser APIs that HtmlUnit lacks. */
    private static final String POLYFILLS = """
            window.ResizeObserver = function() { this.observe = function() {}; };
            Element.prototype.setPointerCapture = function() {};
            performance.mark = function() {};
            """;

    private final WebClient client = new WebClient(new BrowserVersion.BrowserVersionBuilder(BrowserVersion.CHROME)
            .setBrowserLanguage("en-GB")
            .setAcceptLanguageHeader("en-GB")
            .build());
    private final List<String> errors = new CopyOnWriteArrayList<>();
    private final HtmlPage page;

    /** Opens a page of the built site, such as {@code index.html#step=2}. */
    public HtmlUnitPage(String relativeUrl) throws IOException {
        ScriptPreProcessor prependPolyfills = (html, source, name, line, element) -> POLYFILLS + source;
        client.setCssErrorHandler(new SilentCssErrorHandler());
        client.setIncorrectnessListener((message, origin) -> {});
        client.setScriptPreProcessor(prependPolyfills);
        // Surefire can omit a test that ends in a ScriptException from its report, so errors are collected and asserted
        // in close().
        client.getOptions().setThrowExceptionOnScriptError(false);
        client.setJavaScriptErrorListener(new SilentJavaScriptErrorListener() {
            @Override
            public void scriptException(HtmlPage html, ScriptException exception) {
                errors.add(exception.getMessage());
            }
        });
        page = client.getPage(Path.of("target/site").toUri() + relativeUrl);
    }

    /** Changes the fragment, as following a link within the page would. */
    public void navigateToFragment(String fragment) {
        runScript("location.hash = '#" + fragment + "'");
    }

    /** Runs {@code script} and then one animation frame, and returns the script's value. */
    public Object runScript(String script) {
        Object result = page.executeJavaScript(script).getJavaScriptResult();
        runAnimationFrame();
        return result;
    }

    public void clickElement(String selector) throws IOException {
        findElement(selector).click();
        runAnimationFrame();
    }

    /** Replaces a field's text, and fires {@code input} and {@code change}. */
    public void fillField(String selector, String text) {
        HtmlInput input = page.querySelector(selector);
        input.setValue(text);
        input.fireEvent("input");
        input.fireEvent("change");
        runAnimationFrame();
    }

    public DomElement findElement(String selector) {
        return page.querySelector(selector);
    }

    public String getText(String selector) {
        return findElement(selector).getTextContent();
    }

    /** Parses an element's text as a number, accepting a decimal comma and a Unicode minus sign. */
    public double getNumber(String selector) {
        return Double.parseDouble(getText(selector).replace('−', '-').replace(',', '.'));
    }

    public void runAnimationFrame() {
        page.getEnclosingWindow().<Window>getScriptableObject().animateAnimationsFrames();
    }

    @Override
    public void close() {
        client.waitForBackgroundJavaScriptStartingBefore(1);
        client.close();
        assertEquals(List.of(), errors);
    }
}
