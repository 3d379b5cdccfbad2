package rotationlab.page.code.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The return value of one call of a student's function.
 *
 * @param type the result of JavaScript's {@code typeof}
 * @param text the value as a JavaScript literal
 * @param numbers one for each of {@link CodeStage#getResultFields}, or null where the field is missing or is not a number
 */
public record CallResult(String type, String text, List<@Nullable Double> numbers) {
    /** Returns {@code numbers}, with NaN in place of null. */
    double[] toArray() {
        double[] values = new double[numbers.size()];
        for (int i = 0; i < values.length; i++) {
            Double number = numbers.get(i);
            values[i] = number == null ? Double.NaN : number;
        }
        return values;
    }
}
