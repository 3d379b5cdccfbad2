package rotationlab.scene.io.csv;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.io.ObjTokenizer;
import rotationlab.scene.io.SceneDefaultsCodec;
import rotationlab.scene.io.SceneLimits;
import rotationlab.scene.io.SceneReader;
import rotationlab.scene.io.TextFile;
import rotationlab.scene.io.TextSanitizer;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberParser;

/** Reads a CSV scene with one face per row. FastCSV splits the rows into cells. */
public final class CsvSceneReader extends SceneReader {
    private final TextFile file;
    private final String dataText;
    private final CsvHeader header;
    private final ColumnMapping columns;
    private final NumberParser numberParser;
    private final DecimalSeparatorDetector separatorDetector;
    private Iterator<CsvRecord> records = List.<CsvRecord>of().iterator();
    private final boolean[] isColumnNonEmpty;
    private int scannedLength;
    private int numericLineCount;
    private int lastNumericLine;
    private boolean hasQuotes;
    private boolean hasArithmetic;
    private boolean hasSpacesAroundQuotes;
    private int lineCount = 1;
    private int currentLine;
    private boolean hasValidColour;
    private int invalidColourCount;
    private @Nullable Message firstColourError;

    public CsvSceneReader(TextFile file, CsvHeader header, Localizer localizer) throws InvalidInputException {
        this.header = header;
        this.file = file;
        dataText = file.text().substring(header.dataOffset());
        try {
            for (String title : header.titles()) {
                file.requireDecoded(title);
            }
            columns = new ColumnMapping(header.titles());
        } catch (InvalidInputException exception) {
            throw createLineError(header.lineNumber(), exception.getReason());
        }
        // Spreadsheets separate cells with semicolons in locales whose decimal separator is the comma.
        separatorDetector = new DecimalSeparatorDetector(header.separator() == ';'
                || localizer.getNumberFormatter().getListSeparator().equals(";"));
        numberParser = new NumberParser(localizer.getDecimalConverter(), true);
        isColumnNonEmpty = new boolean[header.titles().size()];
    }

    /**
     * Counts the lines that contain a digit, and detects quotes and arithmetic, which need slower parsing and are rare.
     */
    @Override
    protected boolean scanNextBatch() throws InvalidInputException {
        if (scannedLength == dataText.length()) {
            return false;
        }
        char previous = scannedLength == 0 ? '\n' : dataText.charAt(scannedLength - 1);
        char[] batch = dataText.substring(scannedLength, Math.min(dataText.length(), scannedLength + 200_000))
                .toCharArray();
        scannedLength += batch.length;
        for (char c : batch) {
            if (c >= '0' && c <= '9') {
                numericLineCount += lastNumericLine == lineCount ? 0 : 1;
                lastNumericLine = lineCount;
            } else if (c == '\r' || (c == '\n' && previous != '\r')) {
                lineCount++;
            } else {
                hasQuotes |= c == '"';
                hasArithmetic |= c == '(' || c == '/' || (c == '-' && previous >= '0' && previous <= '9');
                hasSpacesAroundQuotes |= (c == '"' && previous == ' ') || (c == ' ' && previous == '"');
            }
            previous = c;
        }
        SceneLimits.checkFaceCount(numericLineCount);
        if (scannedLength == dataText.length()) {
            startParsing();
        }
        return true;
    }

    @Override
    public double getProgress() {
        return Math.min(1, (double) currentLine / lineCount);
    }

    @Override
    protected boolean readNextRecord() throws InvalidInputException {
        CsvRecord record;
        try {
            if (!records.hasNext()) {
                DecimalSeparatorDetector.AmbiguousNumber ambiguousNumber = separatorDetector.findAmbiguousNumber();
                if (ambiguousNumber != null) {
                    throw createCellError(ambiguousNumber.lineNumber(), ambiguousNumber.toException());
                }
                reportInvalidColours();
                reportUnusedColumns();
                return false;
            }
            record = records.next();
        } catch (CsvParseException exception) {
            Message cause = Message.of(hasQuotes ? "file.invalidQuote" : "file.longRow");
            throw createLineError(header.lineNumber() + findNextNonEmptyLine(), cause);
        }
        currentLine = (int) record.getStartingLineNumber();
        int lineInFile = header.lineNumber() + currentLine;
        try {
            readRow(record.getFields());
        } catch (InvalidInputException exception) {
            throw createLineError(lineInFile, exception.getReason());
        } catch (InvalidCellException exception) {
            throw createCellError(lineInFile, exception);
        }
        return true;
    }

    private InvalidInputException createCellError(int lineInFile, InvalidCellException exception) {
        return new InvalidInputException(Message.of("file.atCell")
                .with("line", lineInFile)
                .withUserInput("column", columns.getTitle(exception.getColumn()))
                .with("reason", exception.getReason()));
    }

    /** Skips empty rows, a row of units below the header, and Markdown code fences. */
    private void readRow(List<String> row) throws InvalidInputException, InvalidCellException {
        int cellCount = ColumnMapping.getTrimmedLength(row);
        if (cellCount == 0
                || row.get(0).startsWith("```")
                || (currentLine == 1 && header.lineNumber() > 0 && hasNoDigit(row))) {
            return;
        }
        if (hasUnclosedQuote(row.get(row.size() - 1))) {
            throw new InvalidInputException(Message.of("file.invalidQuote"));
        }
        if (cellCount > header.titles().size()) {
            throw new InvalidInputException(Message.of("file.tooManyCells")
                    .with("cells", cellCount)
                    .with("columns", header.titles().size()));
        }
        for (int cellIndex = 0; cellIndex < cellCount; cellIndex++) {
            isColumnNonEmpty[cellIndex] = isColumnNonEmpty[cellIndex] || !ColumnMapping.isEmpty(row.get(cellIndex));
        }
        for (int column = 0; column <= ColumnMapping.DEFAULTS && file.hasDecodingErrors(); column++) {
            file.requireDecoded(columns.getCell(row, column));
        }
        String defaultsCell = columns.getCell(row, ColumnMapping.DEFAULTS);
        if (defaultsCell.indexOf('=') >= 0) {
            try {
                defaults = SceneDefaultsCodec.parse(defaultsCell, numberParser);
            } catch (InvalidInputException exception) {
                throw new InvalidCellException(ColumnMapping.DEFAULTS, exception.getReason());
            }
            if (ColumnMapping.getTrimmedLength(row.subList(0, cellCount - 1)) == 0) {
                return; // An empty scene has one row that holds only its defaults.
            }
        }
        if (columns.isTotalRow(row)) {
            return;
        }
        boolean isColourValid = checkColour(row);
        if (hasArithmetic) {
            SpreadsheetFormatGuard.validateRow(columns, row);
        }
        Face face = columns.parseFace(isColourValid ? row : columns.clearColour(row), numberParser);
        polygonCount += face.vertices().size() > 2 ? 1 : 0;
        if (header.separator() != ',' || hasQuotes) {
            separatorDetector.scanRow(columns, row, header.lineNumber() + currentLine);
        }
        builder.addFace(new Face(TextSanitizer.unescapeFormula(face.name()), face.colour(), face.vertices()));
    }

    /** Returns false, and records the error, if a tentative colour column has an invalid cell in {@code row}. */
    private boolean checkColour(List<String> row) {
        Message reason = columns.findTentativeColourError(row);
        if (reason == null) {
            hasValidColour = hasValidColour || !ColumnMapping.isEmpty(columns.getCell(row, ColumnMapping.COLOUR));
        } else if (invalidColourCount++ == 0) {
            firstColourError = createCellError(
                            header.lineNumber() + currentLine, new InvalidCellException(ColumnMapping.COLOUR, reason))
                    .getReason();
        }
        return reason == null;
    }

    /** A tentative colour column without any valid colour counts as unused. */
    private void reportInvalidColours() {
        if (firstColourError != null && hasValidColour) {
            warnings.add(Message.of("file.invalidColours")
                    .with("reason", firstColourError)
                    .with("count", invalidColourCount));
        } else if (firstColourError != null) {
            columns.unmapColour();
        }
    }

    private static boolean hasNoDigit(List<String> row) {
        for (char c : String.join("", row).toCharArray()) {
            if (c >= '0' && c <= '9') {
                return false;
            }
        }
        return true;
    }

    private void startParsing() {
        builder = new Scene.Builder(
                ColumnMapping.MAX_VERTICES * numericLineCount,
                ColumnMapping.MAX_VERTICES * numericLineCount,
                numericLineCount);

        records = CsvHeader.createParserBuilder(header.separator(), hasSpacesAroundQuotes)
                .ofCsvRecord(new StringReader(dataText))
                .iterator();
    }

    private void reportUnusedColumns() {
        List<String> unusedTitles = new ArrayList<>();
        for (int cellIndex = 0; cellIndex < isColumnNonEmpty.length; cellIndex++) {
            String title = TextSanitizer.normalizeWhitespace(header.titles().get(cellIndex));
            if (isColumnNonEmpty[cellIndex] && !columns.isMapped(cellIndex) && !title.isEmpty()) {
                unusedTitles.add(title);
            }
        }
        if (!unusedTitles.isEmpty()) {
            warnings.add(Message.of("file.unusedColumns").with("columns", TextSanitizer.formatNameList(unusedTitles)));
        }
    }

    /** An unclosed quote makes the last cell extend to the end of the text. */
    private boolean hasUnclosedQuote(String lastCell) {
        return (lastCell.indexOf('\n') >= 0 || lastCell.indexOf('\r') >= 0)
                && dataText.endsWith(lastCell.replace("\"", "\"\""));
    }

    /**
     * Returns the number of the first non-empty line after the last row read. FastCSV's exceptions provide no line
     * number.
     */
    private int findNextNonEmptyLine() {
        ObjTokenizer lines = new ObjTokenizer(dataText);
        while (lines.advanceStatement()
                && (lines.getLineNumber() <= currentLine
                        || lines.readRestOfLine().isEmpty())) {}
        return lines.getLineNumber();
    }
}
