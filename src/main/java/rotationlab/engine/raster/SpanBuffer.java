package rotationlab.engine.raster;

/**
 * A span buffer (coverage buffer): records which samples of each pixel column are still uncovered. A column is 4
 * subcolumns wide, and is stored as a sorted list of vertical spans. A span is one int: its first subrow, followed by a
 * 4-bit mask of its uncovered subcolumns.
 */
final class SpanBuffer {
    static final int SUBCOLUMNS_PER_PIXEL = 4;
    static final int FULL_MASK = 0b1111;

    /** Terminates every list, and sorts after any span. */
    private static final int SENTINEL = Integer.MAX_VALUE;

    private final int[] spanCounts;
    private int columnCapacity = 12;
    private int[] spans;
    private int[] scratchSpans = new int[columnCapacity];
    private int[] coveredSpans = new int[3 * columnCapacity];

    SpanBuffer(int width) {
        spanCounts = new int[width];
        spans = new int[width * columnCapacity];
    }

    /** Marks subrows [top, bottom) of every column as uncovered, and all others as covered. */
    void resetColumns(int top, int bottom) {
        for (int column = 0; column < spanCounts.length; column++) {
            int index = column * columnCapacity;
            spans[index] = packSpan(-1, 0);
            spans[index + 1] = packSpan(top, FULL_MASK);
            spans[index + 2] = packSpan(bottom, 0);
            spans[index + 3] = SENTINEL;
            spanCounts[column] = 4;
        }
    }

    /** Whether any sample is uncovered in pixel columns [left, right) and subrows [top, bottom). */
    boolean hasUncoveredSample(int left, int right, int top, int bottom) {
        for (int column = left; column < right; column++) {
            int index = findSpan(column, top);
            // Adjacent spans have different masks, so the span after a fully covered one has uncovered samples.
            if (getUncoveredMask(spans[index]) != 0 || getStartSubrow(spans[index + 1]) < bottom) {
                return true;
            }
        }
        return false;
    }

    /**
     * Covers the subcolumns in {@code mask} over subrows [top, bottom).
     *
     * @return the number of newly covered spans, which the {@code getCovered} methods describe until the next call
     */
    int markCovered(int column, int mask, int top, int bottom) {
        if (spanCounts[column] + 2 > columnCapacity) {
            expandCapacity();
        }
        int[] entries = spans;
        int first = findSpan(column, top);
        int next = first;
        int count = 0;
        for (; getStartSubrow(entries[next]) < bottom; next++) {
            int newlyCoveredMask = entries[next] & mask;
            if (newlyCoveredMask != 0) {
                coveredSpans[3 * count] = Math.max(top, getStartSubrow(entries[next]));
                coveredSpans[3 * count + 1] = Math.min(bottom, getStartSubrow(entries[next + 1]));
                coveredSpans[3 * count + 2] =
                        newlyCoveredMask - (newlyCoveredMask >> 1) - (newlyCoveredMask >> 2) - (newlyCoveredMask >> 3);
                count++;
            }
        }
        if (count > 0) {
            rewriteSpans(column, first, next, mask, top, bottom);
        }
        return count;
    }

    int getCoveredTop(int index) {
        return coveredSpans[3 * index];
    }

    int getCoveredBottom(int index) {
        return coveredSpans[3 * index + 1];
    }

    /** The width in subcolumns of a span that the last {@link #markCovered} covered. */
    int getCoveredWidth(int index) {
        return coveredSpans[3 * index + 2];
    }

    /** Clears {@code mask} in the spans at [first, next), and merges adjacent spans whose masks become equal. */
    private void rewriteSpans(int column, int first, int next, int mask, int top, int bottom) {
        int[] entries = spans;
        int[] newSpans = scratchSpans;
        int start = getStartSubrow(entries[first]) < top ? first + 1 : first;
        int previousMask = getUncoveredMask(entries[start - 1]);
        int count = 0;
        for (int index = first; index < next; index++) {
            int remainingMask = getUncoveredMask(entries[index]) & ~mask;
            if (remainingMask != previousMask) {
                newSpans[count++] = packSpan(Math.max(top, getStartSubrow(entries[index])), remainingMask);
                previousMask = remainingMask;
            }
        }
        int end = getStartSubrow(entries[next]) == bottom ? next + 1 : next;
        if (getUncoveredMask(entries[end - 1]) != previousMask) {
            newSpans[count++] = packSpan(bottom, getUncoveredMask(entries[end - 1]));
        }
        int shift = start + count - end;
        if (shift != 0) {
            shiftSpans(end, column * columnCapacity + spanCounts[column], shift);
            spanCounts[column] += shift;
        }
        for (int i = 0; i < count; i++) {
            entries[start + i] = newSpans[i];
        }
    }

    /** Binary search for the index in {@link #spans} of the span that contains a subrow. */
    private int findSpan(int column, int subrow) {
        int[] entries = spans;
        int searchKey = packSpan(subrow, FULL_MASK);
        int low = column * columnCapacity;
        int high = low + spanCounts[column] - 1;
        while (high - low > 1) {
            int middle = (low + high) >> 1;
            if (entries[middle] <= searchKey) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void shiftSpans(int from, int end, int shift) {
        int[] entries = spans;
        if (shift > 0) {
            for (int i = end - 1; i >= from; i--) {
                entries[i + shift] = entries[i];
            }
        } else {
            for (int i = from; i < end; i++) {
                entries[i + shift] = entries[i];
            }
        }
    }

    private void expandCapacity() {
        int newCapacity = 2 * columnCapacity + 4;
        int[] newSpans = new int[spanCounts.length * newCapacity];
        for (int column = 0; column < spanCounts.length; column++) {
            System.arraycopy(spans, column * columnCapacity, newSpans, column * newCapacity, spanCounts[column]);
        }
        columnCapacity = newCapacity;
        spans = newSpans;
        scratchSpans = new int[newCapacity];
        coveredSpans = new int[3 * newCapacity];
    }

    private static int packSpan(int subrow, int uncoveredMask) {
        return (subrow << SUBCOLUMNS_PER_PIXEL) | uncoveredMask;
    }

    private static int getStartSubrow(int span) {
        return span >> SUBCOLUMNS_PER_PIXEL;
    }

    private static int getUncoveredMask(int span) {
        return span & FULL_MASK;
    }
}
