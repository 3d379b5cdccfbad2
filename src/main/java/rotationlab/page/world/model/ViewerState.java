package rotationlab.page.world.model;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.camera.WorldUrlCodec;
import rotationlab.scene.BuiltInScene;
import rotationlab.text.Localizer;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/**
 * The immutable state of everything but the editor: the world, the active tab and each panel. The rules that link
 * panels are here. The URL holds the world and the active panel's state.
 */
public record ViewerState(
        WorldState world, Tab tab, VertexTraceState vertexTrace, DrawOrderState drawOrder, BugDemoState bugDemo) {
    public ViewerState {
        if (tab == Tab.VERTEX_TRACE && world.loadedScene().getScene().getFaceCount() > 0) {
            vertexTrace = vertexTrace.withDefaultFrom(world);
        }
    }

    public static ViewerState createInitial(LoadedScene loadedScene) {
        return new ViewerState(
                WorldState.createInitial(loadedScene),
                Tab.VERTEX_TRACE,
                VertexTraceState.INITIAL,
                DrawOrderState.INITIAL,
                BugDemoState.NONE);
    }

    /** Reads every URL parameter except the scene, to whose start pose, default settings and faces the others refer. */
    public static ViewerState readUrl(UrlParameterReader parameters, LoadedScene loadedScene) {
        WorldState world = WorldUrlCodec.readState(parameters, loadedScene);
        // The mistake parameter implies its tab.
        Tab tab = parameters.readChoice(
                "panel", parameters.hasKey("mistake") ? Tab.BUG_DEMO : Tab.VERTEX_TRACE, Tab.values(), Tab::key);
        TutorialState tutorial = tab == Tab.DRAW_ORDER ? TutorialState.readUrl(parameters, world) : null;
        return new ViewerState(
                tutorial == null
                        ? world
                        : world.withOverrides(RenderSettings.NONE)
                                .withSetting(
                                        RenderSetting.VISIBILITY_MODE,
                                        world.getEffectiveSettings()
                                                .getVisibilityMode()
                                                .getNumber()),
                tab,
                VertexTraceState.readUrl(parameters, world),
                DrawOrderState.readUrl(parameters, loadedScene.getScene(), tutorial),
                BugDemoState.readUrl(parameters, world));
    }

    void writeUrl(UrlParameterWriter parameters, Function<WorldState, @Nullable VertexRef> defaultVertexFinder) {
        TutorialState tutorial = drawOrder.tutorial();
        WorldUrlCodec.writeState(tutorial == null ? world : tutorial.toUrlWorld(world), parameters);
        parameters.put("panel", tab.key(), Tab.VERTEX_TRACE.key());
        switch (tab) {
            case VERTEX_TRACE -> vertexTrace.writeUrl(world, parameters, defaultVertexFinder);
            case DRAW_ORDER -> drawOrder.writeUrl(world, parameters);
            case BUG_DEMO -> bugDemo.writeUrl(world, parameters);
            case SETTINGS, SCENE -> {}
        }
    }

    /** Returns the 3D view's caption, or "". The Draw order panel supplies its own. */
    public String getCaption(Localizer localizer) {
        if (!world.hasExactVisibility()) {
            return localizer.getText("world.inexact");
        }
        return isBuggyViewVisible() ? localizer.getText("world.bug.correct") : "";
    }

    /** Returns the world to render. A wireframe has no draw order, so the Draw order tab uses the filled style. */
    public WorldState getDisplayedWorld() {
        return tab == Tab.DRAW_ORDER && world.renderStyle() == RenderStyle.WIREFRAME
                ? world.withRenderStyle(RenderStyle.FILLED)
                : world;
    }

    public boolean isEditing() {
        return tab == Tab.SCENE;
    }

    public boolean isDepthBufferVisible() {
        return tab == Tab.DRAW_ORDER && world.getEffectiveSettings().getVisibilityMode() == VisibilityMode.DEPTH;
    }

    public boolean isBuggyViewVisible() {
        return tab == Tab.BUG_DEMO && bugDemo.bug() != null;
    }

    /**
     * Applies a change of camera pose, settings or scene, and resets the panel state that depended on the old value.
     */
    public ViewerState withWorld(WorldState newValue) {
        boolean isSameScene = newValue.loadedScene().equals(world.loadedScene());
        ViewerState next = new ViewerState(
                newValue,
                tab,
                isSameScene ? vertexTrace : vertexTrace.withoutVertex(),
                isSameScene && newValue.pose().equals(world.pose()) ? drawOrder : drawOrder.withAllDrawn(),
                isSameScene
                        ? isBuggyViewVisible() ? bugDemo.addYawChange(world, newValue) : bugDemo
                        : bugDemo.resetRotationCount());
        TutorialState tutorial = drawOrder.tutorial();
        return tutorial == null || tutorial.step().usesScene(newValue.loadedScene()) ? next : next.endTutorial();
    }

    public ViewerState withTab(Tab newTab) {
        ViewerState withoutTutorial = newTab == tab ? this : endTutorial();
        return new ViewerState(withoutTutorial.world, newTab, vertexTrace, withoutTutorial.drawOrder, bugDemo);
    }

    public ViewerState withVertexTrace(VertexTraceState newValue) {
        return new ViewerState(world, tab, newValue, drawOrder, bugDemo);
    }

    public ViewerState withDrawOrder(DrawOrderState newValue) {
        return new ViewerState(world, tab, vertexTrace, newValue, bugDemo);
    }

    public ViewerState withBugDemo(BugDemoState newValue) {
        return new ViewerState(world, tab, vertexTrace, drawOrder, newValue);
    }

    public ViewerState resetToStart() {
        return withWorld(world.withStartPose()).withBugDemo(bugDemo.resetRotationCount());
    }

    /**
     * Starts or continues the draw-order tutorial. The world must already be in the step's scene.
     *
     * @param startTime when the depth buffer's animation starts, in milliseconds, or NaN for no animation
     */
    public ViewerState goToTutorialStep(DrawOrderTutorialStep step, double startTime) {
        ViewerState userState = endTutorial().resetToStart();
        DrawOrderState stepDrawOrder = userState
                .drawOrder
                .withAllDrawn()
                .withTutorial(new TutorialState(step, userState.world.overrides(), userState.world.renderStyle()));
        return userState
                .withWorld(step.applySettings(userState.world))
                .withDrawOrder(
                        step == DrawOrderTutorialStep.DEPTH_BUFFER && !Double.isNaN(startTime)
                                ? stepDrawOrder.playFrom(0, startTime)
                                : stepDrawOrder);
    }

    /** Ends the tutorial, and restores the user's settings. */
    public ViewerState endTutorial() {
        TutorialState tutorial = drawOrder.tutorial();
        return tutorial == null
                ? this
                : new ViewerState(
                        tutorial.restoreUserSettings(world), tab, vertexTrace, drawOrder.withTutorial(null), bugDemo);
    }

    /**
     * Whether the camera should move to the bug's demo pose: most bugs are invisible at yaw 0, and the rotation order
     * bug at pitch 0.
     */
    public boolean needsDemoPose() {
        return world.isAtStart()
                || world.pose().equals(bugDemo.demoPose())
                || (bugDemo.bug() == PipelineBug.PITCH_FIRST && world.pose().isLevel());
    }

    /** The depth sorting scenes have too little geometry around the camera, and the box scene locks the pitch and has nothing behind the camera. */
    public boolean isSceneUnsuitableForBug() {
        BuiltInScene scene = world.loadedScene().builtIn();
        return scene == BuiltInScene.FLOOR
                || scene == BuiltInScene.CYCLE
                || (scene == BuiltInScene.BOX
                        && (bugDemo.bug() == PipelineBug.PITCH_FIRST
                                || bugDemo.bug() == PipelineBug.ACOS_MIRROR
                                || bugDemo.bug() == PipelineBug.NO_CLIPPING));
    }

    /** Moves the camera to a pose from which the selected bug is clearly visible. */
    public ViewerState moveToDemoPose() {
        PipelineBug bug = bugDemo.bug();
        if (bug == null) {
            return this;
        }
        WorldState pitchableWorld = bug == PipelineBug.PITCH_FIRST && world.isPitchLocked()
                ? world.withRenderStyle(RenderStyle.FILLED)
                : world;
        WorldState demoWorld = pitchableWorld.withPose(bug.getDemoPose(pitchableWorld));
        return withWorld(demoWorld).withBugDemo(bugDemo.withDemoPose(demoWorld));
    }
}
