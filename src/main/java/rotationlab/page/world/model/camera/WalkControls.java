package rotationlab.page.world.model.camera;

import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.scene.Bounds;
import rotationlab.scene.CameraPose;
import rotationlab.scene.CollisionResolver;
import rotationlab.scene.SceneDefaults;

/** Moves the first-person camera through a scene, with collision detection. */
public final class WalkControls {
    /** The camera is enclosed if no walk of this many step lengths ends at least three quarters as far away. */
    private static final int ENCLOSURE_PROBE_STEPS = 5;

    private WalkControls() {}

    /**
     * Moves forward by {@code stepCount} step lengths while rotating left by {@code yawStepCount} yaw steps. Either
     * count may be negative or fractional.
     */
    public static WorldState applySteps(WorldState state, double stepCount, double yawStepCount) {
        RenderSettings settings = state.getEffectiveSettings();
        return moveAlongArc(
                state,
                stepCount * settings.get(RenderSetting.STEP_LENGTH),
                new Angle(yawStepCount * settings.get(RenderSetting.YAW_STEP)));
    }

    /**
     * Moves up by {@code stepCount} step lengths and pitches up by {@code pitchStepCount} times the yaw step. With
     * collisions enabled, a camera above the ground cannot descend through it, nor into a hollow pillar. Does nothing if the pitch is locked.
     */
    public static WorldState applyVerticalSteps(WorldState state, double stepCount, double pitchStepCount) {
        RenderSettings settings = state.getEffectiveSettings();
        SceneDefaults sceneDefaults = state.loadedScene().sceneDefaults();
        Vec3 cameraPosition = state.pose().position();
        boolean collidesWithGround = state.collisionsEnabled() && cameraPosition.y() >= sceneDefaults.groundY();
        double minY = collidesWithGround
                ? Math.min(cameraPosition.y(), sceneDefaults.groundY() + sceneDefaults.stepLength() / 2)
                : -WorldUrlCodec.MAX_COORDINATE;
        double y = Math.max(
                minY, clampCoordinate(cameraPosition.y() + stepCount * settings.get(RenderSetting.STEP_LENGTH)));
        if (state.isPitchLocked()) {
            return state;
        }
        WorldState pitched = state.withPose(
                OrbitControls.addPitch(state.pose(), pitchStepCount * settings.get(RenderSetting.YAW_STEP)));
        WorldState moved = withHeight(pitched, y);
        return y < cameraPosition.y() && isEnclosed(moved) && !isEnclosed(state) ? pitched : moved;
    }

    /**
     * Sets the render style. A style that disables vertical movement also returns the camera to the start's height, or
     * to the start itself if it would be enclosed.
     */
    public static WorldState switchRenderStyle(WorldState state, RenderStyle style) {
        WorldState next = state.withRenderStyle(style);
        if (!next.isPitchLocked() || state.isPitchLocked()) {
            return next;
        }
        WorldState lowered =
                withHeight(next, next.withStartPose().pose().position().y());
        return isEnclosed(lowered) && !isEnclosed(next) ? next.withStartPose() : lowered;
    }

    private static WorldState withHeight(WorldState state, double y) {
        Vec3 position = state.pose().position();
        return state.withPose(state.pose().withPosition(new Vec3(position.x(), y, position.z())));
    }

    /**
     * Whether walls confine the camera to a small space, such as a hollow pillar, that does not contain the start. An
     * orbited model is not tested, because each probe would visit much of a dense mesh.
     */
    private static boolean isEnclosed(WorldState state) {
        SceneDefaults sceneDefaults = state.loadedScene().sceneDefaults();
        if (!state.collisionsEnabled() || sceneDefaults.orbitRadius() > 0) {
            return false;
        }
        Vec2 position = state.pose().position().toXz();
        double probeLength = ENCLOSURE_PROBE_STEPS * sceneDefaults.stepLength();
        for (int octant = 0; octant < 8; octant++) {
            Vec2 target = position.plus(Vec2.fromPolar(probeLength, octant * Math.PI / 4));
            if (resolveCollisions(state, target).getDistanceTo(position) >= 0.75 * probeLength) {
                return false;
            }
        }
        Vec2 start = sceneDefaults.startPose().position().toXz();
        return start.getDistanceTo(position) > probeLength
                || resolveCollisions(state, start).getDistanceTo(start) > computeCollisionRadius(sceneDefaults);
    }

    /**
     * Moves forward by {@code distance} while rotating left by {@code yawDelta}. Half of the rotation is applied before
     * the translation and half after (the midpoint method), so the path hardly depends on the frame rate.
     */
    public static WorldState moveAlongArc(WorldState state, double distance, Angle yawDelta) {
        Vec2 rotationCentre = state.getEffectiveSettings().getRotationCentre();
        Angle halfYawDelta = new Angle(yawDelta.degrees() / 2);
        CameraPose halfRotatedPose = state.pose().rotateAbout(halfYawDelta, rotationCentre);
        CameraPose targetPose = halfRotatedPose
                .withHorizontalPosition(halfRotatedPose.toWorld(new Vec2(0, distance)))
                .rotateAbout(halfYawDelta, rotationCentre);
        Vec2 position = state.collisionsEnabled()
                ? resolveCollisions(state, targetPose.position().toXz())
                : targetPose.position().toXz();
        return state.withPose(targetPose.withHorizontalPosition(
                new Vec2(clampCoordinate(position.x()), clampCoordinate(position.z()))));
    }

    /** Removes accumulated floating-point error from the pose, so that three rotations of 10° give exactly 30°. */
    public static WorldState roundPose(WorldState state) {
        double snapInterval =
                Numerics.computePowerOfTen(-9 - state.loadedScene().getDecimalPlaces());
        Vec3 cameraPosition = state.pose().position();
        double yaw = Numerics.snapToStep(state.pose().yaw().degrees(), 1e-9);
        return state.withPose(CameraPose.of(
                        Numerics.snapToStep(cameraPosition.x(), snapInterval),
                        Numerics.snapToStep(cameraPosition.y(), snapInterval),
                        Numerics.snapToStep(cameraPosition.z(), snapInterval),
                        yaw)
                .withPitch(new Angle(Numerics.snapToStep(state.pose().pitch().degrees(), 1e-9))));
    }

    /**
     * Returns the radius of the camera's collider, in world units. A wide, low scene has a long step length, so the
     * radius is also limited by the near distance, which reflects the size of its rooms.
     */
    public static double computeCollisionRadius(SceneDefaults sceneDefaults) {
        return Math.min(sceneDefaults.stepLength() / 2, 10 * sceneDefaults.nearDistance());
    }

    /** Clamps to the range that a URL accepts, so that every reachable position can be shared. */
    private static double clampCoordinate(double coordinate) {
        return Numerics.clamp(coordinate, -WorldUrlCodec.MAX_COORDINATE, WorldUrlCodec.MAX_COORDINATE);
    }

    private static Vec2 resolveCollisions(WorldState state, Vec2 target) {
        SceneDefaults sceneDefaults = state.loadedScene().sceneDefaults();
        Vec3 cameraPosition = state.pose().position();
        Vec2 displacement = target.minus(cameraPosition.toXz());
        if (displacement.length() == 0) {
            return target;
        }
        double radius = computeCollisionRadius(sceneDefaults);
        // The collider's bottom is low enough to hit a low wall, and high enough to pass over a kerb.
        double colliderBottomY = cameraPosition.y()
                - Numerics.clamp(0.7 * (cameraPosition.y() - sceneDefaults.groundY()), 0, 4 * radius);
        CollisionResolver resolver = new CollisionResolver(radius, colliderBottomY, cameraPosition.y());
        ConvexMesh mesh = state.loadedScene().tree().getMesh();
        state.loadedScene()
                .tree()
                .visitPolygonsInRegion(Bounds.ofCube(cameraPosition, displacement.length() + 4 * radius), polygon -> {
                    if (!mesh.isLine(polygon)) {
                        resolver.addObstacle(mesh.getVertexPositions(polygon));
                    }
                });
        return resolver.resolveMovement(cameraPosition.toXz(), displacement);
    }
}
