package rotationlab.page.classroom.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentSection;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.view.AssignmentOptions;
import rotationlab.exercise.view.TaskTextFormatter;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/**
 * Renders one row per section of the assignment being edited. A row has its index in {@code data-part}, and each
 * control its action in {@code data-job}.
 */
public final class SectionListView {
    private SectionListView() {}

    public static List<VirtualNode> renderRows(Assignment assignment, Localizer localizer) {
        List<VirtualNode> rows = new ArrayList<>();
        for (AssignmentSection section : assignment.sections()) {
            VirtualNode row = createElement("li").setAttribute("data-part", "" + rows.size());
            Task customTask = section.customTask();
            if (customTask == null) {
                int maxTaskCount = Assignment.MAX_TASKS - assignment.countTasks() + section.taskCount();
                row.add(renderControl("select", "level", localizer.getText("practice.levelLabel"))
                                .addAll(AssignmentOptions.renderLevelOptions(localizer)))
                        .add(renderControl("select", "count", localizer.getText("practice.count"))
                                .addAll(AssignmentOptions.renderNumberOptions(maxTaskCount)));
            } else {
                row.add(createElement("p")
                        .add(createElement("small").add(localizer.getText("practice.level.*", customTask.level())))
                        .addTextWithSymbols(new TaskTextFormatter(localizer).formatGivens(customTask)));
            }
            int number = rows.size() + 1;
            VirtualNode moveUpButton = renderControl(
                    "button",
                    "raise",
                    Message.of("class.moveUp").with("number", number).formatWith(localizer));
            VirtualNode removeButton = renderControl(
                    "button",
                    "remove",
                    Message.of("class.remove").with("number", number).formatWith(localizer));
            rows.add(row.add(
                            number == 1
                                    ? moveUpButton.setAttribute("disabled", "").add("↑")
                                    : moveUpButton.add("↑"))
                    .add(removeButton.add("✕")));
        }
        return rows;
    }

    /** The default for a new section: the level that follows the last section's in teaching order. */
    public static AssignmentSection suggestNextSection(Assignment assignment) {
        Level lastLevel = assignment.sections().isEmpty()
                ? null
                : assignment.sections().get(assignment.sections().size() - 1).level();
        Level nextLevel = lastLevel == null ? null : lastLevel.getNextLevel();
        int remainingCapacity = Math.max(1, Assignment.MAX_TASKS - assignment.countTasks());
        return AssignmentSection.createSeeded(
                nextLevel == null ? Level.SQUARES : nextLevel,
                Math.min(Assignment.DEFAULT_TASK_COUNT, remainingCapacity));
    }

    private static VirtualNode renderControl(String tagName, String action, String label) {
        return createElement(tagName).setAttribute("data-job", action).setAttribute("aria-label", label);
    }
}
