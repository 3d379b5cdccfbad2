package rotationlab.page.lesson.dom;

import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.input.PresenterKeys;

/** Keeps the figure and the open step in sight. It scrolls only this page, never one that embeds it. */
final class LessonScroll {
    private LessonScroll() {}

    /** On a phone the figure may have scrolled out of sight of the controls that change it. */
    static void scrollToFigure() {
        Dom.getRoot().setScrollTop(Math.min(Dom.getRoot().getScrollTop(), getMainTop()));
    }

    /** On a page that scrolls, the header is scrolled away from step 2 on. */
    static void scrollToStep(boolean first) {
        Dom.scrollListToItem(Dom.getElement("steps"), getCurrentStep());
        Dom.getRoot().setScrollTop(first ? 0 : getMainTop());
    }

    /** Scrolls to the top of the current step, where the new answer is. */
    static void scrollToAnswer() {
        Dom.getElement("steps").setScrollTop(getCurrentStep().getOffsetTop());
    }

    /**
     * Scrolls to the part of the current step that overflows below (1) or above (−1), and returns whether it scrolled.
     */
    static boolean scrollWithinStep(int direction) {
        return PresenterKeys.scrollThroughItem(Dom.getElement("steps"), getCurrentStep(), direction);
    }

    /** Scrolls the list of steps, or on a phone the page, until the feedback is above the pager. */
    static void scrollToFeedback(HTMLElement feedback) {
        int pagerTop =
                Dom.getRoot().querySelector(".pager").getBoundingClientRect().getTop();
        for (HTMLElement container : new HTMLElement[] {Dom.getElement("steps"), Dom.getRoot()}) {
            int overflow = feedback.getBoundingClientRect().getBottom() + 8 - pagerTop;
            container.setScrollTop(container.getScrollTop() + Math.max(0, overflow));
        }
    }

    private static HTMLElement getCurrentStep() {
        return Dom.getElement("steps").querySelector(".current");
    }

    private static int getMainTop() {
        return Dom.getRoot().querySelector("main").getOffsetTop();
    }
}
