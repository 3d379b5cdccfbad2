package rotationlab.engine.bsp;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.engine.TestRendering.DEFAULTS;
import static rotationlab.engine.TestRendering.HEIGHT;
import static rotationlab.engine.TestRendering.WIDTH;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import rotationlab.engine.RandomScenes;
import rotationlab.engine.TestRendering;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Angle;
import rotationlab.math.Vec3;
import rotationlab.scene.Bounds;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.IntList;
import rotationlab.scene.Scene;

class BspTreeTest {
    private static final CameraPose INSIDE_MAZE =
            BuiltInScene.MAZE.getDefaults().startPose();

    @Test
    void partitionsMazeWithoutSplittingPolygons() {
        BspTree tree = BspTree.of(BuiltInScene.MAZE.createScene(1024, 1));
        IntList polygons = new IntList();
        assertTrue(tree.traverseFrontToBack(INSIDE_MAZE.position(), box -> true, polygons::add));
        assertEquals(1024, polygons.size());
    }

    @Test
    void drawsLargeMazeWithDepthBufferFirstAndBspTreeAfterwards() {
        BspTree tree = BspTree.of(BuiltInScene.MAZE.createScene(100_000, 1));
        SpanRasterizer rasterizer = new SpanRasterizer(WIDTH, HEIGHT);
        assertTrue(TestRendering.createPipeline(tree, INSIDE_MAZE, DEFAULTS, rasterizer)
                .drawFrame(VisibilityMode.EXACT)
                .isDepthBuffered());
        int centreColour = rasterizer.getColourAt(WIDTH / 2, HEIGHT / 2);
        assertTrue(TestRendering.createPipeline(tree, INSIDE_MAZE, DEFAULTS, rasterizer)
                        .drawFrame(VisibilityMode.EXACT)
                        .getPolygonCount()
                < 30);
        assertTrue(TestRendering.computeColourDifference(centreColour, rasterizer.getColourAt(WIDTH / 2, HEIGHT / 2))
                <= 1);
    }

    @Test
    void rejectsTraversalOfSlantedMeshOrMazeSeenFromOutside() {
        BspTree slantedMesh = BspTree.of(Scene.of(new RandomScenes(1).generateIntersectingTriangles(200)));
        BspTree maze = BspTree.of(BuiltInScene.MAZE.createScene(10_000, 1));
        IntList visited = new IntList();
        for (int traversal = 0; traversal < 3; traversal++) {
            assertFalse(slantedMesh.traverseFrontToBack(Vec3.ZERO, box -> true, visited::add));
            assertFalse(maze.traverseFrontToBack(new Vec3(0, 3000, -9000), box -> true, visited::add));
        }
        assertEquals(0, visited.size());
    }

    @Test
    void usesDepthBufferAfterTooManySplits() {
        RandomScenes random = new RandomScenes(1);
        List<Face> walls = new ArrayList<>();
        for (int i = 0; i < 1200; i++) {
            Vec3 from = random.generatePoint(200);
            Vec3 to = random.generatePoint(200);
            walls.add(Face.createWall("", 0xffffff, from.x(), from.z(), to.x(), to.z(), random.generateDouble(1, 9)));
        }
        CameraPose above = CameraPose.of(0, 200, -200, 0).withPitch(new Angle(-45));
        SpanRasterizer rasterizer = new SpanRasterizer(WIDTH, HEIGHT);
        BspTree tree = BspTree.of(Scene.of(walls));
        assertTrue(TestRendering.createPipeline(tree, above, DEFAULTS, rasterizer)
                .drawFrame(VisibilityMode.EXACT)
                .isDepthBuffered());
        assertTrue(tree.getMesh().getFragmentCount() > 0 && tree.getMesh().getFragmentCount() < 10_000);
        int[] fallbackPixels = rasterizer.getPixels().clone();
        TestRendering.createPipeline(tree, above, DEFAULTS, rasterizer).drawFrame(VisibilityMode.DEPTH);
        assertArrayEquals(rasterizer.getPixels(), fallbackPixels);
    }

    @Property(tries = 30, seed = "1", shrinking = ShrinkingMode.OFF)
    void findsSameFacesInRegionBeforeAndAfterSplitting(@ForAll long seed) {
        Scene scene = BuiltInScene.MAZE.createScene(900, (int) seed);
        Vec3 centre = new RandomScenes(seed).generatePoint(200);
        Set<Integer> expected = new TreeSet<>();
        for (int face = 0; face < scene.getFaceCount(); face++) {
            // Maze walls are axis-aligned, with the minimum at vertex 0 and the maximum at vertex 2.
            Vec3 low = scene.getFaceVertex(face, 0).minus(centre);
            Vec3 high = scene.getFaceVertex(face, 2).minus(centre);
            if (Math.max(low.x(), Math.max(low.y(), low.z())) <= 220
                    && Math.min(high.x(), Math.min(high.y(), high.z())) >= -220) {
                expected.add(face);
            }
        }
        BspTree tree = BspTree.of(scene);
        for (int traversal = 0; traversal < 2; traversal++) {
            Set<Integer> actual = new TreeSet<>();
            tree.visitPolygonsInRegion(
                    Bounds.ofCube(centre, 220),
                    polygon -> actual.add(tree.getMesh().getFace(polygon)));
            assertEquals(expected, actual);
            TestRendering.createPipeline(tree, INSIDE_MAZE, DEFAULTS, new SpanRasterizer(WIDTH, HEIGHT))
                    .drawFrame(VisibilityMode.EXACT);
        }
    }

    @Test
    void drawsNothingForEmptyOrDegenerateScene() {
        for (List<Face> faces : List.of(List.<Face>of(), List.of(Face.of("", 0, Vec3.ZERO, Vec3.ZERO, Vec3.ZERO)))) {
            assertEquals(
                    0, TestRendering.of(faces, INSIDE_MAZE, DEFAULTS).frame().getPolygonCount());
        }
    }
}
