package rotationlab.page.lesson.model;

import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Keyed;
import rotationlab.text.NumberParser;

/** The student's estimate of the image, which lies on the circle through P, and its verdict. */
public record Prediction(Rotation rotation, Vec2 guess) {
    public static final double SNAP_DEGREES = 5;

    /** As a fraction of the radius. It is a chord of about 3°, so only the nearest snapped position is correct. */
    private static final double TOLERANCE = 0.05;

    public enum Verdict implements Keyed {
        CORRECT("right"),
        TOO_SMALL("short"),
        TOO_LARGE("far"),
        WRONG_DIRECTION("direction"),
        /** Only the distance can be reported: the guess is off the circle, or the angle exceeds 360°. */
        TOO_DISTANT("distance");

        private final String key;

        Verdict(String key) {
            this.key = key;
        }

        @Override
        public String key() {
            return key;
        }
    }

    /** Returns the problem's prediction. Without a guess, it is P itself. */
    public static Prediction of(RotationProblem problem) {
        Vec2 guess = problem.guess();
        return new Prediction(
                problem.toRotation(), guess == null ? problem.toRotation().point() : guess);
    }

    /** Returns P rotated by the multiple of {@link #SNAP_DEGREES} nearest to {@code degrees}. */
    public Vec2 snapToCircle(double degrees) {
        Vec2 point = rotation.withAngle(new Angle(Numerics.snapToStep(degrees, SNAP_DEGREES)))
                .rotateByMatrix();
        return new Vec2(roundCoordinate(point.x()), roundCoordinate(point.z()));
    }

    /**
     * Returns the signed angle from P to the guess. It is the shorter arc, unless the rotation is so large that the
     * longer arc in its direction is the more likely intention.
     */
    public double computeDegrees() {
        double expected = rotation.angle().degrees();
        double degrees = Angle.ofRadians(guess.minus(rotation.centre()).getPolarAngle()
                        - rotation.computeOffset().getPolarAngle())
                .normalise()
                .degrees();
        return Math.abs(expected) > 150 && degrees * Math.signum(expected) < -1
                ? degrees + 360 * Math.signum(expected)
                : degrees;
    }

    public double computeError() {
        return guess.getDistanceTo(rotation.rotateByMatrix());
    }

    public Verdict computeVerdict() {
        double radius = rotation.computeRadius();
        double expected = rotation.angle().degrees();
        if (computeError() <= TOLERANCE * radius) {
            return Verdict.CORRECT;
        }
        if (Math.abs(guess.getDistanceTo(rotation.centre()) - radius) > TOLERANCE * radius / 2
                || Math.abs(expected) > 360) {
            return Verdict.TOO_DISTANT;
        }
        return computeDegrees() * Math.signum(expected) < -1
                ? Verdict.WRONG_DIRECTION
                : Math.abs(computeDegrees()) < Math.abs(expected) ? Verdict.TOO_SMALL : Verdict.TOO_LARGE;
    }

    private double roundCoordinate(double value) {
        double step = Numerics.computePowerOfTen(-WorkedSolution.computeAnswerDecimalPlaces(rotation));
        return Numerics.clamp(
                Numerics.snapToStep(value, step), -NumberParser.MAX_COORDINATE, NumberParser.MAX_COORDINATE);
    }
}
