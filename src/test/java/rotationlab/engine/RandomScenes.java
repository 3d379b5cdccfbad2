package rotationlab.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.math.Angle;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;

/** Generates seeded scenes of intersecting, coplanar and degenerate faces, with camera poses and render settings. */
public final class RandomScenes {
    private final Random random;

    public RandomScenes(long seed) {
        random = new Random(seed);
    }

    public List<Face> generateFaces(int count) {
        List<Face> faces = new ArrayList<>();
        while (faces.size() < count) {
            Vec3 a = generateGridPoint(200);
            Vec3 u = generateGridPoint(120);
            Vec3 v = generateGridPoint(120);
            switch (random.nextInt(6)) {
                case 0 -> faces.add(createFace(a, a.plus(u), a.plus(v).times(0.5 + random.nextDouble())));
                case 1 -> faces.add(createParallelogram(a, u, v));
                case 2 -> faces.add(createParallelogram(a, new Vec3(u.x(), 0, u.z()), new Vec3(0, v.y(), 0)));
                case 3 -> faces.add(createParallelogram(a, new Vec3(u.x(), 0, 0), new Vec3(0, 0, v.z())));
                case 4 -> {
                    faces.add(createParallelogram(a, u, v));
                    faces.add(createParallelogram(a.plus(u.times(0.3)).plus(v.times(0.1)), v, u.times(0.6)));
                }
                default ->
                    faces.add(
                            random.nextBoolean() ? createFace(a, a.plus(u), a.plus(u.times(2))) : createFace(a, a, a));
            }
        }
        return faces;
    }

    /** Mutually intersecting triangles, with every coordinate in [−100, 100]. */
    public List<Face> generateIntersectingTriangles(int count) {
        List<Face> faces = new ArrayList<>();
        while (faces.size() < count) {
            faces.add(createFace(generatePoint(100), generatePoint(100), generatePoint(100)));
        }
        return faces;
    }

    public Vec3 generatePoint(double extent) {
        return new Vec3(
                generateDouble(-extent, extent), generateDouble(-extent, extent), generateDouble(-extent, extent));
    }

    /** Half the poses are on the scene's grid, where the camera is often in the plane of a face. */
    public CameraPose generateLevelPose() {
        Vec3 position = generateGridPoint(160);
        return random.nextBoolean()
                ? CameraPose.of(position.x(), position.y(), position.z(), 45 * random.nextInt(8))
                : CameraPose.of(
                        generateDouble(-200, 200),
                        generateDouble(-80, 80),
                        generateDouble(-200, 200),
                        generateDouble(-180, 180));
    }

    /** The pitch is 0 in a third of the poses, a multiple of 45° in another third, and otherwise uniform in ±90°. */
    public CameraPose generatePitchedPose() {
        int kind = random.nextInt(3);
        return generateLevelPose()
                .withPitch(
                        new Angle(kind == 0 ? 0 : kind == 1 ? 45 * (random.nextInt(5) - 2) : generateDouble(-90, 90)));
    }

    public RenderSettings generateSettings() {
        return TestRendering.DEFAULTS
                .withValue(RenderSetting.ZOOM_X, generateDouble(0.2, 1))
                .withValue(RenderSetting.ZOOM_Y, generateDouble(0.2, 1))
                .withValue(RenderSetting.CENTRE_X, generateDouble(0.2, 0.8))
                .withValue(RenderSetting.CENTRE_Y, generateDouble(0.2, 0.8))
                .withValue(
                        RenderSetting.NEAR_DISTANCE,
                        random.nextBoolean() ? RenderSetting.NEAR_DISTANCE.getMin() : generateDouble(1, 60))
                .withValue(RenderSetting.FAR_DISTANCE, generateDouble(200, 1500));
    }

    public double generateDouble(double min, double max) {
        return min + (max - min) * random.nextDouble();
    }

    private Face createParallelogram(Vec3 a, Vec3 u, Vec3 v) {
        return createFace(a, a.plus(u), a.plus(u).plus(v), a.plus(v));
    }

    private Face createFace(Vec3... vertices) {
        return Face.of("", 0x404040 | random.nextInt(1 << 24), vertices);
    }

    private Vec3 generateGridPoint(int extent) {
        return new Vec3(
                generateGridCoordinate(extent),
                generateGridCoordinate(extent / 2 + 20),
                generateGridCoordinate(extent));
    }

    private int generateGridCoordinate(int extent) {
        return 40 * (random.nextInt(2 * (extent / 40) + 1) - extent / 40);
    }
}
