package rotationlab.page.world.model.camera;

import rotationlab.engine.camera.Camera;
import rotationlab.math.Angle;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;

/** Changes the camera's pitch, and orbits or zooms the camera around a model. Angles are in degrees. */
public final class OrbitControls {
    private OrbitControls() {}

    /** The inverse view transform: converts {@code viewPosition} from view space to world space. */
    public static Vec3 toWorld(CameraPose pose, Vec3 viewPosition) {
        RotationMatrix inversePitch = RotationMatrix.of(pose.pitch());
        Vec2 horizontalPosition =
                pose.toWorld(new Vec2(viewPosition.x(), inversePitch.rotateX(viewPosition.z(), viewPosition.y())));
        return new Vec3(
                horizontalPosition.x(),
                pose.position().y() + inversePitch.rotateZ(viewPosition.z(), viewPosition.y()),
                horizontalPosition.z());
    }

    /**
     * Whether a drag should orbit: the scene has an orbit radius, the camera is outside its bounds, and the orbit
     * centre is within 60° of the view direction.
     */
    public static boolean shouldOrbit(LoadedScene loadedScene, CameraPose pose) {
        Vec3 offset = loadedScene.sceneDefaults().getOrbitCentre().minus(pose.position());
        boolean facesModel = offset.dot(pose.getViewDirection()) > offset.length() / 2;
        return loadedScene.sceneDefaults().orbitRadius() > 0
                && facesModel
                && loadedScene.getScene().getBounds().computeDistanceTo(pose.position()) > 0;
    }

    /** Changes yaw and pitch, and moves the camera so that {@code centre} has the same view-space position. */
    public static CameraPose orbitAround(Vec3 centre, CameraPose pose, double yawDelta, double pitchDelta) {
        CameraPose rotatedPose =
                addPitch(pose.withYaw(pose.yaw().plus(new Angle(yawDelta)).normalise()), pitchDelta);
        Vec3 displacedCentre = toWorld(rotatedPose, new Camera(pose).transformToView(centre));
        return rotatedPose.withPosition(pose.position().plus(centre.minus(displacedCentre)));
    }

    /**
     * Divides the camera's distance from the orbit centre by {@code factor}.
     *
     * @return {@code pose} unchanged if the camera would enter the model's bounds, or zoom out until fog hides the
     *     model
     */
    public static CameraPose zoomTowardsModel(LoadedScene loadedScene, CameraPose pose, double factor) {
        Vec3 orbitCentre = loadedScene.sceneDefaults().getOrbitCentre();
        Vec3 offset = pose.position().minus(orbitCentre).times(1 / factor);
        CameraPose zoomedPose = pose.withPosition(orbitCentre.plus(offset));
        return shouldOrbit(loadedScene, zoomedPose)
                        && (factor > 1
                                || offset.length() < loadedScene.sceneDefaults().farDistance() / 1.5)
                ? zoomedPose
                : pose;
    }

    public static CameraPose addPitch(CameraPose pose, double degrees) {
        return pose.withPitch(pose.pitch().plus(new Angle(degrees)));
    }

    /** Sets the pitch to 0. An orbiting camera moves to the height of the orbit centre, so the model stays visible. */
    public static CameraPose resetPitch(LoadedScene loadedScene, CameraPose pose) {
        double pitchDelta = -pose.pitch().degrees();
        return shouldOrbit(loadedScene, pose)
                ? orbitAround(loadedScene.sceneDefaults().getOrbitCentre(), pose, 0, pitchDelta)
                : addPitch(pose, pitchDelta);
    }
}
