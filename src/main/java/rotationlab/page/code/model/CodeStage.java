package rotationlab.page.code.model;

import rotationlab.text.Keyed;

/** The seven functions that the student writes, then the whole program. A stage's key is its function's name. */
public enum CodeStage implements Keyed {
    PROJECT("project", "p, width, height", "{ x: 0, y: 0 }"),
    FROM_EYE("fromEye", "p, eye", "{ x: p.x, y: p.y, z: p.z }"),
    TURN("turn", "p, angle", "{ x: p.x, y: p.y, z: p.z }"),
    WALK("walk", "eye, stride", "{ x: eye.x, y: eye.y, z: eye.z + stride, yaw: eye.yaw }"),
    CUT("cut", "a, b, near", "{ x: a.x, y: a.y, z: a.z }"),
    DEPTH("depth", "corners", "0"),
    LIGHT("light", "z, reach", "1"),
    PROGRAM("program", "", "");

    public static final int FUNCTION_COUNT = 7;

    private final String key;
    private final String parameters;
    private final String starterExpression;

    CodeStage(String key, String parameters, String starterExpression) {
        this.key = key;
        this.parameters = parameters;
        this.starterExpression = starterExpression;
    }

    @Override
    public String key() {
        return key;
    }

    String getParameterList() {
        return parameters;
    }

    /** Returns the position of this stage, from 1. */
    @SuppressWarnings("EnumOrdinal")
    public int getNumber() {
        return ordinal() + 1;
    }

    public CodeStage getNext() {
        return this == PROGRAM ? this : values()[getNumber()];
    }

    public CodeStage getPrevious() {
        return this == PROJECT ? this : values()[getNumber() - 2];
    }

    /** Returns the editor's initial code. It runs, but the preview shows the defect that this stage fixes. */
    public String getStarterCode() {
        return "function " + key + "(" + parameters + ") {\n  return " + starterExpression + ";\n}";
    }

    /** Returns the property names of the function's result, or one empty name if it returns a number. */
    public String[] getResultFields() {
        return switch (this) {
            case PROJECT -> new String[] {"x", "y"};
            case FROM_EYE, TURN, CUT -> new String[] {"x", "y", "z"};
            case WALK -> new String[] {"x", "y", "z", "yaw"};
            case DEPTH, LIGHT, PROGRAM -> new String[] {""};
        };
    }
}
