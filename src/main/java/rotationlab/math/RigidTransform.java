package rotationlab.math;

/** A rotation about the origin followed by a translation. Any composition of rotations has this form. */
public record RigidTransform(Angle angle, Vec2 translation) {
    public static final RigidTransform IDENTITY = new RigidTransform(new Angle(0), Vec2.ZERO);

    /**
     * Returns this transform followed by a rotation about {@code centre}. The angles add, and the new translation is
     * the image of the origin.
     */
    public RigidTransform appendRotation(Vec2 centre, Angle nextAngle) {
        Angle totalAngle = angle.plus(nextAngle).normalise();
        double magnitude = 2 * (Math.abs(angle.degrees()) + Math.abs(nextAngle.degrees()));
        return new RigidTransform(
                new Angle(Numerics.removeRoundOff(totalAngle.degrees(), magnitude)),
                new Rotation(translation, centre, nextAngle).rotateByMatrix());
    }

    /** Returns the pre-image of {@code point}. */
    public Vec2 applyInverse(Vec2 point) {
        return RotationMatrix.of(angle.negate()).apply(point.minus(translation));
    }

    /** Whether the angle is a multiple of 360°, in which case there is no centre of rotation. */
    public boolean isTranslation() {
        return angle.isMultipleOf(360);
    }

    /**
     * Returns the centre of the equivalent single rotation: the point on the perpendicular bisector of the translation
     * at which the translation subtends the angle. Undefined if {@link #isTranslation}.
     */
    public Vec2 computeFixedPoint() {
        Angle halfAngle = new Angle(angle.degrees() / 2);
        return translation
                .plus(new Vec2(-translation.z(), translation.x()).times(halfAngle.cos() / halfAngle.sin()))
                .times(0.5);
    }
}
