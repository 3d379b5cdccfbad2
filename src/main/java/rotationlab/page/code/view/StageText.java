package rotationlab.page.code.view;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.VirtualNode;
import rotationlab.math.Numerics;
import rotationlab.page.code.model.CodeStage;
import rotationlab.page.code.model.JsLiteralFormatter;
import rotationlab.page.code.model.RunResult;
import rotationlab.page.code.model.RunResult.ResultDetail;
import rotationlab.page.code.model.StudentWork;
import rotationlab.page.code.model.TestCase;
import rotationlab.page.code.model.TestCaseFactory;
import rotationlab.page.code.model.WalkerScene;
import rotationlab.page.code.model.WalkerSource;
import rotationlab.scene.CameraPose;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.StringSplitter;

/** Renders the code page's text: instructions, worked examples, hints, challenges and feedback. */
public record StageText(Localizer localizer) {
    public List<VirtualNode> renderStageButtons(StudentWork work) {
        List<VirtualNode> buttons = new ArrayList<>();
        for (CodeStage stage : CodeStage.values()) {
            boolean hasPassed =
                    stage != CodeStage.PROGRAM && work.getDraft(stage).passedCode() != null;
            Message name = Message.of(hasPassed ? "code.stagePassed" : "code.stage")
                    .with("number", stage.getNumber())
                    .with("title", Message.of("code.title.*", stage));
            buttons.add(createElement("button", hasPassed ? "passed" : "")
                    .setAttribute("data-stage", stage.key())
                    .setAttribute("aria-current", stage == work.stage() ? "step" : "false")
                    .setAttribute("aria-label", name.formatWith(localizer))
                    .setAttribute("title", name.formatWith(localizer))
                    .add(stage == CodeStage.PROGRAM ? "★" : "" + stage.getNumber()));
        }
        return buttons;
    }

    /** Returns the title of the document in "My work". */
    public String formatSavedTitle(StudentWork work) {
        return Message.of("code.savedTitle")
                .with("passed", work.countPassedFunctions())
                .with("all", CodeStage.FUNCTION_COUNT)
                .with("stage", Message.of("code.title.*", work.stage()))
                .formatWith(localizer);
    }

    public String formatCameraPosition(CameraPose camera, WalkerScene scene) {
        int decimalPlaces =
                Numerics.countLeadingZeros(scene.document().defaults().stepLength() / 100);
        return Message.of("code.position")
                .with(
                        "x",
                        localizer
                                .getNumberFormatter()
                                .formatFixed(camera.position().x(), decimalPlaces))
                .with(
                        "z",
                        localizer
                                .getNumberFormatter()
                                .formatFixed(camera.position().z(), decimalPlaces))
                .with(
                        "yaw",
                        localizer.getNumberFormatter().formatFixed(camera.yaw().toRadians(), 2))
                .formatWith(localizer);
    }

    /** Renders the message's first line as a paragraph, and any other lines as an ordered list. */
    public List<VirtualNode> renderInstructions(CodeStage stage) {
        List<String> lines = StringSplitter.splitAt(localizer.getText("code.instructions.*", stage), '\n');
        VirtualNode introduction = renderText("p", lines.get(0));
        VirtualNode steps = createElement("ol");
        for (String line : lines.subList(1, lines.size())) {
            steps.add(renderText("li", line));
        }
        return lines.size() == 1 ? List.of(introduction) : List.of(introduction, steps);
    }

    /** Renders the stage's first test case with its arithmetic. */
    public List<VirtualNode> renderWorkedExample(CodeStage stage) {
        TestCase testCase = TestCaseFactory.createTestCases(stage, localizer.getDecimalConverter())
                .get(0);
        JsLiteralFormatter formatter = new JsLiteralFormatter(localizer.getDecimalConverter());
        VirtualNode example = createElement("pre").add(createElement("b").add(testCase.call()));
        List<String> expressions = getExampleExpressions(stage);
        for (int i = 0; i < expressions.size(); i++) {
            String field = stage.getResultFields()[i];
            String result = formatter.formatResult(new String[] {""}, testCase.expected()[i]);
            example.add("\n" + (field.isEmpty() ? "" : field + ": ") + expressions.get(i));
            if (!expressions.get(i).equals(result)) {
                example.add(" ").add(createElement("i").add(result.startsWith("≈") ? result : "= " + result));
            }
        }
        return List.of(example);
    }

    /** Returns a JavaScript expression for each number in the worked example's result. */
    static List<String> getExampleExpressions(CodeStage stage) {
        return switch (stage) {
            case PROJECT -> List.of("400 + 400 * 160 / 320", "300 - 400 * 80 / 320");
            case FROM_EYE -> List.of("160 - 40", "130 - 50", "260 - (-60)");
            case TURN ->
                List.of("80 * Math.cos(0.5) - 60 * Math.sin(0.5)", "50", "80 * Math.sin(0.5) + 60 * Math.cos(0.5)");
            case WALK -> List.of("10 - 20 * Math.sin(0.5)", "50", "-100 + 20 * Math.cos(0.5)", "0.5");
            case CUT -> List.of("25 + (10 - 25) / (-20 - 25) * (100 - 25)", "-50", "10");
            case DEPTH -> List.of("(280 + 235 + 285) / 3");
            case LIGHT -> List.of("1 - 320 / 800");
            case PROGRAM -> List.of();
        };
    }

    /** Returns the URL at which the lesson or the world page shows the worked example's values. */
    public static String getExampleUrl(CodeStage stage) {
        return switch (stage) {
            case PROJECT -> "world.html#z=-60&face=7&corner=3&step=5";
            case FROM_EYE -> "world.html#x=40&z=-60&face=7&corner=3&step=2";
            case TURN -> "index.html#x=80&z=60&x0=0&z0=0&angle=0.5rad&method=matrix&step=last";
            case WALK -> "index.html#x=10&z=-80&x0=10&z0=-100&angle=0.5rad&method=matrix&step=last";
            case CUT -> "world.html#z=155&near=10&face=4&corner=2&step=4";
            case DEPTH -> "world.html#panel=order&order=centre";
            case LIGHT -> "world.html#z=-60&face=7&corner=3&step=7";
            case PROGRAM -> "world.html#panel=scene";
        };
    }

    public List<VirtualNode> renderHints(StudentWork work, WalkerSource source) {
        CodeStage stage = work.stage();
        List<VirtualNode> hints = new ArrayList<>();
        int count = work.getDraft().hintCount();
        if (count > 0) {
            hints.add(renderHint(localizer.getText("code.conceptHint.*", stage)));
        }
        if (count > 1) {
            hints.add(renderHint(localizer.getText("code.formulaHint.*", stage)));
        }
        if (count > 2 && stage != CodeStage.PROGRAM) {
            hints.add(renderHint(localizer.getText("code.solution"))
                    .add(createElement("pre").add(source.getSolution(stage)))
                    .add(createElement("button")
                            .setAttribute("id", "use-solution")
                            .add(localizer.getText("code.useSolution"))));
        }
        return hints;
    }

    private static VirtualNode renderHint(String text) {
        return createElement("li").setAttribute("tabindex", "-1").add(renderText("p", text));
    }

    public List<VirtualNode> renderChallenges() {
        List<VirtualNode> items = new ArrayList<>();
        for (ExtensionExercise challenge : ExtensionExercise.values()) {
            VirtualNode solution =
                    createElement("details").add(createElement("summary").add(localizer.getText("code.solution")));
            for (ExtensionExercise.CodeInsertion insertion : challenge.getSolution()) {
                solution.add(renderText("p", localizer.getText("code.insertionPoint.*", insertion.insertionPoint())))
                        .add(createElement("pre").add(insertion.code()));
            }
            items.add(createElement("details")
                    .setAttribute("name", "challenge")
                    .add(createElement("summary").add(localizer.getText("code.challenge.*", challenge)))
                    .add(renderText("p", localizer.getText("code.task.*", challenge)))
                    .add(solution));
        }
        return items;
    }

    public List<VirtualNode> renderFeedback(RunResult result) {
        VirtualNode summary = createElement("p")
                .add(createElement("strong").add(result.heading().formatWith(localizer)))
                .add(" ");
        VirtualNode detailList = createElement("dl");
        for (ResultDetail detail : result.details()) {
            detailList
                    .add(createElement("dt").add(detail.label().formatWith(localizer)))
                    .add(createElement("dd").add(createElement("code").add(detail.code())));
        }
        appendText(summary, result.explanation().formatWith(localizer));
        return result.details().isEmpty() ? List.of(summary) : List.of(summary, detailList);
    }

    private static VirtualNode renderText(String tagName, String text) {
        return appendText(createElement(tagName), text);
    }

    /** Appends {@code text} to {@code parent}, with each span between backticks as a {@code code} element. */
    private static VirtualNode appendText(VirtualNode parent, String text) {
        int position = 0;
        for (int openIndex = text.indexOf('`'); openIndex >= 0; openIndex = text.indexOf('`', position)) {
            int closeIndex = text.indexOf('`', openIndex + 1);
            if (closeIndex < 0) {
                break;
            }
            parent.add(text.substring(position, openIndex))
                    .add(createElement("code").add(text.substring(openIndex + 1, closeIndex)));
            position = closeIndex + 1;
        }
        return parent.add(text.substring(position));
    }
}
