package rotationlab.page.world.view;

import rotationlab.engine.raster.SpanRasterizer;

/** Compares a rendered image with a correct reference image, and hatches the areas that differ. */
public final class ImageDiffOverlay {
    private static final int STRIPE_PIXEL = SpanRasterizer.toPixel(0xffffff);
    private static final int STRIPE_BORDER_PIXEL = SpanRasterizer.toPixel(0xe0201c);

    /** Channel differences up to this value, out of 255, come from rounding and are imperceptible. */
    private static final int CHANNEL_TOLERANCE = 6;

    private ImageDiffOverlay() {}

    /**
     * Draws diagonal stripes on {@code actual} where it differs from {@code expected}.
     *
     * @param stripeWidth in pixels; 0 only measures the difference
     * @return the fraction of pixels that differ, 0 to 1
     */
    public static double markDifferences(SpanRasterizer actual, SpanRasterizer expected, int stripeWidth) {
        int width = actual.getWidth();
        int[] actualPixels = actual.getPixels();
        int[] expectedPixels = expected.getPixels();
        int mismatchCount = 0;
        for (int y = 0; y + 1 < actual.getHeight(); y++) {
            for (int x = 0; x + 1 < width; x++) {
                int index = y * width + x;
                // Antialiased edges can differ slightly, so a pixel counts only if its right and lower neighbours also
                // differ.
                if (actualPixels[index] != expectedPixels[index]
                        && exceedsTolerance(actualPixels[index], expectedPixels[index])
                        && exceedsTolerance(actualPixels[index + 1], expectedPixels[index + 1])
                        && exceedsTolerance(actualPixels[index + width], expectedPixels[index + width])) {
                    mismatchCount++;
                    int band = stripeWidth == 0 ? -1 : (x + y) / stripeWidth % 7;
                    actualPixels[index] =
                            band == 0 ? STRIPE_PIXEL : band == 1 ? STRIPE_BORDER_PIXEL : actualPixels[index];
                }
            }
        }
        return (double) mismatchCount / actualPixels.length;
    }

    private static boolean exceedsTolerance(int actualPixel, int expectedPixel) {
        return Math.abs((actualPixel & 255) - (expectedPixel & 255)) > CHANNEL_TOLERANCE
                || Math.abs(((actualPixel >> 8) & 255) - ((expectedPixel >> 8) & 255)) > CHANNEL_TOLERANCE
                || Math.abs(((actualPixel >> 16) & 255) - ((expectedPixel >> 16) & 255)) > CHANNEL_TOLERANCE;
    }
}
