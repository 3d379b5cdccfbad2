package rotationlab.page.world.dom.file;

import java.util.ArrayList;
import java.util.List;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.shell.AppShell;
import rotationlab.page.world.dom.edit.EditorController;
import rotationlab.page.world.dom.edit.FaceTableView;
import rotationlab.scene.io.LegacyEncoding;
import rotationlab.text.Message;

/** The controls for importing and exporting a scene, and the warnings about its file. */
public final class SceneFilePanel {
    private final AppShell shell;
    private final SceneImporter importer;
    private final SceneExporter exporter;

    public SceneFilePanel(AppShell shell, EditorController editor, FaceTableView table) {
        this.shell = shell;
        ProgressToast toast = new ProgressToast(shell);
        importer = new SceneImporter(shell, editor, table, new IncrementalTaskRunner(toast));
        exporter = new SceneExporter(shell, editor, new IncrementalTaskRunner(toast));
        PasteHandler.installListeners(editor, table, importer);
        FileDropHandler.installListeners(importer);
        LoadSceneApi.installApi(shell, importer);
        Dom.addListener(Dom.getElement("open"), "change", event -> {
            importer.openFiles(SceneFileApi.getFiles(Dom.getElement("open")));
            // Otherwise, selecting the same file again would fire no change event.
            Dom.getField("open").setValue("");
        });
        for (LegacyEncoding encoding : LegacyEncoding.values()) {
            Dom.addClickListener(getButtonId(encoding), () -> importer.reloadWithEncoding(encoding));
        }
    }

    public void renderFileControls() {
        List<String> warnings = new ArrayList<>();
        for (Message warning : importer.getWarnings()) {
            warnings.add(warning.formatWith(shell.getLocalizer()));
        }
        if (exporter.isDownloadPossiblyBlocked()) {
            warnings.add(shell.getLocalizer().getText("file.downloadBlocked"));
        }
        Dom.setText("file-advice", String.join("\n", warnings));
        Dom.setVisible("alphabets", importer.hasEncodingOptions());
        for (LegacyEncoding encoding : LegacyEncoding.values()) {
            Dom.setAriaState(getButtonId(encoding), "aria-pressed", encoding == importer.getEncoding());
        }
        Dom.setAttribute(
                Dom.getElement(PasteHandler.PASTE_BOX_ID),
                "placeholder",
                shell.getLocalizer().getText("edit.paste"));
    }

    /** Cancels a running import, which must not replace a scene that the user has switched to. */
    public void cancelLoading() {
        importer.cancelImport();
    }

    public void saveCsv() {
        exporter.saveCsv();
    }

    private static String getButtonId(LegacyEncoding encoding) {
        return "alphabet-" + encoding.key();
    }
}
