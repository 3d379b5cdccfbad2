package rotationlab.scene;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;

class SceneDefaultsTest {
    @Test
    void movingTheStartIntoAWideMazeLowersTheCamera() {
        Scene maze = BuiltInScene.MAZE.createScene(10_000, 1);
        SceneDefaults overview = SceneDefaults.fitLevelView(maze);
        assertTrue(overview.startPose().position().y() > 1000);
        SceneDefaults inside = overview.withStartAt(new Vec2(50, 50), new Angle(0), maze.getBounds());
        assertEquals(
                List.of(50.0, 20.0, 1.0),
                List.of(inside.startPose().position().y(), inside.stepLength(), inside.nearDistance()));
    }

    @Test
    void cameraFacesTheOpenEndOfARoom() {
        for (int closedEndZ : new int[] {-100, 100}) {
            Scene room = Scene.of(List.of(
                    Face.createWall("left", 0, -100, -100, -100, 100, 80),
                    Face.createWall("right", 0, 100, -100, 100, 100, 80),
                    Face.createWall("closed end", 0, -100, closedEndZ, 100, closedEndZ, 80)));
            CameraPose startPose = SceneDefaults.fitLevelView(room).startPose();
            assertTrue(startPose.position().z() / closedEndZ < -1);
            assertEquals(
                    Math.signum(closedEndZ), startPose.getHorizontalForward().z());
        }
    }

    /** Covers sizes from 0.001 to 10,000,000 units, distant origins, and zero thickness along any axis. */
    @Property(tries = 500, seed = "5")
    void levelViewContainsEveryVertex(@ForAll long seed) {
        Scene scene = generateRandomModel(new Random(seed));
        List<Vec3> vertices = scene.getFace(0).vertices();
        SceneDefaults defaults = SceneDefaults.fitLevelView(scene);

        double yaw = Math.toRadians(defaults.startPose().yaw().degrees());
        for (Vec3 vertex : vertices) {
            Vec3 offset = vertex.minus(defaults.startPose().position());
            double viewX = offset.x() * Math.cos(yaw) + offset.z() * Math.sin(yaw);
            double depth = offset.z() * Math.cos(yaw) - offset.x() * Math.sin(yaw);
            assertTrue(
                    depth > defaults.nearDistance() && depth < 0.4 * defaults.farDistance(),
                    "depth between the near and far distances");
            assertTrue(Math.abs(viewX) < depth && Math.abs(offset.y()) < depth * 9 / 16, "in a 16:9 view");
        }
        assertTrue(
                defaults.stepLength() < scene.getBounds().getSize().length() / 5,
                "stepLength below a fifth of the diagonal");
        assertEquals(scene.getBounds().min().y(), defaults.groundY());
    }

    @Property(tries = 500, seed = "6")
    void orbitViewFramesTheModelFromAbove(@ForAll long seed) {
        Scene scene = generateRandomModel(new Random(seed));
        SceneDefaults defaults = SceneDefaults.fitOrbitView(scene);
        double diagonal = scene.getBounds().getSize().length();
        double yaw = Math.toRadians(defaults.startPose().yaw().degrees());
        double pitch = Math.toRadians(defaults.startPose().pitch().degrees());
        assertTrue(pitch < -0.2 && pitch > -0.6);
        for (Vec3 vertex : scene.getFace(0).vertices()) {
            Vec3 offset = vertex.minus(defaults.startPose().position());
            double viewX = offset.x() * Math.cos(yaw) + offset.z() * Math.sin(yaw);
            double rotatedZ = offset.z() * Math.cos(yaw) - offset.x() * Math.sin(yaw);
            double depth = rotatedZ * Math.cos(pitch) + offset.y() * Math.sin(pitch);
            double viewY = offset.y() * Math.cos(pitch) - rotatedZ * Math.sin(pitch);
            assertTrue(
                    depth > defaults.nearDistance() && depth < 0.41 * defaults.farDistance(),
                    "depth between the near and far distances");
            assertTrue(Math.abs(viewX) < depth && Math.abs(viewY) < depth / 2, "in a 2:1 view");
        }
        assertTrue(
                defaults.orbitRadius() > diagonal / 2 && defaults.orbitRadius() < 2 * diagonal,
                "orbitRadius from 0.5 to 2 diagonals");
        assertEquals(
                0,
                defaults.getOrbitCentre().minus(scene.getBounds().getCentre()).length(),
                diagonal / 200);
    }

    @Test
    void movingTheStartClearsPitchAndOrbitRadius() {
        Scene maze = BuiltInScene.MAZE.createScene(100, 1);
        SceneDefaults inside =
                SceneDefaults.fitOrbitView(maze).withStartAt(new Vec2(50, 50), new Angle(0), maze.getBounds());
        assertEquals(CameraPose.of(50, 50, 50, 0), inside.startPose());
        assertEquals(0, inside.orbitRadius());
    }

    private static Scene generateRandomModel(Random random) {
        double scale = Math.pow(10, random.nextInt(11) - 3);
        Vec3 origin = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
                .times(random.nextBoolean() ? 1e7 : 0);
        double[] extent = {scale, scale, scale};
        extent[random.nextInt(3)] *= random.nextInt(3) * random.nextDouble();
        List<Vec3> vertices = new ArrayList<>();
        for (int i = 0; i < 6; i++) {
            vertices.add(origin.plus(new Vec3(
                    extent[0] * random.nextDouble(),
                    extent[1] * random.nextDouble(),
                    extent[2] * random.nextDouble())));
        }
        return Scene.of(List.of(new Face("", 0, vertices)));
    }
}
