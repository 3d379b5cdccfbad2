package rotationlab.page.world.dom.file;

import org.teavm.jso.JSObject;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.FileApi;
import rotationlab.page.world.dom.edit.EditorController;
import rotationlab.page.world.dom.edit.FaceTableView;
import rotationlab.scene.io.TextFile;
import rotationlab.scene.io.detect.SceneFormatDetector;

/** Routes a clipboard paste: rows for the face table, a scene to open, or ordinary text for a field. */
public final class PasteHandler {
    static final String PASTE_BOX_ID = "paste-box";

    private final EditorController editor;
    private final FaceTableView table;
    private final SceneImporter importer;

    private PasteHandler(EditorController editor, FaceTableView table, SceneImporter importer) {
        this.editor = editor;
        this.table = table;
        this.importer = importer;
    }

    static void installListeners(EditorController editor, FaceTableView table, SceneImporter importer) {
        PasteHandler handler = new PasteHandler(editor, table, importer);
        Dom.addListener(Dom.getRoot(), "paste", handler::handlePaste);
        // A mobile keyboard can insert the clipboard without a paste event, so Enter imports the paste box's content.
        Dom.addListener(Dom.getElement(PASTE_BOX_ID), "keydown", event -> {
            if (event.getKey().equals("Enter") && !event.isShiftKey()) {
                event.preventDefault();
                handler.importText(
                        new TextFile("", Dom.getField(PASTE_BOX_ID).getValue()),
                        true,
                        () -> Dom.getField(PASTE_BOX_ID).setValue(""));
            }
        });
    }

    public static boolean isInTextField(DomEvent event) {
        return Dom.findClosest(event, "textarea, input:not([type]), input[type=text], dialog") != null;
    }

    private void handlePaste(DomEvent event) {
        JSObject dataTransfer = FileApi.getDataTransfer(event);
        TextFile pasted = new TextFile("", FileApi.getPlainText(dataTransfer));
        boolean inPasteBox = Dom.findClosest(event, "#" + PASTE_BOX_ID) != null;
        int faceIndex = table.getFaceIndexAt(event);
        if (faceIndex >= 0) {
            // Several cells would otherwise be joined in one field, and "1", "200" would be parsed as 1 200.
            String text = pasted.text().trim();
            if (text.indexOf('\t') >= 0 || text.indexOf('\n') >= 0 || SceneFormatDetector.containsFaces(pasted)) {
                event.preventDefault();
                importer.addRows(pasted, faceIndex + 1, () -> {});
            }
        } else if (!isInTextField(event) || inPasteBox) {
            // A spreadsheet also puts an image of the cells on the clipboard, so usable text takes priority over files.
            if (SceneFormatDetector.isCompleteScene(pasted)
                    || (editor.isEditing() && SceneFormatDetector.containsFaces(pasted))) {
                event.preventDefault();
                importText(pasted, inPasteBox, () -> {});
            } else if (FileApi.hasFiles(dataTransfer)) {
                importer.openFiles(SceneFileApi.getFiles(dataTransfer));
            } else if (editor.isEditing() && !pasted.text().isBlank()) {
                importText(pasted, inPasteBox, () -> {});
            }
        }
    }

    /**
     * Opens the text as a scene or appends it as rows. In the paste box, CSV is always appended, even with a header
     * row.
     */
    private void importText(TextFile pasted, boolean inPasteBox, Runnable onSuccess) {
        if (inPasteBox ? SceneFormatDetector.isObj(pasted) : SceneFormatDetector.isCompleteScene(pasted)) {
            importer.openPasted(pasted, onSuccess);
        } else {
            importer.addRows(pasted, Integer.MAX_VALUE, onSuccess);
        }
    }
}
