package rotationlab.display;

import rotationlab.math.Vec2;

/**
 * The mapping between world coordinates and the pixels of a figure.
 *
 * @param centre the world point at the middle of the figure
 * @param scale pixels per world unit, equal on both axes so that circles stay circular
 */
public record Viewport(Vec2 centre, double scale, double width, double height) {
    /**
     * Returns the viewport of the largest scale that contains {@code bounds}, with {@code margin} pixels on each side.
     */
    public static Viewport fitToBounds(Rectangle bounds, double width, double height, double margin) {
        double scale = Math.min(
                Math.max(1, width / 2 - margin) / bounds.halfWidth(),
                Math.max(1, height / 2 - margin) / bounds.halfHeight());
        return new Viewport(bounds.centre(), scale, width, height);
    }

    /** Whether the figure is phone-sized, in which case labels are abbreviated. */
    public boolean isSmall() {
        return Math.min(width, height) < LabelLayout.SMALL_VIEWPORT_SIZE;
    }

    public Vec2 toPixel(Vec2 point) {
        return point.minus(centre).times(scale).plus(new Vec2(width / 2, height / 2));
    }

    public Vec2 toWorld(Vec2 pixel) {
        return pixel.minus(new Vec2(width / 2, height / 2)).times(1 / scale).plus(centre);
    }

    /** Clamps {@code pixel} to at least 8 pixels inside the edges. */
    public Vec2 clampPixel(Vec2 pixel) {
        return new Rectangle(new Vec2(width / 2, height / 2), width / 2 - 8, height / 2 - 8).clampPoint(pixel);
    }

    /** Interpolates the centre and the inverse scale linearly: {@code fraction} is 0 here, and 1 at {@code other}. */
    public Viewport interpolateTo(Viewport other, double fraction) {
        double unitsPerPixel = (1 - fraction) / scale + fraction / other.scale;
        return new Viewport(
                other.centre.interpolateTo(centre, 1 - fraction), 1 / unitsPerPixel, other.width, other.height);
    }
}
