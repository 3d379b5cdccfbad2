package rotationlab.page.world.model;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.edit.EditorState;
import rotationlab.page.world.model.edit.SceneRevision;
import rotationlab.scene.BuiltInScene;
import rotationlab.text.Localizer;
import rotationlab.text.UrlParameterWriter;

/**
 * The root state of the world page, held by its store. The editor decides which scene is displayed, so that no scene
 * switch can lose the user's work, and {@link #withEditor} keeps the viewer on that scene.
 */
public record WorldPageState(ViewerState viewer, EditorState editor) {
    /** Creates the state before any URL is read. {@code sessionId} must be unique to this page load. */
    public static WorldPageState createInitial(Localizer localizer, String sessionId) {
        LoadedScene loadedScene = LoadedScene.of(BuiltInScene.SEVEN);
        return new WorldPageState(
                ViewerState.createInitial(loadedScene), EditorState.of(loadedScene, localizer, sessionId));
    }

    public SceneRevision getRevision() {
        return editor.getRevision();
    }

    public WorldPageState withViewer(ViewerState newViewer) {
        return new WorldPageState(newViewer, editor);
    }

    /** After an edit the camera keeps its pose. After a scene switch it moves to the scene's start pose. */
    public WorldPageState withEditor(EditorState newEditor) {
        SceneRevision revision = newEditor.getRevision();
        if (revision.equals(getRevision())) {
            return new WorldPageState(viewer, newEditor);
        }
        return revision.isSceneSwitchFrom(getRevision())
                ? switchScene(newEditor)
                : new WorldPageState(viewer.withWorld(revision.applyToWorld(viewer.world())), newEditor);
    }

    /** Displays the scene of {@code newEditor} from its start pose. */
    public WorldPageState switchScene(EditorState newEditor) {
        return new WorldPageState(
                viewer.withWorld(
                        viewer.world().switchScene(newEditor.getRevision().toLoadedScene())),
                newEditor);
    }

    /** Writes the URL parameters. See {@link VertexTraceState#getVertex} for {@code defaultVertexFinder}. */
    public void writeUrl(UrlParameterWriter parameters, Function<WorldState, @Nullable VertexRef> defaultVertexFinder) {
        viewer.writeUrl(parameters, defaultVertexFinder);
        parameters.put("scene", getRevision().encodedScene(), "");
    }
}
