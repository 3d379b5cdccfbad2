package rotationlab.engine.raster;

/** The colour of a polygon by screen position. Both x and y are in units of 1 / {@link SpanRasterizer#SUBROWS_PER_PIXEL} pixel. */
public interface PixelShader {
    /** Returns the colour as 0xRRGGBB. */
    int computeColour(int x, int y);

    /** The y down to which the colour just computed at (x, y) is constant. It may be far below the screen. */
    int findNextColourChange(int x, int y);

    /** A constant colour. */
    record FlatShader(int colour) implements PixelShader {
        @Override
        public int computeColour(int x, int y) {
            return colour;
        }

        @Override
        public int findNextColourChange(int x, int y) {
            return SpanRasterizer.MAX_SUBROW;
        }
    }
}
