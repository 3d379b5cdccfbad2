package rotationlab.page.world.model.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.camera.WorldUrlCodec;
import rotationlab.scene.BuiltInScene;
import rotationlab.scene.CameraPose;
import rotationlab.scene.history.Edit;
import rotationlab.text.InvalidInputException;
import rotationlab.text.TestLocalizers;
import rotationlab.text.UrlParameterReader;

class EditorStateTest {
    private static final String ENCODED_WALL = "v1_0_50_-100_0_20_1_800_0_w_-100_200_100_200_100_end";

    @Test
    void undoRevertsEditsAndThenReturnsToThePreviousScene() throws InvalidInputException {
        EditorState first = addWall(addWall(EditorStates.createEmpty()));
        EditorState second = addWall(SceneSwitchActions.openEmptyScene(first));
        assertEquals(0, second.undoStep().getScene().getFaceCount());
        assertEquals(first.getRevision(), second.undoStep().undoStep().getRevision());
        assertEquals(1, second.undoStep().undoStep().undoStep().getScene().getFaceCount());
        assertEquals(
                second.getRevision().encodedScene(),
                second.undoStep().undoStep().redoStep().redoStep().getRevision().encodedScene());
    }

    @Test
    void redoAdvancesToTheNextSceneAtTheEditWhereItWasOpened() throws InvalidInputException {
        EditorState partlyUndone = addWall(addWall(EditorStates.createEmpty())).undoStep();
        EditorState box = SceneSwitchActions.openBuiltInScene(partlyUndone, LoadedScene.of(BuiltInScene.BOX));
        assertEquals(
                box.getRevision().id(),
                box.undoStep().undoStep().redoStep().redoStep().getRevision().id());
    }

    @Test
    void undoingEverythingChangesTheDocumentIdAndANewEditLosesTheRedoSteps() throws InvalidInputException {
        EditorState drawn = addWall(EditorStates.createEmpty());
        assertEquals(
                drawn.getRevision().getDocumentId(),
                addWall(drawn).undoStep().getRevision().getDocumentId());
        assertFalse(drawn.undoStep().getRevision().hasUserWork());
        assertNotEquals(
                drawn.getRevision().getDocumentId(),
                drawn.undoStep().getRevision().getDocumentId());
        assertTrue(drawn.undoStep()
                .getRevision()
                .losesRedoStepsTo(addWall(drawn.undoStep()).getRevision()));
    }

    @Test
    void builtInSceneIsLocalizedAndIsRestoredByUndo() throws InvalidInputException {
        EditorState english = EditorStates.of(BuiltInScene.SEVEN);
        EditorState edited = addWall(english.withLocalizer(TestLocalizers.RUSSIAN));
        assertNotEquals(english.getScene().getFaceName(0), edited.getScene().getFaceName(0));
        assertEquals("стена 8", edited.getScene().getFaceName(7));
        assertEquals(
                edited.getScene(), edited.withLocalizer(TestLocalizers.POLISH).getScene());
        assertFalse(edited.getRevision().isBuiltIn());
        assertEquals(
                BuiltInScene.SEVEN,
                edited.undoStep().getRevision().toLoadedScene().builtIn());
    }

    @Test
    void urlWithoutASceneKeepsACustomSceneUnlessItHasABookmark() {
        EditorState custom = openUrl(EditorStates.of(BuiltInScene.SEVEN), "scene=" + ENCODED_WALL, "");
        assertSame(custom, openUrl(custom, "light=900", ""));
        assertSame(custom, openUrl(custom, "scene=" + ENCODED_WALL, ""));
        assertEquals(
                BuiltInScene.SEVEN,
                openUrl(custom, "", "earlier").getRevision().toLoadedScene().builtIn());
        assertEquals(
                BuiltInScene.SEVEN,
                openUrl(EditorStates.of(BuiltInScene.BOX), "", "")
                        .getRevision()
                        .toLoadedScene()
                        .builtIn());
    }

    @Test
    void bookmarkRestoresASceneTooLargeForTheUrl() throws InvalidInputException {
        EditorState large = addWall(SceneSwitchActions.openBuiltInScene(
                EditorStates.createEmpty(), LoadedScene.of(BuiltInScene.MAZE, 5000, 1)));
        EditorState box = SceneSwitchActions.openBuiltInScene(large, LoadedScene.of(BuiltInScene.BOX));
        assertTrue(box.history().hasWorkTooLargeForUrl());
        assertEquals(
                large.getRevision(),
                openUrl(box, "scene=v1_file", large.getRevision().getDocumentId())
                        .getRevision());

        UrlParameterReader newParameters = TestLocalizers.parseFragment("scene=v1_file");
        assertSame(box, SceneSwitchActions.openFromUrl(box, newParameters, null, ""));
        assertEquals(1, newParameters.getErrors().size());
    }

    @Test
    void savedWorkMatchesOnlyItsOriginalAndFinalUrls() throws InvalidInputException {
        EditorState opened = openUrl(EditorStates.of(BuiltInScene.SEVEN), "scene=" + ENCODED_WALL, "");
        SceneRevision work = addWall(opened).getRevision();
        assertTrue(opened.getRevision().matchesSavedWork(work.toSavedScene().serializeHeader(), work.encodedScene()));
        assertTrue(openUrl(opened, "scene=" + work.encodedScene(), "")
                .getRevision()
                .matchesSavedWork(work.toSavedScene().serializeHeader(), work.encodedScene()));
        assertFalse(openUrl(opened, "scene=" + ENCODED_WALL.replace("800", "900"), "")
                .getRevision()
                .matchesSavedWork(work.toSavedScene().serializeHeader(), work.encodedScene()));
        SceneRevision drawn = addWall(EditorStates.createEmpty()).getRevision();
        assertFalse(EditorStates.createEmpty()
                .getRevision()
                .matchesSavedWork(drawn.toSavedScene().serializeHeader(), drawn.encodedScene()));
    }

    @Test
    void undoAfterAReloadStopsAtTheBaseScene() throws InvalidInputException {
        EditorState drawn = addWall(EditorStates.createEmpty());
        EditorState reloaded = SceneSwitchActions.clearEarlierScenes(openUrl(
                EditorStates.of(BuiltInScene.SEVEN),
                "scene=" + drawn.getRevision().encodedScene(),
                ""));
        EditorState undone = SceneSwitchActions.openSavedScene(reloaded, SavedSceneTest.saveAndLoad(drawn))
                .undoStep();
        assertEquals(0, undone.getScene().getFaceCount());
        assertFalse(undone.history().canUndo());
    }

    @Test
    void historyEvictsLargeScenesButRetainsSmallOnes() throws InvalidInputException {
        EditorState room = addWall(EditorStates.createEmpty());
        LoadedScene huge = LoadedScene.of(BuiltInScene.FIELD, 100_000, 1);
        EditorState editorState = room;
        for (int opened = 0; opened < 13; opened++) {
            editorState = SceneSwitchActions.openBuiltInScene(editorState, huge);
        }
        for (int undone = 0; undone < 11; undone++) {
            editorState = editorState.undoStep();
        }
        assertEquals(room.getRevision(), editorState.getRevision());
    }

    @Test
    void tablePageFollowsTheSelectionAndIsClamped() throws InvalidInputException {
        EditorState maze = SceneSwitchActions.openBuiltInScene(
                EditorStates.createEmpty(), LoadedScene.of(BuiltInScene.MAZE, 100, 1));
        assertEquals(40, maze.selectFace(47).firstRow());
        assertFalse(maze.selectFace(47).movePage(-1).isSelectionOnPage());
        assertEquals(0, maze.movePage(-1).firstRow());
        EditorState twenty = EditorStates.createEmpty();
        for (int wall = 0; wall < 21; wall++) {
            twenty = addWall(twenty);
        }
        assertEquals(20, twenty.movePage(3).firstRow());
        assertEquals(0, EditorActions.deleteSelectedFace(twenty).firstRow());
    }

    @Test
    void editKeepsTheCameraPoseUnlessItMovesTheStart() throws InvalidInputException {
        EditorState editorState = EditorStates.createEmpty();
        CameraPose cameraPose = CameraPose.of(7, 50, 9, 33);
        WorldState state = WorldState.createInitial(editorState.getRevision().toLoadedScene())
                .withPose(cameraPose);
        assertEquals(
                cameraPose,
                addWall(editorState).getRevision().applyToWorld(state).pose());
        EditorState moved = editorState.applyEdit(Edit.ofDefaults(BuiltInScene.SEVEN.getDefaults()));
        assertEquals(
                BuiltInScene.SEVEN.getDefaults().startPose(),
                moved.getRevision().applyToWorld(state).pose());
    }

    private static EditorState addWall(EditorState editorState) throws InvalidInputException {
        return EditorActions.addWall(editorState, editorState.getSceneDefaults().startPose());
    }

    private static EditorState openUrl(EditorState editorState, String fragment, String documentId) {
        UrlParameterReader parameters = TestLocalizers.parseFragment(fragment);
        EditorState next = SceneSwitchActions.openFromUrl(
                editorState,
                parameters,
                WorldUrlCodec.readBuiltInScene(
                        parameters, editorState.getRevision().toLoadedScene()),
                documentId);
        assertTrue(parameters.getErrors().isEmpty());
        return next;
    }
}
