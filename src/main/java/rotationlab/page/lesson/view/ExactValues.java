package rotationlab.page.lesson.view;

import rotationlab.math.Numerics;
import rotationlab.math.Rotation;
import rotationlab.math.Surd;
import rotationlab.math.Vec2;
import rotationlab.text.NumberFormatter;

/**
 * Formats exact values, in surds and multiples of π, for a rotation with integer coordinates and an angle that is a
 * multiple of 30° or 45°. Each method returns "" for any other rotation, or if the decimal value is already exact.
 */
record ExactValues(Rotation rotation, NumberFormatter formatter) {
    /** Returns text such as "π/4". */
    String formatRadians() {
        double degrees = rotation.angle().degrees();
        if (!hasExactForm() || degrees == 0) {
            return "";
        }
        int denominator = 1;
        while (degrees * denominator % 180 != 0) {
            denominator++;
        }
        return formatMultiple(degrees * denominator / 180, "π") + (denominator == 1 ? "" : "/" + denominator);
    }

    /** Returns text such as "10√58". */
    String formatRadius() {
        if (!hasExactForm()) {
            return "";
        }
        Surd radius = Surd.ofSquareRoot(rotation.computeOffset().dot(rotation.computeOffset()));
        return radius.radicand() == 1
                ? ""
                : formatMultiple(radius.coefficient(), "√" + formatInteger(radius.radicand()));
    }

    /** Returns text such as "10 − 50√2". */
    String formatX() {
        return formatCoordinate(
                rotation.centre().x(),
                rotation.computeOffset().x(),
                -rotation.computeOffset().z());
    }

    String formatZ() {
        return formatCoordinate(
                rotation.centre().z(),
                rotation.computeOffset().z(),
                rotation.computeOffset().x());
    }

    /**
     * For these angles, 2 cos θ and 2 sin θ are 0, ±1, ±2, ±√2 or ±√3, so twice the coordinate is an integer plus an
     * integer multiple of one surd.
     */
    private String formatCoordinate(double centreCoordinate, double cosCoefficient, double sinCoefficient) {
        if (!hasExactForm()) {
            return "";
        }
        double cos = rotation.angle().cos();
        double sin = rotation.angle().sin();
        double surdCoefficient =
                cosCoefficient * getDoubledSurdCoefficient(cos) + sinCoefficient * getDoubledSurdCoefficient(sin);
        double integerPart = 2 * centreCoordinate
                + cosCoefficient * getDoubledIntegerPart(cos)
                + sinCoefficient * getDoubledIntegerPart(sin);
        String surdSymbol = rotation.angle().isMultipleOf(30) ? "√3" : "√2";
        if (surdCoefficient == 0 || integerPart == 0) {
            return surdCoefficient == 0 ? "" : formatHalf(surdCoefficient, surdSymbol);
        }
        return formatHalf(integerPart, "")
                + (surdCoefficient < 0 ? " − " : " + ")
                + formatHalf(Math.abs(surdCoefficient), surdSymbol);
    }

    private static double getDoubledSurdCoefficient(double trigValue) {
        return Math.abs(trigValue) > 0.6 && Math.abs(trigValue) < 0.9 ? Math.signum(trigValue) : 0;
    }

    private static double getDoubledIntegerPart(double trigValue) {
        return getDoubledSurdCoefficient(trigValue) == 0 ? Numerics.roundHalfUp(2 * trigValue) : 0;
    }

    private String formatHalf(double coefficient, String symbol) {
        return coefficient % 2 == 0
                ? formatMultiple(coefficient / 2, symbol)
                : formatMultiple(coefficient, symbol) + "/2";
    }

    private String formatMultiple(double coefficient, String symbol) {
        return (Math.abs(coefficient) != 1 || symbol.isEmpty()
                        ? formatInteger(coefficient)
                        : coefficient < 0 ? "−" : "")
                + symbol;
    }

    private String formatInteger(double value) {
        return formatter.formatFixed(value, 0);
    }

    private boolean hasExactForm() {
        return hasIntegerCoordinates(rotation.point())
                && hasIntegerCoordinates(rotation.centre())
                && (rotation.angle().isMultipleOf(30) || rotation.angle().isMultipleOf(45));
    }

    private static boolean hasIntegerCoordinates(Vec2 point) {
        return point.x() % 1 == 0 && point.z() % 1 == 0;
    }
}
