package rotationlab.browser.shell;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.display.VirtualNode;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** The two bars at the top of the page: one for errors, and one for a prompt with a button. */
final class NotificationBar {
    record ActionNotice(Message text, Message label, Runnable action) {}

    private final DomPatcher message = new DomPatcher("message");
    private List<Message> errors = new ArrayList<>();
    private @Nullable ActionNotice prompt;

    NotificationBar(AppShell shell) {
        Dom.addClickListener("dismiss", () -> shell.showErrors(new ArrayList<>()));
        Dom.addClickListener("offer-decline", shell::dismissPrompt);
        Dom.addClickListener("offer-accept", () -> {
            ActionNotice accepted = prompt;
            shell.dismissPrompt();
            if (accepted != null) {
                accepted.action.run();
            }
        });
    }

    List<Message> getErrors() {
        return errors;
    }

    void showErrors(List<Message> current, Localizer localizer) {
        errors = current;
        renderNotices(localizer);
    }

    void showPrompt(@Nullable ActionNotice current, Localizer localizer) {
        prompt = current;
        renderNotices(localizer);
    }

    void renderNotices(Localizer localizer) {
        List<VirtualNode> lines = new ArrayList<>();
        for (Message error : errors) {
            lines.add(VirtualNode.createElement("p").add(error.formatWith(localizer)));
        }
        message.patchContent(lines);
        Dom.setText("offer", prompt == null ? "" : prompt.text.formatWith(localizer));
        Dom.setText("offer-accept", prompt == null ? "" : prompt.label.formatWith(localizer));
    }
}
