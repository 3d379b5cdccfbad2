package rotationlab.scene.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.function.Executable;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Face;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.scene.io.detect.SceneFormatDetector;
import rotationlab.text.InvalidInputException;

/** Fixtures, helper methods and seeded random scenes for the tests of files, URLs and editing. */
public final class SceneFixtures {
    private static final String[] NAMES = {
        "",
        "",
        "north wall",
        "=1+1",
        "'=quoted",
        "-5",
        "@home",
        "a,b",
        "a;=b",
        "say \"hi\" now",
        "\"",
        "#1",
        "C:\\",
        "<b>&amp;",
        "стена",
        "ściana 🧱",
        "a_b*u*s",
        "end",
        "x1",
        "'",
        "100%+&="
    };

    private SceneFixtures() {}

    public static List<Face> listFaces(Scene scene) {
        return IntStream.range(0, scene.getFaceCount()).mapToObj(scene::getFace).toList();
    }

    public static SceneDocument readScene(String name, String text, TextFile... materials)
            throws InvalidInputException {
        return readScene(new TextFile(name, text), materials);
    }

    static SceneDocument readScene(TextFile file, TextFile... materials) throws InvalidInputException {
        return createReader(file, materials).readToEnd();
    }

    public static SceneReader createReader(TextFile file, TextFile... materials) throws InvalidInputException {
        return SceneFormatDetector.createReader(file, List.of(materials), List.of(), ENGLISH);
    }

    /** Reads to the end if necessary, and returns the reader's warnings in English, joined by spaces. */
    public static String formatWarnings(SceneReader reader) throws InvalidInputException {
        if (!reader.isDone()) {
            reader.readToEnd();
        }
        return reader.getWarnings().stream()
                .map(warning -> warning.formatWith(ENGLISH))
                .collect(Collectors.joining(" "));
    }

    public static TextFile loadFixture(String name) {
        String text = new String(readFixtureBytes(name), UTF_8);
        return new TextFile(name, text, !Arrays.equals(text.getBytes(UTF_8), readFixtureBytes(name)));
    }

    static TextFile loadFixture(String name, LegacyEncoding encoding) {
        return new TextFile(name, new String(readFixtureBytes(name), Charset.forName(encoding.getCharsetName())));
    }

    /** Reads a file in src/test/resources/files. */
    public static byte[] readFixtureBytes(String name) {
        try {
            return Files.readAllBytes(Path.of("src/test/resources/files", name));
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }

    public static String captureErrorMessage(Executable readAction) {
        return assertThrows(InvalidInputException.class, readAction).getReason().formatWith(ENGLISH);
    }

    static String writeToString(SceneWriter writer) {
        StringBuilder text = new StringBuilder();
        while (!writer.isDone()) {
            text.append(writer.writeNextBatch());
        }
        return text.toString();
    }

    /** Generates 0 to 12 walls, line segments and polygons, with edge-case names and coordinates. */
    public static SceneDocument generateRandomDocument(Random random, int maxVertexCount) {
        List<Face> faces = new ArrayList<>();
        for (int count = random.nextInt(13); count > 0; count--) {
            String name = NAMES[random.nextInt(NAMES.length)];
            int colour = random.nextBoolean() ? Face.DEFAULT_COLOUR : random.nextInt(1 << 24);
            List<Vec3> vertices = new ArrayList<>();
            for (int remaining = 2 + random.nextInt(maxVertexCount - 1); remaining > 0; remaining--) {
                vertices.add(new Vec3(
                        generateRandomCoordinate(random),
                        generateRandomCoordinate(random),
                        generateRandomCoordinate(random)));
            }
            Vec3 a = vertices.get(0);
            Vec3 b = vertices.get(1);
            faces.add(
                    random.nextInt(3) == 0
                            ? Face.createWall(name, colour, a.x(), a.z(), b.x(), b.z(), b.y())
                            : new Face(name, colour, vertices));
        }
        Scene scene = Scene.of(faces);
        CameraPose startPose = CameraPose.of(
                generateRandomCoordinate(random),
                generateRandomCoordinate(random),
                generateRandomCoordinate(random),
                random.nextInt(360) - 179);
        List<SceneDefaults> candidateDefaults = List.of(
                SceneDefaults.fitLevelView(scene),
                SceneDefaults.fitOrbitView(scene),
                new SceneDefaults(startPose, 20, 0.5, 800, -3));
        return new SceneDocument(scene, candidateDefaults.get(random.nextInt(candidateDefaults.size())));
    }

    private static double generateRandomCoordinate(Random random) {
        return switch (random.nextInt(4)) {
            case 0 -> random.nextInt(400) - 200;
            case 1 -> (random.nextInt(200_000) - 100_000) / 1000.0;
            case 2 -> random.nextGaussian() * 1e-7;
            default -> (random.nextDouble() - 0.5) * 2e9;
        };
    }
}
