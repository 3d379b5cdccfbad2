package rotationlab.page.world.model;

import org.jspecify.annotations.Nullable;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.BuiltInScene;
import rotationlab.text.Keyed;

/**
 * The steps of the tutorial on depth sorting, BSP splitting and the depth buffer. Each is a scene and a visibility
 * mode.
 */
public enum DrawOrderTutorialStep implements Keyed {
    NO_SORTING("unsorted", 1, BuiltInScene.SEVEN, VisibilityMode.NONE),
    SORTING_WORKS("sortingSucceeds", 2, BuiltInScene.SEVEN, VisibilityMode.CENTRE),
    SORTING_FAILS("sortingFails", 3, BuiltInScene.FLOOR, VisibilityMode.CENTRE),
    NO_ORDER_WORKS("cyclicOverlap", 4, BuiltInScene.CYCLE, VisibilityMode.CENTRE),
    SPLITTING_WORKS("splitting", 5, BuiltInScene.CYCLE, VisibilityMode.EXACT),
    DEPTH_BUFFER("depthBuffer", 6, BuiltInScene.CYCLE, VisibilityMode.DEPTH);

    private final String key;
    private final int number;
    private final BuiltInScene scene;
    private final VisibilityMode visibilityMode;

    DrawOrderTutorialStep(String key, int number, BuiltInScene scene, VisibilityMode visibilityMode) {
        this.key = key;
        this.number = number;
        this.scene = scene;
        this.visibilityMode = visibilityMode;
    }

    public static @Nullable DrawOrderTutorialStep findByNumber(int number) {
        return number < 1 || number > values().length ? null : values()[number - 1];
    }

    /** Returns the step with the scene and visibility mode of {@code state}, or null. */
    public static @Nullable DrawOrderTutorialStep findMatching(WorldState state) {
        for (DrawOrderTutorialStep step : values()) {
            if (step.usesScene(state.loadedScene())
                    && step.visibilityMode == state.getEffectiveSettings().getVisibilityMode()) {
                return step;
            }
        }
        return null;
    }

    @Override
    public String key() {
        return key;
    }

    /** Returns the step's number, starting at 1. */
    public int getNumber() {
        return number;
    }

    public VisibilityMode getVisibilityMode() {
        return visibilityMode;
    }

    public boolean usesScene(LoadedScene loadedScene) {
        return loadedScene.builtIn() == scene;
    }

    /**
     * Sets the filled style and this step's visibility mode, and clears all other overrides. {@code state} must be in
     * this step's scene.
     */
    public WorldState applySettings(WorldState state) {
        return state.withRenderStyle(RenderStyle.FILLED)
                .withOverrides(RenderSettings.NONE)
                .withSetting(RenderSetting.VISIBILITY_MODE, visibilityMode.getNumber());
    }

    public LoadedScene loadScene() {
        return LoadedScene.of(scene);
    }
}
