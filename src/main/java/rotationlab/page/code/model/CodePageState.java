package rotationlab.page.code.model;

import org.jspecify.annotations.Nullable;

/**
 * The immutable state in the code page's store, with one transition for each user action.
 *
 * @param work the part of the state that links and saved work hold
 * @param documentId the key under which autosave stores {@code work}
 * @param revision incremented by each action that must be autosaved: an edit, a scene, a run or its result
 * @param runResult the feedback on display, or null
 * @param errorLine the highlighted line in the editor, from 1, or 0 for none
 * @param replacedCode the student's code that a button has just replaced, or null
 */
public record CodePageState(
        StudentWork work,
        String documentId,
        int revision,
        @Nullable RunResult runResult,
        int errorLine,
        @Nullable String replacedCode) {
    public static final CodePageState INITIAL =
            new CodePageState(StudentWork.createInitial(), "walker", 0, null, 0, null);

    /** Opens another stage, scene or document, which clears the feedback. */
    public CodePageState withWork(StudentWork newWork) {
        return new CodePageState(newWork, documentId, revision, null, 0, null);
    }

    public CodePageState withDocumentId(String newId) {
        return new CodePageState(work, newId, revision, runResult, errorLine, replacedCode);
    }

    public CodePageState selectScene(WalkerScene scene) {
        return createRevision(work.withScene(scene), null, 0, null);
    }

    public CodePageState revealHint() {
        return new CodePageState(work.withNextHint(), documentId, revision, runResult, errorLine, replacedCode);
    }

    public CodePageState startRun() {
        return createRevision(work.markReviewed(), null, 0, replacedCode);
    }

    /** Records the result of running {@code code}. No line is highlighted if the editor has changed since. */
    public CodePageState finishRun(String code, RunResult result, WalkerSource source) {
        int line = code.equals(source.getEditorCode(work)) ? result.errorLine() : 0;
        return createRevision(
                source.updateProgramFunctions(work, work.withRunResult(code, result)), result, line, replacedCode);
    }

    /** Applies an edit. Feedback on a failure stays visible while the student fixes it. */
    public CodePageState editCode(String code, WalkerSource source) {
        StudentWork editedWork = work.withEditorCode(code.equals(source.getStarterCode(work)) ? null : code);
        return createRevision(editedWork, runResult != null && runResult.isCorrect() ? null : runResult, 0, null);
    }

    /** Replaces the editor's code, and keeps the previous code for {@link #getRestorableCode}. */
    public CodePageState replaceCode(String code, WalkerSource source) {
        String previousCode = code.equals(replacedCode) ? null : work.getDraft().editorCode();
        return createRevision(editCode(code, source).work, null, 0, previousCode);
    }

    /** Returns the code that "Restore my code" restores, or null if there is none. */
    public @Nullable String getRestorableCode() {
        return replacedCode == null && work.getDraft().editorCode() == null
                ? work.getDraft().passedCode()
                : replacedCode;
    }

    public boolean needsAutosave(CodePageState previous) {
        return revision != previous.revision && (previous.hasUserWork() || hasUserWork());
    }

    private boolean hasUserWork() {
        return work.hasCode() || work.scene().isCustom();
    }

    private CodePageState createRevision(
            StudentWork newWork, @Nullable RunResult result, int line, @Nullable String newReplacedCode) {
        return new CodePageState(newWork, documentId, revision + 1, result, line, newReplacedCode);
    }
}
