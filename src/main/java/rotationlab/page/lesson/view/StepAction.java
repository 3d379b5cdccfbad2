package rotationlab.page.lesson.view;

import static rotationlab.display.VirtualNode.createElement;

import rotationlab.display.VirtualNode;
import rotationlab.page.lesson.model.Interaction;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.OverlayOptions;
import rotationlab.rotation.RotationProblem;
import rotationlab.text.Keyed;

/** The actions of the buttons inside a step or the prompt. */
public enum StepAction implements Keyed {
    TOGGLE_LISTING("program"),
    TOGGLE_DETAILS("details"),
    TOGGLE_REPETITION("repeat"),
    REVEAL_IMAGE("reveal"),
    PREDICT_AGAIN("guess"),

    TOGGLE_TRIG_REMINDER("remind"),
    COMPARE_METHODS("compare"),
    ROTATE_AGAIN("again");

    private final String key;

    StepAction(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }

    VirtualNode createButton(String label) {
        return createElement("button").setAttribute("data-action", key).add(label);
    }

    VirtualNode createToggleButton(String label, boolean isPressed) {
        return createButton(label).setAttribute("aria-pressed", isPressed ? "true" : "false");
    }

    public LessonState applyTo(LessonState state) {
        OverlayOptions overlays = state.overlays();
        RotationProblem problem = state.problem();
        return switch (this) {
            case TOGGLE_LISTING -> state.with(overlays.withListing(!overlays.showsListing()));
            case TOGGLE_TRIG_REMINDER -> state.with(overlays.withTrigReminder(!overlays.showsTrigReminder()));
            case COMPARE_METHODS ->
                state.withMethod(state.getEffectiveMethod().getCrossCheckMethod())
                        .withStepNumber(2);
            case ROTATE_AGAIN -> state.with(problem.advanceToImage()).with(OverlayOptions.NONE);
            case TOGGLE_DETAILS ->
                state.with(state.notation().withDetails(!state.showsDetails())).with(overlays.withListing(false));
            case TOGGLE_REPETITION ->
                state.with(overlays.withRepeatCount(
                        overlays.repeatCount() > 0 ? 0 : RepeatedRotation.chooseRepeatCount(state.getRotation())));
            case REVEAL_IMAGE -> state.with(Interaction.REVEALED);
            case PREDICT_AGAIN -> state.withGuess(null).with(OverlayOptions.NONE);
        };
    }
}
