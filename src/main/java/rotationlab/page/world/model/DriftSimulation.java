package rotationlab.page.world.model;

import rotationlab.engine.camera.RenderSetting;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.Scene;

/**
 * Simulates accumulated rounding error. At every rotation the buggy program overwrites its vertices with the rotated
 * values, truncated to integers.
 */
public final class DriftSimulation {
    private final LoadedScene loadedScene;
    /** The x and z of each vertex, in world space, so that moving the camera needs no update. */
    private final double[] coordinates;

    private final double yawStep;
    private final double farDistance;
    private DriftHistory simulatedHistory = DriftHistory.EMPTY;

    public DriftSimulation(WorldState state) {
        loadedScene = state.loadedScene();
        yawStep = state.getEffectiveSettings().get(RenderSetting.YAW_STEP);
        farDistance = state.getEffectiveSettings().get(RenderSetting.FAR_DISTANCE);
        Scene scene = loadedScene.getScene();
        coordinates = new double[2 * scene.getVertexCount()];
        for (int vertex = 0; vertex < scene.getVertexCount(); vertex++) {
            coordinates[2 * vertex] = scene.getX(vertex);
            coordinates[2 * vertex + 1] = scene.getZ(vertex);
        }
    }

    /** Whether {@link #advanceTo} would give the same vertices as a new simulation of {@code state}. */
    public boolean canAdvanceTo(WorldState state, DriftHistory history) {
        return loadedScene.equals(state.loadedScene())
                && yawStep == state.getEffectiveSettings().get(RenderSetting.YAW_STEP)
                && farDistance == state.getEffectiveSettings().get(RenderSetting.FAR_DISTANCE)
                && history.startsWith(simulatedHistory);
    }

    public Vec3 getVertex(int vertex) {
        return new Vec3(coordinates[2 * vertex], loadedScene.getScene().getY(vertex), coordinates[2 * vertex + 1]);
    }

    /** Simulates the rotations of {@code history} that have not been simulated yet, each one yaw step to the left. */
    public void advanceTo(DriftHistory history) {
        int skippedCount = simulatedHistory.getRotationCount();
        for (DriftRun run : history.runs()) {
            for (int step = Math.max(0, skippedCount) + 1; step <= run.rotationCount(); step++) {
                truncateInViewSpace(run.position(), new Angle(run.startYaw() + step * yawStep), 2 * farDistance);
            }
            skippedCount -= run.rotationCount();
        }
        simulatedHistory = history;
    }

    /**
     * Truncates each vertex in view space. Vertices beyond {@code radius} are invisible and are skipped, for speed in
     * large scenes.
     */
    private void truncateInViewSpace(Vec2 camera, Angle yaw, double radius) {
        RotationMatrix toView = RotationMatrix.of(yaw.negate());
        RotationMatrix toWorld = RotationMatrix.of(yaw);
        double unit = Numerics.computePowerOfTen(-loadedScene.getDecimalPlaces());
        for (int index = 0; index < coordinates.length; index += 2) {
            double dx = coordinates[index] - camera.x();
            double dz = coordinates[index + 1] - camera.z();
            if (Math.abs(dx) < radius && Math.abs(dz) < radius) {
                double x = truncateTowardsZero(toView.rotateX(dx, dz) / unit) * unit;
                double z = truncateTowardsZero(toView.rotateZ(dx, dz) / unit) * unit;
                coordinates[index] = camera.x() + toWorld.rotateX(x, z);
                coordinates[index + 1] = camera.z() + toWorld.rotateZ(x, z);
            }
        }
    }

    /** Rounds towards zero, like BASIC's FIX and Java's (int) cast. */
    private static double truncateTowardsZero(double value) {
        return value < 0 ? Math.ceil(value) : Math.floor(value);
    }
}
