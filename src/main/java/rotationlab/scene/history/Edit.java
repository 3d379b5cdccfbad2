package rotationlab.scene.history;

import java.util.ArrayList;
import java.util.List;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;

/**
 * One change to a scene, stored as a delta, so that its size does not depend on the size of the scene.
 *
 * @param splices in increasing order of face index
 * @param addedFaces the faces that the splices insert, concatenated
 * @param rotatesAboutX whether the whole scene is rotated 90° about the x axis
 * @param defaults the scene's defaults after the edit
 */
public record Edit(List<Splice> splices, Scene addedFaces, boolean rotatesAboutX, SceneDefaults defaults) {
    static final Scene EMPTY_SCENE = Scene.of(List.of());

    /**
     * Replaces {@code removedCount} faces with {@code addedCount} faces at {@code index}, as indexed before the edit.
     */
    public record Splice(int index, int removedCount, int addedCount) {}

    public static Edit ofInsertion(int index, Scene faces, SceneDefaults defaults) {
        return new Edit(List.of(new Splice(index, 0, faces.getFaceCount())), faces, false, defaults);
    }

    public static Edit ofDefaults(SceneDefaults defaults) {
        return new Edit(List.of(), EMPTY_SCENE, false, defaults);
    }

    /** Converts a z-up model to y-up. CAD programs such as Tinkercad export OBJ with z as the vertical axis. */
    public static Edit ofRotationAboutX(SceneDefaults defaults) {
        return new Edit(List.of(), EMPTY_SCENE, true, defaults);
    }

    public boolean isFaceEdit() {
        return rotatesAboutX || !splices.isEmpty();
    }

    public Edit withDefaults(SceneDefaults newDefaults) {
        return new Edit(splices, addedFaces, rotatesAboutX, newDefaults);
    }

    /** Builds an edit from changes to single faces, which must be added in increasing order of face index. */
    public static final class SpliceBuilder {
        private final List<Splice> splices = new ArrayList<>();
        private final List<Face> addedFaces = new ArrayList<>();

        /** Replaces the face at index {@code face} with {@code faces}, which may be empty. */
        public SpliceBuilder replaceFace(int face, List<Face> faces) {
            return addSplice(face, 1, faces);
        }

        public SpliceBuilder insertFaces(int index, List<Face> faces) {
            return faces.isEmpty() ? this : addSplice(index, 0, faces);
        }

        public Edit build(SceneDefaults defaults) {
            return new Edit(splices, Scene.of(addedFaces), false, defaults);
        }

        private SpliceBuilder addSplice(int index, int removedCount, List<Face> faces) {
            splices.add(new Splice(index, removedCount, faces.size()));
            addedFaces.addAll(faces);
            return this;
        }
    }
}
