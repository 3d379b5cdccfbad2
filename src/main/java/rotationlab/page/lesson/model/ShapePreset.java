package rotationlab.page.lesson.model;

import rotationlab.math.Numerics;
import rotationlab.math.Shape;
import rotationlab.math.Vec2;
import rotationlab.rotation.RotationProblem;
import rotationlab.text.Keyed;
import rotationlab.text.NumberParser;

/** The shapes in the menu, as unscaled offsets from the centre. Only the rectangle has a line of symmetry. */
@SuppressWarnings("ImmutableEnumChecker") // Shape is never mutated.
public enum ShapePreset implements Keyed {
    POINT("point"),
    TRIANGLE("triangle", 2, 1, 6, 1, 6, 4),
    RECTANGLE("rectangle", 2, 1, 6, 1, 6, 3, 2, 3),
    LETTER("letter", 2, 1, 3, 1, 3, 3, 4, 3, 4, 4, 3, 4, 3, 5, 5, 5, 5, 6, 2, 6);

    private final String key;
    private final Shape offsets;

    ShapePreset(String key, double... offsets) {
        this.key = key;
        this.offsets = Shape.of(offsets);
    }

    @Override
    public String key() {
        return key;
    }

    /** Replaces the problem's shape with this preset, scaled to a similar size. The centre and angle are unchanged. */
    public RotationProblem applyTo(RotationProblem problem) {
        Vec2 centre = problem.centre();
        if (this == POINT) {
            return RotationProblem.of(problem.toRotation());
        }
        double boundingRadius = problem.shape().computeBoundingRadius(centre);
        double scale = Numerics.roundUpToNiceNumber(Math.max(1, boundingRadius / 10));
        // Reflects the shape on any axis where it would otherwise exceed MAX_COORDINATE.
        double scaleX = centre.x() + 6 * scale > NumberParser.MAX_COORDINATE ? -scale : scale;
        double scaleZ = centre.z() + 6 * scale > NumberParser.MAX_COORDINATE ? -scale : scale;
        return problem.withShape(offsets.map(
                        vertex -> Numerics.addDecimals(centre, new Vec2(vertex.x() * scaleX, vertex.z() * scaleZ))))
                .withVertexIndex(0);
    }
}
