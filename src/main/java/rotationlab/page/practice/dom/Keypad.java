package rotationlab.page.practice.dom;

import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;

/** Buttons for what a phone's numeric keypad lacks: a minus sign, roots and π. */
final class Keypad {
    private boolean letters;

    /** Gives each field its ± button, and all of them one that switches to the whole keyboard and back. */
    void attachTo(List<String> fields, Consumer<String> onEdit) {
        for (String id : fields) {
            addPressListener(id + "-sign", () -> {
                HTMLInputElement input = Dom.getField(id);
                String text = input.getValue().trim();
                input.setValue(isNegative(text) ? text.substring(1) : "−" + text);
                input.focus();
                onEdit.accept(id);
            });
        }
        addPressListener("try-letters", () -> {
            letters = !letters;
            Dom.setAriaState("try-letters", "aria-pressed", letters);
            for (String id : fields) {
                Dom.setAttribute(Dom.getElement(id), "inputmode", letters ? "text" : "decimal");
            }
            HTMLElement focused = Dom.getRoot().querySelector(".fields input:focus");
            HTMLElement field =
                    focused != null ? focused : Dom.getRoot().querySelector("#question .fields:not([hidden]) input");
            field.blur(); // The keyboard changes only when a field takes the focus.
            field.focus();
        });
    }

    static boolean isNegative(String text) {
        return text.trim().startsWith("−") || text.trim().startsWith("-");
    }

    /** The button leaves the focus in the field, so that the keypad stays up. */
    private static void addPressListener(String button, Runnable action) {
        Dom.addListener(Dom.getElement(button), "mousedown", DomEvent::preventDefault);
        Dom.addClickListener(button, action);
    }
}
