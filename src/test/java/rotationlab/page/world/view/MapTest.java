package rotationlab.page.world.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Vec2;
import rotationlab.page.world.model.camera.MapPanZoom;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.camera.WorldStates;

class MapTest {
    @Test
    void forwardPointsUpOnARotatingMap() {
        WorldState state = WorldStates.fromFragment("map=world&yaw=130");
        MapViewport viewport = createViewport(state);
        Vec2 cameraPixel = viewport.toPixel(state.pose().position().toXz());
        assertEquals(
                Math.PI / 2,
                viewport.toPixel(state.pose().toWorld(new Vec2(0, 9)))
                        .minus(cameraPixel)
                        .getPolarAngle(),
                1e-9);
        assertEquals(0, viewport.toWorld(cameraPixel).getDistanceTo(new Vec2(0, -100)), 1e-9);
    }

    @Test
    void frustumSectionIsARectangleWhenLookingStraightDown() {
        WorldState state = WorldStates.fromFragment("pitch=-90");
        MapViewport viewport = createViewport(state);
        // At depth 100 a 400 by 300 view spans 200 by 150 units, with its top edge ahead of the camera at (0, −100).
        List<Vec2> section = viewport.computeFrustumSection(
                state.pose(), state.createViewParameters(400, 300).projection(), 100);
        assertEquals(0, viewport.toWorld(section.get(0)).getDistanceTo(new Vec2(-100, -25)), 1e-9);
        assertEquals(0, viewport.toWorld(section.get(2)).getDistanceTo(new Vec2(100, -175)), 1e-9);
    }

    @Test
    void mapOfSmallSceneScrollsOnlyToFollowTheCamera() {
        assertEquals(
                createViewport(WorldStates.fromFragment("")),
                createViewport(WorldStates.fromFragment("x=50&z=200&yaw=40")));
        MapViewport distantViewport = createViewport(WorldStates.fromFragment("x=9000&z=-7000"));
        assertTrue(distantViewport.containsPixel(distantViewport.toPixel(new Vec2(9000, -7000))));
    }

    @Test
    void zoomPreservesThePointUnderThePointer() {
        WorldState state = WorldStates.fromFragment("");
        Vec2 pointer = new Vec2(50, 170);
        MapViewport after = MapPanZoom.of(state.loadedScene())
                .panAndZoom(createViewport(state), pointer, pointer, 3)
                .createViewport(state, 300, 200);
        assertEquals(3 * createViewport(state).scale(), after.scale(), 1e-12);
        assertEquals(
                0, after.toWorld(pointer).getDistanceTo(createViewport(state).toWorld(pointer)), 1e-9);
    }

    @Test
    void drawsWallsOnATransparentBackground() {
        WorldState state = WorldStates.fromFragment("map=world&yaw=25");
        MapViewport viewport = createViewport(state);
        SpanRasterizer rasterizer = new SpanRasterizer(300, 200);
        new MapRenderer(state.loadedScene().tree(), 20, viewport, rasterizer).drawMap(0xffffff);
        assertNotEquals(0, getPixel(rasterizer, viewport.toPixel(new Vec2(160, -50))));
        assertEquals(0, getPixel(rasterizer, viewport.toPixel(new Vec2(100, -50))));
    }

    private static int getPixel(SpanRasterizer rasterizer, Vec2 position) {
        return rasterizer.getPixels()[((int) (200 - position.z())) * 300 + (int) position.x()];
    }

    private static MapViewport createViewport(WorldState state) {
        return MapPanZoom.of(state.loadedScene()).createViewport(state, 300, 200);
    }
}
