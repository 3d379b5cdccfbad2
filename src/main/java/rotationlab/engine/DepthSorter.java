package rotationlab.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.Projection;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.scene.IntList;

/**
 * Depth sorting: orders the potentially visible polygons, either by BSP traversal or by face centre for the painter's
 * algorithm. Frustum culling and occlusion culling skip whole BSP subtrees.
 */
final class DepthSorter {
    private record FaceDepth(int face, double depth) {}

    private final BspTree tree;
    private final ViewParameters view;
    private final SpanRasterizer rasterizer;
    private final double margin;
    private final double leftSlope;
    private final double rightSlope;
    private final double topSlope;
    private final double bottomSlope;

    /**
     * @param margin how far a line can extend beyond its endpoints, in pixels
     */
    DepthSorter(BspTree tree, ViewParameters view, SpanRasterizer rasterizer, double margin) {
        this.tree = tree;
        this.view = view;
        this.rasterizer = rasterizer;
        this.margin = margin;
        ScissorRectangle scissor = view.projection().getScissor();
        leftSlope = view.projection().toSlopeX(scissor.left() - margin);
        rightSlope = view.projection().toSlopeX(scissor.right() + margin);
        topSlope = view.projection().toSlopeY(scissor.top() - margin);
        bottomSlope = view.projection().toSlopeY(scissor.bottom() + margin);
    }

    /**
     * Draws each polygon before the next bounding box is tested, so that it can occlude that box.
     *
     * @return false if the tree rejects or aborts the traversal
     */
    boolean visitFrontToBack(IntConsumer drawPolygon) {
        return tree.traverseFrontToBack(view.camera().getPosition(), this::isPotentiallyVisible, drawPolygon);
    }

    /**
     * Frustum culling. Call it before anything is drawn, or occluded faces are culled too.
     *
     * @return for each face, whether it may be in the frustum; null if the tree rejects or aborts the traversal
     */
    boolean @Nullable [] findFacesInFrustum() {
        boolean[] inFrustum = new boolean[tree.getScene().getFaceCount()];
        return visitFrontToBack(polygon -> inFrustum[tree.getMesh().getFace(polygon)] = true) ? inFrustum : null;
    }

    /**
     * The painter's algorithm: lists primitives by the depth of their face's centre for {@link VisibilityMode#CENTRE},
     * and otherwise in scene order.
     *
     * @param includedFaces for each face, whether to include it; null for all faces
     */
    IntList sortBackToFront(VisibilityMode mode, boolean @Nullable [] includedFaces) {
        List<FaceDepth> sortedFaces = new ArrayList<>();
        for (int face = 0; face < tree.getScene().getFaceCount(); face++) {
            if (includedFaces == null || includedFaces[face]) {
                sortedFaces.add(new FaceDepth(face, mode == VisibilityMode.CENTRE ? computeCentreDepth(face) : 0));
            }
        }
        sortedFaces.sort((a, b) -> a.depth > b.depth ? -1 : a.depth < b.depth ? 1 : a.face - b.face);
        ConvexMesh mesh = tree.getMesh();
        IntList primitives = new IntList();
        for (FaceDepth entry : sortedFaces) {
            for (int primitive = mesh.getFirstPrimitive(entry.face);
                    primitive < mesh.getFirstPrimitive(entry.face + 1);
                    primitive++) {
                primitives.add(primitive);
            }
        }
        return primitives;
    }

    private double computeCentreDepth(int face) {
        return view.camera()
                .transformToView(tree.getScene().computeFaceCentre(face))
                .z();
    }

    /**
     * False if a bounding box is entirely before the near plane, beyond the far plane, outside one side of the frustum,
     * or occluded by what has been drawn. Transforms the box's 8 vertices to view space in place.
     */
    private boolean isPotentiallyVisible(VertexBuffer box) {
        view.camera().transformToView(box);
        double[] coordinates = box.getCoordinates();
        double minDepth = Double.POSITIVE_INFINITY;
        double maxDepth = Double.NEGATIVE_INFINITY;
        double left = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.POSITIVE_INFINITY;
        double top = Double.NEGATIVE_INFINITY;
        int insideMask = 0;
        for (int vertex = 0; vertex < 8; vertex++) {
            double x = coordinates[3 * vertex];
            double y = coordinates[3 * vertex + 1];
            double z = coordinates[3 * vertex + 2];
            insideMask |= (x >= leftSlope * z ? 1 : 0) | (x <= rightSlope * z ? 2 : 0);
            insideMask |= (y >= bottomSlope * z ? 4 : 0) | (y <= topSlope * z ? 8 : 0);
            double slopeX = x / z;
            double slopeY = y / z;
            // In JavaScript, conditionals are much faster than Math.min and Math.max.
            minDepth = z < minDepth ? z : minDepth;
            maxDepth = z > maxDepth ? z : maxDepth;
            left = slopeX < left ? slopeX : left;
            right = slopeX > right ? slopeX : right;
            bottom = slopeY < bottom ? slopeY : bottom;
            top = slopeY > top ? slopeY : top;
        }
        if (insideMask != 15
                || maxDepth < view.nearDistance()
                || minDepth > view.fog().getFarDistance()) {
            return false;
        }
        Projection projection = view.projection();
        // A box that crosses the near plane has no finite screen bounds.
        return minDepth < view.nearDistance()
                || rasterizer.hasUncoveredSample(
                        projection.toPixelX(left, 1) - margin,
                        projection.toPixelY(top, 1) - margin,
                        projection.toPixelX(right, 1) + margin,
                        projection.toPixelY(bottom, 1) + margin);
    }
}
