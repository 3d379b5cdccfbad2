package rotationlab.page.lesson.view;

import static rotationlab.display.DisplayListBuilder.createArc;
import static rotationlab.display.DisplayListBuilder.createPolyline;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayListBuilder;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.Prediction;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.WorkedSolution;

/**
 * A perspective view from a camera at the centre of rotation, facing +z. A room and the objects in it rotate past
 * the camera. Coordinates are scaled so that P is about 1 unit away, which frames every problem alike. For a shape the
 * camera faces the shape instead, because a textbook shape lies to the right of the centre, outside the field of view.
 */
public final class FirstPersonFigure {
    private static final double CAMERA_HEIGHT = 0.5;
    private static final double POST_HEIGHT = 0.62;
    private static final double NEAR_PLANE_DEPTH = 0.05;
    private static final double ROOM_HEIGHT = 1.15;
    private static final double MIN_ROOM_HALF_SIZE = 1.25;
    private static final int TILES_PER_WALL = 6;

    /** The half-width of the view at depth 1. It is wide, so that a point stays visible through a large rotation. */
    private static final double TAN_HALF_FIELD_OF_VIEW = 3;

    private final DisplayListBuilder builder;
    private final double width;
    private final double height;

    private FirstPersonFigure(double width, double height) {
        this.builder = new DisplayListBuilder(width, height);
        this.width = width;
        this.height = height;
    }

    /** Draws the view at the animation {@code progress}, 0 to 1, in step with {@link LessonFigure}. */
    public static DisplayList buildDisplayList(LessonState state, double width, double height, double progress) {
        RotationProblem problem = state.problem();
        double unitLength = Math.max(
                problem.toRotation().computeRadius(),
                problem.shape().computeBoundingRadius(problem.centre()) / 3 + WorkedSolution.EPSILON);
        Shape shape =
                problem.shape().map(vertex -> vertex.minus(problem.centre()).times(1 / unitLength));
        if (problem.isShape()) {
            double viewDirection = shape.computeCentroid().getPolarAngle()
                    + Numerics.clamp(problem.angle().toRadians() / 2, -0.8, 0.8);
            shape = shape.rotateAbout(Vec2.ZERO, Angle.ofRadians(Math.PI / 2 - viewDirection));
        }
        boolean followsGuess = state.isPredicting() && state.overlays().tracingPercent() == 0;
        Angle angle = new Angle(
                followsGuess
                        ? Prediction.of(problem).computeDegrees()
                        : problem.angle().degrees() * LessonFigure.computeAngleMultiplier(state, progress));

        FirstPersonFigure figure = new FirstPersonFigure(width, height);
        figure.drawRoom(angle, Math.max(MIN_ROOM_HALF_SIZE, 1.1 * shape.computeBoundingRadius(Vec2.ZERO)));
        figure.drawRotationArc(shape.getVertex(problem.vertexIndex()), angle);
        figure.drawWallsAndPost(ColourRole.POINT, shape, problem.vertexIndex(), problem.getPointName());
        if (!followsGuess || problem.guess() != null) {
            figure.drawWallsAndPost(
                    followsGuess ? ColourRole.GUESS : ColourRole.RESULT,
                    shape.rotateAbout(Vec2.ZERO, angle),
                    problem.vertexIndex(),
                    followsGuess ? "?" : problem.getPointName() + "′");
        }
        return figure.builder.build();
    }

    /** Draws a square room, rotated by {@code angle}: a chequered floor, and walls with windows or a door. */
    private void drawRoom(Angle angle, double halfSize) {
        Shape unitSquare = Shape.of(0, 0, 1, 0, 1, 1, 0, 1);
        double tileSize = 2 * halfSize / TILES_PER_WALL;
        for (int row = 0; row < TILES_PER_WALL; row++) {
            for (int column = row % 2; column < TILES_PER_WALL; column += 2) {
                Vec2 tileOrigin = new Vec2(column * tileSize - halfSize, row * tileSize - halfSize);
                fillFloor(unitSquare
                        .map(vertex -> tileOrigin.plus(vertex.times(tileSize)))
                        .rotateAbout(Vec2.ZERO, angle));
            }
        }
        Shape room = Shape.of(-1, 1, 1, 1, 1, -1, -1, -1)
                .map(vertex -> vertex.times(halfSize))
                .rotateAbout(Vec2.ZERO, angle);
        for (int i = 0; i < 4; i++) {
            Vec2 from = room.getVertex(i);
            Vec2 to = room.getVertex((i + 1) % 4);
            fillWall(ColourRole.AXIS, i % 2 == 0 ? 0.25 : 0.45, from, to, 0, ROOM_HEIGHT);
            fillWall(ColourRole.MUTED, 0.6, from, to, 0, 0.05);
            for (int bay = 0; bay < 3; bay++) {
                boolean isDoor = i % 2 == 0 && bay == 2;
                Vec2 left = from.interpolateTo(to, 0.1 + 0.3 * bay);
                Vec2 right = from.interpolateTo(to, 0.3 + 0.3 * bay);
                fillWall(ColourRole.BACKGROUND, 1, left, right, isDoor ? 0 : 0.45, 0.95);
                fillWall(
                        isDoor ? ColourRole.THETA : ColourRole.ALPHA,
                        isDoor ? 0.5 : 0.3,
                        left,
                        right,
                        isDoor ? 0 : 0.45,
                        0.95);
            }
        }
    }

    /** Fills a floor tile, clipped at the near plane. */
    private void fillFloor(Shape tile) {
        List<Vec2> outline = new ArrayList<>();
        for (int i = 0; i < tile.getVertexCount(); i++) {
            Vec2 from = tile.getVertex(i);
            Vec2 to = tile.getVertex((i + 1) % tile.getVertexCount());
            if (from.z() > NEAR_PLANE_DEPTH || to.z() > NEAR_PLANE_DEPTH) {
                outline.add(projectToPixel(clipToNearPlane(from, to), 0));
                if (to.z() <= NEAR_PLANE_DEPTH) {
                    outline.add(projectToPixel(clipToNearPlane(to, from), 0));
                }
            }
        }
        if (!outline.isEmpty()) {
            builder.fillPolygon(ColourRole.AXIS, 0.2, outline);
        }
    }

    /** Fills a vertical rectangle between the heights {@code bottom} and {@code top}, clipped at the near plane. */
    private void fillWall(ColourRole colourRole, double opacity, Vec2 from, Vec2 to, double bottom, double top) {
        if (from.z() > NEAR_PLANE_DEPTH || to.z() > NEAR_PLANE_DEPTH) {
            builder.fillPolygon(colourRole, opacity, projectWall(from, to, bottom, top));
        }
    }

    private List<Vec2> projectWall(Vec2 from, Vec2 to, double bottom, double top) {
        Vec2 left = clipToNearPlane(from, to);
        Vec2 right = clipToNearPlane(to, from);
        return createPolyline(
                projectToPixel(left, bottom),
                projectToPixel(right, bottom),
                projectToPixel(right, top),
                projectToPixel(left, top));
    }

    /** Draws the arc that {@code point} sweeps, on the floor. */
    private void drawRotationArc(Vec2 point, Angle angle) {
        double sweepAngle = Numerics.clamp(angle.toRadians(), -2 * Math.PI, 2 * Math.PI);
        List<Vec2> arc = createArc(Vec2.ZERO, 100 * point.length(), point.getPolarAngle(), sweepAngle);
        for (int i = 1; i < arc.size(); i++) {
            drawFloorLine(
                    ColourRole.THETA,
                    2.5,
                    arc.get(i - 1).times(0.01),
                    arc.get(i).times(0.01));
        }
    }

    /** Draws a wall on each edge of {@code shape}, and a post at the selected vertex. */
    private void drawWallsAndPost(ColourRole colourRole, Shape shape, int selectedIndex, String name) {
        for (int i = 0; i < shape.getVertexCount() && shape.getVertexCount() > 1; i++) {
            Vec2 from = shape.getVertex(i);
            Vec2 to = shape.getVertex((i + 1) % shape.getVertexCount());
            if (from.z() > NEAR_PLANE_DEPTH || to.z() > NEAR_PLANE_DEPTH) {
                builder.drawPolygon(colourRole, 1, projectWall(from, to, 0, 0.8 * POST_HEIGHT));
            }
        }
        Vec2 floorPoint = shape.getVertex(selectedIndex);
        if (floorPoint.z() > NEAR_PLANE_DEPTH && Math.abs(floorPoint.x()) < TAN_HALF_FIELD_OF_VIEW * floorPoint.z()) {
            builder.drawLine(
                    colourRole,
                    Math.min(7, 3 / floorPoint.z()),
                    createPolyline(projectToPixel(floorPoint, 0), projectToPixel(floorPoint, POST_HEIGHT)));
            builder.drawDot(colourRole, projectToPixel(floorPoint, POST_HEIGHT), Math.min(11, 6 / floorPoint.z()));
            builder.addLabel(colourRole, name, projectToPixel(floorPoint, POST_HEIGHT), 0);
        } else if (floorPoint.length() > 0) {
            boolean left = floorPoint.x() < 0;
            builder.addLabel(
                    colourRole,
                    left ? "← " + name : name + " →",
                    new Vec2(left ? 3 : width - 3, height / 2),
                    left ? 0 : Math.PI);
        }
    }

    private void drawFloorLine(ColourRole colourRole, double lineWidth, Vec2 from, Vec2 to) {
        if (from.z() > NEAR_PLANE_DEPTH || to.z() > NEAR_PLANE_DEPTH) {
            builder.drawLine(
                    colourRole,
                    lineWidth,
                    createPolyline(
                            projectToPixel(clipToNearPlane(from, to), 0),
                            projectToPixel(clipToNearPlane(to, from), 0)));
        }
    }

    /**
     * Near-plane clipping: returns {@code end} if it is in front of the near plane, and otherwise the intersection of
     * the segment with that plane.
     */
    private static Vec2 clipToNearPlane(Vec2 end, Vec2 other) {
        return end.z() >= NEAR_PLANE_DEPTH
                ? end
                : end.interpolateTo(other, (NEAR_PLANE_DEPTH - end.z()) / (other.z() - end.z()));
    }

    /** Perspective projection: divides by the depth z. */
    private Vec2 projectToPixel(Vec2 floorPoint, double heightAboveFloor) {
        double perspectiveScale = width / 2 / TAN_HALF_FIELD_OF_VIEW / floorPoint.z();
        return new Vec2(
                width / 2 + perspectiveScale * floorPoint.x(),
                0.58 * height + perspectiveScale * (heightAboveFloor - CAMERA_HEIGHT));
    }
}
