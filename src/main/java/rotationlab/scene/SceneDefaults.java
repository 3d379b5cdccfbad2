package rotationlab.scene;

import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;

/**
 * The start pose and the default settings for a scene's size and position. Lengths are in world units. The step length
 * and the near and far distances apply unless the user overrides them.
 *
 * @param stepLength the distance that the camera moves per step
 * @param nearDistance the distance to the near clipping plane
 * @param farDistance the distance at which fog hides a face completely
 * @param groundY the y coordinate of the ground grid
 * @param orbitRadius the distance from the start position to the centre of a model that is viewed from outside; 0 for a scene
 *     that is viewed from inside
 */
public record SceneDefaults(
        CameraPose startPose,
        double stepLength,
        double nearDistance,
        double farDistance,
        double groundY,
        double orbitRadius) {
    /** The maximum |x| / depth of a fitted vertex in camera space. The default field of view extends to 1. */
    private static final double MAX_HORIZONTAL_SLOPE = 0.8;

    /** The maximum |y| / depth of a fitted vertex. The Scene tab's viewport on a small laptop extends to 0.36. */
    private static final double MAX_VERTICAL_SLOPE = 0.33;

    /** Creates defaults with an orbit radius of 0. */
    public SceneDefaults(
            CameraPose startPose, double stepLength, double nearDistance, double farDistance, double groundY) {
        this(startPose, stepLength, nearDistance, farDistance, groundY, 0);
    }

    /**
     * Fits a camera with pitch 0 to a scene of any size, so that all of it is in view and well within the far distance.
     * Saved files omit defaults that equal this result, so the computation is part of their format and must not change.
     */
    public static SceneDefaults fitLevelView(Scene fullScene) {
        Scene scene = FocusRegionFinder.findRegion(fullScene);
        Bounds bounds = scene.getBounds();
        Vec3 size = bounds.getSize();
        double diagonal = size.length() > 0 ? Math.max(size.length(), 1e-5) : 200;
        Angle yaw = chooseYaw(scene);
        Vec2 halfExtent = computeHalfExtent(scene, yaw);
        // With pitch 0, a nearly flat scene such as a floor plan is visible only from an elevated position.
        boolean isFlat = size.y() < diagonal / 25 && halfExtent.z() > 2 * size.y();
        double elevation = isFlat ? diagonal / 4 : 0;
        double clearance = Math.max(
                diagonal / 10,
                Math.max(halfExtent.x() / MAX_HORIZONTAL_SLOPE, (elevation + size.y() / 2) / MAX_VERTICAL_SLOPE));
        CameraPose centredPose = new CameraPose(bounds.getCentre(), yaw);
        Vec2 position = centredPose.toWorld(new Vec2(0, -halfExtent.z() - clearance));
        double snapInterval = Numerics.roundUpToNiceNumber(diagonal / 500);
        double stepLength = Numerics.roundUpToNiceNumber(diagonal / 25);
        double interiorStepLength =
                Numerics.clamp(computeStepLength(size.y()), Math.max(stepLength / 1000, 1e-7), stepLength);
        return new SceneDefaults(
                CameraPose.of(
                        Numerics.snapToStep(position.x(), snapInterval),
                        Numerics.snapToStep(bounds.getCentre().y() + elevation, snapInterval),
                        Numerics.snapToStep(position.z(), snapInterval),
                        yaw.degrees()),
                isFlat || size.y() == 0 ? stepLength : interiorStepLength,
                interiorStepLength / 20,
                Numerics.roundUpToNiceNumber(3 * (clearance + 2 * halfExtent.z())),
                bounds.min().y());
    }

    /** Fits an orbiting camera as close as shows the whole model, with a pitch of −20°, or −30° for a flat model. */
    public static SceneDefaults fitOrbitView(Scene fullScene) {
        Scene scene = FocusRegionFinder.findRegion(fullScene);
        Bounds bounds = scene.getBounds();
        double diagonal =
                bounds.getSize().length() > 0 ? Math.max(bounds.getSize().length(), 1e-5) : 200;
        Angle yaw = chooseYaw(scene);
        boolean isFlat = bounds.getSize().y()
                < Math.min(bounds.getSize().x(), bounds.getSize().z()) / 5;
        CameraPose centredPose = new CameraPose(bounds.getCentre(), yaw, new Angle(isFlat ? -30 : -20));
        // The lower bound keeps the orbit outside the model's bounding sphere.
        double distance = Math.max(0.6 * diagonal, computeFramingDistance(scene, centredPose));
        double snapInterval = Numerics.roundUpToNiceNumber(diagonal / 2000);
        Vec3 position = bounds.getCentre().minus(centredPose.getViewDirection().times(distance));
        double stepLength = Numerics.roundUpToNiceNumber(diagonal / 25);
        return new SceneDefaults(
                centredPose.withPosition(new Vec3(
                        Numerics.snapToStep(position.x(), snapInterval),
                        Numerics.snapToStep(position.y(), snapInterval),
                        Numerics.snapToStep(position.z(), snapInterval))),
                stepLength,
                Numerics.clamp(computeStepLength(bounds.getSize().y()), Math.max(stepLength / 1000, 1e-7), stepLength)
                        / 20,
                Numerics.roundUpToNiceNumber(4 * (distance + diagonal / 2)),
                bounds.min().y(),
                Numerics.snapToStep(distance, snapInterval));
    }

    /** Returns the point that dragging orbits about. Meaningful only if {@code orbitRadius} is positive. */
    public Vec3 getOrbitCentre() {
        return startPose.position().plus(startPose.getViewDirection().times(orbitRadius));
    }

    /** Whether {@code fixedFarDistance}, chosen for the built-in scenes, could hide everything from the start pose. */
    public boolean requiresFittedFarDistance(Bounds bounds, double fixedFarDistance) {
        return orbitRadius > 0 || bounds.computeDistanceTo(startPose.position()) > 0.75 * fixedFarDistance;
    }

    public SceneDefaults withFarDistance(double newFarDistance) {
        return new SceneDefaults(startPose, stepLength, nearDistance, newFarDistance, groundY, orbitRadius);
    }

    /**
     * Moves the start to {@code position} in the xz plane, with no pitch or orbit. A camera that is high above the
     * scene is lowered to the centre of {@code bounds}, and its step length is reduced to suit their height.
     */
    public SceneDefaults withStartAt(Vec2 position, Angle yaw, Bounds bounds) {
        double height = bounds.getSize().y();
        boolean isAboveScene = height > stepLength / 1000
                && (orbitRadius > 0 || startPose.position().y() - bounds.min().y() > 5 * height);
        CameraPose pose = new CameraPose(
                new Vec3(
                        position.x(),
                        isAboveScene
                                ? bounds.getCentre().y()
                                : startPose.position().y(),
                        position.z()),
                yaw);
        return new SceneDefaults(
                pose,
                isAboveScene ? Math.min(stepLength, computeStepLength(height)) : stepLength,
                nearDistance,
                farDistance,
                groundY);
    }

    /** Returns how far {@code centredPose} must move backwards along its view axis for every vertex to be in view. */
    private static double computeFramingDistance(Scene scene, CameraPose centredPose) {
        RotationMatrix yawRotation = RotationMatrix.of(centredPose.yaw().negate());
        RotationMatrix pitchRotation = RotationMatrix.of(centredPose.pitch().negate());
        double distance = 0;
        for (int vertex = 0; vertex < scene.getVertexCount(); vertex++) {
            double dx = scene.getX(vertex) - centredPose.position().x();
            double dy = scene.getY(vertex) - centredPose.position().y();
            double dz = scene.getZ(vertex) - centredPose.position().z();
            double rotatedZ = yawRotation.rotateZ(dx, dz);
            double requiredDepth = Math.max(
                    Math.abs(yawRotation.rotateX(dx, dz)) / MAX_HORIZONTAL_SLOPE,
                    Math.abs(pitchRotation.rotateZ(rotatedZ, dy)) / MAX_VERTICAL_SLOPE);
            distance = Math.max(distance, requiredDepth - pitchRotation.rotateX(rotatedZ, dy));
        }
        return distance;
    }

    /** Returns a round step length of at least {@code height} / 6, or infinity if {@code height} is 0. */
    private static double computeStepLength(double height) {
        return height > 0 ? Numerics.roundUpToNiceNumber(height / 6) : Double.POSITIVE_INFINITY;
    }

    /**
     * Chooses the start yaw. A room with one open end is viewed through that end. Any other scene is viewed obliquely
     * from the front right, which shows its depth, unless it is so thin that another yaw shows more of it.
     */
    private static Angle chooseYaw(Scene scene) {
        Bounds bounds = scene.getBounds();
        double frontCoverage = computeCoveredFraction(scene, bounds.min().z());
        double backCoverage = computeCoveredFraction(scene, bounds.max().z());
        if (Math.max(frontCoverage, backCoverage) > 0.9 && Math.min(frontCoverage, backCoverage) < 0.1) {
            return new Angle(frontCoverage > backCoverage ? 180 : 0);
        }
        Angle obliqueYaw = new Angle(bounds.getSize().x() < bounds.getSize().z() / 4 ? 70 : 30);
        return computeHalfExtent(scene, obliqueYaw).x()
                        > 0.45 * bounds.getSize().x()
                ? obliqueYaw
                : new Angle(0);
    }

    /** Returns the fraction of the bounding box's cross-section at {@code z} that faces in that plane cover. */
    private static double computeCoveredFraction(Scene scene, double z) {
        double area = 0;
        for (int face = 0; face < scene.getFaceCount(); face++) {
            boolean isInPlane = true;
            for (int faceVertex = 0; isInPlane && faceVertex < scene.getFaceVertexCount(face); faceVertex++) {
                isInPlane = scene.getZ(scene.getVertexIndex(face, faceVertex)) == z;
            }
            area += isInPlane ? new FaceGeometry(scene, face).getNormal().length() / 2 : 0;
        }
        Vec3 size = scene.getBounds().getSize();
        return area == 0 ? 0 : area / (size.x() * size.y());
    }

    /** Returns the maximum |x| and |z| of the vertices relative to the scene's centre, for a camera with this yaw. */
    private static Vec2 computeHalfExtent(Scene scene, Angle yaw) {
        RotationMatrix yawRotation = RotationMatrix.of(yaw.negate());
        Vec3 centre = scene.getBounds().getCentre();
        double halfWidth = 0;
        double halfDepth = 0;
        for (int vertex = 0; vertex < scene.getVertexCount(); vertex++) {
            double dx = scene.getX(vertex) - centre.x();
            double dz = scene.getZ(vertex) - centre.z();
            halfWidth = Math.max(halfWidth, Math.abs(yawRotation.rotateX(dx, dz)));
            halfDepth = Math.max(halfDepth, Math.abs(yawRotation.rotateZ(dx, dz)));
        }
        return new Vec2(halfWidth, halfDepth);
    }
}
