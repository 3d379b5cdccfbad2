package rotationlab.exercise.view;

import static rotationlab.display.DisplayListBuilder.createPolyline;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.display.Axes;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.Grid;
import rotationlab.display.QuantitySymbol;
import rotationlab.display.Rectangle;
import rotationlab.display.Viewport;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.GradingResult;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.text.Localizer;

/** The figure of the beginner levels: a point or a shape on a grid, with the student's responses. */
public final class GridFigure {
    private static final double DIRECTION_ARROW_RADIUS = 14;

    private final Attempt attempt;
    private final Task task;
    private final GridBoard board;
    private final Viewport viewport;
    private final TaskTextFormatter formatter;
    private final DisplayListBuilder builder;
    private boolean forPrint;

    public GridFigure(Attempt attempt, GridBoard board, Localizer localizer) {
        this.attempt = attempt;
        this.board = board;
        task = attempt.task();
        viewport = board.viewport();
        formatter = new TaskTextFormatter(localizer);
        builder = new DisplayListBuilder(viewport.width(), viewport.height());
    }

    /** Draws the unsolved task, with no vertex highlighted. */
    DisplayList drawForPrint(Axes axes) {
        forPrint = true;
        return drawAttempt(axes, null);
    }

    /**
     * Draws the attempt.
     *
     * @param pendingPair the input not yet submitted, which is drawn as a cross; null if there is none
     */
    public DisplayList drawAttempt(Axes axes, @Nullable Vec2 pendingPair) {
        return drawAttempt(axes, pendingPair, pendingPair == null ? WrongAnswerOverlay.of(attempt, true) : null);
    }

    DisplayList drawAttempt(Axes axes, @Nullable Vec2 pendingPair, @Nullable WrongAnswerOverlay overlay) {
        Grid.drawGrid(builder, viewport, formatter.localizer().getNumberFormatter(), axes, board.cellSize());
        if (pendingPair != null) {
            drawPendingMarker(pendingPair);
        }
        if (task.level() == Level.DESCRIBE) {
            drawDescribeTask(overlay);
        } else {
            drawRotateTask(overlay);
        }
        return builder.build();
    }

    private void drawRotateTask(@Nullable WrongAnswerOverlay overlay) {
        Rotation rotation = attempt.getCurrentSubtask().rotation();
        boolean solved = attempt.isSolved();
        if (overlay != null) {
            overlay.drawOverlay(builder, viewport, formatter.localizer());
        }
        if (task.level() == Level.SHAPE) {
            drawShape(ColourRole.POINT, task.shape(), "");
            drawAnsweredVertices();
            if (!solved && !forPrint) {
                builder.drawOverlayDot(ColourRole.THETA, viewport.toPixel(rotation.point()), 11, 0.25);
            }
        } else {
            drawPoint(
                    ColourRole.POINT,
                    "P " + formatter.formatPoint(rotation.point()),
                    rotation.point(),
                    rotation.centre());
            if (solved || TaskFigure.isAnsweredCorrectly(attempt, Question.GRID_OFFSET)) {
                drawOffsetPath(ColourRole.RADIUS, rotation.point());
            }
            if (solved || TaskFigure.isAnsweredCorrectly(attempt, Question.ROTATED_GRID_OFFSET)) {
                drawOffsetPath(ColourRole.RESULT, task.computeRotatedPoint());
            }
        }
        drawCentre(rotation.centre(), solved ? 4 : 10);
        if (!solved) {
            drawDirectionArrow(rotation);
        } else if (task.level() == Level.SHAPE) {
            drawShape(ColourRole.RESULT, task.computeImage(), "′");
            drawRotationArc(rotation);
        } else {
            drawPoint(
                    ColourRole.RESULT,
                    "P′ " + formatter.formatPoint(task.computeRotatedPoint()),
                    task.computeRotatedPoint(),
                    rotation.centre());
            drawRotationArc(rotation);
        }
    }

    private void drawDescribeTask(@Nullable WrongAnswerOverlay overlay) {
        drawShape(ColourRole.POINT, task.shape(), "");
        drawShape(ColourRole.RESULT, task.computeImage(), "′");
        int hintCount = attempt.getCurrentHistory().hintCount();
        Response centreResponse = attempt.histories().get(0).getLatestResponse();
        if (attempt.getStepIndex() == 0) {
            drawBisectors(hintCount < 2 ? 0 : hintCount == 2 ? 1 : task.shape().size());
            if (overlay != null) {
                drawAngleArms(
                        overlay.getColourRole(),
                        overlay.computePosition(),
                        WrongAnswerDiagnostics.findMaxDiscrepancyVertex(task, overlay.computePosition()));
                overlay.drawMarker(
                        builder,
                        viewport.toPixel(overlay.computePosition()),
                        WrongAnswerOverlay.computeFrame(viewport),
                        formatter.localizer());
            }
        } else if (attempt.isSolved()) {
            int vertexIndex = findFirstMovedVertex();
            drawCentre(task.rotation().centre(), 4);
            drawAngleArms(ColourRole.THETA, task.rotation().centre(), vertexIndex);
            drawRotationArc(new Rotation(
                    task.shape().get(vertexIndex),
                    task.rotation().centre(),
                    task.rotation().angle().normalise()));
        } else if (centreResponse != null) {
            drawCentre(centreResponse.toVector(), 4);
            if (hintCount >= 2) {
                drawAngleArms(ColourRole.THETA, centreResponse.toVector(), findFirstMovedVertex());
            }
            if (overlay != null) {
                Angle angle = Angle.ofRadians(overlay.response().toRadians());
                builder.drawPolygon(
                        overlay.getColourRole(),
                        2,
                        toPixels(new Shape(task.shape())
                                .rotateAbout(centreResponse.toVector(), angle)
                                .vertices()));
                Vec2 firstVertexPixel = viewport.toPixel(
                        new Rotation(task.rotation().point(), centreResponse.toVector(), angle).rotateByMatrix());
                overlay.drawMarker(
                        builder, firstVertexPixel, WrongAnswerOverlay.computeFrame(viewport), formatter.localizer());
            }
        }
    }

    /** Draws the perpendicular bisector between a vertex and its image, for up to {@code count} vertices that move. */
    private void drawBisectors(int count) {
        List<Vec2> shapePixels = toPixels(task.shape());
        List<Vec2> imagePixels = toPixels(task.computeImage());
        for (int i = findFirstMovedVertex(); i < Math.min(shapePixels.size(), findFirstMovedVertex() + count); i++) {
            Vec2 chord = imagePixels.get(i).minus(shapePixels.get(i));
            if (chord.length() > 0) {
                Vec2 midpoint = shapePixels.get(i).interpolateTo(imagePixels.get(i), 0.5);
                Vec2 perpendicular =
                        Vec2.fromPolar(viewport.width() + viewport.height(), chord.getPolarAngle() + Math.PI / 2);
                builder.drawDashedLine(ColourRole.MUTED, 1.2, createPolyline(shapePixels.get(i), imagePixels.get(i)));
                builder.drawLine(
                        ColourRole.ALPHA,
                        2,
                        createPolyline(midpoint.minus(perpendicular), midpoint.plus(perpendicular)));
                builder.drawDot(ColourRole.ALPHA, midpoint, 3);
            }
        }
    }

    private int findFirstMovedVertex() {
        return task.rotation().computeRadius() > 0 ? 0 : 1;
    }

    private void drawAngleArms(ColourRole colourRole, Vec2 centre, int vertexIndex) {
        builder.drawDashedLine(
                colourRole,
                1.5,
                toPixels(createPolyline(
                        task.shape().get(vertexIndex),
                        centre,
                        task.computeImage().get(vertexIndex))));
    }

    /** Draws the student's responses for the previous vertices, joined by a dashed line. */
    private void drawAnsweredVertices() {
        List<Vec2> answeredPixels = new ArrayList<>();
        for (int step = 0; step < attempt.getStepIndex(); step++) {
            Response response = attempt.histories().get(step).getLatestResponse();
            GradingResult result = attempt.gradeLatest(step);
            if (response != null && result != null) {
                boolean isCorrect = result.outcome() == GradingResult.Outcome.CORRECT;
                answeredPixels.add(viewport.toPixel(response.toVector()));
                if (!isCorrect || !attempt.isSolved()) {
                    drawPoint(
                            isCorrect ? ColourRole.RESULT : ColourRole.GUESS,
                            QuantitySymbol.formatVertexName(step) + "′",
                            response.toVector(),
                            task.rotation().centre());
                }
            }
        }
        if (answeredPixels.size() > 1 && !attempt.isSolved()) {
            builder.drawDashedLine(ColourRole.RESULT, 1.5, answeredPixels);
        }
    }

    /** Draws the horizontal and vertical components of the offset from the centre to {@code to}, with their lengths. */
    private void drawOffsetPath(ColourRole colourRole, Vec2 to) {
        Vec2 from = task.rotation().centre();
        // A quarter turn makes the horizontal segment vertical, so the rotated path starts vertically.
        boolean verticalFirst =
                colourRole == ColourRole.RESULT && task.rotation().angle().countQuarterTurns() % 2 == 1;
        Vec2 bendPoint = verticalFirst ? new Vec2(from.x(), to.z()) : new Vec2(to.x(), from.z());
        builder.drawLine(colourRole, 3, toPixels(createPolyline(from, bendPoint, to)));
        for (Vec2 end : List.of(from, to)) {
            if (end.getDistanceTo(bendPoint) > 0) {
                Vec2 midpoint = end.interpolateTo(bendPoint, 0.5);
                double labelDirection =
                        midpoint.minus(from.interpolateTo(to, 0.5)).getPolarAngle();
                builder.addLabel(
                        colourRole,
                        formatter.formatNumber(end.getDistanceTo(bendPoint), 2),
                        viewport.toPixel(midpoint).minus(Vec2.fromPolar(7, labelDirection)),
                        labelDirection);
            }
        }
    }

    private void drawPendingMarker(Vec2 pair) {
        Vec2 pixel = viewport.toPixel(board.toPosition(pair, attempt.getCurrentQuestion()));
        if (pixel.getDistanceTo(viewport.clampPixel(pixel)) < 1) {
            builder.drawOverlayDot(ColourRole.GUESS, pixel, 14, 0.18);
            builder.drawCross(ColourRole.GUESS, pixel, 6);
        }
    }

    /** Draws an arrow around the centre that shows the direction of the rotation but not its angle. */
    private void drawDirectionArrow(Rotation rotation) {
        double directionSign = Math.signum(rotation.angle().degrees());
        if (directionSign != 0) {
            Vec2 centre = viewport.toPixel(rotation.centre());
            builder.drawArrow(
                    ColourRole.THETA,
                    1.8,
                    DisplayListBuilder.createArc(
                            centre,
                            DIRECTION_ARROW_RADIUS,
                            rotation.computeOffset().getPolarAngle() + directionSign,
                            directionSign * 4.6));
            builder.addLabelObstacle(new Rectangle(centre, DIRECTION_ARROW_RADIUS + 2, DIRECTION_ARROW_RADIUS + 2));
        }
    }

    private void drawRotationArc(Rotation rotation) {
        double radius = rotation.computeRadius() * viewport.scale();
        double sweep = rotation.angle().toRadians() % (2 * Math.PI);
        if (Math.abs(sweep) * radius > 20) {
            builder.drawArrow(
                    ColourRole.THETA,
                    2,
                    DisplayListBuilder.createArc(
                            viewport.toPixel(rotation.centre()),
                            radius,
                            rotation.computeOffset().getPolarAngle(),
                            sweep - Math.signum(sweep) * 8 / radius));
        }
    }

    /** Draws the centre, with its label moved outwards by an extra {@code labelGap} pixels. */
    private void drawCentre(Vec2 centre, double labelGap) {
        Vec2 labelOffset = centre.minus(task.rotation().point());
        builder.drawDot(ColourRole.CENTRE, viewport.toPixel(centre), 4.5);
        builder.addLabel(
                ColourRole.CENTRE,
                "C " + formatter.formatPoint(centre),
                viewport.toPixel(centre).plus(Vec2.fromPolar(labelGap, labelOffset.getPolarAngle())),
                labelOffset.getPolarAngle());
    }

    private void drawShape(ColourRole colourRole, List<Vec2> vertices, String labelSuffix) {
        builder.drawPolygon(colourRole, 2, toPixels(vertices));
        Vec2 shapeCentre = new Shape(vertices).computeCentroid();
        for (int i = 0; i < vertices.size(); i++) {
            drawPoint(colourRole, QuantitySymbol.formatVertexName(i) + labelSuffix, vertices.get(i), shapeCentre);
        }
    }

    private void drawPoint(ColourRole colourRole, String label, Vec2 point, Vec2 awayFrom) {
        double labelDirection = point.minus(awayFrom).getPolarAngle();
        builder.drawDot(colourRole, viewport.toPixel(point), task.level().hasShape() ? 3.5 : 5.5);
        builder.addLabel(
                colourRole, label, viewport.toPixel(point).minus(Vec2.fromPolar(5, labelDirection)), labelDirection);
    }

    private List<Vec2> toPixels(List<Vec2> points) {
        return new Shape(points).map(viewport::toPixel).vertices();
    }
}
