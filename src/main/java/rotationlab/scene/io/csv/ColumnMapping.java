package rotationlab.scene.io.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;
import rotationlab.math.Vec3;
import rotationlab.scene.Face;
import rotationlab.scene.io.CaseFolding;
import rotationlab.scene.io.Colours;
import rotationlab.scene.io.ObjTokenizer;
import rotationlab.scene.io.SceneLimits;
import rotationlab.scene.io.TextSanitizer;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberParser;

/**
 * Maps the logical columns of the face table to cell indices in a CSV row, and converts between rows and faces. A
 * {@code column} is an index into {@link #TITLES}; a {@code cellIndex} is an index into a row.
 */
public final class ColumnMapping {
    public static final List<String> TITLES =
            List.of("name", "colour", "x1", "y1", "z1", "x2", "y2", "z2", "x3", "y3", "z3", "x4", "y4", "z4");

    public static final int NAME = 0;
    public static final int COLOUR = 1;
    public static final int FIRST_COORDINATE = 2;
    public static final int MAX_VERTICES = 4;

    /** The title of an optional column, one cell of which holds the scene's defaults. */
    static final String DEFAULTS_TITLE = "start";

    static final int DEFAULTS = TITLES.size();

    private static final int ABSENT = -1;
    private static final List<String> TOTAL_ROW_LABELS =
            List.of("total", "grandtotal", "sum", "итого", "всего", "suma", "razem");

    /** The identity mapping, for rows in the order of {@link #TITLES}. */
    public static final ColumnMapping STANDARD = new ColumnMapping();

    private final int[] cellIndices = new int[DEFAULTS + 1];
    private final List<String> titles;

    /** Whether the colour column was matched only by one word of its title, as "Colour code" would be. */
    private boolean isColourColumnTentative;

    private ColumnMapping() {
        titles = TITLES;
        for (int column = 0; column < cellIndices.length; column++) {
            cellIndices[column] = column;
        }
    }

    /**
     * Matches columns by title, and ignores unknown titles.
     *
     * @throws InvalidInputException if a column is duplicated, a required one is missing, or there is a fifth vertex
     */
    ColumnMapping(List<String> titles) throws InvalidInputException {
        this.titles = titles;
        Arrays.fill(cellIndices, ABSENT);
        for (int cellIndex = 0; cellIndex < titles.size(); cellIndex++) {
            String title = normalizeTitle(titles.get(cellIndex));
            int column = title.equals(DEFAULTS_TITLE) ? DEFAULTS : TITLES.indexOf(title);
            if (title.equals("x5")) {
                throw new InvalidInputException(Message.of("file.fifthVertex"));
            } else if (column != ABSENT && cellIndices[column] != ABSENT) {
                throw new InvalidInputException(Message.of("file.columnTwice").with("column", title));
            } else if (column != ABSENT) {
                cellIndices[column] = cellIndex;
            }
        }
        if (cellIndices[COLOUR] == ABSENT) {
            cellIndices[COLOUR] = findUniqueTitleContaining("colour");
            isColourColumnTentative = cellIndices[COLOUR] != ABSENT;
        }
        if (cellIndices[NAME] == ABSENT) {
            cellIndices[NAME] = findUniqueTitleContaining("name");
        }
        for (int column = FIRST_COORDINATE; column < DEFAULTS; column++) {
            if (cellIndices[column] == ABSENT && isRequired(column)) {
                throw new InvalidInputException(Message.of("file.columnMissing").with("column", TITLES.get(column)));
            }
        }
    }

    /** Returns the cells of {@code face} in the order of {@link #TITLES}. Vertices after the fourth are omitted. */
    public static List<String> toCells(Face face, DoubleFunction<String> formatter) {
        List<String> cells = new ArrayList<>();
        cells.add(face.name());
        cells.add(Colours.toHex(face.colour()));
        for (Vec3 vertex : face.vertices()
                .subList(0, Math.min(MAX_VERTICES, face.vertices().size()))) {
            cells.add(formatter.apply(vertex.x()));
            cells.add(formatter.apply(vertex.y()));
            cells.add(formatter.apply(vertex.z()));
        }
        while (cells.size() < TITLES.size()) {
            cells.add("");
        }
        return cells;
    }

    /**
     * Parses {@code row}, whose third and fourth vertices may be empty.
     *
     * @throws InvalidCellException if the colour or a coordinate is invalid
     */
    public Face parseFace(List<String> row, NumberParser numberParser) throws InvalidCellException {
        int colour;
        try {
            colour = Colours.parse(getCell(row, COLOUR));
        } catch (InvalidInputException exception) {
            throw new InvalidCellException(COLOUR, exception.getReason());
        }
        List<Vec3> vertices = new ArrayList<>(MAX_VERTICES);
        for (int xColumn = FIRST_COORDINATE; xColumn < DEFAULTS; xColumn += 3) {
            if (vertices.size() < 2
                    || !isEmpty(getCell(row, xColumn))
                    || !isEmpty(getCell(row, xColumn + 1))
                    || !isEmpty(getCell(row, xColumn + 2))) {
                vertices.add(new Vec3(
                        parseCoordinate(row, xColumn, numberParser),
                        parseCoordinate(row, xColumn + 1, numberParser),
                        parseCoordinate(row, xColumn + 2, numberParser)));
            }
        }
        return new Face(TextSanitizer.normalizeWhitespace(getCell(row, NAME)), colour, vertices);
    }

    /** Whether {@code row} is a spreadsheet's totals row, which would otherwise parse as a face. */
    boolean isTotalRow(List<String> row) {
        String name = getCell(row, NAME);
        return name.length() <= 12
                && !name.isEmpty()
                && isEmpty(getCell(row, COLOUR))
                && TOTAL_ROW_LABELS.contains(normalizeTitle(name));
    }

    /**
     * Returns the error of the colour cell in {@code row} if the colour column is tentative, and otherwise null. Such a
     * column may hold something else, such as paint codes, so its errors do not reject the file.
     */
    @Nullable
    Message findTentativeColourError(List<String> row) {
        try {
            if (isColourColumnTentative) {
                Colours.parse(getCell(row, COLOUR));
            }
            return null;
        } catch (InvalidInputException exception) {
            return exception.getReason();
        }
    }

    /** Returns a copy of {@code row} whose colour cell, which must exist, is empty. */
    List<String> clearColour(List<String> row) {
        List<String> copy = new ArrayList<>(row);
        copy.set(cellIndices[COLOUR], "");
        return copy;
    }

    void unmapColour() {
        cellIndices[COLOUR] = ABSENT;
    }

    boolean isMapped(int cellIndex) {
        for (int mappedIndex : cellIndices) {
            if (mappedIndex == cellIndex) {
                return true;
            }
        }
        return false;
    }

    /** Returns the title of {@code column} as the file spells it. */
    String getTitle(int column) {
        return TextSanitizer.normalizeWhitespace(titles.get(cellIndices[column]));
    }

    String getCell(List<String> row, int column) {
        int cellIndex = cellIndices[column];
        return cellIndex == ABSENT || cellIndex >= row.size() ? "" : row.get(cellIndex);
    }

    /** Returns the number of cells in {@code row}, excluding trailing empty cells. */
    static int getTrimmedLength(List<String> row) {
        int length = row.size();
        while (length > 0 && isEmpty(row.get(length - 1))) {
            length--;
        }
        return length;
    }

    static int countCoordinateTitles(List<String> titles) {
        int count = 0;
        for (String title : titles) {
            count += TITLES.indexOf(normalizeTitle(title)) >= FIRST_COORDINATE ? 1 : 0;
        }
        return count;
    }

    static boolean isEmpty(String cell) {
        return cell.isEmpty() || TextSanitizer.normalizeWhitespace(cell).isEmpty();
    }

    /**
     * Returns the index of the only unmapped title that contains {@code word}, as "Wall name" contains "name", or
     * {@code ABSENT} if there are none or several.
     */
    private int findUniqueTitleContaining(String word) {
        int matchIndex = ABSENT;
        for (int cellIndex = 0; cellIndex < titles.size(); cellIndex++) {
            if (!isMapped(cellIndex) && containsWord(titles.get(cellIndex), word)) {
                if (matchIndex != ABSENT) {
                    return ABSENT;
                }
                matchIndex = cellIndex;
            }
        }
        return matchIndex;
    }

    private static boolean containsWord(String title, String word) {
        ObjTokenizer tokenizer = new ObjTokenizer(title.replace('_', ' ').replace('-', ' '));
        while (tokenizer.advanceToken()) {
            if (normalizeTitle(tokenizer.getToken()).equals(word)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The first two vertices are required. A later vertex is required if any coordinate of it or of a following vertex
     * is mapped.
     */
    private boolean isRequired(int column) {
        boolean required = column < FIRST_COORDINATE + 6;
        for (int otherColumn = column - (column - FIRST_COORDINATE) % 3; otherColumn < DEFAULTS; otherColumn++) {
            required |= cellIndices[otherColumn] != ABSENT;
        }
        return required;
    }

    private double parseCoordinate(List<String> row, int column, NumberParser numberParser)
            throws InvalidCellException {
        try {
            return numberParser.parseNumber(getCell(row, column), SceneLimits.MAX_COORDINATE);
        } catch (InvalidInputException exception) {
            int vertexNumber = (column - FIRST_COORDINATE) / 3 + 1;
            boolean empty = isEmpty(getCell(row, column));
            throw new InvalidCellException(
                    column, empty ? Message.of("file.emptyCell").with("vertex", vertexNumber) : exception.getReason());
        }
    }

    /** Normalizes "X 1", "x_1" and "x1 (mm)" to "x1". The Cyrillic homoglyphs х and у become x and y. */
    private static String normalizeTitle(String title) {
        String lowerCase = CaseFolding.toLowerCase(TextSanitizer.normalizeWhitespace(title));
        StringBuilder normalized = new StringBuilder();
        for (int i = 0; i < lowerCase.length() && "([".indexOf(lowerCase.charAt(i)) < 0; i++) {
            char c = lowerCase.charAt(i);
            if (" _-\"*:".indexOf(c) < 0) {
                normalized.append(c == 'х' ? 'x' : c == 'у' ? 'y' : c);
            }
        }
        return switch (normalized.toString()) {
            case "color", "colors", "colours", "цвет", "kolor" -> "colour";
            case "names", "имя", "название", "наименование", "nazwa" -> "name";
            default -> normalized.toString();
        };
    }
}
