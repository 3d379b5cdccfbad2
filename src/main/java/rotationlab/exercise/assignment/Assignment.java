package rotationlab.exercise.assignment;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.Axes;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskGenerator;
import rotationlab.exercise.worksheet.PrintMode;
import rotationlab.exercise.worksheet.WorksheetVariant;
import rotationlab.exercise.worksheet.Worksheets;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/**
 * A list of sections, each of seeded tasks or one custom task. Only a class assignment has more than one section.
 *
 * @param inSteps whether every step is asked for, or only the final answer
 * @param personalised whether each student's tasks are generated from a seed derived from their name
 */
public record Assignment(List<AssignmentSection> sections, int seed, boolean inSteps, boolean personalised, Axes axes) {
    public static final int MAX_TASKS = 50;
    public static final int MAX_SEED = 999_999_999;
    public static final int DEFAULT_TASK_COUNT = 5;
    public static final Assignment DEFAULT =
            of(AssignmentSection.createSeeded(Level.QUARTER_TURNS, DEFAULT_TASK_COUNT), 1, true);

    /** Random seeds have four digits, so that a teacher can read one out to a class. */
    private static final int RANDOM_SEED_COUNT = 9000;

    public static Assignment of(AssignmentSection section, int seed, boolean inSteps) {
        return new Assignment(List.of(section), seed, inSteps, false, Axes.XZ);
    }

    /** Generates all tasks. Sections of the same level continue one sequence, so no task is repeated. */
    public List<Task> generateTasks() {
        List<Task> tasks = new ArrayList<>();
        for (int i = 0; i < sections.size(); i++) {
            AssignmentSection section = sections.get(i);
            Task customTask = section.customTask();
            if (customTask != null) {
                tasks.add(customTask);
                continue;
            }
            int skipCount = 0;
            for (AssignmentSection previous : sections.subList(0, i)) {
                skipCount +=
                        previous.customTask() == null && previous.level() == section.level() ? previous.taskCount() : 0;
            }
            tasks.addAll(TaskGenerator.generateTasks(seed, section.level(), skipCount + section.taskCount())
                    .subList(skipCount, skipCount + section.taskCount()));
        }
        return tasks;
    }

    public List<Task> generateTasksFor(Student student) {
        return (personalised ? withSeed(student.deriveSeed(seed)) : this).generateTasks();
    }

    public int countTasks() {
        int taskCount = 0;
        for (AssignmentSection section : sections) {
            taskCount += section.taskCount();
        }
        return taskCount;
    }

    public AssignmentSection getFirstSection() {
        return sections.get(0);
    }

    /** Whether any section is generated from the seed. */
    public boolean isSeeded() {
        for (AssignmentSection section : sections) {
            if (section.customTask() == null) {
                return true;
            }
        }
        return false;
    }

    /**
     * The canonical form of a one-section assignment: equal for all that differ only in task count, step mode or axes.
     */
    public Assignment toCanonical() {
        return isSeeded()
                ? of(AssignmentSection.createSeeded(getFirstSection().level(), 1), seed, true)
                : of(getFirstSection(), 1, true);
    }

    /**
     * The name, such as that of the level. Students of a class see only this, because the seed would open the answer
     * key on the practice page.
     */
    public Message getName() {
        return sections.size() > 1
                ? Message.of("practice.mixed").with("count", countTasks())
                : isSeeded()
                        ? Message.of("practice.level.*", getFirstSection().level())
                        : Message.of("practice.customTask");
    }

    /** Formats the name followed by the seed, if the assignment is seeded. */
    public String formatTitle(Localizer localizer) {
        return (isSeeded()
                        ? Message.of("practice.assignmentTitle")
                                .with("name", getName())
                                .with("seed", "" + seed)
                        : getName())
                .formatWith(localizer);
    }

    public Worksheets createWorksheets(PrintMode printMode, int variantCount, Localizer localizer) {
        return new Worksheets(
                isSeeded() ? variantCount : 1,
                index -> createWorksheetVariant(index + 1, localizer),
                printMode,
                localizer);
    }

    /**
     * Creates worksheet variant {@code number}, from 1. Variant 1 uses this seed, and each further variant the next
     * seed. If the assignment is personalised, variant 7 has the tasks of the student who enters "7" as their name.
     */
    public WorksheetVariant createWorksheetVariant(int number, Localizer localizer) {
        Assignment variant = personalised ? this : withSeed((seed + number - 1) % (MAX_SEED + 1));
        Message label = Message.of(personalised ? "class.sheetNumber" : "practice.worksheet.variant");
        return new WorksheetVariant(
                variant.formatTitle(localizer),
                isSeeded() ? label.with("number", number).formatWith(localizer) : "",
                variant.generateTasksFor(new Student("" + number)),
                inSteps,
                axes);
    }

    /**
     * Returns a copy with a random seed from 1000 up that differs from the current one.
     *
     * @param randomFraction from 0 (inclusive) to 1 (exclusive)
     */
    public Assignment withRandomSeed(double randomFraction) {
        int newSeed = 1000 + (int) (randomFraction * RANDOM_SEED_COUNT);
        return withSeed(newSeed == seed ? newSeed + 1 : newSeed);
    }

    /** Returns a copy with a single section of {@code level}. A seeded assignment retains its task count. */
    public Assignment withLevel(Level level) {
        return withSections(
                List.of(AssignmentSection.createSeeded(level, isSeeded() ? countTasks() : DEFAULT_TASK_COUNT)));
    }

    public Assignment withTaskCount(int taskCount) {
        return withSections(
                List.of(AssignmentSection.createSeeded(getFirstSection().level(), taskCount)));
    }

    public Assignment withSections(List<AssignmentSection> newSections) {
        return new Assignment(newSections, seed, inSteps, personalised, axes);
    }

    public Assignment withSeed(int newSeed) {
        return new Assignment(sections, newSeed, inSteps, personalised, axes);
    }

    public Assignment withSteps(boolean newInSteps) {
        return new Assignment(sections, seed, newInSteps, personalised, axes);
    }

    public Assignment withPersonalised(boolean newPersonalised) {
        return new Assignment(sections, seed, inSteps, newPersonalised, axes);
    }

    public Assignment withAxes(Axes newAxes) {
        return new Assignment(sections, seed, inSteps, personalised, newAxes);
    }
}
