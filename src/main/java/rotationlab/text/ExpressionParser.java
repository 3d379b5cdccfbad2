package rotationlab.text;

/**
 * A recursive descent parser that evaluates arithmetic expressions such as {@code 10−50√2} or {@code 180° − π/4}.
 *
 * <pre>
 * sum     = term, { ("+" | "−"), term }
 * term    = product, [ unit ]
 * product = signed, { ("*" | "/"), signed | power that starts with π, a root or a bracket }
 * signed  = [ sign ], power
 * power   = atom, [ "²" | "^", signed ]
 * atom    = number | π | root, atom | "(", sum, ")"
 * </pre>
 */
final class ExpressionParser {
    /** The sum of a unitless part and a part in degrees. In an angle, π is stored as 180°, so 3π/4 is exactly 135°. */
    private record Quantity(double unitless, double degrees) {
        double toRadians() {
            return unitless + degrees * Math.PI / 180;
        }
    }

    static final int MAX_NESTING_DEPTH = 12;

    private static final String[] DEGREE_UNITS = {
        "°",
        "º",
        "˚",
        "degrees",
        "degree",
        "deg",
        "градусов",
        "градуса",
        "градус",
        "град.",
        "град",
        "stopnie",
        "stopni",
        "stopień"
    };
    private static final String[] RADIAN_UNITS = {
        "radians", "radianów", "radiany", "radiana", "radian", "rads", "rad", "радиана", "радиан", "рад.", "рад"
    };
    private static final String[] PI_SYMBOLS = {"π", "𝜋", "pi", "пи", "п"};
    private static final String[] ROOT_SYMBOLS = {"√", "sqrt", "sqr", "корень", "pierwiastek"};
    private static final String[] MULTIPLICATION_SIGNS = {"*", "·", "×", "⋅"};
    private static final String[] DIVISION_SIGNS = {"/", "÷"};

    private final NumberScanner scanner;
    private final boolean isAngle;
    private boolean hasDegrees;
    private boolean hasRadians;
    private int depth;

    ExpressionParser(NumberScanner scanner, boolean isAngle) {
        this.scanner = scanner;
        this.isAngle = isAngle;
    }

    double parseNumber() throws InvalidInputException {
        return parseSum().unitless;
    }

    /** Returns the angle in degrees. A unitless term takes the unit of the other terms of its sum. */
    double parseDegrees(boolean defaultsToRadians) throws InvalidInputException {
        Quantity angle = parseSum();
        scanner.expectCondition(angle.unitless == 0 || !hasDegrees || !hasRadians);
        boolean isInRadians = !hasDegrees && (hasRadians || defaultsToRadians);
        return angle.degrees + (isInRadians ? angle.unitless * 180 / Math.PI : angle.unitless);
    }

    private Quantity parseSum() throws InvalidInputException {
        Quantity total = parseTerm();
        for (int sign = scanner.consumeSign(); sign != 0; sign = scanner.consumeSign()) {
            scanner.expectCondition(sign < 0 || !scanner.isAdjacentSymbol('-')); // 5+-2 may stand for 5 ± 2.
            Quantity next = parseTerm();
            total = new Quantity(total.unitless + sign * next.unitless, total.degrees + sign * next.degrees);
        }
        return total;
    }

    private Quantity parseTerm() throws InvalidInputException {
        boolean hadDegrees = hasDegrees;
        boolean hadRadians = hasRadians;
        hasDegrees = false;
        hasRadians = false;
        Quantity quantity = parseProduct();
        if (isAngle && scanner.tryConsume(DEGREE_UNITS)) {
            scanner.expectCondition(quantity.degrees == 0);
            quantity = new Quantity(0, quantity.unitless);
            hasDegrees = true;
            while (scanner.matchesKeyword(MULTIPLICATION_SIGNS) || scanner.matchesKeyword(DIVISION_SIGNS)) { // 360°/8
                quantity = scanner.tryConsume(MULTIPLICATION_SIGNS)
                        ? multiplyQuantities(quantity, parseSigned())
                        : scanner.tryConsume(DIVISION_SIGNS) ? divideQuantities(quantity, parseSigned()) : quantity;
            }
        } else if (isAngle && scanner.tryConsume(RADIAN_UNITS)) {
            scanner.expectCondition(!hasDegrees);
            quantity = new Quantity(0, quantity.degrees + quantity.unitless * 180 / Math.PI);
            hasRadians = true;
        }
        hasDegrees |= hadDegrees;
        hasRadians |= hadRadians;
        return quantity;
    }

    private Quantity parseProduct() throws InvalidInputException {
        Quantity quantity = parseSigned();
        boolean followsDivision = false;
        while (true) {
            if (scanner.tryConsume(MULTIPLICATION_SIGNS)) {
                quantity = multiplyQuantities(quantity, parseSigned());
                followsDivision = false;
            } else if (scanner.tryConsume(DIVISION_SIGNS)) {
                quantity = divideQuantities(quantity, parseSigned());
                followsDivision = true;
            } else if (scanner.matchesKeyword(ROOT_SYMBOLS) || scanner.isAdjacentSymbol('(')) {
                if (followsDivision) { // 1/2√2 is ambiguous, whereas 3/4π conventionally means (3/4)π.
                    throw scanner.createException(Message.of("number.brackets"));
                }
                quantity = multiplyQuantities(quantity, parsePower());
            } else if (scanner.matchesKeyword(PI_SYMBOLS)
                    && !scanner.matchesKeyword(DirectionWords.PREFIXES_CONFUSABLE_WITH_PI)) {
                quantity = multiplyQuantities(quantity, parsePower());
            } else {
                return quantity;
            }
        }
    }

    private Quantity parseSigned() throws InvalidInputException {
        int sign = scanner.consumeSign() < 0 ? -1 : 1;
        Quantity quantity = parsePower();
        return new Quantity(sign * quantity.unitless, sign * quantity.degrees);
    }

    private Quantity parsePower() throws InvalidInputException {
        incrementDepth();
        Quantity quantity = parseAtom();
        if (scanner.tryConsume('²')) {
            quantity = multiplyQuantities(quantity, quantity);
        } else if (scanner.tryConsume('^')) {
            quantity = new Quantity(Math.pow(toScalar(quantity), toScalar(parseSigned())), 0);
        }
        depth--;
        return quantity;
    }

    private Quantity parseAtom() throws InvalidInputException {
        if (scanner.tryConsume(ROOT_SYMBOLS)) {
            incrementDepth();
            double radicand = toScalar(parseAtom());
            depth--;
            if (radicand < 0) {
                throw new InvalidInputException(Message.of("number.negativeRoot"));
            }
            return new Quantity(Math.sqrt(radicand), 0);
        }
        if (scanner.tryConsume(PI_SYMBOLS)) {
            hasRadians = true;
            return isAngle ? new Quantity(0, 180) : new Quantity(Math.PI, 0);
        }
        if (scanner.tryConsume('(')) {
            Quantity innerSum = parseSum();
            scanner.expectCondition(scanner.tryConsume(')'));
            return innerSum;
        }
        return new Quantity(scanner.consumeNumber(), 0);
    }

    private Quantity multiplyQuantities(Quantity left, Quantity right) throws InvalidInputException {
        if (left.degrees != 0 && right.degrees != 0) {
            return new Quantity(toScalar(left) * toScalar(right), 0);
        }
        scanner.expectCondition(!hasDegrees || !hasRadians); // Rejects 45°·π/180, which has two angle units.
        return new Quantity(
                left.unitless * right.unitless, left.degrees * right.unitless + left.unitless * right.degrees);
    }

    private Quantity divideQuantities(Quantity left, Quantity right) throws InvalidInputException {
        double divisor = toScalar(right);
        if (divisor == 0) {
            throw new InvalidInputException(Message.of("number.zeroDivisor"));
        }
        if (right.degrees != 0) { // Dividing by π, as in 1.9757·180/π, gives degrees or a plain number.
            hasRadians = false;
            return new Quantity(toScalar(left) / divisor, 0);
        }
        return new Quantity(left.unitless / divisor, left.degrees / divisor);
    }

    /** Converts an operand of a power, root or division to a scalar. A multiple of π is valid; a value in ° is not. */
    private double toScalar(Quantity quantity) throws InvalidInputException {
        scanner.expectCondition(quantity.degrees == 0 || !hasDegrees);
        return quantity.toRadians();
    }

    private void incrementDepth() throws InvalidInputException {
        if (depth++ > MAX_NESTING_DEPTH) {
            throw new InvalidInputException(Message.of("number.tooDeep").with("limit", MAX_NESTING_DEPTH));
        }
    }
}
