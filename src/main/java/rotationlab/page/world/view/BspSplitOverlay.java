package rotationlab.page.world.view;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.ColourRole;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.math.Vec3;
import rotationlab.text.Localizer;

/** Draws the edges along which the BSP tree has split faces. */
public final class BspSplitOverlay {
    /** A frame with more polygons gets no overlay, which would be too cluttered to read. */
    private static final int MAX_POLYGON_COUNT = 12;

    private BspSplitOverlay() {}

    /**
     * A split edge joins two vertices that the BSP tree added to the mesh. Two polygons share it, and it is drawn once.
     */
    public static void drawSplitEdges(RenderedFrame frame, ViewOverlay overlay, Localizer localizer) {
        ConvexMesh mesh = frame.getTree().getMesh();
        int sceneVertexCount = frame.getTree().getScene().getVertexCount();
        List<Integer> drawnEdgeIds = new ArrayList<>();
        for (int drawIndex = 0;
                drawIndex < frame.getPolygonCount() && frame.getPolygonCount() <= MAX_POLYGON_COUNT;
                drawIndex++) {
            int polygon = frame.getPolygon(drawIndex);
            for (int vertexIndex = 0; vertexIndex < mesh.getVertexCount(polygon); vertexIndex++) {
                int from = mesh.getVertex(polygon, vertexIndex);
                int to = mesh.getVertex(polygon, (vertexIndex + 1) % mesh.getVertexCount(polygon));
                // The endpoints of a split edge have consecutive indices, so their sum identifies the edge.
                if (Math.min(from, to) >= sceneVertexCount
                        && Math.abs(from - to) == 1
                        && !drawnEdgeIds.contains(from + to)) {
                    drawnEdgeIds.add(from + to);
                    drawEdge(mesh.getPosition(from), mesh.getPosition(to), overlay, localizer);
                }
            }
        }
    }

    private static void drawEdge(Vec3 from, Vec3 to, ViewOverlay overlay, Localizer localizer) {
        overlay.drawWorldPolyline(ColourRole.PLAIN, List.of(from, to));
        Vec3 midpoint = overlay.getView().camera().transformToView(from.plus(to).times(0.5));
        if (midpoint.z() > overlay.getView().nearDistance()
                && overlay.containsPixel(overlay.toOverlayPixel(midpoint))) {
            overlay.getBuilder()
                    .addLabel(
                            ColourRole.PLAIN,
                            localizer.getText("world.drawOrder.splitEdge"),
                            overlay.toOverlayPixel(midpoint),
                            midpoint.x() < 0 ? Math.PI : 0);
        }
    }
}
