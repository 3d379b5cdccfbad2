package rotationlab.page.classroom.dom;

import java.util.List;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.FieldError;
import rotationlab.math.Angle;
import rotationlab.math.Vec2;
import rotationlab.page.classroom.model.CustomQuestionType;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;

/** The dialog in which a teacher enters a custom question. The fields keep their text for the next question. */
final class CustomQuestionDialog {
    private static final String POINTS = "own-points";
    private static final String CENTRE = "own-pivot";
    private static final String ANGLE = "own-angle";
    private static final List<String> FIELDS = List.of(POINTS, CENTRE, ANGLE);

    private final AppShell shell;
    private final ClassPage page;
    private final FieldError error;
    private CustomQuestionType questionType = CustomQuestionType.IMAGE;

    CustomQuestionDialog(AppShell shell, ClassPage page) {
        this.shell = shell;
        this.page = page;
        error = new FieldError(shell, "own-error");
        Dom.addClickListener("add-own", () -> {
            error.clear();
            Dom.openDialog(Dom.getElement("own"));
            Dom.getElement(POINTS).focus();
        });
        Dom.addClickListener("own-close", () -> Dom.closeDialog(Dom.getElement("own")));
        Dom.addClickListener("own-add", this::addQuestion);
        Dom.addOptionListener("own-kind", CustomQuestionType.values(), type -> questionType = type);
        for (String id : FIELDS) {
            Dom.addListener(Dom.getElement(id), "input", event -> error.clear());
            Dom.addEnterListener(id, this::addQuestion);
        }
    }

    void renderDialog() {
        Dom.getField("own-kind").setValue(questionType.key());
    }

    private void addQuestion() {
        Localizer localizer = shell.getLocalizer();
        String field = POINTS;
        try {
            List<Vec2> points =
                    CustomQuestionType.parsePoints(Dom.getField(field).getValue(), localizer.getNumberParser());
            field = CENTRE;
            Vec2 centre = CustomQuestionType.parsePoint(Dom.getField(field).getValue(), localizer.getNumberParser());
            field = ANGLE;
            Angle angle = new Angle(
                    localizer.getNumberParser().parseDegrees(Dom.getField(field).getValue()));
            field = "";
            page.applyEdit(page.store
                    .getState()
                    .addSection(questionType.createSection(points, centre, angle, localizer.getNumberFormatter())));
            Dom.closeDialog(Dom.getElement("own"));
        } catch (InvalidInputException exception) {
            error.showMessage(field, exception.getReason());
            if (!field.isEmpty()) {
                Dom.getElement(field).focus();
            }
        }
    }
}
