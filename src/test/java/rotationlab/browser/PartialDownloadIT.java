package rotationlab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PartialDownloadIT extends ChromiumTestBase {
    private static final String READY_MARK_COUNT = "performance.getEntriesByName('ready').length";

    @ParameterizedTest
    @ValueSource(strings = {"index", "practice", "world", "code", "class", "teach"})
    void truncatedPageIsNeverMarkedReady(String name) throws IOException {
        String html = Files.readString(Path.of("target/site", name + ".html"));
        String truncated = html.substring(0, html.lastIndexOf("main();</script>"));
        Page page = createBlankPage(createLaptopOptions());
        page.route(
                resolveUrl(name + ".html"),
                route -> route.fulfill(
                        new Route.FulfillOptions().setContentType("text/html").setBody(truncated)));
        page.navigate(resolveUrl(name + ".html"));
        assertEquals(0, page.evaluate(READY_MARK_COUNT));
    }

    @ParameterizedTest
    @CsvSource({
        "index, #share, #share-dialog",
        "practice, #my-work, #kept",
        "world, #tab-scene, #add-face",
        "code, #hint, .cm-content",
        "class, #add-own, #own",
        "teach, #share, #share-dialog"
    })
    void controlWorksAtTheInstantOfTheReadyMark(String name, String control, String result) {
        Page page = createBlankPage(createLaptopOptions());
        page.addInitScript("performance.mark = () => document.querySelector('" + control + "').click()");
        page.navigate(resolveUrl(name + ".html"));
        assertThat(page.locator(result)).isVisible();
    }
}
