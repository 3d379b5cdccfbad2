package rotationlab.page.lesson.model;

/**
 * The reader's progress with the page's questions. It is not written to the URL, so a shared link asks them again.
 *
 * @param isImageRevealed whether the prediction at step 1 has been checked or skipped
 * @param choiceIndex the selected answer to the current step's question, or {@link #NO_CHOICE}
 * @param isSolutionHidden whether the current step shows only its question, as on a projector
 */
public record Interaction(boolean isImageRevealed, int choiceIndex, boolean isSolutionHidden) {
    public static final int NO_CHOICE = -1;
    public static final Interaction PREDICTING = new Interaction(false, NO_CHOICE, false);
    public static final Interaction REVEALED = new Interaction(true, NO_CHOICE, false);
    public static final Interaction QUESTION_ONLY = new Interaction(true, NO_CHOICE, true);

    public static Interaction ofChoice(int choiceIndex) {
        return new Interaction(true, choiceIndex, false);
    }

    Interaction resetQuestion() {
        return isImageRevealed ? REVEALED : PREDICTING;
    }
}
