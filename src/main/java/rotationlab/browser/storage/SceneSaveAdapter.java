package rotationlab.browser.storage;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.typedarrays.Int8Array;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.PageUrl;
import rotationlab.scene.Scene;
import rotationlab.scene.history.SavedScene;
import rotationlab.scene.history.SavedScene.SceneChunk;
import rotationlab.scene.history.Thumbnail;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Converts between a {@link SavedScene} and {@link SaveData}. */
public final class SceneSaveAdapter {
    private SceneSaveAdapter() {}

    public static List<SavedBlob> toBlobs(SavedScene savedScene) {
        List<SavedBlob> blobs = new ArrayList<>();
        for (SceneChunk chunk : savedScene.createChunks()) {
            blobs.add(new SavedBlob(
                    chunk.id(), () -> Int8Array.fromJavaArray(chunk.bytes().get())));
        }
        return blobs;
    }

    public static SaveData toSaveData(SavedScene savedScene, Scene scene, Localizer localizer) {
        Message title = Message.of("edit.title").with("faces", scene.getFaceCount());
        return new SaveData(
                title.formatWith(localizer),
                Thumbnail.createDataUrl(scene),
                "",
                savedScene.serializeHeader(),
                toBlobs(savedScene));
    }

    public static SavedScene toSavedScene(String header, List<SavedBlob> blobs) throws InvalidInputException {
        List<SceneChunk> chunks = new ArrayList<>();
        for (SavedBlob blob : blobs) {
            chunks.add(new SceneChunk(
                    blob.id(),
                    () -> Dom.<Int8Array>castUnchecked(blob.value().get()).toJavaArray()));
        }
        try {
            return SavedScene.deserializeScene(header, chunks);
        } catch (RuntimeException truncated) {
            throw new InvalidInputException(Message.of("saved.damaged"));
        }
    }

    public static String getSceneParameter(SavedWorkRecord record, Localizer localizer) {
        return PageUrl.createReader(record.getLink(), localizer).readValue("scene", "", text -> text);
    }
}
