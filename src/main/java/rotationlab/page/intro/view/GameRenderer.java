package rotationlab.page.intro.view;

import java.util.ArrayList;
import java.util.List;
import rotationlab.engine.RenderPipeline;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;

/** Renders the game with the engine, from a camera that follows the player. One world unit is one square of the map. */
public final class GameRenderer {
    private static final int[] TOWER_COLOURS = {0xf0a04b, 0x58a6f0, 0x3fc59a, 0xf2d868};
    private static final int TARGET_COLOUR = 0xff6fc4;
    private static final int PLAYER_COLOUR = 0xa98cff;
    private static final int TOWER_COUNT = 20;
    private static final SceneDefaults DEFAULTS = new SceneDefaults(CameraPose.of(0, 0, 0, 0), 0.2, 0.05, 40, 0);

    private GameRenderer() {}

    public static void renderFrame(Vec2 target, GamePlayer player, SpanRasterizer rasterizer, boolean antialiased) {
        List<Face> faces = new ArrayList<>();
        for (int i = 0; i < TOWER_COUNT; i++) {
            Vec2 position = Vec2.fromPolar(11 + i % 3, 2 * Math.PI * i / TOWER_COUNT);
            addPyramid(
                    faces,
                    TOWER_COLOURS[i % TOWER_COLOURS.length],
                    createDiamond(position, 1.5),
                    position,
                    0,
                    2 + i * 7 % 5 * 0.6);
        }
        addPyramid(faces, TARGET_COLOUR, createDiamond(target, 0.6), target, 0.01, 0.02);
        addPyramid(faces, TARGET_COLOUR, createDiamond(target, 0.3), target, 1, 1.5);
        addPyramid(faces, TARGET_COLOUR, createDiamond(target, 0.3), target, 1, 0.5);
        addPyramid(faces, PLAYER_COLOUR, player.getOutline(), player.position(), 0.08, 0.25);
        Vec2 cameraPosition = player.toWorld(-2.2, 0);
        // A yaw of 0 faces +z, which is a heading of 90°.
        CameraPose pose = new CameraPose(
                new Vec3(cameraPosition.x(), 1.4, cameraPosition.z()),
                player.heading().plus(new Angle(-90)),
                new Angle(-12));
        double zoom = 0.6 * Math.min(1, (double) rasterizer.getHeight() / rasterizer.getWidth());
        RenderSettings settings = RenderSettings.createDefaults(DEFAULTS)
                .withValue(RenderSetting.ZOOM_X, zoom)
                .withValue(RenderSetting.ZOOM_Y, zoom);
        RenderPipeline pipeline = new RenderPipeline(
                BspTree.of(Scene.of(faces)),
                DEFAULTS,
                ViewParameters.of(pose, settings, rasterizer.getWidth(), rasterizer.getHeight()),
                rasterizer,
                1.5);
        (antialiased ? pipeline.enableAntialiasing() : pipeline).drawFrame(VisibilityMode.EXACT);
    }

    private static Vec2[] createDiamond(Vec2 centre, double radius) {
        Vec2[] vertices = new Vec2[4];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = centre.plus(Vec2.fromPolar(radius, 0.4 + i * Math.PI / 2));
        }
        return vertices;
    }

    private static void addPyramid(List<Face> faces, int colour, Vec2[] base, Vec2 apex, double baseY, double apexY) {
        for (int i = 0; i < base.length; i++) {
            Vec2 next = base[(i + 1) % base.length];
            faces.add(Face.of(
                    "",
                    colour,
                    new Vec3(base[i].x(), baseY, base[i].z()),
                    new Vec3(next.x(), baseY, next.z()),
                    new Vec3(apex.x(), apexY, apex.z())));
        }
    }
}
