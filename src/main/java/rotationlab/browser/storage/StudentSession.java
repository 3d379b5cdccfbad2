package rotationlab.browser.storage;

import rotationlab.browser.dom.SessionStore;

/**
 * The student who has entered their name in this tab. Work on an assignment is visible only under its name, which
 * guards against accidents and glances, not against someone who types another's name.
 */
public final class StudentSession {
    private static final String KEY = "student";

    private StudentSession() {}

    public static void signIn(String normalisedName) {
        SessionStore.set(KEY, normalisedName);
    }

    public static void signOut() {
        SessionStore.set(KEY, "");
    }

    /** Returns the normalised name, or "" if nobody is signed in. */
    public static String getName() {
        return SessionStore.get(KEY);
    }
}
