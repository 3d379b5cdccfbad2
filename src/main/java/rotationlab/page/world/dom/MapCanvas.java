package rotationlab.page.world.dom;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import rotationlab.browser.dom.DisplayListCanvas;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.HiDpiCanvas;
import rotationlab.display.DisplayList;
import rotationlab.display.DisplayListBuilder;
import rotationlab.engine.bsp.BspTree;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Vec2;
import rotationlab.page.world.dom.edit.EditorController;
import rotationlab.page.world.dom.edit.MapInput;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.MapPanZoom;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.view.CameraOverlay;
import rotationlab.page.world.view.MapRenderer;
import rotationlab.page.world.view.edit.EditorOverlay;
import rotationlab.scene.io.Colours;
import rotationlab.text.InvalidInputException;

/** The top-down map, with its zoom buttons. */
final class MapCanvas {
    static final double ZOOM_STEP = 1.5;

    /** The inputs of the rasterized faces. While they are unchanged, the pixels are reused. */
    private record MapCacheKey(BspTree tree, MapViewport viewport, SpanRasterizer rasterizer, int backgroundColour) {}

    private final WorldPage page;
    private final HiDpiCanvas surface;
    private final RasterCanvas sceneCanvas;
    private final DisplayListCanvas overlayCanvas;
    private MapPanZoom panZoom;
    private @Nullable MapCacheKey cacheKey;

    MapCanvas(WorldPage page, EditorController editor) {
        this.page = page;
        sceneCanvas = new RasterCanvas("map", false, page.getShell());
        surface = sceneCanvas.getSurface();
        overlayCanvas = new DisplayListCanvas(surface);
        panZoom = MapPanZoom.of(page.getWorld().loadedScene());
        new MapGestures(
                page, this, overlayCanvas, new MapInput(page.getShell(), editor, overlayCanvas, this::getViewport));
        Dom.addClickListener("map-in", () -> zoomBy(ZOOM_STEP));
        Dom.addClickListener("map-out", () -> zoomBy(1 / ZOOM_STEP));
        Dom.addClickListener("map-fit", () -> fitToScene(page.getWorld().loadedScene()));
        Dom.addChangeListener(
                "map-mode", mode -> page.updateWorld(current -> current.withMapRotates(mode.equals("world"))));
    }

    HiDpiCanvas getSurface() {
        return surface;
    }

    MapViewport getViewport() {
        return panZoom.createViewport(getDisplayedWorld(), overlayCanvas.getWidth(), overlayCanvas.getHeight());
    }

    void fitToScene(LoadedScene loadedScene) {
        setPanZoom(MapPanZoom.of(loadedScene));
    }

    void zoomBy(double zoomFactor) {
        setPanZoom(panZoom.zoomBy(zoomFactor));
    }

    /**
     * Zooms, and pans the point under the pixel {@code from} to the pixel {@code to}. A rotating map is fixed to the
     * camera, so it only zooms.
     */
    void panAndZoom(Vec2 from, Vec2 to, double zoomFactor) {
        setPanZoom(
                getDisplayedWorld().mapRotates()
                        ? panZoom.zoomBy(zoomFactor)
                        : panZoom.panAndZoom(getViewport(), from, to, zoomFactor));
    }

    void renderMap() {
        WorldState state = getDisplayedWorld();
        MapViewport viewport = getViewport();
        CameraOverlay cameraOverlay =
                new CameraOverlay(state, page.getFrame().getView().projection(), viewport);
        Dom.checkRadio("map-mode", state.mapRotates() ? "world" : "you");

        if (surface.getWidth() == 0) {
            return;
        }
        MapCacheKey newKey = new MapCacheKey(
                state.loadedScene().tree(),
                viewport,
                sceneCanvas.getRasterizer(Window.current().getDevicePixelRatio()),
                getBackgroundColour());
        if (!newKey.equals(cacheKey)) {
            new MapRenderer(newKey.tree, state.loadedScene().sceneDefaults().stepLength(), viewport, newKey.rasterizer)
                    .drawMap(newKey.backgroundColour);
            cacheKey = newKey;
        }
        sceneCanvas.markDirty();
        sceneCanvas.uploadPixels();

        DisplayListBuilder backgroundBuilder = new DisplayListBuilder(viewport.width(), viewport.height());
        cameraOverlay.drawFrustum(backgroundBuilder);
        if (page.getViewer().isEditing()) {
            EditorOverlay.drawGridLines(
                    backgroundBuilder, viewport, page.getLocalizer().getNumberFormatter());
        }
        CanvasRenderingContext2D context = surface.prepareContext();
        // With destination-over, each layer goes under the previous ones, so labels are drawn before lines.
        context.setGlobalCompositeOperation("destination-over");
        DisplayList background = backgroundBuilder.build();
        overlayCanvas.paintOver(
                new DisplayList(
                        background.width(), background.height(), List.of(), background.dots(), background.labels()),
                null);
        overlayCanvas.paintOver(
                new DisplayList(background.width(), background.height(), background.paths(), List.of(), List.of()),
                null);
        context.setGlobalCompositeOperation("source-over");

        DisplayListBuilder foregroundBuilder = new DisplayListBuilder(viewport.width(), viewport.height());
        page.getActivePanel().drawMapOverlay(foregroundBuilder, viewport);
        cameraOverlay.drawCamera(foregroundBuilder);
        overlayCanvas.paintOver(foregroundBuilder.build(), null);
    }

    private WorldState getDisplayedWorld() {
        return page.getViewer().isEditing() ? page.getWorld().withMapRotates(false) : page.getWorld();
    }

    private void setPanZoom(MapPanZoom newPanZoom) {
        panZoom = newPanZoom;
        page.getShell().requestRender();
    }

    private static int getBackgroundColour() {
        try {
            return Colours.parse(Dom.getRootStyle("--card"));
        } catch (InvalidInputException exception) {
            return 0xffffff; // Only anti-aliasing depends on this colour, so a fallback is harmless.
        }
    }
}
