package rotationlab.page.practice.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.BrowserDecimalConverter;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.PageUrl;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.storage.AutosaveController;
import rotationlab.browser.storage.SaveData;
import rotationlab.browser.storage.StudentSession;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentSerializer;
import rotationlab.exercise.assignment.AssignmentUrlCodec;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.assignment.Submission;
import rotationlab.exercise.scorm.ScormSession;
import rotationlab.page.practice.model.PracticeUrlCodec;
import rotationlab.page.practice.model.SavedSubmissions;
import rotationlab.text.InvalidInputException;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/**
 * The page as an LMS launches it from a SCORM package, with the assignment's token in its HTML. The work is never in
 * the URL. A copy stays on the device, under the LMS's student id and attempt, until a launch shows that the LMS has it.
 */
final class ScormLaunch {
    private final AppShell shell;
    private final PracticePage page;
    private final String token;
    private final ScormSession session = new ScormSession(new ScormApi(), BrowserDecimalConverter.INSTANCE);

    /** The name under which the copies are stored; "" until the attempt is open. */
    private String owner = "";

    private ScormLaunch(AppShell shell, PracticePage page, String token) {
        this.shell = shell;
        this.page = page;
        this.token = token;
        Dom.addListener(Window.current(), "pagehide", event -> {
            session.finish();
            StudentSession.signOut();
        });
        Dom.addListener(Window.current(), "offline", event -> renderStatus());
        Dom.addListener(Window.current(), "online", event -> {
            session.resendSubmission();
            renderStatus();
        });
        Dom.addClickListener("course-link", () -> page.goTo(state -> state.withTaskNumber(PracticeState.RESULT)));
    }

    static @Nullable ScormLaunch createIfPackaged(AppShell shell, PracticePage page) {
        String token = Dom.getElement("packaged-set").getAttribute("content");
        return token.isEmpty() ? null : new ScormLaunch(shell, page, token);
    }

    boolean isConnected() {
        return session.isConnected();
    }

    /** Opens the LMS's attempt, once. If there is no LMS, it opens the assignment as embedded homework. */
    void openAssignment(UrlParameterReader parameters, SubmissionController submissions) {
        try {
            Assignment assignment = AssignmentSerializer.decodeToken(token, shell.getLocalizer());
            if (!isConnected()) {
                PracticeState linked = PracticeUrlCodec.readState(parameters);
                boolean isOwnWork =
                        linked.student() != null && linked.assignment().equals(assignment);
                submissions.openState(isOwnWork ? linked : PracticeState.forClass(assignment));
            } else if (owner.isEmpty()) {
                owner = "lms:" + session.getStudentId();
                page.store.loadState(session.openAttempt(
                        assignment,
                        StudentNameForm.normaliseName(session.getStudentName()),
                        AutosaveController.createId(),
                        shell.getLocalizer()));
                submissions.clearSession();
                mergeCopies(true);
            }
        } catch (InvalidInputException exception) {
            parameters.getErrors().add(exception.getReason());
        }
    }

    /** Call after every response or hint. */
    void saveWork() {
        if (session.getStatus() != ScormSession.SessionStatus.REVIEWING) {
            addCopy();
            sendWork();
            mergeCopies(false);
        }
    }

    private void addCopy() {
        SaveData saveData = page.createSaveData();
        page.autosave.addRecord(
                getCopyId(), PageUrl.of("practice.html", PageUrl.parseFragment(saveData.data())), saveData);
    }

    private void sendWork() {
        PracticeState state = page.store.getState();
        Submission submission = state.toSubmission();
        if (submission != null && !state.listAssignmentAttempts().isEmpty()) {
            session.recordSubmission(submission);
        }
    }

    /** Merges and sends what another session left unsent, and deletes the copies that are no longer needed. */
    private void mergeCopies(boolean isLaunch) {
        StudentSession.signIn(owner);
        page.autosave.listRecords(records -> {
            String copyId = getCopyId();
            records.removeIf(record -> !record.getSubject().equals(copyId));
            SavedSubmissions saved = page.parseSubmissions(records);
            Submission merged = saved.mergeLatestAttempt();
            boolean changed = false;
            if (merged != null && session.isConfirmed(merged)) {
                page.autosave.deleteRecords(records, () -> {});
            } else if (merged != null && session.getStatus() != ScormSession.SessionStatus.REVIEWING) {
                changed = page.mergeSubmission(merged);
                if (records.size() > 1
                        && page.autosave.isSafe()
                        && saved.copies().size() == records.size()
                        && merged.equals(saved.copies().get(0))) {
                    page.autosave.deleteRecords(records.subList(1, records.size()), () -> {});
                }
            }
            if (changed && isLaunch) {
                page.store.dispatchAndRender(
                        state -> state.withTaskNumber(PracticeState.RESULT).goToNextTask());
            }
            if (changed || isLaunch) {
                sendWork();
                renderStatus();
            }
        });
    }

    private String getCopyId() {
        UrlParameterWriter parameters = new UrlParameterWriter(BrowserDecimalConverter.INSTANCE);
        parameters.put(AssignmentUrlCodec.KEY, token);
        parameters.put("student", owner);
        parameters.put("attempt", session.getAttemptId());
        return PageUrl.of("scorm", parameters);
    }

    void renderStatus() {
        ScormSession.SessionStatus status = session.getStatus();
        PracticeState state = page.store.getState();
        Submission submission = state.toSubmission();
        boolean confirmed = submission != null && session.isConfirmed(submission);
        boolean recording = status == ScormSession.SessionStatus.RECORDING;
        Dom.setAttribute(Dom.getRoot(), "data-course", status.key());
        Dom.setVisible("course", !recording && submission != null);
        Dom.setText("course-note", shell.getLocalizer().getText("class.lms.*", status));
        Dom.setVisible("course-link", state.taskNumber() != PracticeState.RESULT);
        Dom.setVisible("to-send", !recording && !confirmed);
        Dom.setVisible(
                "course-sent",
                recording && !confirmed && !state.listAssignmentAttempts().isEmpty());
        Dom.setVisible("course-confirmed", confirmed);
    }
}
