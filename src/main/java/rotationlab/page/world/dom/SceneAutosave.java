package rotationlab.page.world.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.shell.Store;
import rotationlab.browser.storage.AutosaveController;
import rotationlab.browser.storage.SaveData;
import rotationlab.browser.storage.SavedWorkRecord;
import rotationlab.browser.storage.SceneSaveAdapter;
import rotationlab.page.world.model.WorldPageState;
import rotationlab.page.world.model.edit.SceneRevision;
import rotationlab.text.InvalidInputException;
import rotationlab.text.UrlParameterWriter;

/** Autosave: a store listener that writes every revision with the user's work in it to My work. */
final class SceneAutosave implements AutosaveController.AutosaveClient {
    private final WorldPage page;
    private final Store<WorldPageState> store;
    private final AutosaveController autosave;

    /** Non-null only while a document other than the current one is being saved. */
    private @Nullable WorldPageState supersededState;

    SceneAutosave(WorldPage page, Store<WorldPageState> store) {
        this.page = page;
        this.store = store;
        autosave = new AutosaveController(page.getShell(), this);
        store.addListener(this::saveChanges);
    }

    /** Whether leaving the page would lose work that is neither in the URL nor in IndexedDB. */
    boolean hasUnsavedWork() {
        return !autosave.isSafe() && store.getState().editor().history().hasWorkTooLargeForUrl();
    }

    @Override
    public String getDocumentId() {
        return (supersededState == null ? store.getState() : supersededState)
                .getRevision()
                .getDocumentId();
    }

    @Override
    public boolean hasRestoredData() {
        return true;
    }

    @Override
    public boolean isForCurrentDocument(SavedWorkRecord record) {
        return store.getState()
                .getRevision()
                .matchesSavedWork(record.getData(), SceneSaveAdapter.getSceneParameter(record, page.getLocalizer()));
    }

    @Override
    public void writeUrl(UrlParameterWriter parameters) {
        if (supersededState == null) {
            page.writeUrl(parameters);
        } else {
            supersededState.writeUrl(parameters, world -> null);
        }
    }

    @Override
    public void restoreData(SaveData saveData) {
        try {
            if (!saveData.data()
                    .equals(store.getState().getRevision().toSavedScene().serializeHeader())) {
                page.restoreScene(SceneSaveAdapter.toSavedScene(saveData.data(), saveData.blobs()));
            }
        } catch (InvalidInputException exception) {
            page.getShell().showErrors(List.of(exception.getReason()));
        }
    }

    private void saveChanges(WorldPageState previous, WorldPageState next) {
        SceneRevision before = previous.getRevision();
        SceneRevision after = next.getRevision();
        if (after.equals(before)) {
            return;
        }
        boolean isSameScene = after.isSameSceneAs(before);
        boolean branches = before.losesRedoStepsTo(after);
        if (isSameScene && before.hasUserWork() && (branches || after.isFullyUndone())) {
            // The version that is left behind keeps all its edits, including the undone ones.
            supersededState =
                    new WorldPageState(previous.viewer(), previous.editor().redoAll());
            saveRevision(supersededState.getRevision());
            supersededState = null;
        }
        if (branches) {
            autosave.keepVersion();
        }
        if (after.hasUserWork() && (isSameScene || after.editLog().steps().isEmpty())) {
            saveRevision(after);
        }
    }

    private void saveRevision(SceneRevision revision) {
        autosave.saveDocument(SceneSaveAdapter.toSaveData(
                revision.toSavedScene(), revision.getDocument().scene(), page.getLocalizer()));
    }
}
