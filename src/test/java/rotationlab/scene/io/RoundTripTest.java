package rotationlab.scene.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.scene.io.SceneFixtures.listFaces;
import static rotationlab.scene.io.SceneFixtures.readScene;
import static rotationlab.scene.io.SceneFixtures.writeToString;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;
import static rotationlab.text.TestLocalizers.RUSSIAN;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import rotationlab.scene.Face;
import rotationlab.scene.FaceGeometry;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.io.csv.CsvSceneWriter;
import rotationlab.scene.io.detect.SceneFormatDetector;
import rotationlab.scene.io.obj.ObjWriter;
import rotationlab.scene.io.url.SceneUrlCodec;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.TestLocalizers;

class RoundTripTest {
    private static final String FUZZ_CHARACTERS = "\"\"\n\r\t ,;_/\\#-+.e019fvlwnx=\0\ufeffя";

    private interface DocumentParser {
        SceneDocument parse(String text) throws InvalidInputException;
    }

    @Property(tries = 300, seed = "1")
    void csvRoundTripsWithEitherSeparator(@ForAll long seed) throws InvalidInputException {
        SceneDocument scene = SceneFixtures.generateRandomDocument(new Random(seed), 4);
        for (Localizer localizer : List.of(ENGLISH, RUSSIAN)) {
            assertDocumentsEqual(scene, readScene("a.csv", writeToString(new CsvSceneWriter(scene, localizer))));
        }
    }

    @Property(tries = 300, seed = "2")
    void objRoundTrips(@ForAll long seed) throws InvalidInputException {
        SceneDocument scene = SceneFixtures.generateRandomDocument(new Random(seed), 9);
        assertDocumentsEqual(scene, readScene("a.obj", writeToString(new ObjWriter(scene, DECIMALS))));
    }

    @Property(tries = 300, seed = "3")
    void urlRoundTrips(@ForAll long seed) throws InvalidInputException {
        SceneDocument scene = SceneFixtures.generateRandomDocument(new Random(seed), 9);
        assertDocumentsEqual(scene, SceneUrlCodec.decodeScene(SceneUrlCodec.encodeScene(scene, DECIMALS), DECIMALS));
    }

    @Property(tries = 1500, seed = "4")
    void fuzzedInputYieldsAValidSceneOrAnError(@ForAll long seed) {
        Random random = new Random(seed);
        SceneDocument scene = SceneFixtures.generateRandomDocument(random, 4);
        String csv = writeToString(new CsvSceneWriter(scene, ENGLISH));
        String obj = writeToString(new ObjWriter(scene, DECIMALS));
        String materials = applyRandomMutations("newmtl a\nKd 1 0.5 0\n", random);
        assertValidOrRejected(applyRandomMutations(csv, random), text -> readScene("a.csv", text));
        assertValidOrRejected(
                applyRandomMutations(csv.substring(csv.indexOf('\n')), random),
                text -> SceneFormatDetector.createPasteReader(new TextFile("", text), ENGLISH)
                        .readToEnd());
        assertValidOrRejected(applyRandomMutations(obj, random), text -> readScene("a.obj", text));
        assertValidOrRejected(obj, text -> readScene("a.obj", text, new TextFile("a.mtl", materials)));
        assertValidOrRejected(
                applyRandomMutations(SceneUrlCodec.encodeScene(scene, DECIMALS), random),
                text -> SceneUrlCodec.decodeScene(text, DECIMALS));
    }

    @Test
    void writesTheDocumentedCsvWithFormulasEscaped() {
        Scene scene = Scene.of(List.of(
                Face.createWall("=SUM(A1)", 0x3aa585, -100, 200, 100, 200, 99.5),
                Face.createWall("a;@b", 0x0000ff, 0, 0, 1, 1, 2)));
        assertEquals(
                """
                name,colour,x1,y1,z1,x2,y2,z2,x3,y3,z3,x4,y4,z4\r
                '=SUM(A1),#3aa585,-100,0,200,100,0,200,100,99.5,200,-100,99.5,200\r
                "a;@b",#0000ff,0,0,0,1,0,1,1,2,1,0,2,0\r
                """,
                writeToString(
                        new CsvSceneWriter(new SceneDocument(scene, SceneDefaults.fitLevelView(scene)), ENGLISH)));
    }

    @Test
    void writesRightHandedObjWithVertexColours() {
        Scene scene = Scene.of(List.of(Face.createWall("wall", 0xff3300, 0, 2, 1, 0, 3)));
        assertEquals(
                """
                # Rotation Lab
                g wall
                v 0 0 -2 1 0.2 0
                v 1 0 0 1 0.2 0
                v 1 3 0 1 0.2 0
                v 0 3 -2 1 0.2 0
                f 1 2 3 4
                """,
                writeToString(new ObjWriter(new SceneDocument(scene, SceneDefaults.fitLevelView(scene)), DECIMALS)));
    }

    @Test
    void csvPreservesTheAreaOfAConcaveFace() throws InvalidInputException {
        SceneDocument letterU = readScene(
                "u.obj", "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf 1 2 3 4 5 6 7 8");
        SceneDocument reopened = readScene("u.csv", writeToString(new CsvSceneWriter(letterU, ENGLISH)));
        double area = IntStream.range(0, reopened.scene().getFaceCount())
                .mapToDouble(face ->
                        new FaceGeometry(reopened.scene(), face).getNormal().length() / 2)
                .sum();
        assertEquals(9 - 2, area, 1e-12);
        assertEquals(letterU.defaults(), reopened.defaults());
    }

    private static void assertDocumentsEqual(SceneDocument expected, SceneDocument actual) {
        assertEquals(listFaces(expected.scene()), listFaces(actual.scene()));
        assertEquals(expected.defaults(), actual.defaults());
    }

    private static void assertValidOrRejected(String text, DocumentParser parser) {
        try {
            SceneDocument document = parser.parse(text);
            for (Face face : listFaces(document.scene())) {
                assertTrue(face.vertices().size() >= 2 && face.colour() >>> 24 == 0, text);
                face.vertices().forEach(vertex -> assertTrue(vertex.length() < 2e9, text));
            }
            assertTrue(
                    document.defaults().farDistance() > document.defaults().nearDistance()
                            && document.defaults().nearDistance() > 0,
                    text);
        } catch (InvalidInputException exception) {
            TestLocalizers.getAll()
                    .forEach(localizer -> assertFalse(
                            exception.getReason().formatWith(localizer).isBlank()));
        }
    }

    private static String applyRandomMutations(String text, Random random) {
        StringBuilder mutated = new StringBuilder(text);
        for (int mutationCount = 1 + random.nextInt(4); mutationCount > 0 && mutated.length() > 0; mutationCount--) {
            int index = random.nextInt(mutated.length());
            switch (random.nextInt(8)) {
                case 0 -> mutated.setLength(index);
                case 1, 2 -> mutated.delete(index, index + 1 + random.nextInt(12));
                default -> mutated.insert(index, FUZZ_CHARACTERS.charAt(random.nextInt(FUZZ_CHARACTERS.length())));
            }
        }
        return mutated.toString();
    }
}
