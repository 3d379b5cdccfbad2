package rotationlab.page.lesson.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.input.PresenterKeys;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.PageController;
import rotationlab.browser.shell.Store;
import rotationlab.display.ExplanationStep;
import rotationlab.display.VirtualNode;
import rotationlab.page.lesson.model.Interaction;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.LessonUrlCodec;
import rotationlab.page.lesson.view.ExplanationView;
import rotationlab.page.lesson.view.GlossaryTerm;
import rotationlab.page.lesson.view.OpeningView;
import rotationlab.page.lesson.view.StepAction;
import rotationlab.page.lesson.view.StepQuestion;
import rotationlab.text.Keyed;
import rotationlab.text.Localizer;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** The entry point of index.html: it owns the store, and moves through the steps. */
public final class LessonPage implements PageController {
    private final AppShell shell = new AppShell(this);
    private final Store<LessonState> store = new Store<>(shell, LessonState.INITIAL);
    private final DomPatcher statement = new DomPatcher("statement");
    private final DomPatcher prompt = new DomPatcher("prompt");
    private final DomPatcher glossaryEntry = new DomPatcher("glossary-entry");
    private final DomPatcher stepList = new DomPatcher("steps");
    private final LessonControls controls = new LessonControls(shell, store);
    private final FigureView figure = new FigureView(shell, store);

    private @Nullable LessonState renderedState;

    private LessonPage() {
        store.addListener(this::handleStateChange);
        Dom.addClickListener("back", () -> moveSteps(-1));
        Dom.addClickListener("next", () -> {
            if (!moveSteps(1)) {
                Dom.getElement("onward").click();
            }
        });
        Dom.addListener(Dom.getElement("steps"), "click", this::handleStepClick);
        Dom.addOptionClickListener("lesson", "data-action", StepAction.values(), this::runAction);
        Dom.addListener(Dom.getElement("lesson"), "click", this::openGlossary);
        Dom.addClickListener("glossary-close", () -> Dom.closeDialog(Dom.getElement("glossary")));
        PresenterKeys.addKeyListener(direction -> LessonScroll.scrollWithinStep(direction) || revealOrMove(direction));
        PresenterKeys.addArrowListener(this::revealOrMove);
        Dom.forEachMatch(
                ".choices input",
                radio -> Dom.addListener(radio, "click", event -> {
                    if (event.getDetail() > 0) {
                        radio.blur(); // Or the next arrow key would flip the switch back instead of stepping.
                    }
                }));
    }

    public static void main(String[] args) {
        new LessonPage().shell.startPage();
    }

    /** Side effects of an action: scrolling and animation. */
    private void handleStateChange(LessonState previous, LessonState next) {
        if (next.overlays().showsListing() != previous.overlays().showsListing()
                || next.overlays().repeatCount() > previous.overlays().repeatCount()) {
            LessonScroll.scrollToFigure();
        }
        figure.startTransition(previous, next);
    }

    @Override
    public void readUrl(UrlParameterReader parameters) {
        store.loadState(LessonUrlCodec.readState(parameters));
        controls.discardInput();
    }

    @Override
    public void writeUrl(UrlParameterWriter parameters) {
        LessonUrlCodec.writeState(store.getState(), parameters);
    }

    @Override
    public void renderPage() {
        LessonState state = store.getState();
        LessonState before = renderedState;
        Localizer localizer = shell.getLocalizer();
        boolean changed = store.consumeChange();
        HTMLElement focused = HTMLDocument.current().getActiveElement();
        renderedState = state;

        if (changed) {
            controls.renderControls();
            Dom.setAttribute(Dom.getElement("lesson"), "class", getLayoutClasses(state));
            statement.patchContent(OpeningView.renderStatement(state, localizer));
            boolean hasPrompt = state.stepNumber() == 1
                    && state.overlays().repeatCount() == 0
                    && !state.createSolution(localizer.getNumberFormatter()).isAtCentre();
            Dom.setVisible("prompt", hasPrompt);
            prompt.patchContent(hasPrompt ? OpeningView.renderPrompt(state, localizer) : List.of());
        }
        // The figure reads styles, which after a change to the panel would force a layout.
        String description = figure.renderFigure();
        if (changed) {
            renderSteps(state, before, description);
            boolean stepChanged = before != null && before.stepNumber() != state.stepNumber();
            if (isDetachedOrHidden(focused)
                    || (stepChanged && Dom.getElement("steps").querySelector(":focus") != null)) {
                focusWithoutScrolling(Dom.getElement("steps").querySelector(".current > button"));
            }
        }
        figure.highlightPanel();
    }

    /** CSS classes that adapt the layout: {@code past} gives the steps the camera view's space after step 1. */
    private static String getLayoutClasses(LessonState state) {
        return (state.stepNumber() > 1 || state.overlays().repeatCount() > 0 ? "past" : "")
                + (state.isFirstScreen() ? "" : " begun")
                + (state.problem().isShape() ? " shape" : "");
    }

    private void renderSteps(LessonState state, @Nullable LessonState before, String description) {
        Localizer localizer = shell.getLocalizer();
        List<ExplanationStep> steps = ExplanationView.buildSteps(state, localizer);
        String position = ExplanationView.formatStepPosition(state, localizer);
        stepList.patchContent(ExplanationView.renderList(steps, state));
        Dom.setText("position", position);
        Dom.setAriaState("back", "aria-disabled", state.stepNumber() == 1);
        Dom.setText("next", localizer.getText(state.isAtLastStep() ? "lesson.toPractice" : "lesson.next"));

        ExplanationStep current = steps.get(state.stepNumber() - 1);
        boolean stepped = before == null
                ? state.stepNumber() > 1
                : before.stepNumber() != state.stepNumber()
                        || before.getEffectiveMethod() != state.getEffectiveMethod();
        if (stepped) {
            LessonScroll.scrollToStep(state.stepNumber() == 1);
        }
        HTMLElement feedback = Dom.getElement("steps").querySelector("#feedback");
        if (before != null
                && feedback != null
                && before.interaction().choiceIndex() != state.interaction().choiceIndex()) {
            if (before.interaction().isSolutionHidden()) {
                LessonScroll.scrollToStep(false);
            }
            LessonScroll.scrollToFeedback(feedback);
            shell.announceText(feedback.getTextContent());
        } else if (before != null && before.isPredicting() && !state.isPredicting() && state.stepNumber() == 1) {
            shell.announceText(OpeningView.renderPrompt(state, localizer).get(0).getTextContent() + " " + description);
        } else if (before != null) {
            String opened = position + ". " + current.title() + ". " + extractParagraphText(current.body());
            shell.announceText((stepped ? opened : "") + current.outcome().getTextContent() + ". " + description);
        }
    }

    private static String extractParagraphText(List<VirtualNode> body) {
        String text = "";
        for (VirtualNode node : body) {
            boolean isQuestion = node.getTagName().equals("div")
                    && node.getChildren().get(0).getTagName().equals("p");
            text += node.getTagName().equals("p")
                    ? node.getTextContent() + " "
                    : isQuestion ? node.getChildren().get(0).getTextContent() + " " : "";
        }
        return text;
    }

    /** On a step that shows only its question, the forward key shows the solution first. */
    private boolean revealOrMove(int direction) {
        StepQuestion question = StepQuestion.create(store.getState(), shell.getLocalizer());
        if (direction > 0 && question != null && store.getState().interaction().isSolutionHidden()) {
            store.dispatchAndRender(state -> state.with(Interaction.ofChoice(question.correctIndex())));
            return true;
        }
        return moveSteps(direction);
    }

    /** Returns whether the step changed. On a projector, the next step opens with only its question. */
    private boolean moveSteps(int steps) {
        LessonState state = store.getState();
        LessonState next = state.withStepNumber(state.stepNumber() + steps);
        boolean moves = next.stepNumber() != state.stepNumber();
        if (moves) {
            boolean asksFirst = steps > 0
                    && shell.isProjected()
                    && !next.isAtLastStep()
                    && StepQuestion.create(next, shell.getLocalizer()) != null;
            // Rendered at once, because the next key press must find this step's text.
            store.dispatchAndRender(current -> asksFirst ? next.with(Interaction.QUESTION_ONLY) : next);
        }
        return moves;
    }

    private void handleStepClick(DomEvent event) {
        String step = Dom.getClosestAttribute(event, "data-step");
        String vertex = Dom.getClosestAttribute(event, "data-vertex");
        String choice = Dom.getClosestAttribute(event, "data-choice");
        if (!step.isEmpty()) {
            store.dispatch(state -> state.withStepNumber(Dom.parseInteger(step)));
        } else if (!vertex.isEmpty()) {
            store.dispatch(state -> state.withVertexIndex(Dom.parseInteger(vertex)));
        } else if (!choice.isEmpty()) {
            store.dispatch(state -> state.withChoice(Dom.parseInteger(choice)));
        }
    }

    private void runAction(StepAction action) {
        if (action == StepAction.ROTATE_AGAIN) {
            shell.pushHistoryEntry();
            LessonScroll.scrollToAnswer();
        }
        store.dispatchAndRender(action::applyTo);
        if (action == StepAction.PREDICT_AGAIN) {
            focusWithoutScrolling(Dom.getElement("handle-guess"));
        }
        if (action == StepAction.TOGGLE_DETAILS) {
            LessonScroll.scrollWithinStep(1);
        } else {
            LessonScroll.scrollToFigure();
        }
    }

    private void openGlossary(DomEvent event) {
        GlossaryTerm term = Keyed.findByKey(GlossaryTerm.values(), Dom.getClosestAttribute(event, "data-term"));
        if (term == null) {
            return;
        }
        event.preventDefault(); // Following the link would replace the state in the URL fragment.
        Dom.setText("glossary-title", shell.getLocalizer().getText("lesson.term.*", term));
        glossaryEntry.patchContent(term.renderEntry(store.getState().notation().axes(), shell.getLocalizer()));
        Dom.openDialog(Dom.getElement("glossary"));
    }

    @JSBody(params = "element", script = "return !!element && (!element.isConnected || !!element.closest('[hidden]'));")
    private static native boolean isDetachedOrHidden(HTMLElement element);

    @JSBody(params = "element", script = "element.focus({preventScroll: true});")
    private static native void focusWithoutScrolling(HTMLElement element);
}
