package rotationlab.scene;

import org.jspecify.annotations.Nullable;

/** A bounding volume hierarchy over a subset of a polygon's vertices, which accelerates point-in-triangle queries. */
final class VertexSpatialIndex {
    private static final int MAX_LEAF_SIZE = 8;

    private final ProjectedPolygon polygon;
    private final int[] vertices;
    private final boolean[] isActive;
    private final int startIndex;
    private final int endIndex;
    private double minU = Double.POSITIVE_INFINITY;
    private double maxU = Double.NEGATIVE_INFINITY;
    private double minV = Double.POSITIVE_INFINITY;
    private double maxV = Double.NEGATIVE_INFINITY;
    private @Nullable VertexSpatialIndex lowerChild;
    private @Nullable VertexSpatialIndex upperChild;

    /** Keeps a reference to {@code isActive}: queries ignore a vertex once the caller sets its element to false. */
    VertexSpatialIndex(ProjectedPolygon polygon, int[] vertices, boolean[] isActive) {
        this(polygon, vertices, isActive, 0, vertices.length);
    }

    private VertexSpatialIndex(
            ProjectedPolygon polygon, int[] vertices, boolean[] isActive, int startIndex, int endIndex) {
        this.polygon = polygon;
        this.vertices = vertices;
        this.isActive = isActive;
        this.startIndex = startIndex;
        this.endIndex = endIndex;
        for (int i = startIndex; i < endIndex; i++) {
            minU = Math.min(minU, polygon.getU(vertices[i]));
            maxU = Math.max(maxU, polygon.getU(vertices[i]));
            minV = Math.min(minV, polygon.getV(vertices[i]));
            maxV = Math.max(maxV, polygon.getV(vertices[i]));
        }
        int splitIndex = endIndex - startIndex > MAX_LEAF_SIZE ? partitionVertices() : startIndex;
        if (splitIndex > startIndex && splitIndex < endIndex) {
            lowerChild = new VertexSpatialIndex(polygon, vertices, isActive, startIndex, splitIndex);
            upperChild = new VertexSpatialIndex(polygon, vertices, isActive, splitIndex, endIndex);
        }
    }

    /**
     * Whether an active vertex is inside or on the anticlockwise triangle a, b, c. A vertex that coincides with a, b or
     * c is ignored, because it belongs to a bridge edge to a hole.
     */
    boolean hasVertexInTriangle(int a, int b, int c) {
        if (startIndex == endIndex
                || isOutsideTriangleBounds(a, b, c)
                || isOutsideEdge(a, b)
                || isOutsideEdge(b, c)
                || isOutsideEdge(c, a)) {
            return false;
        }
        if (lowerChild != null && upperChild != null) {
            return lowerChild.hasVertexInTriangle(a, b, c) || upperChild.hasVertexInTriangle(a, b, c);
        }
        for (int i = startIndex; i < endIndex; i++) {
            int vertex = vertices[i];
            if (isActive[vertex]
                    && polygon.computeOrientation(a, b, vertex) >= 0
                    && polygon.computeOrientation(b, c, vertex) >= 0
                    && polygon.computeOrientation(c, a, vertex) >= 0
                    && !polygon.isCoincident(vertex, a)
                    && !polygon.isCoincident(vertex, b)
                    && !polygon.isCoincident(vertex, c)) {
                return true;
            }
        }
        return false;
    }

    /**
     * Partitions the vertices at the midpoint of the box's longer side, and returns the first index of the upper half.
     */
    private int partitionVertices() {
        boolean splitAlongU = maxU - minU > maxV - minV;
        int splitIndex = startIndex;
        for (int i = startIndex; i < endIndex; i++) {
            int vertex = vertices[i];
            if (splitAlongU ? polygon.getU(vertex) < (minU + maxU) / 2 : polygon.getV(vertex) < (minV + maxV) / 2) {
                vertices[i] = vertices[splitIndex];
                vertices[splitIndex++] = vertex;
            }
        }
        return splitIndex;
    }

    private boolean isOutsideTriangleBounds(int a, int b, int c) {
        return (polygon.getU(a) < minU && polygon.getU(b) < minU && polygon.getU(c) < minU)
                || (polygon.getU(a) > maxU && polygon.getU(b) > maxU && polygon.getU(c) > maxU)
                || (polygon.getV(a) < minV && polygon.getV(b) < minV && polygon.getV(c) < minV)
                || (polygon.getV(a) > maxV && polygon.getV(b) > maxV && polygon.getV(c) > maxV);
    }

    /** Whether the whole box is to the right of the directed edge from {@code start} to {@code end}. */
    private boolean isOutsideEdge(int start, int end) {
        double u = polygon.getV(end) > polygon.getV(start) ? minU : maxU;
        double v = polygon.getU(end) > polygon.getU(start) ? maxV : minV;
        return polygon.evaluateEdgeFunction(start, end, u, v) < 0;
    }
}
