package rotationlab.page.classroom.dom;

import java.util.List;
import java.util.function.UnaryOperator;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.exercise.TaskNavigationBar;
import rotationlab.browser.shell.AppShell;
import rotationlab.display.Axes;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentSection;
import rotationlab.exercise.report.ProgressView;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.view.TaskReviewView;
import rotationlab.page.classroom.model.ClassState;
import rotationlab.page.classroom.view.SectionListView;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/** The controls that edit an assignment, and its preview. */
final class AssignmentEditorPanel {
    private final AppShell shell;
    private final ClassPage page;
    private final TaskNavigationBar tasks;
    private final CustomQuestionDialog customQuestionDialog;
    private final DomPatcher sectionList = new DomPatcher("parts");
    private final DomPatcher preview = new DomPatcher("preview");

    AssignmentEditorPanel(AppShell shell, ClassPage page) {
        this.shell = shell;
        this.page = page;
        tasks = new TaskNavigationBar(
                number -> page.store.dispatchAndRender(state -> state.withPreviewTaskNumber(number)));
        customQuestionDialog = new CustomQuestionDialog(shell, page);
        Dom.addListener(Dom.getElement("parts"), "change", this::handleSectionChange);
        Dom.addListener(Dom.getElement("parts"), "click", this::handleSectionClick);
        Dom.toggleExpandedOnClick("more");
        Dom.addClickListener("add-level", this::addLevel);
        Dom.addChangeListener("ask", ask -> editAssignment(assignment -> assignment.withSteps(ask.equals("steps"))));
        Dom.addChangeListener(
                "numbers", value -> editAssignment(assignment -> assignment.withPersonalised(value.equals("own"))));
        Dom.addOptionListener("axes", Axes.values(), axes -> editAssignment(assignment -> assignment.withAxes(axes)));
        Dom.addClickListener("new-set", () -> page.applyEdit(page.store.getState()));
    }

    void renderPanel() {
        ClassState state = page.store.getState();
        Assignment assignment = state.assignment();
        sectionList.patchContent(
                assignment.axes().renameSymbols(SectionListView.renderRows(assignment, shell.getLocalizer())));
        for (int i = 0; i < assignment.sections().size(); i++) {
            AssignmentSection section = assignment.sections().get(i);
            if (section.customTask() == null) {
                Dom.<HTMLInputElement>castUnchecked(getSectionControl(i, "level"))
                        .setValue(section.level().key());
                Dom.<HTMLInputElement>castUnchecked(getSectionControl(i, "count"))
                        .setValue("" + section.taskCount());
            }
        }
        Dom.checkRadio("ask", assignment.inSteps() ? "steps" : "answer");
        Dom.checkRadio("numbers", assignment.personalised() ? "own" : "same");
        Dom.checkRadio("axes", assignment.axes().key());
        Dom.forEachMatch(".seeded", control -> control.setHidden(!assignment.isSeeded()));
        Dom.forEachMatch(".with-tasks", section -> section.setHidden(assignment.countTasks() == 0));
        Dom.setVisible("no-tasks", assignment.countTasks() == 0);
        Dom.forEachMatch(".personal", note -> note.setHidden(!assignment.personalised() || !assignment.isSeeded()));
        customQuestionDialog.renderDialog();
        preview.patchContent(
                assignment.countTasks() == 0
                        ? List.of()
                        : List.of(new TaskReviewView(shell.getLocalizer(), assignment.axes())
                                .renderPreview(assignment
                                        .createWorksheetVariant(1, shell.getLocalizer())
                                        .tasks()
                                        .get(state.previewTaskNumber() - 1))));
        tasks.renderButtons(ProgressView.renderPreviewButtons(
                assignment.countTasks(), state.previewTaskNumber(), shell.getLocalizer()));
    }

    private void handleSectionChange(DomEvent event) {
        int index = Dom.parseInteger(Dom.getClosestAttribute(event, "data-part"));
        int value = Dom.parseInteger(
                Dom.<HTMLInputElement>castUnchecked(event.getTarget()).getValue());
        AssignmentSection section =
                page.store.getState().assignment().sections().get(index);
        boolean isLevel = Dom.getClosestAttribute(event, "data-job").equals("level");
        AssignmentSection selected = isLevel
                ? AssignmentSection.createSeeded(Level.of(value), section.taskCount())
                : AssignmentSection.createSeeded(section.level(), value);
        page.applyEdit(page.store.getState().withSection(index, selected));
    }

    private void handleSectionClick(DomEvent event) {
        String command = Dom.getClosestAttribute(event, "data-job");
        int index = Dom.parseInteger(Dom.getClosestAttribute(event, "data-part"));
        if (command.equals("raise")) {
            page.applyEdit(page.store.getState().moveSectionUp(index));
            // The first row has no Move up button, and focusing its Remove button would let another Enter delete it.
            getSectionControl(Math.max(1, index - 1), "raise").focus();
        } else if (command.equals("remove")) {
            page.applyUndoableEdit(page.store.getState().withSection(index, null), Message.of("class.removed"));
            Dom.getElement("add-level").focus();
        }
    }

    private void addLevel() {
        try {
            page.applyEdit(page.store
                    .getState()
                    .addSection(SectionListView.suggestNextSection(
                            page.store.getState().assignment())));
            getSectionControl(page.store.getState().assignment().sections().size() - 1, "level")
                    .focus();
        } catch (InvalidInputException exception) {
            shell.showErrors(List.of(exception.getReason()));
        }
    }

    private void editAssignment(UnaryOperator<Assignment> change) {
        page.applyEdit(page.store
                .getState()
                .withAssignment(change.apply(page.store.getState().assignment())));
    }

    private static HTMLElement getSectionControl(int section, String command) {
        return Dom.getElement("parts").querySelector("[data-part='" + section + "'] [data-job=" + command + "]");
    }
}
