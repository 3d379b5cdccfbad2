package rotationlab.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordReplacerTest {
    private static final Map<String, String> US_ENGLISH =
            Objects.requireNonNull(TestLocalizers.MESSAGE_FILES.variants().get("en-US"));

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Anticlockwise about the centre’s colour. | Counterclockwise about the center’s color.",
                "centre {centre} [centre] `a centre` centre | center {centre} [centre] `a centre` center",
                "centreX, CENTRE_X and watercolour | centreX, CENTRE_X and watercolour",
                "an unclosed [ centre | an unclosed [ center"
            })
    void replacesWholeWordsOutsidePlaceholdersAndCode(String british, String expected) {
        assertEquals(expected, WordReplacer.replaceWords(british, US_ENGLISH::get));
    }

    @Test
    void replacesTheTextOfAGlossaryTermButNotItsKey() {
        assertEquals("the <centre|center>", WordReplacer.replaceWords("the <centre|centre>", US_ENGLISH::get));
    }

    @Test
    void noBritishSpellingRemainsInUsEnglish() {
        Pattern britishSpelling = Pattern.compile(
                "(?i)anticlock|centre|colour|metre|neighbour|behaviour|\\bgrey|\\bmaths|labelled|practis|(recogn|organ|summar|normal|general|visual)is(e|ing|ation)");
        TestLocalizers.MESSAGE_FILES.getEnglish().forEach((key, british) -> {
            String text = US_ENGLISH.getOrDefault(key, WordReplacer.replaceWords(british, US_ENGLISH::get));
            assertFalse(
                    britishSpelling
                            .matcher(text.replaceAll("\\{\\w+}|`[^`]*`|<\\w+\\|", ""))
                            .find(),
                    key + " = " + text);
        });
    }
}
