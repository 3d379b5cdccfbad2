package rotationlab.page.world.dom.edit;

import java.util.List;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.Store;
import rotationlab.page.world.model.WorldPageState;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.edit.EditorState;
import rotationlab.text.InvalidInputException;

/** Dispatches the scene editor's actions to the page's store, and reports those that are rejected. */
public final class EditorController {
    /** A pure function from one editor state to the next. It throws to reject the edit. */
    public interface EditorAction {
        EditorState applyTo(EditorState editorState) throws InvalidInputException;
    }

    private final AppShell shell;
    private final Store<WorldPageState> store;

    public EditorController(AppShell shell, Store<WorldPageState> store) {
        this.shell = shell;
        this.store = store;
    }

    /** Returns the editor's state, with built-in face names in the current language. */
    public EditorState getState() {
        return store.getState().editor().withLocalizer(shell.getLocalizer());
    }

    public WorldState getWorld() {
        return store.getState().viewer().world();
    }

    public boolean isEditing() {
        return store.getState().viewer().isEditing();
    }

    /** Dispatches {@code action}. If it is rejected, only the current drag is cancelled, and the reason is shown. */
    public void dispatchAction(EditorAction action) {
        EditorState previous = getState();
        try {
            EditorState next = action.applyTo(previous);
            if (next.getRevision().equals(previous.getRevision())) {
                store.dispatchTransient(state -> state.withEditor(next));
            } else {
                store.dispatch(state -> state.withEditor(next));
            }
        } catch (InvalidInputException exception) {
            dispatchAction(EditorState::cancelDrag);
            shell.showErrors(List.of(exception.getReason()));
        }
    }

    /** Dispatches a scene switch. A custom scene first gets a history entry, so that Back returns to it. */
    public void switchScene(EditorAction action) {
        if (!store.getState().getRevision().isBuiltIn()) {
            shell.pushHistoryEntry();
        }
        dispatchAction(action);
    }
}
