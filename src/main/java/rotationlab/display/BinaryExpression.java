package rotationlab.display;

import static rotationlab.display.VirtualNode.createElement;

import java.util.List;
import rotationlab.display.Expression.FormatOptions;

/** A sum, difference, product or fraction. */
record BinaryExpression(Expression left, char operator, Expression right) implements Expression {
    /** Rewrites a + (b ± c) as the left-associative (a + b) ± c, so that a long line can wrap between its terms. */
    static Expression createSum(Expression left, Expression right) {
        return right instanceof BinaryExpression rightSum && isSum(rightSum)
                ? new BinaryExpression(createSum(left, rightSum.left), rightSum.operator, rightSum.right)
                : new BinaryExpression(left, '+', right);
    }

    static boolean isSum(Expression term) {
        return term instanceof BinaryExpression operation && (operation.operator == '+' || operation.operator == '−');
    }

    @Override
    public double evaluateAsDisplayed(FormatOptions options) {
        double leftValue = left.evaluateAsDisplayed(options);
        double rightValue = right.evaluateAsDisplayed(options);
        return operator == '+'
                ? leftValue + rightValue
                : operator == '−'
                        ? leftValue - rightValue
                        : operator == '·' ? leftValue * rightValue : leftValue / rightValue;
    }

    @Override
    public boolean isExact(FormatOptions options) {
        return left.isExact(options) && right.isExact(options);
    }

    @Override
    public VirtualNode toMathMl(FormatOptions options, boolean isLeading) {
        if (operator == '/') {
            return createElement("mfrac").add(left.toMathMl(options, true)).add(right.toMathMl(options, true));
        }
        return appendRightOperand(
                createElement("mrow").add(renderOperand(left, options, isLeading, operator == '·')), options);
    }

    @Override
    public void appendMathMlSegments(List<VirtualNode> segments, FormatOptions options) {
        if (isSum(this)) {
            left.appendMathMlSegments(segments, options);
            segments.add(appendRightOperand(createElement("mrow"), options));
        } else {
            segments.add(toMathMl(options, true));
        }
    }

    /** WebKit omits an {@code mo} minus if the first font lacks the glyph, so a minus is an {@code mtext} element. */
    private static VirtualNode renderOperator(char operator) {
        return (operator == '−' ? createElement("mtext") : createElement("mo").setAttribute("form", "infix"))
                .add("" + operator);
    }

    private VirtualNode appendRightOperand(VirtualNode row, FormatOptions options) {
        return row.add(renderOperator(operator)).add(renderOperand(right, options, false, operator != '+'));
    }

    private static VirtualNode renderOperand(
            Expression term, FormatOptions options, boolean isLeading, boolean bracketsSums) {
        return bracketsSums && isSum(term)
                ? Expression.wrapInBrackets(term.toMathMl(options, true))
                : term.toMathMl(options, isLeading);
    }
}
