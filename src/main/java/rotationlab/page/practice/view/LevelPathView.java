package rotationlab.page.practice.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.task.Level;
import rotationlab.page.practice.model.LevelProgress;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Renders the levels in teaching order, each as a button with its key in {@code data-level} and a progress ring. */
public final class LevelPathView {
    private LevelPathView() {}

    public static List<VirtualNode> renderLevels(Assignment assignment, LevelProgress progress, Localizer localizer) {
        List<VirtualNode> items = new ArrayList<>();
        for (Level level : Level.values()) {
            LevelProgress.LevelResult result = progress.getResult(level);
            boolean isCurrent =
                    assignment.isSeeded() && assignment.getFirstSection().level() == level;
            String name = localizer.getText("practice.level.*", level);
            String label = result.percent() == 0
                    ? name
                    : Message.of(result.passed() ? "practice.path.passed" : "practice.path.started")
                            .with("name", name)
                            .with("percent", result.percent())
                            .formatWith(localizer);
            items.add(createElement("li")
                    .add(createElement("button")
                            .setAttribute("data-level", level.key())
                            .setAttribute("data-passed", result.passed() ? "true" : "false")
                            .setAttribute("aria-current", isCurrent ? "step" : "false")
                            .setAttribute("aria-label", label)
                            .setAttribute("title", label)
                            .setAttribute("style", "--progress:" + result.percent() + "%")
                            .add(createElement("span").add(name))));
        }
        return items;
    }
}
