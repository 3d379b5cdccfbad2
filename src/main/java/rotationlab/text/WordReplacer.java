package rotationlab.text;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Derives a language variant's message, such as US English, from the base language's by replacing whole words. */
public final class WordReplacer {
    private static final String OPENING_DELIMITERS = "{[`<";
    private static final String CLOSING_DELIMITERS = "}]`|";
    private static final int CASE_OFFSET = 'a' - 'A';

    private WordReplacer() {}

    /**
     * Replaces each word of ASCII letters that is outside a placeholder, a symbol, a code span and a glossary term's key. An initial capital
     * is preserved.
     *
     * @param findReplacement maps a word in lower case to its replacement, or to null if it has none
     */
    public static String replaceWords(String message, Function<String, @Nullable String> findReplacement) {
        StringBuilder result = new StringBuilder();
        for (int start = 0, end; start < message.length(); start = end) {
            end = start;
            while (end < message.length() && isWordCharacter(message.charAt(end))) {
                end++;
            }
            if (end > start) {
                result.append(replaceWord(message.substring(start, end), findReplacement));
            } else {
                int delimiter = OPENING_DELIMITERS.indexOf(message.charAt(start));
                int closingIndex =
                        delimiter < 0 ? -1 : message.indexOf(CLOSING_DELIMITERS.charAt(delimiter), start + 1);
                end = Math.max(start, closingIndex) + 1;
                result.append(message.substring(start, end));
            }
        }
        return result.toString();
    }

    private static String replaceWord(String word, Function<String, @Nullable String> findReplacement) {
        int offset = word.charAt(0) >= 'A' && word.charAt(0) <= 'Z' ? CASE_OFFSET : 0;
        String replacement = findReplacement.apply((char) (word.charAt(0) + offset) + word.substring(1));
        return replacement == null ? word : (char) (replacement.charAt(0) - offset) + replacement.substring(1);
    }

    private static boolean isWordCharacter(char character) {
        return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') || character == '_';
    }
}
