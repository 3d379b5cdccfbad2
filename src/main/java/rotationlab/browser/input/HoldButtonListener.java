package rotationlab.browser.input;

import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;

/** A button that acts for as long as it is held, like a key. Meanwhile it has the attribute {@code data-held}. */
public final class HoldButtonListener {
    private HoldButtonListener() {}

    public static void attachTo(HTMLElement button, Consumer<DomEvent> onPress, Consumer<DomEvent> onRelease) {
        PointerDragListener.attachTo(button, new PointerDragListener.Handler() {
            @Override
            public boolean startDrag(DomEvent event) {
                button.setAttribute("data-held", "");
                onPress.accept(event);
                return true;
            }

            @Override
            public void moveDrag(DomEvent event) {}

            @Override
            public void endDrag() {
                button.removeAttribute("data-held");
            }
        });
        Dom.addListener(button, "pointerup", onRelease::accept);
        Dom.addListener(button, "pointercancel", onRelease::accept);
        Dom.addListener(button, "contextmenu", DomEvent::preventDefault);
        // A click that no pointer made comes from the keyboard or a screen reader.
        Dom.addListener(button, "click", event -> {
            if (event.getDetail() == 0) {
                onPress.accept(event);
                onRelease.accept(event);
            }
        });
    }
}
