package rotationlab.browser.storage;

import java.util.ArrayList;
import java.util.List;

/**
 * The content of one saved record.
 *
 * @param title identifies it in "My work"
 * @param thumbnail an image as a {@code data:} URL, or ""
 * @param excerpt a few lines that preview work without an image, or ""
 * @param data the work in the page's own format, which begins with its version
 * @param blobs immutable data that is too large to rewrite on every edit
 */
public record SaveData(String title, String thumbnail, String excerpt, String data, List<SavedBlob> blobs) {
    public SaveData(String title, String data) {
        this(title, "", "", data, new ArrayList<>());
    }
}
