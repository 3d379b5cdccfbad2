package rotationlab.page.code.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.typedarrays.Int32Array;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.HiDpiCanvas;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.page.code.model.WalkerScene;
import rotationlab.page.code.view.ReferenceRenderer;
import rotationlab.scene.CameraPose;

/** The preview: requests and displays the frames of the student's program, and the engine's image for comparison. */
final class PreviewCanvas {
    private static final double DEFAULT_FRAME_MS = 16;

    /** A higher device pixel ratio slows a phone for little visible gain. */
    private static final double MAX_PIXEL_RATIO = 2;

    private final HiDpiCanvas canvas = new HiDpiCanvas("view", false, this::handleResize);
    private final KeyForwarder keyForwarder = new KeyForwarder(this::invalidateFrame);
    private final Runnable onMove;
    private ReferenceRenderer referenceRenderer = new ReferenceRenderer(WalkerScene.ROOM);
    private CameraPose camera = WalkerScene.ROOM.document().defaults().startPose();
    private @Nullable WorkerSandbox sandbox;
    private boolean rendersContinuously;
    private boolean showsReference;
    private boolean showsGoal;
    private boolean isCameraMoving;
    private boolean needsFrame;
    private boolean isFramePending;
    private boolean isThrottled;
    private double programTime;
    private double lastRequestTime = Double.NaN;

    PreviewCanvas(Runnable onMove) {
        this.onMove = onMove;
    }

    CameraPose getCamera() {
        return camera;
    }

    /** Moves the camera to the start of {@code scene}, and detaches the program. */
    void resetScene(WalkerScene scene) {
        referenceRenderer =
                referenceRenderer.getScene().equals(scene) ? referenceRenderer : new ReferenceRenderer(scene);
        camera = scene.document().defaults().startPose();
        sandbox = null;
        isCameraMoving = false;
        drawReference();
    }

    /** Starts requesting frames. If {@code isContinuous}, they continue while no key is pressed. */
    void startAnimation(WorkerSandbox loadedSandbox, boolean isContinuous) {
        sandbox = loadedSandbox;
        rendersContinuously = isContinuous;
        isFramePending = false;
        programTime = 0;
        lastRequestTime = Double.NaN;
        keyForwarder.clearKeys();
        invalidateFrame();
    }

    void stopAnimation() {
        sandbox = null;
        canvas.prepareContext().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    }

    void setReferenceVisible(boolean isVisible) {
        showsReference = isVisible;
        drawReference();
    }

    /** Shows or hides a still image of the finished room, in place of the program's frames and their controls. */
    void setGoalVisible(boolean isVisible) {
        if (showsGoal != isVisible) {
            showsGoal = isVisible;
            Dom.getElement("stage").setClassName(showsGoal ? "goal" : "");
            drawReference();
        }
    }

    void showFrame(@Nullable JSObject bitmap, List<@Nullable Double> cameraValues) {
        if (bitmap != null) {
            drawBitmap(canvas.prepareContext(), bitmap, canvas.getWidth(), canvas.getHeight());
        }
        CameraPose newCamera = ReferenceRenderer.toCameraPose(cameraValues, camera);
        boolean wasMoving = isCameraMoving;
        isCameraMoving = !newCamera.equals(camera);
        camera = newCamera;
        if (isCameraMoving || wasMoving) {
            drawReference();
            onMove.run();
        }
        isFramePending = false;
        needsFrame |= isCameraMoving || rendersContinuously || keyForwarder.hasPressedKeys();
        lastRequestTime = needsFrame ? lastRequestTime : Double.NaN;
        requestFrameIfDue();
    }

    private void handleResize() {
        drawReference();
        invalidateFrame();
    }

    private void invalidateFrame() {
        needsFrame = true;
        requestFrameIfDue();
    }

    /**
     * Requests a frame if one is needed, with at most one pending and one per display refresh. {@code programTime}, in
     * milliseconds, does not advance while the preview is idle.
     */
    private void requestFrameIfDue() {
        WorkerSandbox activeSandbox = sandbox;
        if (activeSandbox == null || !needsFrame || isFramePending || isThrottled) {
            return;
        }
        needsFrame = false;
        isFramePending = true;
        isThrottled = true;
        double now = Dom.getTimeMillis();
        programTime += Double.isNaN(lastRequestTime) ? DEFAULT_FRAME_MS : now - lastRequestTime;
        lastRequestTime = now;
        keyForwarder.sendKeyEvents(activeSandbox, programTime);
        double pixelRatio = Math.min(MAX_PIXEL_RATIO, Window.current().getDevicePixelRatio());
        activeSandbox.requestFrame(
                programTime, Math.max(1, canvas.getWidth()), Math.max(1, canvas.getHeight()), pixelRatio);
        Window.requestAnimationFrame(time -> {
            isThrottled = false;
            requestFrameIfDue();
        });
    }

    private void drawReference() {
        Dom.setVisible("engine-view", showsReference || showsGoal);
        if ((showsReference || showsGoal) && canvas.getHeight() > 0) {
            SpanRasterizer rasterizer = referenceRenderer.renderFrame(
                    showsGoal ? WalkerScene.ROOM.document().defaults().startPose() : camera,
                    (int) canvas.getWidth(),
                    (int) canvas.getHeight(),
                    !isCameraMoving);
            HTMLCanvasElement referenceCanvas = Dom.castUnchecked(Dom.getElement("engine-view"));
            putPixels(
                    referenceCanvas,
                    Int32Array.fromJavaArray(rasterizer.getPixels()),
                    rasterizer.getWidth(),
                    rasterizer.getHeight());
        }
    }

    @JSBody(
            params = {"context", "bitmap", "width", "height"},
            script = """
                    context.clearRect(0, 0, width, height);
                    context.drawImage(bitmap, 0, 0, width, height);
                    bitmap.close();
                    """)
    private static native void drawBitmap(
            CanvasRenderingContext2D context, JSObject bitmap, double width, double height);

    @JSBody(
            params = {"canvas", "pixels", "width", "height"},
            script = """
            canvas.width = width;
            canvas.height = height;
            canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width), 0, 0);
            """)
    private static native void putPixels(HTMLCanvasElement canvas, Int32Array pixels, int width, int height);
}
