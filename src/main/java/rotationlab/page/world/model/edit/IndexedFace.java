package rotationlab.page.world.model.edit;

import rotationlab.scene.Face;
import rotationlab.scene.Scene;

/** A face and its index in the scene. */
public record IndexedFace(int index, Face face) {
    /** Whether {@code scene} still has this face at this index. */
    public boolean isCurrentIn(Scene scene) {
        return index < scene.getFaceCount() && scene.getFace(index).equals(face);
    }
}
