package rotationlab.page.lesson.dom;

import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.PageUrl;
import rotationlab.browser.input.SliderScrollGuard;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.Clipboard;
import rotationlab.browser.shell.PrintButton;
import rotationlab.browser.shell.Store;
import rotationlab.display.AngleUnit;
import rotationlab.display.Axes;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.ListingLanguage;
import rotationlab.page.lesson.model.NotationOptions;
import rotationlab.page.lesson.model.OverlayOptions;
import rotationlab.page.lesson.model.ShapePreset;
import rotationlab.page.lesson.view.CodeListing;
import rotationlab.page.lesson.view.RepeatedRotation;
import rotationlab.page.lesson.view.StepAction;
import rotationlab.rotation.RotationExample;
import rotationlab.rotation.RotationUrlCodec;
import rotationlab.rotation.SolutionMethod;
import rotationlab.text.UrlParameterWriter;

/** The menus, switches and sliders around the figure and the steps. */
final class LessonControls {
    private final AppShell shell;
    private final Store<LessonState> store;
    private final ProblemFields fields;
    private final DomPatcher listing = new DomPatcher("listing");

    LessonControls(AppShell shell, Store<LessonState> store) {
        this.shell = shell;
        this.store = store;
        fields = new ProblemFields(shell, store);
        Dom.addOptionListener(
                "method", SolutionMethod.values(), method -> store.dispatch(state -> state.withMethod(method)));
        Dom.addOptionListener(
                "unit",
                AngleUnit.values(),
                unit -> store.dispatch(state -> state.with(state.notation().with(unit))));
        Dom.addOptionListener(
                "axes",
                Axes.values(),
                axes -> store.dispatch(state -> state.with(state.notation().with(axes))));
        Dom.addClickListener("reset", () -> replaceProblem(LessonState.INITIAL));
        Dom.addClickListener("repeat-close", () -> store.dispatch(StepAction.TOGGLE_REPETITION::applyTo));
        PrintButton.attachTo("print", shell);
        DropdownMenu.attachTo("options");
        Dom.addOptionListener(
                "code",
                ListingLanguage.values(),
                code -> store.dispatch(state -> state.with(state.notation().with(code))));
        Dom.addOptionClickListener(
                "examples",
                "data-pick",
                RotationExample.values(),
                example -> replaceProblem(getState().withExample(example)));
        Dom.addOptionClickListener(
                "shapes",
                "data-pick",
                ShapePreset.values(),
                preset ->
                        replaceProblem(getState().with(preset.applyTo(getState().problem()))));
        Dom.addClickListener("own-shape", this::editCustomShape);
        Dom.addListener(
                Dom.getElement("repeats"),
                "input",
                event -> store.dispatch(state -> state.with(state.overlays().withRepeatCount(readSlider("repeats")))));
        Dom.addListener(
                Dom.getElement("trace"),
                "input",
                event -> store.dispatch(state -> state.with(state.overlays().withTracingPercent(readSlider("trace")))));
        SliderScrollGuard.undoOnScroll("[type=range]", store::createCheckpoint);
        Dom.addClickListener("program-close", this::closeProgram);
        Dom.addListener(Dom.getRoot(), "keydown", event -> {
            if ("Escape".equals(event.getKey())
                    && getOverlays().showsListing()
                    && Dom.findClosest(event, "dialog, details") == null) {
                closeProgram();
            }
        });
        Clipboard.attachCopyButton("listing", shell);
    }

    void discardInput() {
        fields.discardInput();
    }

    void renderControls() {
        LessonState state = getState();
        fields.renderFields();
        Dom.setVisible(
                "squares",
                state.selectedMethod() == SolutionMethod.SQUARES
                        || SolutionMethod.SQUARES.canSolve(state.problem().angle()));
        Dom.setVisible("unit-row", state.getEffectiveMethod() != SolutionMethod.SQUARES);
        Dom.checkRadio("method", state.selectedMethod().key());
        Dom.checkRadio("unit", getNotation().unit().key());
        Dom.checkRadio("axes", getNotation().axes().key());
        renderSliders(state, getOverlays());
        Dom.setVisible("program", getOverlays().showsListing());
        Dom.setVisible("plot", !getOverlays().showsListing());
        if (getOverlays().showsListing()) {
            Dom.checkRadio("code", getNotation().listingLanguage().key());
            listing.patchContent(
                    CodeListing.renderProgram(state, shell.getLocalizer().getDecimalConverter()));
        }

        UrlParameterWriter question =
                new UrlParameterWriter(shell.getLocalizer().getDecimalConverter());
        question.putFlag("add", true);
        RotationUrlCodec.writeProblem(state.problem(), question);
        setLinkTarget("add-to-set", "class.html", question);
        Dom.setVisible("intro-offer", state.isInitialExample());
        Dom.setVisible("clockwise", !state.isFirstScreen());
        Dom.setVisible("back", !state.isFirstScreen());
        UrlParameterWriter practiceLevel =
                new UrlParameterWriter(shell.getLocalizer().getDecimalConverter());
        practiceLevel.put("level", state.getPracticeLevel());
        setLinkTarget("onward", "practice.html", practiceLevel);
    }

    private void renderSliders(LessonState state, OverlayOptions overlays) {

        Dom.setVisible("repetition", overlays.repeatCount() > 0 && !overlays.showsListing());
        if (overlays.repeatCount() > 0) {
            Dom.getField("repeats").setValue("" + overlays.repeatCount());
            Dom.setText("repeat-count", "" + overlays.repeatCount());
            Dom.setText(
                    "repeat-summary",
                    RepeatedRotation.of(state).formatSummary(state.getEffectiveMethod(), shell.getLocalizer()));
        }
        Dom.setVisible(
                "tracing",
                (state.problem().isShape() || overlays.tracingPercent() > 0)
                        && overlays.repeatCount() == 0
                        && !overlays.showsListing());
        String tracedAngle = shell.getLocalizer()
                .getNumberFormatter()
                .formatTrimmed(state.problem().angle().degrees() * overlays.tracingPercent() / 100, 1);
        Dom.getField("trace").setValue("" + overlays.tracingPercent());
        Dom.setAttribute(Dom.getElement("trace"), "aria-valuetext", tracedAngle + "°");
        Dom.setText("traced", tracedAngle + "°");
    }

    private void setLinkTarget(String id, String page, UrlParameterWriter parameters) {
        getNotation().axes().writeTo(parameters);
        Dom.setAttribute(Dom.getElement(id), "href", shell.withPreferences(PageUrl.of(page, parameters)));
    }

    private void closeProgram() {
        store.dispatchAndRender(state -> state.with(state.overlays().withListing(false))
                .with(state.notation().withDetails(true)));
        Dom.getElement("steps").querySelector(".code button").focus();
    }

    private void editCustomShape() {
        if (!getState().problem().isShape()) {
            replaceProblem(
                    getState().with(ShapePreset.TRIANGLE.applyTo(getState().problem())));
        }
        shell.notifyChangedAndRender();
        fields.focusVertexList();
    }

    /** Discards the user's input, and pushes a history entry so that Back restores it. */
    private void replaceProblem(LessonState next) {
        shell.pushHistoryEntry();
        discardInput();
        store.dispatch(state -> next.withStepNumber(next.stepNumber()));
        LessonScroll.scrollToFigure();
    }

    private static int readSlider(String slider) {
        return Dom.parseInteger(Dom.getField(slider).getValue());
    }

    private LessonState getState() {
        return store.getState();
    }

    private NotationOptions getNotation() {
        return getState().notation();
    }

    private OverlayOptions getOverlays() {
        return getState().overlays();
    }
}
