package rotationlab.page.world.view;

import java.util.List;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayListBuilder;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Numerics;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.DrawOrderState;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.camera.RenderJob;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;

/**
 * A frame as the Draw order panel shows it: either partly drawn, or complete with its visibility errors hatched.
 *
 * @param drawnCount how many of the frame's polygons are drawn, from back to front
 */
public record PartialFrame(RenderedFrame frame, int drawnCount) {
    public boolean isIncomplete() {
        return drawnCount < frame.getPolygonCount();
    }

    /** Whether {@link #postProcess} can change the image. */
    public boolean needsPostProcessing(WorldState state) {
        return isIncomplete() || !state.hasExactVisibility();
    }

    /**
     * Redraws an incomplete frame with only {@code drawnCount} polygons, or compares a complete frame with an exact
     * rendering. The job's rasterizer must hold the complete frame.
     *
     * @return the fraction of pixels that differ from the exact rendering, or 0 for an incomplete frame
     */
    public double postProcess(RenderJob job, SpanRasterizer referenceRasterizer, boolean showStripes) {
        if (isIncomplete()) {
            job.createPipeline().drawPartialFrame(frame, drawnCount);
            return 0;
        }
        new RenderJob(
                        job.state()
                                .withSetting(
                                        RenderSetting.VISIBILITY_MODE,
                                        frame.getMatchingExactMode().getNumber()),
                        referenceRasterizer,
                        job.lineWidth(),
                        job.aliased())
                .drawFrame();
        return ImageDiffOverlay.markDifferences(
                job.rasterizer(), referenceRasterizer, showStripes ? (int) Math.ceil(job.lineWidth()) : 0);
    }

    public Message describeResult(double mismatchFraction, DrawOrderListView listView, NumberFormatter formatter) {
        if (isIncomplete()) {
            return drawnCount == 0
                    ? Message.of("world.drawOrder.nothingDrawn")
                    : Message.of("world.drawOrder.lastDrawn")
                            .with("face", listView.getPolygonName(frame.getPolygon(drawnCount - 1)));
        }
        return Message.of(mismatchFraction > 0 ? "world.drawOrder.incorrect" : "world.drawOrder.correct")
                .with(
                        "percent",
                        formatter.formatTrimmed(
                                100 * mismatchFraction, 1 + Numerics.countLeadingZeros(100 * mismatchFraction)));
    }

    public void drawOnView(ViewOverlay overlay, Localizer localizer) {
        if (!isIncomplete()) {
            BspSplitOverlay.drawSplitEdges(frame, overlay, localizer);
        } else if (drawnCount > 0) {
            overlay.drawWorldOutline(ColourRole.PLAIN, getLastDrawnVertices());
        }
    }

    public void drawOnMap(DisplayListBuilder builder, MapViewport viewport) {
        if (isIncomplete() && drawnCount > 0) {
            builder.drawLine(ColourRole.PLAIN, 3, viewport.toOutline(getLastDrawnVertices()));
        }
    }

    /**
     * Returns the state paused just after the polygon at pixel ({@code x}, {@code y}) is drawn, or unchanged if there
     * is none.
     */
    public DrawOrderState pauseAtPickedFace(DrawOrderState drawOrderState, double x, double y) {
        int face = frame.pickFace(x, y);
        for (int drawIndex = frame.getPolygonCount() - 1; drawIndex >= 0; drawIndex--) {
            int polygon = frame.getPolygon(drawIndex);
            if (frame.getTree().getMesh().getFace(polygon) == face
                    && frame.projectPolygon(polygon).containsPoint(x, y)) {
                return drawOrderState.withQueriedFace(face).pauseAt(drawIndex + 1, frame.getPolygonCount());
            }
        }
        return drawOrderState;
    }

    private List<Vec3> getLastDrawnVertices() {
        return frame.getTree().getMesh().getVertexPositions(frame.getPolygon(drawnCount - 1));
    }
}
