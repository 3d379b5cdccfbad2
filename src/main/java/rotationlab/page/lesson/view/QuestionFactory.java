package rotationlab.page.lesson.view;

import org.jspecify.annotations.Nullable;
import rotationlab.math.Angle;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.view.StepQuestion.Choice;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Localizer;

/** Creates the current step's question from the problem's own numbers. Each wrong choice is a common misconception. */
record QuestionFactory(LessonState state, WorkedSolution solution, Localizer localizer) {
    /** Choices whose points are closer than this fraction of the radius cannot be told apart on the figure. */
    private static final double MIN_SEPARATION = 0.02;

    @Nullable
    StepQuestion createQuestion() {
        StepQuestion question = solution.isAtCentre() ? null : createForStep();
        return question != null
                        && question.first()
                                        .end()
                                        .getDistanceTo(question.second().end())
                                > MIN_SEPARATION * solution.radius.value()
                ? question
                : null;
    }

    private @Nullable StepQuestion createForStep() {
        double dx = solution.dx.value();
        double dz = solution.dz.value();
        double newDx = solution.newDx.value();
        double newDz = solution.newDz.value();
        double theta = solution.degrees.value();
        double alpha = Angle.ofRadians(new Vec2(dx, dz).getPolarAngle()).degrees();
        return switch (state.getStepKind()) {
            case CONVERT_ANGLE, CLASSIFY_ANGLE -> null;
            case RADIUS ->
                new StepQuestion(
                        QuestionKind.SAME_DISTANCE,
                        createChoice("A", rotateOffset(-75).times(0.7)),
                        createChoice("B", rotateOffset(-130)),
                        1);
            case ACOS, POLAR -> createSideQuestion();
            case CORRECT_SIGN ->
                new StepQuestion(
                        QuestionKind.ACOS_RANGE,
                        createChoice(localizer.getText("lesson.choice.upper"), new Vec2(dx, Math.abs(dz))),
                        createChoice(localizer.getText("lesson.choice.lower"), new Vec2(dx, -Math.abs(dz))),
                        0);
            case ATAN2 ->
                new StepQuestion(
                        QuestionKind.ATAN2_SIGN,
                        createChoice("α", new Vec2(dx, dz)),
                        createChoice("−α", new Vec2(dx, -dz)),
                        1);
            case ADD_ANGLE ->
                new StepQuestion(
                        QuestionKind.ADD_AGAIN,
                        createChoice("2 · α′", rotateOffset(alpha + 2 * theta)),
                        createChoice("α′ + θ", rotateOffset(2 * theta)),
                        1);
            case NEW_X, ROTATE_X -> createSignQuestion(QuestionKind.COSINE_SIGN, new Vec2(Math.abs(newDx), 0), newDx);
            case NEW_Z, ROTATE_Z -> createSignQuestion(QuestionKind.SINE_SIGN, new Vec2(0, Math.abs(newDz)), newDz);
            case SUBTRACT_CENTRE, COUNT_SQUARES ->
                new StepQuestion(
                        QuestionKind.OFFSET,
                        createPairChoice(new Vec2(-dx, -dz)),
                        createPairChoice(new Vec2(dx, dz)),
                        1);
            case SWAP_COMPONENTS -> createSwapQuestion();
            case CHOOSE_SIGNS ->
                new StepQuestion(
                        QuestionKind.RULE,
                        createPairChoice(rotateOffset(2 * theta)),
                        createPairChoice(rotateOffset(2 * theta).times(-1)),
                        0);
            case ADD_CENTRE_X, ADD_CENTRE -> createCentreQuestion();
            case ADD_CENTRE_Z ->
                new StepQuestion(
                        QuestionKind.CENTRE_COORDINATE,
                        createChoice(state.notation().axes().renameSymbol("z₀"), new Vec2(newDx, newDz)),
                        createChoice("x₀", new Vec2(newDx, newDz + solution.x0.value() - solution.z0.value())),
                        0);
            case CHECK ->
                new StepQuestion(
                        QuestionKind.INVERSE,
                        createChoice(
                                solution.degrees.formatValue(localizer.getNumberFormatter()), rotateOffset(2 * theta)),
                        createChoice(
                                localizer.getNumberFormatter().formatCompact(-theta, solution.degrees.decimalPlaces())
                                        + "°",
                                new Vec2(dx, dz)),
                        1);
        };
    }

    /** There is no triangle if P is level with the centre, or directly above or below it. */
    private @Nullable StepQuestion createSideQuestion() {
        Choice horizontal =
                createChoice(localizer.getText("lesson.choice.horizontal"), new Vec2(solution.dx.value(), 0));
        Choice vertical =
                new Choice(localizer.getText("lesson.choice.vertical"), horizontal.end(), solution.rotation.point());
        return solution.dx.value() == 0 ? null : new StepQuestion(QuestionKind.COSINE_SIDE, horizontal, vertical, 0);
    }

    private StepQuestion createSignQuestion(QuestionKind kind, Vec2 positiveOffset, double component) {
        return new StepQuestion(
                kind,
                createChoice(localizer.getText("lesson.choice.positive"), positiveOffset),
                createChoice(localizer.getText("lesson.choice.negative"), positiveOffset.times(-1)),
                component > 0 ? 0 : 1);
    }

    /** Asks for the direction of the path's horizontal segment after the rotation. */
    private StepQuestion createSwapQuestion() {
        Vec2 segment = new Vec2(solution.dx.value(), 0);
        boolean isSwapped = QuarterTurn.of(solution.rotation.angle()).isComponentSwap();
        Vec2 image = RotationMatrix.of(solution.rotation.angle()).apply(segment);
        return new StepQuestion(
                QuestionKind.SWAP,
                createChoice(localizer.getText("lesson.choice.horizontal"), isSwapped ? segment.times(-1) : image),
                createChoice(localizer.getText("lesson.choice.vertical"), isSwapped ? image : new Vec2(0, segment.x())),
                isSwapped ? 1 : 0);
    }

    /** Asks from which point the rotated offset is measured. */
    private StepQuestion createCentreQuestion() {
        Vec2 offset = new Vec2(solution.newDx.value(), solution.newDz.value());
        return new StepQuestion(
                QuestionKind.ADD_CENTRE,
                new Choice(localizer.getText("lesson.choice.origin"), Vec2.ZERO, offset),
                createChoice(localizer.getText("lesson.choice.centre"), offset),
                1);
    }

    private Vec2 rotateOffset(double degrees) {
        return solution.rotation.withAngle(new Angle(degrees)).rotateOffsetByMatrix();
    }

    private Choice createPairChoice(Vec2 offset) {
        int decimalPlaces = Math.max(solution.dx.decimalPlaces(), solution.dz.decimalPlaces());
        return createChoice(localizer.getNumberFormatter().formatPoint(offset.x(), offset.z(), decimalPlaces), offset);
    }

    private Choice createChoice(String label, Vec2 offset) {
        return new Choice(
                label, solution.rotation.centre(), solution.rotation.centre().plus(offset));
    }
}
