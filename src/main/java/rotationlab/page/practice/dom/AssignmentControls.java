package rotationlab.page.practice.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.PageUrl;
import rotationlab.browser.exercise.PrintControls;
import rotationlab.browser.exercise.TaskNavigationBar;
import rotationlab.browser.input.PresenterKeys;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.NumberField;
import rotationlab.display.Axes;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentUrlCodec;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.report.ProgressView;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.view.AssignmentOptions;
import rotationlab.exercise.worksheet.PrintMode;
import rotationlab.text.UrlParameterWriter;

/** The controls that select an assignment, a task within it, and its worksheets. */
final class AssignmentControls {
    private final AppShell shell;
    private final PracticePage page;
    private final NumberField seed;
    private final TaskNavigationBar tasks;
    private final PrintControls printControls;
    private final DomPatcher levels = new DomPatcher("level");

    AssignmentControls(AppShell shell, PracticePage page) {
        this.shell = shell;
        this.page = page;
        seed = new NumberField(
                "seed",
                shell,
                (numberParser, text) -> numberParser.parseInteger(text, 0, Assignment.MAX_SEED),
                value -> editAssignment(assignment -> assignment.withSeed((int) value)));
        tasks = new TaskNavigationBar(this::openTask);
        printControls = new PrintControls(
                shell,
                (printMode, variantCount) ->
                        page.store.dispatchAndRender(state -> state.withPrintMode(printMode, variantCount)));
        new DomPatcher("count").patchContent(AssignmentOptions.renderNumberOptions(Assignment.MAX_TASKS));
        addNumberListener("level", number -> {
            shell.pushHistoryEntry();
            editAssignment(assignment -> assignment.withLevel(Level.of(number)));
        });
        addNumberListener("count", count -> editAssignment(assignment -> assignment.withTaskCount(count)));
        Dom.addChangeListener("ask", ask -> editAssignment(assignment -> assignment.withSteps(ask.equals("steps"))));
        Dom.addOptionListener(
                "axes",
                Axes.values(),
                axes -> page.store.dispatchAndRender(state ->
                        state.withAssignment(state.assignment().withAxes(axes)).withTaskNumber(state.taskNumber())));
        Dom.addClickListener("new-set", () -> {
            shell.pushHistoryEntry();
            editAssignment(assignment -> assignment.withRandomSeed(Math.random()));
        });
        Dom.toggleExpandedOnClick("more");
        PresenterKeys.addKeyListener(this::moveBetweenTasks);
    }

    void discardInput() {
        seed.discardInput();
    }

    void renderControls() {
        PracticeState state = page.store.getState();
        tasks.renderButtons(ProgressView.renderTaskButtons(state.attempts(), state.taskNumber(), shell.getLocalizer()));
        if (state.classAssignment()) {
            return;
        }
        Assignment assignment = state.assignment();
        List<VirtualNode> options = new ArrayList<>(AssignmentOptions.renderLevelOptions(shell.getLocalizer()));
        options.add(VirtualNode.createElement("option")
                .setAttribute("value", "")
                .setAttribute("hidden", "")
                .add(shell.getLocalizer().getText("practice.customTask")));
        levels.patchContent(options);
        Dom.getField("level")
                .setValue(
                        assignment.isSeeded()
                                ? assignment.getFirstSection().level().key()
                                : "");
        Dom.getField("count").setValue("" + assignment.countTasks());
        Dom.checkRadio("ask", assignment.inSteps() ? "steps" : "answer");
        Dom.checkRadio("axes", assignment.axes().key());
        Dom.forEachMatch(".seeded", control -> control.setHidden(!assignment.isSeeded()));
        seed.renderValue(assignment.seed(), "");
        printControls.renderControls(state.printMode(), state.variantCount());
        UrlParameterWriter parameters =
                new UrlParameterWriter(shell.getLocalizer().getDecimalConverter());
        // Without a seed the class page draws a new one. This page reveals the solutions for the current seed.
        AssignmentUrlCodec.writeAssignment(assignment.withSeed(Assignment.DEFAULT.seed()), parameters);
        Dom.setAttribute(
                Dom.getElement("to-class"), "href", shell.withPreferences(PageUrl.of("class.html", parameters)));
    }

    /** The result starts above the task bar, so focusing its score scrolls it into view. */
    private void openTask(int number) {
        if (number == PracticeState.RESULT) {
            page.goTo(state -> state.withTaskNumber(number));
        } else {
            page.store.dispatchAndRender(state -> state.withTaskNumber(number));
        }
    }

    /** On a projector, a clicker's Page Up and Page Down move through the tasks. Elsewhere they scroll as usual. */
    private boolean moveBetweenTasks(int offset) {
        PracticeState state = page.store.getState();
        if (!shell.isProjected() || state.needsName() || state.printMode() != PrintMode.NONE) {
            return false;
        }
        PracticeState moved = state.moveByTasks(offset);
        page.store.dispatchAndRender(current -> moved);
        return moved.taskNumber() != state.taskNumber();
    }

    private void editAssignment(UnaryOperator<Assignment> edit) {
        page.store.dispatchAndRender(state -> state.withAssignment(edit.apply(state.assignment())));
    }

    private static void addNumberListener(String id, IntConsumer action) {
        Dom.addChangeListener(id, value -> action.accept(Dom.parseInteger(value)));
    }
}
