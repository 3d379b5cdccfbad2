package rotationlab.engine;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.DepthBuffer;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.engine.span.SpanRenderer;
import rotationlab.engine.zbuffer.DeferredShader;
import rotationlab.engine.zbuffer.DepthRenderer;
import rotationlab.engine.zbuffer.ScanlineRasterizer;
import rotationlab.scene.IntList;
import rotationlab.scene.SceneDefaults;

/**
 * Draws one frame by one of two render paths. For rooms and mazes, the {@link BspTree} orders the few visible polygons
 * and the {@link SpanRasterizer} fills them. If the tree rejects the frame, the {@link ScanlineRasterizer} draws
 * everything with a depth buffer (z-buffer).
 */
public final class RenderPipeline {
    private final BspTree tree;
    private final ConvexMesh mesh;
    private final SceneDefaults sceneDefaults;
    private final ViewParameters view;
    private final SpanRasterizer rasterizer;
    private final double lineWidth;
    private Consumer<VertexBuffer> faceTransform;
    private Consumer<VertexBuffer> groundTransform;
    private boolean customTransform;
    private boolean antialiased;
    private boolean referenceEnabled;

    /**
     * @param view must have the same screen size as {@code rasterizer}
     * @param lineWidth in pixels
     */
    public RenderPipeline(
            BspTree tree,
            SceneDefaults sceneDefaults,
            ViewParameters view,
            SpanRasterizer rasterizer,
            double lineWidth) {
        this.tree = tree;
        this.sceneDefaults = sceneDefaults;
        this.view = view;
        this.rasterizer = rasterizer;
        this.lineWidth = lineWidth;
        mesh = tree.getMesh();
        groundTransform = view.camera()::transformToView;
        faceTransform = groundTransform;
    }

    /**
     * For a stationary view: the depth buffer takes 4 samples per pixel, and the span rasterizer antialiases steep
     * edges too.
     */
    public RenderPipeline enableAntialiasing() {
        antialiased = true;
        return this;
    }

    /**
     * Replaces the camera's view transform, for {@link VisibilityMode#DEPTH} and the wireframe only.
     *
     * @param newFaceTransform receives all scene vertices in index order, and need not preserve planes
     * @param newGroundTransform must preserve planes
     */
    public RenderPipeline overrideViewTransforms(
            Consumer<VertexBuffer> newFaceTransform, Consumer<VertexBuffer> newGroundTransform) {
        customTransform = true;
        faceTransform = newFaceTransform;
        groundTransform = newGroundTransform;
        return this;
    }

    /**
     * Fills the depth buffer with the {@link ReferenceRasterizer}. It is slower and draws no lines, so use it only for
     * small scenes of faces. It has no effect without the depth test, or after {@link #overrideViewTransforms}.
     */
    public RenderPipeline useReferenceRasterizer() {
        referenceEnabled = true;
        return this;
    }

    public RenderedFrame drawFrame(VisibilityMode mode) {
        if (mode == VisibilityMode.DEPTH) {
            return drawWithDepthBuffer(mesh.getSceneOrder(), true);
        }
        if (antialiased) {
            tree.resetBackoff(); // The antialiased image must not depend on earlier frames.
        }
        SpanRenderer spanRenderer = new SpanRenderer(mesh, view, rasterizer, lineWidth, isCoarse());
        DepthSorter sorter = new DepthSorter(tree, view, rasterizer, mesh.hasLines() ? lineWidth : 0.1);
        if (mode != VisibilityMode.EXACT) {
            boolean[] inFrustum = sorter.findFacesInFrustum();
            IntList primitives = sorter.sortBackToFront(mode, inFrustum);
            if (inFrustum == null) {
                return drawWithDepthBuffer(primitives, false);
            }
            spanRenderer.drawInPainterOrder(primitives, primitives.size());
        } else if (!sorter.visitFrontToBack(spanRenderer::drawPolygon)) {
            return drawWithDepthBuffer(mesh.getSceneOrder(), true);
        }
        drawBackground(view);
        return new RenderedFrame(
                tree,
                view,
                spanRenderer.getDrawOrder(),
                RenderedFrame.RenderPath.SPAN_BUFFER,
                lineWidth,
                null,
                isCoarse());
    }

    /** Draws the edges of every face, without hidden-line removal. */
    public RenderedFrame drawWireframe() {
        IntList drawnPrimitives = rasterizeAndShade(
                rasterizer.getDepthBuffer(), side -> mesh.getColour(side / 2), createDepthRenderer()::drawWireframe);
        return new RenderedFrame(
                tree, view, drawnPrimitives, RenderedFrame.RenderPath.WIREFRAME, lineWidth, null, !antialiased);
    }

    /** Redraws the first {@code polygonCount} polygons of a frame's draw order. */
    public void drawPartialFrame(RenderedFrame frame, int polygonCount) {
        if (frame.getRenderPath() == RenderedFrame.RenderPath.SPAN_BUFFER) {
            new SpanRenderer(mesh, view, rasterizer, lineWidth, isCoarse())
                    .drawInPainterOrder(frame.getDrawOrder(), polygonCount);
            drawBackground(view);
        } else {
            drawPrimitives(frame.getDrawOrder(), polygonCount, frame.isDepthBuffered(), createScratchDepthBuffer());
        }
    }

    /** Draws the depth buffer in greyscale, after the first {@code polygonCount} polygons of a depth-buffered frame. */
    public void drawDepthImage(RenderedFrame frame, int polygonCount) {
        DepthRenderer renderer = createDepthRenderer();
        DepthBuffer completeBuffer = rasterizer.getDepthBuffer();
        fillDepthBuffer(renderer, frame.getDrawOrder(), frame.getPolygonCount(), true, view, completeBuffer);
        DepthBuffer partialBuffer =
                polygonCount < frame.getPolygonCount() ? createScratchDepthBuffer() : completeBuffer;
        if (polygonCount < frame.getPolygonCount()) {
            fillDepthBuffer(renderer, frame.getDrawOrder(), polygonCount, true, view, partialBuffer);
        }
        DeferredShader.drawGreyscaleDepth(partialBuffer, completeBuffer, rasterizer);
    }

    /**
     * Whether to take one sample per pixel column. At pitch 0 the steep edges of walls are vertical, so in a small
     * scene antialiasing them costs almost nothing.
     */
    private boolean isCoarse() {
        return !antialiased && (!view.camera().isLevel() || tree.isLarge());
    }

    private RenderedFrame drawWithDepthBuffer(IntList primitives, boolean depthTestEnabled) {
        IntList drawnPrimitives =
                drawPrimitives(primitives, primitives.size(), depthTestEnabled, rasterizer.getDepthBuffer());
        RenderedFrame.RenderPath renderPath =
                depthTestEnabled ? RenderedFrame.RenderPath.DEPTH_BUFFER : RenderedFrame.RenderPath.NO_DEPTH_TEST;
        return new RenderedFrame(
                tree, view, drawnPrimitives, renderPath, lineWidth, rasterizer.getDepthBuffer(), !antialiased);
    }

    private IntList drawPrimitives(
            IntList primitives, int polygonCount, boolean depthTestEnabled, DepthBuffer depthBuffer) {
        DepthRenderer renderer = createDepthRenderer();
        return rasterizeAndShade(
                depthBuffer,
                mesh::getSideColour,
                (sampleView, target) ->
                        fillDepthBuffer(renderer, primitives, polygonCount, depthTestEnabled, sampleView, target));
    }

    /** Clears the buffer, draws the first primitives of a list, and returns those that reached the screen. */
    private IntList fillDepthBuffer(
            DepthRenderer renderer,
            IntList primitives,
            int polygonCount,
            boolean depthTestEnabled,
            ViewParameters sampleView,
            DepthBuffer depthBuffer) {
        if (!referenceEnabled || !depthTestEnabled || customTransform) {
            return renderer.drawPrimitives(primitives, polygonCount, depthTestEnabled, sampleView, depthBuffer);
        }
        depthBuffer.clear();
        for (int row = 0; row < depthBuffer.height; row++) {
            depthBuffer.markDirty(row, 0, depthBuffer.width);
        }
        ReferenceRasterizer reference =
                new ReferenceRasterizer(sampleView, depthBuffer.width, depthBuffer.inverseDepths, depthBuffer.sideIds);
        VertexBuffer vertices = new VertexBuffer();
        IntList drawnPrimitives = new IntList();
        for (int i = 0; i < polygonCount; i++) {
            mesh.loadPolygon(primitives.get(i), vertices);
            if (reference.drawPolygon(vertices, primitives.get(i))) {
                drawnPrimitives.add(primitives.get(i));
            }
        }
        return drawnPrimitives;
    }

    private DepthRenderer createDepthRenderer() {
        return new DepthRenderer(tree, faceTransform, !customTransform, lineWidth);
    }

    /**
     * Fills a depth buffer, draws the background, and shades the buffer's pixels over it.
     *
     * @return the primitives that reached the screen
     */
    private IntList rasterizeAndShade(
            DepthBuffer depthBuffer,
            IntUnaryOperator sideColours,
            BiFunction<ViewParameters, DepthBuffer, IntList> rasterize) {
        IntList[] drawnPrimitives = new IntList[1];
        Consumer<ViewParameters> drawPass = sampleView -> {
            drawnPrimitives[0] = rasterize.apply(sampleView, depthBuffer);
            rasterizer.beginFrame(sampleView.projection().getScissor());
            drawBackground(sampleView);
            DeferredShader.shadePixels(depthBuffer, sideColours, sampleView.fog(), rasterizer);
        };
        if (antialiased) {
            DeferredShader.drawSupersampled(view, rasterizer, drawPass);
        } else {
            drawPass.accept(view);
        }
        return drawnPrimitives[0];
    }

    private void drawBackground(ViewParameters sampleView) {
        new BackgroundRenderer(sampleView, groundTransform, sceneDefaults, rasterizer).drawBackground();
    }

    /** The rasterizer's own depth buffer must not be overwritten: picking in the complete frame needs it. */
    private DepthBuffer createScratchDepthBuffer() {
        return new DepthBuffer(rasterizer.getWidth(), rasterizer.getHeight());
    }
}
