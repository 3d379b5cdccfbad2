package rotationlab.browser.storage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;

/**
 * Tracks writes until they have committed. A failed write is retried with the next one. Until it succeeds,
 * {@code #save-status} is visible and leaving the page asks for confirmation.
 */
final class WriteQueue {
    private static final class Write {
        final SavedWorkRecord record;
        final List<SavedBlob> blobs;
        final List<String> replacedIds = new ArrayList<>();
        boolean running;
        boolean failed;

        Write(SavedWorkRecord record, List<SavedBlob> blobs) {
            this.record = record;
            this.blobs = blobs;
        }
    }

    private final IndexedDbStore database;
    private final List<Write> uncommitted = new ArrayList<>();
    private Set<String> storedBlobIds = new HashSet<>();

    WriteQueue(IndexedDbStore database) {
        this.database = database;
        Dom.addListener(Window.current(), "beforeunload", event -> {
            if (hasFailure()) {
                confirmUnload(event);
            }
        });
    }

    /** Writes {@code record} in place of the record {@code replacedId}, which is "" for none. */
    void enqueueWrite(SavedWorkRecord record, List<SavedBlob> blobs, String replacedId) {
        Write write = new Write(record, blobs);
        for (Write earlier : new ArrayList<>(uncommitted)) {
            if (earlier.record.getId().equals(replacedId)) {
                uncommitted.remove(earlier);
                write.replacedIds.addAll(earlier.replacedIds);
                write.failed = earlier.failed;
            }
        }
        write.replacedIds.add(replacedId);
        uncommitted.add(write);
        for (Write waiting : uncommitted) {
            if (!waiting.running) {
                startWrite(waiting);
            }
        }
    }

    /** Records that the blobs of {@code record} are in the database, so that the next write can omit them. */
    void markStored(SavedWorkRecord record) {
        for (String id : record.getParts()) {
            storedBlobIds.add(id);
        }
    }

    boolean isEmpty() {
        return uncommitted.isEmpty();
    }

    /** Returns the appended records that exist only in memory. */
    List<SavedWorkRecord> listFailedAppends() {
        List<SavedWorkRecord> records = new ArrayList<>();
        for (Write write : uncommitted) {
            if (write.failed && write.record.isAppended()) {
                records.add(write.record);
            }
        }
        return records;
    }

    void cancelWrite(String recordId) {
        uncommitted.removeIf(write -> write.record.getId().equals(recordId));
        Dom.setVisible("save-status", hasFailure());
    }

    void cancelAll() {
        uncommitted.clear();
    }

    private void startWrite(Write write) {
        write.running = true;
        List<SavedBlob> newBlobs = new ArrayList<>(write.blobs);
        newBlobs.removeIf(blob -> storedBlobIds.contains(blob.id()));
        markStored(write.record);
        List<SavedWorkRecord> records = new ArrayList<>();
        records.add(write.record);
        database.writeRecords(records, newBlobs, write.replacedIds, committed -> {
            if (committed && newBlobs.size() < write.blobs.size() && uncommitted.contains(write)) {
                database.writeMissingBlobs(write.blobs, complete -> finishWrite(write, complete));
            } else {
                finishWrite(write, committed);
            }
        });
    }

    private void finishWrite(Write write, boolean committed) {
        write.running = false;
        write.failed = !committed;
        if (committed) {
            uncommitted.remove(write);
        } else {
            storedBlobIds = new HashSet<>();
        }
        Dom.setVisible("save-status", hasFailure());
    }

    private boolean hasFailure() {
        for (Write write : uncommitted) {
            if (write.failed) {
                return true;
            }
        }
        return false;
    }

    /** Chrome before 119 needs {@code returnValue}. */
    @JSBody(params = "event", script = "event.preventDefault(); event.returnValue = true;")
    private static native void confirmUnload(DomEvent event);
}
