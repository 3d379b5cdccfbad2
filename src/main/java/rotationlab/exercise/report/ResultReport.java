package rotationlab.exercise.report;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Mistake;
import rotationlab.exercise.view.Feedback;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Formats a result, with its score and mistakes, for the student to read and to copy to the teacher. */
public record ResultReport(AssignmentResult result, Localizer localizer) {
    public String formatScore() {
        return Message.of("practice.report.score")
                .with("score", result.getScore())
                .with("max", result.getMaxScore())
                .formatWith(localizer);
    }

    /** Renders a list item for each mistake that was made, with its explanation. */
    public List<VirtualNode> renderAdvice() {
        List<VirtualNode> items = new ArrayList<>();
        for (Mistake mistake : Mistake.values()) {
            List<Integer> taskNumbers = result.findTaskNumbersWith(mistake);
            if (!taskNumbers.isEmpty()) {
                Level level = result.tasks().get(taskNumbers.get(0) - 1).level();
                items.add(createElement("li")
                        .add(createElement("strong")
                                .add(formatMistakeSummary(Message.of("practice.mistake.*", mistake), taskNumbers)))
                        .add(VirtualNode.createParagraph(Feedback.explainMistake(mistake, level, localizer))));
            }
        }
        return items;
    }

    /**
     * Formats the report as plain text, which contains no answers.
     *
     * @param url the URL that opens the assignment without any attempts
     */
    public String formatPlainText(Assignment assignment, String url) {
        List<String> lines = new ArrayList<>();
        String modeLabel = localizer.getText(assignment.inSteps() ? "practice.askSteps" : "practice.askAnswer");
        lines.add("Rotation Lab · " + assignment.formatTitle(localizer) + " · " + modeLabel);
        lines.add(formatScore());
        List<String> taskScores = new ArrayList<>();
        for (AssignmentResult.TaskResult task : result.tasks()) {
            taskScores.add(task.score() + "/" + task.maxScore());
        }
        lines.add(Message.of("practice.report.scoresByTask")
                .with("score", String.join(", ", taskScores))
                .formatWith(localizer));
        if (!result.isFinished()) {
            lines.add(formatUnfinishedTasks());
        }
        lines.add(Message.of("practice.report.hints")
                .with("count", result.countHints())
                .formatWith(localizer));
        List<String> summaries = listMistakeSummaries();
        if (!summaries.isEmpty()) {
            lines.add(localizer.getText("practice.report.mistakes") + "\n– " + String.join("\n– ", summaries));
        } else {
            lines.add(localizer.getText(
                    result.countResponses() == 0 ? "practice.report.noAnswers" : "practice.report.noMistakes"));
        }
        lines.add(url);
        return String.join("\n", lines);
    }

    public String formatUnfinishedTasks() {
        return Message.of("practice.report.unfinished")
                .with("tasks", joinNumbers(result.findTaskNumbers(task -> !task.answered())))
                .formatWith(localizer);
    }

    /** Lists one line for each kind of mistake made, such as "turned the wrong way (tasks 1, 4)". */
    public List<String> listMistakeSummaries() {
        List<String> summaries = new ArrayList<>();
        for (Mistake mistake : Mistake.values()) {
            addMistakeSummary(
                    summaries, Message.of("practice.mistake.*", mistake), result.findTaskNumbersWith(mistake));
        }
        addMistakeSummary(
                summaries,
                Message.of("practice.report.other"),
                result.findTaskNumbers(AssignmentResult.TaskResult::hasUnknownMistake));
        addMistakeSummary(
                summaries,
                Message.of("practice.report.answerRevealed"),
                result.findTaskNumbers(AssignmentResult.TaskResult::answerRevealed));
        return summaries;
    }

    private void addMistakeSummary(List<String> summaries, Message name, List<Integer> taskNumbers) {
        if (!taskNumbers.isEmpty()) {
            summaries.add(formatMistakeSummary(name, taskNumbers));
        }
    }

    private String formatMistakeSummary(Message name, List<Integer> taskNumbers) {
        return Message.of(taskNumbers.size() > 1 ? "practice.report.inTasks" : "practice.report.inTask")
                .with("mistake", name)
                .with("tasks", joinNumbers(taskNumbers))
                .formatWith(localizer);
    }

    private static String joinNumbers(List<Integer> numbers) {
        StringBuilder text = new StringBuilder();
        for (int number : numbers) {
            text.append(text.length() == 0 ? "" : ", ").append(number);
        }
        return text.toString();
    }
}
