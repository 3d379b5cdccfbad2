package rotationlab.page.world.model.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.scene.io.SceneFixtures.listFaces;

import java.util.List;
import org.junit.jupiter.api.Test;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.text.InvalidInputException;

/** The map's scale is 0.5 pixels per unit, so the snapping step is 50 units and the hit tolerance 18 units. */
class MapInputReducerTest {
    private static final int ORANGE = WallStyle.DEFAULT.colour();

    private EditorState editorState = EditorStates.createEmpty().withTool(Tool.MOVE);

    @Test
    void dragCreatesAWallBetweenGridPoints() throws InvalidInputException {
        editorState = editorState.withWallStyle(
                editorState.wallStyle().withTool(Tool.WALL).withColour(0x123456).withHeight(70));
        simulateDrag(-96, 210, 110, 190);
        assertEquals(
                List.of(Face.createWall("wall 1", 0x123456, -100, 200, 100, 200, 70)),
                listFaces(editorState.getScene()));
        assertFalse(editorState.gesture().isAwaitingSecondTap());
    }

    @Test
    void withoutSnappingAWallEndsOnTheNearestPixel() throws InvalidInputException {
        editorState = editorState.withWallStyle(
                editorState.wallStyle().withTool(Tool.WALL).withSnapping(false));
        simulateDrag(-96.2, 210.3, 110.9, 190);
        assertEquals(List.of("-96 210 111 190"), formatWallEndpoints());
    }

    @Test
    void snapsToAnExistingOffGridVertex() throws InvalidInputException {
        insertFaces(Face.createWall("", ORANGE, 0, 0, 117, 33, 100));
        editorState = editorState.withTool(Tool.WALL);
        simulateDrag(110, 40, 300, 40);
        assertEquals(List.of("0 0 117 33", "117 33 300 50"), formatWallEndpoints());
    }

    @Test
    void tapsExtendAPolylineUntilItCloses() throws InvalidInputException {
        editorState = editorState.withTool(Tool.WALL);
        simulateTap(0, 0);
        simulateTap(200, 0);
        simulateTap(100, 150);
        assertTrue(editorState.gesture().isAwaitingSecondTap());
        simulateTap(5, -5);
        assertFalse(editorState.gesture().isAwaitingSecondTap());
        assertEquals(List.of("0 0 200 0", "200 0 100 150", "100 150 0 0"), formatWallEndpoints());
    }

    @Test
    void ignoresAnIsolatedTap() throws InvalidInputException {
        editorState = editorState.withTool(Tool.WALL);
        simulateTap(0, 0);
        simulateTap(3, 3);
        simulateTap(-300, -300);
        simulateDrag(100, 100, 200, 100);
        assertEquals(List.of("100 100 200 100"), formatWallEndpoints());
    }

    @Test
    void roomHasFourWallsWhoseSharedVerticesMoveTogether() throws InvalidInputException {
        editorState = editorState.withTool(Tool.ROOM);
        simulateDrag(-100, -100, 200, 150);
        editorState = editorState.withTool(Tool.MOVE);
        simulateDrag(204, 146, 310, 240);
        assertEquals(
                List.of("-100 -100 200 -100", "200 -100 300 250", "300 250 -100 150", "-100 150 -100 -100"),
                formatWallEndpoints());
    }

    @Test
    void movingAWallStretchesAdjacentWallsUnlessSnappingIsOff() throws InvalidInputException {
        editorState = editorState.withTool(Tool.ROOM);
        simulateDrag(0, 0, 200, 200);
        editorState = editorState.withTool(Tool.MOVE);
        simulateDrag(200, 100, 300, 100);
        assertEquals(List.of("0 0 300 0", "300 0 300 200", "300 200 0 200", "0 200 0 0"), formatWallEndpoints());
        editorState = editorState.withWallStyle(editorState.wallStyle().withSnapping(false));
        simulateDrag(300, 100, 330, 100);
        assertEquals(List.of("0 0 300 0", "330 0 330 200", "300 200 0 200", "0 200 0 0"), formatWallEndpoints());
    }

    @Test
    void dragMovesAWallByGridCellsAndTapSelectsIt() throws InvalidInputException {
        insertFaces(Face.createWall("", ORANGE, 3, 7, 203, 7, 100));
        simulateTap(200, 10);
        assertEquals(0, editorState.selectedIndex());
        assertEquals(List.of("3 7 203 7"), formatWallEndpoints());
        simulateDrag(100, 10, 160, 105);
        assertEquals(List.of("53 107 253 107"), formatWallEndpoints());
    }

    @Test
    void hitTestPrefersAWallToAFloorEdge() throws InvalidInputException {
        insertFaces(
                Face.createWall("", ORANGE, 0, 0, 200, 0, 100),
                Face.of("", ORANGE, Vec3.ZERO, new Vec3(200, 0, 0), new Vec3(0, 0, 200)));
        assertEquals(0, createHitTester().findFaceNear(new Vec2(100, 5)));
        assertEquals(1, createHitTester().findFaceNear(new Vec2(5, 100)));
    }

    @Test
    void pressOnEmptySpaceOrATinyFaceStartsNoDrag() throws InvalidInputException {
        insertFaces(Face.createWall("", ORANGE, 0, 0, 10, 0, 100));
        assertFalse(createReducer().handlePress(new Vec2(100, 100)).gesture().isPressed());
        assertFalse(createReducer().handlePress(new Vec2(5, 0)).gesture().isPressed());
    }

    @Test
    void dragDirectionSetsTheStartYaw() throws InvalidInputException {
        editorState = editorState.withTool(Tool.START);
        simulateDrag(98, 51, 0, 50);
        assertEquals(
                CameraPose.of(100, 50, 50, 90), editorState.getSceneDefaults().startPose());
        simulateTap(-50, 0);
        assertEquals(
                CameraPose.of(-50, 50, 0, 90), editorState.getSceneDefaults().startPose());
    }

    @Test
    void firstKeyPressStartsADragAndSecondCommitsIt() throws InvalidInputException {
        insertFaces(Face.createWall("", ORANGE, 0, 0, 200, 0, 100));
        editorState = createReducer().tapCursor(new Vec2(100, 0));
        editorState = createReducer().handleMove(new Vec2(100, 50));
        editorState = createReducer().tapCursor(new Vec2(100, 50));
        assertEquals(List.of("0 50 200 50"), formatWallEndpoints());
    }

    @Test
    void undoCancelsTheCurrentDrag() throws InvalidInputException {
        insertFaces(Face.createWall("", ORANGE, 0, 0, 200, 0, 100));
        editorState = createReducer().handlePress(new Vec2(100, 0));
        editorState = createReducer().handleMove(new Vec2(100, 100));
        editorState = editorState.undoStep();
        editorState = createReducer().handleRelease();
        assertEquals(List.of(), formatWallEndpoints());
    }

    @Test
    void adjacentRoomsShareOneWall() throws InvalidInputException {
        editorState = editorState.withTool(Tool.ROOM);
        simulateDrag(0, 0, 200, 200);
        simulateDrag(200, 100, 400, 300);
        assertEquals(
                List.of("200 100 400 100", "400 100 400 300", "400 300 200 300", "200 300 200 200"),
                formatWallEndpoints().subList(4, 8));
        simulateDrag(-200, 0, 0, 200);
        assertEquals(11, formatWallEndpoints().size());
    }

    @Test
    void tallerWallReplacesAnOverlappingLowerWall() throws InvalidInputException {
        insertFaces(Face.createWall("low", ORANGE, 0, 0, 300, 0, 40));
        editorState = editorState.withTool(Tool.WALL);
        simulateDrag(200, 0, 100, 0);
        assertEquals(List.of("0 0 100 0", "200 0 300 0", "200 0 100 0"), formatWallEndpoints());
        assertEquals(List.of("low", "wall 2", "wall 3"), getFaceNames());
    }

    @Test
    void duplicateWallAddsNoUndoStep() throws InvalidInputException {
        editorState = editorState.withTool(Tool.WALL);
        simulateDrag(0, 0, 200, 200);
        simulateDrag(150, 150, 50, 50);
        assertEquals(1, editorState.getRevision().editLog().steps().size());
    }

    @Test
    void doorToolCutsADefaultGapOnTapAndACustomGapOnDrag() throws InvalidInputException {
        insertFaces(Face.createWall("north", ORANGE, 0, 0, 400, 0, 100));
        editorState = editorState.withTool(Tool.DOOR);
        simulateTap(104, 6);
        assertEquals(List.of("0 0 75 0", "125 0 400 0"), formatWallEndpoints());
        simulateDrag(196, -5, 310, 40);
        assertEquals(List.of("0 0 75 0", "125 0 200 0", "300 0 400 0"), formatWallEndpoints());
        simulateTap(398, 0);
        assertEquals(List.of("0 0 75 0", "125 0 200 0", "300 0 350 0"), formatWallEndpoints());
        assertEquals(List.of("north", "wall 2", "wall 3"), getFaceNames());
        assertFalse(createReducer().handlePress(new Vec2(100, 200)).gesture().isPressed());
    }

    @Test
    void doorCutsBothOfTwoCoincidentDiagonalWalls() throws InvalidInputException {
        insertFaces(Face.createWall("", ORANGE, 0, 0, 300, 400, 100), Face.createWall("", ORANGE, 300, 400, 0, 0, 100));
        editorState = editorState.withTool(Tool.DOOR);
        simulateTap(150, 200);
        assertEquals(
                List.of("0 0 135 180", "165 220 300 400", "300 400 165 220", "135 180 0 0"), formatWallEndpoints());
    }

    @Test
    void wallNamesStayUniqueAfterADelete() throws InvalidInputException {
        editorState = editorState.withTool(Tool.ROOM);
        simulateDrag(0, 0, 200, 200);
        editorState =
                EditorActions.deleteSelectedFace(editorState.selectFace(1)).withTool(Tool.WALL);
        simulateDrag(300, 0, 300, 200);
        editorState = EditorActions.addWall(
                editorState, editorState.getSceneDefaults().startPose());
        assertEquals(List.of("wall 1", "wall 3", "wall 4", "wall 5", "wall 6"), getFaceNames());
    }

    @Test
    void startPositionAvoidsAWallOnTheTappedSide() throws InvalidInputException {
        insertFaces(Face.createWall("", ORANGE, -200, 100, 200, 100, 100));
        editorState = editorState.withTool(Tool.START);
        simulateTap(52, 88);
        assertEquals(
                new Vec3(50, 50, 90), editorState.getSceneDefaults().startPose().position());
        simulateTap(52, 103);
        assertEquals(
                new Vec3(50, 50, 110),
                editorState.getSceneDefaults().startPose().position());
        assertEquals(20, editorState.getSceneDefaults().startPose().yaw().degrees());
    }

    @Test
    void dragCannotCollapseAWallToZeroLength() throws InvalidInputException {
        editorState = editorState.withTool(Tool.ROOM);
        simulateDrag(0, 0, 200, 200);
        editorState = editorState.withTool(Tool.MOVE);
        List<String> room = formatWallEndpoints();
        simulateDrag(200, 0, 0, 0);
        simulateDrag(200, 100, 0, 100);
        assertEquals(room, formatWallEndpoints());
        editorState = createReducer().handlePress(new Vec2(200, 100));
        editorState = createReducer().handleMove(new Vec2(50, 100));
        editorState = createReducer().handleMove(new Vec2(0, 100));
        editorState = createReducer().handleRelease();
        assertEquals("0 0 50 0", formatWallEndpoints().get(0));
    }

    @Test
    void wallThroughTheStartMovesItIntoTheRoomInOneUndoStep() throws InvalidInputException {
        editorState = editorState.withTool(Tool.ROOM);
        simulateDrag(0, -100, 200, 200);
        assertEquals(
                new Vec2(10, 0),
                editorState.getSceneDefaults().startPose().position().toXz());
        simulateDrag(-300, -100, -100, 200);
        assertEquals(
                new Vec2(10, 0),
                editorState.getSceneDefaults().startPose().position().toXz());
        assertEquals(
                SceneSwitchActions.EMPTY_SCENE_DEFAULTS,
                editorState.undoStep().undoStep().getSceneDefaults());
    }

    @Test
    void partitionFollowsTheWallThatItMeets() throws InvalidInputException {
        drawWith(Tool.ROOM, 0, 0, 400, 200);
        drawWith(Tool.WALL, 200, 0, 200, 200);
        drawWith(Tool.MOVE, 100, 200, 100, 300);
        assertEquals("200 0 200 300", formatWallEndpoints().get(4));
        // The north wall now runs from (0, 300) to (400, 700), and the point nearest to (200, 300) is (100, 400).
        drawWith(Tool.MOVE, 400, 300, 400, 700);
        assertEquals("200 0 100 400", formatWallEndpoints().get(4));
    }

    @Test
    void wallMovesTogetherWithItsDoor() throws InvalidInputException {
        drawWith(Tool.ROOM, 0, 0, 400, 200);
        drawWith(Tool.DOOR, 150, 0, 250, 0);
        drawWith(Tool.MOVE, 75, 0, 75, -100);
        assertEquals(
                List.of("0 -100 150 -100", "250 -100 400 -100", "400 -100 400 200", "400 200 0 200", "0 200 0 -100"),
                formatWallEndpoints());
    }

    @Test
    void wallMovesTogetherWithADoorAtItsEnd() throws InvalidInputException {
        drawWith(Tool.ROOM, 0, 0, 400, 200);
        drawWith(Tool.DOOR, 350, 0, 400, 0);
        drawWith(Tool.MOVE, 75, 0, 75, -100);
        assertEquals(
                List.of("0 -100 350 -100", "400 -100 400 200"),
                formatWallEndpoints().subList(0, 2));
    }

    @Test
    void gapBetweenTwoRoomsIsNotADoor() throws InvalidInputException {
        drawWith(Tool.ROOM, 0, 0, 200, 200);
        drawWith(Tool.ROOM, 250, 0, 450, 200);
        drawWith(Tool.MOVE, 100, 0, 100, -100);
        assertEquals("250 0 450 0", formatWallEndpoints().get(4));
        drawWith(Tool.ROOM, 200, 100, 250, 200);
        assertEquals(
                List.of("200 100 250 100", "250 200 200 200"),
                formatWallEndpoints().subList(8, 10));
    }

    @Test
    void roomLeavesADoorOpenButAWallClosesIt() throws InvalidInputException {
        drawWith(Tool.ROOM, 0, 0, 400, 200);
        drawWith(Tool.DOOR, 150, 0, 250, 0);
        drawWith(Tool.ROOM, 0, -200, 400, 0);
        assertEquals(
                List.of("0 -200 400 -200", "400 -200 400 0", "0 0 0 -200"),
                formatWallEndpoints().stream().skip(5).toList());
        drawWith(Tool.WALL, 150, 0, 250, 0);
        assertEquals("150 0 250 0", formatWallEndpoints().get(8));
    }

    @Test
    void newSceneDoesNotInheritTheWallHeight() throws InvalidInputException {
        editorState = SceneSwitchActions.openEmptyScene(EditorActions.setHeight(editorState, 3));
        drawWith(Tool.WALL, 0, 100, 200, 100);
        assertEquals(100, FaceOperations.getHeight(editorState.getScene().getFace(0)));
    }

    @Test
    void verticalSwipeScrollsUnlessItDragsAFace() throws InvalidInputException {
        drawWith(Tool.ROOM, 0, 0, 400, 200);
        GestureState drawing = createReducer().handlePress(new Vec2(100, 100)).gesture();
        assertTrue(drawing.isScrollSwipe(new Vec2(3, 15)));
        assertFalse(drawing.isScrollSwipe(new Vec2(10, 15)));
        editorState = editorState.withTool(Tool.MOVE);
        assertFalse(createReducer().handlePress(new Vec2(100, 0)).gesture().isScrollSwipe(new Vec2(0, 15)));
    }

    private void drawWith(Tool tool, double fromX, double fromZ, double toX, double toZ) throws InvalidInputException {
        editorState = editorState.withTool(tool);
        simulateDrag(fromX, fromZ, toX, toZ);
    }

    private List<String> getFaceNames() {
        return listFaces(editorState.getScene()).stream().map(Face::name).toList();
    }

    private void insertFaces(Face... faces) throws InvalidInputException {
        editorState = EditorActions.insertFaces(editorState, 0, Scene.of(List.of(faces)))
                .selectFace(MapHitTester.NO_FACE);
    }

    private void simulateDrag(double fromX, double fromZ, double toX, double toZ) throws InvalidInputException {
        editorState = createReducer().handlePress(new Vec2(fromX, fromZ));
        assertTrue(editorState.gesture().isPressed());
        editorState = createReducer().handleMove(new Vec2(toX, toZ));
        editorState = createReducer().handleRelease();
    }

    private void simulateTap(double x, double z) throws InvalidInputException {
        simulateDrag(x, z, x + 1, z);
    }

    private MapInputReducer createReducer() {
        return new MapInputReducer(editorState, 0.5, 9);
    }

    private MapHitTester createHitTester() {
        return new MapHitTester(editorState.getScene(), 0.5, 9);
    }

    /** Returns each wall's endpoints as "x z x z". */
    private List<String> formatWallEndpoints() {
        return listFaces(editorState.getScene()).stream()
                .map(Face::vertices)
                .map(vertices -> "%s %s %s %s"
                        .formatted(
                                vertices.get(0).x(),
                                vertices.get(0).z(),
                                vertices.get(2).x(),
                                vertices.get(2).z())
                        .replace(".0", ""))
                .toList();
    }
}
