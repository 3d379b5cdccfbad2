package rotationlab.page.lesson.view;

import static rotationlab.display.VirtualNode.createElement;
import static rotationlab.display.VirtualNode.createParagraph;

import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.math.RigidTransform;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.Prediction;
import rotationlab.rotation.RotationFigure;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Renders the text above the figure: the problem statement, and the prediction's invitation or verdict. */
public final class OpeningView {
    private OpeningView() {}

    /** Renders the heading, and the earlier rotations if there are any. */
    public static List<VirtualNode> renderStatement(LessonState state, Localizer localizer) {
        WorkedSolution solution = state.createSolution(localizer.getNumberFormatter());
        VirtualNode heading = createElement("h1")
                .addTextWithSymbols(
                        Message.of(state.problem().isShape() ? "lesson.heading.shape" : "lesson.heading.point")
                                .with("rotation", RotationFigure.describeAngle(solution, localizer))
                                .formatWith(localizer));
        RigidTransform previousTransform = state.problem().previousTransform();
        return previousTransform == null
                ? List.of(heading)
                : List.of(
                        heading,
                        createParagraph(Message.of("lesson.composition.previous")
                                .with(
                                        "transform",
                                        new TransformText(state.problem(), localizer)
                                                .describeTransform(previousTransform))
                                .formatWith(localizer)));
    }

    /** Renders the content of {@code #prompt}: a sentence and a button. */
    public static List<VirtualNode> renderPrompt(LessonState state, Localizer localizer) {
        boolean hasGuess = state.problem().guess() != null;
        VirtualNode sentence;
        if (state.isPredicting()) {
            sentence = createParagraph(Message.of("lesson.guess.prompt")
                    .with("name", state.problem().getPointName())
                    .with(
                            "angle",
                            localizer
                                            .getNumberFormatter()
                                            .formatTrimmed(
                                                    Math.abs(state.problem()
                                                            .angle()
                                                            .degrees()),
                                                    4) + "°")
                    .formatWith(localizer));
        } else if (hasGuess) {
            sentence = renderVerdict(state, localizer);
        } else {
            sentence = GlossaryTerm.renderParagraph(localizer.getText("lesson.dragHint"));
        }
        return List.of(
                sentence,
                state.isPredicting()
                        ? StepAction.REVEAL_IMAGE.createButton(
                                localizer.getText(hasGuess ? "lesson.guess.check" : "lesson.guess.skip"))
                        : StepAction.PREDICT_AGAIN.createButton(localizer.getText("lesson.guess.again")));
    }

    private static VirtualNode renderVerdict(LessonState state, Localizer localizer) {
        Prediction prediction = Prediction.of(state.problem());
        Prediction.Verdict verdict = prediction.computeVerdict();
        return GlossaryTerm.renderParagraph(Message.of("lesson.verdict.*", verdict)
                        .with("name", state.problem().getPointName())
                        .with("angle", formatGuessAngle(prediction, localizer))
                        .with("guessError", formatGuessError(state, localizer))
                        .formatWith(localizer))
                .setAttribute("data-verdict", verdict.key());
    }

    static String formatGuessAngle(Prediction prediction, Localizer localizer) {
        return localizer.getNumberFormatter().formatFixed(Math.abs(prediction.computeDegrees()), 0) + "°";
    }

    static String formatGuessError(LessonState state, Localizer localizer) {
        return localizer
                .getNumberFormatter()
                .formatCompact(
                        Prediction.of(state.problem()).computeError(),
                        state.createSolution(localizer.getNumberFormatter())
                                .radius
                                .decimalPlaces());
    }
}
