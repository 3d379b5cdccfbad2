package rotationlab.exercise.view;

import org.jspecify.annotations.Nullable;
import rotationlab.display.Axes;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.Grid;
import rotationlab.display.Rectangle;
import rotationlab.display.SvgRenderer;
import rotationlab.display.Viewport;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.GradingResult;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.rotation.RotationFigure;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Draws a task's figure. Each element appears only after its question is answered, so no answer is revealed early. */
public final class TaskFigure {
    private TaskFigure() {}

    public static DisplayList drawAttempt(
            Attempt attempt, double width, double height, Localizer localizer, Axes axes) {
        return drawAttempt(attempt, WrongAnswerOverlay.of(attempt, true), width, height, localizer, axes);
    }

    static DisplayList drawAttempt(
            Attempt attempt,
            @Nullable WrongAnswerOverlay overlay,
            double width,
            double height,
            Localizer localizer,
            Axes axes) {
        Task task = attempt.task();
        if (task.level() == Level.PIXEL) {
            return ProjectionTaskFigure.drawAttempt(attempt, overlay, width, height, localizer);
        }
        if (task.level().usesGrid()) {
            return new GridFigure(attempt, GridBoard.of(task, width, height), localizer)
                    .drawAttempt(axes, null, overlay);
        }
        Rectangle bounds = RotationFigure.computeBounds(task.rotation());
        Viewport viewport =
                RotationFigure.fitViewport(overlay == null ? bounds : overlay.expandBounds(bounds), width, height);
        WorkedSolution solution = new WorkedSolution(task.rotation(), localizer.getNumberFormatter());
        RotationFigure figure =
                new RotationFigure(solution, viewport, localizer, axes, Grid.computeCellSize(viewport.scale()));
        boolean solved = attempt.isSolved();
        boolean asksAngle = task.level() == Level.FIND_ANGLE;
        // The image under a quarter turn is a grid point, whose coordinates could be read off the figure.
        boolean showsImage =
                solved || (isAnsweredCorrectly(attempt, Question.END_ANGLE) && task.level() != Level.QUARTER_TURNS);
        boolean pointMoves = !solution.isAtCentre();

        if (pointMoves && (solved || overlay != null || isAnsweredCorrectly(attempt, Question.RADIUS))) {
            figure.drawCircle();
            figure.drawRadius(false);
        }
        if (overlay != null) {
            overlay.drawOverlay(figure.builder, viewport, localizer);
        }
        figure.drawPointAndCentre();
        if (asksAngle) {
            figure.builder.drawDot(ColourRole.RESULT, viewport.toPixel(task.computeRotatedPoint()), 7.5);
            figure.addPointLabel(
                    ColourRole.RESULT,
                    "P′ " + new TaskTextFormatter(localizer).formatPoint(task.computeRotatedPoint()),
                    task.computeRotatedPoint());
        } else if (showsImage) {
            figure.drawRotatedPoint(solved, solved);
        } else {
            figure.drawDirectionArrow();
        }
        if (pointMoves && showsImage) {
            figure.drawRotationArc(overlay == null && !asksAngle);
        }
        if (asksAngle && showsImage) {
            Angle angle = task.rotation().angle();
            Vec2 arcMidpoint =
                    task.rotation().withAngle(new Angle(angle.degrees() / 2)).rotateByMatrix();
            figure.addPointLabel(ColourRole.THETA, new TaskTextFormatter(localizer).formatDegrees(angle), arcMidpoint);
        }
        if (pointMoves
                && overlay == null
                && (asksAngle || showsImage)
                && isAnsweredCorrectly(attempt, Question.START_ANGLE)) {
            figure.drawPolarAngle(solution.alpha, 0, true);
        }
        return figure.builder.build();
    }

    /** Draws the unsolved task for a worksheet. */
    public static DisplayList drawForPrint(Task task, double width, double height, Localizer localizer, Axes axes) {
        if (task.level().usesGrid()) {
            return new GridFigure(Attempt.createEmpty(task, false), GridBoard.of(task, width, height), localizer)
                    .drawForPrint(axes);
        }
        return task.level() == Level.PIXEL
                ? ProjectionTaskFigure.drawForPrint(task, width, height, localizer)
                : drawAttempt(Attempt.createEmpty(task, false), width, height, localizer, axes);
    }

    /** The text alternative of the figure: its subject and its labels. */
    public static String describeFigure(Task task, DisplayList displayList, Localizer localizer, Axes axes) {
        Message description = switch (task.level()) {
            case PIXEL -> Message.of("practice.figure.pixel");
            case FIND_ANGLE -> Message.of("practice.figure.findAngle");
            case DESCRIBE -> Message.of("practice.figure.describe");
            case SHAPE -> Message.of("practice.figure.shape");
            default -> Message.of("practice.figure.point");
        };
        return description.with("up", axes.renameSymbol("z")).formatWith(localizer) + displayList.describeLabels();
    }

    static boolean isAnsweredCorrectly(Attempt attempt, Question question) {
        int step = attempt.getQuestions().indexOf(question);
        GradingResult result = step < 0 || step > attempt.getStepIndex() ? null : attempt.gradeLatest(step);
        return result != null && result.outcome() == GradingResult.Outcome.CORRECT;
    }

    /** Renders {@code displayList} as SVG, with a description for screen readers. */
    public static VirtualNode renderSvg(Task task, DisplayList displayList, Localizer localizer, Axes axes) {
        return new SvgRenderer(displayList, localizer.getDecimalConverter())
                .renderSvg(describeFigure(task, displayList, localizer, axes));
    }
}
