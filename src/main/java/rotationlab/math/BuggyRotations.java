package rotationlab.math;

/** Two classic rotation bugs. BOTH ARE WRONG ON PURPOSE: the pages show them only as labelled mistakes. */
public final class BuggyRotations {
    private BuggyRotations() {}

    /** Omits step 4 of the ACOS method, so a point below the centre is treated as its reflection above the centre. */
    public static Vec2 rotateWithoutSignCorrection(Rotation rotation) {
        return rotation.getPointOnCircle(
                rotation.solveByAcos().principalValue() + rotation.angle().toRadians());
    }

    /** Overwrites x before computing z, so the formula for z reads the rotated x instead of the original. */
    public static Vec2 rotateWithOverwrittenX(Vec2 offset, RotationMatrix matrix) {
        double x = matrix.rotateX(offset.x(), offset.z());
        return new Vec2(x, matrix.rotateZ(x, offset.z()));
    }
}
