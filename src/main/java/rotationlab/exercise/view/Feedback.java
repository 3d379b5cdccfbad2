package rotationlab.exercise.view;

import static rotationlab.display.VirtualNode.createElement;
import static rotationlab.display.VirtualNode.createParagraph;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.grading.AnswerGrader;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.GradingResult;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Mistake;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/**
 * The feedback on the student's latest response.
 *
 * @param verdictKey {@link GradingResult#getVerdictKey}, or "" before the first response
 * @param tone {@code right}, {@code carried} or {@code wrong}; "" before the first response
 */
public record Feedback(String verdictKey, String tone, List<VirtualNode> content) {
    /** Creates the feedback for the current question or, until that has a response, for the previous one. */
    public static Feedback of(Attempt attempt, Localizer localizer) {
        int step = attempt.getCurrentHistory().getLatestResponse() == null
                ? attempt.getStepIndex() - 1
                : attempt.getStepIndex();
        Response response = step < 0 ? null : attempt.histories().get(step).getLatestResponse();
        if (response == null) {
            return new Feedback("", "", List.of());
        }
        AnswerGrader grader = attempt.createGrader(step);
        GradingResult result = grader.gradeResponse(response);
        TaskTextFormatter formatter = new TaskTextFormatter(localizer);
        String responseText = formatter.formatLabelledResponse(attempt, step, response);
        List<VirtualNode> content = new ArrayList<>();
        if (result.isAccepted()) {
            boolean isFinalStep = step == attempt.getQuestions().size() - 1;
            boolean isFollowThrough = result.outcome() == GradingResult.Outcome.FOLLOW_THROUGH;
            GradingResult overallResult = attempt.gradeLatest();
            Message detail = isFollowThrough
                    ? Message.of(
                            isFinalStep
                                    ? "practice.feedback.followThroughAnswer"
                                    : "practice.feedback.followThroughStep")
                    : Message.of(
                            !isFinalStep
                                    ? "practice.feedback.correctStep"
                                    : overallResult != null && overallResult.isAccepted()
                                            ? "practice.feedback.correctAnswer"
                                            : "practice.feedback.partlyCorrect");
            content.add(renderParagraph(
                    localizer.getText(
                            isFollowThrough ? "practice.feedback.followThrough" : "practice.feedback.correct"),
                    detail.with("actual", responseText)
                            .with("expected", formatter.formatAnswer(attempt.task()))
                            .formatWith(localizer)));
        } else if (step < attempt.getStepIndex()) {
            content.add(createParagraph(Message.of(
                            attempt.task().level().hasShape()
                                    ? "practice.feedback.unchanged"
                                    : "practice.feedback.continuing")
                    .with("actual", responseText)
                    .formatWith(localizer)));
        } else if (result.mistakes().isEmpty()) {
            content.add(renderParagraph(
                    localizer.getText("practice.feedback.incorrect"),
                    new WrongAnswerDiagnostics(grader, formatter)
                            .diagnoseResponse(response)
                            .formatWith(localizer)));
        } else {
            for (Mistake mistake : result.mistakes()) {
                Message heading = Message.of(content.isEmpty() ? "practice.feedback.likely" : "practice.feedback.also")
                        .with("mistake", formatter.getMistakeName(mistake));
                content.add(renderParagraph(
                        heading.formatWith(localizer),
                        explainMistake(mistake, attempt.task().level(), localizer)));
            }
        }
        return new Feedback(
                result.getVerdictKey(),
                step < attempt.getStepIndex() && !result.isAccepted()
                        ? "carried"
                        : result.outcome().key(),
                content);
    }

    /** Explains how {@code mistake} produces its wrong answer, in the terms of {@code level}. */
    public static String explainMistake(Mistake mistake, Level level, Localizer localizer) {
        Message defaultExplanation = Message.of("practice.explanation.*", mistake);
        Message explanation = switch (level) {
            case PIXEL ->
                switch (mistake) {
                    case WRONG_DIRECTION -> Message.of("practice.pixelExplanation.clockwise");
                    case CENTRE_IGNORED -> Message.of("practice.pixelExplanation.no-pivot");
                    case DEGREES_AS_RADIANS -> Message.of("practice.pixelExplanation.degrees-added");
                    case CALCULATOR_DEGREES -> Message.of("practice.pixelExplanation.calculator-degrees");
                    case OVERWRITTEN_X -> Message.of("practice.pixelExplanation.overwritten-x");
                    case SIN_COS_SWAPPED -> Message.of("practice.pixelExplanation.sin-cos-swapped");
                    default -> defaultExplanation;
                };
            case FIND_ANGLE ->
                switch (mistake) {
                    case WRONG_DIRECTION -> Message.of("practice.angleExplanation.clockwise");
                    case CENTRE_IGNORED -> Message.of("practice.angleExplanation.no-pivot");
                    case START_ANGLE_IGNORED -> Message.of("practice.angleExplanation.turn-to");
                    case ACOS_SIGN_IGNORED -> Message.of("practice.angleExplanation.acos-mirror");
                    case ATAN_QUADRANT -> Message.of("practice.angleExplanation.atan-quadrant");
                    default -> defaultExplanation;
                };
            case DESCRIBE ->
                switch (mistake) {
                    case WRONG_DIRECTION -> Message.of("practice.gridExplanation.clockwise");
                    case CENTRE_IGNORED -> Message.of("practice.describeExplanation.no-pivot");
                    case HALF_TURN -> Message.of("practice.describeExplanation.half-turn");
                    default -> defaultExplanation;
                };
            case SQUARES, SHAPE ->
                switch (mistake) {
                    case WRONG_DIRECTION -> Message.of("practice.gridExplanation.clockwise");
                    case CENTRE_IGNORED -> Message.of("practice.gridExplanation.no-pivot");
                    default -> defaultExplanation;
                };
            default -> defaultExplanation;
        };
        return explanation.formatWith(localizer);
    }

    private static VirtualNode renderParagraph(String heading, String detail) {
        return createElement("p")
                .add(createElement("strong").add(heading))
                .add(" ")
                .addTextWithSymbols(detail);
    }
}
