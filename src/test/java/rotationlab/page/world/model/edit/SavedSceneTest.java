package rotationlab.page.world.model.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.scene.io.SceneFixtures.listFaces;

import java.io.ByteArrayInputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import javax.xml.parsers.DocumentBuilderFactory;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.history.SavedScene;
import rotationlab.scene.history.SavedScene.SceneChunk;
import rotationlab.scene.history.SceneOrigin;
import rotationlab.scene.history.Thumbnail;
import rotationlab.scene.io.SceneFixtures;
import rotationlab.text.InvalidInputException;

class SavedSceneTest {
    /**
     * Start position (0, 50, 0), yaw 20, pitch 0; step length 20, near distance 1, far distance 1200, ground y 0, orbit
     * radius 0.
     */
    private static final String DEFAULTS_HEX = "0000000000000000 4049000000000000 0000000000000000 4034000000000000"
            + " 0000000000000000 4034000000000000 3ff0000000000000 4092c00000000000 0000000000000000 0000000000000000";

    private static final String HEADER = "1 page-1 0 0 1 1 page-2";

    /** Two lines named я, from (1, 0, 0) to (0, 2, 0) and back. */
    private static final String BASE_HEX = DEFAULTS_HEX + " 00000000 00000001 00000000 00000000 00000002"
            + " 00000002 3ff0000000000000 0000000000000000 0000000000000000"
            + " 0000000000000000 4000000000000000 0000000000000000"
            + " 00000002 00ff0000 00000002 00000000 00000001 00000001 044f"
            + " 000000ff 00000002 00000001 00000000 ffffffff";

    /** The first line is deleted. */
    private static final String EDIT_HEX =
            DEFAULTS_HEX + " 00000000 00000001 00000000 00000001 00000000 00000000 00000000";

    @Test
    void formatVersionOneRoundTrips() throws InvalidInputException {
        SavedScene savedScene = SavedScene.deserializeScene(
                HEADER, List.of(createChunk("page-1.0", BASE_HEX), createChunk("page-2", EDIT_HEX)));
        Face red = Face.of("я", 0xff0000, new Vec3(1, 0, 0), new Vec3(0, 2, 0));
        Face blue = Face.of("я", 0x0000ff, new Vec3(0, 2, 0), new Vec3(1, 0, 0));
        assertEquals(List.of(blue), listFaces(savedScene.editLog().document().scene()));
        assertEquals(
                List.of(red, blue),
                listFaces(savedScene.editLog().undoStep().document().scene()));
        assertEquals(
                new SceneDefaults(CameraPose.of(0, 50, 0, 20), 20, 1, 1200, 0),
                savedScene.editLog().document().defaults());

        assertEquals(HEADER, savedScene.serializeHeader());
        assertEquals(
                List.of("page-1.0" + BASE_HEX.replace(" ", ""), "page-2" + EDIT_HEX.replace(" ", "")),
                savedScene.createChunks().stream()
                        .map(chunk -> chunk.id()
                                + HexFormat.of().formatHex(chunk.bytes().get()))
                        .toList());
    }

    @Test
    void rejectsANewerFormatVersion() {
        InvalidInputException exception =
                assertThrows(InvalidInputException.class, () -> SavedScene.deserializeScene("2 whatever", List.of()));
        assertEquals("edit.savedByNewerVersion", exception.getReason().getKey());
    }

    @Property(tries = 60, seed = "9")
    void restoresAnySceneWithItsUndoHistory(@ForAll long seed) throws InvalidInputException {
        Random random = new Random(seed);
        EditorState editorState = SceneSwitchActions.openCustomScene(
                EditorStates.createEmpty(), SceneFixtures.generateRandomDocument(random, 9), SceneOrigin.PASTED);
        for (int step = 0; step < 8; step++) {
            int index = random.nextInt(editorState.getScene().getFaceCount() + 1);
            editorState = switch (random.nextInt(5)) {
                case 0 -> EditorActions.rotateUpright(editorState);
                case 1 -> EditorActions.deleteSelectedFace(editorState.selectFace(index));
                case 2 -> editorState.getRevision().editLog().appliedCount() > 0 ? editorState.undoStep() : editorState;
                default ->
                    EditorActions.insertFaces(
                            editorState,
                            index,
                            SceneFixtures.generateRandomDocument(random, 5).scene());
            };
        }
        EditorState reloaded =
                SceneSwitchActions.openSavedScene(EditorStates.of(BuiltInScene.SEVEN), saveAndLoad(editorState));
        assertEquals(SceneOrigin.PASTED, reloaded.getRevision().origin());
        assertSameScene(editorState, reloaded);
        assertSameScene(editorState.redoStep(), reloaded.redoStep());
        while (editorState.getRevision().editLog().appliedCount() > 0) {
            editorState = editorState.undoStep();
            reloaded = reloaded.undoStep();
            assertSameScene(editorState, reloaded);
        }
    }

    @Test
    void savesAnEditOfALargeSceneAsOneSmallChunk() throws InvalidInputException {
        EditorState first = EditorActions.deleteSelectedFace(SceneSwitchActions.openBuiltInScene(
                        EditorStates.createEmpty(), LoadedScene.of(BuiltInScene.MAZE, 25_000, 1))
                .selectFace(15_000));
        EditorState second = EditorActions.setColour(first.selectFace(7), 0x123456);
        List<String> savedChunkIds = first.getRevision().toSavedScene().createChunks().stream()
                .map(SceneChunk::id)
                .toList();
        List<SceneChunk> added = second.getRevision().toSavedScene().createChunks().stream()
                .filter(chunk -> !savedChunkIds.contains(chunk.id()))
                .toList();
        assertEquals(1, added.size());
        assertTrue(added.get(0).bytes().get().length < 300);
        assertSameScene(second, SceneSwitchActions.openSavedScene(EditorStates.createEmpty(), saveAndLoad(second)));
    }

    @Test
    void thumbnailIsATopViewWithZUp() throws Exception {
        String dataUrl = Thumbnail.createDataUrl(Scene.of(List.of(Face.createWall("<", 0x3aa585, 0, 0, 10, 10, 5))));
        byte[] svg = URLDecoder.decode(dataUrl.substring(dataUrl.indexOf(',') + 1), StandardCharsets.UTF_8)
                .getBytes(StandardCharsets.UTF_8);
        NodeList paths = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg))
                .getElementsByTagName("path");
        assertEquals("#3aa585", ((Element) paths.item(0)).getAttribute("stroke"));
        assertTrue(((Element) paths.item(0)).getAttribute("d").startsWith("M 80 270 320 30"));
        assertTrue(Thumbnail.createDataUrl(BuiltInScene.FIELD.createScene(100_000, 1))
                        .length()
                < 30_000);
    }

    static SavedScene saveAndLoad(EditorState editorState) throws InvalidInputException {
        return SavedScene.deserializeScene(
                editorState.getRevision().toSavedScene().serializeHeader(),
                editorState.getRevision().toSavedScene().createChunks());
    }

    private static void assertSameScene(EditorState expected, EditorState actual) {
        assertEquals(listFaces(expected.getScene()), listFaces(actual.getScene()));
        assertEquals(expected.getSceneDefaults(), actual.getSceneDefaults());
    }

    private static SceneChunk createChunk(String id, String hex) {
        return new SceneChunk(id, () -> HexFormat.of().parseHex(hex.replace(" ", "")));
    }
}
