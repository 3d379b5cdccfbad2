package rotationlab.page.world.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rotationlab.engine.RandomScenes;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.TestRendering;
import rotationlab.engine.camera.DepthFog;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Angle;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.RenderJob;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WalkControls;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.camera.WorldStates;
import rotationlab.page.world.view.BuggyRenderer;
import rotationlab.page.world.view.BuggyViewCache;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;

class PipelineBugTest {
    @Test
    void acosWithoutSignCorrectionReflectsNegativeZ() {
        // The lesson's example, relative to its centre: (−20, −90) rotated 45° about (10, −20) is (−60.711, 8.284).
        for (double dz : new double[] {-70, 70}) {
            assertNear(
                    new Vec3(-70.711, 5, 28.284),
                    PipelineBug.ACOS_MIRROR.toViewSpace(new Vec3(-30, 5, dz), CameraPose.of(0, 0, 0, -45)));
        }
    }

    @Test
    void overwrittenXShearsARightAngle() {
        Vec3 xAxis = PipelineBug.OVERWRITTEN_X.toViewSpace(new Vec3(1, 0, 0), CameraPose.of(0, 0, 0, -30));
        Vec3 zAxis = PipelineBug.OVERWRITTEN_X.toViewSpace(new Vec3(0, 0, 1), CameraPose.of(0, 0, 0, -30));
        assertNear(new Vec3(0.866, 0, 0.433), xAxis);
        assertNear(new Vec3(-0.5, 0, 0.616), zAxis);
        assertTrue(Math.abs(xAxis.dot(zAxis)) > 0.1);
    }

    @Test
    void degreesForRadiansMakePiDegreesAHalfTurn() {
        assertNear(
                new Vec3(0, 0, -100),
                PipelineBug.DEGREES.toViewSpace(new Vec3(0, 0, 100), CameraPose.of(0, 0, 0, Math.PI)));
    }

    @Test
    void wrongSignReversesTheYaw() {
        assertNear(
                new Vec3(0, 0, 100),
                PipelineBug.WRONG_SIGN.toViewSpace(new Vec3(100, 0, 0), CameraPose.of(0, 0, 0, 90)));
    }

    @Test
    void pitchBeforeYawBecomesRollAtYaw90() {
        // Facing −x at pitch 30°. A correct view puts a point along −x at y = −50, and keeps the vertical axis
        // vertical.
        CameraPose pose = CameraPose.of(0, 0, 0, 90).withPitch(new Angle(30));
        assertNear(new Vec3(0, 0, 100), PipelineBug.PITCH_FIRST.toViewSpace(new Vec3(-100, 0, 0), pose));
        assertNear(new Vec3(50, 86.603, 0), PipelineBug.PITCH_FIRST.toViewSpace(new Vec3(0, 100, 0), pose));
    }

    @Test
    void pitchBeforeYawRollsTheHorizon() {
        WorldState state = WorldStates.fromFragment("light=100000")
                .withPose(CameraPose.of(-5000, 50, 0, 90).withPitch(new Angle(30)));
        SpanRasterizer rasterizer = renderWithBug(
                        state, PipelineBug.PITCH_FIRST, state.loadedScene().getScene()::getVertex)
                .rasterizer();
        for (int x : new int[] {40, 160, 280}) {
            int horizon = (int) (120 + (x - 160) * Math.tan(Math.toRadians(30)));
            assertEquals(DepthFog.FOG_COLOUR, rasterizer.getColourAt(x, horizon - 3));
            assertTrue(
                    TestRendering.computeColourDifference(DepthFog.FOG_COLOUR, rasterizer.getColourAt(x, horizon + 3))
                            > 20);
        }
    }

    @Test
    void everyBugDrawsAllFacesOfALargeSceneInAnyStyle() {
        List<Face> faces = new RandomScenes(1).generateIntersectingTriangles(7000);
        for (RenderStyle renderStyle : List.of(RenderStyle.FILLED, RenderStyle.WIREFRAME)) {
            WorldState state = WorldStates.fromFaces(faces)
                    .withPose(CameraPose.of(0, 0, -500, 0.1))
                    .withRenderStyle(renderStyle);
            for (PipelineBug bug : PipelineBug.values()) {
                RenderedFrame frame = new BuggyRenderer(
                                state, bug, state.loadedScene().getScene()::getVertex)
                        .drawFrame(new RenderJob(state, new SpanRasterizer(64, 48), 1.5, true));
                assertEquals(7000, frame.getDrawnFaces().size(), bug.key());
            }
        }
    }

    @Test
    void withoutClippingAWallBehindAppearsAheadOnTheOtherSideAndUpsideDown() {
        WorldState state = WorldStates.fromFaces(List.of(Face.createWall("", 0xffffff, 20, -100, 60, -100, 40)));
        RenderJob job = renderWithBug(
                state, PipelineBug.NO_CLIPPING, state.loadedScene().getScene()::getVertex);
        // x / z ranges from −0.2 to −0.6, and y / z from 0 to −0.4, at 160 pixels per unit.
        assertFalse(job.rasterizer().getColourAt(160 - 64, 120 + 32) == DepthFog.FOG_COLOUR);
        assertEquals(DepthFog.FOG_COLOUR, job.rasterizer().getColourAt(160 + 64, 120 - 32));
    }

    @Test
    void truncatedVerticesDriftInwardsIrreversibly() {
        WorldState state = WorldStates.fromFragment("");
        DriftSimulation simulation = new DriftSimulation(state);
        DriftHistory history = DriftHistory.EMPTY;
        for (int iteration = 0; iteration < 36; iteration++) {
            state = WalkControls.applySteps(state, 0, iteration < 18 ? 1 : -1);
            history = history.addRotations(state, 1);
            simulation.advanceTo(history);
        }
        assertEquals(36, history.getRotationCount());
        Vec3 camera = state.pose().position();
        double drift = state.loadedScene().getScene().getVertex(0).minus(camera).length()
                - simulation.getVertex(0).minus(camera).length();
        assertTrue(drift > 10 && drift < 36 * Math.sqrt(2), "lost " + drift);
    }

    @Test
    void everyBugIsVisibleFromItsDemoPose() {
        for (PipelineBug bug : PipelineBug.values()) {
            WorldState start = WorldStates.fromFragment("");
            WorldState state = start.withPose(bug.getDemoPose(start));
            DriftSimulation simulation = new DriftSimulation(state);
            simulation.advanceTo(DriftHistory.EMPTY.addRotations(state, bug == PipelineBug.DRIFT ? 36 : 0));
            assertTrue(
                    computeChangedPixelFraction(state, renderWithBug(state, bug, simulation::getVertex)) > 0.02,
                    bug.key());
        }
    }

    @Test
    void showMeMakesEveryBugVisibleFromEveryScene() {
        List<LoadedScene> scenes = new ArrayList<>();
        for (BuiltInScene builtIn : BuiltInScene.values()) {
            scenes.add(LoadedScene.of(builtIn));
        }
        Scene model = BuiltInScene.SEVEN.createScene(0, 0);
        scenes.add(LoadedScene.createCustom(model, SceneDefaults.fitOrbitView(model)));
        for (LoadedScene scene : scenes) {
            for (PipelineBug bug : PipelineBug.values()) {
                ViewerState viewer = ViewerState.createInitial(scene)
                        .withTab(Tab.BUG_DEMO)
                        .withBugDemo(BugDemoState.NONE.withBug(bug));
                if (viewer.isSceneUnsuitableForBug()) {
                    viewer = viewer.withWorld(viewer.world().switchScene(scenes.get(0)));
                }
                viewer = viewer.moveToDemoPose();
                RenderJob job = WorldStates.createRenderJob(viewer.world());
                new BuggyViewCache().drawIfChanged(job, bug, viewer.bugDemo().drift());
                assertTrue(computeChangedPixelFraction(viewer.world(), job) > 0.005, scene.builtIn() + " " + bug);
            }
        }
    }

    @Test
    void wrongSignDrawsTheCorrectImageAtYawZero() {
        WorldState state = WorldStates.fromFragment("scene=maze");
        assertEquals(
                0,
                computeChangedPixelFraction(
                        state,
                        renderWithBug(
                                state,
                                PipelineBug.WRONG_SIGN,
                                state.loadedScene().getScene()::getVertex)),
                1e-3);
    }

    private static RenderJob renderWithBug(WorldState state, PipelineBug bug, IntFunction<Vec3> points) {
        RenderJob job = new RenderJob(state, new SpanRasterizer(320, 240), 1.5, false);
        new BuggyRenderer(state, bug, points).drawFrame(job);
        return job;
    }

    private static double computeChangedPixelFraction(WorldState state, RenderJob buggyJob) {
        RenderJob correct = new RenderJob(
                state.withSetting(RenderSetting.VISIBILITY_MODE, VisibilityMode.DEPTH.getNumber()),
                new SpanRasterizer(320, 240),
                1.5,
                false);
        correct.drawFrame();
        int[] pixels = correct.rasterizer().getPixels();
        return IntStream.range(0, pixels.length)
                        .filter(i -> TestRendering.computeColourDifference(
                                        pixels[i], buggyJob.rasterizer().getPixels()[i])
                                > 10)
                        .count()
                / (double) pixels.length;
    }

    private static void assertNear(Vec3 expected, Vec3 actual) {
        assertEquals(0, expected.minus(actual).length(), 1e-3, actual::toString);
    }
}
