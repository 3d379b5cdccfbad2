package rotationlab.page.world.dom.file;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;
import rotationlab.browser.dom.FileApi;
import rotationlab.browser.dom.FileApi.File;
import rotationlab.page.world.model.edit.FileSelection;
import rotationlab.page.world.model.edit.FileSelection.SelectedFile;
import rotationlab.scene.io.TextFile;

/** Bindings to the browser's file APIs: listing selected files, decoding images and building blobs. */
final class SceneFileApi {
    @JSFunctor
    interface ImageCallback extends JSObject {
        void accept(int width, int height, Int8Array rgba);
    }

    @JSFunctor
    interface BlobCallback extends JSObject {
        void accept(JSObject blob);
    }

    private SceneFileApi() {}

    /** Returns the files of a file input, or of the DataTransfer of a drop or a paste. */
    static FileSelection<File> getFiles(JSObject source) {
        List<SelectedFile<File>> files = new ArrayList<>();
        for (File file : FileApi.listFiles(source)) {
            files.add(toSelectedFile(file));
        }
        return new FileSelection<>(files);
    }

    static FileSelection<File> wrapText(TextFile text) {
        return new FileSelection<>(List.of(toSelectedFile(createFile(text.text(), text.name()))));
    }

    private static SelectedFile<File> toSelectedFile(File file) {
        return new SelectedFile<>(file.getName(), file.getSize(), file);
    }

    /**
     * Decodes an image, downscaled with nearest-neighbour sampling so that palette colours are not blended. An
     * unreadable image has size 0 × 0.
     */
    @JSBody(
            params = {"file", "maxPixelCount", "callback"},
            script = "createImageBitmap(file).then(function(image) {"
                    + " var scale = Math.min(1, Math.sqrt(maxPixelCount / image.width / image.height));"
                    + " var canvas = document.createElement('canvas');"
                    + " var width = canvas.width = Math.ceil(image.width * scale);"
                    + " var height = canvas.height = Math.ceil(image.height * scale);"
                    + " var context = canvas.getContext('2d', {willReadFrequently: true}); context.imageSmoothingEnabled = false;"
                    + " context.drawImage(image, 0, 0, width, height); image.close();"
                    + " var rgba = new Int8Array(context.getImageData(0, 0, width, height).data.buffer);"
                    + " canvas.width = 0; callback(width, height, rgba);"
                    + " })['catch'](function() { callback(0, 0, new Int8Array(0)); });")
    static native void readImage(File file, int maxPixelCount, ImageCallback callback);

    @JSBody(script = "return [];")
    static native JSObject createBlobParts();

    /** Appends {@code text} as a blob, which is stored outside the JavaScript heap, and returns its size in bytes. */
    @JSBody(
            params = {"parts", "text"},
            script = "var part = new Blob([text]); parts.push(part); return part.size;")
    static native int appendBlobPart(JSObject parts, String text);

    @JSBody(
            params = {"parts", "type"},
            script = "return new Blob(parts, {type: type});")
    static native JSObject joinBlobParts(JSObject parts, String type);

    @JSBody(
            params = {"pixels", "width", "height", "callback"},
            script =
                    "var canvas = document.createElement('canvas'); canvas.width = width; canvas.height = height;"
                            + " canvas.getContext('2d', {alpha: false}).putImageData("
                            + "new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0); canvas.toBlob(callback);")
    static native void encodePng(Int32Array pixels, int width, int height, BlobCallback callback);

    @JSBody(
            params = {"text", "name"},
            script = "return new File([text], name);")
    private static native File createFile(String text, String name);
}
