package rotationlab.page.code.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.DisplayListCanvas;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.HiDpiCanvas;
import rotationlab.browser.shell.AppShell;
import rotationlab.display.DisplayList;
import rotationlab.page.code.model.CodeStage;
import rotationlab.page.code.model.RunResult;
import rotationlab.page.code.model.StageDraft;
import rotationlab.page.code.model.StudentWork;
import rotationlab.page.code.model.WalkerScene;
import rotationlab.page.code.model.WalkerSource;
import rotationlab.page.code.view.StageFigure;
import rotationlab.page.code.view.StageText;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Renders a stage's instructions, figure, hints, feedback and console output into the DOM. */
final class StageView {
    private final AppShell shell;
    private final DomPatcher stages = new DomPatcher("stages");
    private final DomPatcher instructions = new DomPatcher("about");
    private final DomPatcher example = new DomPatcher("example");
    private final DomPatcher hints = new DomPatcher("hints");
    private final DomPatcher challenges = new DomPatcher("challenges");
    private final DomPatcher feedback = new DomPatcher("feedback");
    private final DisplayListCanvas figure;
    private String renderedInstructionsKey = "";

    StageView(AppShell shell) {
        this.shell = shell;
        Runnable repaint = () -> {
            renderedInstructionsKey = "";
            shell.requestRender();
        };
        figure = new DisplayListCanvas(new HiDpiCanvas("figure", false, repaint));
        Dom.addListener(Dom.getMediaQueryList("(prefers-color-scheme: dark)"), "change", event -> repaint.run());
    }

    void renderStage(StudentWork work, WalkerSource source, @Nullable RunResult result, List<String> consoleLines) {
        Localizer localizer = shell.getLocalizer();
        StageText stageText = new StageText(localizer);
        CodeStage stage = work.stage();
        if (!renderedInstructionsKey.equals(stage.key() + localizer.getLanguageCode())) {
            renderedInstructionsKey = stage.key() + localizer.getLanguageCode();
            renderInstructions(stage, stageText, source);
        }
        stages.patchContent(stageText.renderStageButtons(work));
        List<String> missingNames =
                stage == CodeStage.PROGRAM ? source.findFunctionsMissingFromProgram(work) : List.of();
        Dom.setVisible("program-note", !missingNames.isEmpty());
        Dom.setText(
                "program-note",
                Message.of("code.programDiffers")
                        .with("names", String.join(", ", missingNames))
                        .formatWith(localizer));
        boolean isSolved = result != null && result.isCorrect() && stage != CodeStage.PROGRAM;
        hints.patchContent(isSolved ? List.of() : stageText.renderHints(work, source));
        int hintCount = work.getDraft().hintCount();
        int maxHintCount = stage == CodeStage.PROGRAM ? StageDraft.MAX_HINT_COUNT - 1 : StageDraft.MAX_HINT_COUNT;
        Dom.setVisible("hint", hintCount < maxHintCount && !isSolved);
        Dom.setText(
                "hint", localizer.getText(hintCount == StageDraft.MAX_HINT_COUNT - 1 ? "code.solution" : "code.hint"));

        feedback.patchContent(result == null ? List.of() : stageText.renderFeedback(result));
        if (result == null) {
            Dom.getElement("feedback").removeAttribute("data-verdict");
        } else {
            Dom.setAttribute(Dom.getElement("feedback"), "data-verdict", result.verdict());
        }
        boolean hasPassed = source.getEditorCode(work).equals(work.getDraft().passedCode());
        Dom.setVisible("next", stage != CodeStage.PROGRAM);
        Dom.getElement("next").setClassName(hasPassed ? "primary" : "");
        Dom.getElement("run").setClassName(hasPassed ? "" : "primary");
        Dom.getElement("download").setClassName(stage == CodeStage.PROGRAM ? "primary" : "");

        Dom.setVisible("console", !consoleLines.isEmpty());
        Dom.setText("output", String.join("\n", consoleLines));
        Message truncationNote = Message.of("code.outputTruncated").with("lines", WorkerSandbox.MAX_LOG_LINES);
        Dom.setText(
                "output-note",
                consoleLines.size() < WorkerSandbox.MAX_LOG_LINES ? "" : truncationNote.formatWith(localizer));
    }

    private void renderInstructions(CodeStage stage, StageText stageText, WalkerSource source) {
        Localizer localizer = shell.getLocalizer();
        boolean isWholeProgram = stage == CodeStage.PROGRAM;
        Dom.getRoot().setAttribute("data-whole", isWholeProgram ? "1" : "0");
        Dom.setText("title", localizer.getText("code.title.*", stage));
        instructions.patchContent(stageText.renderInstructions(stage));
        example.patchContent(isWholeProgram ? List.of() : stageText.renderWorkedExample(stage));
        challenges.patchContent(isWholeProgram ? stageText.renderChallenges() : List.of());
        Dom.setText("elsewhere", localizer.getText("code.link.*", stage));
        Dom.getElement("elsewhere").setAttribute("href", shell.withPreferences(StageText.getExampleUrl(stage)));
        Dom.setText(
                "given-scene",
                WalkerScene.ROOM.toJavaScript(localizer.getDecimalConverter()).trim());
        Dom.setText("given", source.getSupportCode());
        if (!isWholeProgram) {
            DisplayList displayList = StageFigure.of(stage, figure.getWidth(), figure.getHeight(), localizer);
            Dom.getElement("figure")
                    .setAttribute("aria-label", localizer.getText("code.figure") + displayList.describeLabels());
            figure.paintContent(displayList, null);
        }
    }
}
