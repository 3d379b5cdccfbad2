package rotationlab.scene.io.csv;

import java.util.List;
import rotationlab.scene.io.TextSanitizer;
import rotationlab.text.Message;

/**
 * Rejects spreadsheet formats that would otherwise be evaluated as arithmetic: accounting negatives such as (1500) for
 * −1500, and dates such as 2030-01-05.
 */
final class SpreadsheetFormatGuard {
    private SpreadsheetFormatGuard() {}

    static void validateRow(ColumnMapping columns, List<String> row) throws InvalidCellException {
        for (int column = ColumnMapping.FIRST_COORDINATE; column < ColumnMapping.DEFAULTS; column++) {
            String cell = TextSanitizer.normalizeWhitespace(columns.getCell(row, column));
            if (cell.startsWith("(") && cell.endsWith(")") && isUnsignedNumber(cell.substring(1, cell.length() - 1))) {
                throw new InvalidCellException(
                        column, Message.of("file.inBrackets").withUserInput("input", cell));
            }
            if (isDate(cell, '-') || isDate(cell, '/')) {
                throw new InvalidCellException(column, Message.of("file.date").withUserInput("input", cell));
            }
        }
    }

    private static boolean isDate(String cell, char separator) {
        int firstIndex = cell.indexOf(separator);
        return firstIndex > 0
                && cell.lastIndexOf(separator) > firstIndex + 1
                && isUnsignedNumber(cell.replace(separator, '0'));
    }

    private static boolean isUnsignedNumber(String text) {
        for (int i = 0; i < text.length(); i++) {
            if ("0123456789., ".indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return true;
    }
}
