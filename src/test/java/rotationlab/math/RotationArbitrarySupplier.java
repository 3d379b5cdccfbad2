package rotationlab.math;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;
import net.jqwik.api.Combinators;

/** Generates rotations over the lesson's whole input range, biased towards tiny radii and towards dz near 0. */
public final class RotationArbitrarySupplier implements ArbitrarySupplier<Rotation> {
    @Override
    public Arbitrary<Rotation> get() {
        Arbitrary<Double> coordinate = Combinators.combine(
                        Arbitraries.integers().between(-499_999, 499_999),
                        Arbitraries.integers().between(0, 14),
                        Arbitraries.of(1, 1, 1, 3))
                .as((significand, decimalExponent, divisor) -> significand / Math.pow(10, decimalExponent) / divisor);
        Arbitrary<Vec2> vector = Combinators.combine(coordinate, coordinate).as(Vec2::new);
        Arbitrary<Double> degrees = Arbitraries.oneOf(
                Arbitraries.integers().between(-48, 48).map(n -> n * 15.0),
                Arbitraries.doubles().between(-36_000, 36_000).ofScale(6));
        return Combinators.combine(vector, vector, degrees)
                .as((centre, offset, angle) -> new Rotation(centre.plus(offset), centre, new Angle(angle)));
    }
}
