package rotationlab.page.lesson.model;

import rotationlab.display.AngleUnit;
import rotationlab.display.Axes;

/** The notation of the worked solution and the code listing. It does not affect any result. */
public record NotationOptions(AngleUnit unit, Axes axes, ListingLanguage listingLanguage, boolean showsDetails) {
    public static final NotationOptions DEFAULT =
            new NotationOptions(AngleUnit.RADIANS, Axes.XZ, ListingLanguage.BASIC, false);

    public NotationOptions with(AngleUnit other) {
        return new NotationOptions(other, axes, listingLanguage, showsDetails);
    }

    public NotationOptions with(Axes other) {
        return new NotationOptions(unit, other, listingLanguage, showsDetails);
    }

    public NotationOptions with(ListingLanguage other) {
        return new NotationOptions(unit, axes, other, showsDetails);
    }

    public NotationOptions withDetails(boolean isVisible) {
        return new NotationOptions(unit, axes, listingLanguage, isVisible);
    }
}
