package rotationlab.page.lesson.view;

import static rotationlab.display.VirtualNode.createElement;
import static rotationlab.display.VirtualNode.createParagraph;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.AngleUnit;
import rotationlab.display.Axes;
import rotationlab.display.ExplanationStep;
import rotationlab.display.VirtualNode;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.rotation.StepKind;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Renders the steps panel: each step's title and outcome, and the current step's explanation, equations and code. */
public final class ExplanationView {
    private final LessonState state;
    private final Localizer localizer;
    private final StepContentBuilder content;
    private final WorkedSolution solution;

    private ExplanationView(LessonState state, Localizer localizer) {
        this.state = state;
        this.localizer = localizer;
        content = new StepContentBuilder(state, localizer);
        solution = content.solution;
    }

    /** Renders the list items. The first screen has only step 1. */
    public static List<VirtualNode> renderList(List<ExplanationStep> steps, LessonState state) {
        return ExplanationStep.renderList(state.isFirstScreen() ? List.of(steps.get(0)) : steps, state.stepNumber());
    }

    public static List<ExplanationStep> buildSteps(LessonState state, Localizer localizer) {
        ExplanationView explanation = new ExplanationView(state, localizer);
        Axes axes = state.notation().axes();
        List<ExplanationStep> steps = new ArrayList<>();
        for (int stepNumber = 1; stepNumber <= state.getEffectiveMethod().getStepCount(); stepNumber++) {
            StepKind stepKind = state.getEffectiveMethod().getStepKind(stepNumber);
            steps.add(new ExplanationStep(
                    explanation.formatTitle(stepKind),
                    stepNumber <= state.stepNumber() - (state.interaction().isSolutionHidden() ? 1 : 0)
                            ? axes.renameSymbols(explanation.renderOutcome(stepKind))
                            : VirtualNode.createText(""),
                    stepNumber == state.stepNumber()
                            ? axes.renameSymbols(explanation.renderCurrentStep(stepKind))
                            : new ArrayList<>()));
        }
        return steps;
    }

    /** Returns text such as "Step 3 of 8". */
    public static String formatStepPosition(LessonState state, Localizer localizer) {
        return Message.of("lesson.position")
                .with("step", state.stepNumber())
                .with("steps", state.getEffectiveMethod().getStepCount())
                .formatWith(localizer);
    }

    private String formatTitle(StepKind stepKind) {
        return stepKind == StepKind.CONVERT_ANGLE && state.notation().unit() == AngleUnit.DEGREES
                ? localizer.getText("lesson.titleInDegrees")
                : Message.of("lesson.title.*", stepKind)
                        .with("Z", state.notation().axes().renameSymbol("Z"))
                        .formatWith(localizer);
    }

    private VirtualNode renderOutcome(StepKind stepKind) {
        if (stepKind.needsPolarAngle() && solution.isAtCentre()) {
            return VirtualNode.createText(localizer.getText("lesson.noAngle"));
        }
        return switch (stepKind) {
            case CONVERT_ANGLE -> content.renderStatements(solution.theta);
            case CLASSIFY_ANGLE -> content.renderStatements(solution.degrees);
            case RADIUS -> content.renderStatements(solution.radius);
            case ACOS -> content.renderStatements(solution.getAcosEquation().result());
            case CORRECT_SIGN ->
                createElement("span").add(describeSideOfCentre() + " ").add(content.renderStatements(solution.alpha));
            case ATAN2 -> content.renderStatements(solution.alpha);
            case SUBTRACT_CENTRE, COUNT_SQUARES -> content.renderStatements(solution.dx, solution.dz);
            case POLAR ->
                createElement("span")
                        .addTextWithSymbols("[R] cos [α]" + content.formatter.getListSeparator() + " [R] sin [α]");
            case SWAP_COMPONENTS ->
                createElement("var", "upright").add(new QuarterTurnSteps(content, solution).formatSwappedOffset());
            case ADD_ANGLE -> content.renderStatements(solution.newAlpha);
            case ROTATE_X -> content.renderStatements(solution.newDx);
            case ROTATE_Z -> content.renderStatements(solution.newDz);
            case CHOOSE_SIGNS -> content.renderStatements(solution.newDx, solution.newDz);
            case NEW_X, ADD_CENTRE_X -> content.renderStatements(solution.newX);
            case NEW_Z, ADD_CENTRE_Z -> content.renderStatements(solution.newZ);
            case ADD_CENTRE, CHECK -> content.renderStatements(solution.newX, solution.newZ);
        };
    }

    private String describeSideOfCentre() {
        double dz = solution.dz.value();
        return localizer.getText(dz < 0 ? "lesson.side.below" : dz > 0 ? "lesson.side.above" : "lesson.side.level");
    }

    private List<VirtualNode> renderCurrentStep(StepKind stepKind) {
        StepQuestion question = state.interaction().isSolutionHidden() ? StepQuestion.create(state, localizer) : null;
        if (question != null) {
            content.addQuestion();
            content.add(createElement("p", "offer")
                    .add(createElement("button")
                            .setAttribute("data-choice", "" + question.correctIndex())
                            .add(localizer.getText("lesson.showSolution"))));
            return content.nodes;
        }
        if (solution.isAtCentre() && (stepKind.needsPolarAngle() || stepKind.isSkippedAtCentre())) {
            content.addParagraph(Message.of("lesson.explanation.onCentre"));
            if (!stepKind.needsPolarAngle()) {
                content.add(createElement("p", "formula").add(renderOutcome(stepKind)));
            }
        } else {
            addStepContent(stepKind);
        }
        if (state.getEffectiveMethod() != state.selectedMethod()) {
            content.add(
                    createParagraph(localizer.getText("lesson.notQuarterTurn")).setAttribute("class", "warning"));
        }
        if (state.stepNumber() == 1 && state.problem().isShape()) {
            content.addNote(Message.of("lesson.shape.hint")
                    .with("vertex", state.problem().getPointName()));
        }
        if (!state.isFirstScreen() || state.showsDetails()) {
            addDetails();
        }
        return content.nodes;
    }

    private void addStepContent(StepKind stepKind) {
        AngleSteps angleSteps = new AngleSteps(content, solution);
        MatrixSteps matrixSteps = new MatrixSteps(content, solution);
        QuarterTurnSteps quarterTurnSteps = new QuarterTurnSteps(content, solution);
        switch (stepKind) {
            case CONVERT_ANGLE -> angleSteps.addAngleConversionStep();
            case RADIUS -> angleSteps.addRadiusStep();
            case ACOS -> angleSteps.addAcosStep();
            case CORRECT_SIGN -> angleSteps.addSignCorrectionStep();
            case ATAN2 -> angleSteps.addAtan2Step();
            case ADD_ANGLE -> angleSteps.addAngleSumStep();
            case NEW_X -> angleSteps.addNewXStep();
            case NEW_Z -> angleSteps.addNewZStep();
            case SUBTRACT_CENTRE -> matrixSteps.addOffsetStep();
            case POLAR -> matrixSteps.addPolarFormStep();
            case ROTATE_X -> matrixSteps.addRotateXStep();
            case ROTATE_Z -> matrixSteps.addRotateZStep();
            case ADD_CENTRE_X -> matrixSteps.addNewXStep();
            case ADD_CENTRE_Z -> matrixSteps.addNewZStep();
            case CLASSIFY_ANGLE -> quarterTurnSteps.addClassificationStep();
            case COUNT_SQUARES -> quarterTurnSteps.addCountStep();
            case SWAP_COMPONENTS -> quarterTurnSteps.addSwapStep();
            case CHOOSE_SIGNS -> quarterTurnSteps.addSignsStep();
            case ADD_CENTRE -> quarterTurnSteps.addTranslationStep();
            case CHECK -> new SummaryStep(content, solution, state.problem()).addContent();
        }
    }

    /** Adds the toggle for the details and, if they are visible, the step's line of code. */
    private void addDetails() {
        content.add(createElement("p", "offer details")
                .add(StepAction.TOGGLE_DETAILS
                        .createButton(localizer.getText("lesson.details"))
                        .setAttribute("aria-expanded", state.showsDetails() ? "true" : "false")));
        if (state.showsDetails()) {
            content.add(createElement("div", "code")
                    .add(createElement("code").add(CodeListing.formatCurrentStep(state)))
                    .add(StepAction.TOGGLE_LISTING.createToggleButton(
                            localizer.getText("lesson.program"),
                            state.overlays().showsListing())));
        }
    }
}
