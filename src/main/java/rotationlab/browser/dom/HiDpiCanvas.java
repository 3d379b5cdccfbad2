package rotationlab.browser.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.TextRectangle;
import rotationlab.math.Numerics;

/** A canvas that CSS sizes, with one backing pixel per device pixel. Drawing coordinates are CSS pixels. */
public final class HiDpiCanvas {
    private final HTMLCanvasElement canvas;
    private final CanvasRenderingContext2D context;
    private double width;
    private double height;

    /** An {@code opaque} canvas composites faster, but every pixel must be painted. */
    public HiDpiCanvas(String id, boolean opaque, Runnable onResize) {
        canvas = Dom.castUnchecked(Dom.getElement(id));
        context = getContext(canvas, !opaque);
        // A browser zoom can change the pixel ratio and leave the size in CSS pixels as it was.
        Dom.addListener(Window.current(), "resize", event -> onResize.run());
        // A restored context is blank.
        Dom.addListener(canvas, "contextrestored", event -> onResize.run());
        observeResize(canvas, () -> {
            if (canvas.getClientWidth() != width || canvas.getClientHeight() != height) {
                width = 0;
                onResize.run();
            }
        });
    }

    public HTMLCanvasElement getElement() {
        return canvas;
    }

    /** The width in CSS pixels. Measuring forces a layout, so the size is cached until a resize. */
    public double getWidth() {
        if (width == 0) {
            width = canvas.getClientWidth();
            height = canvas.getClientHeight();
        }
        return width;
    }

    /** Call after changing the layout, so that the canvas is not first drawn at its old size. */
    public void invalidateSize() {
        width = 0;
    }

    public double getHeight() {
        return getWidth() == 0 ? 0 : height;
    }

    /**
     * Resizes the backing store to the device pixel ratio and returns the context, scaled to CSS pixels. It does not
     * clear the canvas.
     */
    public CanvasRenderingContext2D prepareContext() {
        double pixelRatio = Window.current().getDevicePixelRatio();
        int deviceWidth = (int) Numerics.roundHalfUp(getWidth() * pixelRatio);
        int deviceHeight = (int) Numerics.roundHalfUp(height * pixelRatio);
        if (canvas.getWidth() != deviceWidth || canvas.getHeight() != deviceHeight) {
            canvas.setWidth(deviceWidth);
            canvas.setHeight(deviceHeight);
        }
        context.setTransform(deviceWidth / width, 0, 0, deviceHeight / height, 0, 0);
        return context;
    }

    /** CSS pixels from the left edge to the pointer. */
    public double getPointerX(DomEvent event) {
        return event.getClientX() - getBounds().getLeft();
    }

    /** CSS pixels from the top edge down to the pointer. */
    public double getPointerY(DomEvent event) {
        return event.getClientY() - getBounds().getTop();
    }

    private TextRectangle getBounds() {
        return canvas.getBoundingClientRect();
    }

    @JSBody(
            params = {"canvas", "alpha"},
            script = "return canvas.getContext('2d', {alpha: !!alpha});")
    private static native CanvasRenderingContext2D getContext(HTMLCanvasElement canvas, boolean alpha);

    @JSBody(
            params = {"element", "callback"},
            script = "new ResizeObserver(callback).observe(element);")
    private static native void observeResize(JSObject element, Callback callback);
}
