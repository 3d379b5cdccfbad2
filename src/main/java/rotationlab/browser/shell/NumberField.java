package rotationlab.browser.shell;

import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLInputElement;
import rotationlab.browser.dom.Dom;
import rotationlab.text.InvalidInputException;
import rotationlab.text.NumberParser;

/**
 * A numeric field {@code #ID} that takes effect on every keystroke, with its error in {@code #ID-error}. The user's
 * text is overwritten only when the value changes by other means.
 *
 * <p>A rejected entry changes nothing: typing 2000000 passes through the valid 200000, which is then undone.
 */
public final class NumberField {
    /** Parses and validates the field's text. */
    public interface Parser {
        double parse(NumberParser numberParser, String text) throws InvalidInputException;
    }

    private final FieldError error;
    private final String id;
    private final HTMLInputElement input;
    private final AppShell shell;
    private final Parser parser;
    private final DoubleConsumer onValue;
    private double value = Double.NaN;
    private String renderedLanguage = "";

    private @Nullable NumberField pairedField;
    private @Nullable Supplier<Runnable> checkpoint;

    /** Undoes the intermediate values of the entry that is being typed. */
    private @Nullable Runnable undo;

    public NumberField(String id, AppShell shell, Parser parser, DoubleConsumer onValue) {
        this.id = id;
        this.error = new FieldError(shell, id + "-error");
        this.input = Dom.getField(id);
        this.shell = shell;
        this.parser = parser;
        this.onValue = onValue;
        input.removeAttribute("readonly"); // Prerendered fields are read-only.
        input.setAttribute("aria-invalid", "false");
        input.setAttribute("aria-describedby", id + "-error");
        input.setAttribute("autocomplete", "off");
        input.setAttribute("autocapitalize", "off");
        input.setAttribute("spellcheck", "false");
        Dom.addListener(input, "input", event -> parseInput(false));
        Dom.addListener(input, "change", event -> parseInput(true));
        Dom.addListener(input, "blur", event -> undo = null);
    }

    /** Lets a pair such as (3, 4) be typed or pasted here, to fill this field and the other. */
    public void setPairedField(NumberField other) {
        pairedField = other;
    }

    /** For a value that affects other state: the factory captures the state and returns a task that restores it. */
    public void setCheckpointFactory(Supplier<Runnable> factory) {
        checkpoint = factory;
    }

    /** Call on every render, with the current value and a suffix such as "°". */
    public void renderValue(double current, String unit) {
        String languageCode = shell.getLocalizer().getLanguageCode();
        if (current != value || (!error.isPresent() && !languageCode.equals(renderedLanguage))) {
            input.setValue(shell.getLocalizer().getNumberFormatter().formatShortest(current) + unit);
            value = current;
            error.clear();
            undo = null;
        }
        renderedLanguage = languageCode;
        error.renderMessage();
    }

    public boolean hasError() {
        return error.isPresent();
    }

    /** Makes the next {@link #renderValue} overwrite the user's text. */
    public void discardInput() {
        value = Double.NaN;
    }

    private void parseInput(boolean finished) {
        NumberParser numberParser = shell.getLocalizer().getNumberParser();
        String[] pair = pairedField == null ? null : numberParser.splitPair(input.getValue());
        try {
            double parsed = parser.parse(numberParser, pair == null ? input.getValue() : pair[0]);
            if (pair != null && pairedField != null) {
                double other = pairedField.parser.parse(numberParser, pair[1]);
                acceptValue(parsed);
                pairedField.error.clear();
                pairedField.setValue(other);
                pairedField.input.setValue(pair[1]);
                if (finished) {
                    input.setValue(pair[0]);
                }
            } else {
                acceptValue(parsed);
            }
        } catch (InvalidInputException exception) {
            if (!finished && exception.isIncomplete()) {
                error.clear();
            } else {
                if (undo != null) {
                    undo.run();
                }
                error.showMessage(id, exception.getReason());
            }
        }
        undo = finished ? null : undo;
    }

    private void acceptValue(double parsed) {
        undo = undo == null ? createUndo() : undo;
        error.clear();
        setValue(parsed);
    }

    private Runnable createUndo() {
        double before = value;
        NumberField other = pairedField;
        double otherBefore = other == null ? 0 : other.value;
        Runnable state = checkpoint == null ? null : checkpoint.get();
        return () -> {
            if (other != null && other.value != otherBefore) {
                other.setValue(otherBefore);
                other.discardInput();
            }
            setValue(before);
            if (state != null) {
                state.run();
            }
        };
    }

    private void setValue(double next) {
        if (next != value && !Double.isNaN(next)) {
            value = next;
            onValue.accept(next);
        }
    }
}
