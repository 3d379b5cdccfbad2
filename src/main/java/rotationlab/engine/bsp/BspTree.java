package rotationlab.engine.bsp;

import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Vec3;
import rotationlab.scene.Bounds;
import rotationlab.scene.DoubleList;
import rotationlab.scene.Scene;

/**
 * A scene's binary space partitioning (BSP) tree. Each interior node has a plane and three children: the polygons in
 * front of it, in it and behind it. Nothing on the far side of a plane can occlude anything on the camera's side, so
 * visiting the camera's side first lists the polygons from front to back, from any position and without sorting.
 *
 * <p>The tree is built lazily: a node is split when a traversal first enters it, so most of a large maze is never
 * partitioned. A traversal that would cost more than a depth buffer is rejected or aborted.
 */
public final class BspTree {
    /** A scene with at most this many primitives is fast to partition, whatever their orientation. */
    private static final int MAX_SMALL_SCENE_PRIMITIVES = 64;

    /** Up to this many polygons are as fast to process individually as their bounding box is to test. */
    private static final int MAX_POLYGONS_WITHOUT_CULLING = 5;

    /**
     * A scene of walls with at most this many primitives is fast to traverse from anywhere, even in its first frame.
     */
    private static final int MAX_MEDIUM_SCENE_PRIMITIVES = 1500;

    /**
     * A node with at most this many polygons is split down to its leaves at once, so later frames rarely split more.
     */
    private static final int MAX_EAGER_SPLIT_POLYGONS = 400;

    /** The budget of polygons partitioned per traversal: about 50 ms. The next traversal continues the work. */
    private static final int MAX_PARTITIONED_POLYGONS = 600_000;

    /** Prevents stack overflow. Only concentrically nested faces produce a deeper tree. */
    private static final int MAX_TREE_DEPTH = 200;

    /** How many traversals are rejected after one is aborted for visiting too many polygons. */
    private static final int BACKOFF_TRAVERSALS = 30;

    private final Scene scene;
    private final BspNode root;
    private final ConvexMesh mesh;
    private boolean suitableForScene;
    private int remainingBackoff;

    private BspTree(Scene scene) {
        this.scene = scene;
        mesh = new ConvexMesh(scene);
        root = new BspNode(mesh.getSceneOrder(), scene.getBounds(), false, new DoubleList());
        suitableForScene = mesh.getPrimitiveCount() <= MAX_SMALL_SCENE_PRIMITIVES || isMostlyWallsAndFloors(mesh);
        remainingBackoff = isLarge() ? 1 : 0;
    }

    public static BspTree of(Scene scene) {
        return new BspTree(scene);
    }

    public Scene getScene() {
        return scene;
    }

    public ConvexMesh getMesh() {
        return mesh;
    }

    /** Whether the scene has more than {@link #MAX_MEDIUM_SCENE_PRIMITIVES} primitives. */
    public boolean isLarge() {
        return mesh.getPrimitiveCount() > MAX_MEDIUM_SCENE_PRIMITIVES;
    }

    /**
     * Visits the polygons from front to back.
     *
     * @param boundsTest receives the 8 vertices of a subtree's bounding box, and returns false to cull the subtree
     * @return false if a depth buffer would be faster for this view; some polygons may already have been visited
     */
    public boolean traverseFrontToBack(Vec3 cameraPosition, Predicate<VertexBuffer> boundsTest, IntConsumer visitor) {
        if (remainingBackoff > 0) {
            remainingBackoff--;
            return false;
        }
        return suitableForScene
                && (!isLarge() || isOverScene(cameraPosition))
                && new BspTraversal(cameraPosition, boundsTest, visitor).visitNode(root, 0);
    }

    /** Ensures that the next traversal is not rejected because of earlier ones. */
    public void resetBackoff() {
        remainingBackoff = 0;
    }

    /**
     * Range query: visits every polygon whose bounding box overlaps a region. It splits no node and is never rejected.
     */
    public void visitPolygonsInRegion(Bounds region, IntConsumer visitor) {
        visitPolygonsInRegion(root, region, visitor);
    }

    private void visitPolygonsInRegion(@Nullable BspNode node, Bounds region, IntConsumer visitor) {
        if (node == null || !overlapsBounds(node.getBounds(), region)) {
            return;
        }
        if (node.isInterior()) {
            visitPolygonsInRegion(node.getFrontChild(), region, visitor);
            visitPolygonsInRegion(node.getCoplanarChild(), region, visitor);
            visitPolygonsInRegion(node.getBackChild(), region, visitor);
            return;
        }
        boolean allInside = isComponentwiseAtMost(region.min(), node.getBounds().min())
                && isComponentwiseAtMost(node.getBounds().max(), region.max());
        for (int i = 0; i < node.getPolygonCount(); i++) {
            if (allInside || overlapsRange(node.getPolygon(i), region)) {
                visitor.accept(node.getPolygon(i));
            }
        }
    }

    private boolean overlapsRange(int polygon, Bounds region) {
        return overlapsRange(polygon, 0, region.min().x(), region.max().x())
                && overlapsRange(polygon, 2, region.min().z(), region.max().z())
                && overlapsRange(polygon, 1, region.min().y(), region.max().y());
    }

    private boolean overlapsRange(int polygon, int axis, double min, double max) {
        int insideMask = 0;
        for (int vertexIndex = mesh.getVertexCount(polygon) - 1; vertexIndex >= 0; vertexIndex--) {
            double coordinate = mesh.getCoordinate(mesh.getVertex(polygon, vertexIndex), axis);
            insideMask |= (coordinate >= min ? 1 : 0) | (coordinate <= max ? 2 : 0);
        }
        return insideMask == 3;
    }

    /**
     * Whether the camera is within the scene's x and z bounds. From outside, nearly all is in view and little is
     * culled.
     */
    private boolean isOverScene(Vec3 cameraPosition) {
        return overlapsBounds(
                root.getBounds(),
                Bounds.ofCube(
                        new Vec3(cameraPosition.x(), root.getBounds().min().y(), cameraPosition.z()), 0));
    }

    private static boolean overlapsBounds(Bounds a, Bounds b) {
        return isComponentwiseAtMost(a.min(), b.max()) && isComponentwiseAtMost(b.min(), a.max());
    }

    private static boolean isComponentwiseAtMost(Vec3 low, Vec3 high) {
        return low.x() <= high.x() && low.y() <= high.y() && low.z() <= high.z();
    }

    /**
     * Whether at least 90% of sampled primitives are vertical or horizontal, which planes partition with few splits.
     */
    private static boolean isMostlyWallsAndFloors(ConvexMesh mesh) {
        int sampledCount = 0;
        int slantedCount = 0;
        for (int primitive = 0; primitive < mesh.getPrimitiveCount(); primitive += 1 + mesh.getPrimitiveCount() / 199) {
            double absoluteNormalY = mesh.getAbsoluteNormalY(primitive);
            sampledCount++;
            slantedCount += absoluteNormalY > 0.001 && absoluteNormalY < 0.99999 ? 1 : 0;
        }
        return 10 * slantedCount <= sampledCount;
    }

    /** One traversal and its remaining budget. */
    private final class BspTraversal {
        private final Vec3 cameraPosition;
        private final Predicate<VertexBuffer> boundsTest;
        private final IntConsumer visitor;
        private final SplitPlaneSelector selector = new SplitPlaneSelector(mesh);
        private final VertexBuffer boundsVertices = new VertexBuffer();
        private int partitionedCount;
        /** A polygon costs about 30 times as much here as in the depth buffer, which has the higher cost per pixel. */
        private int remainingVisits = 4000 + mesh.getPrimitiveCount() / 30;

        BspTraversal(Vec3 cameraPosition, Predicate<VertexBuffer> boundsTest, IntConsumer visitor) {
            this.cameraPosition = cameraPosition;
            this.boundsTest = boundsTest;
            this.visitor = visitor;
        }

        /** Returns false if the traversal is aborted. */
        boolean visitNode(@Nullable BspNode node, int depth) {
            if (node == null
                    || (node.getPolygonCount() > MAX_POLYGONS_WITHOUT_CULLING
                            && !boundsTest.test(node.loadBoundsVertices(boundsVertices)))) {
                return true;
            }
            if (node.isUnsplit() && !splitNode(node, depth)) {
                return false;
            }
            if (!node.isInterior()) {
                return visitLeaf(node);
            }
            boolean inFront = node.isPointInFront(cameraPosition);
            return visitNode(inFront ? node.getFrontChild() : node.getBackChild(), depth + 1)
                    && visitNode(node.getCoplanarChild(), depth + 1)
                    && visitNode(inFront ? node.getBackChild() : node.getFrontChild(), depth + 1);
        }

        private boolean splitNode(BspNode node, int depth) {
            // n mutually intersecting faces can produce n³ fragments.
            suitableForScene = depth < MAX_TREE_DEPTH && mesh.getFragmentCount() < 4000 + mesh.getPrimitiveCount();
            if (!suitableForScene || partitionedCount > MAX_PARTITIONED_POLYGONS) {
                return false;
            }
            partitionedCount += node.getPolygonCount();
            node.splitNode(mesh, selector);
            return node.getPolygonCount() > MAX_EAGER_SPLIT_POLYGONS
                    || (splitSubtree(node.getFrontChild(), depth + 1)
                            && splitSubtree(node.getCoplanarChild(), depth + 1)
                            && splitSubtree(node.getBackChild(), depth + 1));
        }

        private boolean splitSubtree(@Nullable BspNode node, int depth) {
            return node == null || !node.isUnsplit() || splitNode(node, depth);
        }

        /** Visits in reverse order, since later coplanar polygons are on top. */
        private boolean visitLeaf(BspNode leaf) {
            remainingVisits -= leaf.getPolygonCount();
            if (remainingVisits < 0) {
                remainingBackoff = BACKOFF_TRAVERSALS;
                return false;
            }
            for (int i = leaf.getPolygonCount() - 1; i >= 0; i--) {
                visitor.accept(leaf.getPolygon(i));
            }
            return true;
        }
    }
}
