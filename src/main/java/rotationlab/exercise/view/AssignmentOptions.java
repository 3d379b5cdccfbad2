package rotationlab.exercise.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.task.Level;
import rotationlab.text.Localizer;

/** Renders the options of the select elements that configure an assignment. */
public final class AssignmentOptions {
    private AssignmentOptions() {}

    public static List<VirtualNode> renderLevelOptions(Localizer localizer) {
        List<VirtualNode> options = new ArrayList<>();
        for (Level level : Level.values()) {
            options.add(createElement("option")
                    .setAttribute("value", level.key())
                    .add(localizer.getText("practice.level.*", level)));
        }
        return options;
    }

    /** Renders the options 1 to {@code max}. */
    public static List<VirtualNode> renderNumberOptions(int max) {
        List<VirtualNode> options = new ArrayList<>();
        for (int number = 1; number <= max; number++) {
            options.add(
                    createElement("option").setAttribute("value", "" + number).add("" + number));
        }
        return options;
    }
}
