package rotationlab.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.engine.TestRendering.DEFAULTS;
import static rotationlab.engine.TestRendering.HEIGHT;
import static rotationlab.engine.TestRendering.WIDTH;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.DepthFog;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Angle;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;

/** Checks each pixel against the intersection of its ray with the ground plane. */
class BackgroundRendererTest {
    private static final SceneDefaults SCENE_DEFAULTS = new SceneDefaults(CameraPose.of(0, 0, 0, 0), 20, 1, 1000, -30);

    /** The smallest round number that is at least half the camera's height of 80. */
    private static final double GRID_SPACING = 50;

    @Property(tries = 60, seed = "1", shrinking = ShrinkingMode.OFF)
    void fogsGroundAndDrawsGridAtMultiplesOfSpacing(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        CameraPose randomPose = random.generatePitchedPose();
        CameraPose pose = randomPose.withPosition(
                new Vec3(randomPose.position().x(), 50, randomPose.position().z()));
        RayCaster rayCaster = new RayCaster(List.of(), pose, DEFAULTS, WIDTH, HEIGHT);
        for (VisibilityMode mode : List.of(VisibilityMode.EXACT, VisibilityMode.DEPTH)) {
            SpanRasterizer rasterizer = new SpanRasterizer(WIDTH, HEIGHT);
            new RenderPipeline(
                            BspTree.of(Scene.of(List.of())),
                            SCENE_DEFAULTS,
                            ViewParameters.of(pose, DEFAULTS, WIDTH, HEIGHT),
                            rasterizer,
                            1.5)
                    .drawFrame(mode);
            for (int y = 1; y < HEIGHT - 1; y++) {
                for (int x = 1; x < WIDTH - 1; x++) {
                    assertPixel(rayCaster, x, y, rasterizer.getColourAt(x, y) & 255);
                }
            }
        }
    }

    @Test
    void drawsNoGroundWhenCameraIsBelowIt() {
        for (double pitch : new double[] {-90, 0, 90}) {
            SpanRasterizer rasterizer = new SpanRasterizer(WIDTH, HEIGHT);
            ViewParameters view =
                    ViewParameters.of(CameraPose.of(0, -50, 0, 0).withPitch(new Angle(pitch)), DEFAULTS, WIDTH, HEIGHT);
            new RenderPipeline(BspTree.of(Scene.of(List.of())), SCENE_DEFAULTS, view, rasterizer, 1.5)
                    .drawFrame(VisibilityMode.EXACT);
            assertTrue(IntStream.of(rasterizer.getPixels())
                    .allMatch(pixel -> pixel == SpanRasterizer.toPixel(DepthFog.FOG_COLOUR)));
        }
    }

    /** The blue channel is 80 for unfogged ground, and 38 for the sky. */
    private static void assertPixel(RayCaster rayCaster, int x, int y, int blue) {
        double depth = computeGroundDepth(rayCaster, x + 0.5, y + 0.5);
        double groundBlue = depth > 0 && depth < 1000 ? 80 - 42 * depth / 1000 : 38;
        if (depth < 0 || depth > 800 || !intersectsGrid(rayCaster, x, y, 1.6)) {
            assertEquals(groundBlue, blue, 1.5, "ground pixel at " + x + ", " + y);
        } else if (depth < 300 && intersectsGrid(rayCaster, x, y, 0.15)) {
            assertTrue(blue > groundBlue + 8, "expected a grid line at " + x + ", " + y);
        }
    }

    /** Whether the vertices of a square around a pixel centre project into different grid cells. */
    private static boolean intersectsGrid(RayCaster rayCaster, int x, int y, double radius) {
        Set<String> cells = new TreeSet<>();
        for (int vertex = 0; vertex < 4; vertex++) {
            double pixelX = x + 0.5 + (vertex < 2 ? -radius : radius);
            double pixelY = y + 0.5 + (vertex % 2 == 0 ? -radius : radius);
            Vec3 hitPoint = rayCaster
                    .pose()
                    .position()
                    .plus(rayCaster
                            .computeRayDirection(pixelX, pixelY)
                            .times(computeGroundDepth(rayCaster, pixelX, pixelY)));
            cells.add(Math.floor(hitPoint.x() / GRID_SPACING) + " " + Math.floor(hitPoint.z() / GRID_SPACING));
        }
        return cells.size() > 1;
    }

    private static double computeGroundDepth(RayCaster rayCaster, double x, double y) {
        return -80 / rayCaster.computeRayDirection(x, y).y();
    }
}
