package rotationlab.scene.io;

import java.util.Arrays;
import rotationlab.math.Angle;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.SceneDefaults;
import rotationlab.text.DecimalConverter;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberParser;

/**
 * The text form of {@link SceneDefaults} in files: {@code x=0 y=50 z=-100 yaw=0 stride=20 near=1 light=800 ground=0}.
 * An orbit view has two more values, as in {@code pitch=-20 orbit=350}.
 */
public final class SceneDefaultsCodec {
    /** The order is part of the URL format. */
    private static final String[] KEYS = {"x", "y", "z", "yaw", "stride", "near", "light", "ground", "pitch", "orbit"};

    public static final int VALUE_COUNT = KEYS.length;

    /** The number of values without pitch and orbit, which default to 0. */
    public static final int REQUIRED_VALUE_COUNT = 8;

    /** Larger than the limit on vertex coordinates, because the camera and the far distance lie outside the model. */
    public static final double MAX_MAGNITUDE = 100 * SceneLimits.MAX_COORDINATE;

    private SceneDefaultsCodec() {}

    static String formatDefaults(SceneDefaults defaults, DecimalConverter decimals) {
        double[] values = toValues(defaults);
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < values.length; i++) {
            text.append(i == 0 ? "" : " ").append(KEYS[i]).append('=').append(decimals.formatShortest(values[i]));
        }
        return text.toString();
    }

    public static SceneDefaults parse(String text, NumberParser numberParser) throws InvalidInputException {
        String paddedText = " " + CaseFolding.toLowerCase(TextSanitizer.normalizeWhitespace(text)) + " ";
        double[] values = new double[VALUE_COUNT];
        for (int i = 0; i < VALUE_COUNT; i++) {
            int keyIndex = paddedText.indexOf(" " + KEYS[i] + "=");
            if (keyIndex >= 0) {
                int valueStart = keyIndex + KEYS[i].length() + 2;
                values[i] = numberParser.parseNumber(
                        paddedText.substring(valueStart, paddedText.indexOf(' ', valueStart)), MAX_MAGNITUDE);
            } else if (i < REQUIRED_VALUE_COUNT) {
                throw new InvalidInputException(
                        Message.of("file.startKeyMissing").with("key", KEYS[i]));
            }
        }
        return fromValues(values);
    }

    /** Returns the values in the order of {@code KEYS}, without pitch and orbit if both are 0. */
    public static double[] toValues(SceneDefaults defaults) {
        Vec3 position = defaults.startPose().position();
        double yaw = defaults.startPose().yaw().degrees();
        double pitch = defaults.startPose().pitch().degrees();
        double[] values = {
            position.x(),
            position.y(),
            position.z(),
            yaw,
            defaults.stepLength(),
            defaults.nearDistance(),
            defaults.farDistance(),
            defaults.groundY(),
            pitch,
            defaults.orbitRadius()
        };
        return pitch == 0 && defaults.orbitRadius() == 0 ? Arrays.copyOf(values, REQUIRED_VALUE_COUNT) : values;
    }

    public static SceneDefaults fromValues(double[] values) throws InvalidInputException {
        CameraPose startPose =
                CameraPose.of(values[0], values[1], values[2], values[3]).withPitch(new Angle(values[8]));
        SceneDefaults defaults = new SceneDefaults(startPose, values[4], values[5], values[6], values[7], values[9]);
        if (Math.min(defaults.stepLength(), defaults.nearDistance()) < 1 / SceneLimits.MAX_COORDINATE
                || defaults.farDistance() <= defaults.nearDistance()) {
            throw new InvalidInputException(Message.of("file.invalidStart"));
        }
        if (Math.abs(values[8]) > CameraPose.MAX_PITCH_DEGREES || defaults.orbitRadius() < 0) {
            throw new InvalidInputException(Message.of("file.invalidPitch"));
        }
        return defaults;
    }
}
