package rotationlab.scene;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;

/**
 * Continuous collision detection with sliding response. In the xz plane the moving body is a circle, and the part of
 * each face between {@code minY} and {@code maxY} is a set of segments. The circle is swept along the whole
 * displacement, so no step length can tunnel through a wall.
 */
public final class CollisionResolver {
    /** Enough iterations to slide along two walls and stop where they meet. */
    private static final int MAX_SLIDES = 3;

    /** A displacement is parallel to a segment if the cosine of its angle to the contact normal is at most this. */
    private static final double PARALLEL_EPSILON = 1e-9;

    private record Segment(Vec2 from, Vec2 to) {
        Vec2 findNearestPoint(Vec2 point) {
            return point.findNearestPointOnSegment(from, to);
        }
    }

    private final List<Segment> segments = new ArrayList<>();
    private final double radius;
    private final double minY;
    private final double maxY;

    public CollisionResolver(double radius, double minY, double maxY) {
        this.radius = radius;
        this.minY = minY;
        this.maxY = maxY;
    }

    /** Adds a planar, convex face. Only its part from {@code minY} to {@code maxY} blocks movement. */
    public void addObstacle(List<Vec3> vertices) {
        List<Vec2> crossSection = new ArrayList<>();
        for (int i = 0; i < vertices.size(); i++) {
            Vec3 a = vertices.get(i);
            Vec3 b = vertices.get((i + 1) % vertices.size());
            if (Math.max(a.y(), b.y()) >= minY && Math.min(a.y(), b.y()) <= maxY) {
                crossSection.add(clipToHeightRange(a, b));
                crossSection.add(clipToHeightRange(b, a));
            }
        }
        for (int i = 0; i < crossSection.size(); i++) {
            segments.add(new Segment(crossSection.get(i), crossSection.get((i + 1) % crossSection.size())));
        }
    }

    /**
     * Returns the position reached from {@code from} by {@code displacement}, after stopping at and sliding along
     * walls.
     */
    public Vec2 resolveMovement(Vec2 from, Vec2 displacement) {
        Vec2 position = from;
        Vec2 remaining = displacement;
        for (int slide = 0; slide < MAX_SLIDES && remaining.dot(displacement) > 0; slide++) {
            double earliestImpact = 1;
            Segment blockingSegment = null;
            for (Segment segment : segments) {
                double timeOfImpact = computeTimeOfImpact(segment, position, remaining);
                if (timeOfImpact < earliestImpact) {
                    earliestImpact = timeOfImpact;
                    blockingSegment = segment;
                }
            }
            position = position.plus(remaining.times(earliestImpact));
            if (blockingSegment == null) {
                break;
            }
            Vec2 contactNormal = position.minus(blockingSegment.findNearestPoint(position));
            remaining = remaining.times(1 - earliestImpact);
            remaining = remaining.minus(
                    contactNormal.times(remaining.dot(contactNormal) / contactNormal.dot(contactNormal)));
        }
        return position;
    }

    /**
     * Returns the xz position of the first point on the edge from a to b whose y is from {@code minY} to {@code maxY}.
     */
    private Vec2 clipToHeightRange(Vec3 a, Vec3 b) {
        double y = Numerics.clamp(a.y(), minY, maxY);
        return y == a.y() ? a.toXz() : a.toXz().interpolateTo(b.toXz(), (y - a.y()) / (b.y() - a.y()));
    }

    /**
     * Finds the time of impact by conservative advancement. The distance to the segment is a convex function of time,
     * so advancing at the current closing speed converges on the contact and never overshoots it.
     *
     * @return the fraction of {@code displacement}, 0 to 1, at which the circle touches {@code segment}; 1 if it never
     *     does
     */
    private double computeTimeOfImpact(Segment segment, Vec2 from, Vec2 displacement) {
        double fraction = 0;
        while (fraction < 1) {
            Vec2 position = from.plus(displacement.times(fraction));
            Vec2 toSegment = segment.findNearestPoint(position).minus(position);
            double distance = toSegment.length();
            if (toSegment.dot(displacement) <= PARALLEL_EPSILON * distance * displacement.length()) {
                return 1;
            }
            if (distance <= radius * 1.0001) {
                return fraction;
            }
            fraction += (distance - radius) * distance / toSegment.dot(displacement);
        }
        return 1;
    }
}
