package rotationlab.page.world.dom.file;

import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.FileApi;

/** Opens files that are dropped anywhere on the page. */
final class FileDropHandler {
    /** The dragover event repeats at least every 350 ms, so a longer gap means that the drag has left the page. */
    private static final int DRAG_TIMEOUT_MS = 500;

    private int timerId;

    private FileDropHandler() {}

    static void installListeners(SceneImporter importer) {
        Dom.addListener(Dom.getRoot(), "dragover", new FileDropHandler()::handleDragOver);
        Dom.addListener(Dom.getRoot(), "drop", event -> {
            if (FileApi.interceptFileDrag(event)) {
                Dom.setVisible("drop-here", false);
                importer.openFiles(SceneFileApi.getFiles(FileApi.getDataTransfer(event)));
            }
        });
    }

    private void handleDragOver(DomEvent event) {
        if (FileApi.interceptFileDrag(event)) {
            Dom.setVisible("drop-here", true);
            Window.clearTimeout(timerId);
            timerId = Window.setTimeout(() -> Dom.setVisible("drop-here", false), DRAG_TIMEOUT_MS);
        }
    }
}
