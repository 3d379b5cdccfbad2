package rotationlab.display;

import static rotationlab.display.DisplayListBuilder.createPolyline;

import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.text.NumberFormatter;

/** Draws a coordinate grid with numbered axes. An off-screen axis has its numbers along the nearest edge. */
public final class Grid {
    private Grid() {}

    /** Returns the cell size in world units: the smallest of …1, 2, 5, 10… that spans at least 22 pixels. */
    public static double computeCellSize(double pixelsPerUnit) {
        return Numerics.roundUpToNiceNumber(22 / pixelsPerUnit);
    }

    public static void drawGrid(DisplayListBuilder builder, Viewport viewport, NumberFormatter formatter) {
        drawGrid(builder, viewport, formatter, Axes.XZ, computeCellSize(viewport.scale()));
    }

    /** Draws the grid with the given {@code cellSize}, in world units. */
    public static void drawGrid(
            DisplayListBuilder builder, Viewport viewport, NumberFormatter formatter, Axes axes, double cellSize) {
        Vec2 minPoint = viewport.toWorld(Vec2.ZERO);
        Vec2 maxPoint = viewport.toWorld(new Vec2(viewport.width(), viewport.height()));
        Vec2 origin = viewport.toPixel(Vec2.ZERO);
        int decimalPlaces = Numerics.countLeadingZeros(cellSize) + 1;
        int maxLabelLength = Math.max(
                formatter
                        .formatTrimmed(Numerics.snapToStep(minPoint.x(), cellSize), decimalPlaces)
                        .length(),
                formatter
                        .formatTrimmed(Numerics.snapToStep(maxPoint.x(), cellSize), decimalPlaces)
                        .length());
        int labelInterval = cellSize * viewport.scale() > 20 + 9 * maxLabelLength
                ? 1
                : cellSize * viewport.scale() > 3 + 4 * maxLabelLength ? 2 : 5;

        double xLabelRow = Numerics.clamp(origin.z() - 11, 10, viewport.height() - 10);
        int zLabelAlignment = origin.x() < 70 ? -1 : 1;
        double zLabelColumn = Numerics.clamp(origin.x() - 6 * zLabelAlignment, 6, viewport.width() - 6);
        builder.addCaption(
                "x",
                new Vec2(viewport.width() - 8, xLabelRow < viewport.height() - 40 ? xLabelRow + 22 : xLabelRow - 18),
                1);
        builder.addCaption(
                axes.renameSymbol("z"),
                new Vec2(
                        origin.x() > 0 && origin.x() < viewport.width() - 30
                                ? origin.x() + 10 * zLabelAlignment
                                : zLabelColumn,
                        viewport.height() - 12),
                0);

        for (double lineIndex = Math.ceil(minPoint.x() / cellSize); lineIndex * cellSize <= maxPoint.x(); lineIndex++) {
            double x = viewport.toPixel(new Vec2(lineIndex * cellSize, 0)).x();
            builder.drawLine(ColourRole.GRID, 1, createPolyline(new Vec2(x, 0), new Vec2(x, viewport.height())));
            if (lineIndex != 0 && lineIndex % labelInterval == 0) {
                builder.addCaption(
                        formatter.formatTrimmed(lineIndex * cellSize, decimalPlaces), new Vec2(x, xLabelRow), 0);
            }
        }
        for (double lineIndex = Math.ceil(minPoint.z() / cellSize); lineIndex * cellSize <= maxPoint.z(); lineIndex++) {
            double z = viewport.toPixel(new Vec2(0, lineIndex * cellSize)).z();
            builder.drawLine(ColourRole.GRID, 1, createPolyline(new Vec2(0, z), new Vec2(viewport.width(), z)));
            if (lineIndex != 0 && lineIndex % Math.min(labelInterval, 2) == 0) {
                builder.addCaption(
                        formatter.formatTrimmed(lineIndex * cellSize, decimalPlaces),
                        new Vec2(zLabelColumn, z),
                        zLabelAlignment);
            }
        }
        if (minPoint.x() < 0 && maxPoint.x() > 0) {
            builder.drawLine(
                    ColourRole.AXIS,
                    1,
                    createPolyline(new Vec2(origin.x(), 0), new Vec2(origin.x(), viewport.height())));
        }
        if (minPoint.z() < 0 && maxPoint.z() > 0) {
            builder.drawLine(
                    ColourRole.AXIS,
                    1,
                    createPolyline(new Vec2(0, origin.z()), new Vec2(viewport.width(), origin.z())));
        }
    }
}
