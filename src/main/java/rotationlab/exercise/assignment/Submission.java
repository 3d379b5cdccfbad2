package rotationlab.exercise.assignment;

import java.util.ArrayList;
import java.util.List;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.AttemptMerger;
import rotationlab.exercise.grading.AttemptSerializer;
import rotationlab.exercise.grading.Response;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.StringSplitter;

/**
 * A student's attempts at a class assignment. Its {@link Base62Codec} payload has one line for the name, one for the
 * assignment and one for each task. It contains no scores: the reader grades the responses again.
 *
 * @param attemptNumber 1, plus the number of times that the student restarted the assignment on their device. Above 1,
 *     it is a further line of the payload, and the token has {@link Base62Codec#NUMBERED_VERSION}.
 */
public record Submission(Assignment assignment, Student student, List<Attempt> attempts, int attemptNumber) {
    /** The URL parameter that holds the token. */
    public static final String KEY = "handin";

    /** Google Classroom accepts URLs of up to 2,024 characters. A longer submission is sent as a file. */
    public static final int MAX_URL_LENGTH = 1999;

    public static final int MAX_ATTEMPT_NUMBER = 9999;

    /** Creates a first attempt. */
    public Submission(Assignment assignment, Student student, List<Attempt> attempts) {
        this(assignment, student, attempts, 1);
    }

    public static Submission createEmpty(Assignment assignment, Student student) {
        return new Submission(
                assignment,
                student,
                PracticeState.createAttempts(assignment.generateTasksFor(student), assignment.inSteps()));
    }

    public static Submission decodeToken(String token, Localizer localizer) throws InvalidInputException {
        List<String> lines = StringSplitter.splitAt(Base62Codec.decode(Base62Codec.extractToken(token, 0)), '\n');
        AssignmentSerializer.requireWellFormed(lines.size() > 2);
        Assignment assignment = AssignmentSerializer.deserialize(lines.get(1), localizer);
        boolean isNumbered = token.charAt(0) == Base62Codec.NUMBERED_VERSION;
        AssignmentSerializer.requireWellFormed(lines.size() == (isNumbered ? 3 : 2) + assignment.countTasks());
        int attemptNumber = isNumbered
                ? localizer.getNumberParser().parseInteger(lines.get(lines.size() - 1), 2, MAX_ATTEMPT_NUMBER)
                : 1;
        Submission empty = createEmpty(assignment, Student.parse(lines.get(0)));
        List<Attempt> attempts = new ArrayList<>();
        for (Attempt attempt : empty.attempts) {
            attempts.add(AttemptSerializer.deserialize(lines.get(2 + attempts.size()), attempt, localizer));
        }
        return new Submission(assignment, empty.student, attempts, attemptNumber);
    }

    /** The student name in a token that cannot be decoded, or "" if it cannot be recovered. */
    public static String recoverStudentName(String damagedToken) {
        String text = Base62Codec.decodeUnchecked(damagedToken);
        try {
            return Student.parse(text.substring(0, Math.max(0, text.indexOf('\n'))))
                    .name();
        } catch (InvalidInputException exception) {
            return "";
        }
    }

    /** Returns a copy with only the first and the latest response to each question. The score is unchanged. */
    public Submission dropIntermediateResponses() {
        List<Attempt> trimmedAttempts = new ArrayList<>();
        for (Attempt attempt : attempts) {
            List<Attempt.QuestionHistory> histories = new ArrayList<>();
            for (Attempt.QuestionHistory history : attempt.histories()) {
                List<Response> responses = history.responses();
                List<Response> firstAndLast = responses.size() > 2
                        ? List.of(responses.get(0), responses.get(responses.size() - 1))
                        : responses;
                histories.add(new Attempt.QuestionHistory(
                        firstAndLast, history.hintCount(), history.revealedBeforeResponse()));
            }
            trimmedAttempts.add(new Attempt(attempt.task(), attempt.inSteps(), histories));
        }
        return new Submission(assignment, student, trimmedAttempts, attemptNumber);
    }

    /** Merges a later copy of the same student's work. If the attempt numbers differ, the higher attempt is returned. */
    public Submission mergeWith(Submission later) {
        if (attemptNumber != later.attemptNumber) {
            return attemptNumber > later.attemptNumber ? this : later;
        }
        List<Attempt> mergedAttempts = new ArrayList<>();
        for (int i = 0; i < attempts.size(); i++) {
            mergedAttempts.add(AttemptMerger.mergeAttempts(attempts.get(i), later.attempts.get(i)));
        }
        return new Submission(assignment, later.student, mergedAttempts, attemptNumber);
    }

    /** Returns an empty submission with the next attempt number. */
    public Submission createNextAttempt() {
        return createEmpty(assignment, student).withAttemptNumber(Math.min(attemptNumber + 1, MAX_ATTEMPT_NUMBER));
    }

    public Submission withAttemptNumber(int newAttemptNumber) {
        return new Submission(assignment, student, attempts, newAttemptNumber);
    }

    public String encodeToken(DecimalConverter decimals) {
        List<String> lines = new ArrayList<>();
        lines.add(student.name());
        lines.add(AssignmentSerializer.serialize(assignment, decimals));
        for (Attempt attempt : attempts) {
            lines.add(AttemptSerializer.serialize(attempt, decimals));
        }
        String payload = String.join("\n", lines);
        return attemptNumber == 1
                ? Base62Codec.encode(payload)
                : Base62Codec.encode(payload + "\n" + attemptNumber, Base62Codec.NUMBERED_VERSION);
    }
}
