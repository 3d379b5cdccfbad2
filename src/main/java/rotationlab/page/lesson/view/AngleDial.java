package rotationlab.page.lesson.view;

import static rotationlab.display.DisplayListBuilder.createArc;
import static rotationlab.display.DisplayListBuilder.createPolyline;
import static rotationlab.display.DisplayListBuilder.createSpiral;

import rotationlab.display.ColourRole;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.Rectangle;
import rotationlab.display.Viewport;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.NumberFormatter;

/** The protractor in the figure's top left corner.  Dragging its knob sets the angle. */
record AngleDial(Viewport viewport) {
    double getRadius() {
        return viewport.isSmall() ? 22 : 36;
    }

    Vec2 getCentre() {
        return new Vec2(getRadius() + 16, viewport.height() - getRadius() - 16);
    }

    Vec2 getKnobPixel(Angle angle) {
        return getCentre().plus(Vec2.fromPolar(getRadius(), angle.toRadians()));
    }

    void drawOn(DisplayListBuilder builder, WorkedSolution solution, NumberFormatter formatter) {
        Angle angle = solution.rotation.angle();
        double theta = angle.toRadians();
        double radius = getRadius();
        Vec2 centre = getCentre();
        builder.fillPolygon(ColourRole.BACKGROUND, 1, createArc(centre, radius + 6, 0, 2 * Math.PI));
        builder.fillPolygon(ColourRole.GRID, 0.7, createArc(centre, radius, 0, 2 * Math.PI));
        builder.drawLine(ColourRole.AXIS, 1, createArc(centre, radius, 0, 2 * Math.PI));
        builder.fillSector(ColourRole.THETA, centre, radius, 0, theta);
        builder.drawLine(
                ColourRole.THETA, 1.5, createPolyline(centre.plus(new Vec2(radius, 0)), centre, getKnobPixel(angle)));
        builder.drawLine(
                ColourRole.THETA,
                2.5,
                createSpiral(centre, Math.abs(angle.degrees()) > 360 ? radius / 2 : radius, radius, 0, theta));
        builder.drawDot(ColourRole.THETA, getKnobPixel(angle), 7);
        builder.addLabelObstacle(new Rectangle(centre, radius + 4, radius + 4));
        builder.addLabel(
                ColourRole.THETA,
                solution.degrees.formatStatement(formatter),
                centre.minus(new Vec2(0, radius - 8)),
                -Math.PI / 2);
    }
}
