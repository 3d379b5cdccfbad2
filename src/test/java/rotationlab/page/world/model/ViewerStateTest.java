package rotationlab.page.world.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.RenderJob;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.SettingValidator;
import rotationlab.page.world.model.camera.WalkControls;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.camera.WorldStates;
import rotationlab.page.world.model.camera.WorldUrlCodec;
import rotationlab.page.world.view.BuggyViewCache;
import rotationlab.page.world.view.PartialFrame;
import rotationlab.scene.BuiltInScene;
import rotationlab.text.InvalidInputException;
import rotationlab.text.TestLocalizers;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

class ViewerStateTest {
    private static final List<String> FIELD_INPUTS = List.of(
            "0", "1", "0.18", "0.5", "0.9", "20", "200", "700", "-30", "1e-200", "1e-9", "1e10", "1e11", "π/16", "ish",
            "");

    @Property(tries = 150, seed = "1")
    void everyReachableStateRoundTripsThroughTheUrl(@ForAll long seed) {
        Random random = new Random(seed);
        ViewerState viewer = readFragment("");
        for (int i = 0; i < 25; i++) {
            viewer = applyRandomAction(viewer, random);
            String fragment = writeFragment(viewer);
            ViewerState reloaded = readFragment(fragment);
            assertEquals(fragment, writeFragment(reloaded));
            assertEquals(viewer.world().getEffectiveSettings(), reloaded.world().getEffectiveSettings(), fragment);
            assertEquals(
                    viewer.withTab(Tab.SCENE).world().overrides(),
                    reloaded.withTab(Tab.SCENE).world().overrides(),
                    fragment);
            assertEquals(
                    viewer.drawOrder().getTutorialStepNumber(),
                    reloaded.drawOrder().getTutorialStepNumber(),
                    fragment);
            assertEquals(viewer.world().renderStyle(), reloaded.world().renderStyle(), fragment);
            assertEquals(
                    0,
                    viewer.world()
                            .pose()
                            .position()
                            .minus(reloaded.world().pose().position())
                            .length(),
                    2e-4,
                    fragment);
            assertEquals(
                    0,
                    viewer.world()
                            .pose()
                            .getViewDirection()
                            .minus(reloaded.world().pose().getViewDirection())
                            .length(),
                    1e-5,
                    fragment);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "yaw=30&face=2&corner=3&step=8",
                "pitch=20&face=2&step=4&matrix=1",
                "order=none&panel=order&painted=3&stripes=0&about=4",
                "scene=floor&order=none&panel=order&guide=3",
                "scene=cycle&order=depth&panel=order",
                "scene=cycle&light=200&order=centre&panel=order&guide=4&ownOrder=none",
                "panel=mistake&mistake=drift&turns=40"
            })
    void panelUrlRoundTrips(String fragment) {
        assertEquals(fragment, writeFragment(readFragment(fragment)));
    }

    @Test
    void tutorialStepsOverrideAndThenRestoreUserSettings() {
        ViewerState viewer = readFragment("look=phone&light=200&right=0.3&order=none&panel=settings");
        RenderSettings userSettings = viewer.world().overrides();
        viewer = viewer.withTab(Tab.DRAW_ORDER);
        List<Boolean> hasErrors = new ArrayList<>();
        for (DrawOrderTutorialStep step : DrawOrderTutorialStep.values()) {
            viewer = readFragment(writeFragment(viewer.withWorld(viewer.world().switchScene(step.loadScene()))
                    .goToTutorialStep(step, Double.NaN)));
            RenderJob job = WorldStates.createRenderJob(viewer.getDisplayedWorld());
            RenderedFrame frame = job.drawFrame();
            hasErrors.add(new PartialFrame(frame, frame.getPolygonCount())
                            .postProcess(job, new SpanRasterizer(320, 240), false)
                    > 0);
            assertTrue(viewer.drawOrder().tutorial().matchesDescription(viewer.world()));
        }
        assertEquals(List.of(true, false, true, true, false, false), hasErrors);
        assertEquals(userSettings, viewer.withTab(Tab.VERTEX_TRACE).world().overrides());
        assertEquals(RenderStyle.PHONE, viewer.withTab(Tab.VERTEX_TRACE).world().renderStyle());
        ViewerState withWireframe = viewer.withWorld(viewer.world().withRenderStyle(RenderStyle.WIREFRAME));
        assertEquals(
                RenderStyle.WIREFRAME,
                withWireframe.withTab(Tab.VERTEX_TRACE).world().renderStyle());
    }

    @Test
    void leavingDrawOrderKeepsTheUsersModeButNotATutorialSteps() {
        ViewerState visiting = readFragment(
                writeFragment(readFragment("order=none&panel=settings").withTab(Tab.DRAW_ORDER)));
        assertEquals(
                VisibilityMode.NONE,
                visiting.withTab(Tab.SETTINGS).world().getEffectiveSettings().getVisibilityMode());
        assertEquals(
                VisibilityMode.EXACT,
                readFragment("order=none&panel=order")
                        .withTab(Tab.VERTEX_TRACE)
                        .world()
                        .getEffectiveSettings()
                        .getVisibilityMode());
    }

    @Test
    void derivesTheDefaultVertexFromTheFirstViewOfTheScene() {
        ViewerState initial = readFragment("");
        ViewerState moved = initial.withWorld(WalkControls.applySteps(initial.world(), 1, 0));
        UrlParameterWriter parameters = new UrlParameterWriter(TestLocalizers.DECIMALS);
        initial.writeUrl(parameters, world -> fail("The initial URL needs no vertex"));
        moved.writeUrl(parameters, world -> world.equals(initial.world()) ? new VertexRef(3, 2) : null);
        assertEquals("z=-80&face=4&corner=3", TestLocalizers.toFragment(parameters));
    }

    @Test
    void overrideEqualToTheDefaultPersistsAcrossStyles() {
        WorldState phone = WorldStates.fromFragment("")
                .withSetting(RenderSetting.ZOOM_X, 0.5)
                .withRenderStyle(RenderStyle.PHONE);
        assertEquals(0.5, phone.getEffectiveSettings().get(RenderSetting.ZOOM_X));
    }

    @Test
    void traceStageIsPreservedWhenPitchChanges() {
        ViewerState level = readFragment("face=1&step=5");
        ViewerState pitched = level.withWorld(WalkControls.applyVerticalSteps(level.world(), 0, 1));
        assertEquals("pitch=10&face=1&step=6", writeFragment(pitched));
        assertEquals("face=1&step=5", writeFragment(pitched.withWorld(level.world())));
        ViewerState atPitchStage = pitched.withVertexTrace(
                pitched.vertexTrace().withStepNumber(4, pitched.world().pose()));
        assertEquals("face=1&step=3", writeFragment(atPitchStage.withWorld(level.world())));
    }

    @Test
    void playbackFollowsElapsedTimeAndMovingDrawsAllPolygons() {
        ViewerState paused = readFragment("panel=order&painted=2");
        DrawOrderState playing = paused.drawOrder().togglePlayback(6, 1000);
        assertEquals(
                List.of(2, 3, 6),
                List.of(
                        playing.getDrawnCountAt(6, 1699),
                        playing.getDrawnCountAt(6, 1700),
                        playing.getDrawnCountAt(6, 1e6)));
        assertEquals(4, playing.togglePlayback(6, 2500).getDrawnCountAt(6, 1e6));
        assertEquals(
                6,
                paused.withWorld(WalkControls.applySteps(paused.world(), 1, 0))
                        .drawOrder()
                        .getDrawnCountAt(6, 0));
    }

    @Test
    void yawInEitherDirectionAddsDriftUntilReset() {
        ViewerState viewer = readFragment("mistake=drift&turns=5");
        for (int i = 0; i < 30; i++) {
            viewer = viewer.withWorld(WalkControls.applySteps(viewer.world(), 0, i < 10 ? 0.1 : -0.1));
        }
        assertEquals(8, viewer.bugDemo().getRotationCount());
        assertEquals(0, viewer.resetToStart().bugDemo().getRotationCount());
    }

    @Property(tries = 10, seed = "3")
    void driftLinkReproducesTheImageAfterWalking(@ForAll long seed) {
        Random random = new Random(seed);
        ViewerState viewer = readFragment("mistake=drift&turns=30");
        BuggyViewCache cache = new BuggyViewCache();
        RenderJob job = WorldStates.createRenderJob(viewer.world());
        for (int i = 0; i < 40; i++) {
            viewer = viewer.withWorld(WalkControls.roundPose(
                    WalkControls.applySteps(viewer.world(), random.nextInt(3) - 1, random.nextInt(5) - 2)));
            job = job.withState(viewer.world());
            cache.drawIfChanged(job, PipelineBug.DRIFT, viewer.bugDemo().drift());
        }
        // The same pose renders both, because the URL rounds the camera's position.
        RenderJob reloadedJob = WorldStates.createRenderJob(viewer.world());
        new BuggyViewCache()
                .drawIfChanged(
                        reloadedJob,
                        PipelineBug.DRIFT,
                        readFragment(writeFragment(viewer)).bugDemo().drift());
        assertArrayEquals(job.rasterizer().getPixels(), reloadedJob.rasterizer().getPixels());
    }

    @ParameterizedTest
    @ValueSource(strings = {"1_2_3", "1_2_3_0.5", "1_2_3_700_1_2_3_21", "x"})
    void invalidDriftPathIsReportedAndTheRotationCountIsUsed(String path) {
        UrlParameterReader parameters = TestLocalizers.parseFragment("mistake=drift&turns=5&driftPath=" + path);
        assertEquals(
                5,
                ViewerState.readUrl(parameters, LoadedScene.of(BuiltInScene.SEVEN))
                        .bugDemo()
                        .getRotationCount());
        assertEquals(1, parameters.getErrors().size());
    }

    private static ViewerState applyRandomAction(ViewerState viewer, Random random) {
        WorldState world = viewer.world();
        return switch (random.nextInt(12)) {
            case 0 -> viewer.withTab(pickRandom(random, Tab.values()));
            case 1 -> viewer.withWorld(world.withRenderStyle(pickRandom(random, RenderStyle.values())));
            case 2 ->
                viewer.withWorld(world.switchScene(LoadedScene.of(pickRandom(random, BuiltInScene.values()), 50, 3)));
            case 3 ->
                viewer.withWorld(WalkControls.roundPose(WalkControls.applySteps(
                        world.withCollisionsEnabled(false), random.nextGaussian(), random.nextGaussian())));
            case 4 ->
                viewer.withWorld(WalkControls.roundPose(
                        WalkControls.applyVerticalSteps(world, random.nextGaussian(), 5 * random.nextGaussian())));
            case 5 ->
                viewer.withWorld(world.withSetting(
                        RenderSetting.VISIBILITY_MODE,
                        pickRandom(random, VisibilityMode.values()).getNumber()));
            case 6 -> {
                DrawOrderTutorialStep step = pickRandom(random, DrawOrderTutorialStep.values());
                yield viewer.withWorld(world.switchScene(step.loadScene()))
                        .withTab(Tab.DRAW_ORDER)
                        .goToTutorialStep(step, 0);
            }
            case 7 ->
                viewer.withTab(Tab.BUG_DEMO)
                        .withBugDemo(viewer.bugDemo().withBug(pickRandom(random, PipelineBug.values())))
                        .moveToDemoPose();
            case 8 ->
                viewer.withVertexTrace(viewer.vertexTrace()
                        .withSelectedVertex(new VertexRef(1, 2))
                        .withStepNumber(random.nextInt(10), world.pose()));
            default ->
                enterSetting(
                        viewer.withTab(Tab.SETTINGS),
                        pickRandom(random, RenderSetting.values()),
                        FIELD_INPUTS.get(random.nextInt(FIELD_INPUTS.size())));
        };
    }

    private static ViewerState enterSetting(ViewerState viewer, RenderSetting setting, String text) {
        try {
            return viewer.withWorld(SettingValidator.applyInput(
                    viewer.world(), setting, text, TestLocalizers.ENGLISH.getNumberParser()));
        } catch (InvalidInputException exception) {
            return viewer;
        }
    }

    private static <T> T pickRandom(Random random, T[] options) {
        return options[random.nextInt(options.length)];
    }

    private static ViewerState readFragment(String fragment) {
        UrlParameterReader parameters = TestLocalizers.parseFragment(fragment);
        LoadedScene seven = LoadedScene.of(BuiltInScene.SEVEN);
        ViewerState viewer = ViewerState.readUrl(
                parameters, Objects.requireNonNullElse(WorldUrlCodec.readBuiltInScene(parameters, seven), seven));
        assertEquals(
                List.of(),
                parameters.getErrors().stream()
                        .map(error -> error.formatWith(TestLocalizers.ENGLISH))
                        .toList(),
                fragment);
        return viewer;
    }

    private static String writeFragment(ViewerState viewer) {
        UrlParameterWriter parameters = new UrlParameterWriter(TestLocalizers.DECIMALS);
        viewer.writeUrl(parameters, world -> null);
        return TestLocalizers.toFragment(parameters);
    }
}
