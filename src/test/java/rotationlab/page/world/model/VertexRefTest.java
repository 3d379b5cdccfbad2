package rotationlab.page.world.model;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import rotationlab.display.ExplanationStep;
import rotationlab.display.VirtualNode;
import rotationlab.engine.RandomScenes;
import rotationlab.engine.TestRendering;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.VertexTrace;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.lesson.view.Calculator;
import rotationlab.page.world.model.camera.MapPanZoom;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.camera.WorldStates;
import rotationlab.page.world.view.vertex.VertexTraceEquations;
import rotationlab.page.world.view.vertex.VertexTraceSteps;
import rotationlab.rotation.RotationUrlCodec;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.text.Localizer;
import rotationlab.text.TestLocalizers;

class VertexRefTest {
    /**
     * The face is parallel to the screen and extends right and down from the vertex, so its first pixel is the
     * vertex's.
     */
    @Property(tries = 300, seed = "1")
    void tracedPixelMatchesTheRasterizedVertex(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        CameraPose pose = random.generateLevelPose().withPitch(new Angle(0));
        RenderSettings settings = random.generateSettings()
                .withValue(RenderSetting.LEFT, random.generateDouble(0, 0.2))
                .withValue(RenderSetting.RIGHT, random.generateDouble(0.8, 1))
                .withValue(RenderSetting.HEIGHT, random.generateDouble(0.7, 1))
                .withValue(RenderSetting.FOG_LEVELS, (int) random.generateDouble(2, 256))
                .withValue(RenderSetting.VISIBILITY_MODE, (int) random.generateDouble(0, 3));
        double depth = random.generateDouble(61, 150);
        double x = random.generateDouble(-0.3, 0.3) * depth;
        double y = pose.position().y() + random.generateDouble(-0.2, 0.2) * depth;
        Vec2 from = pose.toWorld(new Vec2(x, depth));
        Vec2 to = pose.toWorld(new Vec2(x + 900, depth));
        Vec3 vertex = new Vec3(from.x(), y, from.z());
        Face face = Face.of("", 0xffffff, vertex, new Vec3(to.x(), y, to.z()), new Vec3(from.x(), y - 900, from.z()));
        WorldState state = WorldStates.fromFaces(List.of(face)).withPose(pose).withOverrides(settings);
        VertexTrace trace = VertexTraceEquations.createForView(
                        new VertexRef(0, 0), state, TestRendering.WIDTH, TestRendering.HEIGHT)
                .getTrace();
        TestRendering drawn = TestRendering.of(List.of(face), pose, settings);
        int column = (int) Math.floor(trace.pixelX());
        int row = (int) Math.floor(trace.pixelY());
        var window = drawn.frame().getView().projection().getScissor();
        Assume.that(window.containsPoint(column - 1, row - 1) && window.containsPoint(column + 2, row + 2));

        assertTrue(drawn.isBackground(column - 1, row + 1) && drawn.isBackground(column + 1, row - 1));
        double full = getGreenLevel(drawn, column + 1, row + 1);
        assertEquals(column + 1 - trace.pixelX(), getGreenLevel(drawn, column, row + 1) / full, 0.15);
        assertEquals(row + 1 - trace.pixelY(), getGreenLevel(drawn, column + 1, row) / full, 0.06);
    }

    @Property(tries = 200, seed = "2")
    void lessonLinksReproduceTheYawAndPitchRotations(@ForAll long seed) {
        WorldState state = WorldStates.fromFragment("").withPose(createPitchedPose(new RandomScenes(seed)));
        VertexRef vertex = new VertexRef(Math.floorMod(seed, 7), Math.floorMod(seed, 3));
        Vec3 viewPosition = createEquations(vertex, state).getTrace().viewPosition();
        assertEquals(
                viewPosition.x(),
                solveLinkedLesson(vertex, state, PipelineStage.YAW).x(),
                1e-5);
        assertEquals(
                0,
                solveLinkedLesson(vertex, state, PipelineStage.PITCH)
                        .getDistanceTo(new Vec2(viewPosition.z(), viewPosition.y())),
                1e-5);
    }

    @Property(tries = 150, seed = "3")
    void everyDisplayedEquationEvaluatesToItsResult(@ForAll long seed) {
        RandomScenes random = new RandomScenes(seed);
        CameraPose pose = createPitchedPose(random);
        WorldState state = WorldStates.fromFragment("")
                .withPose(seed % 2 == 0 ? pose : pose.withPitch(new Angle(0)))
                .withOverrides(random.generateSettings());
        int equationCount = 0;
        for (PipelineStage stage : PipelineStage.getStagesFor(state.pose())) {
            for (VirtualNode line : findNodes(
                    renderStepBodies(new VertexRef(Math.floorMod(seed, 7), 1), state, stage, false), "equation")) {
                Calculator.assertReproducible(line, false);
                equationCount++;
            }
        }
        assertTrue(equationCount >= 7);
    }

    /** The expected matrix is the product of the pitch and yaw rotations, expanded by hand. */
    @Property(tries = 100, seed = "4")
    void viewMatrixIsPitchTimesYawAndGivesTheDisplayedVertex(@ForAll long seed) {
        WorldState state = WorldStates.fromFragment("").withPose(createPitchedPose(new RandomScenes(seed)));
        String text = renderStepBodies(new VertexRef(3, 2), state, PipelineStage.PITCH, true)
                .getChildren()
                .get(1)
                .getTextContent();
        double[] displayed = Arrays.stream(text.replace('−', '-').split(" +", -1))
                .filter(token -> token.matches("-?[0-9.]+"))
                .mapToDouble(Double::parseDouble)
                .toArray();
        double yaw = Math.toRadians(state.pose().yaw().degrees());
        double pitch = Math.toRadians(state.pose().pitch().degrees());
        double[] columns = {
            Math.cos(yaw),
            Math.sin(yaw) * Math.sin(pitch),
            -Math.sin(yaw) * Math.cos(pitch),
            0,
            Math.cos(pitch),
            Math.sin(pitch),
            Math.sin(yaw),
            -Math.cos(yaw) * Math.sin(pitch),
            Math.cos(yaw) * Math.cos(pitch)
        };
        assertArrayEquals(columns, Arrays.copyOf(displayed, 9), 0.00005);
        for (int row = 0; row < 3; row++) {
            assertEquals(
                    displayed[12 + row],
                    displayed[row] * displayed[9]
                            + displayed[3 + row] * displayed[10]
                            + displayed[6 + row] * displayed[11],
                    0.005);
        }
    }

    @Test
    void formatsEveryStepInEveryLanguageForAnyPose() {
        for (String fragment : List.of(
                "",
                "yaw=-20",
                "yaw=180",
                "z=70",
                "x=-45&y=120&z=70",
                "near=200",
                "light=90",
                "pitch=90",
                "yaw=95&pitch=-30")) {
            WorldState state = WorldStates.fromFragment(fragment);
            for (Localizer localizer : TestLocalizers.getAll()) {
                for (PipelineStage stage : PipelineStage.getStagesFor(state.pose())) {
                    List<ExplanationStep> steps = createSteps(new VertexRef(0, 3), state, localizer)
                            .buildSteps(stage, fragment.length() % 2 == 0);
                    for (ExplanationStep step : steps) {
                        String text = VirtualNode.createElement("li")
                                .add(step.title())
                                .add(step.outcome())
                                .addAll(step.body())
                                .getTextContent();
                        assertFalse(text.contains("NaN") || text.contains("Infinity") || text.contains("{"), text);
                    }
                    assertEquals(fragment.contains("pitch") ? 9 : 8, steps.size());
                }
            }
        }
    }

    @Test
    void clipsTheEdgeOfAVertexBehindTheCameraAtTheNearPlane() {
        WorldState state = WorldStates.fromFragment("near=10");
        // The left wall's bottom edge runs along x = −160, from 60 behind the camera to 360 ahead. The camera's y is
        // 50.
        assertEquals(
                List.of(new VertexRef.ClippedEdge(new Vec3(-160, -50, 360), new Vec3(-160, -50, 10))),
                new VertexRef(4, 0).findClippedEdges(state.loadedScene().getScene(), state.createViewParameters(1, 1)));
        VirtualNode fractionEquation = findNodes(
                        renderStepBodies(new VertexRef(4, 0), state, PipelineStage.NEAR_CLIPPING, false), "equation")
                .get(0);
        assertTrue(
                Calculator.toExpressionText(fractionEquation).endsWith("≈0.1667"),
                Calculator.toExpressionText(fractionEquation));
        assertEquals(
                new Vec3(-160, -50, 10),
                new VertexRef(4, 1)
                        .findClippedEdges(state.loadedScene().getScene(), state.createViewParameters(1, 1))
                        .get(0)
                        .intersection());
    }

    @Test
    void picksTheTappedVertexWithAPitchedCamera() {
        WorldState state = WorldStates.fromFragment("y=200&yaw=10&pitch=-35");
        VertexPicker picker = VertexPicker.of(WorldStates.createRenderJob(state).drawFrame(), state);
        VertexTrace tip = VertexTrace.of(new Vec3(85, 105, 185), picker.frame().getView());
        assertEquals(new VertexRef(3, 2), picker.findNearest(tip.pixelX() + 1, tip.pixelY() - 1));
    }

    @Test
    void keyboardCyclesThroughExactlyTheVisibleVertices() {
        WorldState state = WorldStates.fromFragment("");
        Scene scene = state.loadedScene().getScene();
        VertexPicker picker =
                new VertexPicker(WorldStates.createRenderJob(state).drawFrame(), false);
        Set<Vec3> visited = new HashSet<>();
        VertexRef vertex = picker.findProminent();
        for (int i = 0; i < 30; i++) {
            VertexRef next = picker.findAdjacent(vertex, 1);
            assertEquals(
                    vertex.getPosition(scene), picker.findAdjacent(next, -1).getPosition(scene));
            visited.add(next.getPosition(scene));
            vertex = next;
        }
        // Six of the pillar, three of the sail and four of the back wall.
        assertEquals(13, visited.size());
        VertexPicker shiftedPicker = new VertexPicker(
                WorldStates.createRenderJob(WorldStates.fromFragment("x=-45")).drawFrame(), false);
        assertFalse(shiftedPicker.isVisible(
                VertexTrace.of(new Vec3(-45, 50, 260), shiftedPicker.frame().getView())));
    }

    @Test
    void mapCyclesThroughVerticesAtTheSamePosition() {
        WorldState state = WorldStates.fromFragment("");
        MapViewport viewport = MapPanZoom.of(state.loadedScene()).createViewport(state, 400, 300);
        VertexPicker picker =
                new VertexPicker(WorldStates.createRenderJob(state).drawFrame(), false);
        Vec2 pixel = viewport.toPixel(new Vec2(-158, -157));
        VertexRef top = picker.findOnMap(viewport, pixel, null);
        assertEquals(
                new Vec3(-160, 130, -160), top.getPosition(state.loadedScene().getScene()));
        assertEquals(
                new Vec3(-160, 0, -160),
                picker.findOnMap(viewport, pixel, top)
                        .getPosition(state.loadedScene().getScene()));
    }

    private static CameraPose createPitchedPose(RandomScenes random) {
        return random.generateLevelPose().withPitch(new Angle(random.generateDouble(-90, 90)));
    }

    private static VirtualNode renderStepBodies(
            VertexRef vertex, WorldState state, PipelineStage stage, boolean matrix) {
        VirtualNode container = VirtualNode.createElement("div");
        createSteps(vertex, state, TestLocalizers.ENGLISH)
                .buildSteps(stage, matrix)
                .forEach(step -> container.addAll(step.body()));
        return container;
    }

    /** Returns every element whose class or id is {@code name}. */
    private static List<VirtualNode> findNodes(VirtualNode node, String name) {
        if (node.getAttributes().stream()
                .anyMatch(attribute -> attribute.value().equals(name))) {
            return List.of(node);
        }
        return node.getChildren().stream()
                .flatMap(child -> findNodes(child, name).stream())
                .toList();
    }

    private static Vec2 solveLinkedLesson(VertexRef vertex, WorldState state, PipelineStage stage) {
        String href = findNodes(renderStepBodies(vertex, state, stage, false), "open-lesson")
                .get(0)
                .getAttributes()
                .get(1)
                .value();
        return RotationUrlCodec.readRotation(TestLocalizers.parseFragment(href)).rotateByMatrix();
    }

    private static double getGreenLevel(TestRendering drawn, int x, int y) {
        return ((drawn.rasterizer().getColourAt(x, y) >> 8) & 255) - 24;
    }

    private static VertexTraceEquations createEquations(VertexRef vertex, WorldState state) {
        return VertexTraceEquations.createForView(vertex, state, 800, 600);
    }

    private static VertexTraceSteps createSteps(VertexRef vertex, WorldState state, Localizer localizer) {
        return new VertexTraceSteps(createEquations(vertex, state), localizer, TestLocalizers::toFragment);
    }
}
