package rotationlab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import java.net.URI;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Backward compatibility: URLs from earlier releases must restore the same state. Add rows for a new format, and never
 * change an existing row.
 */
class ReleasedLinksIT extends ChromiumTestBase {
    @ParameterizedTest
    @CsvFileSource(resources = "/first-release-links.tsv", delimiter = '\t')
    void releasedUrlRestoresStateAndKeepsEveryParameter(String relativeUrl, String script, String expected) {
        Page page = openPage(relativeUrl);
        waitUntilIdle(page);
        assertThat(page.locator("#message")).isEmpty();
        String helpers = "const $ = selector => document.querySelector(selector), text = id => $(id).textContent;";
        assertEquals(expected, page.evaluate("() => {" + helpers + "return String(" + script + "); }"));

        // A state change makes the page serialize its state to the URL again.
        page.evaluate("() => { projector.click(); projector.click(); }");
        page.reload();
        assertEquals(parseParameters(resolveUrl(relativeUrl)), parseParameters(page.url()));
    }

    private static Set<String> parseParameters(String url) {
        String fragment = URI.create(url).getFragment();
        return new TreeSet<>(fragment == null ? Set.of() : Set.of(fragment.split("&", -1)));
    }
}
