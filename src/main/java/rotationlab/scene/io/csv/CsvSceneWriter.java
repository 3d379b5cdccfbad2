package rotationlab.scene.io.csv;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import rotationlab.scene.Face;
import rotationlab.scene.FaceGeometry;
import rotationlab.scene.IntList;
import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.SceneWriter;
import rotationlab.scene.io.TextSanitizer;
import rotationlab.text.DecimalConverter;
import rotationlab.text.Localizer;

/**
 * Writes a CSV scene with the separator that spreadsheets use in the user's locale: a comma or a semicolon. FastCSV's
 * writer does not compile under TeaVM.
 */
public final class CsvSceneWriter extends SceneWriter {
    private final DecimalConverter decimals;
    private final char separator;
    private int writtenRowCount;

    public CsvSceneWriter(SceneDocument document, Localizer localizer) {
        super(document, localizer.getDecimalConverter());
        decimals = localizer.getDecimalConverter();
        separator = localizer.getNumberFormatter().getListSeparator().charAt(0);
    }

    @Override
    public int getOutputFaceCount() {
        return writtenRowCount;
    }

    @Override
    protected String writeHeader() {
        String text = formatRow(ColumnMapping.TITLES, ColumnMapping.DEFAULTS_TITLE);
        if (scene.getFaceCount() == 0) {
            text += formatRow(Collections.nCopies(ColumnMapping.TITLES.size(), ""), defaultsText);
        }
        // Without a byte order mark, Excel decodes non-ASCII characters incorrectly.
        return (hasOnlyAsciiNames() ? "" : "\ufeff") + text;
    }

    @Override
    protected String writeFaces(int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int face = from; face < to; face++) {
            for (Face polygon : splitFace(face)) {
                List<String> cells = ColumnMapping.toCells(polygon, this::formatNumber);
                cells.set(ColumnMapping.NAME, quoteIfNeeded(TextSanitizer.escapeFormula(polygon.name())));
                text.append(formatRow(cells, writtenRowCount++ == 0 ? defaultsText : ""));
            }
        }
        return text.toString();
    }

    /** A row holds at most four vertices, so a larger face is triangulated, with the same result as in the renderer. */
    private List<Face> splitFace(int faceIndex) {
        Face face = scene.getFace(faceIndex);
        if (face.vertices().size() <= ColumnMapping.MAX_VERTICES) {
            return List.of(face);
        }
        List<Face> polygons = new ArrayList<>();
        IntList triangles = new FaceGeometry(scene, faceIndex).triangulate();
        for (int i = 0; i < triangles.size(); i += 3) {
            polygons.add(Face.of(
                    face.name(),
                    face.colour(),
                    face.vertices().get(triangles.get(i)),
                    face.vertices().get(triangles.get(i + 1)),
                    face.vertices().get(triangles.get(i + 2))));
        }
        return polygons;
    }

    /** Appends {@code defaultsCell} only if the file has a column for the defaults. */
    private String formatRow(List<String> cells, String defaultsCell) {
        return String.join(String.valueOf(separator), cells) + (defaultsText.isEmpty() ? "" : separator + defaultsCell)
                + "\r\n";
    }

    private String formatNumber(double value) {
        return separator == ';' ? decimals.formatShortest(value).replace('.', ',') : decimals.formatShortest(value);
    }

    private boolean hasOnlyAsciiNames() {
        for (int face = 0; face < scene.getFaceCount(); face++) {
            String name = scene.getFaceName(face);
            for (int i = 0; i < name.length(); i++) {
                if (name.charAt(i) > '~') {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Quotes a name that contains either separator: a spreadsheet that splits on the other one could otherwise evaluate
     * the rest of the name as a formula.
     */
    private static String quoteIfNeeded(String name) {
        boolean isSafeUnquoted = name.indexOf(',') < 0 && name.indexOf(';') < 0 && name.indexOf('"') < 0;
        return isSafeUnquoted ? name : '"' + name.replace("\"", "\"\"") + '"';
    }
}
