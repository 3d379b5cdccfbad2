package rotationlab.math;

/** A point or vector in the horizontal plane, seen from above: x points right and z points up the page. */
public record Vec2(double x, double z) {
    public static final Vec2 ZERO = new Vec2(0, 0);

    public Vec2 {
        x = Numerics.normaliseZero(x);
        z = Numerics.normaliseZero(z);
    }

    /** Returns the vector with the given length and polar angle, which is anticlockwise from +x. */
    public static Vec2 fromPolar(double length, double radians) {
        return new Vec2(length * Math.cos(radians), length * Math.sin(radians));
    }

    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, z + other.z);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, z - other.z);
    }

    public Vec2 times(double factor) {
        return new Vec2(x * factor, z * factor);
    }

    public double dot(Vec2 other) {
        return x * other.x + z * other.z;
    }

    /** Linear interpolation: returns this point for a {@code fraction} of 0, and {@code other} for 1. */
    public Vec2 interpolateTo(Vec2 other, double fraction) {
        return plus(other.minus(this).times(fraction));
    }

    /** Returns the point of the segment between {@code from} and {@code to} that is nearest to this point. */
    public Vec2 findNearestPointOnSegment(Vec2 from, Vec2 to) {
        Vec2 segment = to.minus(from);
        return segment.length() == 0
                ? from
                : from.interpolateTo(to, Numerics.clamp(minus(from).dot(segment) / segment.dot(segment), 0, 1));
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double getDistanceTo(Vec2 other) {
        return minus(other).length();
    }

    /** Returns the angle anticlockwise from +x, in radians, in the range (−π, π]. */
    public double getPolarAngle() {
        return Math.atan2(z, x);
    }
}
