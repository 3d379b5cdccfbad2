package rotationlab.exercise.assignment;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Task;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;

/**
 * A section of an assignment: {@code taskCount} seeded tasks of one level, or one custom task.
 *
 * @param customTask the teacher's task, or null if the tasks are generated from the seed
 */
public record AssignmentSection(
        Level level, int taskCount, @Nullable Task customTask) {
    /** The levels at which a teacher can create a custom task. */
    public static final List<Level> CUSTOM_LEVELS =
            List.of(Level.SQUARES, Level.SHAPE, Level.DESCRIBE, Level.ANY_ROTATION);

    private static final int STATED_DECIMALS = 6;

    public static AssignmentSection createSeeded(Level level, int taskCount) {
        return new AssignmentSection(level, taskCount, null);
    }

    /**
     * Creates a section with one custom task. Values are rounded to the decimals that the statement shows, so that
     * grading uses the same numbers: one radian becomes exactly 57.29578°.
     *
     * @param points the single point, or a shape's vertices
     * @throws InvalidInputException if the task is not valid at {@code level}
     */
    public static AssignmentSection createCustom(
            Level level, List<Vec2> points, Vec2 centre, Angle angle, NumberFormatter numberFormatter)
            throws InvalidInputException {
        List<Vec2> roundedPoints = new ArrayList<>();
        for (Vec2 point : points) {
            roundedPoints.add(roundToStatedDecimals(point, numberFormatter));
        }
        Rotation rotation = new Rotation(
                roundedPoints.get(0),
                roundToStatedDecimals(centre, numberFormatter),
                new Angle(numberFormatter.roundToDecimalPlaces(angle.degrees(), STATED_DECIMALS)));
        List<Vec2> shape = roundedPoints.size() > 1 ? roundedPoints : List.of();
        Message error = Task.findValidationError(level, rotation, shape);
        if (error != null) {
            throw new InvalidInputException(error);
        }
        return new AssignmentSection(level, 1, Task.of(level, rotation, shape));
    }

    private static Vec2 roundToStatedDecimals(Vec2 point, NumberFormatter numberFormatter) {
        return new Vec2(
                numberFormatter.roundToDecimalPlaces(point.x(), STATED_DECIMALS),
                numberFormatter.roundToDecimalPlaces(point.z(), STATED_DECIMALS));
    }
}
