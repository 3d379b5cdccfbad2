package rotationlab.engine.camera;

import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Numerics;

/**
 * Perspective projection: divides by depth, which makes distant objects small, and scales the result to a screen of W
 * by H pixels:
 *
 * <pre>
 * pixelX = centreX·W + zoomX·W · x / z
 * pixelY = centreY·H − zoomY·W · y / z
 * </pre>
 *
 * <p>With the default settings on a 1280 by 720 screen, (50, 25, 100) projects to pixel (960, 200).
 */
public final class Projection {
    private final double centreX;
    private final double centreY;
    private final double scaleX;
    private final double scaleY;
    private final ScissorRectangle scissor;

    public Projection(RenderSettings settings, double width, double height) {
        centreX = settings.get(RenderSetting.CENTRE_X) * width;
        centreY = settings.get(RenderSetting.CENTRE_Y) * height;
        scaleX = settings.get(RenderSetting.ZOOM_X) * width;
        scaleY = settings.get(RenderSetting.ZOOM_Y) * width;
        int margin = roundToPixel((1 - settings.get(RenderSetting.HEIGHT)) / 2 * height);
        scissor = new ScissorRectangle(
                roundToPixel(settings.get(RenderSetting.LEFT) * width),
                margin,
                roundToPixel(settings.get(RenderSetting.RIGHT) * width),
                Math.max(margin, roundToPixel(height) - margin));
    }

    private Projection(Projection other, double dx, double dy) {
        centreX = other.centreX + dx;
        centreY = other.centreY + dy;
        scaleX = other.scaleX;
        scaleY = other.scaleY;
        scissor = other.scissor;
    }

    /** Shifts the image right by {@code dx} and down by {@code dy} pixels. The scissor rectangle does not move. */
    Projection withOffset(double dx, double dy) {
        return new Projection(this, dx, dy);
    }

    public ScissorRectangle getScissor() {
        return scissor;
    }

    public double toPixelX(double x, double z) {
        return centreX + scaleX * x / z;
    }

    public double toPixelY(double y, double z) {
        return centreY - scaleY * y / z;
    }

    /** View space to screen space, in place: x and y become pixels, and z remains the depth. */
    public void projectToScreen(VertexBuffer vertices) {
        double[] coordinates = vertices.getCoordinates();
        for (int index = 0; index < 3 * vertices.getVertexCount(); index += 3) {
            coordinates[index] = centreX + scaleX * coordinates[index] / coordinates[index + 2];
            coordinates[index + 1] = centreY - scaleY * coordinates[index + 1] / coordinates[index + 2];
        }
    }

    /** Inverse projection: the x / z of every point that projects to {@code pixelX}. */
    public double toSlopeX(double pixelX) {
        return (pixelX - centreX) / scaleX;
    }

    /** Inverse projection: the y / z of every point that projects to {@code pixelY}. */
    public double toSlopeY(double pixelY) {
        return (centreY - pixelY) / scaleY;
    }

    private static int roundToPixel(double pixels) {
        return (int) Numerics.roundHalfUp(pixels);
    }
}
