package rotationlab.page.practice.dom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.PageUrl;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.Store;
import rotationlab.browser.storage.SavedWorkRecord;
import rotationlab.exercise.assignment.PracticeState;
import rotationlab.exercise.task.Level;
import rotationlab.page.practice.model.LevelProgress;
import rotationlab.page.practice.view.LevelPathView;
import rotationlab.page.practice.view.WorkedExampleView;
import rotationlab.text.Message;

/** The path of levels with the progress saved on this device, and the dialog with the open level's worked example. */
final class LevelPath {
    /** Reading a record regenerates its tasks, so only the newest records of each level are read. */
    private static final int MAX_RECORDS_PER_LEVEL = 10;

    private final AppShell shell;
    private final PracticePage page;
    private final Store<LevelProgress> progress;
    private final DomPatcher levels = new DomPatcher("levels");
    private final DomPatcher example = new DomPatcher("example-content");

    LevelPath(AppShell shell, PracticePage page) {
        this.shell = shell;
        this.page = page;
        progress = new Store<>(shell, LevelProgress.NONE);
        Dom.addOptionClickListener(
                "levels",
                "data-level",
                Level.values(),
                level -> page.openAssignment(page.store.getState().assignment().withLevel(level)));
        Dom.addClickListener("example", this::openExample);
        Dom.addClickListener("example-close", () -> Dom.closeDialog(Dom.getElement("example-dialog")));
    }

    void loadProgress() {
        page.autosave.listRecords(records -> {
            records.removeIf(record -> !record.getPage().equals(AppShell.getPageName()) || record.getStudent() != null);
            LevelProgress loaded = LevelProgress.NONE;
            Map<String, Integer> recordCounts = new HashMap<>();
            for (SavedWorkRecord record : records) {
                String levelKey = Objects.requireNonNullElse(
                        PageUrl.parseFragment(record.getSubject()).get("level"), "");
                recordCounts.put(levelKey, recordCounts.getOrDefault(levelKey, 0) + 1);
                if (recordCounts.getOrDefault(levelKey, 0) <= MAX_RECORDS_PER_LEVEL) {
                    loaded = loaded.withState(page.parseSaveData(record.getData()));
                }
            }
            progress.loadState(loaded.withState(page.store.getState()));
        });
    }

    /** Call after every response, so that the level retains its progress when another is opened. */
    void recordProgress() {
        progress.loadState(progress.getState().withState(page.store.getState()));
    }

    void renderPath(boolean stateChanged) {
        PracticeState state = page.store.getState();
        if ((progress.consumeChange() || stateChanged) && !state.classAssignment()) {
            levels.patchContent(LevelPathView.renderLevels(
                    state.assignment(), progress.getState().withState(state), shell.getLocalizer()));
        }
    }

    private void openExample() {
        PracticeState state = page.store.getState();
        if (state.classAssignment()) {
            return;
        }
        WorkedExampleView view = WorkedExampleView.of(state, shell.getLocalizer());
        Dom.setText(
                "example-title",
                Message.of("practice.example.title")
                        .with("name", Message.of("practice.level.*", view.task().level()))
                        .formatWith(shell.getLocalizer()));
        example.patchContent(List.of(view.renderExample()));
        Dom.setAttribute(
                Dom.getElement("example-lesson"),
                "href",
                shell.withPreferences(PageUrl.of("index.html", view.createLessonParameters())));
        Dom.openDialog(Dom.getElement("example-dialog"));
    }
}
