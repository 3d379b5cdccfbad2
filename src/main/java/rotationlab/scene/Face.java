package rotationlab.scene;

import java.util.List;
import rotationlab.math.Vec3;

/**
 * One face as an immutable value, for defining small scenes and for editing. {@link Scene} stores faces more compactly.
 *
 * @param name empty if the face is unnamed
 * @param colour 0xRRGGBB
 * @param vertices in boundary order; a face with two vertices is a line segment
 */
public record Face(String name, int colour, List<Vec3> vertices) {
    /** The colour of a face whose file specifies none. */
    public static final int DEFAULT_COLOUR = 0x8fb8e0;

    public static Face of(String name, int colour, Vec3... vertices) {
        return new Face(name, colour, List.of(vertices));
    }

    /** Creates a vertical rectangle whose bottom edge runs from (x1, 0, z1) to (x2, 0, z2). */
    public static Face createWall(String name, int colour, double x1, double z1, double x2, double z2, double height) {
        return of(
                name,
                colour,
                new Vec3(x1, 0, z1),
                new Vec3(x2, 0, z2),
                new Vec3(x2, height, z2),
                new Vec3(x1, height, z1));
    }
}
