package rotationlab.page.world.view;

import static rotationlab.display.DisplayListBuilder.createPolyline;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.Rectangle;
import rotationlab.engine.camera.Projection;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.math.Vec2;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.camera.WorldState;

/** Draws the camera on the map: its position and heading, its view frustum, and the near and far planes. */
public record CameraOverlay(WorldState state, Projection projection, MapViewport viewport) {
    /** Fills the view frustum between the near and far planes. Call it before drawing the faces. */
    public void drawFrustum(DisplayListBuilder builder) {
        List<Vec2> vertices = computeFrustumSection(RenderSetting.NEAR_DISTANCE);
        vertices.addAll(computeFrustumSection(RenderSetting.FAR_DISTANCE));
        builder.fillPolygon(ColourRole.THETA, 0.13, computeConvexHull(vertices));
    }

    /**
     * Andrew's monotone chain: the lower hull from left to right, then the upper hull back. Sorts {@code points} in
     * place.
     */
    private static List<Vec2> computeConvexHull(List<Vec2> points) {
        points.sort((a, b) -> a.x() == b.x() ? Double.compare(a.z(), b.z()) : Double.compare(a.x(), b.x()));
        List<Vec2> hull = new ArrayList<>();
        for (int chain = 0; chain < 2; chain++) {
            int chainStart = hull.size();
            for (int i = 0; i < points.size(); i++) {
                Vec2 next = points.get(chain == 0 ? i : points.size() - 1 - i);
                while (hull.size() >= chainStart + 2
                        && !isAnticlockwise(hull.get(hull.size() - 2), hull.get(hull.size() - 1), next)) {
                    hull.remove(hull.size() - 1);
                }
                hull.add(next);
            }
        }
        return hull;
    }

    private static boolean isAnticlockwise(Vec2 from, Vec2 via, Vec2 to) {
        return (via.x() - from.x()) * (to.z() - via.z()) > (via.z() - from.z()) * (to.x() - via.x());
    }

    public void drawCamera(DisplayListBuilder builder) {
        Vec2 cameraPixel = computePixelAhead(0);
        double heading =
                computePixelAhead(1 / viewport.scale()).minus(cameraPixel).getPolarAngle();
        builder.drawLine(ColourRole.THETA, 1.5, computeFrustumSection(RenderSetting.NEAR_DISTANCE));
        builder.drawLine(ColourRole.THETA, 1.5, computeFrustumSection(RenderSetting.FAR_DISTANCE));
        List<Vec2> arrow = createPolyline(
                cameraPixel.plus(Vec2.fromPolar(9, heading)),
                cameraPixel.plus(Vec2.fromPolar(9, heading + 2.4)),
                cameraPixel.plus(Vec2.fromPolar(-3, heading)),
                cameraPixel.plus(Vec2.fromPolar(9, heading - 2.4)),
                cameraPixel.plus(Vec2.fromPolar(9, heading)));
        builder.drawLine(ColourRole.BACKGROUND, 3, arrow);
        builder.fillPolygon(ColourRole.PLAIN, 1, arrow);
        builder.addLabelObstacle(new Rectangle(cameraPixel, 9, 9));
    }

    private List<Vec2> computeFrustumSection(RenderSetting depthSetting) {
        return viewport.computeFrustumSection(
                state.pose(), projection, state.getEffectiveSettings().get(depthSetting));
    }

    private Vec2 computePixelAhead(double distance) {
        return viewport.toPixel(state.pose().toWorld(new Vec2(0, distance)));
    }
}
