package rotationlab.scene;

import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Vec3;

/**
 * An immutable indexed polygon mesh with a colour and an optional name per face. Faces are double-sided, and may be
 * concave or non-planar. A face with two vertices is a line segment. Where coplanar faces overlap, the one with the
 * higher index is drawn on top.
 *
 * <p>All indices start at 0: {@code face} indexes the faces, {@code vertex} the shared vertices, and {@code faceVertex}
 * the vertices of one face. The data is in flat arrays, so a million quadrilaterals take about 50 MB. Every vertex is
 * used by at least one face.
 */
public final class Scene {
    /** Readers reject a face with more vertices than this. */
    public static final int MAX_VERTICES_PER_FACE = 10_000;

    /** The x, y and z of each vertex. This array and those below may have unused capacity at the end. */
    private final double[] coordinates;

    private final int vertexCount;
    private final int[] vertexIndices;
    /**
     * Face f uses {@code vertexIndices} from {@code faceOffsets[f]} up to, but excluding, {@code faceOffsets[f + 1]}.
     */
    private final int[] faceOffsets;

    private final int[] colours;
    private final int faceCount;
    private final PackedStringList names;
    private final Bounds bounds;

    private Scene(Builder builder) {
        vertexIndices = builder.vertexIndices.getBackingArray();
        coordinates = builder.removeUnusedVertices(vertexIndices);
        vertexCount = builder.vertexCount;
        faceOffsets = builder.faceOffsets.getBackingArray();
        colours = builder.colours.getBackingArray();
        faceCount = builder.getFaceCount();
        names = builder.names;
        bounds = computeBounds(coordinates, 3 * vertexCount);
    }

    public static Scene of(List<Face> faces) {
        Builder builder = new Builder();
        for (Face face : faces) {
            builder.addFace(face);
        }
        return builder.build();
    }

    public int getFaceCount() {
        return faceCount;
    }

    /** Returns the empty string for an unnamed face. */
    public String getFaceName(int face) {
        return names.get(face);
    }

    /** Returns the colour as 0xRRGGBB. */
    public int getFaceColour(int face) {
        return colours[face];
    }

    public int getFaceVertexCount(int face) {
        return faceOffsets[face + 1] - faceOffsets[face];
    }

    /** Converts {@code faceVertex}, an index within {@code face}, to an index into the shared vertices. */
    public int getVertexIndex(int face, int faceVertex) {
        return vertexIndices[faceOffsets[face] + faceVertex];
    }

    public Vec3 getFaceVertex(int face, int faceVertex) {
        return getVertex(getVertexIndex(face, faceVertex));
    }

    /** Returns the arithmetic mean of the face's vertices. */
    public Vec3 computeFaceCentre(int face) {
        Vec3 sum = Vec3.ZERO;
        for (int faceVertex = 0; faceVertex < getFaceVertexCount(face); faceVertex++) {
            sum = sum.plus(getFaceVertex(face, faceVertex));
        }
        return sum.times(1.0 / getFaceVertexCount(face));
    }

    public Face getFace(int face) {
        List<Vec3> vertices = new ArrayList<>();
        for (int faceVertex = 0; faceVertex < getFaceVertexCount(face); faceVertex++) {
            vertices.add(getFaceVertex(face, faceVertex));
        }
        return new Face(getFaceName(face), getFaceColour(face), vertices);
    }

    public int getVertexCount() {
        return vertexCount;
    }

    public Vec3 getVertex(int vertex) {
        return new Vec3(getX(vertex), getY(vertex), getZ(vertex));
    }

    public double getX(int vertex) {
        return coordinates[3 * vertex];
    }

    public double getY(int vertex) {
        return coordinates[3 * vertex + 1];
    }

    public double getZ(int vertex) {
        return coordinates[3 * vertex + 2];
    }

    /** Copies the x, y and z of {@code vertex} to {@code destination}, starting at {@code offset}. */
    public void copyVertex(int vertex, double[] destination, int offset) {
        destination[offset] = coordinates[3 * vertex];
        destination[offset + 1] = coordinates[3 * vertex + 1];
        destination[offset + 2] = coordinates[3 * vertex + 2];
    }

    /** Copies the x, y and z of every vertex to the start of {@code destination}. */
    public void copyVertices(double[] destination) {
        System.arraycopy(coordinates, 0, destination, 0, 3 * vertexCount);
    }

    /** Returns the bounding box of all vertices. For an empty scene, it is a point at the origin. */
    public Bounds getBounds() {
        return bounds;
    }

    private static Bounds computeBounds(double[] coordinates, int length) {
        double[] minima = new double[3];
        double[] maxima = new double[3];
        for (int axis = 0; axis < 3 && length > 0; axis++) {
            double min = coordinates[axis];
            double max = min;
            for (int offset = axis; offset < length; offset += 3) {
                min = coordinates[offset] < min ? coordinates[offset] : min;
                max = coordinates[offset] > max ? coordinates[offset] : max;
            }
            minima[axis] = min;
            maxima[axis] = max;
        }
        return new Bounds(new Vec3(minima[0], minima[1], minima[2]), new Vec3(maxima[0], maxima[1], maxima[2]));
    }

    /** Builds one scene. For each face, call {@link #addVertexIndex} once per vertex and then {@link #endFace}. */
    public static final class Builder {
        /** In vertices. Fixed-size blocks avoid the doubled peak memory of reallocating one large array. */
        private static final int MIN_BLOCK_SIZE = 1024;

        private final int blockSize;
        private final List<double[]> blocks = new ArrayList<>();
        private double[] lastBlock = {};
        private int lastBlockLength;
        private int vertexCount;
        private final IntList vertexIndices;
        private final IntList faceOffsets;
        private final IntList colours;
        private final PackedStringList names = new PackedStringList();

        public Builder() {
            this(0, 0, 0);
        }

        /** Preallocates the given capacities to avoid reallocation. They are not limits. */
        public Builder(int vertexCapacity, int indexCapacity, int faceCapacity) {
            blockSize = Math.max(MIN_BLOCK_SIZE, vertexCapacity);
            vertexIndices = new IntList(indexCapacity);
            faceOffsets = new IntList(faceCapacity + 1);
            colours = new IntList(faceCapacity);
            faceOffsets.add(0);
        }

        /** Creates a builder that has the vertices of {@code scene}, at the same indices, and no faces. */
        public static Builder withVerticesOf(Scene scene) {
            Builder builder = new Builder(scene.getVertexCount(), 0, 0);
            for (int vertex = 0; vertex < scene.getVertexCount(); vertex++) {
                builder.addVertex(scene.getX(vertex), scene.getY(vertex), scene.getZ(vertex));
            }
            return builder;
        }

        public int getVertexCount() {
            return vertexCount;
        }

        public int getIndexCount() {
            return vertexIndices.size();
        }

        public int getFaceCount() {
            return colours.size();
        }

        /** Adds a vertex, whose coordinates must be finite, and returns its index. */
        public int addVertex(double x, double y, double z) {
            if (lastBlockLength == lastBlock.length) {
                lastBlock = new double[3 * blockSize];
                blocks.add(lastBlock);
                lastBlockLength = 0;
            }
            // Adding 0.0 normalizes −0.0 to 0.0.
            lastBlock[lastBlockLength++] = x + 0.0;
            lastBlock[lastBlockLength++] = y + 0.0;
            lastBlock[lastBlockLength++] = z + 0.0;
            return vertexCount++;
        }

        public void addVertexIndex(int vertex) {
            vertexIndices.add(vertex);
        }

        /**
         * Adds the vertex indices of {@code face}. The builder must come from {@link #withVerticesOf} for
         * {@code scene}.
         */
        public void addVertexIndicesOf(Scene scene, int face) {
            for (int faceVertex = 0; faceVertex < scene.getFaceVertexCount(face); faceVertex++) {
                addVertexIndex(scene.getVertexIndex(face, faceVertex));
            }
        }

        /**
         * Creates a face from the vertex indices added since the previous face, of which there must be at least two.
         */
        public void endFace(String name, int colour) {
            if (!name.isEmpty()) {
                names.put(getFaceCount(), name);
            }
            colours.add(colour);
            faceOffsets.add(vertexIndices.size());
        }

        /** Adds {@code face} with new, unshared vertices. */
        public void addFace(Face face) {
            for (Vec3 vertex : face.vertices()) {
                addVertexIndex(addVertex(vertex.x(), vertex.y(), vertex.z()));
            }
            endFace(face.name(), face.colour());
        }

        /**
         * Removes unused vertices, which may lower the indices of the others. The builder must not be used afterwards.
         */
        public Scene build() {
            return new Scene(this);
        }

        /**
         * Returns the coordinates of the vertices that {@code indices} refers to, and remaps {@code indices} in place.
         */
        private double[] removeUnusedVertices(int[] indices) {
            int[] remapping = new int[vertexCount];
            int usedCount = 0;
            for (int i = 0; i < getIndexCount(); i++) {
                usedCount += 1 - remapping[indices[i]];
                remapping[indices[i]] = 1;
            }
            if (usedCount == vertexCount) {
                return concatenateBlocks();
            }
            double[] compacted =
                    blocks.size() == 1 && 2 * usedCount >= blockSize ? lastBlock : new double[3 * usedCount];
            for (int vertex = 0, newIndex = 0; newIndex < usedCount; vertex++) {
                if (remapping[vertex] == 1) {
                    double[] sourceBlock = blocks.get(vertex / blockSize);
                    for (int axis = 0; axis < 3; axis++) {
                        compacted[3 * newIndex + axis] = sourceBlock[3 * (vertex % blockSize) + axis];
                    }
                    remapping[vertex] = newIndex++;
                }
            }
            for (int i = 0; i < getIndexCount(); i++) {
                indices[i] = remapping[indices[i]];
            }
            vertexCount = usedCount;
            return compacted;
        }

        private double[] concatenateBlocks() {
            if (blocks.size() == 1 && 2 * vertexCount >= blockSize) {
                return lastBlock;
            }
            double[] concatenated = new double[3 * vertexCount];
            for (int offset = 0; offset < concatenated.length; offset += 3 * blockSize) {
                System.arraycopy(
                        blocks.get(offset / (3 * blockSize)),
                        0,
                        concatenated,
                        offset,
                        Math.min(3 * blockSize, concatenated.length - offset));
            }
            return concatenated;
        }
    }
}
