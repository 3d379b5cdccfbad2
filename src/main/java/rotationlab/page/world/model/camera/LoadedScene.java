package rotationlab.page.world.model.camera;

import org.jspecify.annotations.Nullable;
import rotationlab.engine.bsp.BspTree;
import rotationlab.math.Numerics;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.NamedFace;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.text.Message;

/**
 * A scene with its BSP tree and its default camera and settings, ready for rendering.
 *
 * @param builtIn null for a custom scene
 * @param requestedFaceCount the size parameter of a generated scene
 */
public record LoadedScene(
        BspTree tree, SceneDefaults sceneDefaults, @Nullable BuiltInScene builtIn, int requestedFaceCount, int seed) {
    public static final int DEFAULT_FACE_COUNT = 1000;
    public static final int MIN_FACE_COUNT = 5;
    public static final int DEFAULT_SEED = 1;
    public static final int MAX_SEED = 999_999_999;

    public static LoadedScene of(BuiltInScene builtIn) {
        return of(builtIn, DEFAULT_FACE_COUNT, DEFAULT_SEED);
    }

    public static LoadedScene of(BuiltInScene builtIn, int faceCount, int seed) {
        return new LoadedScene(
                BspTree.of(builtIn.createScene(faceCount, seed)), builtIn.getDefaults(), builtIn, faceCount, seed);
    }

    public static LoadedScene createCustom(Scene scene, SceneDefaults sceneDefaults) {
        return new LoadedScene(BspTree.of(scene), sceneDefaults, null, DEFAULT_FACE_COUNT, DEFAULT_SEED);
    }

    public Scene getScene() {
        return tree.getScene();
    }

    public boolean isGenerated() {
        return builtIn != null && builtIn.isGenerated();
    }

    /** The Box scene defaults to wireframe, like its classic program. */
    public RenderStyle getDefaultRenderStyle() {
        return builtIn == BuiltInScene.BOX ? RenderStyle.WIREFRAME : RenderStyle.FILLED;
    }

    /**
     * Returns the decimal places for lengths in this scene: 0 at a step length of 20 or more, and otherwise enough for
     * the same relative precision.
     */
    public int getDecimalPlaces() {
        return sceneDefaults.stepLength() >= 20 ? 0 : Numerics.countLeadingZeros(sceneDefaults.stepLength() / 20) + 1;
    }

    /** Returns the face's name, localized for a built-in scene, or its 1-based number if it has no name. */
    public Message getFaceName(int face) {
        String name = getScene().getFaceName(face);
        if (name.isEmpty()) {
            return Message.of("world.faceNumber").with("number", face + 1);
        }
        return builtIn == null
                ? Message.of("world.faceName").withUserInput("name", name)
                : Message.of("world.face.*", NamedFace.fromName(name));
    }
}
