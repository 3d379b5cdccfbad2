package rotationlab.scene.io;

import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/** The size limits of a scene. Each check throws {@link InvalidInputException} if its limit is exceeded. */
public final class SceneLimits {
    public static final int MAX_FACES = 1_000_000;
    static final int MAX_VERTEX_INDICES = 6_000_000;
    public static final int MAX_MATERIALS = 100_000;
    public static final int MAX_MEGABYTES = 100;
    public static final int MAX_BYTES = MAX_MEGABYTES << 20;
    public static final double MAX_COORDINATE = 1e9;

    private SceneLimits() {}

    public static void checkFileSize(double byteCount) throws InvalidInputException {
        if (byteCount > MAX_BYTES) {
            throw new InvalidInputException(Message.of("file.tooLarge").with("max", MAX_MEGABYTES));
        }
    }

    public static void checkIndexCount(int count) throws InvalidInputException {
        if (count > MAX_VERTEX_INDICES) {
            throw new InvalidInputException(Message.of("file.tooManyVertices").with("max", MAX_VERTEX_INDICES));
        }
    }

    public static void checkFaceCount(int count) throws InvalidInputException {
        if (count > MAX_FACES) {
            throw new InvalidInputException(Message.of("file.tooManyFaces").with("max", MAX_FACES));
        }
    }
}
