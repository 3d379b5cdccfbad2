package rotationlab.text;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.Random;
import org.htmlunit.corejs.javascript.Context;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExpressionParserTest {
    /** The expected values were computed with bc. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10√58 | 76.15773105863908
            sqrt(5800) | 76.15773105863908
            √(30²+70^2) | 76.15773105863908
            10-50√2 | -60.71067811865475
            10 − 50 √2 | -60.71067811865475
            √3/2 | 0.8660254037844386
            1/(2√2) | 0.35355339059327373
            1.9757+0.7854 | 2.7611
            1,9757+0,7854 | 2.7611
            pi*3/4 | 2.356194490192345
            -2^2 | -4
            2^-1 | 0.5
            3*-2 | -6
            10 + -70.5 | -60.5
            50--20 | 70
            ー５ | -5
            '\u202d76.16\u202c' | 76.16
            2(3+4) | 14
            1 000/8 | 125
            －７６．１６ | -76.16
            R=76.16 | 76.16
            X′ ≈ −60.71 | -60.71
            ≈76.16 | 76.16
            """)
    void evaluatesNumericExpressions(String input, double expected) throws InvalidInputException {
        for (Localizer localizer : TestLocalizers.getAll()) {
            assertEquals(expected, localizer.getNumberParser().parseCoordinate(input), 1e-12);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pi*3/4 | 135
            (3*pi)/4 | 135
            3п/4 | 135
            3 пи / 4 | 135
            π/3 | 60
            θ = 45° | 45
            180° − 30° | 150
            180 − 30° | 150
            180° − π/4 | 135
            360°/8 | 45
            45*pi/180 | 45
            90 clockwise | -90
            90° Anticlockwise | 90
            clockwise 90 | -90
            π/2 cw | -90
            𝜋/2 counter clockwise | 90
            90 град. по часовой | -90
            90 stopni zgodnie ze wskazówkami zegara | -90
            90 по часовой стрелке | -90
            90 против часовой | 90
            90° ZGODNIE Z RUCHEM WSKAZÓWEK ZEGARA | -90
            90 przeciwnie do ruchu wskazówek zegara | 90
            """)
    void evaluatesAngleExpressionsExactly(String input, double degrees) throws InvalidInputException {
        assertEquals(degrees, ENGLISH.getNumberParser().parseDegrees(input));
    }

    @ParameterizedTest
    @CsvSource({
        "1.9757+0.7854 rad, 2.7611",
        "pi-1.2, 1.941592653589793",
        "(1+1) rad, 2",
        "1.2*180/pi, 1.2",
        "pi^2, 9.869604401089358"
    })
    void unitlessTermTakesTheUnitOfItsSum(String input, double radians) throws InvalidInputException {
        assertEquals(Math.toDegrees(radians), ENGLISH.getNumberParser().parseDegrees(input), 1e-11);
    }

    @ParameterizedTest
    @ValueSource(strings = {"-90 clockwise", "π°", "30° + 1 + π", "45°*pi/180", "√(45°)", "30 ish", "90 cw ccw"})
    void rejectsAmbiguousAngles(String input) {
        assertThrows(
                InvalidInputException.class, () -> ENGLISH.getNumberParser().parseDegrees(input));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (-60.71, 8.28) | -60.71 | 8.28
            P′ = (−60,71; 8,28) | −60,71 | 8,28
            (−60,71, 8,28) | −60,71 | 8,28
            (3,4) | 3 | 4
            3,-4 | 3 | -4
            -60.71,8.28 | -60.71 | 8.28
            3\t4 | 3 | 4
            x=1, z=2 | x=1 | z=2
            (10−50√2, −20+20√2) | 10−50√2 | −20+20√2
            (1+2), (3+4) | (1+2) | (3+4)
            """)
    void splitsAPair(String input, String first, String second) {
        for (Localizer localizer : TestLocalizers.getAll()) {
            assertArrayEquals(
                    new String[] {first, second}, localizer.getNumberParser().splitPair(input));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "3,4",
                "60,713",
                "1,000.5",
                "1.000,5",
                "sqrt(2,25)",
                "√(2,25)",
                "2(1,5)",
                "(1,5,2)",
                "1, 2, 3",
                "3,",
                ""
            })
    void doesNotSplitAmbiguousPairs(String input) {
        for (Localizer localizer : TestLocalizers.getAll()) {
            assertNull(localizer.getNumberParser().splitPair(input));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"-10+sqrt(58)/2", "90 anticlockwise", "90 по часовой стрелке", "(3*pi)/4 rad", "R=7e-1"})
    void everyPrefixOfValidInputIsValidOrIncomplete(String input) {
        for (int length = 0; length < input.length(); length++) {
            try {
                ENGLISH.getNumberParser().parseDegrees(input.substring(0, length));
            } catch (InvalidInputException exception) {
                assertTrue(exception.isIncomplete(), input.substring(0, length));
            }
        }
    }

    @Test
    void rejectsInputOverTheLengthLimit() {
        InvalidInputException exception = assertThrows(
                InvalidInputException.class, () -> ENGLISH.getNumberParser().parseCoordinate("1+".repeat(100) + "1"));
        assertEquals("number.tooLong", exception.getReason().getKey());
    }

    /** Differential test: evaluates random expressions, which rely on operator precedence, here and in JavaScript. */
    @Test
    void agreesWithJavaScript() throws InvalidInputException {
        Random random = new Random(13);
        try (Context context = Context.enter()) {
            var scope = context.initStandardObjects();
            for (int i = 0; i < 1500; i++) {
                String expression = generateExpression(random, 2);
                String script = expression.replace("sqrt", "Math.sqrt").replace("pi", "Math.PI");
                double expected = Context.toNumber(context.evaluateString(scope, script, "sum", 1, null));
                if (Double.isFinite(expected) && expression.length() <= 200) {
                    String typographicForm =
                            expression.replace("*sqrt", "·√").replace('-', '−').replace('.', ',');
                    for (String input : new String[] {expression, typographicForm}) {
                        assertEquals(
                                expected,
                                ENGLISH.getNumberParser().parseNumber(input, 1e300),
                                1e-9 * Math.abs(expected),
                                input);
                    }
                }
            }
        }
    }

    private static String generateExpression(Random random, int depth) {
        StringBuilder expression = new StringBuilder(random.nextBoolean() ? "-" : "");
        for (int remainingOperandCount = random.nextInt(4); remainingOperandCount >= 0; remainingOperandCount--) {
            expression.append(
                    switch (random.nextInt(depth == 0 ? 3 : 5)) {
                        case 0 -> "pi";
                        case 1 -> "" + (1 + random.nextInt(9));
                        case 2 -> random.nextInt(99) + "." + (1 + random.nextInt(98));
                        case 3 -> "(0+1*(" + generateExpression(random, depth - 1) + ")+0.1)";
                        default -> "sqrt(2+1*(" + generateExpression(random, depth - 1) + "))";
                    });
            expression.append(remainingOperandCount == 0 ? "" : "+-*/".charAt(random.nextInt(4)));
        }
        return expression.toString();
    }
}
