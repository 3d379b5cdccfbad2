package rotationlab.exercise.view;

import static rotationlab.display.DisplayListBuilder.createPolyline;

import org.jspecify.annotations.Nullable;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.Rectangle;
import rotationlab.display.Viewport;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.task.ExerciseViewport;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskSolver;
import rotationlab.math.Vec2;
import rotationlab.rotation.RotationFigure;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Localizer;

/** The figure of a vertex-to-pixel task: a top view and, at the final question, the screen beside or below it. */
final class ProjectionTaskFigure {
    private static final double FORWARD_ANGLE = Math.PI / 2;
    private static final double MARGIN = 14;

    private ProjectionTaskFigure() {}

    static DisplayList drawAttempt(
            Attempt attempt, @Nullable WrongAnswerOverlay overlay, double width, double height, Localizer localizer) {
        Task task = attempt.task();
        if (!attempt.isAtFinalQuestion()) {
            return drawTopView(task, overlay, width, height, localizer);
        }
        boolean sideBySide = width > 1.3 * height;
        DisplayList topView = drawTopView(
                task, null, sideBySide ? width * 0.52 : width, sideBySide ? height : height * 0.55, localizer);
        Rectangle screenBounds = sideBySide
                ? new Rectangle(new Vec2(width * 0.76, height / 2), width * 0.24, height / 2)
                : new Rectangle(new Vec2(width / 2, height * 0.775), width / 2, height * 0.225);
        DisplayListBuilder builder = new DisplayListBuilder(width, height);
        builder.addLabelObstacle(new Rectangle(
                new Vec2(topView.width() / 2, topView.height() / 2), topView.width() / 2, topView.height() / 2));
        drawScreen(builder, screenBounds, attempt, overlay, localizer);
        DisplayList combined = builder.build();
        combined.paths().addAll(topView.paths());
        combined.dots().addAll(topView.dots());
        combined.labels().addAll(topView.labels());
        return combined;
    }

    static DisplayList drawForPrint(Task task, double width, double height, Localizer localizer) {
        return drawTopView(task, null, width, height, localizer);
    }

    private static DisplayList drawTopView(
            Task task, @Nullable WrongAnswerOverlay overlay, double width, double height, Localizer localizer) {
        double yaw = task.getYaw().toRadians();
        double halfFieldOfView = Math.atan(ExerciseViewport.WIDTH / 2 / ExerciseViewport.ZOOM);
        double viewDistance = task.rotation().computeRadius() * 1.12;
        Rectangle bounds = new Rectangle(task.rotation().centre(), viewDistance / 4, viewDistance / 4);
        for (double direction : new double[] {
            FORWARD_ANGLE + yaw - halfFieldOfView, FORWARD_ANGLE + yaw, FORWARD_ANGLE + yaw + halfFieldOfView
        }) {
            bounds = bounds.expandToInclude(task.rotation().centre().plus(Vec2.fromPolar(viewDistance, direction)));
        }
        Viewport viewport =
                RotationFigure.fitViewport(overlay == null ? bounds : overlay.expandBounds(bounds), width, height);
        RotationFigure figure = new RotationFigure(
                new WorkedSolution(task.rotation(), localizer.getNumberFormatter()), viewport, localizer);
        DisplayListBuilder builder = figure.builder;
        Vec2 camera = viewport.toPixel(task.rotation().centre());
        double viewDistancePixels = viewDistance * viewport.scale();

        if (overlay != null) {
            overlay.drawOverlay(builder, viewport, localizer);
        }
        figure.drawPointAndCentre();
        builder.fillSector(
                ColourRole.ALPHA,
                camera,
                viewDistancePixels,
                FORWARD_ANGLE + yaw - halfFieldOfView,
                2 * halfFieldOfView);
        builder.drawDashedLine(
                ColourRole.MUTED,
                1,
                createPolyline(camera, camera.plus(Vec2.fromPolar(viewDistancePixels * 0.35, FORWARD_ANGLE))));
        builder.drawArrow(
                ColourRole.ALPHA,
                2,
                createPolyline(camera, camera.plus(Vec2.fromPolar(viewDistancePixels * 0.6, FORWARD_ANGLE + yaw))));
        builder.drawLine(
                ColourRole.THETA,
                2,
                DisplayListBuilder.createArc(camera, viewDistancePixels * 0.24, FORWARD_ANGLE, yaw));
        String label = localizer.getText("practice.label.yaw") + " "
                + new TaskTextFormatter(localizer).formatDegrees(task.getYaw());
        builder.addLabel(
                ColourRole.THETA,
                label,
                camera.plus(Vec2.fromPolar(viewDistancePixels * 0.22, FORWARD_ANGLE + yaw / 2)),
                FORWARD_ANGLE + yaw / 2);
        return builder.build();
    }

    private static void drawScreen(
            DisplayListBuilder builder,
            Rectangle screenBounds,
            Attempt attempt,
            @Nullable WrongAnswerOverlay overlay,
            Localizer localizer) {
        double scale = Math.min(
                (screenBounds.halfWidth() - MARGIN / 2) / (ExerciseViewport.WIDTH / 2),
                (screenBounds.halfHeight() - 1.6 * MARGIN) / (ExerciseViewport.HEIGHT / 2));
        Vec2 centre = screenBounds.centre();
        Vec2 halfWidth = new Vec2(ExerciseViewport.WIDTH / 2 * scale, 0);
        Vec2 halfHeight = new Vec2(0, ExerciseViewport.HEIGHT / 2 * scale);
        Vec2 topLeft = centre.minus(halfWidth).plus(halfHeight);
        Vec2 bottomRight = centre.plus(halfWidth).minus(halfHeight);
        Vec2 topRight = centre.plus(halfWidth).plus(halfHeight);
        Vec2 bottomLeft = centre.minus(halfWidth).minus(halfHeight);
        TaskTextFormatter formatter = new TaskTextFormatter(localizer);

        builder.fillPolygon(ColourRole.ALPHA, 0.07, createPolyline(topLeft, topRight, bottomRight, bottomLeft));
        builder.drawLine(ColourRole.AXIS, 2, createPolyline(topLeft, topRight, bottomRight, bottomLeft, topLeft));
        builder.drawDashedLine(ColourRole.AXIS, 1, createPolyline(centre.minus(halfWidth), centre.plus(halfWidth)));
        builder.drawDashedLine(ColourRole.AXIS, 1, createPolyline(centre.minus(halfHeight), centre.plus(halfHeight)));
        builder.addCaption(formatter.formatPoint(Vec2.ZERO), topLeft.plus(new Vec2(0, 10)), -1);
        builder.addCaption(localizer.getText("practice.label.screen"), topRight.plus(new Vec2(0, 10)), 1);
        builder.addCaption(
                formatter.formatPoint(new Vec2(ExerciseViewport.WIDTH, ExerciseViewport.HEIGHT)),
                bottomRight.minus(new Vec2(0, 11)),
                1);
        if (overlay != null) {
            Rectangle frame = new Rectangle(centre, screenBounds.halfWidth() - 4, screenBounds.halfHeight() - 4);
            overlay.drawMarker(builder, toFigurePosition(overlay.computePosition(), topLeft, scale), frame, localizer);
        }
        if (attempt.isSolved()) {
            Vec2 pixel = TaskSolver.of(attempt.task()).computePixel();
            builder.drawDot(ColourRole.RESULT, toFigurePosition(pixel, topLeft, scale), 6);
            builder.addLabel(
                    ColourRole.RESULT,
                    formatter.formatPoint(pixel),
                    toFigurePosition(pixel, topLeft, scale),
                    FORWARD_ANGLE);
        }
    }

    private static Vec2 toFigurePosition(Vec2 pixel, Vec2 topLeft, double scale) {
        return topLeft.plus(new Vec2(pixel.x(), -pixel.z()).times(scale));
    }
}
