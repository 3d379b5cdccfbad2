package rotationlab.page.world.view;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayListBuilder;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.WorldState;

/**
 * Builds the display list of annotations over the 3D view. Solid lines have a halo in the background colour, so that
 * they are visible on any face.
 */
public final class ViewOverlay {
    private final DisplayListBuilder builder;
    private final ViewParameters view;
    private final double width;
    private final double height;

    public ViewOverlay(WorldState state, double width, double height) {
        this.width = width;
        this.height = height;
        builder = new DisplayListBuilder(width, height);
        view = state.createViewParameters(width, height);
    }

    public DisplayListBuilder getBuilder() {
        return builder;
    }

    /** Returns the view parameters for a screen of this overlay's size. */
    public ViewParameters getView() {
        return view;
    }

    public double getWidth() {
        return width;
    }

    public double getHeight() {
        return height;
    }

    /** Converts a screen pixel (origin at the top left) to an overlay pixel (origin at the bottom left). */
    public Vec2 toOverlayPixel(double pixelX, double pixelY) {
        return new Vec2(pixelX, height - pixelY);
    }

    /** Projects a view-space point to an overlay pixel, without clipping. */
    public Vec2 toOverlayPixel(Vec3 viewPosition) {
        return toOverlayPixel(
                view.projection().toPixelX(viewPosition.x(), viewPosition.z()),
                view.projection().toPixelY(viewPosition.y(), viewPosition.z()));
    }

    public boolean containsPixel(Vec2 pixel) {
        return pixel.x() >= 0 && pixel.x() <= width && pixel.z() >= 0 && pixel.z() <= height;
    }

    /** Returns the point nearest to {@code pixel} that is at least 12 pixels inside the overlay's edges. */
    public Vec2 clampToBounds(Vec2 pixel) {
        return new Vec2(Numerics.clamp(pixel.x(), 12, width - 12), Numerics.clamp(pixel.z(), 12, height - 12));
    }

    public void drawLine(ColourRole colourRole, List<Vec2> points) {
        builder.drawLine(ColourRole.BACKGROUND, 5, points);
        builder.drawLine(colourRole, 2.5, points);
    }

    /** Draws a polyline through world-space points, clipped to the near and far planes. */
    public void drawWorldPolyline(ColourRole colourRole, List<Vec3> points) {
        List<List<Vec2>> polylines = projectPolyline(points);
        for (List<Vec2> polyline : polylines) {
            builder.drawLine(ColourRole.BACKGROUND, 5, polyline);
        }
        for (List<Vec2> polyline : polylines) {
            builder.drawLine(colourRole, 2.5, polyline);
        }
    }

    /** Like {@link #drawWorldPolyline}, but thin and dashed to distinguish it from the scene's edges. */
    public void drawDashedWorldPolyline(ColourRole colourRole, List<Vec3> points) {
        for (List<Vec2> polyline : projectPolyline(points)) {
            builder.drawDashedLine(colourRole, 1.5, polyline);
        }
    }

    private List<List<Vec2>> projectPolyline(List<Vec3> points) {
        VertexBuffer edge = new VertexBuffer();
        List<List<Vec2>> polylines = new ArrayList<>();
        for (int i = 1; i < points.size(); i++) {
            edge.setVertexCount(2);
            for (int end = 0; end < 2; end++) {
                Vec3 point = points.get(i - end);
                edge.setVertex(end, point.x(), point.y(), point.z());
            }
            if (view.transformToScreen(edge)) {
                Vec2 from = toOverlayPixel(edge.getX(1), edge.getY(1));
                Vec2 to = toOverlayPixel(edge.getX(0), edge.getY(0));
                appendSegment(polylines, limitSegmentLength(from, to), limitSegmentLength(to, from));
            }
        }
        return polylines;
    }

    /** Draws the closed outline of a world-space polygon. */
    public void drawWorldOutline(ColourRole colourRole, List<Vec3> vertices) {
        List<Vec3> closed = new ArrayList<>(vertices);
        closed.add(vertices.get(0));
        drawWorldPolyline(colourRole, closed);
    }

    public DisplayList build() {
        return builder.build();
    }

    /** Appends the segment to the last polyline if it starts where that ends, and otherwise starts a new polyline. */
    private static void appendSegment(List<List<Vec2>> polylines, Vec2 from, Vec2 to) {
        List<Vec2> lastPolyline = polylines.isEmpty() ? List.of() : polylines.get(polylines.size() - 1);
        if (!lastPolyline.isEmpty() && lastPolyline.get(lastPolyline.size() - 1).getDistanceTo(from) < 0.01) {
            lastPolyline.add(to);
        } else {
            polylines.add(DisplayListBuilder.createPolyline(from, to));
        }
    }

    /**
     * Moves {@code end} to within 20,000 pixels of {@code otherEnd}. A point close to the near plane can project a
     * billion pixels away, beyond the range that a canvas can draw.
     */
    private static Vec2 limitSegmentLength(Vec2 end, Vec2 otherEnd) {
        return otherEnd.interpolateTo(end, Math.min(1, 2e4 / end.getDistanceTo(otherEnd)));
    }
}
