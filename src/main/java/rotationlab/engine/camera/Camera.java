package rotationlab.engine.camera;

import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;

/**
 * The view transform: moves the world so that the camera is at the origin and looks along +z. This is the lesson's
 * rotation with the camera as its centre: when the camera rotates left by the yaw, the world rotates right by the same
 * angle. Looking up is the same rotation again, by −pitch, in the z-y plane.
 *
 * <p>For a camera at (0, 50, −100) with yaw 10°, the vertex (−17, 94, 52) has the offset (−17, 44, 152). Rotating that
 * by −10° gives (9.65, 44, 152.64). With pitch 20°, rotating that by −20° gives (9.65, −10.86, 158.49).
 */
public final class Camera {
    private final Vec3 position;
    private final RotationMatrix yawMatrix;
    private final RotationMatrix pitchMatrix;
    private final boolean level;
    private final VertexBuffer scratchVertex = new VertexBuffer();

    public Camera(CameraPose pose) {
        position = pose.position();
        yawMatrix = RotationMatrix.of(pose.yaw().negate());
        pitchMatrix = RotationMatrix.of(pose.pitch().negate());
        level = pose.isLevel();
    }

    public Vec3 getPosition() {
        return position;
    }

    public boolean isLevel() {
        return level;
    }

    /** The rotation by −yaw. */
    public RotationMatrix getYawMatrix() {
        return yawMatrix;
    }

    /** The rotation by −pitch. The matrix's x axis is view-space z, and its z axis is view-space y. */
    public RotationMatrix getPitchMatrix() {
        return pitchMatrix;
    }

    /** World space to view space, in place: subtracts the camera position, then rotates by −yaw and by −pitch. */
    public void transformToView(VertexBuffer vertices) {
        double[] coordinates = vertices.getCoordinates();
        for (int index = 0; index < 3 * vertices.getVertexCount(); index += 3) {
            double dx = coordinates[index] - position.x();
            double dy = coordinates[index + 1] - position.y();
            double dz = coordinates[index + 2] - position.z();
            double yawedZ = yawMatrix.rotateZ(dx, dz);
            coordinates[index] = yawMatrix.rotateX(dx, dz);
            // In the side view, (z, y) take the roles that (x, z) have in the top view.
            coordinates[index + 1] = pitchMatrix.rotateZ(yawedZ, dy);
            coordinates[index + 2] = pitchMatrix.rotateX(yawedZ, dy);
        }
    }

    /** Transforms one point with the same code that transforms a frame's vertices. */
    public Vec3 transformToView(Vec3 point) {
        scratchVertex.setVertexCount(1);
        scratchVertex.setVertex(0, point);
        transformToView(scratchVertex);
        return scratchVertex.getVertex(0);
    }

    /** Rotates an offset or a direction by −yaw only. */
    public Vec3 applyYaw(Vec3 offset) {
        return new Vec3(
                yawMatrix.rotateX(offset.x(), offset.z()), offset.y(), yawMatrix.rotateZ(offset.x(), offset.z()));
    }

    /** Rotates an offset or a direction by −pitch only. */
    public Vec3 applyPitch(Vec3 offset) {
        return new Vec3(
                offset.x(), pitchMatrix.rotateZ(offset.z(), offset.y()), pitchMatrix.rotateX(offset.z(), offset.y()));
    }
}
