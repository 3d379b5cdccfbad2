package rotationlab.scene;

import rotationlab.math.Vec3;

/** A face projected to 2D coordinates (u, v), oriented so that its winding is anticlockwise. */
final class ProjectedPolygon {
    private final double[] u;
    private final double[] v;

    /**
     * Projects a planar face by dropping the dominant axis of {@code normal}, which keeps collinear vertices exactly
     * collinear. A non-planar face is projected along {@code normal} instead.
     */
    ProjectedPolygon(Scene scene, int face, Vec3 normal, boolean isNonPlanar) {
        u = new double[scene.getFaceVertexCount(face)];
        v = new double[u.length];
        double x = Math.abs(normal.x());
        double y = Math.abs(normal.y());
        double z = Math.abs(normal.z());
        int dominantAxis = x > y && x > z ? 0 : y > z ? 1 : 2;
        Vec3 permutedNormal = swapAxesCyclically(dominantAxis, normal);
        Vec3 origin = scene.getFaceVertex(face, 0);
        for (int vertex = 0; vertex < u.length; vertex++) {
            Vec3 point = swapAxesCyclically(
                    dominantAxis, scene.getFaceVertex(face, vertex).minus(origin));
            Vec3 projected = isNonPlanar && permutedNormal.z() != 0
                    ? point.minus(permutedNormal.times(point.z() / permutedNormal.z()))
                    : point;
            u[vertex] = projected.x();
            v[vertex] = permutedNormal.z() < 0 ? -projected.y() : projected.y();
        }
    }

    int getVertexCount() {
        return u.length;
    }

    double getU(int vertex) {
        return u[vertex];
    }

    double getV(int vertex) {
        return v[vertex];
    }

    /** Returns twice the signed area of the triangle a, b, c: positive if anticlockwise, and 0 if collinear. */
    double computeOrientation(int a, int b, int c) {
        return evaluateEdgeFunction(a, b, u[c], v[c]);
    }

    /** Returns a positive value if the point is to the left of the directed line from vertex a to vertex b. */
    double evaluateEdgeFunction(int a, int b, double pointU, double pointV) {
        return (u[b] - u[a]) * (pointV - v[a]) - (v[b] - v[a]) * (pointU - u[a]);
    }

    boolean isCoincident(int a, int b) {
        return u[a] == u[b] && v[a] == v[b];
    }

    /** Permutes the coordinates cyclically, which preserves handedness, so that {@code axis} (0 to 2) becomes z. */
    private static Vec3 swapAxesCyclically(int axis, Vec3 point) {
        return switch (axis) {
            case 0 -> new Vec3(point.y(), point.z(), point.x());
            case 1 -> new Vec3(point.z(), point.x(), point.y());
            default -> point;
        };
    }
}
