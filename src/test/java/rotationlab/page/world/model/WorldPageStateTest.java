package rotationlab.page.world.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.WalkControls;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.edit.EditorActions;
import rotationlab.page.world.model.edit.SceneSwitchActions;
import rotationlab.scene.BuiltInScene;
import rotationlab.text.InvalidInputException;
import rotationlab.text.TestLocalizers;

class WorldPageStateTest {
    private final WorldPageState initial = WorldPageState.createInitial(TestLocalizers.ENGLISH, "page");
    private final WorldPageState moved = initial.withViewer(
            initial.viewer().withWorld(WalkControls.applySteps(initial.viewer().world(), 1, 0)));

    @Test
    void selectingAFaceLeavesTheViewerUnchanged() {
        assertSame(
                moved.viewer(), moved.withEditor(moved.editor().selectFace(0)).viewer());
    }

    @Test
    void anEditUpdatesTheDisplayedSceneAndKeepsTheCameraPose() throws InvalidInputException {
        WorldPageState edited =
                moved.withEditor(EditorActions.deleteSelectedFace(moved.editor().selectFace(0)));
        assertEquals(6, edited.viewer().world().loadedScene().getScene().getFaceCount());
        assertEquals(moved.viewer().world().pose(), edited.viewer().world().pose());
    }

    @Test
    void aSceneSwitchMovesTheCameraToTheStartPose() {
        LoadedScene box = LoadedScene.of(BuiltInScene.BOX);
        WorldState world = moved.withEditor(SceneSwitchActions.openBuiltInScene(moved.editor(), box))
                .viewer()
                .world();
        assertSame(box, world.loadedScene());
        assertTrue(world.isAtStart());
    }
}
