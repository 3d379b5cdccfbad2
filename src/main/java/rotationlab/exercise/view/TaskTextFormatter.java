package rotationlab.exercise.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import rotationlab.display.QuantitySymbol;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.grading.Response;
import rotationlab.exercise.task.Answer;
import rotationlab.exercise.task.ExerciseViewport;
import rotationlab.exercise.task.Level;
import rotationlab.exercise.task.Mistake;
import rotationlab.exercise.task.Question;
import rotationlab.exercise.task.RequiredPrecision;
import rotationlab.exercise.task.Task;
import rotationlab.exercise.task.TaskSolver;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.Surd;
import rotationlab.math.Vec2;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;

/** Formats tasks and their values as text, for screen and print. Symbols are in [brackets], which colours them. */
public record TaskTextFormatter(Localizer localizer) {
    /** Enough to show every digit that a student is likely to have typed. */
    private static final int RESPONSE_DECIMALS = 10;

    /** The decimal places to which a custom task's values are rounded. */
    private static final int GIVEN_DECIMALS = 6;

    public String formatStatement(Task task) {
        return fillPlaceholders(
                switch (task.level()) {
                    case SQUARES -> Message.of("practice.prompt.squares");
                    case SHAPE -> Message.of("practice.prompt.shape");
                    case DESCRIBE -> Message.of("practice.prompt.describe");
                    case FIND_ANGLE -> Message.of("practice.prompt.findAngle");
                    case PIXEL -> Message.of("practice.prompt.pixel");
                    default -> Message.of("practice.prompt.point");
                },
                task);
    }

    /** Formats the task's given values, without the instruction. */
    public String formatGivens(Task task) {
        return fillPlaceholders(
                switch (task.level()) {
                    case SQUARES, SHAPE -> Message.of("practice.givens.shape");
                    case DESCRIBE -> Message.of("practice.givens.describe");
                    case FIND_ANGLE -> Message.of("practice.givens.findAngle");
                    case PIXEL -> Message.of("practice.givens.pixel");
                    default -> Message.of("practice.givens.point");
                },
                task);
    }

    /** Formats the correct answer. An angle is given in the range −180° to 180°. */
    public String formatAnswer(Task task) {
        return switch (task.level()) {
            case SHAPE -> formatVertices(task.computeImage(), "′", this::formatPoint);
            case DESCRIBE -> fillPlaceholders(Message.of("practice.described"), task);
            case FIND_ANGLE ->
                formatLabelledAnswer(
                        Question.SWEPT_ANGLE,
                        new Answer.Radians(task.rotation().angle().toRadians()),
                        4);
            default ->
                formatLabelledAnswer(
                        task.getFinalQuestion(), TaskSolver.solveCorrectly(task, task.getFinalQuestion()), 2);
        };
    }

    /** Substitutes the task's values for the placeholders in {@code template}. */
    String fillPlaceholders(Message template, Task task) {
        Angle angle = switch (task.level()) {
            case PIXEL -> task.getYaw();
            case DESCRIBE -> task.rotation().angle().normalise();
            default -> task.rotation().angle();
        };
        return template.with("point", formatGivenPoint(task.rotation().point()))
                .with("centre", formatGivenPoint(task.rotation().centre()))
                .with("rotatedPoint", formatPoint(task.computeRotatedPoint()))
                .with(
                        "shape",
                        task.shape().isEmpty()
                                ? "[P]\u00a0" + formatGivenPoint(task.rotation().point())
                                : formatVertices(task.shape(), "", this::formatGivenPoint))
                .with("image", formatVertices(task.computeImage(), "′", this::formatGivenPoint))
                .with("angle", formatNumber(angle.degrees(), GIVEN_DECIMALS) + "°")
                .with(
                        "angleWithDirection",
                        task.level().usesGrid() && Math.abs(angle.degrees()) == 180
                                ? "180°"
                                : formatDirectedAngle(angle))
                .with("height", formatNumber(task.height(), 0))
                .formatWith(localizer);
    }

    /** Such as "90° clockwise". */
    private String formatDirectedAngle(Angle angle) {
        String magnitude = formatNumber(Math.abs(angle.degrees()), GIVEN_DECIMALS) + "°";
        return angle.degrees() == 0
                ? magnitude
                : Message.of(angle.degrees() > 0 ? "rotation.anticlockwise" : "rotation.clockwise")
                        .with("size", magnitude)
                        .formatWith(localizer);
    }

    /** Grading uses the decimals, so they are shown beside an exact form: (√2, 0) ≈ (1.414214, 0). */
    private String formatGivenPoint(Vec2 point) {
        String decimal = formatPair(point, GIVEN_DECIMALS);
        String exact =
                localizer.getNumberFormatter().formatTuple(formatExactForm(point.x()), formatExactForm(point.z()));
        return exact.equals(decimal) ? decimal : exact + " ≈\u00a0" + decimal;
    }

    /** The surd or fraction, such as 3√2/2 or 1/3, that rounds to {@code value}; otherwise its decimal form. */
    private String formatExactForm(double value) {
        NumberFormatter numberFormatter = localizer.getNumberFormatter();
        boolean mayBeRounded = Math.abs(value) < 100 && !isExact(value, 3);
        for (int denominator = 1; mayBeRounded && denominator <= 4; denominator++) {
            int square = (int) Numerics.roundHalfUp(value * value * denominator * denominator);
            if (square > 0
                    && numberFormatter.roundToDecimalPlaces(Math.sqrt(square) / denominator, GIVEN_DECIMALS)
                            == numberFormatter.roundToDecimalPlaces(Math.abs(value), GIVEN_DECIMALS)) {
                Surd root = Surd.ofSquareRoot(square);
                int coefficient = (int) root.coefficient();
                int radicand = (int) root.radicand();
                String numerator =
                        radicand == 1 ? "" + coefficient : (coefficient == 1 ? "" : "" + coefficient) + "√" + radicand;
                return (value < 0 ? "−" : "") + numerator + (denominator == 1 ? "" : "/" + denominator);
            }
        }
        return formatNumber(value, GIVEN_DECIMALS);
    }

    private String formatVertices(List<Vec2> vertices, String labelSuffix, Function<Vec2, String> formatVertex) {
        List<String> labels = new ArrayList<>();
        for (Vec2 vertex : vertices) {
            labels.add("[" + QuantitySymbol.formatVertexName(labels.size()) + labelSuffix + "]\u00a0"
                    + formatVertex.apply(vertex));
        }
        return String.join(", ", labels);
    }

    /** Formats the tolerances, the required decimal places and other rules; "" if every task is solved by counting. */
    public String formatRules(List<Task> tasks, boolean inSteps) {
        int decimals = 0;
        boolean acosIllConditioned = false;
        boolean asksPixel = false;
        boolean asksAngle = false;
        boolean asksLength = false;
        for (Task task : tasks) {
            for (int step = 0;
                    !task.isSolvedByCounting() && step < task.getPoints().size();
                    step++) {
                RequiredPrecision precision = RequiredPrecision.of(task.getSubtask(step));
                decimals = Math.max(decimals, precision.decimals());
                acosIllConditioned |= precision.acosIllConditioned();
                asksPixel |= task.level() == Level.PIXEL;
                for (Question question : task.getQuestions(inSteps)) {
                    asksAngle |= question.isAngle();
                    asksLength |= !question.isAngle();
                }
            }
        }
        if (decimals == 0) {
            return "";
        }
        List<String> rules = new ArrayList<>();
        if (asksPixel) {
            rules.add(Message.of("practice.rule.screen")
                    .with("width", ExerciseViewport.WIDTH)
                    .with("height", ExerciseViewport.HEIGHT)
                    .with("centreX", ExerciseViewport.WIDTH / 2)
                    .with("centreY", ExerciseViewport.HEIGHT / 2)
                    .with("zoom", ExerciseViewport.ZOOM)
                    .formatWith(localizer));
        }
        rules.add(Message.of("practice.rule.decimals").with("count", decimals).formatWith(localizer));
        rules.add(Message.of(
                        !asksAngle
                                ? "practice.rule.lengths"
                                : asksLength ? "practice.rule.both" : "practice.rule.angles")
                .with("length", Answer.LENGTH_TOLERANCE)
                .with("radians", Answer.ANGLE_TOLERANCE)
                .with("degrees", Answer.ANGLE_TOLERANCE_DEGREES)
                .formatWith(localizer));
        if (acosIllConditioned) {
            rules.add(localizer.getText("practice.rule.noAcos"));
        }
        return String.join(" ", rules);
    }

    /** Formats the title of question {@code step}, from 0. */
    public String formatStepTitle(Attempt attempt, int step) {
        return Message.of("practice.step.*", attempt.getQuestions().get(step))
                .with("vertex", QuantitySymbol.formatVertexName(step))
                .formatWith(localizer);
    }

    public String getMistakeName(Mistake mistake) {
        return localizer.getText("practice.mistake.*", mistake);
    }

    /** Formats a response with its symbol, such as "R = 76.16" or "P₂′ (3, 1)". */
    public String formatLabelledResponse(Attempt attempt, int step, Response response) {
        Question question = attempt.getQuestions().get(step);
        return switch (question) {
            case ROTATED_VERTEX ->
                "[" + QuantitySymbol.formatVertexName(step) + "′]\u00a0" + formatResponse(question, response);
            case CENTRE -> "[C]\u00a0" + formatResponse(question, response);
            case DESCRIBED_ANGLE ->
                response.inDegrees()
                        ? formatDirectedAngle(new Angle(response.first()))
                        : formatResponse(question, response);
            default -> formatSymbol(question) + "\u00a0=\u00a0" + formatResponse(question, response);
        };
    }

    /** Such as "R" or "(X′, Z′)". */
    private String formatSymbol(Question question) {
        String first = "[" + question.getFirstSymbol() + "]";
        return question.isPair()
                ? localizer.getNumberFormatter().formatTuple(first, "[" + question.getSecondSymbol() + "]")
                : first;
    }

    /** Formats a response with all its digits, and an angle with the unit in which it was interpreted. */
    public String formatResponse(Question question, Response response) {
        NumberFormatter numberFormatter = localizer.getNumberFormatter();
        String first = numberFormatter.formatTrimmed(response.first(), RESPONSE_DECIMALS);
        if (question.isPair()) {
            return numberFormatter.formatTuple(
                    first, numberFormatter.formatTrimmed(response.second(), RESPONSE_DECIMALS));
        }
        return !question.isAngle() ? first : response.inDegrees() ? first + "°" : appendRadianUnit(first);
    }

    /** Such as "(X′, Z′) = (2, 4)" or "θ ≈ 1.9757 rad (113.20°)". */
    private String formatLabelledAnswer(Question question, Answer answer, int decimals) {
        Response value = Response.of(answer);
        boolean exact = isExact(value.first(), decimals) && isExact(value.second(), decimals);
        String valueText = question.isPair()
                ? formatPair(value.toVector(), decimals)
                : appendRadianUnit(formatNumber(value.first(), decimals)) + " ("
                        + formatDegrees(Angle.ofRadians(value.first())) + ")";
        return formatSymbol(question) + (exact ? "\u00a0=\u00a0" : "\u00a0≈\u00a0") + valueText;
    }

    private String formatPair(Vec2 pair, int decimals) {
        return localizer
                .getNumberFormatter()
                .formatTuple(formatNumber(pair.x(), decimals), formatNumber(pair.z(), decimals));
    }

    public String formatDegrees(Angle angle) {
        return formatNumber(angle.degrees(), 2) + "°";
    }

    public String formatPoint(Vec2 point) {
        return formatPair(point, 2);
    }

    /**
     * Formats a number, with trailing zeros only if it was rounded. Floating-point error does not count as rounding.
     */
    public String formatNumber(double value, int decimals) {
        NumberFormatter numberFormatter = localizer.getNumberFormatter();
        return isExact(value, decimals)
                ? numberFormatter.formatTrimmed(value, decimals)
                : numberFormatter.formatFixed(value, decimals);
    }

    private boolean isExact(double value, int decimals) {
        return Math.abs(localizer.getNumberFormatter().roundToDecimalPlaces(value, decimals) - value)
                < 1e-11 + 1e-15 * Math.abs(value);
    }

    private String appendRadianUnit(String number) {
        return number + "\u00a0" + localizer.getText("practice.rad");
    }
}
