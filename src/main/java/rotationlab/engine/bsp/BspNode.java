package rotationlab.engine.bsp;

import org.jspecify.annotations.Nullable;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Vec3;
import rotationlab.scene.Bounds;
import rotationlab.scene.DoubleList;
import rotationlab.scene.IntList;

/**
 * A BSP node: polygons and their axis-aligned bounding box. A node with several polygons starts unsplit, and becomes
 * either a leaf or an interior node when it is first traversed.
 */
final class BspNode {
    private static final IntList NO_POLYGONS = new IntList();

    /** The bounds and planes of all nodes, stored contiguously because JavaScript engines box double fields. */
    private final DoubleList sharedData;

    private final int boundsOffset;
    /** Whether all polygons lie in one plane, so that they need no depth ordering. */
    private final boolean coplanar;

    private final int polygonCount;
    /** Stored inline: most leaves have one polygon, and reading it from a list would take longer than drawing it. */
    private final int firstPolygon;

    private IntList polygons;
    private boolean unsplit;
    private int planeOffset = -1;
    private @Nullable BspNode frontChild;
    private @Nullable BspNode coplanarChild;
    private @Nullable BspNode backChild;

    BspNode(IntList polygons, Bounds bounds, boolean coplanar, DoubleList sharedData) {
        this.sharedData = sharedData;
        boundsOffset = sharedData.size();
        sharedData.add(bounds.min().x(), bounds.min().y(), bounds.min().z());
        sharedData.add(bounds.max().x(), bounds.max().y(), bounds.max().z());
        this.coplanar = coplanar;
        polygonCount = polygons.size();
        firstPolygon = polygonCount > 0 ? polygons.get(0) : -1;
        unsplit = polygonCount > 1;
        this.polygons = unsplit ? polygons : NO_POLYGONS;
    }

    Bounds getBounds() {
        return new Bounds(sharedData.getVec3(boundsOffset), sharedData.getVec3(boundsOffset + 3));
    }

    /** Writes the 8 vertices of the bounding box to {@code target}, and returns {@code target}. */
    VertexBuffer loadBoundsVertices(VertexBuffer target) {
        target.setVertexCount(8);
        double[] coordinates = target.getCoordinates();
        for (int vertexIndex = 0; vertexIndex < 8; vertexIndex++) {
            coordinates[3 * vertexIndex] = sharedData.get((vertexIndex & 4) == 0 ? boundsOffset : boundsOffset + 3);
            coordinates[3 * vertexIndex + 1] =
                    sharedData.get((vertexIndex & 2) == 0 ? boundsOffset + 1 : boundsOffset + 4);
            coordinates[3 * vertexIndex + 2] =
                    sharedData.get((vertexIndex & 1) == 0 ? boundsOffset + 2 : boundsOffset + 5);
        }
        return target;
    }

    /** The number of polygons that the node was created with. */
    int getPolygonCount() {
        return polygonCount;
    }

    /** Valid only for a leaf or an unsplit node: an interior node stores no polygons. */
    int getPolygon(int index) {
        return index == 0 ? firstPolygon : polygons.get(index);
    }

    boolean isUnsplit() {
        return unsplit;
    }

    boolean isInterior() {
        return planeOffset >= 0;
    }

    /** Whether a point is in front of the splitting plane. Valid only for an interior node. */
    boolean isPointInFront(Vec3 point) {
        double distance = sharedData.get(planeOffset) * (point.x() - sharedData.get(planeOffset + 3))
                + sharedData.get(planeOffset + 1) * (point.y() - sharedData.get(planeOffset + 4))
                + sharedData.get(planeOffset + 2) * (point.z() - sharedData.get(planeOffset + 5));
        return distance > 0;
    }

    /** The subtree in front of the splitting plane. Each of the three children is null if it would be empty. */
    @Nullable
    BspNode getFrontChild() {
        return frontChild;
    }

    @Nullable
    BspNode getCoplanarChild() {
        return coplanarChild;
    }

    @Nullable
    BspNode getBackChild() {
        return backChild;
    }

    /**
     * Partitions the polygons by a plane and splits those that span it, or makes this node a leaf if no plane is
     * useful. The partition is stable, so later coplanar faces stay on top.
     */
    void splitNode(ConvexMesh mesh, SplitPlaneSelector selector) {
        unsplit = false;
        SplitPlane plane = selector.selectPlane(polygons, coplanar);
        if (plane == null) {
            return;
        }
        planeOffset = sharedData.size();
        plane.appendTo(sharedData);
        IntList inFront = new IntList();
        IntList inPlane = new IntList();
        IntList behind = new IntList();
        for (int i = 0; i < polygonCount; i++) {
            int polygon = polygons.get(i);
            switch (plane.classifyPolygon(polygon)) {
                case SplitPlane.FRONT -> inFront.add(polygon);
                case SplitPlane.COPLANAR -> inPlane.add(polygon);
                case SplitPlane.BACK -> behind.add(polygon);
                default -> plane.splitPolygon(polygon, inFront, behind);
            }
        }
        frontChild = createChild(mesh, inFront, coplanar);
        coplanarChild = createChild(mesh, inPlane, true);
        backChild = createChild(mesh, behind, coplanar);
        polygons = NO_POLYGONS;
    }

    private @Nullable BspNode createChild(ConvexMesh mesh, IntList polygons, boolean coplanar) {
        if (polygons.size() == 1) {
            mesh.packPolygon(polygons.get(0));
        }
        return polygons.size() == 0 ? null : new BspNode(polygons, computeBounds(mesh, polygons), coplanar, sharedData);
    }

    private static Bounds computeBounds(ConvexMesh mesh, IntList polygons) {
        double[] min = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};
        double[] max = {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY};
        for (int i = 0; i < polygons.size(); i++) {
            for (int vertexIndex = mesh.getVertexCount(polygons.get(i)) - 1; vertexIndex >= 0; vertexIndex--) {
                int vertex = mesh.getVertex(polygons.get(i), vertexIndex);
                for (int axis = 0; axis < 3; axis++) {
                    double coordinate = mesh.getCoordinate(vertex, axis);
                    min[axis] = coordinate < min[axis] ? coordinate : min[axis];
                    max[axis] = coordinate > max[axis] ? coordinate : max[axis];
                }
            }
        }
        return new Bounds(new Vec3(min[0], min[1], min[2]), new Vec3(max[0], max[1], max[2]));
    }
}
