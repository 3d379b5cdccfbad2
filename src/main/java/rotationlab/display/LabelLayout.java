package rotationlab.display;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.display.DisplayList.Label;
import rotationlab.display.DisplayList.Path;
import rotationlab.math.Vec2;

/**
 * Greedy label placement. Each label lies inside the figure, overlaps no other label or dot, and crosses as few lines
 * as possible.
 */
final class LabelLayout {
    private record LabelRequest(ColourRole colourRole, String text, Vec2 anchor, double direction, double opacity) {}

    /** A figure whose shorter side is below this many pixels uses a smaller font. */
    static final double SMALL_VIEWPORT_SIZE = 380;

    private static final double CAPTION_FONT_SIZE = 12;
    private static final int DIRECTION_COUNT = 16;
    private static final double MIN_ANCHOR_DISTANCE = 13;
    private static final double RING_SPACING = 12;

    private final Rectangle frame;
    private final double fontSize;
    private final List<LabelRequest> requests = new ArrayList<>();
    private final List<Label> captions = new ArrayList<>();
    private final List<Rectangle> obstacles = new ArrayList<>();
    private final List<Path> lines = new ArrayList<>();

    LabelLayout(double width, double height) {
        frame = new Rectangle(new Vec2(width / 2, height / 2), width / 2 - 2, height / 2 - 2);
        fontSize = Math.min(width, height) < SMALL_VIEWPORT_SIZE ? 13 : 16;
    }

    void requestLabel(ColourRole colourRole, String text, Vec2 anchor, double direction, double opacity) {
        requests.add(new LabelRequest(colourRole, text, anchor, direction, opacity));
    }

    void addCaption(String text, Vec2 anchor, int alignment) {
        double halfWidth = estimateHalfWidth(text, CAPTION_FONT_SIZE);
        Rectangle bounds =
                new Rectangle(anchor.minus(new Vec2(alignment * halfWidth, 0)), halfWidth, CAPTION_FONT_SIZE / 2);
        captions.add(new Label(ColourRole.MUTED, text, bounds, alignment, CAPTION_FONT_SIZE, 1));
    }

    void addObstacle(Rectangle bounds) {
        obstacles.add(bounds);
    }

    void addLineObstacle(Path line) {
        if (line.colourRole() != ColourRole.GRID && line.colourRole() != ColourRole.AXIS) {
            lines.add(line);
        }
    }

    /** Positions the labels, and appends to {@code paths} a leader line for each label that is far from its anchor. */
    List<Label> layoutLabels(List<Path> paths) {
        List<Label> labels = new ArrayList<>();
        for (LabelRequest request : requests) {
            Label label = findBestPlacement(request);
            if (label != null) {
                labels.add(label);
                obstacles.add(new Rectangle(
                        label.bounds().centre(),
                        label.bounds().halfWidth() + fontSize / 2,
                        label.bounds().halfHeight()));
                Vec2 nearestEdgePoint = label.bounds().clampPoint(request.anchor);
                if (nearestEdgePoint.getDistanceTo(request.anchor) > MIN_ANCHOR_DISTANCE + 1.5 * RING_SPACING) {
                    paths.add(new Path(
                            request.colourRole,
                            DisplayListBuilder.createPolyline(request.anchor, nearestEdgePoint),
                            1,
                            false,
                            request.opacity / 2));
                }
            }
        }
        for (Label caption : captions) {
            if (isUnoccupied(caption.bounds()) && sumCrossedLineWidths(caption.bounds()) == 0) {
                labels.add(caption);
                obstacles.add(caption.bounds());
            }
        }
        return labels;
    }

    /**
     * Searches concentric rings around the anchor for the position of minimum cost. The cost increases with the
     * distance, the deviation from the requested direction, and the widths of crossed lines.
     *
     * @return null if the anchor is outside the figure, or no position is available
     */
    private @Nullable Label findBestPlacement(LabelRequest request) {
        double halfWidth = Math.min(estimateHalfWidth(request.text, fontSize), frame.halfWidth() - 1);
        double halfHeight = fontSize * 0.62;
        Rectangle allowedCentres = new Rectangle(
                frame.centre(), frame.halfWidth() - halfWidth - 0.5, frame.halfHeight() - halfHeight - 0.5);
        Label best = null;
        double minCost = 100;
        for (int ring = 0; ring < 20; ring++) {
            for (int directionIndex = 0; directionIndex < DIRECTION_COUNT; directionIndex++) {
                int directionOffset = directionIndex % 2 == 0 ? directionIndex / 2 : -(directionIndex + 1) / 2;
                double cost = 2.5 * ring + 0.5 * Math.abs(directionOffset);
                if (cost >= minCost) {
                    break;
                }
                Vec2 unitDirection =
                        Vec2.fromPolar(1, request.direction + directionOffset * 2 * Math.PI / DIRECTION_COUNT);
                double maxComponent = Math.max(Math.abs(unitDirection.x()), Math.abs(unitDirection.z()));
                Vec2 targetCentre = request.anchor
                        .plus(unitDirection.times(MIN_ANCHOR_DISTANCE + ring * RING_SPACING))
                        .plus(new Vec2(
                                unitDirection.x() / maxComponent * halfWidth,
                                unitDirection.z() / maxComponent * halfHeight));
                Rectangle bounds = new Rectangle(allowedCentres.clampPoint(targetCentre), halfWidth, halfHeight);
                if (isUnoccupied(bounds)) {
                    cost += 2.5 * sumCrossedLineWidths(bounds) + bounds.centre().getDistanceTo(targetCentre) / 40;
                    if (cost < minCost) {
                        minCost = cost;
                        int alignment = unitDirection.x() > 0.5 ? -1 : unitDirection.x() < -0.5 ? 1 : 0;
                        best = new Label(
                                request.colourRole, request.text, bounds, alignment, fontSize, request.opacity);
                    }
                }
            }
        }
        return frame.overlapsRectangle(new Rectangle(request.anchor, 0, 0)) ? best : null;
    }

    private boolean isUnoccupied(Rectangle bounds) {
        boolean isAvailable = frame.containsRectangle(bounds);
        for (int i = 0; isAvailable && i < obstacles.size(); i++) {
            isAvailable = !obstacles.get(i).overlapsRectangle(bounds);
        }
        return isAvailable;
    }

    private double sumCrossedLineWidths(Rectangle bounds) {
        double totalWidth = 0;
        for (Path path : lines) {
            List<Vec2> line = path.points();
            for (int i = 1; i < line.size(); i++) {
                if (bounds.intersectsSegment(line.get(i - 1), line.get(i))) {
                    totalWidth += path.width();
                    break;
                }
            }
        }
        return totalWidth;
    }

    /**
     * Estimates in pixels without font metrics, so that layout needs no browser. Renderers compress wider text to fit.
     */
    private static double estimateHalfWidth(String text, double fontSize) {
        double widthInEms = 0;
        for (int i = 0; i < text.length(); i++) {
            widthInEms += " \u00a0.,;:()′₀°iljtr".indexOf(text.charAt(i)) >= 0 ? 0.35 : 0.64;
        }
        return widthInEms * fontSize / 2 + 1;
    }
}
