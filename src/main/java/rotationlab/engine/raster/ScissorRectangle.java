package rotationlab.engine.raster;

/** The region of the screen that may be drawn, in integer pixels. {@code right} and {@code bottom} are exclusive. */
public record ScissorRectangle(int left, int top, int right, int bottom) {
    public boolean containsPoint(double x, double y) {
        return x >= left && x <= right && y >= top && y <= bottom;
    }

    /** The first column whose centre is right of x, clamped to [left, right]. */
    public int toColumn(double x) {
        return x <= left ? left : x >= right ? right : (int) (x + SpanRasterizer.ROUNDING_BIAS);
    }

    /** The first row whose centre is below y, clamped to [top, bottom]. */
    public int toRow(double y) {
        return y <= top ? top : y >= bottom ? bottom : (int) (y + SpanRasterizer.ROUNDING_BIAS);
    }

    /** Whether the bounding box of a screen-space polygon overlaps this rectangle. */
    public boolean overlapsBounds(VertexBuffer polygon) {
        double[] coordinates = polygon.getCoordinates();
        int insideMask = 0;
        for (int vertex = 0; vertex < polygon.getVertexCount(); vertex++) {
            double x = coordinates[3 * vertex];
            double y = coordinates[3 * vertex + 1];
            insideMask |= (x > left ? 1 : 0) | (x < right ? 2 : 0) | (y > top ? 4 : 0) | (y < bottom ? 8 : 0);
        }
        return insideMask == 15;
    }
}
