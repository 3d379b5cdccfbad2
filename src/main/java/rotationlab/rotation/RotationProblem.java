package rotationlab.rotation;

import org.jspecify.annotations.Nullable;
import rotationlab.display.QuantitySymbol;
import rotationlab.math.Angle;
import rotationlab.math.Numerics;
import rotationlab.math.RigidTransform;
import rotationlab.math.Rotation;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.text.NumberParser;

/**
 * A shape to rotate, with the centre and angle of rotation. Every change to the problem clears {@code guess}.
 *
 * @param shape has a single vertex if only a point is rotated
 * @param vertexIndex the index of the selected vertex, for which the steps are solved
 * @param previousTransform the composition of the rotations applied by {@link #advanceToImage}, or null if there are none
 * @param guess the student's estimate of the rotated point, or null
 */
public record RotationProblem(
        Shape shape,
        int vertexIndex,
        Vec2 centre,
        Angle angle,
        @Nullable RigidTransform previousTransform,
        @Nullable Vec2 guess) {
    public static RotationProblem of(Rotation rotation) {
        return createWithoutHistory(
                Shape.of(rotation.point().x(), rotation.point().z()), 0, rotation.centre(), rotation.angle());
    }

    private static RotationProblem createWithoutHistory(Shape shape, int vertexIndex, Vec2 centre, Angle angle) {
        return new RotationProblem(shape, Math.min(vertexIndex, shape.getVertexCount() - 1), centre, angle, null, null);
    }

    public boolean isShape() {
        return shape.getVertexCount() > 1;
    }

    /** Returns the rotation of the selected vertex. */
    public Rotation toRotation() {
        return new Rotation(shape.getVertex(vertexIndex), centre, angle);
    }

    /** Returns "P" for a point, or an indexed name such as "P₂" for a shape's selected vertex. */
    public String getPointName() {
        return isShape() ? QuantitySymbol.formatVertexName(vertexIndex) : QuantitySymbol.P.getText();
    }

    /** Returns the shape rotated by {@code fraction} times the angle. */
    public Shape computeRotatedShape(double fraction) {
        return shape.rotateAbout(centre, new Angle(angle.degrees() * fraction));
    }

    /** Returns the composition of the previous rotations and this one. */
    public RigidTransform computeTotalTransform() {
        return (previousTransform == null ? RigidTransform.IDENTITY : previousTransform).appendRotation(centre, angle);
    }

    /** Returns the problem that starts from the rotated shape, or this problem if that exceeds the coordinate limit. */
    public RotationProblem advanceToImage() {
        double magnitude = 10 * (centre.length() + shape.computeBoundingRadius(centre));
        Shape image = computeRotatedShape(1)
                .map(point -> new Vec2(
                        Numerics.removeRoundOff(point.x(), magnitude), Numerics.removeRoundOff(point.z(), magnitude)));
        return isWithinCoordinateLimit(image)
                ? new RotationProblem(image, vertexIndex, centre, angle, computeTotalTransform(), null)
                : this;
    }

    public boolean canAdvanceToImage() {
        return isWithinCoordinateLimit(computeRotatedShape(1));
    }

    /** Returns this problem unchanged if {@code newShape} exceeds {@link NumberParser#MAX_COORDINATE}. */
    public RotationProblem withShape(Shape newShape) {
        return isWithinCoordinateLimit(newShape) ? createWithoutHistory(newShape, vertexIndex, centre, angle) : this;
    }

    public RotationProblem withPoint(Vec2 newPoint) {
        return withShape(shape.withVertex(vertexIndex, newPoint));
    }

    public RotationProblem withVertexIndex(int index) {
        return index == vertexIndex ? this : new RotationProblem(shape, index, centre, angle, previousTransform, null);
    }

    public RotationProblem withCentre(Vec2 newCentre) {
        return new RotationProblem(shape, vertexIndex, newCentre, angle, previousTransform, null);
    }

    public RotationProblem withAngle(Angle newAngle) {
        return new RotationProblem(shape, vertexIndex, centre, newAngle, previousTransform, null);
    }

    public RotationProblem withGuess(@Nullable Vec2 newGuess) {
        return new RotationProblem(shape, vertexIndex, centre, angle, previousTransform, newGuess);
    }

    private static boolean isWithinCoordinateLimit(Shape shape) {
        boolean isWithinLimit = true;
        for (Vec2 vertex : shape.vertices()) {
            isWithinLimit &= Math.max(Math.abs(vertex.x()), Math.abs(vertex.z())) <= NumberParser.MAX_COORDINATE;
        }
        return isWithinLimit;
    }
}
