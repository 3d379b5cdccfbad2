package rotationlab.page.world.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.scene.Scene;
import rotationlab.text.Message;

/** Identifies one vertex of one face. Both indices start at 0. */
public record VertexRef(int faceIndex, int vertexIndex) {
    public Vec3 getPosition(Scene scene) {
        return scene.getFaceVertex(faceIndex, vertexIndex);
    }

    public Message getDisplayName(LoadedScene loadedScene) {
        return Message.of("world.vertex.explanation.vertexName")
                .with("number", vertexIndex + 1)
                .with("face", loadedScene.getFaceName(faceIndex));
    }

    /** Returns the other endpoints of the edges that meet at this vertex. */
    public List<Vec3> getAdjacentPositions(Scene scene) {
        int vertexCount = scene.getFaceVertexCount(faceIndex);
        Vec3 next = scene.getFaceVertex(faceIndex, (vertexIndex + 1) % vertexCount);
        return vertexCount == 2
                ? List.of(next)
                : List.of(next, scene.getFaceVertex(faceIndex, (vertexIndex + vertexCount - 1) % vertexCount));
    }

    /** An edge that crosses the near plane: its other endpoint and its intersection with the plane, in view space. */
    public record ClippedEdge(Vec3 otherEnd, Vec3 intersection) {}

    /**
     * Applies the engine's near-plane clipping to the edges that meet at this vertex, and returns those that cross the
     * plane.
     */
    public List<ClippedEdge> findClippedEdges(Scene scene, ViewParameters view) {
        List<ClippedEdge> clippedEdges = new ArrayList<>();
        VertexBuffer edge = new VertexBuffer();
        Vec3 point = view.camera().transformToView(getPosition(scene));
        for (Vec3 neighbour : getAdjacentPositions(scene)) {
            Vec3 end = view.camera().transformToView(neighbour);
            if ((point.z() < view.nearDistance()) != (end.z() < view.nearDistance())) {
                edge.setVertexCount(2);
                edge.setVertex(0, point.x(), point.y(), point.z());
                edge.setVertex(1, end.x(), end.y(), end.z());
                edge.clipToDepthRange(view.nearDistance(), Double.POSITIVE_INFINITY);
                int nearerIndex = edge.getZ(0) < edge.getZ(1) ? 0 : 1;
                clippedEdges.add(new ClippedEdge(
                        end, new Vec3(edge.getX(nearerIndex), edge.getY(nearerIndex), edge.getZ(nearerIndex))));
            }
        }
        return clippedEdges;
    }
}
