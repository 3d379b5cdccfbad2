package rotationlab.display;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.math.Vec2;

/**
 * A 2D drawing as plain data, painted in the order paths, dots, labels.
 *
 * <p>Positions are in pixels from the bottom left corner, with z up, so a positive angle is anticlockwise as in world
 * coordinates.
 */
public record DisplayList(double width, double height, List<Path> paths, List<Dot> dots, List<Label> labels) {
    /** A polyline or, if {@code width} is 0, a filled polygon. */
    public record Path(ColourRole colourRole, List<Vec2> points, double width, boolean isDashed, double opacity) {}

    public record Dot(ColourRole colourRole, Vec2 centre, double radius, boolean isOutlined, double opacity) {}

    /** Text within {@code bounds}. The {@code alignment} is −1 for left, 0 for centre, or 1 for right. */
    public record Label(
            ColourRole colourRole, String text, Rectangle bounds, int alignment, double fontSize, double opacity) {
        public Vec2 getAnchor() {
            return bounds.centre().plus(new Vec2(alignment * bounds.halfWidth(), 0));
        }
    }

    /** Returns the distinct labels as sentences for a screen reader, without the axis numbers. */
    public String describeLabels() {
        String description = "";
        for (Label label : labels) {
            String sentence = " " + label.text + ".";
            description += label.colourRole == ColourRole.MUTED || description.contains(sentence) ? "" : sentence;
        }
        return description;
    }

    /**
     * Hit testing: returns the role of the topmost quantity at {@code pointer}, in pixels, or null if there is none.
     */
    public @Nullable ColourRole findQuantityAt(Vec2 pointer) {
        Rectangle hitBounds = new Rectangle(pointer, 4, 4);
        ColourRole hitRole = null;
        for (Path path : paths) {
            for (int i = 1; i < path.points.size() && path.colourRole.isQuantity() && path.width > 0; i++) {
                if (pointer.findNearestPointOnSegment(path.points.get(i - 1), path.points.get(i))
                                .getDistanceTo(pointer)
                        < 8) {
                    hitRole = path.colourRole;
                }
            }
        }
        for (Dot dot : dots) {
            if (dot.colourRole.isQuantity() && dot.centre.getDistanceTo(pointer) < dot.radius + 4) {
                hitRole = dot.colourRole;
            }
        }
        for (Label label : labels) {
            if (label.colourRole.isQuantity() && label.bounds.overlapsRectangle(hitBounds)) {
                hitRole = label.colourRole;
            }
        }
        return hitRole;
    }
}
