package rotationlab.page.classroom.model;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.task.Mistake;
import rotationlab.page.classroom.model.SubmissionLog.LogEntry;

/**
 * The attempts at one assignment, sorted by student name. Exactly one attempt of each student counts: the one that the
 * teacher selected, or else the first.
 *
 * @param damagedCount the number of log entries whose token is invalid
 */
public record Gradebook(List<GradeRow> rows, int damagedCount) {
    /**
     * One attempt.
     *
     * @param entries that of {@code graded}, followed by those of the earlier submissions that it extends
     * @param studentIndex from 0; equal for all attempts of one student
     * @param namesakeNumber from 1, among the students with the same normalised name
     * @param copy whether the row is for a further student who sent the identical token
     */
    public record GradeRow(
            GradedSubmission graded,
            List<LogEntry> entries,
            int studentIndex,
            int namesakeNumber,
            boolean counted,
            boolean copy) {
        public AssignmentResult getResult() {
            return graded.result();
        }

        public int getAttemptNumber() {
            return graded.submission().attemptNumber();
        }

        public boolean isSeparate() {
            return hasEntry(entries, LogEntry::separate);
        }

        /** Returns the revised entries that assign this attempt to a student of its own, or that revert this. */
        public List<LogEntry> toggleSeparate() {
            List<LogEntry> revised = new ArrayList<>();
            for (LogEntry entry : entries) {
                revised.add(entry.withSeparate(!isSeparate()));
            }
            return revised;
        }
    }

    /** A mistake, the number of students who made it, and the row and task (both from 0) of an example. */
    public record MistakeCount(Mistake mistake, int studentCount, int exampleRowIndex, int exampleTaskIndex) {}

    private record GradedEntry(LogEntry entry, GradedSubmission graded) {}

    /** The submissions of one attempt: the latest, and the entries of all, beginning with the latest. */
    private record AttemptChain(GradedSubmission latest, List<LogEntry> entries) {}

    /**
     * Builds the gradebook.
     *
     * @param grader returns the graded submission of a token, or null if the token is invalid
     * @param collator orders names in the teacher's language
     */
    public static Gradebook of(
            SubmissionLog log, Function<String, @Nullable GradedSubmission> grader, Comparator<String> collator) {
        Map<String, List<GradedEntry>> entriesByName = new HashMap<>();
        List<String> names = new ArrayList<>();
        int damagedCount = 0;
        for (LogEntry entry : log.entries()) {
            GradedSubmission graded = grader.apply(entry.token());
            if (graded == null || !graded.submission().assignment().equals(log.assignment())) {
                damagedCount++;
            } else {
                String name = graded.submission().student().getNormalisedName();
                if (!entriesByName.containsKey(name)) {
                    names.add(name);
                }
                entriesByName.computeIfAbsent(name, key -> new ArrayList<>()).add(new GradedEntry(entry, graded));
            }
        }
        names.sort(collator);
        List<GradeRow> rows = new ArrayList<>();
        for (String name : names) {
            appendRows(entriesByName.getOrDefault(name, List.of()), rows);
        }
        return new Gradebook(rows, damagedCount);
    }

    /** Appends the rows of the submissions that share one name. */
    private static void appendRows(List<GradedEntry> received, List<GradeRow> rows) {
        int firstStudentIndex = countStudents(rows);
        List<AttemptChain> chains = linkAttempts(received);
        List<AttemptChain> attempts = new ArrayList<>();
        List<AttemptChain> namesakes = new ArrayList<>();
        for (AttemptChain chain : chains) {
            (hasEntry(chain.entries, LogEntry::separate) ? namesakes : attempts).add(chain);
        }
        int countedIndex = 0;
        for (int i = 0; i < attempts.size(); i++) {
            countedIndex = hasEntry(attempts.get(i).entries, LogEntry::selected) ? i : countedIndex;
        }
        for (int i = 0; i < attempts.size(); i++) {
            AttemptChain chain = attempts.get(i);
            rows.add(new GradeRow(chain.latest, chain.entries, firstStudentIndex, 1, i == countedIndex, false));
        }
        for (AttemptChain chain : namesakes) {
            appendNamesake(chain, false, firstStudentIndex, rows);
        }
        for (GradedEntry original : received) {
            for (int i = 0; i < original.entry.copyCount(); i++) {
                appendNamesake(
                        new AttemptChain(original.graded, List.of(original.entry)), true, firstStudentIndex, rows);
            }
        }
    }

    private static void appendNamesake(AttemptChain chain, boolean copy, int firstStudentIndex, List<GradeRow> rows) {
        int studentIndex = countStudents(rows);
        rows.add(new GradeRow(
                chain.latest, chain.entries, studentIndex, studentIndex - firstStudentIndex + 1, true, copy));
    }

    /** Links each submission to one that extends it. The result is ordered by attempt number, then as received. */
    private static List<AttemptChain> linkAttempts(List<GradedEntry> received) {
        List<AttemptChain> chains = new ArrayList<>();
        for (GradedEntry next : received) {
            int index = 0;
            while (index < chains.size()
                    && !next.graded.isExtensionOf(chains.get(index).latest)
                    && !chains.get(index).latest.isExtensionOf(next.graded)) {
                index++;
            }
            if (index == chains.size()) {
                chains.add(new AttemptChain(next.graded, new ArrayList<>(List.of(next.entry))));
            } else if (next.graded.isExtensionOf(chains.get(index).latest)) {
                chains.get(index).entries.add(0, next.entry);
                chains.set(index, new AttemptChain(next.graded, chains.get(index).entries));
            } else {
                chains.get(index).entries.add(next.entry);
            }
        }
        chains.sort((first, second) -> first.latest.submission().attemptNumber()
                - second.latest.submission().attemptNumber());
        return chains;
    }

    private static boolean hasEntry(List<LogEntry> entries, Predicate<LogEntry> condition) {
        for (LogEntry entry : entries) {
            if (condition.test(entry)) {
                return true;
            }
        }
        return false;
    }

    private static int countStudents(List<GradeRow> rows) {
        return rows.isEmpty() ? 0 : rows.get(rows.size() - 1).studentIndex + 1;
    }

    public int countStudents() {
        return countStudents(rows);
    }

    public int countTasks() {
        return rows.isEmpty() ? 0 : rows.get(0).getResult().tasks().size();
    }

    /** The number of attempts by the student of {@code row}. */
    public int countAttempts(GradeRow row) {
        int count = 0;
        for (GradeRow other : rows) {
            count += other.studentIndex == row.studentIndex ? 1 : 0;
        }
        return count;
    }

    /** The mean percentage of the counted attempts, or 0 if there are none. */
    public double computeMeanPercent() {
        double percentSum = 0;
        for (GradeRow row : rows) {
            percentSum += row.counted ? row.getResult().computePercent() : 0;
        }
        return percentSum / Math.max(1, countStudents());
    }

    /** Returns the revised entries that make {@code target} its student's counted attempt. */
    public List<LogEntry> selectAttempt(GradeRow target) {
        List<LogEntry> revised = new ArrayList<>();
        for (GradeRow row : rows) {
            for (LogEntry entry : row.studentIndex == target.studentIndex ? row.entries : List.<LogEntry>of()) {
                revised.add(entry.withSelected(target.entries.contains(entry)));
            }
        }
        return revised;
    }

    /** Counts the students who made each mistake in their counted attempt, most frequent first. */
    public List<MistakeCount> countMistakes() {
        List<MistakeCount> counts = new ArrayList<>();
        for (Mistake mistake : Mistake.values()) {
            MistakeCount count = null;
            for (int i = 0; i < rows.size(); i++) {
                List<Integer> taskNumbers = rows.get(i).getResult().findTaskNumbersWith(mistake);
                if (!taskNumbers.isEmpty() && rows.get(i).counted) {
                    count = count == null
                            ? new MistakeCount(mistake, 1, i, taskNumbers.get(0) - 1)
                            : new MistakeCount(
                                    mistake, count.studentCount + 1, count.exampleRowIndex, count.exampleTaskIndex);
                }
            }
            if (count != null) {
                counts.add(count);
            }
        }
        counts.sort((first, second) -> second.studentCount - first.studentCount);
        return counts;
    }
}
