package rotationlab.page.world.dom;

import static rotationlab.display.VirtualNode.createElement;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.Dom;
import rotationlab.browser.dom.DomPatcher;
import rotationlab.display.DisplayListBuilder;
import rotationlab.display.VirtualNode;
import rotationlab.page.world.model.PipelineBug;
import rotationlab.page.world.model.ViewerState;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.view.BuggyViewCache;
import rotationlab.scene.BuiltInScene;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** The Mistakes tab: a second view, rendered by a pipeline with one classic bug. */
final class BugDemoPanel implements TabPanel {
    /**
     * Using degrees as radians spins the view many times a second, so that bug's frame rate is limited to prevent
     * flashing.
     */
    private static final double MIN_FRAME_INTERVAL_MS = 350;

    private final WorldPage page;
    private final ViewCanvas view;
    private final RasterCanvas canvas;
    private final BuggyViewCache buggyView = new BuggyViewCache();
    private final DomPatcher bugList = new DomPatcher("mistakes");
    private double lastDrawTime;

    BugDemoPanel(WorldPage page, ViewCanvas view) {
        this.page = page;
        this.view = view;
        canvas = new RasterCanvas("view-broken", true, page.getShell());
        Dom.addOptionClickListener("mistakes", "data-mistake", PipelineBug.values(), this::selectBug);
        Dom.addClickListener("mistake-off", () -> selectBug(null));
        Dom.addClickListener("mistake-show", this::moveToDemoPose);
    }

    @Override
    public boolean navigateSteps(int direction) {
        selectBug(page.getViewer().bugDemo().getAdjacentBug(direction));
        return true;
    }

    @Override
    public void renderPanel() {
        PipelineBug bug = page.getViewer().bugDemo().bug();
        Dom.setVisible("mistake-menu", bug == null);
        Dom.setVisible("mistake-detail", bug != null);
        Dom.setVisible("mistake-bar", bug != null);
        if (bug == null) {
            bugList.patchContent(createBugButtons(page.getLocalizer()));
            return;
        }
        renderDescription(bug, page.getLocalizer());
        if (bug == PipelineBug.DEGREES && Dom.getTimeMillis() < lastDrawTime + MIN_FRAME_INTERVAL_MS) {
            page.getShell().requestRender();
        } else if (buggyView.drawIfChanged(
                view.createRenderJob(canvas), bug, page.getViewer().bugDemo().drift())) {
            canvas.markDirty();
            lastDrawTime = Dom.getTimeMillis();
        }
        canvas.uploadPixels();
    }

    @Override
    public void drawMapOverlay(DisplayListBuilder builder, MapViewport viewport) {
        if (page.getViewer().isBuggyViewVisible()) {
            buggyView.drawOnMap(builder, viewport, page.getWorld().loadedScene());
        }
    }

    /** Selects a bug, or the menu if {@code bug} is null. The pressed button is then hidden, so the focus is moved. */
    private void selectBug(@Nullable PipelineBug bug) {
        PipelineBug previousBug = page.getViewer().bugDemo().bug();
        page.updateViewer(viewer -> viewer.withBugDemo(viewer.bugDemo().withBug(bug)));
        if (bug != null && page.getViewer().needsDemoPose()) {
            moveToDemoPose();
        }
        page.getShell().notifyChangedAndRender();
        Dom.getElement("mistake-detail").setScrollTop(0);
        if (bug != null) {
            page.getShell().announceText(getTitle(bug).formatWith(page.getLocalizer()));
            Dom.getElement("view").focus();
        } else if (previousBug != null) {
            Dom.getElement("try-" + previousBug.key()).focus();
        }
    }

    private void moveToDemoPose() {
        if (page.getViewer().isSceneUnsuitableForBug()) {
            page.openBuiltInScene(LoadedScene.of(BuiltInScene.SEVEN));
        }
        page.updateViewer(ViewerState::moveToDemoPose);
    }

    private void renderDescription(PipelineBug bug, Localizer localizer) {
        String label = getTitle(bug).formatWith(localizer);
        Dom.setText("broken-label", label);
        Dom.setAttribute(Dom.getElement("view-broken"), "aria-label", label);
        Dom.setText("mistake-title", label);
        Dom.setText("mistake-wrong", bug.getBuggyCode());
        Dom.setText("mistake-right", bug.getCorrectCode());
        Dom.setVisible("mistake-ground", bug != PipelineBug.PITCH_FIRST);
        Dom.setText("mistake-why", localizer.getText("world.bug.explanation.*", bug));
        Dom.setText(
                "mistake-look",
                Message.of("world.bug.symptom.*", bug)
                        .with("rotationCount", page.getViewer().bugDemo().getRotationCount())
                        .formatWith(localizer));
    }

    private static Message getTitle(PipelineBug bug) {
        return Message.of("world.bug.broken").with("name", Message.of("world.bug.name.*", bug));
    }

    private static List<VirtualNode> createBugButtons(Localizer localizer) {
        List<VirtualNode> items = new ArrayList<>();
        for (PipelineBug bug : PipelineBug.values()) {
            items.add(createElement("button")
                    .setAttribute("id", "try-" + bug.key())
                    .setAttribute("data-mistake", bug.key())
                    .add(createElement("b").add(localizer.getText("world.bug.name.*", bug)))
                    .add(" ")
                    .add(createElement("span", "aside").add(localizer.getText("world.bug.effect.*", bug))));
        }
        return items;
    }
}
