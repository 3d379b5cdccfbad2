package rotationlab.browser.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import rotationlab.text.Localizer;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** Builds and parses URLs whose fragment holds a page's state as {@code key=value} parameters. */
public final class PageUrl {
    /** The browser's URLSearchParams. */
    public interface UrlSearchParams extends JSObject {
        @Nullable
        String get(String key);

        void set(String key, String value);

        void delete(String key);
    }

    private PageUrl() {}

    /** The URL {@code page} with its fragment replaced by the given parameters. */
    public static String of(String page, UrlParameterWriter parameters) {
        UrlSearchParams searchParams = parseFragment("");
        for (UrlParameterWriter.KeyValue entry : parameters.getEntries()) {
            searchParams.set(entry.key(), entry.value());
        }
        return of(page, searchParams);
    }

    public static String of(String page, UrlSearchParams searchParams) {
        String fragment = serializeParams(searchParams);
        int hashIndex = page.indexOf('#');
        if (fragment.endsWith(".")) { // Chat apps drop a trailing full stop from a link.
            fragment = fragment.substring(0, fragment.length() - 1) + "%2E";
        }
        return (hashIndex < 0 ? page : page.substring(0, hashIndex)) + (fragment.isEmpty() ? "" : "#" + fragment);
    }

    public static UrlParameterReader createReader(String url, Localizer localizer) {
        UrlSearchParams searchParams = parseFragment(url);
        return new UrlParameterReader(key -> searchParams.get(key), localizer);
    }

    /** Parses the fragment, ignoring trailing punctuation from a sentence that the link was copied from. */
    public static UrlSearchParams parseFragment(String url) {
        int hashIndex = url.indexOf('#');
        String punctuation = url.indexOf('(', hashIndex + 1) < 0 ? ".,;:!?)" : ".,;:!?";
        int end = url.length();
        while (hashIndex >= 0 && punctuation.indexOf(url.charAt(end - 1)) >= 0) {
            end--;
        }
        return parse(hashIndex < 0 ? "" : url.substring(hashIndex + 1, end));
    }

    /** A parameter of the address bar, whose updates are throttled and may lag behind the state. */
    public static @Nullable String getCurrentParameter(String key) {
        return parseFragment(getCurrentUrl()).get(key);
    }

    public static String getCurrentUrl() {
        return Window.current().getLocation().getFullURL();
    }

    @JSBody(params = "text", script = "return new URLSearchParams(text);")
    private static native UrlSearchParams parse(String text);

    @JSBody(params = "values", script = "return values.toString();")
    private static native String serializeParams(UrlSearchParams searchParams);
}
