package rotationlab.page.classroom.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentSection;
import rotationlab.exercise.worksheet.PrintMode;
import rotationlab.exercise.worksheet.WorksheetVariant;
import rotationlab.exercise.worksheet.Worksheets;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/**
 * The immutable state of the class page: the teacher's assignment and the submissions received.
 *
 * @param draft whether the assignment was created or edited here, rather than opened from a link or from its results
 * @param logs the submissions on this device, one log per assignment, oldest first
 * @param previewTaskNumber the task in the preview, from 1
 */
public record ClassState(
        Assignment assignment,
        boolean draft,
        List<SubmissionLog> logs,
        ImportReport importReport,
        int previewTaskNumber,
        PrintMode printMode,
        int variantCount) {
    public static ClassState of(Assignment assignment) {
        return new ClassState(assignment, false, List.of(), ImportReport.EMPTY, 1, PrintMode.NONE, 1);
    }

    /** Whether the assignment is still the default draft, ignoring its seed. */
    public boolean isDefaultDraft() {
        return draft && assignment.withSeed(Assignment.DEFAULT.seed()).equals(Assignment.DEFAULT);
    }

    /** The log of the current assignment, which may be empty. */
    public SubmissionLog getCurrentLog() {
        return SubmissionLog.findLog(logs, assignment);
    }

    public ClassState withLogs(List<SubmissionLog> newLogs) {
        return new ClassState(assignment, draft, newLogs, importReport, previewTaskNumber, printMode, variantCount);
    }

    /** Sets the report. A default draft without results is replaced by the assignment with the most imported links. */
    public ClassState withImportReport(ImportReport report) {
        ClassState state = new ClassState(assignment, draft, logs, report, previewTaskNumber, printMode, variantCount);
        List<SubmissionLog> imported = report.toLogs();
        SubmissionLog largest = SubmissionLog.findLog(imported, assignment);
        if (!isDefaultDraft()
                || !largest.entries().isEmpty()
                || !getCurrentLog().entries().isEmpty()) {
            return state;
        }
        for (SubmissionLog log : imported) {
            largest = log.entries().size() > largest.entries().size() ? log : largest;
        }
        return imported.isEmpty() ? state : state.showResults(largest.assignment());
    }

    /** Switches to the results of the assignment {@code other}. */
    public ClassState showResults(Assignment other) {
        return new ClassState(other, false, logs, importReport, 1, printMode, variantCount);
    }

    /** Makes {@code edited} the draft. */
    public ClassState withAssignment(Assignment edited) {
        int taskNumber = Math.max(1, Math.min(previewTaskNumber, edited.countTasks()));
        return new ClassState(edited, true, logs, importReport, taskNumber, printMode, variantCount);
    }

    /**
     * Appends a section and previews it.
     *
     * @throws InvalidInputException if the task count would exceed {@link Assignment#MAX_TASKS}
     */
    public ClassState addSection(AssignmentSection section) throws InvalidInputException {
        if (assignment.countTasks() + section.taskCount() > Assignment.MAX_TASKS) {
            throw new InvalidInputException(Message.of("class.tooManyTasks").with("max", Assignment.MAX_TASKS));
        }
        List<AssignmentSection> sections = new ArrayList<>(assignment.sections());
        sections.add(section);
        return withSections(sections, sections.size() - 1);
    }

    /** Replaces the section at {@code index} or, if {@code section} is null, removes it. */
    public ClassState withSection(int index, @Nullable AssignmentSection section) {
        List<AssignmentSection> sections = new ArrayList<>(assignment.sections());
        sections.remove(index);
        if (section != null) {
            sections.add(index, section);
        }
        return withSections(sections, index);
    }

    public ClassState moveSectionUp(int index) {
        List<AssignmentSection> sections = new ArrayList<>(assignment.sections());
        sections.add(index - 1, sections.remove(index));
        return withSections(sections, index - 1);
    }

    private ClassState withSections(List<AssignmentSection> sections, int previewSectionIndex) {
        int precedingTaskCount = assignment
                .withSections(sections.subList(0, previewSectionIndex))
                .countTasks();
        return withPreviewTaskNumber(precedingTaskCount + 1).withAssignment(assignment.withSections(sections));
    }

    /**
     * Draws a new seed if any section uses it. Every new or edited assignment needs one, because the solutions for the
     * previous seed are available on the practice page, or in the assignment from which this one was made.
     *
     * @param randomFraction from 0 (inclusive) to 1 (exclusive)
     */
    public ClassState withFreshSeed(double randomFraction) {
        return assignment.isSeeded() ? withAssignment(assignment.withRandomSeed(randomFraction)) : this;
    }

    /** Creates the same worksheets as the practice page, but without the seed in their titles. */
    public Worksheets createWorksheets(Localizer localizer) {
        IntFunction<WorksheetVariant> variantFactory = index -> {
            WorksheetVariant variant = assignment.createWorksheetVariant(index + 1, localizer);
            return new WorksheetVariant(
                    assignment.getName().formatWith(localizer),
                    variant.label(),
                    variant.tasks(),
                    assignment.inSteps(),
                    assignment.axes());
        };
        return new Worksheets(assignment.isSeeded() ? variantCount : 1, variantFactory, printMode, localizer);
    }

    public ClassState withPreviewTaskNumber(int taskNumber) {
        return new ClassState(assignment, draft, logs, importReport, taskNumber, printMode, variantCount);
    }

    public ClassState withPrintMode(PrintMode newPrintMode, int newVariantCount) {
        return new ClassState(assignment, draft, logs, importReport, previewTaskNumber, newPrintMode, newVariantCount);
    }
}
