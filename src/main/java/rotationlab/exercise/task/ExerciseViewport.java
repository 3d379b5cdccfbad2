package rotationlab.exercise.task;

import rotationlab.engine.camera.Projection;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.math.Vec2;

/** The screen of {@link Level#PIXEL} tasks, in pixels. A pixel's second coordinate increases downwards. */
public final class ExerciseViewport {
    public static final double WIDTH = 400;
    public static final double HEIGHT = 300;

    /** The focal length in pixels: the distance from the screen centre of a vertex with x / z = 1. */
    public static final double ZOOM = WIDTH / 2;

    /** Explicit values, because released seeds depend on them and must not change with the world page's defaults. */
    private static final RenderSettings SETTINGS = RenderSettings.NONE
            .withValue(RenderSetting.CENTRE_X, 0.5)
            .withValue(RenderSetting.CENTRE_Y, 0.5)
            .withValue(RenderSetting.ZOOM_X, ZOOM / WIDTH)
            .withValue(RenderSetting.ZOOM_Y, ZOOM / WIDTH)
            .withValue(RenderSetting.LEFT, 0)
            .withValue(RenderSetting.RIGHT, 1)
            .withValue(RenderSetting.HEIGHT, 1);

    private static final Projection PROJECTION = new Projection(SETTINGS, WIDTH, HEIGHT);

    private ExerciseViewport() {}

    /** The engine's perspective projection without clipping, so a wrong answer behind the camera also has a pixel. */
    public static Vec2 projectToPixel(Vec2 viewPosition, double height) {
        return new Vec2(
                PROJECTION.toPixelX(viewPosition.x(), viewPosition.z()), PROJECTION.toPixelY(height, viewPosition.z()));
    }
}
