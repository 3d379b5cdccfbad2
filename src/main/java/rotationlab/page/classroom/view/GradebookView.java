package rotationlab.page.classroom.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.assignment.AssignmentResult.TaskResult;
import rotationlab.page.classroom.model.Gradebook;
import rotationlab.page.classroom.model.Gradebook.GradeRow;
import rotationlab.page.classroom.model.Gradebook.MistakeCount;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Renders the bar chart of mistakes and the table of scores by student and task. */
public record GradebookView(Gradebook gradebook, Localizer localizer) {
    public String formatSummary() {
        return Message.of("class.gradebook.summary")
                .with("count", gradebook.countStudents())
                .with("mean", localizer.getNumberFormatter().formatTrimmed(gradebook.computeMeanPercent(), 0))
                .formatWith(localizer);
    }

    /** Renders each mistake's bar as a button, with its index in {@link Gradebook#countMistakes} in {@code data-tally}. */
    public List<VirtualNode> renderMistakeChart() {
        List<VirtualNode> bars = new ArrayList<>();
        for (MistakeCount mistakeCount : gradebook.countMistakes()) {
            Message countLabel = Message.of("class.chart.count")
                    .with("count", mistakeCount.studentCount())
                    .with("all", gradebook.countStudents());
            bars.add(createElement("button")
                    .setAttribute("data-tally", "" + bars.size())
                    .setAttribute("data-mistake", mistakeCount.mistake().key())
                    .setAttribute(
                            "style", "--share:" + 100 * mistakeCount.studentCount() / gradebook.countStudents() + "%")
                    .add(createElement("span").add(localizer.getText("practice.mistake.*", mistakeCount.mistake())))
                    .add(createElement("i"))
                    .add(createElement("b").add(countLabel.formatWith(localizer))));
        }
        return bars;
    }

    /** Renders thead and tbody. Row and task indices, from 0, are in {@code data-row} and {@code data-cell}. */
    public List<VirtualNode> renderTable() {
        VirtualNode headerRow =
                createElement("tr").add(renderColumnHeader(localizer.getText("class.gradebook.student")));
        headerRow
                .add(renderColumnHeader(localizer.getText("class.gradebook.score")))
                .add(renderColumnHeader("%"));
        for (int taskNumber = 1; taskNumber <= gradebook.countTasks(); taskNumber++) {
            headerRow.add(renderColumnHeader("" + taskNumber));
        }
        VirtualNode body = createElement("tbody");
        for (GradeRow row : gradebook.rows()) {
            body.add(renderRow(row)
                    .setAttribute("data-row", "" + body.getChildren().size()));
        }
        return List.of(createElement("thead").add(headerRow), body);
    }

    private VirtualNode renderRow(GradeRow row) {
        VirtualNode nameCell = createElement("th")
                .setAttribute("scope", "row")
                .setAttribute("translate", "no")
                .add(row.graded().getStudentName());
        String notes = formatNotes(row);
        if (!notes.isEmpty()) {
            nameCell.add(" ").add(createElement("small").add(notes));
        }
        if (!row.counted()) {
            nameCell.add(createElement("button")
                    .setAttribute("data-select-attempt", "1")
                    .add(localizer.getText("class.gradebook.selectAttempt")));
        }
        VirtualNode rowNode = createElement("tr")
                .setAttribute("data-counted", "" + row.counted())
                .setAttribute("data-student", row.graded().getStudentName())
                .setAttribute(
                        "data-percent",
                        localizer
                                .getDecimalConverter()
                                .formatShortest(row.getResult().computePercent()))
                .add(nameCell)
                .add(createElement("td")
                        .add(row.getResult().getScore() + "/" + row.getResult().getMaxScore()))
                .add(createElement("td")
                        .add(localizer
                                .getNumberFormatter()
                                .formatTrimmed(row.getResult().computePercent(), 1)));
        List<TaskResult> tasks = row.getResult().tasks();
        for (int i = 0; i < tasks.size(); i++) {
            rowNode.add(createElement("td")
                    .add(renderScoreButton(tasks.get(i))
                            .setAttribute("data-cell", "" + i)
                            .setAttribute("tabindex", i == 0 ? "0" : "-1")));
        }
        return rowNode;
    }

    private String formatNotes(GradeRow row) {
        List<String> notes = new ArrayList<>();
        if (row.namesakeNumber() > 1) {
            notes.add(Message.of("class.gradebook.namesake")
                    .with("number", row.namesakeNumber())
                    .formatWith(localizer));
        }
        boolean hasOtherAttempts = gradebook.countAttempts(row) > 1;
        if (row.getAttemptNumber() > 1 || hasOtherAttempts) {
            notes.add(Message.of("class.gradebook.attempt")
                    .with("number", row.getAttemptNumber())
                    .formatWith(localizer));
        }
        if (hasOtherAttempts) {
            notes.add(localizer.getText(row.counted() ? "class.gradebook.counted" : "class.gradebook.notCounted"));
        }
        if (row.entries().size() > 1) {
            notes.add(localizer.getText("class.gradebook.extended"));
        }
        return String.join(" · ", notes);
    }

    private static VirtualNode renderScoreButton(TaskResult task) {
        boolean notStarted = !task.isStarted();
        String scoreCategory =
                notStarted ? "untouched" : task.score() == task.maxScore() ? "all" : task.score() > 0 ? "some" : "none";
        return createElement("button")
                .setAttribute("data-marks", scoreCategory)
                .add(notStarted ? "–" : task.score() + "/" + task.maxScore());
    }

    private static VirtualNode renderColumnHeader(String text) {
        return createElement("th").setAttribute("scope", "col").add(text);
    }
}
