package rotationlab.page.practice.model;

import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentResult;

/** The next step recommended on the result screen, outside a class assignment. */
public enum NextStepAdvice {
    UNFINISHED_TASKS,
    NEW_ASSIGNMENT,
    NEXT_LEVEL,
    WORLD;

    public static NextStepAdvice of(Assignment assignment, AssignmentResult result) {
        if (!result.isFinished()) {
            return UNFINISHED_TASKS;
        }
        if (assignment.isSeeded() && !result.isPassed()) {
            return NEW_ASSIGNMENT;
        }
        return assignment.isSeeded() && assignment.getFirstSection().level().getNextLevel() != null
                ? NEXT_LEVEL
                : WORLD;
    }
}
