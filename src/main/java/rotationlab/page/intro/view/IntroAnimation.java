package rotationlab.page.intro.view;

/**
 * The progress of a figure's animations, each from 0 to 1.
 *
 * @param entry of the animation that opens a step
 * @param sweep of the motion from the initial answer to a typed or revealed one; always 1 for a dragged answer
 * @param feedback of the animation that explains a verdict
 */
public record IntroAnimation(double entry, double sweep, double feedback) {
    public static final IntroAnimation FINISHED = new IntroAnimation(1, 1, 1);
}
