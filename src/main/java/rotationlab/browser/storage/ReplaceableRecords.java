package rotationlab.browser.storage;

import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.SessionStore;

/**
 * The ids of the records that this tab wrote and may still replace. They are in session storage only between two
 * pages, so a reload keeps them but a duplicated tab, which copies session storage, does not inherit them.
 */
final class ReplaceableRecords {
    private static final String KEY = "replaceable";

    /** Each id is followed by a space. */
    private String ids = "";

    ReplaceableRecords() {
        takeFromSession();
        Dom.addListener(Window.current(), "pageshow", event -> takeFromSession());
        Dom.addListener(Window.current(), "pagehide", event -> {
            SessionStore.set(KEY, ids);
            ids = "";
        });
    }

    void add(String id) {
        ids += id + " ";
    }

    /** Returns whether {@code id} was replaceable. */
    boolean remove(String id) {
        int previousLength = ids.length();
        ids = (" " + ids).replace(" " + id + " ", " ").substring(1);
        return ids.length() < previousLength;
    }

    private void takeFromSession() {
        ids += SessionStore.get(KEY);
        SessionStore.set(KEY, "");
    }
}
