package rotationlab.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Parses a page's URL parameters. An invalid value yields the default value, and records an error that names its key.
 */
public final class UrlParameterReader {
    /** Parses the text of one parameter value. */
    public interface ValueParser<T> {
        T parse(String text) throws InvalidInputException;
    }

    private final Function<String, @Nullable String> valueLookup;
    private final Localizer localizer;
    private final List<Message> errors = new ArrayList<>();

    public UrlParameterReader(Function<String, @Nullable String> valueLookup, Localizer localizer) {
        this.valueLookup = valueLookup;
        this.localizer = localizer;
    }

    public Localizer getLocalizer() {
        return localizer;
    }

    public boolean hasKey(String key) {
        return valueLookup.apply(key) != null;
    }

    /** Whether the value of {@code key} equals {@code expectedValue}, ignoring case and surrounding whitespace. */
    public boolean hasValue(String key, String expectedValue) {
        String text = valueLookup.apply(key);
        return text != null && NumberScanner.equalsIgnoreCase(text.trim(), expectedValue);
    }

    public <T> T readValue(String key, T defaultValue, ValueParser<T> parser) {
        String text = valueLookup.apply(key);
        try {
            return text == null ? defaultValue : parser.parse(text);
        } catch (InvalidInputException exception) {
            reportError(key, exception.getReason());
            return defaultValue;
        }
    }

    public double readNumber(String key, double defaultValue, double limit) {
        return readValue(key, defaultValue, text -> localizer.getNumberParser().parseNumber(text, limit));
    }

    public double readDegrees(String key, double defaultValue) {
        return readValue(key, defaultValue, text -> localizer.getNumberParser().parseDegrees(text));
    }

    public int readInteger(String key, int defaultValue, int min, int max) {
        return readValue(key, defaultValue, text -> localizer.getNumberParser().parseInteger(text, min, max));
    }

    /** Returns the element of {@code options} whose {@code name} equals the value of {@code key}, ignoring case. */
    public <T> T readChoice(String key, T defaultValue, T[] options, Function<T, String> name) {
        return readValue(key, defaultValue, text -> {
            StringBuilder names = new StringBuilder();
            for (T option : options) {
                if (hasValue(key, name.apply(option))) {
                    return option;
                }
                names.append(names.length() == 0 ? "" : ", ").append(name.apply(option));
            }
            throw new InvalidInputException(
                    Message.of("link.notOneOf").withUserInput("input", text).with("options", names.toString()));
        });
    }

    /** Returns the element of {@code options} that equals the value of {@code key}, ignoring case. */
    public String readKeyword(String key, String defaultValue, String... options) {
        return readChoice(key, defaultValue, options, option -> option);
    }

    /** Whether the value of {@code key} is 1. Any value other than 0 or 1 is recorded as an error. */
    public boolean readFlag(String key) {
        return readKeyword(key, "0", "0", "1").equals("1");
    }

    public void reportError(String key, Message reason) {
        errors.add(Message.of("link.invalidValue").with("key", key).with("reason", reason));
    }

    public List<Message> getErrors() {
        return errors;
    }
}
