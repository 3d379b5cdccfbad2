package rotationlab.exercise.task;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.Keyed;

/**
 * The common mistakes, which {@link TaskSolver} simulates. Declaration order is priority: if several match an answer,
 * the first is reported, so those that involve no trigonometry come first.
 */
public enum Mistake implements Keyed {
    WRONG_DIRECTION("clockwise"),
    CENTRE_IGNORED("no-pivot"),
    CENTRE_NOT_RESTORED("pivot-not-restored"),
    SWAP_WITHOUT_NEGATION("swap-no-sign"),
    REFLECTED("reflected"),
    HALF_TURN("half-turn"),
    DEGREES_AS_RADIANS("degrees-added"),
    CALCULATOR_DEGREES("calculator-degrees"),
    START_ANGLE_IGNORED("turn-to"),
    ACOS_SIGN_IGNORED("acos-mirror"),
    ATAN_QUADRANT("atan-quadrant"),
    OVERWRITTEN_X("overwritten-x"),
    SIN_COS_SWAPPED("sin-cos-swapped"),
    CALCULATOR_RADIANS("calculator-radians");

    private final String key;

    Mistake(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }

    /**
     * Lists the mistakes that can affect the solution of {@code task}. For example, ignoring the sign of ACOS has no
     * effect above the centre.
     */
    public static List<Mistake> listApplicable(Task task) {
        Rotation rotation = task.rotation();
        double degrees = rotation.angle().degrees();
        boolean asksPixel = task.level() == Level.PIXEL;
        boolean asksAngle = task.level() == Level.FIND_ANGLE || task.level() == Level.DESCRIBE;
        boolean asksPoint = !asksPixel && !asksAngle;
        boolean usesTrigonometry = !task.isSolvedByCounting();
        boolean hasOffsetCentre = rotation.centre().length() > 0;
        boolean hasNonZeroSine = degrees % 180 != 0;
        boolean isQuarterTurn = hasNonZeroSine && degrees % 90 == 0;
        Vec2 startOffset = rotation.computeOffset();
        Vec2 endOffset = asksAngle ? task.computeRotatedPoint().minus(rotation.centre()) : startOffset;
        List<Mistake> applicable = new ArrayList<>();
        for (Mistake mistake : values()) {
            boolean applies = switch (mistake) {
                case WRONG_DIRECTION -> hasNonZeroSine;
                case CENTRE_IGNORED -> hasOffsetCentre;
                case CENTRE_NOT_RESTORED -> hasOffsetCentre && asksPoint;
                case SWAP_WITHOUT_NEGATION -> isQuarterTurn && asksPoint;
                case REFLECTED -> degrees % 90 == 0 && degrees % 360 != 0 && asksPoint;
                case HALF_TURN -> isQuarterTurn && (asksPoint || task.level() == Level.DESCRIBE);
                case DEGREES_AS_RADIANS, CALCULATOR_DEGREES, SIN_COS_SWAPPED -> usesTrigonometry && !asksAngle;
                case START_ANGLE_IGNORED -> usesTrigonometry && !asksPixel;
                case ACOS_SIGN_IGNORED -> usesTrigonometry && !asksPixel && (startOffset.z() < 0 || endOffset.z() < 0);
                case ATAN_QUADRANT -> usesTrigonometry && !asksPixel && (startOffset.x() < 0 || endOffset.x() < 0);
                case OVERWRITTEN_X -> usesTrigonometry && hasNonZeroSine && !asksAngle;
                case CALCULATOR_RADIANS -> usesTrigonometry && asksPoint;
            };
            if (applies) {
                applicable.add(mistake);
            }
        }
        return applicable;
    }
}
