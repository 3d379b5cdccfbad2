package rotationlab.page.lesson.dom;

import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.DisplayListCanvas;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.input.PointerDragListener;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.Store;
import rotationlab.display.Viewport;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.Interaction;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.view.DragHandle;
import rotationlab.page.lesson.view.StepQuestion;

/** Pointer input on the figure: selects a vertex, drags a handle, places the guess, or answers a question. */
final class FigureDragHandler implements PointerDragListener.Handler {
    /** In pixels. A tap moves by a pixel or two, and must not snap the handle to a rounded value. */
    private static final double DRAG_THRESHOLD = 4;

    private final AppShell shell;
    private final Store<LessonState> store;
    private final FigureView figure;
    private final DisplayListCanvas canvas;

    private @Nullable DragHandle activeHandle;
    private Runnable undoDrag = () -> {};
    private Vec2 pressPosition = Vec2.ZERO;
    private Vec2 grabOffset = Vec2.ZERO;
    private boolean moving;
    private boolean isTapOnGrid;

    FigureDragHandler(AppShell shell, Store<LessonState> store, FigureView figure, DisplayListCanvas canvas) {
        this.shell = shell;
        this.store = store;
        this.figure = figure;
        this.canvas = canvas;
        PointerDragListener.attachTo(Dom.getElement("plot"), this);
        Dom.addListener(Dom.getElement("plot"), "click", this::handleTap);
    }

    boolean isDragging() {
        return activeHandle != null;
    }

    @Override
    public boolean startDrag(DomEvent event) {
        Viewport view = figure.getViewport();
        pressPosition = canvas.getPointerPosition(event);
        LessonState state = DragHandle.selectVertexAt(pressPosition, store.getState(), view);
        DragHandle nearest = DragHandle.findNearest(pressPosition, state, view);
        activeHandle = nearest == null && Dom.findClosest(event, "#shape-body") != null ? DragHandle.SHAPE : nearest;
        Vec2 handlePosition = activeHandle == null ? null : activeHandle.getPixel(state, view);
        isTapOnGrid = handlePosition == null;
        if (handlePosition != null) {
            undoDrag = store.createCheckpoint();
            grabOffset = handlePosition.minus(pressPosition);
            moving = false;
            store.dispatch(current -> state);
        }
        return handlePosition != null;
    }

    @Override
    public void moveDrag(DomEvent event) {
        Vec2 pointer = canvas.getPointerPosition(event);
        moving |= pointer.getDistanceTo(pressPosition) > DRAG_THRESHOLD;
        DragHandle handle = activeHandle;
        if (handle != null && moving) {
            store.dispatch(state -> handle.applyDrag(state, figure.getViewport(), pointer.plus(grabOffset)));
        }
    }

    /** Releasing the guess checks it. The viewport was locked during the drag, and is fitted again. */
    @Override
    public void endDrag() {
        if (activeHandle == DragHandle.GUESS) {
            store.dispatch(state -> moving
                    ? state.with(Interaction.REVEALED)
                    : DragHandle.applyTap(state, figure.getViewport(), pressPosition));
        }
        activeHandle = null;
        figure.fitViewport();
    }

    @Override
    public void cancelDrag() {
        undoDrag.run();
        activeHandle = null;
        endDrag();
    }

    private void handleTap(DomEvent event) {
        if (!isTapOnGrid || store.getState().overlays().repeatCount() > 0) {
            return;
        }
        Vec2 pixel = canvas.getPointerPosition(event);
        StepQuestion question = StepQuestion.create(store.getState(), shell.getLocalizer());
        int choiceIndex = question == null ? Interaction.NO_CHOICE : question.findChoiceAt(pixel, figure.getViewport());
        if (store.getState().isPredicting()) {
            store.dispatch(state -> DragHandle.applyTap(state, figure.getViewport(), pixel));
        } else if (choiceIndex != Interaction.NO_CHOICE) {
            store.dispatch(state -> state.with(Interaction.ofChoice(choiceIndex)));
        }
    }
}
