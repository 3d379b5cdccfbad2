package rotationlab.page.code.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.BrowserDecimalConverter;
import rotationlab.browser.dom.PageUrl;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.Store;
import rotationlab.browser.storage.AutosaveController;
import rotationlab.browser.storage.SaveData;
import rotationlab.browser.storage.SavedBlob;
import rotationlab.browser.storage.SavedWorkRecord;
import rotationlab.browser.storage.SceneSaveAdapter;
import rotationlab.page.code.model.CodeExcerpt;
import rotationlab.page.code.model.CodePageState;
import rotationlab.page.code.model.CodeUrlCodec;
import rotationlab.page.code.model.StudentWork;
import rotationlab.page.code.model.WalkerScene;
import rotationlab.page.code.model.WalkerSource;
import rotationlab.page.code.view.StageText;
import rotationlab.scene.history.EditLog;
import rotationlab.scene.history.SavedScene;
import rotationlab.scene.history.SceneOrigin;
import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.url.SceneUrlCodec;
import rotationlab.text.InvalidInputException;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** Autosave: a store listener that writes the student's code, and the custom scene that it runs in, to My work. */
final class CodeAutosave implements AutosaveController.AutosaveClient {
    /** The parameter for the header of a scene that is too large for the record's link, and is in its blobs. */
    private static final String SCENE_HEADER_KEY = "sceneHeader";

    final AutosaveController controller;
    private final AppShell shell;
    private final Store<CodePageState> store;
    private final Supplier<WalkerSource> source;
    private final Consumer<StudentWork> onRestore;

    /** Reused while the scene is unchanged, so that its blobs are written once. */
    private @Nullable SavedScene largeScene;

    CodeAutosave(
            AppShell shell,
            Store<CodePageState> store,
            Supplier<WalkerSource> source,
            Consumer<StudentWork> onRestore) {
        this.shell = shell;
        this.store = store;
        this.source = source;
        this.onRestore = onRestore;
        controller = new AutosaveController(shell, this);
        store.addListener((previous, next) -> {
            if (next.needsAutosave(previous)) {
                controller.saveDocument(createSaveData(next.work()));
            }
        });
    }

    @Override
    public void writeUrl(UrlParameterWriter parameters) {
        CodeUrlCodec.writeUrl(store.getState().work(), parameters);
    }

    @Override
    public String getDocumentId() {
        return store.getState().documentId();
    }

    @Override
    public boolean isForCurrentDocument(SavedWorkRecord savedRecord) {
        return true;
    }

    @Override
    public boolean isShowing(String data) {
        StudentWork work = store.getState().work();
        // Work without code is saved for its scene, which only the record's link holds.
        return (work.hasCode() || work.scene().isCustom())
                && (data.equals(serializeCode(work)) || data.equals(serializeCode(work.markReviewed())));
    }

    @Override
    public void restoreData(SaveData saveData) {
        UrlParameterReader parameters = PageUrl.createReader(saveData.data(), shell.getLocalizer());
        StudentWork work =
                CodeUrlCodec.readSaveData(parameters, store.getState().work());
        if (!saveData.blobs().isEmpty()) {
            try {
                String header = parameters.readValue(SCENE_HEADER_KEY, "", text -> text);
                largeScene = SceneSaveAdapter.toSavedScene(header, saveData.blobs());
                work = work.withScene(
                        WalkerScene.ofCustom(largeScene.editLog().document(), BrowserDecimalConverter.INSTANCE));
                shell.showErrors(List.of());
            } catch (InvalidInputException exception) {
                shell.showErrors(List.of(exception.getReason()));
            }
        }
        onRestore.accept(work);
    }

    String serializeCode(StudentWork work) {
        return PageUrl.of("", writeCode(work));
    }

    private UrlParameterWriter writeCode(StudentWork work) {
        UrlParameterWriter parameters = new UrlParameterWriter(BrowserDecimalConverter.INSTANCE);
        CodeUrlCodec.writeSaveData(work, parameters);
        return parameters;
    }

    private SaveData createSaveData(StudentWork work) {
        UrlParameterWriter parameters = writeCode(work);
        List<SavedBlob> blobs = new ArrayList<>();
        if (work.scene().key().equals(SceneUrlCodec.TOO_LARGE)) {
            SceneDocument document = work.scene().document();
            if (largeScene == null || !largeScene.editLog().document().equals(document)) {
                largeScene = new SavedScene(AutosaveController.createId(), SceneOrigin.OTHER, EditLog.of(document));
            }
            parameters.put(SCENE_HEADER_KEY, largeScene.serializeHeader());
            blobs = SceneSaveAdapter.toBlobs(largeScene);
        }
        String excerpt = CodeExcerpt.extractOwnLines(
                source.get().getEditorCode(work), source.get().getStarterCode(work));
        return new SaveData(
                new StageText(shell.getLocalizer()).formatSavedTitle(work),
                "",
                excerpt,
                PageUrl.of("", parameters),
                blobs);
    }
}
