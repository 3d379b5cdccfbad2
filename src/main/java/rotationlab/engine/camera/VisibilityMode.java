package rotationlab.engine.camera;

import rotationlab.text.Keyed;

/** The method of hidden-surface removal, which makes near faces hide far ones. */
public enum VisibilityMode implements Keyed {
    /** No depth sorting: faces are drawn in scene order, with the last on top. */
    NONE("none", 0),
    /** The painter's algorithm: depth sorting of whole faces by their centres, which is not always correct. */
    CENTRE("centre", 2),
    /**
     * Always correct: a BSP tree splits faces until they can be ordered, or a depth buffer is used where that is
     * faster.
     */
    EXACT("exact", 1),
    /** Always correct: a depth buffer (z-buffer) stores the nearest face at each pixel. */
    DEPTH("depth", 3);

    private final String key;
    private final int number;

    VisibilityMode(String key, int number) {
        this.key = key;
        this.number = number;
    }

    public static VisibilityMode ofNumber(double number) {
        return number == NONE.number ? NONE : number == CENTRE.number ? CENTRE : number == DEPTH.number ? DEPTH : EXACT;
    }

    @Override
    public String key() {
        return key;
    }

    /** Whether the image is correct for every scene. */
    public boolean isExact() {
        return this == EXACT || this == DEPTH;
    }

    /** The value of the classic program's RANG_GRAN variable for this mode. */
    public int getNumber() {
        return number;
    }
}
