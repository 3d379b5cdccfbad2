package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.display.Grid;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.page.world.model.camera.WalkControls;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;

/**
 * Hit testing and snapping on the top-down map. Each query is a linear scan of the scene.
 *
 * @param scale pixels per world unit
 * @param hitTolerance the maximum distance from the pointer to a target, in pixels
 */
public record MapHitTester(Scene scene, double scale, double hitTolerance) {
    public static final int NO_FACE = -1;

    /** The search radius for a collision-free start position, in steps of at least the collision radius. */
    private static final int MAX_SEARCH_STEPS = 2;

    /** Returns the snapping step in world units: one grid cell, or half of one if a cell is at least 35 pixels wide. */
    public double getSnapStep() {
        double cellSize = Grid.computeCellSize(scale);
        return cellSize * scale >= 35 ? cellSize / 2 : cellSize;
    }

    /** Rounds to the nearest grid point or, unless {@code toGrid}, to a round number about one pixel in size. */
    Vec2 roundPoint(Vec2 point, boolean toGrid) {
        return snapToStep(point, toGrid ? getSnapStep() : Numerics.roundUpToNiceNumber(0.5 / scale));
    }

    /**
     * Returns {@code requested} or, if that collides with a wall, the collision-free position nearest to {@code point}.
     */
    Vec2 findFreePosition(Vec2 requested, Vec2 point, SceneDefaults sceneDefaults) {
        double radius = WalkControls.computeCollisionRadius(sceneDefaults);
        double step = Numerics.roundUpToNiceNumber(radius);
        List<Integer> obstacles = new ArrayList<>();
        double range = requested.getDistanceTo(point) + (MAX_SEARCH_STEPS + 1) * 2 * step;
        for (int face = 0; face < scene.getFaceCount(); face++) {
            if (getPixelDistance(face, point) <= range * scale && isObstacle(face, sceneDefaults)) {
                obstacles.add(face);
            }
        }
        if (isCollisionFree(requested, obstacles, radius)) {
            return requested;
        }
        Vec2 nearest = requested;
        double minDistance = Double.POSITIVE_INFINITY;
        for (int xSteps = -MAX_SEARCH_STEPS; xSteps <= MAX_SEARCH_STEPS; xSteps++) {
            for (int zSteps = -MAX_SEARCH_STEPS; zSteps <= MAX_SEARCH_STEPS; zSteps++) {
                Vec2 position = snapToStep(point.plus(new Vec2(xSteps * step, zSteps * step)), step);
                if (position.getDistanceTo(point) < minDistance && isCollisionFree(position, obstacles, radius)) {
                    minDistance = position.getDistanceTo(point);
                    nearest = position;
                }
            }
        }
        return nearest;
    }

    static Vec2 snapToStep(Vec2 point, double step) {
        return new Vec2(Numerics.snapToStep(point.x(), step), Numerics.snapToStep(point.z(), step));
    }

    /** Whether a face blocks the camera. Horizontal faces and faces entirely above the camera do not. */
    private boolean isObstacle(int face, SceneDefaults sceneDefaults) {
        return FaceOperations.getHeight(scene.getFace(face)) > 0
                && FaceOperations.getMinY(scene.getFace(face))
                        < sceneDefaults.startPose().position().y();
    }

    private boolean isCollisionFree(Vec2 position, List<Integer> obstacles, double radius) {
        for (int face : obstacles) {
            if (getPixelDistance(face, position) < radius * scale) {
                return false;
            }
        }
        return true;
    }

    boolean isWithinTolerance(Vec2 first, Vec2 second) {
        return first.getDistanceTo(second) * scale <= hitTolerance;
    }

    /** Returns the x and z of the nearest vertex within the hit tolerance, or null. */
    @Nullable
    Vec2 findVertexNear(Vec2 point) {
        Vec2 nearest = null;
        double minDistance = hitTolerance / scale;
        for (int vertex = 0; vertex < scene.getVertexCount(); vertex++) {
            if (Math.abs(scene.getX(vertex) - point.x()) <= minDistance
                    && Math.abs(scene.getZ(vertex) - point.z()) <= minDistance) {
                Vec2 position = scene.getVertex(vertex).toXz();
                if (position.getDistanceTo(point) <= minDistance) {
                    minDistance = position.getDistanceTo(point);
                    nearest = position;
                }
            }
        }
        return nearest;
    }

    /**
     * Returns the face with an edge nearest to {@code point}, or {@link #NO_FACE}. In a tie the taller face wins, so a
     * wall is preferred to a floor.
     */
    public int findFaceNear(Vec2 point) {
        int nearest = NO_FACE;
        double minDistance = hitTolerance;
        double height = 0;
        for (int face = 0; face < scene.getFaceCount(); face++) {
            double pixelDistance = getPixelDistance(face, point);
            if (pixelDistance <= Math.min(hitTolerance, minDistance + 0.5)) {
                double faceHeight = FaceOperations.getHeight(scene.getFace(face));
                if (pixelDistance < minDistance - 0.5 || faceHeight >= height) {
                    nearest = face;
                    minDistance = pixelDistance;
                    height = faceHeight;
                }
            }
        }
        return nearest;
    }

    /** Returns the distance in pixels from {@code point} to the face's nearest edge. */
    double getPixelDistance(int face, Vec2 point) {
        double minDistanceSquared = Double.POSITIVE_INFINITY;
        int count = scene.getFaceVertexCount(face);
        for (int faceVertex = 0; faceVertex < count; faceVertex++) {
            int from = scene.getVertexIndex(face, faceVertex);
            int to = scene.getVertexIndex(face, (faceVertex + 1) % count);
            double x = point.x() - scene.getX(from);
            double z = point.z() - scene.getZ(from);
            double edgeX = scene.getX(to) - scene.getX(from);
            double edgeZ = scene.getZ(to) - scene.getZ(from);
            double lengthSquared = edgeX * edgeX + edgeZ * edgeZ;
            double fraction = lengthSquared == 0 ? 0 : Numerics.clamp((x * edgeX + z * edgeZ) / lengthSquared, 0, 1);
            x -= fraction * edgeX;
            z -= fraction * edgeZ;
            minDistanceSquared = Math.min(minDistanceSquared, x * x + z * z);
        }
        return Math.sqrt(minDistanceSquared) * scale;
    }

    /** Returns the greatest distance in pixels from the face's first vertex to another. */
    double getPixelExtent(int face) {
        double maxDistance = 0;
        for (int faceVertex = 1; faceVertex < scene.getFaceVertexCount(face); faceVertex++) {
            maxDistance = Math.max(
                    maxDistance,
                    scene.getFaceVertex(face, faceVertex)
                            .toXz()
                            .getDistanceTo(scene.getFaceVertex(face, 0).toXz()));
        }
        return maxDistance * scale;
    }

    /** Returns every face with a vertex whose x and z equal one of {@code positions} exactly. */
    List<IndexedFace> findFacesAt(List<Vec2> positions) {
        List<IndexedFace> faces = new ArrayList<>();
        for (int face = 0; face < scene.getFaceCount(); face++) {
            for (int faceVertex = 0; faceVertex < scene.getFaceVertexCount(face); faceVertex++) {
                if (isAtAnyPosition(scene.getVertexIndex(face, faceVertex), positions)) {
                    faces.add(new IndexedFace(face, scene.getFace(face)));
                    break;
                }
            }
        }
        return faces;
    }

    private boolean isAtAnyPosition(int vertex, List<Vec2> positions) {
        for (int i = 0; i < positions.size(); i++) {
            if (scene.getX(vertex) == positions.get(i).x()
                    && scene.getZ(vertex) == positions.get(i).z()) {
                return true;
            }
        }
        return false;
    }
}
