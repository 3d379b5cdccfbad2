package rotationlab.page.world.dom.edit;

import static rotationlab.page.world.model.edit.EditorState.ROWS_PER_PAGE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.TextRectangle;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.NumberField;
import rotationlab.display.VirtualNode;
import rotationlab.page.world.model.edit.EditorState;
import rotationlab.page.world.model.edit.IndexedFace;
import rotationlab.page.world.model.edit.MapHitTester;
import rotationlab.page.world.view.edit.FaceTable;
import rotationlab.page.world.view.edit.FaceTable.RowTemplate;
import rotationlab.scene.Scene;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** The editable face table. The row with the focus is the selected face. */
public final class FaceTableView {
    /** The inputs of the rows. While they are unchanged, as when the camera moves, no row is rendered. */
    private record TableCacheKey(Scene scene, int firstRow, int selectedIndex, String languageCode) {}

    private final AppShell shell;
    private final EditorController editor;
    private final HTMLElement container = Dom.getElement("faces");
    private final DomPatcher head = new DomPatcher("faces-head");
    private final DomPatcher body = new DomPatcher("faces-body");
    private final List<FaceRowView> rows = new ArrayList<>();
    private final NumberField rowNumberField;
    private @Nullable TableCacheKey cacheKey;
    private String layoutKey = "";
    private String columnWidths = "";
    private String renderedError = "";

    public FaceTableView(AppShell shell, EditorController editor) {
        this.shell = shell;
        this.editor = editor;
        HTMLElement element = Dom.getElement("faces-body");
        Dom.addListener(
                element,
                "focusin",
                event -> editor.dispatchAction(editorState -> editorState.selectFace(getFaceIndexAt(event))));
        Dom.addListener(
                element,
                "click",
                event -> editor.dispatchAction(editorState -> editorState.selectFace(getFaceIndexAt(event))));
        Dom.addListener(element, "change", event -> {
            commitRows();
            shell.requestRender();
        });
        Dom.addListener(element, "keydown", this::handleKeyDown);
        Dom.addClickListener("faces-earlier", () -> movePage(-1));
        Dom.addClickListener("faces-later", () -> movePage(1));
        rowNumberField = new NumberField(
                "faces-row",
                shell,
                (parser, input) -> parser.parseInteger(
                        input, 1, editor.getState().getScene().getFaceCount()),
                row -> editor.dispatchAction(editorState -> editorState.selectFace((int) row - 1)));
    }

    /** Returns the index of the face whose row contains the event's target, or {@link MapHitTester#NO_FACE}. */
    public int getFaceIndexAt(DomEvent event) {
        String rowInPage = Dom.getClosestAttribute(event, "data-slot");
        return rowInPage.isEmpty() || cacheKey == null
                ? MapHitTester.NO_FACE
                : cacheKey.firstRow + Dom.parseInteger(rowInPage);
    }

    /** Whether the event's target is in a row with no uncommitted text. */
    public boolean isInUnmodifiedRow(DomEvent event) {
        return getFaceIndexAt(event) != MapHitTester.NO_FACE && !getRowAt(event).hasUncommittedText();
    }

    public boolean hasUncommittedText() {
        for (FaceRowView row : rows) {
            if (row.hasUncommittedText()) {
                return true;
            }
        }
        return false;
    }

    public void commitRows() {
        for (FaceRowView row : rows) {
            if (row.hasUncommittedText()) {
                row.commitRow(editor);
            }
        }
    }

    public void focusSelectedRow(int column) {
        EditorState editorState = editor.getState();
        renderTable(editorState);
        if (editorState.isSelectionOnPage()) {
            rows.get(editorState.selectedIndex() - editorState.firstRow())
                    .getField(column)
                    .focus();
            rows.get(editorState.selectedIndex() - editorState.firstRow())
                    .getField(column)
                    .select();
        }
    }

    public void renderTable(EditorState editorState) {
        Localizer localizer = editorState.localizer();
        int selectedIndex = editorState.selectedIndex();
        boolean selectionChanged = cacheKey == null || selectedIndex != cacheKey.selectedIndex;
        TableCacheKey newKey = new TableCacheKey(
                editorState.getScene(), editorState.firstRow(), selectedIndex, localizer.getLanguageCode());
        if (!newKey.equals(cacheKey)) {
            cacheKey = newKey;
            renderRows(editorState, localizer);
            Dom.setText("faces-counts", FaceTable.formatCounts(editorState.getDocument(), localizer));
            Dom.setText("faces-note", FaceTable.getHelpMessage(editorState).formatWith(localizer));
        }
        fitRowLayout();
        rowNumberField.renderValue((editorState.isSelectionOnPage() ? selectedIndex : editorState.firstRow()) + 1, "");
        // An error message shrinks the table, and can push its row out of view.
        boolean errorChanged = renderError(localizer);
        if (editorState.isSelectionOnPage() && (selectionChanged || errorChanged)) {
            scrollToSelectedRow();
        }
    }

    private void renderRows(EditorState editorState, Localizer localizer) {
        int firstRow = editorState.firstRow();
        int faceCount = editorState.getScene().getFaceCount();
        int rowCount = Math.min(ROWS_PER_PAGE, faceCount - firstRow);
        // Drop surplus rows first: removing a focused field from the DOM fires a final change event.
        rows.subList(Math.min(rowCount, rows.size()), rows.size()).clear();
        head.patchContent(FaceTable.renderHeader(localizer));
        List<VirtualNode> rowNodes = new ArrayList<>();
        for (int rowInPage = 0; rowInPage < rowCount; rowInPage++) {
            if (rowInPage == rows.size()) {
                rows.add(new FaceRowView(rowInPage));
            }
            rowNodes.add(rows.get(rowInPage).getNode(RowTemplate.of(editorState, firstRow + rowInPage), localizer));
        }
        body.patchContent(rowNodes);
        List<List<String>> cells = new ArrayList<>();
        for (int rowInPage = 0; rowInPage < rowCount; rowInPage++) {
            rows.get(rowInPage)
                    .renderFace(
                            new IndexedFace(
                                    firstRow + rowInPage, editorState.getScene().getFace(firstRow + rowInPage)),
                            localizer);
            cells.add(rows.get(rowInPage).getCells());
        }
        columnWidths = FaceTable.formatColumnWidths(cells);
        Dom.setAttribute(container, "style", columnWidths);
        Dom.setVisible("faces-none", rowCount == 0);
        Dom.setVisible("faces-table", rowCount > 0);
        Dom.setVisible("faces-pages", faceCount > ROWS_PER_PAGE);
        Dom.setAriaState("faces-earlier", "aria-disabled", firstRow == 0);
        Dom.setAriaState("faces-later", "aria-disabled", firstRow + ROWS_PER_PAGE >= faceCount);
        Dom.setText(
                "faces-total", Message.of("edit.ofRows").with("rows", faceCount).formatWith(localizer));
    }

    /**
     * Wraps rows onto two or three lines if they overflow. Measuring forces a reflow, so it runs only when an input of
     * the layout changes.
     */
    private void fitRowLayout() {
        String newLayoutKey = columnWidths + rows.isEmpty() + Window.current().getInnerWidth() + shell.isProjected();
        if (!newLayoutKey.equals(layoutKey)) {
            layoutKey = newLayoutKey;
            container.setClassName("");
            for (String className : List.of("folded", "folded stacked")) {
                if (container.getScrollWidth() > container.getClientWidth()) {
                    container.setClassName(className);
                }
            }
        }
    }

    /** Shows the first row's validation error, and returns whether the text changed. */
    private boolean renderError(Localizer localizer) {
        Message error = null;
        for (FaceRowView row : rows) {
            error = error == null ? row.getErrorMessage(localizer) : error;
        }
        String text = error == null ? "" : error.formatWith(localizer);
        boolean changed = !text.equals(renderedError);
        renderedError = text;
        Dom.setText("faces-error", text);
        return changed;
    }

    /**
     * Scrolls only the table, because scrolling the page would move the map during a drag. One row's height is left for
     * the header.
     */
    private void scrollToSelectedRow() {
        TextRectangle containerBounds = container.getBoundingClientRect();
        TextRectangle rowBounds = container.querySelector("[aria-current=true]").getBoundingClientRect();
        int topOverflow = rowBounds.getTop() - rowBounds.getHeight() - containerBounds.getTop();
        int bottomOverflow = rowBounds.getBottom() - containerBounds.getTop() - container.getClientHeight();
        container.setScrollTop(
                container.getScrollTop() + (topOverflow < 0 ? topOverflow : Math.max(0, bottomOverflow)));
    }

    private void movePage(int pageDelta) {
        editor.dispatchAction(editorState -> editorState.movePage(pageDelta));
        container.setScrollTop(0);
    }

    private FaceRowView getRowAt(DomEvent event) {
        return rows.get(Dom.parseInteger(Dom.getClosestAttribute(event, "data-slot")));
    }

    /**
     * As in a spreadsheet: Enter and the arrow keys commit the row and move to another, and Escape discards its input.
     */
    private void handleKeyDown(DomEvent event) {
        int rowDelta = switch (event.getKey()) {
            case "Enter" -> event.isShiftKey() ? -1 : 1;
            case "ArrowDown" -> 1;
            case "ArrowUp" -> -1;
            case "PageDown" -> ROWS_PER_PAGE;
            case "PageUp" -> -ROWS_PER_PAGE;
            default -> 0;
        };
        if (event.getKey().equals("Escape")) {
            getRowAt(event).discardInput(editor.getState().localizer());
            renderTable(editor.getState());
        } else if (rowDelta != 0 && !event.isShortcut()) {
            event.preventDefault();
            int faceIndex = getFaceIndexAt(event);
            commitRows();
            if (!getRowAt(event).hasUncommittedText()) {
                editor.dispatchAction(editorState -> editorState.selectFace(
                        Math.max(0, Math.min(editorState.getScene().getFaceCount() - 1, faceIndex + rowDelta))));
                focusSelectedRow(Dom.parseInteger(Dom.getClosestAttribute(event, "data-column")));
            }
            renderTable(editor.getState());
        }
    }
}
