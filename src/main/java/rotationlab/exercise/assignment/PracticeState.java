package rotationlab.exercise.assignment;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.AttemptMerger;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.worksheet.PrintMode;

/**
 * The immutable state of the practice page.
 *
 * @param classAssignment whether a teacher created the assignment for a class, so that the student cannot change it
 * @param student who is doing the class assignment; null until a name is entered
 * @param attemptNumber see {@link Submission#attemptNumber}; 1 outside a class assignment
 * @param attempts one for each task of the assignment, started or not
 * @param inactiveAttempts the attempts that are not displayed, retained so that changing the level, seed or step mode loses none
 * @param taskNumber the current task, from 1, or {@link #RESULT}
 */
public record PracticeState(
        Assignment assignment,
        boolean classAssignment,
        @Nullable Student student,
        int attemptNumber,
        List<Attempt> attempts,
        List<NumberedAttempt> inactiveAttempts,
        int taskNumber,
        PrintMode printMode,
        int variantCount) {
    /** An attempt with its assignment and its task number there, from 1. */
    public record NumberedAttempt(Assignment assignment, int taskNumber, Attempt attempt) {
        /** Whether this belongs to {@code other}, ignoring task count, step mode and axes. */
        boolean isFromAssignment(Assignment other) {
            return assignment.toCanonical().equals(other.toCanonical());
        }

        boolean isSameTaskAndMode(NumberedAttempt other) {
            return taskNumber == other.taskNumber
                    && attempt.inSteps() == other.attempt.inSteps()
                    && isFromAssignment(other.assignment);
        }
    }

    public static final int RESULT = 0;

    /**
     * The state for a damaged class link. It has no tasks, because the default ones could be mistaken for the homework.
     */
    public static final PracticeState EMPTY_CLASS_ASSIGNMENT = forClass(Assignment.DEFAULT.withSections(List.of()));

    public static PracticeState of(Assignment assignment) {
        List<Attempt> attempts = createAttempts(assignment.generateTasks(), assignment.inSteps());
        return new PracticeState(assignment, false, null, 1, attempts, List.of(), 1, PrintMode.NONE, 1);
    }

    /** Creates the state of a class assignment, which has no attempts until the student enters a name. */
    public static PracticeState forClass(Assignment assignment) {
        return new PracticeState(assignment, true, null, 1, List.of(), List.of(), 1, PrintMode.NONE, 1);
    }

    public static PracticeState of(Submission submission) {
        return new PracticeState(
                submission.assignment(),
                true,
                submission.student(),
                submission.attemptNumber(),
                submission.attempts(),
                List.of(),
                1,
                PrintMode.NONE,
                1);
    }

    /** Opens a submission at its first unanswered task or, if there is none, at its result. */
    public static PracticeState resumeSubmission(Submission submission) {
        return of(submission).withTaskNumber(RESULT).goToNextTask();
    }

    static List<Attempt> createAttempts(List<Task> tasks, boolean inSteps) {
        List<Attempt> attempts = new ArrayList<>();
        for (Task task : tasks) {
            attempts.add(Attempt.createEmpty(task, inSteps));
        }
        return attempts;
    }

    public boolean needsName() {
        return classAssignment && student == null;
    }

    public @Nullable Submission toSubmission() {
        return student == null ? null : new Submission(assignment, student, attempts, attemptNumber);
    }

    /** The current task's attempt or, while the result is displayed, the first task's. */
    public Attempt getCurrentAttempt() {
        return attempts.get(Math.max(taskNumber, 1) - 1);
    }

    /** The number of the next unanswered task, wrapping round to skipped ones, or {@link #RESULT} if there is none. */
    public int findNextTaskNumber() {
        for (int offset = 0; offset < attempts.size(); offset++) {
            int index = (taskNumber + offset) % attempts.size();
            if (!attempts.get(index).isAnswered()) {
                return index + 1;
            }
        }
        return RESULT;
    }

    /** Lists the started attempts of this assignment, both displayed and inactive. */
    public List<NumberedAttempt> listAssignmentAttempts() {
        List<NumberedAttempt> numberedAttempts = listAllAttempts();
        numberedAttempts.removeIf(other -> !other.isFromAssignment(assignment));
        return numberedAttempts;
    }

    private List<NumberedAttempt> listAllAttempts() {
        List<NumberedAttempt> numberedAttempts = new ArrayList<>();
        for (int i = 0; i < attempts.size(); i++) {
            if (attempts.get(i).isStarted()) {
                numberedAttempts.add(new NumberedAttempt(assignment, i + 1, attempts.get(i)));
            }
        }
        numberedAttempts.addAll(inactiveAttempts);
        return numberedAttempts;
    }

    /**
     * Replaces the current task's attempt. If a hint revealed the answer in the other step mode, it scores 0 here too.
     */
    public PracticeState withAttempt(Attempt attempt) {
        boolean answerRevealed = false;
        for (NumberedAttempt other : inactiveAttempts) {
            answerRevealed |= other.taskNumber == taskNumber
                    && other.isFromAssignment(assignment)
                    && other.attempt.isAnswerRevealed();
        }
        List<Attempt.QuestionHistory> histories = new ArrayList<>(attempt.histories());
        Attempt previous = getCurrentAttempt();
        int firstUnansweredStep = previous.getStepIndex()
                + (previous.getCurrentHistory().responses().isEmpty() ? 0 : 1);
        for (int step = firstUnansweredStep; answerRevealed && step < histories.size(); step++) {
            Attempt.QuestionHistory history = histories.get(step);
            histories.set(step, new Attempt.QuestionHistory(history.responses(), history.hintCount(), true));
        }
        return withNumberedAttempt(
                new NumberedAttempt(assignment, taskNumber, new Attempt(attempt.task(), attempt.inSteps(), histories)));
    }

    /** Stores an attempt in {@code attempts} if its task is displayed, or else in {@code inactiveAttempts}. */
    public PracticeState withNumberedAttempt(NumberedAttempt numbered) {
        List<Attempt> newAttempts = new ArrayList<>(attempts);
        List<NumberedAttempt> newInactiveAttempts = new ArrayList<>(inactiveAttempts);
        if (numbered.isFromAssignment(assignment)
                && numbered.taskNumber <= newAttempts.size()
                && numbered.attempt.inSteps() == assignment.inSteps()) {
            newAttempts.set(numbered.taskNumber - 1, numbered.attempt);
        } else if (numbered.attempt.isStarted()) {
            newInactiveAttempts.removeIf(numbered::isSameTaskAndMode);
            newInactiveAttempts.add(numbered);
        }
        return new PracticeState(
                assignment,
                classAssignment,
                student,
                attemptNumber,
                newAttempts,
                newInactiveAttempts,
                taskNumber,
                printMode,
                variantCount);
    }

    /** Switches to {@code newAssignment}, at its first unanswered task. All attempts are retained. A class assignment is fixed. */
    public PracticeState withAssignment(Assignment newAssignment) {
        if (classAssignment) {
            return this;
        }
        PracticeState state =
                of(newAssignment).withPrintMode(printMode, variantCount).withTaskNumber(RESULT);
        for (NumberedAttempt numbered : listAllAttempts()) {
            state = state.withNumberedAttempt(numbered);
        }
        return state.goToNextTask();
    }

    /** Adds the attempts that {@code previous} has for other assignments, unless either is a class assignment. */
    public PracticeState withOtherAssignmentsFrom(PracticeState previous) {
        PracticeState state = this;
        for (NumberedAttempt numbered :
                previous.classAssignment || classAssignment ? List.<NumberedAttempt>of() : previous.listAllAttempts()) {
            state = numbered.isFromAssignment(assignment) ? state : state.withNumberedAttempt(numbered);
        }
        return state;
    }

    /** Merges the attempts of {@code saved}, as the earlier copy. An untouched page moves to the first unanswered task. */
    public PracticeState mergeProgress(PracticeState saved) {
        PracticeState state = this;
        for (NumberedAttempt incoming : saved.listAssignmentAttempts()) {
            Attempt merged = incoming.attempt;
            for (NumberedAttempt existing : listAssignmentAttempts()) {
                merged = existing.isSameTaskAndMode(incoming)
                        ? AttemptMerger.mergeAttempts(merged, existing.attempt)
                        : merged;
            }
            state = state.withNumberedAttempt(new NumberedAttempt(incoming.assignment, incoming.taskNumber, merged));
        }
        return listAssignmentAttempts().isEmpty() && taskNumber == 1
                ? state.withTaskNumber(RESULT).goToNextTask()
                : state;
    }

    public PracticeState goToNextTask() {
        return withTaskNumber(findNextTaskNumber());
    }

    /** Moves by {@code offset} tasks, as a presentation remote does. The result follows the last task. */
    public PracticeState moveByTasks(int offset) {
        int position = Math.max(1, (taskNumber == RESULT ? attempts.size() + 1 : taskNumber) + offset);
        return withTaskNumber(position > attempts.size() ? RESULT : position);
    }

    public PracticeState withTaskNumber(int number) {
        return new PracticeState(
                assignment,
                classAssignment,
                student,
                attemptNumber,
                attempts,
                inactiveAttempts,
                number,
                printMode,
                variantCount);
    }

    /** A class assignment never prints, because the worksheets include the answer key. */
    public PracticeState withPrintMode(PrintMode newPrintMode, int newVariantCount) {
        return new PracticeState(
                assignment,
                classAssignment,
                student,
                attemptNumber,
                attempts,
                inactiveAttempts,
                taskNumber,
                classAssignment ? PrintMode.NONE : newPrintMode,
                newVariantCount);
    }
}
