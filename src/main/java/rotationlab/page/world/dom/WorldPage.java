package rotationlab.page.world.dom;

import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.input.SliderScrollGuard;
import rotationlab.browser.shell.AppShell;
import rotationlab.browser.shell.PageController;
import rotationlab.browser.shell.ShareDialog;
import rotationlab.browser.shell.Store;
import rotationlab.browser.storage.AutosaveController;
import rotationlab.engine.RenderedFrame;
import rotationlab.page.world.dom.edit.EditorController;
import rotationlab.page.world.dom.edit.FaceTableView;
import rotationlab.page.world.dom.file.SceneFilePanel;
import rotationlab.page.world.model.ViewerState;
import rotationlab.page.world.model.WorldPageState;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.model.camera.WorldUrlCodec;
import rotationlab.page.world.model.edit.EditorState;
import rotationlab.page.world.model.edit.SceneRevision;
import rotationlab.page.world.model.edit.SceneSwitchActions;
import rotationlab.scene.history.SavedScene;
import rotationlab.text.Localizer;
import rotationlab.text.Message;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/**
 * The entry point of world.html. It owns the store of the {@link WorldPageState}: event handlers dispatch actions,
 * listeners run the side effects, and {@link #renderPage} has each component display the state.
 */
public final class WorldPage implements PageController {
    /** Above this face count, a new scene's view is rendered one frame before its map and its face table. */
    private static final int LARGE_SCENE_FACE_COUNT = 20_000;

    private final AppShell shell = new AppShell(this);
    private final Store<WorldPageState> store =
            new Store<>(shell, WorldPageState.createInitial(shell.getLocalizer(), AutosaveController.createId()));
    private final EditorController editor = new EditorController(shell, store);
    private final ViewCanvas view = new ViewCanvas(this);
    private final MovementInput movement = new MovementInput(this);
    private final Toolbar toolbar = new Toolbar(this);
    private final MapCanvas map = new MapCanvas(this, editor);
    private final Tabs tabs = new Tabs(this);
    private final TabPanel vertexTracePanel = new VertexTracePanel(this, view, map);
    private final TabPanel drawOrderPanel = new DrawOrderPanel(this, view);
    private final TabPanel bugDemoPanel = new BugDemoPanel(this, view);
    private final TabPanel settingsPanel = new SettingsPanel(this);
    private final FaceTableView table = new FaceTableView(shell, editor);
    private final SceneFilePanel files = new SceneFilePanel(shell, editor, table);
    private final TabPanel scenePanel = new ScenePanel(this, editor, table, files);
    private @Nullable UrlParameterReader openedParameters;
    private boolean renderViewFirst;

    private WorldPage() {
        PublicApi.installApi(this, view.getSurface());

        SliderScrollGuard.undoOnScroll("[type=range], #screens", this::createCheckpoint);
        store.addListener(this::handleStateChange);
        SceneAutosave autosave = new SceneAutosave(this, store);
        Dom.addListener(Window.current(), "beforeunload", event -> {
            if (autosave.hasUnsavedWork() || table.hasUncommittedText()) {
                event.preventDefault();
            }
        });
    }

    public static void main(String[] args) {
        new WorldPage().shell.startPage();
    }

    @Override
    public void readUrl(UrlParameterReader parameters) {
        loadUrl(parameters, shell.getHistory().getBookmark());
    }

    /** Opens an autosaved scene, and reads the URL again: its other parameters may refer to that scene. */
    void restoreScene(SavedScene savedScene) {
        store.loadState(store.getState().switchScene(SceneSwitchActions.openSavedScene(editor.getState(), savedScene)));
        files.cancelLoading();
        handleSceneSwitch();
        String documentId = store.getState().getRevision().getDocumentId();
        if (openedParameters != null) {
            loadUrl(openedParameters, documentId);
        }
        shell.getHistory().setBookmark(documentId);
    }

    /** Reads the scene first, because the other parameters refer to its start pose and its faces. */
    private void loadUrl(UrlParameterReader parameters, String documentId) {
        EditorState previous = editor.getState();
        LoadedScene loadedScene = getWorld().loadedScene();
        EditorState next = SceneSwitchActions.openFromUrl(
                previous, parameters, WorldUrlCodec.readBuiltInScene(parameters, loadedScene), documentId);
        if (!next.getRevision().equals(previous.getRevision())) {
            files.cancelLoading();
            loadedScene = next.getRevision().toLoadedScene();
        }
        if (!loadedScene.equals(getWorld().loadedScene())) {
            map.fitToScene(loadedScene);
        }
        movement.stopMovement();
        boolean isUrlStale =
                parameters.getErrors().isEmpty() && !next.getRevision().matchesUrl(parameters);
        store.loadState(new WorldPageState(
                ViewerState.readUrl(parameters, loadedScene),
                openedParameters == null ? SceneSwitchActions.clearEarlierScenes(next) : next));
        openedParameters = parameters;
        if (isUrlStale) {
            shell.notifyChanged();
        }
    }

    @Override
    public void writeUrl(UrlParameterWriter parameters) {
        store.getState().writeUrl(parameters, world -> shell.isViewOnly() ? null : view.findDefaultVertex(world));
    }

    private void handleStateChange(WorldPageState previous, WorldPageState next) {
        if (!next.getRevision().equals(previous.getRevision())) {
            shell.showErrors(List.of());
        }
        if (!next.getRevision().isSameSceneAs(previous.getRevision())) {
            files.cancelLoading();
        }
        if (next.getRevision().isSceneSwitchFrom(previous.getRevision())) {
            handleSceneSwitch();
        }
    }

    private void handleSceneSwitch() {
        movement.stopMovement();
        map.fitToScene(getWorld().loadedScene());
        renderViewFirst = getWorld().loadedScene().getScene().getFaceCount() > LARGE_SCENE_FACE_COUNT;
    }

    /** Held keys first dispatch this frame's movement. Nothing after that changes the state. */
    @Override
    public void renderPage() {
        boolean deferPanels = renderViewFirst && editor.isEditing();
        renderViewFirst = false;
        movement.dispatchMovement();
        Dom.setAttribute(Dom.getRoot(), "data-look", getWorld().renderStyle().key());
        if (shell.isViewOnly()) {
            view.beginFrame();
            view.displayFrame();
            return;
        }
        toolbar.renderControls();
        if (tabs.renderTabs(getViewer())) {
            view.getSurface().invalidateSize();
            map.getSurface().invalidateSize();
        }
        view.beginFrame();
        if (deferPanels) {
            view.displayFrame();
            view.renderOverlay();
            Window.setTimeout(shell::requestRender, 0); // Lets the events that queued during this long frame run first.
            return;
        }
        getActivePanel().renderPanel();
        view.displayFrame();
        toolbar.renderStatus();
        view.renderOverlay();
        map.renderMap();
    }

    /** Renders synchronously, and defers nothing to a later frame. */
    void renderNow() {
        renderViewFirst = false;
        renderPage();
    }

    void updateViewer(UnaryOperator<ViewerState> action) {
        store.dispatch(state -> state.withViewer(action.apply(state.viewer())));
    }

    void updateWorld(UnaryOperator<WorldState> action) {
        updateViewer(viewer -> viewer.withWorld(action.apply(viewer.world())));
    }

    void openBuiltInScene(LoadedScene loadedScene) {
        editor.switchScene(editorState -> SceneSwitchActions.openBuiltInScene(editorState, loadedScene));
    }

    /**
     * Returns a task that restores the viewer after a rejected entry, or a swipe that was meant to scroll. Unlike
     * {@link Store#createCheckpoint}, it never discards an edit.
     */
    Runnable createCheckpoint() {
        ViewerState checkpoint = getViewer();
        return () -> {
            LoadedScene loadedScene = checkpoint.world().loadedScene();
            if (loadedScene.isGenerated() && !loadedScene.equals(getWorld().loadedScene())) {
                openBuiltInScene(loadedScene);
            }
            if (loadedScene.equals(getWorld().loadedScene())) {
                updateViewer(viewer -> checkpoint);
            }
        };
    }

    AppShell getShell() {
        return shell;
    }

    Localizer getLocalizer() {
        return shell.getLocalizer();
    }

    ViewerState getViewer() {
        return store.getState().viewer();
    }

    WorldState getWorld() {
        return getViewer().world();
    }

    /** Returns the frame of the current state, rasterizing it first if necessary. */
    RenderedFrame getFrame() {
        return view.getFrame();
    }

    TabPanel getActivePanel() {
        return switch (getViewer().tab()) {
            case VERTEX_TRACE -> vertexTracePanel;
            case DRAW_ORDER -> drawOrderPanel;
            case BUG_DEMO -> bugDemoPanel;
            case SETTINGS -> settingsPanel;
            case SCENE -> scenePanel;
        };
    }

    boolean isCameraMoving() {
        return movement.isMoving();
    }

    void goToNextPage() {
        Dom.getElement("onward").click();
    }

    @Override
    public Message getShareNote() {
        return Message.of(store.getState().getRevision().canFitInUrl() ? "page.shareLink" : "edit.shareTooLarge");
    }

    @Override
    public boolean shouldOfferFile(int linkLength) {
        SceneRevision revision = store.getState().getRevision();
        return !revision.isBuiltIn() && (!revision.canFitInUrl() || linkLength > ShareDialog.MAX_URL_LENGTH);
    }

    @Override
    public void saveFile() {
        files.saveCsv();
    }
}
