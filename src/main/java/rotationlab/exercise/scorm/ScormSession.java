package rotationlab.exercise.scorm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.assignment.Student;
import rotationlab.exercise.assignment.Submission;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Keyed;
import rotationlab.text.Localizer;

/**
 * One session of an assignment launched by a learning management system (LMS), following SCORM 1.2 as Moodle and Open
 * edX implement it. An accepted write may still be lost, so only the values read at launch are known to be stored.
 */
public final class ScormSession {
    /** Whether the LMS is recording the student's responses. */
    public enum SessionStatus implements Keyed {
        RECORDING("recording"),
        /** The LMS accepts writes, but the browser has no network connection to deliver them. */
        OFFLINE("offline"),
        /** The LMS is in review or browse mode, in which nothing may be written. */
        REVIEWING("reviewing"),
        /** There is no LMS, a call failed, or the session has finished. */
        FAILED("refused");

        private final String key;

        SessionStatus(String key) {
            this.key = key;
        }

        @Override
        public String key() {
            return key;
        }
    }

    private static final String LESSON_STATUS = "cmi.core.lesson_status";
    private static final String SCORE = "cmi.core.score.raw";
    private static final String SUSPEND_DATA = "cmi.suspend_data";

    /** SCORM 1.2 does not identify an attempt, so its id is stored in this element, which is empty in a new one. */
    private static final String ATTEMPT_ID = "cmi.core.lesson_location";

    private static final int MAX_SUSPEND_DATA_LENGTH = 4096;

    /** In percentage points. Less than the 0.1 to which scores are rounded. */
    private static final double SCORE_EPSILON = 0.01;

    private final Lms lms;
    private final DecimalConverter decimals;
    private final InteractionWriter interactions;
    private final boolean connected;
    private final boolean writable;
    private String attemptId = "";
    private @Nullable Submission launchSubmission;
    private boolean scoreStoredAtLaunch;
    private boolean completedAtLaunch;
    private @Nullable Submission lastWritten;
    private boolean lastWriteAccepted;
    private boolean finished;

    public ScormSession(Lms lms, DecimalConverter decimals) {
        this.lms = lms;
        this.decimals = decimals;
        interactions = new InteractionWriter(lms, decimals);
        connected = lms.initialize();
        writable = connected && !List.of("review", "browse").contains(lms.getValue("cmi.core.lesson_mode"));
    }

    public boolean isConnected() {
        return connected;
    }

    public SessionStatus getStatus() {
        if (connected && !writable) {
            return SessionStatus.REVIEWING;
        }
        if (!lastWriteAccepted || finished) {
            return SessionStatus.FAILED;
        }
        return lms.isOnline() ? SessionStatus.RECORDING : SessionStatus.OFFLINE;
    }

    /** Requires {@link #isConnected}. */
    public String getStudentId() {
        return lms.getValue("cmi.core.student_id");
    }

    /** Requires {@link #isConnected}. */
    public String getStudentName() {
        return lms.getValue("cmi.core.student_name");
    }

    /** Identifies the LMS's attempt across its sessions. It is set by {@link #openAttempt}. */
    public String getAttemptId() {
        return attemptId;
    }

    /**
     * Reads the student's progress and marks the attempt as suspended, without which leaving counts as completing it.
     * Requires {@link #isConnected}.
     *
     * @param name {@link #getStudentName}, normalised for {@link Student#parse}; if it is invalid, the page asks for one
     * @param unusedId becomes the attempt id if the LMS has none
     */
    public PracticeState openAttempt(Assignment assignment, String name, String unusedId, Localizer localizer) {
        String storedId = lms.getValue(ATTEMPT_ID);
        attemptId = storedId.isEmpty() ? unusedId : storedId;
        Submission submission = readSuspendData(assignment, localizer);
        launchSubmission = submission;
        completedAtLaunch = List.of("completed", "passed", "failed").contains(lms.getValue(LESSON_STATUS));
        if (submission != null) {
            AssignmentResult result = AssignmentResult.of(submission.attempts());
            completedAtLaunch |= result.isFinished(); // Open edX does not return the status.
            String score = lms.getValue(SCORE);
            scoreStoredAtLaunch =
                    !score.isEmpty() && Math.abs(decimals.parse(score) - result.computePercent()) < SCORE_EPSILON / 2;
        }
        lastWriteAccepted = writable
                && (completedAtLaunch || lms.setValue(LESSON_STATUS, "incomplete"))
                && lms.setValue(ATTEMPT_ID, attemptId)
                && commitValues();
        try {
            return PracticeState.resumeSubmission(
                    submission != null ? submission : Submission.createEmpty(assignment, Student.parse(name)));
        } catch (InvalidInputException exception) {
            return PracticeState.forClass(assignment);
        }
    }

    /** The submission of a previous session, on any device; null if there is none or it is for another assignment. */
    private @Nullable Submission readSuspendData(Assignment assignment, Localizer localizer) {
        try {
            Submission submission = Submission.decodeToken(lms.getValue(SUSPEND_DATA), localizer);
            return submission.assignment().equals(assignment) ? submission : null;
        } catch (InvalidInputException exception) {
            return null;
        }
    }

    /** Whether the LMS returned, at launch, suspend data that includes all of {@code submission}, and its score. */
    public boolean isConfirmed(Submission submission) {
        return launchSubmission != null
                && scoreStoredAtLaunch
                && submission
                        .mergeWith(launchSubmission)
                        .dropIntermediateResponses()
                        .equals(launchSubmission.dropIntermediateResponses());
    }

    /** Call after every response or hint. It writes the whole submission, so it also retries any rejected write. */
    public void recordSubmission(Submission submission) {
        if (!writable || finished) {
            return;
        }
        AssignmentResult result = AssignmentResult.of(submission.attempts());
        if (lastWritten != null && result.isFinished()) {
            // A completed attempt cannot be corrected later, and an unchanged score would not be sent again.
            AssignmentResult previous = AssignmentResult.of(lastWritten.attempts());
            if (!previous.isFinished() && previous.getScore() == result.getScore()) {
                invalidateSentValues(submission);
            }
        }
        writeSubmission(submission, lms.isOnline());
    }

    /** Call when the network connection returns. It sends the last submission again. */
    public void resendSubmission() {
        if (lastWritten != null && !finished) {
            if (!isConfirmed(lastWritten)) {
                invalidateSentValues(lastWritten);
            }
            writeSubmission(lastWritten, true);
        }
    }

    public void finish() {
        if (connected && !finished) {
            if (lastWritten != null) {
                writeSubmission(lastWritten, true);
            } else if (writable) {
                commitValues();
            }
            finished = true;
            lms.finish();
        }
    }

    /**
     * Moodle never sends an unchanged value again, even if its request failed. This commits slightly different values,
     * so that it sends all of the next write. They lose no work if that write fails.
     */
    private void invalidateSentValues(Submission submission) {
        String token = encodeSuspendData(submission) + "."; // Decoding ignores what follows a token.
        if (token.length() <= MAX_SUSPEND_DATA_LENGTH) {
            lms.setValue(SUSPEND_DATA, token);
        }
        AssignmentResult result = AssignmentResult.of(submission.attempts());
        if (result.countResponses() > 0) {
            lms.setValue(SCORE, decimals.formatFixed(Math.abs(result.computePercent() - SCORE_EPSILON), 2));
        }
        if (!completedAtLaunch) {
            lms.setValue(LESSON_STATUS, "incomplete");
        }
        lms.commit();
    }

    /** {@code withDetails} is false while offline, because the details would not be sent again. */
    private void writeSubmission(Submission submission, boolean withDetails) {
        lastWritten = submission;
        AssignmentResult result = AssignmentResult.of(submission.attempts());
        String token = encodeSuspendData(submission);
        lastWriteAccepted = token.length() <= MAX_SUSPEND_DATA_LENGTH && lms.setValue(SUSPEND_DATA, token);
        if (result.countResponses() > 0) { // Any score, even 0, becomes a grade.
            lastWriteAccepted &= !withDetails
                    || (lms.setValue("cmi.core.score.min", "0")
                            && lms.setValue("cmi.core.score.max", "100")
                            && interactions.writeInteractions(submission.attempts()));
            lastWriteAccepted &= lms.setValue(SCORE, decimals.formatShortest(result.computePercent()));
        }
        lastWriteAccepted &= lms.setValue(LESSON_STATUS, result.isFinished() ? "completed" : "incomplete");
        lastWriteAccepted &= lms.setValue(ATTEMPT_ID, attemptId);
        lastWriteAccepted &= commitValues();
    }

    private String encodeSuspendData(Submission submission) {
        String token = submission.encodeToken(decimals);
        return token.length() > MAX_SUSPEND_DATA_LENGTH
                ? submission.dropIntermediateResponses().encodeToken(decimals)
                : token;
    }

    private boolean commitValues() {
        int seconds = lms.getSessionSeconds();
        String sessionTime = formatTwoDigits(seconds / 3600) + ":" + formatTwoDigits(seconds / 60 % 60) + ":"
                + formatTwoDigits(seconds % 60);
        boolean accepted = lms.setValue("cmi.core.session_time", sessionTime);
        accepted &= lms.setValue("cmi.core.exit", "suspend");
        return lms.commit() && accepted;
    }

    private static String formatTwoDigits(int value) {
        return (value < 10 ? "0" : "") + value;
    }
}
