package rotationlab.page.world.model.edit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.history.EditLog;
import rotationlab.scene.history.SavedScene;
import rotationlab.scene.history.SceneOrigin;
import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.url.SceneUrlCodec;
import rotationlab.text.InvalidInputException;
import rotationlab.text.UrlParameterReader;

/** The actions that open another scene in the editor. Each is a step that can be undone. */
public final class SceneSwitchActions {
    /** The start yaw is 20°, so that a first room drawn around the camera is seen at an angle. */
    static final SceneDefaults EMPTY_SCENE_DEFAULTS = new SceneDefaults(CameraPose.of(0, 50, 0, 20), 20, 1, 1200, 0);

    private SceneSwitchActions() {}

    public static EditorState openEmptyScene(EditorState editorState) {
        return openCustomScene(
                        editorState, new SceneDocument(Scene.of(List.of()), EMPTY_SCENE_DEFAULTS), SceneOrigin.OTHER)
                .withTool(Tool.ROOM);
    }

    public static EditorState openBuiltInScene(EditorState editorState, LoadedScene loadedScene) {
        return pushRevision(
                editorState, SceneRevision.of(editorState.history().getNextId(), loadedScene, editorState.localizer()));
    }

    public static EditorState openCustomScene(EditorState editorState, SceneDocument document, SceneOrigin origin) {
        return pushRevision(
                editorState,
                SceneRevision.of(
                        editorState.history().getNextId(),
                        EditLog.of(document),
                        origin,
                        editorState.localizer().getDecimalConverter()));
    }

    /**
     * Opens the scene of a URL. An invalid scene is reported to {@code parameters}, and the current scene stays.
     *
     * @param urlScene the built-in scene that the URL names, or null
     * @param documentId the ID of the document that was open at this history entry, or "" for a new visit
     */
    public static EditorState openFromUrl(
            EditorState editorState, UrlParameterReader parameters, @Nullable LoadedScene urlScene, String documentId) {
        SceneRevision current = editorState.getRevision();
        SceneRevision bookmarked = editorState.history().findRevision(documentId);
        String encodedScene = parameters.readValue("scene", "", value -> value);
        if (bookmarked != null) {
            return bookmarked.id().equals(current.id()) ? editorState : pushRevision(editorState, bookmarked);
        }
        if (SceneUrlCodec.isEncodedScene(encodedScene)) {
            return encodedScene.equals(current.encodedScene())
                    ? editorState
                    : openEncodedScene(editorState, parameters, encodedScene);
        }
        if (urlScene != null) {
            return current.isBuiltIn() && urlScene.equals(current.builtIn())
                    ? editorState
                    : openBuiltInScene(editorState, urlScene);
        }
        // A new URL without a scene parameter may refer to the current custom scene.
        boolean keepsScene =
                current.isBuiltIn() ? current.toLoadedScene().builtIn() == BuiltInScene.SEVEN : documentId.isEmpty();
        return keepsScene ? editorState : openBuiltInScene(editorState, LoadedScene.of(BuiltInScene.SEVEN));
    }

    /** Opens an autosaved scene. It replaces the unedited scene that its URL has just opened. */
    public static EditorState openSavedScene(EditorState editorState, SavedScene savedScene) {
        SceneRevision revision = SceneRevision.of(
                savedScene.id(),
                savedScene.editLog(),
                savedScene.origin(),
                editorState.localizer().getDecimalConverter());
        SceneRevision current = editorState.getRevision();
        return !current.hasUserWork() && (revision.canFitInUrl() || current.isBuiltIn())
                ? editorState.withHistory(editorState.history().replaceScene(revision))
                : pushRevision(editorState, revision);
    }

    /** Clears the history before the current scene, so that opening the page's first scene cannot be undone. */
    public static EditorState clearEarlierScenes(EditorState editorState) {
        return editorState.withHistory(editorState.history().clearOtherScenes());
    }

    private static EditorState openEncodedScene(
            EditorState editorState, UrlParameterReader parameters, String encodedScene) {
        try {
            EditLog editLog = EditLog.of(SceneUrlCodec.decodeScene(
                    encodedScene, parameters.getLocalizer().getDecimalConverter()));
            return pushRevision(
                    editorState,
                    new SceneRevision(
                            editorState.history().getNextId(),
                            editLog,
                            encodedScene,
                            null,
                            SceneOrigin.ofUrl(encodedScene)));
        } catch (InvalidInputException exception) {
            parameters.reportError("scene", exception.getReason());
            return editorState;
        }
    }

    private static EditorState pushRevision(EditorState editorState, SceneRevision revision) {
        return editorState.withHistory(editorState.history().pushScene(revision));
    }
}
