package rotationlab.page.lesson.model;

import rotationlab.text.InvalidInputException;
import rotationlab.text.NumberParser;

/** Parses the angle field, whose sign also depends on the Clockwise button. */
public final class AngleEntry {
    private AngleEntry() {}

    /** If {@code isClockwiseSelected}, an entry with neither a sign nor a direction is negated. */
    public static double parseDegrees(NumberParser parser, String text, boolean isClockwiseSelected)
            throws InvalidInputException {
        double degrees = parser.parseDegrees(text);
        if (!isClockwiseSelected || text.trim().startsWith("+")) {
            return degrees;
        }
        try {
            return parser.parseDegrees(text + " clockwise");
        } catch (InvalidInputException exception) {
            return degrees; // The entry is negative, or names its own direction.
        }
    }
}
