package rotationlab.scene;

/**
 * Polygon triangulation by ear clipping. An ear is a convex vertex whose triangle with its two neighbours contains no
 * reflex vertex. Clipping an ear affects only those neighbours, so only they are tested again.
 */
final class EarClipper {
    /** A self-touching polygon can need several passes, and a self-intersecting one may run out of ears. */
    private static final int MAX_PASSES = 16;

    private final ProjectedPolygon polygon;
    private final int[] previousVertex;
    private final int[] nextVertex;
    private final boolean[] isReflex;
    private final VertexSpatialIndex reflexVertices;
    private final IntList triangles = new IntList();

    /** The vertices to test. An entry is stale unless its index equals the vertex's {@code latestQueueIndex}. */
    private final IntList queue = new IntList();

    private final int[] latestQueueIndex;
    private int remainingCount;
    private int startVertex = 1;

    private EarClipper(ProjectedPolygon polygon) {
        this.polygon = polygon;
        remainingCount = polygon.getVertexCount();
        previousVertex = new int[remainingCount];
        nextVertex = new int[remainingCount];
        latestQueueIndex = new int[remainingCount];
        isReflex = new boolean[remainingCount];
        IntList reflexIndices = new IntList();
        for (int vertex = 0; vertex < remainingCount; vertex++) {
            previousVertex[vertex] = (vertex + remainingCount - 1) % remainingCount;
            nextVertex[vertex] = (vertex + 1) % remainingCount;
            isReflex[vertex] = computeOrientation(vertex) <= 0;
            if (isReflex[vertex]) {
                reflexIndices.add(vertex);
            }
        }
        reflexVertices = new VertexSpatialIndex(polygon, reflexIndices.toArray(), isReflex);
    }

    /**
     * Triangulates {@code polygon}, whose winding must be anticlockwise.
     *
     * @return three polygon vertex indices per triangle
     */
    static IntList triangulate(ProjectedPolygon polygon) {
        EarClipper clipper = new EarClipper(polygon);
        for (int pass = 0; pass < MAX_PASSES && clipper.remainingCount > 2; pass++) {
            clipper.runPass(false);
        }
        clipper.runPass(true);
        return clipper.triangles;
    }

    /**
     * Tests every remaining vertex. The neighbours of a clipped ear move to the end of the queue, which avoids a fan of
     * sliver triangles.
     *
     * @param skipEarTest whether to clip every vertex unconditionally, which guarantees termination
     */
    private void runPass(boolean skipEarTest) {
        queue.clear();
        for (int i = 0, vertex = startVertex; i < remainingCount; i++, vertex = nextVertex[vertex]) {
            enqueueVertex(vertex);
        }
        for (int queueIndex = 0; queueIndex < queue.size() && remainingCount > 2; queueIndex++) {
            int tip = queue.get(queueIndex);
            if (latestQueueIndex[tip] == queueIndex && (skipEarTest || isEar(tip))) {
                clipEar(tip);
            }
        }
    }

    private boolean isEar(int tip) {
        double orientation = computeOrientation(tip);
        return orientation == 0
                || (orientation > 0 && !reflexVertices.hasVertexInTriangle(previousVertex[tip], tip, nextVertex[tip]));
    }

    private void clipEar(int tip) {
        int previous = previousVertex[tip];
        int next = nextVertex[tip];
        triangles.add(previous);
        triangles.add(tip);
        triangles.add(next);
        nextVertex[previous] = next;
        previousVertex[next] = previous;
        isReflex[tip] = false;
        isReflex[previous] &= computeOrientation(previous) <= 0;
        isReflex[next] &= computeOrientation(next) <= 0;
        remainingCount--;
        startVertex = next;
        enqueueVertex(previous);
        enqueueVertex(next);
    }

    private void enqueueVertex(int vertex) {
        latestQueueIndex[vertex] = queue.size();
        queue.add(vertex);
    }

    /** Positive at a convex vertex, negative at a reflex one, and 0 if it is collinear with its neighbours. */
    private double computeOrientation(int vertex) {
        return polygon.computeOrientation(previousVertex[vertex], vertex, nextVertex[vertex]);
    }
}
