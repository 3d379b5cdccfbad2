package rotationlab.rotation;

import static rotationlab.rotation.StepKind.ADD_ANGLE;
import static rotationlab.rotation.StepKind.ADD_CENTRE_X;
import static rotationlab.rotation.StepKind.ADD_CENTRE_Z;
import static rotationlab.rotation.StepKind.CHECK;
import static rotationlab.rotation.StepKind.CONVERT_ANGLE;
import static rotationlab.rotation.StepKind.CORRECT_SIGN;
import static rotationlab.rotation.StepKind.NEW_X;
import static rotationlab.rotation.StepKind.NEW_Z;
import static rotationlab.rotation.StepKind.POLAR;
import static rotationlab.rotation.StepKind.RADIUS;
import static rotationlab.rotation.StepKind.ROTATE_X;
import static rotationlab.rotation.StepKind.ROTATE_Z;
import static rotationlab.rotation.StepKind.SUBTRACT_CENTRE;

import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.Keyed;

/** The four methods of solving a rotation, each a sequence of steps. Step numbers start at 1. */
@SuppressWarnings("ImmutableEnumChecker") // The array never leaves this class.
public enum SolutionMethod implements Keyed {
    ACOS("acos", CONVERT_ANGLE, RADIUS, StepKind.ACOS, CORRECT_SIGN, ADD_ANGLE, NEW_X, NEW_Z, CHECK),
    ATAN2("atan2", CONVERT_ANGLE, RADIUS, StepKind.ATAN2, ADD_ANGLE, NEW_X, NEW_Z, CHECK),
    MATRIX("matrix", CONVERT_ANGLE, SUBTRACT_CENTRE, POLAR, ROTATE_X, ROTATE_Z, ADD_CENTRE_X, ADD_CENTRE_Z, CHECK),
    SQUARES(
            "squares",
            StepKind.CLASSIFY_ANGLE,
            StepKind.COUNT_SQUARES,
            StepKind.SWAP_COMPONENTS,
            StepKind.CHOOSE_SIGNS,
            StepKind.ADD_CENTRE,
            CHECK);

    private final String key;
    private final StepKind[] stepKinds;

    SolutionMethod(String key, StepKind... stepKinds) {
        this.key = key;
        this.stepKinds = stepKinds;
    }

    @Override
    public String key() {
        return key;
    }

    /** {@link #SQUARES} requires a multiple of 90°; the other methods accept any angle. */
    public boolean canSolve(Angle angle) {
        return this != SQUARES || angle.isMultipleOf(90);
    }

    /** Returns this method if it supports {@code angle}, and otherwise {@link #ACOS}. */
    public SolutionMethod resolveForAngle(Angle angle) {
        return canSolve(angle) ? this : ACOS;
    }

    /** Returns an independent method, with which the last step verifies this method's result. */
    public SolutionMethod getCrossCheckMethod() {
        return this == MATRIX ? ATAN2 : MATRIX;
    }

    /** Returns the rotated point relative to the centre. */
    Vec2 computeRotatedOffset(Rotation rotation) {
        return switch (this) {
            case ACOS -> rotation.solveByAcos().rotatedOffset();
            case ATAN2 -> rotation.solveByAtan2().rotatedOffset();
            case MATRIX -> rotation.rotateOffsetByMatrix();
            case SQUARES -> rotation.rotateOffsetByQuarterTurns();
        };
    }

    public Vec2 computeRotatedPoint(Rotation rotation) {
        return switch (this) {
            case ACOS -> rotation.solveByAcos().rotatedPoint();
            case ATAN2 -> rotation.solveByAtan2().rotatedPoint();
            case MATRIX -> rotation.rotateByMatrix();
            case SQUARES -> rotation.rotateByQuarterTurns();
        };
    }

    public int getStepCount() {
        return stepKinds.length;
    }

    public StepKind getStepKind(int stepNumber) {
        return stepKinds[stepNumber - 1];
    }

    /** Returns the number of the step of this kind, or 0 if the method has none. */
    public int findStepNumber(StepKind stepKind) {
        int stepNumber = stepKinds.length;
        while (stepNumber > 0 && getStepKind(stepNumber) != stepKind) {
            stepNumber--;
        }
        return stepNumber;
    }
}
