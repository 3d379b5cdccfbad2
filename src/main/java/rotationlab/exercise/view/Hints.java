package rotationlab.exercise.view;

import static rotationlab.display.VirtualNode.createElement;
import static rotationlab.display.VirtualNode.createParagraph;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.display.Axes;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.RotationUrlCodec;
import rotationlab.rotation.SolutionMethod;
import rotationlab.rotation.StepKind;
import rotationlab.text.Localizer;
import rotationlab.text.UrlParameterWriter;

/** The hints for the current question. Only the last contains the task's numbers: it is the worked answer. */
public final class Hints {
    private Hints() {}

    /** Renders the hints used so far as list items. The last hint links to {@code lessonUrl}, unless that is null. */
    public static List<VirtualNode> renderUsedHints(Attempt attempt, Localizer localizer, @Nullable String lessonUrl) {
        List<VirtualNode> hints = new ArrayList<>();
        if (attempt.getCurrentHistory().hintCount() == 0) {
            return hints;
        }
        Task task = attempt.getCurrentSubtask();
        QuestionEquations equations = new QuestionEquations(task, localizer);
        boolean singleQuestion = attempt.inSteps() || task.level().hasShape();
        VirtualNode answer = createElement("li");
        for (Question question : singleQuestion ? List.of(attempt.getCurrentQuestion()) : task.getSteps()) {
            VirtualNode idea = createElement("li").add(renderIdeaHint(question, task, localizer));
            hints.add(idea);
            if (singleQuestion) {
                hints.add(createElement("li").add(renderMethodHint(question, task, equations, localizer)));
            } else {
                idea.add(equations.renderSymbolic(question));
            }
            answer.add(equations.renderSubstituted(question));
        }
        if (lessonUrl != null) {
            answer.add(
                    createElement("a").setAttribute("href", lessonUrl).add(localizer.getText("practice.hint.lesson")));
        }
        hints.add(answer);
        return new ArrayList<>(hints.subList(0, attempt.getCurrentHistory().hintCount()));
    }

    /** The URL parameters that open the same rotation in the lesson, at the student's current step. */
    public static UrlParameterWriter createLessonParameters(Attempt attempt, Localizer localizer, Axes axes) {
        Task task = attempt.task();
        Rotation rotation = task.rotation();
        if (task.level() == Level.FIND_ANGLE) {
            rotation = rotation.withAngle(new Angle(localizer
                    .getNumberFormatter()
                    .roundToDecimalPlaces(rotation.angle().degrees(), 4)));
        }
        if (task.level() == Level.PIXEL && attempt.getCurrentQuestion() != Question.CAMERA_OFFSET) {
            // View space is relative to the camera.
            rotation = new Rotation(rotation.computeOffset(), Vec2.ZERO, rotation.angle());
        }
        UrlParameterWriter parameters = new UrlParameterWriter(localizer.getDecimalConverter());
        RotationProblem problem = RotationProblem.of(rotation);
        RotationUrlCodec.writeProblem(
                task.level().hasShape() ? problem.withShape(new Shape(task.shape())) : problem, parameters);
        parameters.put("vertex", task.level() == Level.SHAPE ? attempt.getStepIndex() + 1 : 1, 1);
        SolutionMethod method = QuestionEquations.selectMethod(task);
        parameters.put("method", method.key(), SolutionMethod.ACOS.key());
        parameters.put(
                "step",
                attempt.inSteps() ? Math.max(1, method.findStepNumber(toStepKind(attempt.getCurrentQuestion()))) : 1,
                1);
        task.resolveAxes(axes).writeTo(parameters);
        return parameters;
    }

    private static VirtualNode renderIdeaHint(Question question, Task task, Localizer localizer) {
        if (question.isRotatedPoint() && task.rotation().computeRadius() == 0) {
            return createParagraph(localizer.getText("practice.hint.onCentre"));
        }
        if (question == Question.ROTATED_VERTEX && !task.isSolvedByCounting()) {
            return createParagraph(localizer.getText("practice.hint.anyVertex"));
        }
        Angle angle = task.rotation().angle();
        boolean rotatesGridOffset = question == Question.ROTATED_GRID_OFFSET || question == Question.ROTATED_VERTEX;
        if (rotatesGridOffset && angle.countQuarterTurns() % 2 == 0) {
            return createParagraph(localizer.getText("practice.hint.half"));
        }
        String idea = localizer.getText("practice.hint.*", question);
        if (rotatesGridOffset && Math.abs(angle.degrees()) == 270) {
            return createParagraph(localizer.getText("practice.hint.threeQuarters") + " " + idea);
        }
        boolean isQuarterTurn = question == Question.ROTATION_ANGLE && task.level() == Level.QUARTER_TURNS;
        return createParagraph(isQuarterTurn ? localizer.getText("practice.hint.quarter") + " " + idea : idea);
    }

    private static VirtualNode renderMethodHint(
            Question question, Task task, QuestionEquations equations, Localizer localizer) {
        return task.level() == Level.DESCRIBE
                ? createParagraph(localizer.getText(
                        question == Question.CENTRE ? "practice.hint.bisector" : "practice.hint.angleLinesShown"))
                : equations.renderSymbolic(question);
    }

    private static StepKind toStepKind(Question question) {
        return switch (question) {
            case ROTATION_ANGLE -> StepKind.CONVERT_ANGLE;
            case RADIUS -> StepKind.RADIUS;
            case START_ANGLE, TARGET_ANGLE -> StepKind.ACOS;
            case END_ANGLE, SWEPT_ANGLE -> StepKind.ADD_ANGLE;
            case ROTATED_POINT -> StepKind.NEW_X;
            case CAMERA_OFFSET -> StepKind.SUBTRACT_CENTRE;
            case GRID_OFFSET, ROTATED_VERTEX -> StepKind.COUNT_SQUARES;
            case ROTATED_GRID_OFFSET -> StepKind.SWAP_COMPONENTS;
            case VIEW_POSITION -> StepKind.ROTATE_X;
            case PIXEL -> StepKind.ROTATE_Z;
            case ROTATED_GRID_POINT -> StepKind.ADD_CENTRE;
            case CENTRE, DESCRIBED_ANGLE -> StepKind.CHECK;
        };
    }
}
