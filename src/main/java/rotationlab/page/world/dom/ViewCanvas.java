package rotationlab.page.world.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.DisplayListCanvas;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.HiDpiCanvas;
import rotationlab.display.DisplayList;
import rotationlab.engine.RenderedFrame;
import rotationlab.page.world.model.Tab;
import rotationlab.page.world.model.VertexPicker;
import rotationlab.page.world.model.VertexRef;
import rotationlab.page.world.model.ViewerState;
import rotationlab.page.world.model.camera.RenderJob;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.view.ViewAltText;
import rotationlab.page.world.view.ViewOverlay;

/**
 * The first-person 3D view, with its overlay and its text alternative. It renders in draft quality while the state
 * changes, and in full quality when idle.
 */
final class ViewCanvas {
    /** The view is idle once no frame has been presented for this long. */
    private static final int IDLE_DELAY_MS = 180;

    private final WorldPage page;
    private final RasterCanvas canvas;
    private final DisplayListCanvas overlayCanvas;
    private final ViewDragHandler dragHandler;
    private @Nullable RenderJob renderedJob;
    private @Nullable RenderedFrame frame;
    private @Nullable ViewerState idleState;
    private @Nullable WorldState defaultVertexSource;
    private VertexRef defaultVertex = new VertexRef(0, 0);
    private String renderedDescription = "";
    private boolean isOverdrawn;
    private boolean isIdleTimerSet;
    private double idleDeadline;

    ViewCanvas(WorldPage page) {
        this.page = page;
        canvas = new RasterCanvas("view", true, page.getShell());
        overlayCanvas = new DisplayListCanvas(new HiDpiCanvas("view-marks", false, page.getShell()::requestRender));
        dragHandler = new ViewDragHandler(page, canvas);
    }

    HiDpiCanvas getSurface() {
        return canvas.getSurface();
    }

    boolean isIdle() {
        return page.getViewer().equals(idleState);
    }

    /**
     * Creates the job that renders the current state on {@code target}: this view's canvas, or the comparison canvas
     * beside it.
     */
    RenderJob createRenderJob(RasterCanvas target) {
        boolean moving = !isIdle() && (page.isCameraMoving() || dragHandler.isDragging());
        boolean limitPixelRatio =
                moving && (target != canvas || (frame != null && (frame.isDepthBuffered() || frame.isAliased())));
        return target.createRenderJob(page.getViewer().getDisplayedWorld(), !isIdle(), limitPixelRatio);
    }

    /**
     * Returns the current frame. It is rasterized again only if the state or the size has changed, or to replace a
     * draft.
     */
    RenderedFrame getFrame() {
        return rasterizeIfChanged(createRenderJob(canvas));
    }

    /** Returns a prominent vertex of {@code source}, or the first vertex if none is visible. The result is memoized. */
    VertexRef findDefaultVertex(WorldState source) {
        if (!source.equals(defaultVertexSource)) {
            VertexRef prominent = VertexPicker.of(
                            rasterizeIfChanged(createRenderJob(canvas).withState(source)), source)
                    .findProminent();
            defaultVertex = prominent == null ? new VertexRef(0, 0) : prominent;
            defaultVertexSource = source;
            getFrame(); // Restores the raster, in the rare case that the camera has already moved.
        }
        return defaultVertex;
    }

    private RenderedFrame rasterizeIfChanged(RenderJob job) {
        boolean isUnchanged = renderedJob != null
                && job.state().equals(renderedJob.state())
                && job.rasterizer() == renderedJob.rasterizer();
        if (frame == null || !isUnchanged || (frame.isAliased() && !job.aliased())) {
            frame = job.drawFrame();
            renderedJob = job;
            canvas.markDirty();
        }
        return frame;
    }

    /** Ensures that the rasterizer holds the complete frame, discarding any overdraw. */
    void beginFrame() {
        renderedJob = isOverdrawn ? null : renderedJob;
        isOverdrawn = false;
        getFrame();
    }

    /** Returns a job with which a panel draws over the complete frame. The next {@link #beginFrame} restores it. */
    RenderJob beginOverdraw() {
        isOverdrawn = true;
        canvas.markDirty();
        return createRenderJob(canvas);
    }

    void displayFrame() {
        canvas.uploadPixels();
        idleDeadline = Dom.getTimeMillis() + IDLE_DELAY_MS;
        if (!isIdleTimerSet) {
            waitUntilIdle();
        }
    }

    /** Debounces with a single timer that reschedules itself, which is cheaper than a new timer for every frame. */
    private void waitUntilIdle() {
        double remainingMs = idleDeadline - Dom.getTimeMillis();
        isIdleTimerSet = remainingMs > 0;
        if (isIdleTimerSet) {
            Window.setTimeout(this::waitUntilIdle, Math.ceil(remainingMs));
        } else {
            handleIdle();
        }
    }

    /**
     * Draws the active panel's overlay. An empty overlay canvas is hidden, so the browser has one layer fewer to
     * composite.
     */
    void renderOverlay() {
        double zoom = DisplayListCanvas.getZoom();
        ViewOverlay overlay = new ViewOverlay(
                page.getWorld(), getSurface().getWidth() / zoom, getSurface().getHeight() / zoom);
        page.getActivePanel().drawViewOverlay(overlay);
        DisplayList displayList = overlay.build();
        boolean hasContent = !(displayList.paths().isEmpty()
                && displayList.dots().isEmpty()
                && displayList.labels().isEmpty());
        Dom.setVisible("view-marks", hasContent);
        if (hasContent) {
            overlayCanvas.paintContent(displayList, null);
        }
    }

    private void handleIdle() {
        RenderedFrame lastFrame = getFrame();
        if (!isIdle()
                && (lastFrame.isAliased()
                        || page.getViewer().isBuggyViewVisible()
                        || page.getViewer().tab() == Tab.DRAW_ORDER)) {
            page.getShell().requestRender();
        }
        String description = ViewAltText.describeView(page.getWorld(), lastFrame, page.getLocalizer());
        if (Dom.getElement("stage").querySelector(":focus") != null && !description.equals(renderedDescription)) {
            page.getShell().announceText(description);
        }
        Dom.setText("view-description", description);
        renderedDescription = description;
        idleState = page.getViewer();
    }
}
