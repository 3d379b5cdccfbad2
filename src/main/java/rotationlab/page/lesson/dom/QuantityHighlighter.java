package rotationlab.page.lesson.dom;

import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.DisplayListCanvas;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.shell.AppShell;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;

/** Highlights a quantity in both the panel and the figure while the pointer is over it in either. */
final class QuantityHighlighter {
    private final AppShell shell;
    private final DisplayListCanvas canvas;
    private @Nullable DisplayList displayList;
    private @Nullable ColourRole highlighted;

    QuantityHighlighter(AppShell shell, DisplayListCanvas canvas) {
        this.shell = shell;
        this.canvas = canvas;
        Dom.addListener(Dom.getRoot(), "pointermove", this::handlePointer);
        Dom.addListener(Dom.getRoot(), "pointerdown", this::handlePointer);
    }

    /** Stores the display list for hit testing, and returns the colour role to highlight. */
    @Nullable
    ColourRole trackDisplayList(DisplayList current) {
        displayList = current;
        return highlighted;
    }

    void highlightPanel() {
        Dom.forEachMatch("[data-lit]", element -> element.removeAttribute("data-lit"));
        if (highlighted != null) {
            Dom.forEachMatch(
                    "#steps [data-ink=" + highlighted.getCssName() + "]",
                    element -> element.setAttribute("data-lit", ""));
        }
    }

    private void handlePointer(DomEvent event) {
        ColourRole found = null;
        String name = Dom.getClosestAttribute(event, "data-ink");
        for (ColourRole colourRole : ColourRole.values()) {
            found = colourRole.getCssName().equals(name) ? colourRole : found;
        }
        if (displayList != null && Dom.findClosest(event, "#plot") != null) {
            found = displayList.findQuantityAt(canvas.getPointerPosition(event));
        }
        if (found != highlighted) {
            highlighted = found;
            shell.requestRender();
        }
    }
}
