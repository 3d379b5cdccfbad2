package rotationlab.page.code.dom;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.Download;
import rotationlab.browser.input.PresenterKeys;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.PageController;
import rotationlab.browser.shell.Store;
import rotationlab.page.code.model.CodePageState;
import rotationlab.page.code.model.CodeStage;
import rotationlab.page.code.model.CodeUrlCodec;
import rotationlab.page.code.model.RunResult;
import rotationlab.page.code.model.StudentWork;
import rotationlab.page.code.model.WalkerScene;
import rotationlab.page.code.model.WalkerSource;
import rotationlab.page.code.view.StageText;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** The entry point of code.html, where a student writes a walker. It connects events to the store, and renders. */
public final class CodePage implements PageController {
    private final AppShell shell = new AppShell(this);
    private final Store<CodePageState> store = new Store<>(shell, CodePageState.INITIAL);
    private final CodeAutosave autosave = new CodeAutosave(shell, store, this::createSource, this::openWork);
    private final StageView stageView = new StageView(shell);
    private final PreviewCanvas preview = new PreviewCanvas(this::renderPosition);
    private final ProgramRunner runner = new ProgramRunner(preview, this::finishRun, shell::requestRender);
    private final SceneMenu sceneMenu = new SceneMenu(shell, autosave.controller, this::selectScene);
    private final CodeEditor editor = new CodeEditor(
            code -> store.dispatch(state -> state.editCode(code, createSource())),
            autosave.controller::keepVersion,
            this::startRun,
            () -> shell.showErrors(List.of(CodeUrlCodec.createTooLongMessage())));
    private final String walkerScript = Dom.readEmbeddedText("walker");

    private CodePage() {
        Dom.addClickListener("run", this::startRun);
        Dom.addClickListener("next", () -> openStage(getWork().stage().getNext()));
        Dom.addSingleClickListener("hint", this::revealHint);
        Dom.addClickListener("restart", () -> replaceCode(createSource().getStarterCode(getWork())));
        Dom.addClickListener(
                "bring-back", () -> replaceCode(requireNonNull(store.getState().getRestorableCode())));
        Dom.addClickListener("reset", runner::restartProgram);
        Dom.addListener(Dom.getElement("hints"), "click", event -> {
            if (Dom.findClosest(event, "#use-solution") != null) {
                replaceCode(createSource().getSolution(getWork().stage()));
            }
        });
        Dom.addOptionClickListener("stages", "data-stage", CodeStage.values(), this::openStage);
        PresenterKeys.addKeyListener(direction -> {
            CodeStage stage = getWork().stage();
            return Dom.getRoot().querySelector("#editor :focus") == null
                    && openStage(direction > 0 ? stage.getNext() : stage.getPrevious());
        });
        Dom.addChangeListener("painter", renderer -> preview.setReferenceVisible(renderer.equals("engine")));
        Dom.addListener(
                Dom.getElement("painter"),
                "pointerup",
                event -> Window.setTimeout(() -> Dom.getElement("view").focus(), 0));
        Dom.addClickListener("download", this::saveFile);
        Dom.addClickListener(
                "download-java",
                () -> Download.saveText(Dom.readEmbeddedText("java-walker"), "Walker.java", "text/x-java"));
        Dom.addClickListener(
                "download-python",
                () -> Download.saveText(Dom.readEmbeddedText("python-walker"), "walker.py", "text/x-python"));
    }

    public static void main(String[] args) {
        new CodePage().shell.startPage();
    }

    @Override
    public void readUrl(UrlParameterReader parameters) {
        CodePageState state = store.getState().withWork(CodeUrlCodec.readUrl(parameters, getWork()));
        if (!shell.getHistory().getBookmark().isEmpty()) {
            state = state.withDocumentId(shell.getHistory().getBookmark());
        } else if (CodeUrlCodec.containsCode(parameters)) {
            // Each link with code is a separate document, so that Back from one student's code shows the previous one.
            state = state.withDocumentId(
                    "link " + autosave.serializeCode(state.work()).hashCode());
        }
        store.loadState(state);
        restartPreview();
    }

    @Override
    public void writeUrl(UrlParameterWriter parameters) {
        CodeUrlCodec.writeUrl(getWork(), parameters);
    }

    @Override
    public Message getShareNote() {
        return Message.of(getWork().hasCode() ? "code.shareNote" : "page.shareLink");
    }

    @Override
    public boolean shouldOfferFile(int linkLength) {
        return getWork().hasCode();
    }

    @Override
    public void saveFile() {
        Download.saveText(
                createSource().buildHtmlPage(getWork(), Dom.readEmbeddedText("walker-page")),
                "walker.html",
                "text/html");
    }

    @Override
    public void renderPage() {
        CodePageState state = store.getState();
        StudentWork work = state.work();
        WalkerSource source = createSource();
        stageView.renderStage(work, source, state.runResult(), runner.getConsoleLines());
        Dom.setVisible("bring-back", state.getRestorableCode() != null);
        Dom.setVisible(
                "restart", state.getRestorableCode() == null && work.getDraft().editorCode() != null);
        sceneMenu.renderMenu(work.scene());
        editor.renderCode(work.stage(), source.getEditorCode(work), state.errorLine());
        Dom.forEachMatch(
                ".extra button", key -> key.setHidden(!runner.getCode().contains(key.getAttribute("data-code"))));
        Dom.setText("veil", getOverlayText(state));
        preview.setGoalVisible(isRunningFirstStarter());
        renderPosition();
    }

    /** Whether the program is the first stage's starter, which draws nothing. */
    private boolean isRunningFirstStarter() {
        return runner.isRunning() && runner.getCode().equals(CodeStage.PROJECT.getStarterCode());
    }

    /** Returns the reason why the preview does not show the student's image, or "" if it does. */
    private String getOverlayText(CodePageState state) {
        Localizer localizer = shell.getLocalizer();
        if (runner.isRunning()) {
            return isRunningFirstStarter() ? localizer.getText("code.overlay.empty") : "";
        }
        boolean hasRun = state.runResult() != null;
        return localizer.getText(
                state.work().needsReview()
                        ? "code.overlay.link"
                        : hasRun ? "code.overlay.stopped" : "code.overlay.run");
    }

    private void renderPosition() {
        Dom.setText(
                "position",
                new StageText(shell.getLocalizer())
                        .formatCameraPosition(preview.getCamera(), getWork().getPreviewScene()));
    }

    private boolean openStage(CodeStage stage) {
        if (stage == getWork().stage()) {
            return false;
        }
        openWork(getWork().withStage(stage));
        shell.renderNow();
        Dom.getElement("scroll").setScrollTop(0);
        Dom.scrollIntoView(Dom.getElement("stages"));
        Dom.getElement("title").focus();
        return true;
    }

    private void selectScene(WalkerScene scene) {
        shell.showErrors(List.of());
        store.dispatch(state -> state.selectScene(scene));
        restartPreview();
    }

    private void openWork(StudentWork work) {
        store.dispatch(state -> state.withWork(work));
        restartPreview();
    }

    private void restartPreview() {
        if (getWork().canAutoRun()) {
            runner.startProgram(getWork(), createSource(), false);
        } else {
            runner.showIdle(getWork());
        }
        if (getWork().stage() == CodeStage.PROGRAM) {
            sceneMenu.reloadSavedScenes();
        }
    }

    private void startRun() {
        store.dispatch(CodePageState::startRun);
        Dom.checkRadio("painter", "own");
        preview.setReferenceVisible(false);
        runner.startProgram(getWork(), createSource(), true);
        shell.renderNow();
    }

    private void finishRun(String code, RunResult result) {
        store.dispatchAndRender(state -> state.finishRun(code, result, createSource()));
        Dom.scrollIntoView(Dom.getElement("console"));
        Dom.scrollIntoView(Dom.getElement("feedback"));
    }

    private void revealHint() {
        store.dispatchAndRender(CodePageState::revealHint);
        HTMLElement hint = Dom.getRoot().querySelector("#hints li:last-child");
        hint.focus();
        Dom.scrollIntoView(hint);
    }

    private void replaceCode(String code) {
        autosave.controller.keepVersion();
        store.dispatchAndRender(state -> state.replaceCode(code, createSource()));
        Dom.getElement("run").focus();
        Dom.scrollIntoView(Dom.getElement("editor"));
    }

    private StudentWork getWork() {
        return store.getState().work();
    }

    private WalkerSource createSource() {
        return new WalkerSource(walkerScript, shell.getLocalizer());
    }
}
