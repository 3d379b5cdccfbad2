package rotationlab.page.practice.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Navigator;
import rotationlab.browser.dom.Dom;
import rotationlab.exercise.scorm.Lms;

/** The SCORM 1.2 {@code API} object, which an LMS puts in an ancestor of this window or of its opener. */
final class ScormApi implements Lms {
    private final @Nullable JSObject api = findApi();

    @Override
    public boolean initialize() {
        return callApi(api, "LMSInitialize", "", null).equals("true");
    }

    @Override
    public String getValue(String element) {
        return callApi(api, "LMSGetValue", element, null);
    }

    @Override
    public boolean setValue(String element, String value) {
        return callApi(api, "LMSSetValue", element, value).equals("true");
    }

    @Override
    public boolean commit() {
        return callApi(api, "LMSCommit", "", null).equals("true");
    }

    @Override
    public void finish() {
        callApi(api, "LMSFinish", "", null);
    }

    @Override
    public boolean isOnline() {
        return Navigator.isOnline();
    }

    @Override
    public int getSessionSeconds() {
        return (int) (Dom.getTimeMillis() / 1000);
    }

    /** Accessing a cross-origin window throws. */
    @JSBody(script = """
            function search(inner) {
              try { if (inner.API) return inner.API; } catch (foreign) {}
              return inner.parent == inner ? null : search(inner.parent);
            }
            return search(window) || (top.opener ? search(top.opener) : null);
            """)
    private static native @Nullable JSObject findApi();

    /** A call that throws, as any does where there is no LMS, gives "". */
    @JSBody(
            params = {"api", "name", "first", "second"},
            script = """
            try {
              var answer = second === null ? api[name](first) : api[name](first, second);
              return answer === null || answer === undefined ? '' : String(answer);
            } catch (failed) { return ''; }
            """)
    private static native String callApi(@Nullable JSObject api, String name, String first, @Nullable String second);
}
