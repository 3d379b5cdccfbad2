package rotationlab.scene.io.obj;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.scene.io.SceneFixtures.captureErrorMessage;
import static rotationlab.scene.io.SceneFixtures.createReader;
import static rotationlab.scene.io.SceneFixtures.formatWarnings;
import static rotationlab.scene.io.SceneFixtures.listFaces;
import static rotationlab.scene.io.SceneFixtures.readScene;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.math.Vec3;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.SceneLimits;
import rotationlab.scene.io.SceneReader;
import rotationlab.scene.io.TextFile;
import rotationlab.text.InvalidInputException;

class ObjReaderTest {
    private static final String VERTEX_STATEMENTS = "v 0 0 1\nv 2 0 1\nv 0 3.5 -4\n";
    private static final List<Vec3> EXPECTED_VERTICES =
            List.of(new Vec3(0, 0, -1), new Vec3(2, 0, -1), new Vec3(0, 3.5, 4));

    @ParameterizedTest
    @ValueSource(
            strings = {
                VERTEX_STATEMENTS + "f 1 2 3",
                VERTEX_STATEMENTS + "vt 0 0\nf 1/1 2/1 3/1\n",
                VERTEX_STATEMENTS + "vn 0 0 1\nf 1//1 2//1 3//1\n",
                VERTEX_STATEMENTS + "f 1/1/1 2/ 3//\n",
                VERTEX_STATEMENTS + "f -3 -2/-1 -1//-1\nv 9 9 9\n",
                VERTEX_STATEMENTS + "f 1 \\\n 2\\\r\n3 # a comment\n",
                VERTEX_STATEMENTS + "# saved in C:\\\nf 1 2 3\n",
                VERTEX_STATEMENTS
                        + "s off\np 1\nvp 0.5\ncstype bspline\ncurv 0 1 1 \\\n 2 3\nend\nmtllib a b.mtl\nf 1 2 3",
                "\ufeffv 0 0 1\r\nv 2 0 1\r\n\r\n  \r\nv 0 3.5 -4\r\nf 1 2 3 \r\n",
                "v 0 0 1\rv 2 0 1\rv 0 3.5 -4\rf 1 2 3\r",
                "  v\t0 \t0\t\t1\n\tv  2  0  1\nv 0 3.5 -4\nf\t1\t2\t3",
                "v -0.0 0. 1.0E+000 1.0\nv +2 .0 10e-1 1\nv 0 3,500 -4,000\nf 1 2 3",
            })
    void parsesEveryTriangleSyntaxAndNegatesZ(String text) throws InvalidInputException {
        assertEquals(
                List.of(new Face("", Face.DEFAULT_COLOUR, EXPECTED_VERTICES)),
                listFaces(readScene("", text).scene()));
    }

    @Property(tries = 500, seed = "1")
    void numberParsingMatchesParseDouble(@ForAll long seed) throws InvalidInputException {
        Random random = new Random(seed);
        String numberText = BigDecimal.valueOf(random.nextGaussian() * Math.pow(10, random.nextInt(18) - 10))
                .setScale(random.nextInt(25), RoundingMode.DOWN)
                .toPlainString();
        assertEquals(
                Double.parseDouble(numberText),
                readScene("a.obj", "v " + numberText + " 0 0\nl 1 1").scene().getX(0));
    }

    /**
     * The padding moves the tokenizer's buffer boundary, at 16,384 characters, through every offset of the statements.
     */
    @Test
    void parsesStatementsAcrossBufferBoundaries() throws InvalidInputException {
        for (int padding = 16_330; padding < 16_390; padding++) {
            String text = "#".repeat(padding) + "\r\n" + VERTEX_STATEMENTS.replace("\n", "\r\n") + "f 1 \\\r\n2 3\r\n";
            assertEquals(
                    EXPECTED_VERTICES,
                    readScene("a.obj", text).scene().getFace(0).vertices());
            assertTrue(
                    captureErrorMessage(() -> readScene("a.obj", text + "f 9")).startsWith("Line 7:"));
        }
    }

    @Test
    void removesUnusedVertices() throws InvalidInputException {
        Scene scene = readScene("a.obj", "v 9 9 9\n".repeat(3000) + VERTEX_STATEMENTS + "f -3 -2 -1\nv 7 7 7")
                .scene();
        assertEquals(3, scene.getVertexCount());
        assertEquals(EXPECTED_VERTICES, scene.getFace(0).vertices());
    }

    @Test
    void rejectsTooManyVertexIndices() {
        String face = "f" + " 1 2 3 1".repeat(2500) + "\n";
        assertTrue(captureErrorMessage(() -> readScene("a.obj", VERTEX_STATEMENTS + face.repeat(601)))
                .contains("6\u00a0000\u00a0000 vertices"));
    }

    @Test
    void sparseSceneIsFittedToOneCluster() throws InvalidInputException {
        String clusters = VERTEX_STATEMENTS + "f 1 2 3\nv 5000 0 0\nv 5002 0 0\nv 5000 2 0\nf 4 5 6\n";
        SceneReader reader = createReader(new TextFile("a.obj", clusters));
        assertEquals(
                0,
                reader.readToEnd()
                        .defaults()
                        .getOrbitCentre()
                        .minus(new Vec3(5001, 1, 0))
                        .length(),
                0.01);
        assertTrue(formatWarnings(reader).contains("far apart"));
        assertEquals(
                2501,
                readScene("a.obj", clusters + "f 1 3 5")
                        .defaults()
                        .getOrbitCentre()
                        .x(),
                10);
    }

    @Test
    void concaveNonPlanarPolygonRemainsOneFace() throws InvalidInputException {
        SceneDocument arrow = readScene("a.obj", "v 0 0 0\nv 2 1 0\nv 4 0 0\nv 3 3 1\nv 1 3 0\nf 1 2 3 4 5");
        assertEquals(1, arrow.countPolygons());
        assertEquals(5, arrow.scene().getFaceVertexCount(0));
    }

    @Test
    void splitsPolylinesIntoSegmentsThatAreNotPolygons() throws InvalidInputException {
        SceneDocument lines = readScene("a.obj", VERTEX_STATEMENTS + "l 1 2/1 3");
        assertEquals(0, lines.countPolygons());
        assertEquals(
                List.of(EXPECTED_VERTICES.subList(0, 2), EXPECTED_VERTICES.subList(1, 3)),
                listFaces(lines.scene()).stream().map(Face::vertices).toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v 0 0 0 0.6 0 0.2\nv 1 0 0 0 0.6 0.2\nv 0 1 0 0.6 0 0.2\nusemtl grey\nf 1 2 3",
                "v 0 0 0 153 0 51 255\nv 1 0 0 0 153 51 255\nv 0 1 0 153 0 51 255\nf 1 2 3"
            })
    void averagesVertexColoursPerFace(String text) throws InvalidInputException {
        assertEquals(0x663333, readScene("a.obj", text).scene().getFaceColour(0));
    }

    @Test
    void usesDiffuseColoursOrDistinctFallbacks() throws InvalidInputException {
        String model = VERTEX_STATEMENTS + "usemtl Red brick\nf 1 2 3\nusemtl grey\nf 1 2 3\nusemtl Red brick\nf 1 2 3";
        TextFile library = new TextFile(
                "a.mtl", "newmtl Red brick\r\n\tKa 0 1 0\r\n\tKd 1 0.2 0\r\nnewmtl grey\nKd 0.4\nKd spectral a.rfl");
        assertEquals(
                List.of(0xff3300, 0x666666, 0xff3300),
                listFaces(readScene("a.obj", model, library).scene()).stream()
                        .map(Face::colour)
                        .toList());

        Scene withoutLibrary = readScene("a.obj", model).scene();
        assertNotEquals(withoutLibrary.getFaceColour(0), withoutLibrary.getFaceColour(1));
        assertEquals(withoutLibrary.getFaceColour(0), withoutLibrary.getFaceColour(2));
        assertTrue(captureErrorMessage(() -> readScene("a.obj", model, new TextFile("a.mtl", "newmtl a\nKd 1 x 0")))
                .startsWith("In “a.mtl”. Line 2: “x” is not a number."));
    }

    @Test
    void facesAreNamedAfterTheirGroupOrObject() throws InvalidInputException {
        Scene scene = readScene("a.obj", VERTEX_STATEMENTS + "o My house\nf 1 2 3\ng roof #2\nf 1 2 3\ng\nf 1 2 3")
                .scene();
        assertEquals(
                List.of("My house", "roof #2", "My house"),
                listFaces(scene).stream().map(Face::name).toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "f 1 2 4 | There is no vertex “4”. Vertices so far: 3.",
                "f 0 1 2 | There is no vertex “0”.",
                "f -4 1 2 | There is no vertex “-4”.",
                "f 1 2 4294967299 | There is no vertex “4294967299”.",
                "f 1 2 2.5 | There is no vertex “2.5”.",
                "f 1 | A face or line needs from 2 to",
                "v 1 2 | A vertex needs three numbers",
                "v 1 nan 2 | “nan” is not a number.",
                "v 1 2-3 4 | “2-3” is not a number.",
                "v 1 - 4 | “-” is not a number.",
                "v 1 2 1e10 | That is too large.",
            })
    void reportsTheLineOfAnInvalidStatement(String statement, String expectedReason) {
        String message =
                captureErrorMessage(() -> readScene("a.obj", VERTEX_STATEMENTS + "f 1 \\\r\n2 3\r\n" + statement));
        assertTrue(message.startsWith("Line 6: " + expectedReason), message);
    }

    @Test
    void rejectsEmptyAndUnsupportedFiles() {
        assertEquals("There are no faces in it.", captureErrorMessage(() -> readScene("a.obj", VERTEX_STATEMENTS)));
        assertEquals("There are no faces in it.", captureErrorMessage(() -> readScene("a.csv", " \n")));
        assertTrue(
                captureErrorMessage(() -> readScene("model", "PK\3\4 v 1 2 3")).contains("Unpack it"));
        assertTrue(captureErrorMessage(() -> readScene("a.xlsx", "PK\3\4")).startsWith("Save the spreadsheet as CSV"));
        assertTrue(captureErrorMessage(() -> readScene("a.stl", "solid a\nvertex 0 0 0"))
                .startsWith("It is neither"));
    }

    @Test
    void rejectsTooManyFacesBeforeTheEndOfInput() {
        TextFile file = new TextFile(
                "a.obj", VERTEX_STATEMENTS + "f 1 2 3\n".repeat(SceneLimits.MAX_FACES + 1) + "v is broken");
        assertTrue(captureErrorMessage(() -> createReader(file).readToEnd())
                .contains("more than 1\u00a0000\u00a0000 faces"));
    }

    @Test
    void readsLongFilesInBatches() throws InvalidInputException {
        SceneReader reader = createReader(new TextFile("a.obj", VERTEX_STATEMENTS + "f 1 2 3\n".repeat(10_000)));
        while (reader.getProgress() == 0) {
            reader.readNextBatch();
        }
        assertFalse(reader.isDone());
        assertEquals(0.2, reader.getProgress(), 0.01);
        assertEquals(10_000, reader.readToEnd().countPolygons());
    }
}
