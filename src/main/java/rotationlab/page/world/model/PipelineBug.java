package rotationlab.page.world.model;

import java.util.function.UnaryOperator;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Angle;
import rotationlab.math.BuggyRotations;
import rotationlab.math.Rotation;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.Bounds;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.text.Keyed;

/**
 * Classic bugs, each in one stage of the rendering pipeline. THIS CODE IS INTENTIONALLY WRONG; the engine never uses
 * it.
 */
public enum PipelineBug implements Keyed {
    ACOS_MIRROR(
            "acos-mirror",
            "alf = ACOS(dx / R)\nalf = alf + angle",
            "alf = ACOS(dx / R)\nIF dz < 0 THEN alf = -alf\nalf = alf + angle",
            25),
    OVERWRITTEN_X(
            "overwritten-x", "x = dx * c - dz * s\nz = x * s + dz * c", "x = dx * c - dz * s\nz = dx * s + dz * c", 30),
    DEGREES("degrees", "angle = -yaw", "angle = -yaw * PI / 180", 1),
    WRONG_SIGN("wrong-way", "angle = yaw * PI / 180", "angle = -yaw * PI / 180", 20),
    NO_CLIPPING("no-clipping", "u = x / z", "IF z < near THEN GOSUB clip\nu = x / z", 0),
    DRIFT("drift", "REM at each rotation\nX(i) = FIX(x): Z(i) = FIX(z)", "REM at each rotation\nyaw = yaw + angle", 0),
    PITCH_FIRST(
            "tilt-first",
            "GOSUB rotateZY: REM by -pitch\nGOSUB rotateXZ: REM by -yaw",
            "GOSUB rotateXZ: REM by -yaw\nGOSUB rotateZY: REM by -pitch",
            55);

    private static final Angle DEMO_PITCH = new Angle(-25);

    private final String key;
    private final String buggyCode;
    private final String correctCode;
    private final double demoYaw;

    PipelineBug(String key, String buggyCode, String correctCode, double demoYaw) {
        this.key = key;
        this.buggyCode = buggyCode;
        this.correctCode = correctCode;
        this.demoYaw = demoYaw;
    }

    @Override
    public String key() {
        return key;
    }

    public String getBuggyCode() {
        return buggyCode;
    }

    public String getCorrectCode() {
        return correctCode;
    }

    /** Returns a camera pose from which this bug is clearly visible. */
    public CameraPose getDemoPose(WorldState state) {
        if (this == DRIFT) {
            return state.pose();
        }
        CameraPose start = state.loadedScene().sceneDefaults().startPose();
        Angle yaw = start.yaw().plus(new Angle(demoYaw)).normalise();
        LoadedScene loadedScene = state.loadedScene();
        Vec3 camera = loadedScene.builtIn() == BuiltInScene.SEVEN
                ? getDemoPosition(start.position())
                : (loadedScene.isGenerated() ? state.pose() : start).position();
        CameraPose pose = new CameraPose(camera, yaw, this == PITCH_FIRST ? DEMO_PITCH : start.pitch());
        return loadedScene.builtIn() == null
                ? putSceneBehind(pose, loadedScene.getScene().getBounds())
                : pose;
    }

    /** Two bugs affect only what is behind the camera, so a camera outside {@code bounds} must face away from them. */
    private CameraPose putSceneBehind(CameraPose pose, Bounds bounds) {
        Vec3 camera = pose.position();
        if (this == ACOS_MIRROR && camera.z() <= bounds.min().z()) {
            return pose.withPosition(
                    new Vec3(camera.x(), camera.y(), 2 * bounds.getCentre().z() - camera.z()));
        }
        return this == NO_CLIPPING && bounds.computeDistanceTo(camera) > 0
                ? new CameraPose(
                        camera,
                        pose.yaw().plus(new Angle(180)).normalise(),
                        pose.pitch().negate())
                : pose;
    }

    /**
     * Returns the demo position in the default scene. The ACOS reflection is clearest with the pillar behind the
     * camera, and the roll from outside, against the horizon.
     */
    private Vec3 getDemoPosition(Vec3 start) {
        return this == ACOS_MIRROR ? new Vec3(10, 50, 170) : this == PITCH_FIRST ? new Vec3(380, 90, -330) : start;
    }

    /** The view transform with this bug: converts {@code vertices} in place from world space to view space. */
    public void toViewSpace(VertexBuffer vertices, CameraPose pose) {
        Vec3 camera = pose.position();
        UnaryOperator<Vec2> yawRotation = createYawRotation(pose.yaw().negate());
        RotationMatrix pitchRotation = RotationMatrix.of(pose.pitch().negate());
        RotationMatrix identity = RotationMatrix.of(new Angle(0));
        RotationMatrix beforeYaw = this == PITCH_FIRST ? pitchRotation : identity;
        RotationMatrix afterYaw = this == PITCH_FIRST ? identity : pitchRotation;
        Vec2 offset = Vec2.ZERO;
        Vec2 rotated = Vec2.ZERO;
        for (int index = 0; index < vertices.getVertexCount(); index++) {
            double dx = vertices.getX(index) - camera.x();
            double dy = beforeYaw.rotateZ(vertices.getZ(index) - camera.z(), vertices.getY(index) - camera.y());
            double dz = beforeYaw.rotateX(vertices.getZ(index) - camera.z(), vertices.getY(index) - camera.y());
            // Consecutive vertices of a wall often share x and z, so the previous rotation is reused.
            if (dx != offset.x() || dz != offset.z()) {
                offset = new Vec2(dx, dz);
                rotated = yawRotation.apply(offset);
            }
            double y = afterYaw.rotateZ(rotated.z(), dy);
            double z = afterYaw.rotateX(rotated.z(), dy);
            // A perspective divide by negative z gives the pixel of the point reflected through the camera.
            double sign = this == NO_CLIPPING && z < 0 ? -1 : 1;
            vertices.setVertex(index, sign * rotated.x(), sign * y, sign * z);
        }
    }

    /** Returns the buggy program's rotation of an (x, z) offset by {@code angle}. */
    private UnaryOperator<Vec2> createYawRotation(Angle angle) {
        RotationMatrix correctMatrix = RotationMatrix.of(angle);
        return switch (this) {
            case ACOS_MIRROR ->
                offset -> BuggyRotations.rotateWithoutSignCorrection(new Rotation(offset, Vec2.ZERO, angle));
            case OVERWRITTEN_X -> offset -> BuggyRotations.rotateWithOverwrittenX(offset, correctMatrix);
            case DEGREES -> RotationMatrix.of(Angle.ofRadians(angle.degrees()))::apply;
            case WRONG_SIGN -> RotationMatrix.of(angle.negate())::apply;
            case NO_CLIPPING, DRIFT, PITCH_FIRST -> correctMatrix::apply;
        };
    }

    /** Transforms a single point with the same code. */
    public Vec3 toViewSpace(Vec3 point, CameraPose pose) {
        VertexBuffer buffer = VertexBuffer.of(point);
        toViewSpace(buffer, pose);
        return buffer.getVertex(0);
    }
}
