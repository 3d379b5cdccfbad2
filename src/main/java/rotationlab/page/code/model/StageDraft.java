package rotationlab.page.code.model;

import org.jspecify.annotations.Nullable;

/**
 * A student's work on one stage.
 *
 * @param editorCode the editor's code, or null if it equals the starter code
 * @param passedCode the last code that passed grading, or null; later stages use it while the student edits this one
 * @param hintCount the number of hints revealed, 0 to {@link #MAX_HINT_COUNT}
 */
public record StageDraft(
        @Nullable String editorCode, @Nullable String passedCode, int hintCount) {
    static final StageDraft EMPTY = new StageDraft(null, null, 0);

    /** The hints are an idea, a formula and the solution. */
    public static final int MAX_HINT_COUNT = 3;
}
