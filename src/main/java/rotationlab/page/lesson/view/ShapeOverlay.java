package rotationlab.page.lesson.view;

import static rotationlab.display.DisplayListBuilder.createPolyline;

import java.util.List;
import rotationlab.display.ColourRole;
import rotationlab.display.QuantitySymbol;
import rotationlab.display.Rectangle;
import rotationlab.display.Viewport;
import rotationlab.math.Angle;
import rotationlab.math.RigidTransform;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.rotation.RotationFigure;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.SolutionMethod;
import rotationlab.text.Localizer;

/** Draws the shape, its image, its position before previous rotations, and the tracing paper. */
record ShapeOverlay(RotationProblem problem, RotationFigure figure, Viewport viewport, Localizer localizer) {
    /**
     * Returns the world region that the figure must contain. Initially this covers the full circle of every vertex, so
     * it does not reveal the answer. At the last step, and while counting squares, it covers only the region that the
     * shape sweeps, which allows a larger scale.
     */
    static Rectangle computeBounds(LessonState state) {
        RotationProblem problem = state.problem();
        boolean isCountingSquares = state.getEffectiveMethod() == SolutionMethod.SQUARES
                && state.stepNumber() > 1
                && state.overlays().repeatCount() == 0;
        Vec2 centre = problem.centre();
        double boundingRadius = problem.shape().computeBoundingRadius(centre);
        Rectangle bounds =
                RotationFigure.computeBounds(problem.toRotation().withPoint(centre.plus(new Vec2(boundingRadius, 0))));
        if ((isCountingSquares || state.isImageVisible())
                && problem.isShape()
                && Math.abs(problem.angle().degrees()) < 360) {
            bounds = new Rectangle(centre, bounds.halfWidth() / 4, bounds.halfHeight() / 4);
            for (int sampleIndex = 0; sampleIndex <= 24; sampleIndex++) {
                bounds = expandToInclude(bounds, problem.computeRotatedShape(sampleIndex / 24.0));
            }
        }
        RigidTransform previousTransform = problem.previousTransform();
        if (previousTransform == null) {
            return bounds;
        }
        bounds = expandToInclude(bounds, problem.shape().map(previousTransform::applyInverse));
        RigidTransform totalTransform = problem.computeTotalTransform();
        boolean isFixedPointNearby = !totalTransform.isTranslation()
                && totalTransform.computeFixedPoint().getDistanceTo(bounds.centre()) < 3 * bounds.halfWidth();
        return isFixedPointNearby && state.isImageVisible()
                ? bounds.expandToInclude(totalTransform.computeFixedPoint())
                : bounds;
    }

    private static Rectangle expandToInclude(Rectangle bounds, Shape shape) {
        Rectangle expanded = bounds;
        for (Vec2 vertex : shape.vertices()) {
            expanded = expanded.expandToInclude(vertex);
        }
        return expanded;
    }

    void drawShape() {
        if (problem.isShape()) {
            drawOutline(ColourRole.POINT, problem.shape());
        }
        RigidTransform previousTransform = problem.previousTransform();
        if (previousTransform != null) {
            Shape originalShape = problem.shape().map(previousTransform::applyInverse);
            figure.builder.drawPolygon(ColourRole.MUTED, 1, toPixels(originalShape));
            figure.builder.drawRing(
                    ColourRole.MUTED, viewport.toPixel(originalShape.getVertex(problem.vertexIndex())), 4);
            figure.addPointLabel(
                    ColourRole.PLAIN,
                    localizer.getText("lesson.label.start"),
                    originalShape.getVertex(problem.vertexIndex()));
        }
    }

    /** Draws the shape rotated by {@code fraction} of the angle. */
    void drawRotatedShape(double fraction) {
        if (problem.isShape()) {
            drawOutline(ColourRole.RESULT, problem.computeRotatedShape(fraction));
        }
    }

    void drawImage() {
        drawRotatedShape(1);
        RigidTransform totalTransform = problem.computeTotalTransform();
        if (problem.previousTransform() != null
                && !totalTransform.isTranslation()
                && viewport.toPixel(totalTransform.computeFixedPoint())
                                .getDistanceTo(viewport.toPixel(problem.centre()))
                        > 1) {
            figure.builder.drawCross(ColourRole.ALPHA, viewport.toPixel(totalTransform.computeFixedPoint()), 5);
            figure.addPointLabel(
                    ColourRole.ALPHA,
                    localizer.getText("lesson.label.composedCentre"),
                    totalTransform.computeFixedPoint());
        }
    }

    /**
     * Labels the unselected vertices, unless there are so many that the labels would obscure the shape. Call it last,
     * so that these labels have the lowest placement priority.
     */
    void addVertexLabels(boolean includesImage) {
        if (problem.shape().getVertexCount() <= (viewport.isSmall() ? 4 : 6)) {
            addShapeLabels(ColourRole.POINT, problem.shape(), "");
            if (includesImage) {
                addShapeLabels(ColourRole.RESULT, problem.computeRotatedShape(1), "′");
            }
        }
    }

    /**
     * Draws a square sheet rotated about the centre by {@code fraction} of the angle, with a copy of the shape and an
     * arrow that points up when {@code fraction} is 0.
     */
    void drawTracingPaper(double fraction) {
        Vec2 centrePixel = viewport.toPixel(problem.centre());
        double halfSize = problem.shape().computeBoundingRadius(problem.centre()) * viewport.scale() + 10;
        Angle angle = new Angle(problem.angle().degrees() * fraction);
        Shape sheet = Shape.of(-1, -1, 1, -1, 1, 1, -1, 1)
                .map(vertex -> centrePixel.plus(vertex.times(halfSize)))
                .rotateAbout(centrePixel, angle);
        figure.builder.fillPolygon(ColourRole.THETA, 0.08, sheet.vertices());
        figure.builder.drawArrow(
                ColourRole.THETA,
                1.5,
                createPolyline(centrePixel, sheet.getVertex(2).interpolateTo(sheet.getVertex(3), 0.5)));
        List<Vec2> tracedVertices = toPixels(problem.computeRotatedShape(fraction));
        figure.builder.drawPolygon(ColourRole.THETA, 2.5, tracedVertices);
        figure.builder.drawOverlayDot(ColourRole.THETA, tracedVertices.get(problem.vertexIndex()), 5.5, 1);
    }

    private void drawOutline(ColourRole colourRole, Shape shape) {
        List<Vec2> vertices = toPixels(shape);
        figure.builder.drawPolygon(colourRole, 2, vertices);
        for (Vec2 vertex : vertices) {
            figure.builder.drawDot(colourRole, vertex, 3.5);
        }
    }

    private void addShapeLabels(ColourRole colourRole, Shape shape, String suffix) {
        for (int i = 0; i < shape.getVertexCount(); i++) {
            if (i != problem.vertexIndex()) {
                double labelDirection =
                        shape.getVertex(i).minus(shape.computeCentroid()).getPolarAngle();
                Vec2 anchor = viewport.toPixel(shape.getVertex(i)).minus(Vec2.fromPolar(7, labelDirection));
                figure.builder.addLabel(
                        colourRole, QuantitySymbol.formatVertexName(i) + suffix, anchor, labelDirection);
            }
        }
    }

    private List<Vec2> toPixels(Shape shape) {
        return shape.map(viewport::toPixel).vertices();
    }
}
