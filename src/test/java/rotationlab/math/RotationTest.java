package rotationlab.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RotationTest {
    private static final List<Function<Rotation, Vec2>> SOLVERS = List.of(
            rotation -> rotation.solveByAcos().rotatedPoint(),
            rotation -> rotation.solveByAtan2().rotatedPoint(),
            Rotation::rotateByMatrix);

    @ParameterizedTest
    @MethodSource("rotationlab.math.RotationCase#readAll")
    void everyMethodMatchesTheReferenceCases(RotationCase rotationCase) {
        SOLVERS.forEach(solver -> rotationCase.assertMatches(solver.apply(rotationCase.rotation()), 0));
    }

    @Test
    void thirtySixRotationsOfTenDegreesAreTheIdentity() {
        for (Function<Rotation, Vec2> solver : SOLVERS) {
            Rotation rotation = RotationCase.createRotation(100, 0, 0, 0, 10);
            for (int i = 0; i < 36; i++) {
                rotation = rotation.withPoint(solver.apply(rotation));
            }
            assertEquals(0, rotation.point().getDistanceTo(new Vec2(100, 0)), 1e-5);
        }
    }

    @Test
    void quarterTurnsAreExactByMatrix() {
        assertEquals(
                new Vec2(0, -1), RotationCase.createRotation(1, 0, 0, 0, 270).rotateByMatrix());
        assertEquals(
                new Vec2(-2, 1),
                RotationCase.createRotation(1, 2, 0, 0, -35_910).rotateByMatrix());
    }

    @Test
    void workedExampleHasTheExpectedIntermediateValues() {
        Rotation.PolarSolution belowCentre =
                RotationCase.createRotation(-20, -90, 10, -20, 45).solveByAcos();
        assertEquals(1.9757, belowCentre.principalValue(), 0.00005);
        assertEquals(-1.9757, belowCentre.alf(), 0.00005);
        assertEquals(
                2.7611,
                RotationCase.createRotation(-20, 50, 10, -20, 45).solveByAcos().newAlf(),
                0.00005);
    }

    @Property(seed = "3")
    void countingSquaresAgreesWithTheMatrix(
            @ForAll(supplier = RotationArbitrarySupplier.class) Rotation rotation,
            @ForAll @IntRange(min = -400, max = 400) int quarterTurnCount) {
        Rotation rightAngleRotation = rotation.withAngle(new Angle(90.0 * quarterTurnCount));
        assertEquals(rightAngleRotation.rotateByMatrix(), rightAngleRotation.rotateByQuarterTurns());
    }

    @Test
    void normalisesNegativeZero() {
        assertEquals(Vec2.ZERO, Vec2.ZERO.times(-1));
        assertEquals(Vec3.ZERO, Vec3.ZERO.times(-1));
        assertEquals(new Angle(0), new Angle(-360).normalise());
        assertEquals(Math.PI, new Vec2(1, 0).times(-1).getPolarAngle());
    }

    @Property(seed = "1")
    void everyMethodAgreesWithAffineTransform(@ForAll(supplier = RotationArbitrarySupplier.class) Rotation rotation) {
        Point2D rotated = AffineTransform.getRotateInstance(
                        Math.toRadians(rotation.angle().degrees()),
                        rotation.centre().x(),
                        rotation.centre().z())
                .transform(
                        new Point2D.Double(
                                rotation.point().x(), rotation.point().z()),
                        null);
        Vec2 expected = new Vec2(rotated.getX(), rotated.getY());
        // AffineTransform snaps angles within 1e-8 of a quarter turn, and ACOS has a similar error near 0 and π.
        double tolerance =
                5e-8 * rotation.computeRadius() + 1e-12 * rotation.centre().length();
        SOLVERS.forEach(solver -> assertEquals(0, solver.apply(rotation).getDistanceTo(expected), tolerance));
        assertEquals(
                0,
                rotation.solveByAtan2().rotatedPoint().getDistanceTo(rotation.rotateByMatrix()),
                1e-12 * rotation.computeRadius() + 2e-10);
    }

    @Property(seed = "2")
    void preservesTheRadius(@ForAll(supplier = RotationArbitrarySupplier.class) Rotation rotation) {
        double expectedRadius = Math.hypot(
                rotation.computeOffset().x(), rotation.computeOffset().z());
        SOLVERS.forEach(
                solver -> assertEquals(expectedRadius, solver.apply(rotation).getDistanceTo(rotation.centre()), 1e-9));
    }
}
