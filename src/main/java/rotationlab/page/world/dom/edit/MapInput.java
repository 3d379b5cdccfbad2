package rotationlab.page.world.dom.edit;

import java.util.function.Supplier;
import rotationlab.browser.dom.DisplayListCanvas;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.shell.AppShell;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.edit.EditorState;
import rotationlab.page.world.model.edit.MapInputReducer;
import rotationlab.page.world.model.edit.Tool;

/**
 * Converts pointer and keyboard input from map pixels to world coordinates, and dispatches it through the
 * {@link MapInputReducer}.
 */
public final class MapInput {
    private static final double MOUSE_HIT_TOLERANCE = 9;
    private static final double TOUCH_HIT_TOLERANCE = 16;

    private final AppShell shell;
    private final Supplier<MapViewport> viewport;
    private final EditorController editor;
    private double hitTolerance = MOUSE_HIT_TOLERANCE;

    public MapInput(AppShell shell, EditorController editor, DisplayListCanvas canvas, Supplier<MapViewport> viewport) {
        this.shell = shell;
        this.viewport = viewport;
        this.editor = editor;
        // Hovering previews the snapped position, and the wall that a click would complete.

        Dom.addListener(Dom.getElement("map"), "pointermove", event -> {
            EditorState editorState = editor.getState();
            if (editor.isEditing()
                    && editorState.wallStyle().tool() != Tool.MOVE
                    && !editorState.gesture().isPressed()) {
                handleMove(canvas.getPointerPosition(event));
            }
        });
        for (String eventType : new String[] {"pointerleave", "blur"}) {
            Dom.addListener(Dom.getElement("map"), eventType, event -> editor.dispatchAction(EditorState::clearHover));
        }
    }

    /** Returns whether the editor handles the drag that starts at {@code pixel}. Otherwise the drag pans the map. */
    public boolean handlePress(Vec2 pixel, DomEvent event) {
        hitTolerance = "touch".equals(event.getPointerType()) ? TOUCH_HIT_TOLERANCE : MOUSE_HIT_TOLERANCE;
        editor.dispatchAction(editorState ->
                createReducer(editorState).handlePress(viewport.get().toWorld(pixel)));
        return editor.getState().gesture().isPressed();
    }

    public void handleMove(Vec2 pixel) {
        editor.dispatchAction(editorState ->
                createReducer(editorState).handleMove(viewport.get().toWorld(pixel)));
    }

    /** Ends the drag. It is {@code cancelled} if a second pointer went down, or the browser began to scroll. */
    public void handleRelease(boolean cancelled) {
        editor.dispatchAction(editorState -> cancelled
                ? editorState.cancelDrag()
                : createReducer(editorState).handleRelease());
    }

    /** See {@link GestureState#isScrollSwipe}. */
    public boolean isScrollSwipe(Vec2 offset) {
        return editor.getState().gesture().isScrollSwipe(offset);
    }

    public void handleTap(Vec2 pixel) {
        editor.dispatchAction(editorState ->
                createReducer(editorState).selectFaceAt(viewport.get().toWorld(pixel)));
    }

    /**
     * Arrow keys move a cursor by one grid cell, and Enter or Space taps at the cursor.
     *
     * @return false if the key is not handled, as at the map's edge, where arrows pan instead
     */
    public boolean handleKeyDown(DomEvent event) {
        Vec2 direction = switch (event.getKey()) {
            case "ArrowLeft" -> new Vec2(-1, 0);
            case "ArrowRight" -> new Vec2(1, 0);
            case "ArrowUp" -> new Vec2(0, 1);
            case "ArrowDown" -> new Vec2(0, -1);
            default -> Vec2.ZERO;
        };
        boolean isTapKey = event.getKey().equals("Enter") || event.getKey().equals(" ");
        hitTolerance = MOUSE_HIT_TOLERANCE;
        MapInputReducer reducer = createReducer(editor.getState());
        Vec2 cursor = reducer.computeNextCursor(direction, event.isShiftKey(), viewport.get());
        if (event.isShortcut() || (!isTapKey && direction.length() == 0) || cursor == null) {
            return false;
        }
        editor.dispatchAction(editorState -> isTapKey
                ? createReducer(editorState).tapCursor(cursor)
                : createReducer(editorState).moveCursor(cursor));
        shell.announceText(shell.getLocalizer()
                .getNumberFormatter()
                .formatPoint(cursor.x(), cursor.z(), Numerics.countLeadingZeros(reducer.getFineStep()) + 1));
        return true;
    }

    private MapInputReducer createReducer(EditorState editorState) {
        return new MapInputReducer(editorState, viewport.get().scale(), hitTolerance);
    }
}
