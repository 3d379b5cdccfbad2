package rotationlab.page.practice.view;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static rotationlab.text.TestLocalizers.ENGLISH;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.view.TaskTextFormatter;

class WorkedExampleViewTest {
    @ParameterizedTest
    @EnumSource(Level.class)
    void solvesATaskOfTheLevelThatIsNotOneOfTheStudents(Level level) {
        PracticeState state =
                PracticeState.of(Assignment.DEFAULT.withLevel(level).withSeed(0).withTaskCount(50));
        WorkedExampleView view = WorkedExampleView.of(state, ENGLISH);
        assertEquals(level, view.task().level());
        assertFalse(state.assignment().generateTasks().contains(view.task()));
        String text = view.renderExample().getTextContent();
        for (int step = 0; step < view.task().getSteps().size(); step++) {
            assertTrue(
                    text.contains(new TaskTextFormatter(ENGLISH)
                            .formatStepTitle(Attempt.createEmpty(view.task(), true), step)),
                    text);
        }
    }
}
