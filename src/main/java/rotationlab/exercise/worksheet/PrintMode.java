package rotationlab.exercise.worksheet;

import rotationlab.text.Keyed;

/** Which pages are printed. The answer key can be printed alone, so that it is never on the back of a task page. */
public enum PrintMode implements Keyed {
    NONE("none"),
    ALL("all"),
    TASKS("tasks"),
    ANSWER_KEY("key");

    public static final int MAX_VARIANTS = 40;

    private final String key;

    PrintMode(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }
}
