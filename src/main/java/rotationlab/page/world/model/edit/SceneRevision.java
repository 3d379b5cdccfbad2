package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.history.EditLog;
import rotationlab.scene.history.SavedScene;
import rotationlab.scene.history.SceneOrigin;
import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.url.SceneUrlCodec;
import rotationlab.text.DecimalConverter;
import rotationlab.text.Localizer;
import rotationlab.text.UrlParameterReader;

/**
 * An opened scene with its edit log.
 *
 * @param id unchanged by edits; identifies the scene's document in My work
 * @param encodedScene the value of the URL's scene parameter, or "" for an unedited built-in scene
 * @param builtIn the built-in scene on which it is based, or null
 */
public record SceneRevision(
        String id,
        EditLog editLog,
        String encodedScene,
        @Nullable LoadedScene builtIn,
        SceneOrigin origin) {

    /** The number of evenly spaced faces that {@link #canRotateUpright} examines. */
    private static final int SAMPLE_FACE_COUNT = 50;

    static SceneRevision of(String id, LoadedScene builtIn, Localizer localizer) {
        SceneDocument document = new SceneDocument(
                builtIn.isGenerated() ? builtIn.getScene() : localizeFaceNames(builtIn, localizer),
                builtIn.sceneDefaults());
        return new SceneRevision(id, EditLog.of(document), "", builtIn, SceneOrigin.OTHER);
    }

    public static SceneRevision of(String id, EditLog editLog, SceneOrigin origin, DecimalConverter decimals) {
        return new SceneRevision(id, editLog, SceneUrlCodec.encodeScene(editLog.document(), decimals), null, origin);
    }

    public SceneDocument getDocument() {
        return editLog.document();
    }

    /** Whether the scene was pasted or has applied edits. */
    public boolean hasUserWork() {
        return origin.isPasted() || editLog.appliedCount() > 0;
    }

    /** Whether it has edits, and all of them have been undone. */
    public boolean isFullyUndone() {
        return !hasUserWork() && !editLog.steps().isEmpty();
    }

    /** Whether {@code next} is an edit of this revision that discards its undone steps. */
    public boolean losesRedoStepsTo(SceneRevision next) {
        int appliedCount = editLog.appliedCount();
        return id.equals(next.id)
                && appliedCount < editLog.steps().size()
                && appliedCount < next.editLog.steps().size()
                && !editLog.steps()
                        .get(appliedCount)
                        .id()
                        .equals(next.editLog.steps().get(appliedCount).id());
    }

    /** Whether both are revisions of one scene. */
    public boolean isSameSceneAs(SceneRevision other) {
        return id.equals(other.id) || editLog.base().equals(other.editLog.base());
    }

    /** Whether the camera and the map must be reset: this is another scene, or the same one rotated upright. */
    public boolean isSceneSwitchFrom(SceneRevision previous) {
        return !isSameSceneAs(previous) || editLog.countRotations() != previous.editLog.countRotations();
    }

    /**
     * Returns the autosave document ID. A fully undone scene has a different one, so that the saved document keeps its
     * edits.
     */
    public String getDocumentId() {
        return isFullyUndone() ? id + " undone" : id;
    }

    public SavedScene toSavedScene() {
        return new SavedScene(id, origin, editLog);
    }

    public boolean isBuiltIn() {
        return encodedScene.isEmpty();
    }

    /** Returns false if the URL omits this custom scene, or holds another revision of it. */
    public boolean matchesUrl(UrlParameterReader parameters) {
        return isBuiltIn() || encodedScene.equals(parameters.readValue("scene", "", text -> text));
    }

    public boolean canFitInUrl() {
        return !encodedScene.equals(SceneUrlCodec.TOO_LARGE);
    }

    public LoadedScene toLoadedScene() {
        return builtIn != null && isBuiltIn()
                ? builtIn
                : LoadedScene.createCustom(getDocument().scene(), getDocument().defaults());
    }

    /** Puts this revision into the world. The camera keeps its pose, unless the edit moved the start pose. */
    public WorldState applyToWorld(WorldState state) {
        CameraPose start = getDocument().defaults().startPose();
        WorldState next = state.withLoadedScene(toLoadedScene());
        return start.equals(state.loadedScene().sceneDefaults().startPose()) ? next : next.withPose(start);
    }

    /**
     * Whether this scene is unedited since it was read from a URL, and the saved work started from that URL or ended
     * with it.
     */
    public boolean matchesSavedWork(String savedHeader, String savedEncodedScene) {
        return origin.urlHash() != 0
                && editLog.steps().isEmpty()
                && (encodedScene.equals(savedEncodedScene) || SavedScene.hasOrigin(savedHeader, origin));
    }

    /**
     * Whether to offer rotating the scene upright: a model may have been exported with z up, but a scene of vertical
     * walls cannot have been.
     */
    public boolean canRotateUpright() {
        Scene base = editLog.base().scene();
        for (int face = 0;
                face < base.getFaceCount() && builtIn == null;
                face += 1 + base.getFaceCount() / SAMPLE_FACE_COUNT) {
            if (Wall.of(base.getFace(face)) == null) {
                return true;
            }
        }
        return editLog.base().defaults().orbitRadius() > 0;
    }

    SceneRevision withEditLog(EditLog other, DecimalConverter decimals) {
        String text = builtIn != null && other.appliedCount() == 0
                ? ""
                : SceneUrlCodec.encodeScene(other.document(), decimals);
        return new SceneRevision(id, other, text, builtIn, origin);
    }

    /** Localizes the face names of a built-in scene that has no edits. */
    SceneRevision withLocalizedNames(Localizer localizer) {
        return builtIn != null && !builtIn.isGenerated() && editLog.steps().isEmpty()
                ? of(id, builtIn, localizer)
                : this;
    }

    private static Scene localizeFaceNames(LoadedScene builtIn, Localizer localizer) {
        List<Face> faces = new ArrayList<>();
        for (int index = 0; index < builtIn.getScene().getFaceCount(); index++) {
            Face face = builtIn.getScene().getFace(index);
            faces.add(new Face(builtIn.getFaceName(index).formatWith(localizer), face.colour(), face.vertices()));
        }
        return Scene.of(faces);
    }
}
