package rotationlab.browser.shell;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.PageUrl;
import rotationlab.browser.dom.SessionStore;

/**
 * Synchronises the state with the address bar, and distinguishes a return to this page from a newly opened link. A
 * return is a reload, Back or Forward, a header link, or a reload of the host page.
 *
 * <p>Each history entry also stores a bookmark: the id of the document that autosave had open.
 */
public final class HistorySync {
    /** Safari allows at most 100 history updates in 30 seconds. */
    private static final int THROTTLE_MS = 350;

    private final AppShell shell;

    /** This page's key in session storage. In an iframe it includes the frame's index and initial URL. */
    private final String sessionKey =
            AppShell.getPageName() + (getFrameIndex() < 0 ? "" : " " + getFrameIndex() + PageUrl.getCurrentUrl());

    private String bookmark = "";
    private String lastUrl = "";
    private boolean stale;
    private boolean throttled;

    HistorySync(AppShell shell) {
        this.shell = shell;
    }

    /** Runs {@code action} on a fragment change, and on Back or Forward even between entries with the same URL. */
    void startListening(Runnable action) {

        Dom.addListener(Window.current(), "pagehide", event -> saveSession());
        Dom.addListener(Window.current(), "hashchange", event -> action.run());
        Dom.addListener(Window.current(), "popstate", event -> {
            stale = false;
            if (PageUrl.getCurrentUrl().equals(lastUrl)) {
                action.run();
            }
        });
    }

    /**
     * Restores the state from session storage after a reload that preceded a throttled update, or that reset the
     * iframe's URL.
     */
    void restoreSession() {
        String savedStateUrl = SessionStore.get("state " + sessionKey);
        String savedAddressBarUrl = SessionStore.get("address " + sessionKey);
        SessionStore.set("address " + sessionKey, ""); // Consumed, in case this visit ends before it saves its own.
        // If the URL was updated during the reload, the browser loads the older URL without a bookmark.
        boolean reloaded = (isReload() && !savedAddressBarUrl.isEmpty())
                || (readEntryBookmark() != null && PageUrl.getCurrentUrl().equals(savedAddressBarUrl));
        boolean byHeader = SessionStore.get("returning").equals(sessionKey);
        SessionStore.set("returning", "");
        if (!savedStateUrl.isEmpty() && (reloaded || isFramed())) {
            writeEntry("replaceState", SessionStore.get("bookmark " + sessionKey), savedStateUrl);
        } else if (byHeader) {
            writeEntry("replaceState", SessionStore.get("bookmark " + sessionKey), PageUrl.getCurrentUrl());
        }
    }

    private void saveSession() {
        SessionStore.set("address " + sessionKey, PageUrl.getCurrentUrl());
        SessionStore.set("state " + sessionKey, shell.buildUrl());
        SessionStore.set("bookmark " + sessionKey, bookmark);
    }

    /** The URL at which this tab last left {@code page}, or "" if it has not been there. */
    public static String getLastUrl(String page) {
        return SessionStore.get("state " + page);
    }

    public static void clearLastUrl(String page) {
        SessionStore.set("state " + page, "");
    }

    /** Makes the next visit to {@code page} count as a return. */
    static void markReturn(String page) {
        SessionStore.set("returning", page);
    }

    /** Makes the next visit to {@code page} a return to the document {@code bookmark}. */
    public static void markReturn(String page, String bookmark) {
        markReturn(page);
        SessionStore.set("bookmark " + page, bookmark);
    }

    /** The id of the document that was open in this history entry, or "" for a newly opened link. */
    public String getBookmark() {
        return bookmark;
    }

    /** A changed bookmark bypasses the throttle, since the user may navigate away before it ends. */
    public void setBookmark(String nextBookmark) {
        boolean changed = !nextBookmark.equals(bookmark);
        bookmark = nextBookmark;
        scheduleUpdate();
        if (changed) {
            flushUpdate();
        }
    }

    /** Updates the address bar, throttled on the leading and trailing edges. */
    void scheduleUpdate() {
        stale = true;
        if (!throttled) {
            throttled = true;
            flushUpdate();
            Window.setTimeout(this::endThrottle, THROTTLE_MS);
        }
    }

    private void endThrottle() {
        throttled = false;
        if (stale) {
            scheduleUpdate();
        }
    }

    void flushUpdate() {
        if (stale) {
            stale = false;
            String url = shell.buildUrl();
            if (!url.equals(PageUrl.getCurrentUrl()) || !bookmark.equals(readEntryBookmark())) {
                writeEntry("replaceState", bookmark, url);
            }
            lastUrl = PageUrl.getCurrentUrl();
        }
    }

    /** Flushes the current state to its history entry, and pushes a new entry. */
    void pushEntry(String url, String nextBookmark) {
        flushUpdate();
        writeEntry("pushState", nextBookmark, url);
        lastUrl = PageUrl.getCurrentUrl();
    }

    /** Adopts the current history entry, and cancels a pending update that would overwrite it. */
    void readCurrentEntry() {
        String entryBookmark = readEntryBookmark();
        bookmark = entryBookmark == null ? "" : entryBookmark;
        lastUrl = PageUrl.getCurrentUrl();
        stale = false;
    }

    @JSBody(script = "return performance.navigation.type === 1;")
    private static native boolean isReload();

    public static boolean isFramed() {
        return getFrameIndex() >= 0;
    }

    /** This page's index among its parent's frames, or −1 in a top-level window. */
    @JSBody(
            script = "var i = parent.length; while (--i > 0 && parent[i] !== window); "
                    + "return parent === window ? -1 : Math.max(i, 0);")
    private static native int getFrameIndex();

    @JSBody(script = "return typeof history.state == 'string' ? history.state : null;")
    private static native @Nullable String readEntryBookmark();

    /** A sandboxed frame may throw. It has no address bar, so the error is ignored. */
    @JSBody(
            params = {"how", "bookmark", "url"},
            script = "try { history[how](bookmark, '', url); } catch (refused) {}")
    private static native void writeEntry(String how, String bookmark, String url);
}
