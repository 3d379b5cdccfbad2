package rotationlab.page.classroom.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.DECIMALS;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import rotationlab.browser.ChromiumTestBase;
import rotationlab.browser.ReleasedDatabase;
import rotationlab.exercise.assignment.AssignmentFixtures;
import rotationlab.exercise.assignment.Submission;

class SavedResultsIT extends ChromiumTestBase {
    /** The answer is (2, 4). Rotating in the wrong direction gives (0, 0). */
    private static final String POINT_TASK = "level=6&x=3&z=1&x0=1&z0=2&angle=90&ask=answer";

    @Test
    void submissionsForEveryAssignmentSurviveReloadAndAppearInOtherTabs() throws IOException {
        Page teacher = openPage("class.html#" + POINT_TASK);
        teacher.fill("#inbox", createLink("Ala", "2x4", 1) + createLink("Bo", "0x0", 1) + createOtherLink("Olga"));
        reloadWhenIdle(teacher);
        assertStudents(teacher, "Ala", "Bo");
        assertTrue(teacher.locator("#marking").boundingBox().y
                < teacher.locator("#set-work").boundingBox().y);

        Page secondTab = openTab(teacher, "class.html#level=7");
        assertThat(secondTab.locator("#saved-results li")).hasCount(2);
        secondTab.fill("#inbox", createLink("Cy", "2x4", 1));
        secondTab.click("#left-out [data-other-set]");
        assertStudents(secondTab, "Ala", "Bo", "Cy");
        assertEquals(List.of("\"Ala\"", "\"Bo\"", "\"Cy\""), readCsvColumn(secondTab, 0));
        assertStudents(teacher, "Ala", "Bo", "Cy");
        teacher.click("[data-other-set]");
        assertStudents(teacher, "Olga");
    }

    @Test
    void deletionRemovesResultsFromEveryRecordAndCanBeUndone() {
        Page teacher = openPage("class.html#" + POINT_TASK);
        teacher.fill("#inbox", createLink("Ala", "0x0", 1) + createLink("Bo", "0x0", 1));
        teacher.fill("#inbox", createLink("Ala", "2x4", 1));
        teacher.click("[data-student=Ala][data-percent='0'] [data-cell]");
        teacher.click("#work-remove");
        assertThat(teacher.locator("#class-size")).hasText("Students: 2 · mean 50%");
        teacher.click("#offer-accept");
        assertThat(teacher.locator("#class-size")).hasText("Students: 2 · mean 0%");

        teacher.dblclick("#delete-results");
        assertThat(teacher.locator("#offer")).hasText("Submissions deleted: 3");
        teacher.click("#offer-accept");
        assertStudents(teacher, "Ala", "Ala", "Bo");
        reloadWhenIdle(teacher);
        assertStudents(teacher, "Ala", "Ala", "Bo");
        teacher.click("#delete-results");
        reloadWhenIdle(teacher);
        assertStudents(teacher);
        teacher.click("#my-work");
        assertThat(teacher.locator("#kept-none")).isVisible();
    }

    @Test
    void releasedResultsAreListedAndCanBeDeletedIndividually() throws IOException {
        Page teacher = openHostPage("");
        ReleasedDatabase.restoreDump(teacher, Path.of("src/test/resources/released/e85bd7a/indexeddb.json"));
        teacher.navigate(resolveUrl("class.html"));
        teacher.click("[data-other-set]");
        assertStudents(teacher, "Student B", "Ученик Ż");
        teacher.click("[data-student='Student B'] [data-cell='0']");
        teacher.click("#work-remove");
        reloadWhenIdle(teacher);
        assertStudents(teacher, "Ученик Ż");
    }

    @Test
    void selectedAttemptAndIdenticalStudentAreSaved() throws IOException {
        Page teacher = openPage("class.html#" + POINT_TASK);
        teacher.fill("#inbox", createLink("Ala", "0x0", 1) + createLink("Ala", "2x4", 3) + createLink("Bo", "0x0", 1));
        teacher.press("#inbox", "Enter");
        assertThat(teacher.locator("#left-out li")).hasCount(0);
        assertThat(teacher.locator("[data-counted=false] small")).hasText("attempt 3 · not counted");
        assertAccessible(teacher);
        teacher.click("[data-select-attempt]");
        assertThat(teacher.locator("#class-size")).hasText("Students: 2 · mean 50%");

        teacher.fill("#inbox", createLink("Bo", "0x0", 1));
        assertThat(teacher.locator("#left-out")).containsText("each counts once: Bo.");
        teacher.click("[data-student=Bo] [data-cell]");
        teacher.click("#work-copy");
        reloadWhenIdle(teacher);
        assertThat(teacher.locator("#class-size")).hasText("Students: 3 · mean 33%");
        assertEquals(List.of("1", "3", "1", "1"), readCsvColumn(teacher, 1));
        assertEquals(List.of("no", "yes", "yes", "yes"), readCsvColumn(teacher, 8));
    }

    @Test
    void fullStorageLosesNoSavedSubmission() {
        Page teacher = openPage("class.html#" + POINT_TASK);
        teacher.fill("#inbox", createLink("Ala", "2x4", 1) + createLink("Bo", "0x0", 1));
        waitUntilIdle(teacher);
        teacher.evaluate("""
                () => {
                  const put = IDBObjectStore.prototype.put;
                  window.storageFull = true;
                  IDBObjectStore.prototype.put = function(...parameters) {
                    if (storageFull) throw new DOMException('', 'QuotaExceededError');
                    return put.apply(this, parameters);
                  };
                }""");
        teacher.click("[data-student=Bo] [data-cell]");
        teacher.click("#work-remove");
        assertThat(teacher.locator("#message")).containsText("was not deleted");
        teacher.fill("#inbox", createLink("Cy", "2x4", 1));
        assertThat(teacher.locator("#save-status")).isVisible();
        waitUntilIdle(teacher);
        assertStudents(teacher, "Ala", "Bo", "Cy");

        teacher.evaluate("storageFull = false");
        teacher.fill("#inbox", createLink("Di", "2x4", 1));
        reloadWhenIdle(teacher);
        assertStudents(teacher, "Ala", "Bo", "Cy", "Di");
    }

    @Test
    void resultsOpenFromMyWorkAndDisappearWhenDeletedThere() {
        Page teacher = openPage("class.html#level=7");
        teacher.fill("#inbox", createLink("Ala", "2x4", 1));
        teacher.fill("#inbox", createLink("Bo", "0x0", 1));
        teacher.click("#my-work");
        teacher.locator("[data-kept]").first().click();
        assertStudents(teacher, "Ala", "Bo");
        teacher.click("#my-work");
        teacher.locator("[data-delete]").first().click();
        assertStudents(teacher);
        assertThat(teacher.locator("#inbox")).isEmpty();
    }

    private Page openTab(Page opener, String relativeUrl) {
        Page tab = opener.context().newPage();
        tab.navigate(resolveUrl(relativeUrl));
        waitUntilReady(tab);
        return tab;
    }

    private static void reloadWhenIdle(Page page) {
        waitUntilIdle(page);
        page.reload();
        waitUntilReady(page);
        waitUntilIdle(page);
    }

    private static void assertStudents(Page page, String... expectedNames) {
        assertThat(page.locator("#results [data-student]")).hasCount(expectedNames.length);
        assertEquals(
                List.of(expectedNames),
                page.locator("#results [data-student]").evaluateAll("rows => rows.map(row => row.dataset.student)"));
    }

    private static List<String> readCsvColumn(Page page, int columnIndex) throws IOException {
        return Files.readAllLines(page.waitForDownload(() -> page.click("#csv")).path()).stream()
                .skip(1)
                .map(line -> line.split(",", -1)[columnIndex])
                .toList();
    }

    private static String createLink(String name, String work, int attemptNumber) {
        return formatLink(AssignmentFixtures.createSubmission(name, POINT_TASK + "&work1=" + work)
                .withAttemptNumber(attemptNumber));
    }

    private static String createOtherLink(String name) {
        return formatLink(AssignmentFixtures.createSubmission(name, "level=2"));
    }

    private static String formatLink(Submission submission) {
        return "practice.html#handin=" + submission.encodeToken(DECIMALS) + "\n";
    }
}
