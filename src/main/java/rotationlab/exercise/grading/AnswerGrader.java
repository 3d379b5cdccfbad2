package rotationlab.exercise.grading;

import java.util.ArrayList;
import java.util.List;
import rotationlab.exercise.grading.GradingResult.Outcome;
import rotationlab.exercise.task.Answer;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Mistake;
import rotationlab.exercise.task.MistakeVariant;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskSolver;
import rotationlab.exercise.task.TaskSolver.PriorAnswer;

/**
 * Grading of one question, with follow-through (error carried forward) from the student's prior answers.
 *
 * @param task the {@linkplain Task#getSubtask subtask} that the question refers to
 * @param priorAnswers the student's latest answers to the preceding steps
 */
public record AnswerGrader(Task task, Question question, List<PriorAnswer> priorAnswers) {
    /** In tolerances. Dividing by a small, wrong depth magnifies rounding errors; mistakes are 90 tolerances apart. */
    private static final double MAX_PIXEL_MISTAKE_ERROR = 10;

    /** Whether {@code response} is the true value, regardless of the prior answers. */
    public boolean isCorrect(Response response) {
        return response.toAnswer(question).matches(TaskSolver.solveCorrectly(task, question));
    }

    public GradingResult gradeResponse(Response response) {
        if (isCorrect(response)) {
            return new GradingResult(Outcome.CORRECT, List.of());
        }
        Answer answer = response.toAnswer(question);
        List<MistakeVariant> mistakeVariants = MistakeVariant.listApplicable(task);
        if (isFollowThrough(answer) || isRepeatedMistake(answer, mistakeVariants)) {
            return new GradingResult(Outcome.FOLLOW_THROUGH, List.of());
        }
        List<Mistake> mistakes = findMatchingMistakes(answer, mistakeVariants, List.of());
        boolean isConclusive = !mistakes.isEmpty() || getInputAnswers().isEmpty();
        return new GradingResult(
                Outcome.INCORRECT,
                isConclusive ? mistakes : findMatchingMistakes(answer, mistakeVariants, getInputAnswers()));
    }

    /**
     * Chooses the unit of an angle entered without one: the interpretation that is correct, else one that matches a
     * mistake, else radians if the value is small enough, else degrees.
     */
    public Response chooseInterpretation(List<Response> interpretations) {
        Response best = interpretations.get(0);
        for (Response interpretation : interpretations) {
            best = computeLikelihood(interpretation) > computeLikelihood(best) ? interpretation : best;
        }
        return best;
    }

    private int computeLikelihood(Response interpretation) {
        GradingResult result = gradeResponse(interpretation);
        // A large value in radians can match any angle modulo 2π, and would be accepted by coincidence.
        boolean tooLarge = !interpretation.inDegrees()
                && Math.abs(interpretation.first())
                        > Math.abs(Response.of(computeExpectedAnswer()).first()) + 2 * Math.PI + 0.01;
        if (result.isAccepted()) {
            return tooLarge ? 0 : 5;
        }
        if (!result.mistakes().isEmpty()) {
            return tooLarge && !result.mistakes().contains(Mistake.DEGREES_AS_RADIANS) ? 0 : 4;
        }
        return interpretation.inDegrees() ? 2 : tooLarge || task.isSolvedByCounting() ? 0 : 3;
    }

    /** The follow-through answer from the student's prior answers or, if that is NaN, the correct answer. */
    public Answer computeExpectedAnswer() {
        Answer carried = new TaskSolver(task, getInputAnswers(), null).solve(question);
        return carried.matches(carried) ? carried : TaskSolver.solveCorrectly(task, question); // NaN matches nothing.
    }

    /** Whether any prior answer that this question depends on is incorrect. */
    public boolean hasCarriedError() {
        for (PriorAnswer prior : getInputAnswers()) {
            if (!prior.value().matches(TaskSolver.solveCorrectly(task, prior.question()))) {
                return true;
            }
        }
        return false;
    }

    /** The prior answers that this question depends on. The vertices of a shape are independent of each other. */
    private List<PriorAnswer> getInputAnswers() {
        return task.level() == Level.SHAPE ? List.of() : priorAnswers;
    }

    /** Whether {@code answer} follows from some subset of the prior answers, with correct values for the rest. */
    private boolean isFollowThrough(Answer answer) {
        for (int subsetMask = 1; subsetMask < 1 << getInputAnswers().size(); subsetMask++) {
            List<PriorAnswer> subset = new ArrayList<>();
            for (int i = 0; i < priorAnswers.size(); i++) {
                if ((subsetMask & (1 << i)) != 0) {
                    subset.add(priorAnswers.get(i));
                }
            }
            if (answer.matches(new TaskSolver(task, subset, null).solve(question))) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether {@code answer} repeats a mistake that was already penalised: measuring from the origin at every step, or
     * rotating every vertex with the same mistake.
     */
    private boolean isRepeatedMistake(Answer answer, List<MistakeVariant> mistakeVariants) {
        for (MistakeVariant mistakeVariant : mistakeVariants) {
            boolean isRepeatable = task.level() == Level.SHAPE || mistakeVariant.mistake() == Mistake.CENTRE_IGNORED;
            if (isRepeatable
                    && hasPriorMistake(mistakeVariant)
                    && (answer.matches(TaskSolver.solveWithMistake(task, question, mistakeVariant))
                            || answer.matches(
                                    new TaskSolver(task, getInputAnswers(), mistakeVariant).solve(question)))) {
                return true;
            }
        }
        return false;
    }

    private boolean hasPriorMistake(MistakeVariant mistakeVariant) {
        for (int i = 0; i < priorAnswers.size(); i++) {
            PriorAnswer prior = priorAnswers.get(i);
            if (prior.value().matches(TaskSolver.solveWithMistake(task.getSubtask(i), prior.question(), mistakeVariant))
                    && !prior.value().matches(TaskSolver.solveCorrectly(task.getSubtask(i), prior.question()))) {
                return true;
            }
        }
        return false;
    }

    /** Finds the mistakes that produce {@code answer} from {@code inputAnswers} and correct values for the rest. */
    private List<Mistake> findMatchingMistakes(
            Answer answer, List<MistakeVariant> mistakeVariants, List<PriorAnswer> inputAnswers) {
        double maxError = question == Question.PIXEL ? MAX_PIXEL_MISTAKE_ERROR : 1;
        List<Mistake> mistakes = new ArrayList<>();
        for (MistakeVariant mistakeVariant : mistakeVariants) {
            Answer wrongAnswer = new TaskSolver(task, inputAnswers, mistakeVariant).solve(question);
            // A mistake that does not change this step's value cannot explain it.
            boolean matches = answer.computeNormalisedError(wrongAnswer) <= maxError
                    && !wrongAnswer.matches(new TaskSolver(task, inputAnswers, null).solve(question));
            if (matches && !mistakes.contains(mistakeVariant.mistake())) {
                mistakes.add(mistakeVariant.mistake());
            }
        }
        return mistakes;
    }
}
