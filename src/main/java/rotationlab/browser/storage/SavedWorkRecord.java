package rotationlab.browser.storage;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import rotationlab.browser.dom.PageUrl;

/** One version of a document, as the database holds it. Its properties are a stored format. */
public interface SavedWorkRecord extends JSObject {
    /** New at every save. */
    @JSProperty
    String getId();

    /** The name of its page, such as {@code world}. */
    @JSProperty
    String getPage();

    @JSProperty
    String getSubject();

    /** The address of its page at the last save, from the file's name on. */
    @JSProperty
    String getLink();

    /** Milliseconds since 1970. */
    @JSProperty
    double getTime();

    @JSProperty
    String getTitle();

    @JSProperty
    String getPicture();

    @JSProperty
    String getData();

    @JSProperty
    String[] getParts();

    @JSProperty
    String getExcerpt();

    /** Shared by all versions that descend from one first save. */
    @JSProperty
    String getLineage();

    /** Whether it is one of many independent records of its document, such as a submission, and not a version. */
    @JSProperty
    boolean isAppended();

    /** Whether it is malformed, truncated or missing a blob. Computed when it is read. */
    @JSProperty
    boolean isDamaged();

    /** The title that the user gave its document, or else {@link #getTitle}. Computed when it is read. */
    @JSProperty
    String getLabel();

    /** The normalised name of the student whose assignment work this is, or null for any other work. */
    default @Nullable String getStudent() {
        return getSubject().contains("student=")
                ? PageUrl.parseFragment(getSubject()).get("student")
                : null;
    }
}
