package rotationlab.scene.io.obj;

import rotationlab.scene.io.Colours;

/** A weighted average of colours. */
final class ColourAverage {
    private double red;
    private double green;
    private double blue;
    private double totalWeight;

    void add(int colour, double weight) {
        red += weight * (colour >> 16);
        green += weight * ((colour >> 8) & 255);
        blue += weight * (colour & 255);
        totalWeight += weight;
    }

    /** Returns the average as 0xRRGGBB, or {@code defaultColour} if the total weight is 0. */
    int getOrDefault(int defaultColour) {
        return totalWeight == 0
                ? defaultColour
                : Colours.of((int) (red / totalWeight), (int) (green / totalWeight), (int) (blue / totalWeight));
    }
}
