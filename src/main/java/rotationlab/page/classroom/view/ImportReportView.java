package rotationlab.page.classroom.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.page.classroom.model.ClassState;
import rotationlab.page.classroom.model.GradedSubmission;
import rotationlab.page.classroom.model.ImportReport;
import rotationlab.page.classroom.model.SubmissionLog;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/**
 * Renders what the gradebook does not show: duplicates, rejected links and the results of other assignments. The button
 * of another assignment has its index in {@link ClassState#logs} in {@code data-other-set}.
 */
public record ImportReportView(ClassState state, Localizer localizer) {
    private static final int MAX_LISTED_ERRORS = 100;

    /** Renders the list items for the latest import. */
    public List<VirtualNode> renderReport() {
        List<VirtualNode> items = new ArrayList<>();
        ImportReport report = state.importReport();
        for (int i = 0; i < state.logs().size(); i++) {
            Assignment other = state.logs().get(i).assignment();
            String names = joinNames(report.submissions(), other::equals);
            if (!names.isEmpty() && !other.equals(state.assignment())) {
                items.add(
                        renderAssignment(i, Message.of("class.otherAssignment").with("names", names)));
            }
        }
        if (!report.duplicates().isEmpty()) {
            String names = joinNames(report.duplicates(), assignment -> true);
            items.add(renderItem(Message.of("class.import.duplicates").with("names", names)));
        }
        List<Message> errors = report.errors();
        for (Message error : errors.subList(0, Math.min(errors.size(), MAX_LISTED_ERRORS))) {
            items.add(renderItem(error));
        }
        if (errors.size() > MAX_LISTED_ERRORS) {
            items.add(renderItem(Message.of("class.import.more").with("count", errors.size() - MAX_LISTED_ERRORS)));
        }
        return items;
    }

    /** Renders a list item for each other assignment that is not in the report, newest first and without names. */
    public List<VirtualNode> renderSavedAssignments() {
        List<VirtualNode> items = new ArrayList<>();
        List<SubmissionLog> imported = state.importReport().toLogs();
        for (int i = state.logs().size() - 1; i >= 0; i--) {
            SubmissionLog log = state.logs().get(i);
            if (!log.assignment().equals(state.assignment())
                    && SubmissionLog.findLog(imported, log.assignment())
                            .entries()
                            .isEmpty()) {
                items.add(renderAssignment(
                        i,
                        Message.of("class.savedAssignment")
                                .with("count", log.entries().size())));
            }
        }
        return items;
    }

    private VirtualNode renderAssignment(int logIndex, Message description) {
        String title = state.logs().get(logIndex).assignment().formatTitle(localizer);
        return createElement("li")
                .add(createElement("span")
                        .add(description.with("assignment", title).formatWith(localizer) + " "))
                .add(createElement("button")
                        .setAttribute("data-other-set", "" + logIndex)
                        .add(localizer.getText("class.showOtherAssignment")));
    }

    private VirtualNode renderItem(Message message) {
        return createElement("li").add(message.formatWith(localizer));
    }

    private static String joinNames(List<GradedSubmission> submissions, Predicate<Assignment> filter) {
        List<String> names = new ArrayList<>();
        for (GradedSubmission graded : submissions) {
            if (filter.test(graded.submission().assignment())) {
                names.add(graded.getStudentName());
            }
        }
        return String.join(", ", names);
    }
}
