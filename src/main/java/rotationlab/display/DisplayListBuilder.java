package rotationlab.display;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.DisplayList.Dot;
import rotationlab.display.DisplayList.Path;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;

/** Builds a {@link DisplayList}. Lengths are in pixels, and angles in radians anticlockwise from +x. */
public final class DisplayListBuilder {
    private final double width;
    private final double height;
    private final List<Path> paths = new ArrayList<>();
    private final List<Dot> dots = new ArrayList<>();
    private final LabelLayout labelLayout;
    private double revealFraction = 1;

    public DisplayListBuilder(double width, double height) {
        this.width = width;
        this.height = height;
        this.labelLayout = new LabelLayout(width, height);
    }

    /**
     * Sets the animation progress of subsequent primitives, clamped to 0 to 1. Lines are drawn up to this fraction, and
     * other primitives take it as their opacity. Label positions do not depend on it.
     */
    public void setRevealFraction(double fraction) {
        revealFraction = Numerics.clamp(fraction, 0, 1);
    }

    public static List<Vec2> createPolyline(Vec2... vertices) {
        List<Vec2> points = new ArrayList<>();
        for (Vec2 vertex : vertices) {
            points.add(vertex);
        }
        return points;
    }

    /** Approximates a circular arc by a polyline. */
    public static List<Vec2> createArc(Vec2 centre, double radius, double startAngle, double sweepAngle) {
        return createSpiral(centre, radius, radius, startAngle, sweepAngle);
    }

    /** Approximates an arc whose radius varies linearly, so that a sweep beyond 360° does not overlap itself. */
    public static List<Vec2> createSpiral(
            Vec2 centre, double startRadius, double endRadius, double startAngle, double sweepAngle) {
        int segmentCount = (int) Math.min(3000, 2 + Math.abs(sweepAngle) * Math.sqrt(endRadius) * 1.2);
        List<Vec2> points = new ArrayList<>();
        for (int i = 0; i <= segmentCount; i++) {
            double radius = startRadius + (endRadius - startRadius) * i / segmentCount;
            points.add(centre.plus(Vec2.fromPolar(radius, startAngle + sweepAngle * i / segmentCount)));
        }
        return points;
    }

    public void drawLine(ColourRole colourRole, double lineWidth, List<Vec2> points) {
        addStroke(colourRole, lineWidth, false, points);
    }

    public void drawDashedLine(ColourRole colourRole, double lineWidth, List<Vec2> points) {
        addStroke(colourRole, lineWidth, true, points);
    }

    /** Draws a polyline with an arrowhead at its last point. */
    public void drawArrow(ColourRole colourRole, double lineWidth, List<Vec2> points) {
        labelLayout.addLineObstacle(new Path(colourRole, points, lineWidth, false, 1));
        addLabelObstacle(new Rectangle(points.get(points.size() - 1), 8, 8));
        List<Vec2> shaft = trimToRevealFraction(points);
        Vec2 tip = shaft.get(shaft.size() - 1);
        double headLength = 5 + 2.5 * lineWidth;
        while (shaft.size() > 1 && shaft.get(shaft.size() - 1).getDistanceTo(tip) < headLength) {
            shaft.remove(shaft.size() - 1);
        }
        Vec2 tipToShaft = shaft.get(shaft.size() - 1).minus(tip);
        double heading = tipToShaft.getPolarAngle();
        headLength = Math.min(headLength, tipToShaft.length());
        shaft.add(tip.plus(Vec2.fromPolar(headLength * 0.8, heading)));
        paths.add(new Path(colourRole, shaft, lineWidth, false, 1));
        fillPolygon(
                colourRole,
                1,
                createPolyline(
                        tip,
                        tip.plus(Vec2.fromPolar(headLength, heading - 0.45)),
                        tip.plus(Vec2.fromPolar(headLength, heading + 0.45))));
    }

    /** Draws a polygon with a translucent fill and an outline. */
    public void drawPolygon(ColourRole colourRole, double lineWidth, List<Vec2> vertices) {
        List<Vec2> closedOutline = new ArrayList<>(vertices);
        closedOutline.add(vertices.get(0));
        fillPolygon(colourRole, 0.13, vertices);
        drawLine(colourRole, lineWidth, closedOutline);
    }

    public void fillPolygon(ColourRole colourRole, double opacity, List<Vec2> outline) {
        paths.add(new Path(colourRole, outline, 0, false, opacity * revealFraction));
    }

    /** Fills a circular sector with a translucent colour. */
    public void fillSector(ColourRole colourRole, Vec2 centre, double radius, double startAngle, double sweepAngle) {
        List<Vec2> outline = createArc(
                centre, radius, startAngle, Numerics.clamp(sweepAngle * revealFraction, -2 * Math.PI, 2 * Math.PI));
        outline.add(centre);
        paths.add(new Path(colourRole, outline, 0, false, 0.12));
    }

    public void drawDot(ColourRole colourRole, Vec2 centre, double radius) {
        addDot(new Dot(colourRole, centre, radius, false, revealFraction));
    }

    public void drawRing(ColourRole colourRole, Vec2 centre, double radius) {
        addDot(new Dot(colourRole, centre, radius, true, revealFraction));
    }

    /** Draws a dot that labels may overlap, for a translucent or moving marker. */
    public void drawOverlayDot(ColourRole colourRole, Vec2 centre, double radius, double opacity) {
        dots.add(new Dot(colourRole, centre, radius, false, opacity));
    }

    public void drawCross(ColourRole colourRole, Vec2 centre, double halfSize) {
        for (int slope = -1; slope <= 1; slope += 2) {
            Vec2 arm = new Vec2(halfSize, slope * halfSize);
            paths.add(new Path(
                    colourRole,
                    createPolyline(centre.minus(arm), centre.plus(arm)),
                    halfSize / 2.2,
                    false,
                    revealFraction));
        }
        addLabelObstacle(new Rectangle(centre, halfSize + 2, halfSize + 2));
    }

    /** Excludes {@code bounds} from label placement. */
    public void addLabelObstacle(Rectangle bounds) {
        labelLayout.addObstacle(bounds);
    }

    /** Adds a label near {@code anchor}, preferably in {@code direction}. Earlier labels have priority in placement. */
    public void addLabel(ColourRole colourRole, String text, Vec2 anchor, double direction) {
        labelLayout.requestLabel(colourRole, text, anchor, direction, revealFraction);
    }

    /**
     * Adds small text at a fixed position, such as an axis number. It is omitted if it would overlap a label, an
     * obstacle or a line.
     *
     * @param alignment −1 for left, 0 for centre, 1 for right
     */
    public void addCaption(String text, Vec2 anchor, int alignment) {
        labelLayout.addCaption(text, anchor, alignment);
    }

    public DisplayList build() {
        return new DisplayList(width, height, paths, dots, labelLayout.layoutLabels(paths));
    }

    private void addDot(Dot dot) {
        dots.add(dot);
        addLabelObstacle(new Rectangle(dot.centre(), dot.radius() + 1, dot.radius() + 1));
    }

    private void addStroke(ColourRole colourRole, double lineWidth, boolean isDashed, List<Vec2> points) {
        labelLayout.addLineObstacle(new Path(colourRole, points, lineWidth, isDashed, 1));
        if (revealFraction > 0) {
            paths.add(new Path(colourRole, trimToRevealFraction(points), lineWidth, isDashed, 1));
        }
    }

    private List<Vec2> trimToRevealFraction(List<Vec2> points) {
        double endIndex = revealFraction * (points.size() - 1);
        List<Vec2> visiblePoints = new ArrayList<>();
        visiblePoints.add(points.get(0));
        for (int i = 1; i - 1 < endIndex; i++) {
            visiblePoints.add(
                    i <= endIndex ? points.get(i) : points.get(i - 1).interpolateTo(points.get(i), endIndex - (i - 1)));
        }
        return visiblePoints;
    }
}
