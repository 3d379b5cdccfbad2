package rotationlab.page.classroom.model;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;

/** Decodes and grades each submission token once. */
public final class GradingCache {
    private final Map<String, GradedSubmission> submissionsByToken = new HashMap<>();

    /** Returns null if {@code token} is invalid. */
    public @Nullable GradedSubmission gradeToken(String token, Localizer localizer) {
        try {
            if (!submissionsByToken.containsKey(token)) {
                submissionsByToken.put(token, GradedSubmission.of(token, localizer));
            }
            return submissionsByToken.get(token);
        } catch (InvalidInputException exception) {
            return null;
        }
    }
}
