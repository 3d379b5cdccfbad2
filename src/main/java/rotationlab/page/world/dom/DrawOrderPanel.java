package rotationlab.page.world.dom;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.shell.NumberField;
import rotationlab.display.DisplayListBuilder;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.page.world.model.DrawOrderState;
import rotationlab.page.world.model.DrawOrderTutorialStep;
import rotationlab.page.world.model.TutorialState;
import rotationlab.page.world.model.ViewerState;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.camera.RenderJob;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.page.world.view.DrawOrderListView;
import rotationlab.page.world.view.PartialFrame;
import rotationlab.page.world.view.ViewOverlay;
import rotationlab.page.world.view.VisibilityClassifier;
import rotationlab.scene.Scene;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/**
 * The Draw order tab: draws the frame polygon by polygon, and shows where depth sorting (the painter's algorithm)
 * fails.
 */
final class DrawOrderPanel implements TabPanel {
    /** Above this face count, culled faces are classified only while the view is idle. */
    private static final int MAX_LIVE_CLASSIFIED_FACES = 5000;

    private record CullStatsCacheKey(WorldState state, String language) {}

    private final WorldPage page;
    private final ViewCanvas view;
    private final RasterCanvas depthCanvas;
    private final DomPatcher drawnList = new DomPatcher("order-painted");
    private final DomPatcher culledList = new DomPatcher("order-skipped");
    private final NumberField faceField;
    private SpanRasterizer scratchRasterizer = new SpanRasterizer(1, 1);
    private @Nullable CullStatsCacheKey cullStatsKey;
    private int scrolledPolygonCount;

    DrawOrderPanel(WorldPage page, ViewCanvas view) {
        this.page = page;
        this.view = view;
        depthCanvas = new RasterCanvas("view-buffer", true, page.getShell());
        faceField = new NumberField(
                "order-face",
                page.getShell(),
                (parser, input) -> parser.parseInteger(input, 1, getScene().getFaceCount()),
                faceNumber -> updateDrawOrder(getDrawOrder().withQueriedFace((int) faceNumber - 1)));
        SettingsPanel.bindVisibilityModePicker("order-ranking", page);
        Dom.addChangeListener(
                "order-stripes",
                value -> updateDrawOrder(getDrawOrder()
                        .withErrorHighlight(Dom.getField("order-stripes").isChecked())));
        Dom.addListener(Dom.getElement("order-painted"), "click", event -> {
            String drawIndex = Dom.getClosestAttribute(event, "data-turn");
            if (!drawIndex.isEmpty()) {
                pauseAt(Dom.parseInteger(drawIndex));
            }
        });
        Dom.addListener(
                Dom.getElement("order-slider"),
                "input",
                event -> pauseAt(Dom.parseInteger(Dom.getField("order-slider").getValue())));
        Dom.addClickListener("order-less", () -> pauseAt(createPartialFrame().drawnCount() - 1));
        Dom.addClickListener("order-more", () -> pauseAt(createPartialFrame().drawnCount() + 1));
        Dom.addClickListener(
                "order-play",
                () -> updateDrawOrder(
                        getDrawOrder().togglePlayback(page.getFrame().getPolygonCount(), Dom.getTimeMillis())));
        Dom.addClickListener("guide-back", () -> navigateSteps(-1));
        Dom.addClickListener("guide-next", () -> {
            if (!navigateSteps(1)) {
                page.goToNextPage();
            }
        });
        Dom.addClickListener("guide-return", () -> {
            navigateSteps(0);
            Dom.getElement("guide-next").focus();
        });
    }

    /** Moves through the tutorial by {@code direction} steps. Going back from the first step ends it. */
    @Override
    public boolean navigateSteps(int direction) {
        DrawOrderTutorialStep step =
                DrawOrderTutorialStep.findByNumber(getDrawOrder().getTutorialStepNumber() + direction);
        if (step != null) {
            if (!step.usesScene(page.getWorld().loadedScene())) {
                page.openBuiltInScene(step.loadScene());
            }
            double startTime = Dom.isMotionReduced() ? Double.NaN : Dom.getTimeMillis();
            page.updateViewer(viewer -> viewer.goToTutorialStep(step, startTime));
            page.getShell().announceText(page.getLocalizer().getText("world.tutorial.*", step));
        } else if (direction < 0 && getDrawOrder().tutorial() != null) {
            page.updateViewer(ViewerState::endTutorial);
            Dom.getElement("guide-next").focus();
        } else {
            return false;
        }
        Dom.getElement("order-scroll").setScrollTop(0);
        return true;
    }

    @Override
    public void renderPanel() {
        Localizer localizer = page.getLocalizer();
        PartialFrame partialFrame = createPartialFrame();
        DrawOrderListView listView =
                new DrawOrderListView(partialFrame.frame(), page.getWorld().loadedScene(), localizer);
        VisibilityMode visibilityMode = page.getWorld().getEffectiveSettings().getVisibilityMode();
        Dom.setText(
                "view-caption",
                partialFrame
                        .describeResult(drawPartialFrame(partialFrame), listView, localizer.getNumberFormatter())
                        .formatWith(localizer));
        renderTutorial(localizer);
        renderPlayback(partialFrame, localizer);
        Dom.checkRadio("order-ranking", visibilityMode.key());
        Dom.setVisible("order-marking", !visibilityMode.isExact());
        Dom.getField("order-stripes").setChecked(getDrawOrder().highlightsErrors());
        Dom.setText(
                "order-note",
                localizer.getText(
                        "world.drawOrder.note.*",
                        partialFrame.frame().isDepthBuffered() ? VisibilityMode.DEPTH : visibilityMode));
        drawnList.patchContent(listView.renderDrawnPolygons(partialFrame.drawnCount()));
        HTMLElement row = Dom.getElement("order-painted").querySelector("[aria-current=true]");
        if (row != null
                && scrolledPolygonCount != partialFrame.drawnCount()
                && getDrawOrder().tutorial() == null) {
            Dom.scrollListToItem(Dom.getElement("order-scroll"), row);
        }
        scrolledPolygonCount = partialFrame.drawnCount();
        renderFaceVisibility(partialFrame.frame(), listView, localizer);
    }

    @Override
    public void drawViewOverlay(ViewOverlay overlay) {
        createPartialFrame().drawOnView(overlay, page.getLocalizer());
    }

    @Override
    public void drawMapOverlay(DisplayListBuilder builder, MapViewport viewport) {
        createPartialFrame().drawOnMap(builder, viewport);
    }

    @Override
    public void handleViewTap(double x, double y) {
        updateDrawOrder(createPartialFrame().pauseAtPickedFace(getDrawOrder(), x, y));
    }

    /** Draws the partial frame and the depth buffer, and returns the fraction of pixels that are wrong, 0 to 1. */
    private double drawPartialFrame(PartialFrame partialFrame) {
        if (page.getViewer().isDepthBufferVisible()) {
            view.createRenderJob(depthCanvas)
                    .createPipeline()
                    .drawDepthImage(partialFrame.frame(), partialFrame.drawnCount());
            depthCanvas.markDirty();
            depthCanvas.uploadPixels();
        }
        if (!partialFrame.needsPostProcessing(page.getViewer().getDisplayedWorld())) {
            return 0;
        }
        RenderJob job = view.beginOverdraw();
        scratchRasterizer = RasterCanvas.ensureSize(
                scratchRasterizer, job.rasterizer().getWidth(), job.rasterizer().getHeight());
        return partialFrame.postProcess(job, scratchRasterizer, getDrawOrder().highlightsErrors());
    }

    private void renderTutorial(Localizer localizer) {
        TutorialState tutorial = getDrawOrder().tutorial();
        int stepCount = DrawOrderTutorialStep.values().length;
        Dom.setText(
                "guide-text",
                tutorial == null
                        ? localizer.getText("world.drawOrder.intro")
                        : localizer.getText("world.tutorial.*", tutorial.step()));
        Dom.setText(
                "guide-position", tutorial == null ? "" : getDrawOrder().getTutorialStepNumber() + " / " + stepCount);
        Dom.setText(
                "guide-next",
                localizer.getText(
                        tutorial == null
                                ? "world.drawOrder.startTutorial"
                                : getDrawOrder().getTutorialStepNumber() == stepCount ? "world.toCode" : "world.next"));
        Dom.setVisible("guide-strayed", tutorial != null && !tutorial.matchesDescription(page.getWorld()));
        Dom.setVisible("guide-back", tutorial != null);
    }

    private void renderPlayback(PartialFrame partialFrame, Localizer localizer) {
        int polygonCount = partialFrame.frame().getPolygonCount();
        String progress = Message.of("world.drawOrder.progress")
                .with("count", partialFrame.drawnCount())
                .with("total", polygonCount)
                .formatWith(localizer);
        Dom.setAttribute(Dom.getElement("order-slider"), "max", "" + polygonCount);
        Dom.setAttribute(Dom.getElement("order-slider"), "aria-valuetext", progress);
        Dom.getField("order-slider").setValue("" + partialFrame.drawnCount());
        Dom.setText("order-progress", progress);
        boolean isPlaying = getDrawOrder().isPlaying() && partialFrame.isIncomplete();
        Dom.setText("order-play", localizer.getText(isPlaying ? "world.drawOrder.pause" : "world.drawOrder.play"));
        if (isPlaying) {
            page.getShell().requestRender();
        }
    }

    /** Lists the culled faces. A large scene has too many to list, so a field queries any face by number. */
    private void renderFaceVisibility(RenderedFrame frame, DrawOrderListView listView, Localizer localizer) {
        CullStatsCacheKey cacheKey = new CullStatsCacheKey(page.getWorld(), localizer.getLanguageCode());
        if (!cacheKey.equals(cullStatsKey)
                && (getScene().getFaceCount() <= MAX_LIVE_CLASSIFIED_FACES || view.isIdle())) {
            cullStatsKey = cacheKey;
            culledList.patchContent(listView.renderCulledFaces(new VisibilityClassifier(frame).groupCulledFaces()));
        }
        Dom.setVisible("order-ask", getScene().getFaceCount() > VisibilityClassifier.MAX_LISTED_FACES);
        if (getScene().getFaceCount() > VisibilityClassifier.MAX_LISTED_FACES) {
            int faceIndex = getDrawOrder().getQueriedFace(getScene());
            faceField.renderValue(faceIndex + 1, "");
            Dom.setText(
                    "order-answer",
                    Message.of("world.drawOrder.faceQueryResult")
                            .with("face", page.getWorld().loadedScene().getFaceName(faceIndex))
                            .with(
                                    "visibility",
                                    Message.of(
                                            "world.visibility.*",
                                            new VisibilityClassifier(frame).classifyFace(faceIndex)))
                            .formatWith(localizer));
        }
    }

    private void pauseAt(int drawnCount) {
        updateDrawOrder(getDrawOrder().pauseAt(drawnCount, page.getFrame().getPolygonCount()));
    }

    private PartialFrame createPartialFrame() {
        return new PartialFrame(
                page.getFrame(),
                getDrawOrder().getDrawnCountAt(page.getFrame().getPolygonCount(), Dom.getTimeMillis()));
    }

    private DrawOrderState getDrawOrder() {
        return page.getViewer().drawOrder();
    }

    private void updateDrawOrder(DrawOrderState drawOrder) {
        page.updateViewer(viewer -> viewer.withDrawOrder(drawOrder));
    }

    private Scene getScene() {
        return page.getWorld().loadedScene().getScene();
    }
}
