package rotationlab.engine.raster;

import rotationlab.math.Vec3;

/**
 * Mutable vertices, usually of one convex polygon or one line. Each pipeline stage changes them in place, so drawing a
 * polygon allocates nothing. In screen space x and y are in pixels, and z is still the depth.
 */
public final class VertexBuffer {
    private double[] coordinates = new double[3];
    private double[] scratchCoordinates = new double[0];
    private int vertexCount;

    /** A buffer with a single vertex. */
    public static VertexBuffer of(Vec3 point) {
        VertexBuffer buffer = new VertexBuffer();
        buffer.setVertexCount(1);
        buffer.setVertex(0, point);
        return buffer;
    }

    /**
     * The backing array, with x, y and z interleaved; valid until the buffer is resized or clipped. Hot loops use it
     * directly, because a JavaScript engine may box a double that a call returns.
     */
    public double[] getCoordinates() {
        return coordinates;
    }

    public int getVertexCount() {
        return vertexCount;
    }

    public double getX(int index) {
        return coordinates[3 * index];
    }

    public double getY(int index) {
        return coordinates[3 * index + 1];
    }

    public double getZ(int index) {
        return coordinates[3 * index + 2];
    }

    /** Resizes the buffer. Every vertex must then be set. */
    public void setVertexCount(int newCount) {
        if (3 * newCount > coordinates.length) {
            coordinates = new double[3 * newCount];
        }
        vertexCount = newCount;
    }

    public Vec3 getVertex(int index) {
        return new Vec3(getX(index), getY(index), getZ(index));
    }

    public void setVertex(int index, Vec3 point) {
        setVertex(index, point.x(), point.y(), point.z());
    }

    public void copyVertex(int index, VertexBuffer source, int sourceIndex) {
        coordinates[3 * index] = source.coordinates[3 * sourceIndex];
        coordinates[3 * index + 1] = source.coordinates[3 * sourceIndex + 1];
        coordinates[3 * index + 2] = source.coordinates[3 * sourceIndex + 2];
    }

    public void setVertex(int index, double x, double y, double z) {
        coordinates[3 * index] = x;
        coordinates[3 * index + 1] = y;
        coordinates[3 * index + 2] = z;
    }

    /** Sutherland–Hodgman clipping against the near and far planes: removes everything outside near ≤ z ≤ far. */
    public void clipToDepthRange(double near, double far) {
        int tooNearCount = 0;
        int tooFarCount = 0;
        for (int index = 0; index < vertexCount; index++) {
            tooNearCount += coordinates[3 * index + 2] < near ? 1 : 0;
            tooFarCount += coordinates[3 * index + 2] > far ? 1 : 0;
        }
        if (tooNearCount == vertexCount || tooFarCount == vertexCount) {
            vertexCount = 0;
            return;
        }
        if (tooNearCount > 0) {
            clipAgainstPlane(near, 1);
        }
        if (tooFarCount > 0) {
            clipAgainstPlane(far, -1);
        }
    }

    /**
     * One Sutherland–Hodgman pass: outputs each inside vertex, and the intersection of each edge that crosses the
     * plane.
     *
     * @param insideSign 1 to retain z ≥ planeDepth, or −1 to retain z ≤ planeDepth
     */
    private void clipAgainstPlane(double planeDepth, int insideSign) {
        if (scratchCoordinates.length < 6 * vertexCount) {
            scratchCoordinates = new double[6 * vertexCount];
        }
        int size = 0;
        for (int from = 0; from < vertexCount; from++) {
            int to = from + 1 == vertexCount ? 0 : from + 1;
            boolean inside = insideSign * (getZ(from) - planeDepth) >= 0;
            if (inside) {
                scratchCoordinates[size++] = getX(from);
                scratchCoordinates[size++] = getY(from);
                scratchCoordinates[size++] = getZ(from);
            }
            // A line has a single edge: skip the closing edge from vertex 1 to vertex 0.
            if (inside != (insideSign * (getZ(to) - planeDepth) >= 0) && (vertexCount > 2 || from == 0)) {
                double fraction = (planeDepth - getZ(from)) / (getZ(to) - getZ(from));
                scratchCoordinates[size++] = getX(from) + fraction * (getX(to) - getX(from));
                scratchCoordinates[size++] = getY(from) + fraction * (getY(to) - getY(from));
                scratchCoordinates[size++] = planeDepth;
            }
        }
        double[] clipped = scratchCoordinates;
        scratchCoordinates = coordinates;
        coordinates = clipped;
        vertexCount = size / 3;
    }

    /** Point-in-polygon test in screen space, by the even-odd rule. */
    public boolean containsPoint(double x, double y) {
        boolean inside = false;
        for (int from = 0; from < vertexCount; from++) {
            int to = (from + 1) % vertexCount;
            if ((getY(from) > y) != (getY(to) > y)
                    && x < getX(from) + (y - getY(from)) / (getY(to) - getY(from)) * (getX(to) - getX(from))) {
                inside = !inside;
            }
        }
        return inside;
    }

    /** Replaces a screen-space line by a rectangle {@code width} pixels wide, with square caps. */
    public void expandLineToQuad(double width) {
        double x0 = getX(0);
        double y0 = getY(0);
        double x1 = getX(1);
        double y1 = getY(1);
        double length = Math.sqrt((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0));
        double alongX = length == 0 ? width / 2 : (x1 - x0) / length * width / 2;
        double alongY = length == 0 ? 0 : (y1 - y0) / length * width / 2;
        double z0 = getZ(0);
        double z1 = getZ(1);
        setVertexCount(4);
        setVertex(0, x0 - alongX - alongY, y0 - alongY + alongX, z0);
        setVertex(1, x1 + alongX - alongY, y1 + alongY + alongX, z1);
        setVertex(2, x1 + alongX + alongY, y1 + alongY - alongX, z1);
        setVertex(3, x0 - alongX + alongY, y0 - alongY - alongX, z0);
    }
}
