package rotationlab.exercise.scorm;

import java.util.ArrayList;
import java.util.List;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.AttemptSerializer;
import rotationlab.text.DecimalConverter;

/**
 * Reports each task as a SCORM interaction. Interactions are write-only and Open edX does not count them, so a task's
 * index is its number minus 1. Indices must have no gaps, so an unanswered task before an answered one is neutral.
 */
final class InteractionWriter {
    private static final int MAX_RESPONSE_LENGTH = 255;

    private final Lms lms;
    private final DecimalConverter decimals;

    /** The attempt that this session last wrote at each index. */
    private final List<Attempt> writtenAttempts = new ArrayList<>();

    InteractionWriter(Lms lms, DecimalConverter decimals) {
        this.lms = lms;
        this.decimals = decimals;
    }

    /** Writes the interactions that have changed, and returns whether the LMS accepted them. */
    boolean writeInteractions(List<Attempt> attempts) {
        int count = attempts.size();
        while (count > 0 && !attempts.get(count - 1).isAnswered()) {
            count--;
        }
        for (int index = 0; index < count; index++) {
            Attempt attempt = attempts.get(index);
            boolean isNew = index == writtenAttempts.size();
            if ((isNew || !attempt.equals(writtenAttempts.get(index))) && !writeInteraction(index, attempt)) {
                return false;
            }
            if (isNew) {
                writtenAttempts.add(attempt);
            } else {
                writtenAttempts.set(index, attempt);
            }
        }
        return true;
    }

    private boolean writeInteraction(int index, Attempt attempt) {
        String prefix = "cmi.interactions." + index + ".";
        AssignmentResult.TaskResult result = AssignmentResult.TaskResult.of(attempt);
        String response = AttemptSerializer.serialize(attempt, decimals);
        String outcome = !result.answered() ? "neutral" : result.score() == result.maxScore() ? "correct" : "wrong";
        return lms.setValue(prefix + "id", "task-" + (index + 1))
                && lms.setValue(prefix + "type", "fill-in")
                && lms.setValue(prefix + "weighting", "" + result.maxScore())
                && lms.setValue(
                        prefix + "student_response",
                        response.substring(0, Math.min(response.length(), MAX_RESPONSE_LENGTH)))
                && lms.setValue(prefix + "result", outcome);
    }
}
