package rotationlab.engine.zbuffer;

import java.util.function.Consumer;
import rotationlab.engine.camera.Camera;
import rotationlab.engine.camera.InverseDepthPlane;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.DepthBuffer;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.engine.raster.VertexBuffer;

/**
 * Scanline rasterization with a depth buffer (z-buffer): clips, projects and fills each polygon, and stores the nearest
 * surface at each pixel. Polygons may come in any order and may intersect.
 *
 * <p>A pixel stores its inverse depth, 1 / z, because that changes by a constant from each pixel to the next.
 */
public final class ScanlineRasterizer {
    /** Inverse depths whose ratio is within this factor are equal, which prevents z-fighting between coplanar faces. */
    public static final double TIE_RATIO = 1 + 4e-6;

    private final ViewParameters view;
    private final ScissorRectangle scissor;
    private final DepthBuffer depthBuffer;
    private final VertexBuffer vertices;
    private final boolean depthTestEnabled;
    private final VertexBuffer polygon = new VertexBuffer();
    private final InverseDepthPlane plane;

    /**
     * Clears the depth buffer.
     *
     * @param vertices in view space, from {@link #transformVertices}
     * @param depthTestEnabled false to draw each polygon over the earlier ones regardless of depth
     */
    ScanlineRasterizer(VertexBuffer vertices, ViewParameters view, DepthBuffer depthBuffer, boolean depthTestEnabled) {
        this.vertices = vertices;
        this.view = view;
        this.depthBuffer = depthBuffer;
        this.depthTestEnabled = depthTestEnabled;
        scissor = view.projection().getScissor();
        plane = new InverseDepthPlane(view.projection());
        depthBuffer.clear();
    }

    /** Transforms each vertex once, however many polygons share it, by {@link Camera#transformToView} or a buggy replacement. */
    static VertexBuffer transformVertices(ConvexMesh mesh, Consumer<VertexBuffer> viewTransform) {
        VertexBuffer vertices = mesh.copySceneVertices();
        viewTransform.accept(vertices);
        return vertices;
    }

    /**
     * Draws the planar convex quadrilateral with four vertex indices. For a triangle, pass {@code d == c}.
     *
     * @return whether any of it is on the screen
     */
    boolean drawQuad(int a, int b, int c, int d, int primitive) {
        polygon.setVertexCount(d == c ? 3 : 4);
        polygon.copyVertex(0, vertices, a);
        polygon.copyVertex(1, vertices, b);
        polygon.copyVertex(2, vertices, c);
        polygon.copyVertex(polygon.getVertexCount() - 1, vertices, d);
        polygon.clipToDepthRange(view.nearDistance(), view.fog().getFarDistance()); // Near and far plane clipping.
        view.projection().projectToScreen(polygon); // Perspective divide.
        if (!scissor.overlapsBounds(polygon)) {
            return false;
        }
        plane.setFromVertices(vertices, a, b, c, d);
        fillPolygon(plane.getVisibleSide(primitive));
        return true;
    }

    /**
     * Follows edge chains A and B down from the top vertex, and fills a trapezoid each time either reaches a vertex.
     */
    private void fillPolygon(int sideId) {
        int vertexCount = polygon.getVertexCount();
        int topVertex = 0;
        for (int vertex = 1; vertex < vertexCount; vertex++) {
            topVertex = polygon.getY(vertex) < polygon.getY(topVertex) ? vertex : topVertex;
        }
        int startA = topVertex;
        int startB = topVertex;
        int row = scissor.toRow(polygon.getY(topVertex));
        for (int trapezoid = 1; trapezoid < vertexCount; trapezoid++) {
            int endA = startA + 1 < vertexCount ? startA + 1 : 0;
            int endB = startB > 0 ? startB - 1 : vertexCount - 1;
            boolean edgeAEndsFirst = polygon.getY(endA) <= polygon.getY(endB);
            int endRow = scissor.toRow(polygon.getY(edgeAEndsFirst ? endA : endB));
            if (row < endRow) {
                fillTrapezoid(startA, endA, startB, endB, row, endRow, sideId);
                row = endRow;
            }
            startA = edgeAEndsFirst ? endA : startA;
            startB = edgeAEndsFirst ? startB : endB;
        }
    }

    /** Each edge is evaluated from its upper end, so polygons that share an edge round it alike and leave no crack. */
    private void fillTrapezoid(int startA, int endA, int startB, int endB, int firstRow, int endRow, int sideId) {
        double xA = polygon.getX(startA);
        double yA = polygon.getY(startA);
        double slopeA = (polygon.getX(endA) - xA) / (polygon.getY(endA) - yA);
        double xB = polygon.getX(startB);
        double yB = polygon.getY(startB);
        double slopeB = (polygon.getX(endB) - xB) / (polygon.getY(endB) - yB);
        for (int row = firstRow; row < endRow; row++) {
            int columnA = scissor.toColumn(xA + (row + 0.5 - yA) * slopeA);
            int columnB = scissor.toColumn(xB + (row + 0.5 - yB) * slopeB);
            if (columnA != columnB) {
                fillScanline(row, columnA < columnB ? columnA : columnB, columnA < columnB ? columnB : columnA, sideId);
            }
        }
    }

    /**
     * The depth test: writes a pixel only if the polygon is nearer than the stored value. The later primitive wins a
     * tie.
     */
    private void fillScanline(int row, int left, int right, int sideId) {
        depthBuffer.markDirty(row, left, right);
        float[] inverseDepths = depthBuffer.inverseDepths;
        int[] sideIds = depthBuffer.sideIds;
        double inverseDepth = plane.computeInverseDepth(left + 0.5, row + 0.5);
        double step = plane.getGradientX();
        for (int index = row * depthBuffer.width + left, end = index + right - left; index < end; index++) {
            if (inverseDepth > inverseDepths[index] * TIE_RATIO
                    || (inverseDepth * TIE_RATIO > inverseDepths[index] && sideId > sideIds[index])
                    || !depthTestEnabled) {
                inverseDepths[index] = (float) inverseDepth;
                sideIds[index] = sideId;
            }
            inverseDepth += step;
        }
    }
}
