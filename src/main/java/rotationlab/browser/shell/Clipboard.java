package rotationlab.browser.shell;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import rotationlab.browser.dom.Callback;
import rotationlab.browser.dom.Dom;

/** Copy buttons. Where clipboard access is denied, as in many iframes, the text is selected for manual copying. */
public final class Clipboard {
    private Clipboard() {}

    /** Makes {@code #ID-copy} copy the text of {@code #ID}, and report in {@code #ID-status}. */
    public static void attachCopyButton(String id, AppShell shell) {
        Dom.addClickListener(
                id + "-copy",
                () -> writeText(
                        Dom.getElement(id).getTextContent(),
                        () -> Dom.setText(id + "-status", shell.getLocalizer().getText("page.copied")),
                        () -> {
                            selectContent(Dom.getElement(id));
                            Dom.setText(id + "-status", shell.getLocalizer().getText("page.copyManually"));
                        }));
        Dom.addListener(Dom.getElement(id + "-copy"), "blur", event -> Dom.setText(id + "-status", ""));
    }

    @JSBody(
            params = {"text", "done", "refused"},
            script =
                    "Promise.resolve().then(function() { return navigator.clipboard.writeText(text); }).then(done, refused);")
    private static native void writeText(String text, Callback done, Callback onDenied);

    @JSBody(params = "element", script = "getSelection().selectAllChildren(element);")
    private static native void selectContent(JSObject element);
}
