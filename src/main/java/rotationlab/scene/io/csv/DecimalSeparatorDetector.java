package rotationlab.scene.io.csv;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.scene.io.TextSanitizer;
import rotationlab.text.Message;

/**
 * Distinguishes decimal separators from thousands separators, using all the numbers in a file. 1,250 is a decimal if
 * another number, such as 0,5, has an unambiguous decimal comma. In a file with decimal commas, 1.250 may mean 1250.
 */
final class DecimalSeparatorDetector {
    /** A number whose separator could be a decimal or a thousands separator, and its location. */
    record AmbiguousNumber(int lineNumber, int column, String text) {
        InvalidCellException toException() {
            boolean hasDot = text.indexOf('.') >= 0;
            return new InvalidCellException(
                    column,
                    Message.of("number.ambiguous")
                            .with("input", text)
                            .with("integer", text.replace(hasDot ? "." : ",", ""))
                            .with("decimal", hasDot ? text.replace('.', ',') + "0" : text.replace(',', '.')));
        }
    }

    private final boolean commaIsDecimal;
    private boolean decimalCommaSeen;
    private boolean decimalDotSeen;
    private @Nullable AmbiguousNumber firstAmbiguousDot;
    private @Nullable AmbiguousNumber firstAmbiguousComma;

    DecimalSeparatorDetector(boolean commaIsDecimal) {
        this.commaIsDecimal = commaIsDecimal;
    }

    void scanRow(ColumnMapping columns, List<String> row, int lineNumber) {
        for (int column = ColumnMapping.FIRST_COORDINATE; column < ColumnMapping.DEFAULTS; column++) {
            String cell = TextSanitizer.normalizeWhitespace(columns.getCell(row, column));
            int commaIndex = cell.indexOf(',');
            int dotIndex = cell.indexOf('.');
            if (commaIndex > dotIndex) {
                boolean isAmbiguous = !commaIsDecimal && matchesThousandsGrouping(cell, ',');
                firstAmbiguousComma = isAmbiguous && firstAmbiguousComma == null
                        ? new AmbiguousNumber(lineNumber, column, cell)
                        : firstAmbiguousComma;
                decimalCommaSeen |= !isAmbiguous && commaIndex == cell.lastIndexOf(',');
            } else if (dotIndex > commaIndex) {
                boolean isAmbiguous = matchesThousandsGrouping(cell, '.');
                firstAmbiguousDot = isAmbiguous && firstAmbiguousDot == null
                        ? new AmbiguousNumber(lineNumber, column, cell)
                        : firstAmbiguousDot;
                decimalDotSeen |= !isAmbiguous;
            }
        }
    }

    /** Returns the first number that remains ambiguous, or null. Call it after {@link #scanRow} has seen every row. */
    @Nullable
    AmbiguousNumber findAmbiguousNumber() {
        if (firstAmbiguousComma != null && (!decimalCommaSeen || decimalDotSeen)) {
            return firstAmbiguousComma;
        }
        return decimalCommaSeen ? firstAmbiguousDot : null;
    }

    private static boolean matchesThousandsGrouping(String number, char separator) {
        boolean hasSign = number.charAt(0) != separator && (number.charAt(0) < '0' || number.charAt(0) > '9');
        String digits = hasSign ? number.substring(1).trim() : number;
        int separatorIndex = digits.indexOf(separator);
        return separatorIndex >= 1
                && separatorIndex <= 3
                && separatorIndex == digits.length() - 4
                && digits.charAt(0) != '0';
    }
}
