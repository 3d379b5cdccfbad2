package rotationlab.scene;

import rotationlab.math.Vec3;

/** The geometric properties of one face: its normal, planarity, convexity and triangulation. */
public final class FaceGeometry {
    /** The maximum distance of a vertex from the plane, as a fraction of the face's size. It is far below one pixel. */
    private static final double PLANARITY_TOLERANCE = 1e-7;

    private final Scene scene;
    private final int face;
    private final int vertexCount;
    private final Vec3 normal;

    public FaceGeometry(Scene scene, int face) {
        this.scene = scene;
        this.face = face;
        vertexCount = scene.getFaceVertexCount(face);
        Vec3 sum = Vec3.ZERO;
        for (int vertex = 2; vertex < vertexCount; vertex++) {
            sum = sum.plus(getEdgeVector(0, vertex - 1).cross(getEdgeVector(0, vertex)));
        }
        normal = sum;
    }

    /** Returns the unnormalized normal, whose length is twice the face's area. */
    public Vec3 getNormal() {
        return normal;
    }

    /** Whether the face can be rasterized without triangulation. Always true for line segments and triangles. */
    public boolean isPlanarAndConvex() {
        if (vertexCount <= 3) {
            return true;
        }
        if (!isPlanar()) {
            return false;
        }
        ProjectedPolygon polygon = new ProjectedPolygon(scene, face, normal, false);
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            int next = (vertex + 1) % vertexCount;
            // A star polygon is also convex at every vertex, but has vertex 0 outside some of its edges.
            if (polygon.computeOrientation(vertex, next, (vertex + 2) % vertexCount) <= 0
                    || polygon.computeOrientation(vertex, next, 0) < 0) {
                return false;
            }
        }
        return true;
    }

    /**
     * Triangulates the face, which may be concave or non-planar.
     *
     * @return three indices into the face's own vertices per triangle
     */
    public IntList triangulate() {
        return EarClipper.triangulate(new ProjectedPolygon(scene, face, normal, !isPlanar()));
    }

    private boolean isPlanar() {
        double twiceArea = normal.length();
        for (int vertex = 1; vertex < vertexCount; vertex++) {
            if (Math.abs(getEdgeVector(0, vertex).dot(normal))
                    > PLANARITY_TOLERANCE * twiceArea * Math.sqrt(twiceArea)) {
                return false;
            }
        }
        return twiceArea > 0;
    }

    private Vec3 getEdgeVector(int from, int to) {
        return scene.getFaceVertex(face, to).minus(scene.getFaceVertex(face, from));
    }
}
