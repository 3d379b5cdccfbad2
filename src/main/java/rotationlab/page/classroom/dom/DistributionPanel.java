package rotationlab.page.classroom.dom;

import org.teavm.jso.JSBody;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.Download;
import rotationlab.browser.dom.PageUrl;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.Clipboard;
import rotationlab.browser.shell.ShareDialog;
import rotationlab.exercise.assignment.AssignmentSerializer;
import rotationlab.exercise.assignment.AssignmentUrlCodec;
import rotationlab.exercise.scorm.ScormPackage;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterWriter;

/** The ways to distribute an assignment: a link, an iframe and a SCORM package. */
final class DistributionPanel {
    private final AppShell shell;
    private final ClassPage page;

    DistributionPanel(AppShell shell, ClassPage page) {
        this.shell = shell;
        this.page = page;
        Dom.forEachMatch(
                "#hand-out :is(button, a)",
                control -> Dom.addListener(control, "click", event -> page.keepDistributedDraft()));
        Dom.addListener(Dom.getElement("student-link"), "copy", event -> page.keepDistributedDraft());
        Clipboard.attachCopyButton("student-link", shell);
        Clipboard.attachCopyButton("student-frame", shell);
        Dom.addClickListener("embed", () -> Dom.openDialog(Dom.getElement("embedding")));
        Dom.addClickListener("embedding-close", () -> Dom.closeDialog(Dom.getElement("embedding")));
        Dom.addClickListener(
                "scorm",
                () -> Download.saveBytes(
                        ScormPackage.createZip(
                                page.store.getState().assignment(),
                                Dom.readEmbeddedText("practice-page"),
                                shell.getLocalizer()),
                        "rotation-lab-scorm.zip",
                        "application/zip"));
    }

    void renderPanel() {
        UrlParameterWriter parameters =
                new UrlParameterWriter(shell.getLocalizer().getDecimalConverter());
        parameters.put(
                AssignmentUrlCodec.KEY,
                AssignmentSerializer.encodeToken(
                        page.store.getState().assignment(), shell.getLocalizer().getDecimalConverter()));
        parameters.put("lang", shell.getSelectedLanguage(), "");
        String practiceUrl = resolveUrl("practice.html");
        String url = PageUrl.of(practiceUrl, parameters);
        Dom.setText("student-link", url);
        Dom.setAttribute(Dom.getElement("try-set"), "href", url);
        parameters.putFlag("embed", true);
        Dom.setText("student-frame", ShareDialog.formatIframe(PageUrl.of(practiceUrl, parameters)));
        String warning = "";
        if (url.startsWith("file:")) {
            warning = shell.getLocalizer().getText("page.linkOnDisk");
        } else if (url.length() > ShareDialog.MAX_URL_LENGTH) {
            warning = Message.of("page.linkTooLong")
                    .with("length", url.length())
                    .with("max", ShareDialog.MAX_URL_LENGTH)
                    .formatWith(shell.getLocalizer());
        }
        Dom.setText("link-warning", warning);
    }

    @JSBody(params = "page", script = "return new URL(page, location.href).href;")
    private static native String resolveUrl(String page);
}
