package rotationlab.math;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumericsTest {
    @ParameterizedTest
    @CsvSource({"1, 1", "1.01, 2", "4, 5", "7, 10", "1000, 1000", "0.03, 0.05", "0.1, 0.1", "6e-7, 1e-6", "3e8, 5e8"})
    void roundsUpToOneTwoOrFiveTimesAPowerOfTen(double magnitude, double step) {
        assertEquals(step, Numerics.roundUpToNiceNumber(magnitude), step * 1e-12);
    }

    @ParameterizedTest
    @CsvSource({"0.31, 0.1, 0.3", "-12.6, 5, -15", "-0.2, 1, 0", "1.13, 0.05, 1.15", "0.00007, 0.00001, 0.00007"})
    void snapsWithoutRoundOffError(double value, double step, double expected) {
        assertEquals(expected, Numerics.snapToStep(value, step));
    }
}
