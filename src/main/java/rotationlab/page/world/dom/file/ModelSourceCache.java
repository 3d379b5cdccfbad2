package rotationlab.page.world.dom.file;

import java.util.List;
import rotationlab.browser.dom.FileApi;
import rotationlab.browser.dom.SessionStore;
import rotationlab.page.world.model.edit.FileSelection;
import rotationlab.scene.io.TextFile;

/**
 * Stores the OBJ and MTL texts of the last incomplete model in session storage, so that its missing materials and
 * images can be added after a reload.
 */
final class ModelSourceCache {
    private static final String KEY = "model source";
    private static final char SEPARATOR = '\0';

    /** In characters. It leaves more than half of the 5 MB quota to other data, even at two bytes a character. */
    private static final int MAX_LENGTH = 1_000_000;

    private ModelSourceCache() {}

    /** Replaces the stored texts. A model above {@code MAX_LENGTH} is not stored. */
    static void storeTexts(List<TextFile> texts) {
        StringBuilder value = new StringBuilder();
        for (TextFile text : texts) {
            if (value.length() + text.text().length() > MAX_LENGTH
                    || text.text().indexOf(SEPARATOR) >= 0) {
                return;
            }
            value.append(text.name()).append(SEPARATOR).append(text.text()).append(SEPARATOR);
        }
        SessionStore.set(KEY, value.toString());
    }

    /** Returns the stored texts as files, or an empty selection. */
    static FileSelection<FileApi.File> loadFiles() {
        String value = SessionStore.get(KEY);
        FileSelection<FileApi.File> files = new FileSelection<>(List.of());
        for (int start = 0; start < value.length(); ) {
            int nameEnd = value.indexOf(SEPARATOR, start);
            int textEnd = value.indexOf(SEPARATOR, nameEnd + 1);
            if (textEnd < 0) {
                break;
            }
            files = files.mergeWith(SceneFileApi.wrapText(
                    new TextFile(value.substring(start, nameEnd), value.substring(nameEnd + 1, textEnd))));
            start = textEnd + 1;
        }
        return files;
    }
}
