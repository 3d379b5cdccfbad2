package rotationlab.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.engine.TestRendering.DEFAULTS;
import static rotationlab.engine.TestRendering.HEIGHT;
import static rotationlab.engine.TestRendering.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.DepthBuffer;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;

/** Checks the reference rasterizer against the ray caster, and the optimised render paths against the reference. */
class ReferenceRasterizerTest {
    /** Relative. A near plane at 1e-9 projects vertices about 1e13 pixels away, where edge functions lose precision. */
    private static final double DEPTH_TOLERANCE = 1e-3;

    @Property(tries = 30, seed = "1", shrinking = ShrinkingMode.OFF)
    void matchesRayCaster(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        List<Face> faces = random.generateIntersectingTriangles(12);
        CameraPose pose = generatePoseFacingOrigin(random);
        RenderSettings settings = random.generateSettings();
        DepthBuffer actual = drawReference(Scene.of(faces), pose, settings).getDepthBuffer();
        RayCaster rayCaster = new RayCaster(faces, pose, settings, WIDTH, HEIGHT);
        for (int y = 0; y < HEIGHT; y += 2) {
            for (int x = y % 3; x < WIDTH; x += 3) {
                RayCaster.Hit expected = rayCaster.castRay(x + 0.5, y + 0.5);
                double inverseDepth = expected.face() < 0 ? 0 : 1 / expected.depth();
                assertEquals(expected.face(), actual.getPrimitiveAt(x, y), "face at " + x + ", " + y);
                assertEquals(inverseDepth, actual.inverseDepths[y * WIDTH + x], DEPTH_TOLERANCE * inverseDepth);
            }
        }
    }

    @Property(tries = 60, seed = "2", shrinking = ShrinkingMode.OFF)
    void drawsSameDepthBufferAsScanlineRasterizer(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        Scene scene = Scene.of(random.generateFaces(40));
        assertSameDepthBuffer(scene, generatePoseFacingOrigin(random), random.generateSettings());
    }

    /** Small triangles that share vertices enable both sub-pixel culling and occlusion culling of back faces. */
    @Property(tries = 15, seed = "3", shrinking = ShrinkingMode.OFF)
    void drawsSameDepthBufferAsCulledDenseMesh(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        Scene sphere = createSphere((int) random.generateDouble(20, 120));
        assertSameDepthBuffer(sphere, generatePoseFacingOrigin(random), DEFAULTS);
    }

    /** The span rasterizer antialiases, so the comparison omits pixels near an edge of the reference image. */
    @Property(tries = 40, seed = "4", shrinking = ShrinkingMode.OFF)
    void drawsSameImageAsBspTreeAndSpanRasterizer(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        Scene scene = seed % 2 == 0
                ? Scene.of(random.generateIntersectingTriangles(12))
                : BuiltInScene.MAZE.createScene(400, (int) seed);
        CameraPose pose = generatePoseFacingOrigin(random);
        SpanRasterizer expected = drawReference(scene, pose, DEFAULTS);
        TestRendering actual = TestRendering.of(scene, pose, DEFAULTS);
        assertFalse(actual.frame().isDepthBuffered(), "expected the BSP render path");
        int comparedCount = 0;
        int mismatchCount = 0;
        for (int y = 1; y < HEIGHT - 1; y += 2) {
            for (int x = 1; x < WIDTH - 1; x += 2) {
                int primitive = expected.getDepthBuffer().getPrimitiveAt(x, y);
                if (primitive >= 0 && isInteriorPixel(expected.getDepthBuffer(), x, y)) {
                    comparedCount++;
                    assertEquals(
                            actual.frame().getTree().getMesh().getFace(primitive),
                            actual.frame().pickFace(x + 0.5, y + 0.5),
                            "face at " + x + ", " + y);
                    int difference = TestRendering.computeColourDifference(
                            expected.getColourAt(x, y), actual.rasterizer().getColourAt(x, y));
                    mismatchCount += difference > 2 ? 1 : 0;
                }
            }
        }
        assertTrue(comparedCount > 0, "no pixel was compared");
        // A sliver that covers no pixel centre is absent from the reference image, but tints antialiased pixels.
        assertTrue(mismatchCount <= comparedCount / 100, mismatchCount + " of " + comparedCount + " colours differ");
    }

    @Property(tries = 10, seed = "5", shrinking = ShrinkingMode.OFF)
    void drawsSameAntialiasedPartialAndDepthImagesOfTheTutorialScene(@ForAll long seed) {
        BspTree tree = BspTree.of(BuiltInScene.CYCLE.createScene(0, 0));
        CameraPose pose = BuiltInScene.CYCLE.getDefaults().startPose();
        RenderSettings settings = new RandomScenes(seed).generateSettings();
        List<Consumer<RenderPipeline>> operations = new ArrayList<>();
        operations.add(pipeline -> pipeline.enableAntialiasing().drawFrame(VisibilityMode.DEPTH));
        operations.add(pipeline -> pipeline.drawPartialFrame(pipeline.drawFrame(VisibilityMode.DEPTH), 2));
        operations.add(pipeline -> pipeline.drawDepthImage(pipeline.drawFrame(VisibilityMode.DEPTH), 2));
        for (Consumer<RenderPipeline> operation : operations) {
            SpanRasterizer expected = new SpanRasterizer(WIDTH, HEIGHT);
            SpanRasterizer actual = new SpanRasterizer(WIDTH, HEIGHT);
            operation.accept(
                    TestRendering.createPipeline(tree, pose, settings, expected).useReferenceRasterizer());
            operation.accept(TestRendering.createPipeline(tree, pose, settings, actual));
            int mismatchCount = 0;
            for (int index = 0; index < WIDTH * HEIGHT; index++) {
                mismatchCount +=
                        TestRendering.computeColourDifference(expected.getPixels()[index], actual.getPixels()[index])
                                        > 2
                                ? 1
                                : 0;
            }
            assertTrue(mismatchCount <= 2, mismatchCount + " pixels differ");
        }
    }

    /** Depths must be equal except at a few pixel centres that lie on an edge. Coplanar faces may tie differently. */
    private static void assertSameDepthBuffer(Scene scene, CameraPose pose, RenderSettings settings) {
        DepthBuffer expected = drawReference(scene, pose, settings).getDepthBuffer();
        SpanRasterizer rasterizer = new SpanRasterizer(WIDTH, HEIGHT);
        TestRendering.createPipeline(BspTree.of(scene), pose, settings, rasterizer)
                .drawFrame(VisibilityMode.DEPTH);
        DepthBuffer actual = rasterizer.getDepthBuffer();
        int coveredCount = 0;
        int mismatchCount = 0;
        for (int index = 0; index < WIDTH * HEIGHT; index++) {
            double inverseDepth = expected.inverseDepths[index];
            coveredCount += inverseDepth > 0 ? 1 : 0;
            mismatchCount +=
                    Math.abs(actual.inverseDepths[index] - inverseDepth) > DEPTH_TOLERANCE * inverseDepth ? 1 : 0;
        }
        assertTrue(coveredCount > 0, "the scene is not in view");
        assertTrue(mismatchCount <= 2, mismatchCount + " of " + coveredCount + " depths differ");
    }

    private static SpanRasterizer drawReference(Scene scene, CameraPose pose, RenderSettings settings) {
        SpanRasterizer rasterizer = new SpanRasterizer(WIDTH, HEIGHT);
        TestRendering.createPipeline(BspTree.of(scene), pose, settings, rasterizer)
                .useReferenceRasterizer()
                .drawFrame(VisibilityMode.DEPTH);
        return rasterizer;
    }

    /** Whether a pixel and its 8 neighbours all show the same primitive. */
    private static boolean isInteriorPixel(DepthBuffer buffer, int x, int y) {
        for (int neighbour = 0; neighbour < 9; neighbour++) {
            if (buffer.getPrimitiveAt(x - 1 + neighbour % 3, y - 1 + neighbour / 3) != buffer.getPrimitiveAt(x, y)) {
                return false;
            }
        }
        return true;
    }

    /** The camera is often inside the scene, where polygons are clipped. A random offset takes it off the grid. */
    private static CameraPose generatePoseFacingOrigin(RandomScenes random) {
        CameraPose pose = random.generatePitchedPose();
        return pose.withPosition(
                pose.getViewDirection().times(-random.generateDouble(40, 220)).plus(random.generatePoint(5)));
    }

    /** A UV sphere of radius 60 around the origin, with {@code 2 · segmentCount²} triangles. */
    private static Scene createSphere(int segmentCount) {
        Scene.Builder builder = new Scene.Builder();
        for (int ring = 0; ring <= segmentCount; ring++) {
            for (int segment = 0; segment < segmentCount; segment++) {
                double polar = Math.PI * ring / segmentCount;
                double azimuth = 2 * Math.PI * segment / segmentCount;
                double ringRadius = 60 * Math.sin(polar);
                builder.addVertex(ringRadius * Math.cos(azimuth), 60 * Math.cos(polar), ringRadius * Math.sin(azimuth));
            }
        }
        for (int a = 0; a < segmentCount * segmentCount; a++) {
            int b = a - a % segmentCount + (a + 1) % segmentCount;
            for (List<Integer> triangle :
                    List.of(List.of(a, b, b + segmentCount), List.of(a, b + segmentCount, a + segmentCount))) {
                triangle.forEach(builder::addVertexIndex);
                builder.endFace("", 0xffffff);
            }
        }
        return builder.build();
    }
}
