package rotationlab.display;

import static rotationlab.display.VirtualNode.createElement;

import java.util.List;
import rotationlab.text.NumberFormatter;

/**
 * A node of a formula's expression tree. The same tree is typeset with symbols, typeset with values, and evaluated from
 * those displayed values, so the three cannot disagree.
 */
public interface Expression {
    /** Whether values are displayed as symbols, or as numbers with {@code extraDecimalPlaces} beyond their default. */
    record FormatOptions(NumberFormatter formatter, boolean isSymbolic, int extraDecimalPlaces) {}

    /** Evaluates the expression with its operands rounded as they are displayed. */
    double evaluateAsDisplayed(FormatOptions options);

    /** Whether every operand is displayed without rounding error. */
    boolean isExact(FormatOptions options);

    /** Typesets the expression. Unless {@code isLeading} (first in its row), a negative number is put in brackets. */
    VirtualNode toMathMl(FormatOptions options, boolean isLeading);

    /** Appends the MathML as segments, between which a long line may wrap. */
    default void appendMathMlSegments(List<VirtualNode> segments, FormatOptions options) {
        segments.add(toMathMl(options, true));
    }

    default Expression plus(Expression other) {
        return BinaryExpression.createSum(this, other);
    }

    default Expression minus(Expression other) {
        return new BinaryExpression(this, '−', other);
    }

    default Expression times(Expression other) {
        return new BinaryExpression(this, '·', other);
    }

    default Expression divideBy(Expression other) {
        return new BinaryExpression(this, '/', other);
    }

    default Expression toSquare() {
        return MathFunction.SQUARE.of(this);
    }

    default Expression toSquareRoot() {
        return MathFunction.SQUARE_ROOT.of(this);
    }

    default Expression negate() {
        return MathFunction.NEGATION.of(this);
    }

    /** The brackets do not stretch, because stretching requires a maths font that some devices lack. */
    static VirtualNode wrapInBrackets(VirtualNode content) {
        return createElement("mrow")
                .add(createElement("mo").setAttribute("stretchy", "false").add("("))
                .add(content)
                .add(createElement("mo").setAttribute("stretchy", "false").add(")"));
    }
}
