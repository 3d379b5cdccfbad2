package rotationlab.page.practice.model;

import java.util.List;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentSerializer;
import rotationlab.exercise.assignment.AssignmentUrlCodec;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.assignment.PracticeState.NumberedAttempt;
import rotationlab.exercise.assignment.Student;
import rotationlab.exercise.assignment.Submission;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.AttemptSerializer;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.worksheet.PrintMode;
import rotationlab.text.DecimalConverter;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** Reads and writes the practice page's state as URL parameters. Saved links depend on these keys and defaults. */
public final class PracticeUrlCodec {
    private PracticeUrlCodec() {}

    public static PracticeState readState(UrlParameterReader parameters) {
        if (parameters.hasKey(Submission.KEY) || parameters.hasKey(AssignmentUrlCodec.KEY)) {
            return readClassAssignment(parameters);
        }
        Assignment assignment = AssignmentUrlCodec.readAssignment(parameters);
        PracticeState state = PracticeState.of(assignment)
                .withTaskNumber(readTaskNumber(parameters, assignment))
                .withPrintMode(
                        parameters.readChoice("sheet", PrintMode.NONE, PrintMode.values(), PrintMode::key),
                        parameters.readInteger("variants", 1, 1, PrintMode.MAX_VARIANTS));
        // After the task count is reduced, the URL still holds the attempts of the removed tasks.
        int taskCount = assignment.isSeeded() ? Assignment.MAX_TASKS : 1;
        while (taskCount > 0 && !parameters.hasKey("work" + taskCount) && !parameters.hasKey("other" + taskCount)) {
            taskCount--;
        }
        List<Task> tasks = (assignment.isSeeded() ? assignment.withTaskCount(taskCount) : assignment).generateTasks();
        for (int number = 1; number <= taskCount; number++) {
            for (boolean inSteps : new boolean[] {assignment.inSteps(), !assignment.inSteps()}) {
                Attempt emptyAttempt = Attempt.createEmpty(tasks.get(number - 1), inSteps);
                Attempt attempt = parameters.readValue(
                        getAttemptKey(assignment, number, emptyAttempt),
                        emptyAttempt,
                        text -> AttemptSerializer.deserialize(text, emptyAttempt, parameters.getLocalizer()));
                state = state.withNumberedAttempt(new NumberedAttempt(assignment, number, attempt));
            }
        }
        return state;
    }

    /** Writes the whole state, including attempts, so that a reload loses nothing. */
    public static void writeState(PracticeState state, UrlParameterWriter parameters, DecimalConverter decimals) {
        Submission submission = state.toSubmission();
        if (submission == null) {
            writeShareLink(state, parameters, decimals);
        } else {
            parameters.put(Submission.KEY, submission.encodeToken(decimals));
        }
        parameters.put("sheet", state.printMode().key(), PrintMode.NONE.key());
        parameters.put("variants", state.variantCount(), 1);
        parameters.put(
                "task",
                state.taskNumber() == PracticeState.RESULT ? "result" : "" + state.taskNumber(),
                getDefaultTaskValue(state));
        for (NumberedAttempt numbered :
                state.classAssignment() ? List.<NumberedAttempt>of() : state.listAssignmentAttempts()) {
            parameters.put(
                    getAttemptKey(state.assignment(), numbered.taskNumber(), numbered.attempt()),
                    AttemptSerializer.serialize(numbered.attempt(), decimals));
        }
    }

    /** Writes only the assignment: no student name, attempts or answer key. */
    public static void writeShareLink(PracticeState state, UrlParameterWriter parameters, DecimalConverter decimals) {
        if (state.classAssignment()) {
            parameters.put(AssignmentUrlCodec.KEY, AssignmentSerializer.encodeToken(state.assignment(), decimals));
        } else {
            AssignmentUrlCodec.writeAssignment(state.assignment(), parameters);
        }
    }

    /**
     * Writes the identifier under which autosave stores this state: the canonical assignment or, in a class, the
     * assignment, the student and the attempt number.
     */
    public static void writeDocumentId(PracticeState state, UrlParameterWriter parameters, DecimalConverter decimals) {
        Student student = state.student();
        if (student == null) {
            AssignmentUrlCodec.writeAssignment(state.assignment().toCanonical(), parameters);
        } else {
            writeShareLink(state, parameters, decimals);
            parameters.put("student", student.getNormalisedName());
            parameters.put("attempt", state.attemptNumber(), 1);
        }
    }

    private static PracticeState readClassAssignment(UrlParameterReader parameters) {
        if (!parameters.hasKey(Submission.KEY)) {
            return parameters.readValue(
                    AssignmentUrlCodec.KEY,
                    PracticeState.EMPTY_CLASS_ASSIGNMENT,
                    token ->
                            PracticeState.forClass(AssignmentSerializer.decodeToken(token, parameters.getLocalizer())));
        }
        return parameters.readValue(Submission.KEY, PracticeState.EMPTY_CLASS_ASSIGNMENT, token -> {
            Submission submission = Submission.decodeToken(token, parameters.getLocalizer());
            return PracticeState.of(submission)
                    .withTaskNumber(
                            parameters.hasKey("task")
                                    ? readTaskNumber(parameters, submission.assignment())
                                    : PracticeState.RESULT);
        });
    }

    private static int readTaskNumber(UrlParameterReader parameters, Assignment assignment) {
        return parameters.hasValue("task", "result")
                ? PracticeState.RESULT
                : parameters.readInteger("task", 1, 1, assignment.countTasks());
    }

    /** A submission link opens at its result by default. */
    private static String getDefaultTaskValue(PracticeState state) {
        return state.student() == null ? "1" : "result";
    }

    private static String getAttemptKey(Assignment assignment, int number, Attempt attempt) {
        return (attempt.inSteps() == assignment.inSteps() ? "work" : "other") + number;
    }
}
