package rotationlab.page.code.model;

import java.util.ArrayList;
import java.util.List;

/** A preview of saved code, by which students tell their own work from a classmate's. */
public final class CodeExcerpt {
    private static final int MAX_LINE_COUNT = 3;
    private static final int MAX_LINE_LENGTH = 80;

    private CodeExcerpt() {}

    /** Returns the first lines of {@code code} that are not in {@code starterCode}, trimmed and truncated. */
    public static String extractOwnLines(String code, String starterCode) {
        List<String> lines = new ArrayList<>();
        for (int start = 0, end; start < code.length() && lines.size() < MAX_LINE_COUNT; start = end + 1) {
            end = code.indexOf('\n', start);
            end = end < 0 ? code.length() : end;
            String line = code.substring(start, end).trim();
            if (!starterCode.contains(line)) {
                lines.add(line.substring(0, Math.min(line.length(), MAX_LINE_LENGTH)));
            }
        }
        return String.join("\n", lines);
    }
}
