package rotationlab.browser.storage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.PageUrl;
import rotationlab.browser.dom.SessionStore;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.HistorySync;
import rotationlab.browser.shell.PageController;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterWriter;

/**
 * Autosave: writes a page's work to IndexedDB after every edit.
 *
 * <p>Each record is a version of a document, such as one scene. A tab replaces only a version that it wrote itself;
 * editing any other adds a version. A tab's own record is restored when the tab returns to that document. Any other
 * record is only offered, because computers are shared.
 */
public final class AutosaveController implements AppShell.StateListener {
    /** A page with autosave. It includes {@code parts/kept.html} and {@code css/kept.css}. */
    public interface AutosaveClient {
        /** As {@link PageController#writeUrl}. */
        void writeUrl(UrlParameterWriter parameters);

        /** The id of the open document, or "" for none. It is called after every change, so it must be fast. */
        String getDocumentId();

        /** Loads saved data into the page's state. */
        void restoreData(SaveData saveData);

        /** Whether the state already contains {@code data}, so that no prompt is needed. */
        default boolean isShowing(String data) {
            return false;
        }

        /** Whether a record of this page belongs to the open document. */
        default boolean isForCurrentDocument(SavedWorkRecord record) {
            return record.getSubject().equals(getDocumentId());
        }

        /** Whether the page has itself restored its last save of the open document, as by Undo. */
        default boolean hasRestoredData() {
            return false;
        }

        /** Whether the newest record of the open document is restored without a prompt, whichever tab wrote it. */
        default boolean resumesAutomatically() {
            return false;
        }

        /** Called after "My work" has deleted or restored records. */
        default void handleRecordsChanged() {}

        /** Writes a URL that contains the work, for when storage is unavailable. */
        default void writeBackupUrl(UrlParameterWriter parameters) {
            writeUrl(parameters);
        }
    }

    private final AppShell shell;
    private final AutosaveClient client;
    private final IndexedDbStore database = new IndexedDbStore();
    private final WriteQueue writes = new WriteQueue(database);
    private final ReplaceableRecords replaceable = new ReplaceableRecords();
    private final SavedWorkDialog dialog;
    private final Map<String, SavedWorkRecord> ownedRecords = new HashMap<>();
    private String documentId = "";

    /** The version on screen, or null if the work on screen has never been saved. */
    private @Nullable SavedWorkRecord currentRecord;

    /** Incremented to invalidate the result of a pending search. */
    private int generation;

    private boolean promptVisible;
    private boolean resuming;

    public AutosaveController(AppShell shell, AutosaveClient client) {
        this.shell = shell;
        this.client = client;
        dialog = new SavedWorkDialog(shell, database, this);
        shell.setStateListener(this);
        Dom.addClickListener("save-backup", () -> {
            UrlParameterWriter parameters =
                    new UrlParameterWriter(shell.getLocalizer().getDecimalConverter());
            client.writeBackupUrl(parameters);
            shell.getShareDialog().openDialog(parameters, Message.of("saved.backupNote"), true);
        });
    }

    /** A unique id for a record, a blob or a document. */
    @JSBody(script = "return Date.now().toString(36) + Math.random().toString(36).slice(2);")
    public static native String createId();

    /** Call after every edit, once the page's state contains it. */
    public void saveDocument(SaveData saveData) {
        switchDocumentIfChanged();
        cancelSearch();
        UrlParameterWriter parameters =
                new UrlParameterWriter(shell.getLocalizer().getDecimalConverter());
        client.writeUrl(parameters);
        SavedWorkRecord previous = currentRecord;
        SavedWorkRecord record = RecordCodec.createRecord(
                documentId,
                previous == null ? createId() : previous.getLineage(),
                PageUrl.of(AppShell.getPageName() + ".html", parameters),
                saveData,
                false);
        String replacedId = previous != null && replaceable.remove(previous.getId()) ? previous.getId() : "";
        replaceable.add(record.getId());
        writes.enqueueWrite(record, saveData.blobs(), replacedId);
        takeOwnership(record);
    }

    /** Makes the next {@link #saveDocument} add a version. Call it before an edit that discards work, as after Undo. */
    public void keepVersion() {
        switchDocumentIfChanged();
        if (currentRecord != null) {
            replaceable.remove(currentRecord.getId());
        }
    }

    /** Stores a record that is never replaced, restored or offered. The page reads it with {@link #listRecords}. */
    public void addRecord(String targetDocumentId, String link, SaveData saveData) {
        writes.enqueueWrite(
                RecordCodec.createRecord(targetDocumentId, targetDocumentId, link, saveData, true),
                saveData.blobs(),
                "");
    }

    /** Makes the next {@link #saveDocument} continue this tab's record of the document, for a link that extends that work. */
    public void continueOwnRecord() {
        switchDocumentIfChanged();
        String reference = SessionStore.get(getSessionKey(AppShell.getPageName(), documentId));
        currentRecord = reference.isEmpty() ? null : parseReference(reference);
    }

    /** Empties the closed "My work" dialog, which may still list the work of a student who has signed out. */
    public void clearDialog() {
        dialog.clearList();
    }

    /** Whether every write has been committed. */
    public boolean isSafe() {
        return writes.isEmpty();
    }

    /** Lists the undamaged records that this tab may show, of every page, newest first. */
    public void listRecords(Consumer<List<SavedWorkRecord>> callback) {
        database.listRecords(records -> {
            String student = StudentSession.getName();
            records.addAll(0, writes.listFailedAppends());
            records.removeIf(record -> record.isDamaged() || !isVisible(record, student));
            callback.accept(records);
        });
    }

    /** A student's assignment work is visible only under that name, and a teacher's work only on the class page. */
    static boolean isVisible(SavedWorkRecord record, String signedInStudent) {
        String student = record.getStudent();
        return (student == null || student.equals(signedInStudent))
                && (!record.getPage().equals("class") || AppShell.getPageName().equals("class"));
    }

    public void deleteRecords(List<SavedWorkRecord> records, Runnable callback) {
        for (SavedWorkRecord record : records) {
            releaseDeletedRecord(record);
        }
        database.deleteRecords(records, deletedBlobs -> callback.run());
    }

    /** Loads a record's data, or null if it has been deleted. */
    public void loadRecord(SavedWorkRecord record, Consumer<@Nullable SaveData> callback) {
        database.loadRecord(record, callback);
    }

    @Override
    public void handleUrlOpened() {
        String bookmark = shell.getHistory().getBookmark();
        documentId = client.getDocumentId();
        releaseRecord();
        if (bookmark.isEmpty()) {
            SessionStore.set(getSessionKey(AppShell.getPageName(), documentId), "");
        }
        resumeOrPrompt(bookmark.isEmpty() ? documentId : bookmark);
    }

    @Override
    public void handleStateChanged() {
        if (switchDocumentIfChanged() && currentRecord == null) {
            resumeOrPrompt(documentId);
        }
    }

    private boolean switchDocumentIfChanged() {
        boolean switched = !resuming && !client.getDocumentId().equals(documentId);
        if (switched) {
            documentId = client.getDocumentId();
            releaseRecord();
            shell.getHistory().setBookmark(documentId);
            SavedWorkRecord earlier = ownedRecords.get(documentId);
            if (earlier != null && client.hasRestoredData()) {
                takeOwnership(earlier);
            }
        }
        return switched;
    }

    private void releaseRecord() {
        currentRecord = null;
        cancelSearch();
    }

    private void cancelSearch() {
        generation++;
        if (promptVisible) {
            promptVisible = false;
            shell.dismissPrompt();
        }
    }

    /** Restores this tab's own record of a document, or else offers the records that match. */
    private void resumeOrPrompt(String targetId) {
        int requestGeneration = generation;
        String reference = SessionStore.get(getSessionKey(AppShell.getPageName(), targetId));
        List<Message> errors = shell.getErrors();
        if (!reference.isEmpty()) {
            shell.showErrors(List.of()); // The work may supply what the link lacks.
        }
        listRecords(records -> {
            if (requestGeneration != generation) {
                return;
            }
            List<SavedWorkRecord> matches = new ArrayList<>();
            for (SavedWorkRecord record : records) {
                if (record.isAppended() || !record.getPage().equals(AppShell.getPageName())) {
                    continue;
                }
                if (reference.startsWith(record.getId() + " ")
                        || (client.resumesAutomatically() && record.getSubject().equals(documentId))) {
                    resumeRecord(record);
                    return;
                }
                if (client.isForCurrentDocument(record)) {
                    matches.add(record);
                }
            }
            if (!reference.isEmpty()) {
                shell.showErrors(errors);
            }
            if (!matches.isEmpty()) {
                promptToResume(matches);
            }
        });
    }

    /** Offers the newest version. If several documents match, they may be different people's, so the user chooses. */
    private void promptToResume(List<SavedWorkRecord> matches) {
        SavedWorkRecord newest = matches.get(0);
        if (newest.getSubject().equals(documentId) && client.isShowing(newest.getData())) {
            replaceable.remove(newest.getId());
            takeOwnership(newest);
            return;
        }
        promptVisible = true;
        int documentCount = SavedDocument.groupVersions(matches).size();
        if (documentCount > 1) {
            shell.showPrompt(
                    Message.of("saved.choosePrompt").with("count", documentCount),
                    Message.of("saved.choose"),
                    dialog::openDialog);
        } else {
            shell.showPrompt(
                    Message.of("saved.resumePrompt")
                            .with("title", newest.getLabel())
                            .with("time", new SavedWorkListView(shell.getLocalizer()).formatTime(newest)),
                    Message.of("saved.resume"),
                    () -> openRecord(newest));
        }
    }

    private void resumeRecord(SavedWorkRecord record) {
        int requestGeneration = generation;
        database.loadRecord(record, saveData -> {
            if (requestGeneration == generation && saveData == null) {
                shell.showErrors(List.of(Message.of("saved.deletedElsewhere")));
            } else if (requestGeneration == generation && saveData != null) {
                resuming = true;
                client.restoreData(saveData);
                resuming = false;
                documentId = client.getDocumentId();
                writes.markStored(record);
                takeOwnership(record);
                shell.requestRender();
            }
        });
    }

    private void takeOwnership(SavedWorkRecord record) {
        currentRecord = record;
        ownedRecords.put(documentId, record);
        SessionStore.set(getSessionKey(record.getPage(), documentId), formatReference(record));
        shell.getHistory().setBookmark(documentId);
    }

    /** Navigates to a record's URL as a return to its document. */
    void openRecord(SavedWorkRecord record) {
        replaceable.remove(record.getId());
        SessionStore.set(getSessionKey(record.getPage(), record.getSubject()), formatReference(record));
        if (record.getPage().equals(AppShell.getPageName())) {
            shell.navigateTo(record.getLink(), record.getSubject());
        } else {
            HistorySync.markReturn(record.getPage(), record.getSubject());
            Window.current().getLocation().assign(shell.withPreferences(record.getLink()));
        }
    }

    /** A URL may contain all of the deleted work, so the page's last URL is cleared too. */
    void releaseDeletedRecord(SavedWorkRecord record) {
        writes.cancelWrite(record.getId());
        if (SessionStore.get(getSessionKey(record.getPage(), record.getSubject()))
                .startsWith(record.getId() + " ")) {
            HistorySync.clearLastUrl(record.getPage());
        }
        if ((currentRecord != null && record.getId().equals(currentRecord.getId())) || promptVisible) {
            releaseRecord();
        }
    }

    void notifyRecordsChanged() {
        client.handleRecordsChanged();
    }

    /** Deletes all saved work and reloads the page without its state, so that none remains in memory or in the URL. */
    void deleteEverything() {
        writes.cancelAll();
        database.deleteEverything(() -> {
            // Added last, so it runs after the listeners that write to session storage.
            Dom.addListener(Window.current(), "pagehide", event -> SessionStore.clear());
            shell.reloadWithoutState();
        });
    }

    /** A record's id and lineage, as session storage holds them. */
    private static String formatReference(SavedWorkRecord record) {
        return record.getId() + " " + record.getLineage();
    }

    @JSBody(
            params = "reference",
            script =
                    "var space = reference.indexOf(' '); return {id: reference.slice(0, space), lineage: reference.slice(space + 1)};")
    private static native SavedWorkRecord parseReference(String reference);

    /** The session storage key for the reference to this tab's own record. */
    private static String getSessionKey(String page, String documentId) {
        return "own " + page + " " + documentId;
    }
}
