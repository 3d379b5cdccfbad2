package rotationlab.engine.raster;

import java.util.Arrays;

/** A depth buffer (z-buffer): an inverse depth and a side id for each pixel, in row-major order. */
public final class DepthBuffer {
    public final int width;
    public final int height;

    /** 1 / z of the nearest surface drawn so far. An empty pixel has 0, which is infinitely far. */
    public final float[] inverseDepths;

    /**
     * The surface at each pixel: 2n for the front of primitive n, 2n + 1 for its back. Undefined for an empty pixel.
     */
    public final int[] sideIds;

    /** For each row, the dirty range [left, right) of columns. All pixels outside it are empty. */
    private final int[] dirtyLefts;

    private final int[] dirtyRights;

    public final HierarchicalDepthBuffer hierarchicalDepth;

    public DepthBuffer(int width, int height) {
        this.width = width;
        this.height = height;
        inverseDepths = new float[width * height];
        sideIds = new int[width * height];
        dirtyLefts = new int[height];
        dirtyRights = new int[height];
        hierarchicalDepth = new HierarchicalDepthBuffer(this);
    }

    public void clear() {
        Arrays.fill(inverseDepths, 0, inverseDepths.length, 0);
        Arrays.fill(dirtyLefts, 0, height, width);
        Arrays.fill(dirtyRights, 0, height, 0);
        hierarchicalDepth.clear();
    }

    /** Extends a row's dirty range to include columns [left, right). Call it before writing to them. */
    public void markDirty(int row, int left, int right) {
        if (left < dirtyLefts[row]) {
            dirtyLefts[row] = left;
        }
        if (right > dirtyRights[row]) {
            dirtyRights[row] = right;
        }
    }

    /** The array index of the first pixel in a row's dirty range. */
    public int getDirtyStart(int row) {
        return row * width + dirtyLefts[row];
    }

    public int getDirtyEnd(int row) {
        return row * width + dirtyRights[row];
    }

    /** The primitive at a pixel, or −1 if the pixel is empty or off the screen. */
    public int getPrimitiveAt(int x, int y) {
        boolean covered = x >= 0 && x < width && y >= 0 && y < height && inverseDepths[y * width + x] > 0;
        return covered ? sideIds[y * width + x] / 2 : -1;
    }
}
