package rotationlab.exercise.assignment;

import static java.lang.Math.PI;
import static java.lang.Math.acos;
import static java.lang.Math.atan;
import static java.lang.Math.atan2;
import static java.lang.Math.cos;
import static java.lang.Math.hypot;
import static java.lang.Math.sin;
import static java.lang.Math.toDegrees;
import static java.lang.Math.toRadians;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Task;
import rotationlab.math.Vec2;

/** An independent reference solver that rounds every intermediate value, as a student with a calculator does. */
public final class ReferenceSolver {
    /** The function used to find the polar angle α. */
    public enum AngleMethod {
        ACOS,
        ATAN2
    }

    /** The answer that a mistake gives. */
    public record WrongAnswer(String mistakeKey, Vec2 answer) {}

    private final Task task;
    private final int decimals;
    private final double x0;
    private final double z0;
    private final double dx;
    private final double dz;
    private final double degrees;

    public ReferenceSolver(Task task, int decimals) {
        this.task = task;
        this.decimals = decimals;
        x0 = task.rotation().centre().x();
        z0 = task.rotation().centre().z();
        dx = task.rotation().point().x() - x0;
        dz = task.rotation().point().z() - z0;
        degrees = task.rotation().angle().degrees();
    }

    public static Vec2 computeExactAnswer(Task task) {
        List<Vec2> steps = new ReferenceSolver(task, 15).computeSteps(AngleMethod.ATAN2, false, 0);
        return steps.get(steps.size() - 1);
    }

    public static List<WrongAnswer> listWrongAnswers(Task task) {
        return new ReferenceSolver(task, 15).listWrongAnswers();
    }

    /**
     * The rounded value of each step, with α shifted by {@code fullTurns} × 360°. Angles are in degrees if
     * {@code inDegrees}, else in radians.
     */
    public List<Vec2> computeSteps(AngleMethod method, boolean inDegrees, int fullTurns) {
        if (task.level() == Level.PIXEL) {
            Vec2 viewPosition =
                    rotateByMatrix(dx, dz, inDegrees ? toRadians(degrees) : roundToDecimals(toRadians(degrees)));
            return List.of(new Vec2(dx, dz), viewPosition, projectToPixel(viewPosition));
        }
        double unit = inDegrees ? 180 / PI : 1;
        double radius = roundToDecimals(hypot(dx, dz));
        double alpha = roundToDecimals((computeAlpha(method, dx, dz, radius) + 2 * PI * fullTurns) * unit);
        if (task.level() == Level.FIND_ANGLE) {
            double target = roundToDecimals(computeAlpha(
                            method,
                            task.computeRotatedPoint().x() - x0,
                            task.computeRotatedPoint().z() - z0,
                            radius)
                    * unit);
            return List.of(
                    wrapScalar(radius),
                    wrapScalar(alpha),
                    wrapScalar(target),
                    wrapScalar(roundToDecimals(target - alpha)));
        }
        double theta = roundToDecimals(toRadians(degrees) * unit);
        double end = roundToDecimals(alpha + theta);
        return List.of(
                wrapScalar(theta),
                wrapScalar(radius),
                wrapScalar(alpha),
                wrapScalar(end),
                computePointOnCircle(radius, end / unit));
    }

    public Vec2 solveByMatrix() {
        return rotateByMatrix(dx, dz, roundToDecimals(toRadians(degrees))).plus(new Vec2(x0, z0));
    }

    /** The answer of every mistake variant that affects this task, with angles in radians. */
    public List<WrongAnswer> listWrongAnswers() {
        List<WrongAnswer> wrongAnswers = task.level() == Level.PIXEL
                ? listPixelMistakes()
                : task.level() == Level.FIND_ANGLE ? listAngleMistakes() : listPointMistakes();
        if (x0 == 0 && z0 == 0) {
            wrongAnswers.removeIf(wrongAnswer -> wrongAnswer.mistakeKey.contains("pivot"));
        }
        if (degrees % 180 == 0) {
            wrongAnswers.removeIf(wrongAnswer ->
                    wrongAnswer.mistakeKey.equals("clockwise") || wrongAnswer.mistakeKey.equals("overwritten-x"));
        }
        return wrongAnswers;
    }

    private List<WrongAnswer> listPointMistakes() {
        double radius = roundToDecimals(hypot(dx, dz));
        double theta = roundToDecimals(toRadians(degrees));
        double signedAlpha = roundToDecimals(atan2(dz, dx));
        List<WrongAnswer> wrongAnswers = new ArrayList<>();
        for (double alpha :
                new double[] {signedAlpha, signedAlpha < 0 ? roundToDecimals(signedAlpha + 2 * PI) : signedAlpha}) {
            Vec2 rotatedOffset = computePointOnCircle(radius, alpha + theta).minus(new Vec2(x0, z0));
            wrongAnswers.add(new WrongAnswer("clockwise", computePointOnCircle(radius, alpha - theta)));
            wrongAnswers.add(new WrongAnswer("pivot-not-restored", rotatedOffset));
            wrongAnswers.add(new WrongAnswer("degrees-added", computePointOnCircle(radius, alpha + degrees)));
            wrongAnswers.add(
                    new WrongAnswer("calculator-degrees", computePointOnCircle(radius, toRadians(alpha + theta))));
            wrongAnswers.add(new WrongAnswer(
                    "calculator-degrees",
                    computePointOnCircle(radius, toRadians(roundToDecimals(toDegrees(alpha)) + theta))));
            wrongAnswers.add(new WrongAnswer(
                    "calculator-radians",
                    computePointOnCircle(
                            radius,
                            roundToDecimals(toDegrees(alpha == signedAlpha ? atan2(dz, dx) : atan2(dz, dx) + 2 * PI))
                                    + degrees)));
            wrongAnswers.add(
                    new WrongAnswer("sin-cos-swapped", new Vec2(x0 + rotatedOffset.z(), z0 + rotatedOffset.x())));
        }
        wrongAnswers.add(new WrongAnswer("no-pivot", rotateByMatrix(x0 + dx, z0 + dz, theta)));
        wrongAnswers.add(new WrongAnswer("turn-to", computePointOnCircle(radius, theta)));
        wrongAnswers.add(
                new WrongAnswer("overwritten-x", rotateWithOverwrittenX(theta).plus(new Vec2(x0, z0))));
        if (dz < 0) {
            wrongAnswers.add(new WrongAnswer(
                    "acos-mirror",
                    computePointOnCircle(radius, roundToDecimals(acos(roundToDecimals(dx / radius))) + theta)));
        }
        if (dx < 0) {
            wrongAnswers.add(new WrongAnswer(
                    "atan-quadrant",
                    computePointOnCircle(radius, roundToDecimals(atan(roundToDecimals(dz / dx))) + theta)));
        }
        return wrongAnswers;
    }

    private List<WrongAnswer> listAngleMistakes() {
        double radius = roundToDecimals(hypot(dx, dz));
        double tx = task.computeRotatedPoint().x() - x0;
        double tz = task.computeRotatedPoint().z() - z0;
        List<WrongAnswer> wrongAnswers = new ArrayList<>();
        wrongAnswers.add(new WrongAnswer(
                "clockwise", wrapScalar(roundToDecimals(atan2(dz, dx)) - roundToDecimals(atan2(tz, tx)))));
        wrongAnswers.add(new WrongAnswer(
                "no-pivot",
                wrapScalar(roundToDecimals(atan2(tz + z0, tx + x0)) - roundToDecimals(atan2(dz + z0, dx + x0)))));
        wrongAnswers.add(new WrongAnswer("turn-to", wrapScalar(roundToDecimals(atan2(tz, tx)))));
        if (dz < 0 || tz < 0) {
            wrongAnswers.add(new WrongAnswer(
                    "acos-mirror",
                    wrapScalar(roundToDecimals(acos(roundToDecimals(tx / radius)))
                            - roundToDecimals(acos(roundToDecimals(dx / radius))))));
        }
        if (dx < 0 || tx < 0) {
            wrongAnswers.add(new WrongAnswer(
                    "atan-quadrant", wrapScalar(roundToDecimals(atan(tz / tx)) - roundToDecimals(atan(dz / dx)))));
        }
        return wrongAnswers;
    }

    private List<WrongAnswer> listPixelMistakes() {
        double theta = roundToDecimals(toRadians(degrees));
        double c = roundToDecimals(cos(theta));
        double s = roundToDecimals(sin(theta));
        return new ArrayList<>(List.of(
                new WrongAnswer("clockwise", projectToPixel(rotateByMatrix(dx, dz, -theta))),
                new WrongAnswer("no-pivot", projectToPixel(rotateByMatrix(dx + x0, dz + z0, theta))),
                new WrongAnswer("degrees-added", projectToPixel(rotateByMatrix(dx, dz, degrees))),
                new WrongAnswer("calculator-degrees", projectToPixel(rotateByMatrix(dx, dz, toRadians(theta)))),
                new WrongAnswer("overwritten-x", projectToPixel(rotateWithOverwrittenX(theta))),
                new WrongAnswer("sin-cos-swapped", projectToPixel(new Vec2(dx * s - dz * c, dx * c + dz * s)))));
    }

    private double computeAlpha(AngleMethod method, double x, double z, double radius) {
        return method == AngleMethod.ATAN2
                ? atan2(z, x)
                : acos(Math.max(-1, Math.min(1, roundToDecimals(x / radius)))) * (z < 0 ? -1 : 1);
    }

    private Vec2 computePointOnCircle(double radius, double radians) {
        return new Vec2(
                x0 + roundToDecimals(radius * roundToDecimals(cos(radians))),
                z0 + roundToDecimals(radius * roundToDecimals(sin(radians))));
    }

    private Vec2 rotateByMatrix(double x, double z, double radians) {
        double c = roundToDecimals(cos(radians));
        double s = roundToDecimals(sin(radians));
        return new Vec2(
                roundToDecimals(x * c) - roundToDecimals(z * s), roundToDecimals(x * s) + roundToDecimals(z * c));
    }

    private Vec2 rotateWithOverwrittenX(double radians) {
        double x = rotateByMatrix(dx, dz, radians).x();
        return new Vec2(x, rotateByMatrix(x, dz, radians).z());
    }

    private Vec2 projectToPixel(Vec2 viewPosition) {
        return new Vec2(
                200 + 200 * roundToDecimals(viewPosition.x() / viewPosition.z()),
                150 - 200 * roundToDecimals(task.height() / viewPosition.z()));
    }

    private double roundToDecimals(double value) {
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .doubleValue();
    }

    private static Vec2 wrapScalar(double value) {
        return new Vec2(value, 0);
    }
}
