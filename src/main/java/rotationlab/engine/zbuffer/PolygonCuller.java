package rotationlab.engine.zbuffer;

import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.HierarchicalDepthBuffer;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.engine.raster.VertexBuffer;

/**
 * Finds primitives that the {@link ScanlineRasterizer} would clip, project and fill with no effect. Most polygons of a
 * dense mesh cover no pixel centre (small-primitive culling). Back faces are usually behind front faces, which
 * hierarchical z detects quickly once those are drawn (occlusion culling).
 */
final class PolygonCuller {
    /** {@code SUB_PIXEL} and {@code BACK_FACING} also imply that the primitive is entirely inside the frustum. */
    enum CullResult {
        SUB_PIXEL,
        BACK_FACING,
        NOT_CULLED
    }

    private static final int OUTSIDE_FRUSTUM = -1;

    private static final int SAMPLE_SIZE = 100;

    private final ConvexMesh mesh;
    private final double[] coordinates;
    private final ViewParameters view;

    /** The {@link #computeCell} of every vertex. */
    private final int[] cells;

    /**
     * False for disconnected faces, such as foliage: they have many vertices to project, and are rarely fully occluded.
     */
    private final boolean enabled;

    PolygonCuller(ConvexMesh mesh, VertexBuffer viewVertices, ViewParameters view) {
        this.mesh = mesh;
        this.view = view;
        coordinates = viewVertices.getCoordinates();
        cells = mesh.getScratchVertexData();
        enabled = viewVertices.getVertexCount() <= 2 * mesh.getPrimitiveCount() || hasManySubPixelPrimitives();
        for (int vertex = 0; enabled && vertex < viewVertices.getVertexCount(); vertex++) {
            cells[vertex] = computeCell(vertex);
        }
    }

    private boolean hasManySubPixelPrimitives() {
        int score = 0;
        for (int primitive = 0;
                primitive < mesh.getPrimitiveCount();
                primitive += 1 + mesh.getPrimitiveCount() / SAMPLE_SIZE) {
            for (int vertexIndex = 0; vertexIndex < mesh.getVertexCount(primitive); vertexIndex++) {
                cells[mesh.getVertex(primitive, vertexIndex)] = computeCell(mesh.getVertex(primitive, vertexIndex));
            }
            // Positive if over 1 in 4 are sub-pixel.
            score += !mesh.isLine(primitive) && classifyByCells(primitive) == CullResult.SUB_PIXEL ? 3 : -1;
        }
        return score > 0;
    }

    CullResult classifyPrimitive(int primitive) {
        return enabled ? classifyByCells(primitive) : CullResult.NOT_CULLED;
    }

    private CullResult classifyByCells(int primitive) {
        int a = cells[mesh.getVertex(primitive, 0)];
        int b = cells[mesh.getVertex(primitive, 1)];
        int c = cells[mesh.getVertex(primitive, 2)];
        int combinedBits = a | b | c;
        int differingBits = (a ^ b) | (a ^ c);
        for (int vertexIndex = mesh.getVertexCount(primitive) - 1; vertexIndex > 2; vertexIndex--) {
            int cell = cells[mesh.getVertex(primitive, vertexIndex)];
            combinedBits |= cell;
            differingBits |= a ^ cell;
        }
        if (combinedBits == OUTSIDE_FRUSTUM) {
            return CullResult.NOT_CULLED;
        }
        if (getRow(differingBits) == 0 || getColumn(differingBits) == 0) {
            return CullResult.SUB_PIXEL;
        }
        int signedArea = (getColumn(b) - getColumn(a)) * (getRow(c) - getRow(a))
                - (getRow(b) - getRow(a)) * (getColumn(c) - getColumn(a));
        return signedArea < 0 ? CullResult.BACK_FACING : CullResult.NOT_CULLED;
    }

    /** Conservative occlusion test for a primitive that is entirely inside the frustum. */
    boolean isOccluded(int primitive, HierarchicalDepthBuffer hierarchicalDepth) {
        int left = Integer.MAX_VALUE;
        int top = Integer.MAX_VALUE;
        int right = 0;
        int bottom = 0;
        double minDepth = Double.POSITIVE_INFINITY;
        for (int vertexIndex = mesh.getVertexCount(primitive) - 1; vertexIndex >= 0; vertexIndex--) {
            int vertex = mesh.getVertex(primitive, vertexIndex);
            int cell = cells[vertex];
            left -= subtractSaturating(left, getColumn(cell));
            right += subtractSaturating(getColumn(cell), right);
            top -= subtractSaturating(top, getRow(cell));
            bottom += subtractSaturating(getRow(cell), bottom);
            minDepth = coordinates[3 * vertex + 2] < minDepth ? coordinates[3 * vertex + 2] : minDepth;
        }
        return hierarchicalDepth.isOccluded(left, top, right, bottom, 1 / minDepth);
    }

    /**
     * Packs the first pixel row below a vertex (high 16 bits) and the first pixel column right of it (low 16 bits), or
     * returns {@link #OUTSIDE_FRUSTUM}.
     */
    private int computeCell(int vertex) {
        double x = coordinates[3 * vertex];
        double y = coordinates[3 * vertex + 1];
        double z = coordinates[3 * vertex + 2];
        if (!(z >= view.nearDistance() && z <= view.fog().getFarDistance())) {
            return OUTSIDE_FRUSTUM;
        }
        ScissorRectangle scissor = view.projection().getScissor();
        double pixelX = view.projection().toPixelX(x, z);
        double pixelY = view.projection().toPixelY(y, z);
        boolean inside = pixelX > scissor.left()
                && pixelX < scissor.right()
                && pixelY > scissor.top()
                && pixelY < scissor.bottom();
        return inside ? (scissor.toRow(pixelY) << 16) | scissor.toColumn(pixelX) : OUTSIDE_FRUSTUM;
    }

    /** max(a − b, 0), without a branch, which the processor would mispredict half the time. */
    private static int subtractSaturating(int a, int b) {
        return (a - b) & ((b - a) >> 31);
    }

    private static int getRow(int cell) {
        return cell >> 16;
    }

    private static int getColumn(int cell) {
        return cell & 0xffff;
    }
}
