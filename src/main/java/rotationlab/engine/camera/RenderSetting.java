package rotationlab.engine.camera;

import rotationlab.scene.SceneDefaults;
import rotationlab.text.Keyed;

/**
 * The engine's 15 settings. Controls, URL parameters, BASIC listings and validation are all derived from this table.
 * "Classic" refers to the original BASIC program for phones.
 */
public enum RenderSetting implements Keyed {
    ZOOM_X("zoomX", "ZOOM_X2D", Group.LENS, Unit.NUMBER, 0.01, 20, 0.3),
    ZOOM_Y("zoomY", "ZOOM_Y2D", Group.LENS, Unit.NUMBER, 0.01, 20, 0.3),
    CENTRE_X("centreX", "w_os", Group.LENS, Unit.WIDTH_FRACTION, 0, 1, 120),
    CENTRE_Y("centreY", "h_os", Group.LENS, Unit.HEIGHT_FRACTION, 0, 1, 160),
    LEFT("left", "X2D_LEFT_DREAM", Group.WINDOW, Unit.WIDTH_FRACTION, 0, 1, 50),
    RIGHT("right", "X2D_RIGHT_DREAM", Group.WINDOW, Unit.WIDTH_FRACTION, 0, 1, 190),
    HEIGHT("height", "H_RECT_MAX", Group.WINDOW, Unit.HEIGHT_FRACTION, 0.01, 1, 96),
    NEAR_DISTANCE("near", "Z3D_DREAM", Group.DEPTH, Unit.DEPTH, 1e-9, 1e11, -100),
    FAR_DISTANCE("light", "Z_LIGHT", Group.DEPTH, Unit.DEPTH, 1e-9, 1e11, 500),
    FOG_LEVELS("quality", "qualitet_map", Group.DEPTH, Unit.INTEGER, 1, DepthFog.MAX_LEVEL_COUNT, 36),
    VISIBILITY_MODE("order", "RANG_GRAN", Group.DEPTH, Unit.INTEGER, 0, 3, 1),
    STEP_LENGTH("stride", "Z3D_HOD", Group.MOVEMENT, Unit.NUMBER, 1e-9, 1e10, 20),
    YAW_STEP("turn", "UGOL_A", Group.MOVEMENT, Unit.DEGREES, 0.01, 180, 0.174533),
    ROTATION_CENTRE_X("pivotX", "X_PERS_OS", Group.MOVEMENT, Unit.NUMBER, -1e10, 1e10, 0),
    ROTATION_CENTRE_Z("pivotZ", "Z_PERS_OS", Group.MOVEMENT, Unit.DEPTH, -1e10, 1e10, -100);

    /** The screen size of the classic program, in pixels. */
    public static final int PHONE_WIDTH = 240;

    public static final int PHONE_HEIGHT = 320;

    /** The classic program measures z from the screen plane, with the camera this far in front of it. */
    private static final int VIEWER_DISTANCE = 100;

    /** A section of the settings panel. */
    public enum Group implements Keyed {
        LENS("LENS"),
        WINDOW("WINDOW"),
        DEPTH("DEPTH"),
        MOVEMENT("MOVEMENT");

        private final String key;

        Group(String key) {
            this.key = key;
        }

        @Override
        public String key() {
            return key;
        }
    }

    /** What a value measures, which determines its conversion to and from the classic program's units. */
    public enum Unit {
        NUMBER,
        INTEGER,
        WIDTH_FRACTION,
        HEIGHT_FRACTION,
        DEPTH,
        DEGREES
    }

    private final String key;
    private final String classicName;
    private final Group group;
    private final Unit unit;
    private final double min;
    private final double max;
    private final double classicValue;

    RenderSetting(String key, String classicName, Group group, Unit unit, double min, double max, double classicValue) {
        this.key = key;
        this.classicName = classicName;
        this.group = group;
        this.unit = unit;
        this.min = min;
        this.max = max;
        this.classicValue = classicValue;
    }

    @Override
    public String key() {
        return key;
    }

    public String getClassicName() {
        return classicName;
    }

    public Group getGroup() {
        return group;
    }

    public Unit getUnit() {
        return unit;
    }

    public double getMin() {
        return min;
    }

    public double getMax() {
        return max;
    }

    public double getDefaultValue(SceneDefaults sceneDefaults) {
        return switch (this) {
            case ZOOM_X, ZOOM_Y, CENTRE_X, CENTRE_Y -> 0.5;
            case LEFT, ROTATION_CENTRE_X, ROTATION_CENTRE_Z -> 0;
            case RIGHT, HEIGHT -> 1;
            case NEAR_DISTANCE -> sceneDefaults.nearDistance();
            case FAR_DISTANCE -> sceneDefaults.farDistance();
            case FOG_LEVELS -> DepthFog.MAX_LEVEL_COUNT;
            case VISIBILITY_MODE -> VisibilityMode.EXACT.getNumber();
            case STEP_LENGTH -> sceneDefaults.stepLength();
            case YAW_STEP -> 10;
        };
    }

    /** The classic program's value, converted to the engine's units. */
    public double getPhoneValue() {
        return fromClassic(classicValue);
    }

    /** Converts from the classic units: radians, phone pixels, or depth measured from the screen plane. */
    public double fromClassic(double classic) {
        return switch (unit) {
            case NUMBER, INTEGER -> classic;
            case WIDTH_FRACTION -> classic / PHONE_WIDTH;
            case HEIGHT_FRACTION -> classic / PHONE_HEIGHT;
            // The classic near plane is at depth 0, which cannot be divided by, so it maps to the minimum.
            case DEPTH -> this == NEAR_DISTANCE && classic == -VIEWER_DISTANCE ? min : classic + VIEWER_DISTANCE;
            // Radians have 6 decimal places, which determine degrees to 3: 0.174533 is 10°.
            case DEGREES -> Math.floor(classic * 180 / Math.PI * 1000 + 0.5) / 1000;
        };
    }

    public double toClassic(double value) {
        return switch (unit) {
            case NUMBER, INTEGER -> value;
            case WIDTH_FRACTION -> value * PHONE_WIDTH;
            case HEIGHT_FRACTION -> value * PHONE_HEIGHT;
            case DEPTH -> (this == NEAR_DISTANCE && value == min ? 0 : value) - VIEWER_DISTANCE;
            case DEGREES -> value * Math.PI / 180;
        };
    }
}
