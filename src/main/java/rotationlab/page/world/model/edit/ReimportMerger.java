package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.math.Vec3;
import rotationlab.scene.Scene;
import rotationlab.scene.history.Edit;
import rotationlab.scene.history.EditLog;

/**
 * Merges a second import of a model's file, with its materials or in another encoding, into the edited scene. The edit
 * log tells which imported face each current face derives from, so the merge also works on a restored scene.
 */
public final class ReimportMerger {
    /** Each face has these four fields in {@code provenance}. The first is −1 for a face that the user added. */
    private static final int BASE_INDEX = 0;

    private static final int SOURCE_SCENE = 1;
    private static final int SOURCE_INDEX = 2;
    private static final int FLAGS = 3;
    private static final int STRIDE = 4;

    private static final int CUSTOM_COLOUR = 1;
    private static final int CUSTOM_NAME = 2;

    private final EditLog editLog;
    private final Scene imported;

    /** The base scene, and then the added faces of each applied edit. */
    private final List<Scene> sourceScenes = new ArrayList<>();

    /** For each face of the base scene, its index in {@code imported}, or −1 if the import omits it. */
    private final int[] importedIndices;

    private int matchedCount;
    private int[] provenance;

    private ReimportMerger(EditLog editLog, Scene imported) {
        this.editLog = editLog;
        this.imported = imported;
        Scene base = editLog.base().scene();
        sourceScenes.add(base);
        importedIndices = new int[base.getFaceCount()];
        provenance = new int[STRIDE * base.getFaceCount()];
        for (int face = 0; face < base.getFaceCount(); face++) {
            importedIndices[face] = hasSameVertices(base, face, matchedCount) ? matchedCount++ : -1;
            provenance[STRIDE * face + BASE_INDEX] = face;
            provenance[STRIDE * face + SOURCE_INDEX] = face;
        }
    }

    /**
     * Returns the edit that gives the current faces the names and colours of {@code imported}, except those that the
     * user changed.
     *
     * @param hasTransparentFaces whether the import omitted transparent faces, and may end with their outlines
     * @return null if {@code imported} is not the model on which {@code editLog} is based
     */
    public static @Nullable Edit createEdit(EditLog editLog, Scene imported, boolean hasTransparentFaces) {
        ReimportMerger merger = new ReimportMerger(editLog, imported);
        if (!merger.isSameModel(hasTransparentFaces)) {
            return null;
        }
        for (EditLog.UndoStep step : editLog.steps().subList(0, editLog.appliedCount())) {
            merger.traceEdit(step.edit());
        }
        return merger.buildEdit();
    }

    private boolean isSameModel(boolean hasTransparentFaces) {
        for (int face = matchedCount; face < imported.getFaceCount(); face++) {
            if (!hasTransparentFaces || imported.getFaceVertexCount(face) > 2) {
                return false;
            }
        }
        return matchedCount > 0 && (hasTransparentFaces || matchedCount == importedIndices.length);
    }

    private boolean hasSameVertices(Scene base, int face, int importedFace) {
        boolean isSame = importedFace < imported.getFaceCount()
                && base.getFaceVertexCount(face) == imported.getFaceVertexCount(importedFace);
        for (int vertex = 0; isSame && vertex < base.getFaceVertexCount(face); vertex++) {
            isSame = base.getFaceVertex(face, vertex).equals(imported.getFaceVertex(importedFace, vertex));
        }
        return isSame;
    }

    /** Applies the splices of {@code edit} to {@code provenance}. An added face inherits from the face it replaces. */
    private void traceEdit(Edit edit) {
        int length = provenance.length;
        // The user's splices replace one face each, so a longer splice identifies an earlier merge.
        boolean isMerge = false;
        for (Edit.Splice splice : edit.splices()) {
            length += STRIDE * (splice.addedCount() - splice.removedCount());
            isMerge |= splice.removedCount() > 1 || STRIDE * splice.removedCount() == provenance.length;
        }
        int[] next = new int[length];
        int readOffset = 0;
        int writeOffset = 0;
        int addedFace = 0;
        for (Edit.Splice splice : edit.splices()) {
            int spliceOffset = STRIDE * splice.index();
            System.arraycopy(provenance, readOffset, next, writeOffset, spliceOffset - readOffset);
            writeOffset += spliceOffset - readOffset;
            for (int i = 0; i < splice.addedCount(); i++, addedFace++, writeOffset += STRIDE) {
                next[writeOffset + BASE_INDEX] = -1;
                next[writeOffset + SOURCE_SCENE] = sourceScenes.size();
                next[writeOffset + SOURCE_INDEX] = addedFace;
                if (splice.removedCount() > 0) {
                    int parentOffset = spliceOffset + STRIDE * Math.min(i, splice.removedCount() - 1);
                    next[writeOffset + BASE_INDEX] = provenance[parentOffset + BASE_INDEX];
                    next[writeOffset + FLAGS] = provenance[parentOffset + FLAGS]
                            | (isMerge ? 0 : findChanges(parentOffset, edit.addedFaces(), addedFace));
                }
            }
            readOffset = spliceOffset + STRIDE * splice.removedCount();
        }
        System.arraycopy(provenance, readOffset, next, writeOffset, provenance.length - readOffset);
        provenance = next;
        sourceScenes.add(edit.addedFaces());
    }

    private int findChanges(int parentOffset, Scene addedFaces, int addedFace) {
        Scene source = sourceScenes.get(provenance[parentOffset + SOURCE_SCENE]);
        int parent = provenance[parentOffset + SOURCE_INDEX];
        return (source.getFaceColour(parent) == addedFaces.getFaceColour(addedFace) ? 0 : CUSTOM_COLOUR)
                | (source.getFaceName(parent).equals(addedFaces.getFaceName(addedFace)) ? 0 : CUSTOM_NAME);
    }

    /** Replaces faces one for one, so that {@link #traceEdit} can follow them. Transparent faces become outlines. */
    private Edit buildEdit() {
        Scene current = editLog.document().scene();
        Scene.Builder builder = Scene.Builder.withVerticesOf(current);
        List<Edit.Splice> splices = new ArrayList<>();
        int runStart = 0;
        for (int face = 0; face < current.getFaceCount(); face++) {
            int baseIndex = provenance[STRIDE * face + BASE_INDEX];
            int importedIndex = baseIndex < 0 ? -1 : importedIndices[baseIndex];
            if (baseIndex >= 0 && importedIndex < 0) {
                addReplacement(runStart, face, splices);
                splices.add(new Edit.Splice(face, 1, 0));
                runStart = face + 1;
                continue;
            }
            int flags = baseIndex < 0 ? CUSTOM_COLOUR | CUSTOM_NAME : provenance[STRIDE * face + FLAGS];
            builder.addVertexIndicesOf(current, face);
            builder.endFace(
                    (flags & CUSTOM_NAME) == 0 ? imported.getFaceName(importedIndex) : current.getFaceName(face),
                    (flags & CUSTOM_COLOUR) == 0 ? imported.getFaceColour(importedIndex) : current.getFaceColour(face));
        }
        addReplacement(runStart, current.getFaceCount(), splices);
        if (runStart > 0 && matchedCount < imported.getFaceCount()) {
            splices.add(new Edit.Splice(current.getFaceCount(), 0, imported.getFaceCount() - matchedCount));
            addOutlines(builder);
        }
        return new Edit(splices, builder.build(), false, editLog.document().defaults());
    }

    private static void addReplacement(int from, int to, List<Edit.Splice> splices) {
        if (from < to) {
            splices.add(new Edit.Splice(from, to - from, to - from));
        }
    }

    /** Appends the unmatched faces of the import, rotated about the x axis as often as the scene has been. */
    private void addOutlines(Scene.Builder builder) {
        int rotationCount = editLog.countRotations() % 4;
        for (int face = matchedCount; face < imported.getFaceCount(); face++) {
            for (Vec3 importedVertex : imported.getFace(face).vertices()) {
                Vec3 vertex = importedVertex;
                for (int i = 0; i < rotationCount; i++) {
                    vertex = new Vec3(vertex.x(), -vertex.z(), vertex.y());
                }
                builder.addVertexIndex(builder.addVertex(vertex.x(), vertex.y(), vertex.z()));
            }
            builder.endFace(imported.getFaceName(face), imported.getFaceColour(face));
        }
    }
}
