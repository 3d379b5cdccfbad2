package rotationlab.page.lesson.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import java.util.List;
import org.junit.jupiter.api.Test;
import rotationlab.browser.ChromiumTestBase;

/** Enters textbook rotation questions through the lesson's controls. */
class GeometryIT extends ChromiumTestBase {
    private static final String READ_IMAGE_VERTICES =
            "[...document.querySelectorAll('#image [data-x][data-z]')].map(e => e.dataset.x + ' ' + e.dataset.z)";

    @Test
    void rotatesTriangle90DegreesClockwiseAboutCustomCentre() {
        Page page = openWithTriangle();
        page.click("#options summary");
        page.check("#axes [value=xy]");
        page.check("#method [value=squares]");
        page.click("[data-step='6']");
        assertThat(page.locator("#image")).isVisible();
        assertEquals(List.of("1 0", "1 -3", "3 -3"), page.evaluate(READ_IMAGE_VERTICES));
        assertThat(page)
                .hasURL(resolveUrl("index.html#shape=2_1_5_1_5_3&x0=1&z0=1&angle=-90&method=squares&axes=xy&step=6"));
        assertThat(page.locator("#add-to-set"))
                .hasAttribute("href", "class.html#add=1&shape=2_1_5_1_5_3&x0=1&z0=1&angle=-90&axes=xy");
        assertAccessible(page);
    }

    @Test
    void describesTwoRotationsAsSingleRotation() {
        Page page = openWithTriangle();
        page.click("[data-step='8']");
        page.click("[data-action=again]");
        page.fill("#x0", "(0, 0)");
        page.fill("#angle", "180");
        assertThat(page.locator(".current")).containsText("a single rotation by 90° anticlockwise about (1, −1)");
        assertEquals(List.of("-1 0", "-1 3", "-3 3"), page.evaluate(READ_IMAGE_VERTICES));
    }

    @Test
    void rotatesPointWithSurdCoordinate() {
        Page page = openPage("index.html");
        page.fill("#x", "√2");
        page.fill("#z", "0");
        page.fill("#x0", "(0, 0)");
        page.click("[data-step='8']");
        assertThat(page.locator(".answer")).hasText("P′ = (1, 1)");
    }

    @Test
    void shapeIsDraggedByInteriorAndEditedByKeyboard() {
        Page page = openPage("index.html#shape=0_0_8_0_8_6&x0=1&z0=1&angle=90&step=2");
        BoundingBox vertexHandle = page.locator("#handle-point").boundingBox();
        double pixelsPerUnit = page.locator("#handle-pivot").boundingBox().x - vertexHandle.x;
        double x = vertexHandle.x + vertexHandle.width / 2 + 7 * pixelsPerUnit;
        double y = vertexHandle.y + vertexHandle.height / 2 - 3.6 * pixelsPerUnit;
        page.mouse().move(x, y);
        page.mouse().down();
        page.mouse().move(x - 2 * pixelsPerUnit, y + pixelsPerUnit);
        page.mouse().up();
        assertThat(page.locator("#shape")).hasValue("(−2, −1) (6, −1) (6, 5)");
        page.selectOption("#vertex", "2");
        page.locator("#handle-point").press("ArrowUp");
        assertThat(page.locator("#z")).hasValue("6");
        page.locator("#trace").press("End");
        assertThat(page.locator("#traced")).hasText("90°");
    }

    @Test
    void typedVerticesApplyOnPageDownAndBeforePrinting() {
        Page page = openPage("index.html#shape=0_0_8_0&x0=0&z0=0&angle=90&step=7");
        page.fill("#shape", "(1, 2) (3, 4)");
        page.keyboard().press("PageDown");
        assertEquals(List.of("-2 1", "-4 3"), page.evaluate(READ_IMAGE_VERTICES));
        page.fill("#shape", "(5, 6) (7, 8)");
        page.evaluate("dispatchEvent(new Event('beforeprint'))");
        assertEquals(List.of("-6 5", "-8 7"), page.evaluate(READ_IMAGE_VERTICES));
    }

    @Test
    void clockwiseButtonAppliesToTheAngleTypedNext() {
        Page page = openPage("index.html#step=2");
        page.click("#clockwise");
        page.locator("#angle").selectText();
        page.keyboard().type("90\n");
        assertThat(page.locator("#angle")).hasValue("−90°");
        assertThat(page.locator("#clockwise")).hasAttribute("aria-pressed", "true");
    }

    @Test
    void invalidVertexListLeavesStateUnchanged() {
        Page page = openPage("index.html#shape=0_0_8_0");
        page.fill("#shape", "(1, 2) (3, 4) (5");
        page.keyboard().press("Enter");
        assertThat(page.locator("#shape-error")).containsText("in brackets");
        assertThat(page).hasURL(resolveUrl("index.html#shape=0_0_8_0"));
    }

    private Page openWithTriangle() {
        Page page = openPage("index.html");
        page.click("#options summary");
        page.click("#own-shape");
        page.keyboard().type("(2, 1) (5, 1) (5, 3)\n");
        page.fill("#x0", "1");
        page.fill("#z0", "1");
        page.fill("#angle", "90");
        page.click("#clockwise");
        return page;
    }
}
