package rotationlab.display;

import rotationlab.math.Numerics;
import rotationlab.math.Vec2;

/** An axis-aligned rectangle. */
public record Rectangle(Vec2 centre, double halfWidth, double halfHeight) {
    public boolean overlapsRectangle(Rectangle other) {
        return Math.abs(centre.x() - other.centre.x()) < halfWidth + other.halfWidth
                && Math.abs(centre.z() - other.centre.z()) < halfHeight + other.halfHeight;
    }

    public boolean containsRectangle(Rectangle other) {
        return Math.abs(centre.x() - other.centre.x()) <= halfWidth - other.halfWidth
                && Math.abs(centre.z() - other.centre.z()) <= halfHeight - other.halfHeight;
    }

    /** Returns the point of this rectangle that is nearest to {@code point}. */
    public Vec2 clampPoint(Vec2 point) {
        return new Vec2(
                Numerics.clamp(point.x(), centre.x() - halfWidth, centre.x() + halfWidth),
                Numerics.clamp(point.z(), centre.z() - halfHeight, centre.z() + halfHeight));
    }

    /** Returns the bounding box of this rectangle and {@code point}. */
    public Rectangle expandToInclude(Vec2 point) {
        Vec2 halfOverhang = point.minus(clampPoint(point)).times(0.5);
        return new Rectangle(
                centre.plus(halfOverhang),
                halfWidth + Math.abs(halfOverhang.x()),
                halfHeight + Math.abs(halfOverhang.z()));
    }

    /** Separating axis test, on the x axis, the z axis and the segment's normal. */
    boolean intersectsSegment(Vec2 from, Vec2 to) {
        double halfX = (to.x() - from.x()) / 2;
        double halfZ = (to.z() - from.z()) / 2;
        double x = from.x() + halfX - centre.x();
        double z = from.z() + halfZ - centre.z();
        return Math.abs(x) < halfWidth + Math.abs(halfX)
                && Math.abs(z) < halfHeight + Math.abs(halfZ)
                && Math.abs(x * halfZ - z * halfX) < halfWidth * Math.abs(halfZ) + halfHeight * Math.abs(halfX);
    }
}
