package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.scene.Face;

/** A vertical rectangular face, which is the line segment between {@code from} and {@code to} on the map. */
public record Wall(Face face, Vec2 from, Vec2 to) {
    /** Returns null unless {@code face} is a vertical rectangle. */
    static @Nullable Wall of(Face face) {
        List<Vec3> vertices = face.vertices();
        if (vertices.size() != 4) {
            return null;
        }
        Vec3 first = vertices.get(0);
        Vec3 opposite = vertices.get(2);
        Vec3 above = new Vec3(first.x(), opposite.y(), first.z());
        Vec3 beside = new Vec3(opposite.x(), first.y(), opposite.z());
        boolean isRectangle = vertices.contains(above) && vertices.contains(beside);
        return isRectangle && !first.equals(above) && !first.equals(beside) ? ofUnchecked(face) : null;
    }

    /** Wraps a face that is known to be a vertical rectangle. */
    public static Wall ofUnchecked(Face face) {
        return new Wall(
                face, face.vertices().get(0).toXz(), face.vertices().get(2).toXz());
    }

    public double getLength() {
        return from.getDistanceTo(to);
    }

    /** Returns the signed distance from {@code from} to the projection of {@code position} onto the wall. */
    double getDistanceAlong(Vec2 position) {
        return position.minus(from).dot(to.minus(from)) / getLength();
    }

    Vec2 getPointAt(double distance) {
        return from.interpolateTo(to, distance / getLength());
    }

    /** Whether the bottom edges are collinear and overlap, within the tolerance {@code epsilon}. */
    boolean overlaps(Wall other, double epsilon) {
        double fromDistance = getDistanceAlong(other.from);
        double toDistance = getDistanceAlong(other.to);
        return FaceOperations.getMinY(face) == FaceOperations.getMinY(other.face)
                && (getLength() >= other.getLength()
                        ? isCollinearWith(other, epsilon)
                        : other.isCollinearWith(this, epsilon))
                && Math.min(getLength(), Math.max(fromDistance, toDistance))
                                - Math.max(0, Math.min(fromDistance, toDistance))
                        > epsilon;
    }

    /** Returns the zero, one or two segments that remain when the overlap with {@code gap} is removed. */
    List<Wall> subtractGap(Wall gap, double epsilon) {
        if (!overlaps(gap, epsilon)) {
            return List.of(this);
        }
        boolean sameDirection = getDistanceAlong(gap.from) < getDistanceAlong(gap.to);
        Vec2 first = sameDirection ? gap.from : gap.to;
        Vec2 last = sameDirection ? gap.to : gap.from;
        List<Wall> segments = new ArrayList<>();
        if (getDistanceAlong(first) > epsilon) {
            segments.add(withEndpoints(from, first));
        }
        if (getDistanceAlong(last) < getLength() - epsilon) {
            segments.add(withEndpoints(last, to));
        }
        return segments;
    }

    Wall withEndpoints(Vec2 start, Vec2 end) {
        return new Wall(FaceOperations.moveVertices(face, position -> position.equals(from) ? start : end), start, end);
    }

    private boolean isCollinearWith(Wall other, double epsilon) {
        return getPointAt(getDistanceAlong(other.from)).getDistanceTo(other.from) <= epsilon
                && getPointAt(getDistanceAlong(other.to)).getDistanceTo(other.to) <= epsilon;
    }
}
