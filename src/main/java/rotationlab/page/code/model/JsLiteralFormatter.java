package rotationlab.page.code.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Numerics;
import rotationlab.math.Vec3;
import rotationlab.text.DecimalConverter;

/** Formats values as JavaScript literals, independently of the locale. */
public record JsLiteralFormatter(DecimalConverter decimals) {
    String formatNumber(double value) {
        return decimals.formatShortest(value);
    }

    String formatPoint(Vec3 point) {
        return formatObject(CodeStage.FROM_EYE.getResultFields(), point.x(), point.y(), point.z());
    }

    String formatCamera(Vec3 position, double yaw) {
        return formatObject(CodeStage.WALK.getResultFields(), position.x(), position.y(), position.z(), yaw);
    }

    String formatObject(String[] fields, double... values) {
        List<String> properties = new ArrayList<>();
        for (int i = 0; i < fields.length; i++) {
            properties.add(fields[i] + ": " + formatNumber(values[i]));
        }
        return "{" + String.join(", ", properties) + "}";
    }

    String formatArray(double... values) {
        List<String> elements = new ArrayList<>();
        for (double value : values) {
            elements.add(formatNumber(value));
        }
        return "[" + String.join(", ", elements) + "]";
    }

    /** Formats a function's result to three decimal places, with the prefix ≈ if rounding changed it. */
    public String formatResult(String[] fields, double... values) {
        double[] rounded = new double[values.length];
        boolean isExact = true;
        for (int i = 0; i < values.length; i++) {
            rounded[i] = Numerics.snapToStep(values[i], 0.001);
            isExact &= Math.abs(rounded[i] - values[i]) < 1e-8;
        }
        return (isExact ? "" : "≈ ") + (fields[0].isEmpty() ? formatNumber(rounded[0]) : formatObject(fields, rounded));
    }
}
