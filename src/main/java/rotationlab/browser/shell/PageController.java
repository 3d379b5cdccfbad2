package rotationlab.browser.shell;

import rotationlab.text.Message;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/** The callbacks that a page provides to the {@link AppShell}. */
public interface PageController {

    /** Reads the whole state from the URL, at start-up and whenever the fragment changes externally. */
    default void readUrl(UrlParameterReader parameters) {}

    /** Writes its state for the address bar. */
    default void writeUrl(UrlParameterWriter parameters) {}

    /** Writes the parameters of the Share dialog's link. */
    default void writeShareUrl(UrlParameterWriter parameters) {
        writeUrl(parameters);
    }

    /** What the Share dialog says of that link. */
    default Message getShareNote() {
        return Message.of("page.shareLink");
    }

    /** Whether the Share dialog should offer {@link #saveFile}, beside a link of this many characters. */
    default boolean shouldOfferFile(int linkLength) {
        return false;
    }

    default void saveFile() {}

    /** Whether Page Down would reveal an answer, which a lesson plan must show before it leaves the step. */
    default boolean hasHiddenAnswer() {
        return false;
    }

    /** Renders the state. To animate, call {@link AppShell#requestRender} from here until the animation ends. */
    void renderPage();
}
