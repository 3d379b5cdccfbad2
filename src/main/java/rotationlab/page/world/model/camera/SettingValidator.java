package rotationlab.page.world.model.camera;

import java.util.List;
import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.math.Numerics;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;
import rotationlab.text.NumberParser;

/** Parses and validates setting values from input fields, URLs and BASIC listings. */
public final class SettingValidator {
    /** The constraint {@code lower < upper} between two settings, and the message for its violation. */
    public record OrderedPair(RenderSetting lower, RenderSetting upper, Message errorMessage) {
        public boolean isViolatedBy(RenderSettings settings) {
            return settings.get(lower) >= settings.get(upper);
        }
    }

    public static final List<OrderedPair> ORDERED_PAIRS = List.of(
            new OrderedPair(RenderSetting.LEFT, RenderSetting.RIGHT, Message.of("world.settings.leftPastRight")),
            new OrderedPair(
                    RenderSetting.NEAR_DISTANCE, RenderSetting.FAR_DISTANCE, Message.of("world.settings.nearPastFar")));

    private SettingValidator() {}

    public static double parseValue(RenderSetting setting, String input, NumberParser parser)
            throws InvalidInputException {
        if (setting == RenderSetting.FOG_LEVELS && input.trim().equals("smooth")) {
            return setting.getMax();
        }
        double value = setting.getUnit() == RenderSetting.Unit.DEGREES
                ? parser.parseDegrees(input)
                : parser.parseNumber(input, Double.POSITIVE_INFINITY);
        checkRange(setting, value, setting.getMin(), setting.getMax());
        return value;
    }

    /**
     * Returns {@code state} with {@code setting} overridden by the input of a field or slider.
     *
     * @throws InvalidInputException if {@code input} is malformed, out of range, or conflicts with another effective
     *     setting
     */
    public static WorldState applyInput(WorldState state, RenderSetting setting, String input, NumberParser parser)
            throws InvalidInputException {
        double value = parseValue(setting, input, parser);
        checkOrderedPairs(setting, state.getEffectiveSettings().withValue(setting, value));
        return preserveAdjustedDefaults(state, state.withSetting(setting, value));
    }

    /**
     * Returns {@code next} with every setting that it does not override at its value in {@code previous}. A default
     * that was adjusted to a conflicting override would otherwise jump back when that override changes.
     */
    public static WorldState preserveAdjustedDefaults(WorldState previous, WorldState next) {
        WorldState preserved = next;
        for (OrderedPair pair : ORDERED_PAIRS) {
            for (RenderSetting setting : List.of(pair.lower, pair.upper)) {
                double value = previous.getEffectiveSettings().get(setting);
                if (!next.overrides().hasValue(setting)
                        && next.getEffectiveSettings().get(setting) != value) {
                    preserved = preserved.withSetting(setting, value);
                }
            }
        }
        return preserved;
    }

    /**
     * Checks {@code value} against the setting's range. The error message quotes {@code displayedMin} and
     * {@code displayedMax}, which can be in the units of the user's input.
     */
    public static void checkRange(RenderSetting setting, double value, double displayedMin, double displayedMax)
            throws InvalidInputException {
        boolean isInteger = setting.getUnit() == RenderSetting.Unit.INTEGER;
        if (value < setting.getMin() || value > setting.getMax() || (isInteger && value % 1 != 0)) {
            throw new InvalidInputException(Message.of(isInteger ? "link.notInteger" : "world.settings.outOfRange")
                    .with("min", roundForDisplay(displayedMin))
                    .with("max", roundForDisplay(displayedMax)));
        }
    }

    /** Throws if {@code settings} violates an {@link OrderedPair} that includes {@code setting}. */
    static void checkOrderedPairs(RenderSetting setting, RenderSettings settings) throws InvalidInputException {
        for (OrderedPair pair : ORDERED_PAIRS) {
            if ((setting == pair.lower || setting == pair.upper) && pair.isViolatedBy(settings)) {
                throw new InvalidInputException(pair.errorMessage
                        .with("low", roundForDisplay(settings.get(pair.lower)))
                        .with("high", roundForDisplay(settings.get(pair.upper))));
            }
        }
    }

    /** Rounds to about four digits after any leading zeros, for a message or for a default such as 50/240. */
    public static double roundForDisplay(double value) {
        return Numerics.snapToStep(
                value, Numerics.computePowerOfTen(-4 - Math.min(Numerics.countLeadingZeros(value), 12)));
    }
}
