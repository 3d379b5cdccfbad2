package rotationlab.browser.dom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;

/** Bindings to the browser's File API, for files that the user selects, drops or pastes. */
public final class FileApi {
    /** A file that the user has chosen, dropped or pasted. */
    public interface File extends JSObject {
        @JSProperty
        String getName();

        @JSProperty
        double getSize();

        File slice(int from, int to);
    }

    @JSFunctor
    public interface TextCallback extends JSObject {
        void accept(String text, boolean undecodable);
    }

    @JSFunctor
    public interface FailureCallback extends JSObject {
        void accept(boolean outOfMemory);
    }

    private FileApi() {}

    /** The files of a file input or of a {@code DataTransfer}. */
    public static List<File> listFiles(JSObject holder) {
        List<File> files = new ArrayList<>();
        for (int i = 0; i < countFiles(holder); i++) {
            files.add(getFile(holder, i));
        }
        return files;
    }

    /** Returns whether the event drags files, and if so prevents the browser from navigating to them. */
    public static boolean interceptFileDrag(DomEvent event) {
        boolean files = hasFiles(getDataTransfer(event));
        if (files) {
            event.preventDefault();
        }
        return files;
    }

    /** The {@code DataTransfer} of a drop or a paste. */
    @JSBody(params = "event", script = "return event.dataTransfer || event.clipboardData;")
    public static native JSObject getDataTransfer(DomEvent event);

    @JSBody(params = "carried", script = "return carried.getData('text/plain');")
    public static native String getPlainText(JSObject carried);

    @JSBody(params = "carried", script = "return carried.types.indexOf('Files') >= 0;")
    public static native boolean hasFiles(JSObject carried);

    /**
     * Decodes {@code file} with {@code FileReader}; a byte-order mark overrides {@code encoding}. Undecodable bytes
     * become U+FFFD. A valid file may contain that character too, so the text counts as undecodable only if its UTF-8
     * length exceeds the file's size. A reader that runs out of memory returns an empty result.
     */
    @JSBody(
            params = {"file", "encoding", "failed", "done"},
            script = "var reader = new FileReader(); reader.onerror = function() { failed(false); };"
                    + " reader.onload = function() { var text = reader.result;"
                    + " if (!text && file.size > 3) { failed(true); return; }"
                    + " var lost = text.indexOf('\\ufffd') >= 0 && new Blob([text]).size > file.size;"
                    + " done(text || '', lost); }; reader.readAsText(file, encoding);")
    public static native void readText(File file, String encoding, FailureCallback failed, TextCallback done);

    @JSBody(params = "holder", script = "return holder.files.length;")
    private static native int countFiles(JSObject holder);

    @JSBody(
            params = {"holder", "index"},
            script = "return holder.files[index];")
    private static native File getFile(JSObject holder, int index);
}
