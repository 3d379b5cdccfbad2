package rotationlab.page.lesson.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rotationlab.math.Rotation;
import rotationlab.math.RotationCase;
import rotationlab.text.TestLocalizers;

class ExactValuesTest {
    @ParameterizedTest
    @CsvSource({
        "-20, 50, 10, -20, 45, π/4, 10√58, 10 − 50√2, −20 + 20√2",
        "1, 0, 0, 0, 30, π/6, '', √3/2, ''",
        "3, 1, 1, 2, -120, −2π/3, √5, −√3/2, 5/2 − √3",
        "2, 2, 0, 0, 540, 3π, 2√2, '', ''",
        "1000000, 1000000, -999966, -999966, 0, '', 1999966√2, '', ''",
        "1.5, 0, 0, 0, 45, '', '', '', ''",
        "1, 1, 0, 0, 15, '', '', '', ''",
    })
    void formatsExactValuesInTextbookNotation(
            double x,
            double z,
            double x0,
            double z0,
            double degrees,
            String angle,
            String radius,
            String newX,
            String newZ) {
        ExactValues exactValues = createExactValues(RotationCase.createRotation(x, z, x0, z0, degrees));
        assertEquals(
                List.of(angle, radius, newX, newZ),
                List.of(
                        exactValues.formatRadians(),
                        exactValues.formatRadius(),
                        exactValues.formatX(),
                        exactValues.formatZ()));
    }

    @Property(seed = "8", tries = 500)
    void everyExactFormEvaluatesToTheDecimalValue(
            @ForAll @IntRange(min = -999, max = 999) int dx,
            @ForAll @IntRange(min = -999, max = 999) int dz,
            @ForAll @IntRange(min = -99, max = 99) int centreX,
            @ForAll @IntRange(min = -25, max = 25) int multiplier,
            @ForAll boolean isMultipleOf45) {
        double radians = Math.toRadians(multiplier * (isMultipleOf45 ? 45 : 30));
        ExactValues exactValues = createExactValues(
                RotationCase.createRotation(centreX + dx, 7 + dz, centreX, 7, multiplier * (isMultipleOf45 ? 45 : 30)));
        assertEvaluatesTo(exactValues.formatRadians(), radians, 1);
        assertEvaluatesTo(exactValues.formatRadius(), Math.hypot(dx, dz), 1);
        assertEvaluatesTo(exactValues.formatX(), centreX + dx * Math.cos(radians) - dz * Math.sin(radians), 0.5);
        assertEvaluatesTo(exactValues.formatZ(), 7 + dx * Math.sin(radians) + dz * Math.cos(radians), 0.5);
        if (!exactValues.formatRadius().isEmpty()) {
            int radicand = Integer.parseInt(exactValues.formatRadius().replaceAll(".*√", ""));
            for (int factor = 2; factor * factor <= radicand; factor++) {
                assertNotEquals(0, radicand % (factor * factor), exactValues.formatRadius());
            }
        }
    }

    /** If {@code form} is empty, {@code value} must be a multiple of {@code step}, whose decimal form is exact. */
    private static void assertEvaluatesTo(String form, double value, double step) {
        double expected = form.isEmpty()
                ? Math.rint(value / step) * step
                : Calculator.evaluateExpression(form.replace(" ", "").replaceAll("(\\d)([√π])", "$1·$2"), false);
        assertEquals(expected, value, 1e-9, form);
    }

    private static ExactValues createExactValues(Rotation rotation) {
        return new ExactValues(rotation, TestLocalizers.ENGLISH.getNumberFormatter());
    }
}
