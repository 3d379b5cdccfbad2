package rotationlab.page.code.model;

import rotationlab.text.Keyed;

/** The mistakes that grading can diagnose. A mistake that the practice page also diagnoses has the same verdict. */
enum CodeMistake implements Keyed {
    MISSING_RETURN("missing-return"),
    WRONG_TYPE("wrong-type"),
    MISSING_PART("missing-part"),
    NOT_A_NUMBER("not-a-number"),
    CARET("caret"),
    SHARED_STATE("shared-state"),
    SHARED_RESULT("shared-result", "shared-state"),
    CHANGED_ARGUMENT("changed-argument"),
    CYRILLIC_NAME("cyrillic-name"),
    UNINITIALISED("uninitialised", "not-a-number"),
    FOR_IN("for-in", "not-a-number"),

    Y_NOT_FLIPPED("y-not-flipped"),
    NO_DIVIDE("no-divide"),
    NOT_CENTRED("not-centred"),
    NOT_SCALED("not-scaled"),
    HEIGHT_SCALE("height-scale"),

    EYE_ADDED("eye-added"),
    EYE_MINUS_POINT("eye-minus-point"),
    HEIGHT_UNCHANGED("height-kept"),

    CLOCKWISE("clockwise"),
    ACOS_MIRROR("acos-mirror"),
    ATAN_QUADRANT("atan-quadrant"),
    ATAN2_SWAPPED("atan2-swapped"),
    OVERWRITTEN_X("overwritten-x"),
    SIN_COS_SWAPPED("sin-cos-swapped"),
    SAME_SIGNS("same-signs"),
    DEGREES("degrees"),
    TURN_TO("turn-to"),
    ZERO_RADIUS("zero-radius"),

    WALK_CLOCKWISE("walk-clockwise", "clockwise"),
    WALK_SWAPPED("walk-swapped", "sin-cos-swapped"),
    BACKWARDS("backwards"),
    STEP_ONLY("step-only"),

    WRONG_END("wrong-end"),
    NOT_SLID("not-slid"),
    CUT_AT_ZERO("cut-at-zero"),
    START_NOT_ADDED("start-not-added"),

    REVERSED("reversed"),
    NOT_AVERAGED("not-averaged"),
    ONE_CORNER("one-corner"),

    NOT_CLAMPED("not-clamped"),
    INVERTED("inverted"),
    BRACKETS("brackets");

    private final String key;
    private final String verdict;

    CodeMistake(String key) {
        this(key, key);
    }

    CodeMistake(String key, String verdict) {
        this.key = key;
        this.verdict = verdict;
    }

    @Override
    public String key() {
        return key;
    }

    String getVerdict() {
        return verdict;
    }
}
