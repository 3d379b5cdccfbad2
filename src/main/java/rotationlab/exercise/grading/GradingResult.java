package rotationlab.exercise.grading;

import java.util.List;
import rotationlab.exercise.task.Mistake;
import rotationlab.text.Keyed;

/**
 * The result of grading one response.
 *
 * @param mistakes those that produce this response, most likely first; empty if it is accepted or none matches
 */
public record GradingResult(Outcome outcome, List<Mistake> mistakes) {
    /** How a response compares with the correct answer. */
    public enum Outcome implements Keyed {
        CORRECT("right"),
        /** Not the correct answer, but correctly derived from the student's prior answers. */
        FOLLOW_THROUGH("carried"),
        INCORRECT("wrong");

        private final String key;

        Outcome(String key) {
            this.key = key;
        }

        @Override
        public String key() {
            return key;
        }
    }

    public static final String UNKNOWN_KEY = "unknown";

    public boolean isAccepted() {
        return outcome != Outcome.INCORRECT;
    }

    /** Returns {@code right} if accepted, else the key of the most likely mistake, or {@code unknown}. */
    public String getVerdictKey() {
        return isAccepted()
                ? "right"
                : mistakes.isEmpty() ? UNKNOWN_KEY : mistakes.get(0).key();
    }
}
