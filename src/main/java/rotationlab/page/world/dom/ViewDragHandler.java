package rotationlab.page.world.dom;

import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.HiDpiCanvas;
import rotationlab.browser.input.PointerDragListener;
import rotationlab.math.Vec2;
import rotationlab.page.world.model.camera.ViewDragState;
import rotationlab.page.world.model.camera.WorldState;

/**
 * Passes pointer drags on the 3D view to a {@link ViewDragState}. A drag within {@code TAP_TOLERANCE_PIXELS} is a tap.
 */
final class ViewDragHandler implements PointerDragListener.Handler {
    private static final double TAP_TOLERANCE_PIXELS = 6;

    private final WorldPage page;
    private final RasterCanvas canvas;
    private final HiDpiCanvas surface;
    private Vec2 startPixel = Vec2.ZERO;
    /**
     * The x offset, in CSS pixels, of the view in which the drag began. The comparison view is dragged like the main
     * one.
     */
    private double offsetX;

    private @Nullable ViewDragState dragState;

    ViewDragHandler(WorldPage page, RasterCanvas canvas) {
        this.page = page;
        this.canvas = canvas;
        surface = canvas.getSurface();
        PointerDragListener.attachTo(Dom.getElement("screens"), this);
    }

    boolean isDragging() {
        return dragState != null;
    }

    @Override
    public boolean startDrag(DomEvent event) {
        offsetX = Math.floor(surface.getPointerX(event) / surface.getWidth()) * surface.getWidth();
        startPixel = getPointerPixel(event);
        return true;
    }

    @Override
    public void moveDrag(DomEvent event) {
        if (dragState != null || getPointerPixel(event).getDistanceTo(startPixel) > TAP_TOLERANCE_PIXELS) {
            WorldState state = page.getWorld();
            ViewDragState previous = dragState == null ? ViewDragState.beginDrag(state, startPixel) : dragState;
            ViewDragState next = previous.withPointerAt(
                    getPointerPixel(event),
                    state,
                    state.createViewParameters(surface.getWidth(), surface.getHeight())
                            .projection());
            dragState = next;
            page.updateWorld(current -> next.applyChangeSince(previous, current));
        }
    }

    @Override
    public void endDrag() {
        surface.getElement().focus();
        if (dragState == null) {
            double pixelRatio = canvas.getPixelWidth() / surface.getWidth();
            page.getActivePanel().handleViewTap(startPixel.x() * pixelRatio, startPixel.z() * pixelRatio);
        }
        cancelDrag();
    }

    @Override
    public void cancelDrag() {
        dragState = null;
    }

    private Vec2 getPointerPixel(DomEvent event) {
        return new Vec2(surface.getPointerX(event) - offsetX, surface.getPointerY(event));
    }
}
