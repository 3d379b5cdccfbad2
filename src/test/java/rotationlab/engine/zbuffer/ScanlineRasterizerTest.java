package rotationlab.engine.zbuffer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.engine.TestRendering.DEFAULTS;
import static rotationlab.engine.TestRendering.HEIGHT;
import static rotationlab.engine.TestRendering.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import rotationlab.engine.RandomScenes;
import rotationlab.engine.RayCaster;
import rotationlab.engine.RenderPipeline;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.TestRendering;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.DepthFog;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Angle;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;

class ScanlineRasterizerTest {
    private static final RenderSettings DEPTH_BUFFER_SETTINGS =
            DEFAULTS.withValue(RenderSetting.VISIBILITY_MODE, VisibilityMode.DEPTH.getNumber());
    private static final CameraPose OUTSIDE = CameraPose.of(0, 90, -250, 0).withPitch(new Angle(-20));

    @Test
    void matchesRayCasterForThousandsOfIntersectingFaces() {
        List<Face> faces = new RandomScenes(1).generateIntersectingTriangles(4000);
        TestRendering rendering = TestRendering.of(faces, OUTSIDE, DEFAULTS);
        assertEquals(4000, rendering.frame().getDrawnFaces().size());
        RayCaster rayCaster = new RayCaster(faces, OUTSIDE, DEFAULTS, WIDTH, HEIGHT);
        for (int y = 20; y < HEIGHT - 20; y += 3) {
            for (int x = 40; x < WIDTH - 40; x += 3) {
                int face = rayCaster.castRay(x + 0.5, y + 0.5).face();
                assertEquals(face, rendering.frame().pickFace(x + 0.5, y + 0.5), x + ", " + y);
                assertEquals(face < 0, rendering.isBackground(x, y));
            }
        }
    }

    @Test
    void drawsLastFaceOnTopWithoutDepthTest() {
        List<Face> faces = new RandomScenes(2).generateIntersectingTriangles(300);
        TestRendering rendering = TestRendering.of(
                faces, OUTSIDE, DEFAULTS.withValue(RenderSetting.VISIBILITY_MODE, VisibilityMode.NONE.getNumber()));
        for (int x = 60; x < 100; x++) {
            int lastFace = -1;
            for (int face = 0; face < faces.size(); face++) {
                RayCaster isolated = new RayCaster(List.of(faces.get(face)), OUTSIDE, DEFAULTS, WIDTH, HEIGHT);
                lastFace = isolated.castRay(x + 0.5, 60.5).face() == 0 ? face : lastFace;
            }
            assertEquals(lastFace, rendering.frame().pickFace(x + 0.5, 60.5));
        }
    }

    /** The vertices are rounded to 6 decimal places, as in a file, so the two planes differ slightly. */
    @Property(tries = 200, seed = "1", shrinking = ShrinkingMode.OFF)
    void drawsCoplanarFacesWithoutZFighting(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        Vec3 u = random.generatePoint(100);
        Vec3 v = random.generatePoint(100);
        Face wall = createRoundedFace(0xff0000, u.plus(v), u.minus(v), u.plus(v).times(-1), v.minus(u));
        Face decal = createRoundedFace(
                0x0000ff, u.times(0.9), v.times(0.7), u.plus(v).times(-0.6));
        CameraPose pose = random.generatePitchedPose();
        pose = pose.withPosition(pose.getViewDirection().times(-random.generateDouble(5, 300)));
        for (RenderSettings settings : List.of(DEFAULTS, DEPTH_BUFFER_SETTINGS)) {
            int[] isolated = TestRendering.of(List.of(decal), pose, DEPTH_BUFFER_SETTINGS)
                    .rasterizer()
                    .getPixels();
            TestRendering both = TestRendering.of(List.of(wall, decal), pose, settings);
            RayCaster rayCaster = new RayCaster(List.of(decal), pose, settings, WIDTH, HEIGHT);
            for (int index = 0; index < isolated.length; index++) {
                int x = index % WIDTH;
                int y = index / WIDTH;
                if (rayCaster.castRay(x + 0.5, y + 0.5).face() == 0
                        && (both.rasterizer().getColourAt(x, y) >> 16) > 40) {
                    assertFalse(rayCaster.isAwayFromEdges(x, y), "the wall shows through at " + x + ", " + y);
                }
            }
        }
    }

    @Property(tries = 50, seed = "2", shrinking = ShrinkingMode.OFF)
    void drawsLineOnFloorAndHidesLineBelowIt(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        Vec3 from = new Vec3(random.generateDouble(-90, 90), 0, random.generateDouble(100, 300));
        Vec3 to = new Vec3(random.generateDouble(-90, 90), 0, random.generateDouble(100, 300));
        Vec3 down = new Vec3(0, -8, 0);
        Face floor = Face.of("", 0, new Vec3(-4000, 0, -900), new Vec3(4000, 0, -900), new Vec3(0, 0, 4000));
        CameraPose pose = CameraPose.of(0, 50, 0, 0).withPitch(new Angle(random.generateDouble(-30, 0)));
        TestRendering isolated =
                TestRendering.of(List.of(Face.of("", 0xffffff, from, to)), pose, DEPTH_BUFFER_SETTINGS);
        TestRendering onFloor =
                TestRendering.of(List.of(Face.of("", 0xffffff, from, to), floor), pose, DEPTH_BUFFER_SETTINGS);
        TestRendering belowFloor = TestRendering.of(
                List.of(floor, Face.of("", 0xffffff, from.plus(down), to.plus(down))), pose, DEPTH_BUFFER_SETTINGS);
        assertTrue(countWhitePixels(isolated) > 0);
        // The line's caps extend past its endpoints, and may be hidden by the floor.
        assertEquals(countWhitePixels(isolated), countWhitePixels(onFloor), 4);
        assertEquals(0, countWhitePixels(belowFloor));
    }

    @Test
    void blendsEdgePixelsOnlyWhenAntialiased() {
        // A black wall that extends right from the centre of pixel column 90.
        BspTree tree = BspTree.of(Scene.of(List.of(Face.createWall("", 0, 10.5, 80, 500, 80, 500))));
        SpanRasterizer rasterizer = new SpanRasterizer(WIDTH, HEIGHT);
        RenderSettings noFog = DEFAULTS.withValue(RenderSetting.FOG_LEVELS, 1);
        assertTrue(TestRendering.createPipeline(tree, CameraPose.of(0, 200, 0, 0), noFog, rasterizer)
                .drawFrame(VisibilityMode.DEPTH)
                .isAliased());
        assertEquals(0, rasterizer.getColourAt(90, 60));
        assertFalse(TestRendering.createPipeline(tree, CameraPose.of(0, 200, 0, 0), noFog, rasterizer)
                .enableAntialiasing()
                .drawFrame(VisibilityMode.DEPTH)
                .isAliased());
        assertEquals(
                List.of(0x121826, 0x090c13, 0),
                IntStream.of(89, 90, 91)
                        .mapToObj(x -> rasterizer.getColourAt(x, 60))
                        .toList());
    }

    @Test
    void drawsDepthImageOfPartialFrames() {
        Face near = Face.createWall("", 0xff0000, -20, 100, 20, 100, 100);
        Face far = Face.createWall("", 0x0000ff, -150, 300, 150, 300, 100);
        SpanRasterizer rasterizer = new SpanRasterizer(WIDTH, HEIGHT);
        RenderPipeline pipeline = TestRendering.createPipeline(
                BspTree.of(Scene.of(List.of(near, far))), CameraPose.of(0, 50, 0, 0), DEFAULTS, rasterizer);
        RenderedFrame frame = pipeline.drawFrame(VisibilityMode.DEPTH);
        int[] completePixels = rasterizer.getPixels().clone();
        pipeline.drawDepthImage(frame, 1);
        assertEquals(List.of(0xffffff, 0), List.of(rasterizer.getColourAt(80, 60), rasterizer.getColourAt(110, 60)));
        assertEquals(1, frame.pickFace(110, 60));
        pipeline.drawDepthImage(frame, 2);
        assertEquals(0xffffff, rasterizer.getColourAt(80, 60));
        assertTrue(rasterizer.getColourAt(110, 60) > 0 && rasterizer.getColourAt(110, 60) < 0x808080);
        pipeline.drawPartialFrame(frame, 1);
        assertEquals(DepthFog.FOG_COLOUR, rasterizer.getColourAt(110, 60));
        pipeline.drawPartialFrame(frame, 2);
        assertArrayEquals(completePixels, rasterizer.getPixels());
    }

    private static double countWhitePixels(TestRendering rendering) {
        return IntStream.of(rendering.rasterizer().getPixels())
                .filter(pixel -> (pixel & 0xff) > 128)
                .count();
    }

    private static Face createRoundedFace(int colour, Vec3... vertices) {
        List<Vec3> roundedVertices = new ArrayList<>();
        for (Vec3 vertex : vertices) {
            Vec3 millionths = vertex.times(1e6);
            roundedVertices.add(
                    new Vec3(Math.rint(millionths.x()), Math.rint(millionths.y()), Math.rint(millionths.z()))
                            .times(1e-6));
        }
        return new Face("", colour, roundedVertices);
    }
}
