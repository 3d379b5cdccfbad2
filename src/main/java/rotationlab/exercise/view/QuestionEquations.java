package rotationlab.exercise.view;

import static rotationlab.display.VirtualNode.createElement;
import static rotationlab.display.VirtualNode.createParagraph;

import java.util.List;
import rotationlab.display.AngleUnit;
import rotationlab.display.Equation;
import rotationlab.display.Expression;
import rotationlab.display.MathFunction;
import rotationlab.display.NamedValue;
import rotationlab.display.QuantitySymbol;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.task.ExerciseViewport;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskSolver;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.rotation.ProjectionEquations;
import rotationlab.rotation.SolutionMethod;
import rotationlab.rotation.WorkedSolution;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** The equations that solve a question. Where the lesson has the same step, its equations are reused. */
public final class QuestionEquations {
    private final Task task;
    private final Localizer localizer;
    private final WorkedSolution solution;

    /** Creates the equations of {@code task}, which is the {@linkplain Task#getSubtask subtask} of the question. */
    public QuestionEquations(Task task, Localizer localizer) {
        this.task = task;
        this.localizer = localizer;
        solution = new WorkedSolution(
                task.rotation(), selectMethod(task), AngleUnit.RADIANS, localizer.getNumberFormatter());
    }

    /** Selects the lesson's solution method for {@code task}. */
    static SolutionMethod selectMethod(Task task) {
        if (task.isSolvedByCounting()) {
            return SolutionMethod.SQUARES;
        }
        return task.level() == Level.PIXEL || task.level() == Level.SHAPE ? SolutionMethod.MATRIX : SolutionMethod.ACOS;
    }

    /** Renders the formulas without numbers, so that they do not reveal the answer. */
    public VirtualNode renderSymbolic(Question question) {
        VirtualNode formulas = createElement("div", "formulas");
        List<Equation> equations = switch (question) {
            case START_ANGLE ->
                List.of(Equation.of(
                        solution.alpha,
                        MathFunction.PLUS_MINUS_ARCCOS.of(
                                solution.getXDifference().divideBy(solution.radius))));
            case TARGET_ANGLE ->
                List.of(Equation.of(
                        solution.newAlpha,
                        MathFunction.PLUS_MINUS_ARCCOS.of(
                                solution.newX.minus(solution.x0).divideBy(solution.radius))));
            default -> createEquations(question);
        };
        for (Equation equation : equations) {
            formulas.add(renderSymbolic(equation));
        }
        return formulas;
    }

    private VirtualNode renderSymbolic(Equation equation) {
        Expression.FormatOptions options = new Expression.FormatOptions(localizer.getNumberFormatter(), true, 0);
        return createElement("math")
                .setAttribute("displaystyle", "true")
                .add(equation.result().toMathMl(options, true))
                .add(createElement("mo").add("="))
                .add(equation.formula().toMathMl(options, true));
    }

    /** Renders a formula and its result, such as dx′ = −dz = −5. A substitution step would only repeat the result. */
    private VirtualNode renderSymbolicWithResult(Equation equation) {
        Expression.FormatOptions options = new Expression.FormatOptions(localizer.getNumberFormatter(), false, 0);
        return renderSymbolic(equation)
                .add(createElement("mo").add(equation.result().isExact(options) ? "=" : "≈"))
                .add(equation.result().toMathMl(options, true));
    }

    /** Renders the equations with the task's numbers substituted, and their results. */
    public VirtualNode renderSubstituted(Question question) {
        TaskTextFormatter formatter = new TaskTextFormatter(localizer);
        VirtualNode node = createElement("div", "worked");
        for (Equation equation : createEquations(question)) {
            node.add(
                    question == Question.ROTATED_GRID_OFFSET
                            ? renderSymbolicWithResult(equation)
                            : equation.toCompactMathMl(localizer.getNumberFormatter(), false));
            if (question.isAngle() && question != Question.ROTATION_ANGLE) {
                node.add(createElement("span")
                        .add("("
                                + formatter.formatDegrees(
                                        Angle.ofRadians(equation.result().value())) + ")"));
            }
        }
        if (task.level() == Level.DESCRIBE) {
            node.add(createParagraph(formatter.fillPlaceholders(
                    Message.of(question == Question.CENTRE ? "practice.solution.centre" : "practice.solution.angle"),
                    task)));
        }
        return node;
    }

    private List<Equation> createEquations(Question question) {
        return switch (question) {
            case ROTATION_ANGLE -> List.of(solution.getRadiansEquation());
            case RADIUS -> List.of(solution.getRadiusEquation());
            case START_ANGLE -> List.of(createPolarAngleEquation(solution.alpha, solution));
            case END_ANGLE -> List.of(solution.getNewAlphaEquation());
            case ROTATED_POINT -> List.of(solution.getPolarXEquation(), solution.getPolarZEquation());
            case TARGET_ANGLE -> List.of(createPolarAngleEquation(createTargetAngle(), createImageSolution()));
            case SWEPT_ANGLE ->
                List.of(Equation.of(
                        createAngleValue(
                                QuantitySymbol.THETA, createTargetAngle().value() - solution.alpha.value()),
                        createTargetAngle().minus(solution.alpha)));
            case CAMERA_OFFSET, GRID_OFFSET ->
                List.of(
                        Equation.of(solution.dx, solution.x.minus(solution.x0)),
                        Equation.of(solution.dz, solution.z.minus(solution.z0)));
            case VIEW_POSITION -> List.of(solution.getNewDxEquation(), solution.getNewDzEquation());
            case PIXEL -> createProjectionEquations();
            case ROTATED_GRID_OFFSET ->
                List.of(
                        Equation.of(solution.newDx, createRotatedOffset(0)),
                        Equation.of(solution.newDz, createRotatedOffset(3)));
            case ROTATED_GRID_POINT ->
                List.of(
                        Equation.of(solution.newX, solution.x0.plus(solution.newDx)),
                        Equation.of(solution.newZ, solution.z0.plus(solution.newDz)));
            case ROTATED_VERTEX ->
                task.isSolvedByCounting()
                        ? List.of(
                                Equation.of(solution.newX, createRotatedCoordinate(solution.x0, 0)),
                                Equation.of(solution.newZ, createRotatedCoordinate(solution.z0, 3)))
                        : List.of(solution.getMatrixXEquation(), solution.getMatrixZEquation());
            case CENTRE, DESCRIBED_ANGLE -> List.of();
        };
    }

    /** Uses ACOS, negated below the centre; or ATAN2, where ACOS would need more digits than a calculator has. */
    private Equation createPolarAngleEquation(NamedValue result, WorkedSolution source) {
        Equation acos = source.getAcosEquation();
        return acos.isReproducible(localizer.getNumberFormatter())
                ? Equation.of(result, source.isBelowCentre() ? acos.formula().negate() : acos.formula())
                : Equation.of(result, source.getAtan2Equation().formula());
    }

    private WorkedSolution createImageSolution() {
        return new WorkedSolution(
                task.rotation().withPoint(task.computeRotatedPoint()), localizer.getNumberFormatter());
    }

    private NamedValue createTargetAngle() {
        return createAngleValue(
                QuantitySymbol.NEW_ALPHA, createImageSolution().alpha.value());
    }

    private NamedValue createAngleValue(QuantitySymbol symbol, double radians) {
        return NamedValue.of(symbol, radians, solution.alpha.decimalPlaces());
    }

    /**
     * With each quarter turn, dx′ cycles through dx, −dz, −dx, dz.
     *
     * @param phase the offset into that cycle: 0 for dx′ and 3 for dz′
     */
    private Expression createRotatedOffset(int phase) {
        int index = (task.rotation().angle().countQuarterTurns() + phase) % 4;
        Expression offset = index % 2 == 0 ? solution.dx : solution.dz;
        return index == 1 || index == 2 ? offset.negate() : offset;
    }

    /** A coordinate of the centre plus the rotated offset, with {@code phase} as in {@link #createRotatedOffset}. */
    private Expression createRotatedCoordinate(Expression centre, int phase) {
        int index = (task.rotation().angle().countQuarterTurns() + phase) % 4;
        Expression offset = index % 2 == 0 ? solution.x.minus(solution.x0) : solution.z.minus(solution.z0);
        return index == 1 || index == 2 ? centre.minus(offset) : centre.plus(offset);
    }

    private List<Equation> createProjectionEquations() {
        ProjectionEquations projection = new ProjectionEquations(
                createConstant(ExerciseViewport.WIDTH / 2),
                createConstant(ExerciseViewport.HEIGHT / 2),
                createConstant(ExerciseViewport.ZOOM),
                createConstant(ExerciseViewport.ZOOM));
        Vec2 pixel = TaskSolver.of(task).computePixel();
        return List.of(
                Equation.of(
                        NamedValue.of(Question.PIXEL.getFirstSymbol(), pixel.x(), 2),
                        projection.getPixelX(solution.newDx.divideBy(solution.newDz))),
                Equation.of(
                        NamedValue.of(Question.PIXEL.getSecondSymbol(), pixel.z(), 2),
                        projection.getPixelY(
                                NamedValue.of("y", task.height(), 0).divideBy(solution.newDz))));
    }

    private static Expression createConstant(double integerValue) {
        return NamedValue.ofConstant("" + (int) integerValue, integerValue);
    }
}
