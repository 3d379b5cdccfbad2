package rotationlab.engine.raster;

import java.util.Arrays;

/**
 * An image that is delta-encoded down each column. A wall has a constant colour down a column, so it costs two deltas
 * there whatever its height, and most of each row is a copy of the row above.
 *
 * <p>A pixel is the sum of 64 samples: 4 subcolumns by 16 subrows. Two 16-bit channels are packed in one int, so one
 * addition updates both: red with blue, and green with coverage (the number of covered samples).
 */
final class DeltaImage {
    static final int NO_COLOUR = -1;

    private static final int SAMPLES_PER_PIXEL = SpanBuffer.SUBCOLUMNS_PER_PIXEL * SpanRasterizer.SUBROWS_PER_PIXEL;

    /** The offset of the first delta. Offset 0 is the null link. */
    private static final int FIRST_OFFSET = 4;

    private final int width;
    private final int height;
    private final int[] columnSums;

    /** For each row, the offset in {@link #deltas} of the head of its linked list, or 0 if the list is empty. */
    private final int[] rowHeads;

    /** 4 ints per delta: the offset of the row's previous delta, the column, red with blue, and green with coverage. */
    private int[] deltas = new int[4096];

    private int size = FIRST_OFFSET;

    DeltaImage(int width, int height) {
        this.width = width;
        this.height = height;
        columnSums = new int[2 * width];
        rowHeads = new int[height + 1]; // A span that ends at the bottom edge adds a delta one row below it.
    }

    /**
     * Records that {@code subcolumnCount} subcolumns change colour at a subrow. Either colour may be {@link #NO_COLOUR}.
     */
    void addTransition(int column, int subcolumnCount, int subrow, int oldColour, int newColour) {
        int redBlue = subcolumnCount * (packRedBlue(newColour) - packRedBlue(oldColour));
        int greenCoverage = subcolumnCount * (packGreenCoverage(newColour) - packGreenCoverage(oldColour));
        int row = subrow >> 4;
        int subrowsAbove = subrow & (SpanRasterizer.SUBROWS_PER_PIXEL - 1);
        addDelta(
                column,
                row,
                (SpanRasterizer.SUBROWS_PER_PIXEL - subrowsAbove) * redBlue,
                (SpanRasterizer.SUBROWS_PER_PIXEL - subrowsAbove) * greenCoverage);
        if (subrowsAbove > 0) {
            addDelta(column, row + 1, subrowsAbove * redBlue, subrowsAbove * greenCoverage);
        }
    }

    private void addDelta(int column, int row, int redBlue, int greenCoverage) {
        if (size == deltas.length) {
            int[] oldDeltas = deltas;
            deltas = new int[2 * size];
            System.arraycopy(oldDeltas, 0, deltas, 0, size);
        }
        int[] entries = deltas;
        entries[size] = rowHeads[row];
        entries[size + 1] = column;
        entries[size + 2] = redBlue;
        entries[size + 3] = greenCoverage;
        rowHeads[row] = size;
        size += 4;
    }

    /** Accumulates the deltas into pixels. Uncovered samples take their row's colour from {@code rowColours}. */
    void resolvePixels(int[] pixels, int[] rowColours) {
        Arrays.fill(columnSums, 0);
        for (int row = 0; row < height; row++) {
            int rowStart = row * width;
            if (size == FIRST_OFFSET) {
                Arrays.fill(pixels, rowStart, rowStart + width, SpanRasterizer.toPixel(rowColours[row]));
            } else if (row > 0 && rowColours[row] == rowColours[row - 1]) {
                System.arraycopy(pixels, rowStart - width, pixels, rowStart, width);
            } else {
                repaintRow(pixels, rowStart, rowColours[row]);
            }
            applyRowDeltas(pixels, row, rowColours[row]);
        }
    }

    void clear() {
        Arrays.fill(rowHeads, 0);
        size = FIRST_OFFSET;
    }

    /** Applies a new background colour. A fully covered pixel is copied from the row above. */
    private void repaintRow(int[] pixels, int rowStart, int backgroundColour) {
        int backgroundPixel = SpanRasterizer.toPixel(backgroundColour);
        int[] sums = columnSums;
        for (int column = 0, index = rowStart, end = rowStart + width; index < end; column++, index++) {
            int coverage = sums[2 * column + 1] >> 16;
            pixels[index] = coverage == 0
                    ? backgroundPixel
                    : coverage == SAMPLES_PER_PIXEL ? pixels[index - width] : computePixel(column, backgroundColour);
        }
    }

    private void applyRowDeltas(int[] pixels, int row, int backgroundColour) {
        int[] entries = deltas;
        int[] sums = columnSums;
        for (int index = rowHeads[row]; index > 0; index = entries[index]) {
            int column = entries[index + 1];
            sums[2 * column] += entries[index + 2];
            sums[2 * column + 1] += entries[index + 3];
            pixels[row * width + column] = computePixel(column, backgroundColour);
        }
    }

    private int computePixel(int column, int backgroundColour) {
        int greenCoverage = columnSums[2 * column + 1];
        int uncoveredCount = SAMPLES_PER_PIXEL - (greenCoverage >> 16);
        int redBlue = columnSums[2 * column] + uncoveredCount * (backgroundColour & 0xff00ff);
        int green = (greenCoverage & 0xffff) + uncoveredCount * ((backgroundColour >> 8) & 0xff);
        return SpanRasterizer.toPixel(((redBlue >> 6) & 0xff00ff) | ((green << 2) & 0xff00));
    }

    private static int packRedBlue(int colour) {
        return colour == NO_COLOUR ? 0 : colour & 0xff00ff;
    }

    private static int packGreenCoverage(int colour) {
        return colour == NO_COLOUR ? 0 : (1 << 16) | ((colour >> 8) & 0xff);
    }
}
