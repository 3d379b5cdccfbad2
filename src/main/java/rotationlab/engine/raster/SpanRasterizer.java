package rotationlab.engine.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Rasterizes convex polygons from front to back with a span buffer. Each fills only the samples that are still
 * uncovered, which gives the image of the painter's algorithm with no overdraw. A pixel has 4 subcolumns by 16 subrows
 * of samples, each assigned to one polygon, so edges are antialiased and adjacent polygons leave no seam.
 */
public final class SpanRasterizer {
    public static final int SUBROWS_PER_PIXEL = 16;

    public static final int MAX_SUBROW = 1 << 29;

    private static final int SUBCOLUMNS_PER_PIXEL = SpanBuffer.SUBCOLUMNS_PER_PIXEL;

    /** An edge with |dy / dx| up to this is antialiased well enough by one sample per pixel column. */
    private static final double MAX_SHALLOW_SLOPE = 1.03;

    /** Slightly under 0.5, a value that round coordinates never hit, so two copies of an edge round the same way. */
    static final double ROUNDING_BIAS = 0.4999137;

    /** A quarter of a pixel. A polygon with no more visible samples than this may be a rounding artefact. */
    private static final int MAX_SLIVER_SAMPLES = 16;

    private final int width;
    private final int height;
    private final int[] pixels;
    private final SpanBuffer spanBuffer;
    private final DeltaImage deltaImage;
    private final Edge edgeA = new Edge(1);
    private final Edge edgeB = new Edge(-1);
    private @Nullable DepthBuffer depthBuffer;
    private ScissorRectangle scissor;
    private boolean coarse;
    private int polygonSampleCount;
    private int visibleSampleCount;

    public SpanRasterizer(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
        spanBuffer = new SpanBuffer(width);
        deltaImage = new DeltaImage(width, height);
        scissor = new ScissorRectangle(0, 0, width, height);
    }

    /**
     * Converts 0xRRGGBB to the canvas's pixel format: the bytes red, green, blue and alpha, least significant first.
     */
    public static int toPixel(int colour) {
        return 0xff000000 | ((colour & 0xff) << 16) | (colour & 0xff00) | ((colour >> 16) & 0xff);
    }

    /**
     * Linear interpolation of two colours or two pixels. {@code weight} runs from 0 ({@code from}) to 256 ({@code to}).
     */
    public static int mixColours(int from, int to, int weight) {
        int redBlue = (from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight;
        int green = (from & 0xff00) * (256 - weight) + (to & 0xff00) * weight;
        return (from & 0xff000000) | ((redBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    /** The finished image in row-major order, in the format of {@link #toPixel}. */
    public int[] getPixels() {
        return pixels;
    }

    /** One pixel of the finished image, as 0xRRGGBB. */
    public int getColourAt(int x, int y) {
        return toPixel(pixels[y * width + x]) & 0xffffff;
    }

    /** A depth buffer of the same size, allocated on first use and reused between frames. */
    public DepthBuffer getDepthBuffer() {
        if (depthBuffer == null) {
            depthBuffer = new DepthBuffer(width, height);
        }
        return depthBuffer;
    }

    /** Starts a frame in which drawing is limited to {@code frameScissor}. */
    public void beginFrame(ScissorRectangle frameScissor) {
        beginFrame(frameScissor, false);
    }

    /**
     * Starts a frame. Coarse sampling takes one sample per pixel column: steep edges alias, but fill 4 times as fast.
     */
    public void beginFrame(ScissorRectangle frameScissor, boolean coarseSampling) {
        coarse = coarseSampling;
        scissor = frameScissor;
        deltaImage.clear();
        spanBuffer.resetColumns(frameScissor.top() * SUBROWS_PER_PIXEL, frameScissor.bottom() * SUBROWS_PER_PIXEL);
    }

    /** Whether any sample of a rectangle, given in pixels, is inside the scissor rectangle and uncovered. */
    public boolean hasUncoveredSample(double left, double top, double right, double bottom) {
        int firstSubrow = toSubrow(top);
        int endSubrow = toSubrow(bottom);
        return firstSubrow < endSubrow
                && spanBuffer.hasUncoveredSample(
                        toSubcolumn(left) >> 2,
                        (toSubcolumn(right) + SUBCOLUMNS_PER_PIXEL - 1) >> 2,
                        firstSubrow,
                        endSubrow);
    }

    /** Fills the uncovered samples of a screen-space polygon, and returns whether the polygon is visible. */
    public boolean fillPolygon(VertexBuffer polygon, PixelShader shader) {
        double[] coordinates = polygon.getCoordinates();
        int leftmost = 0;
        int rightmost = 0;
        for (int vertex = 1; vertex < polygon.getVertexCount(); vertex++) {
            leftmost = coordinates[3 * vertex] < coordinates[3 * leftmost] ? vertex : leftmost;
            rightmost = coordinates[3 * vertex] > coordinates[3 * rightmost] ? vertex : rightmost;
        }
        int subcolumn = snapVertexToSubcolumn(polygon.getX(leftmost));
        int end = snapVertexToSubcolumn(polygon.getX(rightmost));
        edgeA.startAt(leftmost);
        edgeB.startAt(leftmost);
        polygonSampleCount = 0;
        visibleSampleCount = 0;
        while (subcolumn < end) {
            edgeA.advancePast(subcolumn, polygon);
            edgeB.advancePast(subcolumn, polygon);
            int stop = Math.min(edgeA.endSubcolumn, edgeB.endSubcolumn);
            fillBetweenEdges(subcolumn, stop, shader);
            subcolumn = stop;
        }
        // Rounding can expose a sliver of an occluded polygon beside its occluder. That does not count as visible.
        return visibleSampleCount > Math.min(MAX_SLIVER_SAMPLES, polygonSampleCount / 20);
    }

    /**
     * Resolves the frame into pixels.
     *
     * @param rowColours the background colour of each row
     * @param borderColour the colour outside the scissor rectangle
     */
    public void finishFrame(int[] rowColours, int borderColour) {
        deltaImage.resolvePixels(pixels, rowColours);
        if (scissor.right() - scissor.left() < width || scissor.bottom() - scissor.top() < height) {
            for (int row = 0; row < height; row++) {
                boolean insideScissor = row >= scissor.top() && row < scissor.bottom();
                Arrays.fill(
                        pixels,
                        row * width,
                        row * width + (insideScissor ? scissor.left() : width),
                        toPixel(borderColour));
                Arrays.fill(pixels, row * width + scissor.right(), (row + 1) * width, toPixel(borderColour));
            }
        }
    }

    /** Fills a whole pixel column at once between shallow edges, and one subcolumn at a time if either is steep. */
    private void fillBetweenEdges(int start, int stop, PixelShader shader) {
        boolean shallow = edgeA.shallow && edgeB.shallow;
        for (int subcolumn = start; subcolumn < stop; ) {
            int endSubcolumn = shallow ? Math.min(stop, (subcolumn | (SUBCOLUMNS_PER_PIXEL - 1)) + 1) : subcolumn + 1;
            int subrowA = edgeA.computeSubrow(subcolumn);
            int subrowB = edgeB.computeSubrow(subcolumn);
            if (subrowA != subrowB) {
                fillSpan(subcolumn, endSubcolumn, Math.min(subrowA, subrowB), Math.max(subrowA, subrowB), shader);
            }
            subcolumn = endSubcolumn;
        }
    }

    private void fillSpan(int subcolumn, int endSubcolumn, int top, int bottom, PixelShader shader) {
        int column = subcolumn >> 2;
        int mask = ((1 << (endSubcolumn - subcolumn)) - 1) << (subcolumn & (SUBCOLUMNS_PER_PIXEL - 1));
        int x = (subcolumn + endSubcolumn) * (SUBROWS_PER_PIXEL / SUBCOLUMNS_PER_PIXEL / 2);
        int spanCount = spanBuffer.markCovered(column, mask, top, bottom);
        polygonSampleCount += (endSubcolumn - subcolumn) * (bottom - top);
        for (int i = 0; i < spanCount; i++) {
            shadeSpan(
                    x,
                    spanBuffer.getCoveredWidth(i),
                    spanBuffer.getCoveredTop(i),
                    spanBuffer.getCoveredBottom(i),
                    shader);
        }
    }

    /** Records one delta for each change of colour down a span. A remainder of under 2 pixels gets a single colour. */
    private void shadeSpan(int x, int subcolumnCount, int top, int bottom, PixelShader shader) {
        visibleSampleCount += subcolumnCount * (bottom - top);
        int colour = DeltaImage.NO_COLOUR;
        for (int y = top; y < bottom; ) {
            int end = bottom - y < 2 * SUBROWS_PER_PIXEL ? bottom : (y | (SUBROWS_PER_PIXEL - 1)) + 1;
            int middle = (y + end) >> 1;
            int nextColour = shader.computeColour(x, middle);
            deltaImage.addTransition(x >> 4, subcolumnCount, y, colour, nextColour);
            colour = nextColour;
            y = end == bottom
                    ? bottom
                    : Math.max(
                            end, (shader.findNextColourChange(x, middle) + SUBROWS_PER_PIXEL / 2) & -SUBROWS_PER_PIXEL);
        }
        deltaImage.addTransition(x >> 4, subcolumnCount, bottom, colour, DeltaImage.NO_COLOUR);
    }

    private int snapVertexToSubcolumn(double x) {
        return coarse ? scissor.toColumn(x) * SUBCOLUMNS_PER_PIXEL : toSubcolumn(x);
    }

    /** The first subcolumn whose centre is right of x, clamped to the scissor rectangle. */
    private int toSubcolumn(double x) {
        return x <= scissor.left()
                ? scissor.left() * SUBCOLUMNS_PER_PIXEL
                : x >= scissor.right()
                        ? scissor.right() * SUBCOLUMNS_PER_PIXEL
                        : (int) (x * SUBCOLUMNS_PER_PIXEL + ROUNDING_BIAS);
    }

    private int toSubrow(double y) {
        return y <= 0 ? 0 : y >= height ? height * SUBROWS_PER_PIXEL : (int) (y * SUBROWS_PER_PIXEL + ROUNDING_BIAS);
    }

    /** The current edge of the polygon's upper or lower chain, followed from the leftmost vertex to the rightmost. */
    private final class Edge {
        private final int direction;
        private int vertex;
        private int endSubcolumn;
        private boolean shallow;
        private double startX;
        private double startY;
        private double slope;

        Edge(int direction) {
            this.direction = direction;
        }

        void startAt(int leftmost) {
            vertex = leftmost;
            endSubcolumn = 0;
        }

        void advancePast(int subcolumn, VertexBuffer polygon) {
            while (endSubcolumn <= subcolumn) {
                startX = polygon.getX(vertex);
                startY = polygon.getY(vertex);
                vertex = (vertex + direction + polygon.getVertexCount()) % polygon.getVertexCount();
                endSubcolumn = snapVertexToSubcolumn(polygon.getX(vertex));
                slope = (polygon.getY(vertex) - startY) / (polygon.getX(vertex) - startX);
                shallow = coarse || Math.abs(slope) <= MAX_SHALLOW_SLOPE;
            }
        }

        /** Depends only on the edge, so two polygons that share it get the same subrow in every subcolumn. */
        int computeSubrow(int subcolumn) {
            double x = shallow ? (subcolumn >> 2) + 0.5 : (subcolumn + 0.5) / SUBCOLUMNS_PER_PIXEL;
            return toSubrow(startY + (x - startX) * slope);
        }
    }
}
