package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.scene.Face;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.history.Edit;
import rotationlab.scene.io.SceneDocument;
import rotationlab.text.Localizer;

/**
 * A drag on the map between two positions in world x and z, and the edit that it produces.
 *
 * <p>For {@code MOVE_FACE}, {@code from} is the origin, so {@code to} is the offset.
 *
 * @param faces the faces that it moves, or the wall in which it cuts a door
 * @param vertexPositions the x and z of the vertices that it moves; empty means all
 * @param stretchedRuns the walls of which it moves one end
 * @param pressPosition where the pointer was pressed
 */
public record DragOperation(
        Kind kind,
        Vec2 from,
        Vec2 to,
        List<IndexedFace> faces,
        List<Vec2> vertexPositions,
        List<WallRun> stretchedRuns,
        Vec2 pressPosition) {
    public enum Kind {
        WALL,
        ROOM,
        DOOR,
        START,
        MOVE_FACE,
        MOVE_VERTEX
    }

    /** Creates a drag that stretches no wall. */
    DragOperation(
            Kind kind, Vec2 from, Vec2 to, List<IndexedFace> faces, List<Vec2> vertexPositions, Vec2 pressPosition) {
        this(kind, from, to, faces, vertexPositions, List.of(), pressPosition);
    }

    static DragOperation startAt(Kind kind, Vec2 position) {
        return new DragOperation(kind, position, position, List.of(), List.of(), position);
    }

    DragOperation withEnd(Vec2 end) {
        return new DragOperation(kind, from, end, faces, vertexPositions, stretchedRuns, pressPosition);
    }

    boolean hasLength() {
        return from.getDistanceTo(to) > 0;
    }

    /** Returns the new walls, the moved faces or the door's gap. */
    List<Face> getPreviewFaces(SceneDefaults sceneDefaults, WallStyle wallStyle) {
        List<Face> previewFaces = new ArrayList<>();
        if (kind == Kind.DOOR) {
            previewFaces.add(computeDoorGap(sceneDefaults).face());
        } else if (hasLength()) {
            for (IndexedFace indexedFace : faces) {
                previewFaces.add(moveFace(indexedFace.face()));
            }
            for (Wall wall : createWalls(sceneDefaults, wallStyle)) {
                previewFaces.add(wall.face());
            }
        }
        return previewFaces;
    }

    Edit toEdit(SceneDocument document, WallStyle wallStyle, Localizer localizer) {
        return switch (kind) {
            case WALL, ROOM ->
                WallOperations.addWalls(
                        createWalls(document.defaults(), wallStyle), kind == Kind.ROOM, document, localizer);
            case DOOR -> WallOperations.createOpening(computeDoorGap(document.defaults()), document, localizer);
            case START -> Edit.ofDefaults(computeSceneDefaults(document));
            case MOVE_FACE, MOVE_VERTEX -> {
                Edit.SpliceBuilder splicer = new Edit.SpliceBuilder();
                for (IndexedFace indexedFace : faces) {
                    splicer.replaceFace(indexedFace.index(), List.of(moveFace(indexedFace.face())));
                }
                yield splicer.build(document.defaults());
            }
        };
    }

    /** Returns scene defaults whose start pose is at {@code from}, facing {@code to}, with the yaw rounded to 5°. */
    public SceneDefaults computeSceneDefaults(SceneDocument document) {
        double yawDegrees = Angle.ofRadians(to.minus(from).getPolarAngle()).degrees() - 90;
        Angle yaw = hasLength()
                ? new Angle(Numerics.snapToStep(yawDegrees, 5)).normalise()
                : document.defaults().startPose().yaw();
        return document.defaults().withStartAt(from, yaw, document.scene().getBounds());
    }

    /** Whether the drag would collapse a face to one point on the map, where it would be invisible. */
    boolean isCollapsingFace() {
        for (IndexedFace indexedFace : faces) {
            if (kind != Kind.DOOR && isPoint(moveFace(indexedFace.face())) && !isPoint(indexedFace.face())) {
                return true;
            }
        }
        return false;
    }

    /** Returns the point of the target wall that is nearest to {@code position}. */
    Vec2 projectOntoWall(Vec2 position, SceneDefaults sceneDefaults) {
        return MapHitTester.snapToStep(
                position.findNearestPointOnSegment(
                        getTargetWall().from(), getTargetWall().to()),
                WallOperations.getEpsilon(sceneDefaults));
    }

    /** Returns the dragged segment or, after a tap, a default door that lies entirely within the wall. */
    private Wall computeDoorGap(SceneDefaults sceneDefaults) {
        Wall wall = getTargetWall();
        if (hasLength()) {
            return wall.withEndpoints(from, to);
        }
        double halfWidth = Math.min(wall.getLength(), WallLine.getDefaultDoorWidth(sceneDefaults)) / 2;
        double centreDistance = Numerics.clamp(wall.getDistanceAlong(from), halfWidth, wall.getLength() - halfWidth);
        return wall.withEndpoints(
                projectOntoWall(wall.getPointAt(centreDistance - halfWidth), sceneDefaults),
                projectOntoWall(wall.getPointAt(centreDistance + halfWidth), sceneDefaults));
    }

    private Wall getTargetWall() {
        return Wall.ofUnchecked(faces.get(0).face());
    }

    private Face moveFace(Face face) {
        return FaceOperations.moveVertices(face, position -> {
            for (WallRun run : stretchedRuns) {
                if (run.attachedPositions().contains(position) && !vertexPositions.contains(position)) {
                    return run.reattachPosition(position, movePosition(run.from()), movePosition(run.to()));
                }
            }
            return movePosition(position);
        });
    }

    private Vec2 movePosition(Vec2 position) {
        if (!vertexPositions.isEmpty() && !vertexPositions.contains(position)) {
            return position;
        }
        return kind == Kind.MOVE_VERTEX
                ? to
                : new Vec2(
                        FaceOperations.addDecimals(position.x(), to.x()),
                        FaceOperations.addDecimals(position.z(), to.z()));
    }

    private static boolean isPoint(Face face) {
        for (Vec3 vertex : face.vertices()) {
            if (vertex.toXz().getDistanceTo(face.vertices().get(0).toXz()) > 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the walls that the drag creates. A room with zero width or depth is a single wall. */
    private List<Wall> createWalls(SceneDefaults sceneDefaults, WallStyle wallStyle) {
        List<Vec2> path = kind == Kind.ROOM && from.x() != to.x() && from.z() != to.z()
                ? List.of(from, new Vec2(to.x(), from.z()), to, new Vec2(from.x(), to.z()), from)
                : List.of(from, to);
        List<Wall> walls = new ArrayList<>();
        for (int i = 1; i < path.size() && faces.isEmpty() && kind != Kind.START; i++) {
            walls.add(Wall.ofUnchecked(wallStyle.createWall(path.get(i - 1), path.get(i), sceneDefaults)));
        }
        return walls;
    }
}
