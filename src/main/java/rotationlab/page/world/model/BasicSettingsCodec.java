package rotationlab.page.world.model;

import rotationlab.engine.camera.RenderSetting;
import rotationlab.engine.camera.RenderSettings;
import rotationlab.math.Numerics;
import rotationlab.page.world.model.camera.RenderStyle;
import rotationlab.page.world.model.camera.SettingValidator;
import rotationlab.page.world.model.camera.WalkControls;
import rotationlab.page.world.model.camera.WorldState;
import rotationlab.scene.io.CaseFolding;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/**
 * Formats and parses the render settings as a listing of the classic BASIC program, in its variable names and units:
 *
 * <pre>
 * 1011 REM Rotation step
 * 1012 UGOL_A=0.174533
 * </pre>
 */
public final class BasicSettingsCodec {
    private static final String HALF_WIDTH = "screenwidth(0)/2";
    private static final String HALF_HEIGHT = "screenheight(0)/2";

    private BasicSettingsCodec() {}

    public static String formatListing(RenderSettings settings, boolean hasLineNumbers, Localizer localizer) {
        StringBuilder text = new StringBuilder();
        int line = 1000;
        for (RenderSetting setting : RenderSetting.values()) {
            if (hasLineNumbers) {
                text.append(++line + " REM " + localizer.getText("world.setting.*", setting) + "\n" + ++line + " ");
            }
            text.append(formatAssignment(setting, settings, localizer) + "\n");
        }
        return text.toString();
    }

    /**
     * Applies a listing of some or all of the settings. The classic program's 15 values together select the Phone
     * style.
     *
     * @throws InvalidInputException if a line is malformed, a value is out of range, or two values conflict
     */
    public static WorldState applyListing(String text, WorldState state, Localizer localizer)
            throws InvalidInputException {
        RenderSettings parsed = parseListing(text, state.getEffectiveSettings(), localizer);
        RenderSettings merged = parsed.withFallback(state.getEffectiveSettings());
        for (SettingValidator.OrderedPair pair : SettingValidator.ORDERED_PAIRS) {
            if (pair.isViolatedBy(merged)) {
                throw new InvalidInputException(Message.of("world.listing.notBelow")
                        .with("low", formatAssignment(pair.lower(), merged, localizer))
                        .with("high", formatAssignment(pair.upper(), merged, localizer)));
            }
        }
        WorldState next = state;
        boolean isComplete = parsed.equals(merged);
        boolean isPhonePreset = true;
        for (RenderSetting setting : RenderSetting.values()) {
            isPhonePreset &= parsed.get(setting) == setting.getPhoneValue();
            // In a complete listing, an unchanged line creates no override.
            if (parsed.hasValue(setting)
                    && !(isComplete
                            && parsed.get(setting)
                                    == state.getEffectiveSettings().get(setting))) {
                next = next.withSetting(setting, parsed.get(setting));
            }
        }
        return isPhonePreset
                ? WalkControls.switchRenderStyle(state, RenderStyle.PHONE).withOverrides(RenderSettings.NONE)
                : SettingValidator.preserveAdjustedDefaults(state, next);
    }

    private static RenderSettings parseListing(String text, RenderSettings current, Localizer localizer)
            throws InvalidInputException {
        RenderSettings parsed = RenderSettings.NONE;
        String lines = text.replace("\r\n", "\n").replace('\r', '\n') + "\n";
        for (int start = 0, line = 1; start < lines.length(); start = lines.indexOf('\n', start) + 1, line++) {
            String row = lines.substring(start, lines.indexOf('\n', start))
                    .replace('\u00a0', ' ')
                    .replace('\t', ' ')
                    .trim();
            String lineLabel = extractLineNumber(row);
            try {
                parsed = parseStatements(row.substring(lineLabel.length()) + ":", parsed, current, localizer);
            } catch (InvalidInputException exception) {
                throw new InvalidInputException(Message.of("world.listing.atLine")
                        .withUserInput("line", lineLabel.isEmpty() ? "" + line : lineLabel)
                        .with("reason", exception.getReason()));
            }
        }
        return parsed;
    }

    /** Parses one line. BASIC separates statements with colons, and a REM comment runs to the end of the line. */
    private static RenderSettings parseStatements(
            String line, RenderSettings previous, RenderSettings current, Localizer localizer)
            throws InvalidInputException {
        RenderSettings parsed = previous;
        for (int start = 0; start < line.length(); start = line.indexOf(':', start) + 1) {
            String statement = line.substring(start, line.indexOf(':', start)).trim();
            if (startsWithKeyword(statement, "REM")) {
                break;
            }
            if (!statement.isEmpty()) {
                int equalsIndex = statement.indexOf('=');
                if (equalsIndex < 0) {
                    throw new InvalidInputException(
                            Message.of("world.listing.notAssignment").withUserInput("input", statement));
                }
                RenderSetting setting =
                        findSetting(statement.substring(startsWithKeyword(statement, "LET ") ? 4 : 0, equalsIndex));
                try {
                    parsed = parsed.withValue(
                            setting, parseValue(setting, statement.substring(equalsIndex + 1), current, localizer));
                } catch (InvalidInputException exception) {
                    throw new InvalidInputException(Message.of("world.listing.atSetting")
                            .with("name", setting.getClassicName())
                            .with("setting", Message.of("world.setting.*", setting))
                            .with("reason", exception.getReason()));
                }
            }
        }
        return parsed;
    }

    private static RenderSetting findSetting(String input) throws InvalidInputException {
        // In BASIC, a % suffix marks an integer variable.
        String name = input.replace("%", "").trim();
        for (RenderSetting setting : RenderSetting.values()) {
            if (CaseFolding.equalsIgnoreCase(setting.getClassicName(), name)) {
                return setting;
            }
        }
        throw new InvalidInputException(Message.of("world.listing.unknown").withUserInput("input", name));
    }

    private static double parseValue(RenderSetting setting, String input, RenderSettings current, Localizer localizer)
            throws InvalidInputException {
        String text = input.replace(" ", "");
        // An unedited line means the current value, including the digits that formatting dropped.
        if (text.equals(formatValue(setting, current.get(setting), localizer))) {
            return current.get(setting);
        }
        double classicValue;
        if (CaseFolding.equalsIgnoreCase(text, HALF_WIDTH) || CaseFolding.equalsIgnoreCase(text, HALF_HEIGHT)) {
            classicValue = (CaseFolding.equalsIgnoreCase(text, HALF_WIDTH)
                            ? RenderSetting.PHONE_WIDTH
                            : RenderSetting.PHONE_HEIGHT)
                    / 2.0;
        } else if (setting.getUnit() == RenderSetting.Unit.DEGREES) {
            classicValue = localizer.getNumberParser().parseDegrees(input, true) * Math.PI / 180;
        } else {
            classicValue = localizer.getNumberParser().parseNumber(input, Double.POSITIVE_INFINITY);
        }
        double value = setting.fromClassic(classicValue);
        SettingValidator.checkRange(
                setting, value, setting.toClassic(setting.getMin()), setting.toClassic(setting.getMax()));
        // Removes floating-point round-off: −99.9 + 100 is not exactly 0.1.
        return setting.getUnit() == RenderSetting.Unit.DEPTH ? Numerics.snapToStep(value, 1e-10) : value;
    }

    private static String formatAssignment(RenderSetting setting, RenderSettings settings, Localizer localizer) {
        return setting.getClassicName() + "=" + formatValue(setting, settings.get(setting), localizer);
    }

    private static String formatValue(RenderSetting setting, double value, Localizer localizer) {
        if (value == 0.5 && (setting == RenderSetting.CENTRE_X || setting == RenderSetting.CENTRE_Y)) {
            return setting == RenderSetting.CENTRE_X ? HALF_WIDTH : HALF_HEIGHT;
        }
        int decimalPlaces = setting.getUnit() == RenderSetting.Unit.DEGREES ? 6 : 10;
        return localizer
                .getDecimalConverter()
                .formatShortest(
                        localizer.getNumberFormatter().roundToDecimalPlaces(setting.toClassic(value), decimalPlaces));
    }

    private static String extractLineNumber(String text) {
        int index = 0;
        while (index < text.length() && text.charAt(index) >= '0' && text.charAt(index) <= '9') {
            index++;
        }
        return text.substring(0, index);
    }

    private static boolean startsWithKeyword(String statement, String keyword) {
        return CaseFolding.toLowerCase(statement).startsWith(CaseFolding.toLowerCase(keyword));
    }
}
