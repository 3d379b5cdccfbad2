package rotationlab.scene.io;

import java.util.Locale;

/**
 * Case-insensitive comparison by the browser's own case mapping. {@code String.equalsIgnoreCase} would compile the
 * Unicode tables into the page's script.
 */
public final class CaseFolding {
    private CaseFolding() {}

    public static String toLowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    public static boolean equalsIgnoreCase(String first, String second) {
        return toLowerCase(first).equals(toLowerCase(second));
    }
}
