package rotationlab.page.intro.dom;

import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.FieldError;
import rotationlab.math.Vec2;
import rotationlab.page.intro.model.IntroInput;
import rotationlab.page.intro.model.IntroState;
import rotationlab.page.intro.view.IntroText;
import rotationlab.text.InvalidInputException;
import rotationlab.text.NumberFormatter;
import rotationlab.text.NumberParser;

/** The fields {@code #first} and {@code #second}. Their text is overwritten only when the state changes. */
final class IntroAnswerFields {
    private final AppShell shell;
    private final FieldError error;
    private @Nullable IntroState renderedState;

    IntroAnswerFields(AppShell shell) {
        this.shell = shell;
        error = new FieldError(shell, "answer-error");
    }

    /** Returns the typed answer, or shows an error, focuses its field and returns null. */
    @Nullable
    Vec2 parseAnswer(IntroInput input) {
        NumberParser parser = shell.getLocalizer().getNumberParser();
        String firstText = Dom.getField("first").getValue();
        String[] pair = input == IntroInput.POINT ? parser.splitPair(firstText) : null;
        String fieldId = "first";
        try {
            double first = input.hasDegrees()
                    ? parser.parseDegrees(firstText)
                    : parser.parseNumber(pair == null ? firstText : pair[0], IntroInput.MAX_LENGTH);
            fieldId = pair == null ? "second" : fieldId;
            double second = input.isPair()
                    ? parser.parseNumber(
                            pair == null ? Dom.getField("second").getValue() : pair[1], IntroInput.MAX_LENGTH)
                    : 0;
            error.clear();
            return new Vec2(first, second);
        } catch (InvalidInputException exception) {
            error.showMessage(fieldId, exception.getReason());
            Dom.getElement(fieldId).focus();
            return null;
        }
    }

    void renderFields(IntroState state, IntroText text) {
        IntroInput input = state.step().getInput();
        Dom.setVisible("fields", input != IntroInput.CHOICE && input != IntroInput.NONE);
        Dom.setVisible("second-field", input.isPair());
        Dom.setText("first-label", text.getFirstFieldLabel());
        Dom.setText("second-label", text.getSecondFieldLabel());
        if (!state.equals(renderedState)) {
            NumberFormatter formatter = shell.getLocalizer().getNumberFormatter();
            boolean isEmpty = state.status() == IntroState.AnswerStatus.UNANSWERED;
            Dom.getField("first")
                    .setValue(
                            isEmpty
                                    ? ""
                                    : formatter.formatShortest(state.answer().x()) + (input.hasDegrees() ? "°" : ""));
            Dom.getField("second")
                    .setValue(
                            isEmpty
                                    ? ""
                                    : formatter.formatShortest(state.answer().z()));
            error.clear();
        }
        renderedState = state;
        error.renderMessage();
    }
}
