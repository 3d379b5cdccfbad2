package rotationlab.text;

import org.jspecify.annotations.Nullable;

/**
 * Parses user-entered numbers and angles, from input fields, URLs and tables.
 *
 * <p>Numbers: {@code −20}, {@code .5}, {@code 76,16}, {@code 1 000}, {@code 1e3}, {@code 10√58}, {@code R ≈ 76.16}.
 * Angles are in degrees unless they contain {@code rad} or π: {@code 45°}, {@code 3π/4}, {@code 90 clockwise}.
 */
public final class NumberParser {
    public static final double MAX_COORDINATE = 1_000_000;
    public static final double MAX_DEGREES = 36_000;

    private final DecimalConverter decimals;
    private final boolean usesDecimalComma;

    /** Unless {@code usesDecimalComma} is true, {@code 1,000} is rejected as ambiguous. */
    public NumberParser(DecimalConverter decimals, boolean usesDecimalComma) {
        this.decimals = decimals;
        this.usesDecimalComma = usesDecimalComma;
    }

    /**
     * Parses a number or an arithmetic expression.
     *
     * @throws InvalidInputException if {@code input} is malformed, or its absolute value exceeds {@code limit}
     */
    public double parseNumber(String input, double limit) throws InvalidInputException {
        double value = isPlainDecimal(input) ? decimals.parse(input) : evaluateExpression(input);
        if (!(Math.abs(value) <= limit)) {
            throw new InvalidInputException(Message.of("number.tooLarge").with("limit", limit));
        }
        return value + 0.0; // Adding 0 converts −0 to +0.
    }

    public double parseCoordinate(String input) throws InvalidInputException {
        return parseNumber(input, MAX_COORDINATE);
    }

    /** Parses an integer from {@code min} to {@code max}, inclusive. */
    public int parseInteger(String input, int min, int max) throws InvalidInputException {
        double value = isPlainDecimal(input) ? decimals.parse(input) : evaluateExpression(input);
        if (value % 1 != 0 || value < min || value > max) {
            throw new InvalidInputException(
                    Message.of("link.notInteger").with("min", min).with("max", max));
        }
        return (int) value;
    }

    /** Parses an angle whose default unit is degrees. */
    public double parseDegrees(String input) throws InvalidInputException {
        return parseDegrees(input, false);
    }

    /**
     * Parses an angle, with an optional direction keyword before or after it.
     *
     * @param defaultsToRadians whether a number without a unit is in radians
     * @return degrees anticlockwise, within ±{@link #MAX_DEGREES}
     */
    public double parseDegrees(String input, boolean defaultsToRadians) throws InvalidInputException {
        NumberScanner scanner = new NumberScanner(input, decimals, usesDecimalComma, Message.of("number.notAnAngle"));
        int directionSign = DirectionWords.consumeDirection(scanner);
        double value = new ExpressionParser(scanner, true).parseDegrees(defaultsToRadians);
        directionSign = directionSign == 0 ? DirectionWords.consumeDirection(scanner) : directionSign;
        scanner.expectEnd();
        if (directionSign != 0 && value < 0) {
            throw scanner.createException(Message.of("number.twoWays"));
        }
        if (!(Math.abs(value) <= MAX_DEGREES)) {
            throw new InvalidInputException(Message.of("number.angleTooLarge").with("limit", MAX_DEGREES));
        }
        return (directionSign < 0 ? -value : value) + 0.0;
    }

    /**
     * Splits a coordinate pair such as {@code (−60.71, 8.28)}. Outside brackets, a comma between two digits is a
     * decimal separator unless both sides contain a dot: {@code 3,4} is one number.
     *
     * @return the two components, or null if {@code input} is not unambiguously a pair
     */
    public String @Nullable [] splitPair(String input) {
        String text = input.length() > NumberScanner.MAX_INPUT_LENGTH
                ? ""
                : NumberScanner.convertFullWidthToAscii(input).trim();
        int openIndex = text.indexOf('(');
        boolean isBracketed = openIndex >= 0 && text.endsWith(")") && isPointName(text.substring(0, openIndex));
        String[] components =
                isBracketed ? splitAtSeparator(text.substring(openIndex + 1, text.length() - 1), true) : null;
        return components != null ? components : splitAtSeparator(text, false);
    }

    /** Whether {@code text} is a point's name, such as "P′ = ", and not a function name such as "sqrt". */
    private static boolean isPointName(String text) {
        return NumberScanner.isVariableName(text)
                && text.replace('=', ' ').trim().length() <= 2;
    }

    private String @Nullable [] splitAtSeparator(String text, boolean isBracketed) {
        String[] candidate = null;
        int candidateCount = 0;
        for (int index = 1; index < text.length() - 1; index++) {
            char separator = text.charAt(index);
            char next = text.charAt(index + 1);
            String[] components = {
                text.substring(0, index).trim(), text.substring(index + 1).trim()
            };
            boolean isDefiniteSeparator =
                    separator == ';' || separator == '\t' || (separator == ',' && (next < '0' || next > '9'));
            boolean isPossibleSeparator =
                    separator == ',' && (isBracketed || (components[0].contains(".") && components[1].contains(".")));
            if ((isDefiniteSeparator || isPossibleSeparator) && isNumber(components[0]) && isNumber(components[1])) {
                if (isDefiniteSeparator) {
                    return components;
                }
                candidate = components;
                candidateCount++;
            }
        }
        return candidateCount == 1 ? candidate : null;
    }

    private boolean isNumber(String input) {
        try {
            evaluateExpression(input);
            return true;
        } catch (InvalidInputException exception) {
            return false;
        }
    }

    private double evaluateExpression(String input) throws InvalidInputException {
        NumberScanner scanner = new NumberScanner(input, decimals, usesDecimalComma, Message.of("number.unreadable"));
        double value = new ExpressionParser(scanner, false).parseNumber();
        scanner.expectEnd();
        return value;
    }

    /** Whether {@code input} has the form -12.5. This is the fast path for the millions of numbers in a large file. */
    private static boolean isPlainDecimal(String input) {
        int digitCount = 0;
        int dotCount = 0;
        for (int i = input.startsWith("-") ? 1 : 0; i < input.length(); i++) {
            char c = input.charAt(i);
            if (c >= '0' && c <= '9') {
                digitCount++;
            } else if (c != '.' || ++dotCount > 1) {
                return false;
            }
        }
        return digitCount > 0;
    }
}
