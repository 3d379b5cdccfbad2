package rotationlab.text;

/**
 * Converts between doubles and locale-independent decimal strings. Pages use the browser's built-in functions, because
 * Java's implementation would add 30 kB to each.
 */
public interface DecimalConverter {
    /** Parses a floating-point literal, such as {@code -1.5e3}. */
    double parse(String text);

    /** Formats with exactly {@code decimalPlaces} digits after the dot, and an ASCII hyphen as the minus sign. */
    String formatFixed(double value, int decimalPlaces);

    /** Formats with the fewest digits that parse back to the same double. URLs and files use this form. */
    String formatShortest(double value);
}
