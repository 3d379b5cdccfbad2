package rotationlab.scene;

import rotationlab.math.Vec3;

/**
 * Selects the region for the initial view of a sparse scene, whose clusters of faces are so small and far apart that a
 * view of all of them would appear empty.
 */
public final class FocusRegionFinder {
    /** A cluster smaller than this fraction of the scene's diagonal covers only a few pixels. */
    private static final double MAX_CLUSTER_FRACTION = 1.0 / 100;

    /** Faces within this fraction of the scene's diagonal of a seed point belong to its cluster. */
    private static final double CLUSTER_RADIUS_FRACTION = 1.0 / 25;

    private static final int SAMPLE_COUNT = 5;

    private FocusRegionFinder() {}

    /** Returns the cluster that contains the middle face if {@code scene} is sparse, and otherwise {@code scene}. */
    public static Scene findRegion(Scene scene) {
        double diagonal = scene.getBounds().getSize().length();
        if (diagonal == 0 || !isSparse(scene, diagonal)) {
            return scene;
        }
        Vec3 seedPoint = scene.getFaceVertex(scene.getFaceCount() / 2, 0);
        Scene.Builder builder = Scene.Builder.withVerticesOf(scene);
        for (int face = 0; face < scene.getFaceCount(); face++) {
            if (computeChebyshevDistance(scene, scene.getVertexIndex(face, 0), seedPoint)
                    <= CLUSTER_RADIUS_FRACTION * diagonal) {
                builder.addVertexIndicesOf(scene, face);
                builder.endFace("", 0);
            }
        }
        Scene cluster = builder.build();
        return cluster.getBounds().getSize().length() == 0 || cluster.getFaceCount() == scene.getFaceCount()
                ? scene
                : findRegion(cluster);
    }

    /**
     * Whether every face is small, and each of {@code SAMPLE_COUNT} evenly spaced faces is in a small, isolated
     * cluster.
     */
    private static boolean isSparse(Scene scene, double diagonal) {
        for (int sample = 0; sample < SAMPLE_COUNT; sample++) {
            Vec3 seedPoint = scene.getFaceVertex(scene.getFaceCount() * (2 * sample + 1) / (2 * SAMPLE_COUNT), 0);
            for (int vertex = 0; vertex < scene.getVertexCount(); vertex++) {
                double distance = computeChebyshevDistance(scene, vertex, seedPoint);
                if (distance > MAX_CLUSTER_FRACTION * diagonal && distance <= CLUSTER_RADIUS_FRACTION * diagonal) {
                    return false;
                }
            }
        }
        for (int face = 0; face < scene.getFaceCount(); face++) {
            Vec3 firstVertex = scene.getFaceVertex(face, 0);
            for (int faceVertex = 1; faceVertex < scene.getFaceVertexCount(face); faceVertex++) {
                if (computeChebyshevDistance(scene, scene.getVertexIndex(face, faceVertex), firstVertex)
                        > MAX_CLUSTER_FRACTION * diagonal) {
                    return false;
                }
            }
        }
        return true;
    }

    private static double computeChebyshevDistance(Scene scene, int vertex, Vec3 point) {
        return Math.max(
                Math.abs(scene.getX(vertex) - point.x()),
                Math.max(Math.abs(scene.getY(vertex) - point.y()), Math.abs(scene.getZ(vertex) - point.z())));
    }
}
