package rotationlab.scene.history;

import rotationlab.math.Numerics;
import rotationlab.math.Vec2;
import rotationlab.scene.Bounds;
import rotationlab.scene.Scene;
import rotationlab.scene.io.Colours;

/** A top-down SVG thumbnail that identifies a scene in My work. A large scene is drawn from a sample of its faces. */
public final class Thumbnail {
    private static final int MAX_UNSAMPLED_FACES = 400;
    private static final int SAMPLE_COUNT = 200;
    private static final int MAX_VERTICES_PER_PATH = 8;
    private static final int WIDTH = 400;
    private static final int HEIGHT = 300;
    private static final int MARGIN = 30;

    /** The step of a low-discrepancy sequence. Evenly spaced samples would alias with the rows of a mesh. */
    private static final double INVERSE_GOLDEN_RATIO = 0.6180339887498949;

    private Thumbnail() {}

    /** Returns the SVG image as a {@code data:} URL. */
    public static String createDataUrl(Scene scene) {
        int faceCount = scene.getFaceCount();
        boolean isSampled = faceCount > MAX_UNSAMPLED_FACES;
        int strokeWidth = isSampled ? 16 : faceCount > MAX_UNSAMPLED_FACES / 4 ? 5 : 10;
        StringBuilder svg = new StringBuilder("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 "
                + WIDTH + " " + HEIGHT + "' style='background:%23151a24' fill='none' stroke-width='" + strokeWidth
                + "' stroke-linecap='round' stroke-linejoin='round'>");
        for (int i = 0; i < (isSampled ? SAMPLE_COUNT : faceCount); i++) {
            appendPath(scene, isSampled ? (int) (i * INVERSE_GOLDEN_RATIO % 1 * faceCount) : i, svg);
        }
        return svg.append("</svg>").toString();
    }

    private static void appendPath(Scene scene, int face, StringBuilder svg) {
        Bounds bounds = scene.getBounds();
        double unitsPerPixel = Math.max(
                bounds.getSize().x() / (WIDTH - 2 * MARGIN), bounds.getSize().z() / (HEIGHT - 2 * MARGIN));
        svg.append("<path stroke='%23")
                .append(Colours.toHex(scene.getFaceColour(face)).substring(1))
                .append("' d='M");
        Vec2 previousOffset = null;
        for (int faceVertex = 0;
                faceVertex < scene.getFaceVertexCount(face);
                faceVertex += 1 + scene.getFaceVertexCount(face) / MAX_VERTICES_PER_PATH) {
            Vec2 offset = scene.getFaceVertex(face, faceVertex)
                    .minus(bounds.getCentre())
                    .toXz()
                    .times(unitsPerPixel > 0 ? 1 / unitsPerPixel : 0);
            if (!offset.equals(previousOffset)) {
                svg.append(' ').append((int) Numerics.roundHalfUp(WIDTH / 2.0 + offset.x()));
                svg.append(' ').append((int) Numerics.roundHalfUp(HEIGHT / 2.0 - offset.z()));
            }
            previousOffset = offset;
        }
        svg.append("z'/>");
    }
}
