package rotationlab.exercise.grading;

import java.util.ArrayList;
import java.util.List;
import rotationlab.exercise.grading.Attempt.QuestionHistory;

/**
 * Merges two copies of an attempt, such as those of two tabs. If one extends the other, the result is the longer one.
 * If they have diverged, the earlier copy's first responses count, and no hint of either is lost.
 */
public final class AttemptMerger {
    private AttemptMerger() {}

    /** Both attempts must have the same task and step mode. */
    public static Attempt mergeAttempts(Attempt earlier, Attempt later) {
        List<QuestionHistory> histories = new ArrayList<>();
        int lastStep = Math.max(earlier.getStepIndex(), later.getStepIndex());
        for (int step = 0; step <= lastStep; step++) {
            QuestionHistory first = getHistory(earlier, step);
            QuestionHistory second = getHistory(later, step);
            // The following steps were graded against a completed step's latest response, so it cannot change.
            boolean isCompleted = step < earlier.getStepIndex();
            List<Response> responses =
                    isCompleted ? first.responses() : mergeResponses(first.responses(), second.responses());
            boolean revealed = first.revealedBeforeResponse();
            if (!isCompleted && first.responses().isEmpty()) {
                revealed |= earlier.isAnswerRevealed()
                        || second.revealedBeforeResponse()
                        || (step == lastStep && responses.isEmpty() && later.isAnswerRevealed());
            }
            histories.add(new QuestionHistory(responses, Math.max(first.hintCount(), second.hintCount()), revealed));
        }
        return new Attempt(earlier.task(), earlier.inSteps(), histories);
    }

    private static QuestionHistory getHistory(Attempt attempt, int step) {
        return step <= attempt.getStepIndex()
                ? attempt.histories().get(step)
                : new QuestionHistory(List.of(), 0, false);
    }

    private static List<Response> mergeResponses(List<Response> earlier, List<Response> later) {
        int commonCount = 0;
        while (commonCount < Math.min(earlier.size(), later.size())
                && earlier.get(commonCount).equals(later.get(commonCount))) {
            commonCount++;
        }
        if (commonCount == earlier.size()) {
            return later;
        }
        if (commonCount == later.size() || earlier.contains(later.get(later.size() - 1))) {
            return earlier;
        }
        List<Response> merged = new ArrayList<>(earlier);
        for (Response response : later) {
            if (!earlier.contains(response)) {
                merged.add(response);
            }
        }
        while (merged.size() > Attempt.MAX_RESPONSES) {
            merged.remove(1);
        }
        return merged;
    }
}
