package rotationlab.page.world.model;

import rotationlab.engine.camera.RenderSetting;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.WorldState;

/**
 * Consecutive rotations of the drift bug at one camera position. The values have the URL's precision, so a link
 * reproduces the same rounding errors.
 *
 * @param startYaw the yaw before the first rotation, in degrees
 */
public record DriftRun(Vec2 position, double startYaw, int rotationCount) {
    private static final double YAW_RESOLUTION = 1e-4;

    /** Returns the run of {@code rotationCount} yaw steps to the left that ends at the pose of {@code state}. */
    static DriftRun endingAt(WorldState state, int rotationCount) {
        double resolution = Numerics.computePowerOfTen(-4 - state.loadedScene().getDecimalPlaces());
        Vec3 camera = state.pose().position();
        double startYaw = Numerics.snapToStep(state.pose().yaw().degrees(), YAW_RESOLUTION)
                - rotationCount * state.getEffectiveSettings().get(RenderSetting.YAW_STEP);
        return new DriftRun(
                new Vec2(Numerics.snapToStep(camera.x(), resolution), Numerics.snapToStep(camera.z(), resolution)),
                Numerics.snapToStep(new Angle(startYaw).normalise().degrees(), YAW_RESOLUTION),
                rotationCount);
    }

    DriftRun withRotationCount(int count) {
        return new DriftRun(position, startYaw, count);
    }
}
