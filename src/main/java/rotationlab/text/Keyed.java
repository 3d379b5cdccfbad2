package rotationlab.text;

import org.jspecify.annotations.Nullable;

/** An enum whose constants each have a stable string key, for use in URLs and message keys. */
public interface Keyed {
    String key();

    /** Returns the option whose key is {@code key}, or null if there is none. */
    static <T extends Keyed> @Nullable T findByKey(T[] options, @Nullable String key) {
        for (T option : options) {
            if (option.key().equals(key)) {
                return option;
            }
        }
        return null;
    }
}
