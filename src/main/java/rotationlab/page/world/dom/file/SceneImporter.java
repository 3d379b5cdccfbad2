package rotationlab.page.world.dom.file;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.FileApi;
import rotationlab.browser.shell.AppShell;
import rotationlab.page.world.dom.edit.EditorController;
import rotationlab.page.world.dom.edit.FaceTableView;
import rotationlab.page.world.model.edit.EditorActions;
import rotationlab.page.world.model.edit.FileSelection;
import rotationlab.page.world.model.edit.ReimportMerger;
import rotationlab.page.world.model.edit.SceneSwitchActions;
import rotationlab.scene.history.Edit;
import rotationlab.scene.history.SceneOrigin;
import rotationlab.scene.io.LegacyEncoding;
import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.SceneReader;
import rotationlab.scene.io.TextFile;
import rotationlab.scene.io.detect.SceneFormatDetector;
import rotationlab.scene.io.obj.ObjReader;
import rotationlab.text.Message;

/**
 * Imports files or text, one import at a time, and dispatches the scene to the editor. It retains the last source, to
 * reload it with materials or another encoding.
 */
final class SceneImporter {
    /**
     * The source of the last imported scene. It applies while {@code baseDocument} is the base of the editor's scene.
     */
    private record ImportSource(
            SceneDocument baseDocument,
            FileSelection<FileApi.File> files,
            @Nullable LegacyEncoding encoding) {}

    /** What becomes of an import that is, or is not, the model on which the current scene is based. */
    private enum ImportMode {
        OPEN,
        MERGE_OR_OPEN,
        MERGE_OR_REJECT
    }

    private static final Message CANCELLED = Message.of("file.cancelled");

    private final AppShell shell;
    private final EditorController editor;
    private final FaceTableView table;
    private final IncrementalTaskRunner taskRunner;
    private @Nullable ImportSource lastSource;
    private List<Message> warnings = List.of();
    private @Nullable SceneDocument warningsDocument;

    /** Files that were rejected because they are not valid UTF-8. */
    private @Nullable FileSelection<FileApi.File> filesAwaitingEncoding;

    SceneImporter(AppShell shell, EditorController editor, FaceTableView table, IncrementalTaskRunner taskRunner) {
        this.shell = shell;
        this.editor = editor;
        this.table = table;
        this.taskRunner = taskRunner;
    }

    /** Returns the warnings about the file from which the current scene was imported. */
    List<Message> getWarnings() {
        return getBaseDocument().equals(warningsDocument) && filesAwaitingEncoding == null ? warnings : List.of();
    }

    /**
     * The encoding buttons stay visible after a choice, since only the decoded face names show whether it was right.
     */
    boolean hasEncodingOptions() {
        return filesAwaitingEncoding != null || getEncoding() != null;
    }

    @Nullable
    LegacyEncoding getEncoding() {
        ImportSource currentSource = getCurrentSource();
        return currentSource == null || filesAwaitingEncoding != null ? null : currentSource.encoding();
    }

    void cancelImport() {
        taskRunner.cancelTask();
        filesAwaitingEncoding = null;
    }

    /**
     * Imports {@code files}. Materials and images are added to the current model, whether they are selected alone or
     * together with its OBJ file.
     */
    void openFiles(FileSelection<FileApi.File> files) {
        ImportSource currentSource = getCurrentSource();
        if (files.files().isEmpty()) {
            return;
        }
        if (!files.isSupplement()) {
            readFiles(files, null, files.hasMaterials() ? ImportMode.MERGE_OR_OPEN : ImportMode.OPEN);
        } else if (currentSource != null && !currentSource.files().files().isEmpty()) {
            readFiles(currentSource.files().mergeWith(files), currentSource.encoding(), ImportMode.MERGE_OR_OPEN);
        } else {
            readFiles(ModelSourceCache.loadFiles().mergeWith(files), null, ImportMode.MERGE_OR_REJECT);
        }
    }

    void reloadWithEncoding(LegacyEncoding encoding) {
        ImportSource currentSource = getCurrentSource();
        if (filesAwaitingEncoding != null) {
            readFiles(filesAwaitingEncoding, encoding, ImportMode.MERGE_OR_OPEN);
        } else if (currentSource != null) {
            readFiles(currentSource.files(), encoding, ImportMode.MERGE_OR_OPEN);
        }
    }

    void openText(TextFile text, IntConsumer onSuccess, Consumer<Message> onError) {
        SceneLoadTask.ReaderSource source =
                () -> SceneFormatDetector.createReader(text, List.of(), List.of(), shell.getLocalizer());
        startLoadTask(
                text.name(),
                source,
                reason -> onError.accept(createErrorMessage(text.name(), reason)),
                (document, reader) -> {
                    openDocument(document, SceneOrigin.OTHER);
                    handleImportComplete(reader, List.of(text), wrapIfIncomplete(text, reader), null);
                    onSuccess.accept(reader.getPolygonCount());
                });
    }

    void openPasted(TextFile pasted, Runnable onSuccess) {
        SceneLoadTask.ReaderSource source = () -> SceneFormatDetector.createPasteReader(pasted, shell.getLocalizer());
        startLoadTask("", source, reason -> {}, (document, reader) -> {
            openDocument(document, SceneOrigin.PASTED);
            handleImportComplete(reader, List.of(pasted), wrapIfIncomplete(pasted, reader), null);
            onSuccess.run();
        });
    }

    /**
     * Inserts pasted rows at {@code insertIndex}. If the scene is empty they are opened as a new scene, so that the
     * camera is fitted to them.
     */
    void addRows(TextFile pasted, int insertIndex, Runnable onSuccess) {
        if (editor.getState().getDocument().scene().getFaceCount() == 0) {
            openPasted(pasted, onSuccess);
            return;
        }
        SceneLoadTask.ReaderSource source = () -> SceneFormatDetector.createPasteReader(pasted, shell.getLocalizer());
        startLoadTask("", source, reason -> {}, (rows, reader) -> {
            table.commitRows();
            editor.dispatchAction(editorState -> EditorActions.insertFaces(editorState, insertIndex, rows.scene()));
            setWarnings(reader.getWarnings());
            onSuccess.run();
        });
    }

    private void readFiles(FileSelection<FileApi.File> files, @Nullable LegacyEncoding encoding, ImportMode mode) {
        Consumer<Message> onError = reason -> filesAwaitingEncoding = TextFile.isEncodingError(reason) ? files : null;
        FileReadQueue queue = new FileReadQueue(files, encoding, shell.getLocalizer());
        startLoadTask(files.getDisplayName(), queue, onError, (document, reader) -> {
            table.commitRows();
            Edit merge = mode == ImportMode.OPEN
                    ? null
                    : ReimportMerger.createEdit(
                            editor.getState().getRevision().editLog(), document.scene(), reader.hasTransparentFaces());
            if (merge != null) {
                editor.dispatchAction(editorState -> editorState.applyEdit(merge));
            } else if (mode == ImportMode.MERGE_OR_REJECT) {
                shell.showErrors(List.of(Message.of("file.modelFirst")));
                return;
            } else {
                openDocument(document, SceneOrigin.OTHER);
            }
            handleImportComplete(reader, queue.getLoadedTexts(), files, encoding);
            if (!editor.isEditing()) {
                shell.showErrors(reader.getWarnings()); // The Scene tab, which normally shows warnings, is hidden.
            }
        });
    }

    private void startLoadTask(
            String fileName,
            SceneLoadTask.ReaderSource source,
            Consumer<Message> onError,
            BiConsumer<SceneDocument, SceneReader> onSuccess) {
        shell.showErrors(List.of());
        taskRunner.startTask(
                fileName.isEmpty()
                        ? Message.of("file.readingText")
                        : Message.of("file.opening").withUserInput("file", fileName),
                new SceneLoadTask(source, onSuccess),
                reason -> {
                    filesAwaitingEncoding = null;
                    shell.showErrors(List.of(createErrorMessage(fileName, reason)));
                    shell.requestRender();
                    Dom.scrollIntoView(Dom.getElement("message"));
                    onError.accept(reason);
                },
                () -> onError.accept(CANCELLED));
    }

    private void handleImportComplete(
            SceneReader reader,
            List<TextFile> texts,
            FileSelection<FileApi.File> files,
            @Nullable LegacyEncoding encoding) {
        lastSource = new ImportSource(getBaseDocument(), files, encoding);
        if (reader instanceof ObjReader && !reader.getWarnings().isEmpty()) {
            ModelSourceCache.storeTexts(texts);
        }
        filesAwaitingEncoding = null;
        setWarnings(reader.getWarnings());
        Message announcement = Message.of("file.opened").with("faces", reader.getPolygonCount());
        shell.announceText(announcement.formatWith(shell.getLocalizer()));
    }

    private void openDocument(SceneDocument document, SceneOrigin sceneOrigin) {
        table.commitRows();
        editor.switchScene(editorState -> SceneSwitchActions.openCustomScene(editorState, document, sceneOrigin));
    }

    /** Returns the current scene as it was opened, which identifies it across edits. */
    private SceneDocument getBaseDocument() {
        return editor.getState().getRevision().editLog().base();
    }

    private void setWarnings(List<Message> newWarnings) {
        warnings = newWarnings;
        warningsDocument = getBaseDocument();
        shell.requestRender();
    }

    /** Text that imported with warnings is retained as a file, so that its missing materials can be added later. */
    private static FileSelection<FileApi.File> wrapIfIncomplete(TextFile text, SceneReader reader) {
        return reader.getWarnings().isEmpty() ? new FileSelection<>(List.of()) : SceneFileApi.wrapText(text);
    }

    private @Nullable ImportSource getCurrentSource() {
        return lastSource != null && lastSource.baseDocument().equals(getBaseDocument()) ? lastSource : null;
    }

    private static Message createErrorMessage(String fileName, Message reason) {
        Message template = fileName.isEmpty()
                ? Message.of("file.textRejected")
                : Message.of("file.rejected").withUserInput("file", fileName);
        return reason.equals(CANCELLED) ? reason : template.with("reason", reason);
    }
}
