package rotationlab.page.classroom.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;
import static rotationlab.text.TestLocalizers.POLISH;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.zip.ZipInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentFixtures;
import rotationlab.exercise.assignment.AssignmentSection;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.report.ProgressView;
import rotationlab.exercise.scorm.ScormPackage;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.worksheet.PrintMode;
import rotationlab.math.Vec2;
import rotationlab.page.classroom.model.SubmissionLog.LogEntry;
import rotationlab.page.classroom.view.ImportReportView;
import rotationlab.text.InvalidInputException;
import rotationlab.text.TestLocalizers;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

class ClassStateTest {
    /** The correct answer is (2, 4). Rotating in the wrong direction gives (0, 0). */
    private static final String ASSIGNMENT_FRAGMENT = "level=6&x=3&z=1&x0=1&z0=2&angle=90&ask=answer";

    @Property(tries = 200, seed = "1")
    void roundTripsEveryEditedAssignmentThroughTheUrl(@ForAll long seed) throws InvalidInputException {
        Random random = new Random(seed);
        ClassState state = ClassState.of(AssignmentFixtures.createRandomAssignment(random))
                .withPrintMode(PrintMode.ANSWER_KEY, 1 + random.nextInt(40));
        for (int iteration = 0; iteration < 6; iteration++) {
            int sectionCount = state.assignment().sections().size();
            state = switch (sectionCount < 2 ? sectionCount : random.nextInt(3)) {
                case 0 -> state.addSection(AssignmentFixtures.createRandomSection(random));
                case 1 -> state.withSection(random.nextInt(sectionCount), null);
                default -> state.moveSectionUp(1 + random.nextInt(sectionCount - 1));
            };
            ClassState reloaded = readState(toFragment(state), "");
            assertEquals(
                    List.of(state.assignment(), state.variantCount()),
                    List.of(reloaded.assignment(), reloaded.variantCount()));
            assertTrue(state.previewTaskNumber() >= 1
                    && state.previewTaskNumber()
                            <= Math.max(1, state.assignment().countTasks()));
        }
    }

    @Test
    void appendsLessonQuestionToTheDraftOrCreatesOne() {
        ClassState first = readState("add=1&shape=2_1_4_1_4_4&x0=1&z0=1&angle=-90&axes=xy", "");
        ClassState second = readState("add=1&x=3&z=1&angle=90", toFragment(first));
        ClassState third = readState("add=1", toFragment(second));
        assertEquals(
                List.of(Level.SHAPE, Level.SQUARES, Level.ANY_ROTATION),
                third.assignment().sections().stream()
                        .map(AssignmentSection::level)
                        .toList());
        assertEquals("xy", third.assignment().axes().key());
        assertEquals(3, third.previewTaskNumber());
    }

    @Test
    void defaultDraftKeepsItsSeedButIsReplacedBySubmissionsOrLessonQuestion() throws InvalidInputException {
        ClassState draft = readState("", "");
        assertEquals("new=5500", toFragment(draft));
        assertEquals(7, readState("new=7", "").assignment().seed());
        assertEquals(
                readState(ASSIGNMENT_FRAGMENT, "").assignment(),
                importSubmissions(draft, createGradedSubmission("A", ASSIGNMENT_FRAGMENT))
                        .assignment());
        assertEquals(1, readState("add=1", "new=5500").assignment().countTasks());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "new=1", "level=1", "level=6&count=3&ask=answer", "variants=2"})
    void urlWithoutSeedOpensNewAssignmentWithFreshSeed(String fragment) {
        ClassState state = readState(fragment, "");
        assertEquals(5500, state.assignment().seed());
        assertEquals(
                state.assignment(),
                ClassUrlCodec.readState(
                                TestLocalizers.parseFragment(toFragment(state)), TestLocalizers.parseFragment(""), 0)
                        .assignment());
    }

    @ParameterizedTest
    @ValueSource(strings = {"seed=1", "sheet=key", "set=A00H6Yhk3AizmlPYh"})
    void explicitSeedAndWorksheetsLinkRetainSeedOne(String fragment) {
        ClassState state = readState(fragment, "");
        assertEquals(1, state.assignment().seed());
        ClassState restoredDraft = state.withAssignment(state.assignment()).withPrintMode(PrintMode.NONE, 1);
        assertEquals(1, readState(toFragment(restoredDraft), "").assignment().seed());
    }

    @Test
    void lessonQuestionGivesSeededAssignmentFreshSeed() {
        assertEquals(5500, readState("add=1", "level=2&seed=42").assignment().seed());
    }

    @Test
    void rejectsSectionBeyondMaxTasks() {
        UrlParameterReader parameters = TestLocalizers.parseFragment("add=1");
        assertEquals(
                50,
                ClassUrlCodec.readState(parameters, TestLocalizers.parseFragment("count=50"), 0.5)
                        .assignment()
                        .countTasks());
        assertTrue(parameters
                .getErrors()
                .get(0)
                .formatWith(ENGLISH)
                .endsWith("An assignment can have up to 50 questions."));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "(3, -1)|1",
                "3; -1|1",
                "A(3,-1)|1",
                "(√9, -1)|1",
                "(3, -1) (0, 0)|2",
                "A(3; −1), B(1; 1), C(2; 2)|3"
            })
    void parsesPointsInTextbookNotation(String input, int count) throws InvalidInputException {
        List<Vec2> points = CustomQuestionType.parsePoints(input, ENGLISH.getNumberParser());
        assertEquals(List.of(new Vec2(3, -1), count), List.of(points.get(0), points.size()));
        assertThrows(InvalidInputException.class, () -> CustomQuestionType.parsePoints("3", ENGLISH.getNumberParser()));
        assertEquals(new Vec2(3, 1), CustomQuestionType.parsePoint("3,1", ENGLISH.getNumberParser()));
    }

    @Test
    void hidesTheSeedFromStudents() throws InvalidInputException, IOException {
        String fragment = "level=2&count=1&seed=987654";
        ClassState state = readState(fragment + "&sheet=tasks", "");
        assertEquals(
                "Ala · Above the centre · answered 0 of 1",
                ProgressView.formatSummary(
                        PracticeState.of(AssignmentFixtures.createSubmission("Ala", fragment)), ENGLISH));
        ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(
                ScormPackage.createZip(state.assignment(), "id=\"packaged-set\" content=\"\"", ENGLISH)));
        zip.getNextEntry();
        String manifest = new String(zip.readAllBytes(), StandardCharsets.UTF_8);
        for (String text : List.of(
                manifest,
                state.createWorksheets(ENGLISH).variantFactory().apply(0).title())) {
            assertTrue(text.contains("Above the centre") && !text.contains("987654"), text);
        }
    }

    @Test
    void separatesSubmissionsForOtherAssignmentsUnlessNoneIsSelected() throws InvalidInputException {
        GradedSubmission[] submissions = {
            createGradedSubmission("Odd", "level=2"),
            createGradedSubmission("A", ASSIGNMENT_FRAGMENT),
            createGradedSubmission("B", ASSIGNMENT_FRAGMENT)
        };
        assertEquals(
                readState(ASSIGNMENT_FRAGMENT, "").assignment(),
                importSubmissions(readState("", ""), submissions).assignment());
        ClassState state = importSubmissions(readState("level=2&seed=1", ""), submissions);
        assertEquals(Set.of(submissions[0].token()), state.getCurrentLog().getTokens());
        ImportReportView view = new ImportReportView(state, ENGLISH);
        assertEquals(
                "Saved under another assignment (Teacher’s question): A, B. Show results",
                view.renderReport().get(0).getTextContent());
        assertEquals(List.of(), view.renderSavedAssignments());
        assertEquals(
                "Teacher’s question · submissions: 2 Show results",
                new ImportReportView(state.withImportReport(ImportReport.EMPTY), ENGLISH)
                        .renderSavedAssignments()
                        .get(0)
                        .getTextContent());
    }

    @Test
    void writesSubmissionsToSaveDataButNotToTheUrl() throws InvalidInputException {
        GradedSubmission graded = createGradedSubmission("A", ASSIGNMENT_FRAGMENT + "&work1=2x4");
        ClassState state = importSubmissions(readState(ASSIGNMENT_FRAGMENT, ""), graded);
        assertEquals(
                "1 " + toFragment(state).substring("set=".length()) + "\n#handin=" + graded.token(),
                SubmissionLogCodec.formatLogs(state.logs(), DECIMALS));
        assertFalse(toFragment(state).contains(graded.token()));

        List<SubmissionLog> logs = List.of(
                state.getCurrentLog(),
                new SubmissionLog(
                        Assignment.DEFAULT,
                        List.of(new LogEntry("first", 3, true, false, 2), new LogEntry("second", 1, false, true, 0))));
        ClassState restored = readState("kept=" + SubmissionLogCodec.formatLogs(logs, DECIMALS), "");
        assertEquals(List.of(state.assignment(), logs), List.of(restored.assignment(), restored.logs()));
    }

    @Test
    void mergeRetainsFirstIndexAndHighestRevision() {
        LogEntry revised = LogEntry.of("b").withSelected(true);
        assertEquals(
                List.of(new SubmissionLog(Assignment.DEFAULT, List.of(revised, LogEntry.of("a"), LogEntry.of("c")))),
                SubmissionLog.mergeAll(List.of(
                        new SubmissionLog(Assignment.DEFAULT, List.of(LogEntry.of("b"), LogEntry.of("a"))),
                        new SubmissionLog(Assignment.DEFAULT.withSeed(2), List.of()),
                        new SubmissionLog(Assignment.DEFAULT, List.of(LogEntry.of("c"), revised)),
                        new SubmissionLog(Assignment.DEFAULT, List.of(LogEntry.of("b"))))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "=1+1|\"'=1+1\"",
                "+48|\"'+48\"",
                "-2|\"'-2\"",
                "@SUM(A1)|\"'@SUM(A1)\"",
                "1/2|\"'1/2\"",
                "007|\"'007\"",
                "1e5|\"'1e5\"",
                "Jan 5|\"'Jan 5\"",
                "5 April|\"'5 April\"",
                "True|\"'True\"",
                "May|\"May\"",
                "Marek 5|\"Marek 5\"",
                "7b Anna|\"7b Anna\"",
                "17|\"17\"",
                "Nowak; \"Ala\"|\"Nowak; \"\"Ala\"\"\""
            })
    void escapesNamesThatASpreadsheetWouldConvert(String name, String expectedCell) throws InvalidInputException {
        GradedSubmission graded =
                createGradedSubmission(name, ASSIGNMENT_FRAGMENT.replace("&ask=answer", "") + "&work1=2x-1_");
        SubmissionLog log = new SubmissionLog(graded.submission().assignment(), List.of(LogEntry.of(graded.token())));
        String csv =
                GradebookCsv.formatGradebook(Gradebook.of(log, token -> graded, Comparator.naturalOrder()), POLISH);
        assertEquals(
                expectedCell + ";1;1;3;33,3;1;0;\"\";tak", csv.lines().toList().get(1));
    }

    private static ClassState importSubmissions(ClassState state, GradedSubmission... submissions) {
        ImportReport report = new ImportReport(List.of(submissions), List.of(), List.of());
        return state.withLogs(report.toLogs()).withImportReport(report);
    }

    private static GradedSubmission createGradedSubmission(String name, String fragment) throws InvalidInputException {
        return GradedSubmission.of(
                AssignmentFixtures.createSubmission(name, fragment).encodeToken(DECIMALS), ENGLISH);
    }

    private static ClassState readState(String fragment, String previousFragment) {
        UrlParameterReader parameters = TestLocalizers.parseFragment(fragment);
        ClassState state = ClassUrlCodec.readState(parameters, TestLocalizers.parseFragment(previousFragment), 0.5);
        assertEquals(List.of(), parameters.getErrors());
        return state;
    }

    private static String toFragment(ClassState state) {
        UrlParameterWriter parameters = new UrlParameterWriter(DECIMALS);
        ClassUrlCodec.writeState(state, parameters, DECIMALS);
        return TestLocalizers.toFragment(parameters);
    }
}
