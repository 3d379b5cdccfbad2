package rotationlab.scene.io.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.scene.io.ObjTokenizer;

/**
 * The separator, the column titles and the start of the data in a CSV text.
 *
 * @param lineNumber the 1-based line number of the header, or 0 if the header is implicit
 * @param dataOffset the character offset of the first data row
 */
public record CsvHeader(int lineNumber, int dataOffset, char separator, List<String> titles) {
    private static final char[] SEPARATORS = {'\t', ';', ',', '|'};

    /** The number of characters that are searched for a header. */
    private static final int MAX_SEARCH_LENGTH = 65_536;

    /**
     * Returns the first line with at least three coordinate titles, or null if there is none. Earlier lines are
     * ignored.
     */
    public static @Nullable CsvHeader findIn(String text) {
        int lineNumber = 1;
        for (int start = 0; start < Math.min(text.length(), MAX_SEARCH_LENGTH); lineNumber++) {
            int end = findLineEnd(text, start);
            int nextLineStart = Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
            String row = text.substring(start, end);
            if (row.indexOf('x') >= 0 || row.indexOf('X') >= 0 || row.indexOf('z') >= 0 || row.indexOf('Z') >= 0) {
                for (char separator : SEPARATORS) {
                    List<String> cells = splitRow(row, separator);
                    if (ColumnMapping.countCoordinateTitles(cells) >= 3) {
                        return new CsvHeader(lineNumber, nextLineStart, separator, cells);
                    }
                }
            }
            start = nextLineStart;
        }
        return null;
    }

    /**
     * Infers the header of headerless rows, or returns null if the first row has fewer than six cells. Each vertex
     * takes three cells, so the cell count modulo 3 shows whether a name and a colour come first.
     */
    public static @Nullable CsvHeader createImplicit(String text) {
        int start = 0;
        while (start < text.length() && " \t\r\n,;".indexOf(text.charAt(start)) >= 0) {
            start++;
        }
        while (start > 0 && !ObjTokenizer.isLineBreak(text.charAt(start - 1))) {
            start--;
        }
        String row = text.substring(start, findLineEnd(text, start));
        for (char separator : SEPARATORS) {
            List<String> cells = splitRow(row, separator);
            int cellCount = ColumnMapping.getTrimmedLength(cells);
            if (cellCount >= 6) {
                List<String> titles =
                        ColumnMapping.TITLES.subList(cellCount % 3 == 0 ? 2 : 0, ColumnMapping.TITLES.size());
                return new CsvHeader(0, 0, separator, titles);
            }
        }
        return null;
    }

    /** Configures FastCSV to accept rows of any length. Trimming spaces around quotes is slower, so it is optional. */
    static CsvReader.CsvReaderBuilder createParserBuilder(char separator, boolean hasSpacesAroundQuotes) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(hasSpacesAroundQuotes);
    }

    private static List<String> splitRow(String row, char separator) {
        if (row.indexOf(separator) < 0) {
            return List.of();
        }
        try {
            return createParserBuilder(separator, true).ofSingleCsvRecord(row).getFields();
        } catch (CsvParseException exception) {
            return List.of();
        }
    }

    private static int findLineEnd(String text, int start) {
        int end = start;
        while (end < text.length() && end < start + MAX_SEARCH_LENGTH && !ObjTokenizer.isLineBreak(text.charAt(end))) {
            end++;
        }
        return end;
    }
}
