package rotationlab.page.practice.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.task.Level;

/** The best result at each level that has been practised outside a class assignment. */
public record LevelProgress(List<LevelResult> results) {
    /** A level's best score as a percentage, and whether any assignment of that level was passed. */
    public record LevelResult(Level level, int percent, boolean passed) {}

    public static final LevelProgress NONE = new LevelProgress(List.of());

    public LevelResult getResult(Level level) {
        for (LevelResult result : results) {
            if (result.level == level) {
                return result;
            }
        }
        return new LevelResult(level, 0, false);
    }

    /** Includes the result of the open assignment of {@code state}, unless it is a class assignment or a custom task. */
    public LevelProgress withState(PracticeState state) {
        if (state.classAssignment() || !state.assignment().isSeeded()) {
            return this;
        }
        AssignmentResult result = AssignmentResult.of(state.attempts());
        LevelResult best = getResult(state.assignment().getFirstSection().level());
        List<LevelResult> newResults = new ArrayList<>(results);
        newResults.remove(best);
        newResults.add(new LevelResult(
                best.level, Math.max(best.percent, (int) result.computePercent()), best.passed || result.isPassed()));
        return new LevelProgress(newResults);
    }
}
