package rotationlab.engine.mesh;

/**
 * Flat shading by a fixed directional light. Brightness alone would give some perpendicular walls the same colour, so
 * the hue is also slightly warmer (redder) on one side and cooler (bluer) on the other.
 */
final class DirectionalLight {
    private DirectionalLight() {}

    /** The lit 0xRRGGBB colour of a surface whose unit normal is (x, y, z). */
    static int shadeColour(int colour, double x, double y, double z) {
        double brightness = 0.82 + 0.28 * (0.2 * x + 0.85 * y - 0.5 * z);
        double warmth = 0.04 * (0.92 * x + 0.39 * z);
        return (scaleChannel(colour >> 16, brightness + warmth) << 16)
                | (scaleChannel(colour >> 8, brightness) << 8)
                | scaleChannel(colour, brightness - warmth);
    }

    private static int scaleChannel(int channel, double factor) {
        return Math.min(255, (int) ((channel & 0xff) * factor));
    }
}
