package rotationlab.page.world.model;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import rotationlab.math.Numerics;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Scene;
import rotationlab.text.UrlParameterReader;
import rotationlab.text.UrlParameterWriter;

/**
 * The state of the vertex trace tab. It stores a stage and not a step number, because the pitch stage is listed only
 * when the pitch is not 0.
 *
 * @param selectedVertex the vertex that the user or the URL selected, or null to trace the default vertex
 * @param defaultSource the world when the tab first showed this scene. The default vertex is derived from it, and so
 *     stays the same while the camera moves.
 * @param showsMatrix whether the yaw and pitch rotations are shown as one matrix
 */
public record VertexTraceState(
        @Nullable VertexRef selectedVertex,
        @Nullable WorldState defaultSource,
        PipelineStage stage,
        boolean showsMatrix) {
    static final VertexTraceState INITIAL = new VertexTraceState(null, null, PipelineStage.WORLD_POSITION, false);

    static VertexTraceState readUrl(UrlParameterReader parameters, WorldState world) {
        Scene scene = world.loadedScene().getScene();
        int faceIndex = parameters.readInteger("face", 0, 1, scene.getFaceCount()) - 1;
        VertexRef vertex = faceIndex < 0
                ? null
                : new VertexRef(
                        faceIndex, parameters.readInteger("corner", 1, 1, scene.getFaceVertexCount(faceIndex)) - 1);
        List<PipelineStage> stages = PipelineStage.getStagesFor(world.pose());
        int stepNumber = parameters.hasValue("step", "last")
                ? stages.size()
                : parameters.readInteger("step", 1, 1, stages.size());
        return new VertexTraceState(vertex, null, stages.get(stepNumber - 1), parameters.readFlag("matrix"));
    }

    void writeUrl(
            WorldState world,
            UrlParameterWriter parameters,
            Function<WorldState, @Nullable VertexRef> defaultVertexFinder) {
        boolean isInitialView = selectedVertex == null && stage == PipelineStage.WORLD_POSITION && world.isAtStart();
        VertexRef tracedVertex = isInitialView ? null : getVertex(defaultVertexFinder);
        if (tracedVertex != null) {
            parameters.put("face", tracedVertex.faceIndex() + 1);
            parameters.put("corner", tracedVertex.vertexIndex() + 1, 1);
        }
        parameters.put("step", getStepNumber(world.pose()), 1);
        parameters.putFlag("matrix", showsMatrix);
    }

    /** Returns the stage to display: at pitch 0, the pitch stage falls back to the yaw stage. */
    public PipelineStage getEffectiveStage(CameraPose pose) {
        return stage == PipelineStage.PITCH && pose.isLevel() ? PipelineStage.YAW : stage;
    }

    /** Returns the stage's position among the listed steps, starting at 1. */
    public int getStepNumber(CameraPose pose) {
        return PipelineStage.getStagesFor(pose).indexOf(getEffectiveStage(pose)) + 1;
    }

    public VertexTraceState withStepNumber(int stepNumber, CameraPose pose) {
        List<PipelineStage> stages = PipelineStage.getStagesFor(pose);
        return new VertexTraceState(
                selectedVertex,
                defaultSource,
                stages.get((int) Numerics.clamp(stepNumber, 1, stages.size()) - 1),
                showsMatrix);
    }

    /**
     * Returns the traced vertex, or null in an empty scene.
     *
     * @param defaultVertexFinder finds a prominent vertex of a world, which depends on the viewport's size
     */
    public @Nullable VertexRef getVertex(Function<WorldState, @Nullable VertexRef> defaultVertexFinder) {
        return defaultSource == null ? selectedVertex : defaultVertexFinder.apply(defaultSource);
    }

    VertexTraceState withDefaultFrom(WorldState world) {
        return selectedVertex == null && defaultSource == null
                ? new VertexTraceState(null, world, stage, showsMatrix)
                : this;
    }

    public VertexTraceState withSelectedVertex(VertexRef vertex) {
        return new VertexTraceState(vertex, null, stage, showsMatrix);
    }

    public VertexTraceState withMatrix(boolean visible) {
        return new VertexTraceState(selectedVertex, defaultSource, stage, visible);
    }

    VertexTraceState withoutVertex() {
        return new VertexTraceState(null, null, stage, showsMatrix);
    }
}
