package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.page.world.model.camera.WalkControls;
import rotationlab.scene.DoubleList;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.io.SceneDocument;

/**
 * The walls on the line through one wall, and the doorways between them. A scene stores only faces, so a doorway is
 * inferred: it is a gap beside a free end, which is an end that touches no crossing wall. Positions on the line are
 * signed distances from the reference wall's {@code from}.
 */
final class WallLine {
    /** A default door's width, as a multiple of the camera's collision diameter. */
    private static final double DOOR_WIDTH_RATIO = 2.5;

    private final Wall reference;
    private final double epsilon;
    private final double doorWidth;

    /** The collinear walls with the reference's base height, each once in either direction. */
    private final List<Wall> segments = new ArrayList<>();

    /** Where other walls meet or cross the line. */
    private final DoubleList crossings = new DoubleList();

    /** The ends of all walls that lie on the line. */
    private final List<Vec2> endpoints = new ArrayList<>();

    WallLine(Wall reference, SceneDocument document) {
        this.reference = reference;
        epsilon = WallOperations.getEpsilon(document.defaults());
        doorWidth = getDefaultDoorWidth(document.defaults());
        Scene scene = document.scene();
        Vec2 direction = reference.to().minus(reference.from()).times(1 / reference.getLength());
        for (int face = 0; face < scene.getFaceCount(); face++) {
            if (scene.getFaceVertexCount(face) == 4) {
                double fromOffset = getOffset(scene, scene.getVertexIndex(face, 0), direction);
                double toOffset = getOffset(scene, scene.getVertexIndex(face, 2), direction);
                Wall wall = fromOffset * toOffset <= 0 ? Wall.of(scene.getFace(face)) : null;
                if (wall != null) {
                    addWall(wall, fromOffset, toOffset);
                }
            }
        }
    }

    static double getDefaultDoorWidth(SceneDefaults sceneDefaults) {
        return Numerics.roundUpToNiceNumber(DOOR_WIDTH_RATIO * 2 * WalkControls.computeCollisionRadius(sceneDefaults));
    }

    /** Returns each doorway as a wall that would fill it. A doorway may be listed twice. */
    List<Wall> findDoorways() {
        List<Wall> doorways = new ArrayList<>();
        for (Wall segment : segments) {
            Wall next = findNext(segment);
            if (next != null && next.from().getDistanceTo(segment.to()) > epsilon) {
                doorways.add(segment.withEndpoints(segment.to(), next.from()));
            }
        }
        return doorways;
    }

    /** Returns the reference wall, extended across its doorways and its straight joints. */
    WallRun findRun() {
        Vec2 from = findRunEnd(reference.withEndpoints(reference.to(), reference.from()));
        Vec2 to = findRunEnd(reference);
        List<Vec2> attached = new ArrayList<>();
        for (Vec2 endpoint : endpoints) {
            if (!endpoint.equals(from)
                    && !endpoint.equals(to)
                    && endpoint.findNearestPointOnSegment(from, to).getDistanceTo(endpoint) <= 2 * epsilon) {
                attached.add(endpoint);
            }
        }
        return new WallRun(from, to, attached, epsilon);
    }

    /** Returns the signed distance of a vertex from the line, or 0 if it is within {@code epsilon}. */
    private double getOffset(Scene scene, int vertex, Vec2 direction) {
        double offset = (scene.getX(vertex) - reference.from().x()) * direction.z()
                - (scene.getZ(vertex) - reference.from().z()) * direction.x();
        return Math.abs(offset) <= 2 * epsilon ? 0 : offset;
    }

    private void addWall(Wall wall, double fromOffset, double toOffset) {
        if (fromOffset == 0) {
            endpoints.add(wall.from());
        }
        if (toOffset == 0) {
            endpoints.add(wall.to());
        }
        if (fromOffset != 0 || toOffset != 0) {
            crossings.add(reference.getDistanceAlong(
                    wall.from().interpolateTo(wall.to(), fromOffset / (fromOffset - toOffset))));
        } else if (FaceOperations.getMinY(wall.face()) == FaceOperations.getMinY(reference.face())) {
            segments.add(wall);
            segments.add(wall.withEndpoints(wall.to(), wall.from()));
        }
    }

    private Vec2 findRunEnd(Wall first) {
        Wall last = first;
        while (last.getLength() > 0) {
            Wall next = findNext(last);
            if (next == null) {
                break;
            }
            last = next;
        }
        return last.to();
    }

    /**
     * Returns the segment that continues {@code segment} beyond its {@code to}, after a doorway or a straight joint. A
     * doorway that ends at a crossing wall gives a segment of length 0.
     *
     * @return null if the wall ends there
     */
    private @Nullable Wall findNext(Wall segment) {
        double length = segment.getLength();
        Wall nearest = null;
        double gap = Double.POSITIVE_INFINITY;
        for (Wall other : segments) {
            double otherGap = segment.getDistanceAlong(other.from()) - length;
            double otherEnd = segment.getDistanceAlong(other.to()) - length;
            if (otherEnd > Math.max(epsilon, otherGap) && otherGap < gap) {
                nearest = other;
                gap = otherGap;
            }
        }
        boolean isFree = isFreeEnd(segment.to());
        if (nearest != null && gap <= epsilon) {
            return isFree ? nearest : null;
        }
        if (nearest != null) {
            boolean isOtherFree = isFreeEnd(nearest.from());
            if ((isFree && isOtherFree && gap <= length + nearest.getLength())
                    || ((isFree || isOtherFree) && gap <= doorWidth + epsilon)) {
                return nearest;
            }
        }
        for (Vec2 endpoint : endpoints) {
            double distance = segment.getDistanceAlong(endpoint) - length;
            if (isFree && distance > epsilon && distance <= doorWidth + epsilon) {
                return segment.withEndpoints(endpoint, endpoint);
            }
        }
        return null;
    }

    private boolean isFreeEnd(Vec2 position) {
        double distance = reference.getDistanceAlong(position);
        for (int i = 0; i < crossings.size(); i++) {
            if (Math.abs(crossings.get(i) - distance) <= 2 * epsilon) {
                return false;
            }
        }
        return true;
    }
}
