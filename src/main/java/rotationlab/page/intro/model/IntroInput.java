package rotationlab.page.intro.model;

/** The type of a step's answer. An answer is stored as a pair, whose second component is 0 if it is a scalar. */
public enum IntroInput {
    /** Degrees, dragged or typed. */
    ANGLE,
    /** An arc length on the unit circle, dragged or typed. */
    ARC,
    /** Coordinates, tapped or typed. */
    POINT,
    TYPED_ANGLE,
    TYPED_LENGTH,
    /** The index of one of three options. */
    CHOICE,
    /** Degrees from +x, and a distance. */
    MOVE,
    NONE;

    public static final int CHOICE_COUNT = 3;

    /** The maximum magnitude of a coordinate or a length. */
    public static final double MAX_LENGTH = 1000;

    public boolean isDraggable() {
        return this == ANGLE || this == ARC || this == POINT;
    }

    public boolean isPair() {
        return this == POINT || this == MOVE;
    }

    /** Whether the first component is in degrees. */
    public boolean hasDegrees() {
        return this == ANGLE || this == TYPED_ANGLE || this == MOVE;
    }
}
