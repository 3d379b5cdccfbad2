package rotationlab.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;

class CollisionResolverTest {
    private static final Face FRONT_WALL = Face.createWall("", 0, -500, 100, 500, 100, 100);

    @Test
    void stopsOneRadiusFromAWall() {
        assertNear(new Vec2(0, 90), createResolver(FRONT_WALL).resolveMovement(Vec2.ZERO, new Vec2(0, 1e6)));
    }

    @Test
    void obliqueMovementSlidesAlongTheWall() {
        assertNear(new Vec2(200, 90), createResolver(FRONT_WALL).resolveMovement(Vec2.ZERO, new Vec2(200, 200)));
    }

    @Test
    void initialOverlapAllowsOnlyMovementAwayFromTheWall() {
        assertNear(new Vec2(0, 77), createResolver(FRONT_WALL).resolveMovement(new Vec2(0, 97), new Vec2(0, -20)));
        assertNear(new Vec2(0, 97), createResolver(FRONT_WALL).resolveMovement(new Vec2(0, 97), new Vec2(0, 20)));
    }

    @Test
    void collidesOnlyWithFacesInTheHeightRange() {
        Face floor = Face.of("", 0, new Vec3(-99, 0, -99), new Vec3(99, 0, -99), new Vec3(0, 0, 300));
        Face aboveRange = Face.of("", 0, new Vec3(-99, 80, 50), new Vec3(99, 80, 50), new Vec3(0, 120, 50));
        Face belowRange = Face.createWall("", 0, -99, 70, 99, 70, 5);
        Face lowWall = Face.createWall("", 0, -99, 150, 99, 150, 30);
        assertNear(
                new Vec2(0, 140),
                createResolver(floor, aboveRange, belowRange, lowWall).resolveMovement(Vec2.ZERO, new Vec2(0, 200)));
    }

    @Property(tries = 100, seed = "1")
    void neverTunnelsOutOfAClosedRoom(@ForAll long seed) {
        CollisionResolver resolver = createResolver(
                Face.createWall("", 0, -100, 0, 100, 0, 100),
                Face.createWall("", 0, 100, 0, 0, 400, 100),
                Face.createWall("", 0, 0, 400, -100, 0, 100));
        Random random = new Random(seed);
        Vec2 position = new Vec2(0, 50);
        for (int i = 0; i < 100; i++) {
            position = resolver.resolveMovement(
                    position, Vec2.fromPolar(Math.pow(10, 6 * random.nextDouble()), 7 * random.nextDouble()));
            assertTrue(position.z() > 9.9 && 4 * Math.abs(position.x()) + position.z() < 360, position::toString);
        }
    }

    private static CollisionResolver createResolver(Face... faces) {
        CollisionResolver resolver = new CollisionResolver(10, 15, 50);
        for (Face face : faces) {
            resolver.addObstacle(face.vertices());
        }
        return resolver;
    }

    private static void assertNear(Vec2 expected, Vec2 actual) {
        assertEquals(0, expected.getDistanceTo(actual), 0.01, actual::toString);
    }
}
