package rotationlab.scene.io;

import rotationlab.math.Numerics;
import rotationlab.scene.Face;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/** Parses, formats and converts colours, which are packed as 0xRRGGBB. */
public final class Colours {

    /** The basic colour keywords of CSS, and a few other common ones. */
    private static final String NAMED_COLOURS =
            " black#000000 silver#c0c0c0 gray#808080 grey#808080 white#ffffff maroon#800000"
                    + " red#ff0000 purple#800080 fuchsia#ff00ff magenta#ff00ff green#008000 lime#00ff00 olive#808000"
                    + " yellow#ffff00 navy#000080 blue#0000ff teal#008080 aqua#00ffff cyan#00ffff orange#ffa500 pink#ffc0cb"
                    + " brown#a52a2a gold#ffd700 violet#ee82ee beige#f5f5dc";

    private static final int MIN_VISIBLE_LEVEL = 0x48;

    private Colours() {}

    /**
     * Parses #rrggbb, #rgb or a colour keyword, ignoring case.
     *
     * @return {@link Face#DEFAULT_COLOUR} if {@code input} is blank
     * @throws InvalidInputException if {@code input} has any other form
     */
    public static int parse(String input) throws InvalidInputException {
        String text = TextSanitizer.normalizeWhitespace(input);
        if (text.isEmpty()) {
            return Face.DEFAULT_COLOUR;
        }
        int nameIndex = text.startsWith("#") ? -1 : NAMED_COLOURS.indexOf(" " + CaseFolding.toLowerCase(text) + "#");
        int hashIndex = nameIndex + 1 + text.length();
        String hex = nameIndex < 0 ? text : NAMED_COLOURS.substring(hashIndex, hashIndex + 7);
        boolean isValid = hex.startsWith("#") && (hex.length() == 4 || hex.length() == 7);
        int colour = 0;
        for (int i = 1; isValid && i < hex.length(); i++) {
            int digit = Math.max("0123456789abcdef".indexOf(hex.charAt(i)), "0123456789ABCDEF".indexOf(hex.charAt(i)));
            isValid = digit >= 0;
            colour = hex.length() == 4 ? (colour << 8) | (17 * digit) : (colour << 4) | digit;
        }
        if (!isValid) {
            throw new InvalidInputException(Message.of("file.invalidColour").withUserInput("input", input.trim()));
        }
        return colour;
    }

    /** Formats {@code colour} as #rrggbb. */
    public static String toHex(int colour) {
        return "#" + Integer.toHexString(0x1000000 | colour).substring(1);
    }

    public static int of(int red, int green, int blue) {
        return (red << 16) | (green << 8) | blue;
    }

    /** Whether the channels are in the range 0 to 255, which some exporters use, rather than 0 to 1. */
    public static boolean isByteRange(double red, double green, double blue) {
        return red >= 2 || green >= 2 || blue >= 2;
    }

    /** Packs channels in the range 0 to {@code maxLevel}. Values outside it are clamped. */
    public static int ofChannels(double red, double green, double blue, int maxLevel) {
        return of(
                roundToByte(255 * red / maxLevel),
                roundToByte(255 * green / maxLevel),
                roundToByte(255 * blue / maxLevel));
    }

    /** Applies the sRGB transfer function (gamma encoding). The argument and the result are from 0 to 1. */
    public static double toSrgb(double linearIntensity) {
        return linearIntensity <= 0.0031308
                ? 12.92 * linearIntensity
                : 1.055 * Math.pow(linearIntensity, 1 / 2.4) - 0.055;
    }

    /** Brightens a very dark colour just enough to be visible against the dark background. Blue has half weight. */
    public static int ensureVisible(int colour) {
        int maxChannel = Math.max(colour >> 16, Math.max((colour >> 8) & 255, (colour & 255) / 2));
        return colour + 0x010101 * Math.max(0, MIN_VISIBLE_LEVEL - maxChannel);
    }

    private static int roundToByte(double level) {
        return (int) Numerics.roundHalfUp(Numerics.clamp(level, 0, 255));
    }
}
