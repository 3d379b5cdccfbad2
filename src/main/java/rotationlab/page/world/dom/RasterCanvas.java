package rotationlab.page.world.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int32Array;
import rotationlab.browser.dom.HiDpiCanvas;
import rotationlab.browser.shell.AppShell;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Numerics;
import rotationlab.page.world.model.camera.RenderJob;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WorldState;

/** A canvas that displays the pixels of a software rasterizer. */
final class RasterCanvas {
    private static final double LINE_WIDTH = 1.5;

    private final HiDpiCanvas surface;
    private SpanRasterizer rasterizer = new SpanRasterizer(1, 1);
    private boolean isDirty;

    /** A resize or a restored context clears the canvas, so either marks it dirty and requests a frame. */
    RasterCanvas(String id, boolean opaque, AppShell shell) {
        surface = new HiDpiCanvas(id, opaque, () -> {
            markDirty();
            shell.requestRender();
        });
    }

    static SpanRasterizer ensureSize(SpanRasterizer rasterizer, int width, int height) {
        return rasterizer.getWidth() == width && rasterizer.getHeight() == height
                ? rasterizer
                : new SpanRasterizer(width, height);
    }

    HiDpiCanvas getSurface() {
        return surface;
    }

    int getPixelWidth() {
        return rasterizer.getWidth();
    }

    /** Returns a rasterizer with {@code pixelRatio} pixels per CSS pixel. It is reused until the size changes. */
    SpanRasterizer getRasterizer(double pixelRatio) {
        rasterizer = ensureSize(
                rasterizer,
                toPixelCount(surface.getWidth() * pixelRatio),
                toPixelCount(surface.getHeight() * pixelRatio));
        return rasterizer;
    }

    /** Creates a render job for this canvas. {@code limitPixelRatio} caps a HiDPI screen at one pixel per CSS pixel. */
    RenderJob createRenderJob(WorldState state, boolean isDraft, boolean limitPixelRatio) {
        if (state.renderStyle() == RenderStyle.PHONE) {
            rasterizer = ensureSize(rasterizer, RenderSetting.PHONE_WIDTH, RenderSetting.PHONE_HEIGHT);
            return new RenderJob(state, rasterizer, 1, isDraft);
        }
        double devicePixelRatio = Window.current().getDevicePixelRatio();
        double pixelRatio = limitPixelRatio ? Math.min(1, devicePixelRatio) : devicePixelRatio;
        return new RenderJob(state, getRasterizer(pixelRatio), LINE_WIDTH * pixelRatio, isDraft);
    }

    void markDirty() {
        isDirty = true;
    }

    /** Copies the rasterizer's pixels to the canvas, if it is dirty. */
    void uploadPixels() {
        HTMLCanvasElement canvas = surface.getElement();
        if (isDirty && (canvas.getWidth() != rasterizer.getWidth() || canvas.getHeight() != rasterizer.getHeight())) {
            canvas.setWidth(rasterizer.getWidth());
            canvas.setHeight(rasterizer.getHeight());
        }
        if (isDirty) {
            putImageData(canvas, Int32Array.fromJavaArray(rasterizer.getPixels()));
        }
        isDirty = false;
    }

    private static int toPixelCount(double length) {
        return (int) Math.max(1, Numerics.roundHalfUp(length));
    }

    @JSBody(
            params = {"canvas", "pixels"},
            script = "canvas.getContext('2d').putImageData("
                    + "new ImageData(new Uint8ClampedArray(pixels.buffer), canvas.width, canvas.height), 0, 0);")
    private static native void putImageData(HTMLCanvasElement canvas, Int32Array pixels);
}
