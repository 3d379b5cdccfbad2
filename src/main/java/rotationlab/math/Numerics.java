package rotationlab.math;

/** Rounding, snapping and clamping, with identical results on the JVM and in JavaScript. */
public final class Numerics {
    private Numerics() {}

    /** Returns the smallest of …0.5, 1, 2, 5, 10, 20… that is at least {@code magnitude}, which must be positive. */
    public static double roundUpToNiceNumber(double magnitude) {
        double power = computePowerOfTen(-countLeadingZeros(magnitude) - 1);
        while (power * 10 < magnitude) {
            power *= 10;
        }
        return power * (magnitude <= power ? 1 : magnitude <= power * 2 ? 2 : magnitude <= power * 5 ? 5 : 10);
    }

    /**
     * Returns the multiple of {@code step} nearest to {@code value}, without round-off error: 0.3, not
     * 0.30000000000000004. A {@code step} below 1 must be the reciprocal of an integer.
     */
    public static double snapToStep(double value, double step) {
        double stepCount = roundHalfUp(value / step);
        return step < 1 ? stepCount / roundHalfUp(1 / step) : stepCount * step;
    }

    /** Rounds to an integer, with ties towards +∞. Replaces Math.round, whose results differ under TeaVM. */
    public static double roundHalfUp(double value) {
        return Math.floor(value + 0.5);
    }

    /** Subtracts and removes the round-off error: 100.3 − 100.1 gives 0.2, not 0.19999999999998863. */
    public static double subtractDecimals(double value, double subtrahend) {
        return removeRoundOff(value - subtrahend, Math.abs(value) + Math.abs(subtrahend));
    }

    /** Adds and removes the round-off error in both coordinates: 0.1 + 0.2 gives 0.3. */
    public static Vec2 addDecimals(Vec2 point, Vec2 offset) {
        return new Vec2(subtractDecimals(point.x(), -offset.x()), subtractDecimals(point.z(), -offset.z()));
    }

    /**
     * Rounds {@code value} to 6 decimal places if that changes it by no more than floating-point round-off error, and
     * otherwise returns it unchanged.
     *
     * @param magnitude the magnitude of the operands that produced {@code value}; the tolerance is 2e-16 times this
     */
    public static double removeRoundOff(double value, double magnitude) {
        double rounded = roundHalfUp(value * 1e6) / 1e6;
        return Math.abs(rounded - value) <= 2e-16 * magnitude ? rounded : value;
    }

    /** Converts −0 to +0. Negative zero compares unequal to 0 in a record, and makes atan2 return −π instead of π. */
    static double normaliseZero(double value) {
        return value + 0.0;
    }

    public static double clamp(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }

    /** Counts the zeros between the decimal separator and the first significant digit: 2 for 0.004, and 0 for 0. */
    public static int countLeadingZeros(double value) {
        int zeroCount = 0;
        for (double magnitude = Math.abs(value); magnitude > 0 && magnitude < 0.1; magnitude *= 10) {
            zeroCount++;
        }
        return zeroCount;
    }

    /** Exact for exponents from 0 to 22, which Math.pow does not promise in every browser. */
    public static double computePowerOfTen(int exponent) {
        double power = 1;
        for (int i = Math.abs(exponent); i > 0; i--) {
            power *= 10;
        }
        return exponent < 0 ? 1 / power : power;
    }
}
