package rotationlab.page.lesson.dom;

import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;

/** A {@code <details>} that closes when one of its buttons is pressed, on Escape, and when the focus or the pointer goes elsewhere. */
final class DropdownMenu {
    private DropdownMenu() {}

    static void attachTo(String id) {
        HTMLElement menu = Dom.getElement(id);
        Dom.addListener(menu, "click", event -> {
            if (Dom.findClosest(event, "button") != null) {
                closeMenu(menu);
            }
        });

        Dom.addListener(menu, "keydown", event -> {
            boolean down = "ArrowDown".equals(event.getKey());
            if ((down || "ArrowUp".equals(event.getKey())) && Dom.findClosest(event, "input") == null) {
                event.preventDefault();
                menu.setAttribute("open", "");
                focusNext(menu, down ? 1 : -1);
            } else if ("Escape".equals(event.getKey())) {
                closeMenu(menu);
            }
        });
        for (String eventType : new String[] {"pointerdown", "focusin"}) {
            Dom.addListener(Dom.getRoot(), eventType, event -> {
                if (Dom.findClosest(event, "#" + id) == null) {
                    menu.removeAttribute("open");
                }
            });
        }
    }

    private static void closeMenu(HTMLElement menu) {
        if (menu.querySelector(":focus") != null) {
            menu.querySelector("summary").focus();
        }
        menu.removeAttribute("open");
    }

    @JSBody(
            params = {"menu", "by"},
            script = "var items = Array.from(menu.querySelectorAll('button'));"
                    + "var at = items.indexOf(document.activeElement);"
                    + "items.at((at < 0 && by < 0 ? -1 : at + by) % items.length).focus();")
    private static native void focusNext(HTMLElement menu, int by);
}
