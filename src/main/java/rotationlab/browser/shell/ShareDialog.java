package rotationlab.browser.shell;

import java.util.ArrayList;
import java.util.List;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.PageUrl;
import rotationlab.display.VirtualNode;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterWriter;

/** The dialog with a link to the current state, and the iframe that embeds it. */
public final class ShareDialog {
    /** Google Classroom rejects a longer link. */
    public static final int MAX_URL_LENGTH = 2024;

    private final AppShell shell;
    private final PageController page;
    private final DomPatcher notes = new DomPatcher("share-note");

    ShareDialog(AppShell shell, PageController page) {
        this.shell = shell;
        this.page = page;
        Dom.addClickListener("share", this::openForPage);
        Dom.addClickListener("share-close", () -> Dom.closeDialog(Dom.getElement("share-dialog")));
        Dom.addClickListener("share-file", () -> {
            Dom.closeDialog(Dom.getElement("share-dialog"));
            page.saveFile();
        });
        Clipboard.attachCopyButton("share-link", shell);
        Clipboard.attachCopyButton("share-frame", shell);
    }

    private void openForPage() {
        UrlParameterWriter parameters =
                new UrlParameterWriter(shell.getLocalizer().getDecimalConverter());
        page.writeShareUrl(parameters);
        openDialog(parameters, page.getShareNote(), false);
    }

    /**
     * Projector mode is omitted from the link: it suits the teacher's screen, not the recipients'.
     *
     * @param isBackup whether the link is a backup of the user's work, which hides the iframe and always offers a
     *     file
     */
    public void openDialog(UrlParameterWriter parameters, Message note, boolean isBackup) {
        parameters.put("lang", shell.getSelectedLanguage(), "");
        String url = PageUrl.of(PageUrl.getCurrentUrl(), parameters);
        List<VirtualNode> lines = new ArrayList<>();
        lines.add(VirtualNode.createElement("p").add(note.formatWith(shell.getLocalizer())));
        if (url.length() > MAX_URL_LENGTH && !isBackup) {
            lines.add(createWarning(
                    Message.of("page.linkTooLong").with("length", url.length()).with("max", MAX_URL_LENGTH)));
        }
        if (url.startsWith("file:") && !isBackup) {
            lines.add(createWarning(Message.of("page.linkOnDisk")));
        }
        notes.patchContent(lines);
        Dom.setText("share-link", url);
        Dom.setVisible("share-file", page.shouldOfferFile(isBackup ? Integer.MAX_VALUE : url.length()));
        Dom.setVisible("share-embedding", !isBackup);
        parameters.putFlag("embed", true);
        Dom.setText("share-frame", formatIframe(PageUrl.of(PageUrl.getCurrentUrl(), parameters)));
        Dom.openDialog(Dom.getElement("share-dialog"));
    }

    public static String formatIframe(String url) {
        return "<iframe src=\"" + url.replace("&", "&amp;") + "\" title=\"Rotation Lab\" width=\"100%\""
                + " height=\"700\" allow=\"clipboard-write\" style=\"border:0\"></iframe>";
    }

    private VirtualNode createWarning(Message message) {
        return VirtualNode.createElement("p", "warning").add(message.formatWith(shell.getLocalizer()));
    }
}
