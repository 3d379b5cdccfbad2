package rotationlab.scene;

import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;

/**
 * The position and orientation of the camera in world space.
 *
 * @param yaw 0 faces +z, and a positive angle rotates left
 * @param pitch 0 is horizontal, and a positive angle faces upwards
 */
public record CameraPose(Vec3 position, Angle yaw, Angle pitch) {
    /** The pitch of a camera that faces straight up. A larger pitch would invert the view. */
    public static final int MAX_PITCH_DEGREES = 90;

    /** Creates a pose with a pitch of 0. */
    public CameraPose(Vec3 position, Angle yaw) {
        this(position, yaw, new Angle(0));
    }

    public static CameraPose of(double x, double y, double z, double yawDegrees) {
        return new CameraPose(new Vec3(x, y, z), new Angle(yawDegrees));
    }

    public boolean isLevel() {
        return pitch.degrees() == 0;
    }

    /** Returns the unit vector along the view axis, in world space. */
    public Vec3 getViewDirection() {
        Vec2 horizontal = getHorizontalForward().times(pitch.cos());
        return new Vec3(horizontal.x(), pitch.sin(), horizontal.z());
    }

    /** Returns the unit forward vector in the xz plane: (0, 1) rotated by the yaw, which is (−sin yaw, cos yaw). */
    public Vec2 getHorizontalForward() {
        return RotationMatrix.of(yaw).apply(new Vec2(0, 1));
    }

    /** Converts {@code offset} (x to the camera's right, z forward) to world coordinates in the xz plane. */
    public Vec2 toWorld(Vec2 offset) {
        return position.toXz().plus(RotationMatrix.of(yaw).apply(offset));
    }

    public CameraPose withHorizontalPosition(Vec2 horizontalPosition) {
        return withPosition(new Vec3(horizontalPosition.x(), position.y(), horizontalPosition.z()));
    }

    public CameraPose withPosition(Vec3 newPosition) {
        return new CameraPose(newPosition, yaw, pitch);
    }

    public CameraPose withYaw(Angle newYaw) {
        return new CameraPose(position, newYaw, pitch);
    }

    /** Clamps {@code newPitch} to the range −90° to 90°. */
    public CameraPose withPitch(Angle newPitch) {
        return new CameraPose(
                position, yaw, new Angle(Numerics.clamp(newPitch.degrees(), -MAX_PITCH_DEGREES, MAX_PITCH_DEGREES)));
    }

    /**
     * Returns this pose rotated about a vertical axis.
     *
     * @param angle the angle that is added to the yaw
     * @param centre the centre of rotation relative to the camera, as for {@link #toWorld}; (0, 0) leaves the position
     *     unchanged, and any other point makes the camera orbit
     */
    public CameraPose rotateAbout(Angle angle, Vec2 centre) {
        CameraPose rotated = withYaw(yaw.plus(angle).normalise());
        return rotated.withHorizontalPosition(
                position.toXz().plus(toWorld(centre).minus(rotated.toWorld(centre))));
    }
}
