package rotationlab.page.classroom.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.exercise.assignment.AssignmentFixtures;
import rotationlab.exercise.task.Mistake;
import rotationlab.page.classroom.model.SubmissionLog.LogEntry;

class GradebookTest {
    /** The steps' answers are (2, −1), (1, 2) and (2, 4), for one mark each. */
    private static final String STEPS = "level=6&x=3&z=1&x0=1&z0=2&angle=90";

    /** The answer is (2, 4). Rotating in the wrong direction gives (0, 0). */
    private static final String ANSWER_ONLY = STEPS + "&ask=answer";

    private final GradingCache cache = new GradingCache();

    @ParameterizedTest
    @CsvSource({
        "'', 2x-1_1x2_2x4",
        "2x-1_, 2x-1_1x2_2x4",
        "h, h*2x-1_",
        "5x5, 5x5*2x-1_",
        "5x5*1x1*2x2*3x3*4x4*6x6*7x7*8x8, 5x5*2x2*3x3*4x4*6x6*7x7*8x8*2x-1_"
    })
    void extensionReplacesEarlierSubmissionInEitherOrder(String earlierWork, String laterWork) {
        String earlier = createToken("Al", STEPS, earlierWork, 1);
        String later = createToken("AL", STEPS, laterWork, 1);
        for (SubmissionLog log : List.of(createLog(STEPS, earlier, later), createLog(STEPS, later, earlier))) {
            assertEquals(
                    List.of(later),
                    createGradebook(log).rows().stream()
                            .map(row -> row.graded().token())
                            .toList());
        }
    }

    @ParameterizedTest
    @CsvSource({"5x5, 2x-1_, 1", "h*h*h, 2x-1_1x2_2x4, 1", "2x-1_, 2x-1_1x2_2x4, 2", "2x-1_, 2x-1_, 1"})
    void anyOtherSubmissionIsListedButNotCounted(String firstWork, String secondWork, int attemptNumber) {
        Gradebook gradebook = createGradebook(createLog(
                STEPS, createToken("Al", STEPS, firstWork, 1), createToken("AL", STEPS, secondWork, attemptNumber)));
        assertEquals(List.of("Al 1 true", "AL " + attemptNumber + " false"), describeRows(gradebook));
        assertEquals(1, gradebook.countStudents());
    }

    @Test
    void lowestAttemptNumberCountsUntilAnotherIsSelected() {
        SubmissionLog log = createLog(
                ANSWER_ONLY,
                createToken("Al", ANSWER_ONLY, "2x4", 3),
                createToken("Bo", ANSWER_ONLY, "2x4", 1),
                createToken("Al", ANSWER_ONLY, "0x0", 1));
        Gradebook gradebook = createGradebook(log);
        assertEquals(List.of("Al 1 true", "Al 3 false", "Bo 1 true"), describeRows(gradebook));
        assertEquals(50, gradebook.computeMeanPercent());

        log = reviseLog(log, gradebook.selectAttempt(gradebook.rows().get(1)));
        gradebook = createGradebook(log);
        assertEquals(100, gradebook.computeMeanPercent());
        assertEquals(List.of(), gradebook.countMistakes());

        log = reviseLog(log, gradebook.selectAttempt(gradebook.rows().get(0)));
        assertEquals(50, createGradebook(log).computeMeanPercent());
    }

    @Test
    void selectionAppliesToLaterExtension() {
        SubmissionLog log = createLog(STEPS, createToken("Al", STEPS, "5x5", 1), createToken("Al", STEPS, "2x-1_", 2));
        Gradebook gradebook = createGradebook(log);
        log = reviseLog(log, gradebook.selectAttempt(gradebook.rows().get(1)))
                .mergeWith(createLog(STEPS, createToken("Al", STEPS, "2x-1_1x2_2x4", 2)));
        assertEquals(100, createGradebook(log).computeMeanPercent());
    }

    @Test
    void studentsWithOneNameCanBeCountedSeparately() {
        SubmissionLog log = createLog(
                ANSWER_ONLY, createToken("Al", ANSWER_ONLY, "0x0", 1), createToken("Al", ANSWER_ONLY, "2x4", 1));
        log = reviseLog(log, createGradebook(log).rows().get(1).toggleSeparate());
        assertEquals(50, createGradebook(log).computeMeanPercent());

        Gradebook withCopies =
                createGradebook(reviseLog(log, List.of(log.entries().get(1).withCopyCount(2))));
        assertEquals(
                List.of(1, 2, 3, 4),
                withCopies.rows().stream()
                        .map(Gradebook.GradeRow::namesakeNumber)
                        .toList());
        assertEquals(75, withCopies.computeMeanPercent());

        log = reviseLog(log, createGradebook(log).rows().get(1).toggleSeparate());
        assertEquals(1, createGradebook(log).countStudents());
    }

    @Test
    void countsEachStudentOncePerMistake() {
        Gradebook gradebook = createGradebook(createLog(
                ANSWER_ONLY,
                createToken("Bo", ANSWER_ONLY, "0x0*0x4*0x0", 1),
                createToken("Al", ANSWER_ONLY, "0x0", 1),
                createToken("BO", ANSWER_ONLY, "0x0*2x4", 1)));
        assertEquals(
                List.of(
                        new Gradebook.MistakeCount(Mistake.WRONG_DIRECTION, 2, 0, 0),
                        new Gradebook.MistakeCount(Mistake.SWAP_WITHOUT_NEGATION, 1, 1, 0)),
                gradebook.countMistakes());
    }

    @Test
    void countsDamagedEntriesAndGradesTheRest() {
        String token = createToken("Al", ANSWER_ONLY, "2x4", 1);
        Gradebook gradebook =
                createGradebook(createLog(ANSWER_ONLY, token.substring(0, 20), token, createToken("Bo", STEPS, "", 1)));
        assertEquals(List.of("Al 1 true"), describeRows(gradebook));
        assertEquals(2, gradebook.damagedCount());
    }

    private Gradebook createGradebook(SubmissionLog log) {
        return Gradebook.of(log, token -> cache.gradeToken(token, ENGLISH), Comparator.naturalOrder());
    }

    private static List<String> describeRows(Gradebook gradebook) {
        return gradebook.rows().stream()
                .map(row -> row.graded().getStudentName() + " " + row.getAttemptNumber() + " " + row.counted())
                .toList();
    }

    private static String createToken(String name, String fragment, String work, int attemptNumber) {
        return AssignmentFixtures.createSubmission(name, fragment + (work.isEmpty() ? "" : "&work1=" + work))
                .withAttemptNumber(attemptNumber)
                .encodeToken(DECIMALS);
    }

    private static SubmissionLog createLog(String fragment, String... tokens) {
        return new SubmissionLog(
                AssignmentFixtures.createSubmission("Al", fragment).assignment(),
                Stream.of(tokens).map(LogEntry::of).toList());
    }

    private static SubmissionLog reviseLog(SubmissionLog log, List<LogEntry> entries) {
        return log.mergeWith(new SubmissionLog(log.assignment(), entries));
    }
}
