package rotationlab.math;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** A closed polygon, given by its vertices in order. A shape with one vertex represents a point. */
public record Shape(List<Vec2> vertices) {
    public static final int MAX_VERTEX_COUNT = 12;

    /** Creates a shape from interleaved coordinates: x, z, x, z… */
    public static Shape of(double... coordinates) {
        List<Vec2> vertices = new ArrayList<>();
        for (int i = 0; i < coordinates.length; i += 2) {
            vertices.add(new Vec2(coordinates[i], coordinates[i + 1]));
        }
        return new Shape(vertices);
    }

    public int getVertexCount() {
        return vertices.size();
    }

    public Vec2 getVertex(int index) {
        return vertices.get(index);
    }

    /** Returns the mean of the vertices, which in general is not the centroid of the area. */
    public Vec2 computeCentroid() {
        Vec2 sum = Vec2.ZERO;
        for (Vec2 vertex : vertices) {
            sum = sum.plus(vertex);
        }
        return sum.times(1.0 / getVertexCount());
    }

    /** Returns the distance from {@code point} to the farthest vertex. */
    public double computeBoundingRadius(Vec2 point) {
        double maxDistance = 0;
        for (Vec2 vertex : vertices) {
            maxDistance = Math.max(maxDistance, vertex.getDistanceTo(point));
        }
        return maxDistance;
    }

    public Shape withVertex(int index, Vec2 newVertex) {
        List<Vec2> newVertices = new ArrayList<>(vertices);
        newVertices.set(index, newVertex);
        return new Shape(newVertices);
    }

    public Shape rotateAbout(Vec2 centre, Angle angle) {
        return map(vertex -> new Rotation(vertex, centre, angle).rotateByMatrix());
    }

    public Shape map(UnaryOperator<Vec2> transform) {
        List<Vec2> newVertices = new ArrayList<>();
        for (Vec2 vertex : vertices) {
            newVertices.add(transform.apply(vertex));
        }
        return new Shape(newVertices);
    }
}
