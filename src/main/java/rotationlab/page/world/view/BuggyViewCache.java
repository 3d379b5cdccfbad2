package rotationlab.page.world.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import rotationlab.display.ColourRole;
import rotationlab.display.DisplayListBuilder;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.DriftHistory;
import rotationlab.page.world.model.DriftSimulation;
import rotationlab.page.world.model.PipelineBug;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.MapViewport;
import rotationlab.page.world.model.camera.RenderJob;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.IntList;
import rotationlab.scene.Scene;

/**
 * Draws the view with a {@link PipelineBug}. It caches the last frame's inputs and the {@link DriftSimulation}, so that
 * neither an unchanged frame nor a drift iteration is computed twice.
 */
public final class BuggyViewCache {
    private record RenderCacheKey(RenderJob job, PipelineBug bug, DriftHistory drift) {}

    private @Nullable RenderCacheKey cachedKey;
    private @Nullable BuggyRenderer renderer;
    private @Nullable DriftSimulation simulation;

    /**
     * Draws the frame unless the arguments equal those of the previous call.
     *
     * @param drift the rotations so far, which affects only {@link PipelineBug#DRIFT}
     * @return whether the rasterizer's pixels were redrawn
     */
    public boolean drawIfChanged(RenderJob job, PipelineBug bug, DriftHistory drift) {
        RenderCacheKey key = new RenderCacheKey(job, bug, drift);
        if (key.equals(cachedKey)) {
            return false;
        }
        WorldState state = job.state();
        IntFunction<Vec3> vertexLookup = bug == PipelineBug.DRIFT
                ? advanceSimulation(state, drift)::getVertex
                : state.loadedScene().getScene()::getVertex;
        simulation = bug == PipelineBug.DRIFT ? simulation : null;
        cachedKey = key;
        renderer = new BuggyRenderer(state, bug, vertexLookup);
        renderer.drawFrame(job);
        return true;
    }

    /** Outlines the nearest faces at their apparent positions under the bug. */
    public void drawOnMap(DisplayListBuilder builder, MapViewport viewport, LoadedScene loadedScene) {
        if (renderer == null || !renderer.isForScene(loadedScene)) {
            return;
        }
        Scene scene = loadedScene.getScene();
        IntList faces = renderer.findNearestFaces();
        for (int i = 0; i < faces.size(); i++) {
            List<Vec3> vertices = new ArrayList<>();
            for (int vertexIndex = 0; vertexIndex < scene.getFaceVertexCount(faces.get(i)); vertexIndex++) {
                vertices.add(renderer.computeApparentPosition(scene.getVertexIndex(faces.get(i), vertexIndex)));
            }
            builder.drawLine(ColourRole.MISTAKE, 1.5, viewport.toOutline(vertices));
        }
    }

    private DriftSimulation advanceSimulation(WorldState state, DriftHistory drift) {
        if (simulation == null || !simulation.canAdvanceTo(state, drift)) {
            simulation = new DriftSimulation(state);
        }
        simulation.advanceTo(drift);
        return simulation;
    }
}
