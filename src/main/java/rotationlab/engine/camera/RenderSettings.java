package rotationlab.engine.camera;

import java.util.function.ToDoubleFunction;
import rotationlab.math.Vec2;
import rotationlab.scene.SceneDefaults;

/** Immutable values for some or all of the render settings. */
public final class RenderSettings {
    private static final RenderSetting[] ALL_SETTINGS = RenderSetting.values();

    public static final RenderSettings NONE = of(setting -> Double.NaN);

    /** Indexed by ordinal, with NaN for an absent value. An array, because every frame reads it many times. */
    private final double[] values;

    private RenderSettings(double[] values) {
        this.values = values;
    }

    private static RenderSettings of(ToDoubleFunction<RenderSetting> valueOf) {
        double[] values = new double[ALL_SETTINGS.length];
        for (int i = 0; i < ALL_SETTINGS.length; i++) {
            values[i] = valueOf.applyAsDouble(ALL_SETTINGS[i]);
        }
        return new RenderSettings(values);
    }

    public static RenderSettings createDefaults(SceneDefaults sceneDefaults) {
        return of(setting -> setting.getDefaultValue(sceneDefaults));
    }

    public static RenderSettings createPhonePreset() {
        return of(RenderSetting::getPhoneValue);
    }

    public boolean hasValue(RenderSetting setting) {
        return !Double.isNaN(get(setting));
    }

    /** The setting's value, or NaN if it is absent. */
    @SuppressWarnings("EnumOrdinal") // The array is private and is never serialized.
    public double get(RenderSetting setting) {
        return values[setting.ordinal()];
    }

    public VisibilityMode getVisibilityMode() {
        return VisibilityMode.ofNumber(get(RenderSetting.VISIBILITY_MODE));
    }

    /** The centre of yaw rotations, as an offset from the camera. */
    public Vec2 getRotationCentre() {
        return new Vec2(get(RenderSetting.ROTATION_CENTRE_X), get(RenderSetting.ROTATION_CENTRE_Z));
    }

    public RenderSettings withValue(RenderSetting changedSetting, double value) {
        return of(setting -> setting == changedSetting ? value : get(setting));
    }

    public RenderSettings withoutValue(RenderSetting setting) {
        return withValue(setting, Double.NaN);
    }

    /** These values, with each absent one taken from {@code fallback}. */
    public RenderSettings withFallback(RenderSettings fallback) {
        double[] merged = new double[ALL_SETTINGS.length];
        for (int i = 0; i < merged.length; i++) {
            merged[i] = Double.isNaN(values[i]) ? fallback.values[i] : values[i];
        }
        return new RenderSettings(merged);
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof RenderSettings settings)) {
            return false;
        }
        for (RenderSetting setting : ALL_SETTINGS) {
            if (hasValue(setting) ? get(setting) != settings.get(setting) : settings.hasValue(setting)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (double value : values) {
            hash = 31 * hash + (int) value;
        }
        return hash;
    }
}
