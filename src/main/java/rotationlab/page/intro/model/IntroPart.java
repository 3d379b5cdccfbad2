package rotationlab.page.intro.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.text.Keyed;

/** A section of the introduction, which is a segment of the progress bar. */
public enum IntroPart implements Keyed {
    ROTATION("rotation"),
    GRID("grid"),
    DISTANCE("distance"),
    CIRCLE("circle"),
    RADIANS("radians"),
    GAME("game");

    private final String key;

    IntroPart(String key) {
        this.key = key;
    }

    @Override
    public String key() {
        return key;
    }

    public List<IntroStep> getSteps() {
        List<IntroStep> steps = new ArrayList<>();
        for (IntroStep step : IntroStep.values()) {
            if (step.getPart() == this) {
                steps.add(step);
            }
        }
        return steps;
    }
}
