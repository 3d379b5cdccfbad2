package rotationlab.display;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;

/** One step of an explanation: its title, its result and its detailed content. */
public record ExplanationStep(String title, VirtualNode outcome, List<VirtualNode> body) {
    /**
     * Renders the items of an {@code <ol class="steps">}. Completed steps collapse to their outcome, the current step
     * is expanded, and later steps show only their title. The current step also contains its outcome, which the CSS
     * displays only on a screen too small for the body. Each item has a button whose {@code data-step} is its 1-based
     * number.
     */
    public static List<VirtualNode> renderList(List<ExplanationStep> steps, int currentStepNumber) {
        List<VirtualNode> items = new ArrayList<>();
        for (int stepNumber = 1; stepNumber <= steps.size(); stepNumber++) {
            ExplanationStep step = steps.get(stepNumber - 1);
            VirtualNode item = createElement(
                    "li",
                    stepNumber < currentStepNumber ? "done" : stepNumber == currentStepNumber ? "current" : "later");
            VirtualNode button = createElement("button")
                    .setAttribute("data-step", "" + stepNumber)
                    .setAttribute("aria-current", stepNumber == currentStepNumber ? "step" : "false")
                    .add(createElement("span", "number").add("" + stepNumber))
                    .add(" ")
                    .add(step.title);
            item.add(button);
            if (stepNumber <= currentStepNumber) {
                item.add(createElement("div", "outcome").add(step.outcome));
            }
            if (stepNumber == currentStepNumber) {
                item.add(createElement("div", "body").addAll(step.body));
            }
            items.add(item);
        }
        return items;
    }
}
