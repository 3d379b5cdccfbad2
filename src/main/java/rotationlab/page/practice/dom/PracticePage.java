package rotationlab.page.practice.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.PageUrl;
import rotationlab.browser.exercise.WorksheetsView;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.PageController;
import rotationlab.browser.shell.Store;
import rotationlab.browser.storage.AutosaveController;
import rotationlab.browser.storage.SaveData;
import rotationlab.browser.storage.SavedWorkRecord;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.assignment.Submission;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.report.ProgressView;
import rotationlab.exercise.worksheet.PrintMode;
import rotationlab.exercise.worksheet.Worksheets;
import rotationlab.page.practice.model.PracticeUrlCodec;
import rotationlab.page.practice.model.SavedSubmissions;
import rotationlab.text.DecimalConverter;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** The entry point of practice.html: it holds the state, and shows a task, the result or the worksheets. */
public final class PracticePage implements PageController, AutosaveController.AutosaveClient {
    /** Saved data is this version followed by the page's URL fragment. */
    private static final String SAVE_FORMAT_VERSION = "1";

    private final AppShell shell = new AppShell(this);
    final Store<PracticeState> store = new Store<>(shell, PracticeState.EMPTY_CLASS_ASSIGNMENT);
    final AutosaveController autosave = new AutosaveController(shell, this);
    final SubmissionController submissions = new SubmissionController(shell, this);
    private final LevelPath levelPath = new LevelPath(shell, this);
    private final AssignmentControls controls = new AssignmentControls(shell, this);
    private final StudentNameForm nameForm = new StudentNameForm(shell, this);
    private final TaskView taskView = new TaskView(shell, this);
    private final ResultView resultView = new ResultView(shell, this);
    private final WorksheetsView sheets = new WorksheetsView(shell);
    private final @Nullable ScormLaunch launch = ScormLaunch.createIfPackaged(shell, this);

    private @Nullable Worksheets worksheets;

    private PracticePage() {}

    public static void main(String[] args) {
        PracticePage page = new PracticePage();
        page.shell.startPage();
        page.levelPath.loadProgress();
    }

    /** Opens a task, or the result, and puts the focus where work on it begins. */
    void goTo(UnaryOperator<PracticeState> action) {
        store.dispatchAndRender(action);
        if (store.getState().taskNumber() == PracticeState.RESULT) {
            Dom.getElement("score").focus();
        } else {
            taskView.focusInput();
        }
    }

    /** Opens another assignment in a new history entry, so that Back returns to the current task or result. */
    void openAssignment(Assignment assignment) {
        if (!assignment.equals(store.getState().assignment())) {
            shell.pushHistoryEntry();
        }
        goTo(state -> state.withAssignment(assignment));
    }

    /** This page's URL. An LMS may have added a query string about the student's session, which is omitted. */
    String buildUrl(UrlParameterWriter parameters) {
        String currentUrl = PageUrl.getCurrentUrl();
        return PageUrl.of(
                launch != null && currentUrl.contains("?")
                        ? currentUrl.substring(0, currentUrl.indexOf('?'))
                        : currentUrl,
                parameters);
    }

    @Override
    public void readUrl(UrlParameterReader parameters) {
        if (launch == null) {
            submissions.openState(PracticeUrlCodec.readState(parameters).withOtherAssignmentsFrom(store.getState()));
        } else {
            launch.openAssignment(parameters, submissions);
        }
        controls.discardInput();
        nameForm.discardInput();
        taskView.discardInput();
    }

    @Override
    public void writeUrl(UrlParameterWriter parameters) {
        if (!isInCourse()) {
            writeBackupUrl(parameters);
        }
    }

    @Override
    public void writeBackupUrl(UrlParameterWriter parameters) {
        PracticeUrlCodec.writeState(store.getState(), parameters, getDecimalConverter());
    }

    @Override
    public void writeShareUrl(UrlParameterWriter parameters) {
        PracticeUrlCodec.writeShareLink(store.getState(), parameters, getDecimalConverter());
    }

    @Override
    public Message getShareNote() {
        return Message.of("practice.shareLink");
    }

    @Override
    public String getDocumentId() {
        return isInCourse() ? "" : computeDocumentId(store.getState());
    }

    @Override
    public boolean resumesAutomatically() {
        return store.getState().student() != null;
    }

    @Override
    public void handleRecordsChanged() {
        levelPath.loadProgress();
    }

    /** A class assignment is restored by {@link SubmissionController}, from all of its records. */
    @Override
    public void restoreData(SaveData saveData) {
        PracticeState savedState = parseSaveData(saveData.data());
        if (!savedState.classAssignment() && !store.getState().classAssignment()) {
            store.loadState(
                    computeDocumentId(savedState).equals(getDocumentId())
                            ? store.getState().mergeProgress(savedState)
                            : savedState.withOtherAssignmentsFrom(store.getState()));
        }
    }

    @Override
    public boolean isShowing(String data) {
        PracticeState savedState = parseSaveData(data);
        return store.getState().mergeProgress(savedState).equals(store.getState())
                && savedState.listAssignmentAttempts().size()
                        == store.getState().listAssignmentAttempts().size();
    }

    @Override
    public void renderPage() {
        PracticeState state = store.getState();
        boolean printing = state.printMode() != PrintMode.NONE;
        boolean working = !state.needsName() && !printing && state.taskNumber() != PracticeState.RESULT;
        boolean changed = store.consumeChange();
        levelPath.renderPath(changed);
        if (changed) {
            String view = state.needsName() ? "name" : printing ? "sheets" : working ? "task" : "result";
            showView(view, state.classAssignment());
            controls.renderControls();
            nameForm.renderForm();
            worksheets = printing
                    ? state.assignment().createWorksheets(state.printMode(), state.variantCount(), shell.getLocalizer())
                    : null;
            if (launch != null) {
                launch.renderStatus();
            }
            if (working) {
                taskView.renderTask();
            } else if (view.equals("result")) {
                resultView.renderResult();
            } else if (state.needsName()) {
                clearStudentContent();
            }
        }
        if (working) {
            taskView.paintFigure();
        }
        sheets.renderSheets(worksheets);
    }

    /** What is shown depends on the {@code hidden} attribute, and not on the style sheet. */
    private static void showView(String view, boolean classAssignment) {
        Dom.setAttribute(Dom.getRoot(), "data-view", view);
        Dom.setAttribute(Dom.getRoot(), "data-set", classAssignment ? "class" : "free");
        boolean printing = view.equals("sheets");
        setMatchesVisible("#name", view.equals("name"));
        setMatchesVisible("#plot, #task", view.equals("task"));
        setMatchesVisible("#result", view.equals("result"));
        setMatchesVisible("#panel", view.equals("task") || view.equals("result"));
        setMatchesVisible(".printing, #sheets", printing);
        setMatchesVisible("#worksheets, #levels, #example", !printing && !classAssignment);
        setMatchesVisible(".in-class", classAssignment && !view.equals("name"));
        setMatchesVisible(".alone, #share, .top a", !classAssignment);
    }

    private static void setMatchesVisible(String selector, boolean visible) {
        Dom.forEachMatch(selector, element -> element.setHidden(!visible));
    }

    /** Leaves nothing of the previous student in the hidden parts of the page. */
    private void clearStudentContent() {
        taskView.clearContent();
        resultView.clearContent();
        autosave.clearDialog();
        for (String id : List.of("announcement", "share-link", "share-frame")) {
            Dom.setText(id, "");
        }
    }

    /** Stores {@code next} in the state, on the device and in the LMS, and renders it. */
    void saveAttempt(Attempt next) {
        PracticeState previous = store.getState();
        store.loadState(previous.withAttempt(next));
        if (launch != null && launch.isConnected()) {
            launch.saveWork();
        } else if (previous.classAssignment()) {
            submissions.saveWork(previous);
        } else {
            saveState();
            levelPath.recordProgress();
        }
        shell.notifyChangedAndRender();
    }

    void saveState() {
        autosave.saveDocument(createSaveData());
    }

    SaveData createSaveData() {
        UrlParameterWriter parameters = new UrlParameterWriter(getDecimalConverter());
        writeBackupUrl(parameters);
        return new SaveData(
                ProgressView.formatSummary(store.getState(), shell.getLocalizer()),
                PageUrl.of(SAVE_FORMAT_VERSION, parameters));
    }

    PracticeState parseSaveData(String data) {
        return PracticeUrlCodec.readState(PageUrl.createReader(data, shell.getLocalizer()));
    }

    /** Omits any record that does not hold a submission for the open assignment. */
    SavedSubmissions parseSubmissions(List<SavedWorkRecord> records) {
        List<Submission> copies = new ArrayList<>();
        for (SavedWorkRecord record : records) {
            Submission copy = parseSaveData(record.getData()).toSubmission();
            if (copy != null && copy.assignment().equals(store.getState().assignment())) {
                copies.add(copy);
            }
        }
        return new SavedSubmissions(copies);
    }

    /** Merges a saved copy of the open attempt into the state, and returns whether that changed any task. */
    boolean mergeSubmission(@Nullable Submission saved) {
        if (saved == null) {
            return false;
        }
        PracticeState state = store.getState();
        PracticeState merged = state.needsName()
                ? PracticeState.resumeSubmission(saved)
                : state.mergeProgress(PracticeState.of(saved));
        if (merged.attempts().equals(state.attempts())) {
            return false;
        }
        if (state.needsName() || !merged.getCurrentAttempt().equals(state.getCurrentAttempt())) {
            taskView.discardInput();
        }
        store.dispatchAndRender(current -> merged);
        return true;
    }

    boolean isPackaged() {
        return launch != null;
    }

    /** Whether an LMS identifies the student and stores the work. */
    boolean isInCourse() {
        return launch != null && launch.isConnected();
    }

    private String computeDocumentId(PracticeState state) {
        if (state.needsName()) {
            return "";
        }
        UrlParameterWriter parameters = new UrlParameterWriter(getDecimalConverter());
        PracticeUrlCodec.writeDocumentId(state, parameters, getDecimalConverter());
        return PageUrl.of("set", parameters);
    }

    private DecimalConverter getDecimalConverter() {
        return shell.getLocalizer().getDecimalConverter();
    }
}
