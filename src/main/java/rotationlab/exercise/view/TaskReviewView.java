package rotationlab.exercise.view;

import static rotationlab.display.VirtualNode.createElement;
import static rotationlab.display.VirtualNode.createParagraph;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.Axes;
import rotationlab.display.DisplayList;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.GradingResult;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Mistake;
import rotationlab.exercise.task.Task;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** A read-only view of a task: its statement, its figure and a student's responses. Requires task-review.css. */
public record TaskReviewView(Localizer localizer, Axes axes) {
    private static final double WIDTH = 420;
    private static final double HEIGHT = 380;

    /** Renders the unsolved task. */
    public VirtualNode renderPreview(Task task) {
        return renderWithFigure(task, TaskFigure.drawForPrint(task, WIDTH, HEIGHT, localizer, axes), List.of());
    }

    /** Renders every response with its grading result, the hint counts and the correct answer. */
    public VirtualNode renderAttempt(Attempt attempt) {
        TaskTextFormatter formatter = new TaskTextFormatter(localizer);
        VirtualNode steps = createElement("ol");
        for (int step = 0; step <= attempt.getStepIndex(); step++) {
            Attempt.QuestionHistory history = attempt.histories().get(step);
            VirtualNode item =
                    createElement("li").add(createElement("b").add(formatter.formatStepTitle(attempt, step)));
            for (Response response : history.responses()) {
                item.add(renderResponse(attempt, step, response, formatter));
            }
            if (history.responses().isEmpty()) {
                item.add(createElement("p", "aside")
                        .add(localizer.getText(
                                attempt.isSkipped(step) ? "practice.review.skipped" : "practice.review.unanswered")));
            }
            if (history.revealedBeforeResponse() || history.hintCount() > 0) {
                Message hintNote = Message.of(
                        history.revealedBeforeResponse() ? "practice.review.answerRevealed" : "practice.review.hints");
                item.add(createElement("p", "aside")
                        .add(hintNote.with("count", history.hintCount()).formatWith(localizer)));
            }
            steps.add(item);
        }
        Message answer = Message.of("practice.review.answer").with("expected", formatter.formatAnswer(attempt.task()));
        return renderWithFigure(attempt, List.of(steps, createParagraph(answer.formatWith(localizer))));
    }

    /**
     * Renders the first response that shows {@code mistake}, without the correct answer, for class discussion. If there
     * is none, renders the whole attempt.
     */
    public VirtualNode renderMistakeExample(Attempt attempt, Mistake mistake) {
        for (int step = 0; step <= attempt.getStepIndex(); step++) {
            for (Response response : attempt.histories().get(step).responses()) {
                if (attempt.createGrader(step)
                        .gradeResponse(response)
                        .getVerdictKey()
                        .equals(mistake.key())) {
                    Attempt attemptAtMistake = new Attempt(
                                    attempt.task(),
                                    attempt.inSteps(),
                                    new ArrayList<>(attempt.histories().subList(0, step + 1)))
                            .withCurrentHistory(new Attempt.QuestionHistory(List.of(response), 0, false));
                    TaskTextFormatter formatter = new TaskTextFormatter(localizer);
                    return renderWithFigure(
                            attemptAtMistake,
                            List.of(
                                    createElement("p")
                                            .add(createElement("b")
                                                    .add(formatter.formatStepTitle(attemptAtMistake, step))),
                                    renderResponse(attemptAtMistake, step, response, formatter),
                                    createParagraph(Feedback.explainMistake(
                                            mistake, attemptAtMistake.task().level(), localizer))));
                }
            }
        }
        return renderAttempt(attempt);
    }

    private VirtualNode renderResponse(Attempt attempt, int step, Response response, TaskTextFormatter formatter) {
        GradingResult result = attempt.createGrader(step).gradeResponse(response);
        String remark = result.mistakes().isEmpty()
                ? localizer.getText("practice.outcome.*", result.outcome())
                : formatter.getMistakeName(result.mistakes().get(0));
        return createElement("p")
                .setAttribute("data-tone", result.outcome().key())
                .addTextWithSymbols(formatter.formatLabelledResponse(attempt, step, response))
                .add(" ")
                .add(createElement("span", "remark").add(remark));
    }

    private VirtualNode renderWithFigure(Attempt attempt, List<VirtualNode> content) {
        DisplayList displayList =
                TaskFigure.drawAttempt(attempt, WrongAnswerOverlay.of(attempt, false), WIDTH, HEIGHT, localizer, axes);
        return renderWithFigure(attempt.task(), displayList, content);
    }

    private VirtualNode renderWithFigure(Task task, DisplayList displayList, List<VirtualNode> content) {
        return createElement("div", "review inked")
                .add(TaskFigure.renderSvg(task, displayList, localizer, axes))
                .add(task.resolveAxes(axes)
                        .renameSymbols(createElement("div")
                                .add(createParagraph(new TaskTextFormatter(localizer).formatStatement(task)))
                                .addAll(content)));
    }
}
