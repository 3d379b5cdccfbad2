package rotationlab.display;

import static rotationlab.display.VirtualNode.createElement;

import java.util.List;
import rotationlab.display.DisplayList.Dot;
import rotationlab.display.DisplayList.Label;
import rotationlab.display.DisplayList.Path;
import rotationlab.math.Vec2;
import rotationlab.text.DecimalConverter;

/**
 * Renders a display list as SVG, which prints at the printer's resolution. Each element's CSS class is its colour role.
 */
public record SvgRenderer(DisplayList displayList, DecimalConverter decimals) {
    private static final int MAX_UNSCALED_LABEL_LENGTH = 4;

    /** The typical ratio of a label's rendered width to its estimated width. */
    private static final double TEXT_WIDTH_RATIO = 0.92;

    public VirtualNode renderSvg(String description) {
        VirtualNode svg = createElement("svg")
                .setAttribute(
                        "viewBox",
                        "0 0 " + formatNumber(displayList.width()) + " " + formatNumber(displayList.height()))
                .setAttribute("role", "img")
                .setAttribute("aria-label", description);
        // Consecutive lines with the same stroke, such as the grid, share one element: 40 variants have thousands.
        List<Path> paths = displayList.paths();
        StringBuilder pathData = new StringBuilder();
        for (int i = 0; i < paths.size(); i++) {
            appendPathData(paths.get(i), pathData);
            if (i + 1 == paths.size() || !hasSameStroke(paths.get(i), paths.get(i + 1))) {
                svg.add(createPathElement(paths.get(i), pathData.toString()));
                pathData.setLength(0);
            }
        }
        for (Dot dot : displayList.dots()) {
            svg.add(createElement("circle", dot.colourRole().getCssName() + (dot.isOutlined() ? " hollow" : ""))
                    .setAttribute("cx", formatNumber(dot.centre().x()))
                    .setAttribute("cy", formatY(dot.centre()))
                    .setAttribute("r", formatNumber(dot.radius()))
                    .setAttribute("opacity", decimals.formatShortest(dot.opacity())));
        }
        for (Label label : displayList.labels()) {
            // The width is only an estimate, so textLength confines the text to its bounds in any font.
            VirtualNode text = createElement("text", label.colourRole().getCssName());
            if (label.text().length() > MAX_UNSCALED_LABEL_LENGTH) {
                text.setAttribute("textLength", formatNumber(2 * label.bounds().halfWidth() * TEXT_WIDTH_RATIO))
                        .setAttribute("lengthAdjust", "spacingAndGlyphs");
            }
            svg.add(text.setAttribute("x", formatNumber(label.getAnchor().x()))
                    .setAttribute("y", formatY(label.getAnchor().minus(new Vec2(0, 0.35 * label.fontSize()))))
                    .setAttribute("font-size", formatNumber(label.fontSize()))
                    .setAttribute(
                            "text-anchor", label.alignment() < 0 ? "start" : label.alignment() > 0 ? "end" : "middle")
                    .add(label.text()));
        }
        return svg;
    }

    private void appendPathData(Path path, StringBuilder pathData) {
        char command = 'M';
        for (Vec2 point : path.points()) {
            pathData.append(command).append(formatNumber(point.x())).append(' ').append(formatY(point));
            command = 'L';
        }
    }

    private VirtualNode createPathElement(Path style, String pathData) {
        return createElement(
                        "path",
                        style.colourRole().getCssName()
                                + (style.width() == 0 ? " area" : style.isDashed() ? " dashed" : ""))
                .setAttribute("d", pathData)
                .setAttribute("stroke-width", decimals.formatShortest(style.width()))
                .setAttribute("opacity", decimals.formatShortest(style.opacity()));
    }

    private static boolean hasSameStroke(Path first, Path second) {
        return first.width() > 0
                && first.width() == second.width()
                && first.colourRole() == second.colourRole()
                && first.isDashed() == second.isDashed()
                && first.opacity() == second.opacity();
    }

    /** Flips the vertical axis: SVG's y points down from the top, and a display list's z points up from the bottom. */
    private String formatY(Vec2 point) {
        return formatNumber(displayList.height() - point.z());
    }

    private String formatNumber(double value) {
        return decimals.formatFixed(value, 1);
    }
}
