package rotationlab.page.world.dom.edit;

import org.teavm.jso.dom.html.HTMLInputElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomEvent;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.NumberField;
import rotationlab.page.world.model.edit.EditorActions;
import rotationlab.page.world.model.edit.EditorHint;
import rotationlab.page.world.model.edit.EditorState;
import rotationlab.page.world.model.edit.MapHitTester;
import rotationlab.page.world.model.edit.Tool;
import rotationlab.page.world.model.edit.WallStyle;
import rotationlab.scene.io.CaseFolding;
import rotationlab.scene.io.Colours;

/** The editor's tool buttons, colour and height fields, and keyboard shortcuts. */
public final class DrawingTools {
    private final EditorController editor;
    private final NumberField heightField;

    /**
     * The height being typed, or 0. It is applied on the change event, so that typing 150 is one undo step and not
     * three.
     */
    private double pendingHeight;

    private String renderedColour = "";

    public DrawingTools(AppShell shell, EditorController editor) {
        this.editor = editor;
        heightField = new NumberField("wall-height", shell, WallStyle::parseHeight, height -> pendingHeight = height);
        Dom.addListener(Dom.getElement("wall-height"), "change", event -> applyHeight());
        // A pointerdown on the map precedes the field's change event, and may select another face.
        Dom.getElement("map").addEventListener("pointerdown", event -> applyHeight(), true);
        Dom.addOptionListener(
                "tools", Tool.values(), tool -> editor.dispatchAction(editorState -> editorState.withTool(tool)));
        Dom.addChangeListener(
                "wall-colours",
                colour -> editor.dispatchAction(
                        editorState -> EditorActions.setColour(editorState, Colours.parse(colour))));
        Dom.addChangeListener(
                "snap",
                value -> editor.dispatchAction(editorState -> editorState.withWallStyle(editorState
                        .wallStyle()
                        .withSnapping(Dom.getField("snap").isChecked()))));
        Dom.addClickListener("undo", () -> editor.dispatchAction(EditorState::undoStep));
        Dom.addClickListener("redo", () -> editor.dispatchAction(EditorState::redoStep));
        Dom.addClickListener("delete-face", () -> editor.dispatchAction(EditorActions::deleteSelectedFace));
    }

    public void renderTools(EditorState editorState) {
        Dom.checkRadio("tools", editorState.wallStyle().tool().key());
        Dom.setAttribute(
                Dom.getRoot(), "data-tool", editorState.wallStyle().tool().key());
        renderColour(Colours.toHex(editorState.getColour()));
        if (pendingHeight == 0) {
            heightField.renderValue(editorState.getHeight(), "");
        }
        Dom.setAriaState("undo", "aria-disabled", !editorState.history().canUndo());
        Dom.setAriaState("redo", "aria-disabled", !editorState.history().canRedo());
        Dom.setAriaState("delete-face", "aria-disabled", editorState.selectedIndex() == MapHitTester.NO_FACE);
        Dom.setText("tool-hint", editorState.localizer().getText("edit.hint.*", EditorHint.of(editorState)));
        Dom.forEachMatch(
                "#panel-scene button[aria-label]",
                button -> Dom.setAttribute(button, "title", button.getAttribute("aria-label")));
    }

    /** Handles undo, redo, Delete and Escape. In a non-Latin keyboard layout, Z and Y are matched by physical key. */
    public void handleShortcut(DomEvent event) {
        boolean hasCommandKey = (event.isCtrlKey() || event.isMetaKey()) && !event.isAltKey();
        String key = event.getKey();
        String keyCode =
                CaseFolding.toLowerCase(key.length() == 1 && key.charAt(0) > '~' ? event.getCode() : "Key" + key);
        boolean isRedoKey = keyCode.equals("keyy");
        // Backspace deletes only on the map, where it is the Delete key of a Mac or Chromebook. In the view, users
        // press it to step back.
        boolean isDeleteKey =
                key.equals("Delete") || (key.equals("Backspace") && Dom.findClosest(event, "#map") != null);
        if (hasCommandKey && (isRedoKey || keyCode.equals("keyz"))) {
            editor.dispatchAction(isRedoKey || event.isShiftKey() ? EditorState::redoStep : EditorState::undoStep);
            event.preventDefault();
        } else if (isDeleteKey && !event.isShortcut()) {
            editor.dispatchAction(EditorActions::deleteSelectedFace);
            event.preventDefault();
        } else if (key.equals("Escape")) {
            editor.dispatchAction(
                    editorState -> editorState.withTool(editorState.wallStyle().tool()));
        }
    }

    /** Writes the colour controls only when {@code colour} has changed, so that an open colour picker is not reset. */
    private void renderColour(String colour) {
        if (!colour.equals(renderedColour)) {
            renderedColour = colour;
            Dom.getField("wall-colour").setValue(colour);
            Dom.forEachMatch("#wall-colours [type=radio]", swatch -> {
                HTMLInputElement radio = Dom.castUnchecked(swatch);
                radio.setChecked(radio.getValue().equals(colour));
            });
        }
    }

    private void applyHeight() {
        double height = pendingHeight;
        pendingHeight = 0;
        if (height > 0 && !heightField.hasError()) {
            editor.dispatchAction(editorState -> EditorActions.setHeight(editorState, height));
        }
    }
}
