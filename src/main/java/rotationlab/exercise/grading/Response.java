package rotationlab.exercise.grading;

import java.util.ArrayList;
import java.util.List;
import rotationlab.exercise.task.Answer;
import rotationlab.exercise.task.Question;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.NumberFormatter;
import rotationlab.text.NumberParser;

/**
 * A student's input for one question: a number, a pair, or an angle in the unit entered.
 *
 * @param second the second coordinate of a pair; otherwise 0
 */
public record Response(double first, double second, boolean inDegrees) {
    /** A point and a centre at opposite coordinate limits give a radius and an answer well beyond those limits. */
    private static final double MAX_MAGNITUDE = 10 * NumberParser.MAX_COORDINATE;

    /**
     * Input is rounded to this many decimals, which removes the floating-point error of expressions and conversions.
     */
    private static final int DECIMALS = 10;

    public static double parseNumber(String input, Localizer localizer) throws InvalidInputException {
        return localizer
                .getNumberFormatter()
                .roundToDecimalPlaces(localizer.getNumberParser().parseNumber(input, MAX_MAGNITUDE), DECIMALS);
    }

    /**
     * Parses an angle. With a unit there is one interpretation, stored in degrees if that is exact and else in radians.
     * Without a unit there are two: degrees and radians.
     */
    public static List<Response> parseAngleInterpretations(String input, Localizer localizer)
            throws InvalidInputException {
        double degrees = localizer.getNumberParser().parseDegrees(input);
        boolean unitless = hasNoUnit(input, degrees, localizer);
        List<Response> interpretations = new ArrayList<>();
        NumberFormatter numberFormatter = localizer.getNumberFormatter();
        if (numberFormatter.isExact(degrees, DECIMALS) || unitless) {
            interpretations.add(new Response(numberFormatter.roundToDecimalPlaces(degrees, DECIMALS), 0, true));
        } else {
            interpretations.add(new Response(
                    numberFormatter.roundToDecimalPlaces(new Angle(degrees).toRadians(), DECIMALS), 0, false));
        }
        if (unitless) {
            interpretations.add(new Response(numberFormatter.roundToDecimalPlaces(degrees, DECIMALS), 0, false));
        }
        return interpretations;
    }

    private static boolean hasNoUnit(String input, double degrees, Localizer localizer) {
        try {
            return localizer.getNumberParser().parseDegrees(input, true) != degrees;
        } catch (InvalidInputException exception) {
            return true;
        }
    }

    /** Converts an answer without rounding; an angle is in radians. */
    public static Response of(Answer answer) {
        if (answer instanceof Answer.Coordinates point) {
            return new Response(point.pair().x(), point.pair().z(), false);
        }
        return new Response(
                answer instanceof Answer.Radians angle ? angle.radians() : ((Answer.Distance) answer).length(),
                0,
                false);
    }

    public Answer toAnswer(Question question) {
        if (question.isPair()) {
            return new Answer.Coordinates(toVector());
        }
        return question.isAngle() ? new Answer.Radians(toRadians()) : new Answer.Distance(first);
    }

    public Vec2 toVector() {
        return new Vec2(first, second);
    }

    public double toRadians() {
        return inDegrees ? new Angle(first).toRadians() : first;
    }

    /** The clockwise (negative) angle of the same magnitude. */
    public Response toClockwise() {
        return new Response(0 - Math.abs(first), 0, inDegrees);
    }
}
