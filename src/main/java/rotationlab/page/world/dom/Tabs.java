package rotationlab.page.world.dom;

import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.input.PresenterKeys;
import rotationlab.page.world.model.Tab;
import rotationlab.page.world.model.ViewerState;

/** The tab list with its keyboard navigation. It also routes presenter keys to the active panel. */
final class Tabs {
    private static final List<Tab> ALL_TABS = List.of(Tab.values());

    private String renderedLayout = "";

    Tabs(WorldPage page) {
        for (Tab tab : ALL_TABS) {
            Dom.addClickListener("tab-" + tab.key(), () -> page.updateViewer(viewer -> viewer.withTab(tab)));
            Dom.addListener(
                    Dom.getElement("tab-" + tab.key()),
                    "keydown",
                    event -> handleTabKeyDown(event, ALL_TABS.indexOf(tab)));
        }
        PresenterKeys.addKeyListener(direction -> (!page.getViewer().isEditing() && scrollToUnreadText(direction))
                || page.getActivePanel().navigateSteps(direction));
    }

    /**
     * Shows the active tab's panel, and returns whether the layout changed, in which case canvases must be measured
     * again.
     */
    boolean renderTabs(ViewerState viewer) {
        String viewCount = viewer.isBuggyViewVisible() || viewer.isDepthBufferVisible() ? "2" : "1";
        String layout = viewer.tab().key() + viewCount;
        boolean layoutChanged = !layout.equals(renderedLayout);
        renderedLayout = layout;
        for (Tab tab : ALL_TABS) {
            Dom.setAriaState("tab-" + tab.key(), "aria-selected", tab == viewer.tab());
            Dom.setAttribute(Dom.getElement("tab-" + tab.key()), "tabindex", tab == viewer.tab() ? "0" : "-1");
        }
        Dom.forEachMatch(
                "[role=tabpanel]",
                panel -> Dom.setVisible(
                        panel.getId(),
                        panel.getId().equals("panel-" + viewer.tab().key())));
        Dom.setAttribute(Dom.getRoot(), "data-panel", viewer.tab().key());
        Dom.setVisible("broken", viewer.isBuggyViewVisible());
        Dom.setVisible("buffer", viewer.isDepthBufferVisible());
        Dom.setAttribute(Dom.getRoot(), "data-screens", viewCount);
        return layoutChanged;
    }

    /**
     * Scrolls towards the hidden part of the current text.
     *
     * @return whether anything scrolled
     */
    private static boolean scrollToUnreadText(int direction) {
        HTMLElement scrollContainer =
                Dom.getRoot().querySelector("[role=tabpanel]:not([hidden]) .scroll:not([hidden])");
        return PresenterKeys.scrollThroughItem(
                scrollContainer, scrollContainer.querySelector(".current, .guide"), direction);
    }

    private static void handleTabKeyDown(DomEvent event, int tabIndex) {
        int targetIndex = switch (event.getKey()) {
            case "ArrowLeft" -> tabIndex + ALL_TABS.size() - 1;
            case "ArrowRight" -> tabIndex + 1;
            case "Home" -> 0;
            case "End" -> ALL_TABS.size() - 1;
            default -> -1;
        };
        if (targetIndex >= 0 && !event.isShortcut()) {
            event.preventDefault();
            HTMLElement button = Dom.getElement(
                    "tab-" + ALL_TABS.get(targetIndex % ALL_TABS.size()).key());
            button.click();
            button.focus();
        }
    }
}
