package rotationlab.exercise.task;

import java.util.ArrayList;
import java.util.List;

/** One variant of a mistake. Some mistakes give different answers depending on the student's conventions. */
public record MistakeVariant(Mistake mistake, VariantKind kind) {
    /** The convention under which the mistake is made. */
    public enum VariantKind {
        /** With α in radians, from −π to π. */
        DEFAULT,
        /** With α from 0 to 2π. */
        ALPHA_POSITIVE,
        /** With α in degrees, to which the rotation angle is added in radians. */
        ALPHA_IN_DEGREES,
        /** With both coordinates negated: a reflection in the perpendicular line. */
        NEGATED
    }

    /** Lists every mistake variant that applies to {@code task}, in the order of {@link Mistake}. */
    public static List<MistakeVariant> listApplicable(Task task) {
        List<MistakeVariant> mistakeVariants = new ArrayList<>();
        for (Mistake mistake : Mistake.listApplicable(task)) {
            mistakeVariants.add(new MistakeVariant(mistake, VariantKind.DEFAULT));
            boolean isDegreeMode = mistake == Mistake.CALCULATOR_DEGREES && task.level() != Level.PIXEL;
            if ((isDegreeMode || mistake == Mistake.CALCULATOR_RADIANS)
                    && task.rotation().computeOffset().z() < 0) {
                mistakeVariants.add(new MistakeVariant(mistake, VariantKind.ALPHA_POSITIVE));
            }
            if (isDegreeMode) {
                mistakeVariants.add(new MistakeVariant(mistake, VariantKind.ALPHA_IN_DEGREES));
            }
            if (mistake == Mistake.SWAP_WITHOUT_NEGATION || mistake == Mistake.REFLECTED) {
                mistakeVariants.add(new MistakeVariant(mistake, VariantKind.NEGATED));
            }
        }
        return mistakeVariants;
    }
}
