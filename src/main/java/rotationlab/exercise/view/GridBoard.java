package rotationlab.exercise.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.display.Grid;
import rotationlab.display.Rectangle;
import rotationlab.display.Viewport;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.math.Numerics;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;

/**
 * The grid of a beginner task, on which the student can pick points.
 *
 * @param cellSize the side of one cell, in plane units
 */
public record GridBoard(Task task, Viewport viewport, double cellSize) {
    private static final double DEFAULT_HALF_EXTENT = 8;
    private static final double MARGIN = 9;

    /** Cells are unit squares unless their size in pixels would be outside this range. */
    private static final double MIN_CELL_PIXELS = 8;

    private static final double MAX_CELL_PIXELS = 120;

    /** Creates the ±8 grid or, if the task does not fit in it, a viewport whose bounds do not reveal the answer. */
    public static GridBoard of(Task task, double width, double height) {
        Vec2 centre = task.rotation().centre();
        Rectangle defaultBounds = new Rectangle(Vec2.ZERO, DEFAULT_HALF_EXTENT, DEFAULT_HALF_EXTENT);
        Rectangle taskBounds = defaultBounds.expandToInclude(centre);
        for (List<Vec2> points : List.of(task.getPoints(), task.computeImage())) {
            for (Vec2 point : points) {
                taskBounds = taskBounds.expandToInclude(point);
            }
        }
        double radius = Math.max(1, 1.15 * new Shape(task.getPoints()).computeBoundingRadius(centre));
        Rectangle bounds = defaultBounds.containsRectangle(taskBounds)
                ? defaultBounds
                : task.level() == Level.DESCRIBE
                        ? new Rectangle(
                                taskBounds.centre(), 1.15 * taskBounds.halfWidth(), 1.15 * taskBounds.halfHeight())
                        : new Rectangle(centre, radius, radius);
        Viewport viewport = Viewport.fitToBounds(bounds, width, height, MARGIN);
        boolean usesUnitCells = viewport.scale() >= MIN_CELL_PIXELS && viewport.scale() <= MAX_CELL_PIXELS;
        return new GridBoard(task, viewport, usesUnitCells ? 1 : Grid.computeCellSize(viewport.scale()));
    }

    /** Whether the answer to {@code question} is a grid point, and so can be picked with the pointer. */
    public boolean canPickAnswer(Question question) {
        boolean allOnGrid = task.isSolvedByCounting()
                && question.isPair()
                && isGridPoint(task.rotation().centre());
        for (Vec2 point : task.getPoints()) {
            allOnGrid &= isGridPoint(point);
        }
        return allOnGrid;
    }

    /** The answer pair for the grid point nearest to {@code pixel}. */
    public Vec2 pickPair(Vec2 pixel, Question question) {
        return snapToGrid(viewport.toWorld(viewport.clampPixel(pixel))).minus(getOrigin(question));
    }

    /**
     * Moves {@code pair} by {@code cellOffset} cells. A null pair starts at the centre of rotation or, if that is the
     * question, at the centre of the viewport.
     */
    public Vec2 movePair(@Nullable Vec2 pair, Vec2 cellOffset, Question question) {
        Vec2 start = question == Question.CENTRE
                ? snapToGrid(viewport.centre())
                : task.rotation().centre();
        Vec2 from = pair == null ? start : toPosition(pair, question);
        return pickPair(viewport.toPixel(from.plus(cellOffset.times(cellSize))), question);
    }

    Vec2 toPosition(Vec2 pair, Question question) {
        return getOrigin(question).plus(pair);
    }

    /** Offsets are relative to the centre of rotation, and coordinates to the origin. */
    private Vec2 getOrigin(Question question) {
        return question == Question.GRID_OFFSET || question == Question.ROTATED_GRID_OFFSET
                ? task.rotation().centre()
                : Vec2.ZERO;
    }

    private Vec2 snapToGrid(Vec2 point) {
        return new Vec2(Numerics.snapToStep(point.x(), cellSize), Numerics.snapToStep(point.z(), cellSize));
    }

    private boolean isGridPoint(Vec2 point) {
        return snapToGrid(point).getDistanceTo(point) < 1e-9;
    }
}
