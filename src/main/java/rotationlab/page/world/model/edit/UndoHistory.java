package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.scene.history.Edit;
import rotationlab.scene.history.EditLog;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;

/**
 * The undo history: the scenes that this page has opened, each with its own edit log. Undo reverts the current scene's
 * edits, and then returns to the previous scene.
 *
 * @param sessionId a prefix unique to this page load, for the IDs of scenes and edits
 * @param idCount how many IDs have been generated
 */
public record UndoHistory(List<HistoryEntry> entries, int currentIndex, String sessionId, int idCount) {
    /** Earlier scenes are evicted once their total face count exceeds this. */
    private static final int MAX_RETAINED_FACES = 1_000_000;

    /** Scenes of at most this many faces are never evicted, so that large models cannot displace a hand-drawn room. */
    private static final int SMALL_SCENE_FACE_COUNT = 1000;

    /**
     * A scene, and how many of its edits were applied when the next scene was opened. At that count, redo goes to the
     * next scene.
     */
    record HistoryEntry(SceneRevision revision, int appliedCountOnExit) {
        HistoryEntry(SceneRevision revision) {
            this(revision, revision.editLog().appliedCount());
        }
    }

    static UndoHistory of(SceneRevision first, String sessionId) {
        return new UndoHistory(List.of(new HistoryEntry(first)), 0, sessionId, 0);
    }

    public SceneRevision getCurrentRevision() {
        return entries.get(currentIndex).revision;
    }

    /** Returns the ID for the next scene or edit. */
    String getNextId() {
        return sessionId + "-" + (idCount + 1);
    }

    public boolean canUndo() {
        return currentIndex > 0 || getCurrentRevision().editLog().appliedCount() > 0;
    }

    public boolean canRedo() {
        return currentIndex < entries.size() - 1
                || getCurrentRevision().editLog().appliedCount()
                        < getCurrentRevision().editLog().steps().size();
    }

    /** Whether any scene holds the user's work and is too large for a URL. */
    public boolean hasWorkTooLargeForUrl() {
        for (HistoryEntry entry : entries) {
            if (entry.revision.hasUserWork() && !entry.revision.canFitInUrl()) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    SceneRevision findRevision(String id) {
        for (HistoryEntry entry : entries) {
            if (entry.revision.id().equals(id)) {
                return entry.revision;
            }
        }
        return null;
    }

    UndoHistory undoStep(DecimalConverter decimals) {
        EditLog editLog = getCurrentRevision().editLog();
        return editLog.appliedCount() > 0
                ? withCurrentRevision(getCurrentRevision().withEditLog(editLog.undoStep(), decimals))
                : new UndoHistory(entries, Math.max(0, currentIndex - 1), sessionId, idCount);
    }

    UndoHistory redoStep(DecimalConverter decimals) {
        EditLog editLog = getCurrentRevision().editLog();
        if (currentIndex < entries.size() - 1
                && editLog.appliedCount() == entries.get(currentIndex).appliedCountOnExit) {
            return new UndoHistory(entries, currentIndex + 1, sessionId, idCount);
        }
        return canRedo() ? withCurrentRevision(getCurrentRevision().withEditLog(editLog.redoStep(), decimals)) : this;
    }

    /** Applies an edit and discards the redo steps, which autosave retains as an earlier version. */
    UndoHistory applyEdit(Edit edit, DecimalConverter decimals) throws InvalidInputException {
        SceneRevision revision = getCurrentRevision();
        return appendEntry(
                entries.subList(0, currentIndex),
                revision.withEditLog(revision.editLog().withEdit(getNextId(), edit), decimals));
    }

    UndoHistory pushScene(SceneRevision next) {
        List<HistoryEntry> earlierEntries = new ArrayList<>(entries.subList(0, currentIndex));
        earlierEntries.add(new HistoryEntry(getCurrentRevision()));
        return appendEntry(earlierEntries, next);
    }

    /** Replaces the current scene, so that undo does not return to it. */
    UndoHistory replaceScene(SceneRevision next) {
        return appendEntry(entries.subList(0, currentIndex), next);
    }

    UndoHistory clearOtherScenes() {
        return appendEntry(List.of(), getCurrentRevision());
    }

    UndoHistory withCurrentRevision(SceneRevision revision) {
        List<HistoryEntry> newEntries = new ArrayList<>(entries);
        newEntries.set(currentIndex, new HistoryEntry(revision, entries.get(currentIndex).appliedCountOnExit));
        return new UndoHistory(newEntries, currentIndex, sessionId, idCount);
    }

    /**
     * Appends {@code next} and evicts large scenes. An entry with the same ID is removed, or edits of that stale copy
     * could overwrite the newer one.
     */
    private UndoHistory appendEntry(List<HistoryEntry> earlierEntries, SceneRevision next) {
        List<HistoryEntry> retained = new ArrayList<>(List.of(new HistoryEntry(next)));
        int totalFaceCount = 0;
        for (int i = earlierEntries.size() - 1; i >= 0; i--) {
            SceneRevision revision = earlierEntries.get(i).revision;
            int faceCount = revision.getDocument().scene().getFaceCount();
            if (!revision.id().equals(next.id())
                    && (totalFaceCount + faceCount <= MAX_RETAINED_FACES || faceCount <= SMALL_SCENE_FACE_COUNT)) {
                totalFaceCount += faceCount;
                retained.add(0, earlierEntries.get(i));
            }
        }
        return new UndoHistory(retained, retained.size() - 1, sessionId, idCount + 1);
    }
}
