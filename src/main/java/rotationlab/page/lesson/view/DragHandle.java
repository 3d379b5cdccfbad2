package rotationlab.page.lesson.view;

import org.jspecify.annotations.Nullable;
import rotationlab.display.Viewport;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.Interaction;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.Prediction;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.SolutionMethod;
import rotationlab.text.NumberParser;

/** An element of the figure that can be moved by pointer or keyboard. Its value snaps to round numbers. */
public enum DragHandle {
    POINT("point"),
    CENTRE("pivot"),
    DIAL("turn"),
    ROTATED_POINT("landing"),
    GUESS("guess"),
    SHAPE("shape");

    /** In pixels, sized for touch input. */
    static final double HIT_RADIUS = 24;

    private final String key;

    DragHandle(String key) {
        this.key = key;
    }

    public String getKey() {
        return key;
    }

    /** Returns the handle nearest to {@code pointer}, or null if none is within {@link #HIT_RADIUS}. */
    public static @Nullable DragHandle findNearest(Vec2 pointer, LessonState state, Viewport viewport) {
        DragHandle nearest = null;
        double minDistance = HIT_RADIUS;
        for (DragHandle handle : values()) {
            Vec2 handlePixel = handle.getPixel(state, viewport);
            if (handlePixel != null && handlePixel.getDistanceTo(pointer) < minDistance - 0.5) {
                nearest = handle;
                minDistance = handlePixel.getDistanceTo(pointer);
            }
        }
        return nearest;
    }

    /**
     * Returns the state with the vertex at {@code pointer} selected, if it is within the hit radius and nearer than any
     * handle.
     */
    public static LessonState selectVertexAt(Vec2 pointer, LessonState state, Viewport viewport) {
        DragHandle handle = findNearest(pointer, state, viewport);
        Vec2 handlePixel = handle == null ? null : handle.getPixel(state, viewport);
        double minDistance = handlePixel == null ? HIT_RADIUS : handlePixel.getDistanceTo(pointer);
        RotationProblem problem = state.problem();
        int nearestIndex = problem.vertexIndex();
        for (int i = 0; i < problem.shape().getVertexCount(); i++) {
            double distance = viewport.toPixel(problem.shape().getVertex(i)).getDistanceTo(pointer);
            if (distance < minDistance - 0.5) {
                nearestIndex = i;
                minDistance = distance;
            }
        }
        return state.withVertexIndex(nearestIndex);
    }

    /** Returns the handle's position in pixels, or null if the handle is not available in {@code state}. */
    public @Nullable Vec2 getPixel(LessonState state, Viewport viewport) {
        if (this == DIAL) {
            return state.isFirstScreen()
                    ? null
                    : new AngleDial(viewport).getKnobPixel(state.problem().angle());
        }
        Vec2 position = getWorldPosition(state);
        return position == null ? null : viewport.toPixel(position);
    }

    /** Returns the state after a drag to {@code pixel}. A position is clamped to the viewport, and the guess to the circle. */
    public LessonState applyDrag(LessonState state, Viewport viewport, Vec2 pixel) {
        Rotation rotation = state.getRotation();
        if (this == GUESS) {
            Prediction prediction = new Prediction(rotation, viewport.toWorld(pixel));
            return state.withGuess(prediction.snapToCircle(prediction.computeDegrees()));
        }
        if (this == DIAL || this == ROTATED_POINT) {
            double radians = this == DIAL
                    ? pixel.minus(new AngleDial(viewport).getCentre()).getPolarAngle()
                    : viewport.toWorld(pixel).minus(rotation.centre()).getPolarAngle()
                            - rotation.computeOffset().getPolarAngle();
            // Adding the shortest angular difference lets a drag accumulate beyond 360° or below 0°.
            return addToAngle(
                    state,
                    Angle.ofRadians(radians)
                            .plus(rotation.angle().negate())
                            .normalise()
                            .degrees());
        }
        Vec2 target = viewport.toWorld(viewport.clampPixel(pixel));
        if (this == SHAPE) {
            target = target.minus(state.problem().shape().computeCentroid());
        }
        return applyPosition(
                state,
                new Vec2(snapCoordinate(target.x(), state, viewport), snapCoordinate(target.z(), state, viewport)));
    }

    /**
     * Returns the state after a tap at {@code pixel}, which places the guess and checks it. A tap that would leave the
     * guess on P, such as a press on P's handle without a drag, changes nothing unless that is the answer.
     */
    public static LessonState applyTap(LessonState state, Viewport viewport, Vec2 pixel) {
        LessonState guessed = GUESS.applyDrag(state, viewport, pixel);
        Prediction prediction = Prediction.of(guessed.problem());
        return Math.abs(prediction.computeDegrees()) < 1 && prediction.computeVerdict() != Prediction.Verdict.CORRECT
                ? state
                : guessed.with(Interaction.REVEALED);
    }

    /** Returns the state after a move of {@code stepCounts} snap steps to the right (x) and up (z). */
    public LessonState applyKeyboardMove(LessonState state, Viewport viewport, Vec2 stepCounts) {
        if (this == GUESS) {
            // Left and up are anticlockwise, as they are on the top and the right of the circle.
            Prediction prediction = Prediction.of(state.problem());
            return state.withGuess(prediction.snapToCircle(
                    prediction.computeDegrees() + (stepCounts.z() - stepCounts.x()) * Prediction.SNAP_DEGREES));
        }
        Vec2 position = this == SHAPE ? Vec2.ZERO : getWorldPosition(state);
        if (position == null) {
            return addToAngle(state, (stepCounts.x() + stepCounts.z()) * getAngleStep(state));
        }
        double stepSize = getPositionStep(state, viewport);
        return applyPosition(
                state,
                new Vec2(
                        offsetCoordinate(position.x(), stepCounts.x(), stepSize),
                        offsetCoordinate(position.z(), stepCounts.z(), stepSize)));
    }

    private @Nullable Vec2 getWorldPosition(LessonState state) {
        RotationProblem problem = state.problem();
        boolean isRepeating = state.overlays().repeatCount() > 0;
        return switch (this) {
            case POINT -> state.isPredicting() ? null : state.getRotation().point();
            case CENTRE -> state.isFirstScreen() ? null : problem.centre();
            case DIAL -> null;
            case ROTATED_POINT ->
                !state.isPredicting() && !isRepeating ? state.getRotation().rotateByMatrix() : null;
            case GUESS -> state.isPredicting() ? Prediction.of(problem).guess() : null;
            case SHAPE -> problem.isShape() ? problem.shape().computeCentroid() : null;
        };
    }

    /** {@code snappedValue} is a translation for {@link #SHAPE}, and an absolute position for the other handles. */
    private LessonState applyPosition(LessonState state, Vec2 snappedValue) {
        RotationProblem problem = state.problem();
        return state.with(
                switch (this) {
                    case POINT -> problem.withPoint(snappedValue);
                    case SHAPE ->
                        problem.withShape(problem.shape().map(vertex -> Numerics.addDecimals(vertex, snappedValue)));
                    default -> problem.withCentre(snappedValue);
                });
    }

    private static LessonState addToAngle(LessonState state, double deltaDegrees) {
        RotationProblem problem = state.problem();
        double degrees =
                snapAndClamp(problem.angle().degrees() + deltaDegrees, getAngleStep(state), NumberParser.MAX_DEGREES);
        return state.with(problem.withAngle(new Angle(degrees)));
    }

    private static double getAngleStep(LessonState state) {
        return state.selectedMethod() == SolutionMethod.SQUARES ? 90 : 5;
    }

    /** Snaps to a grid line within 6 pixels, and otherwise to the position step. */
    private static double snapCoordinate(double value, LessonState state, Viewport viewport) {
        double cellSize = LessonFigure.computeCellSize(state, viewport);
        boolean isNearGridLine = Math.abs(Numerics.snapToStep(value, cellSize) - value) * viewport.scale() < 6;
        return snapAndClamp(
                value, isNearGridLine ? cellSize : getPositionStep(state, viewport), NumberParser.MAX_COORDINATE);
    }

    private static double offsetCoordinate(double value, double stepCount, double stepSize) {
        return stepCount == 0
                ? value
                : snapAndClamp(value + stepCount * stepSize, stepSize, NumberParser.MAX_COORDINATE);
    }

    /**
     * Returns the snap step in world units: one cell on a unit grid, otherwise a round length of at least 2.5 pixels.
     */
    private static double getPositionStep(LessonState state, Viewport viewport) {
        return LessonFigure.usesUnitGrid(state)
                ? LessonFigure.computeCellSize(state, viewport)
                : Numerics.roundUpToNiceNumber(2.5 / viewport.scale());
    }

    private static double snapAndClamp(double value, double stepSize, double limit) {
        return Numerics.clamp(Numerics.snapToStep(value, stepSize), -limit, limit);
    }
}
