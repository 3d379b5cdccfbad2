package rotationlab.exercise.grading;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.exercise.task.Answer;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;

/**
 * The text in the answer fields, which may be the task's final answer although an earlier step is open.
 *
 * @param secondText ignored unless the open step asks for a pair
 * @param pickedOnGrid whether the pair is the offset from the centre to a point that was picked on the figure
 */
public record StepInput(String firstText, String secondText, boolean pickedOnGrid) {
    /** Returns the correct final answer if this input is that and not the open step's correct value; otherwise null. */
    public @Nullable Response findEarlyFinalAnswer(Attempt attempt, Localizer localizer) {
        if (!attempt.canSkipSteps()) {
            return null;
        }
        boolean hasTwoFields = attempt.getCurrentQuestion().isPair();
        AnswerGrader stepGrader = attempt.createGrader(attempt.getStepIndex());
        Response stepResponse = tryParseResponse(stepGrader, hasTwoFields, localizer);
        if (stepResponse != null && stepGrader.isCorrect(stepResponse)) {
            return null;
        }
        AnswerGrader finalGrader =
                new AnswerGrader(attempt.task(), attempt.task().getFinalQuestion(), List.of());
        Response response = tryParseResponse(finalGrader, hasTwoFields, localizer);
        if (response != null && pickedOnGrid) {
            response = Response.of(
                    new Answer.Coordinates(attempt.task().rotation().centre().plus(response.toVector())));
        }
        return response != null && finalGrader.isCorrect(response) ? response : null;
    }

    private @Nullable Response tryParseResponse(AnswerGrader grader, boolean hasTwoFields, Localizer localizer) {
        try {
            if (grader.question().isAngle()) {
                return grader.chooseInterpretation(Response.parseAngleInterpretations(firstText, localizer));
            }
            if (!grader.question().isPair()) {
                return new Response(Response.parseNumber(firstText, localizer), 0, false);
            }
            String[] texts = hasTwoFields
                    ? new String[] {firstText, secondText}
                    : localizer.getNumberParser().splitPair(firstText);
            return texts == null
                    ? null
                    : new Response(
                            Response.parseNumber(texts[0], localizer),
                            Response.parseNumber(texts[1], localizer),
                            false);
        } catch (InvalidInputException exception) {
            return null;
        }
    }
}
