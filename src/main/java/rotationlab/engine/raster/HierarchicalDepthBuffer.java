package rotationlab.engine.raster;

import java.util.Arrays;

/** Hierarchical z, for occlusion culling: a lower bound on the inverse depth in each tile of 8 by 8 pixels. */
public final class HierarchicalDepthBuffer {
    private static final int TILE_SHIFT = 3;
    private static final int TILE_SIZE = 1 << TILE_SHIFT;

    /** Lowers each bound slightly, so that most pixels need not update it and depth ties are never culled. */
    private static final double SAFETY_FACTOR = 0.98;

    private static final float NOT_COVERED = -1;

    private final DepthBuffer depthBuffer;
    private final int tilesPerRow;

    /** Computed lazily; 0 until then. Further drawing only increases inverse depths, so a bound remains valid. */
    private final float[] tileBounds;

    HierarchicalDepthBuffer(DepthBuffer depthBuffer) {
        this.depthBuffer = depthBuffer;
        tilesPerRow = (depthBuffer.width >> TILE_SHIFT) + 1;
        tileBounds = new float[tilesPerRow * ((depthBuffer.height >> TILE_SHIFT) + 1)];
    }

    void clear() {
        Arrays.fill(tileBounds, 0, tileBounds.length, 0);
    }

    /** True only if every pixel in [left, right) × [top, bottom) is nearer than {@code inverseDepth}. */
    public boolean isOccluded(int left, int top, int right, int bottom, double inverseDepth) {
        for (int row = top >> TILE_SHIFT; row << TILE_SHIFT < bottom; row++) {
            for (int column = left >> TILE_SHIFT; column << TILE_SHIFT < right; column++) {
                int index = row * tilesPerRow + column;
                if (tileBounds[index] == 0) {
                    tileBounds[index] = computeTileBound(column << TILE_SHIFT, row << TILE_SHIFT);
                }
                if (tileBounds[index] <= inverseDepth * 1.001) {
                    return false;
                }
            }
        }
        return true;
    }

    private float computeTileBound(int left, int top) {
        if (left + TILE_SIZE > depthBuffer.width || top + TILE_SIZE > depthBuffer.height) {
            return NOT_COVERED;
        }
        float[] inverseDepths = depthBuffer.inverseDepths;
        int rowStart = top * depthBuffer.width + left;
        double lowerBound = inverseDepths[rowStart] * SAFETY_FACTOR;
        for (int row = 0; row < TILE_SIZE && lowerBound > 0; row++, rowStart += depthBuffer.width) {
            for (int index = rowStart; index < rowStart + TILE_SIZE; index++) {
                if (inverseDepths[index] < lowerBound) {
                    lowerBound = inverseDepths[index] * SAFETY_FACTOR;
                }
            }
        }
        return lowerBound > 0 ? (float) lowerBound : NOT_COVERED;
    }
}
