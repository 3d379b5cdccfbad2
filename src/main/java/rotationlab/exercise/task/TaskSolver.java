package rotationlab.exercise.task;

import static rotationlab.exercise.task.Mistake.ACOS_SIGN_IGNORED;
import static rotationlab.exercise.task.Mistake.ATAN_QUADRANT;
import static rotationlab.exercise.task.Mistake.CALCULATOR_DEGREES;
import static rotationlab.exercise.task.Mistake.CALCULATOR_RADIANS;
import static rotationlab.exercise.task.Mistake.CENTRE_IGNORED;
import static rotationlab.exercise.task.Mistake.CENTRE_NOT_RESTORED;
import static rotationlab.exercise.task.Mistake.DEGREES_AS_RADIANS;
import static rotationlab.exercise.task.Mistake.HALF_TURN;
import static rotationlab.exercise.task.Mistake.OVERWRITTEN_X;
import static rotationlab.exercise.task.Mistake.REFLECTED;
import static rotationlab.exercise.task.Mistake.SIN_COS_SWAPPED;
import static rotationlab.exercise.task.Mistake.START_ANGLE_IGNORED;
import static rotationlab.exercise.task.Mistake.SWAP_WITHOUT_NEGATION;
import static rotationlab.exercise.task.Mistake.WRONG_DIRECTION;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.exercise.task.Answer.Coordinates;
import rotationlab.exercise.task.Answer.Distance;
import rotationlab.exercise.task.Answer.Radians;
import rotationlab.math.Angle;
import rotationlab.math.BuggyRotations;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;

/**
 * Solves a task as a student might: correctly or with one mistake, and from the correct intermediate values or the
 * student's own. The same code thus gives correct answers, follow-through answers (error carried forward) and the wrong
 * answer that each mistake produces.
 */
public final class TaskSolver {
    /** The student's value for an earlier step. */
    public record PriorAnswer(Question question, Answer value) {}

    private static final double RADIANS_PER_DEGREE = Math.PI / 180;

    private final Task task;
    private final List<PriorAnswer> priorAnswers;
    private final @Nullable MistakeVariant mistakeVariant;

    public TaskSolver(Task task, List<PriorAnswer> priorAnswers, @Nullable MistakeVariant mistakeVariant) {
        this.task = task;
        this.priorAnswers = priorAnswers;
        this.mistakeVariant = mistakeVariant;
    }

    /** Creates a solver with no mistake and no prior answers. */
    public static TaskSolver of(Task task) {
        return new TaskSolver(task, List.of(), null);
    }

    public static Answer solveCorrectly(Task task, Question question) {
        return of(task).solve(question);
    }

    public static Answer solveWithMistake(Task task, Question question, MistakeVariant mistakeVariant) {
        return new TaskSolver(task, List.of(), mistakeVariant).solve(question);
    }

    public Answer solve(Question question) {
        return switch (question) {
            case ROTATION_ANGLE -> new Radians(hasMistake(WRONG_DIRECTION) ? -computeTheta() : computeTheta());
            case RADIUS -> new Distance(computeRadius());
            case START_ANGLE -> new Radians(computeStartAngle());
            case END_ANGLE -> new Radians(computeEndAngle());
            case TARGET_ANGLE -> new Radians(computeTargetAngle());
            case SWEPT_ANGLE -> new Radians(computeSweptAngle());
            case DESCRIBED_ANGLE -> new Radians(computeAppliedAngle().toRadians());
            case CAMERA_OFFSET, GRID_OFFSET -> new Coordinates(computeOffset());
            case VIEW_POSITION, ROTATED_GRID_OFFSET -> new Coordinates(computeRotatedOffset());
            case ROTATED_POINT, ROTATED_GRID_POINT, ROTATED_VERTEX -> new Coordinates(computeRotatedPoint());
            case PIXEL -> new Coordinates(computePixel());
            case CENTRE -> new Coordinates(computeCentre());
        };
    }

    public Vec2 computeRotatedPoint() {
        if (mistakeVariant == null && priorAnswers.isEmpty()) {
            return task.computeRotatedPoint();
        }
        boolean isCounted = task.isSolvedByCounting()
                || hasMistake(SWAP_WITHOUT_NEGATION)
                || hasMistake(REFLECTED)
                || hasMistake(HALF_TURN);
        Vec2 rotatedOffset = isCounted || hasMistake(OVERWRITTEN_X) ? computeRotatedOffset() : computePolarOffset();
        // With prior answers, an ignored centre is already part of those values; only the failure to add the centre
        // back can still affect this step.
        boolean aboutOrigin = hasMistake(CENTRE_NOT_RESTORED) || (hasMistake(CENTRE_IGNORED) && priorAnswers.isEmpty());
        return aboutOrigin ? rotatedOffset : task.rotation().centre().plus(rotatedOffset);
    }

    /** The point's offset from the centre after the rotation, by the rotation matrix or by swapping coordinates. */
    public Vec2 computeRotatedOffset() {
        if (findPriorAnswer(task.level() == Level.PIXEL ? Question.VIEW_POSITION : Question.ROTATED_GRID_OFFSET)
                instanceof Coordinates prior) {
            return prior.pair();
        }
        Vec2 offset = computeOffset();
        double sign = hasVariantKind(MistakeVariant.VariantKind.NEGATED) ? -1 : 1;
        if (hasMistake(SWAP_WITHOUT_NEGATION)) {
            return new Vec2(offset.z(), offset.x()).times(sign);
        }
        return hasMistake(REFLECTED)
                ? new Vec2(-offset.x(), offset.z()).times(sign)
                : rotateByMatrix(offset, computeAppliedAngle());
    }

    public Vec2 computePixel() {
        return ExerciseViewport.projectToPixel(computeRotatedOffset(), task.height());
    }

    private Vec2 computeOffset() {
        return findPriorAnswer(task.level() == Level.PIXEL ? Question.CAMERA_OFFSET : Question.GRID_OFFSET)
                        instanceof Coordinates prior
                ? prior.pair()
                : subtractCentre(task.rotation().point());
    }

    /** The angle actually applied, including the mistake, in methods that do not use the polar angle α. */
    private Angle computeAppliedAngle() {
        Angle angle = findPriorAnswer(Question.ROTATION_ANGLE) instanceof Radians prior
                ? Angle.ofRadians(prior.radians())
                : task.rotation().angle();
        if (mistakeVariant == null) {
            return angle;
        }
        return switch (mistakeVariant.mistake()) {
            case WRONG_DIRECTION -> angle.negate();
            case HALF_TURN -> new Angle(180);
            case DEGREES_AS_RADIANS -> Angle.ofRadians(angle.degrees());
            case CALCULATOR_DEGREES -> new Angle(angle.toRadians());
            case SIN_COS_SWAPPED -> new Angle(90 - angle.degrees()); // Its sine is cos θ, and its cosine sin θ.
            default -> angle;
        };
    }

    /** The centre as the student finds it. The midpoint of a point and its image is the centre only for a half turn. */
    private Vec2 computeCentre() {
        if (hasMistake(HALF_TURN)) {
            return task.rotation().point().interpolateTo(task.computeRotatedPoint(), 0.5);
        }
        return hasMistake(CENTRE_IGNORED) ? Vec2.ZERO : task.rotation().centre();
    }

    private double computeTheta() {
        return findPriorAnswer(Question.ROTATION_ANGLE) instanceof Radians prior
                ? prior.radians()
                : task.rotation().angle().toRadians();
    }

    private double computeRadius() {
        return findPriorAnswer(Question.RADIUS) instanceof Distance prior
                ? prior.length()
                : computeOffset().length();
    }

    private double computeStartAngle() {
        return findPriorAnswer(Question.START_ANGLE) instanceof Radians prior
                ? prior.radians()
                : computePolarAngle(task.rotation().point());
    }

    private double computeTargetAngle() {
        return findPriorAnswer(Question.TARGET_ANGLE) instanceof Radians prior
                ? prior.radians()
                : computePolarAngle(task.computeRotatedPoint());
    }

    private Vec2 subtractCentre(Vec2 point) {
        return hasMistake(CENTRE_IGNORED) ? point : point.minus(task.rotation().centre());
    }

    private double computePolarAngle(Vec2 point) {
        Vec2 offset = subtractCentre(point);
        if (hasMistake(ATAN_QUADRANT)) {
            return offset.times(offset.x() < 0 ? -1 : 1).getPolarAngle();
        }
        double unsignedAngle = findPriorAnswer(Question.RADIUS) instanceof Distance prior
                ? Math.acos(offset.x() / prior.length())
                : Math.abs(offset.getPolarAngle());
        if (offset.z() >= 0 || hasMistake(ACOS_SIGN_IGNORED)) {
            return unsignedAngle;
        }
        return hasVariantKind(MistakeVariant.VariantKind.ALPHA_POSITIVE) ? 2 * Math.PI - unsignedAngle : -unsignedAngle;
    }

    private double computeEndAngle() {
        if (findPriorAnswer(Question.END_ANGLE) instanceof Radians prior) {
            return prior.radians();
        }
        double alpha = hasMistake(START_ANGLE_IGNORED) ? 0 : computeStartAngle();
        if (hasMistake(DEGREES_AS_RADIANS)) {
            return alpha + computeTheta() / RADIANS_PER_DEGREE;
        }
        if (hasVariantKind(MistakeVariant.VariantKind.ALPHA_IN_DEGREES)) {
            return alpha + computeTheta() * RADIANS_PER_DEGREE;
        }
        return hasMistake(WRONG_DIRECTION) ? alpha - computeTheta() : alpha + computeTheta();
    }

    /** The offset (R cos α′, R sin α′), including any mistake in the calculator's angle mode. */
    private Vec2 computePolarOffset() {
        boolean readAsDegrees =
                hasMistake(CALCULATOR_DEGREES) && !hasVariantKind(MistakeVariant.VariantKind.ALPHA_IN_DEGREES);
        Vec2 rotatedOffset = Vec2.fromPolar(
                computeRadius(),
                computeEndAngle()
                        * (readAsDegrees
                                ? RADIANS_PER_DEGREE
                                : hasMistake(CALCULATOR_RADIANS) ? 1 / RADIANS_PER_DEGREE : 1));
        return hasMistake(SIN_COS_SWAPPED) ? new Vec2(rotatedOffset.z(), rotatedOffset.x()) : rotatedOffset;
    }

    private double computeSweptAngle() {
        double sweptAngle = computeTargetAngle() - (hasMistake(START_ANGLE_IGNORED) ? 0 : computeStartAngle());
        return hasMistake(WRONG_DIRECTION) ? -sweptAngle : sweptAngle;
    }

    private Vec2 rotateByMatrix(Vec2 offset, Angle angle) {
        RotationMatrix matrix = RotationMatrix.of(angle);
        return hasMistake(OVERWRITTEN_X) ? BuggyRotations.rotateWithOverwrittenX(offset, matrix) : matrix.apply(offset);
    }

    private @Nullable Answer findPriorAnswer(Question question) {
        for (PriorAnswer prior : priorAnswers) {
            if (prior.question == question) {
                return prior.value;
            }
        }
        return null;
    }

    private boolean hasMistake(Mistake mistake) {
        return mistakeVariant != null && mistakeVariant.mistake() == mistake;
    }

    private boolean hasVariantKind(MistakeVariant.VariantKind kind) {
        return mistakeVariant != null && mistakeVariant.kind() == kind;
    }
}
