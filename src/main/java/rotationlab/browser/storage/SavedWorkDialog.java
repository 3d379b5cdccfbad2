package rotationlab.browser.storage;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLInputElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.shell.AppShell;
import rotationlab.display.VirtualNode;

/** The "My work" dialog: opens, renames and deletes documents. A deletion can be undone until the dialog is reopened. */
final class SavedWorkDialog {
    private final AppShell shell;
    private final IndexedDbStore database;
    private final AutosaveController autosave;
    private final DomPatcher list = new DomPatcher("kept-list");
    private List<SavedDocument> documents = new ArrayList<>();
    private int hiddenCount;

    /** The ids of the deleted documents' newest records. */
    private Set<String> deletedIds = new HashSet<>();

    private List<SavedBlob> deletedBlobs = new ArrayList<>();
    private @Nullable SavedWorkRecord renamedRecord;

    SavedWorkDialog(AppShell shell, IndexedDbStore database, AutosaveController autosave) {
        this.shell = shell;
        this.database = database;
        this.autosave = autosave;
        Dom.getElement("share").getParentNode().insertBefore(Dom.getElement("my-work"), Dom.getElement("share"));
        Dom.setVisible("my-work", true);
        Dom.addSingleClickListener("my-work", this::openDialog);
        Dom.addClickListener("kept-close", () -> Dom.closeDialog(Dom.getElement("kept")));
        Dom.addListener(Dom.getElement("kept-list"), "click", this::handleClick);
        Dom.addListener(Dom.getElement("kept-list"), "keydown", event -> {
            if ("Enter".equals(event.getKey()) && (event.isRepeat() || Dom.findClosest(event, "input") != null)) {
                event.preventDefault(); // A held key would alternate between Delete and Undo.
                saveTitle();
            }
        });
        Dom.addSingleClickListener("kept-delete-all", () -> Dom.openDialog(Dom.getElement("delete-all")));
        Dom.addSingleClickListener("delete-all-cancel", () -> Dom.closeDialog(Dom.getElement("delete-all")));
        Dom.addSingleClickListener("delete-all-confirm", autosave::deleteEverything);
    }

    void openDialog() {
        reloadDocuments(() -> Dom.openDialog(Dom.getElement("kept")));
    }

    void clearList() {
        list.patchContent(List.of());
    }

    private void reloadDocuments(Runnable callback) {
        database.listRecords(records -> {
            String student = StudentSession.getName();
            int totalCount = records.size();
            records.removeIf(record -> !AutosaveController.isVisible(record, student));
            hiddenCount = totalCount - records.size();
            documents = SavedDocument.groupVersions(records);
            deletedIds = new HashSet<>();
            deletedBlobs = new ArrayList<>();
            renamedRecord = null;
            renderList();
            callback.run();
        });
    }

    /** The second click of a double click is ignored, because it lands on whatever has replaced the first's button. */
    private void handleClick(DomEvent event) {
        if (event.getDetail() > 1) {
            return;
        }
        String openedId = Dom.getClosestAttribute(event, "data-kept");
        String deletedId = Dom.getClosestAttribute(event, "data-delete");
        String restoredId = Dom.getClosestAttribute(event, "data-restore");
        String renamedId = Dom.getClosestAttribute(event, "data-rename");
        if (Dom.findClosest(event, "[data-save-title]") != null) {
            saveTitle();
        }
        for (SavedDocument document : documents) {
            String id = document.getNewest().getId();
            if (id.equals(deletedId)) {
                deleteDocument(document);
            } else if (id.equals(restoredId)) {
                restoreDocument(document);
            } else if (id.equals(renamedId)) {
                renamedRecord = document.getNewest();
                renderList();
                getTitleField().focus();
                getTitleField().select();
            }
            for (SavedWorkRecord version : document.versions()) {
                if (version.getId().equals(openedId)) {
                    Dom.closeDialog(Dom.getElement("kept"));
                    autosave.openRecord(version);
                }
            }
        }
    }

    private void deleteDocument(SavedDocument document) {
        for (SavedWorkRecord version : document.versions()) {
            autosave.releaseDeletedRecord(version);
        }
        database.deleteRecords(document.versions(), blobs -> {
            deletedBlobs.addAll(blobs);
            deletedIds.add(document.getNewest().getId());
            showChange(document, "data-restore");
        });
    }

    /** Documents can share blobs, so all deleted blobs are written back, and the unreferenced ones deleted again. */
    private void restoreDocument(SavedDocument document) {
        database.writeRecords(document.versions(), deletedBlobs, List.of(), committed -> {
            if (committed) {
                deletedIds.remove(document.getNewest().getId());
                database.deleteRecords(List.of(), unreferenced -> showChange(document, "data-delete"));
            } else {
                Dom.setVisible("kept-error", true);
            }
        });
    }

    private void showChange(SavedDocument document, String focusedAttribute) {
        renderList();
        focusButton(focusedAttribute, document.getNewest());
        autosave.notifyRecordsChanged();
    }

    private void saveTitle() {
        SavedWorkRecord record = renamedRecord;
        if (record != null) {
            database.writeTitle(record.getLineage(), getTitleField().getValue().trim(), committed -> {
                if (committed) {
                    reloadDocuments(() -> focusButton("data-rename", record));
                } else {
                    Dom.setVisible("kept-error", true);
                }
            });
        }
    }

    private void renderList() {
        SavedWorkListView view = new SavedWorkListView(shell.getLocalizer());
        List<VirtualNode> items = new ArrayList<>();
        for (SavedDocument document : documents) {
            SavedWorkRecord newest = document.getNewest();
            if (deletedIds.contains(newest.getId())) {
                items.add(view.renderDeleted(newest));
            } else if (newest.isDamaged()) {
                items.add(view.renderDamaged(newest));
            } else if (renamedRecord != null && renamedRecord.getId().equals(newest.getId())) {
                items.add(view.renderTitleField(newest));
            } else {
                items.add(view.renderDocument(document));
            }
        }
        list.patchContent(items);
        Dom.setVisible("kept-none", documents.isEmpty());
        Dom.setVisible("kept-hidden", hiddenCount > 0);
        Dom.setVisible("kept-error", false);
    }

    private static HTMLInputElement getTitleField() {
        return Dom.castUnchecked(Dom.getElement("kept-list").querySelector("input"));
    }

    private static void focusButton(String attribute, SavedWorkRecord record) {
        Dom.forEachMatch("#kept-list [" + attribute + "]", button -> {
            if (button.getAttribute(attribute).equals(record.getId())) {
                button.focus();
            }
        });
    }
}
