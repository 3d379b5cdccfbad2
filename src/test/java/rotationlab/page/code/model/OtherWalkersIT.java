package rotationlab.page.code.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rotationlab.browser.ExecutableLocator;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Scene;

/** Runs the Java and Python walkers in real windows under Xvfb. */
class OtherWalkersIT {
    private static final Scene ROOM = WalkerScene.ROOM.document().scene();

    @TempDir
    Path workingDirectory;

    @Test
    void javaWalkerMovesAndMatchesTheEngine() throws Exception {
        copySources("Walker.java", "WalkerRun.java");
        Path jdkBinDirectory = Path.of(System.getProperty("java.home"), "bin");
        runWithXvfb(
                jdkBinDirectory.resolve("javac").toString(),
                "-Xlint:all,-serial",
                "-Werror",
                "Walker.java",
                "WalkerRun.java");
        List<double[]> lines = runWithXvfb(jdkBinDirectory.resolve("java").toString(), "-cp", ".", "WalkerRun");
        CameraPose camera = parseMovedCamera(lines.get(0));
        assertProjectedVertices(IntStream.range(0, ROOM.getFaceCount()).boxed().toList(), camera, lines);
        WalkerImageAssertions.assertSameFaces(
                ImageIO.read(workingDirectory.resolve("picture.png").toFile()), camera);
    }

    @Test
    void pythonWalkerMovesAndMatchesTheEngine() throws Exception {
        copySources("walker.py", "walker_run.py");
        List<double[]> lines =
                runWithXvfb(ExecutableLocator.findExecutable("python3").toString(), "walker_run.py");

        WalkerImageAssertions.assertSameFaces(readScreenDump("start.xwd"), CameraPose.of(0, 50, -100, 0));
        WalkerImageAssertions.assertSameFaces(readScreenDump("moved.xwd"), parseMovedCamera(lines.get(0)));
    }

    /** Reads the top left 800×600 pixels of a copy of Xvfb's frame buffer, an XWD file with 32 bits a pixel. */
    private BufferedImage readScreenDump(String fileName) throws IOException {
        ByteBuffer dump = ByteBuffer.wrap(Files.readAllBytes(workingDirectory.resolve(fileName)));
        int headerSize = dump.getInt(0);
        int bytesPerRow = dump.getInt(48);
        int colourMapSize = 12 * dump.getInt(76);
        dump.order(dump.getInt(28) == 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        BufferedImage image = new BufferedImage(800, 600, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, dump.getInt(headerSize + colourMapSize + y * bytesPerRow + 4 * x));
            }
        }
        return image;
    }

    private static void assertProjectedVertices(List<Integer> faces, CameraPose camera, List<double[]> lines) {
        int outputLine = 1;
        for (int face : faces) {
            VertexBuffer polygon = new VertexBuffer();
            polygon.setVertexCount(ROOM.getFaceVertexCount(face));
            for (int i = 0; i < polygon.getVertexCount(); i++) {
                Vec3 vertex = ROOM.getFaceVertex(face, i);
                polygon.setVertex(i, vertex.x(), vertex.y(), vertex.z());
            }
            createViewParameters(camera).transformToScreen(polygon);
            for (int i = 0; i < polygon.getVertexCount(); i++, outputLine++) {
                assertEquals(polygon.getX(i), lines.get(outputLine)[0], 1e-4, ROOM.getFaceName(face));
                assertEquals(polygon.getY(i), lines.get(outputLine)[1], 1e-4, ROOM.getFaceName(face));
            }
        }
        assertEquals(lines.size(), outputLine);
    }

    private static ViewParameters createViewParameters(CameraPose camera) {
        return ViewParameters.of(
                camera,
                RenderSettings.createDefaults(WalkerScene.ROOM.document().defaults()),
                800,
                600);
    }

    /** Asserts that the camera has moved forward and rotated left, and returns its pose. */
    private static CameraPose parseMovedCamera(double[] numbers) {
        assertTrue(numbers[0] < 0 && numbers[2] > -100 && numbers[3] > 0, Arrays.toString(numbers));
        return CameraPose.of(numbers[0], numbers[1], numbers[2], Math.toDegrees(numbers[3]));
    }

    private void copySources(String walkerFile, String driverFile) throws Exception {
        Files.copy(Path.of("src/main/webapp/walker", walkerFile), workingDirectory.resolve(walkerFile));
        Files.copy(Path.of("src/test/resources/walker", driverFile), workingDirectory.resolve(driverFile));
    }

    /** Runs {@code command} and returns the numbers on each line of its output. */
    private List<double[]> runWithXvfb(String... command) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(
                ExecutableLocator.findExecutable("xvfb-run").toString(),
                "-a",
                "-s",
                "-screen 0 1024x768x24 -nocursor -fbdir ."));
        arguments.addAll(List.of(command));
        Path outputFile = workingDirectory.resolve("printed.txt");
        Process process = new ProcessBuilder(arguments)
                .directory(workingDirectory.toFile())
                .redirectErrorStream(true)
                .redirectOutput(outputFile.toFile())
                .start();
        try {
            assertTrue(process.waitFor(2, TimeUnit.MINUTES), "The process did not exit within 2 minutes");
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
        }
        assertEquals(0, process.exitValue(), Files.readString(outputFile));
        return Files.readAllLines(outputFile).stream()
                .filter(outputLine -> outputLine.matches("[-\\d.eE ]+"))
                .map(outputLine -> Arrays.stream(outputLine.split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
    }
}
