package rotationlab.page.code.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The part of the code page's state that links and saved work hold.
 *
 * @param drafts one for each stage, in order
 * @param scene the scene of the whole program; the seven function stages always use {@link WalkerScene#ROOM}
 * @param needsReview whether the code came from a link and the user has not yet pressed Run
 */
public record StudentWork(CodeStage stage, List<StageDraft> drafts, WalkerScene scene, boolean needsReview) {
    public static StudentWork createInitial() {
        List<StageDraft> drafts = Collections.nCopies(CodeStage.values().length, StageDraft.EMPTY);
        return new StudentWork(CodeStage.PROJECT, drafts, WalkerScene.ROOM, false);
    }

    public StageDraft getDraft(CodeStage draftStage) {
        return drafts.get(draftStage.getNumber() - 1);
    }

    public StageDraft getDraft() {
        return getDraft(stage);
    }

    public WalkerScene getPreviewScene() {
        return stage == CodeStage.PROGRAM ? scene : WalkerScene.ROOM;
    }

    public boolean hasCode() {
        boolean hasCode = false;
        for (StageDraft draft : drafts) {
            hasCode |= draft.editorCode() != null || draft.passedCode() != null;
        }
        return hasCode;
    }

    public int countPassedFunctions() {
        int count = 0;
        for (int i = 0; i < CodeStage.FUNCTION_COUNT; i++) {
            count += drafts.get(i).passedCode() == null ? 0 : 1;
        }
        return count;
    }

    /**
     * Whether the program may start without Run being pressed. Only given code and code that has passed may, because an
     * infinite loop that allocates memory can crash the tab.
     */
    public boolean canAutoRun() {
        String editorCode = getDraft().editorCode();
        return !needsReview
                && (editorCode == null || editorCode.equals(getDraft().passedCode()));
    }

    public StudentWork withStage(CodeStage newStage) {
        return new StudentWork(newStage, drafts, scene, needsReview);
    }

    public StudentWork withScene(WalkerScene newScene) {
        return new StudentWork(stage, drafts, newScene, needsReview);
    }

    public StudentWork markReviewed() {
        return new StudentWork(stage, drafts, scene, false);
    }

    public StudentWork withEditorCode(@Nullable String code) {
        return withDraft(code, getDraft().passedCode(), getDraft().hintCount());
    }

    /** Replaces the editor's code, and also the passed code if the two were equal. */
    StudentWork withUpdatedCode(String code) {
        StageDraft draft = getDraft();
        boolean hasPassed = draft.passedCode() != null && draft.passedCode().equals(draft.editorCode());
        return withDraft(code, hasPassed ? code : draft.passedCode(), draft.hintCount());
    }

    public StudentWork withNextHint() {
        return withDraft(
                getDraft().editorCode(),
                getDraft().passedCode(),
                Math.min(StageDraft.MAX_HINT_COUNT, getDraft().hintCount() + 1));
    }

    /**
     * Records {@code code} as passed if {@code result} is correct. Passed code that fails later, such as while the
     * camera moves, loses that status, unless the error is outside the editor's code.
     */
    public StudentWork withRunResult(String code, RunResult result) {
        StageDraft draft = getDraft();
        if (result.isCorrect()) {
            return draft.editorCode() == null ? this : withDraft(draft.editorCode(), code, draft.hintCount());
        }
        boolean isCausedByThisStage =
                result.errorLine() > 0 || !result.verdict().equals("error");
        return isCausedByThisStage && code.equals(draft.passedCode())
                ? withDraft(draft.editorCode(), null, draft.hintCount())
                : this;
    }

    private StudentWork withDraft(@Nullable String editorCode, @Nullable String passedCode, int hintCount) {
        List<StageDraft> newDrafts = new ArrayList<>(drafts);
        newDrafts.set(stage.getNumber() - 1, new StageDraft(editorCode, passedCode, hintCount));
        return new StudentWork(stage, newDrafts, scene, needsReview);
    }
}
