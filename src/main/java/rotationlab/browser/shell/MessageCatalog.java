package rotationlab.browser.shell;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.json.JSON;
import rotationlab.browser.dom.BrowserDecimalConverter;
import rotationlab.browser.dom.Dom;
import rotationlab.display.VirtualNode;
import rotationlab.text.Localizer;
import rotationlab.text.WordReplacer;

/** The translations that the build embedded in this page. */
final class MessageCatalog {
    private static final String DEFAULT_LANGUAGE = "en";

    private final JSObject messagesByLanguage =
            JSON.parse(Dom.getElement("messages").getTextContent());
    private final String[] codes = getKeys(messagesByLanguage);

    String[] getLanguageCodes() {
        return codes;
    }

    Localizer createLocalizer(String code) {
        return new Localizer(code, key -> findMessage(code, key), BrowserDecimalConverter.INSTANCE);
    }

    /** A message that a variant such as {@code en-US} lacks is derived from its base language's, and cached. */
    private String findMessage(String code, String key) {
        String message = getMessage(messagesByLanguage, code, key);
        if (message == null) {
            String baseMessage = getMessage(messagesByLanguage, code.substring(0, Math.max(0, code.indexOf('-'))), key);
            message = baseMessage == null
                    ? key
                    : WordReplacer.replaceWords(baseMessage, word -> getMessage(messagesByLanguage, code, word));
            putMessage(messagesByLanguage, code, key, message);
        }
        return message;
    }

    /** The first of the browser's languages that we have, or else English. */
    String getPreferredLanguage() {
        for (String requested : getBrowserLanguages()) {
            String longestMatch = "";
            for (String code : codes) {
                if ((requested + "-").startsWith(code + "-") && code.length() > longestMatch.length()) {
                    longestMatch = code;
                }
            }
            if (!longestMatch.isEmpty()) {
                return longestMatch;
            }
        }
        return DEFAULT_LANGUAGE;
    }

    /** An {@code option} for each language, labelled in that language. */
    List<VirtualNode> createLanguageOptions() {
        List<VirtualNode> options = new ArrayList<>();
        for (String code : codes) {
            options.add(VirtualNode.createElement("option")
                    .setAttribute("value", code)
                    .setAttribute("lang", code)
                    .add(findMessage(code, "language.name")));
        }
        return options;
    }

    /**
     * Translates every {@code data-text} into text content, and every {@code data-label} into an {@code aria-label}.
     */
    static void translateDocument(Localizer localizer) {
        Dom.setAttribute(Dom.getRoot(), "lang", localizer.getLanguageCode());
        translateElements("[data-text]:empty", "[data-label]:not([aria-label])", localizer);
    }

    private static void translateElements(String texts, String labels, Localizer localizer) {
        Dom.forEachMatch(
                "[data-text]",
                element -> Dom.setText(element, localizer.lookUpText(element.getAttribute("data-text"))));
        Dom.forEachMatch(
                "[data-label]",
                element ->
                        element.setAttribute("aria-label", localizer.lookUpText(element.getAttribute("data-label"))));
    }

    @JSBody(params = "object", script = "return Object.keys(object);")
    private static native String[] getKeys(JSObject object);

    @JSBody(
            params = {"all", "code", "key"},
            script = "var text = (all[code] || {})[key]; return typeof text == 'string' ? text : null;")
    private static native @Nullable String getMessage(JSObject all, String code, String key);

    @JSBody(
            params = {"all", "code", "key", "text"},
            script = "all[code][key] = text;")
    private static native void putMessage(JSObject all, String code, String key, String text);

    @JSBody(script = "return navigator.languages;")
    private static native String[] getBrowserLanguages();
}
