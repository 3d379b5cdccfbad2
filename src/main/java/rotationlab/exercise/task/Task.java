package rotationlab.exercise.task;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.display.Axes;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.Message;

/**
 * One exercise. Every level is modelled as a rotation: at {@link Level#PIXEL} the point is the vertex, the centre is
 * the camera, and the angle is −yaw.
 *
 * @param height of the vertex above the camera; 0 at the other levels
 * @param shape the vertices, which include the rotation's point; empty at levels that rotate a single point
 */
public record Task(Level level, Rotation rotation, double height, List<Vec2> shape) {
    /** Creates a custom task that rotates one point by trigonometry. */
    public static Task of(Rotation rotation) {
        return of(Level.ANY_ROTATION, rotation, List.of());
    }

    /** Creates a task of {@code level}. If the level has a shape, its first vertex replaces the rotation's point. */
    public static Task of(Level level, Rotation rotation, List<Vec2> shape) {
        return level.hasShape()
                ? new Task(level, rotation.withPoint(shape.get(0)), 0, shape)
                : new Task(level, rotation, 0, List.of());
    }

    /**
     * Validates a custom task.
     *
     * @return the error message, or null if the task is valid at {@code level}
     */
    public static @Nullable Message findValidationError(Level level, Rotation rotation, List<Vec2> shape) {
        double degrees = rotation.angle().degrees();
        if ((level == Level.SQUARES || level == Level.DESCRIBE) && degrees % 90 != 0) {
            return Message.of("practice.invalidTask.quarters");
        }
        if (level == Level.DESCRIBE && degrees % 360 == 0) {
            return Message.of("practice.invalidTask.still");
        }
        boolean hasDistinctVertices = false;
        for (Vec2 vertex : shape) {
            hasDistinctVertices |= vertex.getDistanceTo(shape.get(0)) > 0;
        }
        return level.hasShape() && !hasDistinctVertices ? Message.of("practice.invalidTask.shape") : null;
    }

    /** The questions of all steps, in solution order. */
    public List<Question> getSteps() {
        return switch (level) {
            case SQUARES -> List.of(Question.GRID_OFFSET, Question.ROTATED_GRID_OFFSET, Question.ROTATED_GRID_POINT);
            case SHAPE -> Collections.nCopies(shape.size(), Question.ROTATED_VERTEX);
            case DESCRIBE -> List.of(Question.CENTRE, Question.DESCRIBED_ANGLE);
            case FIND_ANGLE ->
                List.of(Question.RADIUS, Question.START_ANGLE, Question.TARGET_ANGLE, Question.SWEPT_ANGLE);
            case PIXEL -> List.of(Question.CAMERA_OFFSET, Question.VIEW_POSITION, Question.PIXEL);
            case QUARTER_TURNS, ABOVE_CENTRE, ANY_ROTATION ->
                rotation.computeRadius() == 0
                        // The centre has no polar angle.
                        ? List.of(Question.ROTATION_ANGLE, Question.RADIUS, Question.ROTATED_POINT)
                        : List.of(
                                Question.ROTATION_ANGLE,
                                Question.RADIUS,
                                Question.START_ANGLE,
                                Question.END_ANGLE,
                                Question.ROTATED_POINT);
        };
    }

    /** All steps if {@code inSteps}, else only the final question. A task with a shape always asks every step. */
    public List<Question> getQuestions(boolean inSteps) {
        return inSteps || level.hasShape() ? getSteps() : List.of(getFinalQuestion());
    }

    public Question getFinalQuestion() {
        List<Question> steps = getSteps();
        return steps.get(steps.size() - 1);
    }

    /** The task that {@code step} (from 0) refers to: at {@link Level#SHAPE} the rotation of that vertex, else this. */
    public Task getSubtask(int step) {
        return level == Level.SHAPE ? new Task(level, rotation.withPoint(shape.get(step)), 0, shape) : this;
    }

    /** Whether the task is solved by counting grid squares, without trigonometry. */
    public boolean isSolvedByCounting() {
        return level.usesGrid() && rotation.angle().degrees() % 90 == 0;
    }

    /** The image of the point. At {@link Level#FIND_ANGLE} it is a given, and is rounded to its integer coordinates. */
    public Vec2 computeRotatedPoint() {
        Vec2 point = rotation.rotateByMatrix();
        return level == Level.FIND_ANGLE
                ? new Vec2(Numerics.roundHalfUp(point.x()), Numerics.roundHalfUp(point.z()))
                : point;
    }

    /** The points to rotate: the shape's vertices, or the single point. */
    public List<Vec2> getPoints() {
        return shape.isEmpty() ? List.of(rotation.point()) : shape;
    }

    /** The image of each of {@link #getPoints}. */
    public List<Vec2> computeImage() {
        List<Vec2> image = new ArrayList<>();
        for (Vec2 point : getPoints()) {
            image.add(rotation.withPoint(point).rotateByMatrix());
        }
        return image;
    }

    public Angle getYaw() {
        return rotation.angle().negate();
    }

    /** Converts an answer to a position: coordinates as they are, and an angle to the point rotated by that angle. */
    public Vec2 toPosition(Answer answer) {
        return answer instanceof Answer.Radians angle
                ? rotation.withAngle(Angle.ofRadians(angle.radians())).rotateByMatrix()
                : ((Answer.Coordinates) answer).pair();
    }

    /** The axis labels to use. {@link Level#PIXEL} always uses x and z, because y is the height there. */
    public Axes resolveAxes(Axes preferredAxes) {
        return level == Level.PIXEL ? Axes.XZ : preferredAxes;
    }
}
