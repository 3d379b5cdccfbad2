package rotationlab.page.world.model.camera;

import java.util.ArrayList;
import java.util.List;
import rotationlab.display.Viewport;
import rotationlab.engine.camera.Projection;
import rotationlab.engine.raster.ScissorRectangle;
import rotationlab.math.Angle;
import rotationlab.math.RotationMatrix;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;

/**
 * The transform between world (x, z) and map pixels. As in a display list, pixels have their origin at the bottom left,
 * with z up.
 *
 * @param rotation the rotation of the world about {@code centre}
 * @param scale pixels per world unit
 */
public record MapViewport(Vec2 centre, Angle rotation, double scale, double width, double height) {
    public Vec2 toPixel(Vec2 point) {
        return RotationMatrix.of(rotation)
                .apply(point.minus(centre))
                .times(scale)
                .plus(getCentrePixel());
    }

    public Vec2 toWorld(Vec2 pixel) {
        return RotationMatrix.of(rotation.negate())
                .apply(pixel.minus(getCentrePixel()).times(1 / scale))
                .plus(centre);
    }

    /** Returns this viewport without its rotation, for drawing a grid. */
    public Viewport toUnrotatedViewport() {
        return new Viewport(centre, scale, width, height);
    }

    public boolean containsPixel(Vec2 pixel) {
        return pixel.x() >= 0 && pixel.x() <= width && pixel.z() >= 0 && pixel.z() <= height;
    }

    /** Projects a polygon onto the map as a closed polyline, whose last pixel repeats the first. */
    public List<Vec2> toOutline(List<Vec3> vertices) {
        List<Vec2> path = new ArrayList<>();
        for (int i = 0; i <= vertices.size(); i++) {
            path.add(toPixel(vertices.get(i % vertices.size()).toXz()));
        }
        return path;
    }

    /**
     * Returns the cross-section of the view frustum at {@code depth}, as a closed polyline in map pixels. At pitch 0 it
     * degenerates to a line segment. A depth far outside the map is clamped.
     */
    public List<Vec2> computeFrustumSection(CameraPose pose, Projection projection, double depth) {
        ScissorRectangle scissor = projection.getScissor();
        double clampedDepth =
                Math.min(depth, pose.position().toXz().getDistanceTo(centre) + 8 * (width + height) / scale);
        List<Vec3> vertices = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            double slopeX = projection.toSlopeX(i == 0 || i == 3 ? scissor.left() : scissor.right());
            double slopeY = projection.toSlopeY(i < 2 ? scissor.top() : scissor.bottom());
            vertices.add(OrbitControls.toWorld(pose, new Vec3(slopeX, slopeY, 1).times(clampedDepth)));
        }
        return toOutline(vertices);
    }

    private Vec2 getCentrePixel() {
        return new Vec2(width / 2, height / 2);
    }
}
