package rotationlab.scene.io.url;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Vec3;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.io.Colours;
import rotationlab.scene.io.SceneDefaultsCodec;
import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.SceneLimits;
import rotationlab.scene.io.TextSanitizer;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberParser;

/**
 * Encodes a scene as the value of the URL parameter {@code scene}. Stored URLs must always open, so version 1 must
 * never change; a new format takes a new version number.
 *
 * <p>The value consists of tokens joined by underscores, which need no percent-encoding: {@code v1}, the eight values
 * of {@link SceneDefaultsCodec}, the faces, and {@code end}. Among the faces, {@code cRRGGBB} and {@code nNAME} set the
 * colour and name of all following faces, {@code w} starts a wall (x1, z1, x2, z2, height), and {@code f} starts any
 * other face (x, y and z of each vertex).
 *
 * <pre>v1_0_50_-100_0_20_1_800_0_c3aa585_nnorth wall_w_-100_200_100_200_100_end</pre>
 *
 * <p>Version 2 differs only in having ten values, and is written only if the pitch or the orbit radius is non-zero.
 */
public final class SceneUrlCodec {
    /** The maximum length of the value after percent-encoding. Some programs truncate URLs at 32,767 characters. */
    public static final int MAX_LENGTH = 30_000;

    /**
     * The placeholder for a scene that exceeds {@link #MAX_LENGTH}, so that the URL does not open a different scene.
     */
    public static final String TOO_LARGE = "v1_file";

    private static final String VERSION_1 = "v1";
    private static final String VERSION_2 = "v2";
    private static final String SHORTEST_FACE = "_w_0_0_0_0_0";
    private static final String END_TOKEN = "end";

    /**
     * The colour before the first {@code c} token. It is part of the format, so it is independent of
     * {@link Face#DEFAULT_COLOUR}.
     */
    private static final int INITIAL_COLOUR = 0x8fb8e0;

    private final List<String> tokens = new ArrayList<>();
    private final NumberParser numberParser;
    private int tokenIndex;

    private SceneUrlCodec(String text, DecimalConverter decimals) {
        numberParser = new NumberParser(decimals, false);
        for (int start = 0; start <= text.length(); ) {
            int end = text.indexOf('_', start);
            tokens.add(text.substring(start, end < 0 ? text.length() : end));
            start = end < 0 ? text.length() + 1 : end + 1;
        }
    }

    /** Whether {@code text} is an encoded scene of any version, rather than the key of a built-in scene. */
    public static boolean isEncodedScene(String text) {
        return text.length() > 1 && text.charAt(0) == 'v' && text.charAt(1) >= '0' && text.charAt(1) <= '9';
    }

    /**
     * Encodes {@code document}, in time bounded by {@link #MAX_LENGTH} rather than by the size of the scene.
     *
     * @return {@link #TOO_LARGE} if the encoding exceeds {@link #MAX_LENGTH}
     */
    public static String encodeScene(SceneDocument document, DecimalConverter decimals) {
        Scene scene = document.scene();
        if (scene.getFaceCount() > MAX_LENGTH / SHORTEST_FACE.length()) {
            return TOO_LARGE;
        }
        double[] defaultValues = SceneDefaultsCodec.toValues(document.defaults());
        StringBuilder text = new StringBuilder(
                defaultValues.length == SceneDefaultsCodec.REQUIRED_VALUE_COUNT ? VERSION_1 : VERSION_2);
        appendNumbers(text, decimals, defaultValues);
        int colour = INITIAL_COLOUR;
        String name = "";
        for (int index = 0; index < scene.getFaceCount() && text.length() <= MAX_LENGTH; index++) {
            Face face = scene.getFace(index);
            if (face.colour() != colour) {
                colour = face.colour();
                text.append("_c").append(Colours.toHex(colour).substring(1));
            }
            if (!face.name().equals(name)) {
                name = face.name();
                text.append("_n").append(name.replace("*", "*s").replace("_", "*u"));
            }
            appendVertices(text, decimals, face.vertices());
        }
        text.append('_').append(END_TOKEN);
        return computeEscapedLength(text) <= MAX_LENGTH ? text.toString() : TOO_LARGE;
    }

    public static SceneDocument decodeScene(String text, DecimalConverter decimals) throws InvalidInputException {
        if (text.equals(TOO_LARGE)) {
            throw new InvalidInputException(Message.of("file.linkTooLarge"));
        }
        // A URL copied from the end of a sentence often includes trailing punctuation.
        int end = text.length();
        while (end > 0 && ".,;:!?)»” ".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return new SceneUrlCodec(text.substring(0, end), decimals).readDocument();
    }

    private static void appendVertices(StringBuilder text, DecimalConverter decimals, List<Vec3> vertices) {
        Vec3 from = vertices.get(0);
        Vec3 to = vertices.get(vertices.size() / 2);
        if (vertices.equals(Face.createWall("", 0, from.x(), from.z(), to.x(), to.z(), to.y())
                .vertices())) {
            appendNumbers(text.append("_w"), decimals, from.x(), from.z(), to.x(), to.z(), to.y());
            return;
        }
        text.append("_f");
        for (Vec3 vertex : vertices) {
            appendNumbers(text, decimals, vertex.x(), vertex.y(), vertex.z());
        }
    }

    private static void appendNumbers(StringBuilder text, DecimalConverter decimals, double... values) {
        for (double value : values) {
            text.append('_').append(decimals.formatShortest(value));
        }
    }

    /**
     * Returns the length after percent-encoding, in which each escaped UTF-8 byte takes three characters, such as %D0.
     */
    private static int computeEscapedLength(StringBuilder text) {
        int length = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean isUnescaped = (c >= '0' && c <= '9')
                    || (c >= 'a' && c <= 'z')
                    || (c >= 'A' && c <= 'Z')
                    || "_-.* ".indexOf(c) >= 0;
            length += isUnescaped ? 1 : c < 0x80 ? 3 : c < 0x800 || Character.isSurrogate(c) ? 6 : 9;
        }
        return length;
    }

    private SceneDocument readDocument() throws InvalidInputException {
        String version = readToken();
        if (!version.equals(VERSION_1) && !version.equals(VERSION_2)) {
            throw new InvalidInputException(Message.of("file.linkVersion").withUserInput("version", version));
        }
        if (!tokens.get(tokens.size() - 1).equals(END_TOKEN)) {
            throw new InvalidInputException(Message.of("file.linkTruncated"));
        }
        double[] values = new double[SceneDefaultsCodec.VALUE_COUNT];
        int valueCount =
                version.equals(VERSION_1) ? SceneDefaultsCodec.REQUIRED_VALUE_COUNT : SceneDefaultsCodec.VALUE_COUNT;
        for (int i = 0; i < valueCount; i++) {
            values[i] = numberParser.parseNumber(readToken(), SceneDefaultsCodec.MAX_MAGNITUDE);
        }
        SceneDefaults defaults = SceneDefaultsCodec.fromValues(values);
        Scene.Builder builder = new Scene.Builder();
        int colour = INITIAL_COLOUR;
        String name = "";
        while (tokenIndex < tokens.size() - 1) {
            String token = readToken();
            if (token.startsWith("c")) {
                colour = Colours.parse("#" + token.substring(1));
            } else if (token.startsWith("n")) {
                name = TextSanitizer.normalizeWhitespace(
                        token.substring(1).replace("*u", "_").replace("*s", "*"));
            } else if (token.equals("w")) {
                builder.addFace(Face.createWall(
                        name,
                        colour,
                        readCoordinate(),
                        readCoordinate(),
                        readCoordinate(),
                        readCoordinate(),
                        readCoordinate()));
            } else if (token.equals("f")) {
                builder.addFace(new Face(name, colour, readVertices()));
            } else {
                throw new InvalidInputException(Message.of("file.linkCorrupt").withUserInput("input", token));
            }
        }
        return new SceneDocument(builder.build(), defaults);
    }

    private List<Vec3> readVertices() throws InvalidInputException {
        List<Vec3> vertices = new ArrayList<>();
        while (tokens.get(tokenIndex).compareTo("a") < 0) {
            vertices.add(new Vec3(readCoordinate(), readCoordinate(), readCoordinate()));
        }
        if (vertices.size() < 2 || vertices.size() > Scene.MAX_VERTICES_PER_FACE) {
            throw new InvalidInputException(Message.of("file.vertexCount").with("max", Scene.MAX_VERTICES_PER_FACE));
        }
        return vertices;
    }

    private double readCoordinate() throws InvalidInputException {
        return numberParser.parseNumber(readToken(), SceneLimits.MAX_COORDINATE);
    }

    /** Needs no bounds check: the last token is {@code end}, which fails to parse as a number. */
    private String readToken() {
        return tokens.get(tokenIndex++);
    }
}
