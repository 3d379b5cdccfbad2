package rotationlab.engine.camera;

import rotationlab.math.Vec3;

/**
 * The intermediate results of one vertex at each pipeline stage, computed by the objects that draw the frame.
 *
 * @param afterYaw {@code cameraOffset} rotated by −yaw
 * @param viewPosition {@code afterYaw} rotated by −pitch
 * @param beyondNearPlane whether it survives near-plane clipping; if not, its pixel coordinates are only the formula's result
 */
public record VertexTrace(
        Vec3 worldPosition,
        Vec3 cameraOffset,
        Vec3 afterYaw,
        Vec3 viewPosition,
        boolean beyondNearPlane,
        double pixelX,
        double pixelY,
        double brightness) {
    public static VertexTrace of(Vec3 point, ViewParameters view) {
        Vec3 viewPosition = view.camera().transformToView(point);
        Vec3 cameraOffset = point.minus(view.camera().getPosition());
        return new VertexTrace(
                point,
                cameraOffset,
                view.camera().applyYaw(cameraOffset),
                viewPosition,
                viewPosition.z() >= view.nearDistance(),
                view.projection().toPixelX(viewPosition.x(), viewPosition.z()),
                view.projection().toPixelY(viewPosition.y(), viewPosition.z()),
                view.fog().computeBrightness(viewPosition.z()));
    }
}
