package rotationlab.text;

import java.util.ArrayList;
import java.util.List;

/** Serializes a page's state as URL parameters, omitting those that equal their default value. */
public final class UrlParameterWriter {
    /** One {@code key=value}, not yet escaped. */
    public record KeyValue(String key, String value) {}

    private final DecimalConverter decimals;
    private final List<KeyValue> entries = new ArrayList<>();

    public UrlParameterWriter(DecimalConverter decimals) {
        this.decimals = decimals;
    }

    public void put(String key, String value) {
        entries.add(new KeyValue(key, value));
    }

    public void put(String key, String value, String defaultValue) {
        if (!value.equals(defaultValue)) {
            put(key, value);
        }
    }

    public void put(String key, double value) {
        put(key, decimals.formatShortest(value));
    }

    public void put(String key, double value, double defaultValue) {
        if (value != defaultValue) {
            put(key, value);
        }
    }

    /** Joins {@code values} with underscores, which need no percent-encoding. There must be at least one value. */
    public void putNumberList(String key, double... values) {
        String text = "";
        for (double number : values) {
            text += "_" + decimals.formatShortest(number);
        }
        put(key, text.substring(1));
    }

    public void putFlag(String key, boolean isSet) {
        put(key, isSet ? 1 : 0, 0);
    }

    public List<KeyValue> getEntries() {
        return entries;
    }
}
