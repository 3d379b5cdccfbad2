package rotationlab.page.lesson.view;

import rotationlab.math.Angle;
import rotationlab.text.Keyed;

/** A multiple of 90°, modulo 360°. The constants are in the order of {@link Angle#countQuarterTurns}. */
enum QuarterTurn implements Keyed {
    NONE("none"),
    ANTICLOCKWISE("left"),
    HALF("half"),
    CLOCKWISE("right");

    private final String key;

    QuarterTurn(String key) {
        this.key = key;
    }

    static QuarterTurn of(Angle angle) {
        return values()[angle.countQuarterTurns()];
    }

    @Override
    public String key() {
        return key;
    }

    /** Whether the rotation exchanges the magnitudes of dx and dz. */
    boolean isComponentSwap() {
        return this == ANTICLOCKWISE || this == CLOCKWISE;
    }
}
