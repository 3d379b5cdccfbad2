package rotationlab.page.intro.view;

import static rotationlab.display.VirtualNode.createElement;
import static rotationlab.display.VirtualNode.createParagraph;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.page.intro.model.IntroInput;
import rotationlab.page.intro.model.IntroPart;
import rotationlab.page.intro.model.IntroState;
import rotationlab.page.intro.model.IntroStep;
import rotationlab.page.intro.model.IntroVerdict;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;

/** Renders the text of the current step: the progress bar, the options and the feedback. */
public record IntroText(IntroState state, Localizer localizer) {
    /** Renders a button for each part, with a segment for each of its steps. */
    public List<VirtualNode> renderProgress() {
        List<VirtualNode> buttons = new ArrayList<>();
        for (IntroPart part : IntroPart.values()) {
            VirtualNode segments = createElement("span", "segments");
            boolean isSolved = true;
            for (IntroStep step : part.getSteps()) {
                isSolved &= state.isSolved(step);
                boolean isMarked = state.isSolved(step) && step.getInput() != IntroInput.NONE;
                segments.add(createElement("i", step == state.step() ? "active" : isMarked ? "solved" : ""));
            }
            buttons.add(createElement("button")
                    .setAttribute("data-part", part.key())
                    .setAttribute("aria-current", part == state.step().getPart() ? "step" : "false")
                    .add(segments)
                    .add(createElement("span", "name")
                            .add(localizer.getText("intro.part.*", part) + (isSolved ? " ✓" : ""))));
        }
        return buttons;
    }

    /** Renders the step's idea, followed by its task in bold. */
    public VirtualNode renderPrompt() {
        return createParagraph(localizer.getText("intro.step.*.idea", state.step()) + " ")
                .add(createElement("strong").addTextWithSymbols(localizer.getText("intro.step.*.task", state.step())));
    }

    public List<VirtualNode> renderChoices() {
        NumberFormatter formatter = localizer.getNumberFormatter();
        List<String> options = state.step() == IntroStep.RULE
                ? List.of(
                        formatter.formatTuple("y", "x"),
                        formatter.formatTuple("−y", "x"),
                        formatter.formatTuple("y", "−x"))
                : List.of(
                        localizer.getText("intro.choice.height"),
                        localizer.getText("intro.choice.direction"),
                        localizer.getText("intro.choice.distance"));
        List<VirtualNode> buttons = new ArrayList<>();
        for (int i = 0; i < options.size() && state.step().getInput() == IntroInput.CHOICE; i++) {
            buttons.add(createElement("button")
                    .setAttribute("data-choice", Integer.toString(i))
                    .setAttribute(
                            "aria-pressed",
                            state.getVerdict() != null && state.answer().x() == i ? "true" : "false")
                    .add(options.get(i)));
        }
        return buttons;
    }

    public String getFirstFieldLabel() {
        IntroInput input = state.step().getInput();
        return input.hasDegrees()
                ? localizer.getText("intro.angle")
                : input == IntroInput.ARC
                        ? localizer.getText("intro.arc")
                        : state.step() == IntroStep.PYTHAGORAS ? "R" : "x";
    }

    public String getSecondFieldLabel() {
        return state.step().getInput() == IntroInput.MOVE ? localizer.getText("intro.distance") : "y";
    }

    /** The value of {@code data-verdict}: "" before an answer, "revealed", or the key of an {@link IntroVerdict}. */
    public String getVerdictKey() {
        IntroVerdict verdict = state.getVerdict();
        return state.status() == IntroState.AnswerStatus.REVEALED ? "revealed" : verdict == null ? "" : verdict.key();
    }

    public List<VirtualNode> renderFeedback() {
        IntroVerdict verdict = state.getVerdict();
        String explanation = formatMessage(Message.of("intro.step.*.explanation", state.step()));
        if (verdict == null) {
            return state.isComplete() ? List.of(createParagraph(explanation)) : List.of();
        }
        String outcome = state.status() == IntroState.AnswerStatus.REVEALED
                ? localizer.getText("intro.revealed")
                : state.isComplete()
                        ? localizer.getText("intro.verdict.*", verdict)
                        : localizer.getText("intro.incorrect");
        return List.of(createElement("p")
                .add(createElement("b").add(outcome))
                .add(" ")
                .addTextWithSymbols(
                        state.isComplete() ? explanation : formatMessage(Message.of("intro.verdict.*", verdict))));
    }

    private String formatMessage(Message message) {
        NumberFormatter formatter = localizer.getNumberFormatter();
        Rotation rotation = state.step().getRotation();
        Vec2 answer = state.answer();
        Angle angle = new Angle(answer.x());
        double sweptDegrees = state.step().getInput() == IntroInput.POINT
                ? Numerics.roundHalfUp(computeSweep(rotation, answer).degrees())
                : angle.degrees();
        Vec2 endPoint = Vec2.fromPolar(answer.z(), angle.toRadians());
        String argument = "(" + formatter.formatShortest(angle.degrees()) + "°)";
        return message.with("value", formatter.formatShortest(answer.x()))
                .with("angle", formatter.formatShortest(sweptDegrees) + "°")
                .with("expected", formatter.formatShortest(rotation.angle().degrees()) + "°")
                .with(
                        "arcAngle",
                        formatter.formatFixed(Angle.ofRadians(answer.x()).degrees(), 0) + "°")
                .with("cosine", formatEquation("cos" + argument, angle.cos(), formatter))
                .with("sine", formatEquation("sin" + argument, angle.sin(), formatter))
                .with(
                        "end",
                        formatter.formatTuple(
                                formatter.formatTrimmed(endPoint.x(), 1), formatter.formatTrimmed(endPoint.z(), 1)))
                .formatWith(localizer);
    }

    /** The angle about the rotation's centre from its point to {@code image}, in (−180°, 180°]. */
    static Angle computeSweep(Rotation rotation, Vec2 image) {
        Vec2 from = rotation.computeOffset();
        Vec2 to = image.minus(rotation.centre());
        return Angle.ofRadians(new Vec2(from.dot(to), from.x() * to.z() - from.z() * to.x()).getPolarAngle());
    }

    /** Formats "name = 0.5" or "name ≈ 0.87", without line breaks. */
    static String formatEquation(String name, double value, NumberFormatter formatter) {
        return name + "\u00a0" + formatter.getRelationSymbol(value, 2) + "\u00a0" + formatter.formatCompact(value, 2);
    }
}
