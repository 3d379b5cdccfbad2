package rotationlab.engine.span;

import rotationlab.engine.camera.Camera;
import rotationlab.engine.camera.DepthFog;
import rotationlab.engine.camera.InverseDepthPlane;
import rotationlab.engine.camera.ViewParameters;
import rotationlab.engine.mesh.ConvexMesh;
import rotationlab.engine.raster.PixelShader;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Vec3;

/** Computes the lit and fogged colour of the selected polygon at any screen position. */
public final class PolygonShader implements PixelShader {
    private static final double PIXELS_PER_SUBROW = 1.0 / SpanRasterizer.SUBROWS_PER_PIXEL;

    private final ConvexMesh mesh;
    private final Camera camera;
    private final DepthFog fog;
    private final InverseDepthPlane plane;
    private int pendingPolygon = -1;
    private int colour;

    public PolygonShader(ConvexMesh mesh, ViewParameters view) {
        this.mesh = mesh;
        camera = view.camera();
        fog = view.fog();
        plane = new InverseDepthPlane(view.projection());
    }

    /** Selects a polygon. Most are occluded, so its plane is computed only when a colour or a depth is requested. */
    public void selectPolygon(int polygon) {
        pendingPolygon = polygon;
    }

    private void computePlaneAndColour(int polygon) {
        pendingPolygon = -1;
        Vec3 normal = mesh.getNormal(polygon);
        double distance = normal.dot(mesh.getFirstPosition(polygon).minus(camera.getPosition()));
        double yawedZ = camera.getYawMatrix().rotateZ(normal.x(), normal.z());
        plane.setFromEquation(
                camera.getYawMatrix().rotateX(normal.x(), normal.z()),
                camera.getPitchMatrix().rotateZ(yawedZ, normal.y()),
                camera.getPitchMatrix().rotateX(yawedZ, normal.y()),
                distance);
        colour = mesh.getSideColour(plane.getVisibleSide(mesh.getPrimitive(polygon)));
    }

    /** Selects a line whose vertices are already in screen space. */
    void selectLine(int polygon, VertexBuffer line) {
        pendingPolygon = -1;
        colour = mesh.getColour(polygon);
        plane.setFromLine(line);
    }

    /** The depth of the selected polygon's plane at a position in pixels. */
    public double computeDepth(double x, double y) {
        if (pendingPolygon >= 0) {
            computePlaneAndColour(pendingPolygon);
        }
        double inverseDepth = plane.computeInverseDepth(x, y);
        return inverseDepth > 0 ? 1 / inverseDepth : fog.getFarDistance();
    }

    @Override
    public int computeColour(int x, int y) {
        double depth = computeDepth(x * PIXELS_PER_SUBROW, y * PIXELS_PER_SUBROW);
        return fog.applyAtDepth(colour, depth);
    }

    @Override
    public int findNextColourChange(int x, int y) {
        if (plane.getGradientY() == 0) {
            return SpanRasterizer.MAX_SUBROW;
        }
        int fogLevel = fog.computeLevel(computeDepth(x * PIXELS_PER_SUBROW, y * PIXELS_PER_SUBROW));
        double threshold = fog.computeLevelThreshold(plane.getGradientY() < 0 ? fogLevel + 1 : fogLevel);
        double subrow = SpanRasterizer.SUBROWS_PER_PIXEL
                * (threshold - plane.computeInverseDepth(x * PIXELS_PER_SUBROW, 0))
                / plane.getGradientY();
        return subrow > y ? (int) Math.min(subrow, SpanRasterizer.MAX_SUBROW) : y;
    }
}
