package rotationlab.browser.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayList.Dot;
import rotationlab.display.DisplayList.Label;
import rotationlab.display.DisplayList.Path;
import rotationlab.math.Vec2;

/**
 * Paints {@link DisplayList}s on a canvas. A display-list pixel is 1/16 rem, so it scales with the font size, as in
 * projector mode.
 */
@SuppressWarnings("EnumOrdinal") // An EnumMap would bring reflection into every page.
public final class DisplayListCanvas {
    private final HiDpiCanvas canvas;
    private final String[] colours = new String[ColourRole.values().length];
    private String backgroundColour = "";

    public DisplayListCanvas(HiDpiCanvas canvas) {
        this.canvas = canvas;
    }

    /** CSS pixels per display-list pixel. */
    public static double getZoom() {
        return BrowserDecimalConverter.INSTANCE.parse(Dom.getRootStyle("font-size")) / 16;
    }

    public double getWidth() {
        return canvas.getWidth() / getZoom();
    }

    public double getHeight() {
        return canvas.getHeight() / getZoom();
    }

    /** The pointer's position in display-list pixels, with z up. */
    public Vec2 getPointerPosition(DomEvent event) {
        return new Vec2(canvas.getPointerX(event), canvas.getHeight() - canvas.getPointerY(event)).times(1 / getZoom());
    }

    /** Clears the canvas and paints, highlighting the primitives of one colour role if that is not null. */
    public void paintContent(DisplayList displayList, @Nullable ColourRole highlighted) {
        canvas.prepareContext().clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        paintOver(displayList, highlighted);
    }

    /** Paints without clearing. */
    public void paintOver(DisplayList displayList, @Nullable ColourRole highlighted) {
        readColours();
        CanvasRenderingContext2D context = canvas.prepareContext();
        double zoom = getZoom();
        context.save();
        context.transform(zoom, 0, 0, zoom, 0, canvas.getHeight());
        context.setLineJoin("round");
        context.setLineCap("round");
        for (Path path : displayList.paths()) {
            paintContent(context, path, path.colourRole() == highlighted);
        }
        setDashed(context, false);
        for (Dot dot : displayList.dots()) {
            paintContent(context, dot, dot.colourRole() == highlighted);
        }
        context.setTextBaseline("middle");
        for (Label label : displayList.labels()) {
            paintContent(context, label, label.colourRole() == highlighted);
        }
        context.restore();
    }

    private void paintContent(CanvasRenderingContext2D context, Path path, boolean highlighted) {
        context.beginPath();
        for (Vec2 point : path.points()) {
            context.lineTo(point.x(), -point.z());
        }
        if (path.width() == 0) {
            context.setGlobalAlpha(path.opacity());
            context.setFillStyle(getColour(path.colourRole()));
            context.fill();
            return;
        }
        if (highlighted) {
            setDashed(context, false);
            strokePath(context, getColour(path.colourRole()), path.width() + 9, 0.25 * path.opacity());
        }
        setDashed(context, path.isDashed());
        strokePath(context, getColour(path.colourRole()), path.width(), path.opacity());
    }

    private void paintContent(CanvasRenderingContext2D context, Dot dot, boolean highlighted) {
        context.beginPath();
        context.arc(dot.centre().x(), -dot.centre().z(), dot.radius(), 0, 2 * Math.PI);
        if (highlighted) {
            strokePath(context, getColour(dot.colourRole()), 14, 0.25 * dot.opacity());
        }
        context.setGlobalAlpha(dot.opacity());
        context.setFillStyle(dot.isOutlined() ? backgroundColour : getColour(dot.colourRole()));
        context.fill();
        if (dot.isOutlined()) {
            strokePath(context, getColour(dot.colourRole()), 2.5, dot.opacity());
        }
    }

    private void paintContent(CanvasRenderingContext2D context, Label label, boolean highlighted) {
        double x = label.getAnchor().x();
        double y = 1 - label.getAnchor().z();
        double maxWidth = 2 * label.bounds().halfWidth();
        context.setFont((label.colourRole() == ColourRole.MUTED ? "" : "600 ") + (int) label.fontSize()
                + "px system-ui, sans-serif");
        context.setTextAlign(label.alignment() < 0 ? "left" : label.alignment() > 0 ? "right" : "center");
        context.setGlobalAlpha(label.opacity());
        context.setStrokeStyle(backgroundColour);
        context.setLineWidth(3.5);
        if (label.colourRole() != ColourRole.MUTED) {
            context.strokeText(label.text(), x, y, maxWidth);
        }
        context.setFillStyle(getColour(label.colourRole()));
        context.fillText(label.text(), x, y, maxWidth);
        if (highlighted) {
            context.setGlobalAlpha(0.15 * label.opacity());
            double halfHeight = label.bounds().halfHeight() + 2;
            context.fillRect(
                    label.bounds().centre().x() - maxWidth / 2 - 3, y - 1 - halfHeight, maxWidth + 6, 2 * halfHeight);
        }
    }

    private static void strokePath(CanvasRenderingContext2D context, String colour, double width, double opacity) {
        context.setGlobalAlpha(opacity);
        context.setStrokeStyle(colour);
        context.setLineWidth(width);
        context.stroke();
    }

    private String getColour(ColourRole colourRole) {
        return colours[colourRole.ordinal()];
    }

    /** Caches the CSS colours. A different background colour means that the colour scheme has changed. */
    private void readColours() {
        String current = Dom.getComputedStyle(canvas.getElement(), "--card");
        if (backgroundColour.isEmpty() || !current.equals(backgroundColour)) {
            backgroundColour = current;
            for (ColourRole colourRole : ColourRole.values()) {
                colours[colourRole.ordinal()] =
                        Dom.getComputedStyle(canvas.getElement(), "--" + colourRole.getCssName());
            }
        }
    }

    @JSBody(
            params = {"pen", "dashed"},
            script = "pen.setLineDash(dashed ? [5, 6] : []);")
    private static native void setDashed(CanvasRenderingContext2D context, boolean dashed);
}
