package rotationlab.browser.storage;

import static rotationlab.display.VirtualNode.createElement;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import rotationlab.display.VirtualNode;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** The list items of "My work". A button's {@code data-} attribute holds the id of the record that it acts on. */
final class SavedWorkListView {
    private static final int MAX_TITLE_LENGTH = 100;

    private final Localizer localizer;
    private final JSObject timeFormat;

    SavedWorkListView(Localizer localizer) {
        this.localizer = localizer;
        timeFormat = createTimeFormat(localizer.getLanguageCode());
    }

    VirtualNode renderDocument(SavedDocument document) {
        SavedWorkRecord newest = document.getNewest();
        VirtualNode item = createElement("li")
                .add(renderVersion(newest))
                .add(renderButton("data-rename", localizer.getText("saved.rename"), newest))
                .add(renderButton("data-delete", localizer.getText("saved.delete"), newest));
        int earlierCount = document.versions().size() - 1;
        if (earlierCount > 0) {
            VirtualNode details = createElement("details")
                    .add(createElement("summary")
                            .add(Message.of("saved.earlier")
                                    .with("count", earlierCount)
                                    .formatWith(localizer)));
            for (int i = 1; i <= earlierCount; i++) {
                details.add(renderVersion(document.versions().get(i)));
            }
            item.add(details);
        }
        return item;
    }

    VirtualNode renderDamaged(SavedWorkRecord record) {
        return createElement("li")
                .add(createElement("p", "error")
                        .add(localizer.getText("saved.damaged"))
                        .add(createElement("small").add(record.getLabel())))
                .add(renderButton("data-delete", localizer.getText("saved.delete"), record));
    }

    VirtualNode renderDeleted(SavedWorkRecord record) {
        return createElement("li")
                .add(createElement("p")
                        .add(Message.of("saved.deleted")
                                .with("title", record.getLabel())
                                .formatWith(localizer)))
                .add(renderButton("data-restore", localizer.getText("saved.undo"), record));
    }

    VirtualNode renderTitleField(SavedWorkRecord record) {
        return createElement("li")
                .add(createElement("input")
                        .setAttribute("aria-label", localizer.getText("saved.titleField"))
                        .setAttribute("maxlength", "" + MAX_TITLE_LENGTH)
                        .setAttribute("value", record.getLabel()))
                .add(renderButton("data-save-title", localizer.getText("saved.saveTitle"), record));
    }

    String formatTime(SavedWorkRecord record) {
        return formatTime(timeFormat, record.getTime());
    }

    private VirtualNode renderVersion(SavedWorkRecord record) {
        VirtualNode button = createElement("button").setAttribute("data-kept", record.getId());
        if (!record.getPicture().isEmpty()) {
            button.add(createElement("img")
                    .setAttribute("loading", "lazy")
                    .setAttribute("src", record.getPicture())
                    .setAttribute("alt", ""));
        }
        VirtualNode text = createElement("span")
                .add(createElement("b").add(record.getLabel()))
                .add(createElement("small").add(getPageTitle(record) + " · " + formatTime(record)));
        if (!record.getExcerpt().isEmpty()) {
            text.add(createElement("code").add(record.getExcerpt()));
        }
        return button.add(text);
    }

    private static VirtualNode renderButton(String attribute, String label, SavedWorkRecord record) {
        return createElement("button", "action")
                .setAttribute(attribute, record.getId())
                .add(label)
                .add(createElement("span", "unseen").add(" " + record.getLabel()));
    }

    private String getPageTitle(SavedWorkRecord record) {
        return switch (record.getPage()) {
            case "world" -> localizer.getText("page.world");
            case "practice" -> localizer.getText("page.practice");
            case "code" -> localizer.getText("page.code");
            default -> localizer.getText("page.class");
        };
    }

    @JSBody(
            params = "language",
            script =
                    "return new Intl.DateTimeFormat(language, {day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit'});")
    private static native JSObject createTimeFormat(String language);

    @JSBody(
            params = {"format", "time"},
            script = "return format.format(time);")
    private static native String formatTime(JSObject format, double time);
}
