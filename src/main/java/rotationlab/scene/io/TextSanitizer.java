package rotationlab.scene.io;

import java.util.List;

/** Sanitizes face names, cells and file names to single lines of plain text, which every format can store. */
public final class TextSanitizer {
    private static final String FORMULA_PREFIXES = "=+-@＝＋－＠";

    private TextSanitizer() {}

    /** Replaces control characters and no-break or zero-width spaces with spaces, and trims the result. */
    public static String normalizeWhitespace(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (isControlOrSpecialSpace(text.charAt(i))) {
                char[] characters = text.toCharArray();
                for (int j = i; j < characters.length; j++) {
                    characters[j] = isControlOrSpecialSpace(characters[j]) ? ' ' : characters[j];
                }
                return new String(characters).trim();
            }
        }
        return text.trim();
    }

    /** Joins the first four of {@code names} for a message, each truncated to 80 characters. */
    public static String formatNameList(List<String> names) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < Math.min(4, names.size()); i++) {
            String name = names.get(i);
            text.append(i == 0 ? "" : ", ").append(name.length() > 80 ? name.substring(0, 79) + "…" : name);
        }
        return text + (names.size() > 4 ? ", …" : "");
    }

    /** Returns the file name in {@code path}, whose directories exist only on the computer that exported the model. */
    public static String stripDirectories(String path) {
        String name = path.replace("\"", "");
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1);
    }

    /** Prevents CSV formula injection: prefixes an apostrophe if a spreadsheet would evaluate {@code name}. */
    public static String escapeFormula(String name) {
        return hasFormulaPrefix(name) ? "'" + name : name;
    }

    public static String unescapeFormula(String cell) {
        return cell.startsWith("'") && hasFormulaPrefix(cell) ? cell.substring(1) : cell;
    }

    /** Skips leading apostrophes, so that a name that starts with '= is escaped too and survives a round trip. */
    private static boolean hasFormulaPrefix(String name) {
        int index = 0;
        while (index < name.length() && name.charAt(index) == '\'') {
            index++;
        }
        return index < name.length() && FORMULA_PREFIXES.indexOf(name.charAt(index)) >= 0;
    }

    private static boolean isControlOrSpecialSpace(char c) {
        return c < ' ' || c == '\u00a0' || c == '\ufeff' || c == '\u200b';
    }
}
