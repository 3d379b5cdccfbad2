package rotationlab.display;

import static rotationlab.display.VirtualNode.createElement;

import rotationlab.display.Expression.FormatOptions;

/** A unary function applied to an argument. */
record FunctionCallExpression(MathFunction function, Expression argument, AngleUnit unit) implements Expression {
    @Override
    public double evaluateAsDisplayed(FormatOptions options) {
        return function.apply(argument.evaluateAsDisplayed(options), unit);
    }

    @Override
    public boolean isExact(FormatOptions options) {
        return argument.isExact(options);
    }

    @Override
    public VirtualNode toMathMl(FormatOptions options, boolean first) {
        VirtualNode argumentNode = argument.toMathMl(options, true);
        VirtualNode operand = BinaryExpression.isSum(argument)
                ? Expression.wrapInBrackets(argumentNode)
                : argument.toMathMl(options, false);
        return switch (function) {
            case SQUARE ->
                createElement("msup").add(operand).add(createElement("mn").add("2"));
            case SQUARE_ROOT -> createElement("msqrt").add(argumentNode);
            case NEGATION ->
                createElement("mrow")
                        .add(createElement("mtext", "sign").add(function.symbol))
                        .add(operand);
            case COS, SIN, ARCCOS, PLUS_MINUS_ARCCOS -> renderCall(function.symbol, operand);
        };
    }

    static VirtualNode renderCall(String functionName, VirtualNode operand) {
        return createElement("mrow")
                .add(createElement("mi", "function").add(functionName))
                .add(operand);
    }
}
