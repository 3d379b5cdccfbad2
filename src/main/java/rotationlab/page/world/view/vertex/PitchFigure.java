package rotationlab.page.world.view.vertex;

import static rotationlab.display.VirtualNode.createElement;
import static rotationlab.page.world.view.vertex.PerspectiveFigure.renderDot;
import static rotationlab.page.world.view.vertex.PerspectiveFigure.renderPath;
import static rotationlab.page.world.view.vertex.PerspectiveFigure.renderText;

import rotationlab.display.ColourRole;
import rotationlab.display.VirtualNode;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.text.Localizer;

/**
 * A side-view SVG diagram of pitch as a 2D rotation about the camera, with z to the right and y up. Angles are in
 * radians.
 */
record PitchFigure(double startAngle, double endAngle) {
    private static final int WIDTH = 150;
    private static final int HEIGHT = 130;
    private static final int RADIUS = 76;

    /** The angles are exact, but the vertex's distance is not to scale. */
    static VirtualNode renderFigure(Vec3 afterYaw, Angle inversePitch, Localizer localizer) {
        double startAngle = new Vec2(afterYaw.z(), afterYaw.y()).getPolarAngle();
        return new PitchFigure(startAngle, startAngle + inversePitch.toRadians())
                .renderSvg()
                .setAttribute("aria-label", localizer.getText("world.vertex.sideView"));
    }

    private VirtualNode renderSvg() {
        double labelAngleOffset = Math.signum(endAngle - startAngle) * 0.14;
        int cameraX = computeX(0, 0);
        int cameraY = computeY(0, 0);
        String arc = "M" + formatArcPoint(startAngle) + "A" + RADIUS + " " + RADIUS + " 0 0 "
                + (endAngle < startAngle ? 1 : 0) + " " + formatArcPoint(endAngle);
        return createElement("svg", "triangles")
                .setAttribute("viewBox", "0 0 " + WIDTH + " " + HEIGHT)
                .setAttribute("role", "img")
                .add(renderPath(
                                ColourRole.MUTED,
                                "M4 " + cameraY + "H" + (WIDTH - 14) + "M" + cameraX + " 4V" + (HEIGHT - 4))
                        .setAttribute("class", "screen-line"))
                .add(renderText(ColourRole.PLAIN, "z", WIDTH - 6, cameraY + 5))
                .add(renderText(ColourRole.PLAIN, "y", cameraX - 9, 12))
                .add(renderPath(ColourRole.PLAIN, "M" + cameraX + " " + cameraY + "L" + formatArcPoint(startAngle)))
                .add(renderPath(ColourRole.RESULT, "M" + cameraX + " " + cameraY + "L" + formatArcPoint(endAngle)))
                .add(renderPath(ColourRole.THETA, arc).setAttribute("class", "open"))
                .add(renderDot(cameraX, cameraY))
                .add(renderDot(computeX(RADIUS, startAngle), computeY(RADIUS, startAngle)))
                .add(renderDot(computeX(RADIUS, endAngle), computeY(RADIUS, endAngle))
                        .setColourRole(ColourRole.RESULT))
                .add(renderText(
                        ColourRole.PLAIN,
                        "P",
                        computeX(RADIUS + 14, startAngle - labelAngleOffset),
                        computeY(RADIUS + 14, startAngle - labelAngleOffset) + 6))
                .add(renderText(
                        ColourRole.RESULT,
                        "P′",
                        computeX(RADIUS + 14, endAngle + labelAngleOffset),
                        computeY(RADIUS + 14, endAngle + labelAngleOffset) + 6));
    }

    private String formatArcPoint(double direction) {
        return computeX(RADIUS, direction) + " " + computeY(RADIUS, direction);
    }

    /** The camera is offset from the figure's centre, opposite to the two rays, so that they fit. */
    private int computeX(int radius, double direction) {
        return (int)
                (WIDTH / 2.0 - 0.65 * RADIUS * Math.cos((startAngle + endAngle) / 2) + radius * Math.cos(direction));
    }

    private int computeY(int radius, double direction) {
        return (int)
                (HEIGHT / 2.0 + 0.5 * RADIUS * Math.sin((startAngle + endAngle) / 2) - radius * Math.sin(direction));
    }
}
