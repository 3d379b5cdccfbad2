package rotationlab.engine;

import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Numerics;
import rotationlab.math.Vec3;

/**
 * Start reading the engine here. This is what a graphics card does: transform, clip and project each polygon, and draw
 * a pixel only if it is nearer than what is already there. That is the depth buffer (z-buffer) algorithm. It needs no
 * depth sorting, so polygons may come in any order and may intersect.
 *
 * @param width the screen width in pixels: pixel (x, y) has the index y · width + x
 * @param depthBuffer 1 / z of the nearest surface so far at each pixel; initially 0, which is infinitely far
 * @param sideBuffer that surface: 2n for the front of polygon n, and 2n + 1 for its back. Shading reads it afterwards.
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are the output, and instances are never compared.
public record ReferenceRasterizer(ViewParameters view, int width, float[] depthBuffer, int[] sideBuffer) {
    /** Draws a planar convex polygon, given in world space, and returns whether it reaches the screen. */
    public boolean drawPolygon(VertexBuffer vertices, int polygonIndex) {
        view.camera().transformToView(vertices); // Subtract the camera position, and rotate by −yaw and −pitch.
        vertices.clipToDepthRange(
                view.nearDistance(), view.fog().getFarDistance()); // Remove what is too near or too far.
        view.projection().projectToScreen(vertices); // Divide by z: x and y become pixels, and z remains the depth.
        for (int i = 2; i < vertices.getVertexCount(); i++) { // A convex polygon is a fan of triangles.
            drawTriangle(vertices.getVertex(0), vertices.getVertex(i - 1), vertices.getVertex(i), polygonIndex);
        }
        return view.projection().getScissor().overlapsBounds(vertices);
    }

    private void drawTriangle(Vec3 a, Vec3 b, Vec3 c, int polygonIndex) {
        double area = computeEdgeFunction(a, b, c.x(), c.y());
        if (area == 0) {
            return; // The triangle is seen edge-on.
        }
        int side = area > 0 ? 2 * polygonIndex : 2 * polygonIndex + 1;

        // Only pixels in the triangle's bounding box can be inside it.
        ScissorRectangle screen = view.projection().getScissor();
        int left = clampToPixel(Math.min(a.x(), Math.min(b.x(), c.x())), screen.left(), screen.right());
        int right = clampToPixel(Math.max(a.x(), Math.max(b.x(), c.x())) + 1, screen.left(), screen.right());
        int top = clampToPixel(Math.min(a.y(), Math.min(b.y(), c.y())), screen.top(), screen.bottom());
        int bottom = clampToPixel(Math.max(a.y(), Math.max(b.y(), c.y())) + 1, screen.top(), screen.bottom());

        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                // The barycentric coordinates of the pixel centre: each is 1 at its vertex, 0 on the opposite edge.
                double weightA = computeEdgeFunction(b, c, x + 0.5, y + 0.5) / area;
                double weightB = computeEdgeFunction(c, a, x + 0.5, y + 0.5) / area;
                double weightC = computeEdgeFunction(a, b, x + 0.5, y + 0.5) / area;
                if (weightA < 0 || weightB < 0 || weightC < 0) {
                    continue; // The pixel is outside the triangle.
                }
                // Perspective makes z non-linear across the screen, but 1 / z is linear. Larger means nearer.
                double inverseDepth = weightA / a.z() + weightB / b.z() + weightC / c.z();
                int index = y * width + x;
                if (inverseDepth > depthBuffer[index]) {
                    depthBuffer[index] = (float) inverseDepth;
                    sideBuffer[index] = side;
                }
            }
        }
    }

    /** Twice the signed area of the triangle from, to, (x, y). Its sign tells which side of the edge (x, y) is on. */
    private static double computeEdgeFunction(Vec3 from, Vec3 to, double x, double y) {
        return (from.x() - x) * (to.y() - y) - (from.y() - y) * (to.x() - x);
    }

    private static int clampToPixel(double coordinate, int min, int max) {
        return (int) Numerics.clamp(coordinate, min, max);
    }
}
