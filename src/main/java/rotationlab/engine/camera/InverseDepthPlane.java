package rotationlab.engine.camera;

import rotationlab.engine.raster.VertexBuffer;

/**
 * The inverse depth of a planar polygon as a function of screen position. Depth is not linear in screen space, but 1 /
 * z is: the polygon's plane is n · p = d, and dividing that by z and d gives
 *
 * <pre>
 * 1 / z = (nx · x/z + ny · y/z + nz) / d
 * </pre>
 *
 * <p>where x/z and y/z are linear in the pixel coordinates. So three coefficients give the perspective-correct depth of
 * every pixel.
 */
public final class InverseDepthPlane {
    private final double leftSlope;
    private final double topSlope;
    private final double slopePerX;
    private final double slopePerY;
    private double valueAtOrigin;
    private double gradientX;
    private double gradientY;
    private boolean backFacing;

    public InverseDepthPlane(Projection projection) {
        leftSlope = projection.toSlopeX(0);
        topSlope = projection.toSlopeY(0);
        slopePerX = projection.toSlopeX(1) - leftSlope;
        slopePerY = projection.toSlopeY(1) - topSlope;
    }

    public double computeInverseDepth(double x, double y) {
        return valueAtOrigin + gradientX * x + gradientY * y;
    }

    public double getGradientX() {
        return gradientX;
    }

    public double getGradientY() {
        return gradientY;
    }

    /**
     * The id of the side that faces the camera: 2n for the front of primitive n, or 2n + 1 if its normal points away.
     */
    public int getVisibleSide(int primitive) {
        return 2 * primitive + (backFacing ? 1 : 0);
    }

    /** Sets the plane n · p = d, in view space. */
    public void setFromEquation(double nx, double ny, double nz, double d) {
        double inverseD = 1 / d;
        backFacing = d > 0;
        valueAtOrigin = (nx * leftSlope + ny * topSlope + nz) * inverseD;
        gradientX = nx * slopePerX * inverseD;
        gradientY = ny * slopePerY * inverseD;
    }

    /** Sets the plane through four view-space vertices. Its normal is the cross product of the diagonals. */
    public void setFromVertices(VertexBuffer vertices, int a, int b, int c, int d) {
        double x = vertices.getX(a);
        double y = vertices.getY(a);
        double z = vertices.getZ(a);
        double ux = vertices.getX(c) - x;
        double uy = vertices.getY(c) - y;
        double uz = vertices.getZ(c) - z;
        double vx = vertices.getX(d) - vertices.getX(b);
        double vy = vertices.getY(d) - vertices.getY(b);
        double vz = vertices.getZ(d) - vertices.getZ(b);
        double nx = uy * vz - uz * vy;
        double ny = uz * vx - ux * vz;
        double nz = ux * vy - uy * vx;
        setFromEquation(nx, ny, nz, nx * x + ny * y + nz * z);
    }

    /** Sets the plane for a screen-space line, so that inverse depth varies only along the line's major axis. */
    public void setFromLine(VertexBuffer line) {
        double dx = line.getX(1) - line.getX(0);
        double dy = line.getY(1) - line.getY(0);
        double inverseDepthDelta = 1 / line.getZ(1) - 1 / line.getZ(0);
        // The far endpoint is the origin, since the near one may be a billion pixels off the screen.
        int farVertex = inverseDepthDelta > 0 ? 0 : 1;
        boolean xMajor = Math.abs(dx) >= Math.abs(dy);
        gradientX = xMajor && Math.abs(dx) > 1 ? inverseDepthDelta / dx : 0;
        gradientY = !xMajor && Math.abs(dy) > 1 ? inverseDepthDelta / dy : 0;
        valueAtOrigin = 1 / line.getZ(farVertex) - gradientX * line.getX(farVertex) - gradientY * line.getY(farVertex);
    }
}
