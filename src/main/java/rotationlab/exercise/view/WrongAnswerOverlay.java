package rotationlab.exercise.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.Rectangle;
import rotationlab.display.Viewport;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.GradingResult;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Mistake;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.text.Localizer;

/**
 * Draws a response that differs from the correct answer, and the rotation by which its mistake produces it.
 *
 * @param forAuthor whether the figure is shown to the response's author, and not to a teacher or class
 */
record WrongAnswerOverlay(Task task, Question question, Response response, GradingResult result, boolean forAuthor) {
    /** Creates the overlay of the current question's latest response; null if there is none or it is correct. */
    static @Nullable WrongAnswerOverlay of(Attempt attempt, boolean forAuthor) {
        Response response = attempt.getCurrentHistory().getLatestResponse();
        GradingResult result = attempt.gradeLatest(attempt.getStepIndex());
        return response == null || result == null || result.outcome() == GradingResult.Outcome.CORRECT
                ? null
                : new WrongAnswerOverlay(
                        attempt.getCurrentSubtask(), attempt.getCurrentQuestion(), response, result, forAuthor);
    }

    /** The position that the response represents: in plane coordinates or, for a pixel question, in pixels. */
    Vec2 computePosition() {
        Rotation rotation = task.rotation();
        Vec2 value = response.toVector();
        return switch (question) {
            case ROTATION_ANGLE, SWEPT_ANGLE, DESCRIBED_ANGLE ->
                rotation.withAngle(Angle.ofRadians(response.toRadians())).rotateByMatrix();
            case RADIUS ->
                rotation.centre()
                        .plus(Vec2.fromPolar(
                                response.first(), rotation.computeOffset().getPolarAngle()));
            case START_ANGLE, END_ANGLE, TARGET_ANGLE -> rotation.getPointOnCircle(response.toRadians());
            case CAMERA_OFFSET, GRID_OFFSET, ROTATED_GRID_OFFSET ->
                rotation.centre().plus(value);
            case VIEW_POSITION ->
                rotation.centre().plus(RotationMatrix.of(task.getYaw()).apply(value));
            case ROTATED_POINT, PIXEL, ROTATED_GRID_POINT, ROTATED_VERTEX, CENTRE -> value;
        };
    }

    /** Expands {@code bounds} to include the overlay, by at most a factor of 4 so that the task stays legible. */
    Rectangle expandBounds(Rectangle bounds) {
        Rectangle limit = new Rectangle(bounds.centre(), 4 * bounds.halfWidth(), 4 * bounds.halfHeight());
        Rectangle expanded = bounds.expandToInclude(limit.clampPoint(computePosition()));
        Rotation mistakenRotation = findMistakenRotation();
        for (int eighth = 0; mistakenRotation != null && eighth <= 8; eighth++) {
            Vec2 point = mistakenRotation
                    .withAngle(new Angle(mistakenRotation.angle().degrees() * eighth / 8))
                    .rotateByMatrix();
            expanded = expanded.expandToInclude(limit.clampPoint(point))
                    .expandToInclude(limit.clampPoint(mistakenRotation.centre()));
        }
        return expanded;
    }

    void drawOverlay(DisplayListBuilder builder, Viewport viewport, Localizer localizer) {
        Rectangle frame = computeFrame(viewport);
        Vec2 centre = viewport.toPixel(task.rotation().centre());
        Vec2 pixel = viewport.toPixel(computePosition());
        Rotation mistakenRotation = findMistakenRotation();
        if (mistakenRotation != null && frame.containsRectangle(new Rectangle(pixel, 0, 0))) {
            Vec2 start = viewport.toPixel(mistakenRotation.point());
            builder.drawDashedLine(
                    getColourRole(),
                    1.2,
                    DisplayListBuilder.createPolyline(start, viewport.toPixel(mistakenRotation.centre()), pixel));
            builder.drawArrow(getColourRole(), 2.5, computeArc(mistakenRotation, viewport));
            if (mistakenRotation.point().getDistanceTo(task.rotation().point()) > 0) {
                builder.drawDashedLine(
                        getColourRole(),
                        1.2,
                        DisplayListBuilder.createPolyline(
                                viewport.toPixel(task.rotation().point()), start));
                builder.drawDot(getColourRole(), start, 4);
            }
        } else {
            builder.drawDashedLine(
                    getColourRole(), 1.2, DisplayListBuilder.createPolyline(centre, frame.clampPoint(pixel)));
        }
        drawMarker(builder, pixel, frame, localizer);
    }

    static Rectangle computeFrame(Viewport viewport) {
        return new Rectangle(
                new Vec2(viewport.width() / 2, viewport.height() / 2),
                viewport.width() / 2 - 12,
                viewport.height() / 2 - 12);
    }

    /** Draws the ring and its label. Outside {@code frame}, an arrow at the edge replaces the ring. */
    void drawMarker(DisplayListBuilder builder, Vec2 pixel, Rectangle frame, Localizer localizer) {
        Vec2 clampedPixel = frame.clampPoint(pixel);
        if (clampedPixel.getDistanceTo(pixel) > 0) {
            Vec2 tailOffset = Vec2.fromPolar(24, clampedPixel.minus(pixel).getPolarAngle());
            builder.drawArrow(
                    getColourRole(),
                    2.5,
                    DisplayListBuilder.createPolyline(clampedPixel.plus(tailOffset), clampedPixel));
        } else {
            builder.drawOverlayDot(getColourRole(), pixel, 14, 0.16);
            builder.drawRing(getColourRole(), pixel, 7);
        }
        TaskTextFormatter formatter = new TaskTextFormatter(localizer);
        String value = question.isPair()
                ? formatter.formatPoint(response.toVector())
                : formatter.formatResponse(question, response);
        String ownerLabel = localizer.getText(forAuthor ? "practice.label.yourAnswer" : "practice.label.studentAnswer");
        // These pairs are not coordinates in the figure, and the input fields already show them.
        String label = question == Question.PIXEL
                        || question == Question.VIEW_POSITION
                        || question == Question.GRID_OFFSET
                        || question == Question.ROTATED_GRID_OFFSET
                ? ownerLabel
                : ownerLabel + ": " + value;
        builder.addLabel(
                getColourRole(),
                label,
                clampedPixel,
                clampedPixel.minus(frame.centre()).getPolarAngle());
    }

    ColourRole getColourRole() {
        return result.isAccepted() ? ColourRole.GUESS : ColourRole.MISTAKE;
    }

    /** The rotation that the student performed instead, or null if their mistake is not a rotation. */
    private @Nullable Rotation findMistakenRotation() {
        Rotation rotation = task.rotation();
        if (question == Question.ROTATION_ANGLE || question == Question.SWEPT_ANGLE) {
            return rotation.withAngle(Angle.ofRadians(response.toRadians() % (2 * Math.PI)));
        }
        if (result.mistakes().isEmpty()
                || !(question.isRotatedPoint()
                        || question == Question.END_ANGLE
                        || question == Question.ROTATED_GRID_OFFSET)) {
            return null;
        }
        Vec2 offset = rotation.computeOffset();
        Mistake mistake = result.mistakes().get(0);
        Rotation mistakenRotation = switch (mistake) {
            case WRONG_DIRECTION -> rotation.withAngle(rotation.angle().negate());
            case CENTRE_IGNORED -> rotation.withCentre(Vec2.ZERO);
            case CENTRE_NOT_RESTORED -> new Rotation(offset, Vec2.ZERO, rotation.angle());
            case HALF_TURN ->
                rotation.withAngle(new Angle(Math.signum(rotation.angle().degrees()) * 180));
            case START_ANGLE_IGNORED -> rotation.withPoint(rotation.getPointOnCircle(0));
            case ACOS_SIGN_IGNORED -> rotation.withPoint(rotation.centre().plus(new Vec2(offset.x(), -offset.z())));
            case ATAN_QUADRANT -> rotation.withPoint(rotation.centre().minus(offset));
            default -> null;
        };
        // After a carried error, this rotation does not end at the response's position, and is not drawn.
        return mistakenRotation != null
                        && mistakenRotation.rotateByMatrix().getDistanceTo(computePosition())
                                < 0.01 * mistakenRotation.computeRadius()
                ? mistakenRotation
                : null;
    }

    /** The arc in pixels, inset so that the correct arc does not cover it, and ending before the ring. */
    private static List<Vec2> computeArc(Rotation mistakenRotation, Viewport viewport) {
        double radius = mistakenRotation.computeRadius() * viewport.scale();
        double sweep = mistakenRotation.angle().toRadians() % (2 * Math.PI);
        double gap = Math.min(Math.abs(sweep), 9 / Math.max(1, radius));
        return DisplayListBuilder.createArc(
                viewport.toPixel(mistakenRotation.centre()),
                Math.max(0, radius - 7),
                mistakenRotation.computeOffset().getPolarAngle(),
                sweep - Math.signum(sweep) * gap);
    }
}
