package rotationlab.text;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static rotationlab.text.TestLocalizers.MESSAGES_BY_LANGUAGE;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rotationlab.site.MessageFiles;

class MessageFilesTest {
    private static final MessageFiles MESSAGES = TestLocalizers.MESSAGE_FILES;
    private static final Map<String, String> ENGLISH = MESSAGES_BY_LANGUAGE.get("en");

    @Test
    void everyLanguageHasTheSameKeysAndPlaceholders() {
        MESSAGES_BY_LANGUAGE.forEach((languageCode, messages) -> {
            assertEquals(
                    List.of(), findMissingKeys(ENGLISH.keySet(), messages.keySet()), "missing from " + languageCode);
            assertEquals(List.of(), findMissingKeys(messages.keySet(), ENGLISH.keySet()), "only in " + languageCode);
            messages.forEach((key, text) -> {
                assertEquals(
                        findMatches("\\{(\\w+)}", ENGLISH.get(key)),
                        findMatches("\\{(\\w+)}", text),
                        languageCode + " " + key);
                assertEquals(
                        Set.of(), findMatches("([{}])", text.replaceAll("\\{\\w+}", "")), languageCode + " " + key);
            });
        });
    }

    @Test
    void sourceUsesExactlyTheDefinedKeys() throws IOException {
        Set<String> usedKeys = new TreeSet<>();
        for (String sourceKey : findKeysInSource()) {
            assertNotEquals(List.of(), MESSAGES.expandKeyPattern(sourceKey), sourceKey + " is not in en.properties");
            usedKeys.addAll(MESSAGES.expandKeyPattern(sourceKey));
        }
        assertEquals(List.of(), findMissingKeys(ENGLISH.keySet(), usedKeys), "never used");
    }

    /**
     * A key must be a compile-time constant, or a pattern and an enum constant. So each pattern must cover some enum.
     */
    @Test
    void everyKeyPatternCoversAllConstantsOfAnEnum() throws IOException {
        List<Set<String>> keysByEnum = new ClassFileImporter()
                .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS).importPackages("rotationlab").stream()
                        .filter(type -> type.isEnum() && type.isAssignableTo(Keyed.class) && !type.isAnonymousClass())
                        .map(type -> Stream.of(type.reflect().getEnumConstants())
                                .map(member -> ((Keyed) member).key())
                                .collect(toSet()))
                        .toList();
        Set<String> sourceKeys = findKeysInSource();
        List<String> incompletePatterns = sourceKeys.stream()
                .filter(sourceKey -> sourceKey.contains("*"))
                .filter(keyPattern ->
                        keysByEnum.stream().noneMatch(members -> coversAllMembers(keyPattern, members, sourceKeys)))
                .toList();
        assertEquals(List.of(), incompletePatterns);
    }

    /** Whether every member has a message, and every other key that matches the pattern is a literal in the source. */
    private static boolean coversAllMembers(String keyPattern, Set<String> members, Set<String> sourceKeys) {
        Set<String> keys =
                members.stream().map(member -> keyPattern.replace("*", member)).collect(toSet());
        return ENGLISH.keySet().containsAll(keys)
                && MESSAGES.expandKeyPattern(keyPattern).stream()
                        .allMatch(key -> keys.contains(key) || sourceKeys.contains(key));
    }

    private static Set<String> findKeysInSource() throws IOException {
        Set<String> sourceKeys = new TreeSet<>();
        try (Stream<Path> files = Files.walk(Path.of("src/main"))) {
            for (Path file : files.filter(path -> path.toString().matches(".*\\.(java|html)"))
                    .toList()) {
                sourceKeys.addAll(MESSAGES.findKeyPatterns(Files.readString(file)
                        .replaceAll("#everyLanguage (\\S+)-->", "\"$1\"")
                        .replaceAll("(?s)/\\*\\*.*?\\*/", "")));
            }
        }
        return sourceKeys;
    }

    private static List<String> findMissingKeys(Set<String> expected, Set<String> actual) {
        return expected.stream().filter(key -> !actual.contains(key)).toList();
    }

    private static Set<String> findMatches(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .collect(toCollection(TreeSet::new));
    }
}
