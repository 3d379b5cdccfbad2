package rotationlab.page.lesson.view;

import static rotationlab.display.VirtualNode.createElement;

import rotationlab.display.ColourRole;
import rotationlab.display.NamedValue;
import rotationlab.display.QuantitySymbol;
import rotationlab.display.VirtualNode;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.Prediction;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.SolutionMethod;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;

/** Builds the last step: the answer, a radius check, a cross-check by another method, and the next actions. */
record SummaryStep(StepContentBuilder content, WorkedSolution solution, RotationProblem problem) {
    /** The yaw is non-zero, so that the world page has a rotation to display. */
    private static final String WORLD_PAGE_URL = "world.html#yaw=20";

    void addContent() {
        addAnswer();
        if (problem.isShape()) {
            content.add(renderVertexTable());
        }
        if (problem.previousTransform() != null) {
            content.addParagraph(Message.of("lesson.composition.total")
                    .with(
                            "transform",
                            new TransformText(problem, content.localizer)
                                    .describeTransform(problem.computeTotalTransform())));
        }
        if (problem.guess() != null) {
            boolean isCorrect = Prediction.of(problem).computeVerdict() == Prediction.Verdict.CORRECT;
            content.add(createElement("p")
                    .setColourRole(ColourRole.GUESS)
                    .add(Message.of(isCorrect ? "lesson.guess.correct" : "lesson.guess.error")
                            .with("guessError", OpeningView.formatGuessError(content.state, content.localizer))
                            .formatWith(content.localizer)));
        }
        if (solution.isAtCentre()) {
            content.addParagraph(Message.of("lesson.explanation.onCentre"));
        } else {
            addRadiusCheck();
            addCrossCheck();
            if (content.state.showsDetails()) {
                addRoundingNote();
            }
        }
        content.addQuestion();
        addNextActions();
    }

    private void addAnswer() {
        VirtualNode answer = createElement("p", "answer")
                .setColourRole(ColourRole.RESULT)
                .add(createElement("var").add(problem.getPointName() + "′"))
                .add(isExact(solution.newX) && isExact(solution.newZ) ? " = (" : " ≈ (")
                .add(createElement("span").setAttribute("id", "answer-x").add(formatValue(solution.newX)))
                .add(getFormatter().getListSeparator() + " ")
                .add(createElement("span").setAttribute("id", "answer-z").add(formatValue(solution.newZ)))
                .add(")");
        String exactForm = formatExactAnswer();
        if (!exactForm.isEmpty() && content.state.showsDetails()) {
            answer.add(" ")
                    .add(createElement("span", "aside")
                            .add(Message.of("lesson.exactly")
                                    .with("value", exactForm)
                                    .formatWith(content.localizer)));
        }
        content.add(
                problem.isShape()
                        ? answer
                        : createElement("div")
                                .setAttribute("id", "image")
                                .add(setCoordinateAttributes(answer, solution)));
    }

    /** Renders a table of every vertex and its image, each computed by the current method. */
    private VirtualNode renderVertexTable() {
        VirtualNode rows = createElement("tbody");
        for (int i = 0; i < problem.shape().getVertexCount(); i++) {
            WorkedSolution vertexSolution =
                    content.state.with(problem.withVertexIndex(i)).createSolution(getFormatter());
            String relation = isExact(vertexSolution.newX) && isExact(vertexSolution.newZ) ? "" : "≈ ";
            rows.add(setCoordinateAttributes(createElement("tr"), vertexSolution)
                    .add(createElement("th")
                            .setAttribute("scope", "row")
                            .add(createElement("button")
                                    .setAttribute("data-vertex", "" + i)
                                    .setAttribute("aria-pressed", i == problem.vertexIndex() ? "true" : "false")
                                    .add(QuantitySymbol.formatVertexName(i))))
                    .add(createElement("td")
                            .add(getFormatter()
                                    .formatTuple(formatValue(vertexSolution.x), formatValue(vertexSolution.z))))
                    .add(createElement("td")
                            .setColourRole(ColourRole.RESULT)
                            .add(relation + formatAnswer(vertexSolution))));
        }
        VirtualNode head = createElement("tr")
                .add(createElement("th").add(content.localizer.getText("lesson.shape.vertex")))
                .add(createElement("th").add(content.localizer.getText("lesson.shape.before")))
                .add(createElement("th").add(content.localizer.getText("lesson.shape.image")));
        return createElement("table")
                .setAttribute("id", "image")
                .add(createElement("thead").add(head))
                .add(rows);
    }

    private VirtualNode setCoordinateAttributes(VirtualNode element, WorkedSolution vertexSolution) {
        return element.setAttribute("data-x", formatAttributeValue(vertexSolution.newX))
                .setAttribute("data-z", formatAttributeValue(vertexSolution.newZ));
    }

    /**
     * Omitted for the squares method, which has no R, and when the displayed answer has too few digits to reproduce R,
     * as on a tiny circle far from the origin.
     */
    private void addRadiusCheck() {
        if (content.state.getEffectiveMethod() != SolutionMethod.SQUARES
                && solution.getRadiusCheckEquation().isReproducible(getFormatter())) {
            content.addParagraph(Message.of("lesson.check.radius"));
            content.add(solution.getRadiusCheckEquation().toCompactMathMl(getFormatter(), false));
        }
    }

    /** Compares the method's uncorrected result with that of an independent method. */
    private void addCrossCheck() {
        Vec2 crossCheckPoint =
                content.state.getEffectiveMethod().getCrossCheckMethod().computeRotatedPoint(solution.rotation);
        String resultText = formatFixedPoint(solution.uncorrectedResult);
        Message verdict = resultText.equals(formatFixedPoint(crossCheckPoint))
                ? Message.of("lesson.check.agrees").with("other", formatAnswer(solution))
                : Message.of(solution.hasAcosPrecisionLoss ? "lesson.check.acosImprecise" : "lesson.check.differs")
                        .with("methodResult", resultText)
                        .with("other", formatFixedPoint(crossCheckPoint));
        content.add(createElement("p", "offer")
                .addTextWithSymbols(verdict.formatWith(content.localizer) + " ")
                .add(StepAction.COMPARE_METHODS.createButton(content.localizer.getText("lesson.check.see"))));
    }

    /** Notes the answer that the rounded intermediate values give, if it differs from the displayed answer. */
    private void addRoundingNote() {
        SolutionMethod method = content.state.getEffectiveMethod();
        boolean usesMatrix = method == SolutionMethod.MATRIX;
        NamedValue first = usesMatrix ? solution.matrix.cos() : solution.radius;
        NamedValue second = usesMatrix ? solution.matrix.sin() : solution.newAlpha;
        String roundedInputResult = formatFixedPoint(new Vec2(
                (usesMatrix ? solution.getMatrixXEquation() : solution.getPolarXEquation())
                        .evaluateWithDefaultRounding(getFormatter()),
                (usesMatrix ? solution.getMatrixZEquation() : solution.getPolarZEquation())
                        .evaluateWithDefaultRounding(getFormatter())));
        if (method == SolutionMethod.SQUARES
                || (isExact(first) && isExact(second))
                || roundedInputResult.equals(formatFixedPoint(solution.getRotatedPoint()))) {
            return;
        }
        String roundedInputs = isExact(first) || isExact(second)
                ? formatNonBreaking(isExact(first) ? second : first)
                : Message.of("lesson.check.both")
                        .with("first", formatNonBreaking(first))
                        .with("second", formatNonBreaking(second))
                        .formatWith(content.localizer);
        content.addNote(
                Message.of("lesson.check.byHand").with("rounded", roundedInputs).with("point", roundedInputResult));
    }

    private void addNextActions() {
        VirtualNode row = createElement("div", "invitation")
                .add(createElement("p")
                        .add(content.localizer.getText(problem.isShape() ? "lesson.world.wall" : "lesson.world.point")
                                + " ")
                        .add(createElement("a")
                                .setAttribute("href", WORLD_PAGE_URL)
                                .add(content.localizer.getText("lesson.world.link"))));
        content.add(
                problem.canAdvanceToImage()
                        ? row.add(StepAction.ROTATE_AGAIN.createButton(content.localizer.getText("lesson.rotateAgain")))
                        : row);
    }

    private String formatExactAnswer() {
        String x = content.exactValues.formatX();
        String z = content.exactValues.formatZ();
        return x.isEmpty() && z.isEmpty()
                ? ""
                : getFormatter()
                        .formatTuple(
                                x.isEmpty() ? formatValue(solution.newX) : x,
                                z.isEmpty() ? formatValue(solution.newZ) : z);
    }

    private String formatAnswer(WorkedSolution vertexSolution) {
        return getFormatter().formatTuple(formatValue(vertexSolution.newX), formatValue(vertexSolution.newZ));
    }

    private String formatFixedPoint(Vec2 point) {
        return getFormatter()
                .formatTuple(
                        getFormatter().formatFixed(point.x(), solution.newX.decimalPlaces()),
                        getFormatter().formatFixed(point.z(), solution.newZ.decimalPlaces()));
    }

    private String formatNonBreaking(NamedValue namedValue) {
        return namedValue.formatStatement(getFormatter()).replace(' ', '\u00a0');
    }

    private String formatAttributeValue(NamedValue namedValue) {
        int decimalPlaces = namedValue.decimalPlaces() + 3;
        return content.localizer
                .getDecimalConverter()
                .formatShortest(getFormatter().roundToDecimalPlaces(namedValue.value(), decimalPlaces));
    }

    private boolean isExact(NamedValue namedValue) {
        return getFormatter().isExact(namedValue.value(), namedValue.decimalPlaces());
    }

    private String formatValue(NamedValue namedValue) {
        return namedValue.formatValue(getFormatter());
    }

    private NumberFormatter getFormatter() {
        return content.formatter;
    }
}
