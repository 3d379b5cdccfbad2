package rotationlab.page.world.model.edit;

import java.util.List;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.history.SceneOrigin;
import rotationlab.scene.io.SceneDocument;
import rotationlab.text.TestLocalizers;

/** Editor states for tests. */
final class EditorStates {
    private EditorStates() {}

    static EditorState of(BuiltInScene builtIn) {
        return EditorState.of(LoadedScene.of(builtIn), TestLocalizers.ENGLISH, "page");
    }

    static EditorState createEmpty() {
        return SceneSwitchActions.openEmptyScene(of(BuiltInScene.SEVEN));
    }

    /** Returns a state with these faces, as if imported from a file. */
    static EditorState withFaces(Face... faces) {
        SceneDocument document = new SceneDocument(Scene.of(List.of(faces)), SceneSwitchActions.EMPTY_SCENE_DEFAULTS);
        return SceneSwitchActions.openCustomScene(of(BuiltInScene.SEVEN), document, SceneOrigin.OTHER);
    }
}
