package rotationlab.page.lesson.dom;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.DisplayListCanvas;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.HiDpiCanvas;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.Store;
import rotationlab.browser.shell.Tween;
import rotationlab.display.DisplayList;
import rotationlab.display.SvgRenderer;
import rotationlab.display.Viewport;
import rotationlab.display.VirtualNode;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.view.DragHandle;
import rotationlab.page.lesson.view.FirstPersonFigure;
import rotationlab.page.lesson.view.LessonFigure;
import rotationlab.page.lesson.view.StepAction;
import rotationlab.text.Localizer;

/**
 * The two canvases, and the handles. A handle is an element over the canvas, so that it can take the focus and stop a
 * finger from scrolling the page, while the rest of the figure lets it scroll.
 */
final class FigureView {
    private final AppShell shell;
    private final Store<LessonState> store;
    private final DisplayListCanvas canvas;
    private final DisplayListCanvas firstPersonCanvas;
    private final DomPatcher shapeHandles = new DomPatcher("shape-grips");
    private final DomPatcher printedFigure = new DomPatcher("printed");
    private final FigureDragHandler dragHandler;
    private final QuantityHighlighter highlighter;
    private final Tween stepTween;
    private final Tween viewportTween;

    private Viewport viewport;
    private Viewport previousViewport;
    private @Nullable LessonState keyboardMovedState;

    FigureView(AppShell shell, Store<LessonState> store) {
        this.shell = shell;
        this.store = store;
        HiDpiCanvas surface = new HiDpiCanvas("figure", false, shell::requestRender);
        // Measured before the first DOM write, so this forces no extra layout.
        viewport = new Viewport(Vec2.ZERO, 1, surface.getWidth(), surface.getHeight());
        previousViewport = viewport;
        canvas = new DisplayListCanvas(surface);
        HiDpiCanvas firstPersonSurface = new HiDpiCanvas("eye", false, shell::requestRender);
        firstPersonSurface.getWidth();
        firstPersonCanvas = new DisplayListCanvas(firstPersonSurface);
        dragHandler = new FigureDragHandler(shell, store, this, canvas);
        highlighter = new QuantityHighlighter(shell, canvas);
        stepTween = new Tween(shell);
        viewportTween = new Tween(shell);
        for (DragHandle handle : DragHandle.values()) {
            Dom.addListener(getHandleElement(handle), "keydown", event -> moveByKey(handle, event));
            Dom.addListener(getHandleElement(handle), "blur", event -> {
                keyboardMovedState = null;
                fitViewport();
            });
        }

        Dom.addListener(Window.current(), "beforeprint", event -> renderForPrint());
        Dom.addListener(Dom.getMediaQueryList("print"), "change", event -> renderForPrint());
    }

    Viewport getViewport() {
        return viewport;
    }

    /** Starts the animation between two states' figures. */
    void startTransition(LessonState from, LessonState to) {
        int repeats = to.overlays().repeatCount();
        if (from.overlays().repeatCount() == 0 && repeats > 0) {
            stepTween.startAnimation(Math.min(4000, 400 * repeats));
        } else if (from.isPredicting()
                && !to.isPredicting()
                && from.problem().angle().degrees() == to.problem().angle().degrees()
                && to.stepNumber() == 1) {
            stepTween.startAnimation(900);
        } else if (to.stepNumber() != from.stepNumber()
                || repeats != from.overlays().repeatCount()) {
            stepTween.startAnimation(to.stepNumber() == from.stepNumber() + 1 ? 1100 : 0);
        }
        fitViewport();
    }

    void fitViewport() {
        previousViewport = viewport;
        viewportTween.startAnimation(250);
        shell.requestRender();
    }

    /** Draws the figure and returns its text alternative. */
    String renderFigure() {
        LessonState state = store.getState();
        double progress = stepTween.getEasedProgress();
        if (firstPersonCanvas.getWidth() > 0) {
            firstPersonCanvas.paintContent(
                    FirstPersonFigure.buildDisplayList(
                            state, firstPersonCanvas.getWidth(), firstPersonCanvas.getHeight(), progress),
                    null);
        }
        if (state.overlays().showsListing() || canvas.getWidth() == 0) {
            return "";
        }
        if (!isViewportLocked(state)) {
            viewport = previousViewport.interpolateTo(
                    LessonFigure.fitViewport(state, canvas.getWidth(), canvas.getHeight(), shell.getLocalizer()),
                    viewportTween.getEasedProgress());
        }
        DisplayList displayList = LessonFigure.buildDisplayList(state, viewport, shell.getLocalizer(), progress);
        canvas.paintContent(displayList, highlighter.trackDisplayList(displayList));

        String description = LessonFigure.describeFigure(state, displayList, shell.getLocalizer());
        Dom.setAttribute(Dom.getElement("figure"), "aria-label", description);
        layoutHandles(state);
        return description;
    }

    void highlightPanel() {
        highlighter.highlightPanel();
    }

    private void layoutHandles(LessonState state) {
        for (DragHandle handle : DragHandle.values()) {
            Vec2 position = handle.getPixel(state, viewport);
            Dom.setVisible("handle-" + handle.getKey(), position != null);
            if (position != null) {
                Dom.setAttribute(getHandleElement(handle), "style", formatPosition(position));
            }
        }
        getHandleElement(DragHandle.DIAL)
                .setAttribute(
                        "aria-valuenow",
                        shell.getLocalizer()
                                .getDecimalConverter()
                                .formatShortest(state.getRotation().angle().degrees()));
        shapeHandles.patchContent(
                state.problem().isShape() ? createShapeHandles(state.problem().shape()) : List.of());
    }

    /** A draggable area in the shape's outline, and a handle on each vertex. */
    private List<VirtualNode> createShapeHandles(Shape shape) {
        VirtualNode body = createElement("div").setAttribute("id", "shape-body");
        List<VirtualNode> handles = new ArrayList<>();
        handles.add(body);
        String outline = "";
        for (Vec2 vertex : shape.map(viewport::toPixel).vertices()) {
            outline += "," + formatRem(vertex.x()) + " " + formatRem(viewport.height() - vertex.z());
            handles.add(createElement("div", "handle quiet").setAttribute("style", formatPosition(vertex)));
        }
        body.setAttribute("style", "clip-path:polygon(" + outline.substring(1) + ")");
        return handles;
    }

    /** A canvas would print stretched and in the screen's colours, so the figure is printed as SVG. */
    private void renderForPrint() {
        Localizer localizer = shell.getLocalizer();
        Viewport printViewport = LessonFigure.fitViewport(store.getState(), 700, 480, localizer);
        DisplayList displayList = LessonFigure.buildDisplayList(store.getState(), printViewport, localizer, 1);
        String description = LessonFigure.describeFigure(store.getState(), displayList, localizer);
        printedFigure.patchContent(
                List.of(new SvgRenderer(displayList, localizer.getDecimalConverter()).renderSvg(description)));
    }

    /**
     * The viewport is locked during a drag and during keyboard moves, or zooming would keep P from ever reaching the
     * centre.
     */
    @SuppressWarnings("ReferenceEquality") // Any other action creates a new state instance.
    private boolean isViewportLocked(LessonState state) {
        return (dragHandler.isDragging() || state == keyboardMovedState)
                && viewport.width() == canvas.getWidth()
                && viewport.height() == canvas.getHeight();
    }

    private void moveByKey(DragHandle handle, DomEvent event) {
        Vec2 direction = event.getArrowDirection();
        if (direction != null) {
            event.preventDefault();
            LessonState next =
                    handle.applyKeyboardMove(store.getState(), viewport, direction.times(event.isShiftKey() ? 10 : 1));
            Vec2 position = handle.getPixel(next, viewport);
            keyboardMovedState =
                    position != null && viewport.clampPixel(position).getDistanceTo(position) == 0 ? next : null;
            store.dispatch(state -> next);
        } else if (handle == DragHandle.GUESS && "Enter".equals(event.getKey())) {
            event.preventDefault();
            store.dispatchAndRender(StepAction.REVEAL_IMAGE::applyTo);
            Dom.getElement("prompt").querySelector("[data-action]").focus();
        }
    }

    private String formatPosition(Vec2 pixel) {
        return "left:" + formatRem(pixel.x()) + ";bottom:" + formatRem(pixel.z());
    }

    /** A display-list pixel is 1/16 rem. */
    private String formatRem(double pixels) {
        return shell.getLocalizer().getDecimalConverter().formatFixed(pixels / 16, 2) + "rem";
    }

    private static HTMLElement getHandleElement(DragHandle handle) {
        return Dom.getElement("handle-" + handle.getKey());
    }
}
