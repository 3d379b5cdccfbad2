package rotationlab.exercise.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.GradingResult;
import rotationlab.exercise.grading.Response;
import rotationlab.text.Localizer;

/** Renders the steps before and after the current question. */
public final class StepList {
    private StepList() {}

    /** Renders the completed steps, each with the student's latest response. */
    public static List<VirtualNode> renderCompletedSteps(Attempt attempt, Localizer localizer) {
        TaskTextFormatter formatter = new TaskTextFormatter(localizer);
        List<VirtualNode> items = new ArrayList<>();
        for (int step = 0; step < attempt.getStepIndex(); step++) {
            Response response = attempt.histories().get(step).getLatestResponse();
            if (response != null) {
                GradingResult.Outcome outcome =
                        attempt.createGrader(step).gradeResponse(response).outcome();
                items.add(renderItem(attempt, step, formatter)
                        .add(createElement("span", "value")
                                .setAttribute("data-tone", outcome.key())
                                .addTextWithSymbols(formatter.formatLabelledResponse(attempt, step, response))
                                .add(createElement("span", "unseen")
                                        .add(", " + localizer.getText("practice.outcome.*", outcome)))));
            }
        }
        return items;
    }

    public static List<VirtualNode> renderRemainingSteps(Attempt attempt, Localizer localizer) {
        List<VirtualNode> items = new ArrayList<>();
        for (int step = attempt.getStepIndex() + 1;
                step < attempt.getQuestions().size();
                step++) {
            items.add(renderItem(attempt, step, new TaskTextFormatter(localizer)));
        }
        return items;
    }

    private static VirtualNode renderItem(Attempt attempt, int step, TaskTextFormatter formatter) {
        return createElement("li")
                .add(createElement("span", "number").add("" + (step + 1)))
                .add(createElement("span", "title").add(formatter.formatStepTitle(attempt, step)));
    }
}
