package rotationlab.page.intro.model;

import java.util.List;
import rotationlab.exercise.grading.AnswerGrader;
import rotationlab.exercise.grading.GradingResult;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Answer;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.Keyed;

/** The result of grading an answer: correct, or the mistake that explains it. The key is the {@code data-verdict}. */
public enum IntroVerdict implements Keyed {
    CORRECT("right"),
    WRONG_DIRECTION("direction"),
    WRONG_ANGLE("angle"),
    HEIGHT_CHANGES("height"),
    DIRECTION_CHANGES("heading"),
    REFLECTED("reflected"),
    CENTRE_IGNORED("origin"),
    CENTRE_NOT_RESTORED("offset"),
    OFF_CIRCLE("offCircle"),
    LEGS_ADDED("legsAdded"),
    ROOT_OMITTED("noRoot"),
    WRONG_RADIUS("radius"),
    WRONG_COSINE("cosine"),
    WRONG_SINE("sine"),
    NOT_SCALED("notScaled"),
    SAME_POINT("samePoint"),
    NOT_ADDED("notAdded"),
    ARC_TOO_SHORT("arcShort"),
    ARC_TOO_LONG("arcLong"),
    DEGREES_FOR_RADIANS("degrees"),
    UPPER_POINT("upperPoint"),
    MISSED_DIRECTION("missedDirection"),
    MISSED_DISTANCE("missedDistance");

    /** The maximum distance from a game's target that counts as reaching it. */
    public static final double TARGET_RADIUS = 0.3;

    private final String key;

    IntroVerdict(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }

    public static IntroVerdict gradeAnswer(IntroStep step, Vec2 answer) {
        double value = answer.x();
        double expected = step.getExpectedAnswer().x();
        return switch (step) {
            case SPIN, CLOCKWISE, OFF_GRID ->
                isSameAngle(value, expected) ? CORRECT : isSameAngle(value, -expected) ? WRONG_DIRECTION : WRONG_ANGLE;
            case INVARIANT -> value == expected ? CORRECT : value == 0 ? HEIGHT_CHANGES : DIRECTION_CHANGES;
            case RULE ->
                gradePoint(
                        step.getRotation(), applyRule(value, step.getRotation().point()));
            case QUARTER_TURN, HALF_TURN, OTHER_CENTRE -> gradePoint(step.getRotation(), answer);
            case PYTHAGORAS -> {
                Vec2 legs = step.getRotation().point();
                yield isSameLength(value, expected)
                        ? CORRECT
                        : value == legs.x() + legs.z()
                                ? LEGS_ADDED
                                : value == legs.dot(legs) ? ROOT_OMITTED : WRONG_RADIUS;
            }
            case COSINE -> isSameAngle(value, expected) || isSameAngle(value, -expected) ? CORRECT : WRONG_COSINE;
            case SINE -> isSameAngle(value, expected) || isSameAngle(value, 180 - expected) ? CORRECT : WRONG_SINE;
            case SCALE -> isSameLength(value, expected) ? CORRECT : NOT_SCALED;
            case ACOS ->
                isSameAngle(value, expected) ? CORRECT : isSameAngle(value, -expected) ? SAME_POINT : WRONG_COSINE;
            case ADD_ANGLES -> isSameAngle(value, expected) ? CORRECT : NOT_ADDED;
            case RADIAN, PI -> gradeArc(value, expected);
            case FIRST_TARGET, SECOND_TARGET, THIRD_TARGET -> {
                IntroVerdict verdict = gradeMove(step.getRotation().point(), answer);
                yield verdict == WRONG_DIRECTION && step == IntroStep.THIRD_TARGET ? UPPER_POINT : verdict;
            }
            case SUMMARY -> CORRECT;
        };
    }

    /** Applies option 0, 1 or 2 of {@link IntroStep#RULE}: (y, x), (−y, x) or (y, −x). */
    public static Vec2 applyRule(double optionIndex, Vec2 point) {
        return new Vec2(optionIndex == 1 ? -point.z() : point.z(), optionIndex == 2 ? -point.x() : point.x());
    }

    private static IntroVerdict gradePoint(Rotation rotation, Vec2 point) {
        Task task = Task.of(rotation);
        GradingResult result = new AnswerGrader(task, Question.ROTATED_POINT, List.of())
                .gradeResponse(new Response(point.x(), point.z(), false));
        IntroVerdict fallback = isSameLength(point.getDistanceTo(rotation.centre()), rotation.computeRadius())
                ? WRONG_ANGLE
                : OFF_CIRCLE;
        if (result.mistakes().isEmpty()) {
            return result.isAccepted() ? CORRECT : fallback;
        }
        return switch (result.mistakes().get(0)) {
            case WRONG_DIRECTION -> WRONG_DIRECTION;
            case CENTRE_IGNORED -> CENTRE_IGNORED;
            case CENTRE_NOT_RESTORED -> CENTRE_NOT_RESTORED;
            case SWAP_WITHOUT_NEGATION, REFLECTED -> REFLECTED;
            default -> fallback;
        };
    }

    private static IntroVerdict gradeArc(double radians, double expectedRadians) {
        if (isSameLength(radians, expectedRadians)) {
            return CORRECT;
        }
        if (Math.abs(radians - Angle.ofRadians(expectedRadians).degrees()) < 1) {
            return DEGREES_FOR_RADIANS;
        }
        return radians < expectedRadians ? ARC_TOO_SHORT : ARC_TOO_LONG;
    }

    private static IntroVerdict gradeMove(Vec2 target, Vec2 move) {
        double radians = new Angle(move.x()).toRadians();
        if (Vec2.fromPolar(move.z(), radians).getDistanceTo(target) <= TARGET_RADIUS) {
            return CORRECT;
        }
        if (Vec2.fromPolar(target.length(), radians).getDistanceTo(target) <= TARGET_RADIUS) {
            return MISSED_DISTANCE;
        }
        return Vec2.fromPolar(target.length(), -radians).getDistanceTo(target) <= TARGET_RADIUS
                ? WRONG_DIRECTION
                : MISSED_DIRECTION;
    }

    private static boolean isSameAngle(double degrees, double expectedDegrees) {
        return Math.abs(new Angle(degrees - expectedDegrees).normalise().degrees()) <= Answer.ANGLE_TOLERANCE_DEGREES;
    }

    private static boolean isSameLength(double length, double expectedLength) {
        return new Answer.Distance(length).matches(new Answer.Distance(expectedLength));
    }
}
