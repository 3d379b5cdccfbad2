package rotationlab.text;

/** The lexer for numeric input. It consumes tokens from left to right, and skips the whitespace between them. */
final class NumberScanner {
    /** The last four are zero-width characters, which some calculators and web pages include in copied numbers. */
    private static final String SPACES = " \t\r\n\u00a0\u2009\u202f\u3000\u200b\u200e\u202c\u202d";

    private static final String MINUS_SIGNS = "-−–—‐‑‒ー";

    static final int MAX_INPUT_LENGTH = 200;

    private final String input;
    private final DecimalConverter decimals;
    private final boolean usesDecimalComma;
    private final Message syntaxErrorMessage;
    private String signPrefix = "";
    private int position;

    /** Whether the input ended partway through a keyword that the parser tried to match. */
    private boolean endedInsideKeyword;

    /**
     * Skips a leading variable name and relation symbol, as in "R ≈ 76.16".
     *
     * @throws InvalidInputException if the input is blank, exceeds {@link #MAX_INPUT_LENGTH}, or resembles a date or a pair
     */
    NumberScanner(String rawInput, DecimalConverter decimals, boolean usesDecimalComma, Message syntaxErrorMessage)
            throws InvalidInputException {
        if (rawInput.length() > MAX_INPUT_LENGTH) {
            throw new InvalidInputException(Message.of("number.tooLong").with("limit", MAX_INPUT_LENGTH));
        }
        this.syntaxErrorMessage = syntaxErrorMessage;
        this.input = convertFullWidthToAscii(rawInput);
        this.decimals = decimals;
        this.usesDecimalComma = usesDecimalComma;
        if (isAtEnd()) {
            throw new InvalidInputException(Message.of("number.empty"), true);
        }
        int relationIndex = Math.max(input.indexOf('='), Math.max(input.indexOf('≈'), input.indexOf('~')));
        if (relationIndex >= 0 && isVariableName(input.substring(0, relationIndex))) {
            position = relationIndex + 1;
        }
        rejectDatesAndPairs();
    }

    /** Replaces the full-width characters of East Asian keyboards (U+FF01 to U+FF5E) with their ASCII equivalents. */
    static String convertFullWidthToAscii(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            characters[i] =
                    characters[i] >= '！' && characters[i] <= '～' ? (char) (characters[i] - '！' + '!') : characters[i];
        }
        return new String(characters);
    }

    /** Whether {@code text} is empty or could be a variable name, such as "X′", "x0 " or "P =". */
    static boolean isVariableName(String text) {
        String name = text.trim();
        boolean isValid = name.length() <= 8 && (name.isEmpty() || !isDigit(name.charAt(0)));
        for (int i = 0; isValid && i < name.length(); i++) {
            isValid = ("+*/^√(.,;" + MINUS_SIGNS).indexOf(name.charAt(i)) < 0;
        }
        return isValid;
    }

    /** Rejects dates, and pairs such as "5 −3" or "(3,4)", which are valid expressions only by accident. */
    private void rejectDatesAndPairs() throws InvalidInputException {
        String pattern = "";
        for (int i = position; i < input.length(); i++) {
            char c = input.charAt(i);
            char characterClass =
                    isDigit(c) || c == '.' ? '0' : MINUS_SIGNS.indexOf(c) >= 0 ? '-' : isSpace(c) ? ' ' : c;
            pattern += pattern.endsWith("" + characterClass) && (characterClass == '0' || characterClass == ' ')
                    ? ""
                    : "" + characterClass;
        }
        pattern = pattern.trim();
        boolean isDate = (pattern.equals("0-0-0") || pattern.equals("0/0/0"))
                && !input.contains(".")
                && input.trim().length() >= 8;
        if (isDate
                || pattern.equals("0 -0")
                || pattern.equals("-0 -0")
                || pattern.equals("(0,0)")
                || pattern.equals("(-0,0)")) {
            throw createException(syntaxErrorMessage);
        }
    }

    /** Consumes an optional sign, and returns −1 for minus, 1 for plus, or 0 if there is none. */
    int consumeSign() {
        skipSpaces();
        boolean negative = MINUS_SIGNS.indexOf(getCharAt(position)) >= 0;
        signPrefix = negative ? "−" : "";
        position += negative ? 1 : 0;
        return negative ? -1 : tryConsume('+') ? 1 : 0;
    }

    boolean tryConsume(char symbol) {
        skipSpaces();
        boolean found = getCharAt(position) == symbol;
        position += found ? 1 : 0;
        return found;
    }

    /** Whether {@code symbol} is next, with no whitespace before it. "76 (1/6)" is not an implicit product. */
    boolean isAdjacentSymbol(char symbol) {
        skipSpaces();
        return getCharAt(position) == symbol && !isSpace(getCharAt(position - 1));
    }

    /**
     * Consumes the first of the lower-case {@code keywords} that matches, ignoring case, and returns whether one did.
     */
    boolean tryConsume(String[] keywords) {
        int length = getKeywordMatchLength(keywords);
        position += length;
        return length > 0;
    }

    boolean matchesKeyword(String[] keywords) {
        return getKeywordMatchLength(keywords) > 0;
    }

    private int getKeywordMatchLength(String[] keywords) {
        skipSpaces();
        for (int i = 0; position < input.length() && i < keywords.length; i++) {
            int matchedLength = 0;
            while (matchedLength < keywords[i].length()
                    && toLowerCase(getCharAt(position + matchedLength)) == keywords[i].charAt(matchedLength)) {
                matchedLength++;
            }
            if (matchedLength == keywords[i].length()) {
                return matchedLength;
            }
            endedInsideKeyword |= position + matchedLength == input.length();
        }
        return 0;
    }

    static boolean equalsIgnoreCase(String text, String otherText) {
        boolean isEqual = text.length() == otherText.length();
        for (int i = 0; isEqual && i < text.length(); i++) {
            isEqual = toLowerCase(text.charAt(i)) == toLowerCase(otherText.charAt(i));
        }
        return isEqual;
    }

    /** Consumes an unsigned number: digits, group and decimal separators, and an optional exponent. */
    double consumeNumber() throws InvalidInputException {
        skipSpaces();
        int start = position;
        boolean hasOnlyDigitsAndDots = true;
        int dotCount = 0;
        for (char c = getCharAt(position);
                isDigit(c) || isDotOrComma(c) || (isSpace(c) && isDigit(getCharAt(position + 1)));
                c = getCharAt(position)) {
            dotCount += c == '.' ? 1 : 0;
            hasOnlyDigitsAndDots &= isDigit(c) || c == '.';
            position++;
        }
        expectCondition(position > start && (isDigit(getCharAt(start)) || isDigit(getCharAt(start + 1))));
        String number = input.substring(start, position);
        rejectMixedNumber(number);
        if (!hasOnlyDigitsAndDots || dotCount > 1) {
            number = normaliseSeparators(number);
        }
        return decimals.parse(toLowerCase(getCharAt(position)) == 'e' ? number + consumeExponent() : number);
    }

    /** Rejects a mixed number such as "76 1/6" or "76 125/250", whose space would be read as a group separator. */
    private void rejectMixedNumber(String number) throws InvalidInputException {
        int spaceIndex = number.length() - 1;
        while (spaceIndex >= 0 && isDigit(number.charAt(spaceIndex))) {
            spaceIndex--;
        }
        if (spaceIndex > 0 && isSpace(number.charAt(spaceIndex)) && getCharAt(position) == '/') {
            int end = position + 1;
            while (isDigit(getCharAt(end))) {
                end++;
            }
            String numerator = number.substring(spaceIndex + 1);
            String denominator = input.substring(position + 1, end);
            if (!numerator.startsWith("0")
                    && !denominator.isEmpty()
                    && decimals.parse(numerator) < decimals.parse(denominator)) {
                throw createException(Message.of("number.mixed")
                        .with(
                                "sum",
                                signPrefix + "(" + number.substring(0, spaceIndex) + "+" + numerator + "/" + denominator
                                        + ")"));
            }
        }
    }

    private String consumeExponent() throws InvalidInputException {
        position++;
        String prefix = consumeSign() < 0 ? "e-" : "e";
        int start = position;
        while (isDigit(getCharAt(position))) {
            position++;
        }
        expectCondition(position > start);
        return prefix + input.substring(start, position);
    }

    /**
     * Rewrites "1 000,5" or "1,000.5" as "1000.5". The last dot or comma is the decimal separator, unless that
     * character is repeated.
     */
    private String normaliseSeparators(String number) throws InvalidInputException {
        int separatorIndex = Math.max(number.lastIndexOf('.'), number.lastIndexOf(','));
        if (separatorIndex < 0 || number.indexOf(number.charAt(separatorIndex)) < separatorIndex) {
            return removeGroupSeparators(number);
        }
        String integerPart = removeGroupSeparators(number.substring(0, separatorIndex));
        String fractionPart = number.substring(separatorIndex + 1);
        for (int i = 0; i < fractionPart.length(); i++) {
            expectCondition(isDigit(fractionPart.charAt(i)));
        }
        boolean couldBeThousands =
                fractionPart.length() == 3 && separatorIndex >= 1 && separatorIndex <= 3 && number.charAt(0) != '0';
        if (couldBeThousands && number.charAt(separatorIndex) == ',' && !usesDecimalComma) {
            throw new InvalidInputException(Message.of("number.ambiguous")
                    .with("input", signPrefix + number)
                    .with("integer", signPrefix + integerPart + fractionPart)
                    .with("decimal", signPrefix + integerPart + "." + fractionPart));
        }
        return integerPart + "." + fractionPart;
    }

    /** Removes the group separators, which must all be the same character and delimit groups of three digits. */
    private String removeGroupSeparators(String grouped) throws InvalidInputException {
        StringBuilder integerDigits = new StringBuilder();
        int firstSeparatorIndex = -1;
        for (int i = 0; i < grouped.length(); i++) {
            char c = grouped.charAt(i);
            if (firstSeparatorIndex < 0 && !isDigit(c)) {
                firstSeparatorIndex = i;
                expectCondition(i >= 1 && i <= 3 && grouped.charAt(0) != '0');
            }
            if (firstSeparatorIndex >= 0 && (grouped.length() - i) % 4 == 0) {
                expectCondition(!isDigit(c) && c == grouped.charAt(firstSeparatorIndex));
            } else {
                expectCondition(isDigit(c));
                integerDigits.append(c);
            }
        }
        return integerDigits.toString();
    }

    void expectEnd() throws InvalidInputException {
        expectCondition(isAtEnd());
    }

    void expectCondition(boolean condition) throws InvalidInputException {
        if (!condition) {
            boolean isIncomplete =
                    endedInsideKeyword || isAtEnd() || input.trim().length() <= 2;
            throw new InvalidInputException(syntaxErrorMessage.withUserInput("input", input.trim()), isIncomplete);
        }
    }

    InvalidInputException createException(Message reason) {
        return new InvalidInputException(reason.withUserInput("input", input.trim()));
    }

    private boolean isAtEnd() {
        skipSpaces();
        return position == input.length();
    }

    private void skipSpaces() {
        while (isSpace(getCharAt(position))) {
            position++;
        }
    }

    private char getCharAt(int index) {
        return index < input.length() ? input.charAt(index) : '\0';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private static boolean isDotOrComma(char c) {
        return c == '.' || c == ',';
    }

    private static boolean isSpace(char c) {
        return c != '\0' && SPACES.indexOf(c) >= 0;
    }

    /**
     * Converts only the letters that keywords use, whose two cases differ by 32. Character.toLowerCase would add
     * Unicode tables to the page.
     */
    private static char toLowerCase(char c) {
        return (c >= 'A' && c <= 'Z') || (c >= 'А' && c <= 'Я') || c == 'Ó' || c == 'Π' ? (char) (c + 32) : c;
    }
}
