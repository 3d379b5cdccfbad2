package rotationlab.page.world.dom;

import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.display.DisplayListBuilder;
import rotationlab.page.world.dom.edit.DrawingTools;
import rotationlab.page.world.dom.edit.EditorController;
import rotationlab.page.world.dom.edit.FaceTableView;
import rotationlab.page.world.dom.file.PasteHandler;
import rotationlab.page.world.dom.file.SceneFilePanel;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.edit.EditorActions;
import rotationlab.page.world.model.edit.EditorState;
import rotationlab.page.world.model.edit.SceneRevision;
import rotationlab.page.world.model.edit.SceneSwitchActions;
import rotationlab.page.world.view.ViewOverlay;
import rotationlab.page.world.view.edit.EditorOverlay;
import rotationlab.scene.io.csv.ColumnMapping;

/** The Scene tab: the drawing tools, the face table, and file import and export. */
final class ScenePanel implements TabPanel {
    private final WorldPage page;
    private final EditorController editor;
    private final FaceTableView table;
    private final SceneFilePanel files;
    private final DrawingTools tools;

    ScenePanel(WorldPage page, EditorController editor, FaceTableView table, SceneFilePanel files) {
        this.page = page;
        this.editor = editor;
        this.table = table;
        this.files = files;
        tools = new DrawingTools(page.getShell(), editor);
        Dom.addClickListener("new-scene", () -> {
            editor.switchScene(SceneSwitchActions::openEmptyScene);
            Dom.scrollIntoView(Dom.getElement("map")); // On a phone both are outside the viewport.
            Dom.scrollIntoView(Dom.getElement("tool-hint"));
        });
        Dom.addClickListener("stand-up", () -> editor.dispatchAction(EditorActions::rotateUpright));
        Dom.addClickListener("add-face", () -> {
            editor.dispatchAction(editorState ->
                    EditorActions.addWall(editorState, page.getWorld().pose()));
            table.focusSelectedRow(ColumnMapping.NAME);
        });
        Dom.addListener(Dom.getRoot(), "keydown", this::handleKeyDown);
    }

    @Override
    public void renderPanel() {
        EditorState editorState = editor.getState();
        SceneRevision revision = editorState.getRevision();
        tools.renderTools(editorState);
        table.renderTable(editorState);
        files.renderFileControls();
        Dom.setVisible("stand-up", revision.canRotateUpright());
        Dom.setText(
                "scene-note",
                page.getLocalizer()
                        .getText(
                                revision.isBuiltIn()
                                        ? "edit.note.builtIn"
                                        : revision.canFitInUrl() ? "edit.note.inLink" : "edit.note.inFile"));
    }

    @Override
    public void drawViewOverlay(ViewOverlay overlay) {
        EditorOverlay.drawOverlay(editor.getState(), overlay);
    }

    @Override
    public void drawMapOverlay(DisplayListBuilder builder, MapViewport viewport) {
        EditorOverlay.drawOverlay(editor.getState(), builder, viewport);
    }

    @Override
    public void handleViewTap(double x, double y) {
        int faceIndex = page.getFrame().pickFace(x, y);
        editor.dispatchAction(editorState -> editorState.selectFace(faceIndex));
    }

    /** Keys typed in a text field are not editor shortcuts, except undo and redo in a row with no uncommitted text. */
    private void handleKeyDown(DomEvent event) {
        if (editor.isEditing()
                && (!PasteHandler.isInTextField(event) || (event.isShortcut() && table.isInUnmodifiedRow(event)))) {
            tools.handleShortcut(event);
        }
    }
}
