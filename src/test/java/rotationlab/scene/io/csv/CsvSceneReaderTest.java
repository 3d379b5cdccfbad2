package rotationlab.scene.io.csv;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.scene.io.SceneFixtures.captureErrorMessage;
import static rotationlab.scene.io.SceneFixtures.createReader;
import static rotationlab.scene.io.SceneFixtures.formatWarnings;
import static rotationlab.scene.io.SceneFixtures.listFaces;
import static rotationlab.scene.io.SceneFixtures.readScene;
import static rotationlab.text.TestLocalizers.ENGLISH;
import static rotationlab.text.TestLocalizers.POLISH;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import rotationlab.math.Vec3;
import rotationlab.scene.Face;
import rotationlab.scene.io.SceneLimits;
import rotationlab.scene.io.SceneReader;
import rotationlab.scene.io.TextFile;
import rotationlab.scene.io.detect.SceneFormatDetector;
import rotationlab.text.InvalidInputException;

class CsvSceneReaderTest {
    private static final String HEADER = "name,colour,x1,y1,z1,x2,y2,z2,x3,y3,z3,x4,y4,z4\n";
    private static final String ROWS = """
            north wall,#3aa585,-100,0,200,100,0,200,100,76.16,200,-100,76.16,200
            sail,teal,0,0,0,1.5,0,0,0,2,0,,,
            ,#f80,1,2,3,4,5,6,,,,,,
            """;
    private static final String CANONICAL_CSV = HEADER + ROWS;
    private static final List<Face> EXPECTED_FACES = List.of(
            Face.createWall("north wall", 0x3aa585, -100, 200, 100, 200, 76.16),
            Face.of("sail", 0x008080, Vec3.ZERO, new Vec3(1.5, 0, 0), new Vec3(0, 2, 0)),
            Face.of("", 0xff8800, new Vec3(1, 2, 3), new Vec3(4, 5, 6)));

    static Stream<String> createCsvVariants() {
        return Stream.of(
                CANONICAL_CSV,
                CANONICAL_CSV.replace(',', ';').replace('.', ','),
                CANONICAL_CSV.replace(',', '\t'),
                CANONICAL_CSV.replace(',', '\t').replace('.', ','),
                mapCells(cell -> '"' + cell.replace('.', ',') + '"'),
                mapCells(cell -> " \"" + cell + "\" "),
                mapCells(cell -> " " + cell + "\u00a0"),
                CANONICAL_CSV.replace("-", "−").replace("teal", "Teal").replace("#3aa585", "#3AA585"),
                HEADER.toUpperCase(Locale.ROOT) + ROWS,
                HEADER.replace("colour", "Color").replace("x1", "X 1 (mm)").replace("y2", "y_2") + ROWS,
                HEADER.replace("name,colour", "Имя,Цвет").replace('x', 'х') + ROWS,
                HEADER.replace("name,colour", "Wall name,Wall colour") + ROWS,
                HEADER.replace("name,colour", "nazwa ściany,Colour_name") + ROWS,
                mapRows(CsvSceneReaderTest::reverseCells),
                mapRows(row -> "note," + row + ",,"),
                "My \"room, 6 x 4; draft\n,,,\n\n" + CANONICAL_CSV,
                "sep=;\n" + CANONICAL_CSV.replace(',', ';'),
                CANONICAL_CSV.replace("\n", "\n\n,,,,,,,,,,,,,\n  \n"),
                "```csv\n" + CANONICAL_CSV + "```\n",
                HEADER + "-,-" + ",mm".repeat(12) + "\n" + ROWS,
                (HEADER + "---,".repeat(13) + ":--\n" + ROWS)
                        .replace(",", " | ")
                        .replaceAll("(?m)^.+$", "| $0 |"),
                CANONICAL_CSV.replace("1.5", "(1+2)/2").replace("-100", "100-200"),
                CANONICAL_CSV.replace(",,,", ""),
                CANONICAL_CSV + "Total,,-99,2,203,105.5,5,206,100,78.16,200,-100,76.16,200",
                "\ufeff" + CANONICAL_CSV.replace("\n", "\r\n").trim(),
                CANONICAL_CSV.replace('\n', '\r'));
    }

    @ParameterizedTest
    @MethodSource("createCsvVariants")
    void parsesEveryVariantToTheSameScene(String text) throws InvalidInputException {
        assertEquals(EXPECTED_FACES, listFaces(readScene("room.csv", text).scene()));
    }

    @Test
    void warnsOfNonEmptyUnusedColumns() throws InvalidInputException {
        String text =
                "x1,y1,z1,x2,y2,z2,Wall name,Room name,Colour code,spare\n1,2,3,4,5,6,a,b,RAL 3020\n1,2,3,4,5,7,a,b,RAL 5010";
        SceneReader reader = createReader(new TextFile("a.csv", text));
        assertEquals(
                List.of(Face.DEFAULT_COLOUR, Face.DEFAULT_COLOUR),
                listFaces(reader.readToEnd().scene()).stream().map(Face::colour).toList());
        assertEquals("Columns not used: Wall name, Room name, Colour code.", formatWarnings(reader));
    }

    @Test
    void mistypedCellOfAWallColourColumnIsReportedAndOtherColoursAreRead() throws InvalidInputException {
        String text = "Wall colour,x1,y1,z1,x2,y2,z2\nbleu,1,2,3,4,5,6\nred,1,2,3,4,5,7\n#12,1,2,3,4,5,8";
        SceneReader reader = createReader(new TextFile("a.csv", text));
        assertEquals(
                List.of(Face.DEFAULT_COLOUR, 0xff0000, Face.DEFAULT_COLOUR),
                listFaces(reader.readToEnd().scene()).stream().map(Face::colour).toList());
        assertEquals(
                "Line 2, column “Wall colour”: “bleu” is not a colour. Write it like #3aa585, #3a8 or teal."
                        + " Faces that have the default colour instead: 2.",
                formatWarnings(reader));
    }

    @Test
    void nameColourAndLastTwoVerticesAreOptional() throws InvalidInputException {
        assertEquals(
                List.of(Face.of("", Face.DEFAULT_COLOUR, new Vec3(1, 2, 3), new Vec3(4, 5, 6))),
                listFaces(readScene("", "x1,y1,z1,x2,y2,z2\n1,2,3,4,5,6").scene()));
    }

    @Test
    void commaBeforeThreeDigitsIsDecimalOnlyIfUnambiguous() throws InvalidInputException {
        String tabSeparated = "x1\ty1\tz1\tx2\ty2\tz2\n60,713\t0\t0\t1\t1\t1";
        assertTrue(captureErrorMessage(() -> readScene("", tabSeparated))
                .startsWith("Line 2, column “x1”: “60,713” is ambiguous"));
        assertEquals(60.713, readScene("", tabSeparated + ",5").scene().getX(0));
        assertTrue(captureErrorMessage(() -> readScene("", tabSeparated + ",5\n0.5\t0\t0\t1\t1\t1"))
                .contains("“60,713” is ambiguous"));
        assertTrue(captureErrorMessage(() -> readScene("", "x1,y1,z1,x2,y2,z2\n\"-1,250\",0,0,1,1,1"))
                .contains("-1250 or -1.250"));
        assertEquals(
                60.713, readScene("", tabSeparated.replace('\t', ';')).scene().getX(0));
        assertEquals(
                60.713,
                SceneFormatDetector.createReader(new TextFile("", tabSeparated), List.of(), List.of(), POLISH)
                        .readToEnd()
                        .scene()
                        .getX(0));
    }

    @Test
    void dotBeforeThreeDigitsIsAmbiguousOnlyWithDecimalCommas() throws InvalidInputException {
        String withDots = "x1;y1;z1;x2;y2;z2\n0;-1.250;0;1;1;1\n";
        assertEquals(-1.25, readScene("", withDots).scene().getY(0));
        assertEquals(
                "Line 2, column “y1”: “-1.250” is ambiguous: it could mean -1250 or -1,2500. Type one of those.",
                captureErrorMessage(() -> readScene("", withDots + "0,5;0;0;1;1;1")));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "a,red,1,2,3,4,five,6 | Line 7, column “y2”: “five” is not a number.",
                "a,reddish,1,2,3,4,5,6 | Line 7, column “colour”: “reddish” is not a colour.",
                "a,#12345,1,2,3,4,5,6 | Line 7, column “colour”: “#12345” is not a colour.",
                "a,red,1,2,3,4,5,6,7,,9 | Line 7, column “y3”: It is empty, but vertex 3 needs",
                "a,red,1,2,3,4,(1500.5),6 | Line 7, column “y2”: “(1500.5)” is ambiguous",
                "a,red,1,2,3,4,2030-01-05,6 | Line 7, column “y2”: “2030-01-05” looks like a date.",
                "a,red,1,2,3,4,1/5/30,6 | Line 7, column “y2”: “1/5/30” looks like a date.",
                "a,red,1,2,3 | Line 7, column “x2”: It is empty, but vertex 2 needs",
                "a,red,1,2,3,4,5,2e9 | Line 7, column “z2”: That is too large.",
                "a,red,1,5,2,3,4,5,6,7,8,9,1,2,3 | Line 7: The row has more cells (15) than the table has columns (14).",
                "\"a,red,1,2,3,4,5,6 | Line 7: A quotation mark is not closed",
                "\"a\"b,red,1,2,3,4,5,6 | Line 7: A quotation mark is not closed",
            })
    void reportsTheLineAndColumnOfAnInvalidRow(String row, String expected) {
        String message =
                captureErrorMessage(() -> readScene("a.csv", "Title\n" + CANONICAL_CSV + "\n" + row + "\n" + ROWS));
        assertTrue(message.startsWith(expected), message);
    }

    @Test
    void rejectsAnUnclosedQuoteInAnUnusedColumn() {
        String text = "x1,y1,z1,x2,y2,z2,note\n1,2,3,4,5,6,\"oops\n6,5,4,3,2,1,\n";
        assertTrue(captureErrorMessage(() -> readScene("", text)).startsWith("Line 2: A quotation mark"));
        assertTrue(captureErrorMessage(() -> readScene("", text.replace("oops", " oops")))
                .startsWith("Line 2: A quotation mark"));
    }

    @Test
    void rejectsInvalidHeadersWithAReason() {
        assertEquals(
                "Line 1: The column “z3” is missing.",
                captureErrorMessage(() -> readScene("", CANONICAL_CSV.replace("z3", "w3"))));
        assertEquals(
                "Line 1: There are two columns called “x1”.",
                captureErrorMessage(() -> readScene("", "x1," + CANONICAL_CSV)));
        assertTrue(captureErrorMessage(() -> readScene("", "x5," + CANONICAL_CSV))
                .startsWith("Line 1: A row holds at most four vertices."));
        assertTrue(captureErrorMessage(() -> readScene("a.txt", ROWS)).startsWith("No row names the columns."));
    }

    @Test
    void pastedRowsNeedNoHeader() throws InvalidInputException {
        assertEquals(EXPECTED_FACES, readPastedRows("\n" + ROWS.replace(',', '\t')));
        assertEquals(
                EXPECTED_FACES.get(2).vertices(),
                readPastedRows("1\t2\t3\t4\t5\t6").get(0).vertices());
        assertEquals(EXPECTED_FACES, readPastedRows(mapRows(CsvSceneReaderTest::reverseCells)));
        assertTrue(captureErrorMessage(() -> readPastedRows("1\t2\t3")).startsWith("Paste whole rows"));
    }

    @Test
    void rejectsTooManyRowsBeforeParsing() {
        TextFile file = new TextFile("", HEADER + "1\n".repeat(SceneLimits.MAX_FACES + 1));
        assertTrue(captureErrorMessage(() -> createReader(file).readToEnd())
                .contains("more than 1\u00a0000\u00a0000 faces"));
    }

    private static List<Face> readPastedRows(String text) throws InvalidInputException {
        return listFaces(SceneFormatDetector.createPasteReader(new TextFile("", text), ENGLISH)
                .readToEnd()
                .scene());
    }

    private static String mapRows(UnaryOperator<String> mapper) {
        return CANONICAL_CSV.lines().map(mapper).collect(Collectors.joining("\n"));
    }

    private static String mapCells(UnaryOperator<String> mapper) {
        return mapRows(row -> Stream.of(row.split(",", -1)).map(mapper).collect(Collectors.joining(",")));
    }

    private static String reverseCells(String row) {
        List<String> cells = Arrays.asList(row.split(",", -1));
        Collections.reverse(cells);
        return String.join(",", cells);
    }
}
