package rotationlab.scene.io;

import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/**
 * The decoded contents of a file, or pasted text with an empty {@code name}.
 *
 * @param hasDecodingErrors whether some bytes were invalid Unicode, and were replaced by U+FFFD
 */
public record TextFile(String name, String text, boolean hasDecodingErrors) {
    private static final String NOT_UNICODE_KEY = "file.notUnicode";
    private static final String LIBRARY_NOT_UNICODE_KEY = "file.libraryNotUnicode";

    public TextFile(String name, String text) {
        this(name, text, false);
    }

    /** Whether decoding the file with the correct {@link LegacyEncoding} would fix the error {@code reason}. */
    public static boolean isEncodingError(Message reason) {
        return reason.getKey().equals(NOT_UNICODE_KEY) || reason.getKey().equals(LIBRARY_NOT_UNICODE_KEY);
    }

    /**
     * Whether {@code name} has {@code extension}, ignoring case. {@code extension} must be lower case, without a dot.
     */
    public static boolean hasExtension(String name, String extension) {
        return CaseFolding.toLowerCase(name).endsWith("." + extension);
    }

    /**
     * Returns {@code substring} unchanged.
     *
     * @throws InvalidInputException if it contains a replacement character from a decoding error
     */
    public String requireDecoded(String substring) throws InvalidInputException {
        if (hasDecodingErrors && substring.indexOf('\ufffd') >= 0) {
            throw new InvalidInputException(
                    Message.of(hasExtension(name, "mtl") ? LIBRARY_NOT_UNICODE_KEY : NOT_UNICODE_KEY)
                            .withUserInput("file", name));
        }
        return substring;
    }
}
