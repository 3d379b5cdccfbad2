package rotationlab.page.world.model.camera;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.math.Vec2;
import rotationlab.page.world.model.camera.KeyRepeatIntegrator.StepMode;
import rotationlab.scene.CameraPose;

class WalkControlsTest {
    @Test
    void stepMovesAlongMinusSineAndCosineOfYaw() {
        CameraPose pose = WalkControls.applySteps(WorldStates.fromFragment("yaw=30"), 1, 0)
                .pose();
        assertEquals(-10, pose.position().x(), 1e-9);
        assertEquals(-100 + 10 * Math.sqrt(3), pose.position().z(), 1e-9);
    }

    @Test
    void rotationAboutACentreAheadOrbitsIt() {
        CameraPose pose = WalkControls.applySteps(WorldStates.fromFragment("pivotZ=100&turn=90&walls=open"), 0, 1)
                .pose();
        assertEquals(0, pose.position().toXz().getDistanceTo(new Vec2(100, 0)), 1e-9);
        assertEquals(90, pose.yaw().degrees());
    }

    @Test
    void longStepDoesNotTunnelUnlessCollisionsAreDisabled() {
        assertEquals(
                250,
                WalkControls.applySteps(WorldStates.fromFragment("x=5&stride=5000"), 1, 0)
                        .pose()
                        .position()
                        .z(),
                0.01);
        assertEquals(
                4900,
                WalkControls.applySteps(WorldStates.fromFragment("x=5&stride=5000&walls=open"), 1, 0)
                        .pose()
                        .position()
                        .z(),
                0.01);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 40, 120, 249})
    void tapRotatesByExactlyOneYawStep(int milliseconds) {
        for (StepMode mode : StepMode.values()) {
            assertEquals(
                    CameraPose.of(0, 50, -100, 10),
                    simulateKeyPress(milliseconds, 60, mode, false).pose());
        }
    }

    @Test
    void heldKeyMovementIsIndependentOfFrameRate() {
        CameraPose expected = simulateKeyPress(1000, 60, StepMode.SMOOTH, true).pose();
        assertTrue(expected.yaw().degrees() > 50);
        for (int framesPerSecond : new int[] {30, 240}) {
            CameraPose actual = simulateKeyPress(1000, framesPerSecond, StepMode.SMOOTH, true)
                    .pose();
            assertEquals(expected.yaw(), actual.yaw());
            assertEquals(0, expected.position().minus(actual.position()).length(), 0.05);
        }
    }

    @Test
    void cameraDescendsBesideAPillarButNotIntoIt() {
        // The pillar is 120 high, and (−48, 102) is the centroid of its base.
        WorldState abovePillar = WorldStates.fromFragment("x=-48&y=250&z=102");
        WorldState besidePillar = WorldStates.fromFragment("x=20&y=250&z=102");
        for (int step = 0; step < 10; step++) {
            abovePillar = WalkControls.applyVerticalSteps(abovePillar, -1, 0);
            besidePillar = WalkControls.applyVerticalSteps(besidePillar, -1, 0);
        }
        assertTrue(abovePillar.pose().position().y() > 120);
        assertEquals(50, besidePillar.pose().position().y());
    }

    @ParameterizedTest
    @CsvSource({"x=20&y=250&z=102, 20, 102", "x=-48&y=250&z=102, 0, -100"})
    void phoneStyleReturnsTheCameraToTheStartHeightOutsideAPillar(String fragment, double x, double z) {
        assertEquals(
                CameraPose.of(x, 50, z, 0),
                WalkControls.switchRenderStyle(WorldStates.fromFragment(fragment), RenderStyle.PHONE)
                        .pose());
    }

    @Test
    void countsEveryRapidTap() {
        KeyRepeatIntegrator integrator = new KeyRepeatIntegrator();
        double steps = 0;
        for (int time = 0; time < 2000; time += 10) {
            if (time < 300 && time % 30 == 0) {
                integrator.handlePress(time);
            } else {
                integrator.handleRelease(time);
            }
            steps += integrator.pollSteps(time, StepMode.SMOOTH);
        }
        assertEquals(10, steps, 1e-9);
    }

    @Test
    void cancelledKeyStopsWithoutRelease() {
        KeyRepeatIntegrator integrator = new KeyRepeatIntegrator();
        integrator.handlePress(0);
        integrator.cancelMovement();
        assertFalse(integrator.isMoving());
        assertEquals(0, integrator.pollSteps(500, StepMode.SMOOTH));
    }

    /** Holds the left key, and the forward key if {@code walking}, then simulates frames until movement stops. */
    private static WorldState simulateKeyPress(int milliseconds, int framesPerSecond, StepMode mode, boolean walking) {
        WorldState state = WorldStates.fromFragment("walls=open");
        KeyRepeatIntegrator integrator = new KeyRepeatIntegrator();
        integrator.handlePress(0);
        for (double now = 1000.0 / framesPerSecond; integrator.isMoving(); now += 1000.0 / framesPerSecond) {
            if (now >= milliseconds) {
                integrator.handleRelease(milliseconds);
            }
            double steps = integrator.pollSteps(now, mode);
            assertTrue(mode != StepMode.DISCRETE || steps % 1 == 0);
            state = WalkControls.applySteps(state, walking ? steps : 0, steps);
        }
        return WalkControls.roundPose(state);
    }
}
