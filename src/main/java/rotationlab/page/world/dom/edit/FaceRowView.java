package rotationlab.page.world.dom.edit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLInputElement;
import rotationlab.browser.dom.Dom;
import rotationlab.display.VirtualNode;
import rotationlab.page.world.model.edit.EditorActions;
import rotationlab.page.world.model.edit.EditorState;
import rotationlab.page.world.model.edit.IndexedFace;
import rotationlab.page.world.view.edit.FaceTable;
import rotationlab.page.world.view.edit.FaceTable.RowTemplate;
import rotationlab.scene.Face;
import rotationlab.scene.io.csv.ColumnMapping;
import rotationlab.scene.io.csv.InvalidCellException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** The input fields of one table row. Typed text stays until it parses as a face, or the face changes. */
final class FaceRowView {
    private final int rowInPage;
    private @Nullable RowTemplate template;
    private VirtualNode node = VirtualNode.createElement("tr");
    private @Nullable IndexedFace renderedFace;
    private List<String> renderedCells = List.of();
    private String renderedLanguageCode = "";
    private @Nullable InvalidCellException error;

    FaceRowView(int rowInPage) {
        this.rowInPage = rowInPage;
    }

    /** Returns the row's virtual node. It is the same instance while the template is equal, so the patcher skips it. */
    VirtualNode getNode(RowTemplate newTemplate, Localizer localizer) {
        if (!newTemplate.equals(template)) {
            template = newTemplate;
            node = newTemplate.renderRow(localizer);
        }
        return node;
    }

    List<String> getCells() {
        return renderedCells;
    }

    void renderFace(IndexedFace row, Localizer localizer) {
        if (!row.equals(renderedFace) || !localizer.getLanguageCode().equals(renderedLanguageCode)) {
            writeCells(row, localizer);
        }
    }

    void discardInput(Localizer localizer) {
        if (renderedFace != null) {
            writeCells(renderedFace, localizer);
        }
    }

    /** Replaces the face by the typed values, if every cell is valid and the face is still in the scene. */
    void commitRow(EditorController editor) {
        IndexedFace row = renderedFace;
        EditorState editorState = editor.getState();
        if (row == null || !row.isCurrentIn(editorState.getScene())) {
            return;
        }
        try {
            Face face = FaceTable.parseFace(readCells(), row.face(), editorState.localizer());
            writeCells(new IndexedFace(row.index(), face), editorState.localizer());
            editor.dispatchAction(current -> EditorActions.replaceFace(current, row.index(), face));
        } catch (InvalidCellException exception) {
            setError(exception);
        }
    }

    @Nullable
    Message getErrorMessage(Localizer localizer) {
        return error == null || renderedFace == null
                ? null
                : Message.of("edit.atCell")
                        .with("row", renderedFace.index() + 1)
                        .with("column", FaceTable.getColumnTitle(error.getColumn(), localizer))
                        .with("reason", error.getReason());
    }

    HTMLInputElement getField(int column) {
        return Dom.getField(FaceTable.getCellId(rowInPage, column));
    }

    /** Whether the fields hold text that has not been applied to the scene. */
    boolean hasUncommittedText() {
        return error != null || !readCells().equals(renderedCells);
    }

    private void writeCells(IndexedFace row, Localizer localizer) {
        List<String> cells = FaceTable.formatCells(row.face(), localizer);
        for (int column = 0; column < cells.size(); column++) {
            if (!getField(column).getValue().equals(cells.get(column))) {
                getField(column).setValue(cells.get(column));
            }
        }
        renderedFace = row;
        renderedCells = cells;
        renderedLanguageCode = localizer.getLanguageCode();
        setError(null);
    }

    private List<String> readCells() {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < ColumnMapping.TITLES.size(); column++) {
            cells.add(getField(column).getValue());
        }
        return cells;
    }

    private void setError(@Nullable InvalidCellException exception) {
        if (error != null) {
            getField(error.getColumn()).removeAttribute("aria-invalid");
            getField(error.getColumn()).removeAttribute("aria-describedby");
        }
        error = exception;
        if (exception != null) {
            getField(exception.getColumn()).setAttribute("aria-invalid", "true");
            getField(exception.getColumn()).setAttribute("aria-describedby", "faces-error");
        }
    }
}
