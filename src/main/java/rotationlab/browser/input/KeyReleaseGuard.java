package rotationlab.browser.input;

import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;

/** Releases held keys in the cases where the browser may never send their {@code keyup}. */
public final class KeyReleaseGuard {
    private KeyReleaseGuard() {}

    public static void addReleaseListener(Runnable releaseKeys) {
        Dom.addListener(Window.current(), "blur", event -> releaseKeys.run());
        Dom.addListener(Dom.getRoot(), "focusout", event -> {
            // Pressing an on-screen button moves the focus, which must not release that button.
            if (Dom.getRoot().querySelector("[data-held]") == null) {
                releaseKeys.run();
            }
        });
        Dom.addListener(Dom.getRoot(), "keydown", event -> {
            // macOS sends no keyup for a key that is released while Command is down.
            if (event.isShortcut()) {
                releaseKeys.run();
            }
        });
    }
}
