package rotationlab.scene.io.obj;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import rotationlab.scene.Face;
import rotationlab.scene.io.CaseFolding;
import rotationlab.scene.io.Colours;
import rotationlab.scene.io.ObjTokenizer;
import rotationlab.scene.io.SceneLimits;
import rotationlab.scene.io.SceneReader;
import rotationlab.scene.io.TextFile;
import rotationlab.scene.io.TextSanitizer;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberParser;

/** The materials of a model, parsed from its MTL files or from the OBJ file itself, and their textures. */
public final class MaterialLibrary {
    /** Assigned cyclically to materials without a colour, so that the parts of a model stay distinguishable. */
    private static final int[] FALLBACK_COLOURS = {Face.DEFAULT_COLOUR, 0xf0a04b, 0x3fc59a, 0xe060b0, 0xf2d868, 0xa890f0
    };

    /** The names that exporters write for "no material". */
    private static final List<String> NULL_MATERIAL_NAMES = List.of("", "none", "(null)", "default");

    private final LinkedHashMap<String, Material> materialsByName = new LinkedHashMap<>();
    private final List<TextFile> libraries;
    private final List<Texture> textures;
    private final NumberParser numberParser;
    private Material currentMaterial = new Material("");
    private boolean isLinearColourSpace;
    private boolean isDefinedAfterUse;
    private int fallbackCount;

    public MaterialLibrary(List<TextFile> libraries, List<Texture> textures, DecimalConverter decimals)
            throws InvalidInputException {
        this.libraries = libraries;
        this.textures = textures;
        numberParser = new NumberParser(decimals, true);
        for (TextFile library : libraries) {
            ObjTokenizer tokenizer = new ObjTokenizer(library.text());
            try {
                while (tokenizer.advanceStatement()) {
                    readStatement(
                            tokenizer.advanceToken() ? tokenizer.getToken() : tokenizer.readRestOfLine(),
                            tokenizer,
                            library);
                }
            } catch (InvalidInputException exception) {
                InvalidInputException lineError =
                        SceneReader.createLineError(tokenizer.getLineNumber(), exception.getReason());
                throw TextFile.isEncodingError(exception.getReason())
                        ? lineError
                        : new InvalidInputException(Message.of("file.inMaterials")
                                .withUserInput("file", library.name())
                                .with("reason", lineError.getReason()));
            }
            isLinearColourSpace = false;
        }
    }

    /**
     * Parses one MTL statement, and ignores unsupported ones.
     *
     * @param keyword the statement's first token, or the whole text of a comment
     */
    void readStatement(String keyword, ObjTokenizer tokenizer, TextFile file) throws InvalidInputException {
        switch (CaseFolding.toLowerCase(keyword)) {
            case "newmtl" -> {
                currentMaterial = getOrCreateMaterial(file.requireDecoded(tokenizer.readRestOfLine()));
                isDefinedAfterUse |= currentMaterial.isUsed;
                currentMaterial.source = file;
            }
            case "kd" -> readDiffuseColour(tokenizer);
            case "d" -> currentMaterial.dissolve = readNumberOrDefault(1, tokenizer);
            case "tr" -> currentMaterial.transparency = readNumberOrDefault(0, tokenizer);
            case "map_kd" -> readTextureMap(tokenizer, file);
            default -> isLinearColourSpace |= keyword.startsWith("# Blender");
        }
    }

    /** Handles {@code usemtl}: marks the material as used and, the first time, computes its colour. */
    Material useMaterial(String name) throws InvalidInputException {
        Material material = getOrCreateMaterial(name);
        if (!material.isUsed) {
            material.isUsed = true;
            // Maya writes a black Kd for a material whose colour comes only from its texture.
            boolean needsFallback = material.diffuseColour == Material.NO_COLOUR
                    || (material.diffuseColour == 0 && !material.textureName.isEmpty());
            material.colour = material.texture != null
                    ? Colours.ensureVisible(material.texture.computeAverageColour())
                    : needsFallback
                            ? FALLBACK_COLOURS[fallbackCount++ % FALLBACK_COLOURS.length]
                            : Colours.ensureVisible(material.diffuseColour);
        }
        return material;
    }

    boolean hasTextures() {
        return !textures.isEmpty();
    }

    /** Whether a material was defined after its first use, as when definitions are at the end of an OBJ file. */
    boolean hasDefinitionAfterUse() {
        return isDefinedAfterUse;
    }

    void resetUsage() {
        fallbackCount = 0;
        isDefinedAfterUse = false;
        materialsByName.values().forEach(material -> material.isUsed = false);
    }

    /**
     * Adds warnings about missing and unused libraries, materials and textures.
     *
     * @param requestedLibrary the file name from the model's {@code mtllib} statement, or ""
     */
    public void reportWarnings(String requestedLibrary, List<Message> warnings) {
        List<String> undefinedNames = new ArrayList<>();
        LinkedHashMap<String, Material> missingTextures = new LinkedHashMap<>();
        List<TextFile> unusedLibraries = new ArrayList<>(libraries);
        List<Texture> unusedTextures = new ArrayList<>(textures);
        boolean isAnyDefined = false;
        for (Material material : materialsByName.values()) {
            if (material.isUsed && material.source != null) {
                isAnyDefined = true;
                unusedLibraries.remove(material.source);
                unusedTextures.remove(material.texture);
                if (material.texture == null && !material.textureName.isEmpty()) {
                    missingTextures.put(material.textureName, material);
                }
            } else if (material.isUsed && !NULL_MATERIAL_NAMES.contains(CaseFolding.toLowerCase(material.name))) {
                undefinedNames.add(material.name);
            }
        }
        unusedLibraries.forEach(
                library -> warnings.add(Message.of("file.unusedLibrary").withUserInput("file", library.name())));
        if (!requestedLibrary.isEmpty() && !isAnyDefined && !hasLibrary(requestedLibrary)) {
            warnings.add(Message.of("file.missingLibrary")
                    .with("file", TextSanitizer.formatNameList(List.of(requestedLibrary))));
        } else if (!undefinedNames.isEmpty()) {
            warnings.add(
                    Message.of("file.undefinedMaterials").with("names", TextSanitizer.formatNameList(undefinedNames)));
        }
        addWarning(Message.of("file.missingImages"), new ArrayList<>(missingTextures.keySet()), warnings);
        addWarning(Message.of("file.unreadableImages"), listTextureNames(unusedTextures, false), warnings);
        addWarning(
                Message.of("file.unusedImages"),
                isAnyDefined || requestedLibrary.isEmpty() ? listTextureNames(unusedTextures, true) : List.of(),
                warnings);
    }

    private Material getOrCreateMaterial(String name) throws InvalidInputException {
        Material material = materialsByName.computeIfAbsent(name, Material::new);
        if (materialsByName.size() > SceneLimits.MAX_MATERIALS) {
            throw new InvalidInputException(Message.of("file.tooManyMaterials").with("max", SceneLimits.MAX_MATERIALS));
        }
        return material;
    }

    private boolean hasLibrary(String name) {
        for (TextFile library : libraries) {
            if (CaseFolding.equalsIgnoreCase(library.name(), name)) {
                return true;
            }
        }
        return false;
    }

    private static List<String> listTextureNames(List<Texture> candidates, boolean readable) {
        List<String> names = new ArrayList<>();
        for (Texture texture : candidates) {
            if (texture.isReadable() == readable) {
                names.add(texture.getName());
            }
        }
        return names;
    }

    private static void addWarning(Message message, List<String> names, List<Message> warnings) {
        if (!names.isEmpty()) {
            warnings.add(message.with("names", TextSanitizer.formatNameList(names)));
        }
    }

    /**
     * Parses {@code Kd}, where a single value is a grey. Blender writes linear intensities, which are converted to
     * sRGB.
     */
    private void readDiffuseColour(ObjTokenizer tokenizer) throws InvalidInputException {
        if (!tokenizer.advanceToken()
                || tokenizer.getToken().equals("spectral")
                || tokenizer.getToken().equals("xyz")) {
            return;
        }
        double red = tokenizer.parseNumber(numberParser);
        double green = tokenizer.advanceToken() ? tokenizer.parseNumber(numberParser) : red;
        double blue = tokenizer.advanceToken() ? tokenizer.parseNumber(numberParser) : red;
        currentMaterial.diffuseColour = isLinearColourSpace
                ? Colours.ofChannels(Colours.toSrgb(red), Colours.toSrgb(green), Colours.toSrgb(blue), 1)
                : Colours.ofChannels(red, green, blue, Colours.isByteRange(red, green, blue) ? 255 : 1);
    }

    /** Parses {@code map_Kd}: options such as "-s 2 2 1" or "-clamp on", then a path, which may contain spaces. */
    private void readTextureMap(ObjTokenizer tokenizer, TextFile file) throws InvalidInputException {
        boolean hasToken = tokenizer.advanceToken();
        while (hasToken && tokenizer.getToken().startsWith("-")) {
            String option = tokenizer.getToken();
            hasToken = tokenizer.advanceToken();
            for (int argumentIndex = 0; hasToken && (argumentIndex == 0 || isNumber(tokenizer)); argumentIndex++) {
                if (argumentIndex < 2 && isNumber(tokenizer) && (option.equals("-s") || option.equals("-o"))) {
                    (option.equals("-s") ? currentMaterial.textureScale : currentMaterial.textureOffset)
                                    [argumentIndex] =
                            tokenizer.parseNumber(numberParser);
                }
                hasToken = tokenizer.advanceToken();
            }
        }
        currentMaterial.textureName =
                hasToken ? file.requireDecoded(TextSanitizer.stripDirectories(tokenizer.readFromTokenToLineEnd())) : "";
        for (Texture texture : textures) {
            boolean isPreferred = currentMaterial.texture == null
                    || CaseFolding.equalsIgnoreCase(texture.getName(), currentMaterial.textureName);
            if (isPreferred && texture.isReadable() && texture.matchesName(currentMaterial.textureName)) {
                currentMaterial.texture = texture;
            }
        }
    }

    /** Returns {@code defaultValue} if the next token is missing or is an option such as "-halo". */
    private double readNumberOrDefault(double defaultValue, ObjTokenizer tokenizer) throws InvalidInputException {
        return tokenizer.advanceToken() && isNumber(tokenizer) ? tokenizer.parseNumber(numberParser) : defaultValue;
    }

    private boolean isNumber(ObjTokenizer tokenizer) {
        try {
            return !Double.isNaN(tokenizer.parseNumber(numberParser));
        } catch (InvalidInputException exception) {
            return false;
        }
    }
}
