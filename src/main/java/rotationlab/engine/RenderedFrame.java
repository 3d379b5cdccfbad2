package rotationlab.engine;

import org.jspecify.annotations.Nullable;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.DepthBuffer;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.engine.span.PolygonShader;
import rotationlab.engine.zbuffer.DepthRenderer;
import rotationlab.engine.zbuffer.ScanlineRasterizer;
import rotationlab.scene.IntList;
import rotationlab.scene.Scene;

/**
 * The result of drawing a frame: which polygons were drawn, in what order, and where. Picking is valid until the next
 * frame is drawn with the same rasterizer.
 */
public final class RenderedFrame {
    public static final int NO_FACE = -1;

    enum RenderPath {
        SPAN_BUFFER,
        DEPTH_BUFFER,
        /** Scanline fill with the depth test disabled: the painter's algorithm when the BSP tree rejects a frame. */
        NO_DEPTH_TEST,
        WIREFRAME
    }

    private final BspTree tree;
    private final ConvexMesh mesh;
    private final ViewParameters view;
    private final IntList drawOrder;
    private final RenderPath renderPath;
    private final double lineWidth;
    private final boolean aliased;
    private @Nullable DepthBuffer depthBuffer;
    private @Nullable IntList drawnFaces;

    RenderedFrame(
            BspTree tree,
            ViewParameters view,
            IntList drawOrder,
            RenderPath renderPath,
            double lineWidth,
            @Nullable DepthBuffer depthBuffer,
            boolean aliased) {
        this.tree = tree;
        this.view = view;
        this.drawOrder = drawOrder;
        this.renderPath = renderPath;
        this.lineWidth = lineWidth;
        this.depthBuffer = depthBuffer;
        this.aliased = aliased;
        mesh = tree.getMesh();
    }

    public BspTree getTree() {
        return tree;
    }

    public Scene getScene() {
        return tree.getScene();
    }

    public ViewParameters getView() {
        return view;
    }

    /** Whether a depth buffer determined visibility, in which case the draw order is the scene order. */
    public boolean isDepthBuffered() {
        return renderPath == RenderPath.DEPTH_BUFFER || renderPath == RenderPath.WIREFRAME;
    }

    /** Whether its edges are jagged, and {@link RenderPipeline#antialiased} would draw a better picture. */
    public boolean isAliased() {
        return aliased;
    }

    /** The exact visibility mode that rasterizes edges in the same way as this frame, for a pixel comparison. */
    public VisibilityMode getMatchingExactMode() {
        return renderPath == RenderPath.SPAN_BUFFER ? VisibilityMode.EXACT : VisibilityMode.DEPTH;
    }

    public int getPolygonCount() {
        return drawOrder.size();
    }

    /** The polygon at a 0-based index of the draw order. */
    public int getPolygon(int drawIndex) {
        return drawOrder.get(drawIndex);
    }

    /** The distinct faces that were drawn, in reverse draw order. */
    public IntList getDrawnFaces() {
        if (drawnFaces == null) {
            drawnFaces = new IntList(drawOrder.size());
            boolean[] alreadyAdded = new boolean[getScene().getFaceCount()];
            for (int drawIndex = drawOrder.size() - 1; drawIndex >= 0; drawIndex--) {
                addFaceOnce(drawOrder.get(drawIndex), alreadyAdded, drawnFaces);
            }
        }
        return drawnFaces;
    }

    /** The drawn faces, excluding those that the depth buffer, if there is one, shows to be fully occluded. */
    public IntList findVisibleFaces() {
        if (depthBuffer == null || renderPath == RenderPath.WIREFRAME) {
            return getDrawnFaces();
        }
        IntList visible = new IntList();
        boolean[] alreadyAdded = new boolean[getScene().getFaceCount()];
        for (int index = 0; index < depthBuffer.sideIds.length; index++) {
            if (depthBuffer.inverseDepths[index] > 0) {
                addFaceOnce(depthBuffer.sideIds[index] / 2, alreadyAdded, visible);
            }
        }
        return visible;
    }

    /** The screen-space vertices of any polygon of the mesh; empty if clipping removes all of it. */
    public VertexBuffer projectPolygon(int polygon) {
        VertexBuffer vertices = new VertexBuffer();
        mesh.loadPolygon(polygon, vertices);
        view.transformToScreen(vertices);
        return vertices;
    }

    /** The face visible at a position in pixels, or {@link #NO_FACE}. A line is picked at 4 times its width. */
    public int pickFace(double x, double y) {
        int polygon = pickPolygon(x, y, true);
        return polygon < 0 ? NO_FACE : mesh.getFace(polygon);
    }

    /** The depth of the surface visible at a position in pixels, or infinity. */
    public double pickDepth(double x, double y) {
        int polygon = pickPolygon(x, y, false);
        return polygon < 0 ? Double.POSITIVE_INFINITY : computeDepth(polygon, x, y);
    }

    RenderPath getRenderPath() {
        return renderPath;
    }

    IntList getDrawOrder() {
        return drawOrder;
    }

    /** The depth buffer of all faces, rendered on first use if the frame was drawn without one. */
    private DepthBuffer getDepthBuffer() {
        if (depthBuffer == null) {
            depthBuffer = new DepthBuffer(
                    view.projection().getScissor().right(),
                    view.projection().getScissor().bottom());
            IntList primitives = mesh.getSceneOrder();
            new DepthRenderer(tree, view.camera()::transformToView, true, lineWidth)
                    .drawPrimitives(primitives, primitives.size(), true, view, depthBuffer);
        }
        return depthBuffer;
    }

    private void addFaceOnce(int polygon, boolean[] alreadyAdded, IntList faces) {
        int face = mesh.getFace(polygon);
        if (!alreadyAdded[face]) {
            alreadyAdded[face] = true;
            faces.add(face);
        }
    }

    private int pickPolygon(double x, double y, boolean includeLines) {
        if (!view.projection().getScissor().containsPoint(x, y)) {
            return -1;
        }
        if (renderPath != RenderPath.SPAN_BUFFER) {
            return pickPolygonFromBuffer(getDepthBuffer(), x, y, includeLines);
        }
        VertexBuffer vertices = new VertexBuffer();
        for (int drawIndex = drawOrder.size() - 1; drawIndex >= 0; drawIndex--) {
            if (coversPoint(drawOrder.get(drawIndex), x, y, includeLines, vertices)) {
                return drawOrder.get(drawIndex);
            }
        }
        return -1;
    }

    /** (x, y) lies between pixel centres, so the polygon of each nearby pixel is tested for containing it. */
    private int pickPolygonFromBuffer(DepthBuffer buffer, double x, double y, boolean includeLines) {
        VertexBuffer vertices = new VertexBuffer();
        int searchRadius = mesh.hasLines() ? 1 + (int) (2 * lineWidth) : 1;
        int frontPolygon = -1;
        boolean surrounded = true;
        for (int row = (int) y - searchRadius; row <= (int) y + searchRadius; row++) {
            for (int column = (int) x - searchRadius; column <= (int) x + searchRadius; column++) {
                int polygon = buffer.getPrimitiveAt(column, row);
                surrounded &= polygon >= 0 && !mesh.isLine(polygon);
                if (polygon >= 0
                        && polygon != frontPolygon
                        && coversPoint(polygon, x, y, includeLines, vertices)
                        && isInFront(polygon, frontPolygon, x, y)) {
                    frontPolygon = polygon;
                }
            }
        }
        // In a dense mesh, the polygon at (x, y) may be too small to cover any pixel centre.
        return frontPolygon < 0 && surrounded ? buffer.getPrimitiveAt((int) x, (int) y) : frontPolygon;
    }

    private boolean isInFront(int polygon, int otherPolygon, double x, double y) {
        if (otherPolygon < 0 || mesh.isLine(polygon) || mesh.isLine(otherPolygon)) {
            return otherPolygon < 0 || mesh.isLine(polygon);
        }
        if (renderPath == RenderPath.NO_DEPTH_TEST) {
            return depthBuffer != null && polygon == depthBuffer.getPrimitiveAt((int) x, (int) y);
        }
        double tieFactor = polygon > otherPolygon ? ScanlineRasterizer.TIE_RATIO : 1 / ScanlineRasterizer.TIE_RATIO;
        return computeDepth(polygon, x, y) < computeDepth(otherPolygon, x, y) * tieFactor;
    }

    private boolean coversPoint(int polygon, double x, double y, boolean includeLines, VertexBuffer vertices) {
        mesh.loadPolygon(polygon, vertices);
        if (view.transformToScreen(vertices) && includeLines && mesh.isLine(polygon)) {
            vertices.expandLineToQuad(4 * lineWidth);
        }
        return vertices.getVertexCount() > 2 && vertices.containsPoint(x, y);
    }

    private double computeDepth(int polygon, double x, double y) {
        PolygonShader shader = new PolygonShader(mesh, view);
        shader.selectPolygon(polygon);
        return shader.computeDepth(x, y);
    }
}
