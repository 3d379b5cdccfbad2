package rotationlab.page.practice.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.PageUrl;
import rotationlab.browser.shell.AppShell;
import rotationlab.display.Axes;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.view.Feedback;
import rotationlab.exercise.view.Hints;
import rotationlab.exercise.view.StepList;
import rotationlab.exercise.view.TaskTextFormatter;
import rotationlab.text.Localizer;

/** The open task: its figure, its statement and steps, and the buttons that check, hint and go on. */
final class TaskView {

    private final AppShell shell;
    private final PracticePage page;
    private final AnswerFields fields;
    private final TaskCanvas canvas;
    private final DomPatcher statement = new DomPatcher("statement");
    private final DomPatcher rules = new DomPatcher("rules");
    private final DomPatcher completedSteps = new DomPatcher("done");
    private final DomPatcher remainingSteps = new DomPatcher("later");
    private final DomPatcher placementHelp = new DomPatcher("placing");
    private final DomPatcher feedback = new DomPatcher("feedback");
    private final DomPatcher hints = new DomPatcher("hints");

    /** The attempt just after the latest hint. While it is current, the feedback is older than the hint. */
    private @Nullable Attempt attemptAtLastHint;

    /** Whether the latest Check opened a step, so that another Check with empty fields is a repeated press. */
    private boolean stepJustOpened;

    TaskView(AppShell shell, PracticePage page) {
        this.shell = shell;
        this.page = page;
        fields = new AnswerFields(shell, this::checkAnswer);
        canvas = new TaskCanvas(shell, fields, this::checkAnswer);
        Dom.addSingleClickListener("check", this::checkAnswer);
        Dom.addSingleClickListener("hint", this::showHint);
        Dom.addSingleClickListener("next", this::advanceStep);
    }

    void discardInput() {
        fields.discardInput();
    }

    void clearContent() {
        for (DomPatcher patcher : List.of(statement, completedSteps, feedback, hints)) {
            patcher.patchContent(List.of());
        }
        fields.clearFields();
        canvas.clearFigure();
    }

    void renderTask() {
        Localizer localizer = shell.getLocalizer();
        TaskTextFormatter formatter = new TaskTextFormatter(localizer);
        Attempt attempt = page.store.getState().getCurrentAttempt();
        Axes axes =
                attempt.task().resolveAxes(page.store.getState().assignment().axes());
        statement.patchContent(
                List.of(axes.renameSymbols(VirtualNode.createParagraph(formatter.formatStatement(attempt.task())))));
        rules.patchContent(List.of(
                VirtualNode.createParagraph(formatter.formatRules(List.of(attempt.task()), attempt.inSteps()))));
        completedSteps.patchContent(axes.renameSymbols(StepList.renderCompletedSteps(attempt, localizer)));
        remainingSteps.patchContent(StepList.renderRemainingSteps(attempt, localizer));
        Dom.setVisible("step-number", attempt.getQuestions().size() > 1);
        Dom.setAriaState("question", "data-numbered", attempt.getQuestions().size() > 1);
        Dom.setText("step-number", "" + (attempt.getStepIndex() + 1));
        Dom.setText("step-title", formatter.formatStepTitle(attempt, attempt.getStepIndex()));
        Dom.setAttribute(
                Dom.getElement("question"),
                "data-question",
                attempt.getCurrentQuestion().key());
        fields.renderFields(attempt, axes);
        canvas.setAttempt(attempt, axes);
        // The counting step needs its own instruction, or a student taps the rotated point.
        boolean counting = attempt.getCurrentQuestion() == Question.GRID_OFFSET;
        placementHelp.patchContent(List.of(axes.renameSymbols(VirtualNode.createParagraph(
                localizer.getText(counting ? "practice.countSquaresHelp" : "practice.placePointHelp")))));

        Feedback feedbackView = Feedback.of(attempt, localizer);
        feedback.patchContent(axes.renameSymbols(feedbackView.content()));
        Dom.setAttribute(Dom.getElement("feedback"), "data-verdict", feedbackView.verdictKey());
        Dom.setAttribute(Dom.getElement("feedback"), "data-tone", feedbackView.tone());
        Dom.setAriaState("feedback", "data-old", attempt.equals(attemptAtLastHint));
        String lessonUrl = !page.store.getState().classAssignment()
                ? PageUrl.of("index.html", Hints.createLessonParameters(attempt, localizer, axes))
                : null;
        hints.patchContent(axes.renameSymbols(Hints.renderUsedHints(attempt, localizer, lessonUrl)));
        renderButtons(attempt, localizer);
        Dom.scrollListToItem(Dom.getElement("task"), Dom.getElement("question"));
    }

    void paintFigure() {
        canvas.paintFigure();
    }

    /** Focuses Next once the task is solved, and otherwise the input. */
    void focusInput() {
        Attempt attempt = page.store.getState().getCurrentAttempt();
        // On a phone, long feedback may have pushed the statement under the figure.
        Dom.scrollIntoView(Dom.getElement("statement"));
        if (attempt.isSolved()) {
            Dom.getElement("next").focus();
        } else {
            // Someone who places points goes on doing so. On a phone, a field in focus would raise the keypad.
            if (canvas.canPlacePoints() && !fields.isLastInputTyped()) {
                canvas.focusFigure();
            } else {
                fields.focusField(attempt.getCurrentQuestion());
            }
            // The same field may ask the next question, and then a screen reader would not read its new label.
            shell.announceText(
                    new TaskTextFormatter(shell.getLocalizer()).formatStepTitle(attempt, attempt.getStepIndex()));
        }
    }

    private void renderButtons(Attempt attempt, Localizer localizer) {
        boolean last = page.store.getState().findNextTaskNumber() == PracticeState.RESULT;

        Dom.setVisible("next", attempt.getCurrentHistory().getLatestResponse() != null);
        Dom.setText(
                "next",
                localizer.getText(
                        !attempt.isAtFinalQuestion()
                                ? "practice.continueWithMyValue"
                                : last ? "practice.toResult" : "practice.nextTask"));
        Dom.setAttribute(Dom.getElement("next"), "class", attempt.isSolved() ? "primary" : "");
        Dom.setAttribute(Dom.getElement("check"), "class", attempt.isSolved() ? "" : "primary");
        int hintsLeft =
                attempt.countAvailableHints() - attempt.getCurrentHistory().hintCount();
        Dom.setAriaState("hint", "aria-disabled", hintsLeft == 0);
        Dom.setText("hint", localizer.getText(hintsLeft > 1 ? "practice.hintButton" : "practice.showAnswer"));
        boolean canStillScore = !attempt.isAnswerRevealed() && !attempt.isAnswered();
        Dom.setVisible("hint-cost", hintsLeft == 1 && canStillScore);
    }

    private void checkAnswer() {
        Attempt attempt = page.store.getState().getCurrentAttempt();
        boolean isRepeatedPress = stepJustOpened && fields.isEmpty();
        stepJustOpened = false;
        if (isRepeatedPress) {
            focusInput();
            return;
        }
        Response finalAnswer = fields.readEarlyFinalAnswer(attempt);
        Response response = finalAnswer != null ? finalAnswer : fields.readResponse(attempt);
        if (response != null) {
            attemptAtLastHint = null;
            Attempt checked = (finalAnswer != null ? attempt.skipToFinalQuestion() : attempt).submitResponse(response);
            page.saveAttempt(checked);
            stepJustOpened = checked.getStepIndex() > attempt.getStepIndex();
            if (stepJustOpened || checked.isSolved()) {
                focusInput();
            }
            Dom.scrollIntoView(Dom.getElement("feedback"));
        }
    }

    private void showHint() {
        attemptAtLastHint = page.store.getState().getCurrentAttempt().withNextHint();
        page.saveAttempt(attemptAtLastHint);
        Dom.scrollIntoView(Dom.getElement("help"));
    }

    private void advanceStep() {
        Attempt attempt = page.store.getState().getCurrentAttempt();
        if (attempt.isAtFinalQuestion()) {
            page.goTo(PracticeState::goToNextTask);
        } else {
            page.saveAttempt(attempt.advanceToNextQuestion());
            focusInput();
        }
    }
}
