package rotationlab.scene.history;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import rotationlab.scene.Scene;
import rotationlab.scene.history.EditLog.UndoStep;
import rotationlab.scene.io.SceneDocument;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/**
 * The storage format of a scene and its undo history in My work. Stored scenes must always open, so version 1 must
 * never change.
 *
 * <p>The header has space-separated fields: the version, the scene's id, 1 if it was pasted, its URL hash, the number
 * of base chunks, the number of applied edits, and the id of the last chunk. The chunks hold the base faces and then
 * one edit each, as encoded by {@link EditSerializer}, so autosave writes only one new chunk per edit.
 */
public record SavedScene(String id, SceneOrigin origin, EditLog editLog) {
    /** An immutable blob. {@code bytes} is evaluated only if no chunk with this {@code id} is stored. */
    public record SceneChunk(String id, Supplier<byte[]> bytes) {}

    private static final String VERSION = "1";
    private static final int FACES_PER_CHUNK = 10_000;

    public String serializeHeader() {
        List<UndoStep> steps = editLog.steps();
        String lastChunkId = steps.isEmpty()
                ? getBaseChunkId(countBaseChunks() - 1)
                : steps.get(steps.size() - 1).id();
        return VERSION + " " + id + " " + (origin.isPasted() ? 1 : 0) + " " + origin.urlHash() + " " + countBaseChunks()
                + " " + editLog.appliedCount() + " " + lastChunkId;
    }

    public List<SceneChunk> createChunks() {
        List<SceneChunk> chunks = new ArrayList<>();
        Scene base = editLog.base().scene();
        for (int chunkIndex = 0; chunkIndex < countBaseChunks(); chunkIndex++) {
            int from = chunkIndex * FACES_PER_CHUNK;
            int to = Math.min(base.getFaceCount(), from + FACES_PER_CHUNK);
            chunks.add(new SceneChunk(getBaseChunkId(chunkIndex), () -> {
                Scene faces = to - from == base.getFaceCount() ? base : FaceRangeTable.sliceScene(base, from, to);
                return EditSerializer.serializeEdit(
                        Edit.ofInsertion(from, faces, editLog.base().defaults()));
            }));
        }
        for (UndoStep step : editLog.steps()) {
            chunks.add(new SceneChunk(step.id(), () -> EditSerializer.serializeEdit(step.edit())));
        }
        return chunks;
    }

    /**
     * Restores a scene from its header and its chunks, which must be in the order of {@link #createChunks}.
     *
     * @throws InvalidInputException if the header has an unsupported version, or does not name the last chunk
     */
    public static SavedScene deserializeScene(String header, List<SceneChunk> chunks) throws InvalidInputException {
        List<String> fields = splitHeader(header);
        if (!header.startsWith(VERSION + " ")) {
            throw new InvalidInputException(Message.of("edit.savedByNewerVersion"));
        }
        if (chunks.isEmpty() || !header.endsWith(" " + chunks.get(chunks.size() - 1).id)) {
            throw new InvalidInputException(Message.of("saved.damaged"));
        }
        int baseChunkCount = Integer.parseInt(fields.get(4));
        Scene.Builder builder = new Scene.Builder();
        Edit firstEdit = EditSerializer.deserializeInto(chunks.get(0).bytes.get(), builder);
        for (SceneChunk chunk : chunks.subList(1, baseChunkCount)) {
            EditSerializer.deserializeInto(chunk.bytes.get(), builder);
        }
        List<UndoStep> steps = new ArrayList<>();
        for (SceneChunk chunk : chunks.subList(baseChunkCount, chunks.size())) {
            steps.add(new UndoStep(chunk.id, EditSerializer.deserializeEdit(chunk.bytes.get())));
        }
        EditLog editLog = EditLog.replaySteps(
                new SceneDocument(builder.build(), firstEdit.defaults()), steps, Integer.parseInt(fields.get(5)));
        return new SavedScene(fields.get(1), parseOrigin(fields), editLog);
    }

    public static boolean hasOrigin(String header, SceneOrigin origin) {
        return header.startsWith(VERSION + " ")
                && parseOrigin(splitHeader(header)).equals(origin);
    }

    private static SceneOrigin parseOrigin(List<String> fields) {
        return new SceneOrigin(fields.get(2).equals("1"), Integer.parseInt(fields.get(3)));
    }

    /** Returns every field except the last, the chunk id. */
    private static List<String> splitHeader(String header) {
        List<String> fields = new ArrayList<>();
        for (int start = 0, end; (end = header.indexOf(' ', start)) >= 0; start = end + 1) {
            fields.add(header.substring(start, end));
        }
        return fields;
    }

    /** At least 1, because the first chunk also stores the defaults. */
    private int countBaseChunks() {
        return Math.max(1, (editLog.base().scene().getFaceCount() + FACES_PER_CHUNK - 1) / FACES_PER_CHUNK);
    }

    private String getBaseChunkId(int chunkIndex) {
        return id + "." + chunkIndex;
    }
}
