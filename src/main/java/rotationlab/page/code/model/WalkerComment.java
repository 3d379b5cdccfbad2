package rotationlab.page.code.model;

import rotationlab.text.Keyed;

/** The message keys of the comments in walker.js, in source order. Each comment is one line. */
enum WalkerComment implements Keyed {
    PROJECT("project"),
    FROM_EYE("fromEye"),
    TURN("turn"),
    WALK("walk"),
    CUT("cut"),
    DEPTH("depth"),
    LIGHT("light"),
    CANVAS("canvas"),
    SKY("sky"),
    HELD("held"),
    EYE("eye"),
    LAST_TIME("lastTime"),
    TILES("tiles"),
    SEE("see"),
    CLIP("clip"),
    FILL("fill"),
    MIX("mix"),
    PAINT("paint"),
    MOVE("move"),
    DOWN("down"),
    FRAME("frame"),
    KEYS("keys"),
    TOUCH("touch");

    private final String key;

    WalkerComment(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
