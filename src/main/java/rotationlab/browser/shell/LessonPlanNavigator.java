package rotationlab.browser.shell;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.PageUrl;
import rotationlab.lessonplan.LessonActivity;
import rotationlab.lessonplan.LessonPlan;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/**
 * In projector mode, Page Down at the end of a lesson plan's activity navigates to the next activity, on any page. An
 * activity ends at its declared last step, or wherever the page has no further step. After a link to another page, the
 * clicker runs through that page and then returns to the activity.
 */
final class LessonPlanNavigator {
    static final String KEY = "moment";

    private final AppShell shell;
    private @Nullable LessonActivity activity;

    LessonPlanNavigator(AppShell shell) {
        this.shell = shell;
        // In the capture phase, so that the page cannot step past the end of the activity.

        EventListener<DomEvent> listener = this::handleKey;
        Window.current().addEventListener("keydown", listener, true);
        Dom.addListener(Window.current(), "keydown", this::handleUnusedKey);
        EventListener<DomEvent> linkListener = this::addActivityToLink;
        Window.current().addEventListener("click", linkListener, true);
    }

    void readActivity(UrlParameterReader parameters) {
        activity = null;

        for (LessonActivity candidate : LessonActivity.values()) {
            activity = parameters.hasValue(KEY, candidate.key()) ? candidate : activity;
        }
    }

    void writeActivity(UrlParameterWriter parameters) {
        parameters.put(KEY, activity == null ? "" : activity.key(), "");
    }

    private void addActivityToLink(DomEvent event) {
        if (activity == null || !shell.isProjected()) {
            return;
        }
        HTMLElement link = Dom.findClosest(event, "a[href*='.html']:not([data-page])");
        if (link != null) {
            PageUrl.UrlSearchParams searchParams = PageUrl.parseFragment(link.getAttribute("href"));
            if (searchParams.get(KEY) == null) {
                searchParams.set(KEY, activity.key());
                link.setAttribute("href", PageUrl.of(link.getAttribute("href"), searchParams));
            }
        }
    }

    private void handleKey(DomEvent event) {
        int direction = getDirection(event);
        if (direction == 0 || activity == null || !activity.getPageName().equals(AppShell.getPageName())) {
            return;
        }
        PageUrl.UrlSearchParams searchParams = PageUrl.parseFragment(shell.buildUrl());
        boolean hasUnseenContent = direction > 0 && (shell.hasHiddenAnswer() || hasMoreToRead());
        if (activity.isAtBoundary(direction, key -> searchParams.get(key)) && !hasUnseenContent) {
            navigateTo(LessonPlan.getAdjacentUrl(activity, direction), event);
        }
    }

    /** Handles a key for which the page had no step, as when the teacher has selected a method with fewer steps. */
    private void handleUnusedKey(DomEvent event) {
        int direction = getDirection(event);
        if (direction == 0 || activity == null || isDefaultPrevented(event)) {
            return;
        }
        if (activity.getPageName().equals(AppShell.getPageName())) {
            navigateTo(LessonPlan.getAdjacentUrl(activity, direction), event);
        } else {
            String lastUrl = HistorySync.getLastUrl(activity.getPageName());
            navigateTo(
                    activity.key().equals(PageUrl.parseFragment(lastUrl).get(KEY)) ? lastUrl : activity.getUrl(),
                    event);
        }
    }

    /** Returns 1 for Page Down, −1 for Page Up, or 0 if the event is not a clicker press in projector mode. */
    private int getDirection(DomEvent event) {
        int direction = "PageDown".equals(event.getKey()) ? 1 : "PageUp".equals(event.getKey()) ? -1 : 0;
        return direction == 0 || !shell.isProjected() || event.isShortcut() || Dom.findClosest(event, "dialog") != null
                ? 0
                : direction;
    }

    private void navigateTo(String url, DomEvent event) {
        event.preventDefault();
        event.stopPropagation();
        shell.getHistory().flushUpdate();
        Window.current().getLocation().assign(shell.withPreferences(url));
    }

    @JSBody(params = "event", script = "return event.defaultPrevented;")
    private static native boolean isDefaultPrevented(DomEvent event);

    /** Whether the current step overflows its list, in which case the key scrolls first. */
    private static boolean hasMoreToRead() {
        HTMLElement step = Dom.getRoot().querySelector(".steps > .current");
        for (HTMLElement list = step;
                list != null && list != Dom.getRoot();
                list = Dom.castUnchecked(list.getParentNode())) {
            boolean scrolls = Dom.getComputedStyle(list, "overflow-y").equals("auto")
                    && list.getScrollTop() + list.getClientHeight() + 2 < list.getScrollHeight();
            if (scrolls
                    && step.getBoundingClientRect().getBottom()
                            > list.getBoundingClientRect().getBottom() + 2) {
                return true;
            }
        }
        return false;
    }
}
