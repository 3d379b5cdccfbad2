package rotationlab.browser.dom;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.EventTarget;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import org.teavm.jso.dom.xml.NodeList;
import rotationlab.text.Keyed;

/** Helpers for the DOM operations that every page uses. A write that would change nothing is skipped. */
public final class Dom {
    private Dom() {}

    public static HTMLElement getElement(String id) {
        return HTMLDocument.current().getElementById(id);
    }

    /** An input, select or textarea. */
    public static HTMLInputElement getField(String id) {
        return castUnchecked(getElement(id));
    }

    public static HTMLElement getRoot() {
        return HTMLDocument.current().getDocumentElement();
    }

    public static void forEachMatch(String selector, Consumer<HTMLElement> action) {
        NodeList<? extends HTMLElement> matches = getRoot().querySelectorAll(selector);
        for (int i = 0; i < matches.getLength(); i++) {
            action.accept(matches.item(i));
        }
    }

    public static void addListener(EventTarget target, String type, EventListener<DomEvent> listener) {
        target.addEventListener(type, listener);
    }

    public static void addClickListener(String id, Runnable action) {
        addListener(getElement(id), "click", event -> action.run());
    }

    /** Like {@link #addClickListener}, but a double click counts once. */
    public static void addSingleClickListener(String id, Runnable action) {
        addListener(getElement(id), "click", event -> {
            if (event.getDetail() <= 1) {
                action.run();
            }
        });
    }

    /** Listens for the key itself, because a sandboxed frame cannot submit a form. Auto-repeat is ignored. */
    public static void addEnterListener(String id, Runnable action) {
        addListener(getElement(id), "keydown", event -> {
            if ("Enter".equals(event.getKey()) && !event.isRepeat()) {
                event.preventDefault();
                action.run();
            }
        });
    }

    /** Listens to a select, or to the radio buttons inside the element {@code id}, and passes on the selected value. */
    public static void addChangeListener(String id, Consumer<String> action) {
        addListener(
                getElement(id),
                "change",
                event -> action.accept(
                        Dom.<HTMLInputElement>castUnchecked(event.getTarget()).getValue()));
    }

    /** Like {@link #addChangeListener}, but passes on the option whose key is the selected value. */
    public static <T extends Keyed> void addOptionListener(String id, T[] options, Consumer<T> action) {
        addChangeListener(id, value -> acceptOption(options, value, action));
    }

    /** Listens for clicks inside the element {@code id}, and passes on the option whose key is in the target's {@code attribute}. */
    public static <T extends Keyed> void addOptionClickListener(
            String id, String attribute, T[] options, Consumer<T> action) {
        addListener(
                getElement(id), "click", event -> acceptOption(options, getClosestAttribute(event, attribute), action));
    }

    private static <T extends Keyed> void acceptOption(T[] options, String key, Consumer<T> action) {
        T option = Keyed.findByKey(options, key);
        if (option != null) {
            action.accept(option);
        }
    }

    /** Checks the radio button with that value inside the element. */
    public static void checkRadio(String id, String value) {
        Dom.<HTMLInputElement>castUnchecked(getElement(id).querySelector("[value='" + value + "']"))
                .setChecked(true);
    }

    public static void setText(String id, String text) {
        setText(getElement(id), text);
    }

    public static void setText(HTMLElement element, String text) {
        if (!text.equals(element.getTextContent())) {
            element.setTextContent(text);
        }
    }

    public static void setAttribute(HTMLElement element, String name, String value) {
        if (!value.equals(element.getAttribute(name))) {
            element.setAttribute(name, value);
        }
    }

    /** Sets an ARIA state such as {@code aria-pressed}. */
    public static void setAriaState(String id, String name, boolean value) {
        setAttribute(getElement(id), name, value ? "true" : "false");
    }

    /** Makes a button toggle its own {@code aria-expanded}, which CSS uses to show or hide the controlled content. */
    public static void toggleExpandedOnClick(String id) {
        addClickListener(
                id,
                () -> setAriaState(
                        id,
                        "aria-expanded",
                        getElement(id).getAttribute("aria-expanded").equals("false")));
    }

    public static void setVisible(String id, boolean visible) {
        if (getElement(id).isHidden() == visible) {
            getElement(id).setHidden(!visible);
        }
    }

    /** The event's target or its nearest ancestor that matches {@code selector}, or null. */
    @JSBody(
            params = {"event", "selector"},
            script = "return event.target.closest(selector);")
    public static native @Nullable HTMLElement findClosest(DomEvent event, String selector);

    /** The attribute {@code name} of the event's target or of its nearest ancestor that has it, or "". */
    public static String getClosestAttribute(DomEvent event, String name) {
        HTMLElement element = findClosest(event, "[" + name + "]");
        return element == null ? "" : element.getAttribute(name);
    }

    @JSBody(params = "query", script = "return matchMedia(query).matches;")
    public static native boolean matchesMedia(String query);

    @JSBody(params = "query", script = "return matchMedia(query);")
    public static native EventTarget getMediaQueryList(String query);

    public static boolean isMotionReduced() {
        return matchesMedia("(prefers-reduced-motion: reduce)");
    }

    @JSBody(
            params = {"element", "name"},
            script = "return getComputedStyle(element).getPropertyValue(name);")
    public static native String getComputedStyle(HTMLElement element, String name);

    public static String getRootStyle(String name) {
        return getComputedStyle(getRoot(), name);
    }

    /** The text of a file that {@code SiteBuilder} embedded in this page under {@code id}. */
    @JSBody(params = "id", script = "return JSON.parse(document.getElementById(id).textContent);")
    public static native String readEmbeddedText(String id);

    /** Milliseconds since navigation started. */
    @JSBody(script = "return performance.now();")
    public static native double getTimeMillis();

    /** Parses the unformatted integer of an attribute or an option's value. */
    public static int parseInteger(String text) {
        return (int) BrowserDecimalConverter.INSTANCE.parse(text);
    }

    /** Scrolls the page as little as it can to show an element. */
    @JSBody(params = "element", script = "element.scrollIntoView({block: 'nearest'});")
    public static native void scrollIntoView(HTMLElement element);

    /** Scrolls a list to show one of its items. It never scrolls the page, or a page that embeds it. */
    public static void scrollListToItem(HTMLElement list, HTMLElement item) {
        int overflow = item.getOffsetTop() + item.getOffsetHeight() + 6 - list.getClientHeight();
        list.setScrollTop(Math.min(item.getOffsetTop(), overflow));
    }

    @JSBody(params = "dialog", script = "dialog.showModal();")
    public static native void openDialog(HTMLElement dialog);

    @JSBody(params = "dialog", script = "dialog.close();")
    public static native void closeDialog(HTMLElement dialog);

    /** Casts without the {@code instanceof} test that TeaVM adds, so that a select can be used as an input. */
    @JSBody(params = "object", script = "return object;")
    @SuppressWarnings("TypeParameterUnusedInFormals")
    public static native <T extends JSObject> T castUnchecked(JSObject object);
}
