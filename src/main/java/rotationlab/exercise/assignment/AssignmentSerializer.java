package rotationlab.exercise.assignment;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.Axes;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Task;
import rotationlab.math.Angle;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberParser;
import rotationlab.text.StringSplitter;

/**
 * Serializes a class assignment as the payload of a {@link Base62Codec} token. Groups of numbers are joined by
 * {@code *}. The first group is the seed and three flags, 1 or 0: in steps, personalised, and axes x and y. Each
 * further group is a level and a task count, or a custom task's level, angle, centre and points:
 * {@code 7_1_0_0*6_4*7_-90_1_1_2_1_4_1_4_3}.
 */
public final class AssignmentSerializer {
    private AssignmentSerializer() {}

    public static String encodeToken(Assignment assignment, DecimalConverter decimals) {
        return Base62Codec.encode(serialize(assignment, decimals));
    }

    public static Assignment decodeToken(String token, Localizer localizer) throws InvalidInputException {
        return deserialize(Base62Codec.decode(Base62Codec.extractToken(token, 0)), localizer);
    }

    static String serialize(Assignment assignment, DecimalConverter decimals) {
        StringBuilder text = new StringBuilder();
        text.append(assignment.seed());
        for (boolean flag :
                new boolean[] {assignment.inSteps(), assignment.personalised(), assignment.axes() == Axes.XY}) {
            text.append(flag ? "_1" : "_0");
        }
        for (AssignmentSection section : assignment.sections()) {
            text.append('*').append(section.level().getNumber()).append('_');
            Task customTask = section.customTask();
            if (customTask == null) {
                text.append(section.taskCount());
                continue;
            }
            List<Vec2> points = new ArrayList<>(customTask.getPoints());
            points.add(0, customTask.rotation().centre());
            text.append(decimals.formatShortest(customTask.rotation().angle().degrees()));
            for (Vec2 point : points) {
                text.append('_')
                        .append(decimals.formatShortest(point.x()))
                        .append('_')
                        .append(decimals.formatShortest(point.z()));
            }
        }
        return text.toString();
    }

    static Assignment deserialize(String text, Localizer localizer) throws InvalidInputException {
        NumberParser parser = localizer.getNumberParser();
        List<String> groups = StringSplitter.splitAt(text, '*');
        List<String> header = StringSplitter.splitAt(groups.get(0), '_');
        requireWellFormed(header.size() == 4 && groups.size() <= 1 + Assignment.MAX_TASKS);
        List<AssignmentSection> sections = new ArrayList<>();
        for (String group : groups.subList(1, groups.size())) {
            sections.add(parseSection(StringSplitter.splitAt(group, '_'), localizer));
        }
        Assignment assignment = new Assignment(
                sections,
                parser.parseInteger(header.get(0), 0, Assignment.MAX_SEED),
                parser.parseInteger(header.get(1), 0, 1) == 1,
                parser.parseInteger(header.get(2), 0, 1) == 1,
                parser.parseInteger(header.get(3), 0, 1) == 1 ? Axes.XY : Axes.XZ);
        requireWellFormed(assignment.countTasks() <= Assignment.MAX_TASKS);
        return assignment;
    }

    private static AssignmentSection parseSection(List<String> fields, Localizer localizer)
            throws InvalidInputException {
        NumberParser parser = localizer.getNumberParser();
        Level level = Level.of(parser.parseInteger(fields.get(0), 1, Level.values().length));
        if (fields.size() == 2) {
            return AssignmentSection.createSeeded(level, parser.parseInteger(fields.get(1), 1, Assignment.MAX_TASKS));
        }
        requireWellFormed(
                AssignmentSection.CUSTOM_LEVELS.contains(level) && fields.size() % 2 == 0 && fields.size() >= 6);
        requireWellFormed(fields.size() <= 4 + 2 * Shape.MAX_VERTEX_COUNT);
        List<Vec2> points = new ArrayList<>();
        for (int i = 2; i < fields.size(); i += 2) {
            points.add(new Vec2(
                    parser.parseNumber(fields.get(i), NumberParser.MAX_COORDINATE),
                    parser.parseNumber(fields.get(i + 1), NumberParser.MAX_COORDINATE)));
        }
        Vec2 centre = points.remove(0);
        return AssignmentSection.createCustom(
                level, points, centre, new Angle(parser.parseDegrees(fields.get(1))), localizer.getNumberFormatter());
    }

    /** Reports the link as altered unless {@code condition} holds: its checksum matched, so it was built by hand. */
    static void requireWellFormed(boolean condition) throws InvalidInputException {
        if (!condition) {
            throw new InvalidInputException(Message.of("class.link.altered"));
        }
    }
}
