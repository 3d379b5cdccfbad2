package rotationlab.engine.camera;

import rotationlab.engine.raster.SpanRasterizer;

/**
 * Linear depth fog, quantized into equal levels. Level 0, at the camera, is full brightness; level {@code levelCount},
 * at the far distance, is the fog colour.
 */
public final class DepthFog {
    /** As many levels as an 8-bit colour channel has, so that no banding is visible. */
    public static final int MAX_LEVEL_COUNT = 255;

    /** The colour of the sky, and of everything at or beyond the far distance. */
    public static final int FOG_COLOUR = 0x121826;

    private final double farDistance;
    private final int levelCount;
    private final double levelsPerUnit;
    private final double weightPerLevel;

    public DepthFog(RenderSettings settings) {
        farDistance = settings.get(RenderSetting.FAR_DISTANCE);
        levelCount = (int) settings.get(RenderSetting.FOG_LEVELS);
        levelsPerUnit = levelCount / farDistance;
        weightPerLevel = 256.001 / levelCount; // Just over 256, so that the last level truncates to a weight of 256.
    }

    public double getFarDistance() {
        return farDistance;
    }

    /** 1 − depth / farDistance, rounded up to a multiple of 1 / levelCount. */
    public double computeBrightness(double depth) {
        return 1 - (double) computeLevel(depth) / levelCount;
    }

    /** Blends a 0xRRGGBB colour towards the fog colour. */
    public int applyAtDepth(int colour, double depth) {
        return applyLevel(colour, computeLevel(depth));
    }

    public int applyLevel(int colour, int level) {
        return SpanRasterizer.mixColours(colour, FOG_COLOUR, (int) (level * weightPerLevel));
    }

    /** The inverse depth at which a fog level begins; infinite for level 0. */
    public double computeLevelThreshold(int level) {
        return levelsPerUnit / level;
    }

    /** The thresholds of levels 0 to {@code levelCount + 1}. */
    public double[] computeLevelThresholds() {
        double[] thresholds = new double[levelCount + 2];
        for (int level = 0; level < thresholds.length; level++) {
            thresholds[level] = computeLevelThreshold(level);
        }
        return thresholds;
    }

    public int computeLevel(double depth) {
        return depth >= farDistance ? levelCount : depth > 0 ? (int) (depth * levelsPerUnit) : 0;
    }
}
