package rotationlab.page.practice.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.display.Axes;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentFixtures;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.assignment.Student;
import rotationlab.exercise.grading.RandomAttempts;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.worksheet.PrintMode;
import rotationlab.text.InvalidInputException;
import rotationlab.text.TestLocalizers;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

class PracticeUrlCodecTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "level=3&seed=42&count=10&ask=answer&task=7&work2=h*1.5x-2",
                "x=-20&z=50&x0=10&z0=-20&angle=45&work1=45deg_h*70*76.16_1.9757rad_2.7611rad_-60.71x8.28",
                "level=4&task=result&work1=50_",
                "work1=h&other1=1x2",
                "count=1&axes=xy&work3=h",
                "level=8&shape=2_1_4_1_4_4&x0=1&z0=1&angle=-90",
                "level=5&count=10&sheet=key&variants=40",
            })
    void roundTripsFragments(String fragment) {
        UrlParameterReader parameters = TestLocalizers.parseFragment(fragment);
        assertEquals(fragment, toFragment(PracticeUrlCodec.readState(parameters)));
        assertEquals(List.of(), parameters.getErrors());
    }

    @Test
    void oneRotationParameterCreatesACustomTask() {
        assertEquals(
                "x=-20&z=50&x0=10&z0=-20&angle=90",
                toFragment(PracticeUrlCodec.readState(TestLocalizers.parseFragment("angle=pi/2"))));
    }

    @ParameterizedTest
    @CsvSource({
        "level, 9",
        "seed, -1",
        "seed, 1.5",
        "count, 51",
        "ask, all",
        "task, 6",
        "sheet, yes",
        "variants, 41",
        "work1, 1x2",
        "work1, _5",
        "work1, 1_2_3_4_5x6_7",
        "work2, <b>"
    })
    void reportsInvalidParameterAndAppliesTheRest(String key, String value) {
        UrlParameterReader parameters = TestLocalizers.parseFragment(key + "=" + value + "&work3=h");
        assertEquals("work3=h", toFragment(PracticeUrlCodec.readState(parameters)));
        assertEquals(1, parameters.getErrors().size());
        assertTrue(parameters.getErrors().get(0).formatWith(ENGLISH).contains("“" + key + "”"));
    }

    @Property(tries = 150, seed = "1")
    void roundTripsEveryReachableStateAndSharesOnlyTheAssignment(@ForAll long seed) throws InvalidInputException {
        Random random = new Random(seed);
        Assignment initialAssignment = Assignment.of(AssignmentFixtures.createRandomSection(random), 1, true);
        PracticeState state = PracticeState.of(initialAssignment);
        for (int iteration = 0; iteration < 12; iteration++) {
            state = applyRandomAction(state, random);
            UrlParameterReader parameters = TestLocalizers.parseFragment(toFragment(state));
            PracticeState reloaded = PracticeUrlCodec.readState(parameters);
            assertEquals(List.of(), parameters.getErrors());
            assertEquals(getVisibleState(state), getVisibleState(reloaded));
            assertEquals(getAttemptsInBothModes(state), getAttemptsInBothModes(reloaded));
        }
        assertEquals(
                PracticeState.of(state.assignment()),
                PracticeUrlCodec.readState(TestLocalizers.parseFragment(toShareFragment(state))));
    }

    @Property(tries = 50, seed = "3")
    void roundTripsSubmissionAndSharesOnlyTheAssignment(@ForAll long seed) throws InvalidInputException {
        Random random = new Random(seed);
        Assignment assignment = AssignmentFixtures.createRandomAssignment(random);
        PracticeState state = PracticeState.of(
                        AssignmentFixtures.createRandomSubmission(assignment, new Student("Ala"), random))
                .withTaskNumber(random.nextInt(assignment.countTasks() + 1));
        assertEquals(state, PracticeUrlCodec.readState(TestLocalizers.parseFragment(toFragment(state))));
        assertEquals(
                PracticeState.forClass(assignment),
                PracticeUrlCodec.readState(TestLocalizers.parseFragment(toShareFragment(state))));
    }

    @Test
    void classAssignmentIgnoresOtherParameters() {
        String fragment = toShareFragment(PracticeState.forClass(Assignment.DEFAULT));
        assertEquals(
                fragment,
                toFragment(PracticeUrlCodec.readState(
                        TestLocalizers.parseFragment(fragment + "&sheet=key&ask=answer&seed=2&work1=90"))));
    }

    @Test
    void classAssignmentCanNeitherPrintNorChange() {
        PracticeState state = PracticeState.of(AssignmentFixtures.createSubmission("Ala", "level=3"));
        assertEquals(state, state.withPrintMode(PrintMode.ANSWER_KEY, 1));
        assertEquals(state, state.withAssignment(state.assignment().withSteps(false)));
    }

    @Test
    void truncatedClassLinkOpensNoTasks() {
        UrlParameterReader parameters = TestLocalizers.parseFragment(
                toShareFragment(PracticeState.forClass(Assignment.DEFAULT)).substring(0, 15));
        assertEquals(0, PracticeUrlCodec.readState(parameters).assignment().countTasks());
        assertTrue(parameters.getErrors().get(0).formatWith(ENGLISH).endsWith("The link was cut short."));
    }

    @Test
    void shareLinkOmitsPrintSettings() {
        assertEquals(
                "level=3",
                toShareFragment(
                        PracticeUrlCodec.readState(TestLocalizers.parseFragment("level=3&sheet=all&variants=30"))));
    }

    @Test
    void mergeTakesTheMoreAdvancedAttemptOfEachTask() {
        PracticeState urlState =
                PracticeUrlCodec.readState(TestLocalizers.parseFragment("ask=answer&task=3&work1=1x2&work2=1x2*3x4"));
        PracticeState savedState =
                PracticeUrlCodec.readState(TestLocalizers.parseFragment("ask=answer&work1=1x2*5x6&work2=1x2&other9=h"));
        assertEquals(
                "ask=answer&task=3&work1=1x2*5x6&work2=1x2*3x4&other9=h",
                toFragment(urlState.mergeProgress(savedState)));
    }

    @Property(tries = 2000, seed = "2")
    void parsesOrRejectsArbitraryAttemptText(
            @ForAll @StringLength(max = 14) @Chars({'1', '9', '0', '.', '-', 'e', 'x', 'h', '*', '_', 'π', '/'})
                    String attemptText,
            @ForAll Level level) {
        UrlParameterReader parameters =
                TestLocalizers.parseFragment("count=1&level=" + level.getNumber() + "&work1=" + attemptText);
        String fragment = toFragment(PracticeUrlCodec.readState(parameters));
        assertTrue(parameters.getErrors().isEmpty() || !fragment.contains("work1"));
        assertEquals(fragment, toFragment(PracticeUrlCodec.readState(TestLocalizers.parseFragment(fragment))));
    }

    @Test
    void switchingAssignmentsPreservesAttempts() {
        PracticeState state =
                PracticeUrlCodec.readState(TestLocalizers.parseFragment("ask=answer&work1=1x2&work5=3x4"));
        Assignment assignment = state.assignment();
        PracticeState restored = state.withAssignment(assignment.withLevel(Level.PIXEL))
                .withAssignment(assignment.withTaskCount(1))
                .withAssignment(assignment.withSteps(true))
                .withAssignment(assignment);
        assertEquals("ask=answer&task=2&work1=1x2&work5=3x4", toFragment(restored));
    }

    @ParameterizedTest
    @CsvSource({"h*h*h, 0", "h*h, 1"})
    void answerRevealedInStepModeScoresZeroInAnswerMode(String hints, int expectedScore) {
        PracticeState state = PracticeUrlCodec.readState(
                TestLocalizers.parseFragment("level=6&x=3&z=1&x0=1&z0=2&angle=90&work1=" + hints));
        state = state.withAssignment(state.assignment().withSteps(false));
        state = state.withAttempt(state.getCurrentAttempt().submitResponse(new Response(2, 4, false)));
        assertEquals(
                expectedScore,
                AssignmentResult.of(PracticeUrlCodec.readState(TestLocalizers.parseFragment(toFragment(state)))
                                .attempts())
                        .getScore());
    }

    private static PracticeState applyRandomAction(PracticeState state, Random random) {
        Assignment assignment = state.assignment();
        return switch (random.nextInt(12)) {
            case 0 -> state.withAssignment(assignment.withLevel(Level.of(1 + random.nextInt(Level.values().length))));
            case 1 ->
                assignment.isSeeded() ? state.withAssignment(assignment.withRandomSeed(random.nextDouble())) : state;
            case 2 ->
                assignment.isSeeded() ? state.withAssignment(assignment.withTaskCount(1 + random.nextInt(6))) : state;
            case 3 -> state.withAssignment(assignment.withSteps(!assignment.inSteps()));
            case 4 -> state.withAssignment(assignment.withAxes(random.nextBoolean() ? Axes.XY : Axes.XZ));
            case 5 ->
                state.withPrintMode(
                        random.nextBoolean() ? PrintMode.NONE : PrintMode.ANSWER_KEY, 1 + random.nextInt(40));
            case 6, 7 -> state.moveByTasks(random.nextInt(5) - 2);
            default ->
                state.taskNumber() == PracticeState.RESULT
                        ? state
                        : state.withAttempt(RandomAttempts.applyRandomActions(state.getCurrentAttempt(), random));
        };
    }

    private static List<Object> getVisibleState(PracticeState state) {
        return List.of(
                state.assignment(), state.attempts(), state.taskNumber(), state.printMode(), state.variantCount());
    }

    private static List<Object> getAttemptsInBothModes(PracticeState state) {
        Assignment longest = state.assignment().isSeeded() ? state.assignment().withTaskCount(6) : state.assignment();
        return List.of(
                state.withAssignment(longest.withSteps(true)).attempts(),
                state.withAssignment(longest.withSteps(false)).attempts());
    }

    private static String toShareFragment(PracticeState state) {
        UrlParameterWriter parameters = new UrlParameterWriter(DECIMALS);
        PracticeUrlCodec.writeShareLink(state, parameters, DECIMALS);
        return TestLocalizers.toFragment(parameters);
    }

    private static String toFragment(PracticeState state) {
        UrlParameterWriter parameters = new UrlParameterWriter(DECIMALS);
        PracticeUrlCodec.writeState(state, parameters, DECIMALS);
        return TestLocalizers.toFragment(parameters);
    }
}
