package rotationlab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Page;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Tests the main flow through every page, using only the keyboard. */
class KeyboardNavigationIT extends ChromiumTestBase {
    /**
     * Whether the focused element has a visible outline. A radio button's is on its label, and the editor's on its
     * container.
     */
    private static final String HAS_VISIBLE_FOCUS = """
            () => {
              const focused = document.activeElement;
              return focused != document.body && focused.checkVisibility()
                && [focused.closest('#editor') ?? focused, focused.nextElementSibling ?? focused].some(e => getComputedStyle(e).outlineStyle != 'none');
            }""";

    @Test
    void studentNavigatesFromLessonToCodePage() {
        Page page = openPage("index.html#angle=90&method=squares&step=5");
        pressKeysOn(page, "#next", "Enter");
        openLinkByKeyboard(page, "#next", "practice");
        // From C (−2, 2) to P (−1, 7).
        typeInto(page, "#try-x", "1\n5\n");
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "right");
        pressKeysOn(page, "[data-task='0']", "Enter");

        openLinkByKeyboard(page, "#to-world", "world");
        String initialPosition = page.textContent("#position");
        pressKeysOn(page, "#view", "ArrowLeft");
        assertThat(page.locator("#position")).not().hasText(initialPosition);
        pressKeysOn(page, "[role=tab]", "End");
        typeInto(page, "#cell-0-2", "-150\n");
        assertThat(page.locator("#cell-0-2")).hasValue("−150");

        openLinkByKeyboard(page, "nav [data-page=code]", "code");
        page.waitForSelector(".cm-content");
        pressKeysOn(page, "#hint", "Enter");
        typeInto(
                page,
                ".cm-content",
                "function project(p, w, h) {\nreturn {x: w/2 + w/2*p.x/p.z, y: h/2 - w/2*p.y/p.z};\n}");
        pressKeysOn(page, "#run", "Enter");
        assertThat(page.locator("#feedback")).hasAttribute("data-verdict", "right");
        pressKeysOn(page, "#next", "Enter");
    }

    @Test
    void assignmentIsCreatedSubmittedAndGraded() {
        Page teacher = openPage("teach.html");
        teacher.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        openLinkByKeyboard(teacher, "#to-class", "class");
        pressKeysOn(teacher, "#add-own", "Enter");
        typeInto(teacher, "#own-points", "(3, 1)");
        typeInto(teacher, "#own-pivot", "(1, 2)");
        typeInto(teacher, "#own-angle", "90\n");
        pressKeysOn(teacher, "[data-job=raise]", "Enter", "Enter");
        assertThat(teacher.locator("#parts li")).hasCount(2);
        pressKeysOn(teacher, "[data-part='0'] [data-job=remove]", "Enter");
        pressKeysOn(teacher, "[name=ask]", "ArrowRight");

        Page student = teacher.context().waitForPage(() -> pressKeysOn(teacher, "#try-set", "Enter"));
        student.waitForSelector("[data-boot=done]");
        typeInto(student, "#student", "Ala\n");
        typeInto(student, "#try-x", "2\n4\n");
        pressKeysOn(student, "#next", "Enter");
        pressKeysOn(student, "#hand-in-copy", "Enter");
        assertThat(student.locator("#hand-in-status")).not().isEmpty();

        teacher.bringToFront();
        pressKeysOn(teacher, "#inbox", "ControlOrMeta+v");
        assertThat(teacher.locator("[data-student=Ala]")).hasAttribute("data-percent", "100");
        pressKeysOn(teacher, "#results button", "Enter");
        assertThat(teacher.locator("#work")).containsText("(2, 4)");
        pressKeysOn(teacher, "#work-close", "Escape");
        assertThat(teacher.locator("#results button")).isFocused();
    }

    /** Tabs to {@code selector} and presses {@code keys}, asserting after each that the focus indicator is visible. */
    private static void pressKeysOn(Page page, String selector, String... keys) {
        for (int tabCount = 0; page.locator(selector + ":focus").count() == 0; tabCount++) {
            assertTrue(tabCount < 80, "Tab never reaches " + selector);
            page.keyboard().press("Tab");
        }
        assertEquals(true, page.evaluate(HAS_VISIBLE_FOCUS), selector);
        for (String key : keys) {
            page.keyboard().press(key);
            assertEquals(true, page.evaluate(HAS_VISIBLE_FOCUS), key + " on " + selector);
        }
    }

    private static void typeInto(Page page, String selector, String text) {
        pressKeysOn(page, selector, "ControlOrMeta+a");
        page.keyboard().type(text);
        assertEquals(true, page.evaluate(HAS_VISIBLE_FOCUS), selector);
    }

    private static void openLinkByKeyboard(Page page, String selector, String pageName) {
        pressKeysOn(page, selector);
        page.keyboard().press("Enter");
        page.waitForSelector("html." + pageName + "[data-boot=done]");
    }
}
