package rotationlab.page.world.model;

import java.util.ArrayList;
import java.util.List;
import rotationlab.scene.CameraPose;
import rotationlab.text.Keyed;

/** The stages of the rendering pipeline that take a vertex from world space to a pixel, in order. */
public enum PipelineStage implements Keyed {
    WORLD_POSITION("place"),
    CAMERA_OFFSET("eye"),
    YAW("turn"),
    PITCH("tilt"),
    NEAR_CLIPPING("near"),
    PERSPECTIVE_DIVIDE("divide"),
    PIXEL("pixel"),
    FOG("light"),
    CAMERA_STEP("stride");

    private final String key;

    PipelineStage(String key) {
        this.key = key;
    }

    /** Returns the stages to list. The pitch stage is omitted at pitch 0. */
    public static List<PipelineStage> getStagesFor(CameraPose pose) {
        List<PipelineStage> stages = new ArrayList<>(List.of(values()));
        if (pose.isLevel()) {
            stages.remove(PITCH);
        }
        return stages;
    }

    @Override
    public String key() {
        return key;
    }
}
