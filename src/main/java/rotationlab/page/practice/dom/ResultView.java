package rotationlab.page.practice.dom;

import java.util.List;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.Download;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.Clipboard;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentResult;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.assignment.Submission;
import rotationlab.exercise.report.ResultReport;
import rotationlab.exercise.task.Level;
import rotationlab.page.practice.model.NextStepAdvice;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterWriter;

/** The result of an assignment: the score, the next step, and the report or the submission link. */
final class ResultView {
    private final AppShell shell;
    private final PracticePage page;
    private final DomPatcher advice = new DomPatcher("advice");

    ResultView(AppShell shell, PracticePage page) {
        this.shell = shell;
        this.page = page;
        Clipboard.attachCopyButton("report", shell);
        Clipboard.attachCopyButton("hand-in", shell);
        Dom.addSingleClickListener("sign-out", page.submissions::signOut);
        Dom.addSingleClickListener("restart", () -> {
            Dom.getElement("restarting").removeAttribute("open");
            page.submissions.startNextAttempt();
        });
        Dom.addSingleClickListener("resume", () -> page.goTo(state -> state.goToNextTask()));
        Dom.addSingleClickListener(
                "another",
                () -> page.openAssignment(page.store.getState().assignment().withRandomSeed(Math.random())));
        Dom.addSingleClickListener("next-level", () -> {
            Level next =
                    page.store.getState().assignment().getFirstSection().level().getNextLevel();
            if (next != null) {
                page.openAssignment(page.store.getState().assignment().withLevel(next));
            }
        });
        Dom.addClickListener("hand-in-file", () -> {
            Submission submission = page.store.getState().toSubmission();
            if (submission != null) {
                String name = submission.student().name();
                Download.saveText(
                        name + "\n" + buildSubmissionUrl(submission) + "\n",
                        "Rotation Lab - " + name + ".txt",
                        "text/plain");
            }
        });
    }

    void renderResult() {
        PracticeState state = page.store.getState();
        Localizer localizer = shell.getLocalizer();
        AssignmentResult result = AssignmentResult.of(state.attempts());
        ResultReport report = new ResultReport(result, localizer);
        Dom.setText("score", report.formatScore());
        Dom.setText("unfinished", result.isFinished() ? "" : report.formatUnfinishedTasks());
        advice.patchContent(state.assignment().axes().renameSymbols(report.renderAdvice()));
        Dom.setVisible("resume", !result.isFinished());
        Dom.setVisible("leave", state.classAssignment() && result.isFinished() && !page.isPackaged());
        Dom.setVisible("signing-out", state.classAssignment() && !page.isInCourse());
        Submission submission = state.toSubmission();
        if (submission == null) {
            UrlParameterWriter parameters = new UrlParameterWriter(localizer.getDecimalConverter());
            page.writeShareUrl(parameters);
            Dom.setText("report", report.formatPlainText(state.assignment(), page.buildUrl(parameters)));
            renderNextSteps(state.assignment(), result, localizer);
        } else {
            renderSubmission(buildSubmissionUrl(submission), result);
        }
    }

    void clearContent() {
        advice.patchContent(List.of());
        for (String id : List.of("score", "unfinished", "hand-in", "hand-in-status")) {
            Dom.setText(id, "");
        }
        Dom.getElement("restarting").removeAttribute("open");
    }

    private void renderNextSteps(Assignment assignment, AssignmentResult result, Localizer localizer) {
        NextStepAdvice nextStep = NextStepAdvice.of(assignment, result);
        Level next = assignment.getFirstSection().level().getNextLevel();
        if (next != null) {
            Message name = Message.of("practice.level.*", next);
            Dom.setText(
                    "next-level",
                    Message.of("practice.nextLevel").with("name", name).formatWith(localizer));
        }
        Dom.setVisible("next-level", nextStep == NextStepAdvice.NEXT_LEVEL);
        Dom.setVisible("another", result.isFinished() && assignment.isSeeded());
        setPrimary("another", nextStep == NextStepAdvice.NEW_ASSIGNMENT);
        setPrimary("to-world", nextStep == NextStepAdvice.WORLD);
    }

    private void renderSubmission(String url, AssignmentResult result) {
        boolean tooLong = url.length() > Submission.MAX_URL_LENGTH;
        Dom.setText("hand-in", url);
        Dom.setVisible("hand-in-long", tooLong);
        setPrimary("hand-in-copy", result.isFinished() && !tooLong);
        setPrimary("hand-in-file", result.isFinished() && tooLong);
    }

    private String buildSubmissionUrl(Submission submission) {
        UrlParameterWriter parameters =
                new UrlParameterWriter(shell.getLocalizer().getDecimalConverter());
        parameters.put(
                Submission.KEY, submission.encodeToken(shell.getLocalizer().getDecimalConverter()));
        return page.buildUrl(parameters);
    }

    private static void setPrimary(String id, boolean primary) {
        Dom.setAttribute(Dom.getElement(id), "class", primary ? "primary" : "");
    }
}
