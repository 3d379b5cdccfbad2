package rotationlab.page.code.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.text.Message;

/**
 * The outcome of a run, as shown in the feedback area.
 *
 * @param verdict {@code right}, a mistake's verdict, {@code unknown}, {@code error} or {@code timeout}
 * @param errorLine the line of the error in the editor, from 1, or 0 for none
 */
public record RunResult(
        String verdict, Message heading, Message explanation, List<ResultDetail> details, int errorLine) {
    /** A labelled call, value or source line. */
    public record ResultDetail(Message label, String code) {}

    static RunResult ofSuccess(CodeStage stage) {
        Message heading = Message.of(stage == CodeStage.PROGRAM ? "code.runs" : "code.correct");
        return new RunResult("right", heading, Message.of("code.done.*", stage), List.of(), 0);
    }

    static RunResult ofMistake(CodeMistake mistake, List<ResultDetail> details) {
        return new RunResult(
                mistake.getVerdict(),
                Message.of("code.incorrect"),
                Message.of("code.explanation.*", mistake),
                details,
                0);
    }

    /** Returns the failure for a camera whose x, y, z or yaw is NaN or infinite, or null if none is. */
    public static @Nullable RunResult checkCamera(List<@Nullable Double> cameraValues) {
        for (int i = 0; i < cameraValues.size(); i++) {
            Double value = cameraValues.get(i);
            if (value != null && !Double.isFinite(value)) {
                Message explanation = Message.of("code.invalidCamera")
                        .with("name", "eye." + CodeStage.WALK.getResultFields()[i])
                        .with("value", value.isNaN() ? "NaN" : value > 0 ? "Infinity" : "-Infinity");
                return new RunResult(
                        CodeMistake.NOT_A_NUMBER.getVerdict(), Message.of("code.stopped"), explanation, List.of(), 0);
            }
        }
        return null;
    }

    public static RunResult ofTimeout() {
        return new RunResult("timeout", Message.of("code.stopped"), Message.of("code.timeout"), List.of(), 0);
    }

    public static RunResult ofWorkerUnavailable() {
        return new RunResult("error", Message.of("code.error"), Message.of("code.noWorker"), List.of(), 0);
    }

    public boolean isCorrect() {
        return verdict.equals("right");
    }
}
