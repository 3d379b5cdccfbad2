package rotationlab.math;

/**
 * The rotation of a point (X, Z) about a centre (x0, z0), solved by four methods: ACOS, ATAN2, the rotation matrix, and
 * counting squares. The lesson displays the values that this code computes.
 *
 * <p>The plane is seen from above: x points right, z points up the page, and a positive angle is anticlockwise.
 *
 * <p>The worked example rotates (−20, 50) about (10, −20) by 45°. Then R = 76.16, alf = 1.9757, adding the angle gives
 * 2.7611, and the rotated point is (−60.711, 8.284).
 */
public record Rotation(Vec2 point, Vec2 centre, Angle angle) {
    /**
     * The intermediate values and the result of the ACOS or ATAN2 method. Angles are in radians, anticlockwise from +x.
     *
     * @param principalValue the return value of ACOS (0 to π) or ATAN2 (−π to π)
     * @param alf the polar angle of the point about the centre, −π to π
     * @param newAlf the polar angle after the rotation, which is not wrapped
     * @param rotatedOffset the rotated point relative to the centre
     */
    public record PolarSolution(
            double principalValue, double alf, double newAlf, Vec2 rotatedOffset, Vec2 rotatedPoint) {}

    /** Returns the point relative to the centre: (dx, dz) = (X − x0, Z − z0). Every method starts here. */
    public Vec2 computeOffset() {
        // Subtraction without round-off error: 100.3 − 100.1 gives 0.2, not 0.19999999999998863.
        double dx = Numerics.subtractDecimals(point.x(), centre.x());
        double dz = Numerics.subtractDecimals(point.z(), centre.z());
        return new Vec2(dx, dz);
    }

    /** Returns R, the distance from the centre to the point, by Pythagoras' theorem. */
    public double computeRadius() {
        Vec2 offset = computeOffset();
        return Math.sqrt(offset.x() * offset.x() + offset.z() * offset.z());
    }

    /** The lesson's default method. ACOS loses half of its significant digits when |dz| is much smaller than R. */
    public PolarSolution solveByAcos() {
        return solveInPolarCoordinates(/* usesAtan2= */ false);
    }

    public PolarSolution solveByAtan2() {
        return solveInPolarCoordinates(/* usesAtan2= */ true);
    }

    /** The ACOS and ATAN2 methods, which differ only in how they find the polar angle {@code alf}. */
    private PolarSolution solveInPolarCoordinates(boolean usesAtan2) {
        // 1. Convert the offset to polar coordinates: a radius and an angle.
        double dx = computeOffset().x();
        double dz = computeOffset().z();
        double radius = computeRadius();
        double principalValue;
        double alf;
        if (usesAtan2) {
            principalValue = Math.atan2(dz, dx);
            alf = principalValue; // ATAN2 takes the quadrant from the signs of dz and dx.
        } else {
            principalValue = radius == 0 ? 0 : Math.acos(dx / radius); // The centre itself has no polar angle.
            alf = dz < 0 ? -principalValue : principalValue; // ACOS covers only the upper half of the circle.
        }

        // 2. Add the angle of rotation. The radius does not change.
        double newAlf = alf + angle.toRadians();

        // 3. Convert back to Cartesian coordinates, and add the centre.
        double newDx = radius * Math.cos(newAlf);
        double newDz = radius * Math.sin(newAlf);
        double newX = centre.x() + newDx;
        double newZ = centre.z() + newDz;
        return new PolarSolution(principalValue, alf, newAlf, new Vec2(newDx, newDz), new Vec2(newX, newZ));
    }

    /** The matrix method: rotates the offset about the origin, then adds the centre. It needs neither R nor alf. */
    public Vec2 rotateByMatrix() {
        Vec2 newOffset = rotateOffsetByMatrix();
        return new Vec2(centre.x() + newOffset.x(), centre.z() + newOffset.z());
    }

    /** Multiplies the offset by the rotation matrix, whose two rows follow. */
    public Vec2 rotateOffsetByMatrix() {
        Vec2 offset = computeOffset();
        double cos = angle.cos();
        double sin = angle.sin();
        return new Vec2(rotateX(offset.x(), offset.z(), cos, sin), rotateZ(offset.x(), offset.z(), cos, sin));
    }

    /** The first row of the rotation matrix. The 3D engine rotates every vertex with these same two rows. */
    static double rotateX(double dx, double dz, double cos, double sin) {
        return dx * cos - dz * sin;
    }

    /** The second row of the rotation matrix. */
    static double rotateZ(double dx, double dz, double cos, double sin) {
        return dx * sin + dz * cos;
    }

    /** The method of counting squares, which needs no trigonometry. The angle must be a multiple of 90°. */
    public Vec2 rotateByQuarterTurns() {
        return centre.plus(rotateOffsetByQuarterTurns());
    }

    public Vec2 rotateOffsetByQuarterTurns() {
        Vec2 offset = computeOffset();
        for (int i = 0; i < angle.countQuarterTurns(); i++) {
            offset = new Vec2(-offset.z(), offset.x()); // 90° anticlockwise maps +x to +z, and +z to −x.
        }
        return offset;
    }

    /** Returns the point at distance R from the centre whose polar angle is {@code alf}, in radians from +x. */
    public Vec2 getPointOnCircle(double alf) {
        return centre.plus(Vec2.fromPolar(computeRadius(), alf));
    }

    public Rotation withPoint(Vec2 newPoint) {
        return new Rotation(newPoint, centre, angle);
    }

    public Rotation withCentre(Vec2 newCentre) {
        return new Rotation(point, newCentre, angle);
    }

    public Rotation withAngle(Angle newAngle) {
        return new Rotation(point, centre, newAngle);
    }
}
