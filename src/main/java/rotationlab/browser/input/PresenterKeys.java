package rotationlab.browser.input;

import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;

/** A teacher's clicker sends Page Up and Page Down, which must work wherever the focus is. */
public final class PresenterKeys {
    private PresenterKeys() {}

    /** {@code action} receives −1 or 1 and returns whether it handled the key. If not, the page scrolls as usual. */
    public static void addKeyListener(IntPredicate action) {
        addKeyListener("PageUp", "PageDown", "dialog", action);
    }

    /** The same for ← and →, except in controls that use those keys. */
    public static void addArrowListener(IntPredicate action) {
        addKeyListener("ArrowLeft", "ArrowRight", "dialog, input, select, [tabindex]", action);
    }

    /**
     * Scrolls {@code container} by up to 80% of its height towards the hidden part of {@code item}, or of all its
     * content if that is null, because a presentation remote has no scroll keys.
     *
     * @param direction 1 for down and −1 for up
     * @return whether it scrolled; an overflow of 12 pixels or less is ignored
     */
    public static boolean scrollThroughItem(HTMLElement container, @Nullable HTMLElement item, int direction) {
        int top = item == null ? 0 : item.getOffsetTop();
        int bottom = item == null ? container.getScrollHeight() : top + item.getOffsetHeight();
        int previousScrollTop = container.getScrollTop();
        int hiddenHeight =
                direction > 0 ? bottom - previousScrollTop - container.getClientHeight() : previousScrollTop - top;
        if (hiddenHeight > 12) {
            container.setScrollTop(
                    previousScrollTop + direction * Math.min(hiddenHeight, container.getClientHeight() * 4 / 5));
        }
        return container.getScrollTop() != previousScrollTop;
    }

    private static void addKeyListener(
            String backKey, String forwardKey, String excludedSelector, IntPredicate action) {
        Dom.addListener(Dom.getRoot(), "keydown", event -> {
            int direction = forwardKey.equals(event.getKey()) ? 1 : backKey.equals(event.getKey()) ? -1 : 0;
            if (direction != 0
                    && !event.isShortcut()
                    && Dom.findClosest(event, excludedSelector) == null
                    && action.test(direction)) {
                event.preventDefault();
            }
        });
    }
}
