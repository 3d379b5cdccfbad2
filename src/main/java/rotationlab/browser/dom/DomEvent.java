package rotationlab.browser.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;
import rotationlab.math.Vec2;

/** The properties of pointer and keyboard events that the pages read. */
public interface DomEvent extends Event {
    @JSProperty
    double getClientX();

    @JSProperty
    double getClientY();

    @JSProperty
    int getButton();

    /** The click count, or 0 for a click from the keyboard. */
    @JSProperty
    int getDetail();

    @JSProperty
    int getPointerId();

    @JSProperty
    String getPointerType();

    @JSProperty
    double getDeltaY();

    /** The key's character or name in the user's keyboard layout. */
    @JSProperty
    String getKey();

    /** The physical key, whatever the layout. */
    @JSProperty
    String getCode();

    /** Whether a {@code pageshow} event restores the page from the back/forward cache. */
    @JSProperty
    boolean isPersisted();

    @JSProperty
    boolean isRepeat();

    @JSProperty
    boolean isShiftKey();

    @JSProperty
    boolean isCtrlKey();

    @JSProperty
    boolean isAltKey();

    @JSProperty
    boolean isMetaKey();

    /** The unit vector of an arrow key, with z up, or null for any other key or a shortcut. */
    default @Nullable Vec2 getArrowDirection() {
        return isShortcut()
                ? null
                : switch (getKey()) {
                    case "ArrowLeft" -> new Vec2(-1, 0);
                    case "ArrowRight" -> new Vec2(1, 0);
                    case "ArrowDown" -> new Vec2(0, -1);
                    case "ArrowUp" -> new Vec2(0, 1);
                    default -> null;
                };
    }

    /** Whether it belongs to a shortcut of the browser or the system, such as Alt+←. */
    default boolean isShortcut() {
        return isCtrlKey() || isAltKey() || isMetaKey();
    }
}
