package rotationlab.scene.io.detect;

import java.util.List;
import rotationlab.scene.io.ObjTokenizer;
import rotationlab.scene.io.SceneLimits;
import rotationlab.scene.io.SceneReader;
import rotationlab.scene.io.TextFile;
import rotationlab.scene.io.csv.CsvHeader;
import rotationlab.scene.io.csv.CsvSceneReader;
import rotationlab.scene.io.obj.MaterialLibrary;
import rotationlab.scene.io.obj.ObjReader;
import rotationlab.scene.io.obj.Texture;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Distinguishes OBJ from CSV by content, so that a file with a wrong or missing extension still opens. */
public final class SceneFormatDetector {
    private SceneFormatDetector() {}

    /** Creates the reader for the format of {@code file}, with the MTL files and textures that accompany it. */
    public static SceneReader createReader(
            TextFile file, List<TextFile> libraries, List<Texture> textures, Localizer localizer)
            throws InvalidInputException {
        String name = file.name();
        String text = file.text();
        SceneLimits.checkFileSize(text.length());
        if (text.startsWith("PK\3\4")) {
            boolean isSpreadsheet = TextFile.hasExtension(name, "xlsx") || TextFile.hasExtension(name, "ods");
            throw new InvalidInputException(Message.of(isSpreadsheet ? "file.spreadsheet" : "file.archive"));
        }
        CsvHeader header = CsvHeader.findIn(text);
        if (header != null) {
            SceneReader reader = new CsvSceneReader(file, header, localizer);
            new MaterialLibrary(libraries, textures, localizer.getDecimalConverter())
                    .reportWarnings("", reader.getWarnings());
            return reader;
        }
        if (ObjReader.containsVertexStatement(text) || TextFile.hasExtension(name, "obj")) {
            MaterialLibrary materials = new MaterialLibrary(libraries, textures, localizer.getDecimalConverter());
            return new ObjReader(file, materials, localizer.getDecimalConverter());
        }
        if (text.isBlank()) {
            throw new InvalidInputException(Message.of("file.noFaces"));
        }
        boolean hasCsvExtension = TextFile.hasExtension(name, "csv") || TextFile.hasExtension(name, "tsv");
        if ((!hasCsvExtension && CsvHeader.createImplicit(text) == null) || text.indexOf(0) >= 0) {
            throw new InvalidInputException(Message.of("file.unknownFormat"));
        }
        // The header may use the Cyrillic homoglyphs of x and y, which a decoding error would have replaced.
        ObjTokenizer lines = new ObjTokenizer(text);
        while (file.hasDecodingErrors() && lines.advanceStatement()) {
            try {
                file.requireDecoded(lines.readRestOfLine());
            } catch (InvalidInputException exception) {
                throw SceneReader.createLineError(lines.getLineNumber(), exception.getReason());
            }
        }
        throw new InvalidInputException(Message.of("file.noHeader"));
    }

    /** Creates a reader for pasted text: a complete scene, or headerless rows in the default column order. */
    public static SceneReader createPasteReader(TextFile file, Localizer localizer) throws InvalidInputException {
        SceneLimits.checkFileSize(file.text().length());
        if (isCompleteScene(file)) {
            return createReader(file, List.of(), List.of(), localizer);
        }
        CsvHeader header = CsvHeader.createImplicit(file.text());
        if (header == null) {
            throw new InvalidInputException(Message.of("file.notRows"));
        }
        return new CsvSceneReader(file, header, localizer);
    }

    /** Whether {@code file} is OBJ, or CSV with a header row. */
    public static boolean isCompleteScene(TextFile file) {
        return CsvHeader.findIn(file.text()) != null || ObjReader.containsVertexStatement(file.text());
    }

    public static boolean isObj(TextFile file) {
        return CsvHeader.findIn(file.text()) == null && ObjReader.containsVertexStatement(file.text());
    }

    /** Whether {@code file} is OBJ, or CSV with or without a header row. */
    public static boolean containsFaces(TextFile file) {
        return CsvHeader.createImplicit(file.text()) != null || isCompleteScene(file);
    }
}
