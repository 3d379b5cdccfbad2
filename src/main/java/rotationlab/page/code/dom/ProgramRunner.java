package rotationlab.page.code.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.BrowserDecimalConverter;
import rotationlab.page.code.model.CallResult;
import rotationlab.page.code.model.CodeStage;
import rotationlab.page.code.model.FunctionGrader;
import rotationlab.page.code.model.RunResult;
import rotationlab.page.code.model.ScriptError;
import rotationlab.page.code.model.StudentWork;
import rotationlab.page.code.model.WalkerSource;

/** Runs a student's program in a worker: first the test calls, if grading is requested, then the preview's frames. */
final class ProgramRunner implements WorkerSandbox.Listener {
    /** The delay before the next run's worker is started in advance, so that it does not slow this run's start. */
    private static final int SPARE_WORKER_DELAY_MS = 150;

    private final PreviewCanvas preview;
    private final BiConsumer<String, RunResult> onResult;
    private final Runnable requestRender;
    private final List<String> consoleLines = new ArrayList<>();
    private @Nullable WorkerSandbox sandbox;
    private @Nullable WorkerSandbox spareSandbox;
    private @Nullable FunctionGrader grader;
    private @Nullable RunResult gradingResult;
    private StudentWork work = StudentWork.createInitial();
    private @Nullable WalkerSource source;
    private String code = "";

    /**
     * Creates a runner. {@code onResult} also receives the code that ran, because the editor may have changed since.
     */
    ProgramRunner(PreviewCanvas preview, BiConsumer<String, RunResult> onResult, Runnable requestRender) {
        this.preview = preview;
        this.onResult = onResult;
        this.requestRender = requestRender;
    }

    boolean isRunning() {
        return sandbox != null;
    }

    /** Returns the editor's code at the start of this run. */
    String getCode() {
        return code;
    }

    /** Returns the lines that {@code console.log} has printed in this run. */
    List<String> getConsoleLines() {
        return consoleLines;
    }

    void startProgram(StudentWork newWork, WalkerSource source, boolean shouldGrade) {
        resetRun(newWork);
        this.source = source;
        code = source.getEditorCode(newWork);
        grader = shouldGrade ? new FunctionGrader(work.stage(), BrowserDecimalConverter.INSTANCE) : null;
        sandbox = spareSandbox == null ? new WorkerSandbox() : spareSandbox;
        spareSandbox = null;
        List<String> calls = grader == null ? List.of() : grader.getCallExpressions();
        sandbox.runProgram(
                source.buildSegments(work), calls, work.stage().getResultFields(), source.hasStudentLoop(work), this);
    }

    /** Restarts the running program, if there is one, without grading. */
    void restartProgram() {
        if (isRunning() && source != null) {
            startProgram(work, source, false);
            requestRender.run();
        }
    }

    /** Stops the program and leaves the preview empty until the student presses Run. */
    void showIdle(StudentWork newWork) {
        resetRun(newWork);
        preview.stopAnimation();
    }

    private void resetRun(StudentWork newWork) {
        if (sandbox != null) {
            sandbox.stopWorker();
        }
        sandbox = null;
        work = newWork;
        gradingResult = null;
        consoleLines.clear();
        preview.resetScene(work.getPreviewScene());
        Window.setTimeout(
                () -> spareSandbox = spareSandbox == null ? new WorkerSandbox() : spareSandbox, SPARE_WORKER_DELAY_MS);
    }

    @Override
    public void onLog(String line) {
        consoleLines.add(line);
        requestRender.run();
    }

    @Override
    public void onCallsFinished(List<CallResult> results) {
        if (sandbox != null) {
            // Continuous frames let the watchdog detect an infinite loop that a timer starts later.
            boolean usesTimer = code.contains("setTimeout") || code.contains("setInterval");
            boolean isCustomProgram =
                    work.stage() == CodeStage.PROGRAM && work.getDraft().editorCode() != null;
            preview.startAnimation(sandbox, usesTimer || isCustomProgram);
        }
        gradingResult = grader == null ? null : grader.gradeResults(code, results);
        if (gradingResult != null && !gradingResult.isCorrect()) {
            onResult.accept(code, gradingResult);
        }
    }

    /** A correct result is reported only after the program has also drawn its first frame. */
    @Override
    public void onFrame(@Nullable JSObject bitmap, List<@Nullable Double> cameraValues) {
        RunResult cameraFailure = RunResult.checkCamera(cameraValues);
        if (cameraFailure != null && sandbox != null) {
            sandbox.stopWorker();
            endRunWithFailure(cameraFailure);
            return;
        }
        preview.showFrame(bitmap, cameraValues);
        if (gradingResult != null && gradingResult.isCorrect()) {
            onResult.accept(code, gradingResult);
            gradingResult = null;
        }
    }

    @Override
    public void onError(ScriptError error) {
        endRunWithFailure(error.toRunResult(work.stage(), code));
    }

    /** A grading failure takes precedence over the runtime failure that it causes, because it is more specific. */
    private void endRunWithFailure(RunResult runtimeFailure) {
        endRun(gradingResult != null && !gradingResult.isCorrect() ? gradingResult : runtimeFailure);
    }

    @Override
    public void onTimeout() {
        endRun(RunResult.ofTimeout());
    }

    @Override
    public void onUnavailable() {
        endRun(RunResult.ofWorkerUnavailable());
    }

    private void endRun(RunResult result) {
        sandbox = null;
        preview.stopAnimation();
        onResult.accept(code, result);
    }
}
