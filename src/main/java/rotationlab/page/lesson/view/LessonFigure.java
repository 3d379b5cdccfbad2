package rotationlab.page.lesson.view;

import static rotationlab.display.DisplayListBuilder.createPolyline;

import rotationlab.display.ColourRole;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.Grid;
import rotationlab.display.NamedValue;
import rotationlab.display.Rectangle;
import rotationlab.display.Viewport;
import rotationlab.math.Angle;
import rotationlab.math.BuggyRotations;
import rotationlab.math.Rotation;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.Interaction;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.OverlayOptions;
import rotationlab.page.lesson.model.Prediction;
import rotationlab.rotation.RotationFigure;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.SolutionMethod;
import rotationlab.rotation.StepKind;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Draws the lesson's figure: the elements retained from earlier steps, then those that the current step adds. */
public final class LessonFigure {
    private final LessonState state;
    private final Viewport viewport;
    private final Localizer localizer;
    private final double progress;
    private final WorkedSolution solution;
    private final RotationFigure figure;
    private final ShapeOverlay shapeOverlay;
    private final DisplayListBuilder builder;

    private LessonFigure(LessonState state, Viewport viewport, Localizer localizer, double progress) {
        this.state = state;
        this.viewport = viewport;
        this.localizer = localizer;
        this.progress = progress;
        solution = state.createSolution(localizer.getNumberFormatter());
        figure = new RotationFigure(
                solution, viewport, localizer, state.notation().axes(), computeCellSize(state, viewport));
        shapeOverlay = new ShapeOverlay(state.problem(), figure, viewport, localizer);
        builder = figure.builder;
    }

    /** Returns a viewport that contains the rotation, the guess, the selected answer and the shape's position before previous rotations. */
    public static Viewport fitViewport(LessonState state, double width, double height, Localizer localizer) {
        RotationProblem problem = state.problem();
        Rectangle bounds = ShapeOverlay.computeBounds(state);
        Vec2 guess = problem.guess();
        bounds = guess == null ? bounds : bounds.expandToInclude(guess);
        StepQuestion question = state.interaction().choiceIndex() == Interaction.NO_CHOICE
                ? null
                : StepQuestion.create(state, localizer);
        if (question != null) {
            bounds = bounds.expandToInclude(
                    question.getChoice(state.interaction().choiceIndex()).end());
        }
        return RotationFigure.fitViewport(bounds, width, height);
    }

    /** Whether this is a textbook geometry problem, whose points snap to grid intersections. */
    static boolean usesUnitGrid(LessonState state) {
        return state.problem().isShape() || state.selectedMethod() == SolutionMethod.SQUARES;
    }

    /** Returns the cell size in world units. It is 1 on a unit grid, between 11 and 250 pixels per unit. */
    static double computeCellSize(LessonState state, Viewport viewport) {
        return usesUnitGrid(state) && viewport.scale() > 11 && viewport.scale() < 250
                ? 1
                : Grid.computeCellSize(viewport.scale());
    }

    /**
     * Returns the multiple of the angle that is displayed: a fraction while animating or tracing, or more than 1 while
     * repeating.
     */
    static double computeAngleMultiplier(LessonState state, double progress) {
        OverlayOptions overlays = state.overlays();
        if (overlays.repeatCount() > 0) {
            return overlays.repeatCount() * progress;
        }
        return overlays.tracingPercent() > 0
                ? overlays.tracingPercent() / 100.0
                : state.getStepKind().isRotationAnimated() || state.stepNumber() == 1 ? progress : 1;
    }

    /**
     * Draws the figure. The current step's elements are animated by {@code progress}, from 0 (hidden) to 1 (complete).
     */
    public static DisplayList buildDisplayList(
            LessonState state, Viewport viewport, Localizer localizer, double progress) {
        return new LessonFigure(state, viewport, localizer, progress).buildDisplayList();
    }

    /** Returns the text alternative for screen readers: the subject, the current step's elements and the labels. */
    public static String describeFigure(LessonState state, DisplayList displayList, Localizer localizer) {
        Message stepDescription = state.getRotation().computeRadius() < WorkedSolution.EPSILON
                ? Message.of("lesson.altText.onCentre")
                : state.overlays().repeatCount() > 0
                        ? Message.of("lesson.altText.repeat")
                        : state.stepNumber() == 1 && !state.isPredicting()
                                ? Message.of("lesson.figure.*", StepKind.ADD_ANGLE)
                                : Message.of("lesson.figure.*", state.getStepKind());
        String gridDescription = Message.of(state.problem().isShape() ? "lesson.altText.shape" : "lesson.altText.grid")
                .with("z", state.notation().axes().renameSymbol("z"))
                .formatWith(localizer);
        return gridDescription + " " + stepDescription.formatWith(localizer) + displayList.describeLabels();
    }

    private DisplayList buildDisplayList() {
        figure.drawPointAndCentre(state.problem().getPointName());
        if (!state.isFirstScreen()) {
            new AngleDial(viewport).drawOn(builder, solution, localizer.getNumberFormatter());
        }
        shapeOverlay.drawShape();
        if (state.overlays().repeatCount() > 0) {
            RepeatedRotation.of(state).drawOn(figure, viewport, state.getEffectiveMethod(), localizer, progress);
        } else {
            if (state.stepNumber() == 1) {
                drawFirstStep();
            } else if (!solution.isAtCentre()) {
                if (!state.isRotatedPointVisible()) {
                    drawImageMarker();
                }
                drawEarlierSteps();
                builder.setRevealFraction(progress);
                drawCurrentStep();
                builder.setRevealFraction(1);
                drawQuestion();
            } else if (state.isRotatedPointVisible()) {
                drawRotatedPoint();
            }
            if (state.isImageVisible()) {
                shapeOverlay.drawImage();
            }
            builder.setRevealFraction(1);
            if (state.problem().guess() != null && (state.stepNumber() == 1 || state.isAtLastStep())) {
                drawGuess();
            }
        }
        if (state.overlays().tracingPercent() > 0) {
            shapeOverlay.drawTracingPaper(state.overlays().tracingPercent() / 100.0);
        }
        shapeOverlay.addVertexLabels(state.isImageVisible());
        return builder.build();
    }

    /** Draws the circle on which P is dragged and, after the prediction, the rotation itself. */
    private void drawFirstStep() {
        if (solution.isAtCentre()) {
            return;
        }
        Vec2 centre = viewport.toPixel(solution.rotation.centre());
        Vec2 point = viewport.toPixel(solution.rotation.point());
        builder.drawDashedLine(
                ColourRole.RADIUS,
                1.5,
                DisplayListBuilder.createArc(centre, point.getDistanceTo(centre), 0, 2 * Math.PI));
        figure.drawRadius(false);
        if (state.isPredicting()) {
            figure.drawDirectionArrow();
            return;
        }
        builder.setRevealFraction(progress);
        figure.drawRotationArc(false);
        builder.setRevealFraction(1);
        Vec2 image = state.problem()
                .computeRotatedShape(progress)
                .getVertex(state.problem().vertexIndex());
        builder.drawLine(ColourRole.RESULT, 2, createPolyline(centre, viewport.toPixel(image)));
        builder.drawOverlayDot(ColourRole.RESULT, viewport.toPixel(image), 7.5, 1);
        shapeOverlay.drawRotatedShape(progress);
        builder.setRevealFraction(progress * 5 - 4);
        drawImageMarker();
        figure.addRotationArcLabel(solution.degrees.formatValue(localizer.getNumberFormatter()));
    }

    /** Marks P′ without its coordinates, which later steps compute. */
    private void drawImageMarker() {
        Vec2 pixel = viewport.toPixel(solution.getRotatedPoint());
        if (state.stepNumber() == 1) {
            builder.drawDot(ColourRole.RESULT, pixel, 7.5);
        } else {
            builder.drawRing(ColourRole.RESULT, pixel, 5);
        }
        figure.addPointLabel(ColourRole.RESULT, state.problem().getPointName() + "′", solution.getRotatedPoint());
    }

    private void drawQuestion() {
        StepQuestion question = new QuestionFactory(state, solution, localizer).createQuestion();
        if (question != null) {
            question.drawOn(figure, viewport, state.interaction().choiceIndex());
        }
    }

    private void drawEarlierSteps() {
        StepKind stepKind = state.getStepKind();
        if (state.getEffectiveMethod() == SolutionMethod.SQUARES) {
            if (state.isRotatedPointVisible()) {
                drawRotatedPoint();
            }
            if (stepKind == StepKind.CHECK) {
                figure.drawRadius(false);
                figure.drawRotationArc(!viewport.isSmall());
            }
        } else if (state.stepNumber() > (state.getEffectiveMethod() == SolutionMethod.MATRIX ? 3 : 2)) {
            if (stepKind != StepKind.CHECK || !state.problem().isShape()) {
                figure.drawCircle();
            }
            if (state.isRotatedPointVisible() && !stepKind.isRotationAnimated()) {
                drawRotatedPoint();
                figure.drawRotationArc(stepKind == StepKind.CHECK && !viewport.isSmall());
            }
            figure.drawRadius(stepKind == StepKind.ACOS
                    || (stepKind == StepKind.CHECK && !state.problem().isShape()));
            if (stepKind.isRotationAnimated()) {
                drawAngleSumArc(solution.alpha, 0);
            }
        }
    }

    /** In a small viewport, the angle sum step labels each arc with only its symbol, which fits between the arcs. */
    private void drawAngleSumArc(NamedValue angle, int ringIndex) {
        boolean isSymbolOnly = viewport.isSmall() && state.getStepKind() == StepKind.ADD_ANGLE;
        figure.drawPolarAngle(angle, ringIndex, !isSymbolOnly);
        if (isSymbolOnly) {
            Vec2 centre = viewport.toPixel(solution.rotation.centre());
            double radius = viewport.toPixel(solution.rotation.point()).getDistanceTo(centre);
            double radians = state.notation().unit().toRadians(angle.value());
            double direction = Math.signum(radians) * Math.min(Math.abs(radians) / 2, 0.7);
            Vec2 anchor = centre.plus(Vec2.fromPolar(radius * (ringIndex == 0 ? 0.22 : 0.66) - 4, direction));
            builder.addLabel(angle.colourRole(), angle.symbol(), anchor, direction);
        }
    }

    private void drawCurrentStep() {
        Vec2 point = solution.rotation.point();
        switch (state.getStepKind()) {
            case RADIUS -> {
                builder.setRevealFraction(progress * 2);
                figure.drawRadius(true);
                drawComponents(solution.getXDifference(), solution.getZDifference(), false);
                builder.setRevealFraction(progress * 2 - 1);
                figure.drawCircle();
                drawSweepingRadius(progress * 2 - 1);
            }
            case ACOS -> {
                // At this step α is the principal value, which is the angle of the upper point.
                Vec2 upperPoint = new Vec2(point.x(), solution.z0.value() + Math.abs(solution.dz.value()));
                if (!tryDrawTrigReminder(upperPoint, solution.alpha)) {
                    figure.drawHorizontalComponent(
                            ColourRole.DX, point, formatComponentLabel(solution.getXDifference()), true);
                    figure.drawVerticalComponent(ColourRole.DZ, point, "", false);
                }
                figure.drawPolarAngle(solution.getAcosEquation().result(), 0, true);
                if (solution.isBelowCentre()) {
                    drawReflectedPoint(ColourRole.ALPHA);
                }
            }
            case CORRECT_SIGN -> drawSignCorrection();
            case ATAN2 -> {
                if (!tryDrawTrigReminder(point, solution.alpha)) {
                    drawComponents(solution.getXDifference(), solution.getZDifference(), true);
                }
                figure.drawPolarAngle(solution.alpha, 0, true);
            }
            case SUBTRACT_CENTRE, COUNT_SQUARES -> drawComponents(solution.dx, solution.dz, true);
            case POLAR -> {
                figure.drawCircle();
                figure.drawRadius(true);
                figure.drawPolarAngle(solution.alpha, 0, true);
                builder.setRevealFraction(1);
                if (!tryDrawTrigReminder(point, solution.alpha)) {
                    drawComponents(solution.dx, solution.dz, false);
                }
            }
            case ADD_ANGLE -> {
                drawRotationAnimation();
                drawAngleSumArc(solution.newAlpha, 1);
            }
            case ROTATE_X -> {
                drawRotationAnimation();
                drawResultComponents(false, "dx′");
            }
            case ROTATE_Z -> drawResultComponents(true, "dz′");
            case NEW_X -> {
                if (tryDrawTrigReminder(solution.getRotatedPoint(), solution.newAlpha)) {
                    figure.drawPolarAngle(solution.newAlpha, 0, true);
                } else {
                    drawResultComponents(false, "R cos α′");
                }
            }
            case NEW_Z -> drawResultComponents(true, "R sin α′");
            case ADD_CENTRE_X -> drawResultComponents(false, "X′ − x₀");
            case ADD_CENTRE_Z -> drawResultComponents(true, "Z′ − z₀");
            case SWAP_COMPONENTS, CHOOSE_SIGNS, ADD_CENTRE -> drawRotatedComponents();
            default -> {}
        }
    }

    /**
     * If the reminder is enabled, draws the components of {@code point} labelled as R cos and R sin of {@code angle}.
     *
     * @return whether it drew them
     */
    private boolean tryDrawTrigReminder(Vec2 point, NamedValue angle) {
        if (state.overlays().showsTrigReminder()) {
            figure.drawHorizontalComponent(ColourRole.DX, point, "R cos " + angle.symbol(), true);
            figure.drawVerticalComponent(ColourRole.DZ, point, "R sin " + angle.symbol(), true);
        }
        return state.overlays().showsTrigReminder();
    }

    /** Draws the radius as the arm of a compass that has traced {@code fraction} of the circle. */
    private void drawSweepingRadius(double fraction) {
        if (fraction > 0 && fraction < 1) {
            Vec2 end = viewport.toPixel(
                    solution.rotation.withAngle(new Angle(360 * fraction)).rotateByMatrix());
            Vec2 centre = viewport.toPixel(solution.rotation.centre());
            Vec2 halfWidth = Vec2.fromPolar(1.5, end.minus(centre).getPolarAngle() + Math.PI / 2);
            // A filled polygon, because labels avoid lines and would jump as the arm passes.
            builder.setRevealFraction(1);
            builder.fillPolygon(
                    ColourRole.RADIUS,
                    1,
                    createPolyline(
                            centre.plus(halfWidth),
                            end.plus(halfWidth),
                            end.minus(halfWidth),
                            centre.minus(halfWidth)));
        }
    }

    /**
     * Draws the dx and dz components rotated as a rigid body. Their labels show magnitudes, and gain signs in the next
     * step.
     */
    private void drawRotatedComponents() {
        boolean showsSigns = state.isRotatedPointVisible();
        boolean isSwapped = QuarterTurn.of(solution.rotation.angle()).isComponentSwap();
        Vec2 centre = solution.rotation.centre();
        Shape path = Shape.of(solution.x.value(), centre.z(), solution.x.value(), solution.z.value())
                .rotateAbout(
                        centre,
                        new Angle(
                                solution.degrees.value() * (state.getStepKind().isRotationAnimated() ? progress : 1)))
                .map(viewport::toPixel);
        double firstLabelDirection =
                solution.rotation.angle().toRadians() + (solution.dz.value() > 0 ? -1 : 1) * Math.PI / 2;
        double secondLabelDirection = solution.rotation.angle().toRadians() + (solution.dx.value() < 0 ? Math.PI : 0);
        builder.setRevealFraction(1);
        String firstLabel = showsSigns
                ? formatComponentLabel(isSwapped ? solution.newDz : solution.newDx)
                : formatMagnitude(solution.dx);
        String secondLabel = showsSigns
                ? formatComponentLabel(isSwapped ? solution.newDx : solution.newDz)
                : formatMagnitude(solution.dz);
        figure.drawComponent(
                ColourRole.RESULT, viewport.toPixel(centre), path.getVertex(0), firstLabel, true, firstLabelDirection);
        figure.drawComponent(
                ColourRole.RESULT, path.getVertex(0), path.getVertex(1), secondLabel, true, secondLabelDirection);
        figure.drawHorizontalComponent(ColourRole.DX, solution.rotation.point(), formatMagnitude(solution.dx), false);
        figure.drawVerticalComponent(ColourRole.DZ, solution.rotation.point(), formatMagnitude(solution.dz), false);
    }

    private String formatMagnitude(NamedValue component) {
        return component.value() == 0
                ? ""
                : localizer.getNumberFormatter().formatCompact(Math.abs(component.value()), component.decimalPlaces());
    }

    /** Animates P along the arc, and fades in the rotated point during the last fifth of the animation. */
    private void drawRotationAnimation() {
        builder.setRevealFraction(progress * 5 - 4);
        drawRotatedPoint();
        builder.setRevealFraction(progress);
        figure.drawRotationArc(false);
        if (!viewport.isSmall()) {
            figure.addRotationArcLabel(solution.formatAngleLabel(solution.theta));
        }
        if (progress < 1) {
            Rotation rotation = solution.rotation;
            builder.drawOverlayDot(
                    ColourRole.RESULT,
                    viewport.toPixel(
                            rotation.withAngle(new Angle(rotation.angle().degrees() * progress))
                                    .rotateByMatrix()),
                    7,
                    1);
        }
    }

    private void drawRotatedPoint() {
        figure.drawRotatedPoint(
                state.problem().getPointName(),
                state.hasReached(StepKind.NEW_X, StepKind.ADD_CENTRE_X, StepKind.ADD_CENTRE),
                state.hasReached(StepKind.NEW_Z, StepKind.ADD_CENTRE_Z, StepKind.ADD_CENTRE));
    }

    private void drawComponents(NamedValue dx, NamedValue dz, boolean isEmphasised) {
        figure.drawHorizontalComponent(
                ColourRole.DX, solution.rotation.point(), formatComponentLabel(dx), isEmphasised);
        figure.drawVerticalComponent(ColourRole.DZ, solution.rotation.point(), formatComponentLabel(dz), isEmphasised);
    }

    private void drawResultComponents(boolean isVertical, String name) {
        NamedValue component = isVertical ? solution.newDz : solution.newDx;
        String label = state.interaction().isSolutionHidden()
                ? ""
                : formatComponentLabel(NamedValue.of(name, component.value(), component.decimalPlaces()));
        if (state.hasReached(StepKind.NEW_X, StepKind.ADD_CENTRE_X)) {
            Vec2 image = solution.getRotatedPoint();
            Vec2 axisPixel =
                    viewport.clampPixel(viewport.toPixel(isVertical ? new Vec2(0, image.z()) : new Vec2(image.x(), 0)));
            builder.drawDashedLine(ColourRole.RESULT, 1, createPolyline(viewport.toPixel(image), axisPixel));
        }
        figure.drawHorizontalComponent(
                ColourRole.RESULT, solution.getRotatedPoint(), isVertical ? "" : label, !isVertical);
        figure.drawVerticalComponent(
                ColourRole.RESULT, solution.getRotatedPoint(), isVertical ? label : "", isVertical);
        if (state.getEffectiveMethod() != SolutionMethod.MATRIX) {
            builder.setRevealFraction(1);
            figure.drawPolarAngle(solution.newAlpha, 0, true);
        }
    }

    private void drawSignCorrection() {
        figure.drawPolarAngle(solution.alpha, 0, true);
        if (solution.isBelowCentre()) {
            Vec2 buggyPoint = BuggyRotations.rotateWithoutSignCorrection(solution.rotation);
            builder.drawArrow(
                    ColourRole.MISTAKE,
                    2,
                    figure.createRotationArc(-solution.rotation.computeOffset().getPolarAngle()));
            builder.drawCross(ColourRole.MISTAKE, viewport.toPixel(buggyPoint), 6);
            figure.addPointLabel(ColourRole.MISTAKE, localizer.getText("lesson.label.mistake"), buggyPoint);
        }
        if (solution.dz.value() != 0) {
            drawReflectedPoint(solution.isBelowCentre() ? ColourRole.MISTAKE : ColourRole.ALPHA);
        }
    }

    /** Draws the reflection of P in the horizontal line through the centre, which has the same cosine. */
    private void drawReflectedPoint(ColourRole colourRole) {
        Rotation rotation = solution.rotation;
        Vec2 reflectedPoint =
                rotation.getPointOnCircle(-rotation.computeOffset().getPolarAngle());
        builder.drawDashedLine(
                colourRole,
                1.5,
                createPolyline(
                        viewport.toPixel(rotation.point()),
                        viewport.toPixel(reflectedPoint),
                        viewport.toPixel(rotation.centre())));
        builder.drawRing(colourRole, viewport.toPixel(reflectedPoint), 6);
        figure.addPointLabel(colourRole, localizer.getText("lesson.label.mirror"), reflectedPoint);
    }

    /** Draws the guess with the sector that it has swept and, once it is checked, its verdict. */
    private void drawGuess() {
        Prediction prediction = Prediction.of(state.problem());
        Prediction.Verdict verdict = prediction.computeVerdict();
        Vec2 guess = prediction.guess();
        Vec2 centre = viewport.toPixel(solution.rotation.centre());
        Vec2 pixel = viewport.toPixel(guess);
        String coordinates =
                localizer.getNumberFormatter().formatPoint(guess.x(), guess.z(), solution.radius.decimalPlaces());
        String label = Message.of("lesson.label.guess")
                .with(
                        "point",
                        state.isPredicting() || verdict == Prediction.Verdict.TOO_DISTANT
                                ? coordinates
                                : OpeningView.formatGuessAngle(prediction, localizer))
                .formatWith(localizer);
        if (state.isPredicting()) {
            builder.fillSector(
                    ColourRole.GUESS,
                    centre,
                    pixel.getDistanceTo(centre),
                    solution.rotation.computeOffset().getPolarAngle(),
                    new Angle(prediction.computeDegrees()).toRadians());
            builder.drawLine(ColourRole.GUESS, 3, createPolyline(centre, pixel));
            builder.drawDot(ColourRole.GUESS, pixel, 8);
            figure.addPointLabel(ColourRole.GUESS, label, guess);
        } else if (verdict == Prediction.Verdict.CORRECT) {
            builder.drawLine(ColourRole.GUESS, 2.5, DisplayListBuilder.createArc(pixel, 12, 0, 2 * Math.PI));
            figure.addPointLabel(ColourRole.GUESS, "✓ " + localizer.getText("lesson.correct"), guess);
        } else {
            builder.drawDashedLine(ColourRole.GUESS, 2, createPolyline(centre, pixel));
            builder.drawRing(ColourRole.GUESS, pixel, 7);
            figure.addPointLabel(ColourRole.GUESS, label, guess);
        }
    }

    /** Formats the symbol and value, or only the value in a small viewport. */
    private String formatComponentLabel(NamedValue namedValue) {
        return viewport.isSmall()
                ? namedValue.formatValue(localizer.getNumberFormatter())
                : state.notation().axes().renameSymbol(namedValue.formatStatement(localizer.getNumberFormatter()));
    }
}
