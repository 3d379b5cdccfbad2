package rotationlab.exercise.worksheet;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.Axes;
import rotationlab.display.QuantitySymbol;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.task.Answer;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.MistakeVariant;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskSolver;
import rotationlab.exercise.view.QuestionEquations;
import rotationlab.exercise.view.TaskTextFormatter;
import rotationlab.math.Angle;
import rotationlab.text.Localizer;

/**
 * One page of the answer key: the formulas once, then each task's worked solution and common wrong answers.
 *
 * @param startIndex the index of its first task
 * @param endIndex the index after its last task
 */
record AnswerKey(WorksheetVariant variant, int startIndex, int endIndex, Localizer localizer) {
    List<VirtualNode> renderPage() {
        VirtualNode formulas = createElement("div", "method");
        List<Question> listedQuestions = new ArrayList<>();
        List<VirtualNode> solutions = new ArrayList<>();
        for (int i = startIndex; i < endIndex; i++) {
            Task task = variant.tasks().get(i);
            Axes axes = task.resolveAxes(variant.axes());
            for (Question question : task.getSteps()) {
                // The formulas of a task solved by counting depend on its angle, so no general one is listed.
                if (!task.isSolvedByCounting() && !listedQuestions.contains(question)) {
                    listedQuestions.add(question);
                    formulas.add(axes.renameSymbols(new QuestionEquations(task, localizer).renderSymbolic(question)));
                }
            }
            solutions.add(axes.renameSymbols(renderSolution(task, i + 1)));
        }
        String notes = (listedQuestions.contains(Question.START_ANGLE)
                        ? localizer.getText("practice.answerKey.angles") + " "
                        : "")
                + (listedQuestions.contains(Question.PIXEL) ? localizer.getText("practice.answerKey.pixel") + " " : "")
                + localizer.getText("practice.answerKey.commonMistakes");
        solutions.addAll(0, List.of(formulas, createElement("p", "rules").addTextWithSymbols(notes)));
        return solutions;
    }

    private VirtualNode renderSolution(Task task, int number) {
        TaskTextFormatter formatter = new TaskTextFormatter(localizer);
        VirtualNode lines = createElement("div", "values");
        QuestionEquations equations = new QuestionEquations(task, localizer);
        for (int step = 0; step < task.getSteps().size(); step++) {
            boolean isShape = task.level() == Level.SHAPE;
            VirtualNode workedStep = (isShape ? new QuestionEquations(task.getSubtask(step), localizer) : equations)
                    .renderSubstituted(task.getSteps().get(step));
            if (isShape) {
                workedStep
                        .getChildren()
                        .add(
                                0,
                                createElement("span")
                                        .addTextWithSymbols("[" + QuantitySymbol.formatVertexName(step) + "]:"));
            }
            lines.add(workedStep);
        }
        return createElement("div", "solution")
                .add(createElement("p", "given")
                        .add(createElement("span")
                                .add(createElement("b").add(number + ". "))
                                .addTextWithSymbols(formatter.formatGivens(task)))
                        .add(createElement("b").addTextWithSymbols(formatter.formatAnswer(task))))
                .add(lines)
                .add(renderWrongAnswers(task, formatter));
    }

    /** Renders each mistake's answer, except those that match the correct one. A shape uses its first vertex. */
    private static VirtualNode renderWrongAnswers(Task task, TaskTextFormatter formatter) {
        VirtualNode list = createElement("ul");
        for (Question question : task.level() == Level.DESCRIBE ? task.getSteps() : List.of(task.getFinalQuestion())) {
            for (MistakeVariant mistakeVariant : MistakeVariant.listApplicable(task)) {
                Answer wrongAnswer = TaskSolver.solveWithMistake(task, question, mistakeVariant);
                if (!wrongAnswer.matches(TaskSolver.solveCorrectly(task, question))) {
                    String answerText = wrongAnswer instanceof Answer.Radians angle
                            ? formatter.formatDegrees(
                                    Angle.ofRadians(angle.radians()).normalise())
                            : formatter.formatPoint(task.toPosition(wrongAnswer));
                    String vertexLabel =
                            question == Question.ROTATED_VERTEX ? QuantitySymbol.formatVertexName(0) + "′\u00a0" : "";
                    list.add(createElement("li")
                            .add(createElement("span").add(vertexLabel + answerText))
                            .add(" " + formatter.getMistakeName(mistakeVariant.mistake())));
                }
            }
        }
        return list;
    }
}
