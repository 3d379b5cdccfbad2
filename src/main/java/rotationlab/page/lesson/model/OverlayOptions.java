package rotationlab.page.lesson.model;

/**
 * The optional overlays, which are drawn over the current step's figure or replace it.
 *
 * @param repeatCount how many times the figure applies the rotation, up to {@link #MAX_REPEAT_COUNT}; 0 disables repetition
 * @param tracingPercent the rotation of the tracing paper as a percentage of the angle; 0 hides the paper
 * @param showsTrigReminder whether the figure shows the definitions of cosine and sine
 * @param showsListing whether the complete code listing is visible
 */
public record OverlayOptions(int repeatCount, int tracingPercent, boolean showsTrigReminder, boolean showsListing) {
    public static final int MAX_REPEAT_COUNT = 72;
    public static final OverlayOptions NONE = new OverlayOptions(0, 0, false, false);

    public OverlayOptions withRepeatCount(int count) {
        return new OverlayOptions(count, 0, showsTrigReminder, showsListing && count == 0);
    }

    public OverlayOptions withTracingPercent(int percent) {
        return new OverlayOptions(0, percent, showsTrigReminder, showsListing && percent == 0);
    }

    public OverlayOptions withTrigReminder(boolean isVisible) {
        return new OverlayOptions(0, tracingPercent, isVisible, showsListing && !isVisible);
    }

    public OverlayOptions withListing(boolean isVisible) {
        return new OverlayOptions(repeatCount, tracingPercent, showsTrigReminder, isVisible);
    }

    /** Clears every overlay except the listing, which highlights the new step's line. */
    OverlayOptions resetForStepChange() {
        return NONE.withListing(showsListing);
    }
}
