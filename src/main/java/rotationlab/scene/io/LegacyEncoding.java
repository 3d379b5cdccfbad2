package rotationlab.scene.io;

import rotationlab.text.Keyed;

/**
 * The code pages offered for a file that is not Unicode. The same bytes are letters in all three, so the user must
 * select one.
 */
public enum LegacyEncoding implements Keyed {
    CYRILLIC("cyrillic", "windows-1251"),
    CENTRAL("central", "windows-1250"),
    WESTERN("western", "windows-1252");

    private final String key;
    private final String charsetName;

    LegacyEncoding(String key, String charsetName) {
        this.key = key;
        this.charsetName = charsetName;
    }

    @Override
    public String key() {
        return key;
    }

    /** Returns the WHATWG encoding label by which a browser identifies this code page. */
    public String getCharsetName() {
        return charsetName;
    }
}
