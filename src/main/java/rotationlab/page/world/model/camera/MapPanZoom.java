package rotationlab.page.world.model.camera;

import org.jspecify.annotations.Nullable;
import rotationlab.display.Rectangle;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.scene.Bounds;

/**
 * The pan and zoom of the map. By default the map fits a small scene, and follows the camera through a large one.
 *
 * @param initialBounds the bounds of the scene and its start position at load time, so that an edit does not move the map
 * @param baseHalfExtent the world distance from the map's centre to its margin at zoom 1
 * @param panCentre the world position that the user has panned to, or null to follow the camera
 */
public record MapPanZoom(
        Rectangle initialBounds,
        double baseHalfExtent,
        double zoom,
        @Nullable Vec2 panCentre) {
    private static final double MARGIN_PIXELS = 18;

    public static MapPanZoom of(LoadedScene loadedScene) {
        Bounds bounds = loadedScene.getScene().getBounds();
        double stepLength = loadedScene.sceneDefaults().stepLength();
        Vec2 startPosition = loadedScene.sceneDefaults().startPose().position().toXz();
        Rectangle sceneBounds = loadedScene.getScene().getFaceCount() == 0
                ? new Rectangle(startPosition, 15 * stepLength, 15 * stepLength)
                : new Rectangle(
                                bounds.getCentre().toXz(),
                                bounds.getSize().x() / 2,
                                bounds.getSize().z() / 2)
                        .expandToInclude(startPosition);
        double halfExtent = Math.max(sceneBounds.halfWidth(), sceneBounds.halfHeight());
        return new MapPanZoom(
                sceneBounds,
                halfExtent > 40 * stepLength ? 20 * stepLength : Math.max(halfExtent, 5 * stepLength),
                1,
                null);
    }

    public MapViewport createViewport(WorldState state, double width, double height) {
        double scale = zoom * Math.max(1, Math.min(width, height) / 2 - MARGIN_PIXELS) / baseHalfExtent;
        Vec2 cameraPosition = state.pose().position().toXz();
        if (state.mapRotates()) {
            Vec2 pointAhead = state.pose().toWorld(new Vec2(0, height / 5 / scale));
            return new MapViewport(pointAhead, state.pose().yaw().negate(), scale, width, height);
        }
        Vec2 followCentre = new Vec2(
                computeFollowCentre(
                        cameraPosition.x(),
                        initialBounds.centre().x(),
                        initialBounds.halfWidth(),
                        (width / 2 - MARGIN_PIXELS) / scale),
                computeFollowCentre(
                        cameraPosition.z(),
                        initialBounds.centre().z(),
                        initialBounds.halfHeight(),
                        (height / 2 - MARGIN_PIXELS) / scale));
        return new MapViewport(panCentre == null ? followCentre : panCentre, new Angle(0), scale, width, height);
    }

    public MapPanZoom zoomBy(double factor) {
        double minZoom =
                Math.min(0.1, 0.5 * baseHalfExtent / Math.max(initialBounds.halfWidth(), initialBounds.halfHeight()));
        return new MapPanZoom(initialBounds, baseHalfExtent, Numerics.clamp(zoom * factor, minZoom, 100), panCentre);
    }

    /** Zooms by {@code factor}, and pans so that the world point at {@code fromPixel} moves to {@code toPixel}. */
    public MapPanZoom panAndZoom(MapViewport viewport, Vec2 fromPixel, Vec2 toPixel, double factor) {
        double newZoom = zoomBy(factor).zoom;
        Vec2 centre = viewport.toWorld(fromPixel)
                .plus(viewport.centre().minus(viewport.toWorld(toPixel)).times(zoom / newZoom));
        return new MapPanZoom(initialBounds, baseHalfExtent, newZoom, centre);
    }

    /**
     * Returns the map's centre on one axis. It follows the camera without scrolling past the scene's bounds, unless the
     * camera would otherwise leave the map.
     */
    private static double computeFollowCentre(
            double cameraCoordinate, double sceneCentre, double sceneHalfExtent, double visibleHalfExtent) {
        double maxOffset = Math.max(0, sceneHalfExtent - visibleHalfExtent);
        return Numerics.clamp(
                Numerics.clamp(cameraCoordinate, sceneCentre - maxOffset, sceneCentre + maxOffset),
                cameraCoordinate - visibleHalfExtent,
                cameraCoordinate + visibleHalfExtent);
    }
}
