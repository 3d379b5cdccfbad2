package rotationlab.display;

import static rotationlab.display.VirtualNode.createElement;

import rotationlab.display.Expression.FormatOptions;
import rotationlab.math.Numerics;
import rotationlab.text.NumberFormatter;

/** A named operand of a formula: its full-precision value, and the default decimal places for its display. */
public record NamedValue(String symbol, ColourRole colourRole, double value, int decimalPlaces, String unit)
        implements Expression {
    private static final int SYMBOLIC_CONSTANT = -1;

    public NamedValue {
        decimalPlaces = decimalPlaces == SYMBOLIC_CONSTANT ? decimalPlaces : resolveRoundingTie(value, decimalPlaces);
    }

    public static NamedValue of(QuantitySymbol symbol, double value, int decimalPlaces) {
        return new NamedValue(symbol.getText(), symbol.getColourRole(), value, decimalPlaces, "");
    }

    /** Creates a value with the colour role {@link ColourRole#PLAIN}. */
    public static NamedValue of(String name, double value, int decimalPlaces) {
        return new NamedValue(name, ColourRole.PLAIN, value, decimalPlaces, "");
    }

    /**
     * Returns {@code decimalPlaces}, plus 1 if {@code value} is a rounding tie such as 1.005 at 2 places, which a
     * double may round down and a student rounds up.
     */
    public static int resolveRoundingTie(double value, int decimalPlaces) {
        double scaledValue = Math.abs(value) * Numerics.computePowerOfTen(decimalPlaces);
        return scaledValue < 1e12 && Math.abs(scaledValue % 1 - 0.5) < 1e-7 + 1e-15 * scaledValue
                ? decimalPlaces + 1
                : decimalPlaces;
    }

    /** Creates a constant, such as π or 180, that is displayed as its symbol even when values are substituted. */
    public static NamedValue ofConstant(String symbol, double value) {
        return new NamedValue(symbol, ColourRole.PLAIN, value, SYMBOLIC_CONSTANT, "");
    }

    public NamedValue withUnit(String newUnit) {
        return new NamedValue(symbol, colourRole, value, decimalPlaces, newUnit);
    }

    public String formatValue(NumberFormatter formatter) {
        return formatter.formatCompact(value, decimalPlaces) + unit;
    }

    /** Formats the symbol, relation and value, such as "R ≈ 76.16". */
    public String formatStatement(NumberFormatter formatter) {
        return symbol + " " + formatter.getRelationSymbol(value, decimalPlaces) + " " + formatValue(formatter);
    }

    /** Returns the MathML equivalent of {@link #formatStatement}. */
    public VirtualNode renderStatement(NumberFormatter formatter) {
        return createElement("math")
                .add(toMathMl(new FormatOptions(formatter, true, 0), true))
                .add(createElement("mo")
                        .setColourRole(colourRole)
                        .add(formatter.getRelationSymbol(value, decimalPlaces)))
                .add(toMathMl(new FormatOptions(formatter, false, 0), true));
    }

    @Override
    public double evaluateAsDisplayed(FormatOptions options) {
        return decimalPlaces == SYMBOLIC_CONSTANT
                ? value
                : options.formatter().roundToDecimalPlaces(value, decimalPlaces + options.extraDecimalPlaces());
    }

    @Override
    public boolean isExact(FormatOptions options) {
        return decimalPlaces == SYMBOLIC_CONSTANT
                || options.formatter().isExact(value, decimalPlaces + options.extraDecimalPlaces());
    }

    @Override
    public VirtualNode toMathMl(FormatOptions options, boolean isLeading) {
        if (decimalPlaces == SYMBOLIC_CONSTANT) {
            return createElement("mn").add(symbol);
        }
        if (options.isSymbolic()) {
            return renderSymbol().setColourRole(colourRole);
        }
        String number = options.formatter().formatCompact(value, decimalPlaces + options.extraDecimalPlaces());
        VirtualNode numberNode = createElement("mn").setColourRole(colourRole).add(number + unit);
        return isLeading || !number.startsWith("−") ? numberNode : Expression.wrapInBrackets(numberNode);
    }

    private VirtualNode renderSymbol() {
        if (symbol.endsWith("₀")) {
            return createElement("msub")
                    .add(createElement("mi").add(symbol.substring(0, symbol.length() - 1)))
                    .add(createElement("mn").add("0"));
        }
        int spaceIndex = symbol.indexOf(' ');
        if (spaceIndex > 0) {
            return FunctionCallExpression.renderCall(
                    symbol.substring(0, spaceIndex), createElement("mi").add(symbol.substring(spaceIndex + 1)));
        }
        return createElement("mi").add(symbol);
    }
}
