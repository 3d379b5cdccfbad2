package rotationlab.page.world.view.edit;

import static rotationlab.display.VirtualNode.createElement;

import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.page.world.model.edit.EditorState;
import rotationlab.page.world.model.edit.MapHitTester;
import rotationlab.scene.Face;
import rotationlab.scene.io.Colours;
import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.csv.ColumnMapping;
import rotationlab.scene.io.csv.InvalidCellException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Renders and parses the face table. It is paginated, so its cost does not depend on the scene's face count. */
public final class FaceTable {

    private static final int MIN_COLUMN_WIDTH = 3;

    /** In characters: enough for the sign and integer part of any coordinate. */
    private static final int MAX_COLUMN_WIDTH = 11;

    private FaceTable() {}

    public static String getCellId(int rowInPage, int column) {
        return "cell-" + rowInPage + "-" + column;
    }

    public static String getColumnTitle(int column, Localizer localizer) {
        return switch (column) {
            case ColumnMapping.NAME -> localizer.getText("edit.name");
            case ColumnMapping.COLOUR -> localizer.getText("edit.colour");
            default -> ColumnMapping.TITLES.get(column);
        };
    }

    public static List<VirtualNode> renderHeader(Localizer localizer) {
        VirtualNode row = createElement("tr")
                .add(createElement("th").setAttribute("scope", "col").add(localizer.getText("edit.number")));
        for (int column = 0; column < ColumnMapping.TITLES.size(); column++) {
            row.add(createElement("th").setAttribute("scope", "col").add(getColumnTitle(column, localizer)));
        }
        return List.of(row);
    }

    /**
     * Everything that a row's markup depends on, excluding the values of its fields.
     *
     * @param inTabOrder true for only one row (roving tabindex); the arrow keys reach the others
     */
    public record RowTemplate(
            int face,
            int colour,
            boolean coordinatesReadOnly,
            boolean selected,
            boolean inTabOrder,
            String languageCode) {
        public static RowTemplate of(EditorState editorState, int face) {
            return new RowTemplate(
                    face,
                    editorState.getScene().getFaceColour(face),
                    editorState.getScene().getFaceVertexCount(face) > ColumnMapping.MAX_VERTICES,
                    face == editorState.selectedIndex(),
                    face == (editorState.isSelectionOnPage() ? editorState.selectedIndex() : editorState.firstRow()),
                    editorState.localizer().getLanguageCode());
        }

        public VirtualNode renderRow(Localizer localizer) {
            String rowNumber = Integer.toString(face + 1);
            VirtualNode row = createElement("tr")
                    .setAttribute("data-slot", Integer.toString(face % EditorState.ROWS_PER_PAGE))
                    .setAttribute("aria-current", selected ? "true" : "false")
                    .setAttribute("style", "--swatch:" + Colours.toHex(colour))
                    .add(createElement("th").setAttribute("scope", "row").add(rowNumber));
            for (int column = 0; column < ColumnMapping.TITLES.size(); column++) {
                VirtualNode field = createElement("input")
                        .setAttribute("id", getCellId(face % EditorState.ROWS_PER_PAGE, column))
                        .setAttribute("data-column", Integer.toString(column))
                        .setAttribute("aria-label", getColumnTitle(column, localizer) + ", " + rowNumber)
                        .setAttribute("autocomplete", "off")
                        .setAttribute("tabindex", inTabOrder ? "0" : "-1");
                row.add(createElement("td")
                        .add(
                                coordinatesReadOnly && column >= ColumnMapping.FIRST_COORDINATE
                                        ? field.setAttribute("readonly", "")
                                        : field));
            }
            return row;
        }
    }

    public static List<String> formatCells(Face face, Localizer localizer) {
        return ColumnMapping.toCells(face, localizer.getNumberFormatter()::formatShortest);
    }

    /**
     * Returns CSS custom properties with the widths of the x, y and z columns, in characters. A longer number is fully
     * visible while it is edited.
     */
    public static String formatColumnWidths(List<List<String>> page) {
        int[] maxWidths = {MIN_COLUMN_WIDTH, MIN_COLUMN_WIDTH, MIN_COLUMN_WIDTH};
        for (List<String> cells : page) {
            for (int column = ColumnMapping.FIRST_COORDINATE; column < cells.size(); column++) {
                int axis = (column - ColumnMapping.FIRST_COORDINATE) % 3;
                maxWidths[axis] =
                        Math.max(maxWidths[axis], Math.min(cells.get(column).length(), MAX_COLUMN_WIDTH));
            }
        }
        return "--x:" + maxWidths[0] + ";--y:" + maxWidths[1] + ";--z:" + maxWidths[2];
    }

    /**
     * Returns the face and line counts, which explain why the table has more rows than faces, or "" if the scene has no
     * lines.
     */
    public static String formatCounts(SceneDocument document, Localizer localizer) {
        int polygonCount = document.countPolygons();
        int lineCount = document.scene().getFaceCount() - polygonCount;
        return lineCount == 0
                ? ""
                : Message.of("edit.counts")
                        .with("faces", polygonCount)
                        .with("lines", lineCount)
                        .formatWith(localizer);
    }

    public static Message getHelpMessage(EditorState editorState) {
        int vertexCount = editorState.selectedIndex() == MapHitTester.NO_FACE
                ? 0
                : editorState.getScene().getFaceVertexCount(editorState.selectedIndex());
        return vertexCount > ColumnMapping.MAX_VERTICES
                ? Message.of("edit.tooManyVertices").with("vertexCount", vertexCount)
                : Message.of("edit.verticesHelp");
    }

    /** Parses a row. If {@code previousFace} has more vertices than a row can show, its vertices are preserved. */
    public static Face parseFace(List<String> cells, Face previousFace, Localizer localizer)
            throws InvalidCellException {
        Face parsedFace = ColumnMapping.STANDARD.parseFace(cells, localizer.getNumberParser());
        return previousFace.vertices().size() > ColumnMapping.MAX_VERTICES
                ? new Face(parsedFace.name(), parsedFace.colour(), previousFace.vertices())
                : parsedFace;
    }
}
