package rotationlab.page.world.model.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.math.Vec3;
import rotationlab.scene.Face;

/** Measurements and transformations of a single face. */
public final class FaceOperations {
    private FaceOperations() {}

    public static double getHeight(Face face) {
        double maxY = Double.NEGATIVE_INFINITY;
        for (Vec3 vertex : face.vertices()) {
            maxY = Math.max(maxY, vertex.y());
        }
        return addDecimals(maxY, -getMinY(face));
    }

    /** Scales a face vertically about its lowest vertex. A horizontal face is returned unchanged. */
    public static Face withHeight(Face face, double height) {
        double minY = getMinY(face);
        double oldHeight = getHeight(face);
        return oldHeight == 0
                ? face
                : mapVertices(
                        face,
                        vertex -> new Vec3(
                                vertex.x(),
                                addDecimals(minY, addDecimals(vertex.y(), -minY) / oldHeight * height),
                                vertex.z()));
    }

    public static Face withColour(Face face, int colour) {
        return new Face(face.name(), colour, face.vertices());
    }

    /** Transforms each vertex's x and z, and keeps its y. */
    static Face moveVertices(Face face, UnaryOperator<Vec2> move) {
        return mapVertices(face, vertex -> {
            Vec2 position = move.apply(vertex.toXz());
            return new Vec3(position.x(), vertex.y(), position.z());
        });
    }

    static Face createWall(int colour, Vec2 from, Vec2 to, double groundY, double height) {
        Face wallAtOrigin = Face.createWall("", colour, from.x(), from.z(), to.x(), to.z(), height);
        return mapVertices(wallAtOrigin, vertex -> new Vec3(vertex.x(), addDecimals(groundY, vertex.y()), vertex.z()));
    }

    /**
     * Adds and removes floating-point round-off, so that the table shows 0.1 + 0.2 as 0.3 and not 0.30000000000000004.
     */
    static double addDecimals(double a, double b) {
        if (a == 0 || b == 0) {
            return a + b;
        }
        return Numerics.snapToStep(
                a + b, Numerics.computePowerOfTen(-getDecimalPlaces(Math.max(Math.abs(a), Math.abs(b)))));
    }

    /** Returns the decimal places that give 14 significant digits, safely within a double's precision. */
    private static int getDecimalPlaces(double magnitude) {
        int decimalPlaces = 14;
        for (double remainder = magnitude; remainder >= 1; remainder /= 10) {
            decimalPlaces--;
        }
        return Math.min(22, decimalPlaces + Numerics.countLeadingZeros(magnitude));
    }

    static double getMinY(Face face) {
        double minY = Double.POSITIVE_INFINITY;
        for (Vec3 vertex : face.vertices()) {
            minY = Math.min(minY, vertex.y());
        }
        return minY;
    }

    private static Face mapVertices(Face face, UnaryOperator<Vec3> transform) {
        List<Vec3> vertices = new ArrayList<>();
        for (Vec3 vertex : face.vertices()) {
            vertices.add(transform.apply(vertex));
        }
        return new Face(face.name(), face.colour(), vertices);
    }
}
