package rotationlab.rotation;

import rotationlab.text.Keyed;

/** The operation that a lesson step performs. Each {@link SolutionMethod} is a sequence of these. */
public enum StepKind implements Keyed {
    CONVERT_ANGLE("turn"),
    RADIUS("radius"),
    ACOS("acos"),
    CORRECT_SIGN("side"),
    ATAN2("atan2"),
    SUBTRACT_CENTRE("shift"),
    POLAR("polar"),
    ADD_ANGLE("add"),
    ROTATE_X("turnX"),
    ROTATE_Z("turnZ"),
    NEW_X("newX"),
    NEW_Z("newZ"),
    ADD_CENTRE_X("backX"),
    ADD_CENTRE_Z("backZ"),
    CLASSIFY_ANGLE("quarters"),
    COUNT_SQUARES("count"),
    SWAP_COMPONENTS("swap"),
    CHOOSE_SIGNS("signs"),
    ADD_CENTRE("addBack"),
    CHECK("check");

    private final String key;

    StepKind(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }

    /** Whether the step uses the polar angle α, which is undefined for a point at the centre. */
    public boolean needsPolarAngle() {
        return this == ACOS || this == CORRECT_SIGN || this == ATAN2 || this == POLAR || this == ADD_ANGLE;
    }

    /** Whether the figure animates the rotation when this step begins. */
    public boolean isRotationAnimated() {
        return this == ADD_ANGLE || this == ROTATE_X || this == SWAP_COMPONENTS;
    }

    /** Whether the code listing skips this step when R is 0. */
    public boolean isSkippedAtCentre() {
        return (needsPolarAngle() && this != POLAR) || this == NEW_X || this == NEW_Z;
    }
}
