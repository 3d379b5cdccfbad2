package rotationlab.page.world.model.edit;

import static rotationlab.page.world.model.edit.MapHitTester.NO_FACE;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.history.Edit;
import rotationlab.scene.io.SceneDocument;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;

/**
 * The immutable state of the scene editor. {@link MapInputReducer}, {@link EditorActions} and
 * {@link SceneSwitchActions} compute the next state.
 *
 * @param selectedIndex the selected face's index, or {@link MapHitTester#NO_FACE}
 * @param firstRow the index of the first face on the table's page
 */
public record EditorState(
        UndoHistory history,
        Localizer localizer,
        WallStyle wallStyle,
        int selectedIndex,
        int firstRow,
        GestureState gesture) {
    /** The number of rows on one page of the face table. */
    public static final int ROWS_PER_PAGE = 20;

    /** Creates the initial state. The session ID must be unique to this page load. */
    public static EditorState of(LoadedScene builtIn, Localizer localizer, String sessionId) {
        UndoHistory history = UndoHistory.of(SceneRevision.of(sessionId, builtIn, localizer), sessionId);
        return new EditorState(history, localizer, WallStyle.DEFAULT, NO_FACE, 0, GestureState.NONE);
    }

    public SceneRevision getRevision() {
        return history.getCurrentRevision();
    }

    public SceneDocument getDocument() {
        return getRevision().getDocument();
    }

    public Scene getScene() {
        return getDocument().scene();
    }

    public SceneDefaults getSceneDefaults() {
        return getDocument().defaults();
    }

    public @Nullable Face getSelectedFace() {
        return selectedIndex == NO_FACE ? null : getScene().getFace(selectedIndex);
    }

    /** Whether the selected face is on the table's current page. */
    public boolean isSelectionOnPage() {
        return selectedIndex != NO_FACE && getPageStart(selectedIndex) == firstRow;
    }

    /** Returns the selected face's colour as 0xRRGGBB, or else the colour for new walls. */
    public int getColour() {
        return selectedIndex == NO_FACE ? wallStyle.colour() : getScene().getFaceColour(selectedIndex);
    }

    /** Returns the selected face's height, or else the height for new walls. */
    public double getHeight() {
        return selectedIndex == NO_FACE
                ? wallStyle.getHeight(getSceneDefaults())
                : FaceOperations.getHeight(getScene().getFace(selectedIndex));
    }

    /** Returns the faces that preview the current drag. */
    public List<Face> getPreviewFaces() {
        DragOperation drag = gesture.drag();
        return drag == null ? List.of() : drag.getPreviewFaces(getSceneDefaults(), wallStyle);
    }

    public EditorState withLocalizer(Localizer newValue) {
        return newValue.getLanguageCode().equals(localizer.getLanguageCode())
                ? this
                : new EditorState(
                        history.withCurrentRevision(getRevision().withLocalizedNames(newValue)),
                        newValue,
                        wallStyle,
                        selectedIndex,
                        firstRow,
                        gesture);
    }

    /** Selects a face and shows its table page. An index out of range clears the selection. */
    public EditorState selectFace(int faceIndex) {
        boolean exists = faceIndex >= 0 && faceIndex < getScene().getFaceCount();
        return new EditorState(
                history,
                localizer,
                wallStyle,
                exists ? faceIndex : NO_FACE,
                exists ? getPageStart(faceIndex) : firstRow,
                gesture);
    }

    /** Moves the table by {@code pageDelta} pages, clamped to the first and last. */
    public EditorState movePage(int pageDelta) {
        int row = Math.min(firstRow + pageDelta * ROWS_PER_PAGE, getScene().getFaceCount() - 1);
        return new EditorState(history, localizer, wallStyle, selectedIndex, getPageStart(row), gesture);
    }

    public EditorState withWallStyle(WallStyle newValue) {
        return new EditorState(history, localizer, newValue, selectedIndex, firstRow, gesture);
    }

    /** Selects a tool, cancels the drag and clears the selection. */
    public EditorState withTool(Tool tool) {
        return withWallStyle(wallStyle.withTool(tool)).selectFace(NO_FACE).cancelDrag();
    }

    public EditorState cancelDrag() {
        return withGesture(gesture.withoutDrag());
    }

    public EditorState clearHover() {
        return withGesture(gesture.withoutHover());
    }

    /**
     * Applies {@code edit} as one undo step. An edit that changes nothing adds no step.
     *
     * @throws InvalidInputException if the result exceeds the scene limits
     */
    public EditorState applyEdit(Edit edit) throws InvalidInputException {
        return edit.isFaceEdit() || !edit.defaults().equals(getSceneDefaults())
                ? withHistory(history.applyEdit(edit, localizer.getDecimalConverter()))
                : this;
    }

    public EditorState undoStep() {
        return history.canUndo() ? withHistory(history.undoStep(localizer.getDecimalConverter())) : this;
    }

    public EditorState redoStep() {
        return history.canRedo() ? withHistory(history.redoStep(localizer.getDecimalConverter())) : this;
    }

    /** Returns the state with every edit of the current scene applied. */
    public EditorState redoAll() {
        return withHistory(history.withCurrentRevision(
                getRevision().withEditLog(getRevision().editLog().redoAll(), localizer.getDecimalConverter())));
    }

    private static int getPageStart(int faceIndex) {
        return Math.max(0, faceIndex - faceIndex % ROWS_PER_PAGE);
    }

    EditorState withGesture(GestureState newValue) {
        return new EditorState(history, localizer, wallStyle, selectedIndex, firstRow, newValue);
    }

    /**
     * Replaces the history and cancels the drag. The selection is kept only if the scene and its face count are the
     * same. Another scene may have another unit, so it starts with its own default wall height.
     */
    EditorState withHistory(UndoHistory newValue) {
        SceneRevision next = newValue.getCurrentRevision();
        boolean isSameScene = next.isSameSceneAs(getRevision());
        boolean keepsIndices = isSameScene
                && next.getDocument().scene().getFaceCount() == getScene().getFaceCount();
        return new EditorState(
                        newValue.withCurrentRevision(next.withLocalizedNames(localizer)),
                        localizer,
                        isSameScene ? wallStyle : wallStyle.withHeight(0),
                        keepsIndices ? selectedIndex : NO_FACE,
                        isSameScene ? firstRow : 0,
                        gesture.withoutDrag())
                .movePage(0);
    }
}
