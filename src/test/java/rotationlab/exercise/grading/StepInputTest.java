package rotationlab.exercise.grading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static rotationlab.text.TestLocalizers.DECIMALS;
import static rotationlab.text.TestLocalizers.ENGLISH;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.page.practice.model.PracticeUrlCodec;
import rotationlab.text.InvalidInputException;
import rotationlab.text.TestLocalizers;

class StepInputTest {
    /** The offset is (2, −1), the rotated offset (1, 2), and the image (2, 4). */
    private static final String GRID_TASK = "level=6&x=3&z=1&x0=1&z0=2&angle=90";

    /** The seeded tasks are those of first-release-links.tsv, and their answers were computed from their statements. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                GRID_TASK + "|2|4|false|__2x4|3",
                GRID_TASK + "|1|2|true|__2x4|3",
                GRID_TASK + "&work1=2x-1_|2|4|false|2x-1__2x4|3",
                GRID_TASK + "&work1=h*9x9|2|4|false|h*9x9__2x4|2",
                GRID_TASK + "&work1=h*h*h*a|2|4|false|h*h*h*a_a_a*2x4|0",
                GRID_TASK + "&other1=h*h*h*h*a|2|4|false|a_a_a*2x4|0",
                "x=-20&z=-60&x0=10&z0=-20&angle=35|(8.37, -69.97)|''|false|____8.37x-69.97|5",
                "level=1|20; -70|''|false|____20x-70|5",
                "level=4&seed=79|126.87|''|false|___126.87deg|4",
                "level=5&seed=21|35.35|192.59|false|__35.35x192.59|3"
            })
    void correctFinalAnswerEarnsTheSkippedStepsAndSurvivesSerialization(
            String fragment, String first, String second, boolean pickedOnGrid, String expectedText, int expectedScore)
            throws InvalidInputException {
        PracticeState state = PracticeUrlCodec.readState(TestLocalizers.parseFragment(fragment));
        Attempt attempt = state.getCurrentAttempt();
        Response response = new StepInput(first, second, pickedOnGrid).findEarlyFinalAnswer(attempt, ENGLISH);
        assertNotNull(response);
        Attempt solved = state.withAttempt(attempt.skipToFinalQuestion().submitResponse(response))
                .getCurrentAttempt();
        assertEquals(expectedText, AttemptSerializer.serialize(solved, DECIMALS));
        assertEquals(
                solved,
                AttemptSerializer.deserialize(expectedText, Attempt.createEmpty(attempt.task(), true), ENGLISH));
        assertEquals(expectedScore, AssignmentResult.TaskResult.of(solved).score());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                GRID_TASK + "|2|-1|false",
                GRID_TASK + "|1|2|false",
                GRID_TASK + "|2|4|true",
                GRID_TASK + "|2|x|false",
                GRID_TASK + "&work1=2x-1_|1|2|true",
                "x=-20&z=-60&x0=10&z0=-20&angle=35|(8.37, 69.97)|''|false",
                "shape=3_1_3_2&x0=1&z0=2&angle=90|1|4|false"
            })
    void anyOtherInputIsAResponseToTheOpenStep(String fragment, String first, String second, boolean pickedOnGrid) {
        assertNull(new StepInput(first, second, pickedOnGrid).findEarlyFinalAnswer(readAttempt(fragment), ENGLISH));
    }

    @Test
    void storedFinalAnswerAtTheFirstStepIsGradedAsBefore() {
        assertEquals(
                0,
                AssignmentResult.TaskResult.of(readAttempt(GRID_TASK + "&work1=2x4"))
                        .score());
    }

    @ParameterizedTest
    @ValueSource(strings = {"_", "__", "_1x2", "__0x0", "__0x0*2x4"})
    void rejectsSkippedStepsWithoutACorrectFirstFinalAnswer(String text) {
        Attempt empty = readAttempt(GRID_TASK);
        assertThrows(InvalidInputException.class, () -> AttemptSerializer.deserialize(text, empty, ENGLISH));
    }

    private static Attempt readAttempt(String fragment) {
        return PracticeUrlCodec.readState(TestLocalizers.parseFragment(fragment))
                .getCurrentAttempt();
    }
}
