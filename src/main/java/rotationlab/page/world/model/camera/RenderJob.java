package rotationlab.page.world.model.camera;

import rotationlab.engine.RenderPipeline;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.scene.BuiltInScene;

/**
 * The inputs for rendering one frame: a state and the target rasterizer.
 *
 * @param lineWidth in pixels of the rasterizer
 * @param aliased whether to skip antialiasing for speed, as while the camera moves
 */
public record RenderJob(WorldState state, SpanRasterizer rasterizer, double lineWidth, boolean aliased) {
    private static final int EXPORT_WIDTH = 1920;
    private static final int EXPORT_HEIGHT = 1080;
    private static final double EXPORT_LINE_WIDTH = 3;

    /** Creates the job for a saved image, whose size depends on the render style and not on the page's layout. */
    public static RenderJob createForExport(WorldState state) {
        return state.renderStyle() == RenderStyle.PHONE
                ? new RenderJob(
                        state, new SpanRasterizer(RenderSetting.PHONE_WIDTH, RenderSetting.PHONE_HEIGHT), 1, false)
                : new RenderJob(state, new SpanRasterizer(EXPORT_WIDTH, EXPORT_HEIGHT), EXPORT_LINE_WIDTH, false);
    }

    public RenderPipeline createPipeline() {
        LoadedScene loadedScene = state.loadedScene();
        RenderPipeline pipeline = new RenderPipeline(
                loadedScene.tree(),
                loadedScene.sceneDefaults(),
                state.createViewParameters(rasterizer.getWidth(), rasterizer.getHeight()),
                rasterizer,
                lineWidth);
        // The last step of the draw-order tutorial runs the code that students are sent to read.
        if (loadedScene.builtIn() == BuiltInScene.CYCLE
                && state.getEffectiveSettings().getVisibilityMode() == VisibilityMode.DEPTH) {
            pipeline.useReferenceRasterizer();
        }
        return aliased ? pipeline : pipeline.enableAntialiasing();
    }

    public RenderedFrame drawFrame() {
        return state.renderStyle() == RenderStyle.WIREFRAME
                ? createPipeline().drawWireframe()
                : createPipeline().drawFrame(state.getEffectiveSettings().getVisibilityMode());
    }

    public RenderJob withState(WorldState newState) {
        return new RenderJob(newState, rasterizer, lineWidth, aliased);
    }
}
