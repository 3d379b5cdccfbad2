package rotationlab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Page;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsEnglishIT extends ChromiumTestBase {
    @ParameterizedTest
    @CsvSource({
        "en-US, '', en-US, counterclockwise",
        "en-AU, '', en, anticlockwise",
        "en-US, &lang=en, en, anticlockwise",
        "pl-PL, &lang=en-us, en-US, counterclockwise"
    })
    void linkOrElseBrowserSelectsTheVariant(String locale, String parameter, String expectedCode, String expectedWord) {
        Page page = openPage(
                "practice.html#level=6&x=3&z=1&x0=1&z0=2&angle=90" + parameter,
                createLaptopOptions().setLocale(locale));

        assertThat(page.locator("html")).hasAttribute("lang", expectedCode);
        assertThat(page.locator("#language")).hasValue(expectedCode);
        assertThat(page.locator("main")).containsText("90° " + expectedWord + " about");
    }
}
