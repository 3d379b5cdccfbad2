package rotationlab.scene.io.obj;

import org.jspecify.annotations.Nullable;
import rotationlab.scene.DoubleList;
import rotationlab.scene.Face;
import rotationlab.scene.io.Colours;
import rotationlab.scene.io.TextFile;

/** The mutable properties of one MTL material, which {@link MaterialLibrary} sets as it parses statements. */
final class Material {
    static final int NO_COLOUR = -1;

    /** A face whose opacity (0 to 1) is below this is drawn as an outline. */
    private static final double MIN_OPACITY = 0.3;

    final String name;

    /** The file that defines the material, or null if the model refers to it without a definition. */
    @Nullable
    TextFile source;

    boolean isUsed;
    int diffuseColour = NO_COLOUR;

    /**
     * The opacity from {@code d}, or NaN if absent. It overrides {@code Tr} (1 − opacity), on which exporters disagree.
     */
    double dissolve = Double.NaN;

    double transparency;

    /** The file name from {@code map_Kd}. The scale and the offset below are in u and v. */
    String textureName = "";

    final double[] textureScale = {1, 1};
    final double[] textureOffset = {0, 0};

    @Nullable
    Texture texture;

    /**
     * The colour of faces that have no texture sample or vertex colours. It is computed at the first {@code usemtl}.
     */
    int colour = Face.DEFAULT_COLOUR;

    Material(String name) {
        this.name = name;
    }

    /** Some exporters write "Tr 1" for an opaque material, so that value alone does not count as transparent. */
    boolean isNearlyTransparent() {
        return Double.isNaN(dissolve) ? transparency < 1 && 1 - transparency < MIN_OPACITY : dissolve < MIN_OPACITY;
    }

    /**
     * Returns the average of texture samples at the face's centre and halfway from the centre to each vertex.
     *
     * @param uvs the texture coordinates u and v of each vertex, interleaved
     */
    int sampleFaceColour(DoubleList uvs) {
        int vertexCount = uvs.size() / 2;
        double u = 0;
        double v = 0;
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            u += uvs.get(2 * vertex) / vertexCount;
            v += uvs.get(2 * vertex + 1) / vertexCount;
        }
        ColourAverage average = new ColourAverage();
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            sampleTexture(u, v, average);
            sampleTexture((u + uvs.get(2 * vertex)) / 2, (v + uvs.get(2 * vertex + 1)) / 2, average);
        }
        return Colours.ensureVisible(average.getOrDefault(colour));
    }

    private void sampleTexture(double u, double v, ColourAverage average) {
        if (texture != null) {
            texture.samplePixel(
                    u * textureScale[0] + textureOffset[0], v * textureScale[1] + textureOffset[1], average);
        }
    }
}
