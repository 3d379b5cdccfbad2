package rotationlab.exercise.task;

import rotationlab.math.Angle;
import rotationlab.math.Vec2;

/** The value of a question, with the tolerance within which another value counts as equal. */
public sealed interface Answer {
    double LENGTH_TOLERANCE = 0.05;

    /** In radians. */
    double ANGLE_TOLERANCE = 0.002;

    /** The tolerance as stated in degrees: the round number just below {@link #ANGLE_TOLERANCE}. */
    double ANGLE_TOLERANCE_DEGREES = 0.1;

    /** The error of {@code other} in multiples of the tolerance; NaN if it is of another type or is itself NaN. */
    double computeNormalisedError(Answer other);

    /** Whether {@code other} is within the tolerance, inclusive. The epsilon absorbs floating-point rounding. */
    default boolean matches(Answer other) {
        return computeNormalisedError(other) <= 1 + 1e-6;
    }

    /** A length. */
    record Distance(double length) implements Answer {
        @Override
        public double computeNormalisedError(Answer other) {
            return other instanceof Distance that ? Math.abs(length - that.length) / LENGTH_TOLERANCE : Double.NaN;
        }
    }

    /** An angle, compared modulo 2π. */
    record Radians(double radians) implements Answer {
        @Override
        public double computeNormalisedError(Answer other) {
            return other instanceof Radians that
                    ? Math.abs(Angle.ofRadians(radians - that.radians)
                                    .normalise()
                                    .toRadians())
                            / ANGLE_TOLERANCE
                    : Double.NaN;
        }
    }

    /** A point, an offset or a pixel. */
    record Coordinates(Vec2 pair) implements Answer {
        @Override
        public double computeNormalisedError(Answer other) {
            return other instanceof Coordinates that
                    ? Math.max(Math.abs(pair.x() - that.pair.x()), Math.abs(pair.z() - that.pair.z()))
                            / LENGTH_TOLERANCE
                    : Double.NaN;
        }
    }
}
