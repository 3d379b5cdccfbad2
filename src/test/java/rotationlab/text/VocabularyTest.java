package rotationlab.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** English messages use the terms of school textbooks: rotation, centre, camera, vertex, saved and activity. */
class VocabularyTest {
    private static final Pattern INFORMAL_TERM =
            Pattern.compile("(?i)\\b(pivots?|eyes?|corners?|kept|moments?|turn(s|ed|ing)?)\\b");

    /** Placeholders, code, the names of fractions of 360°, and other meanings of "turn". */
    private static final Pattern EXEMPT_TEXT = Pattern.compile(
            "(?i)\\{\\w+}|`[^`]*`|\\b(quarter|half|whole|full)[ -]turns?|\\bturn (on|off)\\b|\\bin turn\\b");

    /** The term that each of these messages must use, because it names code or defines the programmers' word. */
    private static final Map<String, String> ALLOWED_TERM_BY_KEY = Map.of(
            "code.comment.fromEye",
            "eye",
            "teach.activity.home.expect",
            "turn",
            "lesson.definition.rotationCentre",
            "pivot");

    @Test
    void englishMessagesUseStandardTerms() {
        List<String> violations = TestLocalizers.MESSAGE_FILES.getEnglish().entrySet().stream()
                .flatMap(message -> findInformalTerms(message.getValue()).stream()
                        .filter(term -> !term.equals(ALLOWED_TERM_BY_KEY.get(message.getKey())))
                        .map(term -> message.getKey() + ": " + term))
                .toList();
        assertEquals(List.of(), violations);
    }

    @Test
    void findsInformalTermsOutsideExemptText() {
        assertEquals(
                List.of("Turn", "pivot"),
                findInformalTerms("Turn `eye` about the pivot by a quarter turn, and return {corner}."));
    }

    private static List<String> findInformalTerms(String message) {
        return INFORMAL_TERM
                .matcher(EXEMPT_TEXT.matcher(message).replaceAll(""))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
