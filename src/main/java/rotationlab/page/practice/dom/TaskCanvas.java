package rotationlab.page.practice.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.DisplayListCanvas;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.HiDpiCanvas;
import rotationlab.browser.shell.AppShell;
import rotationlab.display.Axes;
import rotationlab.display.DisplayList;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.view.GridBoard;
import rotationlab.exercise.view.GridFigure;
import rotationlab.exercise.view.TaskFigure;
import rotationlab.exercise.view.TaskTextFormatter;
import rotationlab.math.Vec2;
import rotationlab.text.Localizer;

/** The task's figure. On a grid, a tap or the arrow keys place a point, whose coordinates go into the fields. */
final class TaskCanvas {
    private final AppShell shell;
    private final AnswerFields fields;
    private final DisplayListCanvas canvas;
    private final HTMLElement element = Dom.getElement("figure");
    private @Nullable Attempt attempt;
    private Axes axes = Axes.XZ;

    /** The grid, or null if no point can be placed now. */
    private @Nullable GridBoard board;

    TaskCanvas(AppShell shell, AnswerFields fields, Runnable onEnter) {
        this.shell = shell;
        this.fields = fields;
        canvas = new DisplayListCanvas(new HiDpiCanvas("figure", false, shell::requestRender));
        // A click, unlike a touch, never comes from a swipe, so the page still scrolls past the figure.
        Dom.addListener(element, "click", event -> {
            if (board != null && attempt != null) {
                setPoint(board.pickPair(canvas.getPointerPosition(event), attempt.getCurrentQuestion()));
            }
        });
        Dom.addListener(element, "keydown", event -> handleKey(event, onEnter));
    }

    void setAttempt(Attempt current, Axes currentAxes) {
        attempt = current;
        axes = currentAxes;
        Dom.setAttribute(Dom.getRoot(), "data-squared", current.task().level().usesGrid() ? "1" : "0");
        Dom.setAttribute(
                Dom.getRoot(), "data-task-level", current.task().level().key());
    }

    void paintFigure() {
        if (attempt == null || canvas.getWidth() <= 0 || canvas.getHeight() <= 0) {
            return;
        }
        Task task = attempt.task();
        Localizer localizer = shell.getLocalizer();
        GridBoard gridBoard =
                task.level().usesGrid() ? GridBoard.of(task, canvas.getWidth(), canvas.getHeight()) : null;
        board = gridBoard != null && gridBoard.canPickAnswer(attempt.getCurrentQuestion()) && !attempt.isSolved()
                ? gridBoard
                : null;
        DisplayList displayList = gridBoard == null
                ? TaskFigure.drawAttempt(attempt, canvas.getWidth(), canvas.getHeight(), localizer, axes)
                : new GridFigure(attempt, gridBoard, localizer).drawAttempt(axes, fields.readUncheckedPair());
        canvas.paintContent(displayList, null);
        String keys = board == null ? "" : " " + localizer.getText("practice.figure.keys");
        Dom.setAttribute(element, "aria-label", TaskFigure.describeFigure(task, displayList, localizer, axes) + keys);
        Dom.setAttribute(element, "role", board == null ? "img" : "application");
        Dom.setAttribute(element, "tabindex", board == null ? "-1" : "0");
        Dom.setVisible(
                "placing",
                board != null && attempt.getCurrentHistory().responses().isEmpty());
    }

    void clearFigure() {
        attempt = null;
        board = null;
        element.removeAttribute("aria-label");
        element.setAttribute("width", "0"); // Discards the pixels.
    }

    boolean canPlacePoints() {
        return board != null;
    }

    void focusFigure() {
        element.focus();
    }

    private void handleKey(DomEvent event, Runnable onEnter) {
        if (board == null || attempt == null || event.isShortcut()) {
            return;
        }
        Vec2 direction = event.getArrowDirection();
        if (direction != null) {
            event.preventDefault();
            setPoint(board.movePair(fields.readPair(), direction, attempt.getCurrentQuestion()));
        } else if ("Enter".equals(event.getKey()) && !event.isRepeat()) {
            event.preventDefault();
            onEnter.run();
        }
    }

    private void setPoint(Vec2 pair) {
        fields.setPairFromFigure(pair);
        shell.announceText(new TaskTextFormatter(shell.getLocalizer()).formatPoint(pair));
    }
}
