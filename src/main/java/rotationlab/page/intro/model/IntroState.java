package rotationlab.page.intro.model;

import org.jspecify.annotations.Nullable;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/**
 * The state of the introduction.
 *
 * @param answer the current step's answer, as described by its {@link IntroInput}
 * @param solvedMask bit n − 1 is set if the student has answered step n correctly
 */
public record IntroState(IntroStep step, Vec2 answer, AnswerStatus status, int solvedMask) {
    /** The stage of the current step's answer. */
    public enum AnswerStatus {
        UNANSWERED,
        /** Being dragged, and not yet graded. */
        EDITING,
        SUBMITTED,
        /** The page supplied the correct answer, which does not count as solving the step. */
        REVEALED
    }

    public static IntroState of(IntroStep step, int solvedMask) {
        return new IntroState(step, step.getInitialAnswer(), AnswerStatus.UNANSWERED, solvedMask);
    }

    public static IntroState readFrom(UrlParameterReader parameters) {
        IntroStep step = IntroStep.ofNumber(parameters.readInteger("step", 1, 1, IntroStep.COUNT));
        IntroState state = of(step, parameters.readInteger("solved", 0, 0, (1 << IntroStep.COUNT) - 1));
        IntroInput input = step.getInput();
        if (input == IntroInput.NONE) {
            return state;
        }
        if (parameters.readFlag("reveal")) {
            return state.revealAnswer();
        }
        double first = input == IntroInput.CHOICE
                ? parameters.readInteger("a", -1, 0, IntroInput.CHOICE_COUNT - 1)
                : input.hasDegrees()
                        ? parameters.readDegrees("a", Double.NaN)
                        : parameters.readNumber("a", Double.NaN, IntroInput.MAX_LENGTH);
        double second = input.isPair() ? parameters.readNumber("b", Double.NaN, IntroInput.MAX_LENGTH) : 0;
        boolean isMissing = Double.isNaN(first + second) || (input == IntroInput.CHOICE && first < 0);
        return isMissing ? state : state.submitAnswer(new Vec2(first, second));
    }

    public void writeTo(UrlParameterWriter parameters) {
        parameters.put("step", step.getNumber(), 1);
        if (status == AnswerStatus.SUBMITTED) {
            parameters.put("a", answer.x());
            if (step.getInput().isPair()) {
                parameters.put("b", answer.z());
            }
        }
        parameters.putFlag("reveal", status == AnswerStatus.REVEALED);
        parameters.put("solved", solvedMask, 0);
    }

    /** Opens the step with {@code stepNumber}, from 1 to {@link IntroStep#COUNT}. */
    public IntroState openStep(int stepNumber) {
        return of(IntroStep.ofNumber(stepNumber), solvedMask);
    }

    public IntroState editAnswer(Vec2 newAnswer) {
        return new IntroState(step, newAnswer, AnswerStatus.EDITING, solvedMask);
    }

    /** Changes a draggable answer by one increment, for an arrow key with the unit vector {@code direction}. */
    public IntroState nudgeAnswer(Vec2 direction) {
        double sign = direction.x() + direction.z();
        Vec2 changed = switch (step.getInput()) {
            case POINT ->
                new Vec2(
                        Numerics.clamp(answer.x() + direction.x(), -5, 5),
                        Numerics.clamp(answer.z() + direction.z(), -5, 5));
            case ARC -> new Vec2(Numerics.clamp(Numerics.snapToStep(answer.x() + 0.1 * sign, 0.1), 0, 6.2), 0);
            default -> new Vec2(new Angle(answer.x() + 5 * sign).normalise().degrees(), 0);
        };
        return editAnswer(changed);
    }

    public IntroState submitAnswer(Vec2 newAnswer) {
        boolean isCorrect = IntroVerdict.gradeAnswer(step, newAnswer) == IntroVerdict.CORRECT;
        return new IntroState(
                step, newAnswer, AnswerStatus.SUBMITTED, solvedMask | (isCorrect ? 1 << (step.getNumber() - 1) : 0));
    }

    public IntroState revealAnswer() {
        return new IntroState(step, step.getExpectedAnswer(), AnswerStatus.REVEALED, solvedMask);
    }

    /** Returns null unless the answer has been submitted or revealed. */
    public @Nullable IntroVerdict getVerdict() {
        return status == AnswerStatus.SUBMITTED || status == AnswerStatus.REVEALED
                ? IntroVerdict.gradeAnswer(step, answer)
                : null;
    }

    /** Whether the correct answer is on screen, or the step has no question. */
    public boolean isComplete() {
        return step.getInput() == IntroInput.NONE || getVerdict() == IntroVerdict.CORRECT;
    }

    public boolean isSolved(IntroStep candidate) {
        return candidate.getInput() == IntroInput.NONE || (solvedMask >> (candidate.getNumber() - 1) & 1) == 1;
    }
}
