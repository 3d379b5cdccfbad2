package rotationlab.browser.storage;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The saved versions of one document, newest first. */
public record SavedDocument(List<SavedWorkRecord> versions) {
    /** Groups records, newest first, by lineage. A damaged record is a document of its own, so it can be deleted alone. */
    public static List<SavedDocument> groupVersions(List<SavedWorkRecord> records) {
        List<SavedDocument> documents = new ArrayList<>();
        Map<String, SavedDocument> byLineage = new HashMap<>();
        for (SavedWorkRecord record : records) {
            String key = record.isDamaged() ? "damaged " + record.getId() : record.getLineage();
            SavedDocument document = byLineage.get(key);
            if (document == null) {
                document = new SavedDocument(new ArrayList<>());
                byLineage.put(key, document);
                documents.add(document);
            }
            document.versions.add(record);
        }
        return documents;
    }

    public SavedWorkRecord getNewest() {
        return versions.get(0);
    }
}
