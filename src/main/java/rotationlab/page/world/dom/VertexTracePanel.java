package rotationlab.page.world.dom;

import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.browser.dom.PageUrl;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.ExplanationStep;
import rotationlab.engine.camera.VertexTrace;
import rotationlab.math.Vec2;
import rotationlab.page.world.model.PipelineStage;
import rotationlab.page.world.model.VertexPicker;
import rotationlab.page.world.model.VertexRef;
import rotationlab.page.world.model.VertexTraceState;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.view.ViewOverlay;
import rotationlab.page.world.view.vertex.VertexOverlay;
import rotationlab.page.world.view.vertex.VertexTraceEquations;
import rotationlab.page.world.view.vertex.VertexTraceSteps;

/**
 * The vertex trace tab: steps one vertex through the rendering pipeline, with values that update as the camera moves.
 */
final class VertexTracePanel implements TabPanel {
    private final WorldPage page;
    private final ViewCanvas view;
    private final MapCanvas mapCanvas;
    private final DomPatcher stepList = new DomPatcher("corner-steps");
    /** The inputs of the last automatic scroll. While they are unchanged, the user's scroll position is kept. */
    private String scrollKey = "";

    VertexTracePanel(WorldPage page, ViewCanvas view, MapCanvas mapCanvas) {
        this.page = page;
        this.view = view;
        this.mapCanvas = mapCanvas;
        Dom.addListener(Dom.getElement("corner-steps"), "click", event -> {
            String stepNumber = Dom.getClosestAttribute(event, "data-step");
            if (!stepNumber.isEmpty()) {
                navigateSteps(Dom.parseInteger(stepNumber) - getStepNumber());
            } else if (Dom.findClosest(event, "#matrix") != null) {
                page.updateViewer(viewer -> viewer.withVertexTrace(
                        viewer.vertexTrace().withMatrix(!viewer.vertexTrace().showsMatrix())));
            }
        });
        Dom.addClickListener("back", () -> navigateSteps(-1));
        Dom.addClickListener("next", () -> {
            if (!navigateSteps(1)) {
                page.goToNextPage();
            }
        });
        Dom.addClickListener("corner-left", () -> selectAdjacentVertex(-1));
        Dom.addClickListener("corner-right", () -> selectAdjacentVertex(1));
    }

    @Override
    public boolean navigateSteps(int direction) {
        VertexTraceState next = getTraceState()
                .withStepNumber(getStepNumber() + direction, page.getWorld().pose());
        if (next.getStepNumber(page.getWorld().pose()) == getStepNumber()) {
            return false;
        }
        page.updateViewer(viewer -> viewer.withVertexTrace(next));
        page.getShell().notifyChangedAndRender();
        Dom.forEachMatch("#corner-steps .current", current -> page.getShell().announceText(current.getTextContent()));
        return true;
    }

    @Override
    public void renderPanel() {
        VertexRef vertex = getVertex();
        Dom.setVisible("corner-none", vertex == null);
        Dom.setVisible("corner-steps", vertex != null);
        Dom.setVisible("corner-other", getStage() != PipelineStage.CAMERA_STEP);
        Dom.setAriaState("back", "aria-disabled", getStepNumber() == 1);
        Dom.setText(
                "next",
                page.getLocalizer().getText(getStage() == PipelineStage.CAMERA_STEP ? "world.toCode" : "world.next"));
        if (vertex == null) {
            return;
        }
        VertexTraceSteps steps = new VertexTraceSteps(
                createEquations(vertex), page.getLocalizer(), link -> PageUrl.of("index.html", link));
        stepList.patchContent(ExplanationStep.renderList(
                steps.buildSteps(getStage(), getTraceState().showsMatrix()), getStepNumber()));
        String newScrollKey = getStepNumber() + " " + getTraceState().showsMatrix()
                + page.getLocalizer().getLanguageCode()
                + (int) view.getSurface().getHeight();
        if (!newScrollKey.equals(scrollKey)) {
            scrollKey = newScrollKey;
            Dom.scrollListToItem(
                    Dom.getElement("corner-scroll"),
                    Dom.getElement("corner-steps").querySelector(".current"));
        }
    }

    @Override
    public void drawViewOverlay(ViewOverlay overlay) {
        VertexRef vertex = getVertex();
        if (vertex != null) {
            VertexTrace trace = VertexTrace.of(
                    vertex.getPosition(page.getWorld().loadedScene().getScene()),
                    page.getFrame().getView());
            createOverlay(vertex)
                    .drawOnView(
                            overlay,
                            createPicker().isVisible(trace),
                            getTraceState().showsMatrix());
        }
    }

    @Override
    public void drawMapOverlay(DisplayListBuilder builder, MapViewport viewport) {
        VertexRef vertex = getVertex();
        if (vertex != null) {
            createOverlay(vertex).drawOnMap(builder, viewport);
        }
    }

    @Override
    public void handleViewTap(double x, double y) {
        selectVertex(createPicker().findNearest(x, y));
    }

    @Override
    public void handleMapTap(Vec2 pixel) {
        selectVertex(createPicker().findOnMap(mapCanvas.getViewport(), pixel, getVertex()));
    }

    private void selectAdjacentVertex(int direction) {
        VertexRef vertex = getVertex();
        selectVertex(vertex == null ? null : createPicker().findAdjacent(vertex, direction));
    }

    private void selectVertex(@Nullable VertexRef vertex) {
        if (vertex != null) {
            page.updateViewer(
                    viewer -> viewer.withVertexTrace(viewer.vertexTrace().withSelectedVertex(vertex)));
            page.getShell()
                    .announceText(
                            vertex.getDisplayName(page.getWorld().loadedScene()).formatWith(page.getLocalizer()));
        }
    }

    private VertexTraceState getTraceState() {
        return page.getViewer().vertexTrace();
    }

    private @Nullable VertexRef getVertex() {
        return getTraceState().getVertex(view::findDefaultVertex);
    }

    private int getStepNumber() {
        return getTraceState().getStepNumber(page.getWorld().pose());
    }

    private PipelineStage getStage() {
        return getTraceState().getEffectiveStage(page.getWorld().pose());
    }

    private VertexPicker createPicker() {
        return VertexPicker.of(page.getFrame(), page.getWorld());
    }

    private VertexTraceEquations createEquations(VertexRef vertex) {
        return VertexTraceEquations.createForView(
                vertex,
                page.getWorld(),
                view.getSurface().getWidth(),
                view.getSurface().getHeight());
    }

    private VertexOverlay createOverlay(VertexRef vertex) {
        return new VertexOverlay(vertex, page.getWorld(), createEquations(vertex), getStage(), page.getLocalizer());
    }
}
