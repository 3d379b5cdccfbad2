package rotationlab.display;

import static rotationlab.display.VirtualNode.createElement;

import rotationlab.display.Expression.FormatOptions;
import rotationlab.math.Vec2;

/** The call atan2(dz, dx), which is the only function with two arguments. */
public record Atan2Expression(Expression dz, Expression dx, AngleUnit unit) implements Expression {
    @Override
    public double evaluateAsDisplayed(FormatOptions options) {
        return unit.fromRadians(
                new Vec2(dx.evaluateAsDisplayed(options), dz.evaluateAsDisplayed(options)).getPolarAngle());
    }

    @Override
    public boolean isExact(FormatOptions options) {
        return dz.isExact(options) && dx.isExact(options);
    }

    @Override
    public VirtualNode toMathMl(FormatOptions options, boolean first) {
        VirtualNode arguments = createElement("mrow")
                .add(dz.toMathMl(options, true))
                .add(createElement("mo").add(options.formatter().getListSeparator()))
                .add(dx.toMathMl(options, true));
        return FunctionCallExpression.renderCall("atan2", Expression.wrapInBrackets(arguments));
    }
}
