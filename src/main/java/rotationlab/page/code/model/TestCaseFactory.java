package rotationlab.page.code.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import rotationlab.engine.camera.Camera;
import rotationlab.engine.camera.DepthFog;
import rotationlab.engine.camera.Projection;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Angle;
import rotationlab.math.BuggyRotations;
import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.text.DecimalConverter;

/** Creates the test cases for grading: the worked example, then edge cases, then random cases from a fixed seed. */
public final class TestCaseFactory {
    private static final int RANDOM_CASE_COUNT = 12;
    private static final Vec2 ANY_POINT = new Vec2(Double.NaN, Double.NaN);

    private final RenderSettings settings = RenderSettings.createDefaults(BuiltInScene.SEVEN.getDefaults());
    private final Random random = new Random(1);
    private final JsLiteralFormatter formatter;

    private TestCaseFactory(DecimalConverter decimals) {
        formatter = new JsLiteralFormatter(decimals);
    }

    public static List<TestCase> createTestCases(CodeStage stage, DecimalConverter decimals) {
        return new TestCaseFactory(decimals).createCases(stage);
    }

    private List<TestCase> createCases(CodeStage stage) {
        return switch (stage) {
            case PROJECT ->
                appendRandomCases(
                        () -> createProjectCase(
                                nextPoint(nextInteger(1, 400)), 20 * nextInteger(10, 70), 20 * nextInteger(10, 70)),
                        createProjectCase(new Vec3(160, 80, 320), 800, 600),
                        createProjectCase(new Vec3(0, 0, 100), 800, 600),
                        createProjectCase(new Vec3(-300, -50, 100), 640, 360));
            case FROM_EYE ->
                appendRandomCases(
                        () -> createFromEyeCase(nextPoint(), nextPoint(), nextAngle()),
                        createFromEyeCase(new Vec3(160, 130, 260), new Vec3(40, 50, -60), 0),
                        createFromEyeCase(new Vec3(10, 50, 20), new Vec3(10, 50, 20), 0));
            case TURN ->
                appendRandomCases(
                        () -> createTurnCase(nextPoint(), nextAngle()),
                        createTurnCase(new Vec3(80, 50, 60), 0.5),
                        createTurnCase(new Vec3(80, 50, -60), 0.5),
                        createTurnCase(new Vec3(-80, 50, 60), 0.5),
                        createTurnCase(new Vec3(-100, 20, 0), 1),
                        createTurnCase(new Vec3(0, 20, -100), -1),
                        createTurnCase(new Vec3(-30, 0, -40), 0),
                        createTurnCase(new Vec3(0, 50, 0), 0.5));
            case WALK ->
                appendRandomCases(
                        () -> createWalkCase(nextPoint(), nextAngle(), nextInteger(-40, 40)),
                        createWalkCase(new Vec3(10, 50, -100), 0.5, 20),
                        createWalkCase(new Vec3(10, 50, -100), 0, 20),
                        createWalkCase(new Vec3(10, 50, -100), 2, -20),
                        createWalkCase(new Vec3(10, 50, -100), 1, 0));
            case CUT ->
                appendRandomCases(
                        () -> createCutCase(
                                nextPoint(nextInteger(21, 300)), nextPoint(nextInteger(-300, 0)), nextInteger(1, 20)),
                        createCutCase(new Vec3(25, -50, 25), new Vec3(100, -50, -20), 10),
                        createCutCase(new Vec3(-40, 10, -30), new Vec3(60, 90, 70), 5),
                        createCutCase(new Vec3(20, 30, 10), new Vec3(80, -30, -50), 10),
                        createCutCase(new Vec3(20, 30, 90), new Vec3(80, -30, 10), 10),
                        createCutCase(new Vec3(-160, 80, 360), new Vec3(-160, 80, -60), 1));
            case DEPTH -> createDepthCasePairs();
            case LIGHT ->
                appendRandomCases(
                        () -> createLightCase(nextInteger(1, 900), 100 * nextInteger(3, 12)),
                        createLightCase(320, 800),
                        createLightCase(0, 800),
                        createLightCase(800, 800),
                        createLightCase(1000, 800),
                        createLightCase(-200, 800));
            case PROGRAM -> List.of();
        };
    }

    private TestCase createProjectCase(Vec3 p, double width, double height) {
        Projection projection = new Projection(settings, width, height);
        double x = projection.toPixelX(p.x(), p.z());
        double y = projection.toPixelY(p.y(), p.z());
        double halfWidth = width / 2;
        return TestCase.of(
                        CodeStage.PROJECT,
                        List.of(
                                formatter.formatPoint(p),
                                formatter.formatNumber(width),
                                formatter.formatNumber(height)),
                        x,
                        y)
                .addWrongAnswer(CodeMistake.Y_NOT_FLIPPED, x, height - y)
                .addWrongAnswer(CodeMistake.NO_DIVIDE, halfWidth + halfWidth * p.x(), height / 2 - halfWidth * p.y())
                .addWrongAnswer(CodeMistake.NO_DIVIDE, halfWidth + p.x(), height / 2 - p.y())
                .addWrongAnswer(CodeMistake.NOT_CENTRED, x - halfWidth, y - height / 2)
                .addWrongAnswer(CodeMistake.NOT_CENTRED, x - halfWidth, height / 2 - y)
                .addWrongAnswer(CodeMistake.NOT_SCALED, halfWidth + p.x() / p.z(), height / 2 - p.y() / p.z())
                .addWrongAnswer(CodeMistake.NOT_SCALED, p.x() / p.z(), p.y() / p.z())
                .addWrongAnswer(CodeMistake.HEIGHT_SCALE, x, height / 2 - height / 2 * p.y() / p.z());
    }

    private TestCase createFromEyeCase(Vec3 p, Vec3 camera, double yaw) {
        Vec3 viewPoint = new Camera(CameraPose.of(camera.x(), camera.y(), camera.z(), 0)).transformToView(p);
        return TestCase.of(
                        CodeStage.FROM_EYE,
                        List.of(formatter.formatPoint(p), formatter.formatCamera(camera, yaw)),
                        toArray(viewPoint))
                .addWrongAnswer(CodeMistake.EYE_ADDED, toArray(p.plus(camera)))
                .addWrongAnswer(CodeMistake.EYE_MINUS_POINT, toArray(camera.minus(p)))
                .addWrongAnswer(CodeMistake.HEIGHT_UNCHANGED, viewPoint.x(), p.y(), viewPoint.z());
    }

    private TestCase createTurnCase(Vec3 p, double angle) {
        Vec2 pointXz = p.toXz();
        Rotation rotation = new Rotation(pointXz, Vec2.ZERO, Angle.ofRadians(angle));
        RotationMatrix matrix = RotationMatrix.of(rotation.angle());
        Vec2 expected = matrix.apply(pointXz);
        double radius = pointXz.length();
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double y = p.y();
        return TestCase.of(
                        CodeStage.TURN,
                        List.of(formatter.formatPoint(p), formatter.formatNumber(angle)),
                        toResultArray(expected, y))
                .addWrongAnswer(CodeMistake.CLOCKWISE, toResultArray(rotatePoint(pointXz, -angle), y))
                .addWrongAnswer(
                        CodeMistake.ACOS_MIRROR,
                        toResultArray(
                                radius == 0 ? ANY_POINT : BuggyRotations.rotateWithoutSignCorrection(rotation), y))
                .addWrongAnswer(
                        CodeMistake.ATAN_QUADRANT,
                        toResultArray(Vec2.fromPolar(radius, Math.atan(p.z() / p.x()) + angle), y))
                .addWrongAnswer(
                        CodeMistake.ATAN2_SWAPPED,
                        toResultArray(Vec2.fromPolar(radius, Math.atan2(p.x(), p.z()) + angle), y))
                .addWrongAnswer(
                        CodeMistake.OVERWRITTEN_X,
                        toResultArray(BuggyRotations.rotateWithOverwrittenX(pointXz, matrix), y))
                .addWrongAnswer(CodeMistake.OVERWRITTEN_X, matrix.rotateX(p.x(), expected.z()), y, expected.z())
                .addWrongAnswer(CodeMistake.SIN_COS_SWAPPED, expected.z(), y, expected.x())
                .addWrongAnswer(CodeMistake.SIN_COS_SWAPPED, p.x() * sin - p.z() * cos, y, p.x() * cos + p.z() * sin)
                .addWrongAnswer(CodeMistake.SAME_SIGNS, p.x() * cos + p.z() * sin, y, expected.z())
                .addWrongAnswer(CodeMistake.SAME_SIGNS, expected.x(), y, p.z() * cos - p.x() * sin)
                .addWrongAnswer(CodeMistake.SAME_SIGNS, expected.x(), y, p.x() * sin - p.z() * cos)
                .addWrongAnswer(CodeMistake.DEGREES, toResultArray(rotatePoint(pointXz, angle * Math.PI / 180), y))
                .addWrongAnswer(CodeMistake.DEGREES, toResultArray(rotatePoint(pointXz, angle * 180 / Math.PI), y))
                .addWrongAnswer(CodeMistake.TURN_TO, toResultArray(Vec2.fromPolar(radius, angle), y))
                .addWrongAnswer(CodeMistake.ZERO_RADIUS, toResultArray(radius == 0 ? ANY_POINT : expected, y));
    }

    private TestCase createWalkCase(Vec3 camera, double yaw, double stepLength) {
        Vec2 forward = new Vec2(0, stepLength);
        Vec2 start = camera.toXz();
        Vec2 destination = CameraPose.of(
                        camera.x(), camera.y(), camera.z(), Angle.ofRadians(yaw).degrees())
                .toWorld(forward);
        Vec2 step = destination.minus(start);
        double y = camera.y();
        return TestCase.of(
                        CodeStage.WALK,
                        List.of(formatter.formatCamera(camera, yaw), formatter.formatNumber(stepLength)),
                        toResultArray(destination, y, yaw))
                .addWrongAnswer(
                        CodeMistake.WALK_CLOCKWISE, toResultArray(start.plus(rotatePoint(forward, -yaw)), y, yaw))
                .addWrongAnswer(
                        CodeMistake.WALK_SWAPPED, toResultArray(start.plus(Vec2.fromPolar(stepLength, yaw)), y, yaw))
                .addWrongAnswer(
                        CodeMistake.WALK_SWAPPED, toResultArray(start.plus(new Vec2(-step.z(), -step.x())), y, yaw))
                .addWrongAnswer(
                        CodeMistake.DEGREES,
                        toResultArray(start.plus(rotatePoint(forward, yaw * Math.PI / 180)), y, yaw))
                .addWrongAnswer(
                        CodeMistake.DEGREES,
                        toResultArray(start.plus(rotatePoint(forward, yaw * 180 / Math.PI)), y, yaw))
                .addWrongAnswer(CodeMistake.BACKWARDS, toResultArray(start.minus(step), y, yaw))
                .addWrongAnswer(CodeMistake.STEP_ONLY, toResultArray(step, Double.NaN, yaw));
    }

    private TestCase createCutCase(Vec3 a, Vec3 b, double near) {
        Vec3 expected = intersectNearPlane(a, b, near);
        Vec3 pointAtZeroZ = a.plus(b.minus(a).times(a.z() / (a.z() - b.z())));
        return TestCase.of(
                        CodeStage.CUT,
                        List.of(formatter.formatPoint(a), formatter.formatPoint(b), formatter.formatNumber(near)),
                        toArray(expected))
                .addWrongAnswer(CodeMistake.WRONG_END, toArrayWithAnyZ(a.plus(b).minus(expected)))
                .addWrongAnswer(
                        CodeMistake.WRONG_END, toArrayWithAnyZ(a.times(2).minus(expected)))
                .addWrongAnswer(CodeMistake.NOT_SLID, a.x(), a.y(), near)
                .addWrongAnswer(CodeMistake.NOT_SLID, b.x(), b.y(), near)
                .addWrongAnswer(CodeMistake.NOT_SLID, expected.x(), a.y(), near)
                .addWrongAnswer(CodeMistake.CUT_AT_ZERO, toArrayWithAnyZ(pointAtZeroZ))
                .addWrongAnswer(CodeMistake.START_NOT_ADDED, toArrayWithAnyZ(expected.minus(a)));
    }

    /** Clips the edge with the engine's own code. The nearer end of the clipped edge is the intersection. */
    private static Vec3 intersectNearPlane(Vec3 a, Vec3 b, double near) {
        VertexBuffer edge = new VertexBuffer();
        edge.setVertexCount(2);
        edge.setVertex(0, a.x(), a.y(), a.z());
        edge.setVertex(1, b.x(), b.y(), b.z());
        edge.clipToDepthRange(near, Double.MAX_VALUE);
        int nearerIndex = edge.getZ(0) <= edge.getZ(1) ? 0 : 1;
        return new Vec3(edge.getX(nearerIndex), edge.getY(nearerIndex), edge.getZ(nearerIndex));
    }

    /**
     * Creates pairs of a nearer and a farther face. Each pair has the same order by centroid, nearest vertex and
     * farthest vertex, in both depth and distance, so that any of those sort keys passes.
     */
    private List<TestCase> createDepthCasePairs() {
        List<Vec3> triangle = List.of(new Vec3(25, -50, 280), new Vec3(100, -50, 235), new Vec3(85, 55, 285));
        List<TestCase> testCases =
                new ArrayList<>(List.of(createDepthCase(triangle), createDepthCase(translateAlongZ(triangle, 100, 0))));
        testCases.add(createDepthCase(createRandomWall(200, 220)));
        testCases.add(createDepthCase(triangle));
        for (int i = 0; i < RANDOM_CASE_COUNT; i++) {
            double z = 10 * nextInteger(5, 30);
            List<Vec3> nearer = createRandomWall(z, z + 10 * nextInteger(10, 20));
            testCases.add(createDepthCase(i % 2 == 0 ? nearer : translateAlongZ(nearer, 0, 2)));
            testCases.add(createDepthCase(translateAlongZ(nearer, 10 * nextInteger(2, 6), i % 2 == 0 ? 2 : 0)));
        }
        return testCases;
    }

    private List<Vec3> createRandomWall(double nearZ, double farZ) {
        double x = 10 * nextInteger(-6, 6);
        return List.of(new Vec3(x, -50, nearZ), new Vec3(x, 50, nearZ), new Vec3(x, 50, farZ), new Vec3(x, -50, farZ));
    }

    /** Returns the face moved by {@code distance} along +z, with its vertices listed from {@code firstIndex}. */
    private static List<Vec3> translateAlongZ(List<Vec3> vertices, double distance, int firstIndex) {
        List<Vec3> translated = new ArrayList<>();
        for (int i = 0; i < vertices.size(); i++) {
            translated.add(vertices.get((firstIndex + i) % vertices.size()).plus(new Vec3(0, 0, distance)));
        }
        return translated;
    }

    private TestCase createDepthCase(List<Vec3> vertices) {
        List<String> points = new ArrayList<>();
        double sum = 0;
        for (Vec3 vertex : vertices) {
            points.add(formatter.formatPoint(vertex));
            sum += vertex.z();
        }
        return TestCase.of(CodeStage.DEPTH, List.of("[" + String.join(", ", points) + "]"), sum / vertices.size())
                .addWrongAnswer(CodeMistake.REVERSED, -sum / vertices.size())
                .addWrongAnswer(CodeMistake.NOT_AVERAGED, sum)
                .addWrongAnswer(CodeMistake.ONE_CORNER, vertices.get(0).z())
                .addWrongAnswer(CodeMistake.ONE_CORNER, vertices.get(2).z())
                .addWrongAnswer(
                        CodeMistake.ONE_CORNER,
                        vertices.get(vertices.size() - 1).z());
    }

    private TestCase createLightCase(double z, double fogDistance) {
        // With 1e9 brightness levels, the engine's quantisation error is below the grading tolerance.
        double brightness = new DepthFog(settings.withValue(RenderSetting.FAR_DISTANCE, fogDistance)
                        .withValue(RenderSetting.FOG_LEVELS, 1e9))
                .computeBrightness(z);
        double unclamped = 1 - z / fogDistance;
        return TestCase.of(
                        CodeStage.LIGHT,
                        List.of(formatter.formatNumber(z), formatter.formatNumber(fogDistance)),
                        brightness)
                .addWrongAnswer(
                        CodeMistake.NOT_CLAMPED, unclamped == Numerics.clamp(unclamped, 0, 1) ? unclamped : Double.NaN)
                .addWrongAnswer(CodeMistake.INVERTED, z / fogDistance)
                .addWrongAnswer(CodeMistake.INVERTED, 1 - brightness)
                .addWrongAnswer(CodeMistake.BRACKETS, (1 - z) / fogDistance)
                .addWrongAnswer(CodeMistake.BRACKETS, Numerics.clamp((1 - z) / fogDistance, 0, 1));
    }

    private static List<TestCase> appendRandomCases(Supplier<TestCase> createRandomCase, TestCase... fixedCases) {
        List<TestCase> testCases = new ArrayList<>(List.of(fixedCases));
        for (int i = 0; i < RANDOM_CASE_COUNT; i++) {
            testCases.add(createRandomCase.get());
        }
        return testCases;
    }

    /** Returns a random integer from {@code min} to {@code max} inclusive. */
    private double nextInteger(int min, int max) {
        return min + Math.floor(random.nextDouble() * (max - min + 1));
    }

    private double nextAngle() {
        return nextInteger(-70, 70) / 10;
    }

    private Vec3 nextPoint() {
        return nextPoint(nextInteger(-200, 200));
    }

    private Vec3 nextPoint(double z) {
        return new Vec3(nextInteger(-200, 200), nextInteger(-100, 100), z);
    }

    private static Vec2 rotatePoint(Vec2 p, double radians) {
        return RotationMatrix.of(Angle.ofRadians(radians)).apply(p);
    }

    private static double[] toArray(Vec3 p) {
        return new double[] {p.x(), p.y(), p.z()};
    }

    private static double[] toArrayWithAnyZ(Vec3 p) {
        return new double[] {p.x(), p.y(), Double.NaN};
    }

    private static double[] toResultArray(Vec2 pointXz, double y) {
        return new double[] {pointXz.x(), y, pointXz.z()};
    }

    private static double[] toResultArray(Vec2 pointXz, double y, double yaw) {
        return new double[] {pointXz.x(), y, pointXz.z(), yaw};
    }
}
