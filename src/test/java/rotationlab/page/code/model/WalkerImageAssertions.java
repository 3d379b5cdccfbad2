package rotationlab.page.code.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.util.Set;
import java.util.TreeSet;
import rotationlab.engine.raster.SpanRasterizer;
import rotationlab.math.Vec3;
import rotationlab.page.code.view.ReferenceRenderer;
import rotationlab.scene.CameraPose;

/** Compares a walker's image of the room with the engine's. Their shading differs, so only hue is compared. */
public final class WalkerImageAssertions {
    private static final int SKY = 0x121826;
    private static final int GROUND = 0x303a50;
    private static final int[] COLOURS = {GROUND, 0xf0a04b, 0x58a6f0, 0x3fc59a, 0xe060b0, 0xf2d868};
    private static final int EDGE_MARGIN = 3;

    private WalkerImageAssertions() {}

    /** Asserts that each sampled pixel away from an edge shows the same face as the engine's centroid depth sort. */
    public static void assertSameFaces(BufferedImage image, CameraPose camera) {
        SpanRasterizer reference =
                new ReferenceRenderer(WalkerScene.ROOM).renderFrame(camera, image.getWidth(), image.getHeight(), true);
        Set<Integer> visibleHues = new TreeSet<>();
        for (int y = EDGE_MARGIN; y < image.getHeight() - EDGE_MARGIN; y += EDGE_MARGIN) {
            for (int x = EDGE_MARGIN; x < image.getWidth() - EDGE_MARGIN; x += EDGE_MARGIN) {
                int hue = classifyHue(reference.getColourAt(x, y));
                boolean isInterior = true;
                for (int i = 0; i < 9; i++) {
                    isInterior &= classifyHue(
                                    reference.getColourAt(x + (i % 3 - 1) * EDGE_MARGIN, y + (i / 3 - 1) * EDGE_MARGIN))
                            == hue;
                }
                if (isInterior) {
                    assertEquals(hue, classifyHue(image.getRGB(x, y)), "at " + x + ", " + y + " from " + camera);
                    visibleHues.add(hue);
                }
            }
        }
        assertTrue(visibleHues.size() >= 3, "Fewer than 3 hues are visible from " + camera);
    }

    /** Returns the scene colour of which {@code pixel} is a fogged shade. The sky is classified as ground. */
    private static int classifyHue(int pixel) {
        Vec3 offset = subtractSky(pixel);
        int closestColour = GROUND;
        for (int colour : COLOURS) {
            closestColour =
                    offset.length() > 30 && projectOntoColour(offset, colour) > projectOntoColour(offset, closestColour)
                            ? colour
                            : closestColour;
        }
        return closestColour;
    }

    private static double projectOntoColour(Vec3 offset, int colour) {
        return offset.dot(subtractSky(colour)) / subtractSky(colour).length();
    }

    private static Vec3 subtractSky(int colour) {
        return toRgbVector(colour).minus(toRgbVector(SKY));
    }

    private static Vec3 toRgbVector(int colour) {
        return new Vec3((colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff);
    }
}
