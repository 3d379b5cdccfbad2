package rotationlab.page.world.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import rotationlab.browser.dom.HiDpiCanvas;
import rotationlab.engine.camera.VertexTrace;
import rotationlab.math.Angle;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.WorldUrlCodec;
import rotationlab.scene.CameraPose;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/**
 * {@code window.rotationLab}, the JavaScript API by which other scripts control the page. {@code LoadSceneApi} adds
 * {@code loadScene}.
 */
final class PublicApi {
    @JSFunctor
    private interface ScriptMethod extends JSObject {
        @Nullable
        JSObject call(JSObject argument);
    }

    private interface MethodImplementation {
        @Nullable
        JSObject call(JSObject argument) throws InvalidInputException;
    }

    private final WorldPage page;
    private final HiDpiCanvas view;

    private PublicApi(WorldPage page, HiDpiCanvas view) {
        this.page = page;
        this.view = view;
    }

    static void installApi(WorldPage page, HiDpiCanvas view) {
        PublicApi api = new PublicApi(page, view);
        api.registerMethod("setCamera", api::setCamera);
        api.registerMethod("getCamera", unused -> api.getCamera());
        api.registerMethod("trace", api::tracePoint);
        api.registerMethod("renderNow", unused -> {
            page.renderNow();
            return null;
        });
    }

    private void registerMethod(String name, MethodImplementation body) {
        defineMethod(name, argument -> {
            try {
                return body.call(argument);
            } catch (InvalidInputException exception) {
                return createRangeError(exception.getReason().formatWith(page.getLocalizer()));
            }
        });
    }

    /**
     * Sets the camera pose; omitted properties keep their values. Setting {@code y} at the start pose resets the
     * default pitch to 0.
     */
    private @Nullable JSObject setCamera(JSObject options) throws InvalidInputException {
        CameraPose pose = page.getWorld().pose();
        boolean resetsPitch = page.getWorld().isAtStart() && !Double.isNaN(getNumberProperty(options, "y", Double.NaN));
        double pitch =
                readNumber(options, "pitch", resetsPitch ? 0 : pose.pitch().degrees(), CameraPose.MAX_PITCH_DEGREES);
        CameraPose levelPose = new CameraPose(
                readPoint(options, pose.position()),
                new Angle(readNumber(options, "yaw", pose.yaw().degrees(), WorldUrlCodec.MAX_COORDINATE)));
        page.updateWorld(
                state -> state.withPose(state.isPitchLocked() ? levelPose : levelPose.withPitch(new Angle(pitch))));
        return null;
    }

    private JSObject getCamera() {
        CameraPose pose = page.getWorld().pose();
        return createCameraObject(
                pose.position().x(),
                pose.position().y(),
                pose.position().z(),
                pose.yaw().degrees(),
                pose.pitch().degrees());
    }

    private JSObject tracePoint(JSObject options) throws InvalidInputException {
        Vec3 point = readPoint(options, new Vec3(Double.NaN, Double.NaN, Double.NaN));
        VertexTrace trace =
                VertexTrace.of(point, page.getWorld().createViewParameters(view.getWidth(), view.getHeight()));
        Vec3 viewPosition = trace.viewPosition();
        return createTraceObject(
                viewPosition.x(),
                viewPosition.y(),
                viewPosition.z(),
                trace.beyondNearPlane() ? createPixelObject(trace.pixelX(), trace.pixelY()) : null);
    }

    private static Vec3 readPoint(JSObject options, Vec3 fallback) throws InvalidInputException {
        double limit = WorldUrlCodec.MAX_COORDINATE;
        return new Vec3(
                readNumber(options, "x", fallback.x(), limit),
                readNumber(options, "y", fallback.y(), limit),
                readNumber(options, "z", fallback.z(), limit));
    }

    private static double readNumber(JSObject options, String key, double fallback, double limit)
            throws InvalidInputException {
        double value = getNumberProperty(options, key, fallback);
        if (Math.abs(value) <= limit) {
            return value;
        }
        throw new InvalidInputException(
                Message.of("world.script.notNumber").with("key", key).with("limit", limit));
    }

    /**
     * Defines one API method. JavaScript callers cannot use a Java exception, so the method returns an Error and the
     * wrapper throws it.
     */
    @JSBody(
            params = {"name", "method"},
            script = "window.rotationLab = window.rotationLab || {};"
                    + " window.rotationLab[name] = function(options) { var result = method(options || {});"
                    + " if (result instanceof Error) throw result; return result || undefined; };")
    private static native void defineMethod(String name, ScriptMethod method);

    @JSBody(params = "text", script = "return new RangeError(text);")
    private static native JSObject createRangeError(String text);

    @JSBody(
            params = {"options", "key", "fallback"},
            script = "return options[key] === undefined ? fallback : Number(options[key]);")
    private static native double getNumberProperty(JSObject options, String key, double fallback);

    @JSBody(
            params = {"x", "y", "z", "yaw", "pitch"},
            script = "return {x: x, y: y, z: z, yaw: yaw, pitch: pitch};")
    private static native JSObject createCameraObject(double x, double y, double z, double yaw, double pitch);

    @JSBody(
            params = {"x", "y"},
            script = "return {x: x, y: y};")
    private static native JSObject createPixelObject(double x, double y);

    @JSBody(
            params = {"x", "y", "z", "pixel"},
            script = "return {view: {x: x, y: y, z: z}, pixel: pixel};")
    private static native JSObject createTraceObject(double x, double y, double z, @Nullable JSObject pixel);
}
