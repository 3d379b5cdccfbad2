package rotationlab.page.classroom.model;

import java.util.List;
import rotationlab.exercise.assignment.Student;

/**
 * Text with the changes that e-mail and redirectors make to a URL undone: line breaks and quote markers are removed,
 * and HTML entities and percent-encoding are decoded. Spaces and "=" are removed too.
 */
final class NormalisedText {
    private static final String IGNORED_CHARACTERS = ">|=\\\u00a0";
    private static final List<String> IGNORED_HTML =
            List.of("&gt;", "&nbsp;", "&shy;", "&equals;", "<br>", "<br/>", "<br />", "<wbr>", "<wbr/>");

    private final String original;
    private final char[] characters;
    private final int[] originalIndices;
    private int length;
    private int position;

    NormalisedText(String original) {
        this.original = original;
        characters = new char[original.length()];
        originalIndices = new int[original.length() + 1];
        while (position < original.length()) {
            originalIndices[length] = position;
            char c = readCharacter();
            if ((c >= 'a' && c <= 'z') || (c > ' ' && IGNORED_CHARACTERS.indexOf(c) < 0 && !Student.isInvisible(c))) {
                characters[length++] = c;
            }
        }
        originalIndices[length] = original.length();
    }

    String getText() {
        return new String(characters, 0, length);
    }

    /** Maps an index in {@link #getText} to the index in the original text. */
    int getOriginalIndex(int index) {
        return originalIndices[index];
    }

    private char readCharacter() {
        char c = original.charAt(position);
        if (c == '&' || c == '<') {
            return readHtml();
        }
        position++;
        // Decodes repeatedly: "%2523" is a "#" that was percent-encoded twice.
        while (c == '%' && getDigitAt(position, 16) >= 0 && getDigitAt(position + 1, 16) >= 0) {
            c = (char) (16 * getDigitAt(position, 16) + getDigitAt(position + 1, 16));
            position += 2;
        }
        return c;
    }

    private char readHtml() {
        for (String ignored : IGNORED_HTML) {
            if (skipIfPresent(ignored)) {
                return ' ';
            }
        }
        int radix = skipIfPresent("&#x") ? 16 : skipIfPresent("&#") ? 10 : 0;
        if (radix == 0) {
            return skipIfPresent("&amp;") ? '&' : skipIfPresent("&num;") ? '#' : original.charAt(position++);
        }
        char c = 0;
        for (; getDigitAt(position, radix) >= 0; position++) {
            c = (char) (c * radix + getDigitAt(position, radix));
        }
        skipIfPresent(";");
        return c;
    }

    private boolean skipIfPresent(String prefix) {
        boolean found = original.startsWith(prefix, position);
        position += found ? prefix.length() : 0;
        return found;
    }

    private int getDigitAt(int index, int radix) {
        int digit = index < original.length() ? "0123456789abcdefABCDEF".indexOf(original.charAt(index)) : -1;
        digit -= digit >= 16 ? 6 : 0;
        return digit < radix ? digit : -1;
    }
}
