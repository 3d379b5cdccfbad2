package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.history.Edit;
import rotationlab.text.InvalidInputException;

/** The actions of the editor's buttons and fields, as pure functions of the editor state. */
public final class EditorActions {
    private EditorActions() {}

    public static EditorState replaceFace(EditorState editorState, int index, Face face) throws InvalidInputException {
        return face.equals(editorState.getScene().getFace(index))
                ? editorState
                : editorState.applyEdit(new Edit.SpliceBuilder()
                        .replaceFace(index, List.of(face))
                        .build(editorState.getSceneDefaults()));
    }

    /** Inserts faces at {@code insertIndex}, clamped to the face count, and selects the first of them. */
    public static EditorState insertFaces(EditorState editorState, int insertIndex, Scene faces)
            throws InvalidInputException {
        int index = Math.min(insertIndex, editorState.getScene().getFaceCount());
        return editorState
                .applyEdit(Edit.ofInsertion(index, faces, editorState.getSceneDefaults()))
                .selectFace(index);
    }

    public static EditorState deleteSelectedFace(EditorState editorState) throws InvalidInputException {
        return editorState.selectedIndex() == MapHitTester.NO_FACE
                ? editorState
                : editorState.applyEdit(new Edit.SpliceBuilder()
                        .replaceFace(editorState.selectedIndex(), List.of())
                        .build(editorState.getSceneDefaults()));
    }

    /** Sets the colour of the selected face, if any, and of new walls. */
    public static EditorState setColour(EditorState editorState, int colour) throws InvalidInputException {
        Face face = editorState.getSelectedFace();
        EditorState next = editorState.withWallStyle(editorState.wallStyle().withColour(colour));
        return face == null
                ? next
                : replaceFace(next, editorState.selectedIndex(), FaceOperations.withColour(face, colour));
    }

    /** Sets the height of the selected face, if any, and of new walls. */
    public static EditorState setHeight(EditorState editorState, double height) throws InvalidInputException {
        Face face = editorState.getSelectedFace();
        EditorState next = editorState.withWallStyle(editorState.wallStyle().withHeight(height));
        return face == null
                ? next
                : replaceFace(next, editorState.selectedIndex(), FaceOperations.withHeight(face, height));
    }

    /** Adds and selects a wall that faces the camera, six step lengths ahead of it. */
    public static EditorState addWall(EditorState editorState, CameraPose cameraPose) throws InvalidInputException {
        double stepLength = editorState.getSceneDefaults().stepLength();
        List<Vec2> ends = new ArrayList<>();
        for (int side = -1; side <= 1; side += 2) {
            Vec2 end = cameraPose.toWorld(new Vec2(2 * side * stepLength, 6 * stepLength));
            ends.add(MapHitTester.snapToStep(end, Numerics.roundUpToNiceNumber(stepLength / 2)));
        }
        Wall wall = Wall.ofUnchecked(
                editorState.wallStyle().createWall(ends.get(0), ends.get(1), editorState.getSceneDefaults()));
        Face namedFace = new WallOperations(editorState.getDocument(), editorState.localizer()).assignName(wall);
        return insertFaces(editorState, Integer.MAX_VALUE, Scene.of(List.of(namedFace)));
    }

    public static EditorState rotateUpright(EditorState editorState) throws InvalidInputException {
        return editorState.applyEdit(Edit.ofRotationAboutX(editorState.getSceneDefaults()));
    }
}
