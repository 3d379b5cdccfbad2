package rotationlab.exercise.task;

import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;

/**
 * The decimal places to which a student must round intermediate values so that, by any solution method, the accumulated
 * error of a coordinate stays below 0.02. The rest of the tolerance is left for rounding the answer itself.
 *
 * @param acosIllConditioned whether the offset is so nearly horizontal that ACOS needs more than 10 decimal places
 */
public record RequiredPrecision(int decimals, boolean acosIllConditioned) {
    private static final int MIN_DECIMALS = 4;
    private static final int MAX_DECIMALS = 10;
    private static final double MAX_LENGTH_ERROR = 0.02;
    private static final double MAX_ANGLE_ERROR = Answer.ANGLE_TOLERANCE * MAX_LENGTH_ERROR / Answer.LENGTH_TOLERANCE;

    public static RequiredPrecision of(Task task) {
        int decimalsWithAcos = findMinDecimals(task, true);
        return decimalsWithAcos <= MAX_DECIMALS
                ? new RequiredPrecision(decimalsWithAcos, false)
                : new RequiredPrecision(findMinDecimals(task, false), true);
    }

    private static int findMinDecimals(Task task, boolean usesAcos) {
        int decimals = MIN_DECIMALS;
        while (decimals <= MAX_DECIMALS && !isSufficient(task, decimals, usesAcos)) {
            decimals++;
        }
        return decimals;
    }

    /** Worst-case error propagation: whether the sum of all rounding errors stays within the error limits. */
    private static boolean isSufficient(Task task, int decimals, boolean usesAcos) {
        Rotation rotation = task.rotation();
        double roundingError = 0.5 / Numerics.computePowerOfTen(decimals);
        if (task.level() == Level.PIXEL) {
            Vec2 viewPosition = TaskSolver.of(task).computeRotatedOffset();
            double viewError = (2.5 * rotation.computeRadius() + 3) * roundingError;
            double maxSlope = Math.max(Math.abs(viewPosition.x()), Math.abs(task.height())) / viewPosition.z();
            return ExerciseViewport.ZOOM * (viewError * (1 + maxSlope) / viewPosition.z() + roundingError)
                            + roundingError
                    < MAX_LENGTH_ERROR;
        }
        double alphaError = roundingError + (usesAcos ? computeAcosError(rotation.computeOffset(), decimals) : 0);
        if (task.level() == Level.FIND_ANGLE) {
            double targetError = roundingError
                    + (usesAcos ? computeAcosError(task.computeRotatedPoint().minus(rotation.centre()), decimals) : 0);
            return alphaError + targetError < MAX_ANGLE_ERROR;
        }
        return alphaError + roundingError < MAX_ANGLE_ERROR
                && rotation.computeRadius() * (alphaError + 2 * roundingError) + 4 * roundingError < MAX_LENGTH_ERROR;
    }

    /**
     * The maximum error of ACOS, in radians, from rounding R and then (X − x0) / R. It grows as the offset approaches
     * the horizontal.
     */
    private static double computeAcosError(Vec2 offset, int decimals) {
        double radius = offset.length();
        double scale = Numerics.computePowerOfTen(decimals);
        if (offset.z() == 0 && Math.abs(Numerics.roundHalfUp(radius * scale) - radius * scale) < 1e-6) {
            return 0; // R needs no rounding, so the ratio is exactly 1 or −1.
        }
        double ratio = Math.abs(offset.x()) / radius;
        double ratioError = 0.5 / scale * (1 + 1 / Math.max(radius - 0.5 / scale, 0));
        double alpha = Math.acos(ratio);
        return Math.max(
                Math.acos(Math.max(-1, ratio - ratioError)) - alpha,
                alpha - Math.acos(Math.min(1, ratio + ratioError)));
    }
}
