package rotationlab.page.classroom.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rotationlab.exercise.assignment.Assignment;

/**
 * The submissions received for one assignment, in the order received, with the teacher's decisions about them. Logs from
 * any number of saved records can be merged.
 */
public record SubmissionLog(Assignment assignment, List<LogEntry> entries) {
    /**
     * One distinct submission.
     *
     * @param revision the number of changes to this entry; the higher revision takes precedence in a merge
     * @param selected whether the teacher chose it as the attempt that counts
     * @param separate whether it is from a different student than the other submissions with the same name
     * @param copyCount the number of further students who sent the identical token
     */
    public record LogEntry(String token, int revision, boolean selected, boolean separate, int copyCount) {
        public static final int MAX_COPY_COUNT = 99;

        public static LogEntry of(String token) {
            return new LogEntry(token, 0, false, false, 0);
        }

        public LogEntry withSelected(boolean newSelected) {
            return new LogEntry(token, revision + 1, newSelected, separate, copyCount);
        }

        public LogEntry withSeparate(boolean newSeparate) {
            return new LogEntry(token, revision + 1, false, newSeparate, copyCount);
        }

        public LogEntry withCopyCount(int newCopyCount) {
            return new LogEntry(token, revision + 1, selected, separate, Math.min(newCopyCount, MAX_COPY_COUNT));
        }
    }

    /** Merges the logs of each assignment, in order. Assignments without entries are omitted. */
    public static List<SubmissionLog> mergeAll(List<SubmissionLog> logs) {
        List<SubmissionLog> merged = new ArrayList<>();
        for (SubmissionLog log : logs) {
            int index = 0;
            while (index < merged.size() && !merged.get(index).assignment.equals(log.assignment)) {
                index++;
            }
            if (index < merged.size()) {
                merged.set(index, merged.get(index).mergeWith(log));
            } else if (!log.entries.isEmpty()) {
                merged.add(new SubmissionLog(log.assignment, List.of()).mergeWith(log));
            }
        }
        return merged;
    }

    /** Returns the first log of {@code assignment} in {@code logs}, or an empty one. */
    public static SubmissionLog findLog(List<SubmissionLog> logs, Assignment assignment) {
        for (SubmissionLog log : logs) {
            if (log.assignment.equals(assignment)) {
                return log;
            }
        }
        return new SubmissionLog(assignment, List.of());
    }

    /** Appends the entries of {@code later}. A token that is already present retains its index. */
    public SubmissionLog mergeWith(SubmissionLog later) {
        List<LogEntry> merged = new ArrayList<>();
        Map<String, Integer> indicesByToken = new HashMap<>();
        for (List<LogEntry> source : List.of(entries, later.entries)) {
            for (LogEntry entry : source) {
                Integer index = indicesByToken.get(entry.token);
                if (index == null) {
                    indicesByToken.put(entry.token, merged.size());
                    merged.add(entry);
                } else if (entry.revision > merged.get(index).revision) {
                    merged.set(index, entry);
                }
            }
        }
        return new SubmissionLog(assignment, merged);
    }

    public Set<String> getTokens() {
        Set<String> tokens = new HashSet<>();
        for (LogEntry entry : entries) {
            tokens.add(entry.token);
        }
        return tokens;
    }

    public SubmissionLog withoutTokens(Set<String> tokens) {
        List<LogEntry> remaining = new ArrayList<>();
        for (LogEntry entry : entries) {
            if (!tokens.contains(entry.token)) {
                remaining.add(entry);
            }
        }
        return new SubmissionLog(assignment, remaining);
    }
}
