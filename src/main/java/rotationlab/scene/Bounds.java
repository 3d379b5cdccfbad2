package rotationlab.scene;

import rotationlab.math.Numerics;
import rotationlab.math.Vec3;

/** An axis-aligned bounding box (AABB), in world units. */
public record Bounds(Vec3 min, Vec3 max) {
    /** Returns the cube that extends {@code halfSide} from {@code centre} along each axis. */
    public static Bounds ofCube(Vec3 centre, double halfSide) {
        Vec3 halfSize = new Vec3(halfSide, halfSide, halfSide);
        return new Bounds(centre.minus(halfSize), centre.plus(halfSize));
    }

    public Vec3 getCentre() {
        return min.plus(max).times(0.5);
    }

    public Vec3 getSize() {
        return max.minus(min);
    }

    /** Returns the Euclidean distance from {@code point} to the box, or 0 if the box contains it. */
    public double computeDistanceTo(Vec3 point) {
        Vec3 nearestPoint = new Vec3(
                Numerics.clamp(point.x(), min.x(), max.x()),
                Numerics.clamp(point.y(), min.y(), max.y()),
                Numerics.clamp(point.z(), min.z(), max.z()));
        return nearestPoint.minus(point).length();
    }
}
