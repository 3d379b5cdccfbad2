package rotationlab.page.classroom.dom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.Download;
import rotationlab.browser.shell.AppShell;
import rotationlab.display.VirtualNode;
import rotationlab.exercise.grading.Attempt;
import rotationlab.exercise.view.TaskReviewView;
import rotationlab.math.Vec2;
import rotationlab.page.classroom.model.Gradebook;
import rotationlab.page.classroom.model.Gradebook.GradeRow;
import rotationlab.page.classroom.model.GradebookCsv;
import rotationlab.page.classroom.model.SubmissionLog;
import rotationlab.page.classroom.model.SubmissionLog.LogEntry;
import rotationlab.page.classroom.view.GradebookView;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** The chart of mistakes, the table of scores, and the dialog in which either opens a student's attempt. */
final class GradebookPanel {
    private final AppShell shell;
    private final ClassPage page;
    private final DomPatcher chart = new DomPatcher("chart");
    private final DomPatcher grid = new DomPatcher("results");
    private final DomPatcher review = new DomPatcher("work-review");
    private Gradebook gradebook = new Gradebook(List.of(), 0);
    private @Nullable SubmissionLog renderedLog;
    private String renderedLanguage = "";
    private @Nullable GradeRow openRow;

    GradebookPanel(AppShell shell, ClassPage page) {
        this.shell = shell;
        this.page = page;
        Dom.addListener(Dom.getElement("results"), "click", this::handleTableClick);
        Dom.addListener(Dom.getElement("results"), "keydown", GradebookPanel::moveFocus);
        Dom.addListener(Dom.getElement("chart"), "click", this::openExample);
        Dom.addClickListener("work-close", () -> Dom.closeDialog(Dom.getElement("work")));
        addRowAction("work-remove", this::deleteRow);
        addRowAction("work-separate", row -> reviseEntries(row.toggleSeparate()));
        addRowAction("work-copy", row -> changeCopyCount(row, 1));
        Dom.addSingleClickListener(
                "delete-results",
                () -> page.deleteSubmissions(
                        page.store.getState().getCurrentLog().getTokens()));
        Dom.addClickListener(
                "csv",
                () -> Download.saveText(
                        GradebookCsv.formatGradebook(gradebook, shell.getLocalizer()),
                        "rotation-lab-marks.csv",
                        "text/csv"));
    }

    void renderPanel() {
        Localizer localizer = shell.getLocalizer();
        SubmissionLog log = page.store.getState().getCurrentLog();
        if (log.equals(renderedLog) && localizer.getLanguageCode().equals(renderedLanguage)) {
            return;
        }
        renderedLog = log;
        renderedLanguage = localizer.getLanguageCode();
        JSObject collator = createCollator(localizer.getLanguageCode());
        gradebook = Gradebook.of(
                log,
                token -> page.gradingCache.gradeToken(token, localizer),
                (one, other) -> compareNames(collator, one, other));
        GradebookView view = new GradebookView(gradebook, localizer);
        List<VirtualNode> bars = view.renderMistakeChart();
        chart.patchContent(bars);
        grid.patchContent(gradebook.rows().isEmpty() ? new ArrayList<>() : view.renderTable());
        Dom.setVisible("gradebook", !log.entries().isEmpty());
        Dom.setText(
                "results-assignment",
                log.entries().isEmpty() ? "" : log.assignment().formatTitle(localizer));
        Dom.setVisible("damaged-results", gradebook.damagedCount() > 0);
        Dom.setText(
                "damaged-results",
                Message.of("class.gradebook.damaged")
                        .with("count", gradebook.damagedCount())
                        .formatWith(localizer));
        Dom.setVisible("no-mistakes", bars.isEmpty());
        Dom.setVisible("chart-note", !bars.isEmpty());
        Dom.setText("class-size", view.formatSummary());
    }

    private void handleTableClick(DomEvent event) {
        String rowIndex = Dom.getClosestAttribute(event, "data-row");
        if (rowIndex.isEmpty()) {
            return;
        }
        GradeRow row = gradebook.rows().get(Dom.parseInteger(rowIndex));
        String cell = Dom.getClosestAttribute(event, "data-cell");
        if (!cell.isEmpty()) {
            int task = Dom.parseInteger(cell);
            Message title = Message.of("class.review.title")
                    .with("name", row.graded().getStudentName())
                    .with("task", Message.of("practice.task").with("number", task + 1));
            Attempt attempt = row.graded().submission().attempts().get(task);
            openReview(row, title, createReviewView().renderAttempt(attempt));
        } else if (!Dom.getClosestAttribute(event, "data-select-attempt").isEmpty()) {
            ClassPage.suppressSecondClick();
            reviseEntries(gradebook.selectAttempt(row));
            Dom.forEachMatch("[data-row='" + rowIndex + "'] [data-cell='0']", button -> button.focus());
        }
    }

    private void openExample(DomEvent event) {
        String index = Dom.getClosestAttribute(event, "data-tally");
        if (!index.isEmpty()) {
            Gradebook.MistakeCount mistakeCount = gradebook.countMistakes().get(Dom.parseInteger(index));
            Attempt attempt = gradebook
                    .rows()
                    .get(mistakeCount.exampleRowIndex())
                    .graded()
                    .submission()
                    .attempts()
                    .get(mistakeCount.exampleTaskIndex());
            openReview(
                    null,
                    Message.of("practice.mistake.*", mistakeCount.mistake()),
                    createReviewView().renderMistakeExample(attempt, mistakeCount.mistake()));
        }
    }

    /** With a null row the attempt is anonymous, and the dialog covers the page so that no name is visible. */
    private void openReview(@Nullable GradeRow row, Message title, VirtualNode content) {
        openRow = row;
        Dom.setText("work-title", title.formatWith(shell.getLocalizer()));
        review.patchContent(List.of(content));
        Dom.setVisible("work-actions", row != null);
        if (row != null) {
            Dom.setVisible("work-separate", !row.copy() && (row.isSeparate() || gradebook.countAttempts(row) > 1));
            Dom.setText(
                    "work-separate",
                    shell.getLocalizer().getText(row.isSeparate() ? "class.review.merge" : "class.review.separate"));
        }
        Dom.setAttribute(Dom.getElement("work"), "class", row == null ? "example" : "");
        Dom.openDialog(Dom.getElement("work"));
    }

    private TaskReviewView createReviewView() {
        return new TaskReviewView(
                shell.getLocalizer(), page.store.getState().assignment().axes());
    }

    /** Makes the dialog's button {@code id} close it and apply {@code action} to its row. */
    private void addRowAction(String id, Consumer<GradeRow> action) {
        Dom.addSingleClickListener(id, () -> {
            Dom.closeDialog(Dom.getElement("work"));
            ClassPage.suppressSecondClick();
            if (openRow != null) {
                action.accept(openRow);
            }
        });
    }

    /** Where several students share the row's token, only one of them is removed. */
    private void deleteRow(GradeRow row) {
        if (row.entries().get(0).copyCount() > 0) {
            changeCopyCount(row, -1);
            Dom.getElement("results-title").focus();
        } else {
            page.deleteSubmissions(
                    new SubmissionLog(row.graded().submission().assignment(), row.entries()).getTokens());
        }
    }

    private void changeCopyCount(GradeRow row, int delta) {
        LogEntry entry = row.entries().get(0);
        reviseEntries(List.of(entry.withCopyCount(entry.copyCount() + delta)));
    }

    private void reviseEntries(List<LogEntry> entries) {
        page.repository.appendLogs(
                List.of(new SubmissionLog(page.store.getState().assignment(), entries)));
        shell.renderNow();
    }

    /** Roving focus: each row has one tab stop, and the arrow keys move between cells. */
    private static void moveFocus(DomEvent event) {
        String cell = Dom.getClosestAttribute(event, "data-cell");
        Vec2 direction = event.getArrowDirection();
        if (!cell.isEmpty() && direction != null) {
            int row = Dom.parseInteger(Dom.getClosestAttribute(event, "data-row")) - (int) direction.z();
            int task = Dom.parseInteger(cell) + (int) direction.x();
            Dom.forEachMatch("[data-row='" + row + "'] [data-cell='" + task + "']", button -> button.focus());
            event.preventDefault();
        }
    }

    /** Locale-aware and numeric: Ł sorts after L, and 10 after 9. */
    @JSBody(params = "language", script = "return new Intl.Collator(language, {numeric: true});")
    private static native JSObject createCollator(String localizer);

    @JSBody(
            params = {"collator", "one", "other"},
            script = "return collator.compare(one, other);")
    private static native int compareNames(JSObject collator, String one, String other);
}
