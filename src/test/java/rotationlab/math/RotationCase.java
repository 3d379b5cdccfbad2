package rotationlab.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A reference case: a rotation and its independently computed result. */
public record RotationCase(Rotation rotation, Vec2 expectedPoint, double tolerance) {
    public static Rotation createRotation(double x, double z, double x0, double z0, double degrees) {
        return new Rotation(new Vec2(x, z), new Vec2(x0, z0), new Angle(degrees));
    }

    /** Returns the published cases of rotations.tsv, then the worked example and its reflection below the centre. */
    public static List<RotationCase> readAll() throws IOException {
        List<RotationCase> cases = new ArrayList<>();
        for (String line : Files.readAllLines(Path.of("src/test/resources/rotations.tsv"))) {
            if (!line.startsWith("#") && !line.startsWith("x")) {
                double[] columns = List.of(line.split("\t", -1)).subList(0, 8).stream()
                        .mapToDouble(Double::parseDouble)
                        .toArray();
                cases.add(new RotationCase(
                        createRotation(columns[0], columns[1], columns[2], columns[3], columns[4]),
                        new Vec2(columns[5], columns[6]),
                        columns[7]));
            }
        }
        cases.add(new RotationCase(createRotation(-20, 50, 10, -20, 45), new Vec2(-60.711, 8.284), 0.0005));
        cases.add(new RotationCase(createRotation(-20, -90, 10, -20, 45), new Vec2(38.284, -90.711), 0.0005));
        return cases;
    }

    /**
     * Asserts that each coordinate of {@code actual} is within {@code tolerance + roundingTolerance} of the expected.
     */
    public void assertMatches(Vec2 actual, double roundingTolerance) {
        assertEquals(expectedPoint.x(), actual.x(), tolerance + roundingTolerance, () -> "x of " + rotation);
        assertEquals(expectedPoint.z(), actual.z(), tolerance + roundingTolerance, () -> "z of " + rotation);
    }
}
