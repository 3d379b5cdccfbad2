package rotationlab.engine;

import java.util.List;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.DepthFog;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;

/** A frame rendered for a test, with no visible ground plane. */
public record TestRendering(RenderedFrame frame, SpanRasterizer rasterizer) {
    public static final int WIDTH = 160;
    public static final int HEIGHT = 120;
    public static final SceneDefaults NO_GROUND = new SceneDefaults(CameraPose.of(0, 0, 0, 0), 20, 1, 1000, 1e12);
    public static final RenderSettings DEFAULTS = RenderSettings.createDefaults(NO_GROUND);

    public static TestRendering of(List<Face> faces, CameraPose pose, RenderSettings settings) {
        return of(Scene.of(faces), pose, settings);
    }

    public static TestRendering of(Scene scene, CameraPose pose, RenderSettings settings) {
        SpanRasterizer rasterizer = new SpanRasterizer(WIDTH, HEIGHT);
        return new TestRendering(
                createPipeline(BspTree.of(scene), pose, settings, rasterizer).drawFrame(settings.getVisibilityMode()),
                rasterizer);
    }

    public static RenderPipeline createPipeline(
            BspTree tree, CameraPose pose, RenderSettings settings, SpanRasterizer rasterizer) {
        return new RenderPipeline(
                tree,
                NO_GROUND,
                ViewParameters.of(pose, settings, rasterizer.getWidth(), rasterizer.getHeight()),
                rasterizer,
                1.5);
    }

    /** The largest difference between two colours in any channel. */
    public static int computeColourDifference(int colourA, int colourB) {
        int maxDifference = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            maxDifference = Math.max(maxDifference, Math.abs(((colourA >> shift) & 255) - ((colourB >> shift) & 255)));
        }
        return maxDifference;
    }

    public boolean isBackground(int x, int y) {
        return rasterizer.getColourAt(x, y) == DepthFog.FOG_COLOUR;
    }
}
