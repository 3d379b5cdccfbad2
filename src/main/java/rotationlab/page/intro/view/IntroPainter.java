package rotationlab.page.intro.view;

import static rotationlab.display.DisplayListBuilder.createArc;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.Axes;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.Grid;
import rotationlab.display.Viewport;
import rotationlab.math.Angle;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.text.NumberFormatter;

/** Drawing primitives in the figure's coordinates, over a builder that takes pixels. Angles are in radians. */
record IntroPainter(DisplayListBuilder builder, Viewport viewport, NumberFormatter formatter) {
    void drawGrid(Axes axes, double cellSize) {
        Grid.drawGrid(builder, viewport, formatter, axes, cellSize);
    }

    void drawLine(ColourRole role, double width, Vec2... points) {
        builder.drawLine(role, width, toPixels(points));
    }

    void drawDashedLine(ColourRole role, Vec2... points) {
        builder.drawDashedLine(role, 2, toPixels(points));
    }

    void drawPolygon(ColourRole role, Vec2... vertices) {
        builder.drawPolygon(role, 2.5, toPixels(vertices));
    }

    void drawCircle(ColourRole role, Vec2 centre, double radius) {
        builder.drawLine(role, 1.5, createArc(viewport.toPixel(centre), radius * viewport.scale(), 0, 2 * Math.PI));
    }

    /** Draws the circular path of {@code start} about {@code centre}, with an arrowhead. */
    void drawOrbit(ColourRole role, Vec2 centre, Vec2 start, double sweep) {
        double radius = start.getDistanceTo(centre) * viewport.scale();
        if (Math.abs(sweep) * radius > 24) {
            builder.drawArrow(
                    role,
                    2.5,
                    createArc(
                            viewport.toPixel(centre),
                            radius,
                            start.minus(centre).getPolarAngle(),
                            sweep - Math.signum(sweep) * 10 / radius));
        }
    }

    /** Draws an angle as a sector of {@code radius}, with {@code text} unless that is empty. */
    void drawAngle(ColourRole role, Vec2 centre, double radius, double start, double sweep, String text) {
        builder.fillSector(role, viewport.toPixel(centre), radius * viewport.scale(), start, sweep);
        builder.drawLine(role, 2.5, createArc(viewport.toPixel(centre), radius * viewport.scale(), start, sweep));
        addLabel(role, text, centre.plus(Vec2.fromPolar(radius, start + sweep / 2)), start + sweep / 2);
    }

    void drawPoint(ColourRole role, Vec2 point, String text, double labelDirection) {
        builder.drawDot(role, viewport.toPixel(point), 6);
        addLabel(role, text, point, labelDirection);
    }

    /** Draws a point with a halo, which marks it as draggable. */
    void drawHandle(ColourRole role, Vec2 point, String text) {
        builder.drawOverlayDot(role, viewport.toPixel(point), 18, 0.18);
        builder.drawDot(role, viewport.toPixel(point), 8);
        addLabel(role, text, point, point.getPolarAngle());
    }

    void drawCentre(Vec2 centre, String text) {
        builder.drawRing(ColourRole.CENTRE, viewport.toPixel(centre), 6);
        addLabel(ColourRole.CENTRE, text, centre, -2.3);
    }

    void drawMistake(Vec2 point, String text) {
        builder.drawCross(ColourRole.MISTAKE, viewport.toPixel(point), 7);
        addLabel(ColourRole.MISTAKE, text, point, point.getPolarAngle());
    }

    /** Draws the right triangle of {@code offset} from {@code centre}, rotated by {@code degrees}. */
    void drawTriangle(ColourRole role, Vec2 centre, Vec2 offset, double degrees) {
        RotationMatrix matrix = RotationMatrix.of(new Angle(degrees));
        Vec2 rightAngleVertex = centre.plus(matrix.apply(new Vec2(offset.x(), 0)));
        Vec2 tip = centre.plus(matrix.apply(offset));
        builder.fillPolygon(role, 0.13, toPixels(centre, rightAngleVertex, tip));
        drawLine(role, 3.5, centre, rightAngleVertex, tip);
        addLabel(
                role,
                formatter.formatShortest(offset.x()),
                centre.interpolateTo(rightAngleVertex, 0.6),
                new Angle(degrees - 90).toRadians());
        addLabel(
                role,
                formatter.formatShortest(offset.z()),
                rightAngleVertex.interpolateTo(tip, 0.5),
                new Angle(degrees).toRadians());
    }

    void addLabel(ColourRole role, String text, Vec2 anchor, double direction) {
        if (!text.isEmpty()) {
            builder.addLabel(role, text, viewport.toPixel(anchor), direction);
        }
    }

    /** Formats "P (4, 1)", with "≈" if a coordinate is rounded. */
    String formatPoint(String name, Vec2 point) {
        boolean isExact = formatter.isExact(point.x(), 2) && formatter.isExact(point.z(), 2);
        return (name + (isExact ? " " : " ≈ ") + formatter.formatPoint(point.x(), point.z(), 2)).trim();
    }

    String formatDegrees(double degrees) {
        return formatter.formatTrimmed(degrees, 2) + "°";
    }

    List<Vec2> toPixels(Vec2... points) {
        List<Vec2> pixels = new ArrayList<>();
        for (Vec2 point : points) {
            pixels.add(viewport.toPixel(point));
        }
        return pixels;
    }
}
