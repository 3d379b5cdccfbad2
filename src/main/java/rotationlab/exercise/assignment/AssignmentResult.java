package rotationlab.exercise.assignment;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import rotationlab.exercise.grading.AnswerGrader;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.GradingResult;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Mistake;
import rotationlab.math.Numerics;

/** The language-independent scores of an assignment, from which the report, gradebook and SCORM score derive. */
public record AssignmentResult(List<TaskResult> tasks) {
    /**
     * The result of one task.
     *
     * @param answerRevealed whether a hint revealed the answer
     * @param mistakes the most likely mistake of each incorrect response, without duplicates
     * @param hasUnknownMistake whether some incorrect response matches no known mistake
     */
    public record TaskResult(
            Level level,
            int score,
            int maxScore,
            int responseCount,
            int hintCount,
            boolean answered,
            boolean answerRevealed,
            List<Mistake> mistakes,
            boolean hasUnknownMistake) {
        /**
         * Scores an attempt: one point for each question that was skipped or whose first response is accepted, unless a hint had revealed the answer. Each response is graded only once, because a class's submissions contain thousands.
         */
        public static TaskResult of(Attempt attempt) {
            int score = 0;
            int responseCount = 0;
            List<Mistake> mistakes = new ArrayList<>();
            boolean hasUnknownMistake = false;
            for (int step = 0; step <= attempt.getStepIndex(); step++) {
                Attempt.QuestionHistory history = attempt.histories().get(step);
                AnswerGrader grader = attempt.createGrader(step);
                responseCount += history.responses().size();
                score += attempt.isSkipped(step) && !history.revealedBeforeResponse() ? 1 : 0;
                for (int i = 0; i < history.responses().size(); i++) {
                    GradingResult result =
                            grader.gradeResponse(history.responses().get(i));
                    score += i == 0 && !history.revealedBeforeResponse() && result.isAccepted() ? 1 : 0;
                    if (result.mistakes().isEmpty()) {
                        hasUnknownMistake |= !result.isAccepted();
                    } else if (!mistakes.contains(result.mistakes().get(0))) {
                        mistakes.add(result.mistakes().get(0));
                    }
                }
            }
            return new TaskResult(
                    attempt.task().level(),
                    score,
                    attempt.getQuestions().size(),
                    responseCount,
                    attempt.countHintsUsed(),
                    attempt.isAnswered(),
                    attempt.isAnswerRevealed(),
                    mistakes,
                    hasUnknownMistake);
        }

        public boolean isStarted() {
            return responseCount > 0 || hintCount > 0;
        }
    }

    /** The minimum percentage at which the next level is offered. */
    private static final double PASS_PERCENT = 80;

    public static AssignmentResult of(List<Attempt> attempts) {
        List<TaskResult> tasks = new ArrayList<>();
        for (Attempt attempt : attempts) {
            tasks.add(TaskResult.of(attempt));
        }
        return new AssignmentResult(tasks);
    }

    public int getScore() {
        return sumOverTasks(TaskResult::score);
    }

    public int getMaxScore() {
        return sumOverTasks(TaskResult::maxScore);
    }

    public int countResponses() {
        return sumOverTasks(TaskResult::responseCount);
    }

    public int countHints() {
        return sumOverTasks(TaskResult::hintCount);
    }

    /** The score as a percentage, to one decimal place so that only a full score gives 100. */
    public double computePercent() {
        return Numerics.roundHalfUp(1000.0 * getScore() / getMaxScore()) / 10;
    }

    public boolean isFinished() {
        return findTaskNumbers(task -> !task.answered).isEmpty();
    }

    public boolean isPassed() {
        return isFinished() && computePercent() >= PASS_PERCENT;
    }

    public List<Integer> findTaskNumbersWith(Mistake mistake) {
        return findTaskNumbers(task -> task.mistakes.contains(mistake));
    }

    /** The numbers, from 1, of the tasks that satisfy {@code predicate}. */
    public List<Integer> findTaskNumbers(Predicate<TaskResult> predicate) {
        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < tasks.size(); i++) {
            if (predicate.test(tasks.get(i))) {
                numbers.add(i + 1);
            }
        }
        return numbers;
    }

    private int sumOverTasks(ToIntFunction<TaskResult> getter) {
        int sum = 0;
        for (TaskResult task : tasks) {
            sum += getter.applyAsInt(task);
        }
        return sum;
    }
}
