package rotationlab.scene.history;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import rotationlab.math.Angle;
import rotationlab.math.Vec3;
import rotationlab.scene.CameraPose;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;

/**
 * The binary encoding of an edit in version 1 of {@link SavedScene}. It is many times faster to write and parse than
 * text.
 *
 * <p>Values are big-endian, and each list is prefixed by its length:
 *
 * <ol>
 *   <li>ten doubles: the start pose's x, y, z, yaw and pitch; step length, near distance, far distance, ground y and
 *       orbit radius
 *   <li>an int: 1 if the edit rotates the scene about the x axis
 *   <li>the splices, three ints each
 *   <li>the vertices, three doubles each
 *   <li>the faces, each a colour, a list of vertex indices, and a name as a list of chars, or −1 to repeat the
 *       previous name
 * </ol>
 */
final class EditSerializer {
    private static final int SAME_NAME = -1;

    private EditSerializer() {}

    static byte[] serializeEdit(Edit edit) {
        Scene scene = edit.addedFaces();
        ByteBuffer buffer = ByteBuffer.allocate(computeByteCount(edit));
        SceneDefaults defaults = edit.defaults();
        Vec3 position = defaults.startPose().position();
        buffer.putDouble(position.x()).putDouble(position.y()).putDouble(position.z());
        buffer.putDouble(defaults.startPose().yaw().degrees())
                .putDouble(defaults.startPose().pitch().degrees());
        buffer.putDouble(defaults.stepLength())
                .putDouble(defaults.nearDistance())
                .putDouble(defaults.farDistance());
        buffer.putDouble(defaults.groundY()).putDouble(defaults.orbitRadius());
        buffer.putInt(edit.rotatesAboutX() ? 1 : 0).putInt(edit.splices().size());
        for (Edit.Splice splice : edit.splices()) {
            buffer.putInt(splice.index()).putInt(splice.removedCount()).putInt(splice.addedCount());
        }
        buffer.putInt(scene.getVertexCount());
        for (int vertex = 0; vertex < scene.getVertexCount(); vertex++) {
            buffer.putDouble(scene.getX(vertex)).putDouble(scene.getY(vertex)).putDouble(scene.getZ(vertex));
        }
        buffer.putInt(scene.getFaceCount());
        for (int face = 0; face < scene.getFaceCount(); face++) {
            buffer.putInt(scene.getFaceColour(face)).putInt(scene.getFaceVertexCount(face));
            for (int faceVertex = 0; faceVertex < scene.getFaceVertexCount(face); faceVertex++) {
                buffer.putInt(scene.getVertexIndex(face, faceVertex));
            }
            int length = getEncodedNameLength(scene, face);
            buffer.putInt(length);
            for (int i = 0; i < length; i++) {
                buffer.putChar(scene.getFaceName(face).charAt(i));
            }
        }
        return buffer.array();
    }

    static Edit deserializeEdit(byte[] bytes) {
        Scene.Builder builder = new Scene.Builder();
        Edit editWithoutFaces = deserializeInto(bytes, builder);
        return new Edit(
                editWithoutFaces.splices(),
                builder.build(),
                editWithoutFaces.rotatesAboutX(),
                editWithoutFaces.defaults());
    }

    /**
     * Appends the edit's faces to {@code builder}, which avoids a second copy of a large scene.
     *
     * @return the edit, with no added faces
     */
    static Edit deserializeInto(byte[] bytes, Scene.Builder builder) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        Vec3 position = new Vec3(buffer.getDouble(), buffer.getDouble(), buffer.getDouble());
        CameraPose startPose = new CameraPose(position, new Angle(buffer.getDouble()), new Angle(buffer.getDouble()));
        SceneDefaults defaults = new SceneDefaults(
                startPose,
                buffer.getDouble(),
                buffer.getDouble(),
                buffer.getDouble(),
                buffer.getDouble(),
                buffer.getDouble());
        boolean rotatesAboutX = buffer.getInt() == 1;
        List<Edit.Splice> splices = new ArrayList<>();
        for (int remaining = buffer.getInt(); remaining > 0; remaining--) {
            splices.add(new Edit.Splice(buffer.getInt(), buffer.getInt(), buffer.getInt()));
        }
        int firstVertex = builder.getVertexCount();
        for (int remaining = buffer.getInt(); remaining > 0; remaining--) {
            builder.addVertex(buffer.getDouble(), buffer.getDouble(), buffer.getDouble());
        }
        String name = "";
        for (int remaining = buffer.getInt(); remaining > 0; remaining--) {
            int colour = buffer.getInt();
            for (int remainingIndices = buffer.getInt(); remainingIndices > 0; remainingIndices--) {
                builder.addVertexIndex(firstVertex + buffer.getInt());
            }
            int length = buffer.getInt();
            name = length == SAME_NAME ? name : readString(buffer, length);
            builder.endFace(name, colour);
        }
        return new Edit(splices, Edit.EMPTY_SCENE, rotatesAboutX, defaults);
    }

    private static String readString(ByteBuffer buffer, int length) {
        char[] chars = new char[length];
        for (int i = 0; i < length; i++) {
            chars[i] = buffer.getChar();
        }
        return new String(chars);
    }

    private static int getEncodedNameLength(Scene scene, int face) {
        return face > 0 && scene.getFaceName(face).equals(scene.getFaceName(face - 1))
                ? SAME_NAME
                : scene.getFaceName(face).length();
    }

    private static int computeByteCount(Edit edit) {
        Scene scene = edit.addedFaces();
        int byteCount = Double.BYTES * (10 + 3 * scene.getVertexCount())
                + Integer.BYTES * (4 + 3 * edit.splices().size());
        for (int face = 0; face < scene.getFaceCount(); face++) {
            byteCount += Integer.BYTES * (3 + scene.getFaceVertexCount(face))
                    + Character.BYTES * Math.max(0, getEncodedNameLength(scene, face));
        }
        return byteCount;
    }
}
