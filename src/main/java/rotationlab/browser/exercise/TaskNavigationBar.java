package rotationlab.browser.exercise;

import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.display.VirtualNode;

/** {@code #tasks}: a button for each task of an assignment, with its number in {@code data-task}. */
public final class TaskNavigationBar {
    private final DomPatcher patcher = new DomPatcher("tasks");

    public TaskNavigationBar(IntConsumer onChoice) {
        Dom.addListener(Dom.getElement("tasks"), "click", event -> {
            String number = Dom.getClosestAttribute(event, "data-task");
            if (!number.isEmpty()) {
                onChoice.accept(Dom.parseInteger(number));
            }
        });
    }

    /** Renders the buttons and scrolls the current one into view, without scrolling the page or its host. */
    public void renderButtons(List<VirtualNode> buttons) {
        patcher.patchContent(buttons);
        HTMLElement scroller = Dom.getElement("tasks").querySelector("div");
        HTMLElement currentButton = scroller.querySelector("[aria-current='true']");
        if (currentButton != null) {
            scroller.setScrollLeft(
                    currentButton.getOffsetLeft() + (currentButton.getOffsetWidth() - scroller.getClientWidth()) / 2);
        }
    }
}
