package rotationlab.browser.dom;

import org.teavm.jso.JSBody;

/**
 * This tab's {@code sessionStorage}, under the key prefix {@code rotation-lab}. If storage is blocked, every value
 * reads as "".
 */
public final class SessionStore {
    private SessionStore() {}

    @JSBody(
            params = "key",
            script = "try { return sessionStorage.getItem('rotation-lab ' + key) || ''; } catch (no) { return ''; }")
    public static native String get(String key);

    @JSBody(
            params = {"key", "value"},
            script = "try { sessionStorage.removeItem('rotation-lab ' + key);"
                    + " if (value) sessionStorage.setItem('rotation-lab ' + key, value); } catch (no) {}")
    public static native void set(String key, String value);

    @JSBody(script = "try { return !!sessionStorage; } catch (no) { return false; }")
    public static native boolean isAvailable();

    /** Removes each of our entries whose key or value contains {@code text}. */
    @JSBody(params = "text", script = """
            try {
              Object.keys(sessionStorage).forEach(function(key) {
                var matches = (key + ' ' + sessionStorage.getItem(key)).indexOf(text) >= 0;
                if (matches && key.indexOf('rotation-lab ') == 0) sessionStorage.removeItem(key);
              });
            } catch (no) {}
            """)
    public static native void removeContaining(String text);

    /** Removes only our keys, because other sites on the same origin share the storage. */
    @JSBody(
            script = "try { Object.keys(sessionStorage).forEach(function(key) {"
                    + " if (key.indexOf('rotation-lab ') == 0) sessionStorage.removeItem(key); }); } catch (no) {}")
    public static native void clear();
}
