package rotationlab.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/** Pages are distributed as single files, so each includes the licences of the libraries in it. */
final class Licences {
    /** Each library's file in {@code notices}, and a string that occurs in a page only if it includes that library. */
    private static final Map<String, String> LIBRARIES = new TreeMap<>(Map.of(
            "TeaVM.txt", "teavm_meta",
            "FastCSV.txt", "quoteCharacter",
            "JZlib.txt", "stream error",
            "CodeMirror.txt", "@codemirror/state"));

    private Licences() {}

    /** A comment for the page's very end, where it delays nothing. */
    static String buildComment(String page, Path notices) throws IOException {
        StringBuilder comment = new StringBuilder("<!--\nThis page contains the following third-party software.\n");
        for (Map.Entry<String, String> library : LIBRARIES.entrySet()) {
            if (page.contains(library.getValue())) {
                comment.append("\n\n").append(Files.readString(notices.resolve(library.getKey())));
            }
        }
        return comment.toString().replaceAll("(?m)^ +", "") + "-->\n";
    }
}
