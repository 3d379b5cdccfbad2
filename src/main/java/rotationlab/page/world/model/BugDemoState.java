package rotationlab.page.world.model;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.math.Angle;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.CameraPose;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/**
 * The state of the Mistakes tab.
 *
 * @param bug the selected bug, or null while the menu is shown
 * @param drift the rotations that the drift bug has made
 * @param partialYawStep the camera's rotation since the last of those, as a fraction of a yaw step
 * @param demoPose the pose to which the panel last moved the camera
 */
public record BugDemoState(
        @Nullable PipelineBug bug,
        DriftHistory drift,
        double partialYawStep,
        @Nullable CameraPose demoPose) {
    static final BugDemoState NONE = new BugDemoState(null, DriftHistory.EMPTY, 0, null);

    /** Three revolutions at 10° a step, after which the drift is obvious. */
    private static final int DEMO_ROTATION_COUNT = 108;

    static BugDemoState readUrl(UrlParameterReader parameters, WorldState world) {
        PipelineBug parsedBug =
                parameters.readChoice("mistake", PipelineBug.DRIFT, PipelineBug.values(), PipelineBug::key);
        PipelineBug bug = parameters.hasValue("mistake", parsedBug.key()) ? parsedBug : null;
        return new BugDemoState(bug, DriftHistory.readUrl(parameters, world), 0, null);
    }

    void writeUrl(WorldState world, UrlParameterWriter parameters) {
        if (bug != null) {
            parameters.put("mistake", bug.key());
        }
        if (bug == PipelineBug.DRIFT) {
            drift.writeUrl(world, parameters);
        }
    }

    /** Returns the number of rotations that the drift bug has made. */
    public int getRotationCount() {
        return drift.getRotationCount();
    }

    public BugDemoState withBug(@Nullable PipelineBug newBug) {
        return new BugDemoState(newBug, DriftHistory.EMPTY, 0, demoPose);
    }

    /** Returns the next bug ({@code direction} 1) or the previous one (−1), or null past either end. */
    public @Nullable PipelineBug getAdjacentBug(int direction) {
        List<PipelineBug> bugs = List.of(PipelineBug.values());
        int index = (bug == null ? -1 : bugs.indexOf(bug)) + direction;
        return index < 0 || index >= bugs.size() ? null : bugs.get(index);
    }

    BugDemoState resetRotationCount() {
        return withBug(bug);
    }

    BugDemoState addYawChange(WorldState before, WorldState after) {
        if (bug != PipelineBug.DRIFT) {
            return this;
        }
        Angle yawChange = after.pose().yaw().plus(before.pose().yaw().negate()).normalise();
        double yawSteps = partialYawStep
                + Math.abs(yawChange.degrees()) / after.getEffectiveSettings().get(RenderSetting.YAW_STEP);
        int completeSteps = (int) (yawSteps + 1e-6); // The epsilon absorbs round-off in the sum of fractional steps.
        return new BugDemoState(bug, drift.addRotations(after, completeSteps), yawSteps - completeSteps, demoPose);
    }

    BugDemoState withDemoPose(WorldState world) {
        return new BugDemoState(
                bug,
                drift.addRotations(world, bug == PipelineBug.DRIFT ? DEMO_ROTATION_COUNT : 0),
                partialYawStep,
                world.pose());
    }
}
