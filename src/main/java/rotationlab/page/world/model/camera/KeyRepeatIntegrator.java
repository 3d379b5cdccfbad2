package rotationlab.page.world.model.camera;

/**
 * Converts the presses and releases of one movement key or button into steps. A tap gives exactly one step. A held key
 * repeats at a constant rate, and a release completes the current step. The total depends only on the press and release
 * times, never on the frame rate. Times are in milliseconds.
 */
public final class KeyRepeatIntegrator {
    /** How steps are distributed over frames. */
    public enum StepMode {
        SMOOTH,
        /** The first step of a press is applied immediately, without animation. */
        INSTANT_TAPS,
        DISCRETE
    }

    /** A press no longer than this is a tap. */
    private static final double MAX_TAP_MILLIS = 250;

    private static final double REPEAT_INTERVAL_MILLIS = 110;

    private boolean pressed;
    private double pressTime;
    private double stepsSincePress;
    private double pendingSteps;
    private double lastUpdateTime;

    public boolean isMoving() {
        return pressed || pendingSteps > 0;
    }

    public void handlePress(double now) {
        if (!pressed) {
            pressed = true;
            pressTime = now;
            stepsSincePress = 0;
        }
    }

    public void handleRelease(double now) {
        if (pressed) {
            pressed = false;
            lastUpdateTime = pendingSteps > 0 ? lastUpdateTime : now;
            pendingSteps += Math.max(0, Math.max(1, Math.ceil(computeStepsSincePress(now))) - stepsSincePress);
        }
    }

    /** Stops immediately and discards pending steps. Use it when the release event may never be delivered. */
    public void cancelMovement() {
        pressed = false;
        pendingSteps = 0;
    }

    /**
     * Returns the number of steps, possibly fractional, to apply in the frame at time {@code now}, and consumes them.
     */
    public double pollSteps(double now, StepMode mode) {
        // Rapid taps accumulate in pendingSteps, and the step rate is proportional to it.
        double stepsPerMilli = Math.max(1, pendingSteps) / REPEAT_INTERVAL_MILLIS;
        double steps =
                mode == StepMode.SMOOTH ? Math.min(pendingSteps, (now - lastUpdateTime) * stepsPerMilli) : pendingSteps;
        pendingSteps -= steps;
        lastUpdateTime = now;
        if (pressed) {
            double targetSteps =
                    mode == StepMode.SMOOTH ? computeStepsSincePress(now) : Math.max(1, computeStepsSincePress(now));
            targetSteps = mode == StepMode.DISCRETE ? Math.ceil(targetSteps) : targetSteps;
            steps += targetSteps - stepsSincePress;
            stepsSincePress = targetSteps;
        }
        return steps;
    }

    private double computeStepsSincePress(double now) {
        double elapsed = now - pressTime;
        return elapsed <= MAX_TAP_MILLIS
                ? elapsed / MAX_TAP_MILLIS
                : 1 + (elapsed - MAX_TAP_MILLIS) / REPEAT_INTERVAL_MILLIS;
    }
}
