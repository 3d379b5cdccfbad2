package rotationlab.browser.input;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;

/**
 * A touch moves a slider before the browser knows whether it is a scroll gesture. This undoes the change on
 * {@code pointercancel}.
 */
public final class SliderScrollGuard {
    private @Nullable Runnable undo;

    private SliderScrollGuard() {}

    /**
     * Calls {@code checkpoint} when a pointer goes down on a match of {@code selector}; its result restores the state.
     */
    public static void undoOnScroll(String selector, Supplier<Runnable> checkpoint) {
        SliderScrollGuard guard = new SliderScrollGuard();
        Dom.addListener(
                Dom.getRoot(),
                "pointerdown",
                event -> guard.undo = Dom.findClosest(event, selector) == null ? null : checkpoint.get());
        Dom.addListener(Dom.getRoot(), "pointercancel", event -> {
            if (guard.undo != null) {
                guard.undo.run();
            }
        });
    }
}
