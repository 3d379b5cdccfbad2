package rotationlab.page.practice.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.exercise.assignment.Submission;

/**
 * The saved copies of one student's work on one assignment, from all of the device's tabs.
 *
 * @param copies newest first
 */
public record SavedSubmissions(List<Submission> copies) {
    /** Merges the copies of the highest attempt. Returns null if there are no copies. */
    public @Nullable Submission mergeLatestAttempt() {
        int attemptNumber = 1;
        for (Submission copy : copies) {
            attemptNumber = Math.max(attemptNumber, copy.attemptNumber());
        }
        return mergeAttempt(attemptNumber);
    }

    /** Merges the copies of one attempt, oldest first. Returns null if it has no copies. */
    public @Nullable Submission mergeAttempt(int attemptNumber) {
        Submission merged = null;
        for (int index = copies.size() - 1; index >= 0; index--) {
            Submission copy = copies.get(index);
            if (copy.attemptNumber() == attemptNumber) {
                merged = merged == null ? copy : merged.mergeWith(copy);
            }
        }
        return merged;
    }
}
