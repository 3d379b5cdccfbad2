package rotationlab.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;
import static rotationlab.text.TestLocalizers.POLISH;
import static rotationlab.text.TestLocalizers.RUSSIAN;

import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberParserTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            -20 | -20
            −20 | -20
            –20 | -20
            '  - 20 ' | -20
            +5 | 5
            .5 | 0.5
            ,5 | 0.5
            5. | 5
            76,16 | 76.16
            0,785 | 0.785
            1234,567 | 1234.567
            1.000 | 1
            1 000 | 1000
            12 345,678 | 12345.678
            1,000.5 | 1000.5
            1.000,5 | 1000.5
            1,000,000 | 1000000
            1e3 | 1000
            1,5E−2 | 0.015
            3/4 | 0.75
            -3 / 4 | -0.75
            -0 | 0
            """)
    void parsesIdenticallyInEveryLanguage(String input, double value) throws InvalidInputException {
        for (Localizer localizer : TestLocalizers.getAll()) {
            assertEquals(value, localizer.getNumberParser().parseCoordinate(input));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            45 | 45
            45° | 45
            45 DEG | 45
            -22,5 degrees | -22.5
            1 rad | 57.29577951308232
            1 РАД | 57.29577951308232
            pi/4 | 45
            -PI | -180
            3π/4 | 135
            3/4 π | 135
            2*pi rad | 360
            """)
    void parsesAngles(String input, double degrees) throws InvalidInputException {
        assertEquals(degrees, ENGLISH.getNumberParser().parseDegrees(input), 1e-13);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ' ' | empty
            abc | unreadable
            - | unreadable
            . | unreadable
            --1 | unreadable
            1 2 | unreadable
            1, 2 | unreadable
            1 1/2 | mixed
            76 1/6 | mixed
            76 125/250 | mixed
            76 (1/6) | unreadable
            76½ | unreadable
            1/2√2 | brackets
            6/2(1+2) | brackets
            √-4 | unreadable
            √(1-5) | negativeRoot
            2024-01-02 | unreadable
            01/02/2024 | unreadable
            5 -3 | unreadable
            (3,4) | unreadable
            x=1, z=2 | unreadable
            1+-2 | unreadable
            (1 | unreadable
            30 clockwise | unreadable
            ((((((((((((((1)))))))))))))) | tooDeep
            √√√√√√√√√√√√√√2 | tooDeep
            9^9^9 | tooLarge
            (0-8)^0.5 | tooLarge
            1.2.3 | unreadable
            1,00,000 | unreadable
            1e | unreadable
            0x10 | unreadable
            NaN | unreadable
            45° | unreadable
            1,000 | ambiguous
            -60,713 | ambiguous
            1/0 | zeroDivisor
            1000000.1 | tooLarge
            1e999 | tooLarge
            1e999/1e999 | tooLarge
            """)
    void reportsTheCauseOfInvalidInput(String input, String cause) {
        InvalidInputException exception = assertThrows(
                InvalidInputException.class, () -> ENGLISH.getNumberParser().parseCoordinate(input));
        assertEquals("number." + cause, exception.getReason().getKey());
    }

    @Test
    void aCommaIsDecimalInRussianAndPolish() throws InvalidInputException {
        assertEquals(60.713, RUSSIAN.getNumberParser().parseCoordinate("60,713"));
        assertEquals(1, POLISH.getNumberParser().parseCoordinate("1,000"));
    }

    @Test
    void ambiguityMessageRetainsTheSignInBothInterpretations() {
        InvalidInputException exception = assertThrows(
                InvalidInputException.class, () -> ENGLISH.getNumberParser().parseCoordinate("-100,125"));
        assertTrue(exception.getReason().formatWith(ENGLISH).contains("−100125 or −100.125"));
    }

    @Test
    void doesNotExpandPlaceholdersInUserInput() {
        InvalidInputException exception = assertThrows(
                InvalidInputException.class, () -> ENGLISH.getNumberParser().parseCoordinate("{limit}"));
        assertTrue(exception.getReason().formatWith(ENGLISH).startsWith("“{limit}” is not a number"));
    }

    @Property(seed = "3")
    void parsesJdkFormattedNumbers(@ForAll @IntRange(min = -100_000_000, max = 100_000_000) int cents)
            throws InvalidInputException {
        double value = cents / 100.0;
        for (Locale locale : new Locale[] {Locale.US, Locale.FRANCE, Locale.GERMANY}) {
            assertEquals(value, ENGLISH.getNumberParser().parseCoordinate(String.format(locale, "%,.2f", value)));
            assertEquals(value, RUSSIAN.getNumberParser().parseCoordinate(String.format(locale, "%.9e", value)));
        }
    }

    @Property(seed = "4", tries = 5000)
    void randomInputGivesANumberInRangeOrAnError(
            @ForAll
                    @StringLength(max = 9)
                    @Chars({'0', '1', '9', '.', ',', ' ', '-', 'e', '/', 'π', '*', '°', '(', ')', '√', '^', '+'})
                    String input) {
        try {
            assertTrue(Math.abs(ENGLISH.getNumberParser().parseDegrees(input)) <= NumberParser.MAX_DEGREES);
        } catch (InvalidInputException exception) {
            assertFalse(exception.getReason().formatWith(ENGLISH).isBlank());
        }
    }
}
