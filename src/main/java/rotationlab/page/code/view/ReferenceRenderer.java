package rotationlab.page.code.view;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.engine.RenderPipeline;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Angle;
import rotationlab.page.code.model.WalkerScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.SceneDefaults;

/** Renders the walker's scene with the engine, using the walker's visibility method: depth sorting by centroid. */
public final class ReferenceRenderer {
    /** The limit of a camera coordinate's magnitude, as on the world page. */
    private static final double MAX_COORDINATE = 1e11;

    private final WalkerScene scene;
    private final BspTree tree;
    private SpanRasterizer rasterizer = new SpanRasterizer(1, 1);

    public ReferenceRenderer(WalkerScene scene) {
        this.scene = scene;
        tree = BspTree.of(scene.document().scene());
    }

    /**
     * Converts the program's x, y, z and yaw (radians) to a pose.
     *
     * @return {@code fallback} if incorrect code has made a value missing, non-finite or too large
     */
    public static CameraPose toCameraPose(List<@Nullable Double> numbers, CameraPose fallback) {
        double[] values = new double[numbers.size()];
        for (int i = 0; i < values.length; i++) {
            Double number = numbers.get(i);
            if (number == null || !Double.isFinite(number) || Math.abs(number) > MAX_COORDINATE) {
                return fallback;
            }
            values[i] = number;
        }
        return CameraPose.of(
                values[0], values[1], values[2], Angle.ofRadians(values[3]).degrees());
    }

    public WalkerScene getScene() {
        return scene;
    }

    /** Renders one frame. The next call reuses the returned rasterizer and overwrites its pixels. */
    public SpanRasterizer renderFrame(CameraPose camera, int width, int height, boolean antialias) {
        if (rasterizer.getWidth() != width || rasterizer.getHeight() != height) {
            rasterizer = new SpanRasterizer(width, height);
        }
        SceneDefaults defaults = scene.document().defaults();
        RenderPipeline pipeline = new RenderPipeline(
                tree,
                defaults,
                ViewParameters.of(camera, RenderSettings.createDefaults(defaults), width, height),
                rasterizer,
                1.5);
        (antialias ? pipeline.enableAntialiasing() : pipeline).drawFrame(VisibilityMode.CENTRE);
        return rasterizer;
    }
}
