package rotationlab.page.world.model.camera;

import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.SceneDefaults;

/**
 * The immutable state from which the view and the map are rendered.
 *
 * @param overrides only the settings that the user has set
 * @param collisionsEnabled whether walls and the ground block the camera
 * @param mapRotates whether the map rotates about the camera, so that forward is always up
 */
public record WorldState(
        LoadedScene loadedScene,
        CameraPose pose,
        RenderSettings overrides,
        RenderStyle renderStyle,
        boolean collisionsEnabled,
        boolean mapRotates) {
    /** The classic Box program rotates by π/16 per key press. */
    private static final double BOX_YAW_STEP_DEGREES = 180.0 / 16;

    public WorldState {
        if (!pose.isLevel() && isPitchLocked(loadedScene, renderStyle)) {
            pose = OrbitControls.resetPitch(loadedScene, pose);
        }
    }

    public static WorldState createInitial(LoadedScene loadedScene) {
        return new WorldState(
                loadedScene,
                loadedScene.sceneDefaults().startPose(),
                RenderSettings.NONE,
                loadedScene.getDefaultRenderStyle(),
                true,
                false);
    }

    /** Whether pitch and vertical movement are disabled, as in the classic Phone and Box programs. */
    public boolean isPitchLocked() {
        return isPitchLocked(loadedScene, renderStyle);
    }

    private static boolean isPitchLocked(LoadedScene loadedScene, RenderStyle renderStyle) {
        return renderStyle == RenderStyle.PHONE || loadedScene.builtIn() == BuiltInScene.BOX;
    }

    public WorldState withStartPose() {
        return withPose(loadedScene.sceneDefaults().startPose());
    }

    public boolean isAtStart() {
        return pose.equals(withStartPose().pose);
    }

    /** Returns the defaults for this scene and render style, without the user's overrides. */
    public RenderSettings getDefaultSettings() {
        if (renderStyle == RenderStyle.PHONE) {
            RenderSettings phoneSettings = RenderSettings.createPhonePreset();
            SceneDefaults sceneDefaults = loadedScene.sceneDefaults();
            return loadedScene.builtIn() == null
                            && sceneDefaults.requiresFittedFarDistance(
                                    loadedScene.getScene().getBounds(), phoneSettings.get(RenderSetting.FAR_DISTANCE))
                    ? phoneSettings
                            .withValue(RenderSetting.FAR_DISTANCE, sceneDefaults.farDistance())
                            .withValue(RenderSetting.STEP_LENGTH, sceneDefaults.stepLength())
                    : phoneSettings;
        }
        RenderSettings defaults = RenderSettings.createDefaults(loadedScene.sceneDefaults());
        return loadedScene.builtIn() == BuiltInScene.BOX
                ? defaults.withValue(RenderSetting.YAW_STEP, BOX_YAW_STEP_DEGREES)
                : defaults;
    }

    /**
     * Returns the overrides merged with the defaults. A default that conflicts with an override is adjusted, so that
     * near &lt; far and left &lt; right.
     */
    public RenderSettings getEffectiveSettings() {
        RenderSettings merged = overrides.withFallback(getDefaultSettings());
        double nearDistance = merged.get(RenderSetting.NEAR_DISTANCE);
        double farDistance = merged.get(RenderSetting.FAR_DISTANCE);
        if (nearDistance >= farDistance
                && !(overrides.hasValue(RenderSetting.NEAR_DISTANCE)
                        && overrides.hasValue(RenderSetting.FAR_DISTANCE))) {
            merged = overrides.hasValue(RenderSetting.FAR_DISTANCE)
                    ? merged.withValue(RenderSetting.NEAR_DISTANCE, farDistance / 1000)
                    : merged.withValue(RenderSetting.FAR_DISTANCE, 10 * nearDistance);
        }
        if (merged.get(RenderSetting.LEFT) >= merged.get(RenderSetting.RIGHT)
                && !(overrides.hasValue(RenderSetting.LEFT) && overrides.hasValue(RenderSetting.RIGHT))) {
            merged = overrides.hasValue(RenderSetting.LEFT)
                    ? merged.withValue(RenderSetting.RIGHT, 1)
                    : merged.withValue(RenderSetting.LEFT, 0);
        }
        return merged;
    }

    /** Returns false if the visibility mode is an approximation, which may draw faces in the wrong order. */
    public boolean hasExactVisibility() {
        return renderStyle == RenderStyle.WIREFRAME
                || getEffectiveSettings().getVisibilityMode().isExact();
    }

    public ViewParameters createViewParameters(double width, double height) {
        return ViewParameters.of(pose, getEffectiveSettings(), width, height);
    }

    /**
     * Switches to {@code newScene} at its start pose. The render style is preserved, unless it is the current scene's
     * default.
     */
    public WorldState switchScene(LoadedScene newScene) {
        RenderStyle newStyle =
                renderStyle == loadedScene.getDefaultRenderStyle() ? newScene.getDefaultRenderStyle() : renderStyle;
        return new WorldState(
                newScene, newScene.sceneDefaults().startPose(), overrides, newStyle, collisionsEnabled, mapRotates);
    }

    /** Replaces the scene without moving the camera, as after an edit. */
    public WorldState withLoadedScene(LoadedScene newScene) {
        return new WorldState(newScene, pose, overrides, renderStyle, collisionsEnabled, mapRotates);
    }

    public WorldState withPose(CameraPose newPose) {
        return new WorldState(loadedScene, newPose, overrides, renderStyle, collisionsEnabled, mapRotates);
    }

    public WorldState withOverrides(RenderSettings newOverrides) {
        return new WorldState(loadedScene, pose, newOverrides, renderStyle, collisionsEnabled, mapRotates);
    }

    /**
     * Overrides a setting. The override persists across changes of scene and render style. {@link VisibilityMode#EXACT}
     * is the default everywhere, so selecting it removes the override.
     */
    public WorldState withSetting(RenderSetting setting, double value) {
        boolean isDefault = setting == RenderSetting.VISIBILITY_MODE && value == VisibilityMode.EXACT.getNumber();
        return withOverrides(isDefault ? overrides.withoutValue(setting) : overrides.withValue(setting, value));
    }

    public WorldState withRenderStyle(RenderStyle newStyle) {
        return new WorldState(loadedScene, pose, overrides, newStyle, collisionsEnabled, mapRotates);
    }

    public WorldState withCollisionsEnabled(boolean enabled) {
        return new WorldState(loadedScene, pose, overrides, renderStyle, enabled, mapRotates);
    }

    public WorldState withMapRotates(boolean rotates) {
        return new WorldState(loadedScene, pose, overrides, renderStyle, collisionsEnabled, rotates);
    }
}
