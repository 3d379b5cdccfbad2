package rotationlab.engine.zbuffer;

import java.util.function.Consumer;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.DepthBuffer;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.scene.IntList;
import rotationlab.scene.Scene;

/**
 * Culls a scene's primitives and passes the rest to the {@link ScanlineRasterizer}. The constructor transforms the
 * vertices into the mesh's scratch buffer, so a new instance invalidates the previous one for the same mesh.
 */
public final class DepthRenderer {
    private final Scene scene;
    private final ConvexMesh mesh;
    private final VertexBuffer vertices;
    private final boolean preservesPlanes;
    private final double lineWidth;
    private final IntList drawnPrimitives;
    private final IntList deferredBackFaces;

    /**
     * @param viewTransform transforms all scene vertices, in index order, from world space to view space
     * @param preservesPlanes whether planar faces remain planar; if not, each is drawn as triangles
     */
    public DepthRenderer(
            BspTree tree, Consumer<VertexBuffer> viewTransform, boolean preservesPlanes, double lineWidth) {
        this.preservesPlanes = preservesPlanes;
        this.lineWidth = lineWidth;
        scene = tree.getScene();
        mesh = tree.getMesh();
        vertices = ScanlineRasterizer.transformVertices(mesh, viewTransform);
        drawnPrimitives = new IntList(mesh.getPrimitiveCount());
        deferredBackFaces = mesh.getScratchPrimitives();
    }

    /**
     * Clears the depth buffer and draws the first {@code primitiveCount} primitives.
     *
     * @param depthTestEnabled false to draw each primitive over the earlier ones regardless of depth
     * @return the primitives that reached the screen; valid until the next call
     */
    public IntList drawPrimitives(
            IntList primitives,
            int primitiveCount,
            boolean depthTestEnabled,
            ViewParameters view,
            DepthBuffer depthBuffer) {
        ScanlineRasterizer rasterizer = new ScanlineRasterizer(vertices, view, depthBuffer, depthTestEnabled);
        PolygonCuller culler = new PolygonCuller(mesh, vertices, view);
        LineRasterizer lineRasterizer = new LineRasterizer(vertices, view, depthBuffer, lineWidth);
        drawnPrimitives.clear();
        for (int i = 0; i < primitiveCount; i++) {
            int primitive = primitives.get(i);
            if (mesh.isLine(primitive)) {
                // A line's depth test reads the faces that it may lie on.
                drawDeferredBackFaces(culler, rasterizer, depthBuffer);
                if (lineRasterizer.drawLine(
                        mesh.getVertex(primitive, 0), mesh.getVertex(primitive, 1), primitive, true)) {
                    drawnPrimitives.add(primitive);
                }
                continue;
            }
            PolygonCuller.CullResult cullResult = culler.classifyPrimitive(primitive);
            if (cullResult == PolygonCuller.CullResult.BACK_FACING && depthTestEnabled) {
                deferredBackFaces.add(primitive);
                drawnPrimitives.add(primitive);
            } else if (cullResult == PolygonCuller.CullResult.SUB_PIXEL || drawFan(primitive, rasterizer)) {
                drawnPrimitives.add(primitive);
            }
        }
        drawDeferredBackFaces(culler, rasterizer, depthBuffer);
        return drawnPrimitives;
    }

    private void drawDeferredBackFaces(PolygonCuller culler, ScanlineRasterizer rasterizer, DepthBuffer depthBuffer) {
        for (int i = 0; i < deferredBackFaces.size(); i++) {
            if (!culler.isOccluded(deferredBackFaces.get(i), depthBuffer.hierarchicalDepth)) {
                drawFan(deferredBackFaces.get(i), rasterizer);
            }
        }
        deferredBackFaces.clear();
    }

    private boolean drawFan(int primitive, ScanlineRasterizer rasterizer) {
        int fanOrigin = mesh.getVertex(primitive, 0);
        boolean onScreen = false;
        for (int vertexIndex = 1, lastIndex = mesh.getVertexCount(primitive) - 1; vertexIndex < lastIndex; ) {
            int b = mesh.getVertex(primitive, vertexIndex);
            int c = mesh.getVertex(primitive, vertexIndex + 1);
            vertexIndex += preservesPlanes && vertexIndex + 1 < lastIndex ? 2 : 1;
            onScreen |= rasterizer.drawQuad(fanOrigin, b, c, mesh.getVertex(primitive, vertexIndex), primitive);
        }
        return onScreen;
    }

    /** Draws the edges of every face, and returns the primitives of the faces that reached the screen. */
    public IntList drawWireframe(ViewParameters view, DepthBuffer depthBuffer) {
        depthBuffer.clear();
        LineRasterizer lineRasterizer = new LineRasterizer(vertices, view, depthBuffer, lineWidth);
        drawnPrimitives.clear();
        for (int face = 0; face < scene.getFaceCount(); face++) {
            int firstPrimitive = mesh.getFirstPrimitive(face);
            int endPrimitive = mesh.getFirstPrimitive(face + 1);
            int vertexCount = firstPrimitive < endPrimitive ? scene.getFaceVertexCount(face) : 0;
            boolean onScreen = false;
            for (int from = vertexCount - 1, to = 0; to < vertexCount; from = to++) {
                onScreen |= lineRasterizer.drawLine(
                        scene.getVertexIndex(face, from), scene.getVertexIndex(face, to), firstPrimitive, false);
            }
            for (int primitive = firstPrimitive; onScreen && primitive < endPrimitive; primitive++) {
                drawnPrimitives.add(primitive);
            }
        }
        return drawnPrimitives;
    }
}
