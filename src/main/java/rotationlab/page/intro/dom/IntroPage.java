package rotationlab.page.intro.dom;

import java.util.List;
import rotationlab.browser.dom.DisplayListCanvas;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.HiDpiCanvas;
import rotationlab.browser.input.PointerDragListener;
import rotationlab.browser.input.PresenterKeys;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.PageController;
import rotationlab.browser.shell.Store;
import rotationlab.browser.shell.Tween;
import rotationlab.display.DisplayList;
import rotationlab.display.Viewport;
import rotationlab.math.Vec2;
import rotationlab.page.intro.model.IntroInput;
import rotationlab.page.intro.model.IntroPart;
import rotationlab.page.intro.model.IntroState;
import rotationlab.page.intro.model.IntroStep;
import rotationlab.page.intro.view.GamePlayer;
import rotationlab.page.intro.view.IntroAnimation;
import rotationlab.page.intro.view.IntroFigure;
import rotationlab.page.intro.view.IntroText;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** The entry point of intro.html. */
public final class IntroPage implements PageController, PointerDragListener.Handler {
    private final AppShell shell = new AppShell(this);
    private final Store<IntroState> store = new Store<>(shell, IntroState.of(IntroStep.SPIN, 0));
    private final HiDpiCanvas surface = new HiDpiCanvas("figure", false, shell::requestRender);
    private final DisplayListCanvas figure = new DisplayListCanvas(surface);
    private final GameCanvas game = new GameCanvas(shell);
    private final IntroAnswerFields fields = new IntroAnswerFields(shell);
    private final DomPatcher progress = new DomPatcher("progress");
    private final DomPatcher prompt = new DomPatcher("prompt");
    private final DomPatcher choices = new DomPatcher("choices");
    private final DomPatcher feedback = new DomPatcher("feedback");
    private final Tween entryTween = new Tween(shell);
    private final Tween sweepTween = new Tween(shell);
    private final Tween feedbackTween = new Tween(shell);

    /** The step whose viewport the entry animation starts from. */
    private IntroStep previousStep = IntroStep.SPIN;

    private IntroPage() {
        PointerDragListener.attachTo(surface.getElement(), this);
        Dom.addListener(surface.getElement(), "keydown", this::handleFigureKey);
        Dom.addClickListener("back", () -> moveToAdjacentStep(-1));
        Dom.addClickListener("next", () -> moveToAdjacentStep(1));
        Dom.addClickListener("reveal", this::revealAnswer);
        Dom.addClickListener("check", this::submitFields);
        Dom.addEnterListener("fields", this::submitFields);
        Dom.addOptionClickListener(
                "progress",
                "data-part",
                IntroPart.values(),
                part -> openStep(part.getSteps().get(0).getNumber()));
        Dom.addListener(Dom.getElement("choices"), "click", event -> {
            String optionIndex = Dom.getClosestAttribute(event, "data-choice");
            if (!optionIndex.isEmpty()) {
                submitAnswer(new Vec2(Dom.parseInteger(optionIndex), 0), false);
            }
        });
        PresenterKeys.addKeyListener(direction -> {
            if (direction > 0 && hasHiddenAnswer()) {
                revealAnswer();
            } else {
                moveToAdjacentStep(direction);
            }
            return true;
        });
    }

    public static void main(String[] args) {
        new IntroPage().shell.startPage();
    }

    @Override
    public void readUrl(UrlParameterReader parameters) {
        store.loadState(IntroState.readFrom(parameters));
        previousStep = store.getState().step();
        startEntryAnimation();
    }

    @Override
    public void writeUrl(UrlParameterWriter parameters) {
        store.getState().writeTo(parameters);
    }

    @Override
    public boolean hasHiddenAnswer() {
        return !store.getState().isComplete();
    }

    @Override
    public boolean startDrag(DomEvent event) {
        boolean isDraggable = store.getState().step().getInput().isDraggable();
        if (isDraggable) {
            moveDrag(event);
        }
        return isDraggable;
    }

    @Override
    public void moveDrag(DomEvent event) {
        IntroStep step = store.getState().step();
        if (step.getInput().isDraggable()) {
            Viewport viewport = createViewport(step);
            Vec2 answer = step.snapToAnswer(viewport.toWorld(viewport.clampPixel(figure.getPointerPosition(event))));
            stopAnimations();
            store.dispatch(state -> state.editAnswer(answer));
        }
    }

    @Override
    public void endDrag() {
        IntroState state = store.getState();
        // A tap on the handle at its initial position is not an answer.
        if (state.status() == IntroState.AnswerStatus.EDITING
                && !state.answer().equals(state.step().getInitialAnswer())) {
            submitAnswer(state.answer(), false);
        }
    }

    private void handleFigureKey(DomEvent event) {
        Vec2 direction = event.getArrowDirection();
        if (!store.getState().step().getInput().isDraggable()) {
            return;
        }
        if (direction != null) {
            event.preventDefault();
            stopAnimations();
            store.dispatchAndRender(state -> state.nudgeAnswer(direction));
            shell.announceText(surface.getElement().getAttribute("aria-label"));
        } else if ("Enter".equals(event.getKey())) {
            submitAnswer(store.getState().answer(), false);
        }
    }

    private void submitFields() {
        IntroState state = store.getState();
        Vec2 answer = fields.parseAnswer(state.step().getInput());
        if (answer != null) {
            submitAnswer(answer, !state.step().getInput().isDraggable() || !answer.equals(state.answer()));
        }
    }

    private void submitAnswer(Vec2 answer, boolean sweeps) {
        startAnswerAnimation(sweeps);
        store.dispatchAndRender(state -> state.submitAnswer(answer));
    }

    private void revealAnswer() {
        startAnswerAnimation(true);
        store.dispatchAndRender(IntroState::revealAnswer);
    }

    private void moveToAdjacentStep(int direction) {
        int stepNumber = store.getState().step().getNumber() + direction;
        if (stepNumber > IntroStep.COUNT) {
            Dom.getElement("to-lesson").click();
        } else if (stepNumber > 0) {
            openStep(stepNumber);
        }
    }

    private void openStep(int stepNumber) {
        previousStep = store.getState().step();
        store.dispatch(state -> state.openStep(stepNumber));
        startEntryAnimation();
        shell.renderNow();
        IntroStep step = store.getState().step();
        shell.announceText(shell.getLocalizer().getText("intro.step.*.title", step) + ". "
                + new IntroText(store.getState(), shell.getLocalizer())
                        .renderPrompt()
                        .getTextContent());
    }

    private void startEntryAnimation() {
        stopAnimations();
        entryTween.startAnimation(store.getState().step() == IntroStep.SUMMARY ? 2700 : 1100);
    }

    private void startAnswerAnimation(boolean sweeps) {
        stopAnimations();
        sweepTween.startAnimation(!sweeps ? 0 : store.getState().step().getInput() == IntroInput.MOVE ? 2600 : 900);
        feedbackTween.startAnimation(1100);
    }

    private void stopAnimations() {
        entryTween.startAnimation(0);
        sweepTween.startAnimation(0);
        feedbackTween.startAnimation(0);
    }

    @Override
    public void renderPage() {
        IntroState state = store.getState();
        IntroStep step = state.step();
        if (store.consumeChange()) {
            renderText(state);
            surface.invalidateSize();
        }
        IntroAnimation animation = new IntroAnimation(
                entryTween.getEasedProgress(), sweepTween.getEasedProgress(), feedbackTween.getEasedProgress());
        if (step.getInput() == IntroInput.MOVE) {
            game.paintFrame(
                    step.getRotation().point(),
                    GamePlayer.of(state.answer(), animation.sweep()),
                    animation.entry() < 1 || animation.sweep() < 1);
        }
        // The summary's scale is far from its neighbour's, and a zoom between them would draw too many grid lines.
        Viewport viewport = createViewport(previousStep == IntroStep.SUMMARY ? step : previousStep)
                .interpolateTo(createViewport(step), Math.min(1, 2 * animation.entry()));
        DisplayList displayList = IntroFigure.drawFigure(
                state, animation, viewport, shell.getLocalizer().getNumberFormatter());
        figure.paintContent(displayList, null);
        Dom.setAttribute(
                surface.getElement(),
                "aria-label",
                shell.getLocalizer().getText("intro.figure") + displayList.describeLabels());
    }

    private void renderText(IntroState state) {
        Localizer localizer = shell.getLocalizer();
        IntroStep step = state.step();
        IntroText text = new IntroText(state, localizer);
        progress.patchContent(text.renderProgress());
        Dom.setText(
                "position",
                Message.of("intro.position")
                        .with("step", step.getNumber())
                        .with("count", IntroStep.COUNT)
                        .formatWith(localizer));
        Dom.setText("title", localizer.getText("intro.step.*.title", step));
        prompt.patchContent(List.of(text.renderPrompt()));
        choices.patchContent(text.renderChoices());
        fields.renderFields(state, text);
        feedback.patchContent(text.renderFeedback());
        Dom.setAttribute(Dom.getElement("feedback"), "data-verdict", text.getVerdictKey());
        Dom.setAttribute(surface.getElement(), "class", step.getInput().isDraggable() ? "draggable" : "");
        Dom.setAttribute(surface.getElement(), "tabindex", step.getInput().isDraggable() ? "0" : "-1");
        Dom.setVisible("game", step.getInput() == IntroInput.MOVE);
        Dom.setVisible("reveal", step.getInput() != IntroInput.NONE);
        Dom.setAriaState("back", "aria-disabled", step.getNumber() == 1);
        Dom.setText(
                "next",
                step == IntroStep.SUMMARY ? localizer.getText("intro.finish") : localizer.getText("intro.next"));
        Dom.setAttribute(Dom.getElement("next"), "class", state.isComplete() ? "primary" : "");
    }

    private Viewport createViewport(IntroStep step) {
        return IntroFigure.createViewport(step, Math.max(60, figure.getWidth()), Math.max(60, figure.getHeight()));
    }
}
