package rotationlab.page.world.view;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.TestRendering;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.page.world.model.DrawOrderTutorialStep;
import rotationlab.page.world.model.camera.RenderJob;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.camera.WorldStates;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;

class DrawOrderTest {
    @Test
    void eachTutorialStepRendersCorrectlyOrIncorrectlyAsDescribed() {
        for (DrawOrderTutorialStep step : DrawOrderTutorialStep.values()) {
            WorldState state = step.applySettings(WorldState.createInitial(step.loadScene()));
            assertEquals(step, DrawOrderTutorialStep.findMatching(state));
            boolean expectedCorrect = step == DrawOrderTutorialStep.SORTING_WORKS
                    || step == DrawOrderTutorialStep.SPLITTING_WORKS
                    || step == DrawOrderTutorialStep.DEPTH_BUFFER;
            // The depth buffer takes fewer samples than the span rasterizer, so a few edge pixels may differ.
            double tolerance = step == DrawOrderTutorialStep.DEPTH_BUFFER ? 0.0005 : 0;
            assertTrue(
                    expectedCorrect
                            ? computeMismatchFraction(state) <= tolerance
                            : computeMismatchFraction(state) > 0.001,
                    step + " " + computeMismatchFraction(state));
        }
    }

    @Test
    void noDrawOrderResolvesCyclicOverlap() {
        Scene planks = BuiltInScene.CYCLE.createScene(0, 0);
        for (int first = 0; first < 3; first++) {
            for (int step = 1; step <= 2; step++) {
                List<Face> faces = List.of(
                        planks.getFace(first),
                        planks.getFace((first + step) % 3),
                        planks.getFace((first + 2 * step) % 3));
                WorldState state = WorldStates.fromFaces(faces)
                        .withPose(BuiltInScene.CYCLE.getDefaults().startPose());
                assertTrue(computeMismatchFraction(
                                state.withSetting(RenderSetting.VISIBILITY_MODE, VisibilityMode.NONE.getNumber()))
                        > 0.001);
            }
        }
    }

    @Test
    void partialFramesRunFromFarthestFaceToCompleteFrame() {
        RenderJob job = WorldStates.createRenderJob(WorldStates.fromFragment("scene=floor&order=centre"));
        RenderedFrame frame = job.drawFrame();
        int[] completePixels = job.rasterizer().getPixels().clone();
        int wallColour = job.rasterizer().getColourAt(160, 110);
        job.createPipeline().drawPartialFrame(frame, 1);
        assertEquals(
                "back wall",
                frame.getTree().getScene().getFaceName(frame.getTree().getMesh().getFace(frame.getPolygon(0))));
        assertTrue(TestRendering.computeColourDifference(
                        wallColour, job.rasterizer().getColourAt(160, 110))
                > 30);
        job.createPipeline().drawPartialFrame(frame, frame.getPolygonCount());
        assertArrayEquals(completePixels, job.rasterizer().getPixels());
    }

    @Test
    void classifiesEachCulledFace() {
        WorldState state = WorldStates.fromFaces(List.of(
                        Face.createWall("", 0, -50, 100, 50, 100, 100),
                        Face.createWall("", 0, -20, 200, 20, 200, 50),
                        Face.createWall("", 0, 0, 20, 0, 40, 100),
                        Face.createWall("", 0, 300, 100, 400, 100, 100),
                        Face.createWall("", 0, 600, 1100, 700, 1100, 100),
                        Face.createWall("", 0, -50, -100, 50, -100, 100)))
                .withPose(CameraPose.of(0, 50, 0, 0));
        VisibilityClassifier classifier =
                new VisibilityClassifier(WorldStates.createRenderJob(state).drawFrame());
        assertEquals(
                List.of(
                        FaceVisibility.DRAWN,
                        FaceVisibility.OCCLUDED,
                        FaceVisibility.TOO_THIN,
                        FaceVisibility.OUTSIDE_VIEWPORT,
                        FaceVisibility.BEYOND_FAR_PLANE,
                        FaceVisibility.BEHIND_NEAR_PLANE),
                IntStream.range(0, 6).mapToObj(classifier::classifyFace).toList());
        assertEquals(
                List.of(new VisibilityClassifier.CulledFace(1, 200)),
                classifier.groupCulledFaces().get(0).getNearestFaces());
    }

    @Test
    void drawnAndCulledFacesSumToTheFaceCount() {
        RenderedFrame frame = WorldStates.createRenderJob(WorldStates.fromFragment("scene=maze&faces=10000&yaw=20"))
                .drawFrame();
        int culledCount = new VisibilityClassifier(frame)
                .groupCulledFaces().stream()
                        .mapToInt(VisibilityClassifier.VisibilityGroup::getFaceCount)
                        .sum();
        assertEquals(10_000, culledCount + frame.getDrawnFaces().size());
    }

    private static double computeMismatchFraction(WorldState state) {
        RenderJob actual = WorldStates.createRenderJob(state);
        RenderJob expected = WorldStates.createRenderJob(
                state.withSetting(RenderSetting.VISIBILITY_MODE, VisibilityMode.EXACT.getNumber()));
        actual.drawFrame();
        expected.drawFrame();
        return ImageDiffOverlay.markDifferences(actual.rasterizer(), expected.rasterizer(), 2);
    }
}
