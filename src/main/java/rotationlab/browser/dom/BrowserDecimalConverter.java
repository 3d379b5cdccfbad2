package rotationlab.browser.dom;

import org.teavm.jso.JSBody;
import rotationlab.text.DecimalConverter;

/** Converts between decimal text and doubles with JavaScript's built-in functions, which add nothing to a page. */
public final class BrowserDecimalConverter implements DecimalConverter {
    public static final DecimalConverter INSTANCE = new BrowserDecimalConverter();

    private BrowserDecimalConverter() {}

    @Override
    public double parse(String text) {
        return parseFloat(text);
    }

    @Override
    public String formatFixed(double value, int decimals) {
        return toFixed(value, decimals);
    }

    @Override
    public String formatShortest(double value) {
        return toText(value);
    }

    @JSBody(params = "text", script = "return parseFloat(text);")
    private static native double parseFloat(String text);

    @JSBody(
            params = {"value", "decimals"},
            script = "return value.toFixed(decimals);")
    private static native String toFixed(double value, int decimals);

    @JSBody(params = "value", script = "return String(value);")
    private static native String toText(double value);
}
