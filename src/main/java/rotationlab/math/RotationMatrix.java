package rotationlab.math;

/**
 * A 2D rotation about the origin. The cosine and sine are computed once, so each point costs four multiplications. The
 * two rows of the matrix are {@link Rotation#rotateX} and {@link Rotation#rotateZ}.
 *
 * <p>With y up, textbooks that use right-handed axes call this matrix Ry(−θ).
 */
public final class RotationMatrix {
    private final double cos;
    private final double sin;

    private RotationMatrix(double cos, double sin) {
        this.cos = cos;
        this.sin = sin;
    }

    public static RotationMatrix of(Angle angle) {
        return new RotationMatrix(angle.cos(), angle.sin());
    }

    public double rotateX(double dx, double dz) {
        return Rotation.rotateX(dx, dz, cos, sin);
    }

    public double rotateZ(double dx, double dz) {
        return Rotation.rotateZ(dx, dz, cos, sin);
    }

    public Vec2 apply(Vec2 offset) {
        return new Vec2(rotateX(offset.x(), offset.z()), rotateZ(offset.x(), offset.z()));
    }
}
