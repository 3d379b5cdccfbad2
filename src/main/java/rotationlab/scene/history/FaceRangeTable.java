package rotationlab.scene.history;

import java.util.ArrayList;
import java.util.List;
import rotationlab.scene.Scene;

/**
 * A piece table: a scene represented as ranges of other scenes' faces. An edit only splits, removes and inserts ranges,
 * so a whole history can be replayed before any face is copied.
 */
final class FaceRangeTable {
    private record FaceRange(SourceScene source, int from, int to) {}

    private final List<FaceRange> ranges = new ArrayList<>();
    private int rotationCount;

    FaceRangeTable(Scene base) {
        ranges.add(new FaceRange(new SourceScene(base, 0), 0, base.getFaceCount()));
    }

    /**
     * Returns the faces from {@code from} (inclusive) to {@code to} (exclusive), with only the vertices that they use.
     */
    static Scene sliceScene(Scene scene, int from, int to) {
        Scene.Builder builder = new Scene.Builder();
        new SourceScene(scene, 0).copyFaces(from, to, 0, builder);
        return builder.build();
    }

    /** Applies the splices in reverse order, so that the indices of the earlier ones stay valid. */
    void applyEdit(Edit edit) {
        rotationCount += edit.rotatesAboutX() ? 1 : 0;
        SourceScene source = new SourceScene(edit.addedFaces(), rotationCount);
        int end = edit.addedFaces().getFaceCount();
        for (int i = edit.splices().size() - 1; i >= 0; i--) {
            Edit.Splice splice = edit.splices().get(i);
            int firstRangeIndex = splitAt(splice.index());
            for (int rangeIndex = splitAt(splice.index() + splice.removedCount()) - 1;
                    rangeIndex >= firstRangeIndex;
                    rangeIndex--) {
                ranges.remove(rangeIndex);
            }
            ranges.add(firstRangeIndex, new FaceRange(source, end - splice.addedCount(), end));
            end -= splice.addedCount();
        }
    }

    /** Copies the faces into a new scene. The table must not be used afterwards. */
    Scene build() {
        int faceCount = 0;
        int indexCount = 0;
        for (FaceRange range : ranges) {
            faceCount += range.to - range.from;
            for (int face = range.from; face < range.to; face++) {
                indexCount += range.source.scene.getFaceVertexCount(face);
            }
        }
        Scene.Builder builder = new Scene.Builder(0, indexCount, faceCount);
        for (FaceRange range : ranges) {
            range.source.copyFaces(range.from, range.to, rotationCount, builder);
        }
        return builder.build();
    }

    /** Splits a range if necessary so that one starts at {@code face}, and returns that range's index. */
    private int splitAt(int face) {
        int index = 0;
        for (int remaining = face; remaining > 0; index++) {
            FaceRange range = ranges.get(index);
            if (range.from + remaining < range.to) {
                ranges.set(index, new FaceRange(range.source, range.from, range.from + remaining));
                ranges.add(index + 1, new FaceRange(range.source, range.from + remaining, range.to));
            }
            remaining -= range.to - range.from;
        }
        return index;
    }

    /** Copies a scene's faces, and preserves the sharing of vertices between them. */
    private static final class SourceScene {
        private final Scene scene;
        private final int initialRotationCount;

        /** Each vertex's index in the builder plus 1, or 0 if it has not been copied. */
        private final int[] remapping;

        SourceScene(Scene scene, int initialRotationCount) {
            this.scene = scene;
            this.initialRotationCount = initialRotationCount;
            remapping = new int[scene.getVertexCount()];
        }

        void copyFaces(int from, int to, int rotationCount, Scene.Builder builder) {
            for (int face = from; face < to; face++) {
                for (int faceVertex = 0; faceVertex < scene.getFaceVertexCount(face); faceVertex++) {
                    int vertex = scene.getVertexIndex(face, faceVertex);
                    if (remapping[vertex] == 0) {
                        remapping[vertex] = 1 + addRotatedVertex(vertex, rotationCount - initialRotationCount, builder);
                    }
                    builder.addVertexIndex(remapping[vertex] - 1);
                }
                builder.endFace(scene.getFaceName(face), scene.getFaceColour(face));
            }
        }

        private int addRotatedVertex(int vertex, int quarterTurns, Scene.Builder builder) {
            double y = scene.getY(vertex);
            double z = scene.getZ(vertex);
            for (int i = 0; i < quarterTurns % 4; i++) {
                double oldY = y;
                y = -z;
                z = oldY;
            }
            return builder.addVertex(scene.getX(vertex), y, z);
        }
    }
}
