package rotationlab.page.lesson.view;

import static rotationlab.display.MathFunction.COS;
import static rotationlab.display.MathFunction.SIN;
import static rotationlab.display.VirtualNode.createElement;

import rotationlab.display.Axes;
import rotationlab.display.Expression;
import rotationlab.display.MatrixEquations;
import rotationlab.display.NamedValue;
import rotationlab.display.VirtualNode;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Message;

/** The steps of the matrix method, derived by the angle sum identities, which eliminate R and α. */
record MatrixSteps(StepContentBuilder content, WorkedSolution solution) {
    void addOffsetStep() {
        content.addExplanation(Message.of("lesson.explanation.translate"));
        content.addOffsetEquations(solution.x.minus(solution.x0), solution.z.minus(solution.z0));
    }

    void addPolarFormStep() {
        content.addExplanation(Message.of("lesson.explanation.polar"));
        content.addOffsetEquations(
                solution.createPolarComponent(COS, solution.alpha), solution.createPolarComponent(SIN, solution.alpha));
        content.addTrigReminder(solution.alpha);
    }

    void addRotateXStep() {
        content.addExplanation(Message.of("lesson.explanation.rotateX"));
        content.add(solution.getNewDxEquation()
                .toMathMl(
                        content.formatter,
                        solution.createPolarComponent(COS, solution.alpha.plus(solution.theta)),
                        createExpandedEquations().getRotatedFirst()));
        content.add(createElement("p", "aside")
                .add(content.renderStatements(solution.matrix.cos(), solution.matrix.sin())));
    }

    void addRotateZStep() {
        content.addExplanation(Message.of("lesson.explanation.rotateZ"));
        content.add(solution.getNewDzEquation()
                .toMathMl(
                        content.formatter,
                        solution.createPolarComponent(SIN, solution.alpha.plus(solution.theta)),
                        createExpandedEquations().getRotatedSecond()));
        content.addNote(
                Message.of(content.state.notation().axes() == Axes.XZ ? "lesson.isMatrixRy" : "lesson.isMatrix"));
        NamedValue cos = solution.matrix.cos();
        NamedValue sin = solution.matrix.sin();
        content.add(createElement("div", "matrix")
                .add(createElement("math")
                        .add(renderMatrix(1, solution.newDx, solution.newDz))
                        .add(createElement("mo").add("="))
                        .add(renderMatrix(2, cos, sin.negate(), sin, cos))
                        .add(renderMatrix(1, solution.dx, solution.dz))));
    }

    void addNewXStep() {
        content.addExplanation(Message.of("lesson.explanation.translateBackX"));
        content.addEquation(solution.getAddCentreXEquation(), content.exactValues.formatX());
    }

    void addNewZStep() {
        content.addExplanation(Message.of("lesson.explanation.translateBackZ"));
        content.addEquation(solution.getAddCentreZEquation(), content.exactValues.formatZ());
    }

    /** Returns the matrix rows with R cos α in place of dx, and R sin α in place of dz. */
    private MatrixEquations createExpandedEquations() {
        return new MatrixEquations(
                solution.createPolarComponent(COS, solution.alpha),
                solution.createPolarComponent(SIN, solution.alpha),
                solution.matrix.cos(),
                solution.matrix.sin());
    }

    private VirtualNode renderMatrix(int columnCount, Expression... cells) {
        VirtualNode table = createElement("mtable");
        for (int rowStart = 0; rowStart < cells.length; rowStart += columnCount) {
            VirtualNode row = createElement("mtr");
            for (int i = rowStart; i < rowStart + columnCount; i++) {
                row.add(createElement("mtd").add(content.renderSymbolically(cells[i])));
            }
            table.add(row);
        }
        return table;
    }
}
