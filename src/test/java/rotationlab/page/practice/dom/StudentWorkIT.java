package rotationlab.page.practice.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;

import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import rotationlab.browser.ChromiumTestBase;
import rotationlab.exercise.assignment.AssignmentFixtures;
import rotationlab.exercise.assignment.AssignmentSerializer;
import rotationlab.exercise.assignment.Submission;
import rotationlab.text.InvalidInputException;

/** Tests a class assignment on a device that several students and several tabs share. */
class StudentWorkIT extends ChromiumTestBase {
    /** Its only task has the answer (2, 4), and 3 hints before the solution. */
    private static final String ASSIGNMENT_URL = "practice.html#set="
            + AssignmentSerializer.encodeToken(
                    AssignmentFixtures.createSubmission("", "level=6&x=3&z=1&x0=1&z0=2&angle=90&ask=answer")
                            .assignment(),
                    DECIMALS);

    private static final String READ_TRACES = """
            () => {
              const body = document.body.cloneNode(true);
              body.querySelectorAll('script').forEach(script => script.remove());
              return [body.innerHTML, ...[...document.querySelectorAll('input')].map(input => input.value),
                location.href, history.state, JSON.stringify(sessionStorage)].join(' ').toLowerCase();
            }""";

    @Test
    void signingOutLeavesNoTraceAndTheSameNameResumes() {
        Page page = openPage(ASSIGNMENT_URL);
        enterName(page::locator, "Zofia");
        submitAnswer(page::locator, "7654", "4");
        page.reload();
        page.click("#my-work");
        page.click("[data-kept]");
        page.click("[data-task='0']");
        assertAccessible(page);
        page.click("#sign-out");
        assertThat(page.locator("#student")).isFocused();
        waitUntilIdle(page);
        for (String trace : List.of("zofia", "7654", "handin=")) {
            assertFalse(((String) page.evaluate(READ_TRACES)).contains(trace), trace);
        }
        page.goBack();
        waitUntilIdle(page);
        assertThat(page.locator("#student")).isVisible();
        assertEquals(resolveUrl(ASSIGNMENT_URL), page.url());

        enterName(page::locator, "Anna");
        page.click("#my-work");
        assertThat(page.locator("#kept-none")).isVisible();
        page.click("#kept-close");
        assertThat(page.locator("#try-x")).isEmpty();
        page.click("#rename");
        enterName(page::locator, " zofia");
        assertThat(page.locator("#score")).hasText("Score: 0 of 1");
        assertThat(page.locator("#score")).isFocused();
    }

    @Test
    void embeddedAssignmentAsksTheNextStudentForAName() {
        Page host = openHostPage("<iframe src='" + ASSIGNMENT_URL + "&embed=1'></iframe>");
        FrameLocator frame = host.frameLocator("iframe");
        enterName(frame::locator, "Zofia");
        submitAnswer(frame::locator, "2", "4");
        host.reload();
        enterName(frame::locator, "Anna");
        assertThat(frame.locator("#try-x")).isEmpty();
        frame.locator("#rename").click();
        enterName(frame::locator, "Zofia");
        assertThat(frame.locator("#score")).hasText("Score: 1 of 1");
    }

    @Test
    void staleTabCannotHideHints() throws InvalidInputException {
        Page staleTab = openPage(ASSIGNMENT_URL);
        enterName(staleTab::locator, "Zofia");
        Page otherTab = openTab(staleTab);
        for (int hintIndex = 0; hintIndex < 4; hintIndex++) {
            otherTab.click("#hint");
        }
        waitUntilIdle(otherTab);
        otherTab.close();
        submitAnswer(staleTab::locator, "2", "4");
        staleTab.click("#next");
        assertThat(staleTab.locator("#score")).hasText("Score: 0 of 1");
        assertEquals(4, readSubmission(staleTab).attempts().get(0).countHintsUsed());
    }

    @Test
    void newStartIsAFurtherAttemptAndClosesTheEarlierOne() throws InvalidInputException {
        Page staleTab = openPage(ASSIGNMENT_URL);
        enterName(staleTab::locator, "Zofia");
        Page page = openTab(staleTab);
        page.click("[data-task='0']");
        page.click("#restarting summary");
        page.click("#restart");
        assertThat(page.locator("#attempt-number")).hasText("Attempt 2");
        submitAnswer(page::locator, "0", "0");
        page.click("#next");
        assertEquals(2, readSubmission(page).attemptNumber());
        waitUntilIdle(page);

        submitAnswer(staleTab::locator, "2", "4");
        assertThat(staleTab.locator("#message")).containsText("already started attempt 2");
        assertEquals(readSubmission(page), readSubmission(staleTab));
        assertThat(openTab(page).locator("#attempt-number")).hasText("Attempt 2");
    }

    @Test
    void sameNameResumesAfterSigningOutWhereStorageIsBlocked() {
        FrameLocator frame = openHostPage("<iframe sandbox=allow-scripts src='" + ASSIGNMENT_URL + "'></iframe>")
                .frameLocator("iframe");
        enterName(frame::locator, "Zofia");
        submitAnswer(frame::locator, "2", "4");
        frame.locator("#rename").click();
        enterName(frame::locator, "Zofia");
        assertThat(frame.locator("#score")).hasText("Score: 1 of 1");
    }

    @Test
    void viewsAreHiddenWithoutAStyleSheet() {
        Page page = openPage(ASSIGNMENT_URL);
        enterName(page::locator, "Zofia");
        page.evaluate("document.querySelectorAll('style').forEach(style => style.remove())");
        page.locator("#worksheets").dispatchEvent("click");
        assertThat(page.locator("#statement")).isVisible();
        for (String selector : List.of("#name", "#result", "#worksheets", "#printout", "#seed", "#example", "#share")) {
            assertThat(page.locator(selector)).isHidden();
        }
        assertThat(page.locator("#sheets")).isEmpty();
    }

    @Test
    void phoneKeepsNotYouInSight() {
        Page page = openPage(ASSIGNMENT_URL, createPhoneOptions().setViewportSize(360, 640));
        enterName(page::locator, "A".repeat(60));
        for (int hintIndex = 0; hintIndex < 4; hintIndex++) {
            page.click("#hint");
        }
        assertThat(page.locator("#rename")).isInViewport();
        assertAccessible(page);
    }

    /** Opens the assignment in another tab of the same browser, as Zofia. */
    private Page openTab(Page page) {
        Page tab = page.context().newPage();
        tab.navigate(resolveUrl(ASSIGNMENT_URL));
        enterName(tab::locator, "Zofia");
        return tab;
    }

    private static Submission readSubmission(Page page) throws InvalidInputException {
        String url = page.textContent("#hand-in");
        return Submission.decodeToken(url.substring(url.indexOf('=') + 1), ENGLISH);
    }

    private static void enterName(Function<String, Locator> locate, String name) {
        locate.apply("#student").fill(name);
        locate.apply("#student").press("Enter");
    }

    private static void submitAnswer(Function<String, Locator> locate, String x, String z) {
        locate.apply("#try-x").fill(x);
        locate.apply("#try-z").fill(z);
        locate.apply("#check").click();
    }
}
