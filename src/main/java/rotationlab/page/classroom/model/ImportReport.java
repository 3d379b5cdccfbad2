package rotationlab.page.classroom.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.page.classroom.model.SubmissionLog.LogEntry;
import rotationlab.text.Message;

/**
 * The outcome of the latest paste or file import.
 *
 * @param submissions the distinct valid submissions, in the order received
 * @param duplicates those that were received more than once
 * @param errors one for each rejected input, with its location and cause
 */
public record ImportReport(
        List<GradedSubmission> submissions, List<GradedSubmission> duplicates, List<Message> errors) {
    public static final ImportReport EMPTY = new ImportReport(List.of(), List.of(), List.of());

    /** Groups the submissions by assignment. */
    public List<SubmissionLog> toLogs() {
        List<SubmissionLog> logs = new ArrayList<>();
        for (GradedSubmission graded : submissions) {
            SubmissionLog log = SubmissionLog.findLog(logs, graded.submission().assignment());
            if (log.entries().isEmpty()) {
                log = new SubmissionLog(log.assignment(), new ArrayList<>());
                logs.add(log);
            }
            log.entries().add(LogEntry.of(graded.token()));
        }
        return logs;
    }
}
