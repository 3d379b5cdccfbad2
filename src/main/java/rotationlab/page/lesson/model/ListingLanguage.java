package rotationlab.page.lesson.model;

import rotationlab.text.Keyed;

/** The syntax of each programming language of the code listing. The runnable BASIC dialect is Yabasic. */
public enum ListingLanguage implements Keyed {
    BASIC("basic"),
    JAVA("java"),
    JAVASCRIPT("javascript"),
    PYTHON("python");

    /** The functions that the listing calls, with their names in classic BASIC, Yabasic and the other languages. */
    public enum BuiltInFunction {
        SQUARE_ROOT("SQR", "SQRT", "sqrt"),
        ACOS("ACOS", "ACOS", "acos"),
        ATAN2("ATAN2", "ATAN", "atan2"),
        COS("COS", "COS", "cos"),
        SIN("SIN", "SIN", "sin");

        public final String classicBasicName;
        private final String yabasicName;
        private final String libraryName;

        BuiltInFunction(String classicBasicName, String yabasicName, String libraryName) {
            this.classicBasicName = classicBasicName;
            this.yabasicName = yabasicName;
            this.libraryName = libraryName;
        }
    }

    private final String key;

    ListingLanguage(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }

    public String getFunctionName(BuiltInFunction function) {
        return this == BASIC ? function.yabasicName : (this == PYTHON ? "math." : "Math.") + function.libraryName;
    }

    public String getPiConstant() {
        return this == BASIC ? "PI" : this == PYTHON ? "math.pi" : "Math.PI";
    }

    public String formatSquare(String value) {
        return this == JAVA ? "Math.pow(" + value + ", 2)" : "(" + value + (this == BASIC ? ")^2" : ") ** 2");
    }

    /** Formats the declaration and initialization of a variable. */
    public String formatDeclaration(String variable, String value) {
        return (this == JAVA ? "double " : this == JAVASCRIPT ? "let " : "") + formatAssignment(variable, value);
    }

    public String formatAssignment(String variable, String value) {
        return variable + " = " + value + (hasBraces() ? ";" : "");
    }

    /** Formats the header of a conditional with a single statement. */
    public String formatIf(String condition) {
        return this == BASIC
                ? "IF " + condition + " THEN"
                : this == PYTHON ? "if " + condition + ":" : "if (" + condition + ")";
    }

    /** Formats the header of a conditional block, which {@link #formatIfBlockEnd} closes. */
    public String formatIfBlockStart(String condition) {
        return formatIf(condition) + (hasBraces() ? " {" : "");
    }

    public String formatIfBlockEnd() {
        return this == BASIC ? "END IF" : this == PYTHON ? "" : "}";
    }

    public String formatComment(String text) {
        return (this == BASIC ? "REM " : this == PYTHON ? "# " : "// ") + text;
    }

    public String formatPrint(String first, String second) {
        return switch (this) {
            case BASIC -> "PRINT " + first + ", " + second;
            case JAVA -> "System.out.println(" + first + " + \" \" + " + second + ");";
            case JAVASCRIPT -> "console.log(" + first + ", " + second + ");";
            case PYTHON -> "print(" + first + ", " + second + ")";
        };
    }

    private boolean hasBraces() {
        return this == JAVA || this == JAVASCRIPT;
    }
}
