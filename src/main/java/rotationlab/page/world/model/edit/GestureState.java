package rotationlab.page.world.model.edit;

import org.jspecify.annotations.Nullable;
import rotationlab.math.Vec2;

/**
 * The state of the current pointer or keyboard gesture on the map. Positions are world x and z.
 *
 * @param hoverPosition where a press would start a drag
 * @param cursor the keyboard cursor's position, or null while it is not in use
 */
public record GestureState(
        @Nullable DragOperation drag,
        PointerPhase phase,
        Vec2 pressPosition,
        @Nullable Vec2 hoverPosition,
        @Nullable Vec2 cursor) {
    enum PointerPhase {
        NONE,
        FIRST_PRESS,
        /** The press that completes a two-tap operation. */
        SECOND_PRESS,
        DRAGGED
    }

    static final GestureState NONE = new GestureState(null, PointerPhase.NONE, Vec2.ZERO, null, null);

    boolean isAwaitingSecondTap() {
        return drag != null && (phase == PointerPhase.NONE || phase == PointerPhase.SECOND_PRESS);
    }

    public boolean isPressed() {
        return phase != PointerPhase.NONE;
    }

    /**
     * Whether a touch that has moved by {@code offset} pixels should scroll the page: it is within about 27° of
     * vertical, and did not begin on a face that it drags.
     */
    public boolean isScrollSwipe(Vec2 offset) {
        return Math.abs(offset.z()) > 2 * Math.abs(offset.x())
                && (drag == null || drag.faces().isEmpty());
    }

    GestureState withDrag(@Nullable DragOperation newDrag, PointerPhase newPhase) {
        return new GestureState(newDrag, newDrag == null ? PointerPhase.NONE : newPhase, pressPosition, null, cursor);
    }

    GestureState withPressPosition(Vec2 point) {
        return new GestureState(drag, phase, point, hoverPosition, cursor);
    }

    GestureState withHoverPosition(@Nullable Vec2 position) {
        return new GestureState(drag, phase, pressPosition, position, cursor);
    }

    GestureState withCursor(@Nullable Vec2 position) {
        return new GestureState(drag, phase, pressPosition, hoverPosition, position);
    }

    GestureState withoutDrag() {
        return withDrag(null, PointerPhase.NONE);
    }

    /**
     * Handles the pointer leaving the map. A pending two-tap operation continues, but its preview shrinks to its start
     * point.
     */
    GestureState withoutHover() {
        return withDrag(drag == null || isPressed() ? drag : drag.withEnd(drag.from()), phase)
                .withCursor(null);
    }
}
