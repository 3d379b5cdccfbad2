package rotationlab.exercise.task;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Vec2;

/**
 * Generates tasks from a seed and a level by rejection sampling. The output must be identical on every machine and in
 * every release, because links and printed worksheets store only the seed.
 *
 * <p>A candidate is accepted only if its {@link MistakeVariant}s give distinguishable answers, so the list of mistakes
 * that each level separates is fixed.
 *
 * <p>Sines and cosines differ in their last bits between machines. They affect only {@link #computeMargin}, and a test
 * enumerates every candidate to show that no margin is near enough to 0 for those bits to change its sign.
 */
public final class TaskGenerator {
    /** Minimum distance between the answers of a task: 90 tolerances, and enough to distinguish them on the figure. */
    static final double MIN_SEPARATION = 4.5;

    /** Minimum distance in grid tasks, where distinct answers are at least half a cell apart. */
    private static final double MIN_GRID_SEPARATION = 0.25;

    /** Excluded from the separation check at trigonometry levels: including them would change released seeds' tasks. */
    private static final List<Mistake> UNSEPARATED_MISTAKES =
            List.of(Mistake.SWAP_WITHOUT_NEGATION, Mistake.REFLECTED, Mistake.HALF_TURN, Mistake.CALCULATOR_RADIANS);

    /** Dividing by a smaller depth would magnify a student's rounding. */
    private static final double MIN_DEPTH = 39.9;

    private static final double MIN_MISTAKE_DEPTH = 9.9;
    private static final double SCREEN_MARGIN = 19.9;

    private TaskGenerator() {}

    /**
     * Generates {@code count} tasks. The list for a smaller count is a prefix of the list for a larger one. Each group
     * of four tasks covers every quadrant of the level, and each pair covers both directions.
     */
    public static List<Task> generateTasks(int seed, Level level, int count) {
        SeededRandom random = new SeededRandom(seed, level);
        TaskCandidates candidates = new TaskCandidates(random::nextInt);
        List<Task> tasks = new ArrayList<>();
        List<Vec2> quadrants = new ArrayList<>();
        int direction = 1;
        while (tasks.size() < count) {
            if (quadrants.isEmpty()) {
                quadrants = listQuadrants(level);
            }
            Vec2 quadrant = quadrants.remove(random.nextInt(quadrants.size()));
            direction = tasks.size() % 2 == 0 ? 1 - 2 * random.nextInt(2) : -direction;
            Task task = null;
            while (task == null || computeMargin(task) < 0 || isDuplicate(task, tasks)) {
                task = candidates.createCandidate(level, quadrant, direction);
            }
            tasks.add(task);
        }
        return tasks;
    }

    static List<Vec2> listQuadrants(Level level) {
        List<Vec2> signs = new ArrayList<>();
        signs.add(new Vec2(1, 1));
        signs.add(new Vec2(-1, 1));
        if (level != Level.ABOVE_CENTRE) {
            signs.add(new Vec2(-1, -1));
            signs.add(new Vec2(1, -1));
        }
        return signs;
    }

    /** The smallest margin by which {@code task} satisfies the acceptance constraints; negative if it violates one. */
    static double computeMargin(Task task) {
        if (task.level().usesGrid()) {
            double minSeparation = task.level() == Level.DESCRIBE
                    ? computeCentreSeparation(task)
                    : computeMinSeparation(task, task.getFinalQuestion());
            for (int vertexIndex = 1;
                    task.level() == Level.SHAPE && vertexIndex < task.shape().size();
                    vertexIndex++) {
                minSeparation = Math.min(
                        minSeparation, computeMinSeparation(task.getSubtask(vertexIndex), Question.ROTATED_VERTEX));
            }
            return minSeparation - MIN_GRID_SEPARATION;
        }
        if (task.level() != Level.PIXEL) {
            return computeMinSeparation(task, task.getFinalQuestion()) - MIN_SEPARATION;
        }
        Vec2 pixel = TaskSolver.of(task).computePixel();
        double margin = TaskSolver.of(task).computeRotatedOffset().z() - MIN_DEPTH;
        if (margin > 0) {
            margin = Math.min(margin, Math.min(pixel.x(), ExerciseViewport.WIDTH - pixel.x()) - SCREEN_MARGIN);
        }
        if (margin > 0) {
            for (MistakeVariant mistakeVariant : listSeparatedVariants(task)) {
                double depth = Math.abs(new TaskSolver(task, List.of(), mistakeVariant)
                        .computeRotatedOffset()
                        .z());
                margin = Math.min(margin, depth - MIN_MISTAKE_DEPTH);
            }
        }
        if (margin > 0) {
            double separation = Math.min(
                    computeMinSeparation(task, Question.VIEW_POSITION), computeMinSeparation(task, Question.PIXEL));
            margin = Math.min(margin, separation - MIN_SEPARATION);
        }
        return margin;
    }

    /** The smaller distance from the origin to the centre, or to the midpoint of the first vertex and its image. */
    private static double computeCentreSeparation(Task task) {
        return Math.min(
                task.rotation().centre().length(),
                task.rotation()
                        .point()
                        .interpolateTo(task.computeRotatedPoint(), 0.5)
                        .length());
    }

    private static List<MistakeVariant> listSeparatedVariants(Task task) {
        List<MistakeVariant> mistakeVariants = MistakeVariant.listApplicable(task);
        mistakeVariants.removeIf(
                mistakeVariant -> !task.level().usesGrid() && UNSEPARATED_MISTAKES.contains(mistakeVariant.mistake()));
        return mistakeVariants;
    }

    private static double computeMinSeparation(Task task, Question question) {
        Vec2 correctPosition = task.toPosition(TaskSolver.solveCorrectly(task, question));
        List<MistakeVariant> mistakeVariants = listSeparatedVariants(task);
        List<Vec2> positions = new ArrayList<>();
        double minSeparation = Double.POSITIVE_INFINITY;
        for (MistakeVariant mistakeVariant : mistakeVariants) {
            Vec2 position = task.toPosition(TaskSolver.solveWithMistake(task, question, mistakeVariant));
            minSeparation = Math.min(minSeparation, position.getDistanceTo(correctPosition));
            for (int i = 0; i < positions.size(); i++) {
                if (requiresSeparation(mistakeVariants.get(i).mistake(), mistakeVariant.mistake(), task.level())) {
                    minSeparation = Math.min(minSeparation, position.getDistanceTo(positions.get(i)));
                }
            }
            positions.add(position);
        }
        return minSeparation;
    }

    /** The ATAN mistake is off by 180°, so for multiples of 90° it always coincides with another mistake. */
    private static boolean requiresSeparation(Mistake first, Mistake second, Level level) {
        boolean involvesAtan = first == Mistake.ATAN_QUADRANT || second == Mistake.ATAN_QUADRANT;
        return first != second && !(involvesAtan && level == Level.QUARTER_TURNS);
    }

    private static boolean isDuplicate(Task task, List<Task> previousTasks) {
        for (Task other : previousTasks) {
            if (other.rotation().point().getDistanceTo(task.rotation().point()) == 0
                    && other.rotation().centre().getDistanceTo(task.rotation().centre()) == 0) {
                return true;
            }
        }
        return false;
    }
}
