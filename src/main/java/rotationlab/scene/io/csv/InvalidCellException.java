package rotationlab.scene.io.csv;

import rotationlab.text.Message;

/** Thrown when a row of the face table has an invalid cell. */
public final class InvalidCellException extends Exception {
    private static final long serialVersionUID = 1;

    private final int column;
    private final transient Message reason;

    InvalidCellException(int column, Message reason) {
        super(reason.getKey());
        this.column = column;
        this.reason = reason;
    }

    /** Returns the column's index in {@link ColumnMapping#TITLES}. */
    public int getColumn() {
        return column;
    }

    public Message getReason() {
        return reason;
    }
}
