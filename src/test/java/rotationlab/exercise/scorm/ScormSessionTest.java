package rotationlab.exercise.scorm;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentFixtures;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.assignment.Student;
import rotationlab.exercise.assignment.Submission;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.Response;

/** Covers the cases that need too much input for {@code ScormIT}. */
class ScormSessionTest implements Lms {
    private static final Assignment LONGEST_ASSIGNMENT = Assignment.DEFAULT.withTaskCount(50);

    private final Map<String, String> values = new HashMap<>();

    @Test
    void resumesLongestAssignmentWithMaxResponsesAtTheSameScore() {
        Submission submission = createSubmission(1);
        assertTrue(submission.encodeToken(DECIMALS).length() > 4096);
        ScormSession session = new ScormSession(this, DECIMALS);
        session.recordSubmission(submission);
        assertEquals(ScormSession.SessionStatus.RECORDING, session.getStatus());
        assertTrue(getValue("cmi.suspend_data").length() <= 4096);
        List<Attempt> resumed = new ScormSession(this, DECIMALS)
                .openAttempt(LONGEST_ASSIGNMENT, "Ala", "id", ENGLISH)
                .attempts();
        assertEquals(
                AssignmentResult.of(submission.attempts()).getScore(),
                AssignmentResult.of(resumed).getScore());
        assertEquals(
                submission.attempts().get(49).getCurrentHistory().getLatestResponse(),
                resumed.get(49).getCurrentHistory().getLatestResponse());
    }

    @Test
    void recordsScoreAndReportsFailureWhenSuspendDataOverflows() {
        ScormSession session = new ScormSession(this, DECIMALS);
        session.recordSubmission(createSubmission(1.0123456789));
        assertEquals(ScormSession.SessionStatus.FAILED, session.getStatus());
        assertEquals("completed", getValue("cmi.core.lesson_status"));
        assertEquals("", getValue("cmi.suspend_data"));
    }

    @Test
    void ignoresSuspendDataOfAnotherAssignment() {
        new ScormSession(this, DECIMALS).recordSubmission(createSubmission(1));
        assertEquals(
                List.of(),
                new ScormSession(this, DECIMALS)
                        .openAttempt(LONGEST_ASSIGNMENT.withSeed(2), "Ala", "id", ENGLISH)
                        .listAssignmentAttempts());
    }

    @Test
    void openingAndTakingAHintWriteTheSessionTimeButNoScore() {
        Submission hinted = AssignmentFixtures.createSubmission("Ala", "work1=h");
        ScormSession session = new ScormSession(this, DECIMALS);
        session.openAttempt(hinted.assignment(), "Ala", "id", ENGLISH);
        session.recordSubmission(hinted);
        session.resendSubmission();
        session.finish();
        assertEquals("", getValue("cmi.core.score.raw"));
        assertEquals("03:07:45", getValue("cmi.core.session_time"));
    }

    @Test
    void interactionsHaveNoGapsAndHoldLaterResponses() {
        ScormSession session = new ScormSession(this, DECIMALS);
        session.recordSubmission(AssignmentFixtures.createSubmission("Ala", "ask=answer&work2=1x2"));
        session.recordSubmission(AssignmentFixtures.createSubmission("Ala", "ask=answer&work2=1x2*3x4"));
        assertEquals("neutral", getValue("cmi.interactions.0.result"));
        assertEquals("task-2", getValue("cmi.interactions.1.id"));
        assertEquals("1x2*3x4", getValue("cmi.interactions.1.student_response"));
        assertEquals("", getValue("cmi.interactions.2.id"));
    }

    private static Submission createSubmission(double scale) {
        Submission empty = Submission.createEmpty(LONGEST_ASSIGNMENT, new Student("Ala"));
        List<Attempt> attempts = new ArrayList<>();
        for (Attempt attempt : empty.attempts()) {
            for (int responseIndex = 0;
                    responseIndex < attempt.getQuestions().size() * Attempt.MAX_RESPONSES;
                    responseIndex++) {
                attempt = responseIndex > 0 && responseIndex % Attempt.MAX_RESPONSES == 0
                        ? attempt.advanceToNextQuestion()
                        : attempt;
                double value = ENGLISH.getNumberFormatter().roundToDecimalPlaces((1000 + responseIndex) * scale, 10);
                attempt = attempt.withResponse(
                        new Response(value, attempt.getCurrentQuestion().isPair() ? value : 0, false));
            }
            attempts.add(attempt);
        }
        return new Submission(LONGEST_ASSIGNMENT, empty.student(), attempts);
    }

    @Override
    public boolean initialize() {
        return true;
    }

    @Override
    public String getValue(String element) {
        return values.getOrDefault(element, "");
    }

    @Override
    public boolean setValue(String element, String value) {
        values.put(element, value);
        return true;
    }

    @Override
    public boolean commit() {
        return true;
    }

    @Override
    public void finish() {}

    @Override
    public boolean isOnline() {
        return true;
    }

    @Override
    public int getSessionSeconds() {
        return 3 * 3600 + 7 * 60 + 45;
    }
}
