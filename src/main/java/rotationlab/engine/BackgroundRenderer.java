package rotationlab.engine;

import java.util.function.Consumer;
import rotationlab.engine.camera.InverseDepthPlane;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Numerics;
import rotationlab.math.Vec3;
import rotationlab.scene.SceneDefaults;

/** Draws the sky, the ground plane and its grid in the pixels that no face covers. They never hide a face. */
final class BackgroundRenderer {
    private static final int GROUND_COLOUR = 0x303a50;
    private static final int GREY_STEP = 0x010101;
    private static final int BORDER_COLOUR = 0x05070c;

    /** The grid fades out over this many cells, before its lines converge at the horizon and alias. */
    private static final int VISIBLE_GRID_CELLS = 10;

    private final ViewParameters view;
    private final Consumer<VertexBuffer> viewTransform;
    private final SpanRasterizer rasterizer;
    private final InverseDepthPlane groundPlane;
    private final boolean horizonSloped;
    private final double groundY;
    private final double gridSpacing;
    private final double gridFadeDistance;
    private final int[] rowColours;
    private final int[] rowPixels;
    /** For each row, the amount that a grid line adds to each colour channel, 0 to 42 out of 255. */
    private final int[] rowGridIntensities;

    /**
     * Precomputes the ground colour of each row. With the correct view transform a row has a single depth; a
     * deliberately buggy one can slope the horizon, and then each pixel is computed separately.
     */
    BackgroundRenderer(
            ViewParameters view,
            Consumer<VertexBuffer> viewTransform,
            SceneDefaults sceneDefaults,
            SpanRasterizer rasterizer) {
        this.view = view;
        this.viewTransform = viewTransform;
        this.rasterizer = rasterizer;
        groundY = sceneDefaults.groundY();
        Vec3 cameraPosition = view.camera().getPosition();
        double cameraHeight = cameraPosition.y() - groundY;
        gridSpacing = Numerics.roundUpToNiceNumber(Math.max(sceneDefaults.stepLength(), cameraHeight / 2));
        gridFadeDistance =
                Math.min(view.fog().getFarDistance(), VISIBLE_GRID_CELLS * Math.max(gridSpacing, cameraHeight));
        rowColours = new int[rasterizer.getHeight()];
        rowPixels = new int[rasterizer.getHeight()];
        rowGridIntensities = new int[rasterizer.getHeight()];
        VertexBuffer pointBelowCamera = VertexBuffer.of(new Vec3(cameraPosition.x(), groundY, cameraPosition.z()));
        viewTransform.accept(pointBelowCamera);
        Vec3 down = pointBelowCamera.getVertex(0);
        groundPlane = new InverseDepthPlane(view.projection());
        if (cameraHeight > 0) {
            groundPlane.setFromEquation(down.x(), down.y(), down.z(), down.dot(down));
        }
        horizonSloped = groundPlane.getGradientX() != 0;
        for (int row = 0; row < rowColours.length; row++) {
            double depth = computeDepth(0, row);
            rowColours[row] = view.fog().applyAtDepth(GROUND_COLOUR, depth);
            rowPixels[row] = SpanRasterizer.toPixel(rowColours[row]);
            rowGridIntensities[row] = computeGridIntensity(depth);
        }
    }

    /** The depth of the ground at a pixel centre, or infinity where no ground is visible. */
    private double computeDepth(int column, int row) {
        double depth = 1 / groundPlane.computeInverseDepth(column + 0.5, row + 0.5);
        return depth >= view.nearDistance() ? depth : Double.POSITIVE_INFINITY;
    }

    private int computeGridIntensity(double depth) {
        return (int) (42 * Math.max(0, 1 - depth / gridFadeDistance));
    }

    private int computeGroundPixel(int column, int row) {
        return SpanRasterizer.toPixel(view.fog().applyAtDepth(GROUND_COLOUR, computeDepth(column, row)));
    }

    /**
     * Finishes the rasterizer's frame with the background. A sloped horizon overwrites every pixel in the scissor
     * rectangle, so it must be drawn before the faces.
     */
    void drawBackground() {
        rasterizer.finishFrame(rowColours, BORDER_COLOUR);
        ScissorRectangle scissor = view.projection().getScissor();
        for (int row = scissor.top(); horizonSloped && row < scissor.bottom(); row++) {
            for (int column = scissor.left(); column < scissor.right(); column++) {
                rasterizer.getPixels()[row * rasterizer.getWidth() + column] = computeGroundPixel(column, row);
            }
        }
        Vec3 cameraPosition = view.camera().getPosition();
        VertexBuffer line = new VertexBuffer();
        double halfLength = 1.5 * gridFadeDistance;
        int linesPerSide = cameraPosition.y() > groundY ? (int) (halfLength / gridSpacing) : -1;
        for (int i = -linesPerSide; i <= linesPerSide; i++) {
            double x = (Math.floor(cameraPosition.x() / gridSpacing) + i) * gridSpacing;
            double z = (Math.floor(cameraPosition.z() / gridSpacing) + i) * gridSpacing;
            drawGridLine(line, x, cameraPosition.z() - halfLength, x, cameraPosition.z() + halfLength);
            drawGridLine(line, cameraPosition.x() - halfLength, z, cameraPosition.x() + halfLength, z);
        }
    }

    private void drawGridLine(VertexBuffer line, double x0, double z0, double x1, double z1) {
        line.setVertexCount(2);
        line.setVertex(0, x0, groundY, z0);
        line.setVertex(1, x1, groundY, z1);
        viewTransform.accept(line);
        line.clipToDepthRange(Math.max(view.nearDistance(), gridFadeDistance / 10_000), gridFadeDistance);
        view.projection().projectToScreen(line);
        if (view.projection().getScissor().overlapsBounds(line)) {
            drawAntialiasedLine(line.getX(0) - 0.5, line.getY(0) - 0.5, line.getX(1) - 0.5, line.getY(1) - 0.5);
        }
    }

    /**
     * Xiaolin Wu's line algorithm: steps along the major axis, and divides each step's coverage between the two nearest
     * pixels on the minor axis.
     */
    private void drawAntialiasedLine(double x0, double y0, double x1, double y1) {
        ScissorRectangle scissor = view.projection().getScissor();
        boolean xMajor = Math.abs(x1 - x0) > Math.abs(y1 - y0);
        double slope = xMajor ? (y1 - y0) / (x1 - x0) : (x1 - x0) / (y1 - y0);
        double intercept = xMajor ? y0 - slope * x0 : x0 - slope * y0;
        double majorStart =
                Math.max(xMajor ? scissor.left() : scissor.top(), xMajor ? Math.min(x0, x1) : Math.min(y0, y1));
        double majorEnd = Math.min(
                xMajor ? scissor.right() - 1 : scissor.bottom() - 1, xMajor ? Math.max(x0, x1) : Math.max(y0, y1));
        int minMinor = xMajor ? scissor.top() : scissor.left();
        int maxMinor = (xMajor ? scissor.bottom() : scissor.right()) - 1;
        int[] pixels = rasterizer.getPixels();
        int width = rasterizer.getWidth();
        int lastMajor = (int) Math.floor(majorEnd);
        for (int major = (int) Math.ceil(majorStart); major <= lastMajor; major++) {
            double minor = intercept + slope * major;
            if (minor >= minMinor && minor < maxMinor) {
                int minorFloor = (int) minor;
                int coverage = (int) (256 * (minor - minorFloor));
                int row = xMajor ? minorFloor : major;
                int index = row * width + (xMajor ? major : minorFloor);
                lightenPixel(pixels, index, row, 256 - coverage);
                lightenPixel(pixels, xMajor ? index + width : index + 1, xMajor ? row + 1 : row, coverage);
            }
        }
    }

    /**
     * Adds a grid line with {@code coverage} from 0 to 256. A pixel that is neither plain ground nor a fainter grid
     * line contains a face, and is not changed.
     */
    private void lightenPixel(int[] pixels, int index, int row, int coverage) {
        int column = index - row * rasterizer.getWidth();
        int groundPixel = horizonSloped ? computeGroundPixel(column, row) : rowPixels[row];
        int intensity =
                (coverage * (horizonSloped ? computeGridIntensity(computeDepth(column, row)) : rowGridIntensities[row]))
                        >> 8;
        int currentIntensity = (pixels[index] - groundPixel) & 0xff;
        if (currentIntensity < intensity && pixels[index] == groundPixel + currentIntensity * GREY_STEP) {
            pixels[index] = groundPixel + intensity * GREY_STEP;
        }
    }
}
