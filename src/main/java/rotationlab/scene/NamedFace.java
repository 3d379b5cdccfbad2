package rotationlab.scene;

import rotationlab.text.Keyed;

/** The named faces of the built-in scenes, whose keys select their localized names. */
public enum NamedFace implements Keyed {
    PILLAR_LEFT("pillar left"),
    PILLAR_RIGHT("pillar right"),
    PILLAR_BACK("pillar back"),
    SAIL("sail"),
    LEFT_WALL("left wall"),
    RIGHT_WALL("right wall"),
    BACK_WALL("back wall"),
    FRONT("front"),
    BACK("back"),
    LEFT("left"),
    RIGHT("right"),
    TOP("top"),
    BOTTOM("bottom"),
    FLOOR("floor"),
    WALL("wall"),
    ORANGE_PLANK("orange plank"),
    GREEN_PLANK("green plank"),
    PINK_PLANK("pink plank");

    private final String faceName;

    NamedFace(String faceName) {
        this.faceName = faceName;
    }

    /**
     * Finds the constant for a face name.
     *
     * @throws IllegalArgumentException if no face of a built-in scene has this {@code name}
     */
    public static NamedFace fromName(String name) {
        for (NamedFace face : values()) {
            if (face.faceName.equals(name)) {
                return face;
            }
        }
        throw new IllegalArgumentException(name);
    }

    @Override
    public String key() {
        return faceName.replace(' ', '-');
    }
}
