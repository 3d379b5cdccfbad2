package rotationlab.engine.bsp;

import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.math.Vec3;
import rotationlab.scene.DoubleList;
import rotationlab.scene.IntList;

/** A BSP splitting plane: classifies polygons as front, back, coplanar or spanning, and splits the spanning ones. */
final class SplitPlane {
    static final int COPLANAR = 0;
    static final int FRONT = 1;
    static final int BACK = 2;
    static final int SPANNING = FRONT | BACK;

    /** Two faces are coplanar if their distance is below this fraction of the smaller one's size. */
    private static final double RELATIVE_THICKNESS = 1e-6;

    /** The rounding error of a few double operations, relative to the magnitude of the coordinates. */
    private static final double RELATIVE_ROUNDING_ERROR = 2e-15;

    private final ConvexMesh mesh;
    private final double normalX;
    private final double normalY;
    private final double normalZ;
    private final double originX;
    private final double originY;
    private final double originZ;
    private final double sourceSize;
    private final double roundingError;
    /** The primitive that defines the plane, and is coplanar regardless of rounding; −1 for an axis-aligned plane. */
    private final int sourcePrimitive;

    private SplitPlane(ConvexMesh mesh, Vec3 normal, int vertex, double sourceSize, int sourcePrimitive) {
        this.mesh = mesh;
        this.sourceSize = sourceSize;
        this.sourcePrimitive = sourcePrimitive;
        normalX = normal.x();
        normalY = normal.y();
        normalZ = normal.z();
        originX = mesh.getCoordinate(vertex, 0);
        originY = mesh.getCoordinate(vertex, 1);
        originZ = mesh.getCoordinate(vertex, 2);
        roundingError = RELATIVE_ROUNDING_ERROR * (Math.abs(originX) + Math.abs(originY) + Math.abs(originZ));
    }

    static SplitPlane createAxisAligned(ConvexMesh mesh, int axis, int vertex) {
        return new SplitPlane(mesh, new Vec3(axis == 0 ? 1 : 0, axis == 1 ? 1 : 0, axis == 2 ? 1 : 0), vertex, 0, -1);
    }

    /** The supporting plane of a polygon. */
    static SplitPlane of(ConvexMesh mesh, int polygon) {
        int primitive = mesh.getPrimitive(polygon);
        return new SplitPlane(
                mesh, mesh.getNormal(primitive), mesh.getVertex(primitive, 0), mesh.estimateSize(primitive), primitive);
    }

    /** Appends 6 values: the normal, then a point on the plane. */
    void appendTo(DoubleList target) {
        target.add(normalX, normalY, normalZ);
        target.add(originX, originY, originZ);
    }

    int classifyPolygon(int polygon) {
        if (mesh.getPrimitive(polygon) == sourcePrimitive) {
            return COPLANAR;
        }
        double minDistance = 0;
        double maxDistance = 0;
        for (int vertexIndex = mesh.getVertexCount(polygon) - 1; vertexIndex >= 0; vertexIndex--) {
            double distance = computeSignedDistance(mesh.getVertex(polygon, vertexIndex));
            minDistance = distance < minDistance ? distance : minDistance;
            maxDistance = distance > maxDistance ? distance : maxDistance;
        }
        double tolerance = computeTolerance(polygon);
        return (maxDistance > tolerance ? FRONT : COPLANAR) | (minDistance < -tolerance ? BACK : COPLANAR);
    }

    /** Splits a spanning polygon by Sutherland–Hodgman clipping to both sides, and adds each fragment to its list. */
    void splitPolygon(int polygon, IntList frontPolygons, IntList backPolygons) {
        IntList frontVertices = new IntList();
        IntList backVertices = new IntList();
        double tolerance = computeTolerance(polygon);
        int vertexCount = mesh.getVertexCount(polygon);
        for (int vertexIndex = 0; vertexIndex < vertexCount; vertexIndex++) {
            int from = mesh.getVertex(polygon, vertexIndex);
            int to = mesh.getVertex(polygon, (vertexIndex + 1) % vertexCount);
            double fromDistance = computeSignedDistance(from);
            double toDistance = computeSignedDistance(to);
            if (fromDistance >= -tolerance) {
                frontVertices.add(from);
            }
            if (fromDistance <= tolerance) {
                backVertices.add(from);
            }
            boolean crosses =
                    Math.min(fromDistance, toDistance) < -tolerance && Math.max(fromDistance, toDistance) > tolerance;
            // A line has a single edge: skip the closing edge from vertex 1 to vertex 0.
            if (crosses && (vertexCount > 2 || vertexIndex == 0)) {
                int intersection = mesh.addVertexBetween(from, to, fromDistance / (fromDistance - toDistance));
                frontVertices.add(intersection);
                backVertices.add(intersection);
            }
        }
        frontPolygons.add(mesh.addFragment(polygon, frontVertices));
        backPolygons.add(mesh.addFragment(polygon, backVertices));
    }

    private double computeTolerance(int polygon) {
        if (sourceSize == 0) {
            return roundingError; // An axis-aligned plane only compares coordinates.
        }
        double polygonSize = mesh.estimateSize(polygon);
        return roundingError
                + RELATIVE_ROUNDING_ERROR * polygonSize
                + RELATIVE_THICKNESS * Math.min(sourceSize, polygonSize);
    }

    private double computeSignedDistance(int vertex) {
        return normalX * (mesh.getCoordinate(vertex, 0) - originX)
                + normalY * (mesh.getCoordinate(vertex, 1) - originY)
                + normalZ * (mesh.getCoordinate(vertex, 2) - originZ);
    }
}
