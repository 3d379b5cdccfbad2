package rotationlab.text;

import java.util.ArrayList;
import java.util.List;

/** Splits text without {@link String#split}, which would bring regular expressions into a page. */
public final class StringSplitter {
    private StringSplitter() {}

    /** Returns one more token than there are separators. Tokens may be empty. */
    public static List<String> splitAt(String text, char separator) {
        List<String> tokens = new ArrayList<>();
        int start = 0;
        for (int end = text.indexOf(separator); end >= 0; end = text.indexOf(separator, start)) {
            tokens.add(text.substring(start, end));
            start = end + 1;
        }
        tokens.add(text.substring(start));
        return tokens;
    }
}
