package rotationlab.exercise.grading;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskSolver.PriorAnswer;

/**
 * A student's progress on one task. The first response to each question determines its score; the latest is carried
 * forward to the next steps.
 *
 * @param histories one for each question up to the current one, which is the last
 */
public record Attempt(Task task, boolean inSteps, List<QuestionHistory> histories) {
    /**
     * The responses and hints of one question.
     *
     * @param revealedBeforeResponse whether a hint revealed the answer before the first response, which then scores 0
     */
    public record QuestionHistory(List<Response> responses, int hintCount, boolean revealedBeforeResponse) {
        public @Nullable Response getLatestResponse() {
            return responses.isEmpty() ? null : responses.get(responses.size() - 1);
        }
    }

    /** Beyond this many responses to a question the second is dropped, which limits the URL length. */
    public static final int MAX_RESPONSES = 8;

    public static Attempt createEmpty(Task task, boolean inSteps) {
        return new Attempt(task, inSteps, List.of(new QuestionHistory(List.of(), 0, false)));
    }

    public List<Question> getQuestions() {
        return task.getQuestions(inSteps);
    }

    /** The index of the current question, from 0. */
    public int getStepIndex() {
        return histories.size() - 1;
    }

    public Question getCurrentQuestion() {
        return getQuestions().get(getStepIndex());
    }

    public Task getCurrentSubtask() {
        return task.getSubtask(getStepIndex());
    }

    public QuestionHistory getCurrentHistory() {
        return histories.get(getStepIndex());
    }

    public boolean isAtFinalQuestion() {
        return getStepIndex() == getQuestions().size() - 1;
    }

    public boolean isStarted() {
        return getStepIndex() > 0
                || getCurrentHistory().getLatestResponse() != null
                || getCurrentHistory().hintCount > 0;
    }

    public boolean isAnswered() {
        return isAtFinalQuestion() && getCurrentHistory().getLatestResponse() != null;
    }

    /** Whether the latest response to the final question is correct or a follow-through. */
    public boolean isSolved() {
        GradingResult result = gradeLatest(getStepIndex());
        return isAtFinalQuestion() && result != null && result.isAccepted();
    }

    public boolean isSameTaskAndMode(Attempt other) {
        return inSteps == other.inSteps && task.equals(other.task);
    }

    public AnswerGrader createGrader(int step) {
        List<PriorAnswer> priorAnswers = new ArrayList<>();
        for (int i = 0; inSteps && i < step; i++) {
            Response response = histories.get(i).getLatestResponse();
            if (response != null) {
                priorAnswers.add(new PriorAnswer(
                        getQuestions().get(i), response.toAnswer(getQuestions().get(i))));
            }
        }
        return new AnswerGrader(task.getSubtask(step), getQuestions().get(step), priorAnswers);
    }

    /**
     * Grades the latest response at {@code step}, which must have been reached.
     *
     * @return null if there is no response
     */
    public @Nullable GradingResult gradeLatest(int step) {
        Response response = histories.get(step).getLatestResponse();
        return response == null ? null : createGrader(step).gradeResponse(response);
    }

    /**
     * Grades the final answer. If it has several parts, the earliest incorrect part determines the result.
     *
     * @return null if the final question has no response
     */
    public @Nullable GradingResult gradeLatest() {
        GradingResult worstResult = isAnswered() ? gradeLatest(getStepIndex()) : null;
        for (int step = getStepIndex() - 1; worstResult != null && task.level().hasShape() && step >= 0; step--) {
            GradingResult stepResult = gradeLatest(step);
            worstResult = stepResult != null && !stepResult.isAccepted() ? stepResult : worstResult;
        }
        return worstResult;
    }

    /** Whether any question's last hint was used. That hint reveals the answer and links to the full solution. */
    public boolean isAnswerRevealed() {
        boolean revealed = false;
        for (QuestionHistory history : histories) {
            revealed |= history.hintCount == countAvailableHints();
        }
        return revealed;
    }

    public int countHintsUsed() {
        int hintCount = 0;
        for (QuestionHistory history : histories) {
            hintCount += history.hintCount;
        }
        return hintCount;
    }

    /** Records a response, unless it equals the previous one, and advances to the next question if it is accepted. */
    public Attempt submitResponse(Response response) {
        Attempt updated = response.equals(getCurrentHistory().getLatestResponse()) ? this : withResponse(response);
        return createGrader(getStepIndex()).gradeResponse(response).isAccepted()
                ? updated.advanceToNextQuestion()
                : updated;
    }

    /** Whether the remaining steps only lead to the final answer. With a shape, each step is a part of that answer. */
    public boolean canSkipSteps() {
        return !isAtFinalQuestion() && !task.level().hasShape();
    }

    /** Opens the final question. The steps that have no response are skipped, which only a correct final answer allows. */
    public Attempt skipToFinalQuestion() {
        return isAtFinalQuestion() ? this : advanceToNextQuestion().skipToFinalQuestion();
    }

    /** Whether the student passed over {@code step}, from 0, by giving the correct final answer. */
    public boolean isSkipped(int step) {
        return step < getStepIndex() && histories.get(step).responses.isEmpty();
    }

    public Attempt withResponse(Response response) {
        List<Response> responses = new ArrayList<>(getCurrentHistory().responses);
        responses.add(response);
        if (responses.size() > MAX_RESPONSES) {
            responses.remove(1);
        }
        return withCurrentHistory(new QuestionHistory(
                responses, getCurrentHistory().hintCount, getCurrentHistory().revealedBeforeResponse));
    }

    public Attempt withNextHint() {
        int hintCount = Math.min(getCurrentHistory().hintCount + 1, countAvailableHints());
        return withCurrentHistory(new QuestionHistory(
                getCurrentHistory().responses,
                hintCount,
                getCurrentHistory().revealedBeforeResponse
                        || (hintCount == countAvailableHints()
                                && getCurrentHistory().getLatestResponse() == null)));
    }

    /** Hints per question: the idea and the method or, in answer-only mode, one for each step; then the answer. */
    public int countAvailableHints() {
        return 1 + (inSteps || task.level().hasShape() ? 2 : task.getSteps().size());
    }

    /** Advances to the next question, if any. The latest response is carried forward even if it is incorrect. */
    public Attempt advanceToNextQuestion() {
        if (isAtFinalQuestion()) {
            return this;
        }
        List<QuestionHistory> newHistories = new ArrayList<>(histories);
        newHistories.add(new QuestionHistory(List.of(), 0, isAnswerRevealed()));
        return new Attempt(task, inSteps, newHistories);
    }

    public Attempt withCurrentHistory(QuestionHistory history) {
        List<QuestionHistory> newHistories = new ArrayList<>(histories);
        newHistories.set(getStepIndex(), history);
        return new Attempt(task, inSteps, newHistories);
    }
}
