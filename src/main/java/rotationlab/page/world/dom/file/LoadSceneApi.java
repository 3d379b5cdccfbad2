package rotationlab.page.world.dom.file;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import rotationlab.browser.shell.AppShell;
import rotationlab.scene.io.TextFile;

/** {@code rotationLab.loadScene}, the JavaScript API that imports a scene from text and returns a promise. */
final class LoadSceneApi {
    @JSFunctor
    private interface LoadSceneFunction extends JSObject {
        void load(String text, String fileName, ResolveCallback resolve, RejectCallback reject);
    }

    @JSFunctor
    private interface ResolveCallback extends JSObject {
        void accept(int faceCount);
    }

    @JSFunctor
    private interface RejectCallback extends JSObject {
        void accept(String message);
    }

    private LoadSceneApi() {}

    static void installApi(AppShell shell, SceneImporter importer) {
        defineLoadScene((text, fileName, resolve, reject) -> importer.openText(
                new TextFile(fileName, text),
                resolve::accept,
                reason -> reject.accept(reason.formatWith(shell.getLocalizer()))));
    }

    @JSBody(
            params = "loader",
            script =
                    "window.rotationLab = window.rotationLab || {};"
                            + " window.rotationLab.loadScene = function(text, fileName) {"
                            + " return new Promise(function(resolve, reject) { loader(String(text), String(fileName || ''),"
                            + " function(faces) { resolve({faces: faces}); }, function(message) { reject(new Error(message)); }); }); };")
    private static native void defineLoadScene(LoadSceneFunction loader);
}
