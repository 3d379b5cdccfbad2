package rotationlab.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.engine.TestRendering.DEFAULTS;
import static rotationlab.engine.TestRendering.HEIGHT;
import static rotationlab.engine.TestRendering.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;

/** Rendering artefacts known from other engines, each tested on a minimal scene. */
class RenderingArtefactsTest {
    private static final int WHITE = 0xffffff;
    private static final CameraPose ORIGIN = CameraPose.of(0, 0, 0, 0);

    @Test
    void clipsPolygonsAtTheNearPlane() {
        for (double startZ : new double[] {-5, 0}) {
            Face wall = Face.createWall("", WHITE, 1, startZ, 1, 5, 2);
            TestRendering rendering = TestRendering.of(
                    List.of(wall), CameraPose.of(0, 1, 0, 0), DEFAULTS.withValue(RenderSetting.NEAR_DISTANCE, 0.01));
            for (int x = 0; x < WIDTH; x++) {
                // Its far end, at x / z = 1/5, is a tenth of the width right of centre.
                assertEquals(x < 0.6 * WIDTH, rendering.isBackground(x, HEIGHT / 2), "column " + x);
            }
        }
    }

    @Test
    void drawsWallBaseOverFloorUnlessSortedByCentre() {
        List<Face> faces = List.of(
                Face.of(
                        "",
                        WHITE,
                        new Vec3(-50, 0, 1),
                        new Vec3(50, 0, 1),
                        new Vec3(50, 0, 101),
                        new Vec3(-50, 0, 101)),
                Face.createWall("", 0xff0000, -5, 60, 5, 60, 10));
        CameraPose pose = CameraPose.of(0, 5, 0, 0);
        int baseRow = HEIGHT / 2 + 5;
        RenderSettings byCentre = DEFAULTS.withValue(RenderSetting.VISIBILITY_MODE, VisibilityMode.CENTRE.getNumber());
        assertTrue((TestRendering.of(faces, pose, DEFAULTS).rasterizer().getColourAt(WIDTH / 2, baseRow) & 255) < 20);
        assertTrue((TestRendering.of(faces, pose, byCentre).rasterizer().getColourAt(WIDTH / 2, baseRow) & 255) > 200);
    }

    @Test
    void drawsLastFaceOnTopWithoutDepthSorting() {
        List<Face> faces =
                List.of(Face.createWall("", 0, -9, 20, 9, 20, 9), Face.createWall("", 0, -99, 90, 99, 90, 99));
        TestRendering rendering = TestRendering.of(
                faces, ORIGIN, DEFAULTS.withValue(RenderSetting.VISIBILITY_MODE, VisibilityMode.NONE.getNumber()));
        assertEquals(1, rendering.frame().pickFace(WIDTH / 2.0, HEIGHT / 2.0 - 5));
    }

    @Property(tries = 50, seed = "1")
    void drawsTriangleFanWithoutSeams(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        Face square = Face.createWall("", WHITE, -900, 100, 900, 100, 1800);
        Vec3 fanOrigin = new Vec3(random.generateDouble(-50, 50), random.generateDouble(860, 940), 100);
        List<Face> fan = new ArrayList<>();
        for (int side = 0; side < 4; side++) {
            Vec3 from = square.vertices().get(side);
            Vec3 to = square.vertices().get((side + 1) % 4);
            Vec3 between = from.plus(to.minus(from).times(random.generateDouble(0, 1)));
            fan.add(Face.of("", WHITE, fanOrigin, from, between));
            fan.add(Face.of("", WHITE, fanOrigin, between, to));
        }
        CameraPose pose = CameraPose.of(0, 900, 0, seed % 2 == 0 ? 0 : random.generateDouble(-20, 20));
        int[] squarePixels =
                TestRendering.of(List.of(square), pose, DEFAULTS).rasterizer().getPixels();
        int[] fanPixels = TestRendering.of(fan, pose, DEFAULTS).rasterizer().getPixels();
        for (int i = 0; i < squarePixels.length; i++) {
            assertTrue(
                    TestRendering.computeColourDifference(squarePixels[i], fanPixels[i]) <= 2, "a seam at pixel " + i);
        }
    }

    @Test
    void triangulatesConcaveFaceWithoutFillingItsConcavity() {
        List<Vec3> vertices = new ArrayList<>();
        int[] arch = {-60, -40, -20, -40, -20, 20, 20, 20, 20, -40, 60, -40, 60, 40, -60, 40};
        for (int i = 0; i < arch.length; i += 2) {
            vertices.add(new Vec3(arch[i], arch[i + 1], 80));
        }
        TestRendering rendering = TestRendering.of(List.of(new Face("", WHITE, vertices)), ORIGIN, DEFAULTS);
        for (int y = -39; y < 39; y++) {
            for (int x = -59; x < 59; x++) {
                assertEquals(x >= -20 && x < 20 && y >= -20, rendering.isBackground(WIDTH / 2 + x, HEIGHT / 2 + y));
            }
        }
    }

    @Test
    void appliesFogLinearlyWithDepth() {
        Face floor = Face.of("", WHITE, new Vec3(-4000, 0, 0), new Vec3(4000, 0, 0), new Vec3(0, 0, 4000));
        TestRendering rendering = TestRendering.of(List.of(floor), CameraPose.of(0, 100, 0, 0), DEFAULTS);
        for (int rowsBelowHorizon = 10; rowsBelowHorizon < HEIGHT / 2; rowsBelowHorizon++) {
            double depth = 100 * 80 / (rowsBelowHorizon + 0.5);
            // The green channel is 253 for an unfogged white floor, and 24 for the fog colour.
            int green = (rendering.rasterizer().getColourAt(WIDTH / 2, HEIGHT / 2 + rowsBelowHorizon) >> 8) & 255;
            assertEquals(24 + (253 - 24) * (1 - depth / 1000), green, 3);
        }
    }

    @Test
    void quantizesFogToTheConfiguredLevelCount() {
        Face wall = Face.createWall("", WHITE, 100, 0, 100, 2000, 2000);
        TestRendering rendering = TestRendering.of(
                List.of(wall), CameraPose.of(0, 1000, 0, 0), DEFAULTS.withValue(RenderSetting.FOG_LEVELS, 4));
        TreeSet<Integer> shades = new TreeSet<>();
        for (int x = WIDTH / 2 + 9; x < WIDTH; x++) {
            int colour = rendering.rasterizer().getColourAt(x, HEIGHT / 2);
            // A pixel on the border of two bands is a blend of both.
            if (colour == rendering.rasterizer().getColourAt(x - 1, HEIGHT / 2)) {
                shades.add(colour);
            }
        }
        assertEquals(4, shades.size());
    }

    @Test
    void shadesPerpendicularWallsDifferentlyAtEveryYaw() {
        for (int yaw = 0; yaw < 360; yaw += 3) {
            CameraPose pose = CameraPose.of(0, 50, 0, yaw);
            var sharedEdge = pose.toWorld(new Vec2(0, 100));
            List<Face> faces = new ArrayList<>();
            for (int side : new int[] {-50, 50}) {
                var end = pose.toWorld(new Vec2(side, 150));
                faces.add(Face.createWall("", 0xe0e0e0, sharedEdge.x(), sharedEdge.z(), end.x(), end.z(), 100));
            }
            var rasterizer = TestRendering.of(faces, pose, DEFAULTS).rasterizer();
            int difference = TestRendering.computeColourDifference(
                    rasterizer.getColourAt(WIDTH / 2 - 2, 60), rasterizer.getColourAt(WIDTH / 2 + 1, 60));
            assertTrue(difference >= 8, "colour difference " + difference + " at yaw " + yaw);
        }
    }

    @Test
    void hidesLineBehindWall() {
        List<Face> faces = List.of(
                Face.of("", WHITE, new Vec3(-80, 0, 100), new Vec3(80, 0, 100)),
                Face.createWall("", 0, 0, 50, 90, 50, 20));
        TestRendering rendering = TestRendering.of(faces, CameraPose.of(0, 10, 0, 0), DEFAULTS);
        assertFalse(rendering.isBackground(WIDTH / 2 - 30, HEIGHT / 2 + 8));
        assertTrue(TestRendering.computeColourDifference(
                        0, rendering.rasterizer().getColourAt(WIDTH / 2 + 30, HEIGHT / 2 + 8))
                < 5);
    }
}
