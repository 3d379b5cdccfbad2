package rotationlab.page.lesson.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.math.Rotation;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.model.ListingLanguage;
import rotationlab.page.lesson.model.ListingLanguage.BuiltInFunction;
import rotationlab.rotation.SolutionMethod;
import rotationlab.rotation.StepKind;
import rotationlab.text.DecimalConverter;

/** Generates the lesson's calculation as a runnable program, with one or two lines for each step. */
public final class CodeListing {
    private static final String NONZERO_RADIUS_CONDITION = "R > 0";

    private final LessonState state;
    private final ListingLanguage syntax;
    private final String zName;
    private final String z0Name;
    private final String dzName;
    private final List<VirtualNode> lines = new ArrayList<>();
    private String indent = "";

    /** True for the runnable BASIC listing. A single step's code uses classic BASIC instead. */
    private final boolean isYabasic;

    private CodeListing(LessonState state, boolean isRunnable) {
        this.state = state;
        syntax = state.notation().listingLanguage();
        isYabasic = isRunnable && syntax == ListingLanguage.BASIC;
        zName = state.notation().axes().renameSymbol("Z");
        z0Name = state.notation().axes().renameSymbol("z0");
        dzName = state.notation().axes().renameSymbol("dz");
    }

    /** Returns the current step's code or, if the program skips that step, the condition that guards it. */
    static String formatCurrentStep(LessonState state) {
        CodeListing listing = new CodeListing(state, false);
        return listing.isCurrentStepSkipped()
                ? listing.syntax.formatIfBlockStart(NONZERO_RADIUS_CONDITION)
                : listing.formatStep(state.getStepKind());
    }

    /** Renders the complete program with the current step highlighted. Its text content is a runnable source file. */
    public static List<VirtualNode> renderProgram(LessonState state, DecimalConverter decimals) {
        CodeListing listing = new CodeListing(state, true);
        if (listing.syntax == ListingLanguage.JAVA) {
            listing.openBlock("public class Rotate {", false);
            listing.openBlock("public static void main(String[] args) {", false);
        } else if (listing.syntax == ListingLanguage.PYTHON && state.getEffectiveMethod() != SolutionMethod.SQUARES) {
            listing.addLine("import math\n", false);
        } else if (listing.isYabasic) {
            listing.addLine(listing.syntax.formatComment("Yabasic: yabasic rotate.bas"), false);
        }
        listing.addInputs(decimals);
        listing.addSteps();
        if (listing.syntax == ListingLanguage.JAVA) {
            listing.closeBlock("}");
            listing.closeBlock("}");
        }
        return listing.lines;
    }

    private boolean isCurrentStepSkipped() {
        return state.getStepKind().isSkippedAtCentre() && state.getRotation().computeRadius() == 0;
    }

    private String formatStep(StepKind stepKind) {
        String cos = formatCall(BuiltInFunction.COS, "angle");
        String sin = formatCall(BuiltInFunction.SIN, "angle");
        return switch (stepKind) {
            case CONVERT_ANGLE -> syntax.formatDeclaration("angle", "degrees * " + syntax.getPiConstant() + " / 180");
            case RADIUS ->
                syntax.formatDeclaration(
                        "R",
                        formatCall(
                                BuiltInFunction.SQUARE_ROOT,
                                syntax.formatSquare("x0 - X") + " + " + syntax.formatSquare(z0Name + " - " + zName)));
            case ACOS -> syntax.formatDeclaration("alf", formatCall(BuiltInFunction.ACOS, "(X - x0) / R"));
            case CORRECT_SIGN ->
                syntax.formatIf(zName + " < " + z0Name) + " " + syntax.formatAssignment("alf", "-alf")
                        + (isYabasic ? " : " + syntax.formatIfBlockEnd() : "");
            case ATAN2 ->
                syntax.formatDeclaration("alf", formatCall(BuiltInFunction.ATAN2, zName + " - " + z0Name + ", X - x0"));
            case ADD_ANGLE -> syntax.formatAssignment("alf", "alf + angle");
            case NEW_X -> syntax.formatAssignment("X", "x0 + R * " + formatCall(BuiltInFunction.COS, "alf"));
            case NEW_Z -> syntax.formatAssignment(zName, z0Name + " + R * " + formatCall(BuiltInFunction.SIN, "alf"));
            case SUBTRACT_CENTRE, COUNT_SQUARES ->
                syntax.formatDeclaration("dx", "X - x0") + "\n"
                        + syntax.formatDeclaration(dzName, zName + " - " + z0Name);
            case POLAR -> syntax.formatComment("dx = R cos(alf), " + dzName + " = R sin(alf)");
            case ROTATE_X -> syntax.formatDeclaration("dx2", "dx * " + cos + " - " + dzName + " * " + sin);
            case ROTATE_Z -> syntax.formatDeclaration(dzName + "2", "dx * " + sin + " + " + dzName + " * " + cos);
            case ADD_CENTRE_X -> syntax.formatAssignment("X", "x0 + dx2");
            case ADD_CENTRE_Z -> syntax.formatAssignment(zName, z0Name + " + " + dzName + "2");
            case CLASSIFY_ANGLE ->
                syntax.formatComment("degrees = "
                        + (int) state.getRotation().angle().normalise().degrees());
            case SWAP_COMPONENTS ->
                syntax.formatDeclaration("dx2", getQuarterTurn().isComponentSwap() ? dzName : "dx") + "\n"
                        + syntax.formatDeclaration(
                                dzName + "2", getQuarterTurn().isComponentSwap() ? "dx" : dzName);
            case CHOOSE_SIGNS -> formatSignChanges();
            case ADD_CENTRE -> formatStep(StepKind.ADD_CENTRE_X) + "\n" + formatStep(StepKind.ADD_CENTRE_Z);
            // Without a format, Yabasic prints only six significant digits.
            case CHECK ->
                isYabasic
                        ? syntax.formatPrint("STR$(X, \"%.12g\"), \" \"", "STR$(" + zName + ", \"%.12g\")")
                        : syntax.formatPrint("X", zName);
        };
    }

    private String formatSignChanges() {
        String negateDx = syntax.formatAssignment("dx2", "-dx2");
        String negateDz = syntax.formatAssignment(dzName + "2", "-" + dzName + "2");
        return switch (getQuarterTurn()) {
            case NONE -> syntax.formatComment("dx2, " + dzName + "2");
            case ANTICLOCKWISE -> negateDx;
            case HALF -> negateDx + "\n" + negateDz;
            case CLOCKWISE -> negateDz;
        };
    }

    private String formatCall(BuiltInFunction function, String arguments) {
        return (syntax == ListingLanguage.BASIC && !isYabasic
                        ? function.classicBasicName
                        : syntax.getFunctionName(function))
                + "(" + arguments + ")";
    }

    private QuarterTurn getQuarterTurn() {
        return QuarterTurn.of(state.getRotation().angle());
    }

    private void addInputs(DecimalConverter decimals) {
        Rotation rotation = state.getRotation();
        addLine(
                syntax.formatDeclaration(
                        "X", decimals.formatShortest(rotation.point().x())),
                false);
        addLine(
                syntax.formatDeclaration(
                        zName, decimals.formatShortest(rotation.point().z())),
                false);
        addLine(
                syntax.formatDeclaration(
                        "x0", decimals.formatShortest(rotation.centre().x())),
                false);
        addLine(
                syntax.formatDeclaration(
                        z0Name, decimals.formatShortest(rotation.centre().z())),
                false);
        if (state.getEffectiveMethod() != SolutionMethod.SQUARES) {
            addLine(
                    syntax.formatDeclaration(
                            "degrees", decimals.formatShortest(rotation.angle().degrees())),
                    false);
        }
        addLine("", false);
    }

    /** The steps that use the polar angle are guarded by R > 0, because the argument of ACOS divides by R. */
    private void addSteps() {
        for (int stepNumber = 1; stepNumber <= state.getEffectiveMethod().getStepCount(); stepNumber++) {
            StepKind stepKind = state.getEffectiveMethod().getStepKind(stepNumber);
            addLine(formatStep(stepKind), stepNumber == state.stepNumber() && !isCurrentStepSkipped());
            if (stepKind == StepKind.RADIUS) {
                openBlock(syntax.formatIfBlockStart(NONZERO_RADIUS_CONDITION), isCurrentStepSkipped());
            } else if (stepKind == StepKind.NEW_Z) {
                closeBlock(syntax.formatIfBlockEnd());
            }
        }
    }

    private void openBlock(String line, boolean isHighlighted) {
        addLine(line, isHighlighted);
        indent += "  ";
    }

    private void closeBlock(String line) {
        indent = indent.substring(2);
        addLine(line, false);
    }

    private void addLine(String line, boolean isHighlighted) {
        lines.add(createElement(isHighlighted ? "mark" : "span")
                .add(line.isEmpty() ? "\n" : indent + line.replace("\n", "\n" + indent) + "\n"));
    }
}
