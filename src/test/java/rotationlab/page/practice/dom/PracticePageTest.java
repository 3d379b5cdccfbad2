package rotationlab.page.practice.dom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import rotationlab.browser.HtmlUnitPage;
import rotationlab.exercise.assignment.PinnedTask;

class PracticePageTest {
    private static final String POINT_BELOW_CENTRE_URL =
            "practice.html#lang=en&x=-20&z=-60&x0=10&z0=-20&angle=35&ask=answer";

    @Test
    void compiledPageGeneratesPinnedTasks() throws IOException {
        try (HtmlUnitPage page = new HtmlUnitPage("practice.html#lang=en")) {
            for (PinnedTask pinned : PinnedTask.loadAll()) {
                page.navigateToFragment("lang=en&level=" + pinned.level() + "&seed=" + pinned.seed() + "&count="
                        + pinned.taskNumber() + "&task=" + pinned.taskNumber());
                assertEquals(
                        pinned.numbers(), PinnedTask.extractIntegers(page.getText("#statement")), pinned::toString);
            }
        }
    }

    @Test
    void diagnosesEachMistakeAndAcceptsCorrectAnswer() throws IOException {
        String[][] cases = {
            {"clockwise", "-37.52", "-35.56"},
            {"no-pivot", "18.03", "-60.62"},
            {"pivot-not-restored", "-1.63", "-49.97"},
            {"degrees-added", "19.98", "28.99"},
            {"calculator-degrees", "59.98", "-21.40"},
            {"calculator-degrees", "-19.57", "-60.32"},
            {"turn-to", "50.96", "8.68"},
            {"acos-mirror", "-37.52", "-4.44"},
            {"atan-quadrant", "11.63", "29.97"},
            {"overwritten-x", "8.37", "-53.70"},
            {"sin-cos-swapped", "-39.97", "-21.63"},
            {"unknown", "1", "2"},
            {"right", " 8,37", "−69,97"},
        };
        try (HtmlUnitPage page = new HtmlUnitPage(POINT_BELOW_CENTRE_URL)) {
            for (String[] testCase : cases) {
                assertEquals(testCase[0], submitAnswer(page, testCase[1], testCase[2]));
            }
        }
    }

    @Test
    void unparsableNumberShowsErrorWithoutLoweringScore() throws IOException {
        try (HtmlUnitPage page = new HtmlUnitPage(POINT_BELOW_CENTRE_URL)) {
            assertEquals("", submitAnswer(page, "8.37", "<b>"));
            assertEquals("true", page.findElement("#try-z").getAttribute("aria-invalid"));
            assertTrue(page.getText("#try-error").contains("“<b>” is not a number"));
            assertEquals("right", submitAnswer(page, "8.37", "-69.97"));
            page.clickElement("#next");
            assertEquals("Score: 1 of 1", page.getText("#score"));
        }
    }

    private static String submitAnswer(HtmlUnitPage page, String x, String z) throws IOException {
        page.fillField("#try-x", x);
        page.fillField("#try-z", z);
        page.clickElement("#check");
        return page.findElement("#feedback").getAttribute("data-verdict");
    }
}
