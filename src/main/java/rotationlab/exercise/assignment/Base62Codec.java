package rotationlab.exercise.assignment;

import java.util.List;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/**
 * Encodes text as an alphanumeric token with a checksum. Chat apps and Markdown leave such a token unchanged.
 *
 * <p>A token is a version letter, three base-62 digits of length, the payload, and five digits of checksum. The
 * text is first converted to base-15 symbols, one for each character of a number. Every three symbols are then packed
 * into two base-62 digits.
 */
public final class Base62Codec {
    static final char BASE_VERSION = 'A';

    /** The version of a {@link Submission} whose attempt number is above 1. */
    static final char NUMBERED_VERSION = 'B';

    private static final String DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final int BASE = 62;
    private static final int HEADER_LENGTH = 4;
    private static final int CHECKSUM_LENGTH = 5;

    /** The largest prime below 62⁵. Any single-character substitution changes the checksum modulo this prime. */
    private static final double CHECKSUM_MODULUS = 916_132_829;

    private static final int SYMBOL_BASE = 15;
    private static final String DIRECT_CHARACTERS = "0123456789.-_*";

    /** Precedes an index into {@code ESCAPED_STRINGS}, or five symbols that encode any other character. */
    private static final int ESCAPE = 14;

    /** The first match is used, so a unit and the separator after it take two symbols together. */
    private static final List<String> ESCAPED_STRINGS =
            List.of("\n", "x-", "x", "h*", "h", "a", "deg_", "deg*", "deg", "rad_", "rad*", "rad");

    private static final int SYMBOL_BASE_POW_4 = SYMBOL_BASE * SYMBOL_BASE * SYMBOL_BASE * SYMBOL_BASE;

    private Base62Codec() {}

    static String encode(String text) {
        return encode(text, BASE_VERSION);
    }

    static String encode(String text, char version) {
        StringBuilder symbols = toSymbols(text);
        while (symbols.length() % 3 != 0) {
            symbols.append((char) ESCAPE);
        }
        StringBuilder token = new StringBuilder().append(version);
        appendDigits(token, HEADER_LENGTH + symbols.length() / 3 * 2 + CHECKSUM_LENGTH, HEADER_LENGTH - 1);
        for (int i = 0; i < symbols.length(); i += 3) {
            appendDigits(token, readSymbols(symbols, i, 3), 2);
        }
        appendDigits(token, computeChecksum(token, token.length()), CHECKSUM_LENGTH);
        return token.toString();
    }

    /**
     * Extracts the token at index {@code start}. It ends at its declared length or at the first character that is not
     * alphanumeric, so text that follows it without a space is excluded.
     */
    public static String extractToken(String text, int start) {
        int end = start;
        int length = HEADER_LENGTH;
        while (end < text.length() && end - start < length && toDigitValue(text.charAt(end)) >= 0) {
            end++;
            length = end - start == HEADER_LENGTH ? readDigits(text, start + 1, HEADER_LENGTH - 1) : length;
        }
        return text.substring(start, end);
    }

    /**
     * Verifies a token and returns its text.
     *
     * @throws InvalidInputException if the token is truncated, altered or of an unknown version
     */
    static String decode(String token) throws InvalidInputException {
        if (token.length() < HEADER_LENGTH + CHECKSUM_LENGTH) {
            throw new InvalidInputException(Message.of("class.link.truncated"));
        }
        int end = token.length() - CHECKSUM_LENGTH;
        if (computeChecksum(token, end) != readDigits(token, end, CHECKSUM_LENGTH)) {
            boolean truncated = token.length() < readDigits(token, 1, HEADER_LENGTH - 1);
            throw new InvalidInputException(Message.of(truncated ? "class.link.truncated" : "class.link.altered"));
        }
        if (token.charAt(0) != BASE_VERSION && token.charAt(0) != NUMBERED_VERSION) {
            throw new InvalidInputException(Message.of("class.link.newer"));
        }
        return decodeUnchecked(token.substring(0, end));
    }

    /** Decodes the payload without verifying it, which recovers what remains of a damaged token. */
    static String decodeUnchecked(String token) {
        StringBuilder symbols = new StringBuilder();
        for (int i = HEADER_LENGTH; i + 2 <= token.length(); i += 2) {
            appendSymbols(symbols, readDigits(token, i, 2), 3);
        }
        StringBuilder text = new StringBuilder();
        int i = 0;
        while (i < symbols.length()) {
            if (symbols.charAt(i) != ESCAPE) {
                text.append(DIRECT_CHARACTERS.charAt(symbols.charAt(i)));
                i++;
            } else if (i + 1 < symbols.length() && symbols.charAt(i + 1) < ESCAPED_STRINGS.size()) {
                text.append(ESCAPED_STRINGS.get(symbols.charAt(i + 1)));
                i += 2;
            } else {
                if (i + 5 < symbols.length()) {
                    text.append((char) (readSymbols(symbols, i + 1, 5) - ESCAPED_STRINGS.size() * SYMBOL_BASE_POW_4));
                }
                i += 6;
            }
        }
        return text.toString();
    }

    private static StringBuilder toSymbols(String text) {
        StringBuilder symbols = new StringBuilder();
        int i = 0;
        while (i < text.length()) {
            int directIndex = DIRECT_CHARACTERS.indexOf(text.charAt(i));
            int escapeIndex = directIndex < 0 ? findEscapedString(text, i) : -1;
            if (directIndex >= 0) {
                symbols.append((char) directIndex);
            } else if (escapeIndex >= 0) {
                symbols.append((char) ESCAPE).append((char) escapeIndex);
            } else {
                appendSymbols(
                        symbols.append((char) ESCAPE), ESCAPED_STRINGS.size() * SYMBOL_BASE_POW_4 + text.charAt(i), 5);
            }
            i += escapeIndex < 0 ? 1 : ESCAPED_STRINGS.get(escapeIndex).length();
        }
        return symbols;
    }

    private static int findEscapedString(String text, int index) {
        for (int escapeIndex = 0; escapeIndex < ESCAPED_STRINGS.size(); escapeIndex++) {
            if (text.startsWith(ESCAPED_STRINGS.get(escapeIndex), index)) {
                return escapeIndex;
            }
        }
        return -1;
    }

    private static int computeChecksum(CharSequence token, int end) {
        double sum = 0;
        for (int i = 0; i < end; i++) {
            sum = (sum * 131 + token.charAt(i)) % CHECKSUM_MODULUS;
        }
        return (int) sum;
    }

    private static void appendSymbols(StringBuilder symbols, int value, int count) {
        if (count > 0) {
            appendSymbols(symbols, value / SYMBOL_BASE, count - 1);
            symbols.append((char) (value % SYMBOL_BASE));
        }
    }

    private static int readSymbols(CharSequence symbols, int start, int count) {
        return count == 0
                ? 0
                : readSymbols(symbols, start, count - 1) * SYMBOL_BASE + symbols.charAt(start + count - 1);
    }

    private static void appendDigits(StringBuilder token, int value, int count) {
        if (count > 0) {
            appendDigits(token, value / BASE, count - 1);
            token.append(DIGITS.charAt(value % BASE));
        }
    }

    private static int readDigits(String token, int start, int count) {
        return count == 0
                ? 0
                : readDigits(token, start, count - 1) * BASE + toDigitValue(token.charAt(start + count - 1));
    }

    /**
     * The index of {@code c} in {@link #DIGITS}, or −1. Using indexOf would take a fifth of the time to grade a class.
     */
    private static int toDigitValue(char c) {
        if (c >= 'a') {
            return c <= 'z' ? c - 'a' + 36 : -1;
        }
        return c >= 'A' && c <= 'Z' ? c - 'A' + 10 : c >= '0' && c <= '9' ? c - '0' : -1;
    }
}
