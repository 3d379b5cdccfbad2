package rotationlab.page.world.model.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.scene.io.SceneFixtures.listFaces;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import rotationlab.math.Vec3;
import rotationlab.page.world.view.edit.FaceTable;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.io.SceneFixtures;
import rotationlab.scene.io.csv.InvalidCellException;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.TestLocalizers;

class EditorActionsTest {
    @Property(tries = 100, seed = "6")
    void editsMatchAReferenceListAndSupportUndoAndRedo(@ForAll long seed) throws InvalidInputException {
        Random random = new Random(seed);
        EditorState editorState = EditorStates.createEmpty();
        List<List<Face>> expected = new ArrayList<>(List.of(List.of()));
        for (int step = 0; step < 12; step++) {
            List<Face> list = new ArrayList<>(expected.get(step));
            int index = random.nextInt(list.size() + 1);
            if (index == list.size() || random.nextInt(3) == 0) {
                Scene inserted = SceneFixtures.generateRandomDocument(random, 6).scene();
                editorState = EditorActions.insertFaces(editorState, index, inserted);
                list.addAll(index, listFaces(inserted));
            } else if (random.nextInt(4) == 0) {
                editorState = EditorActions.rotateUpright(editorState);
                list.replaceAll(EditorActionsTest::rotateFaceUpright);
            } else if (random.nextBoolean()) {
                editorState = EditorActions.deleteSelectedFace(editorState.selectFace(index));
                list.remove(index);
            } else {
                list.set(index, Face.createWall("changed", step, 1, 2, 3, 4, 5));
                editorState = EditorActions.replaceFace(editorState, index, list.get(index));
            }
            expected.add(list);
        }
        for (int step = 12; step > 0; step--) {
            assertEquals(expected.get(step), listFaces(editorState.getScene()));
            editorState = editorState.undoStep();
        }
        for (int step = 1; step <= 12; step++) {
            editorState = editorState.redoStep();
            assertEquals(expected.get(step), listFaces(editorState.getScene()));
        }
        assertFalse(editorState.history().canRedo());
        assertTrue(editorState.undoStep().history().canRedo());
        assertFalse(
                EditorActions.rotateUpright(editorState.undoStep()).history().canRedo());
    }

    private static Face rotateFaceUpright(Face face) {
        return new Face(
                face.name(),
                face.colour(),
                face.vertices().stream()
                        .map(vertex -> new Vec3(vertex.x(), -vertex.z(), vertex.y()))
                        .toList());
    }

    @Test
    void canRotateAModelUprightButNotARoom() throws InvalidInputException {
        EditorState model = EditorStates.withFaces(Face.of("", 0, Vec3.ZERO, new Vec3(1, 0, 0), new Vec3(0, 0, 1)));
        assertTrue(EditorActions.setColour(EditorActions.rotateUpright(model).selectFace(0), 1)
                .getRevision()
                .canRotateUpright());
        assertFalse(EditorStates.withFaces(Face.createWall("", 0, 0, 0, 1, 1, 1))
                .getRevision()
                .canRotateUpright());
        assertFalse(EditorStates.of(BuiltInScene.BOX).getRevision().canRotateUpright());
    }

    @Property(tries = 500, seed = "7")
    void addsDecimalsWithoutRoundOffError(
            @ForAll @IntRange(min = -9_999_999, max = 9_999_999) int a,
            @ForAll @IntRange(min = -9999, max = 9999) int b,
            @ForAll @IntRange(min = 0, max = 6) int decimals) {
        BigDecimal first = BigDecimal.valueOf(a, decimals);
        BigDecimal second = BigDecimal.valueOf(b, 2);
        assertEquals(
                first.add(second).doubleValue(),
                FaceOperations.addDecimals(first.doubleValue(), second.doubleValue()),
                0);
    }

    @Test
    void newHeightScalesAFaceAboutItsLowestVertex() {
        Face gable = Face.of("", 0, new Vec3(0, 0.1, 0), new Vec3(2, 0.4, 0), new Vec3(1, 0.7, 0));
        assertEquals(0.6, FaceOperations.getHeight(gable));
        assertEquals(
                List.of(0.1, 1.3, 2.5),
                FaceOperations.withHeight(gable, 2.4).vertices().stream()
                        .map(Vec3::y)
                        .toList());
    }

    @Test
    void farDistanceGrowsWithARoomButNotWithAMaze() throws InvalidInputException {
        Scene farWall = Scene.of(List.of(Face.createWall("", 0, -3000, 9000, 3000, 9000, 100)));
        EditorState room = EditorStates.of(BuiltInScene.SEVEN);
        assertTrue(
                EditorActions.insertFaces(room, 0, farWall).getSceneDefaults().farDistance() > 10_000);
        EditorState maze = EditorStates.of(BuiltInScene.MAZE);
        assertEquals(
                maze.getSceneDefaults(),
                EditorActions.insertFaces(maze, 0, farWall).getSceneDefaults());
    }

    @Test
    void rejectsAnEditBeyondTheCoordinateLimit() {
        Scene tooFar = Scene.of(List.of(Face.createWall("", 0, 0, 0, 2e9, 0, 1)));
        assertThrows(
                InvalidInputException.class, () -> EditorActions.insertFaces(EditorStates.createEmpty(), 0, tooFar));
    }

    @Property(tries = 100, seed = "8")
    void tableRowRoundTripsInEveryLanguage(@ForAll long seed) throws InvalidCellException {
        for (Face face : listFaces(
                SceneFixtures.generateRandomDocument(new Random(seed), 7).scene())) {
            for (Localizer localizer : TestLocalizers.getAll()) {
                assertEquals(face, FaceTable.parseFace(FaceTable.formatCells(face, localizer), face, localizer));
            }
        }
    }
}
