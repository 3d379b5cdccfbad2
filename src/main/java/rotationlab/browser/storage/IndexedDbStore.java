package rotationlab.browser.storage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;
import org.teavm.jso.dom.events.EventTarget;
import rotationlab.browser.dom.Dom;

/**
 * The IndexedDB database {@code rotation-lab}, version 1, with the object stores {@code entries} and {@code parts}.
 * The second holds blobs and the titles that users give to documents.
 */
final class IndexedDbStore {
    private interface Request extends EventTarget {
        @JSProperty
        JSObject getResult();
    }

    private interface ObjectStore extends JSObject {
        Request get(String key);

        Request count(String key);

        Request getAll(@Nullable JSObject range);

        Request getAllKeys(@Nullable JSObject range);

        void clear();

        void put(JSObject value, String key);

        void delete(String key);
    }

    private interface Transaction extends EventTarget {
        ObjectStore objectStore(String name);

        void commit();
    }

    @JSFunctor
    private interface DatabaseConnection extends JSObject {
        void as(@Nullable JSObject connection);
    }

    private static final String TITLE_PREFIX = "title ";

    private final List<Runnable> pendingTransactions = new ArrayList<>();
    private @Nullable JSObject connection;
    private boolean opening;

    /** Lists all records, newest first, or none if storage is blocked. */
    void listRecords(Consumer<List<SavedWorkRecord>> callback) {
        List<SavedWorkRecord> records = new ArrayList<>();
        runTransaction(transaction -> readRecords(transaction, records::addAll), done -> callback.accept(records));
    }

    /** Requests succeed in the order in which they are made, so the last one's listener can read every result. */
    private static void readRecords(Transaction transaction, Consumer<List<SavedWorkRecord>> callback) {
        ObjectStore parts = transaction.objectStore("parts");
        Request keys = transaction.objectStore("entries").getAllKeys(null);
        Request values = transaction.objectStore("entries").getAll(null);
        Request blobKeys = parts.getAllKeys(null);
        Request titleKeys = parts.getAllKeys(createPrefixRange(TITLE_PREFIX));
        addSuccessListener(parts.getAll(createPrefixRange(TITLE_PREFIX)), titles -> {
            JSArray<SavedWorkRecord> array = RecordCodec.readRecords(
                    keys.getResult(), values.getResult(), blobKeys.getResult(), titleKeys.getResult(), titles);
            List<SavedWorkRecord> records = new ArrayList<>();
            for (int i = 0; i < array.getLength(); i++) {
                records.add(array.get(i));
            }
            callback.accept(records);
        });
    }

    /** Loads a record's data, or null if one of its blobs has been deleted. */
    void loadRecord(SavedWorkRecord entry, Consumer<@Nullable SaveData> callback) {
        List<SavedBlob> parts = new ArrayList<>();
        runTransaction(
                transaction -> {
                    for (String id : entry.getParts()) {
                        addSuccessListener(transaction.objectStore("parts").get(id), value -> {
                            if (!JSObjects.isUndefined(value)) {
                                parts.add(new SavedBlob(id, () -> value));
                            }
                        });
                    }
                },
                done -> callback.accept(
                        parts.size() < entry.getParts().length
                                ? null
                                : new SaveData(
                                        entry.getTitle(),
                                        entry.getPicture(),
                                        entry.getExcerpt(),
                                        entry.getData(),
                                        parts)));
    }

    /**
     * Writes records and blobs, deletes the records {@code replacedIds}, and reports whether that committed. It reads
     * nothing, so it commits during the event that caused it, and closing the tab cannot abort it.
     */
    void writeRecords(
            List<SavedWorkRecord> records,
            List<SavedBlob> blobs,
            List<String> replacedIds,
            Consumer<Boolean> callback) {
        runTransaction(
                transaction -> {
                    for (SavedBlob blob : blobs) {
                        transaction.objectStore("parts").put(blob.value().get(), blob.id());
                    }
                    for (String id : replacedIds) {
                        transaction.objectStore("entries").delete(id);
                    }
                    for (SavedWorkRecord record : records) {
                        transaction.objectStore("entries").put(record, record.getId());
                    }
                    transaction.commit();
                },
                callback);
    }

    /** Rewrites any of {@code blobs} that another tab has deleted. */
    void writeMissingBlobs(List<SavedBlob> blobs, Consumer<Boolean> callback) {
        runTransaction(
                transaction -> {
                    ObjectStore parts = transaction.objectStore("parts");
                    for (SavedBlob blob : blobs) {
                        addSuccessListener(parts.count(blob.id()), count -> {
                            if (Dom.<JSNumber>castUnchecked(count).intValue() == 0) {
                                parts.put(blob.value().get(), blob.id());
                            }
                        });
                    }
                },
                callback);
    }

    /** Sets the title of the document {@code lineage}. An empty title restores the automatic one. */
    void writeTitle(String lineage, String title, Consumer<Boolean> callback) {
        writeRecords(
                List.of(),
                List.of(new SavedBlob(TITLE_PREFIX + lineage, () -> JSString.valueOf(title))),
                List.of(),
                callback);
    }

    /** Deletes the records, then every unreferenced blob and title, which it passes on so that they can be restored. */
    void deleteRecords(List<SavedWorkRecord> records, Consumer<List<SavedBlob>> callback) {
        List<SavedBlob> deletedBlobs = new ArrayList<>();
        runTransaction(
                transaction -> {
                    for (SavedWorkRecord record : records) {
                        transaction.objectStore("entries").delete(record.getId());
                    }
                    readRecords(
                            transaction,
                            remaining -> collectGarbage(transaction.objectStore("parts"), remaining, deletedBlobs));
                },
                done -> callback.accept(deletedBlobs));
    }

    private static void collectGarbage(ObjectStore parts, List<SavedWorkRecord> records, List<SavedBlob> deletedBlobs) {
        Set<String> referencedIds = new HashSet<>();
        for (SavedWorkRecord record : records) {
            referencedIds.add(TITLE_PREFIX + record.getLineage());
            for (String id : record.getParts()) {
                referencedIds.add(id);
            }
        }
        addSuccessListener(parts.getAllKeys(null), result -> {
            JSArray<JSString> keys = Dom.castUnchecked(result);
            for (int i = 0; i < keys.getLength(); i++) {
                String id = keys.get(i).stringValue();
                if (!referencedIds.contains(id)) {
                    addSuccessListener(parts.get(id), value -> deletedBlobs.add(new SavedBlob(id, () -> value)));
                    parts.delete(id);
                }
            }
        });
    }

    void deleteEverything(Runnable callback) {
        runTransaction(
                transaction -> {
                    transaction.objectStore("entries").clear();
                    transaction.objectStore("parts").clear();
                },
                done -> callback.run());
    }

    /** Transactions run in the order of the calls. */
    private void runTransaction(Consumer<Transaction> job, Consumer<Boolean> callback) {
        Transaction transaction = beginTransaction(connection);
        if (transaction != null) {
            executeJob(transaction, job, callback);
            return;
        }
        pendingTransactions.add(() -> executeJob(beginTransaction(connection), job, callback));
        if (!opening) {
            opening = true;
            openDatabase(opened -> {
                connection = opened;
                opening = false;
                while (!pendingTransactions.isEmpty()) {
                    pendingTransactions.remove(0).run();
                }
            });
        }
    }

    private static void executeJob(
            @Nullable Transaction transaction, Consumer<Transaction> job, Consumer<Boolean> callback) {
        if (transaction == null) {
            callback.accept(false);
            return;
        }
        Dom.addListener(transaction, "complete", event -> callback.accept(true));
        Dom.addListener(transaction, "abort", event -> callback.accept(false));
        try {
            job.accept(transaction);
        } catch (RuntimeException exception) {
            abortTransaction(transaction);
        }
    }

    private static void addSuccessListener(Request request, Consumer<JSObject> callback) {
        Dom.addListener(request, "success", event -> callback.accept(request.getResult()));
    }

    /** Null where there is no connection, or the browser has closed it, as it does when a site's data is cleared. */
    @JSBody(
            params = "connection",
            script = "try { return connection.transaction(['entries', 'parts'], 'readwrite'); }"
                    + " catch (closed) { return null; }")
    private static native @Nullable Transaction beginTransaction(@Nullable JSObject connection);

    @JSBody(params = "transaction", script = "transaction.abort();")
    private static native void abortTransaction(Transaction transaction);

    @JSBody(params = "opened", script = """
                    try {
                      var request = indexedDB.open('rotation-lab', 1);
                      request.onupgradeneeded = function() {
                        request.result.createObjectStore('entries');
                        request.result.createObjectStore('parts');
                      };
                      request.onsuccess = function() {
                        request.result.onversionchange = function() { request.result.close(); };
                        opened(request.result);
                      };
                      request.onerror = function() { opened(null); };
                    } catch (refused) { setTimeout(function() { opened(null); }); }
                    """)
    private static native void openDatabase(DatabaseConnection opened);

    @JSBody(params = "prefix", script = "return IDBKeyRange.bound(prefix, prefix + '\\uffff');")
    private static native JSObject createPrefixRange(String prefix);
}
