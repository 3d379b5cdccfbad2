package rotationlab.page.world.model.edit;

import rotationlab.text.Keyed;

/** The editor's tools, which determine what a drag on the map does. */
public enum Tool implements Keyed {
    MOVE("move"),
    WALL("wall"),
    ROOM("room"),
    DOOR("door"),
    START("start");

    private final String key;

    Tool(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
