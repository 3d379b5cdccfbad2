package rotationlab.page.world.model.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static rotationlab.scene.io.SceneFixtures.listFaces;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import rotationlab.math.Vec3;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.history.SceneOrigin;
import rotationlab.scene.io.SceneFixtures;
import rotationlab.scene.io.SceneReader;
import rotationlab.scene.io.TextFile;
import rotationlab.text.InvalidInputException;

class ReimportMergerTest {
    private static final String MODEL = """
            mtllib a.mtl
            v 0 0 0\nv 4 0 0\nv 0 3 0\nv 0 0 -2
            usemtl first\nf 1 2 3\nusemtl second\nf 1 2 4\nusemtl third\nf 1 3 4\nf 2 3 4
            """;
    private static final String MATERIALS = "newmtl first\nKd 1 0 0\nnewmtl second\nKd 0 1 0\nnewmtl third\nKd 0 0 1\n";

    @Test
    void materialsColourAnEditedModelInOneUndoStep() throws InvalidInputException {
        EditorState edited = EditorActions.deleteSelectedFace(openModel().selectFace(0));
        edited = EditorActions.insertFaces(edited, 0, Scene.of(List.of(Face.createWall("mine", 1, 0, 0, 1, 1, 1))));
        edited = EditorActions.setHeight(edited.selectFace(2), 7);
        edited = EditorActions.rotateUpright(EditorActions.setColour(edited.selectFace(3), 2));
        EditorState merged = addMaterials(edited, MATERIALS);
        assertEquals(List.of(1, 0x00ff00, 0x0000ff, 2), listColours(merged));
        assertEquals(
                listFaces(edited.getScene()).stream().map(Face::vertices).toList(),
                listFaces(merged.getScene()).stream().map(Face::vertices).toList());
        assertEquals(listFaces(edited.getScene()), listFaces(merged.undoStep().getScene()));
        assertEquals(
                List.of(1, 0xffffff, 0x0000ff, 2),
                listColours(addMaterials(merged, MATERIALS.replace("Kd 0 1 0", "Kd 1 1 1"))));
    }

    @Test
    void transparentMaterialReplacesItsFacesByOutlines() throws InvalidInputException {
        String materials = MATERIALS.replace("Kd 1 0 0", "Kd 1 0 0\nd 0.1");
        EditorState merged = addMaterials(EditorActions.rotateUpright(openModel()), materials);
        List<Integer> expected = List.of(0x00ff00, 0x0000ff, 0x0000ff, 0xff0000, 0xff0000, 0xff0000);
        assertEquals(expected, listColours(merged));
        // The edge from (4, 0, 0) to (0, 3, 0), rotated 90° about the x axis.
        assertEquals(
                List.of(new Vec3(4, 0, 0), new Vec3(0, 0, 3)),
                merged.getScene().getFace(4).vertices());
        assertEquals(expected, listColours(addMaterials(merged, materials)));
    }

    @Test
    void anotherModelIsNotMerged() throws InvalidInputException {
        for (String other : List.of(MODEL.replace("v 4", "v 5"), MODEL + "f 3 2 1", MODEL.replace("f 1 2 4", ""))) {
            assertNull(ReimportMerger.createEdit(
                    openModel().getRevision().editLog(),
                    SceneFixtures.readScene("b.obj", other).scene(),
                    false));
        }
    }

    private static EditorState openModel() throws InvalidInputException {
        return SceneSwitchActions.openCustomScene(
                EditorStates.createEmpty(), SceneFixtures.readScene("a.obj", MODEL), SceneOrigin.OTHER);
    }

    private static EditorState addMaterials(EditorState state, String materials) throws InvalidInputException {
        SceneReader reader = SceneFixtures.createReader(new TextFile("a.obj", MODEL), new TextFile("a.mtl", materials));
        return state.applyEdit(Objects.requireNonNull(ReimportMerger.createEdit(
                state.getRevision().editLog(), reader.readToEnd().scene(), reader.hasTransparentFaces())));
    }

    private static List<Integer> listColours(EditorState state) {
        return listFaces(state.getScene()).stream().map(Face::colour).toList();
    }
}
