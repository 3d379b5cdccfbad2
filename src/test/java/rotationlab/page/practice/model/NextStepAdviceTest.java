package rotationlab.page.practice.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.assignment.AssignmentSection;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.TaskSolver;

class NextStepAdviceTest {
    static List<Arguments> provideScores() {
        return List.of(
                arguments(6, 5, 5, NextStepAdvice.NEXT_LEVEL),
                arguments(6, 4, 5, NextStepAdvice.NEXT_LEVEL),
                arguments(6, 3, 5, NextStepAdvice.NEW_ASSIGNMENT),
                arguments(6, 4, 4, NextStepAdvice.UNFINISHED_TASKS),
                arguments(5, 5, 5, NextStepAdvice.WORLD),
                arguments(5, 0, 5, NextStepAdvice.NEW_ASSIGNMENT));
    }

    @ParameterizedTest
    @MethodSource("provideScores")
    void advisesByScoreAndLevel(int level, int correctCount, int answeredCount, NextStepAdvice expected) {
        Assignment assignment = Assignment.of(AssignmentSection.createSeeded(Level.of(level), 5), 1, false);
        List<Attempt> attempts = new ArrayList<>(PracticeState.of(assignment).attempts());
        for (int i = 0; i < answeredCount; i++) {
            Attempt emptyAttempt = attempts.get(i);
            Response answer =
                    Response.of(TaskSolver.solveCorrectly(emptyAttempt.task(), emptyAttempt.getCurrentQuestion()));
            attempts.set(i, emptyAttempt.submitResponse(i < correctCount ? answer : new Response(999, 999, false)));
        }
        assertEquals(expected, NextStepAdvice.of(assignment, AssignmentResult.of(attempts)));
    }
}
