package rotationlab.page.classroom.model;

import java.util.List;
import rotationlab.exercise.assignment.AssignmentSection;
import rotationlab.exercise.task.Level;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.rotation.VertexListParser;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Keyed;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;
import rotationlab.text.NumberParser;

/** The kinds of question that a teacher can ask about a custom point or shape. */
public enum CustomQuestionType implements Keyed {
    /** Find the image by the simplest method: a multiple of 90° needs no trigonometry. */
    IMAGE("image"),
    TRIGONOMETRY("trigonometry"),
    DESCRIBE("describe");

    private final String key;

    CustomQuestionType(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }

    public AssignmentSection createSection(List<Vec2> points, Vec2 centre, Angle angle, NumberFormatter numberFormatter)
            throws InvalidInputException {
        boolean isShape = points.size() > 1;
        if (this == TRIGONOMETRY && isShape) {
            throw new InvalidInputException(Message.of("class.customQuestion.onePoint"));
        }
        Level level = switch (this) {
            case IMAGE -> isShape ? Level.SHAPE : angle.isMultipleOf(90) ? Level.SQUARES : Level.ANY_ROTATION;
            case TRIGONOMETRY -> Level.ANY_ROTATION;
            case DESCRIBE -> Level.DESCRIBE;
        };
        return AssignmentSection.createCustom(level, points, centre, angle, numberFormatter);
    }

    /** Parses one coordinate pair, or a shape's list of pairs. */
    public static List<Vec2> parsePoints(String input, NumberParser parser) throws InvalidInputException {
        int pairCount = 0;
        int depth = 0;
        for (int i = 0; i < input.length(); i++) {
            char c = input.charAt(i);
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            pairCount += c == ')' && depth == 0 ? 1 : 0;
        }
        return pairCount > 1
                ? VertexListParser.parseShape(input, parser).vertices()
                : List.of(parsePoint(input, parser));
    }

    /** Parses a point. A label, as in A(3, 1), is ignored. Only a point is valid here, so 3,1 is read as one too. */
    public static Vec2 parsePoint(String input, NumberParser parser) throws InvalidInputException {
        String[] pair = parser.splitPair(input);
        if (pair == null) {
            pair = parser.splitPair(input.contains("(") ? input.substring(input.indexOf('(')) : "(" + input + ")");
        }
        if (pair == null) {
            throw new InvalidInputException(Message.of("class.customQuestion.notAPoint"));
        }
        return new Vec2(parser.parseCoordinate(pair[0]), parser.parseCoordinate(pair[1]));
    }
}
