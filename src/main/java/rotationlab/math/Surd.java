package rotationlab.math;

/** A square root in simplest radical form, {@code coefficient}·√{@code radicand}: √5800 is 10√58, and √9 is 3√1. */
public record Surd(double coefficient, double radicand) {
    /**
     * Simplifies the square root of a non-negative integer by trial division. The search stops at the cube root of
     * {@code remainingFactor}, which then has at most two prime factors.
     */
    public static Surd ofSquareRoot(double integer) {
        double remainingFactor = integer;
        double coefficient = 1;
        double radicand = 1;
        for (double factor = 2; factor * factor * factor <= remainingFactor; factor++) {
            for (; remainingFactor % (factor * factor) == 0; remainingFactor /= factor * factor) {
                coefficient *= factor;
            }
            if (remainingFactor % factor == 0) {
                remainingFactor /= factor;
                radicand *= factor;
            }
        }
        boolean isSquare = Math.sqrt(remainingFactor) % 1 == 0;
        coefficient *= isSquare ? Math.sqrt(remainingFactor) : 1;
        radicand *= isSquare ? 1 : remainingFactor;
        return new Surd(coefficient, radicand);
    }
}
