package rotationlab.page.practice.dom;

import org.teavm.jso.JSBody;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.FieldError;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.assignment.Student;
import rotationlab.exercise.report.ProgressView;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/** The name form that starts a class assignment, and the name that stays visible afterwards. */
final class StudentNameForm {
    private final AppShell shell;
    private final PracticePage page;
    private final FieldError error;

    StudentNameForm(AppShell shell, PracticePage page) {
        this.shell = shell;
        this.page = page;
        error = new FieldError(shell, "student-error");
        Dom.addClickListener("start", this::startAssignment);
        Dom.addListener(Dom.getElement("student"), "input", event -> error.clear());
        Dom.addEnterListener("student", this::startAssignment);
        Dom.addSingleClickListener("rename", page.submissions::signOut);
    }

    @JSBody(params = "name", script = "return name.normalize('NFKC');")
    static native String normaliseName(String name);

    void discardInput() {
        Dom.getField("student").setValue("");
        error.clear();
    }

    void renderForm() {
        PracticeState state = page.store.getState();
        Student student = state.student();
        int count = state.assignment().countTasks();
        Dom.setVisible("entrance", count > 0);
        Dom.setVisible("no-set", count == 0);
        Dom.setText(
                "set-size", Message.of("class.name.tasks").with("count", count).formatWith(shell.getLocalizer()));
        Dom.setText("student-name", student == null ? "" : student.name());
        Dom.setText(
                "attempt-number",
                state.attemptNumber() == 1 ? "" : ProgressView.formatAttemptNumber(state, shell.getLocalizer()));
        Dom.setVisible("rename", !page.isInCourse());
        if (student != null) {
            discardInput();
        }
        error.renderMessage();
    }

    private void startAssignment() {
        try {
            page.submissions.signIn(
                    Student.parse(normaliseName(Dom.getField("student").getValue())));
        } catch (InvalidInputException exception) {
            error.showMessage("student", exception.getReason());
            Dom.getElement("student").focus();
        }
    }
}
