package rotationlab.display;

/** The unary functions of a formula. */
public enum MathFunction {
    SQUARE("²"),
    SQUARE_ROOT("√"),
    NEGATION("−"),
    COS("cos"),
    SIN("sin"),
    ARCCOS("arccos"),
    /** An arccos whose sign the student must choose. It evaluates to the principal value, 0 to π. */
    PLUS_MINUS_ARCCOS("±arccos");

    final String symbol;

    MathFunction(String symbol) {
        this.symbol = symbol;
    }

    public Expression of(Expression argument) {
        return of(argument, AngleUnit.RADIANS);
    }

    /** Creates a call of this function in which angles are measured in {@code unit}. */
    public Expression of(Expression argument, AngleUnit unit) {
        return new FunctionCallExpression(this, argument, unit);
    }

    double apply(double value, AngleUnit unit) {
        return switch (this) {
            case SQUARE -> value * value;
            case SQUARE_ROOT -> Math.sqrt(value);
            case NEGATION -> -value;
            case COS -> Math.cos(unit.toRadians(value));
            case SIN -> Math.sin(unit.toRadians(value));
            case ARCCOS, PLUS_MINUS_ARCCOS -> unit.fromRadians(Math.acos(value));
        };
    }
}
