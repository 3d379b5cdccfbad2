package rotationlab.page.world.model.edit;

import rotationlab.text.Keyed;

/** The hint about the next action on the map. The OPEN constants apply between the two taps of an operation. */
public enum EditorHint implements Keyed {
    MOVE("move"),
    MOVE_SELECTED("move.selected"),
    MOVE_OPEN("move.open"),
    WALL("wall"),
    WALL_OPEN("wall.open"),
    ROOM("room"),
    ROOM_OPEN("room.open"),
    DOOR("door"),
    DOOR_OPEN("door.open"),
    START("start"),
    START_OPEN("start.open");

    private final String key;

    EditorHint(String key) {
        this.key = key;
    }

    public static EditorHint of(EditorState editorState) {
        boolean isPending = editorState.gesture().isAwaitingSecondTap();
        return switch (editorState.wallStyle().tool()) {
            case MOVE ->
                isPending ? MOVE_OPEN : editorState.selectedIndex() == MapHitTester.NO_FACE ? MOVE : MOVE_SELECTED;
            case WALL -> isPending ? WALL_OPEN : WALL;
            case ROOM -> isPending ? ROOM_OPEN : ROOM;
            case DOOR -> isPending ? DOOR_OPEN : DOOR;
            case START -> isPending ? START_OPEN : START;
        };
    }

    @Override
    public String key() {
        return key;
    }
}
