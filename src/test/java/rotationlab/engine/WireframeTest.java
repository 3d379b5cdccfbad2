package rotationlab.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.engine.TestRendering.DEFAULTS;
import static rotationlab.engine.TestRendering.HEIGHT;
import static rotationlab.engine.TestRendering.WIDTH;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.DepthFog;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;

class WireframeTest {
    /** Occluded edges are drawn too. */
    @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
    void drawsLinesExactlyAlongFaceEdges(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        List<Face> faces = random.generateIntersectingTriangles(3).stream()
                .map(face -> new Face("", 0xffffff, face.vertices()))
                .toList();
        CameraPose randomPose = random.generatePitchedPose();
        CameraPose pose = randomPose.withPosition(randomPose.getViewDirection().times(-200));
        SpanRasterizer rasterizer = new SpanRasterizer(WIDTH, HEIGHT);
        TestRendering.createPipeline(BspTree.of(Scene.of(faces)), pose, DEFAULTS, rasterizer)
                .drawWireframe();
        int edgePixelCount = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                double distance = computePixelDistanceToNearestEdge(
                        faces, new RayCaster(faces, pose, DEFAULTS, WIDTH, HEIGHT), x, y);
                boolean covered = rasterizer.getColourAt(x, y) != DepthFog.FOG_COLOUR;
                assertTrue(covered ? distance < 2.2 : distance > 0.5, x + ", " + y + " is " + distance + " away");
                edgePixelCount += covered ? 1 : 0;
            }
        }
        assertTrue(edgePixelCount > 50);
    }

    @Test
    void drawsAndPicksThousandsOfIntersectingFaces() {
        List<Face> faces = new RandomScenes(1).generateIntersectingTriangles(8000);
        CameraPose pose = CameraPose.of(0, 0, -300, 0);
        RenderedFrame frame = TestRendering.createPipeline(
                        BspTree.of(Scene.of(faces)), pose, DEFAULTS, new SpanRasterizer(WIDTH, HEIGHT))
                .drawWireframe();
        assertEquals(8000, frame.getDrawnFaces().size());
        assertEquals(
                new RayCaster(faces, pose, DEFAULTS, WIDTH, HEIGHT)
                        .castRay(80.5, 60.5)
                        .face(),
                frame.pickFace(80.5, 60.5));
    }

    /** Computed in world space: each vertex is scaled along its ray to a depth of 1, like the pixel's ray. */
    private static double computePixelDistanceToNearestEdge(List<Face> faces, RayCaster rayCaster, int x, int y) {
        Vec3 forward = rayCaster.computeRayDirection(WIDTH / 2.0, HEIGHT / 2.0);
        Vec3 ray = rayCaster.computeRayDirection(x + 0.5, y + 0.5);
        double minDistance = Double.POSITIVE_INFINITY;
        for (Face face : faces) {
            for (int vertex = 0; vertex < 3; vertex++) {
                Vec3 a = face.vertices().get(vertex).minus(rayCaster.pose().position());
                Vec3 b = face.vertices()
                        .get((vertex + 1) % 3)
                        .minus(rayCaster.pose().position());
                Vec3 from = a.times(1 / a.dot(forward));
                Vec3 edge = b.times(1 / b.dot(forward)).minus(from);
                double fraction = Math.max(0, Math.min(1, ray.minus(from).dot(edge) / edge.dot(edge)));
                minDistance = Math.min(
                        minDistance, from.plus(edge.times(fraction)).minus(ray).length() * WIDTH / 2);
            }
        }
        return minDistance;
    }
}
