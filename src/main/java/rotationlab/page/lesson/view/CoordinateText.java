package rotationlab.page.lesson.view;

import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.VertexListParser;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.NumberFormatter;

/** Formats coordinates for the fields. A computed image has 16 digits, so it is rounded like an answer and marked ≈. */
public final class CoordinateText {
    /** A longer number is assumed to be computed rather than typed. */
    private static final int MAX_EXACT_LENGTH = 14;

    private CoordinateText() {}

    public static String formatCoordinate(double value, RotationProblem problem, NumberFormatter formatter) {
        String exactText = formatter.formatShortest(value);
        return exactText.length() <= MAX_EXACT_LENGTH
                ? exactText
                : "≈" + formatter.formatFixed(value, WorkedSolution.computeAnswerDecimalPlaces(problem.toRotation()));
    }

    public static String formatVertexList(RotationProblem problem, NumberFormatter formatter) {
        return VertexListParser.formatShape(
                problem.shape(), formatter, value -> formatCoordinate(value, problem, formatter));
    }
}
