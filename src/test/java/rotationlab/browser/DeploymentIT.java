package rotationlab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import rotationlab.site.SiteBuilder;

/** Tests every page offline, in an iframe, zoomed and translated, as schools deploy it. */
class DeploymentIT extends ChromiumTestBase {
    private static final List<String> PAGES =
            List.of("index.html", "intro.html", "world.html", "practice.html", "code.html", "class.html", "teach.html");

    @ParameterizedTest
    @FieldSource("PAGES")
    void pageFromZipWorksOfflineFromFileUrl(String pageName, @TempDir Path directory) throws IOException {
        Path file = Files.createDirectory(directory.resolve("class 9b")).resolve(pageName);
        try (FileSystem zip = FileSystems.newFileSystem(Path.of("target/rotation-lab.zip"))) {
            Files.copy(zip.getPath("rotation-lab", pageName), file);
            assertTrue(Files.readString(zip.getPath("rotation-lab/notices/README.txt"))
                    .contains("TeaVM"));
        }
        Page page = createBlankPage(createLaptopOptions().setOffline(true));
        page.navigate(file.toUri().toString());
        waitUntilReady(page);
        page.selectOption("#language", "ru");
        assertThat(page)
                .hasURL(Pattern.compile(pageName + (pageName.equals("class.html") ? "#new=\\d+&" : "#") + "lang=ru$"));
        assertThat(page.locator("#share")).hasText("Поделиться");
        assertTrue(page.getAttribute("meta[http-equiv=Content-Security-Policy]", "content")
                .startsWith("default-src 'none';"));
    }

    @ParameterizedTest
    @FieldSource("PAGES")
    void pageWorksInSandboxedIframeWithoutTakingFocus(String pageName) {
        Page page = createBlankPage(createLaptopOptions());
        page.setContent("<input id=host autofocus><iframe sandbox=allow-scripts width=1200 height=700 src='"
                + resolveUrl(pageName) + "'></iframe>");
        FrameLocator frame = page.frameLocator("iframe");
        assertThat(frame.locator("#share")).hasText("Share");
        assertThat(page.locator("#host")).isFocused();
        frame.locator("#language").selectOption("pl");
        frame.locator("#share").click();
        String studentUrl =
                pageName.equals("class.html") ? frame.locator("#student-link").textContent() : "";
        String expectedUrl = studentUrl.isEmpty()
                ? resolveUrl(pageName) + "#lang=pl"
                : studentUrl.replace("practice.html", pageName);
        assertThat(frame.locator("#share-link")).hasText(expectedUrl);
        frame.locator("#share-link-copy").click();
        assertThat(frame.locator("#share-link-status")).containsText("skopiuj go ręcznie");
        assertEquals(expectedUrl, frame.locator("html").evaluate("() => String(getSelection()).trim()"));
    }

    @ParameterizedTest
    @FieldSource("PAGES")
    void pageIsAccessibleInDarkModeAndAtEveryViewport(String pageName) {
        Page page = openPage(pageName);
        assertAccessible(page);
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
        assertAccessible(page);
        page.setViewportSize(1024, 768);
        navigateToFragment(page, "projector=1&lang=pl");
        assertAccessible(page);
        page.setViewportSize(683, 384); // A laptop at 200% zoom.
        navigateToFragment(page, "");
        assertAccessible(page);
        page.setViewportSize(320, 640);
        navigateToFragment(page, "lang=ru");
        assertAccessible(page);
        page.click("#share");
        assertAccessible(page);
    }

    @ParameterizedTest
    @FieldSource("PAGES")
    void pageUsesBrowserLocale(String pageName) {
        Page page = openPage(pageName, createLaptopOptions().setLocale("pl-PL"));
        assertThat(page.locator("#share")).hasText("Udostępnij");
    }

    @Test
    void embedSnippetKeepsStateAndHidesHeader() {
        Page page = openPage("index.html#z=-90&step=8&projector=1");
        page.click("#share");
        assertThat(page.locator("#share-link")).hasText(resolveUrl("index.html#z=-90&step=8"));
        Page host = page.context().newPage();
        host.setContent(page.textContent("#share-frame"));
        assertThat(host.frameLocator("iframe").locator("#answer-x")).hasText("38.284");
        assertThat(host.frameLocator("iframe").locator("#share")).isHidden();
    }

    @Test
    void languageAndProjectorModePersistAcrossPagesAndBackRestoresState() {
        Page page = openPage("index.html");
        page.selectOption("#language", "ru");
        page.click("#projector");
        page.click("#next");
        page.click("#next");
        page.click("nav [href^=practice]");
        assertThat(page).hasURL(resolveUrl("practice.html#level=6&lang=ru&projector=1"));
        page.goBack();
        assertThat(page.locator("#position")).hasText("Шаг 3 из 8");
    }

    @Test
    void newMessageFileAddsLanguageToEveryPage(@TempDir Path directory) throws Exception {
        Path sourceDirectory = Path.of("src/main/webapp");
        Path copyDirectory = directory.resolve("webapp");
        try (Stream<Path> files = Files.walk(sourceDirectory)) {
            for (Path file : files.toList()) {
                Files.copy(
                        file,
                        copyDirectory.resolve(sourceDirectory.relativize(file).toString()));
            }
        }
        String englishMessages = Files.readString(sourceDirectory.resolve("messages/en.properties"));
        Files.writeString(
                copyDirectory.resolve("messages/de.properties"),
                englishMessages + "language.name = Deutsch\nlanguage.decimalMark = ,\npage.share = Teilen\n");
        SiteBuilder.main(new String[] {copyDirectory.toString(), "target/scripts", directory.toString()});

        Page page = createBlankPage(createLaptopOptions().setLocale("de-AT"));
        for (String pageName : PAGES) {
            page.navigate(directory.resolve(pageName).toUri().toString());
            assertThat(page.locator("#share")).hasText("Teilen");
            assertThat(page.locator("#language :checked")).hasText("Deutsch");
        }
        assertThat(page.locator("main")).containsText("(8,37; −69,97)");
    }
}
