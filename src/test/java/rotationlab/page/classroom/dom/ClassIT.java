package rotationlab.page.classroom.dom;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.DECIMALS;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rotationlab.browser.ChromiumTestBase;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentFixtures;
import rotationlab.exercise.assignment.AssignmentSection;
import rotationlab.exercise.assignment.Student;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Task;
import rotationlab.math.Vec2;
import rotationlab.page.practice.model.PracticeUrlCodec;
import rotationlab.text.TestLocalizers;

class ClassIT extends ChromiumTestBase {
    /** The answer is (2, 4). Rotating in the wrong direction gives (0, 0). */
    private static final String POINT_TASK = "level=6&x=3&z=1&x0=1&z0=2&angle=90&ask=answer";

    private static final String READ_RESULT_ROWS = """
            [...document.querySelectorAll('#results tr[data-student]')].map(row =>
              [row.dataset.student, row.dataset.percent, ...[...row.querySelectorAll('[data-cell]')].map(cell => cell.textContent)].join('|'))
            """;

    @Test
    void mixedAssignmentIsDistributedSubmittedAndGraded() throws IOException {
        Page teacher = openPage("class.html#level=6&count=1");
        teacher.check("#ask [value=answer]");
        teacher.check("#numbers [value=own]");
        addCustomTask(teacher, "(-20, -60)", "(10, -20)", "35");
        addCustomTask(teacher, "A(2, 1) B(4, 1)", "1, 1", "90 clockwise");
        assertThat(teacher.locator("#preview")).containsText("90° clockwise about");
        String studentUrl = teacher.textContent("#student-link");

        // The last two tasks' answers are (8.37, −69.97), and (1, 0) and (1, −2).
        String anna = completeAssignment(studentUrl, "en", "Anna Nowak", 1, "8.37 -69.97", "1 0", "1 -2");
        String boris = completeAssignment(studentUrl, "ru", "Борис", -1, "-37,52 -4,44", "1 2", "1 -2");
        String lukasz = completeAssignment(studentUrl, "pl", "=Łukasz <b>", 1, "-37,52 -35,56", "1 0");
        String resubmission = completeAssignment(studentUrl, "ru", "БОРИС", 1, "-37,52 -35,56");
        String foreignSubmission = createSubmissionUrl("Olga", POINT_TASK + "&work1=2x4");
        teacher.fill(
                "#inbox",
                String.join(
                        "\n",
                        "[9:02] Anna: done! " + anna + ".",
                        "Борис\t" + boris,
                        "*" + lukasz + "*",
                        anna,
                        foreignSubmission,
                        lukasz.substring(0, lukasz.length() - 7),
                        "sorry, once more: <" + resubmission + ">"));

        assertEquals(
                List.of(
                        "=Łukasz <b>|50|1/1|0/1|1/2",
                        "Anna Nowak|100|1/1|1/1|2/2",
                        "Борис|25|0/1|0/1|1/2",
                        "БОРИС|25|1/1|0/1|–"),
                teacher.evaluate(READ_RESULT_ROWS));
        assertEquals(
                List.of("rotated the wrong way2 of 3", "ACOS below the centre1 of 3"),
                teacher.locator("#chart button").allTextContents());
        assertEquals(
                List.of(
                        "Saved under another assignment (Teacher’s question): Olga. Show results",
                        "These submissions arrived more than once, and each counts once: Anna Nowak. If two students have"
                                + " the same name and answers, select a score in their row and choose “Add an identical student”.",
                        "Line 6: The link was cut short. The name in it seems to be =Łukasz <b>."),
                teacher.locator("#left-out li").allTextContents());
        assertEquals(
                """
                \ufeffStudent,Attempt,Score,Out of,Percent,Question 1,Question 2,Question 3,Hints,Mistakes,Counted
                "'=Łukasz <b>",1,2,4,50,1,0,1,0,"rotated the wrong way (question 2)",yes
                "Anna Nowak",1,4,4,100,1,1,2,0,"",yes
                "Борис",1,1,4,25,0,0,1,0,"rotated the wrong way (questions 1, 3); ACOS below the centre (question 2)",yes
                "БОРИС",1,1,4,25,1,0,,0,"rotated the wrong way (question 2)",no
                """.replace("\n", "\r\n"),
                Files.readString(
                        teacher.waitForDownload(() -> teacher.click("#csv")).path()));

        teacher.click("[data-student='Борис'] [data-cell='1']");
        assertThat(teacher.locator("#work-title")).hasText("Борис · Question 2");
        assertThat(teacher.locator("#work svg")).containsText("−37.52");
        teacher.keyboard().press("Escape");
        teacher.click("[data-mistake=acos-mirror]");
        assertThat(teacher.locator("#work")).containsText("−4.44");
        assertFalse(teacher.textContent("#work").contains("Борис"));
        assertEquals(1366, teacher.locator("#work").boundingBox().width);
        teacher.keyboard().press("Escape");
        teacher.click("#projector");
        assertThat(teacher.locator("#results")).isHidden();
    }

    @Test
    void studentViewHidesSettingsAndRevealedAnswerScoresZero() {
        Page student = openAbsoluteUrl(openPage("class.html#" + POINT_TASK).textContent("#student-link"));
        student.press("#student", "Enter");
        assertThat(student.locator("#student-error")).hasText("Type your name or class number.");
        enterName(student, "Ala");
        for (String selector : List.of("#level", "#more", "#seed", "#new-set", "#worksheets", "#ask", "#share")) {
            assertThat(student.locator(selector)).isHidden();
        }
        while (!"true".equals(student.getAttribute("#hint", "aria-disabled"))) {
            student.click("#hint");
        }
        assertThat(student.locator("#hints a")).hasCount(0);
        student.reload();
        submitAnswer(student, "2 4");
        assertThat(student.locator("#score")).hasText("Score: 0 of 1");
        assertThat(openAbsoluteUrl(student.textContent("#hand-in")).locator("#score"))
                .hasText("Score: 0 of 1");
    }

    @Test
    void perStudentTasksIgnoreCaseWhitespaceAndUnicodeForm() {
        Page teacher = openPage("class.html#level=3");
        teacher.check("#numbers [value=own]");
        List<String> statements = List.of("Zoë Żak", " ＺOE\u0308\u00a0 z\u0307AK", "Zoe Zak").stream()
                .map(name -> {
                    Page student = openAbsoluteUrl(teacher.textContent("#student-link"));
                    enterName(student, name);
                    return student.textContent("#statement");
                })
                .toList();
        assertEquals(statements.get(0), statements.get(1));
        assertNotEquals(statements.get(0), statements.get(2));
    }

    @Test
    void oversizedSubmissionIsDownloadedAndImportedAsFile() throws IOException {
        StringBuilder fragment = new StringBuilder("level=3&count=40");
        for (int task = 1; task <= 40; task++) {
            fragment.append("&work" + task + "=" + "1.2345678901rad*2.3456789012rad*".repeat(4) + "h");
        }
        Page student = openAbsoluteUrl(createSubmissionUrl("Ala", fragment.toString()));
        assertThat(student.locator("#hand-in-long")).isVisible();
        Download file = student.waitForDownload(() -> student.click("#hand-in-file"));

        Page teacher = openPage("class.html");
        var dataTransfer =
                teacher.evaluateHandle("""
                ([name, text]) => { const transfer = new DataTransfer(); transfer.items.add(new File([text], name)); return transfer; }
                """, List.of(file.suggestedFilename(), Files.readString(file.path())));
        teacher.dispatchEvent("#marking", "drop", Map.of("dataTransfer", dataTransfer));
        assertThat(teacher.locator("[data-student=Ala] button")).hasCount(40);

        byte[] utf16Bytes = ("Bo\t" + createSubmissionUrl("Bo", "level=3&count=40")).getBytes(StandardCharsets.UTF_16);
        teacher.setInputFiles("#inbox-files", new FilePayload("links.txt", "text/plain", utf16Bytes));
        assertThat(teacher.locator("[data-student]")).hasCount(2);
    }

    @Test
    void worksheetViewHidesOtherSections() {
        Page teacher = openPage("class.html#level=2&seed=5&count=3");
        teacher.click("#worksheets");
        assertThat(teacher.locator("#set-work")).isHidden();
        assertThat(teacher.locator("#marking")).isHidden();
    }

    @Test
    void resultViewFocusesScore() {
        Page student = openPage("practice.html#level=6");
        student.click("[data-task='0']");
        assertThat(student.locator("#score")).isFocused();
    }

    @Test
    void lessonAddsTaskToCurrentAssignmentExactlyOnce() {
        Page teacher = openPage("class.html#level=7&count=2");
        teacher.click("nav [data-page=lesson]");
        teacher.navigate(resolveUrl("class.html#add=1&x=3&z=1&x0=1&z0=2&angle=90"));
        assertThat(teacher.locator("#parts li")).hasCount(2);
        teacher.waitForURL(currentUrl -> currentUrl.contains("#set="));
        waitForSavedEntry(teacher, "3 mixed questions");
        teacher.reload();
        assertThat(teacher.locator("#tasks button")).hasCount(3);
        teacher.navigate(resolveUrl("index.html#step=last"));
        teacher.locator("#add-to-set").dispatchEvent("click");
        waitForSavedEntry(teacher, "4 mixed questions");
        teacher.click("#my-work");
        assertThat(teacher.locator("[data-kept]")).hasCount(1);
    }

    @Test
    void newAssignmentHasNonDefaultSeedThatSurvivesReload() {
        Page teacher = openPage("teach.html");
        teacher.click("#to-class");
        teacher.waitForURL(url -> url.matches(".*class.html#new=\\d{4}"));
        String studentUrl = teacher.textContent("#student-link");
        assertNotEquals(1, parseAssignment(studentUrl).seed());
        assertEquals(studentUrl, openAbsoluteUrl(teacher.url()).textContent("#student-link"));
        teacher.reload();
        assertThat(teacher.locator("#student-link")).hasText(studentUrl);
        assertNotEquals(1, readSeed(openPage("class.html")));
    }

    @Test
    void assignmentFromPracticeOrFromEditGetsFreshSeed() {
        Page teacher = openPage("practice.html#level=6&seed=42&count=3");
        teacher.click("#more");
        teacher.click("#to-class");
        teacher.waitForURL(url -> url.contains("class.html#set="));
        assertThat(teacher.locator("[data-job=count]")).hasValue("3");
        assertTrue(readSeed(teacher) >= 1000);

        navigateToFragment(teacher, "level=6&seed=42");
        assertEquals(42, readSeed(teacher));
        teacher.selectOption("[data-job=count]", "7");
        int editedSeed = readSeed(teacher);
        assertTrue(editedSeed >= 1000);
        teacher.check("#ask [value=answer]");
        assertNotEquals(editedSeed, readSeed(teacher));
    }

    @Test
    void undoneAndDistributedDraftsRemainAsVersions() {
        Page teacher = openPage("class.html#level=6&count=1");
        teacher.click("#add-level");
        teacher.click("#add-level");
        String studentUrl = teacher.textContent("#student-link");
        teacher.dblclick("[data-part='1'] [data-job=remove]");
        assertThat(teacher.locator("#parts li")).hasCount(2);
        teacher.click("#offer-accept");
        assertThat(teacher.locator("#student-link")).hasText(studentUrl);
        teacher.click("#add-level");
        teacher.click("#student-link-copy");
        teacher.click("#add-level");
        teacher.click("#my-work");
        assertThat(teacher.locator("[data-kept]")).hasCount(4);
    }

    @Test
    void optionsAreLabelledAndLinkIsNotClipped() {
        Page teacher = openPage("class.html#level=6");
        assertThat(teacher.locator("#options > span:visible")).hasCount(3);
        assertThat(teacher.locator("#scorm-note")).containsText("turn off preview mode");
        for (String language : List.of("ru", "pl")) {
            teacher.setViewportSize(320, 640);
            teacher.selectOption("#language", language);
            assertEquals(List.of(), teacher.evaluate("""
                    [...document.querySelectorAll('#student-link, .top nav, html')]
                      .filter(element => element.scrollWidth > element.clientWidth).map(element => element.tagName)"""));
        }
        assertThat(teacher.locator("nav [aria-current]")).hasText("Klasa");
    }

    @Test
    void editedSectionsFormAssignmentWithNonDefaultSeed() {
        Page teacher = openPage("class.html");
        teacher.selectOption("[data-job=level]", "6");
        teacher.click("#add-level");
        teacher.selectOption("[data-part='1'] [data-job=count]", "2");
        teacher.click("[data-part='1'] [data-job=raise]");
        teacher.click("[data-part='0'] [data-job=remove]");
        teacher.click("#offer-accept");
        teacher.click("#add-own");
        teacher.fill("#own-points", "(3, 1)");
        teacher.press("#own-points", "Enter");
        assertThat(teacher.locator("#own-pivot")).hasAttribute("aria-invalid", "true");
        Assignment assignment = parseAssignment(teacher.textContent("#student-link"));
        assertEquals(
                List.of(
                        AssignmentSection.createSeeded(Level.SHAPE, 2),
                        AssignmentSection.createSeeded(Level.SQUARES, 5)),
                assignment.sections());
        assertNotEquals(1, assignment.seed());
    }

    @Test
    void worksheetsContainMixedAssignmentAndBackReturnsToEditor() {
        Page teacher = openPage("class.html#level=7&count=1");
        addCustomTask(teacher, "(-20, -60)", "(10, -20)", "35");
        teacher.click("#worksheets");
        assertThat(teacher.locator("#sheets .sheet .task")).hasCount(2);
        assertThat(teacher.locator("#sheets .key").last()).containsText("−69.97");
        teacher.goBack();
        assertThat(teacher.locator("#parts li").last()).isVisible();
    }

    @Test
    void phoneInitiallyShowsOnlySectionsUrlAndPreview() {
        Page page = openPage("class.html#level=5&lang=ru", createPhoneOptions().setViewportSize(360, 640));
        assertThat(page.locator("#builder :is(button, select, input, a):visible"))
                .hasCount(8);
        assertThat(page.locator("#preview p")).isInViewport();
        page.click("#more");
        for (String selector : List.of("#new-set", "#numbers", "#ask", "#axes", "#worksheets", "#scorm", "#embed")) {
            assertThat(page.locator(selector)).isVisible();
        }
    }

    @Test
    void everyViewIsAccessible() {
        for (var contextOptions : List.of(
                createLaptopOptions(),
                createPhoneOptions()
                        .setViewportSize(320, 640)
                        .setColorScheme(ColorScheme.DARK)
                        .setLocale("ru"))) {
            Page page = openPage("class.html#level=3&count=12&seed=1", contextOptions);
            String assignment = "level=3&count=12&work1=h*1_2&work2=-1000_";
            page.fill(
                    "#inbox",
                    createSubmissionUrl("A".repeat(60), assignment)
                            + createSubmissionUrl("Olga", POINT_TASK + "&work1=0x0") + " practice.html#");
            assertAccessible(page);
            page.click("[data-other-set]");
            for (String selector : List.of("#add-own", "#results [data-cell]", "#chart button")) {
                page.click(selector);
                assertAccessible(page);
                page.keyboard().press("Escape");
            }
            assertAccessible(page);
            page.navigate(page.textContent("#student-link"));
            assertAccessible(page);
            enterName(page, "A".repeat(60));
            submitAnswer(page, "0 0");
            assertAccessible(page);
        }
    }

    /**
     * Answers every task as the student {@code name}.
     *
     * @param directionSign 1 to rotate in the correct direction in the first task, whose numbers depend on the student, or −1 for
     *     the wrong direction
     * @param answers the remaining answers, each as "x z"
     * @return the submission URL
     */
    private String completeAssignment(
            String studentUrl, String language, String name, int directionSign, String... answers) {
        Page page = openAbsoluteUrl(studentUrl + "&lang=" + language);
        enterName(page, name);
        Task task =
                parseAssignment(studentUrl).generateTasksFor(new Student(name)).get(0);
        Vec2 centre = task.rotation().centre();
        Vec2 offset = task.rotation().point().minus(centre);
        double angle = Math.toRadians(directionSign * task.rotation().angle().degrees());
        assertTrue(directionSign > 0 || task.rotation().angle().degrees() % 180 != 0);
        submitAnswer(
                page,
                Math.round(centre.x() + offset.x() * Math.cos(angle) - offset.z() * Math.sin(angle)) + " "
                        + Math.round(centre.z() + offset.x() * Math.sin(angle) + offset.z() * Math.cos(angle)));
        for (String coordinates : answers) {
            submitAnswer(page, coordinates);
        }
        page.click("[data-task='0']");
        return page.textContent("#hand-in");
    }

    private static int readSeed(Page teacher) {
        return parseAssignment(teacher.textContent("#student-link")).seed();
    }

    private static Assignment parseAssignment(String studentUrl) {
        return PracticeUrlCodec.readState(
                        TestLocalizers.parseFragment(studentUrl.substring(studentUrl.indexOf('#') + 1)))
                .assignment();
    }

    private Page openAbsoluteUrl(String absoluteUrl) {
        return openPage(absoluteUrl.substring(resolveUrl("").length()));
    }

    private String createSubmissionUrl(String name, String fragment) {
        return resolveUrl("practice.html#handin="
                + AssignmentFixtures.createSubmission(name, fragment).encodeToken(DECIMALS));
    }

    private static void addCustomTask(Page page, String points, String centre, String angle) {
        page.click("#add-own");
        page.fill("#own-points", points);
        page.fill("#own-pivot", centre);
        page.fill("#own-angle", angle);
        page.press("#own-angle", "Enter");
    }

    private static void enterName(Page page, String name) {
        page.fill("#student", name);
        page.press("#student", "Enter");
    }

    /** Submits {@code coordinates}, given as "x z", and advances whether or not they are correct. */
    private static void submitAnswer(Page page, String coordinates) {
        page.fill("#try-x", coordinates.substring(0, coordinates.indexOf(' ')));
        page.fill("#try-z", coordinates.substring(coordinates.indexOf(' ') + 1));
        page.click("#check");
        if (page.isVisible("#next")) {
            page.click("#next");
        }
    }

    private static void waitForSavedEntry(Page page, String title) {
        page.click("#my-work");
        assertThat(page.locator("[data-kept]").first()).containsText(title);
        page.click("#kept-close");
    }
}
