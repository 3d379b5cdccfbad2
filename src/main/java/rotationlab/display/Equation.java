package rotationlab.display;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.Expression.FormatOptions;
import rotationlab.math.Numerics;
import rotationlab.text.NumberFormatter;

/**
 * An equation of a worked solution, displayed as a symbolic formula, the formula with values substituted, and the
 * result.
 *
 * <p>The result is computed at full precision and rounded only for display. The substituted values get as many extra
 * decimal places as make the equation <i>reproducible</i>: entered into a calculator as displayed, they give a value
 * that rounds to the displayed result.
 */
public record Equation(NamedValue result, Expression formula) {
    private static final int MAX_EXTRA_DECIMAL_PLACES = 12;

    public static Equation of(NamedValue result, Expression formula) {
        return new Equation(result, formula);
    }

    /** Whether the equation is reproducible with at most {@link #MAX_EXTRA_DECIMAL_PLACES} extra decimal places. */
    public boolean isReproducible(NumberFormatter formatter) {
        return isReproducibleWith(chooseFormatOptions(formatter));
    }

    /** Whether the operands are displayed with more than their default decimal places. */
    public boolean needsExtraDecimalPlaces(NumberFormatter formatter) {
        return !isReproducibleWith(new FormatOptions(formatter, false, 0));
    }

    /** Evaluates the formula from operands rounded to their default decimal places. */
    public double evaluateWithDefaultRounding(NumberFormatter formatter) {
        return formula.evaluateAsDisplayed(new FormatOptions(formatter, false, 0));
    }

    /**
     * Typesets the symbolic, substituted and result rows, aligned at their equals signs.
     *
     * @param derivation earlier symbolic forms of the formula, displayed above those rows
     */
    public VirtualNode toMathMl(NumberFormatter formatter, Expression... derivation) {
        FormatOptions options = chooseFormatOptions(formatter);
        List<List<VirtualNode>> rows = new ArrayList<>();
        for (Expression earlierForm : derivation) {
            rows.add(renderRightSide("=", earlierForm, new FormatOptions(formatter, true, 0)));
        }
        rows.add(renderRightSide("=", formula, new FormatOptions(formatter, true, 0)));
        rows.add(renderRightSide(formula.isExact(options) ? "=" : "≈", formula, options));
        rows.add(renderResult(options));
        return layoutRows(result, rows, formatter);
    }

    /** Typesets the substituted formula and the result on one row, optionally below the symbolic row. */
    public VirtualNode toCompactMathMl(NumberFormatter formatter, boolean includesSymbolicRow) {
        FormatOptions options = chooseFormatOptions(formatter);
        List<List<VirtualNode>> rows = new ArrayList<>();
        if (includesSymbolicRow) {
            rows.add(renderRightSide("=", formula, new FormatOptions(formatter, true, 0)));
        }
        List<VirtualNode> substitutedRow = renderRightSide(formula.isExact(options) ? "=" : "≈", formula, options);
        substitutedRow.add(renderResult(options).get(0));
        rows.add(substitutedRow);
        return layoutRows(result, rows, formatter);
    }

    private FormatOptions chooseFormatOptions(NumberFormatter formatter) {
        FormatOptions options = new FormatOptions(formatter, false, 0);
        while (options.extraDecimalPlaces() < MAX_EXTRA_DECIMAL_PLACES && !isReproducibleWith(options)) {
            options = new FormatOptions(formatter, false, options.extraDecimalPlaces() + 1);
        }
        return options;
    }

    /** A rounding tie counts as not reproducible, because calculators and students break ties differently. */
    private boolean isReproducibleWith(FormatOptions options) {
        double error = formula.evaluateAsDisplayed(options)
                - options.formatter().roundToDecimalPlaces(result.value(), result.decimalPlaces());
        return Math.abs(error) * Numerics.computePowerOfTen(result.decimalPlaces()) < 0.5 - 1e-8;
    }

    private List<VirtualNode> renderResult(FormatOptions options) {
        FormatOptions defaultOptions = new FormatOptions(options.formatter(), false, 0);
        return renderRightSide(
                formula.isExact(options) && result.isExact(defaultOptions) ? "=" : "≈", result, defaultOptions);
    }

    private static List<VirtualNode> renderRightSide(String relation, Expression term, FormatOptions options) {
        List<VirtualNode> segments = new ArrayList<>();
        term.appendMathMlSegments(segments, options);
        segments.set(
                0,
                createElement("mrow")
                        .add(createElement("mo").setAttribute("form", "infix").add(relation))
                        .add(segments.get(0)));
        return segments;
    }

    /**
     * MathML does not wrap, so each segment is a separate {@code math} element. The CSS uses {@code --length} to shrink
     * a segment that would overflow.
     */
    private static VirtualNode layoutRows(
            NamedValue leftSide, List<List<VirtualNode>> rows, NumberFormatter formatter) {
        VirtualNode block = createElement("div", "equation")
                .add(createElement("math").add(leftSide.toMathMl(new FormatOptions(formatter, true, 0), true)));
        int maxSegmentLength = 1;
        for (List<VirtualNode> segments : rows) {
            VirtualNode row = createElement("div");
            for (VirtualNode segment : segments) {
                row.add(createElement("math")
                        .setAttribute("displaystyle", "true")
                        .add(segment));
                maxSegmentLength =
                        Math.max(maxSegmentLength, segment.getTextContent().length());
            }
            block.add(row);
        }
        return block.setAttribute("style", "--length:" + maxSegmentLength);
    }
}
