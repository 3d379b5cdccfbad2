package rotationlab.page.code.dom;

import java.util.ArrayList;
import java.util.List;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.input.HoldButtonListener;
import rotationlab.browser.input.KeyReleaseGuard;

/** Forwards key presses in the preview, and presses of its on-screen buttons, to the student's program. */
final class KeyForwarder {
    /** The minimum duration of a forwarded key press, so that a tap moves the camera about one step. */
    private static final double MIN_PRESS_MS = 120;

    private static final class ForwardedKey {
        final String code;
        final String key;
        /** The program time at which {@code keydown} was sent, or NaN if it has not been sent. */
        double pressTime = Double.NaN;

        boolean isReleased;

        ForwardedKey(String code, String key) {
            this.code = code;
            this.key = key;
        }
    }

    private final List<ForwardedKey> presses = new ArrayList<>();
    private final Runnable onPress;

    KeyForwarder(Runnable onPress) {
        this.onPress = onPress;
        Dom.addListener(Dom.getRoot(), "keydown", this::handleKeyDown);
        Dom.addListener(Dom.getRoot(), "keyup", event -> releaseKey(event.getCode()));
        KeyReleaseGuard.addReleaseListener(this::releaseAllKeys);
        // The arrow keys also work while nothing has the focus, and leaving that state sends no focusout.
        Dom.addListener(Dom.getRoot(), "focusin", event -> {
            if (Dom.findClosest(event, ".pad") == null) {
                releaseAllKeys();
            }
        });
        Dom.forEachMatch("[data-code]", button -> {
            String code = button.getAttribute("data-code");
            HoldButtonListener.attachTo(button, event -> pressKey(code, code), event -> releaseKey(code));
        });
    }

    boolean hasPressedKeys() {
        return !presses.isEmpty();
    }

    void clearKeys() {
        presses.clear();
    }

    /** Sends the {@code keydown} and {@code keyup} events that are due at {@code programTime}, in milliseconds. */
    void sendKeyEvents(WorkerSandbox sandbox, double programTime) {
        for (ForwardedKey press : new ArrayList<>(presses)) {
            if (Double.isNaN(press.pressTime)) {
                press.pressTime = programTime;
                sandbox.sendKey(press.code, press.key, true);
            } else if (press.isReleased && programTime - press.pressTime >= MIN_PRESS_MS) {
                presses.remove(press);
                sandbox.sendKey(press.code, press.key, false);
            }
        }
    }

    private void handleKeyDown(DomEvent event) {
        String code = event.getCode();
        boolean isArrow = code.startsWith("Arrow");
        boolean isInPreview = Dom.findClosest(event, code.equals("Space") ? "#view" : "#view, .pad") != null;
        // Arrow keys also work where a run or a stage change leaves the focus, and on a wide page with no focus.
        boolean acceptsArrows = Dom.findClosest(event, "#run, #reset, #title") != null
                || (Dom.getRoot().querySelector(":focus") == null && !Dom.matchesMedia("(max-width: 50rem)"));
        if (!event.isShortcut() && (isInPreview || (isArrow && acceptsArrows))) {
            pressKey(code, event.getKey());
            if (isArrow || code.equals("Space")) {
                event.preventDefault();
            }
        }
    }

    private void pressKey(String code, String key) {
        for (ForwardedKey press : presses) {
            if (press.code.equals(code)) {
                press.pressTime = press.isReleased ? Double.NaN : press.pressTime;
                press.isReleased = false;
                return;
            }
        }
        presses.add(new ForwardedKey(code, key));
        onPress.run();
    }

    private void releaseKey(String code) {
        for (ForwardedKey press : presses) {
            press.isReleased |= press.code.equals(code);
        }
    }

    private void releaseAllKeys() {
        for (ForwardedKey press : presses) {
            press.isReleased = true;
        }
    }
}
