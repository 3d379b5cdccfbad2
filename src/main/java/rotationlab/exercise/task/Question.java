package rotationlab.exercise.task;

import rotationlab.text.Keyed;

/** One step of a task, whose answer is a pair of coordinates, a length or an angle. */
public enum Question implements Keyed {
    ROTATION_ANGLE("turn", "θ", ""),
    RADIUS("radius", "R", ""),
    START_ANGLE("start", "α", ""),
    END_ANGLE("end", "α′", ""),
    ROTATED_POINT("point", "X′", "Z′"),
    TARGET_ANGLE("target", "α′", ""),
    SWEPT_ANGLE("sweep", "θ", ""),
    CAMERA_OFFSET("offset", "dx", "dz"),
    VIEW_POSITION("view", "dx′", "dz′"),
    PIXEL("pixel", "pixelX", "pixelY"),
    GRID_OFFSET("count", "dx", "dz"),
    ROTATED_GRID_OFFSET("swap", "dx′", "dz′"),
    ROTATED_GRID_POINT("back", "X′", "Z′"),
    ROTATED_VERTEX("vertex", "X′", "Z′"),
    CENTRE("centre", "x₀", "z₀"),
    DESCRIBED_ANGLE("angle", "θ", "");

    private final String key;
    private final String firstSymbol;
    private final String secondSymbol;

    Question(String key, String firstSymbol, String secondSymbol) {
        this.key = key;
        this.firstSymbol = firstSymbol;
        this.secondSymbol = secondSymbol;
    }

    @Override
    public String key() {
        return key;
    }

    /** The symbol of the value, or of the first coordinate of a pair. */
    public String getFirstSymbol() {
        return firstSymbol;
    }

    /** The symbol of the second coordinate, or "" if the answer is not a pair. */
    public String getSecondSymbol() {
        return secondSymbol;
    }

    public boolean isPair() {
        return !secondSymbol.isEmpty();
    }

    public boolean isAngle() {
        return !isPair() && this != RADIUS;
    }

    /** Whether the answer is the image of a point, in absolute coordinates. */
    public boolean isRotatedPoint() {
        return this == ROTATED_POINT || this == ROTATED_GRID_POINT || this == ROTATED_VERTEX;
    }
}
