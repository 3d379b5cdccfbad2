package rotationlab.scene.io.obj;

import rotationlab.scene.io.CaseFolding;
import rotationlab.scene.io.Colours;

/** A texture image of a model. It is sampled at import to give each face one flat colour. */
public final class Texture {
    private final String name;
    private final int width;
    private final int height;
    private final byte[] rgba;

    /**
     * Takes 4 bytes (RGBA) per pixel, in row-major order from the top. An image that failed to decode has no pixels.
     */
    public Texture(String name, int width, int height, byte[] rgba) {
        this.name = name;
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    String getName() {
        return name;
    }

    boolean isReadable() {
        return width > 0 && height > 0;
    }

    /** Ignores case and extension, so that skin.png can replace a skin.tga, which browsers cannot decode. */
    boolean matchesName(String requestedName) {
        return getLowerCaseStem(name).equals(getLowerCaseStem(requestedName));
    }

    /**
     * Adds the pixel at (u, v) to {@code average}, weighted by alpha. u runs rightwards and v upwards, from 0 to 1,
     * with repeat wrapping.
     */
    void samplePixel(double u, double v, ColourAverage average) {
        int column = Math.min(width - 1, (int) (wrapCoordinate(u) * width));
        int row = height - 1 - Math.min(height - 1, (int) (wrapCoordinate(v) * height));
        addPixel(4 * (row * width + column), average);
    }

    int computeAverageColour() {
        ColourAverage average = new ColourAverage();
        for (int byteOffset = 0; byteOffset < 4 * width * height; byteOffset += 4) {
            addPixel(byteOffset, average);
        }
        return average.getOrDefault(0xffffff);
    }

    private void addPixel(int byteOffset, ColourAverage average) {
        average.add(
                Colours.of(rgba[byteOffset] & 255, rgba[byteOffset + 1] & 255, rgba[byteOffset + 2] & 255),
                rgba[byteOffset + 3] & 255);
    }

    private static double wrapCoordinate(double coordinate) {
        return coordinate == 1 ? 1 : coordinate - Math.floor(coordinate);
    }

    private static String getLowerCaseStem(String fileName) {
        int dotIndex = fileName.lastIndexOf('.');
        return CaseFolding.toLowerCase(dotIndex < 0 ? fileName : fileName.substring(0, dotIndex));
    }
}
