package rotationlab.display;

import rotationlab.math.Angle;
import rotationlab.math.Numerics;

/**
 * The two rows of a 2D rotation matrix as expressions, for the lesson's matrix method and a camera's yaw and pitch. A
 * positive angle rotates the first axis towards the second.
 */
public record MatrixEquations(Expression first, Expression second, NamedValue cos, NamedValue sin) {
    private static final int DECIMAL_PLACES = 4;

    /** Creates the rows for {@code angle}, which is displayed as {@code angleSymbol}, such as θ. */
    public static MatrixEquations of(NamedValue first, NamedValue second, String angleSymbol, Angle angle) {
        return new MatrixEquations(
                first,
                second,
                new NamedValue(
                        "cos " + angleSymbol,
                        ColourRole.THETA,
                        Numerics.removeRoundOff(angle.cos(), 2),
                        DECIMAL_PLACES,
                        ""),
                new NamedValue(
                        "sin " + angleSymbol,
                        ColourRole.THETA,
                        Numerics.removeRoundOff(angle.sin(), 2),
                        DECIMAL_PLACES,
                        ""));
    }

    /** Returns the first row, such as dx · cos θ − dz · sin θ. */
    public Expression getRotatedFirst() {
        return first.times(cos).minus(second.times(sin));
    }

    /** Returns the second row, such as dx · sin θ + dz · cos θ. */
    public Expression getRotatedSecond() {
        return first.times(sin).plus(second.times(cos));
    }
}
