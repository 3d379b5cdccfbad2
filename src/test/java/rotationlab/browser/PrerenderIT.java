package rotationlab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Browser.NewContextOptions;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrerenderIT extends ChromiumTestBase {
    @Test
    void prerenderedTextMatchesRenderedText() {
        Page written = openPage("index.html", createLaptopOptions().setJavaScriptEnabled(false));
        Page drawn = openPage("index.html");
        assertEquals(drawn.innerHTML("#steps"), written.innerHTML("#steps"));
        for (String part : new String[] {"nav", "#opening", "#intro-offer", "#why", ".inputs", ".pager"}) {
            assertEquals(drawn.innerText(part), written.innerText(part), part);
        }
        for (String field : new String[] {"#x", "#z", "#x0", "#z0", "#angle"}) {
            assertEquals(drawn.inputValue(field), written.inputValue(field));
        }
        assertThat(written.locator("#plot svg:visible"))
                .hasAttribute("aria-label", drawn.getAttribute("#figure", "aria-label"));
        assertThat(drawn.locator(".stand-in:visible")).hasCount(0);
    }

    @ParameterizedTest
    @CsvSource({"360, 640", "740, 360", "768, 1024", "1366, 768"})
    void layoutDoesNotShiftWhenTheScriptStarts(int width, int height) throws IOException {
        String boxes = """
                [...document.querySelectorAll('main [id]')].filter(part => part.offsetParent)
                  .filter(part => !part.matches('.handle, #shape-grips'))
                  .map(part => part.id + JSON.stringify(part.getBoundingClientRect())).join('\\n')""";
        Page written = openWithoutScript("", createLaptopOptions().setViewportSize(width, height));
        assertEquals(
                openPage("index.html", createLaptopOptions().setViewportSize(width, height))
                        .evaluate(boxes),
                written.evaluate(boxes));
    }

    @ParameterizedTest
    @CsvSource({
        "'', en-GB, true",
        "'', en-US, true",
        "'', de-DE, true",
        "'', pl-PL, false",
        "#step=4, en-GB, false",
        "#lang=ru, en-GB, false"
    })
    void isVisibleOnlyForTheDefaultUrlInEnglish(String fragment, String locale, boolean shown) throws IOException {
        Page page = openWithoutScript(fragment, createLaptopOptions().setLocale(locale));
        assertEquals(shown, page.isVisible("#steps"));
        assertEquals(false, page.isVisible("#no-script"));
    }

    @Test
    void usBrowserGetsPrerenderedTextInUsEnglish() throws IOException {
        Page prerendered = openWithoutScript("", createLaptopOptions().setLocale("en-US"));
        Page rendered = openPage("index.html#lang=en-US");

        assertThat(prerendered.locator("html")).hasAttribute("lang", "en-US");
        assertEquals(rendered.innerHTML("#steps"), prerendered.innerHTML("#steps"));
        assertEquals(rendered.innerText("#why"), prerendered.innerText("#why"));
        assertThat(prerendered.locator("main")).not().containsText(Pattern.compile("[Aa]nticlockwise|[Cc]entre"));
    }

    /** The page is cut off where its program begins, as if the rest were still on its way. */
    private Page openWithoutScript(String fragment, NewContextOptions device) throws IOException {
        String html = Files.readString(Path.of("target/site/index.html"));
        String start = html.substring(0, html.indexOf("<script>//#"));
        Page page = createBlankPage(device);
        page.route(
                resolveUrl("index.html"),
                route -> route.fulfill(
                        new Route.FulfillOptions().setContentType("text/html").setBody(start)));
        page.navigate(resolveUrl("index.html" + fragment));
        return page;
    }
}
