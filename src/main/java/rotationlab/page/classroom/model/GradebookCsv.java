package rotationlab.page.classroom.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.assignment.Student;
import rotationlab.exercise.report.ResultReport;
import rotationlab.page.classroom.model.Gradebook.GradeRow;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Exports the gradebook as CSV. The separator is a semicolon in languages that use a decimal comma. */
public final class GradebookCsv {
    /** Without it, Excel decodes the file in the system code page instead of UTF-8. */
    private static final String BYTE_ORDER_MARK = "\ufeff";

    private static final int MAX_NUMBER_DIGITS = 9;
    private static final String MONTHS =
            " january february march april may june july august september october november december";

    private GradebookCsv() {}

    public static String formatGradebook(Gradebook gradebook, Localizer localizer) {
        String separator = localizer.getText("language.decimalMark").equals(",") ? ";" : ",";
        StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK);
        csv.append(String.join(separator, createHeaderCells(gradebook, localizer)))
                .append("\r\n");
        for (GradeRow row : gradebook.rows()) {
            csv.append(String.join(separator, createRowCells(row, localizer))).append("\r\n");
        }
        return csv.toString();
    }

    private static List<String> createHeaderCells(Gradebook gradebook, Localizer localizer) {
        List<String> cells = new ArrayList<>(List.of(
                localizer.getText("class.gradebook.student"),
                localizer.getText("class.csv.attempt"),
                localizer.getText("class.gradebook.score"),
                localizer.getText("class.csv.maxScore"),
                localizer.getText("class.csv.percent")));
        for (int taskNumber = 1; taskNumber <= gradebook.countTasks(); taskNumber++) {
            cells.add(Message.of("practice.task").with("number", taskNumber).formatWith(localizer));
        }
        cells.add(localizer.getText("class.csv.hints"));
        cells.add(localizer.getText("class.csv.mistakes"));
        cells.add(localizer.getText("class.csv.counted"));
        return cells;
    }

    /** The cell of a task that was not started is empty, to distinguish it from a score of 0. */
    private static List<String> createRowCells(GradeRow row, Localizer localizer) {
        AssignmentResult result = row.getResult();
        List<String> cells = new ArrayList<>(List.of(
                quoteCell(escapeName(row.graded().submission().student())),
                "" + row.getAttemptNumber(),
                "" + result.getScore(),
                "" + result.getMaxScore(),
                localizer.getNumberFormatter().formatTrimmed(result.computePercent(), 1)));
        for (AssignmentResult.TaskResult task : result.tasks()) {
            cells.add(task.isStarted() ? "" + task.score() : "");
        }
        cells.add("" + result.countHints());
        cells.add(quoteCell(String.join("; ", new ResultReport(result, localizer).listMistakeSummaries())));
        cells.add(localizer.getText(row.counted() ? "class.csv.yes" : "class.csv.no"));
        return cells;
    }

    /**
     * Prefixes an apostrophe to a name that a spreadsheet would convert even when quoted: "=1+1" to a formula (CSV
     * injection), "1/2" and "May 5" to dates, "007" to 7. The apostrophe is visible, so safe names such as "17" and "7b
     * Anna" are left unchanged.
     */
    private static String escapeName(Student student) {
        String name = student.name();
        StringBuilder letters = new StringBuilder();
        int digitCount = 0;
        for (char c : student.getNormalisedName().toCharArray()) {
            digitCount += c >= '0' && c <= '9' ? 1 : 0;
            letters.append(c >= 'a' ? String.valueOf(c) : "");
        }
        char first = name.charAt(0);
        boolean isDate = digitCount > 0 && letters.length() >= 3 && MONTHS.contains(" " + letters);
        boolean startsWithDigit = first >= '0' && first <= '9';
        boolean staysText = startsWithDigit
                ? letters.length() > 3
                        || (digitCount == name.length() && first != '0' && digitCount <= MAX_NUMBER_DIGITS)
                : first >= 'A' && first != '−' && !List.of("true", "false").contains(student.getNormalisedName());
        return staysText && !isDate ? name : "'" + name;
    }

    private static String quoteCell(String text) {
        return '"' + text.replace("\"", "\"\"") + '"';
    }
}
