package rotationlab.rotation;

import rotationlab.display.AngleUnit;
import rotationlab.display.Atan2Expression;
import rotationlab.display.Equation;
import rotationlab.display.Expression;
import rotationlab.display.MathFunction;
import rotationlab.display.MatrixEquations;
import rotationlab.display.NamedValue;
import rotationlab.display.QuantitySymbol;
import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;

/**
 * The intermediate values that {@link Rotation} computes by one method, with their symbols and display precision, and
 * the equations that relate them.
 */
public final class WorkedSolution {
    private static final int LENGTH_DECIMAL_PLACES = 2;
    private static final int ANGLE_DECIMAL_PLACES = 4;
    private static final int ANSWER_DECIMAL_PLACES = 3;

    /** Coordinates closer than this are treated as equal. It is slightly above the resolution of a double near 1e6. */
    public static final double EPSILON = 1e-9;

    public final Rotation rotation;
    public final NamedValue x;
    public final NamedValue z;
    public final NamedValue x0;
    public final NamedValue z0;
    public final NamedValue degrees;
    public final NamedValue theta;
    public final NamedValue dx;
    public final NamedValue dz;
    public final NamedValue radius;
    public final NamedValue alpha;
    public final NamedValue newAlpha;
    public final NamedValue newDx;
    public final NamedValue newDz;
    public final NamedValue newX;
    public final NamedValue newZ;

    public final MatrixEquations matrix;

    /** The selected method's own result, including any loss of precision. */
    public final Vec2 uncorrectedResult;

    /** Whether the error of ACOS would be visible after rounding. The angles and the answer then come from ATAN2. */
    public final boolean hasAcosPrecisionLoss;

    private final AngleUnit unit;
    private final NumberFormatter formatter;
    private final NamedValue principalValue;

    /** Creates the default solution: the ACOS method, in radians. */
    public WorkedSolution(Rotation rotation, NumberFormatter formatter) {
        this(rotation, SolutionMethod.ACOS, AngleUnit.RADIANS, formatter);
    }

    public WorkedSolution(Rotation requested, SolutionMethod method, AngleUnit unit, NumberFormatter formatter) {
        this.unit = unit;
        this.formatter = formatter;
        rotation = requested.withPoint(new Vec2(
                snapToCentre(requested.point().x(), requested.centre().x()),
                snapToCentre(requested.point().z(), requested.centre().z())));
        x = createInputValue(QuantitySymbol.X, rotation.point().x());
        z = createInputValue(QuantitySymbol.Z, rotation.point().z());
        x0 = createInputValue(QuantitySymbol.X0, rotation.centre().x());
        z0 = createInputValue(QuantitySymbol.Z0, rotation.centre().z());
        degrees = createInputValue(QuantitySymbol.THETA, rotation.angle().degrees())
                .withUnit("°");
        theta = unit == AngleUnit.DEGREES
                ? degrees
                : createAngleValue(QuantitySymbol.THETA, rotation.angle().toRadians());
        dx = createInputValue(QuantitySymbol.DX, rotation.computeOffset().x());
        dz = createInputValue(QuantitySymbol.DZ, rotation.computeOffset().z());
        radius = createLengthValue(QuantitySymbol.R, rotation.computeRadius());
        matrix = MatrixEquations.of(dx, dz, QuantitySymbol.THETA.getText(), rotation.angle());

        hasAcosPrecisionLoss =
                method == SolutionMethod.ACOS && !isEqualAsDisplayed(rotation.solveByAcos(), rotation.solveByAtan2());
        SolutionMethod accurateMethod = hasAcosPrecisionLoss ? SolutionMethod.ATAN2 : method;
        Rotation.PolarSolution polarSolution =
                accurateMethod == SolutionMethod.ACOS ? rotation.solveByAcos() : rotation.solveByAtan2();
        principalValue = createAngleValue(QuantitySymbol.ALPHA, Math.abs(polarSolution.principalValue()));
        alpha = createAngleValue(QuantitySymbol.ALPHA, polarSolution.alf());
        newAlpha = createAngleValue(QuantitySymbol.NEW_ALPHA, polarSolution.newAlf());

        uncorrectedResult = method.computeRotatedPoint(rotation);
        Vec2 rotatedOffset = accurateMethod.computeRotatedOffset(rotation);
        Vec2 rotatedPoint = accurateMethod.computeRotatedPoint(rotation);
        newDx = createAnswerValue(
                QuantitySymbol.NEW_DX,
                rotatedOffset.x(),
                rotation.rotateOffsetByMatrix().x());
        newDz = createAnswerValue(
                QuantitySymbol.NEW_DZ,
                rotatedOffset.z(),
                rotation.rotateOffsetByMatrix().z());
        newX = createAnswerValue(
                QuantitySymbol.NEW_X,
                rotatedPoint.x(),
                rotation.rotateByMatrix().x());
        newZ = createAnswerValue(
                QuantitySymbol.NEW_Z,
                rotatedPoint.z(),
                rotation.rotateByMatrix().z());
    }

    /**
     * Adds decimal places for a small radius, so that the answer is distinguishable from the original point. Far from
     * the origin, limits the answer to the 13 significant digits that are reliable.
     */
    public static int computeAnswerDecimalPlaces(Rotation rotation) {
        int decimalPlaces = ANSWER_DECIMAL_PLACES
                + (rotation.computeRadius() < EPSILON ? 0 : Numerics.countLeadingZeros(rotation.computeRadius()));
        while (rotation.centre().length() * Numerics.computePowerOfTen(decimalPlaces) > 1e13) {
            decimalPlaces--;
        }
        return decimalPlaces;
    }

    public boolean isAtCentre() {
        return radius.value() == 0;
    }

    public boolean isBelowCentre() {
        return dz.value() < 0;
    }

    public Vec2 getRotatedPoint() {
        return new Vec2(newX.value(), newZ.value());
    }

    /** Returns X − x₀ as one operand with the decimal places of R, so that their rounded ratio stays within ±1. */
    public NamedValue getXDifference() {
        return NamedValue.of(QuantitySymbol.X_MINUS_X0, dx.value(), radius.decimalPlaces());
    }

    public NamedValue getZDifference() {
        return createLengthValue(QuantitySymbol.Z_MINUS_Z0, dz.value());
    }

    public Equation getRadiansEquation() {
        Expression radiansPerDegree = NamedValue.ofConstant("π", Math.PI).divideBy(NamedValue.ofConstant("180", 180));
        return Equation.of(
                theta,
                NamedValue.of(QuantitySymbol.THETA_DEGREES, degrees.value(), degrees.decimalPlaces())
                        .times(radiansPerDegree));
    }

    public Equation getRadiusEquation() {
        return Equation.of(radius, createDistanceFromCentre(x, z));
    }

    public Equation getAcosEquation() {
        return Equation.of(
                principalValue, MathFunction.ARCCOS.of(getXDifference().divideBy(radius), unit));
    }

    public Equation getZDifferenceEquation() {
        return Equation.of(getZDifference(), z.minus(z0));
    }

    public Equation getAtan2Equation() {
        return Equation.of(alpha, new Atan2Expression(getZDifference(), getXDifference(), unit));
    }

    public Equation getNewAlphaEquation() {
        return Equation.of(newAlpha, alpha.plus(theta));
    }

    public Equation getPolarXEquation() {
        return Equation.of(newX, x0.plus(isAtCentre() ? radius : createPolarComponent(MathFunction.COS, newAlpha)));
    }

    public Equation getPolarZEquation() {
        return Equation.of(newZ, z0.plus(isAtCentre() ? radius : createPolarComponent(MathFunction.SIN, newAlpha)));
    }

    public Equation getRadiusCheckEquation() {
        return Equation.of(radius, createDistanceFromCentre(newX, newZ));
    }

    public Equation getNewDxEquation() {
        return Equation.of(newDx, matrix.getRotatedFirst());
    }

    public Equation getNewDzEquation() {
        return Equation.of(newDz, matrix.getRotatedSecond());
    }

    public Equation getAddCentreXEquation() {
        return Equation.of(newX, x0.plus(newDx));
    }

    public Equation getAddCentreZEquation() {
        return Equation.of(newZ, z0.plus(newDz));
    }

    public Equation getMatrixXEquation() {
        return Equation.of(newX, x0.plus(matrix.getRotatedFirst()));
    }

    public Equation getMatrixZEquation() {
        return Equation.of(newZ, z0.plus(matrix.getRotatedSecond()));
    }

    /** Returns R cos or R sin of {@code angle}: the x or z component of the radius. */
    public Expression createPolarComponent(MathFunction function, Expression angle) {
        return radius.times(function.of(angle, unit));
    }

    /** Formats an angle of this solution for the figure. An angle in radians is followed by its value in degrees. */
    public String formatAngleLabel(NamedValue angle) {
        return unit == AngleUnit.DEGREES
                ? toDegrees(angle).formatStatement(formatter)
                : angle.formatStatement(formatter) + " (" + toDegrees(angle).formatValue(formatter) + ")";
    }

    double toRadians(NamedValue angle) {
        return unit.toRadians(angle.value());
    }

    private NamedValue toDegrees(NamedValue angle) {
        double angleInDegrees = Numerics.removeRoundOff(AngleUnit.DEGREES.fromRadians(toRadians(angle)), 1000);
        return new NamedValue(angle.symbol(), angle.colourRole(), angleInDegrees, 1, "°");
    }

    /** Formats an angle of this solution in degrees if the solution uses radians, and in radians otherwise. */
    public String formatInOtherUnit(NamedValue angle, Localizer localizer) {
        return unit == AngleUnit.RADIANS
                ? toDegrees(angle).formatValue(formatter)
                : Message.of("lesson.inRadians")
                        .with("size", formatter.formatCompact(toRadians(angle), ANGLE_DECIMAL_PLACES))
                        .formatWith(localizer);
    }

    private Expression createDistanceFromCentre(Expression pointX, Expression pointZ) {
        return x0.minus(pointX).toSquare().plus(z0.minus(pointZ).toSquare()).toSquareRoot();
    }

    private boolean isEqualAsDisplayed(Rotation.PolarSolution first, Rotation.PolarSolution second) {
        int decimalPlaces = computeAnswerDecimalPlaces(rotation);
        return isEqualWhenRounded(unit.fromRadians(first.alf()), unit.fromRadians(second.alf()), ANGLE_DECIMAL_PLACES)
                && isEqualWhenRounded(
                        unit.fromRadians(first.newAlf()), unit.fromRadians(second.newAlf()), ANGLE_DECIMAL_PLACES)
                && isEqualWhenRounded(
                        first.rotatedPoint().x(), second.rotatedPoint().x(), decimalPlaces)
                && isEqualWhenRounded(
                        first.rotatedPoint().z(), second.rotatedPoint().z(), decimalPlaces);
    }

    private boolean isEqualWhenRounded(double first, double second, int decimalPlaces) {
        int displayedDecimalPlaces = NamedValue.resolveRoundingTie(second, decimalPlaces);
        return formatter.roundToDecimalPlaces(first, displayedDecimalPlaces)
                == formatter.roundToDecimalPlaces(second, displayedDecimalPlaces);
    }

    private static double snapToCentre(double coordinate, double centreCoordinate) {
        return Math.abs(coordinate - centreCoordinate) < EPSILON ? centreCoordinate : coordinate;
    }

    /** An input with up to 6 decimal places is displayed exactly; any other is rounded to at least 4. */
    private NamedValue createInputValue(QuantitySymbol symbol, double value) {
        return formatter.isExact(value, 6)
                ? NamedValue.of(
                        symbol, value, Math.max(LENGTH_DECIMAL_PLACES, formatter.countRequiredDecimalPlaces(value, 6)))
                : NamedValue.of(
                        symbol,
                        value,
                        Math.max(4, createLengthValue(symbol, value).decimalPlaces()));
    }

    /** A small length gets extra decimal places, so that it is not displayed as 0. */
    private static NamedValue createLengthValue(QuantitySymbol symbol, double value) {
        return NamedValue.of(
                symbol,
                value,
                LENGTH_DECIMAL_PLACES + (Math.abs(value) < EPSILON ? 0 : Numerics.countLeadingZeros(value)));
    }

    private NamedValue createAngleValue(QuantitySymbol symbol, double radians) {
        return NamedValue.of(symbol, unit.fromRadians(radians), ANGLE_DECIMAL_PLACES)
                .withUnit(unit.getSuffix());
    }

    /**
     * A double cannot represent π/2, so a polar rotation by 90° can give 29.999999999999996. The matrix method is exact
     * there, so {@code matrixValue} decides whether the rounded result is exact and may be displayed as 30. The
     * tolerance allows for round-off error from previous rotations of the point.
     */
    private NamedValue createAnswerValue(QuantitySymbol symbol, double value, double matrixValue) {
        double referenceValue = Numerics.removeRoundOff(
                matrixValue, 10 * (rotation.point().length() + rotation.centre().length()));
        int decimalPlaces = NamedValue.resolveRoundingTie(referenceValue, computeAnswerDecimalPlaces(rotation));
        return NamedValue.of(
                symbol,
                formatter.isExact(referenceValue, decimalPlaces)
                        ? formatter.roundToDecimalPlaces(value, decimalPlaces)
                        : value,
                decimalPlaces);
    }
}
