package rotationlab.scene.io;

import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberParser;

/**
 * Splits OBJ or MTL text into statements and tokens. A statement is one line; a trailing backslash continues it on the
 * next line, and # starts a comment.
 */
public final class ObjTokenizer {
    private static final int MIN_BUFFER_LENGTH = 16_384;

    /** A double represents an integer below this exactly, so dividing it by a power of ten is correctly rounded. */
    private static final double EXACT_INTEGER_LIMIT = 1e15;

    private final String text;

    /**
     * Complete lines of the text, then a sentinel line break. Under TeaVM, an array is much faster to index than a
     * string.
     */
    private char[] buffer = {};

    private int bufferLength;
    private int bufferEndOffset;
    private int position;
    private int tokenStart;
    private int lineNumber;

    public ObjTokenizer(String text) {
        this.text = text;
        bufferEndOffset = text.startsWith("\ufeff") ? 1 : 0;
        fillBuffer();
    }

    /** Returns the 1-based line number of the current token. */
    public int getLineNumber() {
        return lineNumber;
    }

    public double getProgress() {
        return (bufferEndOffset - bufferLength + position) / (text.length() + 1.0);
    }

    /** Skips the rest of the current line, and returns false at the end of the text. */
    public boolean advanceStatement() {
        if (lineNumber > 0) {
            skipToLineEnd();
            skipLineBreak();
        } else {
            lineNumber = 1;
        }
        return position < bufferLength;
    }

    /** Moves to the next token of the current statement, and returns false if there is none. */
    public boolean advanceToken() {
        skipSpaces();
        while (buffer[position] == '\\') {
            tokenStart = position++;
            skipSpaces();
            if (!isLineBreak(buffer[position])) {
                position = tokenStart + 1;
                return true;
            }
            skipLineBreak();
            skipSpaces();
        }
        char[] characters = buffer;
        int end = position;
        for (char c = characters[end]; c > ' ' && c != '#' && c != '\\' && c != '\u00a0'; c = characters[end]) {
            end++;
        }
        tokenStart = position;
        position = end;
        return position > tokenStart;
    }

    public String getToken() {
        return new String(buffer, tokenStart, position - tokenStart);
    }

    /** Returns the token's only character, or a space if it is longer. This avoids allocating a string per v and f. */
    public char getSingleCharacter() {
        return position == tokenStart + 1 ? buffer[tokenStart] : ' ';
    }

    /** Returns the second character of a two-character token that starts with v (vt, vn), and otherwise a space. */
    public char getVertexKeywordSuffix() {
        return position == tokenStart + 2 && buffer[tokenStart] == 'v' ? buffer[tokenStart + 1] : ' ';
    }

    /**
     * Parses the current token. Plain decimals such as -12.5, of which a model has millions, take a fast path that
     * allocates no string; all other tokens go to {@code fallbackParser}.
     */
    public double parseNumber(NumberParser fallbackParser) throws InvalidInputException {
        char[] characters = buffer;
        boolean isNegative = characters[tokenStart] == '-';
        double significand = 0;
        double divisor = 0;
        for (int i = isNegative ? tokenStart + 1 : tokenStart; i < position; i++) {
            int digit = characters[i] - '0';
            if (digit >= 0 && digit <= 9) {
                significand = 10 * significand + digit;
                divisor *= 10;
            } else if (characters[i] == '.' && divisor == 0) {
                divisor = 1;
            } else {
                return parseWithFallback(fallbackParser);
            }
        }
        double magnitude = divisor == 0 ? significand : significand / divisor;
        if (significand >= EXACT_INTEGER_LIMIT
                || divisor > EXACT_INTEGER_LIMIT
                || magnitude > SceneLimits.MAX_COORDINATE
                || characters[position - 1] < '0') {
            return parseWithFallback(fallbackParser);
        }
        return isNegative ? -magnitude : magnitude;
    }

    /** Parses the integer before any slash in a token such as 7, -2 or 7/1/3. Returns 0 if it is missing or invalid. */
    public int parseVertexIndex() {
        return parseIndexAt(tokenStart);
    }

    /** Parses the integer after the first slash. Returns 0 if it is missing or invalid. */
    public int parseTextureIndex() {
        int slashIndex = tokenStart;
        while (slashIndex < position && buffer[slashIndex] != '/') {
            slashIndex++;
        }
        return slashIndex + 1 < position ? parseIndexAt(slashIndex + 1) : 0;
    }

    /** Consumes and returns the rest of the line, trimmed. It is used for names, which may contain spaces and #. */
    public String readRestOfLine() {
        tokenStart = position;
        return readFromTokenToLineEnd();
    }

    public String readFromTokenToLineEnd() {
        skipToLineEnd();
        return getToken().trim();
    }

    /**
     * Accepts exponents and decimal commas. Rejects expressions such as 1-2, which {@code fallbackParser} would
     * evaluate.
     */
    private double parseWithFallback(NumberParser fallbackParser) throws InvalidInputException {
        for (int i = tokenStart + 1; i < position; i++) {
            char c = buffer[i];
            boolean isExponentSign = (c == '-' || c == '+') && (buffer[i - 1] == 'e' || buffer[i - 1] == 'E');
            if (!isExponentSign && "0123456789.,eE".indexOf(c) < 0) {
                throw new InvalidInputException(Message.of("file.notANumber").withUserInput("input", getToken()));
            }
        }
        return fallbackParser.parseNumber(getToken(), SceneLimits.MAX_COORDINATE);
    }

    private int parseIndexAt(int start) {
        char[] characters = buffer;
        char first = characters[start];
        int value = 0;
        for (int i = start + (first == '-' || first == '+' ? 1 : 0); i < position && characters[i] != '/'; i++) {
            int digit = characters[i] - '0';
            if (digit < 0 || digit > 9 || value >= 100_000_000) {
                return 0;
            }
            value = 10 * value + digit;
        }
        return first == '-' ? -value : value;
    }

    private void skipSpaces() {
        for (char c = buffer[position]; (c <= ' ' || c == '\u00a0') && !isLineBreak(c); c = buffer[position]) {
            position++;
        }
    }

    private void skipToLineEnd() {
        while (!isLineBreak(buffer[position])) {
            position++;
        }
    }

    private void skipLineBreak() {
        position += buffer[position] == '\r' && buffer[position + 1] == '\n' ? 2 : 1;
        lineNumber++;
        if (position >= bufferLength) {
            fillBuffer();
        }
    }

    private void fillBuffer() {
        int start = bufferEndOffset;
        bufferEndOffset = Math.min(text.length(), start + MIN_BUFFER_LENGTH);
        while (bufferEndOffset < text.length()
                && (!isLineBreak(text.charAt(bufferEndOffset - 1)) || text.charAt(bufferEndOffset) == '\n')) {
            bufferEndOffset++;
        }
        bufferLength = bufferEndOffset - start;
        if (buffer.length <= bufferLength) {
            buffer = new char[bufferLength + 1];
        }
        text.getChars(start, bufferEndOffset, buffer, 0);
        buffer[bufferLength] = '\n';
        position = 0;
        tokenStart = 0;
    }

    public static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
