package rotationlab.browser.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Starts a file download. A sandbox without {@code allow-downloads} blocks it silently, so a download never counts as
 * saving.
 */
public final class Download {
    private Download() {}

    public static void saveText(String text, String name, String type) {
        saveBlob(createBlob(JSString.valueOf(text), type), name);
    }

    public static void saveBytes(byte[] bytes, String name, String type) {
        saveBlob(createBlob(Int8Array.fromJavaArray(bytes), type), name);
    }

    @JSBody(
            params = {"blob", "name"},
            script = """
            var link = document.createElement('a');
            link.href = URL.createObjectURL(blob);
            link.download = name;
            link.click();
            setTimeout(function() { URL.revokeObjectURL(link.href); }, 60000);
            """)
    public static native void saveBlob(JSObject blob, String name);

    @JSBody(
            params = {"content", "type"},
            script = "return new Blob([content], {type: type});")
    private static native JSObject createBlob(JSObject content, String type);
}
