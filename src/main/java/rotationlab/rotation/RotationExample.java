package rotationlab.rotation;

import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.Keyed;

/** The rotations in the examples menu. */
public enum RotationExample implements Keyed {
    WORKED("worked", -20, 50, 10, -20, 45),
    BELOW_CENTRE("below", -20, -90, 10, -20, 45),
    QUARTER_TURN("quarter", 40, 30, 0, 0, 90),
    CLOCKWISE("clockwise", -20, 50, 10, -20, -60),
    AT_CENTRE("onPivot", 10, -20, 10, -20, 45);

    private final String key;

    @SuppressWarnings("ImmutableEnumChecker") // Rotation is deeply immutable.
    private final Rotation rotation;

    RotationExample(String key, double x, double z, double x0, double z0, double degrees) {
        this.key = key;
        this.rotation = new Rotation(new Vec2(x, z), new Vec2(x0, z0), new Angle(degrees));
    }

    @Override
    public String key() {
        return key;
    }

    public Rotation getRotation() {
        return rotation;
    }
}
