package rotationlab.page.classroom.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rotationlab.exercise.assignment.AssignmentFixtures;

class SubmissionParserTest {
    private static final String ANNA_URL = createSubmissionUrl("Anna Nowak");
    private static final String BORIS_URL = createSubmissionUrl("Борис");

    static Stream<String> provideTextsWithOneLink() {
        String escaped = URLEncoder.encode(ANNA_URL, StandardCharsets.UTF_8);
        return Stream.of(
                "[14:02, 3.10.] Anna: here (" + ANNA_URL + "), sorry it is late!",
                "I will hand in my work: " + ANNA_URL + ".",
                "**" + ANNA_URL + "**",
                "[" + ANNA_URL + "](" + ANNA_URL + ")",
                "<" + ANNA_URL + "|homework>",
                ANNA_URL.replace("#", "\\#").replace("=", "\\="),
                "Name\tLink\r\nAnna\t\"" + ANNA_URL + "\"\r\n",
                "=HYPERLINK(\"" + ANNA_URL + "\";\"Anna\")",
                "<a href=\"" + ANNA_URL + "&amp;lang=pl\">work</a>",
                ANNA_URL + "Thanks",
                ANNA_URL + "&task=2\n" + ANNA_URL,
                ANNA_URL.replaceAll("(.{23})", "$1\r\n"),
                "> > " + ANNA_URL.replaceAll("(.{50})", "$1\n> > "),
                ANNA_URL.replace("=", "=3D").replaceAll("(.{75})", "$1=\r\n"),
                ANNA_URL.replaceAll("(.{10})", "$1\u200b"),
                ANNA_URL.replaceAll("(.{40})", "$1 "),
                ANNA_URL.replaceAll("(.{60})", "$1<br>\n&gt;&nbsp;"),
                ANNA_URL.replaceAll("(.{60})", "$1<wbr>"),
                ANNA_URL.replaceAll("(.{60})", "$1\n| "),
                ANNA_URL.replace("#", "&#35;").replace("=", "&#x3D;"),
                "100%" + ANNA_URL.replace("#", "&num;").replace("=", "&equals;") + "&#",
                ANNA_URL.replace("#", "-23").replace("=", "-3D"),
                ANNA_URL.replace("#", "*") + "__;Iw",
                URLEncoder.encode(ANNA_URL.replaceAll("(.{60})", "$1\r\n"), StandardCharsets.UTF_8),
                "https://mail.example.org/safe?url=" + escaped + "&data=05",
                "https://mail.example.org/safe?q=" + URLEncoder.encode(escaped, StandardCharsets.UTF_8),
                "file:///C:/Users/anna/Downloads/practice%20(1).html" + ANNA_URL.substring(ANNA_URL.indexOf('#')));
    }

    @ParameterizedTest
    @MethodSource("provideTextsWithOneLink")
    void findsTheLinkOnce(String text) {
        SubmissionParser parser = parseText(text);
        assertEquals(List.of("Anna Nowak"), getStudentNames(parser));
        assertEquals(List.of(), getErrorTexts(parser));
    }

    @Property(tries = 200, seed = "1")
    void findsLinksInAnySurroundingText(
            @ForAll @StringLength(max = 40) String before, @ForAll @StringLength(max = 40) String between) {
        assertEquals(
                List.of("Anna Nowak", "Борис"),
                getStudentNames(parseText(before + ANNA_URL + between + BORIS_URL + before)));
    }

    @Test
    void reportsInvalidLinksAndAcceptsTheRest() {
        int damageIndex = ANNA_URL.length() - 20;
        SubmissionParser parser = parseText(String.join(
                "\n",
                ANNA_URL.substring(0, damageIndex),
                BORIS_URL,
                ANNA_URL.substring(0, damageIndex) + "zz" + ANNA_URL.substring(damageIndex + 2),
                "https://example.org/practice.html#set=A00",
                "https://example.org/practice.html#handin="));
        assertEquals(List.of("Борис"), getStudentNames(parser));
        assertEquals(
                List.of(
                        "Line 1: The link was cut short. The name in it seems to be Anna Nowak.",
                        "Line 3: The link was altered. The name in it seems to be Anna Nowak.",
                        "Line 5: The link was cut short.",
                        "Line 4: This link opens an assignment, and is not a submission."),
                getErrorTexts(parser));
    }

    @Test
    void reportsRepeatedAssignmentLinkOnce() {
        String quote = "\n> https://example.org/practice.html#set=A00\n";
        assertEquals(
                List.of("Lines 2, 4: This link opens an assignment, and is not a submission."),
                getErrorTexts(parseText(ANNA_URL + quote + BORIS_URL + quote)));
    }

    @Test
    void findsLinkInHrefOfPastedHtml() {
        SubmissionParser parser = new SubmissionParser(new GradingCache(), ENGLISH)
                .parsePastedText("My homework", "<a href='" + ANNA_URL + "'>My homework</a>");
        assertEquals(List.of("Anna Nowak"), getStudentNames(parser));
        assertEquals(List.of(), getErrorTexts(parser));
    }

    @Test
    void reportsInputWithoutLinksAndRetainsPreviousSubmissions() {
        SubmissionParser parser = parseText(ANNA_URL)
                .parsePastedText("Hello", "")
                .parseFile("marks.xlsx", "PK\u0003\u0004")
                .parseFile("gone.txt", null)
                .parseFile("film.txt", "x".repeat(SubmissionParser.MAX_TEXT_LENGTH + 1));
        assertEquals(List.of("Anna Nowak"), getStudentNames(parser));
        List<String> expectedPrefixes = List.of(
                "There is no submission link",
                "File “marks.xlsx”: No submission link",
                "File “gone.txt”: It could not be read",
                "File “film.txt”: The text is too long");
        for (int i = 0; i < expectedPrefixes.size(); i++) {
            assertTrue(
                    getErrorTexts(parser).get(i).startsWith(expectedPrefixes.get(i)),
                    getErrorTexts(parser).get(i));
        }
    }

    @Test
    void reportsLinksRepeatedInTheTextOrReceivedEarlier() {
        assertEquals(List.of("Anna Nowak"), getDuplicateNames(parseText(ANNA_URL + " " + BORIS_URL + " " + ANNA_URL)));
        assertEquals(
                List.of("Anna Nowak"),
                getDuplicateNames(parseText("").parseFile("a.txt", ANNA_URL).parseFile("b.txt", ANNA_URL)));
        assertEquals(
                List.of("Борис"),
                getDuplicateNames(
                        parseText(ANNA_URL + " " + BORIS_URL), BORIS_URL.substring(BORIS_URL.indexOf('=') + 1)));
        assertEquals(
                List.of(),
                getDuplicateNames(
                        parseText("").parsePastedText(ANNA_URL, "<a href='" + ANNA_URL + "'>" + ANNA_URL + "</a>")));
    }

    private static List<String> getDuplicateNames(SubmissionParser parser, String... previousTokens) {
        return parser.createReport(Set.of(previousTokens)).duplicates().stream()
                .map(GradedSubmission::getStudentName)
                .toList();
    }

    private static String createSubmissionUrl(String name) {
        return "https://example.org/practice.html#handin="
                + AssignmentFixtures.createSubmission(name, "level=3&count=2&work1=45deg_76.1577_1.9757rad&work2=h")
                        .encodeToken(DECIMALS);
    }

    private static SubmissionParser parseText(String text) {
        return new SubmissionParser(new GradingCache(), ENGLISH).parsePastedText(text, "");
    }

    private static List<String> getStudentNames(SubmissionParser parser) {
        return parser.createReport(Set.of()).submissions().stream()
                .map(GradedSubmission::getStudentName)
                .toList();
    }

    private static List<String> getErrorTexts(SubmissionParser parser) {
        return parser.createReport(Set.of()).errors().stream()
                .map(error -> error.formatWith(ENGLISH))
                .toList();
    }
}
