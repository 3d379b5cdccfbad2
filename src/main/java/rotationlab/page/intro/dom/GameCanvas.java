package rotationlab.page.intro.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int32Array;
import rotationlab.browser.dom.HiDpiCanvas;
import rotationlab.browser.shell.AppShell;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Vec2;
import rotationlab.page.intro.view.GamePlayer;
import rotationlab.page.intro.view.GameRenderer;

/** The canvas {@code #view}, which displays the game's 3D view. */
final class GameCanvas {
    private final HiDpiCanvas surface;
    private SpanRasterizer rasterizer = new SpanRasterizer(1, 1);

    GameCanvas(AppShell shell) {
        surface = new HiDpiCanvas("view", true, shell::requestRender);
    }

    /** While {@code isMoving}, the frame has one pixel per CSS pixel and no antialiasing, for speed. */
    void paintFrame(Vec2 target, GamePlayer player, boolean isMoving) {
        double pixelRatio = isMoving ? 1 : Math.min(2, Window.current().getDevicePixelRatio());
        int width = (int) Math.max(1, surface.getWidth() * pixelRatio);
        int height = (int) Math.max(1, surface.getHeight() * pixelRatio);
        if (rasterizer.getWidth() != width || rasterizer.getHeight() != height) {
            rasterizer = new SpanRasterizer(width, height);
            surface.getElement().setWidth(width);
            surface.getElement().setHeight(height);
        }
        GameRenderer.renderFrame(target, player, rasterizer, !isMoving);
        putImageData(surface.getElement(), Int32Array.fromJavaArray(rasterizer.getPixels()), width);
    }

    @JSBody(
            params = {"canvas", "pixels", "width"},
            script = "canvas.getContext('2d').putImageData("
                    + "new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);")
    private static native void putImageData(HTMLCanvasElement canvas, Int32Array pixels, int width);
}
