package rotationlab.browser.storage;

import java.util.function.Supplier;
import org.teavm.jso.JSObject;

/**
 * Large immutable data of a {@link SaveData}. It is written once, however often the document is saved.
 *
 * @param id from {@link AutosaveController#createId}
 * @param value supplies any structured-cloneable value; called only when the blob is written
 */
public record SavedBlob(String id, Supplier<JSObject> value) {}
