package rotationlab.page.classroom.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.exercise.assignment.AssignmentSerializer;
import rotationlab.exercise.assignment.Submission;
import rotationlab.page.classroom.model.SubmissionLog.LogEntry;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.NumberParser;
import rotationlab.text.StringSplitter;

/**
 * The class page's save data. A log is a line with the format version and the assignment's token, followed by one line
 * per entry: {@code #handin=TOKEN} and, once revised, its revision, two flags and copy count. A draft is a log without
 * entries. No other pasted text is saved.
 */
public final class SubmissionLogCodec {
    private static final String HEADER_PREFIX = "1 ";
    private static final String ENTRY_PREFIX = "#" + Submission.KEY + "=";
    private static final int MAX_REVISION = 999_999_999;

    private SubmissionLogCodec() {}

    public static String formatLogs(List<SubmissionLog> logs, DecimalConverter decimals) {
        List<String> lines = new ArrayList<>();
        for (SubmissionLog log : logs) {
            lines.add(HEADER_PREFIX + AssignmentSerializer.encodeToken(log.assignment(), decimals));
            for (LogEntry entry : log.entries()) {
                String decisions = " " + entry.revision() + (entry.selected() ? " 1" : " 0")
                        + (entry.separate() ? " 1 " : " 0 ") + entry.copyCount();
                lines.add(ENTRY_PREFIX + entry.token() + (entry.revision() == 0 ? "" : decisions));
            }
        }
        return String.join("\n", lines);
    }

    /** Whether {@code saveData} has any entry. It decodes nothing. */
    public static boolean hasEntries(String saveData) {
        return saveData.contains(ENTRY_PREFIX);
    }

    /**
     * Parses one or more logs. Submission tokens are not decoded.
     *
     * @throws InvalidInputException if an assignment's token or an entry's numbers are invalid
     */
    public static List<SubmissionLog> parseLogs(String saveData, Localizer localizer) throws InvalidInputException {
        List<SubmissionLog> logs = new ArrayList<>();
        for (String line : StringSplitter.splitAt(saveData, '\n')) {
            if (logs.isEmpty() || line.startsWith(HEADER_PREFIX)) {
                String token = line.substring(line.indexOf(' ') + 1);
                logs.add(new SubmissionLog(AssignmentSerializer.decodeToken(token, localizer), new ArrayList<>()));
            } else if (line.startsWith(ENTRY_PREFIX)) {
                logs.get(logs.size() - 1)
                        .entries()
                        .add(parseEntry(line.substring(ENTRY_PREFIX.length()), localizer.getNumberParser()));
            }
        }
        return logs;
    }

    private static LogEntry parseEntry(String text, NumberParser parser) throws InvalidInputException {
        List<String> fields = StringSplitter.splitAt(text, ' ');
        return fields.size() < 5
                ? LogEntry.of(fields.get(0))
                : new LogEntry(
                        fields.get(0),
                        parser.parseInteger(fields.get(1), 0, MAX_REVISION),
                        fields.get(2).equals("1"),
                        fields.get(3).equals("1"),
                        parser.parseInteger(fields.get(4), 0, LogEntry.MAX_COPY_COUNT));
    }
}
