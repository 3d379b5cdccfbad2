package rotationlab.scene.io.obj;

import rotationlab.scene.DoubleList;
import rotationlab.scene.IntList;
import rotationlab.scene.Scene;
import rotationlab.scene.io.Colours;
import rotationlab.scene.io.ObjTokenizer;
import rotationlab.scene.io.SceneDefaultsCodec;
import rotationlab.scene.io.SceneLimits;
import rotationlab.scene.io.SceneReader;
import rotationlab.scene.io.TextFile;
import rotationlab.scene.io.TextSanitizer;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberParser;

/**
 * Reads Wavefront OBJ: vertices with optional colours, faces, polylines, names and materials. Other statements are
 * ignored. OBJ is right-handed and the scene is left-handed, so z is negated; otherwise the model would be mirrored.
 *
 * <p>Parsing restarts if a later statement changes the colours of earlier faces: a material defined after its use, or
 * the first vertex colour in the range 0 to 255.
 */
public final class ObjReader extends SceneReader {
    /** The first line of a saved scene, unless it has explicit defaults and starts with {@code DEFAULTS_COMMENT}. */
    static final String SIGNATURE_COMMENT = "# Rotation Lab";

    static final String DEFAULTS_COMMENT = SIGNATURE_COMMENT + " start:";

    /** Texture coordinates are stored as 16.16 fixed-point ints, which take half the memory of doubles. */
    private static final double UV_FIXED_POINT_SCALE = 65_536;

    private final TextFile file;
    private final MaterialLibrary materials;
    private final NumberParser numberParser;
    private final double[] vertexValues = new double[6];
    private final IntList vertexColours = new IntList();
    private final IntList fixedPointUvs = new IntList();
    private final IntList faceIndices = new IntList();
    private final DoubleList faceUvs = new DoubleList();
    private ObjTokenizer tokenizer;
    private TransparentFaceOutliner transparentFaces = new TransparentFaceOutliner();
    private Material material = new Material("");
    private String libraryName = "";
    private String objectName = "";
    private String faceName = "";

    /** The maximum value of a vertex colour channel: 1 or 255, for the whole file. */
    private int maxChannelLevel = 1;

    private boolean areMaterialsDefined;
    private boolean ignoresTransparency;

    public ObjReader(TextFile file, MaterialLibrary materials, DecimalConverter decimals) {
        this.file = file;
        this.materials = materials;
        tokenizer = new ObjTokenizer(file.text());
        // Locale-dependent exporters write decimal commas, and no exporter writes thousands separators.
        numberParser = new NumberParser(decimals, true);
        usesOrbitView = true;
    }

    public static boolean containsVertexStatement(String text) {
        ObjTokenizer tokenizer = new ObjTokenizer(text);
        while (tokenizer.advanceStatement()) {
            if (tokenizer.advanceToken() && tokenizer.getSingleCharacter() == 'v' && tokenizer.advanceToken()) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean hasTransparentFaces() {
        return transparentFaces.getFaceCount() > 0;
    }

    @Override
    public double getProgress() {
        return tokenizer.getProgress();
    }

    @Override
    protected boolean readNextRecord() throws InvalidInputException {
        if (!tokenizer.advanceStatement()) {
            return !finishPass();
        }
        try {
            switch (tokenizer.advanceToken() ? tokenizer.getSingleCharacter() : '#') {
                case 'v' -> readVertex();
                case 'f' -> readFace();
                case 'l' -> readPolyline();
                case 'o' -> {
                    objectName = TextSanitizer.normalizeWhitespace(file.requireDecoded(tokenizer.readRestOfLine()));
                    faceName = objectName;
                }
                case 'g' -> {
                    String groupName =
                            TextSanitizer.normalizeWhitespace(file.requireDecoded(tokenizer.readRestOfLine()));
                    faceName = groupName.isEmpty() ? objectName : groupName;
                }
                case '#' -> readComment(tokenizer.readRestOfLine());
                default -> readOtherStatement();
            }
        } catch (InvalidInputException exception) {
            throw createLineError(tokenizer.getLineNumber(), exception.getReason());
        }
        return true;
    }

    /** Returns false if parsing has restarted. A model with only transparent faces is parsed again as opaque. */
    private boolean finishPass() {
        boolean hasLateDefinition = materials.hasDefinitionAfterUse();
        if (hasLateDefinition
                || (transparentFaces.getFaceCount() > 0 && transparentFaces.getFaceCount() == polygonCount)) {
            areMaterialsDefined = true;
            ignoresTransparency = !hasLateDefinition;
            restartParsing();
            return false;
        }
        materials.reportWarnings(libraryName, warnings);
        transparentFaces.addOutlineTo(builder, warnings);
        return true;
    }

    private void restartParsing() {
        tokenizer = new ObjTokenizer(file.text());
        builder = new Scene.Builder();
        transparentFaces = new TransparentFaceOutliner();
        material = new Material("");
        materials.resetUsage();
        vertexColours.clear();
        fixedPointUvs.clear();
        polygonCount = 0;
        objectName = "";
        faceName = "";
    }

    private void readComment(String comment) throws InvalidInputException {
        if (comment.startsWith(DEFAULTS_COMMENT)) {
            defaults = SceneDefaultsCodec.parse(comment.substring(DEFAULTS_COMMENT.length()), numberParser);
        } else if (comment.equals(SIGNATURE_COMMENT)) {
            usesOrbitView = false;
        } else if (comment.startsWith("#")) {
            materials.readStatement(comment, tokenizer, file);
        }
    }

    private void readOtherStatement() throws InvalidInputException {
        if (tokenizer.getVertexKeywordSuffix() == ' ') {
            String keyword = tokenizer.getToken();
            if (keyword.equals("usemtl")) {
                material = materials.useMaterial(file.requireDecoded(tokenizer.readRestOfLine()));
            } else if (keyword.equals("mtllib")) {
                libraryName = TextSanitizer.stripDirectories(file.requireDecoded(tokenizer.readRestOfLine()));
            } else if (!areMaterialsDefined) {
                materials.readStatement(keyword, tokenizer, file);
            }
        } else if (tokenizer.getVertexKeywordSuffix() == 't' && materials.hasTextures()) {
            fixedPointUvs.add(readTextureCoordinate());
            fixedPointUvs.add(readTextureCoordinate());
        }
    }

    /**
     * Returns 0 for an invalid value: exporters write "nan" for faces without a UV mapping, and the model is still
     * usable.
     */
    private int readTextureCoordinate() {
        try {
            return tokenizer.advanceToken()
                    ? (int) (tokenizer.parseNumber(numberParser) % 30_000 * UV_FIXED_POINT_SCALE)
                    : 0;
        } catch (InvalidInputException exception) {
            return 0;
        }
    }

    /**
     * Parses x, y and z, optionally followed by a weight (ignored, as only curves use it) or by red, green and blue.
     */
    private void readVertex() throws InvalidInputException {
        int count = 0;
        while (count < vertexValues.length && tokenizer.advanceToken()) {
            vertexValues[count++] = tokenizer.parseNumber(numberParser);
        }
        if (count < 3) {
            throw new InvalidInputException(Message.of("file.shortVertex"));
        }
        int vertex = builder.addVertex(vertexValues[0], vertexValues[1], -vertexValues[2]);
        if (count < 6) {
            return;
        }
        if (maxChannelLevel == 1 && Colours.isByteRange(vertexValues[3], vertexValues[4], vertexValues[5])) {
            maxChannelLevel = 255;
            restartParsing();
            return;
        }
        while (vertexColours.size() < vertex) {
            vertexColours.add(Material.NO_COLOUR);
        }
        vertexColours.add(Colours.ofChannels(vertexValues[3], vertexValues[4], vertexValues[5], maxChannelLevel));
    }

    private void readFace() throws InvalidInputException {
        readFaceIndices(Scene.MAX_VERTICES_PER_FACE);
        boolean isPolygon = faceIndices.size() > 2;
        SceneLimits.checkFaceCount(isPolygon ? ++polygonCount : 0);
        if (isPolygon && !ignoresTransparency && material.isNearlyTransparent()) {
            transparentFaces.addFace(faceName, computeFaceColour(0, faceIndices.size()), faceIndices);
        } else {
            addFace(0, faceIndices.size());
        }
    }

    /** Adds one two-vertex face for each segment of the polyline. */
    private void readPolyline() throws InvalidInputException {
        readFaceIndices(SceneLimits.MAX_FACES);
        SceneLimits.checkFaceCount(builder.getFaceCount() + faceIndices.size() - 1);
        faceUvs.clear();
        for (int from = 0; from + 1 < faceIndices.size(); from++) {
            addFace(from, from + 2);
        }
    }

    /**
     * Reads 2 to {@code maxCount} vertex references into {@code faceIndices}, and their texture coordinates into
     * {@code faceUvs}.
     */
    private void readFaceIndices(int maxCount) throws InvalidInputException {
        faceIndices.clear();
        faceUvs.clear();
        while (faceIndices.size() <= maxCount && tokenizer.advanceToken()) {
            int vertex = resolveIndex(tokenizer.parseVertexIndex(), builder.getVertexCount());
            if (vertex < 0) {
                throw new InvalidInputException(Message.of("file.noSuchVertex")
                        .withUserInput("input", tokenizer.getToken())
                        .with("count", builder.getVertexCount()));
            }
            faceIndices.add(vertex);
            int uvIndex = material.texture == null
                    ? -1
                    : resolveIndex(tokenizer.parseTextureIndex(), fixedPointUvs.size() / 2);
            if (uvIndex >= 0) {
                faceUvs.add(fixedPointUvs.get(2 * uvIndex) / UV_FIXED_POINT_SCALE);
                faceUvs.add(fixedPointUvs.get(2 * uvIndex + 1) / UV_FIXED_POINT_SCALE);
            }
        }
        if (faceIndices.size() < 2 || faceIndices.size() > maxCount) {
            throw new InvalidInputException(Message.of("file.vertexCount").with("max", maxCount));
        }
    }

    /**
     * Converts an OBJ index, which is 1-based or, if negative, relative to the end of a list of {@code count} elements.
     *
     * @return the 0-based index, or a negative number if it is out of range
     */
    private static int resolveIndex(int index, int count) {
        return index < 0 ? count + index : index <= count ? index - 1 : -1;
    }

    private void addFace(int from, int to) throws InvalidInputException {
        for (int faceVertex = from; faceVertex < to; faceVertex++) {
            builder.addVertexIndex(faceIndices.get(faceVertex));
        }
        builder.endFace(faceName, computeFaceColour(from, to));
        SceneLimits.checkIndexCount(builder.getIndexCount());
    }

    /** Uses, in order of precedence, the material's texture, the vertex colours, or the material's colour. */
    private int computeFaceColour(int from, int to) {
        if (material.texture != null) {
            return material.sampleFaceColour(faceUvs);
        }
        if (vertexColours.size() == 0) {
            return material.colour;
        }
        ColourAverage average = new ColourAverage();
        for (int faceVertex = from; faceVertex < to; faceVertex++) {
            int vertex = faceIndices.get(faceVertex);
            if (vertex < vertexColours.size() && vertexColours.get(vertex) != Material.NO_COLOUR) {
                average.add(vertexColours.get(vertex), 1);
            }
        }
        return average.getOrDefault(material.colour);
    }
}
