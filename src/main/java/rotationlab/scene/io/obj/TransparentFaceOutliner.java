package rotationlab.scene.io.obj;

import java.util.LinkedHashMap;
import java.util.List;
import rotationlab.scene.IntList;
import rotationlab.scene.Scene;
import rotationlab.scene.io.SceneLimits;
import rotationlab.text.Message;

/**
 * Replaces a model's nearly transparent faces with their outline, because the renderer has no alpha blending. The
 * outline consists of the boundary edges, which no other transparent face shares. A closed mesh has no boundary edges,
 * so all of its edges are used.
 */
final class TransparentFaceOutliner {
    /** Above this count the outline is omitted, because it would occlude as much as the faces. */
    private static final int MAX_EDGES = 20_000;

    private record EdgeKey(int minVertex, int maxVertex) {}

    private record TransparentEdge(String name, int colour, boolean isShared) {}

    private final LinkedHashMap<EdgeKey, TransparentEdge> edges = new LinkedHashMap<>();
    private int faceCount;
    private int sharedEdgeCount;

    int getFaceCount() {
        return faceCount;
    }

    void addFace(String name, int colour, IntList vertexIndices) {
        faceCount++;
        for (int i = 0; i < vertexIndices.size() && edges.size() <= MAX_EDGES; i++) {
            int from = vertexIndices.get(i);
            int to = vertexIndices.get((i + 1) % vertexIndices.size());
            EdgeKey key = new EdgeKey(Math.min(from, to), Math.max(from, to));
            TransparentEdge previousEdge = edges.put(key, new TransparentEdge(name, colour, edges.containsKey(key)));
            sharedEdgeCount += previousEdge != null && !previousEdge.isShared() ? 1 : 0;
        }
    }

    void addOutlineTo(Scene.Builder builder, List<Message> warnings) {
        if (faceCount == 0) {
            return;
        }
        boolean isClosedMesh = sharedEdgeCount == edges.size();
        boolean isWithinLimits = edges.size() <= Math.min(MAX_EDGES, SceneLimits.MAX_FACES - builder.getFaceCount());
        edges.forEach((key, edge) -> {
            if (isWithinLimits && (isClosedMesh || !edge.isShared())) {
                builder.addVertexIndex(key.minVertex());
                builder.addVertexIndex(key.maxVertex());
                builder.endFace(edge.name(), edge.colour());
            }
        });
        warnings.add(Message.of(isWithinLimits ? "file.transparentOutlined" : "file.transparentOmitted")
                .with("count", faceCount));
    }
}
