package rotationlab.page.teach.view;

import static rotationlab.display.DisplayListBuilder.createArc;
import static rotationlab.display.DisplayListBuilder.createPolyline;

import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayListBuilder;
import rotationlab.lessonplan.LessonPlan;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.rotation.RotationExample;

/** Draws the picture on a lesson plan's card. Coordinates are in pixels. */
final class PlanPicture {
    private static final double WIDTH = 240;
    private static final double HEIGHT = 140;
    private static final double CELL_SIZE = 20;

    private final DisplayListBuilder builder = new DisplayListBuilder(WIDTH, HEIGHT);

    private PlanPicture() {}

    static DisplayList drawPicture(LessonPlan plan) {
        PlanPicture picture = new PlanPicture();
        switch (plan) {
            case GEOMETRY -> picture.drawQuarterTurn();
            case TRIGONOMETRY -> picture.drawUnitCircle();
            case ROTATION -> picture.drawWorkedExample();
            case ENGINE -> picture.drawRoom(new Vec2(120, 70), 112, 62);
            case WALKER -> picture.drawProgram();
        }
        return picture.builder.build();
    }

    private void drawQuarterTurn() {
        for (double offset = 0; offset <= WIDTH; offset += CELL_SIZE) {
            builder.drawLine(ColourRole.GRID, 1, createPolyline(new Vec2(offset, 0), new Vec2(offset, HEIGHT)));
            builder.drawLine(ColourRole.GRID, 1, createPolyline(new Vec2(0, offset), new Vec2(WIDTH, offset)));
        }
        Vec2 centre = new Vec2(120, 20);
        Shape triangle = Shape.of(160, 40, 220, 40, 160, 80);
        builder.drawPolygon(ColourRole.POINT, 2, triangle.vertices());
        builder.drawPolygon(
                ColourRole.RESULT,
                2,
                triangle.rotateAbout(centre, new Angle(90)).vertices());
        Vec2 offset = triangle.getVertex(1).minus(centre);
        builder.drawArrow(ColourRole.THETA, 2, createArc(centre, offset.length(), offset.getPolarAngle(), Math.PI / 2));
        builder.drawRing(ColourRole.CENTRE, centre, 4);
    }

    private void drawUnitCircle() {
        Vec2 centre = new Vec2(95, 35);
        Vec2 point = centre.plus(Vec2.fromPolar(90, 0.8));
        Vec2 foot = new Vec2(point.x(), centre.z());
        builder.drawLine(ColourRole.AXIS, 1.5, createArc(centre, 90, 0, 2 * Math.PI));
        builder.fillPolygon(ColourRole.RADIUS, 0.13, createPolyline(centre, foot, point));
        builder.drawLine(ColourRole.RADIUS, 2.5, createPolyline(centre, point));
        builder.drawLine(ColourRole.POINT, 3, createPolyline(centre, foot, point));
        builder.drawLine(ColourRole.ALPHA, 2, createArc(centre, 26, 0, 0.8));
        builder.drawDot(ColourRole.POINT, point, 5);
        builder.addLabel(ColourRole.DX, "cos α", centre.interpolateTo(foot, 0.5), -Math.PI / 2);
        builder.addLabel(ColourRole.DZ, "sin α", foot.interpolateTo(point, 0.5).plus(new Vec2(14, 0)), 0);
    }

    private void drawWorkedExample() {
        Rotation rotation = RotationExample.WORKED.getRotation();
        Vec2 centre = new Vec2(170, 18);
        double start = rotation.computeOffset().getPolarAngle();
        double sweep = rotation.angle().toRadians();
        Vec2 point = centre.plus(Vec2.fromPolar(112, start));
        Vec2 image = centre.plus(Vec2.fromPolar(112, start + sweep));
        builder.fillSector(ColourRole.THETA, centre, 112, start, sweep);
        builder.drawLine(ColourRole.RADIUS, 2.5, createPolyline(point, centre, image));
        builder.drawArrow(ColourRole.THETA, 2, createArc(centre, 112, start, sweep - 0.06));
        builder.drawRing(ColourRole.CENTRE, centre, 4);
        builder.drawDot(ColourRole.POINT, point, 5);
        builder.drawDot(ColourRole.RESULT, image, 5);
        builder.addLabel(ColourRole.POINT, "P", point, 0);
        builder.addLabel(ColourRole.RESULT, "P′", image, Math.PI);
        builder.addLabel(ColourRole.CENTRE, "C", centre, 0);
    }

    /** Draws three walls in perspective, around the vanishing point {@code centre}. */
    private void drawRoom(Vec2 centre, double halfWidth, double halfHeight) {
        double farScale = 0.45;
        for (int side = -1; side <= 1; side += 2) {
            Vec2 top = new Vec2(side * halfWidth, halfHeight);
            Vec2 bottom = new Vec2(side * halfWidth, -halfHeight);
            builder.drawPolygon(
                    side < 0 ? ColourRole.THETA : ColourRole.ALPHA,
                    2,
                    createPolyline(
                            centre.plus(top),
                            centre.plus(top.times(farScale)),
                            centre.plus(bottom.times(farScale)),
                            centre.plus(bottom)));
        }
        builder.drawPolygon(
                ColourRole.RESULT,
                2,
                Shape.of(-1, -1, 1, -1, 1, 1, -1, 1)
                        .map(vertex ->
                                centre.plus(new Vec2(vertex.x() * halfWidth, vertex.z() * halfHeight).times(farScale)))
                        .vertices());
        builder.drawPolygon(
                ColourRole.RADIUS,
                2,
                Shape.of(-0.3, -0.7, 0.2, -0.62, -0.05, 0.3)
                        .map(vertex -> centre.plus(new Vec2(vertex.x() * halfWidth, vertex.z() * halfHeight)))
                        .vertices());
    }

    /** Draws lines of code as bars, beside the room that they render. */
    private void drawProgram() {
        int[] lineLengths = {70, 55, 68, 40, 62, 8};
        for (int line = 0; line < lineLengths.length; line++) {
            boolean isBody = line > 0 && line < lineLengths.length - 1;
            Vec2 start = new Vec2(isBody ? 26 : 12, 112 - 17 * line);
            builder.drawLine(
                    isBody ? ColourRole.AXIS : ColourRole.ALPHA,
                    6,
                    createPolyline(start, start.plus(new Vec2(lineLengths[line], 0))));
        }
        drawRoom(new Vec2(172, 70), 60, 46);
    }
}
