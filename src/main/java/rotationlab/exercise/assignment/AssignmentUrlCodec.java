package rotationlab.exercise.assignment;

import static rotationlab.exercise.assignment.Assignment.DEFAULT;

import java.util.List;
import rotationlab.display.Axes;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Task;
import rotationlab.math.Rotation;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.rotation.RotationUrlCodec;
import rotationlab.text.InvalidInputException;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/**
 * Reads and writes a one-section assignment as human-readable URL parameters. Saved links depend on these keys and
 * their defaults.
 */
public final class AssignmentUrlCodec {
    /** The URL parameter of a class assignment, whose value is its {@link AssignmentSerializer#encodeToken}. */
    public static final String KEY = "set";

    private static final List<String> CUSTOM_TASK_KEYS = List.of("x", "z", "x0", "z0", "angle", "shape");

    private AssignmentUrlCodec() {}

    public static Assignment readAssignment(UrlParameterReader parameters) {
        Level level = Level.of(parameters.readInteger(
                "level", DEFAULT.getFirstSection().level().getNumber(), 1, Level.values().length));
        int seed = parameters.readInteger("seed", DEFAULT.seed(), 0, Assignment.MAX_SEED);
        AssignmentSection section = AssignmentSection.createSeeded(
                level, parameters.readInteger("count", DEFAULT.countTasks(), 1, Assignment.MAX_TASKS));
        for (String key : CUSTOM_TASK_KEYS) {
            if (parameters.hasKey(key)) {
                section = parameters.readValue(key, section, text -> readCustomSection(parameters, level));
                break;
            }
        }
        boolean inSteps =
                parameters.readKeyword("ask", "steps", "steps", "answer").equals("steps");
        return Assignment.of(section, section.customTask() == null ? seed : DEFAULT.seed(), inSteps)
                .withAxes(Axes.readFrom(parameters));
    }

    /** Reads a custom task from the lesson's parameters. Only the grid levels affect which kind of task it becomes. */
    private static AssignmentSection readCustomSection(UrlParameterReader parameters, Level level)
            throws InvalidInputException {
        Rotation rotation = RotationUrlCodec.readRotation(parameters);
        List<Vec2> points = readPoints(parameters, rotation);
        Level customLevel = level == Level.DESCRIBE
                ? level
                : points.size() > 1 ? Level.SHAPE : level == Level.SQUARES ? level : Level.ANY_ROTATION;
        return AssignmentSection.createCustom(
                customLevel,
                points,
                rotation.centre(),
                rotation.angle(),
                parameters.getLocalizer().getNumberFormatter());
    }

    /** Reads the vertices of the {@code shape} parameter or, if it is absent, returns the rotation's point. */
    public static List<Vec2> readPoints(UrlParameterReader parameters, Rotation rotation) {
        Shape shape = RotationUrlCodec.readShape(parameters);
        return shape == null ? List.of(rotation.point()) : shape.vertices();
    }

    public static void writeAssignment(Assignment assignment, UrlParameterWriter parameters) {
        Task customTask = assignment.getFirstSection().customTask();
        Level level = assignment.getFirstSection().level();
        if (customTask == null) {
            parameters.put(
                    "level",
                    level.getNumber(),
                    DEFAULT.getFirstSection().level().getNumber());
            parameters.put("seed", assignment.seed(), DEFAULT.seed());
            parameters.put("count", assignment.countTasks(), DEFAULT.countTasks());
        } else {
            if (level == Level.SQUARES || level == Level.DESCRIBE) {
                parameters.put("level", level.getNumber());
            }
            // Written even at their default values: without any of these keys, the link would open a seeded assignment.
            if (customTask.shape().isEmpty()) {
                parameters.put("x", customTask.rotation().point().x());
                parameters.put("z", customTask.rotation().point().z());
            } else {
                RotationUrlCodec.writeShape(new Shape(customTask.shape()), parameters);
            }
            parameters.put("x0", customTask.rotation().centre().x());
            parameters.put("z0", customTask.rotation().centre().z());
            parameters.put("angle", customTask.rotation().angle().degrees());
        }
        parameters.put("ask", assignment.inSteps() ? "steps" : "answer", "steps");
        assignment.axes().writeTo(parameters);
    }
}
