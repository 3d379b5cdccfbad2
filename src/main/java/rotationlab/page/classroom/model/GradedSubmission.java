package rotationlab.page.classroom.model;

import java.util.List;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.assignment.Submission;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.Attempt.QuestionHistory;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;

/** A submission token with its decoded content and its grading result. */
public record GradedSubmission(String token, Submission submission, AssignmentResult result) {
    public static GradedSubmission of(String token, Localizer localizer) throws InvalidInputException {
        Submission submission = Submission.decodeToken(token, localizer);
        return new GradedSubmission(token, submission, AssignmentResult.of(submission.attempts()));
    }

    public String getStudentName() {
        return submission.student().name();
    }

    /** Whether this is a later state of the same attempt as {@code earlier}, which has the same assignment and name. */
    public boolean isExtensionOf(GradedSubmission earlier) {
        return submission.attemptNumber() == earlier.submission.attemptNumber()
                && containsWorkOf(earlier)
                && !earlier.containsWorkOf(this);
    }

    private boolean containsWorkOf(GradedSubmission other) {
        for (int taskIndex = 0; taskIndex < submission.attempts().size(); taskIndex++) {
            List<QuestionHistory> histories =
                    submission.attempts().get(taskIndex).histories();
            List<QuestionHistory> otherHistories =
                    other.submission.attempts().get(taskIndex).histories();
            for (int step = 0; step < otherHistories.size(); step++) {
                if (step >= histories.size() || !containsHistory(histories.get(step), otherHistories.get(step))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** A history with {@link Attempt#MAX_RESPONSES} responses may have dropped any of them but the first. */
    private static boolean containsHistory(QuestionHistory later, QuestionHistory earlier) {
        int comparedCount = earlier.responses().size();
        if (later.responses().size() == Attempt.MAX_RESPONSES) {
            comparedCount = Math.min(comparedCount, 1);
        }
        boolean containsResponses = later.responses().size() >= comparedCount;
        for (int i = 0; containsResponses && i < comparedCount; i++) {
            containsResponses =
                    later.responses().get(i).equals(earlier.responses().get(i));
        }
        return containsResponses
                && later.hintCount() >= earlier.hintCount()
                && (later.revealedBeforeResponse() == earlier.revealedBeforeResponse()
                        || (later.revealedBeforeResponse() && comparedCount == 0));
    }
}
