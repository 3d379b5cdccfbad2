package rotationlab.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static rotationlab.text.TestLocalizers.ENGLISH;
import static rotationlab.text.TestLocalizers.RUSSIAN;

import org.junit.jupiter.api.Test;

class NumberFormatterTest {
    private final NumberFormatter formatter = ENGLISH.getNumberFormatter();

    @Test
    void neverFormatsNegativeZero() {
        assertEquals("0.000", formatter.formatFixed(-0.0004, 3));
        assertEquals("0", formatter.formatCompact(-0.0, 3));
    }

    @Test
    void retainsTrailingZerosOnlyForInexactValues() {
        assertEquals("50", formatter.formatCompact(50, 2));
        assertEquals("50.00", formatter.formatCompact(50.001, 2));
        assertEquals("50", formatter.formatTrimmed(50.001, 2));
        assertEquals("0.3", formatter.formatCompact(0.1 + 0.2, 4));
        assertEquals("=", formatter.getRelationSymbol(0.1 + 0.2, 4));
        assertEquals("≈", formatter.getRelationSymbol(50.001, 2));
    }

    @Test
    void usesTheSeparatorsOfTheLanguage() {
        assertEquals("(−1.5,\u00a02)", formatter.formatPoint(-1.5, 2, 3));
        assertEquals("(−1,5;\u00a02)", RUSSIAN.getNumberFormatter().formatPoint(-1.5, 2, 3));
        assertEquals("−100\u00a0000,25", RUSSIAN.getNumberFormatter().formatGrouped(-100_000.25));
        assertEquals("1000", formatter.formatGrouped(1000));
    }
}
