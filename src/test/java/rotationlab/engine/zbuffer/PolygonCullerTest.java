package rotationlab.engine.zbuffer;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.DepthBuffer;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.IntList;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;

class PolygonCullerTest {
    private static final SceneDefaults SCENE_DEFAULTS = new SceneDefaults(CameraPose.of(0, 0, 0, 20), 1, 10, 90, 0);

    @ParameterizedTest
    @CsvSource({"1, 1, 80, 201, 0", "2, 8, 83, 100, 200", "3, 8, 320, 10, 200", "4, 20, 201, 1, 200"})
    void cullsWithoutChangingDepthBufferOrDrawnPrimitives(
            int seed, double size, int width, int minSubPixelCount, int minOccludedCount) {
        BspTree tree = BspTree.of(generateTrianglePairs(new Random(seed), size));
        ConvexMesh mesh = tree.getMesh();
        ViewParameters view = ViewParameters.of(
                SCENE_DEFAULTS.startPose(), RenderSettings.createDefaults(SCENE_DEFAULTS), width, width * 0.75);
        DepthBuffer culledBuffer = new DepthBuffer(width, width);
        IntList drawn = new DepthRenderer(tree, view.camera()::transformToView, true, 1)
                .drawPrimitives(mesh.getSceneOrder(), mesh.getPrimitiveCount(), true, view, culledBuffer);

        VertexBuffer vertices = ScanlineRasterizer.transformVertices(mesh, view.camera()::transformToView);
        PolygonCuller culler = new PolygonCuller(mesh, vertices, view);
        DepthBuffer unculledBuffer = new DepthBuffer(width, width);
        ScanlineRasterizer rasterizer = new ScanlineRasterizer(vertices, view, unculledBuffer, true);
        IntList onScreen = new IntList();
        int subPixelCount = 0;
        int occludedCount = 0;
        for (int primitive = 0; primitive < mesh.getPrimitiveCount(); primitive++) {
            int last = mesh.getVertex(primitive, 2);
            if (rasterizer.drawQuad(
                    mesh.getVertex(primitive, 0), mesh.getVertex(primitive, 1), last, last, primitive)) {
                onScreen.add(primitive);
            }
            PolygonCuller.CullResult cullResult = culler.classifyPrimitive(primitive);
            subPixelCount += cullResult == PolygonCuller.CullResult.SUB_PIXEL ? 1 : 0;
            occludedCount += cullResult == PolygonCuller.CullResult.BACK_FACING
                            && culler.isOccluded(primitive, culledBuffer.hierarchicalDepth)
                    ? 1
                    : 0;
        }

        assertTrue(
                subPixelCount >= minSubPixelCount && occludedCount >= minOccludedCount,
                subPixelCount + " sub-pixel, " + occludedCount + " occluded");
        assertTrue(subPixelCount < onScreen.size() - 200, subPixelCount + " of " + onScreen.size());
        assertArrayEquals(onScreen.toArray(), drawn.toArray());
        assertArrayEquals(unculledBuffer.sideIds, culledBuffer.sideIds);
        for (int index = 0; index < width * width; index++) {
            assertEquals(
                    unculledBuffer.inverseDepths[index],
                    culledBuffer.inverseDepths[index],
                    1e-6 * unculledBuffer.inverseDepths[index]);
            // Of two coincident triangles with opposite windings, the later one is visible.
            assertTrue(culledBuffer.inverseDepths[index] == 0 || culledBuffer.sideIds[index] / 2 % 2 == 1);
        }
    }

    /** Triangles inside and outside the frustum, each followed by a copy with the opposite winding. */
    private static Scene generateTrianglePairs(Random random, double size) {
        Scene.Builder builder = new Scene.Builder();
        for (int pair = 0; pair < 10_000; pair++) {
            Vec3 a = new Vec3(random.nextDouble(-70, 40), random.nextDouble(-40, 40), random.nextDouble(0, 100));
            Vec3 b = a.plus(new Vec3(random.nextDouble(size), random.nextDouble(size), random.nextDouble(size)));
            Vec3 c = a.plus(new Vec3(random.nextDouble(size), random.nextDouble(size), random.nextDouble(size)));
            int first = builder.getVertexCount();
            List.of(a, b, c).forEach(vertex -> builder.addVertex(vertex.x(), vertex.y(), vertex.z()));
            for (List<Integer> winding : List.of(List.of(0, 1, 2), List.of(0, 2, 1))) {
                winding.forEach(vertex -> builder.addVertexIndex(first + vertex));
                builder.endFace("", 0);
            }
        }
        return builder.build();
    }
}
