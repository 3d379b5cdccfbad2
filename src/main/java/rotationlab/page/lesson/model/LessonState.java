package rotationlab.page.lesson.model;

import org.jspecify.annotations.Nullable;
import rotationlab.math.Angle;
import rotationlab.math.Rotation;
import rotationlab.math.Vec2;
import rotationlab.rotation.RotationExample;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.SolutionMethod;
import rotationlab.rotation.StepKind;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.NumberFormatter;

/**
 * The immutable state of the lesson page. It holds only inputs, from which everything displayed is derived.
 *
 * @param selectedMethod may not support the angle: see {@link #getEffectiveMethod}
 * @param stepNumber 1-based
 */
public record LessonState(
        RotationProblem problem,
        SolutionMethod selectedMethod,
        int stepNumber,
        NotationOptions notation,
        OverlayOptions overlays,
        Interaction interaction) {
    public static final LessonState INITIAL = new LessonState(
            RotationProblem.of(RotationExample.WORKED.getRotation()),
            SolutionMethod.ACOS,
            1,
            NotationOptions.DEFAULT,
            OverlayOptions.NONE,
            Interaction.PREDICTING);

    public Rotation getRotation() {
        return problem.toRotation();
    }

    /**
     * Returns the selected method, or the default if it does not support the angle. The selection is retained, so that
     * it survives an intermediate value such as 18 while 180 is typed.
     */
    public SolutionMethod getEffectiveMethod() {
        return selectedMethod.resolveForAngle(problem.angle());
    }

    public StepKind getStepKind() {
        return getEffectiveMethod().getStepKind(stepNumber);
    }

    public boolean isAtLastStep() {
        return getStepKind() == StepKind.CHECK;
    }

    /** Whether step 1 is waiting for the student's estimate. Until then the image is hidden, and P drags the guess. */
    public boolean isPredicting() {
        return stepNumber == 1
                && !interaction.isImageRevealed()
                && overlays.repeatCount() == 0
                && getRotation().computeRadius() >= WorkedSolution.EPSILON;
    }

    /** Whether this is the first screen of a first visit, which shows only the controls of the prediction. */
    public boolean isFirstScreen() {
        return isPredicting() && isInitialExample();
    }

    /** Whether the steps include their code, exact values and notes on rounding. */
    public boolean showsDetails() {
        return notation.showsDetails() || overlays.showsListing();
    }

    /** Returns the practice level that exercises the current method. Level 3 adds points below the centre. */
    public int getPracticeLevel() {
        return getEffectiveMethod() == SolutionMethod.SQUARES
                ? 6
                : getRotation().computeOffset().z() < 0 ? 3 : 2;
    }

    /** Whether this is step 1 of the worked example. */
    public boolean isInitialExample() {
        Rotation initialRotation = INITIAL.getRotation();
        return stepNumber == 1
                && !problem.isShape()
                && getRotation().point().getDistanceTo(initialRotation.point())
                                + problem.centre().getDistanceTo(initialRotation.centre())
                        == 0
                && problem.angle().degrees() == initialRotation.angle().degrees();
    }

    public WorkedSolution createSolution(NumberFormatter formatter) {
        return new WorkedSolution(getRotation(), getEffectiveMethod(), notation.unit(), formatter);
    }

    /** Whether the current step or an earlier one is among {@code stepKinds}. */
    public boolean hasReached(StepKind... stepKinds) {
        boolean reached = false;
        for (StepKind stepKind : stepKinds) {
            reached |= getEffectiveMethod().findStepNumber(stepKind) > 0
                    && getEffectiveMethod().findStepNumber(stepKind) <= stepNumber;
        }
        return reached;
    }

    public boolean isRotatedPointVisible() {
        return hasReached(StepKind.ADD_ANGLE, StepKind.ROTATE_X, StepKind.CHOOSE_SIGNS);
    }

    public boolean isImageVisible() {
        return isAtLastStep() && overlays.repeatCount() == 0;
    }

    /** Editing the problem skips the prediction, so that the image follows the edit. */
    public LessonState with(RotationProblem other) {
        return new LessonState(
                other,
                selectedMethod,
                findEquivalentStep(selectedMethod.resolveForAngle(other.angle())),
                notation,
                overlays,
                Interaction.REVEALED);
    }

    public LessonState with(Interaction other) {
        return new LessonState(problem, selectedMethod, stepNumber, notation, overlays, other);
    }

    /** Sets or clears the guess, and leaves it unchecked. */
    public LessonState withGuess(@Nullable Vec2 guess) {
        return with(problem.withGuess(guess)).with(Interaction.PREDICTING);
    }

    /** Answers the step's question, and closes the repetition, whose figure could not show the answer. */
    public LessonState withChoice(int choiceIndex) {
        return with(Interaction.ofChoice(choiceIndex)).with(overlays.withRepeatCount(0));
    }

    public LessonState withVertexIndex(int index) {
        return index == problem.vertexIndex()
                ? this
                : with(problem.withVertexIndex(index)).with(interaction.resetQuestion());
    }

    public LessonState with(NotationOptions other) {
        return new LessonState(problem, selectedMethod, stepNumber, other, overlays, interaction);
    }

    public LessonState with(OverlayOptions other) {
        return new LessonState(problem, selectedMethod, stepNumber, notation, other, interaction);
    }

    /** Loads an example. A multiple of 90° is solved by counting squares. */
    public LessonState withExample(RotationExample example) {
        Angle angle = example.getRotation().angle();
        return with(RotationProblem.of(example.getRotation()))
                .withMethod(
                        SolutionMethod.SQUARES.canSolve(angle)
                                ? SolutionMethod.SQUARES
                                : selectedMethod.resolveForAngle(angle))
                .with(Interaction.PREDICTING);
    }

    public LessonState withMethod(SolutionMethod method) {
        return new LessonState(
                problem,
                method,
                findEquivalentStep(method.resolveForAngle(problem.angle())),
                notation,
                overlays,
                interaction.resetQuestion());
    }

    /** Clamps {@code requestedStep} to the method's range, and resets the overlays and the question. */
    public LessonState withStepNumber(int requestedStep) {
        int clampedStep = Math.max(1, Math.min(getEffectiveMethod().getStepCount(), requestedStep));
        return new LessonState(
                problem,
                selectedMethod,
                clampedStep,
                notation,
                overlays.resetForStepChange(),
                stepNumber > 1 ? Interaction.REVEALED : interaction.resetQuestion());
    }

    /**
     * Returns the number of the step of the same kind in {@code method}. If there is none, returns the current number,
     * limited to the penultimate step.
     */
    private int findEquivalentStep(SolutionMethod method) {
        return method.findStepNumber(getStepKind()) > 0
                ? method.findStepNumber(getStepKind())
                : Math.min(stepNumber, method.getStepCount() - 1);
    }
}
