package rotationlab.page.world.view;

import rotationlab.engine.camera.RenderSetting;
import rotationlab.math.Numerics;
import rotationlab.scene.SceneDefaults;

/**
 * Maps slider positions, 0 to {@link #MAX_POSITION}, to the useful range of a setting in one scene. The text field
 * accepts the setting's full range.
 */
public record SliderScale(double min, double max, boolean logarithmic, boolean integral) {
    public static final int MAX_POSITION = 100;

    public static SliderScale of(RenderSetting setting, SceneDefaults sceneDefaults) {
        return switch (setting) {
            case ZOOM_X, ZOOM_Y -> new SliderScale(0.1, 2.1, false, false);
            case NEAR_DISTANCE ->
                new SliderScale(sceneDefaults.nearDistance(), sceneDefaults.farDistance() / 2, true, false);
            case FAR_DISTANCE ->
                new SliderScale(sceneDefaults.farDistance() / 10, sceneDefaults.farDistance() * 10, true, false);
            case STEP_LENGTH ->
                new SliderScale(sceneDefaults.stepLength() / 10, sceneDefaults.stepLength() * 10, true, false);
            case FOG_LEVELS -> new SliderScale(setting.getMin(), setting.getMax(), true, true);
            case YAW_STEP -> new SliderScale(1, 101, false, true);
            case ROTATION_CENTRE_X, ROTATION_CENTRE_Z ->
                new SliderScale(-12.5 * sceneDefaults.stepLength(), 12.5 * sceneDefaults.stepLength(), false, false);
            case CENTRE_X, CENTRE_Y, LEFT, RIGHT, HEIGHT, VISIBILITY_MODE -> new SliderScale(0, 1, false, false);
        };
    }

    /** Returns the value at a slider position, rounded to a few significant digits. */
    public double toValue(double position) {
        double fraction = position / MAX_POSITION;
        double value = logarithmic ? min * Math.pow(max / min, fraction) : min + (max - min) * fraction;
        double snapInterval = Numerics.roundUpToNiceNumber(logarithmic ? value / 100 : (max - min) / 1000);
        return Numerics.snapToStep(value, integral ? 1 : snapInterval);
    }

    public int toPosition(double value) {
        double fraction = logarithmic ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);
        return (int) Numerics.roundHalfUp(MAX_POSITION * Numerics.clamp(fraction, 0, 1));
    }
}
