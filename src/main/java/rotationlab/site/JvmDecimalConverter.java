package rotationlab.site;

import java.math.BigDecimal;
import java.math.RoundingMode;
import rotationlab.text.DecimalConverter;

/** The JDK's implementation of {@link DecimalConverter}, for the build and the tests. */
public final class JvmDecimalConverter implements DecimalConverter {
    @Override
    public double parse(String text) {
        return Double.parseDouble(text);
    }

    @Override
    public String formatFixed(double value, int decimals) {
        return new BigDecimal(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString();
    }

    @Override
    public String formatShortest(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
