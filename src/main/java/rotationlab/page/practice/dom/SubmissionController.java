package rotationlab.page.practice.dom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.SessionStore;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.HistorySync;
import rotationlab.browser.storage.StudentSession;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.assignment.Student;
import rotationlab.exercise.assignment.Submission;
import rotationlab.page.practice.model.SavedSubmissions;
import rotationlab.text.Message;

/**
 * Signs a student in to a class assignment and out again, and keeps the tab's work merged with that student's other
 * copies on the device, so that no tab or link can win back a first try or hide a hint.
 */
final class SubmissionController {
    private final AppShell shell;
    private final PracticePage page;

    /** Work that left the screen and may not be in storage, by normalised name. The same name resumes it. */
    private final Map<String, Submission> unsavedSubmissions = new HashMap<>();

    private boolean firstOpening = true;

    SubmissionController(AppShell shell, PracticePage page) {
        this.shell = shell;
        this.page = page;
        Dom.addListener(Window.current(), "focus", event -> mergeSavedWork(false));
        // The back/forward cache restores the page as it was, also after its student has signed out.
        Dom.addListener(Window.current(), "pageshow", event -> {
            if (event.isPersisted() && !page.isInCourse() && isSignedOut(page.store.getState())) {
                signOut();
            }
        });
    }

    /**
     * Loads the state that a URL holds. A newly opened submission link signs its student in. A history entry does not,
     * and neither does a restored frame, because the next student would see it too.
     */
    void openState(PracticeState linked) {
        boolean isHistoryEntry = !shell.getHistory().getBookmark().isEmpty();
        boolean isRestoredFrame = isHistoryEntry && firstOpening && HistorySync.isFramed();
        firstOpening = false;
        page.store.loadState(linked);
        Submission submission = linked.toSubmission();
        if (submission != null && isRestoredFrame) {
            unsavedSubmissions.put(submission.student().getNormalisedName(), submission);
            showNameForm();
        } else if (linked.needsName() || (isHistoryEntry && isSignedOut(linked))) {
            showNameForm();
        } else if (submission != null) {
            shell.getHistory().setBookmark(page.getDocumentId());
            mergeSavedWork(false);
        }
    }

    /** Starts the assignment as {@code student}, or resumes their latest attempt. */
    void signIn(Student student) {
        Assignment assignment = page.store.getState().assignment();
        Submission unsaved = unsavedSubmissions.remove(student.getNormalisedName());
        Submission submission = unsaved != null && unsaved.assignment().equals(assignment)
                ? unsaved
                : Submission.createEmpty(assignment, student);
        page.goTo(state -> PracticeState.resumeSubmission(submission));
        mergeSavedWork(true);
    }

    /** Returns to the name form. The work stays on the device, under its name. */
    void signOut() {
        Submission submission = page.store.getState().toSubmission();
        if (submission != null && !page.autosave.isSafe()) {
            unsavedSubmissions.put(submission.student().getNormalisedName(), submission);
        }
        showNameForm();
        shell.showErrors(List.of());
        shell.announceText("");
        shell.notifyChangedAndRender();
        Dom.getElement("student").focus();
    }

    /** Starts the next attempt. It is saved at once, so that no other tab can continue the previous one. */
    void startNextAttempt() {
        Submission submission = page.store.getState().toSubmission();
        if (submission != null) {
            page.goTo(state -> PracticeState.of(submission.createNextAttempt()));
            saveWork(page.store.getState());
        }
    }

    /**
     * Saves the current state, and then reconciles it with what other tabs had saved.
     *
     * @param previous the state before the change, which is restored if its attempt has been superseded
     */
    void saveWork(PracticeState previous) {
        listSavedWork(saved -> {
            Submission latest = saved.mergeLatestAttempt();
            if (latest != null && latest.attemptNumber() > previous.attemptNumber()) {
                page.store.loadState(previous);
                page.saveState();
                page.goTo(state -> PracticeState.resumeSubmission(latest));
                shell.showErrors(
                        List.of(Message.of("practice.restart.superseded").with("number", latest.attemptNumber())));
            } else if (page.mergeSubmission(saved.mergeAttempt(previous.attemptNumber()))) {
                page.saveState();
            }
        });
        page.saveState();
    }

    /** Removes the student's name and answers from session storage, the URL and the history entry. */
    void clearSession() {
        StudentSession.signOut();
        SessionStore.removeContaining("student=");
        SessionStore.removeContaining(Submission.KEY + "=");
        shell.getHistory().setBookmark("");
        // The header's link to this page holds the URL at which the tab last left it.
        Dom.forEachMatch("nav [data-page=practice]", link -> link.setAttribute("href", "practice.html"));
    }

    private void showNameForm() {
        page.store.loadState(PracticeState.forClass(page.store.getState().assignment()));
        clearSession();
    }

    /** If {@code opensLatestAttempt} is false, an earlier attempt stays on screen, for its student to read or submit. */
    private void mergeSavedWork(boolean opensLatestAttempt) {
        listSavedWork(saved -> {
            int attemptNumber = page.store.getState().attemptNumber();
            Submission latest = saved.mergeLatestAttempt();
            if (opensLatestAttempt && latest != null && latest.attemptNumber() > attemptNumber) {
                page.goTo(state -> PracticeState.resumeSubmission(latest));
            } else if (page.mergeSubmission(saved.mergeAttempt(attemptNumber)) && opensLatestAttempt) {
                page.goTo(state -> state);
            }
        });
    }

    /** The callback is dropped if the tab has moved on to another student, assignment or attempt. */
    private void listSavedWork(Consumer<SavedSubmissions> callback) {
        Student student = page.store.getState().student();
        if (student == null || page.isInCourse()) {
            return;
        }
        // Another embedded assignment in this tab may have signed the student out.
        StudentSession.signIn(student.getNormalisedName());
        String documentId = page.getDocumentId();
        String prefix = documentId.substring(0, documentId.indexOf("student="));
        page.autosave.listRecords(records -> {
            if (documentId.equals(page.getDocumentId())) {
                records.removeIf(record -> !record.getSubject().startsWith(prefix)
                        || !student.getNormalisedName().equals(record.getStudent()));
                callback.accept(page.parseSubmissions(records));
            }
        });
    }

    /** Without session storage no sign-in is recorded, and a reload must still keep the work. */
    private static boolean isSignedOut(PracticeState state) {
        Student student = state.student();
        return student != null
                && SessionStore.isAvailable()
                && !student.getNormalisedName().equals(StudentSession.getName());
    }
}
