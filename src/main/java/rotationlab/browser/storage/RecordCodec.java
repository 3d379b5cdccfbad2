package rotationlab.browser.storage;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import rotationlab.browser.shell.AppShell;

/** Creates stored records, and validates and migrates those that are read. docs/kept.md describes the format. */
final class RecordCodec {
    private RecordCodec() {}

    static SavedWorkRecord createRecord(
            String documentId, String lineage, String link, SaveData saveData, boolean appended) {
        String[] blobIds = new String[saveData.blobs().size()];
        for (int i = 0; i < blobIds.length; i++) {
            blobIds[i] = saveData.blobs().get(i).id();
        }
        return createObject(
                AutosaveController.createId(),
                AppShell.getPageName(),
                documentId,
                lineage,
                link,
                saveData.title(),
                saveData.thumbnail(),
                saveData.excerpt(),
                saveData.data(),
                blobIds,
                appended);
    }

    @JSBody(
            params = {
                "id",
                "page",
                "subject",
                "lineage",
                "link",
                "title",
                "picture",
                "excerpt",
                "data",
                "parts",
                "appended"
            },
            script = """
                    return {id: id, page: page, subject: subject, lineage: lineage, link: link, time: Date.now(),
                        title: title, picture: picture, excerpt: excerpt, data: data, parts: parts,
                        appended: !!appended, size: data.length + parts.length};
                    """)
    private static native SavedWorkRecord createObject(
            String id,
            String page,
            String subject,
            String lineage,
            String link,
            String title,
            String picture,
            String excerpt,
            String data,
            String[] parts,
            boolean appended);

    /**
     * Returns a well-typed record for each stored value, newest first. A record of the first format has no lineage and
     * no size: it is a document of its own, and a practice record is checked against its link, which repeats its data.
     *
     * @param titleKeys the keys of the user's titles, each "title " and a lineage
     */
    @JSBody(
            params = {"keys", "values", "blobKeys", "titleKeys", "titles"},
            script = """
                    var blobs = new Set(blobKeys), labels = new Map();
                    titleKeys.forEach(function(key, i) { labels.set(key, String(titles[i])); });
                    return keys.map(function(key, i) {
                        var value = Object(values[i]), intact = !value.damaged && Array.isArray(value.parts);
                        var record = {id: String(key), parts: intact ? value.parts : [], time: +value.time || 0,
                            excerpt: String(value.excerpt || ''), appended: !!value.appended, size: value.size};
                        ['page', 'subject', 'link', 'title', 'picture', 'data'].forEach(function(name) {
                            record[name] = typeof value[name] == 'string' ? value[name] : '';
                            intact = intact && record[name] === value[name];
                        });
                        var complete = value.size !== undefined ? value.size === record.data.length + record.parts.length
                            : record.page != 'practice' || record.link == 'practice.html' + record.data.slice(1);
                        record.damaged = !intact || !complete || record.link.indexOf(record.page + '.html') != 0
                            || !record.parts.every(function(id) { return blobs.has(id); });
                        var grouped = record.page == 'class' ? record.subject != 'draft'
                            : record.subject.indexOf('student=') >= 0;
                        record.lineage = grouped ? record.subject : String(value.lineage || key);
                        record.label = labels.get('title ' + record.lineage) || record.title;
                        return record;
                    }).sort(function(a, b) { return b.time - a.time; });
                    """)
    static native JSArray<SavedWorkRecord> readRecords(
            JSObject keys, JSObject values, JSObject blobKeys, JSObject titleKeys, JSObject titles);
}
