package rotationlab.exercise.report;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.assignment.Student;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.GradingResult;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Renders the task navigation buttons and the progress summary of an assignment. */
public final class ProgressView {
    private ProgressView() {}

    /** Renders a button for each task and one for the result, each with its task number in {@code data-task}. */
    public static List<VirtualNode> renderTaskButtons(List<Attempt> attempts, int currentNumber, Localizer localizer) {
        List<VirtualNode> buttons = new ArrayList<>();
        for (int number = 1; number <= attempts.size(); number++) {
            GradingResult result = attempts.get(number - 1).gradeLatest();
            String label = formatTaskLabel(number, localizer);
            VirtualNode button = renderButton(number, currentNumber).add("" + number);
            if (result != null) {
                button.setAttribute("data-tone", result.outcome().key());
                label += ": " + localizer.getText("practice.outcome.*", result.outcome());
            }
            buttons.add(button.setAttribute("aria-label", label));
        }
        return List.of(
                createElement("div").addAll(buttons),
                renderButton(PracticeState.RESULT, currentNumber).add(localizer.getText("practice.result")));
    }

    /** Renders the task buttons of a previewed assignment, which has no attempts and no result. */
    public static List<VirtualNode> renderPreviewButtons(int taskCount, int currentNumber, Localizer localizer) {
        List<VirtualNode> buttons = new ArrayList<>();
        for (int number = 1; number <= taskCount; number++) {
            buttons.add(renderButton(number, currentNumber)
                    .setAttribute("aria-label", formatTaskLabel(number, localizer))
                    .add("" + number));
        }
        return List.of(createElement("div").addAll(buttons));
    }

    /** Formats the one-line description that identifies this state in the list of saved work. */
    public static String formatSummary(PracticeState state, Localizer localizer) {
        int answeredCount = 0;
        for (Attempt attempt : state.attempts()) {
            answeredCount += attempt.isAnswered() ? 1 : 0;
        }
        Student student = state.student();
        return (student == null ? "" : student.name() + " · ")
                + (state.attemptNumber() == 1 ? "" : formatAttemptNumber(state, localizer) + " · ")
                + Message.of("practice.summary")
                        .with("assignment", state.assignment().getName())
                        .with("answered", answeredCount)
                        .with("count", state.attempts().size())
                        .formatWith(localizer);
    }

    public static String formatAttemptNumber(PracticeState state, Localizer localizer) {
        return Message.of("practice.attemptNumber")
                .with("number", state.attemptNumber())
                .formatWith(localizer);
    }

    private static String formatTaskLabel(int number, Localizer localizer) {
        return Message.of("practice.task").with("number", number).formatWith(localizer);
    }

    private static VirtualNode renderButton(int number, int currentNumber) {
        return createElement("button")
                .setAttribute("data-task", "" + number)
                .setAttribute("aria-current", number == currentNumber ? "true" : "false");
    }
}
