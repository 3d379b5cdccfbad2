package rotationlab.browser.shell;

import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.text.Message;

/** A Print button. A sandbox blocks printing silently, which is detected by the missing {@code beforeprint} event. */
public final class PrintButton {
    private boolean printStarted;

    private PrintButton() {}

    public static void attachTo(String id, AppShell shell) {
        PrintButton button = new PrintButton();
        Dom.addListener(Window.current(), "beforeprint", event -> button.printStarted = true);
        Dom.addClickListener(id, () -> {
            button.printStarted = false;
            printPage();
            Window.setTimeout(
                    () -> {
                        if (!button.printStarted && HistorySync.isFramed()) {
                            shell.showErrors(List.of(Message.of("page.printBlocked")));
                        }
                    },
                    500);
        });
    }

    @JSBody(script = "window.print();")
    private static native void printPage();
}
