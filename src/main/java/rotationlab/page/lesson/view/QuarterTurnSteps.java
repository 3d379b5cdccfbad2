package rotationlab.page.lesson.view;

import static rotationlab.display.VirtualNode.createElement;

import rotationlab.display.ColourRole;
import rotationlab.display.NamedValue;
import rotationlab.rotation.RotationFigure;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;

/** The steps that rotate by a multiple of 90° by counting grid squares, without trigonometry. */
record QuarterTurnSteps(StepContentBuilder content, WorkedSolution solution) {
    void addClassificationStep() {
        content.addParagraph(Message.of("lesson.quarter.*", getQuarterTurn())
                .with("rotation", RotationFigure.describeAngle(solution, content.localizer)));
    }

    void addCountStep() {
        content.addExplanation(Message.of("lesson.explanation.count"));
        content.addOffsetEquations(solution.x.minus(solution.x0), solution.z.minus(solution.z0));
    }

    void addSwapStep() {
        content.addExplanation(Message.of(
                getQuarterTurn().isComponentSwap() ? "lesson.explanation.swap" : "lesson.explanation.noSwap"));
        addTransition(formatPair(solution.dx, solution.dz), formatSwappedOffset());
    }

    void addSignsStep() {
        content.addParagraph(Message.of("lesson.signs.*", getQuarterTurn()));
        addRule();
        addTransition(formatSwappedOffset(), formatPair(solution.newDx, solution.newDz));
        content.addQuestion();
    }

    void addTranslationStep() {
        content.addExplanation(Message.of("lesson.explanation.addBack"));
        content.addCompactEquation(solution.getAddCentreXEquation(), "");
        content.addCompactEquation(solution.getAddCentreZEquation(), "");
    }

    String formatSwappedOffset() {
        return getQuarterTurn().isComponentSwap()
                ? formatPair(solution.dz, solution.dx)
                : formatPair(solution.dx, solution.dz);
    }

    /** States the rule as a textbook does, for coordinates measured from the centre. */
    private void addRule() {
        NumberFormatter formatter = content.formatter;
        String image = switch (getQuarterTurn()) {
            case NONE -> formatter.formatTuple("[x]", "[z]");
            case ANTICLOCKWISE -> formatter.formatTuple("−[z]", "[x]");
            case HALF -> formatter.formatTuple("−[x]", "−[z]");
            case CLOCKWISE -> formatter.formatTuple("[z]", "−[x]");
        };
        content.add(createElement("p", "rule")
                .addTextWithSymbols(Message.of("lesson.rule")
                        .with("rule", formatter.formatTuple("[x]", "[z]") + "\u00a0→\u00a0" + image)
                        .formatWith(content.localizer)));
    }

    private void addTransition(String from, String to) {
        content.add(createElement("p", "formula")
                .add(from + " → ")
                .add(createElement("b").setColourRole(ColourRole.RESULT).add(to)));
    }

    private String formatPair(NamedValue first, NamedValue second) {
        return content.formatter.formatTuple(
                first.formatValue(content.formatter), second.formatValue(content.formatter));
    }

    private QuarterTurn getQuarterTurn() {
        return QuarterTurn.of(solution.rotation.angle());
    }
}
