package rotationlab.page.lesson.dom;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.FieldError;
import rotationlab.browser.shell.NumberField;
import rotationlab.browser.shell.Store;
import rotationlab.display.QuantitySymbol;
import rotationlab.display.VirtualNode;
import rotationlab.math.Angle;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.page.lesson.model.AngleEntry;
import rotationlab.page.lesson.model.LessonState;
import rotationlab.page.lesson.view.CoordinateText;
import rotationlab.rotation.RotationProblem;
import rotationlab.rotation.VertexListParser;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberFormatter;
import rotationlab.text.NumberParser;

/** The fields under the figure, in which the problem is typed. */
final class ProblemFields {
    private final AppShell shell;
    private final Store<LessonState> store;
    private final NumberField x;
    private final NumberField z;
    private final NumberField x0;
    private final NumberField z0;
    private final NumberField angle;
    private final DomPatcher vertices = new DomPatcher("vertex");
    private String renderedList = "";
    private final FieldError listError;

    /** Whether the user has pressed Clockwise, which then also applies to the angles that they type. */
    private boolean isClockwiseSelected;

    ProblemFields(AppShell shell, Store<LessonState> store) {
        this.shell = shell;
        this.store = store;
        listError = new FieldError(shell, "shape-error");
        NumberField.Parser coordinate = NumberParser::parseCoordinate;
        x = createField(
                "x",
                coordinate,
                to -> getProblem().withPoint(new Vec2(to, getPoint().z())));
        z = createField(
                "z",
                coordinate,
                to -> getProblem().withPoint(new Vec2(getPoint().x(), to)));
        x0 = createField(
                "x0",
                coordinate,
                to -> getProblem().withCentre(new Vec2(to, getCentre().z())));
        z0 = createField(
                "z0",
                coordinate,
                to -> getProblem().withCentre(new Vec2(getCentre().x(), to)));
        angle = createField(
                "angle",
                (parser, text) -> AngleEntry.parseDegrees(parser, text, isClockwiseSelected),
                to -> getProblem().withAngle(new Angle(to)));
        x.setPairedField(z);
        x0.setPairedField(z0);
        Dom.addListener(Dom.getElement("angle"), "change", event -> showUnit());
        Dom.addClickListener("clockwise", this::toggleDirection);
        Dom.addChangeListener(
                "vertex", index -> store.dispatch(state -> state.withVertexIndex(Dom.parseInteger(index))));
        Dom.addChangeListener("shape", this::readList);
        Dom.addListener(Dom.getElement("shape"), "keydown", event -> {
            if ("PageDown".equals(event.getKey()) || "PageUp".equals(event.getKey())) {
                commitList();
            }
        });
        Dom.addListener(Window.current(), "beforeprint", event -> commitList());
    }

    private void toggleDirection() {
        isClockwiseSelected = !isClockwise();
        store.dispatch(state ->
                state.with(state.problem().withAngle(state.problem().angle().negate())));
    }

    private boolean isClockwise() {
        double degrees = getProblem().angle().degrees();
        return degrees < 0 || (degrees == 0 && isClockwiseSelected);
    }

    /** Applies a vertex list that is still being typed. Page Down and printing do not fire {@code change}. */
    private void commitList() {
        String text = Dom.getField("shape").getValue();
        if (getProblem().isShape() && !text.equals(renderedList)) {
            readList(text);
            shell.renderNow();
        }
    }

    /** Makes the next render overwrite the user's text. */
    void discardInput() {
        for (NumberField field : new NumberField[] {x, z, x0, z0, angle}) {
            field.discardInput();
        }
        renderedList = "";
        isClockwiseSelected = false;
    }

    /** The list must already be visible. */
    void focusVertexList() {
        Dom.getElement("shape").focus();
        Dom.getField("shape").select();
    }

    void renderFields() {
        RotationProblem problem = getProblem();
        x.renderValue(getPoint().x(), "");
        z.renderValue(getPoint().z(), "");
        x0.renderValue(getCentre().x(), "");
        z0.renderValue(getCentre().z(), "");
        angle.renderValue(problem.angle().degrees(), "°");
        abbreviateValue("x", getPoint().x());
        abbreviateValue("z", getPoint().z());
        Dom.forEachMatch(".fields input", ProblemFields::fitToText);
        isClockwiseSelected &= problem.angle().degrees() <= 0;
        Dom.setAttribute(
                Dom.getElement("clockwise"),
                "title",
                shell.getLocalizer()
                        .getText(isClockwise() ? "rotation.direction.clockwise" : "rotation.direction.anticlockwise"));
        Dom.setAriaState("clockwise", "aria-pressed", isClockwise());
        Dom.setText(
                "point",
                Message.of("lesson.point").with("name", problem.getPointName()).formatWith(shell.getLocalizer()));
        setFieldLabel("z", QuantitySymbol.Z);
        setFieldLabel("z0", QuantitySymbol.Z0);
        Dom.setVisible("vertices", problem.isShape());
        if (problem.isShape()) {
            renderList(problem);
        } else {
            renderedList = "";
            listError.clear();
        }
    }

    /** Rounds the text that the page wrote into a field. The state keeps its full precision. */
    private void abbreviateValue(String id, double value) {
        NumberFormatter formatter = shell.getLocalizer().getNumberFormatter();
        if (Dom.getField(id).getValue().equals(formatter.formatShortest(value))
                && Dom.getRoot().querySelector("#" + id + ":focus") == null) {
            Dom.getField(id).setValue(CoordinateText.formatCoordinate(value, getProblem(), formatter));
        }
    }

    private void renderList(RotationProblem problem) {
        String list =
                CoordinateText.formatVertexList(problem, shell.getLocalizer().getNumberFormatter());
        if (!list.equals(renderedList)) {
            renderedList = list;
            listError.clear();
            Dom.getField("shape").setValue(list);
        }
        listError.renderMessage();
        List<VirtualNode> options = new ArrayList<>();
        for (int i = 0; i < problem.shape().getVertexCount(); i++) {
            options.add(createElement("option").setAttribute("value", "" + i).add(QuantitySymbol.formatVertexName(i)));
        }
        vertices.patchContent(options);
        Dom.getField("vertex").setValue("" + problem.vertexIndex());
    }

    /** The list is parsed on {@code change}, not on every keystroke, because a prefix of it is another shape. */
    private void readList(String text) {
        try {
            Shape shape = VertexListParser.parseShape(text, shell.getLocalizer().getNumberParser());
            renderedList = "";
            store.dispatch(state -> state.with(state.problem().withShape(shape)));
        } catch (InvalidInputException exception) {
            listError.showMessage("shape", exception.getReason());
        }
    }

    /** A number without a unit means degrees, so "°" is appended. An entry such as 1.2 rad is left as typed. */
    private void showUnit() {
        if (shell.getLocalizer()
                        .getNumberFormatter()
                        .isExact(getProblem().angle().degrees(), 6)
                && !angle.hasError()) {
            angle.discardInput();
            renderFields();
        }
    }

    /**
     * Sets the field's flex basis from its text length, so that the row wraps before text is clipped. A non-terminating
     * decimal is clipped anyway, and counts as 7 characters.
     */
    private static void fitToText(HTMLElement field) {
        int length = Dom.getField(field.getId()).getValue().length();
        Dom.setAttribute(field, "style", "--chars:" + (length > 14 ? 7 : Math.max(3, length)));
    }

    private void setFieldLabel(String id, QuantitySymbol symbol) {
        String name = store.getState().notation().axes().renameSymbol(symbol.getText());
        Dom.setAttribute(Dom.getElement(id), "aria-label", name);
        Dom.setAttribute(Dom.getElement(id + "-error"), "data-of", name);
    }

    private NumberField createField(String id, NumberField.Parser parser, DoubleFunction<RotationProblem> edit) {
        NumberField field =
                new NumberField(id, shell, parser, value -> store.dispatch(state -> state.with(edit.apply(value))));
        field.setCheckpointFactory(store::createCheckpoint);
        return field;
    }

    private RotationProblem getProblem() {
        return store.getState().problem();
    }

    private Vec2 getPoint() {
        return getProblem().toRotation().point();
    }

    private Vec2 getCentre() {
        return getProblem().centre();
    }
}
