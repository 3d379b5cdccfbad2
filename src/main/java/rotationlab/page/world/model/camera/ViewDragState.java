package rotationlab.page.world.model.camera;

import rotationlab.engine.camera.Projection;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;

/**
 * The accumulated effect of a pointer drag on the view. The scene follows the pointer: dragging right rotates the
 * camera left, and dragging down pitches it up. Outside a model the drag orbits instead, and with the pitch locked,
 * dragging down moves forward.
 *
 * @param startPixel where the drag began, in pixels from the view's top left
 * @param deadZone the vertical displacement that is ignored, in pixels
 * @param yawDelta in degrees, positive to the left
 * @param verticalDelta the pitch change in degrees, or in {@link DragMode#WALK} the distance in world units
 */
public record ViewDragState(DragMode mode, Vec2 startPixel, double deadZone, double yawDelta, double verticalDelta) {
    /** The effect of a drag, which is fixed when the drag begins. */
    public enum DragMode {
        LOOK,
        ORBIT,
        WALK
    }

    /** Prevents an imprecise horizontal drag from changing the pitch of a level camera. */
    private static final double VERTICAL_DEAD_ZONE_PIXELS = 20;

    private static final double PIXELS_PER_STEP = 25;
    private static final double ORBIT_DEGREES_PER_PIXEL = 0.4;
    private static final double ANGLE_RESOLUTION_DEGREES = 0.1;

    public static ViewDragState beginDrag(WorldState state, Vec2 pointer) {
        DragMode dragMode = state.isPitchLocked()
                ? DragMode.WALK
                : OrbitControls.shouldOrbit(state.loadedScene(), state.pose()) ? DragMode.ORBIT : DragMode.LOOK;
        return new ViewDragState(dragMode, pointer, state.pose().isLevel() ? VERTICAL_DEAD_ZONE_PIXELS : 0, 0, 0);
    }

    /** Returns the drag with its deltas recomputed for {@code pointer}, in pixels from the view's top left. */
    public ViewDragState withPointerAt(Vec2 pointer, WorldState state, Projection projection) {
        double dy = pointer.z() - startPixel.z();
        dy -= Numerics.clamp(dy, -deadZone, deadZone);
        double yawDegrees = computeAngleBetween(projection.toSlopeX(startPixel.x()), projection.toSlopeX(pointer.x()));
        return switch (mode) {
            case LOOK ->
                withDeltas(
                        yawDegrees,
                        snapAngle(computeAngleBetween(
                                projection.toSlopeY(startPixel.z() + dy), projection.toSlopeY(startPixel.z()))));
            case ORBIT ->
                withDeltas(
                        (startPixel.x() - pointer.x()) * ORBIT_DEGREES_PER_PIXEL,
                        snapAngle(-dy * ORBIT_DEGREES_PER_PIXEL));
            case WALK -> {
                double stepLength = state.getEffectiveSettings().get(RenderSetting.STEP_LENGTH);
                double yawStep = state.getEffectiveSettings().get(RenderSetting.YAW_STEP);
                yield state.renderStyle() == RenderStyle.PHONE
                        ? new ViewDragState(
                                mode,
                                startPixel,
                                deadZone,
                                yawStep * Numerics.roundHalfUp(yawDegrees / yawStep),
                                stepLength * Numerics.roundHalfUp(dy / PIXELS_PER_STEP))
                        : withDeltas(yawDegrees, stepLength * dy / PIXELS_PER_STEP);
            }
        };
    }

    /** Applies to {@code state} the difference between this drag's deltas and those of {@code previous}. */
    public WorldState applyChangeSince(ViewDragState previous, WorldState state) {
        double remainingYaw = yawDelta - previous.yawDelta;
        double remainingVertical = verticalDelta - previous.verticalDelta;
        return WalkControls.roundPose(
                switch (mode) {
                    case LOOK ->
                        WalkControls.moveAlongArc(
                                state.withPose(OrbitControls.addPitch(state.pose(), remainingVertical)),
                                0,
                                new Angle(remainingYaw));
                    case ORBIT ->
                        state.withPose(OrbitControls.orbitAround(
                                state.loadedScene().sceneDefaults().getOrbitCentre(),
                                state.pose(),
                                remainingYaw,
                                remainingVertical));
                    case WALK -> WalkControls.moveAlongArc(state, remainingVertical, new Angle(remainingYaw));
                });
    }

    private ViewDragState withDeltas(double yawDegrees, double newVerticalDelta) {
        return new ViewDragState(mode, startPixel, deadZone, snapAngle(yawDegrees), newVerticalDelta);
    }

    private static double computeAngleBetween(double fromSlope, double toSlope) {
        return Angle.ofRadians(Math.atan(toSlope) - Math.atan(fromSlope)).degrees();
    }

    private static double snapAngle(double degrees) {
        return Numerics.snapToStep(degrees, ANGLE_RESOLUTION_DEGREES);
    }
}
