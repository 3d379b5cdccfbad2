package rotationlab.browser.shell;

import rotationlab.browser.dom.Dom;

/** The timing of a short animation. With reduced motion its duration is 0. */
public final class Tween {
    private final AppShell shell;
    private double startTime;
    private double duration;

    public Tween(AppShell shell) {
        this.shell = shell;
    }

    public void startAnimation(double milliseconds) {
        startTime = Dom.getTimeMillis();
        duration = Dom.isMotionReduced() ? 0 : milliseconds;
    }

    /** Linear progress from 0 to 1. It requests another frame until it reaches 1. */
    public double getProgress() {
        double elapsed = Dom.getTimeMillis() - startTime;
        if (elapsed >= duration) {
            return 1;
        }
        shell.requestRender();
        return elapsed / duration;
    }

    /** Progress from 0 to 1 with smoothstep easing. */
    public double getEasedProgress() {
        double t = getProgress();
        return t * t * (3 - 2 * t);
    }
}
