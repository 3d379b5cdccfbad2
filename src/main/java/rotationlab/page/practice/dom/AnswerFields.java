package rotationlab.page.practice.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.FieldError;
import rotationlab.display.Axes;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.grading.StepInput;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.view.TaskTextFormatter;
import rotationlab.math.Vec2;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;

/** The fields of the open question: {@code #try-x} and {@code #try-z} for a pair, else {@code #try-value}. */
final class AnswerFields {
    private static final String VALUE = "try-value";
    private static final String X = "try-x";
    private static final String Z = "try-z";
    private static final List<String> FIELD_IDS = List.of(VALUE, X, Z);

    private final AppShell shell;
    private final Runnable onEnter;
    private final DomPatcher valueLabel = new DomPatcher(VALUE + "-label");
    private final DomPatcher xLabel = new DomPatcher(X + "-label");
    private final DomPatcher zLabel = new DomPatcher(Z + "-label");

    private @Nullable Attempt renderedAttempt;
    private final FieldError error;
    private boolean lastInputTyped = true;

    AnswerFields(AppShell shell, Runnable onEnter) {
        this.shell = shell;
        this.onEnter = onEnter;
        error = new FieldError(shell, "try-error");
        for (String id : FIELD_IDS) {
            Dom.addEnterListener(id, () -> handleEnter(id));
            Dom.addListener(Dom.getElement(id), "input", event -> handleInput(id));
        }
        new Keypad().attachTo(FIELD_IDS, this::handleInput);
        Dom.addListener(Dom.getElement(X), "change", event -> splitPair(true));
        Dom.addChangeListener("try-way", direction -> selectDirection(direction.equals("clockwise")));
    }

    /** Makes the next {@link #renderFields} overwrite the user's text. */
    void discardInput() {
        renderedAttempt = null;
    }

    void clearFields() {
        discardInput();
        fillFields(Question.RADIUS, null);
        error.clear();
        error.renderMessage();
    }

    boolean isEmpty() {
        return (getFieldText(VALUE) + getFieldText(X) + getFieldText(Z)).isEmpty();
    }

    /** The task's correct final answer, if the fields hold it at an earlier step; otherwise null. */
    @Nullable
    Response readEarlyFinalAnswer(Attempt attempt) {
        splitPair(true);
        boolean isPair = attempt.getCurrentQuestion().isPair();
        return new StepInput(getFieldText(isPair ? X : VALUE), getFieldText(Z), !lastInputTyped)
                .findEarlyFinalAnswer(attempt, shell.getLocalizer());
    }

    /** What was typed stays as it is until another question opens. */
    void renderFields(Attempt attempt, Axes axes) {
        Question question = attempt.getCurrentQuestion();
        if (renderedAttempt == null
                || !renderedAttempt.isSameTaskAndMode(attempt)
                || renderedAttempt.getStepIndex() != attempt.getStepIndex()) {
            fillFields(question, attempt.getCurrentHistory().getLatestResponse());
            error.clear();
        }
        renderedAttempt = attempt;
        Dom.setVisible("single", !question.isPair());
        Dom.setVisible("pair", question.isPair());
        Dom.setVisible("try-way", question == Question.DESCRIBED_ANGLE);
        Dom.setVisible("try-letters", !attempt.task().isSolvedByCounting());
        valueLabel.patchContent(createLabel(question.getFirstSymbol()));
        xLabel.patchContent(createLabel(question.getFirstSymbol()));
        zLabel.patchContent(axes.renameSymbols(createLabel(question.getSecondSymbol())));
        Dom.setAttribute(
                Dom.getElement(VALUE),
                "placeholder",
                question.isAngle()
                        ? shell.getLocalizer()
                                .getText(
                                        question == Question.DESCRIBED_ANGLE
                                                ? "practice.inDegrees"
                                                : "practice.anyUnit")
                        : "");
        error.renderMessage();
    }

    /** Parses the fields. An invalid field shows its error and gives null, which does not count as a try. */
    @Nullable
    Response readResponse(Attempt attempt) {
        splitPair(true);
        Localizer localizer = shell.getLocalizer();
        String id = attempt.getCurrentQuestion().isPair() ? X : VALUE;
        try {
            error.clear();
            if (attempt.getCurrentQuestion().isAngle()) {
                List<Response> interpretations = Response.parseAngleInterpretations(getFieldText(id), localizer);
                if (attempt.getCurrentQuestion() == Question.DESCRIBED_ANGLE
                        && Dom.getField("try-clockwise").isChecked()) {
                    interpretations.replaceAll(Response::toClockwise);
                }
                return attempt.createGrader(attempt.getStepIndex()).chooseInterpretation(interpretations);
            }
            double first = Response.parseNumber(getFieldText(id), localizer);
            id = Z;
            return new Response(
                    first,
                    attempt.getCurrentQuestion().isPair() ? Response.parseNumber(getFieldText(id), localizer) : 0,
                    false);
        } catch (InvalidInputException exception) {
            error.showMessage(id, exception.getReason());
            Dom.getElement(id).focus();
            return null;
        }
    }

    /** The pair in the fields, or null if either is invalid. */
    @Nullable
    Vec2 readPair() {
        try {
            return new Vec2(
                    Response.parseNumber(getFieldText(X), shell.getLocalizer()),
                    Response.parseNumber(getFieldText(Z), shell.getLocalizer()));
        } catch (InvalidInputException exception) {
            return null;
        }
    }

    /** Like {@link #readPair}, but null for the pair that was last checked. */
    @Nullable
    Vec2 readUncheckedPair() {
        Response latest = renderedAttempt == null
                ? null
                : renderedAttempt.getCurrentHistory().getLatestResponse();
        return latest != null && latest.toVector().equals(readPair()) ? null : readPair();
    }

    /** Writes in a pair that was placed on the figure. */
    void setPairFromFigure(Vec2 pair) {
        writePair(pair);
        lastInputTyped = false;
        error.clear();
        shell.requestRender();
    }

    /** Whether the student last typed, rather than placed a point. */
    boolean isLastInputTyped() {
        return lastInputTyped;
    }

    void focusField(Question question) {
        Dom.getElement(question.isPair() ? X : VALUE).focus();
    }

    private void fillFields(Question question, @Nullable Response response) {
        for (String id : FIELD_IDS) {
            Dom.getField(id).setValue("");
        }
        Dom.checkRadio("try-way", response != null && response.first() < 0 ? "clockwise" : "anticlockwise");
        if (response != null && question.isPair()) {
            writePair(response.toVector());
        } else if (response != null) {
            Dom.getField(VALUE)
                    .setValue(new TaskTextFormatter(shell.getLocalizer()).formatResponse(question, response));
        }
    }

    private void writePair(Vec2 pair) {
        Dom.getField(X).setValue(shell.getLocalizer().getNumberFormatter().formatShortest(pair.x()));
        Dom.getField(Z).setValue(shell.getLocalizer().getNumberFormatter().formatShortest(pair.z()));
    }

    private void handleInput(String id) {
        lastInputTyped = true;
        error.clear();
        if (id.equals(X)) {
            splitPair(false);
        }
        if (id.equals(VALUE) && Keypad.isNegative(getFieldText(id))) {
            Dom.checkRadio("try-way", "clockwise");
        }
        shell.requestRender();
    }

    /** A pair in the first field fills both. That field keeps its text for as long as it is being typed. */
    private void splitPair(boolean finished) {
        String[] halves = shell.getLocalizer().getNumberParser().splitPair(getFieldText(X));
        if (halves != null) {
            Dom.getField(Z).setValue(halves[1]);
            if (finished) {
                Dom.getField(X).setValue(halves[0]);
            }
        }
    }

    /** A minus means clockwise, so choosing anticlockwise takes it away. */
    private static void selectDirection(boolean clockwise) {
        if (!clockwise && Keypad.isNegative(getFieldText(VALUE))) {
            Dom.getField(VALUE).setValue(getFieldText(VALUE).trim().substring(1));
        }
    }

    /** Moves on to the second field of an incomplete pair, and otherwise submits. */
    private void handleEnter(String id) {
        splitPair(true);
        if (id.equals(X) && !getFieldText(X).isEmpty() && getFieldText(Z).isEmpty()) {
            Dom.getElement(Z).focus();
        } else {
            onEnter.run();
        }
    }

    private static List<VirtualNode> createLabel(String symbol) {
        return List.of(VirtualNode.createElement("span").addTextWithSymbols("[" + symbol + "]\u00a0="));
    }

    private static String getFieldText(String id) {
        return Dom.getField(id).getValue();
    }
}
