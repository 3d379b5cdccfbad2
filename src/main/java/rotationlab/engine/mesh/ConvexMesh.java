package rotationlab.engine.mesh;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.engine.raster.VertexBuffer;
import rotationlab.math.Vec3;
import rotationlab.scene.DoubleList;
import rotationlab.scene.FaceGeometry;
import rotationlab.scene.IntList;
import rotationlab.scene.Scene;

/**
 * A scene as planar convex polygons and lines, indexed from 0. The first polygons are the <em>primitives</em>: one per
 * face, or the face's triangulation if it is concave or non-planar. The rest are <em>fragments</em>, which BSP splits
 * create from primitives.
 */
public final class ConvexMesh {
    private static final int FRAGMENT_CAPACITY = 1000;

    /** Set in every cached colour, to distinguish black from a colour that has not been computed. */
    private static final int CACHED_FLAG = 1 << 24;

    private final Scene scene;
    private final int sceneVertexCount;
    private final DoubleList splitCoordinates = new DoubleList();
    private final IntList vertices;
    private final IntList vertexOffsets;
    private final IntList faceOfPrimitive;

    /** Computed lazily, and 0 until then. Most sides are never visible. */
    private final int[] sideColours;

    /** |y| of each primitive's unit normal, in millionths. */
    private final IntList absoluteNormalYs;

    private final IntList primitiveOfFragment = new IntList();
    private final int[] firstPrimitiveOfFace;
    private final IntList sceneOrder;

    /** Copies of the primitives in BSP leaves: the normal, the vertex count, and the positions. See {@link #packPolygon}. */
    private final DoubleList packedData = new DoubleList();

    /** The offset of each primitive in {@link #packedData}, or 0 if it is not packed. */
    private final int[] packedOffsets;

    private final IntList lines = new IntList();
    /** The output of {@link #computeAreaVector}, which can run a million times per scene and so must not allocate. */
    private final double[] areaVector = new double[3];

    private final VertexBuffer scratchVertices = new VertexBuffer();
    private int[] scratchVertexData = {};
    private @Nullable IntList scratchPrimitives;

    public ConvexMesh(Scene scene) {
        this.scene = scene;
        sceneVertexCount = scene.getVertexCount();
        int faceCount = scene.getFaceCount();
        int maxPrimitiveCount = 0;
        for (int face = 0; face < faceCount; face++) {
            maxPrimitiveCount += Math.max(1, scene.getFaceVertexCount(face) - 2);
        }
        // Preallocate: growing a list leaves garbage of twice its size, whereas unused capacity costs no physical
        // memory in a browser.
        vertices = new IntList(3 * maxPrimitiveCount + FRAGMENT_CAPACITY);
        vertexOffsets = new IntList(maxPrimitiveCount + FRAGMENT_CAPACITY);
        faceOfPrimitive = new IntList(maxPrimitiveCount);
        absoluteNormalYs = new IntList(maxPrimitiveCount);
        sceneOrder = new IntList(maxPrimitiveCount);
        firstPrimitiveOfFace = new int[faceCount + 1];
        vertexOffsets.add(0);
        for (int face = 0; face < scene.getFaceCount(); face++) {
            addFace(face);
            firstPrimitiveOfFace[face + 1] = getPrimitiveCount();
        }
        sceneOrder.addAll(lines);
        sideColours = new int[2 * getPrimitiveCount()];
        packedOffsets = new int[getPrimitiveCount()];
        packedData.add(0);
    }

    public int getPrimitiveCount() {
        return faceOfPrimitive.size();
    }

    public int getFragmentCount() {
        return primitiveOfFragment.size();
    }

    /** All primitives in scene order, with lines last. Coplanar primitives are layered in this order. */
    public IntList getSceneOrder() {
        return sceneOrder;
    }

    public int getFace(int polygon) {
        return faceOfPrimitive.get(getPrimitive(polygon));
    }

    /** The primitives of a face run from this index up to the next face's first. A degenerate face has none. */
    public int getFirstPrimitive(int face) {
        return firstPrimitiveOfFace[face];
    }

    /** The primitive that a fragment was split from, or the polygon itself if it is a primitive. */
    public int getPrimitive(int polygon) {
        return polygon < getPrimitiveCount() ? polygon : primitiveOfFragment.get(polygon - getPrimitiveCount());
    }

    public int getColour(int polygon) {
        return scene.getFaceColour(getFace(polygon));
    }

    /** The lit colour before fog. Primitive n has side 2n, to which its normal points, and the back side 2n + 1. */
    public int getSideColour(int side) {
        if (sideColours[side] == 0) {
            sideColours[side] = CACHED_FLAG | computeLitColour(side / 2, side % 2 == 0 ? 1 : -1);
        }
        return sideColours[side] - CACHED_FLAG;
    }

    private int computeLitColour(int primitive, int sign) {
        double length = sign * computeAreaVector(primitive);
        return isLine(primitive)
                ? getColour(primitive)
                : DirectionalLight.shadeColour(
                        getColour(primitive), areaVector[0] / length, areaVector[1] / length, areaVector[2] / length);
    }

    public int getVertexCount(int polygon) {
        return vertexOffsets.get(polygon + 1) - vertexOffsets.get(polygon);
    }

    public boolean isLine(int polygon) {
        return hasLines() && getVertexCount(polygon) == 2;
    }

    public boolean hasLines() {
        return lines.size() > 0;
    }

    public int getVertex(int polygon, int vertexIndex) {
        return vertices.get(vertexOffsets.get(polygon) + vertexIndex);
    }

    /** A vertex's x (axis 0), y (1) or z (2). Scene vertices keep their indices, and those created by splits follow. */
    public double getCoordinate(int vertex, int axis) {
        if (vertex >= sceneVertexCount) {
            return splitCoordinates.get(3 * (vertex - sceneVertexCount) + axis);
        }
        return axis == 0 ? scene.getX(vertex) : axis == 1 ? scene.getY(vertex) : scene.getZ(vertex);
    }

    public Vec3 getPosition(int vertex) {
        return new Vec3(getCoordinate(vertex, 0), getCoordinate(vertex, 1), getCoordinate(vertex, 2));
    }

    public List<Vec3> getVertexPositions(int polygon) {
        List<Vec3> positions = new ArrayList<>();
        for (int vertexIndex = 0; vertexIndex < getVertexCount(polygon); vertexIndex++) {
            positions.add(getPosition(getVertex(polygon, vertexIndex)));
        }
        return positions;
    }

    /** Copies a polygon's world-space vertices to {@code target}. */
    public void loadPolygon(int polygon, VertexBuffer target) {
        int offset = getPackedOffset(polygon);
        if (offset > 0) {
            target.setVertexCount((int) packedData.get(offset + 3));
            packedData.copyTo(offset + 4, 3 * target.getVertexCount(), target.getCoordinates());
            return;
        }
        target.setVertexCount(getVertexCount(polygon));
        for (int vertexIndex = 0; vertexIndex < target.getVertexCount(); vertexIndex++) {
            int vertex = getVertex(polygon, vertexIndex);
            if (vertex < sceneVertexCount) {
                scene.copyVertex(vertex, target.getCoordinates(), 3 * vertexIndex);
            } else {
                target.setVertex(vertexIndex, getPosition(vertex));
            }
        }
    }

    /**
     * Copies a primitive to {@link #packedData} for cache locality: spatial neighbours may be far apart in the scene's
     * arrays.
     */
    public void packPolygon(int polygon) {
        if (polygon < getPrimitiveCount()) {
            Vec3 normal = getNormal(polygon);
            packedOffsets[polygon] = packedData.size();
            packedData.add(normal.x(), normal.y(), normal.z());
            packedData.add(getVertexCount(polygon));
            for (int vertexIndex = 0; vertexIndex < getVertexCount(polygon); vertexIndex++) {
                int vertex = getVertex(polygon, vertexIndex);
                packedData.add(scene.getX(vertex), scene.getY(vertex), scene.getZ(vertex));
            }
        }
    }

    private int getPackedOffset(int polygon) {
        return polygon < packedOffsets.length ? packedOffsets[polygon] : 0;
    }

    public Vec3 getFirstPosition(int polygon) {
        int offset = getPackedOffset(polygon);
        return offset > 0 ? packedData.getVec3(offset + 4) : getPosition(getVertex(polygon, 0));
    }

    /** A mutable copy of all scene vertices. The next call overwrites it. */
    public VertexBuffer copySceneVertices() {
        scratchVertices.setVertexCount(sceneVertexCount);
        scene.copyVertices(scratchVertices.getCoordinates());
        return scratchVertices;
    }

    /** A scratch array with one int per scene vertex, shared by all callers. */
    public int[] getScratchVertexData() {
        if (scratchVertexData.length < sceneVertexCount) {
            scratchVertexData = new int[sceneVertexCount];
        }
        return scratchVertexData;
    }

    /** An empty scratch list with capacity for every primitive. The next call clears it. */
    public IntList getScratchPrimitives() {
        scratchPrimitives = scratchPrimitives == null ? new IntList(getPrimitiveCount()) : scratchPrimitives;
        scratchPrimitives.clear();
        return scratchPrimitives;
    }

    /** The unit normal of a polygon, or zero for a line. */
    public Vec3 getNormal(int polygon) {
        if (getPackedOffset(polygon) > 0) {
            return packedData.getVec3(getPackedOffset(polygon));
        }
        double length = computeAreaVector(getPrimitive(polygon));
        return isLine(polygon)
                ? Vec3.ZERO
                : new Vec3(areaVector[0] / length, areaVector[1] / length, areaVector[2] / length);
    }

    /** |y| of the unit normal: 0 for a wall or a line, and 1 for a floor. */
    public double getAbsoluteNormalY(int polygon) {
        return absoluteNormalYs.get(getPrimitive(polygon)) / 1e6;
    }

    /** The Manhattan length of the longer edge at the first vertex of the polygon's primitive. */
    public double estimateSize(int polygon) {
        int primitive = getPrimitive(polygon);
        int first = getVertex(primitive, 0);
        return Math.max(
                computeManhattanDistance(first, getVertex(primitive, 1)),
                computeManhattanDistance(first, getVertex(primitive, getVertexCount(primitive) - 1)));
    }

    private double computeManhattanDistance(int from, int to) {
        return Math.abs(scene.getX(to) - scene.getX(from))
                + Math.abs(scene.getY(to) - scene.getY(from))
                + Math.abs(scene.getZ(to) - scene.getZ(from));
    }

    /** Sums the cross products of a triangle fan into {@link #areaVector}, and returns its length: twice the area. */
    private double computeAreaVector(int primitive) {
        int fanOrigin = getVertex(primitive, 0);
        double x = 0;
        double y = 0;
        double z = 0;
        for (int vertexIndex = vertexOffsets.get(primitive) + 2;
                vertexIndex < vertexOffsets.get(primitive + 1);
                vertexIndex++) {
            int previous = vertices.get(vertexIndex - 1);
            int current = vertices.get(vertexIndex);
            double ux = scene.getX(previous) - scene.getX(fanOrigin);
            double uy = scene.getY(previous) - scene.getY(fanOrigin);
            double uz = scene.getZ(previous) - scene.getZ(fanOrigin);
            double vx = scene.getX(current) - scene.getX(fanOrigin);
            double vy = scene.getY(current) - scene.getY(fanOrigin);
            double vz = scene.getZ(current) - scene.getZ(fanOrigin);
            x += uy * vz - uz * vy;
            y += uz * vx - ux * vz;
            z += ux * vy - uy * vx;
        }
        areaVector[0] = x;
        areaVector[1] = y;
        areaVector[2] = z;
        return Math.sqrt(x * x + y * y + z * z);
    }

    private void addFace(int face) {
        int vertexCount = scene.getFaceVertexCount(face);
        QuadClassification quad = vertexCount == 4 ? QuadClassification.of(scene, face) : QuadClassification.OTHER;
        if (quad == QuadClassification.NON_PLANAR) {
            addTriangle(face, 0, 1, 2);
            addTriangle(face, 0, 2, 3);
        } else if (vertexCount <= 3
                || quad == QuadClassification.PLANAR_CONVEX
                || new FaceGeometry(scene, face).isPlanarAndConvex()) {
            for (int vertexIndex = 0; vertexIndex < vertexCount; vertexIndex++) {
                vertices.add(scene.getVertexIndex(face, vertexIndex));
            }
            finishPrimitive(face);
        } else {
            IntList triangles = new FaceGeometry(scene, face).triangulate();
            for (int i = 0; i < triangles.size(); i += 3) {
                addTriangle(face, triangles.get(i), triangles.get(i + 1), triangles.get(i + 2));
            }
        }
    }

    private void addTriangle(int face, int a, int b, int c) {
        vertices.add(scene.getVertexIndex(face, a));
        vertices.add(scene.getVertexIndex(face, b));
        vertices.add(scene.getVertexIndex(face, c));
        finishPrimitive(face);
    }

    /** Makes a primitive of the vertices just added, or discards them if it is degenerate. */
    private void finishPrimitive(int face) {
        int primitive = getPrimitiveCount();
        faceOfPrimitive.add(face);
        vertexOffsets.add(vertices.size());
        double size = estimateSize(primitive);
        double length = computeAreaVector(primitive);
        if (size > 0 && getVertexCount(primitive) == 2) {
            lines.add(primitive);
            absoluteNormalYs.add(0);
        } else if (length > 1e-14 * size * size) {
            sceneOrder.add(primitive);
            absoluteNormalYs.add((int) (1e6 * Math.abs(areaVector[1] / length)));
        } else {
            faceOfPrimitive.truncate(primitive);
            vertices.truncate(vertexOffsets.get(primitive));
            vertexOffsets.truncate(primitive + 1);
        }
    }

    /** Adds a vertex by linear interpolation, with {@code fraction} from 0 to 1, and returns its index. */
    public int addVertexBetween(int from, int to, double fraction) {
        for (int axis = 0; axis < 3; axis++) {
            splitCoordinates.add(
                    getCoordinate(from, axis) + fraction * (getCoordinate(to, axis) - getCoordinate(from, axis)));
        }
        return sceneVertexCount + splitCoordinates.size() / 3 - 1;
    }

    /** Adds a fragment split from {@code parentPolygon}, and returns its polygon index. */
    public int addFragment(int parentPolygon, IntList fragmentVertices) {
        vertices.addAll(fragmentVertices);
        vertexOffsets.add(vertices.size());
        primitiveOfFragment.add(getPrimitive(parentPolygon));
        return getPrimitiveCount() + getFragmentCount() - 1;
    }
}
