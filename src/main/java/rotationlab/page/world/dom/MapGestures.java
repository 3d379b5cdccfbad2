package rotationlab.page.world.dom;

import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.DisplayListCanvas;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.input.PointerDragListener;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.page.world.dom.edit.MapInput;

/** Pan, pinch zoom, wheel and keyboard input on the map. On the Scene tab, the editor receives drags and keys first. */
final class MapGestures {
    private static final double TAP_TOLERANCE_PIXELS = 5;
    private static final double KEY_PAN_PIXELS = 30;

    private record ActivePointer(int id, Vec2 position) {}

    private final MapCanvas map;
    private final DisplayListCanvas canvas;
    private final WorldPage page;
    private final MapInput editorInput;
    private final HTMLElement element = Dom.getElement("map");
    private final List<ActivePointer> pointers = new ArrayList<>();
    private boolean isEditorDrag;
    private boolean hasMoved;
    private Vec2 pressPosition = Vec2.ZERO;

    /** Whether the current touch belongs to the map, so that the page must not scroll. */
    private boolean isTouchClaimed;

    MapGestures(WorldPage page, MapCanvas map, DisplayListCanvas canvas, MapInput editorInput) {
        this.map = map;
        this.canvas = canvas;
        this.page = page;
        this.editorInput = editorInput;
        Dom.addListener(element, "pointerdown", this::handlePointerDown);
        Dom.addListener(element, "pointermove", this::handlePointerMove);
        Dom.addListener(element, "pointerup", event -> handlePointerUp(event, false));
        Dom.addListener(element, "pointercancel", event -> handlePointerUp(event, true));
        Dom.addListener(element, "touchmove", this::handleTouchMove);
        Dom.addListener(element, "wheel", this::handleWheel);
        Dom.addListener(element, "keydown", this::handleKeyDown);
    }

    private void handlePointerDown(DomEvent event) {
        if (event.getButton() != 0 || pointers.size() == 2) {
            return;
        }
        PointerDragListener.capturePointer(element, event.getPointerId());
        pointers.add(new ActivePointer(event.getPointerId(), canvas.getPointerPosition(event)));
        hasMoved = pointers.size() > 1;
        isTouchClaimed = hasMoved;
        pressPosition = canvas.getPointerPosition(event);
        if (hasMoved) {
            endEditorDrag(true);
        } else {
            isEditorDrag =
                    page.getViewer().isEditing() && editorInput.handlePress(canvas.getPointerPosition(event), event);
        }
    }

    private void handlePointerMove(DomEvent event) {
        int index = findPointerIndex(event);
        if (index < 0) {
            return;
        }
        Vec2 from = pointers.get(index).position;
        Vec2 to = canvas.getPointerPosition(event);
        if (isEditorDrag) {
            editorInput.handleMove(to);
        } else if (pointers.size() == 2) {
            Vec2 otherPosition = pointers.get(1 - index).position;
            map.panAndZoom(
                    otherPosition,
                    otherPosition,
                    Math.max(1, to.getDistanceTo(otherPosition)) / Math.max(1, from.getDistanceTo(otherPosition)));
            map.panAndZoom(from.interpolateTo(otherPosition, 0.5), to.interpolateTo(otherPosition, 0.5), 1);
        } else if (hasMoved || from.getDistanceTo(to) > TAP_TOLERANCE_PIXELS) {
            map.panAndZoom(from, to, 1);
        } else {
            return;
        }
        hasMoved = true;
        pointers.set(index, new ActivePointer(event.getPointerId(), to));
    }

    /** On the Scene tab the page scrolls only if the editor leaves the swipe to it. The browser then cancels the pointer. */
    private void handleTouchMove(DomEvent event) {
        if (!pointers.isEmpty() && page.getViewer().isEditing()) {
            Vec2 offset = pointers.get(0).position.minus(pressPosition);
            isTouchClaimed |= offset.length() > TAP_TOLERANCE_PIXELS && !editorInput.isScrollSwipe(offset);
            if (isTouchClaimed) {
                event.preventDefault();
            }
        }
    }

    private void handlePointerUp(DomEvent event, boolean cancelled) {
        int index = findPointerIndex(event);
        if (index >= 0) {
            Vec2 position = pointers.remove(index).position;
            if (!isEditorDrag && !hasMoved && !cancelled) {
                if (page.getViewer().isEditing()) {
                    editorInput.handleTap(position);
                } else {
                    page.getActivePanel().handleMapTap(position);
                }
            }
            endEditorDrag(cancelled);
        }
    }

    private void endEditorDrag(boolean cancelled) {
        if (isEditorDrag) {
            editorInput.handleRelease(cancelled);
            isEditorDrag = false;
        }
    }

    /**
     * Zooms about the pointer. Until the map has the focus, the wheel scrolls the page instead. A touchpad pinch sets
     * Ctrl.
     */
    private void handleWheel(DomEvent event) {
        if (event.isCtrlKey() || HTMLDocument.current().getActiveElement() == element) {
            event.preventDefault();
            map.panAndZoom(
                    canvas.getPointerPosition(event), canvas.getPointerPosition(event), getWheelZoomFactor(event));
        }
    }

    /** Returns the zoom factor of a wheel event, from 0.8 to 1.25. */
    static double getWheelZoomFactor(DomEvent event) {
        return Math.pow(1.25, -Numerics.clamp(event.getDeltaY() / (event.isCtrlKey() ? 30 : 100), -1, 1));
    }

    private void handleKeyDown(DomEvent event) {
        if ((page.getViewer().isEditing() && editorInput.handleKeyDown(event))
                || (!event.isShortcut() && panOrZoom(event.getKey()))) {
            event.preventDefault();
        }
    }

    private boolean panOrZoom(String key) {
        switch (key) {
            case "ArrowLeft" -> map.panAndZoom(Vec2.ZERO, new Vec2(KEY_PAN_PIXELS, 0), 1);
            case "ArrowRight" -> map.panAndZoom(Vec2.ZERO, new Vec2(-KEY_PAN_PIXELS, 0), 1);
            case "ArrowUp" -> map.panAndZoom(Vec2.ZERO, new Vec2(0, -KEY_PAN_PIXELS), 1);
            case "ArrowDown" -> map.panAndZoom(Vec2.ZERO, new Vec2(0, KEY_PAN_PIXELS), 1);
            case "+", "=" -> map.zoomBy(MapCanvas.ZOOM_STEP);
            case "-" -> map.zoomBy(1 / MapCanvas.ZOOM_STEP);
            default -> {
                return false;
            }
        }
        return true;
    }

    private int findPointerIndex(DomEvent event) {
        for (int i = 0; i < pointers.size(); i++) {
            if (pointers.get(i).id == event.getPointerId()) {
                return i;
            }
        }
        return -1;
    }
}
