package rotationlab.browser;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ReducedMotion;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * The base class of tests in Chrome or Chromium, found on PATH or through the environment variable {@code CHROMIUM}. A
 * test fails if a page throws, logs an error, or makes any network request other than a navigation.
 */
public abstract class ChromiumTestBase {
    /** The timeout of idle waits and auto-retrying assertions. It equals Playwright's default for actions. */
    private static final int TIMEOUT_MS = 30_000;

    private static final String AXE_SCRIPT = AxeBuilder.getAxeScript();

    static {
        PlaywrightAssertions.setDefaultAssertionTimeout(TIMEOUT_MS);
    }

    private final List<String> errors = new ArrayList<>();
    private final List<String> expectedErrors = new ArrayList<>();
    private SharedChromium chromium;

    @RegisterExtension
    final BeforeEachCallback chromiumProvider = context -> chromium = SharedChromium.getOrLaunch(context);

    @AfterEach
    protected void closeContextsAndCheckErrors() {
        if (chromium != null) {
            List.copyOf(chromium.browser().contexts()).forEach(context -> context.close());
        }
        List<String> unexpectedErrors = errors.stream()
                .filter(error -> expectedErrors.stream().noneMatch(error::contains))
                .toList();
        errors.clear();
        expectedErrors.clear();
        assertEquals(List.of(), unexpectedErrors);
    }

    protected static Browser.NewContextOptions createLaptopOptions() {
        return new Browser.NewContextOptions()
                .setViewportSize(1366, 768)
                .setLocale("en-GB")
                .setReducedMotion(ReducedMotion.REDUCE);
    }

    protected static Browser.NewContextOptions createPhoneOptions() {
        return createLaptopOptions()
                .setViewportSize(360, 740)
                .setHasTouch(true)
                .setIsMobile(true)
                .setDeviceScaleFactor(2);
    }

    protected String resolveUrl(String relativeUrl) {
        return "http://localhost:" + chromium.server().getAddress().getPort() + "/" + relativeUrl;
    }

    protected Page createBlankPage(Browser.NewContextOptions contextOptions) {
        BrowserContext context = chromium.browser().newContext(contextOptions);
        context.addInitScript(IdleTracker.SCRIPT);
        Page page = context.newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text());
            }
        });
        page.onRequest(request -> {
            if (!request.isNavigationRequest() && !request.url().startsWith("blob:")) {
                errors.add("Unexpected request: " + request.url());
            }
        });
        return page;
    }

    /**
     * Opens a page of the built site, such as {@code index.html#step=2}, in a new laptop-sized context, and waits for
     * its {@code ready} mark.
     */
    protected Page openPage(String relativeUrl) {
        return openPage(relativeUrl, createLaptopOptions());
    }

    protected Page openPage(String relativeUrl, Browser.NewContextOptions contextOptions) {
        Page page = createBlankPage(contextOptions);
        page.navigate(resolveUrl(relativeUrl));
        if (!Boolean.FALSE.equals(contextOptions.javaScriptEnabled)) {
            waitUntilReady(page);
        }
        return page;
    }

    /** Waits for the {@code ready} performance mark, which a page sets once it is rendered and handles input. */
    protected static void waitUntilReady(Page page) {
        page.waitForFunction("() => performance.getEntriesByName('ready').length == 1");
    }

    /** Opens a same-origin host page whose body is {@code html}, for tests that embed the site in an iframe. */
    protected Page openHostPage(String html) {
        Page page = createBlankPage(createLaptopOptions());
        String hostHtml =
                "<!doctype html><link rel=icon href=data:,><style>iframe{width:1200px;height:700px}</style>" + html;
        page.route(
                resolveUrl("host.html"),
                route -> route.fulfill(
                        new Route.FulfillOptions().setContentType("text/html").setBody(hostHtml)));
        page.navigate(resolveUrl("host.html"));
        return page;
    }

    /** Allows the current test's pages to report errors that contain {@code substring}. */
    protected void expectError(String substring) {
        expectedErrors.add(substring);
    }

    /** Sets the URL fragment, and waits until the page has handled {@code hashchange} and is idle. */
    protected static void navigateToFragment(Page page, String fragment) {
        page.evaluate("""
                fragment => new Promise(resolve => {
                  const previousHash = location.hash;
                  addEventListener('hashchange', () => resolve(), {once: true});
                  location.hash = fragment;
                  if (location.hash == previousHash) resolve();
                })""", fragment);
        waitUntilIdle(page);
    }

    /** Waits until no rendering, storage or file work is pending. Times out on a page that animates continuously. */
    protected static void waitUntilIdle(Page page) {
        waitForPendingWork(page, IdleTracker.MAX_RENDER_DELAY_MS);
    }

    /** Like {@link #waitUntilIdle}, but waits for every timer of up to {@code maxDelayMs} milliseconds. */
    protected static void waitForPendingWork(Page page, int maxDelayMs) {
        page.evaluate("limits => waitUntilIdle(...limits)", List.of(maxDelayMs, TIMEOUT_MS));
    }

    /** Fails on any violation of WCAG 2.2 AA that axe can find, and on sideways scrolling. */
    protected static void assertAccessible(Page page) {
        // AxeBuilder.analyze would parse axe's 550 kB on every call, and transfer the details of every passed rule.
        if (page.evaluate("typeof axe").equals("undefined")) {
            page.evaluate("() => {" + AXE_SCRIPT + "}");
        }
        Object violations = page.evaluate("""
                async () => {
                  const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
                  const {violations} = await axe.run({runOnly, resultTypes: ['violations']});
                  return violations.map(rule => rule.id + ': ' + rule.nodes[0].html);
                }""");
        assertEquals(List.of(), violations, page.url());
        assertEquals(
                0,
                page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth"),
                page.url());
    }
}
