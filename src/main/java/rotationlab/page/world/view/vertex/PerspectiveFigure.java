package rotationlab.page.world.view.vertex;

import static rotationlab.display.VirtualNode.createElement;

import rotationlab.display.ColourRole;
import rotationlab.display.VirtualNode;
import rotationlab.math.Numerics;
import rotationlab.math.Vec3;
import rotationlab.text.Localizer;

/**
 * A top-down SVG diagram of the perspective divide: two similar triangles from the camera, one to the vertex and one to
 * the image plane at depth 1.
 */
final class PerspectiveFigure {
    private static final int WIDTH = 150;
    private static final int HEIGHT = 130;

    private PerspectiveFigure() {}

    /** Preserves the signs of x and z, and approximately their ratio. Depth 1 is exaggerated to make it visible. */
    static VirtualNode renderFigure(Vec3 viewPosition, String depthSymbol, Localizer localizer) {
        boolean behind = viewPosition.z() < 0;
        int side = viewPosition.x() < 0 ? -1 : 1;
        int depth = behind ? -58 : 100;
        int imagePlaneDepth = behind ? 44 : 50;
        int dx = side
                * (int) Numerics.clamp(Math.abs(depth * viewPosition.x() / viewPosition.z()), 44, behind ? 55 : 95);
        int u = dx * imagePlaneDepth / depth;
        int cameraX = behind ? WIDTH / 2 : WIDTH / 2 - side * 50;
        int cameraY = behind ? 56 : HEIGHT - 10;
        int vertexY = cameraY - depth;
        int imagePlaneY = cameraY - imagePlaneDepth;
        return createElement("svg", "triangles")
                .setAttribute("viewBox", "0 0 " + WIDTH + " " + HEIGHT)
                .setAttribute("role", "img")
                .setAttribute("aria-label", localizer.getText("world.vertex.triangles"))
                .add(renderPath(ColourRole.MUTED, "M4 " + imagePlaneY + "H" + (WIDTH - 4))
                        .setAttribute("class", "screen-line"))
                .add(renderPath(ColourRole.RESULT, "M" + cameraX + " " + cameraY + "V" + vertexY + "h" + dx + "z"))
                .add(renderPath(ColourRole.ALPHA, "M" + cameraX + " " + cameraY + "V" + imagePlaneY + "h" + u + "z"))
                .add(renderDot(cameraX, cameraY))
                .add(renderDot(cameraX + dx, vertexY))
                .add(renderText(ColourRole.RESULT, "x", cameraX + dx / 2, vertexY + (behind ? 13 : -5)))
                .add(renderText(ColourRole.RESULT, depthSymbol, cameraX - side * 10, cameraY - depth * 3 / 4 + 4))
                .add(renderText(ColourRole.ALPHA, "u", cameraX + u / 2, imagePlaneY - 4))
                .add(renderText(
                        ColourRole.ALPHA, "1", cameraX - Integer.signum(u) * 10, cameraY - imagePlaneDepth / 2 + 4))
                .add(renderText(
                        ColourRole.PLAIN, localizer.getText("world.vertex.camera"), cameraX + side * 24, cameraY + 5))
                .add(renderText(ColourRole.PLAIN, "P", cameraX + dx + side * 11, vertexY + 4));
    }

    static VirtualNode renderPath(ColourRole colourRole, String pathData) {
        return createElement("path").setColourRole(colourRole).setAttribute("d", pathData);
    }

    static VirtualNode renderDot(int x, int y) {
        return createElement("circle")
                .setAttribute("cx", "" + x)
                .setAttribute("cy", "" + y)
                .setAttribute("r", "4");
    }

    static VirtualNode renderText(ColourRole colourRole, String text, int x, int y) {
        return createElement("text")
                .setColourRole(colourRole)
                .setAttribute("x", "" + x)
                .setAttribute("y", "" + y)
                .add(text);
    }
}
