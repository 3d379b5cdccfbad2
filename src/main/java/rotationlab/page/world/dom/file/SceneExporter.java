package rotationlab.page.world.dom.file;

import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int32Array;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.Download;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.HistorySync;
import rotationlab.page.world.dom.edit.EditorController;
import rotationlab.page.world.model.camera.RenderJob;
import rotationlab.scene.io.SceneLimits;
import rotationlab.scene.io.SceneWriter;
import rotationlab.scene.io.csv.CsvSceneWriter;
import rotationlab.scene.io.obj.ObjWriter;
import rotationlab.text.Message;

/**
 * Exports the scene as CSV or OBJ, and the view as PNG. Browsers do not report whether a download succeeded, so an
 * export does not count as saved work.
 */
final class SceneExporter {
    private final AppShell shell;
    private final EditorController editor;
    private final IncrementalTaskRunner taskRunner;
    private double byteCount;
    private boolean downloadAttempted;

    SceneExporter(AppShell shell, EditorController editor, IncrementalTaskRunner taskRunner) {
        this.shell = shell;
        this.editor = editor;
        this.taskRunner = taskRunner;
        Dom.addClickListener("save-csv", this::saveCsv);
        Dom.addClickListener(
                "save-obj",
                () -> saveScene(
                        new ObjWriter(
                                editor.getState().getDocument(),
                                shell.getLocalizer().getDecimalConverter()),
                        ".obj",
                        "model/obj"));
        Dom.addClickListener("save-png", this::savePng);
    }

    /** Whether a download was attempted inside an iframe, whose sandbox can block it silently. */
    boolean isDownloadPossiblyBlocked() {
        return downloadAttempted && HistorySync.isFramed();
    }

    void saveCsv() {
        saveScene(new CsvSceneWriter(editor.getState().getDocument(), shell.getLocalizer()), ".csv", "text/csv");
    }

    private void savePng() {
        RenderJob job = RenderJob.createForExport(editor.getWorld());
        job.drawFrame();
        SceneFileApi.encodePng(
                Int32Array.fromJavaArray(job.rasterizer().getPixels()),
                job.rasterizer().getWidth(),
                job.rasterizer().getHeight(),
                blob -> downloadBlob(blob, ".png"));
    }

    private void saveScene(SceneWriter writer, String extension, String mimeType) {
        JSObject blobParts = SceneFileApi.createBlobParts();
        byteCount = 0;
        IncrementalTaskRunner.IncrementalTask task = () -> {
            byteCount += SceneFileApi.appendBlobPart(blobParts, writer.writeNextBatch());
            if (!writer.isDone()) {
                return writer.getProgress();
            }
            downloadBlob(SceneFileApi.joinBlobParts(blobParts, mimeType), extension);
            if (byteCount > SceneLimits.MAX_BYTES || writer.getOutputFaceCount() > SceneLimits.MAX_FACES) {
                shell.showErrors(List.of(Message.of("file.savedTooLarge")));
            }
            return IncrementalTaskRunner.DONE;
        };
        taskRunner.startTask(Message.of("file.saving"), task, reason -> shell.showErrors(List.of(reason)), () -> {});
    }

    private void downloadBlob(JSObject blob, String extension) {
        Download.saveBlob(blob, createFileName(extension));
        downloadAttempted = true;
        shell.requestRender();
    }

    /** Returns a file name with a timestamp, so that students' files have different names. */
    private static String createFileName(String extension) {
        return "scene-" + formatLocalTime().replace(":", "").replace(' ', '-') + extension;
    }

    /** Returns the local time in the Swedish locale's format, such as 2030-01-31 09:05:00. */
    @JSBody(script = "return new Date().toLocaleString('sv');")
    private static native String formatLocalTime();
}
