package rotationlab.engine.camera;

import rotationlab.engine.raster.VertexBuffer;
import rotationlab.scene.CameraPose;

/**
 * The camera, clipping planes, projection and fog of one frame. The fog's far distance is the far plane.
 *
 * @param nearDistance the depth of the near clipping plane
 */
public record ViewParameters(Camera camera, double nearDistance, Projection projection, DepthFog fog) {
    public static ViewParameters of(CameraPose pose, RenderSettings settings, double width, double height) {
        return new ViewParameters(
                new Camera(pose),
                settings.get(RenderSetting.NEAR_DISTANCE),
                new Projection(settings, width, height),
                new DepthFog(settings));
    }

    /**
     * World space to screen space, in place: view transform, clipping and projection.
     *
     * @return false if nothing remains in the scissor rectangle
     */
    public boolean transformToScreen(VertexBuffer vertices) {
        camera.transformToView(vertices);
        return clipAndProject(vertices);
    }

    /** Like {@link #transformToScreen}, for vertices that are already in view space. */
    public boolean clipAndProject(VertexBuffer vertices) {
        vertices.clipToDepthRange(nearDistance, fog.getFarDistance());
        projection.projectToScreen(vertices);
        return projection.getScissor().overlapsBounds(vertices);
    }

    public ViewParameters withPixelOffset(double dx, double dy) {
        return new ViewParameters(camera, nearDistance, projection.withOffset(dx, dy), fog);
    }
}
