package rotationlab.page.world.dom.file;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/** Runs one long task at a time in time slices, between which the page handles events. */
final class IncrementalTaskRunner {
    /** A task that is divided into short steps. */
    interface IncrementalTask {
        /**
         * Does a few milliseconds of work.
         *
         * @return the progress from 0 to 1, {@link #WAITING} or {@link #DONE}
         */
        double runStep() throws InvalidInputException;
    }

    static final double DONE = 2;

    /** The progress of a task that is waiting for an asynchronous browser call. */
    static final double WAITING = -1;

    private static final double SLICE_MS = 70;

    private record RunningTask(Message title, IncrementalTask task, Consumer<Message> onError, Runnable onCancel) {}

    private final ProgressToast toast;
    private @Nullable RunningTask pendingTask;
    private int timerId;

    IncrementalTaskRunner(ProgressToast toast) {
        this.toast = toast;
    }

    /** Cancels any running task and starts {@code task}. A short task completes before this returns. */
    void startTask(Message title, IncrementalTask task, Consumer<Message> onError, Runnable onCancel) {
        cancelTask();
        runSlice(new RunningTask(title, task, onError, onCancel));
    }

    void cancelTask() {
        RunningTask running = pendingTask;
        if (running != null) {
            pendingTask = null;
            Window.clearTimeout(timerId);
            toast.hideProgress(this);
            running.onCancel().run();
        }
    }

    private void runSlice(RunningTask running) {
        double deadline = Dom.getTimeMillis() + SLICE_MS;
        pendingTask = null; // Cleared first, so that the task's last step can start or cancel another task.
        try {
            double progress = running.task().runStep();
            while (progress < DONE && progress != WAITING && Dom.getTimeMillis() < deadline) {
                progress = running.task().runStep();
            }
            if (progress < DONE) {
                pendingTask = running;
                toast.showProgress(this, running.title(), Math.max(0, progress), this::cancelTask);
                timerId = Window.setTimeout(() -> runSlice(running), 0);
            }
        } catch (InvalidInputException exception) {
            running.onError().accept(exception.getReason());
        } catch (RuntimeException exception) {
            boolean outOfMemory = isOutOfMemory(String.valueOf(exception.getMessage()));
            running.onError().accept(Message.of(outOfMemory ? "file.outOfMemory" : "file.unreadable"));
            if (!outOfMemory) {
                throw exception;
            }
        } finally {
            if (pendingTask == null) {
                toast.hideProgress(this);
            }
        }
    }

    /**
     * TeaVM wraps JavaScript errors in a RuntimeException. A failed array or string allocation is a RangeError, except
     * in Firefox.
     */
    private static boolean isOutOfMemory(String errorMessage) {
        return errorMessage.contains("RangeError")
                || errorMessage.contains("out of memory")
                || errorMessage.contains("allocation");
    }
}
