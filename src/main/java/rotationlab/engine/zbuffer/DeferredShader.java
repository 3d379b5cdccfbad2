package rotationlab.engine.zbuffer;

import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import rotationlab.engine.camera.DepthFog;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.raster.DepthBuffer;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;

/** Deferred shading: converts a complete depth buffer to colours, so each pixel is shaded once despite overdraw. */
public final class DeferredShader {
    /**
     * Rotated-grid supersampling: offsets from the pixel centre, no two in the same row or column, which suits nearly
     * horizontal and nearly vertical edges.
     */
    private static final Vec2[] SAMPLE_OFFSETS = {
        new Vec2(-0.125, -0.375), new Vec2(0.375, -0.125), new Vec2(-0.375, 0.125), new Vec2(0.125, 0.375)
    };

    private DeferredShader() {}

    /**
     * Overwrites the rasterizer's pixels wherever the depth buffer is not empty.
     *
     * @param sideColours maps a side id to its 0xRRGGBB colour before fog
     */
    public static void shadePixels(
            DepthBuffer depthBuffer, IntUnaryOperator sideColours, DepthFog fog, SpanRasterizer rasterizer) {
        double[] thresholds = fog.computeLevelThresholds();
        for (int row = 0; row < depthBuffer.height; row++) {
            shadeRow(depthBuffer, row, sideColours, fog, thresholds, rasterizer.getPixels());
        }
    }

    /** Computes a colour only where the side id or the fog level changes. */
    private static void shadeRow(
            DepthBuffer depthBuffer,
            int row,
            IntUnaryOperator sideColours,
            DepthFog fog,
            double[] thresholds,
            int[] pixels) {
        float[] inverseDepths = depthBuffer.inverseDepths;
        int[] sideIds = depthBuffer.sideIds;
        int end = depthBuffer.getDirtyEnd(row);
        for (int index = depthBuffer.getDirtyStart(row); index < end; ) {
            if (inverseDepths[index] == 0) {
                index++;
                continue;
            }
            int sideId = sideIds[index];
            int fogLevel = fog.computeLevel(1.0 / inverseDepths[index]);
            int pixel = SpanRasterizer.toPixel(fog.applyLevel(sideColours.applyAsInt(sideId), fogLevel));
            double maxInverseDepth = thresholds[fogLevel];
            double minInverseDepth = thresholds[fogLevel + 1];
            do {
                pixels[index++] = pixel;
            } while (index < end
                    && sideIds[index] == sideId
                    && inverseDepths[index] > minInverseDepth
                    && inverseDepths[index] <= maxInverseDepth);
        }
    }

    /** Antialiasing: draws 4 passes with sub-pixel offsets, and stores their average in the rasterizer's pixels. */
    public static void drawSupersampled(
            ViewParameters view, SpanRasterizer rasterizer, Consumer<ViewParameters> drawPass) {
        int[] pixels = rasterizer.getPixels();
        int[] sums = new int[pixels.length]; // 10 bits per channel.
        for (Vec2 offset : SAMPLE_OFFSETS) {
            drawPass.accept(view.withPixelOffset(offset.x(), offset.z()));
            for (int index = 0; index < pixels.length; index++) {
                int pixel = pixels[index];
                sums[index] += (pixel & 0xff) | ((pixel & 0xff00) << 2) | ((pixel & 0xff0000) << 4);
            }
        }
        for (int index = 0; index < pixels.length; index++) {
            int sum = sums[index];
            pixels[index] = 0xff000000 | ((sum >> 2) & 0xff) | ((sum >> 4) & 0xff00) | ((sum >> 6) & 0xff0000);
        }
    }

    /**
     * Draws the depth buffer: black where empty, and dark grey (far) to white (near) over the depth range of
     * {@code completeBuffer}.
     */
    public static void drawGreyscaleDepth(
            DepthBuffer depthBuffer, DepthBuffer completeBuffer, SpanRasterizer rasterizer) {
        double minDepth = Double.POSITIVE_INFINITY;
        double maxDepth = 0;
        for (double inverseDepth : completeBuffer.inverseDepths) {
            if (inverseDepth > 0) {
                minDepth = Math.min(minDepth, 1 / inverseDepth);
                maxDepth = Math.max(maxDepth, 1 / inverseDepth);
            }
        }
        // Extends the range, since a partial buffer can hold depths beyond the farthest one that is finally visible.
        double darkestDepth = maxDepth + 0.4 * Math.max(maxDepth - minDepth, 0.01 * maxDepth);
        int[] pixels = rasterizer.getPixels();
        for (int index = 0; index < pixels.length; index++) {
            double inverseDepth = depthBuffer.inverseDepths[index];
            int grey = inverseDepth > 0
                    ? 40
                            + (int) (215
                                    * Numerics.clamp(
                                            (darkestDepth - 1 / inverseDepth) / (darkestDepth - minDepth), 0, 1))
                    : 0;
            pixels[index] = SpanRasterizer.toPixel(grey * 0x010101);
        }
    }
}
