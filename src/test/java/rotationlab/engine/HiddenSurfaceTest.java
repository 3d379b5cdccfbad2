package rotationlab.engine;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.DepthFog;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.engine.span.SpanRenderer;
import rotationlab.math.Angle;
import rotationlab.math.Vec3;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;

class HiddenSurfaceTest {
    @Property(tries = 120, seed = "1", shrinking = ShrinkingMode.OFF)
    void matchesRayCasterForAnyFaceOrder(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        List<Face> faces = random.generateFaces((int) random.generateDouble(1, 50));
        CameraPose pose = random.generatePitchedPose();
        RenderSettings settings = random.generateSettings();
        assertBothPathsMatchRayCaster(faces, pose, settings);
        Collections.shuffle(faces, new Random(seed));
        assertBothPathsMatchRayCaster(faces, pose, settings);
    }

    @Property(tries = 30, seed = "2", shrinking = ShrinkingMode.OFF)
    void matchesRayCasterForScaledAndTranslatedScenes(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        // Powers of two keep coplanar faces coplanar.
        double scale = Math.pow(2, (int) random.generateDouble(-20, 20));
        Vec3 translation = new Vec3(1, -1, 1).times(scale * (1 << 22));
        List<Face> faces = new ArrayList<>();
        for (Face face : random.generateFaces(30)) {
            List<Vec3> transformed = face.vertices().stream()
                    .map(vertex -> new Vec3(Math.rint(vertex.x()), Math.rint(vertex.y()), Math.rint(vertex.z())))
                    .map(vertex -> vertex.times(scale).plus(translation))
                    .toList();
            faces.add(new Face("", face.colour(), transformed));
        }
        CameraPose pose = random.generatePitchedPose();
        assertBothPathsMatchRayCaster(
                faces,
                pose.withPosition(pose.position().times(scale).plus(translation)),
                TestRendering.DEFAULTS
                        .withValue(RenderSetting.NEAR_DISTANCE, scale)
                        .withValue(RenderSetting.FAR_DISTANCE, 900 * scale));
    }

    @Test
    void matchesRayCasterForBuiltInScenes() {
        for (BuiltInScene builtIn : BuiltInScene.values()) {
            Scene scene = builtIn.createScene(150, 1);
            List<Face> faces = IntStream.range(0, scene.getFaceCount())
                    .mapToObj(scene::getFace)
                    .toList();
            for (double pitch : new double[] {0, -90, -20, 35, 90}) {
                assertBothPathsMatchRayCaster(
                        faces,
                        builtIn.getDefaults().startPose().withPitch(new Angle(pitch)),
                        RenderSettings.createDefaults(builtIn.getDefaults()));
            }
        }
    }

    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void cullsBspNodesWithoutChangingTheImage(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        Scene scene = seed % 3 == 0
                ? Scene.of(random.generateFaces(60))
                : (seed % 3 == 1 ? BuiltInScene.MAZE : BuiltInScene.FIELD).createScene(900, (int) seed);
        CameraPose pose = random.generatePitchedPose();
        TestRendering culled = TestRendering.of(scene, pose, random.generateSettings());
        BspTree tree = culled.frame().getTree();
        SpanRasterizer unculled = new SpanRasterizer(TestRendering.WIDTH, TestRendering.HEIGHT);
        ViewParameters view = culled.frame().getView();
        SpanRenderer renderer = new SpanRenderer(tree.getMesh(), view, unculled, 1.5, !pose.isLevel());
        assertTrue(tree.traverseFrontToBack(pose.position(), box -> true, renderer::drawPolygon));
        new BackgroundRenderer(view, view.camera()::transformToView, TestRendering.NO_GROUND, unculled)
                .drawBackground();
        int[] differences = new int[unculled.getPixels().length];
        for (int i = 0; i < differences.length; i++) {
            // An occluded polygon may divide a pixel column into subcolumns, which moves its samples slightly.
            differences[i] = TestRendering.computeColourDifference(
                            unculled.getPixels()[i], culled.rasterizer().getPixels()[i])
                    / 12;
        }
        assertArrayEquals(new int[differences.length], differences);
    }

    @Property(tries = 40, seed = "4", shrinking = ShrinkingMode.OFF)
    void drawsSameAntialiasedImageOnBothRenderPaths(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        Scene scene =
                seed % 2 == 0 ? Scene.of(random.generateFaces(20)) : BuiltInScene.MAZE.createScene(400, (int) seed);
        CameraPose pose = random.generatePitchedPose();
        pose = pose.withPosition(pose.position().plus(new Vec3(1.3, 1.7, 1.9)));
        RenderSettings settings = random.generateSettings();
        SpanRasterizer rasterizer = new SpanRasterizer(TestRendering.WIDTH, TestRendering.HEIGHT);
        TestRendering.createPipeline(BspTree.of(scene), pose, settings, rasterizer)
                .enableAntialiasing()
                .drawFrame(VisibilityMode.EXACT);
        int[] bspPixels = rasterizer.getPixels().clone();
        TestRendering.createPipeline(BspTree.of(scene), pose, settings, rasterizer)
                .enableAntialiasing()
                .drawFrame(VisibilityMode.DEPTH);
        double totalDifference = 0;
        for (int i = 0; i < bspPixels.length; i++) {
            int difference = TestRendering.computeColourDifference(
                    bspPixels[i], rasterizer.getPixels()[i]);
            // With 4 samples, the error in a pixel's coverage is below one half.
            assertTrue(difference < 128, "pixel " + i);
            totalDifference += difference;
        }
        assertTrue(totalDifference / bspPixels.length < 1, "mean difference " + totalDifference / bspPixels.length);
    }

    /** Each sampled pixel must have the ray caster's face and depth, and the colour of that face rendered alone. */
    private static void assertBothPathsMatchRayCaster(List<Face> faces, CameraPose pose, RenderSettings settings) {
        assertFalse(TestRendering.of(faces, pose, settings).frame().isDepthBuffered(), "expected the BSP render path");
        assertMatchesRayCaster(faces, pose, settings);
        assertMatchesRayCaster(
                faces, pose, settings.withValue(RenderSetting.VISIBILITY_MODE, VisibilityMode.DEPTH.getNumber()));
    }

    private static void assertMatchesRayCaster(List<Face> faces, CameraPose pose, RenderSettings settings) {
        TestRendering rendering = TestRendering.of(faces, pose, settings);
        RayCaster rayCaster = new RayCaster(faces, pose, settings, TestRendering.WIDTH, TestRendering.HEIGHT);
        Map<Integer, TestRendering> singleFaceRenderings = new HashMap<>();
        for (int y = 1; y < TestRendering.HEIGHT; y += 4) {
            for (int x = y % 3; x < TestRendering.WIDTH; x += 4) {
                RayCaster.Hit hit = rayCaster.castRay(x + 0.5, y + 0.5);
                int expected = hit.face() < 0
                        ? DepthFog.FOG_COLOUR
                        : singleFaceRenderings
                                .computeIfAbsent(
                                        hit.face(),
                                        face -> TestRendering.of(
                                                List.of(faces.get(face)),
                                                pose,
                                                settings.withValue(
                                                        RenderSetting.VISIBILITY_MODE,
                                                        VisibilityMode.EXACT.getNumber())))
                                .rasterizer()
                                .getColourAt(x, y);
                int difference = TestRendering.computeColourDifference(
                        expected, rendering.rasterizer().getColourAt(x, y));
                int face = rendering.frame().pickFace(x + 0.5, y + 0.5);
                double depth = rendering.frame().pickDepth(x + 0.5, y + 0.5);
                boolean sameDepth = hit.face() < 0 || Math.abs(depth / hit.depth() - 1) < 1e-6;
                if ((face != hit.face() || difference > 2 || !sameDepth) && rayCaster.isAwayFromEdges(x, y)) {
                    assertEquals(hit.face(), face, "the face at " + x + ", " + y);
                    assertTrue(sameDepth, "the depth at " + x + ", " + y);
                    assertEquals(0, difference, "the colour at " + x + ", " + y);
                }
            }
        }
    }
}
