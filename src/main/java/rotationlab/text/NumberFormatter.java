package rotationlab.text;

/** Formats numbers for display, with the minus sign U+2212 and the language's decimal separator, and never as −0. */
public final class NumberFormatter {
    /** A relative difference up to this size is floating-point round-off error, not a lost digit. */
    private static final double RELATIVE_EPSILON = 1e-15;

    private final DecimalConverter decimals;
    private final boolean usesDecimalComma;

    NumberFormatter(DecimalConverter decimals, boolean usesDecimalComma) {
        this.decimals = decimals;
        this.usesDecimalComma = usesDecimalComma;
    }

    /** Formats with exactly {@code decimalPlaces} digits after the separator: 8.280. */
    public String formatFixed(double value, int decimalPlaces) {
        return applyLocaleSymbols(
                decimals.formatFixed(roundToDecimalPlaces(value, decimalPlaces) == 0 ? 0 : value, decimalPlaces));
    }

    /** Rounds, then removes trailing zeros: 8.28. */
    public String formatTrimmed(double value, int decimalPlaces) {
        return formatCompact(roundToDecimalPlaces(value, decimalPlaces), decimalPlaces);
    }

    /** Removes trailing zeros only if the result is exact: at 2 decimal places, 50 gives "50" and 50.001 "50.00". */
    public String formatCompact(double value, int decimalPlaces) {
        return formatFixed(value, countRequiredDecimalPlaces(value, decimalPlaces));
    }

    /** Formats with the fewest digits that parse back to the same double, for an editable field. */
    public String formatShortest(double value) {
        return applyLocaleSymbols(decimals.formatShortest(value));
    }

    /**
     * Groups digits from 10 000 upwards with no-break spaces. Unlike a comma, a space is unambiguous in every language.
     */
    public String formatGrouped(double value) {
        StringBuilder text = new StringBuilder(formatTrimmed(value, 9));
        int integerLength = formatFixed(value - value % 1, 0).length();
        for (int index = integerLength - 3; Math.abs(value) >= 10_000 && index > (value < 0 ? 1 : 0); index -= 3) {
            text.insert(index, '\u00a0');
        }
        return text.toString();
    }

    /** Formats "(1.5, 2)", or "(1,5; 2)" in a language with a decimal comma. */
    public String formatTuple(String... components) {
        StringBuilder text = new StringBuilder();
        for (String component : components) {
            text.append(text.length() == 0 ? "(" : getListSeparator() + "\u00a0")
                    .append(component);
        }
        return text.append(")").toString();
    }

    /** Formats a tuple of two coordinates, each by {@link #formatCompact}. */
    public String formatPoint(double x, double z, int decimalPlaces) {
        return formatTuple(formatCompact(x, decimalPlaces), formatCompact(z, decimalPlaces));
    }

    public String getListSeparator() {
        return usesDecimalComma ? ";" : ",";
    }

    /** Returns "=" if {@code value} is exact at {@code decimalPlaces}, and otherwise "≈". */
    public String getRelationSymbol(double value, int decimalPlaces) {
        return isExact(value, decimalPlaces) ? "=" : "≈";
    }

    /** Returns the value as displayed, which is what a student types into a calculator. */
    public double roundToDecimalPlaces(double value, int decimalPlaces) {
        return decimals.parse(decimals.formatFixed(value, decimalPlaces));
    }

    public boolean isExact(double value, int decimalPlaces) {
        return Math.abs(roundToDecimalPlaces(value, decimalPlaces) - value) <= RELATIVE_EPSILON * Math.abs(value);
    }

    /** Returns the fewest decimal places at which {@code value} is exact, up to {@code maxDecimalPlaces}. */
    public int countRequiredDecimalPlaces(double value, int maxDecimalPlaces) {
        int decimalPlaces = isExact(value, maxDecimalPlaces) ? 0 : maxDecimalPlaces;
        while (decimalPlaces < maxDecimalPlaces
                && roundToDecimalPlaces(value, decimalPlaces) != roundToDecimalPlaces(value, maxDecimalPlaces)) {
            decimalPlaces++;
        }
        return decimalPlaces;
    }

    private String applyLocaleSymbols(String asciiNumber) {
        return asciiNumber.replace('-', '−').replace('.', usesDecimalComma ? ',' : '.');
    }
}
