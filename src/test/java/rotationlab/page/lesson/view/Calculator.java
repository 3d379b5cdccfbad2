package rotationlab.page.lesson.view;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import rotationlab.display.VirtualNode;

/**
 * A test oracle that evaluates typeset MathML as a student's calculator would, independently of the expression tree.
 */
public final class Calculator {
    private static final Pattern NUMBER = Pattern.compile("\\d+(\\.\\d+)?°?");

    private final double unitsPerRadian;
    private String remainingInput;

    private Calculator(String expression, boolean inDegrees) {
        remainingInput = expression;
        unitsPerRadian = inDegrees ? Math.toDegrees(1) : 1;
    }

    public static double evaluateExpression(String expression, boolean inDegrees) {
        Calculator calculator = new Calculator(expression, inDegrees);
        double value = calculator.parseSum();
        if (!calculator.remainingInput.isEmpty()) {
            throw new IllegalArgumentException("Unparsed input in expression " + expression);
        }
        return value;
    }

    /** Asserts that the displayed operands of {@code equation} give its displayed result, when rounded half up. */
    public static void assertReproducible(VirtualNode equation, boolean inDegrees) {
        String line = toExpressionText(equation);
        List<String> sides = List.of(line.split("[=≈]", -1));
        BigDecimal displayedResult =
                new BigDecimal(sides.get(sides.size() - 1).replace("°", "").replace('−', '-'));
        double evaluatedResult = evaluateExpression(sides.get(sides.size() - 2), inDegrees);
        assertEquals(
                displayedResult,
                BigDecimal.valueOf(evaluatedResult).setScale(displayedResult.scale(), RoundingMode.HALF_UP),
                line);
        if (!line.contains("≈")) {
            assertEquals(displayedResult.doubleValue(), evaluatedResult, 1e-8, line);
        }
    }

    /** Converts MathML to the linear notation that {@link #evaluateExpression} accepts. */
    public static String toExpressionText(VirtualNode node) {
        String childText =
                node.getChildren().stream().map(Calculator::toExpressionText).collect(Collectors.joining());
        return switch (node.getTagName()) {
            case "" -> node.getTextContent();
            case "span" -> "";
            case "msqrt" -> "√(" + childText + ")";
            case "msup" -> toExpressionText(node.getChildren().get(0)) + "²";
            case "mfrac" ->
                "((" + toExpressionText(node.getChildren().get(0)) + ")/("
                        + toExpressionText(node.getChildren().get(1)) + "))";
            default -> childText;
        };
    }

    private double parseSum() {
        double value = parseProduct();
        while (remainingInput.startsWith("+") || remainingInput.startsWith("−")) {
            value += tryConsume("+") ? parseProduct() : tryConsume("−") ? -parseProduct() : 0;
        }
        return value;
    }

    private double parseProduct() {
        double value = parseFactor();
        while (remainingInput.startsWith("·") || remainingInput.startsWith("/")) {
            value = tryConsume("·") ? value * parseFactor() : tryConsume("/") ? value / parseFactor() : value;
        }
        return value;
    }

    private double parseFactor() {
        if (tryConsume("−")) {
            return -parseFactor();
        } else if (tryConsume("√")) {
            return Math.sqrt(parseFactor());
        } else if (tryConsume("cos")) {
            return Math.cos(parseFactor() / unitsPerRadian);
        } else if (tryConsume("sin")) {
            return Math.sin(parseFactor() / unitsPerRadian);
        } else if (tryConsume("arccos")) {
            return Math.acos(parseFactor()) * unitsPerRadian;
        } else if (tryConsume("atan2(")) {
            double dz = parseSum();
            tryConsume(",");
            double angle = Math.atan2(dz, parseSum());
            tryConsume(")");
            return angle * unitsPerRadian;
        }
        double value = parseAtom();
        return tryConsume("²") ? value * value : value;
    }

    private double parseAtom() {
        if (tryConsume("π")) {
            return Math.PI;
        }
        if (tryConsume("(")) {
            double value = parseSum();
            tryConsume(")");
            return value;
        }
        Matcher number = NUMBER.matcher(remainingInput);
        if (!number.lookingAt() || !tryConsume(number.group())) {
            throw new IllegalArgumentException("Expected a number at " + remainingInput);
        }
        return Double.parseDouble(number.group().replace("°", ""));
    }

    private boolean tryConsume(String token) {
        boolean found = remainingInput.startsWith(token);
        remainingInput = found ? remainingInput.substring(token.length()) : remainingInput;
        return found;
    }
}
