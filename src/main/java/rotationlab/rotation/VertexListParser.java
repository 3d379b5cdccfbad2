package rotationlab.rotation;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;
import rotationlab.text.NumberParser;

/** Parses and formats vertex lists such as (1, 1), (4, 1), (4, 3). Names and words between the pairs are ignored. */
public final class VertexListParser {
    private VertexListParser() {}

    public static Shape parseShape(String input, NumberParser parser) throws InvalidInputException {
        List<Vec2> vertices = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i < input.length() && vertices.size() <= Shape.MAX_VERTEX_COUNT; i++) {
            char c = input.charAt(i);
            if ((c == '(' || c == '（') && depth++ == 0) {
                start = i;
            } else if ((c == ')' || c == '）') && --depth == 0) {
                vertices.add(parseVertex(input.substring(start, i + 1), parser));
            } else if (depth < 0 || (depth == 0 && c >= '0' && c <= '9' && !isPartOfName(input, i))) {
                throw createSyntaxException();
            }
        }
        if (depth > 0) {
            throw createSyntaxException();
        }
        return createShape(vertices);
    }

    public static String formatShape(Shape shape, NumberFormatter formatter, DoubleFunction<String> formatCoordinate) {
        String text = "";
        for (Vec2 vertex : shape.vertices()) {
            text += " (" + formatCoordinate.apply(vertex.x()) + formatter.getListSeparator() + " "
                    + formatCoordinate.apply(vertex.z()) + ")";
        }
        return text.substring(1);
    }

    static Shape createShape(List<Vec2> vertices) throws InvalidInputException {
        if (vertices.size() < 2 || vertices.size() > Shape.MAX_VERTEX_COUNT) {
            throw createVertexCountException();
        }
        return new Shape(vertices);
    }

    static InvalidInputException createVertexCountException() {
        return new InvalidInputException(Message.of("lesson.shape.count").with("max", Shape.MAX_VERTEX_COUNT));
    }

    private static Vec2 parseVertex(String pair, NumberParser parser) throws InvalidInputException {
        String[] coordinates = parser.splitPair(pair);
        if (coordinates == null) {
            throw createSyntaxException();
        }
        return new Vec2(parser.parseCoordinate(coordinates[0]), parser.parseCoordinate(coordinates[1]));
    }

    /**
     * Whether the digit at {@code digitIndex} belongs to a name such as P1 or A12, and is not an unbracketed
     * coordinate.
     */
    private static boolean isPartOfName(String input, int digitIndex) {
        int index = digitIndex;
        while (index >= 0 && input.charAt(index) >= '0' && input.charAt(index) <= '9') {
            index--;
        }
        return index >= 0 && input.charAt(index) >= 'A' && input.charAt(index) != '−';
    }

    private static InvalidInputException createSyntaxException() {
        return new InvalidInputException(Message.of("lesson.shape.invalidSyntax"));
    }
}
