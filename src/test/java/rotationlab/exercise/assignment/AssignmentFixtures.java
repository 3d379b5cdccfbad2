package rotationlab.exercise.assignment;

import static rotationlab.text.TestLocalizers.ENGLISH;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import rotationlab.display.Axes;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.RandomAttempts;
import rotationlab.exercise.task.Level;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.page.practice.model.PracticeUrlCodec;
import rotationlab.text.InvalidInputException;
import rotationlab.text.TestLocalizers;

/** Creates assignments and submissions for tests. */
public final class AssignmentFixtures {
    private AssignmentFixtures() {}

    public static Assignment createRandomAssignment(Random random) throws InvalidInputException {
        List<AssignmentSection> sections = new ArrayList<>();
        for (int count = 1 + random.nextInt(4); count > 0; count--) {
            sections.add(createRandomSection(random));
        }
        return new Assignment(
                sections,
                random.nextInt(Assignment.MAX_SEED + 1),
                random.nextBoolean(),
                random.nextBoolean(),
                random.nextBoolean() ? Axes.XY : Axes.XZ);
    }

    public static AssignmentSection createRandomSection(Random random) throws InvalidInputException {
        if (random.nextBoolean()) {
            return AssignmentSection.createSeeded(
                    Level.of(1 + random.nextInt(Level.values().length)), 1 + random.nextInt(3));
        }
        Level level = AssignmentSection.CUSTOM_LEVELS.get(random.nextInt(AssignmentSection.CUSTOM_LEVELS.size()));
        double scale = random.nextBoolean() ? 1 : Math.pow(10, random.nextInt(8) - 3) * Math.sqrt(2);
        List<Vec2> points = new ArrayList<>();
        for (int count = level.hasShape() ? 2 + random.nextInt(11) : 1; count > 0; count--) {
            points.add(new Vec2(count - 4, random.nextInt(17) - 8).times(scale));
        }
        boolean needsQuarterTurns = level == Level.SQUARES || level == Level.DESCRIBE;
        double degrees =
                needsQuarterTurns ? List.of(-90, 90, 180, 270).get(random.nextInt(4)) : random.nextGaussian() * 200;
        Vec2 centre = new Vec2(random.nextInt(7) - 3, random.nextInt(7) - 3).times(scale);
        return AssignmentSection.createCustom(level, points, centre, new Angle(degrees), ENGLISH.getNumberFormatter());
    }

    public static Submission createRandomSubmission(Assignment assignment, Student student, Random random) {
        List<Attempt> attempts = Submission.createEmpty(assignment, student).attempts().stream()
                .map(emptyAttempt -> RandomAttempts.applyRandomActions(emptyAttempt, random))
                .toList();
        return new Submission(assignment, student, attempts);
    }

    /** Creates a submission by the student {@code name} from the attempts in a practice URL fragment. */
    public static Submission createSubmission(String name, String fragment) {
        PracticeState state = PracticeUrlCodec.readState(TestLocalizers.parseFragment(fragment));
        return new Submission(state.assignment(), new Student(name), state.attempts());
    }
}
