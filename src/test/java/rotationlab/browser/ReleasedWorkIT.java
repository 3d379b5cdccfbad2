package rotationlab.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.gson.Gson;
import com.microsoft.playwright.Frame;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.TimeoutError;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Saved work, links and SCORM data in the formats of release e85bd7a must open with the same content in every later
 * release. Never change a fixture's stored data. If the markup changes, update the selectors and keep the values.
 */
class ReleasedWorkIT extends ChromiumTestBase {
    private static final Path FIXTURE_DIRECTORY = Path.of("src/test/resources/released/e85bd7a");
    private static final Path STRICT_LMS = Path.of("src/test/resources/homework/strict-lms.js");

    /** Serializes one view as text. Prose is reduced to its numbers and directions, so that it can be reworded. */
    private static final String READ_VIEW_SCRIPT = """
            view => {
              const find = selector => document.querySelector(selector);
              const findAll = (selector, root = document) => [...root.querySelectorAll(selector)];
              const readValues = element => (element.textContent.replaceAll('−', '-')
                  .match(/-?\\d+(\\.\\d+)?|\\b(anti)?clockwise/g) ?? []).join(' ');
              const readFragment = selector => find(selector).textContent.replace(/^[^#]*/, '');
              const readers = {
                question: () => [
                  'statement ' + readValues(find('#statement')),
                  'steps ' + findAll('#done > li').map(readValues).join(', '),
                  'asks ' + find('#question').dataset.question,
                  'axis ' + find('#try-z-label').textContent.trim(),
                  'answer ' + findAll('#question input').filter(input => input.checkVisibility())
                      .filter(input => input.type !== 'radio' || input.checked).map(input => input.value).join(' '),
                  'verdict ' + find('#feedback').dataset.verdict,
                  'hints ' + findAll('#hints > li').length],
                result: () => [
                  'score ' + readValues(find('#score')),
                  'student ' + find('#student-name').textContent,
                  'questions ' + findAll('#tasks [data-task]:not([data-task="0"])')
                      .map(button => button.dataset.tone ?? '-').join(' '),
                  'submission ' + readFragment('#hand-in')],
                assignment: () => [
                  ...findAll('#parts > li').map(row => row.querySelector('select')
                      ? 'level and count ' + findAll('select', row).map(select => select.value).join(' ')
                      : 'custom ' + readValues(row)),
                  'options ' + findAll('#builder input:checked').map(input => input.value).join(' '),
                  'link ' + readFragment('#student-link')],
                gradebook: () => [
                  ...findAll('#results tr[data-student]').map(row => [row.dataset.student, row.dataset.percent + '%',
                      ...findAll('button', row).map(cell => cell.textContent)].join(' ')),
                  'mistakes ' + findAll('#chart [data-mistake]').map(bar => bar.dataset.mistake).join(' ')],
                review: () => findAll('#work[open] #work-review p')
                    .map(line => [readValues(line), line.dataset.tone ?? ''].join(' ').trim()).filter(Boolean),
                scene: () => [
                  ...findAll('#faces-body tr').map(row => findAll('input', row)
                      .map(cell => cell.value).join().replaceAll('−', '-').replace(/,+$/, '')),
                  'camera ' + Object.values(rotationLab.getCamera()).map(value => +value.toFixed(3)).join(' '),
                  'enabled ' + findAll(':is(#undo, #redo)[aria-disabled=false]').map(button => button.id).join(' ')],
                code: () => {
                  // CodeMirror renders only the visible lines, so the text is read by Select All and Copy.
                  const editor = find('.cm-content');
                  const clipboardData = new DataTransfer();
                  editor?.focus();
                  const modifier = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey';
                  editor?.dispatchEvent(new KeyboardEvent('keydown', {key: 'a', [modifier]: true}));
                  editor?.dispatchEvent(new ClipboardEvent('copy', {clipboardData}));
                  return [
                    'stage ' + find('#stages [aria-current=step]').dataset.stage,
                    'passed ' + findAll('#stages .passed').map(button => button.dataset.stage).join(' '),
                    'scene ' + find('#scene').value,
                    'position ' + readValues(find('#position')),
                    ...clipboardData.getData('text/plain').split('\\n')];
                },
              };
              return readers[view]().map(line => line.trimEnd()).join('\\n');
            }""";

    /**
     * One stored item, and what the page shows for it.
     *
     * @param entryId the key of an entry in indexeddb.json; only in saved-work.json
     * @param link a URL relative to the site; in scorm.json, that of the class page which exports the package
     * @param lmsData the SCORM data model as the LMS stored it; only in scorm.json
     */
    record Fixture(String name, String entryId, String link, Map<String, String> lmsData, List<Step> steps) {}

    /**
     * Actions and an assertion, run in the order of the components. Those that a step omits are null.
     *
     * @param fill the selector of a field that receives {@code text}
     * @param click the selector of an element to click
     * @param view the name of a reader in {@link #READ_VIEW_SCRIPT}, which must return the lines {@code expected}
     */
    record Step(String fill, String text, String click, String view, List<String> expected) {}

    @ParameterizedTest
    @MethodSource("readSavedWorkFixtures")
    void savedWorkOpensFromMyWork(Fixture fixture) throws IOException {
        Page page = openHostPage("");
        ReleasedDatabase.restoreDump(page, FIXTURE_DIRECTORY.resolve("indexeddb.json"));
        // Assignment work is listed only under its student's name, and a teacher's work only on the class page.
        page.evaluate("""
        ([json, id]) => {
          const student = new URLSearchParams(JSON.parse(json).stores.entries[id].subject).get('student');
          if (student) sessionStorage.setItem('rotation-lab student', student);
        }""", List.of(Files.readString(FIXTURE_DIRECTORY.resolve("indexeddb.json")), fixture.entryId()));
        String startPage = fixture.link().startsWith("class.html")
                ? "class.html"
                : fixture.link().startsWith("world.html") ? "code.html" : "world.html";
        page.navigate(resolveUrl(startPage));
        page.click("#my-work");
        assertThat(page.locator("#kept")).isVisible();
        assertThat(page.locator("#kept-list .error")).hasCount(0);
        page.click("[data-kept='" + fixture.entryId() + "']");
        page.waitForURL(resolveUrl(fixture.link()));
        runSteps(page.mainFrame(), fixture);
    }

    @ParameterizedTest
    @MethodSource("readLinkFixtures")
    void linkOpensWithItsContent(Fixture fixture) {
        runSteps(openPage(fixture.link()).mainFrame(), fixture);
    }

    @ParameterizedTest
    @MethodSource("readScormFixtures")
    void scormAttemptResumesFromSuspendData(Fixture fixture) throws IOException {
        Route.FulfillOptions response =
                new Route.FulfillOptions().setContentType("text/html").setBody(exportScormPage(fixture.link()));
        Page lms = openHostPage("<iframe name=content></iframe>");
        lms.addScriptTag(new Page.AddScriptTagOptions().setPath(STRICT_LMS));
        lms.evaluate("data => startLms(data)", new HashMap<>(fixture.lmsData()));
        lms.route(resolveUrl("practice.html"), route -> route.fulfill(response));
        Frame content = lms.frame("content");
        content.navigate(resolveUrl("practice.html"));
        runSteps(content, fixture);
        assertEquals(List.of(), lms.evaluate("lms.refused"));
    }

    static Stream<Named<Fixture>> readSavedWorkFixtures() throws IOException {
        return readFixtures("saved-work.json");
    }

    static Stream<Named<Fixture>> readLinkFixtures() throws IOException {
        return readFixtures("links.json");
    }

    static Stream<Named<Fixture>> readScormFixtures() throws IOException {
        return readFixtures("scorm.json");
    }

    private static Stream<Named<Fixture>> readFixtures(String fileName) throws IOException {
        String json = Files.readString(FIXTURE_DIRECTORY.resolve(fileName));
        return Stream.of(new Gson().fromJson(json, Fixture[].class)).map(fixture -> Named.of(fixture.name(), fixture));
    }

    private String exportScormPage(String classLink) throws IOException {
        Page page = openPage(classLink);
        try (ZipInputStream zip = new ZipInputStream(
                page.waitForDownload(() -> page.click("#scorm")).createReadStream())) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                if (entry.getName().equals("practice.html")) {
                    return new String(zip.readAllBytes(), StandardCharsets.UTF_8);
                }
            }
        }
        throw new AssertionError("The SCORM package of " + classLink + " has no practice.html");
    }

    private static void runSteps(Frame frame, Fixture fixture) {
        for (int index = 0; index < fixture.steps().size(); index++) {
            Step step = fixture.steps().get(index);
            if (step.fill() != null) {
                frame.fill(step.fill(), step.text());
            }
            if (step.click() != null) {
                frame.click(step.click());
            }
            if (step.view() != null) {
                assertView(frame, step, fixture.name() + ", step index " + index);
            }
        }
        assertThat(frame.locator("#message")).isEmpty();
    }

    private static void assertView(Frame frame, Step step, String description) {
        String expected = String.join("\n", step.expected());
        try {
            frame.waitForFunction(
                    "([view, expected]) => (" + READ_VIEW_SCRIPT + ")(view) === expected",
                    List.of(step.view(), expected));
        } catch (TimeoutError timeout) {
            assertEquals(expected, frame.evaluate(READ_VIEW_SCRIPT, step.view()), description);
        }
    }
}
