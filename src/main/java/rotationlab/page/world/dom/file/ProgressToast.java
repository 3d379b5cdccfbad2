package rotationlab.page.world.dom.file;

import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.shell.AppShell;
import rotationlab.math.Numerics;
import rotationlab.text.Message;

/** A toast at the bottom of the page, with a long task's progress bar and a cancel button. */
final class ProgressToast {
    /** Progress is rounded to this step, because each repaint of the bar delays the task by a frame. */
    private static final double PROGRESS_STEP = 0.05;

    private final AppShell shell;
    private @Nullable Object owner;
    private Runnable onCancel = () -> {};

    ProgressToast(AppShell shell) {
        this.shell = shell;
        Dom.addClickListener("toast-action", () -> onCancel.run());
    }

    void showProgress(Object requester, Message title, double fraction, Runnable cancelAction) {
        String text = title.formatWith(shell.getLocalizer());
        if (!requester.equals(owner)) {
            shell.announceText(text);
        }
        owner = requester;
        onCancel = cancelAction;
        Dom.setText("toast-text", text);
        Dom.setAttribute(
                Dom.getElement("toast-progress"),
                "value",
                shell.getLocalizer()
                        .getDecimalConverter()
                        .formatFixed(Numerics.snapToStep(fraction, PROGRESS_STEP), 2));
        Dom.setVisible("toast", true);
    }

    /** Hides the toast, unless another requester has shown it since. */
    void hideProgress(Object requester) {
        if (requester.equals(owner)) {
            owner = null;
            onCancel = () -> {};
            Dom.setVisible("toast", false);
        }
    }
}
