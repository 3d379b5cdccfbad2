package rotationlab.page.code.dom;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import rotationlab.browser.dom.BrowserDecimalConverter;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.storage.AutosaveController;
import rotationlab.browser.storage.SavedDocument;
import rotationlab.browser.storage.SavedWorkRecord;
import rotationlab.browser.storage.SceneSaveAdapter;
import rotationlab.display.VirtualNode;
import rotationlab.page.code.model.WalkerScene;
import rotationlab.scene.BuiltInScene;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/** The scene menu of the whole-program stage: the built-in scenes, and the scenes saved in "My work". */
final class SceneMenu {
    private static final String CUSTOM_SCENE_VALUE = "own";

    private final AppShell shell;
    private final AutosaveController autosave;
    private final DomPatcher savedOptions = new DomPatcher("kept-scenes");
    private final List<SavedWorkRecord> savedScenes = new ArrayList<>();
    private String selectedRecordId = "";
    private String selectedSceneKey = "";

    SceneMenu(AppShell shell, AutosaveController autosave, Consumer<WalkerScene> onSelect) {
        this.shell = shell;
        this.autosave = autosave;
        Dom.addOptionListener("scene", BuiltInScene.values(), builtIn -> onSelect.accept(WalkerScene.of(builtIn)));
        Dom.addChangeListener("scene", id -> {
            for (SavedWorkRecord savedRecord : savedScenes) {
                if (savedRecord.getId().equals(id)) {
                    openSavedScene(savedRecord, onSelect);
                }
            }
        });
    }

    void reloadSavedScenes() {
        autosave.listRecords(savedRecords -> {
            savedScenes.clear();
            savedRecords.removeIf(savedRecord -> !savedRecord.getPage().equals("world"));
            for (SavedDocument document : SavedDocument.groupVersions(savedRecords)) {
                savedScenes.add(document.getNewest());
            }
            shell.requestRender();
        });
    }

    void renderMenu(WalkerScene scene) {
        List<VirtualNode> options = new ArrayList<>();
        String selectedValue = scene.isCustom() ? CUSTOM_SCENE_VALUE : scene.key();
        for (SavedWorkRecord savedRecord : savedScenes) {
            options.add(createElement("option")
                    .setAttribute("value", savedRecord.getId())
                    .add(savedRecord.getLabel()));
            selectedValue =
                    savedRecord.getId().equals(selectedRecordId) && scene.key().equals(selectedSceneKey)
                            ? selectedRecordId
                            : selectedValue;
        }
        savedOptions.patchContent(options);
        Dom.getElement("kept-scenes").setAttribute("label", shell.getLocalizer().getText("saved.title"));
        Dom.setVisible("kept-scenes", !savedScenes.isEmpty());
        if (!Dom.getField("scene").getValue().equals(selectedValue)) {
            Dom.getField("scene").setValue(selectedValue);
        }
    }

    private void openSavedScene(SavedWorkRecord savedRecord, Consumer<WalkerScene> onSelect) {
        autosave.loadRecord(savedRecord, saveData -> {
            try {
                if (saveData == null) {
                    throw new InvalidInputException(Message.of("saved.deletedElsewhere"));
                }
                WalkerScene scene = WalkerScene.ofCustom(
                        SceneSaveAdapter.toSavedScene(saveData.data(), saveData.blobs())
                                .editLog()
                                .document(),
                        BrowserDecimalConverter.INSTANCE);
                selectedRecordId = savedRecord.getId();
                selectedSceneKey = scene.key();
                onSelect.accept(scene);
            } catch (InvalidInputException exception) {
                shell.showErrors(List.of(exception.getReason()));
                shell.requestRender();
            }
        });
    }
}
