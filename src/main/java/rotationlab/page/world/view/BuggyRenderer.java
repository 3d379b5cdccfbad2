package rotationlab.page.world.view;

import java.util.function.Consumer;
import java.util.function.IntFunction;
import rotationlab.engine.RenderPipeline;
import rotationlab.engine.RenderedFrame;
import rotationlab.engine.camera.Camera;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.VisibilityMode;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.page.world.model.PipelineBug;
import rotationlab.page.world.model.camera.LoadedScene;
import rotationlab.page.world.model.camera.RenderJob;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.CameraPose;
import rotationlab.scene.IntList;
import rotationlab.scene.Scene;

/** Renders with a {@link PipelineBug}: the engine's depth-buffer path, with the bug replacing the view transform. */
public final class BuggyRenderer {
    private static final int MAX_FACES_ON_MAP = 40;

    private final WorldState state;
    private final PipelineBug bug;
    private final IntFunction<Vec3> vertexLookup;

    /**
     * Creates a renderer whose {@code vertexLookup} maps a vertex index to the position that the buggy program stores.
     */
    public BuggyRenderer(WorldState state, PipelineBug bug, IntFunction<Vec3> vertexLookup) {
        this.state = bug == PipelineBug.NO_CLIPPING
                ? state.withSetting(RenderSetting.NEAR_DISTANCE, RenderSetting.NEAR_DISTANCE.getMin())
                : state;
        this.bug = bug;
        this.vertexLookup = vertexLookup;
    }

    public boolean isForScene(LoadedScene loadedScene) {
        return state.loadedScene().equals(loadedScene);
    }

    /**
     * Draws into the job's rasterizer. The ground uses the correct transform as a reference, except for the bug whose
     * symptom is a sloping horizon.
     */
    public RenderedFrame drawFrame(RenderJob job) {
        Consumer<VertexBuffer> groundTransform = bug == PipelineBug.PITCH_FIRST
                ? vertices -> bug.toViewSpace(vertices, state.pose())
                : new Camera(state.pose())::transformToView;
        RenderPipeline pipeline =
                job.withState(state).createPipeline().overrideViewTransforms(this::transformVertices, groundTransform);
        return state.renderStyle() == RenderStyle.WIREFRAME
                ? pipeline.drawWireframe()
                : pipeline.drawFrame(VisibilityMode.DEPTH);
    }

    /**
     * Returns the faces to outline on the map, insertion-sorted by the Manhattan distance from the camera to their
     * first vertex.
     */
    public IntList findNearestFaces() {
        Scene scene = state.loadedScene().getScene();
        Vec3 cameraPosition = state.pose().position();
        IntList nearestFaces = new IntList();
        double[] distances = new double[MAX_FACES_ON_MAP + 1];
        for (int face = 0; face < scene.getFaceCount(); face++) {
            int vertex = scene.getVertexIndex(face, 0);
            double distance = Math.abs(scene.getX(vertex) - cameraPosition.x())
                    + Math.abs(scene.getZ(vertex) - cameraPosition.z());
            int index = nearestFaces.size();
            nearestFaces.add(face);
            for (; index > 0 && distances[index - 1] > distance; index--) {
                distances[index] = distances[index - 1];
                nearestFaces.set(index, nearestFaces.get(index - 1));
            }
            distances[index] = distance;
            nearestFaces.set(index, face);
            nearestFaces.truncate(Math.min(nearestFaces.size(), MAX_FACES_ON_MAP));
        }
        return nearestFaces;
    }

    /** Returns the world position that the correct view transform maps to the buggy view position of {@code vertex}. */
    public Vec3 computeApparentPosition(int vertex) {
        CameraPose pose = state.pose();
        Vec3 beforePitch = new Camera(pose.withPitch(pose.pitch().negate()))
                .applyPitch(bug.toViewSpace(vertexLookup.apply(vertex), pose));
        Vec2 horizontalPosition = pose.toWorld(beforePitch.toXz());
        return new Vec3(horizontalPosition.x(), pose.position().y() + beforePitch.y(), horizontalPosition.z());
    }

    /**
     * Applies the buggy view transform. Only {@link PipelineBug#DRIFT} stores positions that differ from the scene's.
     */
    private void transformVertices(VertexBuffer vertices) {
        for (int vertex = 0; bug == PipelineBug.DRIFT && vertex < vertices.getVertexCount(); vertex++) {
            vertices.setVertex(vertex, vertexLookup.apply(vertex));
        }
        bug.toViewSpace(vertices, state.pose());
    }
}
