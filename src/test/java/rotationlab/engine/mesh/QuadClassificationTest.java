package rotationlab.engine.mesh;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import rotationlab.engine.RandomScenes;
import rotationlab.math.Vec3;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;

class QuadClassificationTest {
    /** The vertices 0, u, s·u + t·v and v are convex if and only if s > 0, t > 0 and s + t > 1. */
    @Property(tries = 500, seed = "1")
    void classifiesQuadByPositionOfThirdVertex(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        Vec3 u = random.generatePoint(100);
        Vec3 v = random.generatePoint(100);
        double s = random.generateDouble(-1, 2);
        double t = random.generateDouble(-1, 2);
        boolean convex = s > 0 && t > 0 && s + t > 1;
        Vec3 third = u.times(s).plus(v.times(t));
        assertEquals(convex ? QuadClassification.PLANAR_CONVEX : QuadClassification.OTHER, classifyQuad(u, third, v));
        assertEquals(
                convex ? QuadClassification.NON_PLANAR : QuadClassification.OTHER,
                classifyQuad(u, third.plus(u.cross(v).times(1e-6)), v));
    }

    private static QuadClassification classifyQuad(Vec3 b, Vec3 c, Vec3 d) {
        return QuadClassification.of(Scene.of(List.of(Face.of("", 0, Vec3.ZERO, b, c, d))), 0);
    }
}
