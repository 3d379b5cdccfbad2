package rotationlab.page.classroom.dom;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.FileApi;
import rotationlab.browser.dom.FileApi.File;
import rotationlab.browser.shell.AppShell;
import rotationlab.display.VirtualNode;
import rotationlab.page.classroom.model.ImportReport;
import rotationlab.page.classroom.model.SubmissionLog;
import rotationlab.page.classroom.model.SubmissionParser;
import rotationlab.page.classroom.view.ImportReportView;
import rotationlab.text.Message;

/** Imports submissions from pasted text and files, and lists those that are not in the gradebook. */
final class SubmissionImportPanel {
    private final AppShell shell;
    private final ClassPage page;
    private final DomPatcher reportList = new DomPatcher("left-out");
    private final DomPatcher savedList = new DomPatcher("saved-results");

    /** The tokens first received in the field's current text. Parsing that text again does not duplicate them. */
    private final Set<String> tokensFromText = new HashSet<>();

    /** The clipboard's HTML, in which a link's URL may differ from its text. */
    private String pastedHtml = "";

    SubmissionImportPanel(AppShell shell, ClassPage page) {
        this.shell = shell;
        this.page = page;
        Dom.addListener(Dom.getElement("inbox"), "paste", event -> pastedHtml = getPastedHtml(event));
        Dom.addListener(Dom.getElement("inbox"), "beforeinput", event -> {
            if (isFullySelected(Dom.getElement("inbox"))) {
                tokensFromText.clear();
            }
        });
        Dom.addListener(Dom.getElement("inbox"), "input", event -> readText());
        Dom.addClickListener("inbox-open", () -> Dom.getElement("inbox-files").click());
        Dom.addListener(Dom.getElement("inbox-files"), "change", event -> {
            readFiles(FileApi.listFiles(Dom.getElement("inbox-files")), new ArrayList<>());
            Dom.getField("inbox-files").setValue("");
        });
        Dom.addListener(Dom.getRoot(), "dragover", FileApi::interceptFileDrag);
        Dom.addListener(Dom.getRoot(), "drop", event -> {
            if (FileApi.interceptFileDrag(event)) {
                readFiles(FileApi.listFiles(FileApi.getDataTransfer(event)), new ArrayList<>());
            }
        });
        Dom.addListener(Dom.getElement("marking"), "click", event -> {
            String logIndex = Dom.getClosestAttribute(event, "data-other-set");
            if (!logIndex.isEmpty()) {
                ClassPage.suppressSecondClick();
                page.store.dispatchAndRender(state -> state.showResults(
                        state.logs().get(Dom.parseInteger(logIndex)).assignment()));
                Dom.getElement("results-title").focus();
            }
        });
    }

    /** Clears the report and the text, which would otherwise import deleted submissions again. */
    void clearInput() {
        Dom.getField("inbox").setValue("");
        tokensFromText.clear();
        page.store.dispatchAndRender(state -> state.withImportReport(ImportReport.EMPTY));
    }

    void renderPanel() {
        ImportReportView view = new ImportReportView(page.store.getState(), shell.getLocalizer());
        reportList.patchContent(view.renderReport());
        List<VirtualNode> savedItems = view.renderSavedAssignments();
        savedList.patchContent(savedItems);
        Dom.setVisible("other-results", !savedItems.isEmpty());
    }

    private void readText() {
        SubmissionParser parser =
                createParser().parsePastedText(Dom.getField("inbox").getValue(), pastedHtml);
        pastedHtml = "";
        importSubmissions(parser, tokensFromText);
    }

    /** Reads the files sequentially. Only enough of each is read to detect that it exceeds the limit. */
    private void readFiles(List<File> files, List<@Nullable String> texts) {
        if (texts.size() < files.size()) {
            Consumer<@Nullable String> next = text -> {
                texts.add(text);
                readFiles(files, texts);
            };
            File start = files.get(texts.size()).slice(0, 3 * SubmissionParser.MAX_TEXT_LENGTH + 4);
            FileApi.readText(
                    start, "utf-8", outOfMemory -> next.accept(null), (text, undecodable) -> next.accept(text));
            return;
        }
        SubmissionParser parser = createParser();
        for (int i = 0; i < files.size(); i++) {
            parser.parseFile(files.get(i).getName(), texts.get(i));
        }
        importSubmissions(parser, new HashSet<>());
        Dom.scrollIntoView(Dom.getElement("left-out"));
    }

    private SubmissionParser createParser() {
        return new SubmissionParser(page.gradingCache, shell.getLocalizer());
    }

    /**
     * Saves each new submission under its own assignment, and reports the rest.
     *
     * @param sourceTokens the tokens first received from this same source; the new ones are added to it
     */
    private void importSubmissions(SubmissionParser parser, Set<String> sourceTokens) {
        Set<String> savedTokens = new HashSet<>();
        for (SubmissionLog log : page.store.getState().logs()) {
            savedTokens.addAll(log.getTokens());
        }
        Set<String> previousTokens = new HashSet<>(savedTokens);
        previousTokens.removeAll(sourceTokens);
        ImportReport report = parser.createReport(previousTokens);
        List<SubmissionLog> additions = new ArrayList<>();
        int newCount = 0;
        for (SubmissionLog log : report.toLogs()) {
            SubmissionLog addition = log.withoutTokens(savedTokens);
            if (!addition.entries().isEmpty()) {
                additions.add(addition);
                sourceTokens.addAll(addition.getTokens());
                newCount += addition.entries().size();
            }
        }
        if (newCount > 0) {
            page.repository.appendLogs(additions);
            shell.announceText(
                    Message.of("class.received").with("count", newCount).formatWith(shell.getLocalizer()));
        }
        page.store.dispatchAndRender(state -> state.withImportReport(report));
        if (newCount > 0) {
            Dom.scrollIntoView(Dom.getElement("marking"));
        }
    }

    @JSBody(params = "field", script = "return field.selectionEnd - field.selectionStart == field.value.length;")
    private static native boolean isFullySelected(HTMLElement field);

    @JSBody(params = "event", script = "return event.clipboardData.getData('text/html');")
    private static native String getPastedHtml(DomEvent event);
}
