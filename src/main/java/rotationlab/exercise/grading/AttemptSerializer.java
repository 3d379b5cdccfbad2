package rotationlab.exercise.grading;

import java.util.ArrayList;
import java.util.List;
import rotationlab.exercise.task.Question;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.StringSplitter;

/**
 * Serializes an attempt as a URL parameter value that needs no escaping. Questions are joined by {@code _}. Within a
 * question, {@code *} joins the hints ({@code h}), the flag that the answer was revealed first ({@code a}) and the
 * responses. A pair is joined by {@code x}: {@code 45deg_h*70*76.16_1.9757rad_2.7611rad_-60.71x8.28}. A
 * skipped step has no response: {@code __-7x3}.
 */
public final class AttemptSerializer {
    private static final int MAX_LENGTH = 5000;

    private AttemptSerializer() {}

    public static String serialize(Attempt attempt, DecimalConverter decimals) {
        StringBuilder text = new StringBuilder();
        for (int step = 0; step <= attempt.getStepIndex(); step++) {
            Attempt.QuestionHistory history = attempt.histories().get(step);
            List<String> items = new ArrayList<>();
            for (int i = 0; i < history.hintCount(); i++) {
                items.add("h");
            }
            if (history.revealedBeforeResponse()) {
                items.add("a");
            }
            for (Response response : history.responses()) {
                items.add(serialize(response, attempt.getQuestions().get(step), decimals));
            }
            text.append(step == 0 ? "" : "_").append(String.join("*", items));
        }
        return text.toString();
    }

    /**
     * Replays {@code text} on {@code emptyAttempt}.
     *
     * @throws InvalidInputException if the text is too long, malformed, or does not match the task's questions
     */
    public static Attempt deserialize(String text, Attempt emptyAttempt, Localizer localizer)
            throws InvalidInputException {
        if (text.length() > MAX_LENGTH) {
            throw createFormatException();
        }
        Attempt attempt = emptyAttempt;
        boolean hasSkippedStep = false;
        List<String> steps = StringSplitter.splitAt(text, '_');
        for (int step = 0; step < steps.size(); step++) {
            if (step > 0) {
                boolean isSkipped = attempt.getCurrentHistory().responses().isEmpty();
                if (attempt.isAtFinalQuestion() || (isSkipped && !attempt.canSkipSteps())) {
                    throw createFormatException();
                }
                hasSkippedStep |= isSkipped;
                attempt = attempt.advanceToNextQuestion();
            }
            int hintCount = 0;
            boolean revealed = false;
            for (String item : StringSplitter.splitAt(steps.get(step), '*')) {
                if (item.equals("h")) {
                    hintCount = Math.min(hintCount + 1, attempt.countAvailableHints());
                } else if (item.equals("a")) {
                    revealed = true;
                } else if (!item.isEmpty()) {
                    attempt = attempt.withResponse(parseResponse(item, attempt, localizer));
                }
            }
            attempt = attempt.withCurrentHistory(
                    new Attempt.QuestionHistory(attempt.getCurrentHistory().responses(), hintCount, revealed));
        }
        if (hasSkippedStep && !hasCorrectFirstAnswer(attempt)) {
            throw createFormatException();
        }
        return attempt;
    }

    private static boolean hasCorrectFirstAnswer(Attempt attempt) {
        return attempt.isAnswered()
                && attempt.createGrader(attempt.getStepIndex())
                        .isCorrect(attempt.getCurrentHistory().responses().get(0));
    }

    private static String serialize(Response response, Question question, DecimalConverter decimals) {
        String first = decimals.formatShortest(response.first());
        if (question.isPair()) {
            return first + "x" + decimals.formatShortest(response.second());
        }
        return question.isAngle() ? first + (response.inDegrees() ? "deg" : "rad") : first;
    }

    private static Response parseResponse(String item, Attempt attempt, Localizer localizer)
            throws InvalidInputException {
        Question question = attempt.getCurrentQuestion();
        if (question.isAngle() && item.endsWith("rad")) {
            return new Response(Response.parseNumber(item.substring(0, item.length() - 3), localizer), 0, false);
        }
        if (question.isAngle()) {
            return attempt.createGrader(attempt.getStepIndex())
                    .chooseInterpretation(Response.parseAngleInterpretations(item, localizer));
        }
        List<String> numbers = StringSplitter.splitAt(item, 'x');
        if (numbers.size() != (question.isPair() ? 2 : 1)) {
            throw createFormatException();
        }
        double second = question.isPair() ? Response.parseNumber(numbers.get(1), localizer) : 0;
        return new Response(Response.parseNumber(numbers.get(0), localizer), second, false);
    }

    private static InvalidInputException createFormatException() {
        return new InvalidInputException(Message.of("practice.invalidSavedWork"));
    }
}
