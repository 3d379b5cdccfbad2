package rotationlab.page.lesson.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.List;
import rotationlab.display.AngleUnit;
import rotationlab.display.NamedValue;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Message;

/** The steps of the ACOS and ATAN2 methods: convert to polar coordinates, add the angle, and convert back. */
record AngleSteps(StepContentBuilder content, WorkedSolution solution) {
    void addAngleConversionStep() {
        if (content.state.notation().unit() == AngleUnit.DEGREES) {
            content.addExplanation(Message.of("lesson.explanation.degrees"));
            content.add(createElement("p", "formula")
                    .add(content.renderStatements(solution.theta))
                    .add(StepContentBuilder.createRemark(
                            solution.formatInOtherUnit(solution.theta, content.localizer))));
        } else {
            content.addExplanation(Message.of("lesson.explanation.radians"));
            content.addCompactEquation(solution.getRadiansEquation(), content.exactValues.formatRadians());
        }
    }

    void addRadiusStep() {
        content.addExplanation(Message.of("lesson.explanation.radius"));
        content.addEquation(solution.getRadiusEquation(), content.exactValues.formatRadius());
        addSubtractionOrderNote();
    }

    /** Explains the opposite signs in the figure and the formula, using dx, or dz if dx is displayed as 0. */
    private void addSubtractionOrderNote() {
        for (NamedValue difference : List.of(solution.dx, solution.dz)) {
            String offset = difference.formatValue(content.formatter);
            if (!offset.equals("0")) {
                String opposite = offset.startsWith("−") ? offset.substring(1) : "−" + offset;
                content.addNote(Message.of("lesson.subtractionOrder")
                        .with("offset", offset)
                        .with("opposite", opposite)
                        .with("squares", "(" + offset + ")²\u00a0=\u00a0(" + opposite + ")²"));
                return;
            }
        }
    }

    void addAcosStep() {
        content.addExplanation(Message.of("lesson.explanation.acos"));
        content.addAngleEquation(solution.getAcosEquation());
        if (solution.isBelowCentre()) {
            content.addNote(Message.of("lesson.acosMirrors"));
        }
        if (solution.hasAcosPrecisionLoss || !solution.getAcosEquation().isReproducible(content.formatter)) {
            content.addParagraph(Message.of("lesson.acosImprecise"));
        }
        content.addTrigReminder(solution.alpha);
    }

    void addSignCorrectionStep() {
        double dz = solution.dz.value();
        String equalitySymbol =
                solution.z.value() == content.state.getRotation().point().z() ? " = " : " ≈ ";
        content.addExplanation(Message.of(
                dz < 0
                        ? "lesson.explanation.below"
                        : dz > 0 ? "lesson.explanation.above" : "lesson.explanation.level"));
        content.add(solution.getZDifferenceEquation().toCompactMathMl(content.formatter, false));
        content.add(createElement("p", "formula")
                .add(createElement("math").add(content.renderSymbolically(solution.z)))
                .add(dz < 0 ? " < " : dz > 0 ? " > " : equalitySymbol)
                .add(createElement("math").add(content.renderSymbolically(solution.z0)))
                .add(", " + content.localizer.getText("lesson.therefore") + " ")
                .add(content.renderStatements(solution.alpha)));
        content.addNote(Message.of(solution.isBelowCentre() ? "lesson.skipped" : "lesson.tryBelow"));
        content.add(createElement("p", "offer")
                .add(StepAction.TOGGLE_REPETITION
                        .createToggleButton(
                                content.localizer.getText("lesson.repeat"),
                                content.state.overlays().repeatCount() > 0)
                        .setAttribute("id", "repeat")));
    }

    void addAtan2Step() {
        content.addExplanation(Message.of("lesson.explanation.atan2"));
        content.addAngleEquation(solution.getAtan2Equation());
        content.addTrigReminder(solution.alpha);
    }

    void addAngleSumStep() {
        content.addExplanation(Message.of("lesson.explanation.add"));
        content.addAngleEquation(solution.getNewAlphaEquation());
    }

    void addNewXStep() {
        content.addExplanation(Message.of("lesson.explanation.newX"));
        content.addEquation(solution.getPolarXEquation(), content.exactValues.formatX());
        if (content.state.showsDetails() && solution.getPolarXEquation().needsExtraDecimalPlaces(content.formatter)) {
            content.addNote(Message.of("lesson.moreDecimals"));
        }
        content.addTrigReminder(solution.newAlpha);
    }

    void addNewZStep() {
        content.addExplanation(Message.of("lesson.explanation.newZ"));
        content.addEquation(solution.getPolarZEquation(), content.exactValues.formatZ());
    }
}
