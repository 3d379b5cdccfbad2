package rotationlab.page.world.dom;

import rotationlab.browser.dom.Dom;
import rotationlab.browser.shell.NumberField;
import rotationlab.page.world.model.Tab;
import rotationlab.page.world.model.ViewerState;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WalkControls;
import rotationlab.page.world.view.ViewAltText;
import rotationlab.scene.BuiltInScene;

/** The toolbar under the 3D view: scene selection, render style, the reset button and the camera's position. */
final class Toolbar {
    private static final String CUSTOM_SCENE_KEY = "own";

    private final WorldPage page;
    private final NumberField faceCountField;
    private final NumberField seedField;

    Toolbar(WorldPage page) {
        this.page = page;
        faceCountField = new NumberField(
                "scene-faces",
                page.getShell(),
                (parser, input) -> parser.parseInteger(input, LoadedScene.MIN_FACE_COUNT, BuiltInScene.MAX_FACES),
                faceCount -> generateScene(
                        (int) faceCount, page.getWorld().loadedScene().seed()));
        seedField = new NumberField(
                "scene-seed",
                page.getShell(),
                (parser, input) -> parser.parseInteger(input, 0, LoadedScene.MAX_SEED),
                seed -> generateScene(page.getWorld().loadedScene().requestedFaceCount(), (int) seed));
        faceCountField.setCheckpointFactory(page::createCheckpoint);
        seedField.setCheckpointFactory(page::createCheckpoint);
        Dom.addOptionListener("scene", BuiltInScene.values(), this::selectScene);
        Dom.addOptionListener(
                "look",
                RenderStyle.values(),
                renderStyle -> page.updateWorld(current -> WalkControls.switchRenderStyle(current, renderStyle)));
        Dom.addClickListener("reset", () -> page.updateViewer(ViewerState::resetToStart));
    }

    void renderControls() {
        LoadedScene loadedScene = page.getWorld().loadedScene();
        BuiltInScene builtIn = loadedScene.builtIn();
        String key = builtIn == null ? CUSTOM_SCENE_KEY : builtIn.key();
        Dom.setVisible("scene-own", builtIn == null);
        if (!key.equals(Dom.getField("scene").getValue())) {
            Dom.getField("scene").setValue(key);
        }
        Dom.setVisible("look-phone", page.getWorld().renderStyle() == RenderStyle.PHONE);
        Dom.checkRadio("look", page.getWorld().renderStyle().key());
        Dom.forEachMatch(".pad button", button -> Dom.setAttribute(button, "title", button.getAttribute("aria-label")));
        Dom.setVisible("tilting", !page.getWorld().isPitchLocked());
        Dom.setAriaState(
                "tilting",
                "data-unmoved",
                builtIn == BuiltInScene.SEVEN && page.getWorld().isAtStart());
        Dom.setAriaState("level", "aria-disabled", page.getWorld().pose().isLevel());
        Dom.setVisible("generated", loadedScene.isGenerated());
        if (!loadedScene.isGenerated()) {
            faceCountField.discardInput();
            seedField.discardInput();
        }
        faceCountField.renderValue(loadedScene.requestedFaceCount(), "");
        seedField.renderValue(loadedScene.seed(), "");
    }

    void renderStatus() {
        Dom.setText("position", ViewAltText.describePosition(page.getWorld(), page.getLocalizer()));
        boolean isDrawOrderTab = page.getViewer().tab() == Tab.DRAW_ORDER;
        boolean showsPolygonCount =
                isDrawOrderTab || page.getWorld().loadedScene().isGenerated();
        Dom.setText(
                "drawn", showsPolygonCount ? ViewAltText.describeFaceCount(page.getFrame(), page.getLocalizer()) : "");
        if (!isDrawOrderTab) {
            Dom.setText("view-caption", page.getViewer().getCaption(page.getLocalizer()));
        }
    }

    private void selectScene(BuiltInScene builtIn) {
        LoadedScene currentScene = page.getWorld().loadedScene();
        page.openBuiltInScene(LoadedScene.of(builtIn, currentScene.requestedFaceCount(), currentScene.seed()));
    }

    private void generateScene(int faceCount, int seed) {
        BuiltInScene builtIn = page.getWorld().loadedScene().builtIn();
        if (builtIn != null) {
            page.openBuiltInScene(LoadedScene.of(builtIn, faceCount, seed));
        }
    }
}
