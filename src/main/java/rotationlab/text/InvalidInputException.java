package rotationlab.text;

/** Signals invalid input from a field, URL or file, and carries the message to display. */
public final class InvalidInputException extends Exception {
    private static final long serialVersionUID = 1;

    private final transient Message reason;
    private final boolean isIncomplete;

    public InvalidInputException(Message reason) {
        this(reason, false);
    }

    InvalidInputException(Message reason, boolean isIncomplete) {
        super(reason.getKey());
        this.reason = reason;
        this.isIncomplete = isIncomplete;
    }

    public Message getReason() {
        return reason;
    }

    /**
     * Whether further typing could make the input valid, as with "−" or "10√". The error is then not displayed until
     * the user leaves the field.
     */
    public boolean isIncomplete() {
        return isIncomplete;
    }
}
