package rotationlab.exercise.task;

import org.jspecify.annotations.Nullable;
import rotationlab.text.Keyed;

/** A kind of task. Its number is stored in links and seeds the generator, so it must never change. */
public enum Level implements Keyed {
    // Declared in teaching order, on which getNextLevel depends.
    SQUARES(6),
    SHAPE(7),
    DESCRIBE(8),
    QUARTER_TURNS(1),
    ABOVE_CENTRE(2),
    ANY_ROTATION(3),
    FIND_ANGLE(4),
    PIXEL(5);

    private final int number;

    Level(int number) {
        this.number = number;
    }

    public static Level of(int number) {
        for (Level level : values()) {
            if (level.number == number) {
                return level;
            }
        }
        throw new IllegalArgumentException("No level " + number);
    }

    public int getNumber() {
        return number;
    }

    @Override
    public String key() {
        return "" + number;
    }

    /** The next level in teaching order, or null for the last. */
    @SuppressWarnings("EnumOrdinal")
    public @Nullable Level getNextLevel() {
        return this == PIXEL ? null : values()[ordinal() + 1];
    }

    public boolean hasShape() {
        return this == SHAPE || this == DESCRIBE;
    }

    /** Whether this is a beginner level, whose tasks are drawn on a grid of unit squares. */
    public boolean usesGrid() {
        return this == SQUARES || hasShape();
    }
}
