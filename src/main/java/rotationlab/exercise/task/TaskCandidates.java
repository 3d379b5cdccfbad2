package rotationlab.exercise.task;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;

/**
 * Creates candidate tasks with round numbers, which {@link TaskGenerator} accepts or rejects. Each level has finitely
 * many, so a test can enumerate them. Released seeds depend on every constant here and on the order of the choices.
 */
final class TaskCandidates {
    private static final int[] QUARTER_TURN_DEGREES = {90, 90, 90, 180, 270};
    private static final int[] DESCRIBE_DEGREES = {90, 90, 90, 180};

    /** Weighted against 180°, which has fewer mistakes to separate at three vertices and is accepted far more often. */
    private static final int[] SHAPE_DEGREES = {90, 90, 90, 90, 90, 90, 90, 90, 270, 270, 180};

    private static final int[] ABOVE_CENTRE_DEGREES = {
        20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 110, 120, 135, 150
    };
    private static final int[] ANY_ROTATION_DEGREES = {
        20, 25, 30, 35, 40, 45, 50, 60, 65, 70, 75, 80, 100, 110, 120, 135, 150, 160, 210, 225, 240, 300, 330, 400
    };
    private static final int[] YAW_DEGREES = {15, 20, 25, 30, 35, 40, 50, 60, 70, 110, 120, 130, 140, 150, 160};

    /** Offsets of a triangle's second and third vertex from its first. All are scalene, so a reflection is visible. */
    private static final int[][] TRIANGLES = {
        {2, 0, 0, 3}, {3, 0, 0, 2}, {4, 0, 0, 2}, {2, 0, 0, 4}, {3, 0, 3, 2}, {2, 3, 0, 3}
    };

    private static final Angle ZERO_ANGLE = new Angle(0);

    /** One cell inside the ±8 grid, which leaves room for labels. */
    private static final int MAX_GRID_COORDINATE = 7;

    /** Maps an option count n to the index of the chosen option, 0 to n − 1. */
    private final IntUnaryOperator indexSource;

    TaskCandidates(IntUnaryOperator indexSource) {
        this.indexSource = indexSource;
    }

    /**
     * Creates a candidate from the next choices.
     *
     * @param quadrant the signs of the point's offset from the centre
     * @param direction 1 for anticlockwise and −1 for clockwise
     * @return null if the choices give no valid task
     */
    @Nullable
    Task createCandidate(Level level, Vec2 quadrant, int direction) {
        if (level.usesGrid()) {
            return createGridCandidate(level, quadrant, direction);
        }
        int maxTens = level == Level.ABOVE_CENTRE || level == Level.ANY_ROTATION ? 6 : 8;
        int dx = (int) (quadrant.x() * chooseMultipleOfTen(maxTens));
        int dz = (int) (quadrant.z() * chooseMultipleOfTen(maxTens));
        int x0 = level == Level.QUARTER_TURNS ? 0 : chooseSignedMultipleOfTen(4);
        int z0 = level == Level.QUARTER_TURNS ? 0 : chooseSignedMultipleOfTen(4);
        if (dx * dx + dz * dz < 30 * 30) {
            return null;
        }
        Angle targetAngle = level == Level.FIND_ANGLE
                ? findAngleBetween(
                        dx, dz, chooseSignedMultipleOfTen(maxTens), chooseSignedMultipleOfTen(maxTens), direction)
                : ZERO_ANGLE;
        if (targetAngle == null) {
            return null;
        }
        Rotation baseRotation = new Rotation(new Vec2(x0 + dx, z0 + dz), new Vec2(x0, z0), targetAngle);
        return switch (level) {
            case QUARTER_TURNS -> createTask(level, baseRotation, chooseAngle(QUARTER_TURN_DEGREES, direction));
            case ABOVE_CENTRE -> createTask(level, baseRotation, chooseAngle(ABOVE_CENTRE_DEGREES, direction));
            case FIND_ANGLE -> createTask(level, baseRotation, targetAngle);
            case PIXEL ->
                new Task(
                        level,
                        baseRotation.withAngle(chooseAngle(YAW_DEGREES, direction)),
                        chooseSignedMultipleOfTen(2),
                        List.of());
            default -> createTask(level, baseRotation, chooseAngle(ANY_ROTATION_DEGREES, direction));
        };
    }

    private @Nullable Task createGridCandidate(Level level, Vec2 quadrant, int direction) {
        int maxOffset = level.hasShape() ? 3 : 5;
        Vec2 centre = new Vec2(indexSource.applyAsInt(7) - 3, indexSource.applyAsInt(7) - 3);
        Vec2 firstVertex = offsetIntoQuadrant(
                centre, quadrant, 1 + indexSource.applyAsInt(maxOffset), 1 + indexSource.applyAsInt(maxOffset));
        List<Vec2> shape = List.of();
        if (level.hasShape()) {
            int[] edgeOffsets = TRIANGLES[indexSource.applyAsInt(TRIANGLES.length)];
            shape = List.of(
                    firstVertex,
                    offsetIntoQuadrant(firstVertex, quadrant, edgeOffsets[0], edgeOffsets[1]),
                    offsetIntoQuadrant(firstVertex, quadrant, edgeOffsets[2], edgeOffsets[3]));
        }
        Angle angle = chooseAngle(
                level == Level.DESCRIBE
                        ? DESCRIBE_DEGREES
                        : level == Level.SHAPE ? SHAPE_DEGREES : QUARTER_TURN_DEGREES,
                direction);
        Task task = Task.of(level, new Rotation(firstVertex, centre, angle), shape);
        return isInsideGrid(task.getPoints()) && isInsideGrid(task.computeImage()) ? task : null;
    }

    private static Vec2 offsetIntoQuadrant(Vec2 from, Vec2 quadrant, int dx, int dz) {
        return from.plus(new Vec2(quadrant.x() * dx, quadrant.z() * dz));
    }

    private static boolean isInsideGrid(List<Vec2> points) {
        boolean inside = true;
        for (Vec2 point : points) {
            inside &= Math.max(Math.abs(point.x()), Math.abs(point.z())) < MAX_GRID_COORDINATE + 0.5;
        }
        return inside;
    }

    private static Task createTask(Level level, Rotation baseRotation, Angle angle) {
        return Task.of(level, baseRotation.withAngle(angle), List.of());
    }

    /**
     * The angle from (dx, dz) to (toX, toZ), or null unless they have equal length and the angle has the sign of
     * {@code direction}. Only a few percent of pairs qualify.
     */
    private static @Nullable Angle findAngleBetween(int dx, int dz, int toX, int toZ, int direction) {
        int cross = dx * toZ - dz * toX;
        if (toX * toX + toZ * toZ != dx * dx + dz * dz || cross * direction <= 0) {
            return null;
        }
        return Angle.ofRadians(Math.atan2(cross, dx * toX + dz * toZ));
    }

    private Angle chooseAngle(int[] degrees, int direction) {
        return new Angle(direction * degrees[indexSource.applyAsInt(degrees.length)]);
    }

    private int chooseMultipleOfTen(int maxTens) {
        return 10 * (1 + indexSource.applyAsInt(maxTens));
    }

    private int chooseSignedMultipleOfTen(int maxTens) {
        int magnitude = chooseMultipleOfTen(maxTens);
        return indexSource.applyAsInt(2) == 0 ? magnitude : -magnitude;
    }
}
