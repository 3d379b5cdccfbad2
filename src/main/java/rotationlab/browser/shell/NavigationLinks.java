package rotationlab.browser.shell;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.PageUrl;

/** Links between the site's pages. They preserve the language and projector mode. */
final class NavigationLinks {
    private static final String LINK_SELECTOR = "a[href*='.html']";

    private final AppShell shell;

    NavigationLinks(AppShell shell) {
        this.shell = shell;
        Dom.addListener(Dom.getRoot(), "pointerdown", this::prepareLink);
        Dom.addListener(Dom.getRoot(), "click", this::handleClick);
        Dom.forEachMatch(
                "nav [data-page=" + AppShell.getPageName() + "]",
                currentLink -> currentLink.setAttribute("aria-current", "page"));
    }

    void updateHref() {
        Dom.forEachMatch(LINK_SELECTOR, this::updateHref);
    }

    private void updateHref(HTMLElement link) {
        String target = link.getAttribute("href");
        if (link.hasAttribute("data-page")) {
            String lastUrl = HistorySync.getLastUrl(link.getAttribute("data-page"));
            String defaultFragment = link.hasAttribute("data-start") ? link.getAttribute("data-start") : "";
            target = PageUrl.of(target, PageUrl.parseFragment(lastUrl.isEmpty() ? "#" + defaultFragment : lastUrl));
        }
        link.setAttribute("href", shell.withPreferences(target));
    }

    /** Returns the event's link, if any, and flushes the URL so that Back returns to the current state. */
    private @Nullable HTMLElement prepareLink(DomEvent event) {
        HTMLElement link = Dom.findClosest(event, LINK_SELECTOR);
        if (link != null) {
            updateHref(link);
            shell.getHistory().flushUpdate();
        }
        return link;
    }

    private void handleClick(DomEvent event) {
        HTMLElement link = prepareLink(event);
        if (link == null || event.isShortcut() || event.isShiftKey()) {
            return;
        }
        if (link.hasAttribute("aria-current")) {
            event.preventDefault(); // Following it would drop the state.
        } else if (link.hasAttribute("data-page")) {
            HistorySync.markReturn(link.getAttribute("data-page"));
        } else if (shell.isEmbedded()) {
            openOutsideFrame(link, event);
        }
    }

    /** An embedded page opens links in a new tab. If the sandbox forbids that, the target page shows a Back prompt. */
    private static void openOutsideFrame(HTMLElement link, DomEvent event) {
        String target = link.getAttribute("href");
        if (openTab(target)) {
            event.preventDefault();
        } else {
            PageUrl.UrlSearchParams searchParams = PageUrl.parseFragment(target);
            searchParams.set("embed", "1");
            searchParams.set("back", "1");
            link.setAttribute("href", PageUrl.of(target, searchParams));
        }
    }

    /** A frame with no origin of its own is sandboxed, and so would the new tab be. */
    @JSBody(params = "url", script = "return (origin != 'null' || location.protocol == 'file:') && !!window.open(url);")
    private static native boolean openTab(String url);
}
