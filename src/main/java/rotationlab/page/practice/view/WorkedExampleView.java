package rotationlab.page.practice.view;

import static rotationlab.display.VirtualNode.createElement;
import static rotationlab.display.VirtualNode.createParagraph;

import java.util.List;
import rotationlab.display.Axes;
import rotationlab.display.DisplayList;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskGenerator;
import rotationlab.exercise.task.TaskSolver;
import rotationlab.exercise.view.Hints;
import rotationlab.exercise.view.QuestionEquations;
import rotationlab.exercise.view.TaskFigure;
import rotationlab.exercise.view.TaskTextFormatter;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterWriter;

/** A solved task of one level, in the steps that the level asks for. */
public record WorkedExampleView(Task task, Axes axes, Localizer localizer) {
    private static final int SEED = 0;
    private static final int SPARE_CANDIDATE_COUNT = 12;
    private static final double WIDTH = 420;
    private static final double HEIGHT = 380;

    /** Selects a task that is not one of the student's own, and whose direction matters, unlike a half turn's. */
    public static WorkedExampleView of(PracticeState state, Localizer localizer) {
        Level level = state.assignment().getFirstSection().level();
        List<Task> ownTasks = state.assignment().generateTasks();
        List<Task> candidates = TaskGenerator.generateTasks(SEED, level, ownTasks.size() + SPARE_CANDIDATE_COUNT);
        Task example = candidates.get(0);
        for (Task candidate : candidates) {
            if (!ownTasks.contains(candidate) && candidate.rotation().angle().degrees() % 180 != 0) {
                example = candidate;
                break;
            }
        }
        return new WorkedExampleView(
                example, example.resolveAxes(state.assignment().axes()), localizer);
    }

    /** The URL parameters that open the same rotation in the lesson, with the level's method. */
    public UrlParameterWriter createLessonParameters() {
        return Hints.createLessonParameters(Attempt.createEmpty(task, false), localizer, axes);
    }

    public VirtualNode renderExample() {
        TaskTextFormatter formatter = new TaskTextFormatter(localizer);
        Attempt attempt = Attempt.createEmpty(task, true);
        VirtualNode steps = createElement("ol");
        for (int step = 0; step < task.getSteps().size(); step++) {
            VirtualNode item =
                    createElement("li").add(createElement("b").add(formatter.formatStepTitle(attempt, step)));
            if (step == 0 || task.level() != Level.SHAPE) { // Every vertex has the same hint.
                item.addAll(Hints.renderUsedHints(attempt.withNextHint(), localizer, null)
                        .get(0)
                        .getChildren());
            }
            Task subtask = attempt.getCurrentSubtask();
            steps.add(item.add(
                    new QuestionEquations(subtask, localizer).renderSubstituted(attempt.getCurrentQuestion())));
            attempt = attempt.submitResponse(
                    Response.of(TaskSolver.solveCorrectly(subtask, attempt.getCurrentQuestion())));
        }
        Message answer = Message.of("practice.review.answer").with("expected", formatter.formatAnswer(task));
        DisplayList figure = TaskFigure.drawAttempt(attempt, WIDTH, HEIGHT, localizer, axes);
        return createElement("div", "review")
                .add(createElement("div", "inked").add(TaskFigure.renderSvg(task, figure, localizer, axes)))
                .add(axes.renameSymbols(createElement("div")
                        .add(createParagraph(formatter.formatStatement(task)))
                        .add(steps)
                        .add(createParagraph(answer.formatWith(localizer)))));
    }
}
