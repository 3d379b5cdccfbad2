package rotationlab.page.practice.dom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static rotationlab.text.TestLocalizers.ENGLISH;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.browser.ChromiumTestBase;
import rotationlab.display.Axes;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.TaskGenerator;
import rotationlab.exercise.worksheet.PrintMode;
import rotationlab.exercise.worksheet.WorksheetVariant;
import rotationlab.exercise.worksheet.Worksheets;

class WorksheetsIT extends ChromiumTestBase {
    private static final String DODECAGON =
            "shape=10.5_0_20_0_30_10_30_20_20_30_10_30_0_40_-10_30_-20.25_20_-20_10_-10_0_0_-10&angle=35";

    private static final String FIND_OVERFLOWING_ELEMENTS = """
            [...document.querySelectorAll('.sheet, .task, .task > div, .key')]
                .filter(box => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
                .map(box => box.textContent)
            """;

    @Test
    void browserGeneratesSameSolutionsAsJvm() {
        Page page = openPage("practice.html");
        for (Level level : Level.values()) {
            showWorksheets(page, "sheet=key&seed=500&count=10&variants=10&level=" + level.getNumber());
            List<?> actualSolutions = (List<?>)
                    page.evaluate(
                            "[...document.querySelectorAll('#sheets > div')].map(key => [...key.querySelectorAll('.solution')].map(task => task.textContent).join(''))");
            for (int variant = 0; variant < 10; variant++) {
                WorksheetVariant expectedVariant = new WorksheetVariant(
                        "", "", TaskGenerator.generateTasks(500 + variant, level, 10), true, Axes.XZ);
                assertEquals(
                        new Worksheets(1, index -> expectedVariant, PrintMode.ANSWER_KEY, ENGLISH)
                                .createBatch(0).stream()
                                        .map(key -> extractSolutionText(key.get()))
                                        .collect(Collectors.joining()),
                        actualSolutions.get(variant));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"en, A4", "ru, Letter", "pl, Letter"})
    void eachSheetAndAnswerKeyPageFitsOnePageInWideFont(String language, String paperFormat) {
        Page page = openWithPrintMedia();
        for (String assignment :
                List.of("level=3&count=7", "level=4", "level=5", "level=7", "level=8&count=2", DODECAGON)) {
            showWorksheets(page, "sheet=all&" + assignment + "&lang=" + language);
            assertEquals(List.of(), page.evaluate(FIND_OVERFLOWING_ELEMENTS), page.url());
            assertEquals(0, page.locator(".sheet").count() % 2, page.url());
            assertEquals(page.locator(".sheet, .key").count(), countPdfPages(page, paperFormat), page.url());
        }
    }

    @ParameterizedTest
    @CsvSource({"3, ru", "5, pl", "6, en"})
    void labelsStayInsideFigureInWideFont(int level, String language) {
        Page page = openWithPrintMedia();
        showWorksheets(page, "sheet=tasks&count=3&variants=30&level=" + level + "&lang=" + language);
        assertEquals(List.of(), page.evaluate("""
                [...document.querySelectorAll('#sheets text')].filter(label => {
                  const box = label.getBBox();
                  return box.x < 0 || box.x + box.width > label.ownerSVGElement.viewBox.baseVal.width;
                }).map(label => label.textContent)
                """));
    }

    @Test
    void immediatePrintIncludesEveryVariant() {
        Page page = openPage("practice.html#count=10&variants=40");
        assertEquals(List.of(160, 80), page.evaluate("""
                () => {
                  document.getElementById('worksheets').click();
                  dispatchEvent(new Event('beforeprint'));
                  return ['.sheet', '.key'].map(kind => document.querySelectorAll(kind).length);
                }
                """));
    }

    private Page openWithPrintMedia() {
        Page page = openPage("practice.html");
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        page.evaluate("document.body.style.fontFamily = '\"DejaVu Sans\", Verdana, sans-serif'");
        return page;
    }

    private static String extractSolutionText(VirtualNode node) {
        return node.getAttributes().contains(new VirtualNode.Attribute("class", "solution"))
                ? node.getTextContent()
                : node.getChildren().stream()
                        .map(WorksheetsIT::extractSolutionText)
                        .collect(Collectors.joining());
    }

    private static void showWorksheets(Page page, String fragment) {
        navigateToFragment(page, fragment);
        page.waitForSelector("#sheets[aria-busy=false]");
    }

    private static long countPdfPages(Page page, String paperFormat) {
        String pdf = new String(page.pdf(new Page.PdfOptions().setFormat(paperFormat)), StandardCharsets.ISO_8859_1);
        return Pattern.compile("/Type /Page\\b").matcher(pdf).results().count();
    }
}
