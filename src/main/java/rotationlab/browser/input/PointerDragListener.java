package rotationlab.browser.input;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;

/** Tracks one mouse, touch or pen pointer from press to release, with pointer capture. */
public final class PointerDragListener {
    public interface Handler {
        /** Returns whether a drag starts at this pointer position. */
        boolean startDrag(DomEvent event);

        void moveDrag(DomEvent event);

        void endDrag();

        /** Called on {@code pointercancel}, usually because the browser started scrolling. */
        default void cancelDrag() {
            endDrag();
        }
    }

    private boolean dragging;
    private int pointerId;

    private PointerDragListener() {}

    /** A touch scrolls the page instead, unless its target has {@code touch-action: none}. */
    public static void attachTo(HTMLElement element, Handler handler) {
        PointerDragListener drag = new PointerDragListener();
        Dom.addListener(element, "pointerdown", event -> {
            if (!drag.dragging && event.getButton() == 0 && handler.startDrag(event)) {
                drag.dragging = true;
                drag.pointerId = event.getPointerId();
                capturePointer(element, drag.pointerId);
            }
        });
        Dom.addListener(element, "pointermove", event -> {
            if (drag.isActivePointer(event)) {
                handler.moveDrag(event);
            }
        });
        for (String eventType : new String[] {"pointerup", "pointercancel"}) {
            Dom.addListener(element, eventType, event -> {
                if (drag.isActivePointer(event)) {
                    drag.dragging = false;
                    if (eventType.equals("pointerup")) {
                        handler.endDrag();
                    } else {
                        handler.cancelDrag();
                    }
                }
            });
        }
    }

    private boolean isActivePointer(DomEvent event) {
        return dragging && event.getPointerId() == pointerId;
    }

    @JSBody(
            params = {"element", "pointer"},
            script = "element.setPointerCapture(pointer);")
    public static native void capturePointer(HTMLElement element, int pointer);
}
