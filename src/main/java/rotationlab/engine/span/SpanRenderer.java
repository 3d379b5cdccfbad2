package rotationlab.engine.span;

import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.scene.IntList;

/** Transforms, clips and projects polygons, and passes them to the {@link SpanRasterizer} from front to back. */
public final class SpanRenderer {
    private final ConvexMesh mesh;
    private final ViewParameters view;
    private final SpanRasterizer rasterizer;
    private final double lineWidth;
    private final PolygonShader shader;
    private final VertexBuffer vertices = new VertexBuffer();
    private final IntList frontToBack = new IntList();

    public SpanRenderer(
            ConvexMesh mesh, ViewParameters view, SpanRasterizer rasterizer, double lineWidth, boolean coarse) {
        this.mesh = mesh;
        this.view = view;
        this.rasterizer = rasterizer;
        this.lineWidth = lineWidth;
        shader = new PolygonShader(mesh, view);
        rasterizer.beginFrame(view.projection().getScissor(), coarse);
    }

    /** Draws a polygon, and records it if any of it is visible. */
    public void drawPolygon(int polygon) {
        if (projectPolygon(polygon) && fillPolygon(polygon)) {
            frontToBack.add(polygon);
        }
    }

    /**
     * Draws the image that the painter's algorithm gives for the first {@code polygonCount} polygons. Occluded polygons
     * are recorded too, since that algorithm would draw them.
     */
    public void drawInPainterOrder(IntList backToFront, int polygonCount) {
        for (int drawIndex = polygonCount - 1; drawIndex >= 0; drawIndex--) {
            if (projectPolygon(backToFront.get(drawIndex))) {
                fillPolygon(backToFront.get(drawIndex));
                frontToBack.add(backToFront.get(drawIndex));
            }
        }
    }

    /** The recorded polygons, from back to front. */
    public IntList getDrawOrder() {
        IntList backToFront = new IntList();
        for (int i = frontToBack.size() - 1; i >= 0; i--) {
            backToFront.add(frontToBack.get(i));
        }
        return backToFront;
    }

    /** Loads a polygon into {@link #vertices} in screen space, and returns whether it reaches the screen. */
    private boolean projectPolygon(int polygon) {
        mesh.loadPolygon(polygon, vertices);
        return view.transformToScreen(vertices);
    }

    private boolean fillPolygon(int polygon) {
        if (mesh.isLine(polygon)) {
            shader.selectLine(polygon, vertices);
            vertices.expandLineToQuad(lineWidth);
        } else {
            shader.selectPolygon(polygon);
        }
        return rasterizer.fillPolygon(vertices, shader);
    }
}
