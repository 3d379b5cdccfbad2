package rotationlab.browser;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Restores a raw IndexedDB dump with plain JavaScript, so that no code under test takes part in writing it.
 *
 * <p>A dump is the JSON object {@code {name, version, stores: {storeName: {key: value}}}}. Keys are out-of-line. A value
 * that is a typed array is written as {@code {type, base64}}.
 */
public final class ReleasedDatabase {
    private static final String RESTORE_SCRIPT = """
            json => new Promise((resolve, reject) => {
              const dump = JSON.parse(json, (key, value) => value?.base64 === undefined
                  ? value
                  : new globalThis[value.type](Uint8Array.from(atob(value.base64), c => c.charCodeAt(0)).buffer));
              const request = indexedDB.open(dump.name, dump.version);
              let created = false;
              request.onupgradeneeded = event => {
                created = event.oldVersion === 0;
                for (const [storeName, records] of Object.entries(dump.stores)) {
                  const store = request.result.createObjectStore(storeName);
                  for (const [key, value] of Object.entries(records)) store.put(value, key);
                }
              };
              request.onerror = () => reject(request.error);
              request.onsuccess = () => {
                request.result.close();
                if (created) resolve();
                else reject(new Error(`The database ${dump.name} already exists`));
              };
            })""";

    private ReleasedDatabase() {}

    /** Creates the database of {@code dumpFile} on the origin of {@code page}, where it must not exist yet. */
    public static void restoreDump(Page page, Path dumpFile) throws IOException {
        page.evaluate(RESTORE_SCRIPT, Files.readString(dumpFile));
    }
}
