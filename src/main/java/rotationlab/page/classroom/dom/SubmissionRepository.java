package rotationlab.page.classroom.dom;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import rotationlab.browser.dom.Callback;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.Store;
import rotationlab.browser.storage.AutosaveController;
import rotationlab.browser.storage.SaveData;
import rotationlab.browser.storage.SavedWorkRecord;
import rotationlab.exercise.assignment.Assignment;
import rotationlab.exercise.assignment.AssignmentSerializer;
import rotationlab.exercise.assignment.AssignmentUrlCodec;
import rotationlab.page.classroom.model.ClassState;
import rotationlab.page.classroom.model.SubmissionLog;
import rotationlab.page.classroom.model.SubmissionLogCodec;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/**
 * Stores submissions as records of their assignments, and keeps {@link ClassState#logs} equal to the merge of all
 * records, in every tab.
 */
final class SubmissionRepository {
    private record StoredLog(SavedWorkRecord record, SubmissionLog log) {}

    private final AppShell shell;
    private final AutosaveController autosave;
    private final Store<ClassState> store;
    private final @Nullable JSObject channel = openChannel(() -> loadLogs(() -> {}));
    private final List<Assignment> changedAssignments = new ArrayList<>();

    /** The ids of the records that are known to be in the database, and not only in the write queue. */
    private final Set<String> committedIds = new HashSet<>();

    /** Incremented by each write, to invalidate the result of a pending read. */
    private int generation;

    SubmissionRepository(AppShell shell, AutosaveController autosave, Store<ClassState> store) {
        this.shell = shell;
        this.autosave = autosave;
        this.store = store;
    }

    /** Reads the records into the state, and then runs {@code callback}. */
    void loadLogs(Runnable callback) {
        int requestGeneration = generation;
        listStoredLogs(null, stored -> {
            if (requestGeneration == generation) {
                store.loadState(store.getState().withLogs(mergeLogs(stored)));
                shell.renderNow();
            }
            callback.run();
        });
    }

    /** Call after records have changed: this tab and the others read them again. */
    void publishChange(Runnable callback) {
        generation++;
        loadLogs(() -> {
            postMessage(channel);
            callback.run();
        });
    }

    /** Saves new or revised entries. The state contains them on return. */
    void appendLogs(List<SubmissionLog> additions) {
        List<SubmissionLog> logs = new ArrayList<>(store.getState().logs());
        for (SubmissionLog addition : additions) {
            writeRecord(addition);
            logs.add(addition);
        }
        store.loadState(store.getState().withLogs(SubmissionLog.mergeAll(logs)));
        publishChange(() -> {});
    }

    /**
     * Deletes submissions from every record. The remaining entries are written before the old records are deleted.
     *
     * @param onDeleted receives the log as it was, for {@link #restoreLog}; not called if the deletion fails
     */
    void deleteSubmissions(Assignment assignment, Set<String> tokens, Consumer<SubmissionLog> onDeleted) {
        listStoredLogs(assignment, stored -> {
            SubmissionLog previous = SubmissionLog.findLog(mergeLogs(stored), assignment);
            replaceRecords(stored, previous.withoutTokens(tokens), () -> onDeleted.accept(previous), written -> {
                shell.showErrors(List.of(Message.of("class.deleteFailed")));
                autosave.deleteRecords(written, () -> publishChange(() -> {}));
            });
        });
    }

    /** Restores deleted entries in their original order, and retains those that have been added since. */
    void restoreLog(SubmissionLog previous) {
        listStoredLogs(
                previous.assignment(),
                stored -> replaceRecords(
                        stored,
                        previous.mergeWith(SubmissionLog.findLog(mergeLogs(stored), previous.assignment())),
                        () -> {},
                        written -> publishChange(() -> {})));
    }

    /** Formats the current assignment's log, followed by the others that this tab has written to. */
    String formatBackup() {
        ClassState state = store.getState();
        List<SubmissionLog> logs = new ArrayList<>(List.of(state.getCurrentLog()));
        for (SubmissionLog log : state.logs()) {
            if (changedAssignments.contains(log.assignment())
                    && !log.assignment().equals(state.assignment())) {
                logs.add(log);
            }
        }
        return SubmissionLogCodec.formatLogs(logs, shell.getLocalizer().getDecimalConverter());
    }

    /** If the write fails, committed records are retained, and {@code onFailure} receives the unwritten replacement. */
    private void replaceRecords(
            List<StoredLog> stored,
            SubmissionLog replacement,
            Runnable onSuccess,
            Consumer<List<SavedWorkRecord>> onFailure) {
        List<SavedWorkRecord> oldRecords = new ArrayList<>();
        Set<String> oldIds = new HashSet<>();
        for (StoredLog old : stored) {
            oldRecords.add(old.record);
            oldIds.add(old.record.getId());
        }
        String data = replacement.entries().isEmpty() ? "" : writeRecord(replacement);
        listStoredLogs(replacement.assignment(), current -> {
            List<SavedWorkRecord> unwritten = new ArrayList<>();
            boolean replacesCommitted = false;
            for (StoredLog next : current) {
                if (oldIds.contains(next.record.getId())) {
                    replacesCommitted |= committedIds.contains(next.record.getId());
                } else if (!autosave.isSafe() && next.record.getData().equals(data)) {
                    unwritten.add(next.record);
                }
            }
            if (replacesCommitted && !unwritten.isEmpty()) {
                onFailure.accept(unwritten);
            } else {
                autosave.deleteRecords(oldRecords, () -> publishChange(onSuccess));
            }
        });
    }

    /** Returns the record's data. */
    private String writeRecord(SubmissionLog log) {
        Localizer localizer = shell.getLocalizer();
        String token = AssignmentSerializer.encodeToken(log.assignment(), localizer.getDecimalConverter());
        String data = SubmissionLogCodec.formatLogs(List.of(log), localizer.getDecimalConverter());
        Message title = Message.of("class.saved.results")
                .with("assignment", log.assignment().formatTitle(localizer));
        autosave.addRecord(
                token,
                "class.html#" + AssignmentUrlCodec.KEY + "=" + token,
                new SaveData(title.formatWith(localizer), data));
        changedAssignments.add(log.assignment());
        return data;
    }

    /** Lists the records with submissions for {@code assignment}, or for any if it is null, oldest first. */
    private void listStoredLogs(@Nullable Assignment assignment, Consumer<List<StoredLog>> callback) {
        autosave.listRecords(records -> {
            List<StoredLog> stored = new ArrayList<>();
            for (SavedWorkRecord record : records) {
                SubmissionLog log = parseRecord(record);
                if (log != null && (assignment == null || log.assignment().equals(assignment))) {
                    stored.add(new StoredLog(record, log));
                }
                if (log != null && autosave.isSafe()) {
                    committedIds.add(record.getId());
                }
            }
            stored.sort((first, second) -> Double.compare(first.record.getTime(), second.record.getTime()));
            callback.accept(stored);
        });
    }

    /** Returns null for a draft, another page's record, and a record of an assignment that cannot be decoded. */
    private @Nullable SubmissionLog parseRecord(SavedWorkRecord record) {
        try {
            return record.getPage().equals(AppShell.getPageName()) && SubmissionLogCodec.hasEntries(record.getData())
                    ? SubmissionLogCodec.parseLogs(record.getData(), shell.getLocalizer())
                            .get(0)
                    : null;
        } catch (InvalidInputException exception) {
            return null;
        }
    }

    private static List<SubmissionLog> mergeLogs(List<StoredLog> stored) {
        List<SubmissionLog> logs = new ArrayList<>();
        for (StoredLog next : stored) {
            logs.add(next.log);
        }
        return SubmissionLog.mergeAll(logs);
    }

    /** Returns null where the browser denies the channel, as it may in a sandboxed frame. */
    @JSBody(params = "listener", script = """
            try {
              var channel = new BroadcastChannel('rotation-lab submissions');
              channel.onmessage = function() { listener(); };
              return channel;
            } catch (denied) { return null; }
            """)
    private static native @Nullable JSObject openChannel(Callback listener);

    @JSBody(params = "channel", script = "if (channel) channel.postMessage('');")
    private static native void postMessage(@Nullable JSObject channel);
}
