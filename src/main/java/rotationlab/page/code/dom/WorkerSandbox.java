package rotationlab.page.code.dom;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.browser.Window;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;
import rotationlab.browser.dom.Dom;
import rotationlab.page.code.model.CallResult;
import rotationlab.page.code.model.ScriptError;
import rotationlab.page.code.model.WalkerSource;

/**
 * A web worker for one run of a student's program. The page's Content-Security-Policy blocks the network,
 * walker/loader.js removes the storage APIs, and the worker is terminated on an error or a timeout.
 */
final class WorkerSandbox {
    static final int MAX_LOG_LINES = 50;

    /** Receives the program's events. No event follows an error or a timeout. */
    interface Listener {
        void onLog(String line);

        /** The program has loaded, and every test call has returned. */
        void onCallsFinished(List<CallResult> results);

        /**
         * {@code cameraValues} is x, y, z and yaw. {@code bitmap} is null if the program requested no animation frame.
         */
        void onFrame(@Nullable JSObject bitmap, List<@Nullable Double> cameraValues);

        void onError(ScriptError error);

        void onTimeout();

        /** The browser or the host's security policy does not allow the worker. */
        void onUnavailable();
    }

    /** A message from loader.js. Its {@code kind} determines which other properties it has. */
    private interface Reply extends JSObject {
        @JSProperty
        String getKind();

        @JSProperty
        String getType();

        @JSProperty
        String getText();

        @JSProperty
        String getFile();

        @JSProperty
        int getLine();

        @JSProperty
        JSArray<@Nullable JSNumber> getNumbers();

        @JSProperty
        @Nullable
        JSObject getBitmap();
    }

    @JSFunctor
    private interface ReplyCallback extends JSObject {
        void accept(Reply reply);
    }

    /**
     * Timeouts count timer ticks instead of elapsed time. Ticks are late on a busy device, which extends the timeout.
     */
    private static final int TICK_MS = 20;

    /** The timeout of a segment or a call. It is short because a loop that exhausts memory crashes the tab. */
    private static final int RUN_TIMEOUT_TICKS = 25;

    private static final int FRAME_TIMEOUT_TICKS = 35;

    /** The timeout of code without a loop, where a delay is far more likely than non-termination. */
    private static final int LOOP_FREE_TIMEOUT_TICKS = 200;

    /** The timeout of the browser's own work: loading a segment or rasterizing a frame. */
    private static final int BROWSER_TIMEOUT_TICKS = 1000;

    private final JSObject worker = createWorker(Dom.readEmbeddedText("loader"), this::handleReply);
    private final List<CallResult> results = new ArrayList<>();
    private @Nullable Listener listener;
    private boolean isReady;
    private boolean isUnavailable;
    private boolean hasStudentLoop;
    private int watchdogTimerId;

    void runProgram(
            List<String> segments, List<String> calls, String[] fields, boolean containsLoop, Listener runListener) {
        hasStudentLoop = containsLoop;
        listener = runListener;
        if (isUnavailable) {
            runListener.onUnavailable();
            return;
        }
        postRun(worker, segments.toArray(new String[0]), calls.toArray(new String[0]), fields, MAX_LOG_LINES);
    }

    void requestFrame(double time, double width, double height, double ratio) {
        postFrame(worker, time, width, height, ratio);
        restartWatchdog(hasStudentLoop ? FRAME_TIMEOUT_TICKS : LOOP_FREE_TIMEOUT_TICKS);
    }

    void sendKey(String code, String key, boolean isPressed) {
        postKey(worker, isPressed ? "keydown" : "keyup", code, key);
    }

    void stopWorker() {
        Window.clearTimeout(watchdogTimerId);
        listener = null;
        terminateWorker(worker);
    }

    private void handleReply(Reply reply) {
        isReady |= reply.getKind().equals("ready");
        isUnavailable = !isReady; // Any other first message means that the worker failed to start.
        String kind = isUnavailable ? "refused" : reply.getKind();
        Listener runListener = listener;
        if (runListener == null) {
            return;
        }
        switch (kind) {
            case "ready" -> {}
            case "loading", "painting" -> restartWatchdog(BROWSER_TIMEOUT_TICKS);
            case "running" -> restartWatchdog(hasStudentLoop ? RUN_TIMEOUT_TICKS : LOOP_FREE_TIMEOUT_TICKS);
            case "log" -> runListener.onLog(reply.getText());
            case "result" -> results.add(new CallResult(reply.getType(), reply.getText(), readNumbers(reply)));
            case "finished" -> {
                Window.clearTimeout(watchdogTimerId);
                runListener.onCallsFinished(results);
            }
            case "frame" -> {
                Window.clearTimeout(watchdogTimerId);
                runListener.onFrame(reply.getBitmap(), readNumbers(reply));
            }
            case "error" -> {
                stopWorker();
                boolean isInEditor = reply.getFile().contains(";piece=" + WalkerSource.EDITOR_SEGMENT_INDEX + ";");
                runListener.onError(new ScriptError(reply.getText(), isInEditor ? reply.getLine() : 0));
            }
            default -> {
                stopWorker();
                runListener.onUnavailable();
            }
        }
    }

    private void restartWatchdog(int remainingTicks) {
        Window.clearTimeout(watchdogTimerId);
        Listener runListener = listener;
        if (remainingTicks > 0) {
            watchdogTimerId = Window.setTimeout(() -> restartWatchdog(remainingTicks - 1), TICK_MS);
        } else if (runListener != null) {
            stopWorker();
            runListener.onTimeout();
        }
    }

    private static List<@Nullable Double> readNumbers(Reply reply) {
        List<@Nullable Double> numbers = new ArrayList<>();
        for (int i = 0; i < reply.getNumbers().getLength(); i++) {
            JSNumber number = reply.getNumbers().get(i);
            numbers.add(number == null ? null : number.doubleValue());
        }
        return numbers;
    }

    @JSBody(
            params = {"script", "listener"},
            script = """
            var worker = new Worker(URL.createObjectURL(new Blob([script], {type: 'text/javascript'})));
            worker.onmessage = function(event) { listener(event.data); };
            worker.onerror = function(event) {
              event.preventDefault();
              listener({kind: 'error', text: event.message, file: event.filename, line: event.lineno});
            };
            return worker;
            """)
    private static native JSObject createWorker(String script, ReplyCallback listener);

    @JSBody(
            params = {"worker", "segments", "calls", "fields", "maxLines"},
            script =
                    "worker.postMessage({kind: 'run', segments: segments, calls: calls, fields: fields, maxLines: maxLines});")
    private static native void postRun(
            JSObject worker, String[] segments, String[] calls, String[] fields, int maxLines);

    @JSBody(
            params = {"worker", "time", "width", "height", "ratio"},
            script = "worker.postMessage({kind: 'frame', time: time, width: width, height: height, ratio: ratio});")
    private static native void postFrame(JSObject worker, double time, double width, double height, double ratio);

    @JSBody(
            params = {"worker", "type", "code", "key"},
            script = "worker.postMessage({kind: 'key', type: type, code: code, key: key});")
    private static native void postKey(JSObject worker, String type, String code, String key);

    @JSBody(params = "worker", script = "worker.terminate();")
    private static native void terminateWorker(JSObject worker);
}
