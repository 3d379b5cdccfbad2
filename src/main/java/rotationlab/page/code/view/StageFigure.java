package rotationlab.page.code.view;

import static rotationlab.display.DisplayListBuilder.createPolyline;

import java.util.List;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.Rectangle;
import rotationlab.display.Viewport;
import rotationlab.math.Vec2;
import rotationlab.page.code.model.CodeStage;
import rotationlab.text.Localizer;

/** Draws the figure of a stage's worked example, labelled with the function's parameter names. */
public final class StageFigure {
    private static final double MARGIN = 20;
    private static final double EAST = 0;
    private static final double NORTH = Math.PI / 2;
    private static final double WEST = Math.PI;
    private static final double SOUTH = -Math.PI / 2;

    private final DisplayListBuilder builder;
    private final Viewport viewport;
    private final Localizer localizer;

    private StageFigure(Rectangle bounds, double width, double height, Localizer localizer) {
        builder = new DisplayListBuilder(width, height);
        viewport = Viewport.fitToBounds(bounds, width, height, MARGIN);
        this.localizer = localizer;
    }

    public static DisplayList of(CodeStage stage, double width, double height, Localizer localizer) {
        Rectangle bounds = switch (stage) {
            case PROJECT -> new Rectangle(new Vec2(400, -300), 400, 300);
            case FROM_EYE -> new Rectangle(new Vec2(80, 100), 120, 160);
            case TURN -> new Rectangle(new Vec2(50, 46), 55, 46);
            case WALK -> new Rectangle(new Vec2(0, 11), 12, 11);
            case CUT -> new Rectangle(new Vec2(55, 3), 55, 25);
            case DEPTH -> new Rectangle(new Vec2(30, 150), 100, 150);
            case LIGHT, PROGRAM -> new Rectangle(new Vec2(500, 250), 500, 250);
        };
        StageFigure figure = new StageFigure(bounds, width, height, localizer);
        switch (stage) {
            case PROJECT -> figure.drawProjection();
            case FROM_EYE -> figure.drawTranslation();
            case TURN -> figure.drawRotation();
            case WALK -> figure.drawStep();
            case CUT -> figure.drawClipping();
            case DEPTH -> figure.drawDepth();
            case LIGHT, PROGRAM -> figure.drawFog();
        }
        return figure.builder.build();
    }

    /** Draws the screen. Its y axis points down, so y is negated. */
    private void drawProjection() {
        List<Vec2> screen =
                createPolyline(toPixel(0, 0), toPixel(800, 0), toPixel(800, -600), toPixel(0, -600), toPixel(0, 0));
        builder.fillPolygon(ColourRole.GRID, 0.6, screen);
        builder.drawLine(ColourRole.AXIS, 1.5, screen);
        builder.drawArrow(ColourRole.PLAIN, 1.5, createPolyline(toPixel(0, 0), toPixel(260, 0)));
        builder.drawArrow(ColourRole.PLAIN, 1.5, createPolyline(toPixel(0, 0), toPixel(0, -260)));
        builder.drawLine(
                ColourRole.ALPHA, 2.5, createPolyline(toPixel(400, -300), toPixel(600, -300), toPixel(600, -200)));
        drawLabelledPoint(ColourRole.RESULT, formatPoint(600, 200), toPixel(600, -200), NORTH);
        drawLabelledPoint(ColourRole.PLAIN, formatPoint(400, 300), toPixel(400, -300), SOUTH);
        builder.addLabel(ColourRole.PLAIN, "x", toPixel(260, 0), NORTH);
        builder.addLabel(ColourRole.PLAIN, "y", toPixel(0, -260), WEST);
    }

    private void drawTranslation() {
        drawAxes(-40, 200, -70, 270);
        builder.drawLine(ColourRole.ALPHA, 2, createPolyline(toPixel(40, -60), toPixel(160, -60), toPixel(160, 260)));
        builder.drawArrow(ColourRole.RESULT, 2.5, createPolyline(toPixel(40, -60), toPixel(156, 249)));
        drawLabelledPoint(ColourRole.PLAIN, "eye", toPixel(40, -60), WEST);
        drawLabelledPoint(ColourRole.PLAIN, "p", toPixel(160, 260), EAST);
        builder.addLabel(ColourRole.ALPHA, "320", toPixel(160, 100), EAST);
        builder.addLabel(ColourRole.ALPHA, "120", toPixel(110, -60), SOUTH);
    }

    private void drawRotation() {
        drawAxes(-5, 110, -5, 100);
        double startAngle = new Vec2(80, 60).getPolarAngle();
        Vec2 rotatedPoint = viewport.toPixel(Vec2.fromPolar(100, startAngle + 0.5));
        builder.fillSector(ColourRole.THETA, toPixel(0, 0), 100 * viewport.scale(), startAngle, 0.5);
        builder.drawLine(ColourRole.RADIUS, 2, createPolyline(toPixel(80, 60), toPixel(0, 0), rotatedPoint));
        builder.drawArrow(
                ColourRole.THETA,
                2,
                DisplayListBuilder.createArc(toPixel(0, 0), 100 * viewport.scale(), startAngle, 0.45));
        drawLabelledPoint(ColourRole.PLAIN, "p", toPixel(80, 60), EAST);
        builder.drawDot(ColourRole.RESULT, rotatedPoint, 5);
        builder.addLabel(
                ColourRole.THETA, "angle", viewport.toPixel(Vec2.fromPolar(100, startAngle + 0.25)), startAngle + 0.25);
    }

    private void drawStep() {
        Vec2 destination = viewport.toPixel(Vec2.fromPolar(20, NORTH + 0.5));
        builder.drawDashedLine(ColourRole.AXIS, 1.5, createPolyline(toPixel(0, 0), toPixel(0, 22)));
        builder.fillSector(ColourRole.THETA, toPixel(0, 0), 13 * viewport.scale(), NORTH, 0.5);
        builder.drawArrow(
                ColourRole.THETA, 2, DisplayListBuilder.createArc(toPixel(0, 0), 13 * viewport.scale(), NORTH, 0.5));
        builder.drawArrow(ColourRole.RESULT, 2.5, createPolyline(toPixel(0, 0), destination));
        drawLabelledPoint(ColourRole.PLAIN, "eye", toPixel(0, 0), EAST);
        builder.addLabel(ColourRole.THETA, "yaw", toPixel(0, 11), EAST);
        builder.addLabel(ColourRole.RESULT, "stride", toPixel(0, 0).interpolateTo(destination, 0.4), WEST);
        builder.addLabel(ColourRole.PLAIN, "+z", toPixel(0, 21), EAST);
    }

    private void drawClipping() {
        builder.fillPolygon(
                ColourRole.GRID,
                0.9,
                createPolyline(toPixel(0, 10), toPixel(115, 10), toPixel(115, -28), toPixel(0, -28)));
        builder.drawDashedLine(ColourRole.THETA, 1.5, createPolyline(toPixel(0, 10), toPixel(115, 10)));
        builder.drawLine(ColourRole.ALPHA, 3, createPolyline(toPixel(25, 25), toPixel(50, 10)));
        builder.drawDashedLine(ColourRole.ALPHA, 1.5, createPolyline(toPixel(50, 10), toPixel(100, -20)));
        builder.drawDot(ColourRole.RESULT, toPixel(50, 10), 5);
        drawLabelledPoint(ColourRole.PLAIN, "a", toPixel(25, 25), WEST);
        drawLabelledPoint(ColourRole.PLAIN, "b", toPixel(100, -20), NORTH);
        builder.addLabel(ColourRole.THETA, "z = near", toPixel(88, 10), NORTH);
    }

    private void drawDepth() {
        List<Vec2> triangle = createPolyline(toPixel(25, 280), toPixel(100, 235), toPixel(85, 285), toPixel(25, 280));
        builder.fillPolygon(ColourRole.ALPHA, 0.3, triangle);
        builder.drawLine(ColourRole.ALPHA, 2, triangle);
        builder.drawDashedLine(ColourRole.AXIS, 1.5, createPolyline(toPixel(0, 800 / 3.0), toPixel(70, 800 / 3.0)));
        builder.drawArrow(ColourRole.RESULT, 2.5, createPolyline(toPixel(0, 0), toPixel(0, 800 / 3.0)));
        drawLabelledPoint(ColourRole.PLAIN, "eye", toPixel(0, 0), EAST);
        builder.addLabel(ColourRole.RESULT, "depth", toPixel(0, 140), WEST);
        builder.addLabel(ColourRole.ALPHA, "corners", toPixel(90, 235), SOUTH);
    }

    /** Plots brightness against depth. Brightness 1 is at 500 on the vertical axis. */
    private void drawFog() {
        builder.drawLine(ColourRole.AXIS, 1, createPolyline(toPixel(0, 540), toPixel(0, 0), toPixel(1000, 0)));
        builder.drawLine(ColourRole.ALPHA, 2.5, createPolyline(toPixel(0, 500), toPixel(800, 0), toPixel(1000, 0)));
        builder.drawDashedLine(ColourRole.RESULT, 1.5, createPolyline(toPixel(320, 0), toPixel(320, 300)));
        drawLabelledPoint(
                ColourRole.RESULT, localizer.getNumberFormatter().formatTrimmed(0.6, 1), toPixel(320, 300), 0.8);
        builder.addLabel(ColourRole.PLAIN, "z", toPixel(320, 0), SOUTH);
        builder.addLabel(ColourRole.PLAIN, "reach", toPixel(800, 0), SOUTH);
        builder.addLabel(ColourRole.PLAIN, "1", toPixel(0, 500), NORTH);
    }

    private void drawAxes(double left, double right, double bottom, double top) {
        builder.drawLine(ColourRole.AXIS, 1, createPolyline(toPixel(left, 0), toPixel(right, 0)));
        builder.drawLine(ColourRole.AXIS, 1, createPolyline(toPixel(0, bottom), toPixel(0, top)));
        builder.addCaption("x", toPixel(right, 0).plus(new Vec2(4, 0)), -1);
        builder.addCaption("z", toPixel(0, top).plus(new Vec2(-5, 0)), 1);
    }

    private void drawLabelledPoint(ColourRole colourRole, String name, Vec2 pixel, double direction) {
        builder.drawDot(colourRole, pixel, 4.5);
        builder.addLabel(colourRole, name, pixel, direction);
    }

    private String formatPoint(double x, double y) {
        return localizer.getNumberFormatter().formatPoint(x, y, 0);
    }

    private Vec2 toPixel(double x, double z) {
        return viewport.toPixel(new Vec2(x, z));
    }
}
