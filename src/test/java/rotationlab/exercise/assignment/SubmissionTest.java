package rotationlab.exercise.assignment;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.display.Axes;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.AttemptSerializer;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.TaskGenerator;
import rotationlab.exercise.task.TaskSolver;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.TestLocalizers;

class SubmissionTest {
    private static final Assignment PERSONALISED = Assignment.of(
                    AssignmentSection.createSeeded(Level.ANY_ROTATION, 20), 7, true)
            .withPersonalised(true);

    @Property(tries = 300, seed = "1")
    void roundTripsAnySubmissionWithTheSameScoreInEveryLanguage(
            @ForAll long seed, @ForAll @StringLength(max = 50) String name) throws InvalidInputException {
        Random random = new Random(seed);
        Submission submission = AssignmentFixtures.createRandomSubmission(
                AssignmentFixtures.createRandomAssignment(random), Student.parse("N" + name), random);
        AssignmentResult result = AssignmentResult.of(submission.attempts());
        for (Localizer localizer : TestLocalizers.getAll()) {
            Submission decoded = Submission.decodeToken(submission.encodeToken(DECIMALS), localizer);
            assertEquals(submission, decoded);
            assertEquals(result, AssignmentResult.of(decoded.attempts()));
        }
        assertEquals(
                result.getScore(),
                AssignmentResult.of(submission.dropIntermediateResponses().attempts())
                        .getScore());
    }

    @Test
    void tokenFormatsAreStable() throws InvalidInputException {
        AssignmentSection triangle = AssignmentSection.createCustom(
                Level.SHAPE,
                List.of(new Vec2(2, 1), new Vec2(4, 1), new Vec2(4, 4)),
                new Vec2(1, 1),
                new Angle(-90),
                ENGLISH.getNumberFormatter());
        Assignment assignment = new Assignment(
                List.of(AssignmentSection.createSeeded(Level.ANY_ROTATION, 1), triangle), 42, true, true, Axes.XY);
        String assignmentToken = "A00XFC6Yi0Don4g6hz6ZhzHRiiI8PS6sB";
        assertEquals("42_1_1_1*3_1*7_-90_1_1_2_1_4_1_4_4", AssignmentSerializer.serialize(assignment, DECIMALS));
        assertEquals(assignmentToken, AssignmentSerializer.encodeToken(assignment, DECIMALS));
        assertEquals(assignment, AssignmentSerializer.decodeToken(assignmentToken, ENGLISH));

        String token = "A01vri67qFhYQqhYOfhYSILj02Aq17ol19aF19Sz1ALj1APM19aF19SnFC6Yi0Don4g6hz"
                + "6ZhzHRiiHupbLdR15H6CQjrh0T7SEJE3p5kzplEMmN4LFbEip";
        Submission submission = Submission.decodeToken(token, ENGLISH);
        assertEquals("Żaneta Иванова", submission.student().name());
        assertEquals(assignment, submission.assignment());
        assertEquals(
                TaskGenerator.generateTasks(687868458, Level.ANY_ROTATION, 1).get(0),
                submission.attempts().get(0).task());
        assertEquals(
                List.of("h*45deg_76.16_1.9757rad", "1x0_3x3*1x-2_h*h*h*a*4x-2"),
                submission.attempts().stream()
                        .map(attempt -> AttemptSerializer.serialize(attempt, DECIMALS))
                        .toList());
        assertEquals(
                1, AssignmentResult.of(submission.attempts()).tasks().get(1).score());
        assertEquals(token, submission.encodeToken(DECIMALS));
    }

    @Test
    void onlyAFurtherAttemptHasTheNumberedTokenVersion() throws InvalidInputException {
        Submission first = Submission.createEmpty(PERSONALISED, new Student("Anna"));
        assertEquals('A', first.encodeToken(DECIMALS).charAt(0));
        assertEquals(
                1, Submission.decodeToken(first.encodeToken(DECIMALS), ENGLISH).attemptNumber());

        String token = first.withAttemptNumber(12).dropIntermediateResponses().encodeToken(DECIMALS);
        assertEquals('B', token.charAt(0));
        assertEquals(
                new Submission(PERSONALISED, first.student(), first.attempts(), 12),
                Submission.decodeToken(token, ENGLISH));
        assertEquals("Anna", Submission.recoverStudentName(token.substring(0, 30)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n", "\n1", "\n10000", "\n2\n2"})
    void rejectsNumberedTokenWithoutAValidAttemptNumber(String suffix) {
        String token = Base62Codec.encode("A\n1_1_0_0*3_1\n" + suffix, 'B');
        assertThrows(InvalidInputException.class, () -> Submission.decodeToken(token, ENGLISH));
    }

    @Test
    void twentyTasksWithHintsAndRetriesFitTheUrlLimit() {
        Student student = new Student("Александра Константинопольская");
        List<Attempt> attempts = new ArrayList<>();
        for (Attempt emptyAttempt :
                Submission.createEmpty(PERSONALISED, student).attempts()) {
            Attempt attempt = emptyAttempt;
            for (int step = 0; step < emptyAttempt.getQuestions().size(); step++) {
                Response correct = Response.of(
                        TaskSolver.solveCorrectly(attempt.getCurrentSubtask(), attempt.getCurrentQuestion()));
                int decimals = attempt.getCurrentQuestion().isPair() ? 4 : 6;
                attempt = attempt.withNextHint();
                for (int error = 1; error >= 0; error--) {
                    attempt = attempt.submitResponse(new Response(
                            ENGLISH.getNumberFormatter().roundToDecimalPlaces(correct.first() + error, decimals),
                            ENGLISH.getNumberFormatter().roundToDecimalPlaces(correct.second(), decimals),
                            false));
                }
            }
            attempts.add(attempt);
        }
        assertEquals(200, AssignmentResult.of(attempts).countResponses());
        String url = "https://maths.example.org/lab/practice.html#handin="
                + new Submission(PERSONALISED, student, attempts).encodeToken(DECIMALS);
        assertTrue(url.length() < 2000, url.length() + " characters");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Anna Nowak|  anna\tNOWAK ",
                "Anna Nowak|AnnaNowak",
                "Anna Nowak|\u200eAnna Now\u00adak",
                "Żółć|żÓŁĆ",
                "Алёна|АЛЕНА",
                "Strauß|STRAUSS",
                "Νίκος|ΝΊΚΟΣ",
                "İpek|ipek",
                "O'Neill|O’Neill",
                "7|07"
            })
    void equivalentNamesGetTheSameTasks(String name, String equivalentName) throws InvalidInputException {
        assertEquals(
                PERSONALISED.generateTasksFor(Student.parse(name)),
                PERSONALISED.generateTasksFor(Student.parse(equivalentName)));
    }

    @Test
    void studentNumbersGetDistinctTasksThatMatchTheirWorksheets() {
        var firstTasks = IntStream.rangeClosed(1, 40)
                .mapToObj(number ->
                        PERSONALISED.generateTasksFor(new Student("" + number)).subList(0, 2))
                .toList();
        assertEquals(40, new HashSet<>(firstTasks).size());
        assertEquals(
                PERSONALISED.generateTasksFor(new Student("17")),
                PERSONALISED.createWorksheetVariant(17, ENGLISH).tasks());
        assertNotEquals(
                PERSONALISED.generateTasksFor(new Student("17")),
                PERSONALISED.withSeed(8).generateTasksFor(new Student("17")));
        assertEquals(
                PERSONALISED.generateTasks(),
                PERSONALISED.withPersonalised(false).generateTasksFor(new Student("17")));
    }

    @Test
    void repeatedLevelGeneratesNoDuplicateTasks() {
        AssignmentSection twoTaskSection = AssignmentSection.createSeeded(Level.SQUARES, 2);
        var tasks = PERSONALISED
                .withSections(List.of(twoTaskSection, AssignmentSection.createSeeded(Level.PIXEL, 1), twoTaskSection))
                .generateTasks();
        assertEquals(5, new HashSet<>(tasks).size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \t", "\u200b", "0123456789012345678901234567890123456789012345678901234567890"})
    void rejectsEmptyOrOverlongName(String name) {
        assertThrows(InvalidInputException.class, () -> Student.parse(name));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A",
                "A\n1_1_0_0",
                "\n1_1_0_0*3_1\n",
                "A\n1_1_0_0*3_2\n",
                "A\n1_1_0*3_1\n",
                "A\n1_1_0_0*9_1\n",
                "A\n1_1_0_0*3\n",
                "A\n1_1_0_0*3_50*3_1\n",
                "A\n1_1_0_0*5_90_0_0_1_1\n",
                "A\n1_1_0_0*7_90_0_0_1_1\n",
                "A\n1_1_0_0*3_1\n1x2x3"
            })
    void rejectsMalformedPayloadWithValidChecksum(String text) {
        assertThrows(InvalidInputException.class, () -> Submission.decodeToken(Base62Codec.encode(text), ENGLISH));
    }
}
