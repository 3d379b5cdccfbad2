package rotationlab.engine.bsp;

import org.jspecify.annotations.Nullable;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.scene.IntList;

/**
 * Selects the splitting plane of a BSP node. A good plane balances the two sides and splits few polygons. The
 * candidates are axis-aligned planes and then the planes of some polygons, each scored against a small sample.
 */
final class SplitPlaneSelector {
    private static final int MAX_SAMPLE_SIZE = 48;
    private static final int MAX_POLYGON_CANDIDATES = 5;

    /** The cost of one split polygon, in units of one polygon of imbalance between the sides. */
    private static final int SPLIT_COST = 10;

    /** A node with at most this many polygons is split only if they need depth ordering. */
    private static final int MAX_LEAF_SIZE = 8;

    private final ConvexMesh mesh;
    private final IntList sample = new IntList();
    private final int[] minVertices = new int[MAX_SAMPLE_SIZE];
    private @Nullable SplitPlane bestPlane;
    private int bestCost;
    private boolean costAcceptable;

    SplitPlaneSelector(ConvexMesh mesh) {
        this.mesh = mesh;
    }

    /**
     * Selects the splitting plane for the polygons of one node.
     *
     * @param coplanar whether all polygons lie in one plane, so that they need no depth ordering
     * @return the best plane, or null if the node should be a leaf
     */
    @Nullable
    SplitPlane selectPlane(IntList polygons, boolean coplanar) {
        int polygonCount = polygons.size();
        // Lines follow faces in every list, so a list that starts with a line has no faces to order.
        boolean needsOrdering = !coplanar && !mesh.isLine(polygons.get(0));
        if (polygonCount <= (needsOrdering ? 1 : MAX_LEAF_SIZE)) {
            return null;
        }
        samplePolygons(polygons, polygonCount);
        bestPlane = null;
        bestCost = needsOrdering ? Integer.MAX_VALUE : 2 * sample.size();
        costAcceptable = false;
        if (polygonCount > MAX_LEAF_SIZE) {
            evaluateAxisPlanes();
        }
        int candidateCount = Math.min(MAX_POLYGON_CANDIDATES, sample.size());
        for (int i = 0; i < candidateCount && !costAcceptable; i++) {
            int polygon = sample.get(i * sample.size() / candidateCount);
            if (needsOrdering && !mesh.isLine(polygon)) {
                evaluatePlane(SplitPlane.of(mesh, polygon), true);
            }
        }
        return bestPlane;
    }

    /** Stratified sampling: one polygon per interval, at a varying offset so that a periodic scene does not bias it. */
    private void samplePolygons(IntList polygons, int polygonCount) {
        sample.clear();
        int sampleSize = Math.min(MAX_SAMPLE_SIZE, polygonCount);
        for (int i = 0; i < sampleSize; i++) {
            sample.add(polygons.get(
                    (int) ((double) i * polygonCount / sampleSize) + (i * i * 7919) % (polygonCount / sampleSize)));
        }
    }

    /** Tries the longest axis first, which keeps the bounding boxes compact. */
    private void evaluateAxisPlanes() {
        int longestAxis = 0;
        for (int axis = 1; axis < 3; axis++) {
            longestAxis = computeExtent(axis) > computeExtent(longestAxis) ? axis : longestAxis;
        }
        for (int i = 0; i < 3 && !costAcceptable; i++) {
            int axis = (longestAxis + i) % 3;
            evaluatePlane(SplitPlane.createAxisAligned(mesh, axis, findMedianVertex(axis)), false);
        }
    }

    private double computeExtent(int axis) {
        double min = Double.POSITIVE_INFINITY;
        double max = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < sample.size(); i++) {
            double coordinate = mesh.getCoordinate(mesh.getVertex(sample.get(i), 0), axis);
            min = Math.min(min, coordinate);
            max = Math.max(max, coordinate);
        }
        return max - min;
    }

    /**
     * The median of the sampled polygons' minimum vertices along an axis, by insertion sort. A plane through it splits
     * neither that polygon nor others aligned with it.
     */
    private int findMedianVertex(int axis) {
        for (int i = 0; i < sample.size(); i++) {
            int vertex = findMinVertex(sample.get(i), axis);
            int index = i;
            while (index > 0 && mesh.getCoordinate(minVertices[index - 1], axis) > mesh.getCoordinate(vertex, axis)) {
                minVertices[index] = minVertices[index - 1];
                index--;
            }
            minVertices[index] = vertex;
        }
        return minVertices[sample.size() / 2];
    }

    private int findMinVertex(int polygon, int axis) {
        int minVertex = mesh.getVertex(polygon, 0);
        for (int vertexIndex = 1; vertexIndex < mesh.getVertexCount(polygon); vertexIndex++) {
            int vertex = mesh.getVertex(polygon, vertexIndex);
            minVertex = mesh.getCoordinate(vertex, axis) < mesh.getCoordinate(minVertex, axis) ? vertex : minVertex;
        }
        return minVertex;
    }

    /** Accepts a cheaper plane only if it makes progress: it contains a polygon, or has an unsplit one on each side. */
    private void evaluatePlane(SplitPlane plane, boolean containsPolygon) {
        int frontCount = 0;
        int backCount = 0;
        int splitCount = 0;
        for (int i = 0; i < sample.size() && SPLIT_COST * splitCount < bestCost; i++) {
            int side = plane.classifyPolygon(sample.get(i));
            frontCount += side == SplitPlane.FRONT ? 1 : 0;
            backCount += side == SplitPlane.BACK ? 1 : 0;
            splitCount += side == SplitPlane.SPANNING ? 1 : 0;
        }
        int cost = Math.abs(frontCount - backCount) + SPLIT_COST * splitCount;
        if (cost < bestCost && (containsPolygon || (frontCount > 0 && backCount > 0))) {
            bestPlane = plane;
            bestCost = cost;
            costAcceptable = cost <= Math.max(2, sample.size() / 3);
        }
    }
}
