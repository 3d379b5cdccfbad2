package rotationlab.page.world.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;

/** Tests scenes that need the depth-buffer path. One world unit is one pixel, and the origin is at pixel (100, 100). */
class MapRendererTest {
    @Test
    void intersectingRampsAreResolvedByHeight() {
        List<Face> faces = new ArrayList<>();
        for (int z = -60; z < 60; z += 4) {
            faces.add(createRamp(0xff0000, z, 0, 40));
            faces.add(createRamp(0x0000ff, z, 40, 0));
        }
        faces.add(Face.createWall("", 0x00ff00, -80, 30, 80, 30, 5));
        SpanRasterizer rasterizer = renderMap(faces);
        assertEquals(0xff0000, findDominantPrimary(rasterizer.getColourAt(105, 110)));
        assertEquals(0x0000ff, findDominantPrimary(rasterizer.getColourAt(95, 110)));
        assertEquals(0x00ff00, findDominantPrimary(rasterizer.getColourAt(120, 70)));
        assertTrue(rasterizer.getPixels()[110 * 200 + 149] != 0 && rasterizer.getPixels()[110 * 200 + 150] == 0);
    }

    @Test
    void drawsThousandsOfWallsAtTheirPositions() {
        List<Face> faces = new ArrayList<>();
        for (int i = 0; i < 20_000; i++) {
            faces.add(Face.createWall("", 0xff0000, -50 + i / 200.0, 40, -50 + (i + 1) / 200.0, 40, 10));
        }
        faces.add(Face.createWall("", 0x0000ff, -20, -1e9, -20, 10, 10));
        SpanRasterizer rasterizer = renderMap(faces);
        for (int offset = 55; offset < 145; offset++) {
            assertEquals(0xff0000, findDominantPrimary(rasterizer.getColourAt(offset, 60)));
            assertEquals(0x0000ff, findDominantPrimary(rasterizer.getColourAt(80, offset + 50)));
            assertEquals(0, rasterizer.getPixels()[70 * 200 + offset]);
        }
    }

    private static Face createRamp(int colour, int z, int leftHeight, int rightHeight) {
        return Face.of(
                "",
                colour,
                new Vec3(-50, leftHeight, z),
                new Vec3(50, rightHeight, z),
                new Vec3(50, rightHeight, z + 4),
                new Vec3(-50, leftHeight, z + 4));
    }

    private static SpanRasterizer renderMap(List<Face> faces) {
        SpanRasterizer rasterizer = new SpanRasterizer(200, 200);
        new MapRenderer(
                        BspTree.of(Scene.of(faces)),
                        20,
                        new MapViewport(Vec2.ZERO, new Angle(0), 1, 200, 200),
                        rasterizer)
                .drawMap(0xffffff);
        return rasterizer;
    }

    /** Returns pure red, green or blue according to the largest channel of {@code colour}, or 0 for black. */
    private static int findDominantPrimary(int colour) {
        int dominantShift = 0;
        for (int shift = 8; shift <= 16; shift += 8) {
            dominantShift = ((colour >> shift) & 255) > ((colour >> dominantShift) & 255) ? shift : dominantShift;
        }
        return colour == 0 ? 0 : 255 << dominantShift;
    }
}
