package rotationlab.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import rotationlab.site.JvmDecimalConverter;
import rotationlab.site.MessageFiles;

/** Localizers for tests, with the production message files and the JVM's {@link DecimalConverter}. */
public final class TestLocalizers {
    public static final DecimalConverter DECIMALS = new JvmDecimalConverter();

    public static final MessageFiles MESSAGE_FILES = readMessageFiles();
    public static final Map<String, Map<String, String>> MESSAGES_BY_LANGUAGE = MESSAGE_FILES.languages();
    public static final Localizer ENGLISH = of("en");
    public static final Localizer RUSSIAN = of("ru");
    public static final Localizer POLISH = of("pl");

    private TestLocalizers() {}

    public static List<Localizer> getAll() {
        return MESSAGES_BY_LANGUAGE.keySet().stream().map(TestLocalizers::of).toList();
    }

    public static Localizer of(String languageCode) {
        return new Localizer(
                languageCode,
                key -> Objects.requireNonNull(
                        MESSAGES_BY_LANGUAGE.get(languageCode).get(key), key),
                DECIMALS);
    }

    /** Parses an unescaped URL fragment such as {@code x=1&z=2}, with the English localizer. */
    public static UrlParameterReader parseFragment(String fragment) {
        Map<String, String> values = new HashMap<>();
        for (String pair : fragment.split("&", -1)) {
            String[] keyAndValue = pair.split("=", 2);
            values.put(keyAndValue[0], keyAndValue.length > 1 ? keyAndValue[1] : "");
        }
        return new UrlParameterReader(values::get, ENGLISH);
    }

    /** Joins the written parameters into an unescaped URL fragment. */
    public static String toFragment(UrlParameterWriter parameters) {
        return String.join(
                "&",
                parameters.getEntries().stream()
                        .map(entry -> entry.key() + "=" + entry.value())
                        .toList());
    }

    private static MessageFiles readMessageFiles() {
        try {
            return MessageFiles.readDirectory(Path.of("src/main/webapp/messages"));
        } catch (IOException exception) {
            throw new UncheckedIOException(exception);
        }
    }
}
