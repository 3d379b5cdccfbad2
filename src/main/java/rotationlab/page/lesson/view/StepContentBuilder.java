package rotationlab.page.lesson.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.Equation;
import rotationlab.display.Expression;
import rotationlab.display.Expression.FormatOptions;
import rotationlab.display.NamedValue;
import rotationlab.display.VirtualNode;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;

/** Builds the body of the current step as a sequence of paragraphs and equations. */
final class StepContentBuilder {
    final LessonState state;
    final WorkedSolution solution;
    final Localizer localizer;
    final NumberFormatter formatter;
    final ExactValues exactValues;
    final List<VirtualNode> nodes = new ArrayList<>();

    StepContentBuilder(LessonState state, Localizer localizer) {
        this.state = state;
        this.localizer = localizer;
        formatter = localizer.getNumberFormatter();
        solution = state.createSolution(formatter);
        exactValues = new ExactValues(state.getRotation(), formatter);
    }

    void add(VirtualNode node) {
        nodes.add(node);
    }

    void addParagraph(Message message) {
        add(GlossaryTerm.renderParagraph(message.formatWith(localizer)));
    }

    /** Adds the step's question, if it has one. */
    void addQuestion() {
        StepQuestion question = new QuestionFactory(state, solution, localizer).createQuestion();
        if (question != null) {
            add(question.renderQuestion(state.interaction().choiceIndex(), localizer));
        }
    }

    /** Adds the paragraph that opens a step, followed by the step's question. */
    void addExplanation(Message message) {
        addParagraph(message);
        addQuestion();
    }

    void addNote(Message message) {
        add(GlossaryTerm.renderParagraph(message.formatWith(localizer)).setAttribute("class", "aside"));
    }

    /** Adds an equation, followed by {@code exactForm} unless that is empty or the details are folded. */
    void addEquation(Equation equation, String exactForm) {
        addWithRemark(equation.toMathMl(formatter), formatExactRemark(exactForm));
    }

    void addCompactEquation(Equation equation, String exactForm) {
        addWithRemark(equation.toCompactMathMl(formatter, true), formatExactRemark(exactForm));
    }

    /** Adds an equation with its result in both units: degrees are easier to visualise, and the code uses radians. */
    void addAngleEquation(Equation equation) {
        addWithRemark(equation.toMathMl(formatter), solution.formatInOtherUnit(equation.result(), localizer));
    }

    /** Adds the equations that define dx and dz by the given expressions. */
    void addOffsetEquations(Expression dx, Expression dz) {
        addCompactEquation(Equation.of(solution.dx, dx), "");
        addCompactEquation(Equation.of(solution.dz, dz), "");
    }

    /** Adds a toggle that shows the cosine and sine of {@code angle} on the figure's circle. */
    void addTrigReminder(NamedValue angle) {
        boolean isVisible = state.overlays().showsTrigReminder();
        add(createElement("p", "aside offer")
                .add(localizer.getText("lesson.reminder.rule") + " ")
                .add(StepAction.TOGGLE_TRIG_REMINDER.createToggleButton(
                        localizer.getText("lesson.reminder.show"), isVisible)));
        if (isVisible) {
            addNote(Message.of("lesson.reminder.explanation").with("angle", angle.symbol()));
        }
    }

    VirtualNode renderStatements(NamedValue... namedValues) {
        VirtualNode row = createElement("span");
        for (NamedValue namedValue : namedValues) {
            row.add(row.getChildren().isEmpty() ? "" : formatter.getListSeparator() + " ")
                    .add(namedValue.renderStatement(formatter));
        }
        return row;
    }

    VirtualNode renderSymbolically(Expression term) {
        return term.toMathMl(new FormatOptions(formatter, true, 0), true);
    }

    static VirtualNode createRemark(String text) {
        return createElement("span", "aside").add("(" + text + ")");
    }

    private String formatExactRemark(String exactForm) {
        return exactForm.isEmpty() || !state.showsDetails()
                ? ""
                : Message.of("lesson.exactly").with("value", exactForm).formatWith(localizer);
    }

    private void addWithRemark(VirtualNode equationNode, String remark) {
        if (!remark.isEmpty()) {
            equationNode
                    .getChildren()
                    .get(equationNode.getChildren().size() - 1)
                    .add(createRemark(remark));
        }
        add(equationNode);
    }
}
