package rotationlab.page.world.model;

import org.jspecify.annotations.Nullable;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/**
 * The running draw-order tutorial. A step shows its artefact only with its scene's default settings, so the user's
 * settings and render style are stored here until the tutorial ends.
 *
 * @param userSettings the user's setting overrides
 */
public record TutorialState(DrawOrderTutorialStep step, RenderSettings userSettings, RenderStyle userStyle) {
    private static final String USER_MODE_KEY = "ownOrder";
    private static final String USER_STYLE_KEY = "ownLook";

    /**
     * Without a {@code guide} parameter, the step is implied by the scene and the visibility mode. {@code guide=0}
     * means no tutorial.
     */
    static @Nullable TutorialState readUrl(UrlParameterReader parameters, WorldState world) {
        int stepNumber = parameters.readInteger(
                "guide", getStepNumber(findImpliedStep(world)), 0, DrawOrderTutorialStep.values().length);
        DrawOrderTutorialStep step = DrawOrderTutorialStep.findByNumber(stepNumber);
        if (step == null || !step.usesScene(world.loadedScene())) {
            return null;
        }
        VisibilityMode userMode = parameters.readChoice(
                USER_MODE_KEY, VisibilityMode.EXACT, VisibilityMode.values(), VisibilityMode::key);
        RenderStyle renderStyle =
                parameters.readChoice(USER_STYLE_KEY, RenderStyle.FILLED, RenderStyle.values(), RenderStyle::key);
        return new TutorialState(
                step,
                world.withSetting(RenderSetting.VISIBILITY_MODE, userMode.getNumber())
                        .overrides(),
                renderStyle);
    }

    static void writeUrl(@Nullable TutorialState tutorial, WorldState world, UrlParameterWriter parameters) {
        parameters.put(
                "guide",
                tutorial == null ? 0 : tutorial.step.getNumber(),
                getStepNumber(findImpliedStep(tutorial == null ? world : tutorial.toUrlWorld(world))));
        if (tutorial != null) {
            parameters.put(
                    USER_MODE_KEY, tutorial.userSettings.getVisibilityMode().key(), VisibilityMode.EXACT.key());
            parameters.put(USER_STYLE_KEY, tutorial.userStyle.key(), RenderStyle.FILLED.key());
        }
    }

    /** Returns the world to write to the URL: the user's settings, with the displayed visibility mode. */
    WorldState toUrlWorld(WorldState world) {
        return world.withOverrides(userSettings)
                .withSetting(
                        RenderSetting.VISIBILITY_MODE,
                        world.getEffectiveSettings().getVisibilityMode().getNumber());
    }

    /** Restores the user's settings. A render style that the user selected during the tutorial is kept. */
    WorldState restoreUserSettings(WorldState world) {
        boolean restoresStyle = userStyle != RenderStyle.FILLED
                && world.renderStyle() == world.loadedScene().getDefaultRenderStyle();
        return world.withOverrides(userSettings).withRenderStyle(restoresStyle ? userStyle : world.renderStyle());
    }

    /** Whether the view still matches the step's text. */
    public boolean matchesDescription(WorldState world) {
        return world.isAtStart()
                && world.renderStyle() == RenderStyle.FILLED
                && world.getEffectiveSettings().getVisibilityMode() == step.getVisibilityMode();
    }

    private static @Nullable DrawOrderTutorialStep findImpliedStep(WorldState world) {
        return world.overrides().withoutValue(RenderSetting.VISIBILITY_MODE).equals(RenderSettings.NONE)
                ? DrawOrderTutorialStep.findMatching(world)
                : null;
    }

    private static int getStepNumber(@Nullable DrawOrderTutorialStep step) {
        return step == null ? 0 : step.getNumber();
    }
}
