package rotationlab.rotation;

import static rotationlab.text.NumberParser.MAX_COORDINATE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.text.InvalidInputException;
import rotationlab.text.NumberParser;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** Reads and writes the URL parameters of a rotation, for every page. Saved URLs depend on the default values. */
public final class RotationUrlCodec {
    private RotationUrlCodec() {}

    /** Reads {@code x z x0 z0 angle}. An absent parameter defaults to its value in the worked example. */
    public static Rotation readRotation(UrlParameterReader parameters) {
        Rotation defaults = RotationExample.WORKED.getRotation();
        return new Rotation(
                readPoint(parameters, "x", "z", defaults.point()),
                readPoint(parameters, "x0", "z0", defaults.centre()),
                new Angle(parameters.readDegrees("angle", defaults.angle().degrees())));
    }

    /** Writes only the problem statement: the point or shape, the centre and the angle. */
    public static void writeProblem(RotationProblem problem, UrlParameterWriter parameters) {
        if (problem.isShape()) {
            writeShape(problem.shape(), parameters);
        }
        writeRotation(
                problem.isShape()
                        ? problem.toRotation()
                                .withPoint(RotationExample.WORKED.getRotation().point())
                        : problem.toRotation(),
                parameters);
    }

    public static void writeRotation(Rotation rotation, UrlParameterWriter parameters) {
        Rotation defaults = RotationExample.WORKED.getRotation();
        parameters.put("x", rotation.point().x(), defaults.point().x());
        parameters.put("z", rotation.point().z(), defaults.point().z());
        parameters.put("x0", rotation.centre().x(), defaults.centre().x());
        parameters.put("z0", rotation.centre().z(), defaults.centre().z());
        parameters.put("angle", rotation.angle().degrees(), defaults.angle().degrees());
    }

    /** Reads {@code shape=x_z_x_z…}, and returns null if the parameter is absent or invalid. */
    public static @Nullable Shape readShape(UrlParameterReader parameters) {
        List<Vec2> vertices = parameters.readValue("shape", new ArrayList<>(), text -> {
            double[] coordinates =
                    parseNumberList(text, parameters.getLocalizer().getNumberParser(), MAX_COORDINATE);
            if (coordinates.length % 2 != 0) {
                throw VertexListParser.createVertexCountException();
            }
            return VertexListParser.createShape(Shape.of(coordinates).vertices())
                    .vertices();
        });
        return vertices.isEmpty() ? null : new Shape(vertices);
    }

    public static void writeShape(Shape shape, UrlParameterWriter parameters) {
        double[] coordinates = new double[2 * shape.getVertexCount()];
        for (int i = 0; i < shape.getVertexCount(); i++) {
            coordinates[2 * i] = shape.getVertex(i).x();
            coordinates[2 * i + 1] = shape.getVertex(i).z();
        }
        parameters.putNumberList("shape", coordinates);
    }

    /** Parses underscore-separated numbers, each within ±{@code limit}. */
    public static double[] parseNumberList(String text, NumberParser parser, double limit)
            throws InvalidInputException {
        double[] values = new double[text.length() - text.replace("_", "").length() + 1];
        for (int i = 0, startIndex = 0; i < values.length; i++) {
            int endIndex = i + 1 < values.length ? text.indexOf('_', startIndex) : text.length();
            values[i] = parser.parseNumber(text.substring(startIndex, endIndex), limit);
            startIndex = endIndex + 1;
        }
        return values;
    }

    public static Vec2 readPoint(UrlParameterReader parameters, String xKey, String zKey, Vec2 defaultPoint) {
        return new Vec2(
                parameters.readNumber(xKey, defaultPoint.x(), MAX_COORDINATE),
                parameters.readNumber(zKey, defaultPoint.z(), MAX_COORDINATE));
    }
}
