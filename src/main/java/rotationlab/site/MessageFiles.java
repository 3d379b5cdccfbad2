package rotationlab.site;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import rotationlab.text.WordReplacer;

/**
 * The message files: one {@code CODE.properties} a language, in UTF-8.
 *
 * @param variants the files in {@code variants}, such as {@code en-US}, which hold only replacements of messages and of words
 */
public record MessageFiles(Map<String, Map<String, String>> languages, Map<String, Map<String, String>> variants) {
    public static MessageFiles readDirectory(Path directory) throws IOException {
        return new MessageFiles(readFiles(directory), readFiles(directory.resolve("variants")));
    }

    private static Map<String, Map<String, String>> readFiles(Path directory) throws IOException {
        Map<String, Map<String, String>> languages = new TreeMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, "*.properties")) {
            for (Path file : files) {
                Properties properties = new Properties();
                try (Reader reader = Files.newBufferedReader(file)) {
                    properties.load(reader);
                }
                Map<String, String> messages = new TreeMap<>();
                languages.put(file.getFileName().toString().replace(".properties", ""), messages);
                properties.forEach((key, text) -> messages.put(key.toString(), text.toString()));
            }
        }
        return languages;
    }

    public Map<String, String> getEnglish() {
        return requireNonNull(languages.get("en"));
    }

    /**
     * The string literals in {@code text} that have the form of a message key, or of a pattern such as
     * {@code world.tab.*}.
     */
    public Set<String> findKeyPatterns(String text) {
        String groups = getEnglish().keySet().stream()
                .map(key -> key.split("\\.", 2)[0])
                .distinct()
                .collect(joining("|"));
        return Pattern.compile("\"((?:" + groups + ")\\.[\\w.*-]*)(?<!\\.html|\\.csv|\\.obj|\\.png|\\.zip)\"")
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(toCollection(TreeSet::new));
    }

    /** The keys that match a key or a pattern with {@code *}. */
    public List<String> expandKeyPattern(String name) {
        Pattern pattern = Pattern.compile(name.replace(".", "\\.").replace("*", ".+"));
        return getEnglish().keySet().stream().filter(pattern.asMatchPredicate()).toList();
    }

    /** The codes of the languages and their variants, in alphabetical order. */
    Set<String> getCodes() {
        Set<String> codes = new TreeSet<>(languages.keySet());
        codes.addAll(variants.keySet());
        return codes;
    }

    /** As a JSON object by language and key, restricted to {@code keys} and the variants' words. */
    String toJson(Set<String> keys) {
        Map<String, Map<String, String>> files = new TreeMap<>(languages);
        files.putAll(variants);
        return joinJson(files, messages -> toJson(messages, key -> keys.contains(key) || !key.contains(".")));
    }

    /** As a JSON object by variant, each word of {@code text} that the variant replaces, with its replacement. */
    String findVariantWordsAsJson(String text) {
        return joinJson(variants, replacements -> {
            Map<String, String> words = new TreeMap<>();
            Pattern.compile("\\w+")
                    .matcher(text)
                    .results()
                    .forEach(match ->
                            words.put(match.group(), WordReplacer.replaceWords(match.group(), replacements::get)));
            words.entrySet().removeIf(word -> word.getKey().equals(word.getValue()));
            return words.isEmpty() ? "null" : joinJson(words, MessageFiles::quoteJson);
        });
    }

    private static String toJson(Map<String, String> messages, Predicate<String> includesKey) {
        Map<String, String> included = new TreeMap<>(messages);
        included.keySet().removeIf(includesKey.negate());
        return joinJson(included, MessageFiles::quoteJson);
    }

    private static <T> String joinJson(Map<String, T> members, Function<T, String> valueToJson) {
        return members.entrySet().stream()
                .map(member -> quoteJson(member.getKey()) + ":" + valueToJson.apply(member.getValue()))
                .collect(joining(",", "{", "}"));
    }

    /** A JSON string that cannot end the script element that it is in. */
    static String quoteJson(String text) {
        String escaped = text.replace("\\", "\\\\").replace("\"", "\\\"").replace("<", "\\u003c");
        return '"' + escaped.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t") + '"';
    }
}
