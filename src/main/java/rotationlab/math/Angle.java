package rotationlab.math;

/**
 * A signed angle. A positive angle rotates +x towards +z, which is anticlockwise from above.
 *
 * <p>It is stored in degrees because a double represents 90 exactly but not π/2, so quarter turns are exact.
 */
public record Angle(double degrees) {
    public Angle {
        degrees = Numerics.normaliseZero(degrees);
    }

    public static Angle ofRadians(double radians) {
        return new Angle(radians * 180 / Math.PI);
    }

    public double toRadians() {
        return degrees * Math.PI / 180;
    }

    public Angle plus(Angle other) {
        return new Angle(degrees + other.degrees);
    }

    public Angle negate() {
        return new Angle(-degrees);
    }

    /** Returns the equivalent angle in the range (−180°, 180°]. */
    public Angle normalise() {
        double remainder = degrees % 360;
        return new Angle(remainder > 180 ? remainder - 360 : remainder <= -180 ? remainder + 360 : remainder);
    }

    public boolean isMultipleOf(double step) {
        return degrees % step == 0;
    }

    /** Returns the equivalent number of anticlockwise quarter turns, 0 to 3. The angle must be a multiple of 90°. */
    public int countQuarterTurns() {
        return (int) (degrees % 360 + 360) / 90 % 4;
    }

    /** Returns the sine, which is exactly 0 at multiples of 180°. */
    public double sin() {
        return degrees % 180 == 0 ? 0 : Math.sin(normalise().toRadians());
    }

    /** Returns the cosine, which is exactly 0 at odd multiples of 90°. */
    public double cos() {
        return Math.abs(degrees % 180) == 90 ? 0 : Math.cos(normalise().toRadians());
    }
}
