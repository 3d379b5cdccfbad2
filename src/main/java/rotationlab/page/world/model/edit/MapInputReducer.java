package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.edit.DragOperation.Kind;
import rotationlab.page.world.model.edit.GestureState.PointerPhase;
import rotationlab.scene.Face;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.history.Edit;
import rotationlab.scene.io.csv.ColumnMapping;
import rotationlab.text.InvalidInputException;

/**
 * Computes the next editor state from a press, a move or a key on the map. Every drag can also be done with two taps,
 * between which the operation is pending; the keyboard uses that method.
 */
public final class MapInputReducer {
    /** A press that moves no further than this is a tap. */
    private static final double TAP_TOLERANCE_PIXELS = 6;

    /** With Shift, the keyboard cursor takes this many steps per grid cell. */
    private static final int FINE_STEPS_PER_CELL = 5;

    private final EditorState editorState;
    private final GestureState gesture;
    private final MapHitTester hitTester;
    private final boolean snapsToGrid;

    /** {@code scale} is in pixels per world unit, and {@code hitTolerance} in pixels. */
    public MapInputReducer(EditorState editorState, double scale, double hitTolerance) {
        this.editorState = editorState;
        gesture = editorState.gesture();
        hitTester = new MapHitTester(editorState.getScene(), scale, hitTolerance);
        snapsToGrid = editorState.wallStyle().snapsToGrid();
    }

    /**
     * Starts or completes a drag. If there is nothing to drag, the gesture stays unpressed, so that the map can pan.
     */
    public EditorState handlePress(Vec2 point) {
        GestureState pressedGesture = gesture.withCursor(null).withPressPosition(point);
        DragOperation pendingDrag = gesture.drag();
        if (pendingDrag != null) {
            return editorState.withGesture(
                    pressedGesture.withDrag(extendDrag(pendingDrag, point), PointerPhase.SECOND_PRESS));
        }
        int faceIndex = editorState.wallStyle().tool() == Tool.MOVE ? findFaceToMove(point) : MapHitTester.NO_FACE;
        return faceIndex == MapHitTester.NO_FACE
                ? editorState.withGesture(pressedGesture.withDrag(beginDrag(point), PointerPhase.FIRST_PRESS))
                : editorState
                        .selectFace(faceIndex)
                        .withGesture(
                                pressedGesture.withDrag(beginMoveDrag(faceIndex, point), PointerPhase.FIRST_PRESS));
    }

    /** Updates the drag or the hover position. */
    public EditorState handleMove(Vec2 point) {
        DragOperation drag = gesture.drag();
        if (drag == null) {
            DragOperation next = beginDrag(point);
            return editorState.withGesture(gesture.withHoverPosition(next == null ? null : next.from()));
        }
        if (gesture.phase() == PointerPhase.NONE || gesture.phase() == PointerPhase.DRAGGED) {
            return editorState.withGesture(gesture.withDrag(extendDrag(drag, point), gesture.phase()));
        }
        if (point.getDistanceTo(gesture.pressPosition()) * hitTester.scale() <= TAP_TOLERANCE_PIXELS) {
            return editorState;
        }
        // Dragging on a second press starts a new operation instead of completing the pending one.
        return gesture.phase() == PointerPhase.SECOND_PRESS
                ? withState(withState(editorState.withGesture(gesture.withoutDrag()))
                                .handlePress(gesture.pressPosition()))
                        .handleMove(point)
                : editorState.withGesture(gesture.withDrag(extendDrag(drag, point), PointerPhase.DRAGGED));
    }

    public EditorState handleRelease() throws InvalidInputException {
        DragOperation drag = gesture.drag();
        if (drag == null || !gesture.isPressed()) {
            return editorState;
        }
        boolean isSecondPress = gesture.phase() == PointerPhase.SECOND_PRESS;
        if (!drag.hasLength() && drag.kind() != Kind.START && drag.kind() != Kind.DOOR) {
            boolean awaitsSecondTap = !isSecondPress && (drag.kind() == Kind.WALL || drag.kind() == Kind.ROOM);
            return editorState.withGesture(gesture.withDrag(awaitsSecondTap ? drag : null, PointerPhase.NONE));
        }
        // Taps extend a polyline of walls until it reaches an existing vertex.
        boolean continuesPolyline = drag.kind() == Kind.WALL
                && isSecondPress
                && hitTester.findFacesAt(List.of(drag.to())).isEmpty();
        return commitDrag(drag)
                .withGesture(gesture.withDrag(
                        continuesPolyline ? DragOperation.startAt(Kind.WALL, drag.to()) : null, PointerPhase.NONE));
    }

    /**
     * Applies the drag as an edit. A start position that now collides with a wall is moved clear, towards the inside of
     * a new room.
     */
    private EditorState commitDrag(DragOperation drag) throws InvalidInputException {
        Edit edit = drag.toEdit(editorState.getDocument(), editorState.wallStyle(), editorState.localizer());
        EditorState next = editorState.applyEdit(edit);
        SceneDefaults sceneDefaults = next.getSceneDefaults();
        Vec2 start = sceneDefaults.startPose().position().toXz();
        Vec2 inwards = start.interpolateTo(drag.from().interpolateTo(drag.to(), 0.5), 1e-3);
        Vec2 freePosition = withState(next).hitTester.findFreePosition(start, inwards, sceneDefaults);
        return freePosition.equals(start)
                ? next
                : editorState.applyEdit(edit.withDefaults(sceneDefaults.withStartAt(
                        freePosition,
                        sceneDefaults.startPose().yaw(),
                        next.getScene().getBounds())));
    }

    /** Handles a tap that started no drag. */
    public EditorState selectFaceAt(Vec2 point) {
        return editorState.selectFace(hitTester.findFaceNear(point));
    }

    /**
     * Returns the keyboard cursor after one step along the unit vector {@code direction}, or null if that is outside
     * the viewport.
     */
    public @Nullable Vec2 computeNextCursor(Vec2 direction, boolean fine, MapViewport viewport) {
        Vec2 cursor = gesture.cursor();
        Vec2 from = cursor != null && viewport.containsPixel(viewport.toPixel(cursor))
                ? cursor
                : hitTester.roundPoint(viewport.centre(), true);
        Vec2 to = MapHitTester.snapToStep(
                from.plus(direction.times(fine ? getFineStep() : hitTester.getSnapStep())), getFineStep());
        return viewport.containsPixel(viewport.toPixel(to)) ? to : null;
    }

    public double getFineStep() {
        return hitTester.getSnapStep() / FINE_STEPS_PER_CELL;
    }

    public EditorState moveCursor(Vec2 point) {
        return withState(editorState.withGesture(gesture.withCursor(point))).handleMove(point);
    }

    /** Taps at the keyboard cursor. The first tap starts a drag, and the second commits it. */
    public EditorState tapCursor(Vec2 point) throws InvalidInputException {
        EditorState pressed = handlePress(point);
        EditorState next = switch (pressed.gesture().phase()) {
            case NONE -> selectFaceAt(point);
            case SECOND_PRESS -> withState(pressed).handleRelease();
            default -> pressed;
        };
        return next.withGesture(next.gesture()
                .withDrag(next.gesture().drag(), PointerPhase.NONE)
                .withCursor(point));
    }

    private MapInputReducer withState(EditorState newState) {
        return new MapInputReducer(newState, hitTester.scale(), hitTester.hitTolerance());
    }

    /** Returns the drag that a press at {@code point} would start, or null for the Move tool or a door with no wall. */
    private @Nullable DragOperation beginDrag(Vec2 point) {
        return switch (editorState.wallStyle().tool()) {
            case WALL -> DragOperation.startAt(Kind.WALL, snapPoint(point));
            case ROOM -> DragOperation.startAt(Kind.ROOM, snapPoint(point));
            case DOOR -> beginDoorDrag(point);
            case START -> {
                Vec2 position = hitTester.findFreePosition(
                        hitTester.roundPoint(point, snapsToGrid), point, editorState.getSceneDefaults());
                yield new DragOperation(Kind.START, position, position, List.of(), List.of(), point);
            }
            case MOVE -> null;
        };
    }

    private @Nullable DragOperation beginDoorDrag(Vec2 point) {
        int faceIndex = hitTester.findFaceNear(point);
        if (faceIndex == MapHitTester.NO_FACE || Wall.of(hitTester.scene().getFace(faceIndex)) == null) {
            return null;
        }
        List<IndexedFace> wall =
                List.of(new IndexedFace(faceIndex, hitTester.scene().getFace(faceIndex)));
        Vec2 position = new DragOperation(Kind.DOOR, point, point, wall, List.of(), point)
                .projectOntoWall(snapPoint(point), editorState.getSceneDefaults());
        return new DragOperation(Kind.DOOR, position, position, wall, List.of(), point);
    }

    /** A tiny face can be dragged only when selected; otherwise a dense map could never be panned. */
    private int findFaceToMove(Vec2 point) {
        if (editorState.selectedIndex() != MapHitTester.NO_FACE
                && hitTester.getPixelDistance(editorState.selectedIndex(), point) <= hitTester.hitTolerance()) {
            return editorState.selectedIndex();
        }
        int faceIndex = hitTester.findFaceNear(point);
        return faceIndex == MapHitTester.NO_FACE || hitTester.getPixelExtent(faceIndex) < 2 * hitTester.hitTolerance()
                ? MapHitTester.NO_FACE
                : faceIndex;
    }

    private DragOperation beginMoveDrag(int faceIndex, Vec2 point) {
        Face draggedFace = hitTester.scene().getFace(faceIndex);
        double extentPixels = hitTester.getPixelExtent(faceIndex);
        // With snapping on, vertices that adjacent walls share move together.
        boolean movesNeighbours = snapsToGrid && draggedFace.vertices().size() <= ColumnMapping.MAX_VERTICES;
        List<IndexedFace> singleFace = List.of(new IndexedFace(faceIndex, draggedFace));
        List<Vec2> positions = new ArrayList<>();
        for (Vec3 vertex : draggedFace.vertices()) {
            Vec2 position = vertex.toXz();
            if (position.getDistanceTo(point) * hitTester.scale()
                    <= Math.min(hitTester.hitTolerance(), extentPixels / 3)) {
                List<Vec2> endpoint = List.of(position);
                return movesNeighbours
                        ? beginJoinedDrag(Kind.MOVE_VERTEX, position, endpoint, point)
                        : new DragOperation(Kind.MOVE_VERTEX, position, position, singleFace, endpoint, point);
            }
            positions.add(position);
        }
        if (!movesNeighbours) {
            return new DragOperation(Kind.MOVE_FACE, Vec2.ZERO, Vec2.ZERO, singleFace, List.of(), point);
        }
        Wall wall = Wall.of(draggedFace);
        if (wall != null) {
            WallRun run = new WallLine(wall, editorState.getDocument()).findRun();
            positions.addAll(List.of(run.from(), run.to()));
            positions.addAll(run.attachedPositions());
        }
        return beginJoinedDrag(Kind.MOVE_FACE, Vec2.ZERO, positions, point);
    }

    /** Starts a drag of every vertex at {@code positions}. The walls that it stretches stay straight and joined. */
    private DragOperation beginJoinedDrag(Kind kind, Vec2 from, List<Vec2> positions, Vec2 pressPosition) {
        List<WallRun> stretchedRuns = new ArrayList<>();
        List<Vec2> affectedPositions = new ArrayList<>(positions);
        for (IndexedFace indexedFace : hitTester.findFacesAt(positions)) {
            Wall wall = Wall.of(indexedFace.face());
            if (wall != null && positions.contains(wall.from()) != positions.contains(wall.to())) {
                WallRun run = new WallLine(wall, editorState.getDocument()).findRun();
                if (positions.contains(run.from()) || positions.contains(run.to())) {
                    stretchedRuns.add(run);
                    affectedPositions.addAll(run.attachedPositions());
                }
            }
        }
        return new DragOperation(
                kind, from, from, hitTester.findFacesAt(affectedPositions), positions, stretchedRuns, pressPosition);
    }

    /** Moves the drag's end to {@code point}, unless that would collapse a face to a point. */
    private DragOperation extendDrag(DragOperation drag, Vec2 point) {
        Vec2 from = drag.from();
        DragOperation extended = drag.withEnd(
                switch (drag.kind()) {
                    case MOVE_FACE -> hitTester.roundPoint(point.minus(drag.pressPosition()), snapsToGrid);
                    case START -> hitTester.isWithinTolerance(point, drag.pressPosition()) ? from : point;
                    case DOOR ->
                        hitTester.isWithinTolerance(point, drag.pressPosition())
                                ? from
                                : drag.projectOntoWall(snapPoint(point), editorState.getSceneDefaults());
                    default -> snapsToGrid && hitTester.isWithinTolerance(point, from) ? from : snapPoint(point);
                });
        return extended.isCollapsingFace() ? drag : extended;
    }

    /** Snaps to a vertex within the hit tolerance, so that walls meet exactly, or else to the grid. */
    private Vec2 snapPoint(Vec2 point) {
        Vec2 vertex = snapsToGrid ? hitTester.findVertexNear(point) : null;
        return vertex != null ? vertex : hitTester.roundPoint(point, snapsToGrid);
    }
}
