package rotationlab.display;

import rotationlab.text.Keyed;

/** The unit of the angles in a worked solution. */
public enum AngleUnit implements Keyed {
    RADIANS("rad", "", 1),
    DEGREES("deg", "°", 180 / Math.PI);

    private final String key;
    private final String suffix;
    private final double unitsPerRadian;

    AngleUnit(String key, String suffix, double unitsPerRadian) {
        this.key = key;
        this.suffix = suffix;
        this.unitsPerRadian = unitsPerRadian;
    }

    @Override
    public String key() {
        return key;
    }

    /** Returns the text that follows a number in a formula: "°", or "" for radians. */
    public String getSuffix() {
        return suffix;
    }

    public double fromRadians(double radians) {
        return radians * unitsPerRadian;
    }

    public double toRadians(double angle) {
        return angle / unitsPerRadian;
    }
}
