package rotationlab.page.classroom.dom;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.Download;
import rotationlab.browser.dom.PageUrl;
import rotationlab.browser.exercise.PrintControls;
import rotationlab.browser.exercise.WorksheetsView;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.HistorySync;
import rotationlab.browser.shell.PageController;
import rotationlab.browser.shell.ShareDialog;
import rotationlab.browser.shell.Store;
import rotationlab.browser.storage.AutosaveController;
import rotationlab.browser.storage.SaveData;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentSerializer;
import rotationlab.exercise.worksheet.PrintMode;
import rotationlab.exercise.worksheet.Worksheets;
import rotationlab.page.classroom.model.ClassState;
import rotationlab.page.classroom.model.ClassUrlCodec;
import rotationlab.page.classroom.model.GradingCache;
import rotationlab.page.classroom.model.SubmissionLog;
import rotationlab.page.classroom.model.SubmissionLogCodec;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** The entry point of class.html, where a teacher creates an assignment and reads its results. */
public final class ClassPage implements PageController, AutosaveController.AutosaveClient {
    private final AppShell shell = new AppShell(this);
    final Store<ClassState> store = new Store<>(shell, ClassState.of(Assignment.DEFAULT));
    private final AutosaveController autosave = new AutosaveController(shell, this);
    final SubmissionRepository repository = new SubmissionRepository(shell, autosave, store);
    final GradingCache gradingCache = new GradingCache();
    private final AssignmentEditorPanel editorPanel = new AssignmentEditorPanel(shell, this);
    private final DistributionPanel distributionPanel = new DistributionPanel(shell, this);
    private final SubmissionImportPanel importPanel = new SubmissionImportPanel(shell, this);
    private final GradebookPanel gradebookPanel = new GradebookPanel(shell, this);
    private final WorksheetsView sheets = new WorksheetsView(shell);
    private final PrintControls printControls = new PrintControls(shell, this::setPrintMode);

    private boolean editUndoable;
    private boolean resultsFirst;
    private @Nullable Assignment savedDraft;
    private @Nullable Worksheets worksheets;

    private ClassPage() {}

    public static void main(String[] args) {
        new ClassPage().shell.startPage();
    }

    /** Stores, autosaves and renders an edit of the assignment. The result is a new assignment, with a fresh seed. */
    void applyEdit(ClassState edited) {
        commitDraft(edited.withFreshSeed(Math.random()));
    }

    /** Like {@link #applyEdit}, and shows an Undo prompt until the next edit. */
    void applyUndoableEdit(ClassState edited, Message confirmation) {
        Assignment previous = store.getState().assignment();
        applyEdit(edited);
        suppressSecondClick();
        editUndoable = true;
        shell.showPrompt(confirmation, Message.of("class.undo"), () -> {
            suppressSecondClick();
            autosave.keepVersion();
            commitDraft(store.getState().withAssignment(previous));
            autosave.keepVersion();
        });
    }

    /** Saves the draft as a version that no later edit replaces, because students may now have its link. */
    void keepDistributedDraft() {
        if (store.getState().draft()) {
            if (!store.getState().assignment().equals(savedDraft)) {
                saveDraft();
            }
            autosave.keepVersion();
        }
    }

    /** Deletes submissions for the current assignment, and offers Undo. */
    void deleteSubmissions(Set<String> tokens) {
        suppressSecondClick();
        repository.deleteSubmissions(store.getState().assignment(), tokens, previous -> {
            importPanel.clearInput();
            editUndoable = false;
            shell.showPrompt(Message.of("class.deleted").with("count", tokens.size()), Message.of("class.undo"), () -> {
                suppressSecondClick();
                repository.restoreLog(previous);
            });
            Dom.getElement("results-title").focus();
            Dom.scrollIntoView(Dom.getElement("offer-accept"));
        });
    }

    @Override
    public void readUrl(UrlParameterReader parameters) {
        String lastUrl = HistorySync.getLastUrl(AppShell.getPageName());
        ClassState state =
                ClassUrlCodec.readState(parameters, PageUrl.createReader(lastUrl, shell.getLocalizer()), Math.random());
        store.loadState(state.withLogs(store.getState().logs()));
        savedDraft = null;
        if (state.logs().isEmpty()) {
            repository.loadLogs(() -> {});
        } else {
            repository.appendLogs(state.logs());
        }
        if (state.draft() && parameters.hasKey("add")) {
            autosave.continueOwnRecord();
            saveDraft();
        }
        if (state.draft() || !state.logs().isEmpty()) {
            // Writes the seed to the URL and removes "add" and any submissions, so that a reload repeats nothing.
            shell.notifyChanged();
        }
    }

    @Override
    public void writeUrl(UrlParameterWriter parameters) {
        ClassUrlCodec.writeState(
                store.getState(), parameters, shell.getLocalizer().getDecimalConverter());
    }

    @Override
    public void writeShareUrl(UrlParameterWriter parameters) {
        ClassUrlCodec.writeShareLink(
                store.getState(), parameters, shell.getLocalizer().getDecimalConverter());
    }

    @Override
    public Message getShareNote() {
        return Message.of("class.shareNote");
    }

    /** A draft is one document through all its edits. Any other assignment is identified by its token. */
    @Override
    public String getDocumentId() {
        return store.getState().draft()
                ? "draft"
                : AssignmentSerializer.encodeToken(
                        store.getState().assignment(), shell.getLocalizer().getDecimalConverter());
    }

    /** Restores only the assignment: the repository reads the submissions of all records. */
    @Override
    public void restoreData(SaveData saveData) {
        try {
            SubmissionLog log = SubmissionLogCodec.parseLogs(saveData.data(), shell.getLocalizer())
                    .get(0);
            savedDraft = log.assignment();
            store.loadState(
                    log.entries().isEmpty()
                            ? store.getState().withAssignment(log.assignment())
                            : store.getState().showResults(log.assignment()));
        } catch (InvalidInputException exception) {
            shell.showErrors(List.of(exception.getReason()));
        }
    }

    @Override
    public boolean isShowing(String data) {
        return data.startsWith(formatDraft());
    }

    @Override
    public void handleRecordsChanged() {
        savedDraft = null;
        importPanel.clearInput();
        repository.publishChange(() -> {});
    }

    @Override
    public void writeBackupUrl(UrlParameterWriter parameters) {
        parameters.put(ClassUrlCodec.UNSAVED_DATA_KEY, repository.formatBackup());
    }

    @Override
    public boolean shouldOfferFile(int linkLength) {
        return linkLength > ShareDialog.MAX_URL_LENGTH && SubmissionLogCodec.hasEntries(repository.formatBackup());
    }

    /** The import panel can read this file's submissions back. */
    @Override
    public void saveFile() {
        Download.saveText(repository.formatBackup(), "rotation-lab-links.txt", "text/plain");
    }

    @Override
    public void renderPage() {
        ClassState state = store.getState();
        if (store.consumeChange()) {
            boolean showsWorksheets =
                    state.printMode() != PrintMode.NONE && state.assignment().countTasks() > 0;
            Dom.setAttribute(Dom.getRoot(), "data-view", showsWorksheets ? "sheets" : "class");
            worksheets = showsWorksheets ? state.createWorksheets(shell.getLocalizer()) : null;
            printControls.renderControls(state.printMode(), state.variantCount());
            distributionPanel.renderPanel();
            importPanel.renderPanel();
            gradebookPanel.renderPanel();
            editorPanel.renderPanel();
            // Never reversed, so that deleting the results or editing the assignment does not rearrange the page.
            if (!resultsFirst && !state.logs().isEmpty()) {
                resultsFirst = true;
                moveAfter(Dom.getElement("set-work"), Dom.getElement("marking"));
            }
        }
        sheets.renderSheets(worksheets);
    }

    private void commitDraft(ClassState next) {
        if (editUndoable) {
            editUndoable = false;
            shell.dismissPrompt();
        }
        store.loadState(next);
        saveDraft();
        shell.notifyChangedAndRender();
    }

    private void saveDraft() {
        Localizer localizer = shell.getLocalizer();
        Assignment assignment = store.getState().assignment();
        Message title = Message.of("class.saved.assignment").with("assignment", assignment.formatTitle(localizer));
        savedDraft = assignment;
        autosave.saveDocument(new SaveData(title.formatWith(localizer), formatDraft()));
    }

    private String formatDraft() {
        return SubmissionLogCodec.formatLogs(
                List.of(new SubmissionLog(store.getState().assignment(), List.of())),
                shell.getLocalizer().getDecimalConverter());
    }

    private void setPrintMode(PrintMode printMode, int variantCount) {
        store.dispatchAndRender(current -> current.withPrintMode(printMode, variantCount));
    }

    /** Ignores the rest of a double click, because its first click has moved another control under the pointer. */
    @JSBody(script = """
            var listener = function(event) {
              if (event.detail > 1) {
                event.preventDefault();
                event.stopPropagation();
              } else {
                document.removeEventListener('click', listener, true);
              }
            };
            document.addEventListener('click', listener, true);
            """)
    static native void suppressSecondClick();

    /** Changes the DOM order, so that the tab order follows the visual order, and retains the focus. */
    @JSBody(
            params = {"element", "predecessor"},
            script = "var focused = document.activeElement; predecessor.after(element); if (focused) focused.focus();")
    private static native void moveAfter(HTMLElement element, HTMLElement predecessor);
}
