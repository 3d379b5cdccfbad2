package rotationlab.browser.shell;

import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.text.Message;

/** The validation error of one or more input fields: its message in one element, and {@code aria-invalid} on its field. */
public final class FieldError {
    private final AppShell shell;
    private final String messageId;
    private String fieldId = "";
    private @Nullable Message message;

    /** Creates an empty error that is shown in the element {@code messageId}. */
    public FieldError(AppShell shell, String messageId) {
        this.shell = shell;
        this.messageId = messageId;
    }

    /** Replaces the current error. {@code invalidFieldId} is "" if no single field is at fault. */
    public void showMessage(String invalidFieldId, Message reason) {
        clear();
        fieldId = invalidFieldId;
        message = reason;
        renderMessage();
    }

    public void clear() {
        message = null;
        renderMessage();
        fieldId = "";
    }

    public boolean isPresent() {
        return message != null;
    }

    /** Writes the error in the current language. */
    public void renderMessage() {
        if (!fieldId.isEmpty()) {
            Dom.setAriaState(fieldId, "aria-invalid", message != null);
        }
        Dom.setText(messageId, message == null ? "" : message.formatWith(shell.getLocalizer()));
    }
}
