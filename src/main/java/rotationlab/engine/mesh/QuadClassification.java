package rotationlab.engine.mesh;

import rotationlab.scene.FaceGeometry;
import rotationlab.scene.Scene;

/** An allocation-free equivalent of the {@link FaceGeometry} tests for quadrilaterals, the most common faces. */
enum QuadClassification {
    PLANAR_CONVEX,
    /** Convex but not planar: either diagonal gives a valid triangulation. */
    NON_PLANAR,
    /** Concave, self-intersecting or degenerate. */
    OTHER;

    /** How far a vertex may be from the plane, as a fraction of the face's size. This is far less than a pixel. */
    private static final double PLANARITY_TOLERANCE = 1e-7;

    /** The quadrilateral a, b, c, d is convex if and only if its diagonals u = c − a and v = d − b intersect. */
    static QuadClassification of(Scene scene, int face) {
        int a = scene.getVertexIndex(face, 0);
        int b = scene.getVertexIndex(face, 1);
        int c = scene.getVertexIndex(face, 2);
        int d = scene.getVertexIndex(face, 3);
        double ux = scene.getX(c) - scene.getX(a);
        double uy = scene.getY(c) - scene.getY(a);
        double uz = scene.getZ(c) - scene.getZ(a);
        double vx = scene.getX(d) - scene.getX(b);
        double vy = scene.getY(d) - scene.getY(b);
        double vz = scene.getZ(d) - scene.getZ(b);
        double wx = scene.getX(b) - scene.getX(a);
        double wy = scene.getY(b) - scene.getY(a);
        double wz = scene.getZ(b) - scene.getZ(a);
        double nx = uy * vz - uz * vy;
        double ny = uz * vx - ux * vz;
        double nz = ux * vy - uy * vx;
        double lengthSquared = nx * nx + ny * ny + nz * nz;
        double alongU =
                (nx * (wy * vz - wz * vy) + ny * (wz * vx - wx * vz) + nz * (wx * vy - wy * vx)) / lengthSquared;
        double alongV =
                (nx * (wy * uz - wz * uy) + ny * (wz * ux - wx * uz) + nz * (wx * uy - wy * ux)) / lengthSquared;
        if (!(alongU > 0 && alongU < 1 && alongV > 0 && alongV < 1)) {
            return OTHER;
        }
        double length = Math.sqrt(lengthSquared);
        return Math.abs(wx * nx + wy * ny + wz * nz) <= PLANARITY_TOLERANCE * length * Math.sqrt(length)
                ? PLANAR_CONVEX
                : NON_PLANAR;
    }
}
