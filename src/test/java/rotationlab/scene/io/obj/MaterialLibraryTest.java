package rotationlab.scene.io.obj;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.scene.io.SceneFixtures.createReader;
import static rotationlab.scene.io.SceneFixtures.formatWarnings;
import static rotationlab.scene.io.SceneFixtures.listFaces;
import static rotationlab.scene.io.SceneFixtures.loadFixture;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.scene.Face;
import rotationlab.scene.io.SceneFixtures;
import rotationlab.scene.io.SceneLimits;
import rotationlab.scene.io.SceneReader;
import rotationlab.scene.io.TextFile;
import rotationlab.scene.io.detect.SceneFormatDetector;
import rotationlab.text.InvalidInputException;

class MaterialLibraryTest {
    private static final String VERTEX_STATEMENTS = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\n";
    private static final String TRIANGLE = VERTEX_STATEMENTS + "usemtl m\nf 1 2 3\n";

    /** The top row is red and green; the bottom row is blue and fully transparent. */
    private static final Texture FOUR_PIXEL_TEXTURE =
            new Texture("My Skin.PNG", 2, 2, new byte[] {-1, 0, 0, -1, 0, -1, 0, -1, 0, 0, -1, -1, 0, 0, 0, 0});

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "0.25 0.75 | My Skin.PNG | ff0000",
                "0.75 0.75 | C:\\Users\\me\\my skin.png | 00ff00",
                "0.25 0.25 | \"../textures/My Skin.tga\" | 0000ff",
                "1 1 | -bm 0.5 -clamp on My Skin.PNG | 00ff00",
                "-0.75 3.25 | My Skin.PNG | 0000ff",
                "0.25 0.25 | -s 3 1 1 -o 0 0.5 My Skin.PNG | 00ff00",
                "nan nan | My Skin.PNG | 0000ff",
                "0.75 0.25 | My Skin.PNG | 555555",
            })
    void samplesTheTextureAtTheFaceUvs(String uv, String mapArguments, String expectedColour)
            throws InvalidInputException {
        SceneReader reader = createObjReader(
                VERTEX_STATEMENTS + "vt 0 0\nvt " + uv + "\nusemtl m\nf 1/2 2/2/7 3/-1",
                "newmtl m\nKd 0 0 0\nmap_Kd " + mapArguments,
                FOUR_PIXEL_TEXTURE);
        assertEquals(List.of(expectedColour), readFaceColours(reader));
        assertEquals("", formatWarnings(reader));
    }

    @Test
    void faceWithoutUvsUsesTheTextureAverage() throws InvalidInputException {
        assertEquals(
                List.of("555555"),
                readFaceColours(createObjReader(TRIANGLE, "newmtl m\nmap_Kd my skin.png", FOUR_PIXEL_TEXTURE)));
    }

    @ParameterizedTest
    @CsvSource({"texture-only, texture.png, 8fb8e0", "maya-black, skin.png, 8fb8e0", "palette, palette.png, ffffff"})
    void missingTextureGivesAVisibleColourAndAWarning(String model, String textureName, String expectedColour)
            throws InvalidInputException {
        SceneReader reader = createFixtureReader(model);
        assertEquals(expectedColour, readFaceColours(reader).get(0));
        assertEquals("Some colours are in images. Open those too: " + textureName + ".", formatWarnings(reader));
    }

    @Test
    void convertsOnlyBlenderColoursFromLinear() throws InvalidInputException {
        assertEquals(List.of("3a4c30"), readFaceColours(createFixtureReader("blender-linear")));
        assertEquals(
                List.of("bcbcbc"),
                readFaceColours(createObjReader(TRIANGLE, "# Blender MTL File: 'a.blend'\nnewmtl m\nKd 0.5")));
        assertEquals(List.of("808080"), readFaceColours(createObjReader(TRIANGLE, "# Rhino\nnewmtl m\nKd 0.5")));
    }

    @ParameterizedTest
    @CsvSource({"0 0 0, 484848", "0.07 0.09 0.15, 434857", "0 0 1, 0000ff", "0 80 0, 005000"})
    void brightensVeryDarkMaterials(String diffuseColour, String expectedColour) throws InvalidInputException {
        assertEquals(
                List.of(expectedColour), readFaceColours(createObjReader(TRIANGLE, "newmtl m\nKd " + diffuseColour)));
    }

    @Test
    void replacesTransparentFacesWithOutlines() throws InvalidInputException {
        SceneReader reader = createFixtureReader("glass");
        assertEquals(List.of(3, 2, 2, 2, 2), readFaceVertexCounts(reader));
        assertEquals(2, reader.getPolygonCount());
        assertEquals("Nearly transparent faces (1) are drawn as outlines.", formatWarnings(reader));
    }

    @ParameterizedTest
    @CsvSource({"d 0.1, 5", "Tr 0.9, 5", "d 0.5, 3", "Tr 1, 3", "d -halo 0.1, 3", "'d 1\nTr 0.9', 3"})
    void outlineOmitsSharedEdges(String opacity, int expectedFaceCount) throws InvalidInputException {
        SceneReader reader =
                createObjReader(VERTEX_STATEMENTS + "f 1 2 4\nusemtl m\nf 1 2 3\nf 1 3 4", "newmtl m\n" + opacity);
        assertEquals(expectedFaceCount, readFaceVertexCounts(reader).size());
    }

    @Test
    void fullyTransparentModelIsReadAsOpaque() throws InvalidInputException {
        SceneReader reader = createObjReader(TRIANGLE, "newmtl m\nd 0");
        assertEquals(List.of(3), readFaceVertexCounts(reader));
        assertEquals("", formatWarnings(reader));
    }

    @ParameterizedTest
    @ValueSource(strings = {"newmtl m\nKd 1 0 0\n" + TRIANGLE, "mtllib a.mtl\n" + TRIANGLE + "newmtl m\nKd 1 0 0"})
    void inlineMaterialsApplyBeforeOrAfterUse(String model) throws InvalidInputException {
        SceneReader reader = createReader(new TextFile("a.obj", model));
        assertEquals(List.of("ff0000"), readFaceColours(reader));
        assertEquals("", formatWarnings(reader));
    }

    @Test
    void oneByteRangeVertexColourSetsTheFileScale() throws InvalidInputException {
        SceneReader reader = createReader(loadFixture("dark-vertex-colours.obj"));
        assertEquals(List.of("010000", "c81e1e"), readFaceColours(reader));
    }

    @Test
    void warnsOfUnusedAndMissingResources() throws InvalidInputException {
        assertEquals(
                "“a.mtl” was not used: no face has any of its materials. For the model’s own colours, open “b.mtl” too.",
                formatWarnings(createObjReader("mtllib C:\\b.mtl\n" + TRIANGLE, "newmtl other\nKd 1 0 0")));
        assertEquals(
                "No MTL file describes these materials, so they have default colours: roof.",
                formatWarnings(
                        createObjReader(TRIANGLE + "usemtl roof\nf 1 3 4\nusemtl (null)", "newmtl m\nKd 1 0 0")));
        assertTrue(formatWarnings(createObjReader(TRIANGLE, "newmtl m\nKd 1 0 0", FOUR_PIXEL_TEXTURE))
                .endsWith("from them: My Skin.PNG."));
        assertTrue(formatWarnings(
                        createObjReader(TRIANGLE, "newmtl m\nmap_Kd a.tga", new Texture("a.tga", 0, 0, new byte[0])))
                .endsWith("save them as PNG: a.tga."));
    }

    @Test
    void rejectsTooManyMaterials() {
        String library = IntStream.rangeClosed(0, SceneLimits.MAX_MATERIALS)
                .mapToObj(i -> "newmtl " + i)
                .collect(Collectors.joining("\n"));
        assertTrue(SceneFixtures.captureErrorMessage(() -> createObjReader(TRIANGLE, library))
                .contains("100\u00a0000 materials"));
    }

    private static SceneReader createFixtureReader(String model) throws InvalidInputException {
        return createReader(loadFixture(model + ".obj"), loadFixture(model + ".mtl"));
    }

    private static SceneReader createObjReader(String model, String library, Texture... textures)
            throws InvalidInputException {
        return SceneFormatDetector.createReader(
                new TextFile("a.obj", model), List.of(new TextFile("a.mtl", library)), List.of(textures), ENGLISH);
    }

    private static List<String> readFaceColours(SceneReader reader) throws InvalidInputException {
        return listFaces(reader.readToEnd().scene()).stream()
                .map(face -> "%06x".formatted(face.colour()))
                .toList();
    }

    private static List<Integer> readFaceVertexCounts(SceneReader reader) throws InvalidInputException {
        return listFaces(reader.readToEnd().scene()).stream()
                .map(Face::vertices)
                .map(List::size)
                .toList();
    }
}
