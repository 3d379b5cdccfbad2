package rotationlab.page.world.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.input.HoldButtonListener;
import rotationlab.browser.input.KeyReleaseGuard;
import rotationlab.browser.shell.HistorySync;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.page.world.model.camera.KeyRepeatIntegrator;
import rotationlab.page.world.model.camera.OrbitControls;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WalkControls;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.CameraPose;

/** Moves and rotates the camera from the keyboard, the on-screen buttons and the mouse wheel. */
final class MovementInput {
    /**
     * One direction of movement. {@code keyCode} is a physical key ({@code KeyboardEvent.code}), so it works in any
     * layout.
     */
    private record KeyBinding(String buttonId, String arrowKey, String keyCode, KeyRepeatIntegrator integrator) {
        KeyBinding(String buttonId, String arrowKey, String keyCode) {
            this(buttonId, arrowKey, keyCode, new KeyRepeatIntegrator());
        }
    }

    private static final String CLICKABLE_CONTROLS = "main :is(button, select, summary, label, input)";

    private final WorldPage page;
    private final KeyBinding forward = new KeyBinding("walk-forward", "ArrowUp", "KeyW");
    private final KeyBinding backward = new KeyBinding("walk-back", "ArrowDown", "KeyS");
    private final KeyBinding yawLeft = new KeyBinding("turn-left", "ArrowLeft", "KeyA");
    private final KeyBinding yawRight = new KeyBinding("turn-right", "ArrowRight", "KeyD");
    private final KeyBinding pitchUp = new KeyBinding("look-up", "ArrowUp", "KeyR");
    private final KeyBinding pitchDown = new KeyBinding("look-down", "ArrowDown", "KeyF");
    private final KeyBinding moveUp = new KeyBinding("rise", "", "KeyE");
    private final KeyBinding moveDown = new KeyBinding("sink", "", "KeyQ");
    private final List<KeyBinding> bindings =
            List.of(forward, backward, yawLeft, yawRight, pitchUp, pitchDown, moveUp, moveDown);

    /** The control that the pointer pressed last, until Tab is pressed. */
    private @Nullable HTMLElement clickedControl;

    MovementInput(WorldPage page) {
        this.page = page;

        Dom.addListener(
                Dom.getRoot(), "pointerdown", event -> clickedControl = Dom.findClosest(event, CLICKABLE_CONTROLS));
        // In the capture phase, a key that moves the camera can be withheld from a clicked tab.
        Dom.getRoot().addEventListener("keydown", event -> handleKeyDown(Dom.castUnchecked(event)), true);
        Dom.addListener(Dom.getRoot(), "keyup", event -> handleKey(event, false));
        KeyReleaseGuard.addReleaseListener(this::releaseKeys);
        // A released key finishes its step, but in a window without the focus the camera stops at once.
        Dom.addListener(Window.current(), "blur", event -> stopMovement());
        for (KeyBinding binding : bindings) {
            addButtonListener(binding);
        }
        Dom.addClickListener("level", this::resetPitch);
        Dom.addListener(Dom.getElement("screens"), "wheel", this::handleWheel);
    }

    void stopMovement() {
        for (KeyBinding binding : bindings) {
            binding.integrator.cancelMovement();
        }
    }

    /** Dispatches the movement that has accumulated since the previous frame. */
    void dispatchMovement() {
        if (!isMoving()) {
            return;
        }
        double now = Dom.getTimeMillis();
        KeyRepeatIntegrator.StepMode stepMode = page.getWorld().renderStyle() == RenderStyle.PHONE
                ? KeyRepeatIntegrator.StepMode.DISCRETE
                : Dom.isMotionReduced()
                        ? KeyRepeatIntegrator.StepMode.INSTANT_TAPS
                        : KeyRepeatIntegrator.StepMode.SMOOTH;
        double walkSteps = consumeNetSteps(forward, backward, now, stepMode);
        double yawSteps = consumeNetSteps(yawLeft, yawRight, now, stepMode);
        double verticalSteps = consumeNetSteps(moveUp, moveDown, now, stepMode);
        double pitchSteps = consumeNetSteps(pitchUp, pitchDown, now, stepMode);
        boolean isLastFrame = !isMoving();
        page.updateWorld(state -> {
            WorldState moved = WalkControls.applyVerticalSteps(
                    WalkControls.applySteps(state, walkSteps, yawSteps), verticalSteps, pitchSteps);
            return isLastFrame ? WalkControls.roundPose(moved) : moved;
        });
    }

    private static double consumeNetSteps(
            KeyBinding positive, KeyBinding negative, double now, KeyRepeatIntegrator.StepMode stepMode) {
        return positive.integrator.pollSteps(now, stepMode) - negative.integrator.pollSteps(now, stepMode);
    }

    private void resetPitch() {
        pitchUp.integrator.cancelMovement();
        pitchDown.integrator.cancelMovement();
        moveCamera(OrbitControls.resetPitch(
                page.getWorld().loadedScene(), page.getWorld().pose()));
    }

    private void moveCamera(CameraPose pose) {
        page.updateWorld(state -> WalkControls.roundPose(state.withPose(pose)));
    }

    boolean isMoving() {
        boolean moving = false;
        for (KeyBinding binding : bindings) {
            moving |= binding.integrator.isMoving();
        }
        return moving;
    }

    /** Orbits the camera around a model if {@code key} is the left or right arrow, and returns whether it did. */
    private boolean tryOrbit(String key) {
        WorldState state = page.getWorld();
        int direction = yawRight.arrowKey.equals(key) ? 1 : yawLeft.arrowKey.equals(key) ? -1 : 0;
        if (direction == 0 || !OrbitControls.shouldOrbit(state.loadedScene(), state.pose())) {
            return false;
        }
        double degrees = direction * state.getEffectiveSettings().get(RenderSetting.YAW_STEP);
        moveCamera(OrbitControls.orbitAround(
                state.loadedScene().sceneDefaults().getOrbitCentre(), state.pose(), degrees, 0));
        return true;
    }

    /**
     * Zooms towards a model. Until the view has the focus, the wheel scrolls the page instead. A touchpad pinch sets
     * Ctrl.
     */
    private void handleWheel(DomEvent event) {
        WorldState state = page.getWorld();
        boolean isZoomIntended = event.isCtrlKey() || Dom.getElement("stage").querySelector(":focus") != null;
        if (isZoomIntended && OrbitControls.shouldOrbit(state.loadedScene(), state.pose())) {
            event.preventDefault();
            moveCamera(OrbitControls.zoomTowardsModel(
                    state.loadedScene(), state.pose(), MapGestures.getWheelZoomFactor(event)));
        }
    }

    private void handleKeyDown(DomEvent event) {
        if ("Tab".equals(event.getKey())) {
            clickedControl = null;
        } else if (isCameraTarget(event)) {
            handleKey(event, true);
            if (isDefaultPrevented(event)) {
                event.stopPropagation();
            }
        }
    }

    /**
     * Whether a key at the event's target moves the camera. A menu, tab or radio button that was reached by keyboard
     * keeps its arrow keys, but one that was clicked does not. With nothing focused, keys in an iframe may be meant for
     * the host page.
     */
    private boolean isCameraTarget(DomEvent event) {
        return matchesTarget(event, "#stage *, main .bar button")
                || (matchesTarget(event, "body")
                        && !HistorySync.isFramed()
                        && !page.getViewer().isEditing())
                || (clickedControl != null
                        && containsTarget(clickedControl, event)
                        && matchesTarget(event, "button, select, summary, [type=radio], [type=checkbox]"));
    }

    private void handleKey(DomEvent event, boolean pressed) {
        if (pressed && event.isShortcut()) {
            return;
        }
        if (pressed && "KeyL".equals(event.getCode())) {
            resetPitch();
        }
        if (pressed && event.isShiftKey() && tryOrbit(event.getKey())) {
            event.preventDefault();
            return;
        }
        for (KeyBinding binding : bindings) {
            // With Shift, ↑ and ↓ change the pitch instead of the position. Shift may be released before the arrow is.
            boolean isOtherShiftState = event.isShiftKey()
                    ? binding.equals(forward) || binding.equals(backward)
                    : binding.equals(pitchUp) || binding.equals(pitchDown);
            boolean matchesArrow = !binding.arrowKey.isEmpty() && binding.arrowKey.equals(event.getKey());
            if (matchesArrow || binding.keyCode.equals(event.getCode())) {
                if (pressed) {
                    event.preventDefault();
                }
                setPressed(binding, pressed && !(matchesArrow && isOtherShiftState), getTimeStamp(event));
            }
        }
    }

    private void releaseKeys() {
        for (KeyBinding binding : bindings) {
            binding.integrator.handleRelease(Dom.getTimeMillis());
        }
    }

    private void addButtonListener(KeyBinding binding) {
        HoldButtonListener.attachTo(
                Dom.getElement(binding.buttonId),
                event -> setPressed(binding, true, getTimeStamp(event)),
                event -> setPressed(binding, false, getTimeStamp(event)));
    }

    private void setPressed(KeyBinding binding, boolean pressed, double time) {
        if (pressed) {
            binding.integrator.handlePress(time);
        } else {
            binding.integrator.handleRelease(time);
        }
        page.getShell().requestRender();
    }

    @JSBody(
            params = {"event", "selector"},
            script = "return event.target.matches(selector);")
    private static native boolean matchesTarget(DomEvent event, String selector);

    @JSBody(
            params = {"element", "event"},
            script = "return element.contains(event.target);")
    private static native boolean containsTarget(HTMLElement element, DomEvent event);

    @JSBody(params = "event", script = "return event.defaultPrevented;")
    private static native boolean isDefaultPrevented(DomEvent event);

    /**
     * Returns when the event occurred, in milliseconds. With the time of handling, a tap after a slow frame would count
     * as a held key.
     */
    @JSBody(params = "event", script = "return event.timeStamp;")
    private static native double getTimeStamp(DomEvent event);
}
