package rotationlab.engine.zbuffer;

import rotationlab.engine.camera.InverseDepthPlane;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.raster.DepthBuffer;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.engine.raster.VertexBuffer;

/** Draws thick lines into a depth buffer with a DDA: one pixel at a time along the major (longer) axis. */
final class LineRasterizer {
    private final ViewParameters view;
    private final DepthBuffer depthBuffer;
    private final VertexBuffer vertices;
    private final double lineWidth;
    private final ScissorRectangle scissor;
    /** The scissor rectangle with x and y swapped, so that x-major and y-major lines share one loop. */
    private final ScissorRectangle transposedScissor;

    private final InverseDepthPlane plane;
    private final VertexBuffer line = new VertexBuffer();

    /** A scene with lines usually has many, so the first marks the whole scissor rectangle as dirty. */
    private boolean rowsMarkedDirty;

    /**
     * @param vertices in view space
     */
    LineRasterizer(VertexBuffer vertices, ViewParameters view, DepthBuffer depthBuffer, double lineWidth) {
        this.vertices = vertices;
        this.view = view;
        this.depthBuffer = depthBuffer;
        this.lineWidth = lineWidth;
        scissor = view.projection().getScissor();
        transposedScissor = new ScissorRectangle(
                /* left= */ scissor.top(),
                /* top= */ scissor.left(),
                /* right= */ scissor.bottom(),
                /* bottom= */ scissor.right());
        plane = new InverseDepthPlane(view.projection());
    }

    /**
     * Draws the line between two vertices.
     *
     * @param mayLieOnFace whether the line may be coplanar with a face, and must then be drawn on top of it
     * @return whether any of it is on the screen
     */
    boolean drawLine(int from, int to, int primitive, boolean mayLieOnFace) {
        line.setVertexCount(2);
        line.copyVertex(0, vertices, from);
        line.copyVertex(1, vertices, to);
        if (!view.clipAndProject(line)) {
            return false;
        }
        if (!rowsMarkedDirty) {
            rowsMarkedDirty = true;
            for (int row = scissor.top(); row < scissor.bottom(); row++) {
                depthBuffer.markDirty(row, scissor.left(), scissor.right());
            }
        }
        plane.setFromLine(line);
        boolean xMajor = Math.abs(line.getX(1) - line.getX(0)) >= Math.abs(line.getY(1) - line.getY(0));
        int farVertex = line.getZ(0) > line.getZ(1) ? 0 : 1;
        double majorStart = xMajor ? line.getX(farVertex) : line.getY(farVertex);
        double majorEnd = xMajor ? line.getX(1 - farVertex) : line.getY(1 - farVertex);
        double minorStart = xMajor ? line.getY(farVertex) : line.getX(farVertex);
        double slope = majorStart == majorEnd
                ? 0
                : ((xMajor ? line.getY(1 - farVertex) : line.getX(1 - farVertex)) - minorStart)
                        / (majorEnd - majorStart);
        double halfWidth = lineWidth / 2 * Math.sqrt(1 + slope * slope);
        double inverseDepthStep = xMajor ? plane.getGradientX() : plane.getGradientY();
        double minInverseDepth = 1 / line.getZ(farVertex);
        ScissorRectangle bounds = xMajor ? transposedScissor : scissor;
        int majorStride = xMajor ? 1 : depthBuffer.width;
        int minorStride = xMajor ? depthBuffer.width : 1;
        float[] inverseDepths = depthBuffer.inverseDepths;
        int[] sideIds = depthBuffer.sideIds;
        int end = bounds.toRow(Math.max(majorStart, majorEnd) + lineWidth / 2);
        for (int major = bounds.toRow(Math.min(majorStart, majorEnd) - lineWidth / 2); major < end; major++) {
            double minorCentre = minorStart + (major + 0.5 - majorStart) * slope;
            double inverseDepth =
                    Math.max(minInverseDepth, minInverseDepth + (major + 0.5 - majorStart) * inverseDepthStep);
            int startIndex = major * majorStride + bounds.toColumn(minorCentre - halfWidth) * minorStride;
            int endIndex = major * majorStride + bounds.toColumn(minorCentre + halfWidth) * minorStride;
            boolean onTop = mayLieOnFace
                    && isCentreVisible(bounds, major * majorStride, minorCentre, minorStride, inverseDepth);
            for (int index = startIndex; index < endIndex; index += minorStride) {
                if (onTop || inverseDepth > inverseDepths[index]) {
                    inverseDepths[index] = (float) inverseDepth;
                    sideIds[index] = 2 * primitive;
                }
            }
        }
        return true;
    }

    /** Tests the two pixels beside the line's centre. A face that contains the line is nearer at no more than one. */
    private boolean isCentreVisible(
            ScissorRectangle bounds, int offset, double minorCentre, int minorStride, double inverseDepth) {
        int nextMinor = bounds.toColumn(minorCentre);
        return nextMinor > bounds.left()
                && nextMinor < bounds.right()
                && inverseDepth * ScanlineRasterizer.TIE_RATIO
                        >= Math.min(
                                depthBuffer.inverseDepths[offset + (nextMinor - 1) * minorStride],
                                depthBuffer.inverseDepths[offset + nextMinor * minorStride]);
    }
}
