package rotationlab.rotation;

import static rotationlab.display.DisplayListBuilder.createArc;
import static rotationlab.display.DisplayListBuilder.createPolyline;
import static rotationlab.display.DisplayListBuilder.createSpiral;

import java.util.List;
import rotationlab.display.Axes;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.Grid;
import rotationlab.display.NamedValue;
import rotationlab.display.QuantitySymbol;
import rotationlab.display.Rectangle;
import rotationlab.display.Viewport;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Draws the elements of a rotation diagram. Points are in world coordinates unless stated otherwise. */
public final class RotationFigure {
    private static final double TWO_PI = 2 * Math.PI;

    public final DisplayListBuilder builder;
    private final Viewport viewport;
    private final WorkedSolution solution;
    private final Localizer localizer;
    private final Vec2 centrePixel;
    private final double pixelRadius;
    private final double alpha;
    private final double theta;

    /** Creates a figure that contains only the grid, with the default axes and cell size. */
    public RotationFigure(WorkedSolution solution, Viewport viewport, Localizer localizer) {
        this(solution, viewport, localizer, Axes.XZ, Grid.computeCellSize(viewport.scale()));
    }

    public RotationFigure(WorkedSolution solution, Viewport viewport, Localizer localizer, Axes axes, double cellSize) {
        this.builder = new DisplayListBuilder(viewport.width(), viewport.height());
        this.viewport = viewport;
        this.solution = solution;
        this.localizer = localizer;
        centrePixel = viewport.toPixel(solution.rotation.centre());
        pixelRadius = solution.radius.value() * viewport.scale();
        alpha = solution.rotation.computeOffset().getPolarAngle();
        theta = solution.rotation.angle().toRadians();
        Grid.drawGrid(builder, viewport, localizer.getNumberFormatter(), axes, cellSize);
    }

    /** Returns the circle's bounding square. It is independent of the angle, so it does not reveal the answer. */
    public static Rectangle computeBounds(Rotation rotation) {
        double halfSize = rotation.computeRadius() < WorkedSolution.EPSILON
                ? 50
                : Math.max(rotation.computeRadius(), 1e-12 * rotation.centre().length());
        return new Rectangle(rotation.centre(), halfSize, halfSize);
    }

    public static Viewport fitViewport(Rectangle bounds, double width, double height) {
        return Viewport.fitToBounds(bounds, width, height, Math.max(24, Math.min(width, height) / 13));
    }

    /** Formats the magnitude and direction, such as "45° anticlockwise". */
    public static String describeAngle(WorkedSolution solution, Localizer localizer) {
        NamedValue angle = solution.degrees;
        String magnitudeText =
                localizer.getNumberFormatter().formatCompact(Math.abs(angle.value()), angle.decimalPlaces()) + "°";
        return angle.value() == 0
                ? magnitudeText
                : Message.of(angle.value() > 0 ? "rotation.anticlockwise" : "rotation.clockwise")
                        .with("size", magnitudeText)
                        .formatWith(localizer);
    }

    /** Draws P and C, labelled with their coordinates. */
    public void drawPointAndCentre() {
        drawPointAndCentre(QuantitySymbol.P.getText());
    }

    public void drawPointAndCentre(String name) {
        drawLabelledPoint(ColourRole.POINT, name, solution.x, solution.z, alpha);
        drawLabelledPoint(ColourRole.CENTRE, "C", solution.x0, solution.z0, alpha + Math.PI);
    }

    /** Draws a curved arrow around the centre that shows the sign of the angle, but not its magnitude. */
    public void drawDirectionArrow() {
        double arrowRadius = Math.min(20, viewport.height() / 14);
        if (theta != 0) {
            builder.addLabelObstacle(new Rectangle(centrePixel, arrowRadius + 3, arrowRadius + 3));
            builder.drawArrow(
                    ColourRole.THETA,
                    2.5,
                    createArc(centrePixel, arrowRadius, alpha - Math.signum(theta) * 2.7, Math.signum(theta) * 5.4));
            double labelDirection = alpha - Math.PI / 2;
            builder.addLabel(
                    ColourRole.THETA,
                    localizer.getText(theta > 0 ? "rotation.direction.anticlockwise" : "rotation.direction.clockwise"),
                    centrePixel.plus(Vec2.fromPolar(arrowRadius - 4, labelDirection)),
                    labelDirection);
        }
    }

    public void drawCircle() {
        builder.drawLine(ColourRole.RADIUS, 1.2, createArc(centrePixel, pixelRadius, alpha, TWO_PI));
    }

    /** Draws the segment from the centre to P. */
    public void drawRadius(boolean showsLength) {
        Vec2 end = viewport.toPixel(solution.rotation.point());
        builder.drawLine(ColourRole.RADIUS, 3, createPolyline(centrePixel, end));
        if (showsLength) {
            double labelSideSign = solution.dx.value() * solution.dz.value() > 0 ? 1 : -1;
            addValueLabel(solution.radius, centrePixel.interpolateTo(end, 0.6), alpha + labelSideSign * Math.PI / 2);
        }
    }

    /** Draws the x component of the offset from the centre to {@code point}. */
    public void drawHorizontalComponent(ColourRole colourRole, Vec2 point, String label, boolean isEmphasised) {
        Vec2 end = viewport.toPixel(point);
        drawComponent(
                colourRole,
                centrePixel,
                new Vec2(end.x(), centrePixel.z()),
                label,
                isEmphasised,
                end.z() < centrePixel.z() ? Math.PI / 2 : -Math.PI / 2);
    }

    /** Draws the z component of the offset from the centre to {@code point}, with a right-angle marker at its foot. */
    public void drawVerticalComponent(ColourRole colourRole, Vec2 point, String label, boolean isEmphasised) {
        Vec2 end = viewport.toPixel(point);
        Vec2 foot = new Vec2(end.x(), centrePixel.z());
        drawComponent(colourRole, foot, end, label, isEmphasised, end.x() < centrePixel.x() ? Math.PI : 0);
        if (foot.getDistanceTo(centrePixel) > 20 && foot.getDistanceTo(end) > 20) {
            Vec2 towardsCentre = new Vec2(9 * Math.signum(centrePixel.x() - end.x()), 0);
            Vec2 towardsPoint = new Vec2(0, 9 * Math.signum(end.z() - centrePixel.z()));
            builder.drawLine(
                    ColourRole.MUTED,
                    1,
                    createPolyline(
                            foot.plus(towardsCentre),
                            foot.plus(towardsCentre).plus(towardsPoint),
                            foot.plus(towardsPoint)));
        }
    }

    /**
     * Draws an angle at the centre, measured from +x.
     *
     * @param ringIndex 0 for a filled sector near the centre, 1 for an arc at 0.66 of the radius
     */
    public void drawPolarAngle(NamedValue angle, int ringIndex, boolean isLabelled) {
        double sweepAngle = solution.toRadians(angle);
        double innerRadius = ringIndex == 0 ? Math.min(40, pixelRadius * 0.22) : pixelRadius * 0.66;
        double outerRadius = Math.abs(sweepAngle) > TWO_PI ? innerRadius * 1.3 : innerRadius;
        if (ringIndex == 0) {
            builder.drawDashedLine(
                    ColourRole.MUTED, 1, createPolyline(centrePixel, centrePixel.plus(new Vec2(pixelRadius, 0))));
            builder.fillSector(angle.colourRole(), centrePixel, innerRadius, 0, sweepAngle);
        }
        builder.drawLine(angle.colourRole(), 2, createSpiral(centrePixel, innerRadius, outerRadius, 0, sweepAngle));
        if (isLabelled) {
            double labelDirection =
                    Math.signum(sweepAngle) * Math.min(Math.abs(sweepAngle) / 2, 0.45 + 0.4 * ringIndex);
            builder.addLabel(
                    angle.colourRole(),
                    solution.formatAngleLabel(angle),
                    centrePixel.plus(Vec2.fromPolar(outerRadius - 4, labelDirection)),
                    labelDirection);
        }
    }

    /** Draws the sector and the arrow from P to the rotated point. */
    public void drawRotationArc(boolean isLabelled) {
        builder.fillSector(ColourRole.THETA, centrePixel, pixelRadius, alpha, theta);
        builder.drawArrow(
                ColourRole.THETA, Math.max(1, 3.5 / Math.max(1, Math.abs(theta) / TWO_PI)), createRotationArc(alpha));
        if (isLabelled) {
            addRotationArcLabel(solution.degrees.formatStatement(localizer.getNumberFormatter()));
        }
    }

    public void addRotationArcLabel(String text) {
        double midAngle = alpha + theta % TWO_PI / 2;
        builder.addLabel(
                ColourRole.THETA,
                text,
                centrePixel.plus(Vec2.fromPolar(pixelRadius - 2, midAngle)),
                midAngle + Math.PI);
    }

    /**
     * Returns, in pixels, the arc that the rotation sweeps from {@code startAngle} radians. Beyond 360° it is a spiral
     * that ends on the circle.
     */
    public List<Vec2> createRotationArc(double startAngle) {
        double revolutionCount = Math.abs(theta) / TWO_PI;
        double startRadius =
                revolutionCount > 1 ? pixelRadius * Math.max(0.55, 1 - 0.09 * revolutionCount) : pixelRadius;
        double endGapAngle = Math.min(Math.abs(theta), 8 / Math.max(1, pixelRadius));
        return createSpiral(
                centrePixel, startRadius, pixelRadius, startAngle, theta - Math.signum(theta) * endGapAngle);
    }

    /** Draws P′ and its radius. A coordinate that is not yet known is displayed as "?". */
    public void drawRotatedPoint(boolean isXKnown, boolean isZKnown) {
        drawRotatedPoint(QuantitySymbol.P.getText(), isXKnown, isZKnown);
    }

    public void drawRotatedPoint(String name, boolean isXKnown, boolean isZKnown) {
        Vec2 end = viewport.toPixel(solution.getRotatedPoint());
        builder.drawDashedLine(ColourRole.RESULT, 2, createPolyline(centrePixel, end));
        if (isZKnown) {
            builder.drawDot(ColourRole.RESULT, end, 7.5);
        } else {
            builder.drawRing(ColourRole.RESULT, end, 7);
        }
        String x = isXKnown ? solution.newX.formatValue(localizer.getNumberFormatter()) : "?";
        String z = isZKnown ? solution.newZ.formatValue(localizer.getNumberFormatter()) : "?";
        builder.addLabel(
                ColourRole.RESULT, name + "′ " + localizer.getNumberFormatter().formatTuple(x, z), end, alpha + theta);
    }

    /** Adds a label next to {@code point}, on the side away from the centre. */
    public void addPointLabel(ColourRole colourRole, String text, Vec2 point) {
        builder.addLabel(
                colourRole,
                text,
                viewport.toPixel(point),
                point.minus(solution.rotation.centre()).getPolarAngle());
    }

    private void drawLabelledPoint(ColourRole colourRole, String name, NamedValue x, NamedValue z, double direction) {
        Vec2 pixel = viewport.toPixel(new Vec2(x.value(), z.value()));
        String coordinates = localizer
                .getNumberFormatter()
                .formatTuple(
                        x.formatValue(localizer.getNumberFormatter()), z.formatValue(localizer.getNumberFormatter()));
        builder.drawDot(colourRole, pixel, colourRole == ColourRole.CENTRE ? 6 : 7.5);
        builder.addLabel(colourRole, name + " " + coordinates, pixel, direction);
    }

    /** Draws a segment between two pixels: solid if {@code isEmphasised}, and otherwise dashed. */
    public void drawComponent(
            ColourRole colourRole, Vec2 from, Vec2 to, String label, boolean isEmphasised, double labelDirection) {
        if (isEmphasised) {
            builder.drawLine(colourRole, 3.5, createPolyline(from, to));
        } else {
            builder.drawDashedLine(colourRole, 1.5, createPolyline(from, to));
        }
        if (!label.isEmpty()) {
            builder.addLabel(
                    colourRole,
                    label,
                    from.interpolateTo(to, 0.5).plus(Vec2.fromPolar(-5, labelDirection)),
                    labelDirection);
        }
    }

    private void addValueLabel(NamedValue namedValue, Vec2 anchor, double direction) {
        builder.addLabel(
                namedValue.colourRole(), namedValue.formatStatement(localizer.getNumberFormatter()), anchor, direction);
    }
}
