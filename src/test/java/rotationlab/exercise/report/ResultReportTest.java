package rotationlab.exercise.report;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static rotationlab.text.TestLocalizers.ENGLISH;

import org.junit.jupiter.api.Test;
import rotationlab.exercise.assignment.AssignmentFixtures;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.assignment.Submission;

class ResultReportTest {
    private static final String BELOW_CENTRE_FRAGMENT = "x=-20&z=-60&x0=10&z0=-20&angle=35&ask=answer";

    @Test
    void reportsNoAnswersForUnstartedAssignment() {
        assertEquals("""
                Rotation Lab · Quarter turns · seed 1 · Each step
                Score: 0 of 10
                By question: 0/5, 0/5
                Unfinished questions: 1, 2
                Hints used: 0
                No answers yet.
                address""", formatReport("count=2"));
    }

    @Test
    void listsEveryMistakeButScoresOnlyTheFirstResponse() {
        assertEquals("""
                Rotation Lab · Teacher’s question · Answer only
                Score: 0 of 1
                By question: 0/1
                Hints used: 1
                Kinds of mistake:
                – ACOS below the centre (question 1)
                – other (question 1)
                address""", formatReport(BELOW_CENTRE_FRAGMENT + "&work1=h*-37.52x-4.44*1x2*8.37x-69.97"));
    }

    private static String formatReport(String fragment) {
        Submission submission = AssignmentFixtures.createSubmission("", fragment);
        return new ResultReport(AssignmentResult.of(submission.attempts()), ENGLISH)
                .formatPlainText(submission.assignment(), "address");
    }
}
