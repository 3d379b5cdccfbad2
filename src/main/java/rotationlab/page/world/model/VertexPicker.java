package rotationlab.page.world.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.camera.VertexTrace;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.Bounds;
import rotationlab.scene.IntList;
import rotationlab.scene.Scene;

/**
 * Vertex picking in a rendered frame. Screen positions are in the frame's pixels.
 *
 * @param ignoresOcclusion true if faces occlude nothing, as in a wireframe
 */
public record VertexPicker(RenderedFrame frame, boolean ignoresOcclusion) {
    /** An occlusion test examines every drawn polygon, so one search is limited to this many polygon tests. */
    private static final int MAX_POLYGON_TESTS = 3_000_000;

    private static final double MAP_HIT_TOLERANCE = 24;

    private record Candidate(VertexRef vertex, double cost) {}

    public static VertexPicker of(RenderedFrame frame, WorldState state) {
        return new VertexPicker(frame, state.renderStyle() == RenderStyle.WIREFRAME);
    }

    /** Whether a traced point is within the fog distance, inside the scissor rectangle and not occluded. */
    public boolean isVisible(VertexTrace trace) {
        if (!isInWindow(trace)) {
            return false;
        }
        // A visible vertex has at least one adjacent sample, of the four diagonal ones, with no nearer surface.
        for (int quadrant = 0; quadrant < 4 && !ignoresOcclusion; quadrant++) {
            double x = trace.pixelX() + (quadrant < 2 ? -0.01 : 0.011);
            double y = trace.pixelY() + (quadrant % 2 == 0 ? -0.012 : 0.013);
            if (frame.pickDepth(x, y) > trace.viewPosition().z() * (1 - 1e-4)) {
                return true;
            }
        }
        return ignoresOcclusion;
    }

    public @Nullable VertexRef findNearest(double x, double y) {
        return findVisibleWithMinCost(trace -> new Vec2(x, y).getDistanceTo(new Vec2(trace.pixelX(), trace.pixelY())));
    }

    /** Returns the default vertex: the visible one nearest to a point above and slightly left of the view's centre. */
    public @Nullable VertexRef findProminent() {
        ScissorRectangle window = frame.getView().projection().getScissor();
        return findNearest(0.58 * window.left() + 0.42 * window.right(), 0.75 * window.top() + 0.25 * window.bottom());
    }

    /** Returns the next visible vertex to the right ({@code direction} 1) or the left (−1), wrapping at the edge. */
    public @Nullable VertexRef findAdjacent(VertexRef current, int direction) {
        VertexTrace from = VertexTrace.of(current.getPosition(getScene()), frame.getView());
        double start = isInWindow(from) ? getSweepPosition(from) : -1;
        return findVisibleWithMinCost(trace -> {
            double distance = direction * (getSweepPosition(trace) - start);
            return distance > 0 ? distance : distance + 1e6;
        });
    }

    /**
     * Returns the vertex nearest to a map pixel, visible or not, or null if none is within tolerance. Repeated picks
     * cycle downwards through vertices with the same x and z.
     */
    public @Nullable VertexRef findOnMap(MapViewport viewport, Vec2 pixel, @Nullable VertexRef current) {
        Scene scene = getScene();
        Vec2 target = viewport.toWorld(pixel);
        double tolerance = MAP_HIT_TOLERANCE / viewport.scale();
        double maxY = current != null && current.getPosition(scene).toXz().getDistanceTo(target) < tolerance / 2
                ? current.getPosition(scene).y()
                : Double.POSITIVE_INFINITY;
        double sceneHeight = scene.getBounds().getSize().y() + 1;
        Candidate[] best = {new Candidate(new VertexRef(-1, 0), tolerance)};
        Bounds searchBounds = new Bounds(
                new Vec3(target.x() - tolerance, scene.getBounds().min().y(), target.z() - tolerance),
                new Vec3(target.x() + tolerance, scene.getBounds().max().y(), target.z() + tolerance));
        frame.getTree().visitPolygonsInRegion(searchBounds, polygon -> {
            int faceIndex = frame.getTree().getMesh().getFace(polygon);
            for (int vertexIndex = 0; vertexIndex < scene.getFaceVertexCount(faceIndex); vertexIndex++) {
                Vec3 point = scene.getFaceVertex(faceIndex, vertexIndex);
                double heightRank =
                        (scene.getBounds().max().y() - point.y()) / sceneHeight + (point.y() < maxY ? 0 : 1);
                double cost = point.toXz().getDistanceTo(target) + 1e-6 * tolerance * heightRank;
                best[0] = cost < best[0].cost ? new Candidate(new VertexRef(faceIndex, vertexIndex), cost) : best[0];
            }
        });
        return best[0].cost < tolerance ? best[0].vertex : null;
    }

    private @Nullable VertexRef findVisibleWithMinCost(ToDoubleFunction<VertexTrace> cost) {
        List<Candidate> candidates = new ArrayList<>();
        int maxCandidateCount = 1 + MAX_POLYGON_TESTS / Math.max(1, frame.getPolygonCount());
        double maxCost = Double.POSITIVE_INFINITY;
        IntList faces = frame.findVisibleFaces();
        for (int i = 0; i < faces.size(); i++) {
            for (int vertexIndex = 0; vertexIndex < getScene().getFaceVertexCount(faces.get(i)); vertexIndex++) {
                VertexRef vertex = new VertexRef(faces.get(i), vertexIndex);
                VertexTrace trace = VertexTrace.of(vertex.getPosition(getScene()), frame.getView());
                if (isInWindow(trace) && cost.applyAsDouble(trace) < maxCost) {
                    candidates.add(new Candidate(vertex, cost.applyAsDouble(trace)));
                }
            }
            if (candidates.size() > 4 * maxCandidateCount) {
                truncateToLowestCost(candidates, maxCandidateCount);
                maxCost = candidates.get(maxCandidateCount - 1).cost;
            }
        }
        truncateToLowestCost(candidates, maxCandidateCount);
        for (int i = 0; i < candidates.size(); i++) {
            if (isVisible(VertexTrace.of(candidates.get(i).vertex.getPosition(getScene()), frame.getView()))) {
                return candidates.get(i).vertex;
            }
        }
        return null;
    }

    private static void truncateToLowestCost(List<Candidate> candidates, int count) {
        candidates.sort((a, b) -> Double.compare(a.cost, b.cost));
        while (candidates.size() > count) {
            candidates.remove(candidates.size() - 1);
        }
    }

    private boolean isInWindow(VertexTrace trace) {
        return trace.beyondNearPlane()
                && trace.brightness() > 0
                && frame.getView().projection().getScissor().containsPoint(trace.pixelX(), trace.pixelY());
    }

    /** Returns a sort key that orders points left to right, and then top to bottom. */
    private static double getSweepPosition(VertexTrace trace) {
        return trace.pixelX() + 1e-6 * trace.pixelY();
    }

    private Scene getScene() {
        return frame.getTree().getScene();
    }
}
