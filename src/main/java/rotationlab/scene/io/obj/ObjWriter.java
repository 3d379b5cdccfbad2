package rotationlab.scene.io.obj;

import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.SceneWriter;
import rotationlab.text.DecimalConverter;

/** Writes OBJ with vertex colours, so that no MTL file is needed. z is negated, as in {@link ObjReader}. */
public final class ObjWriter extends SceneWriter {
    private final DecimalConverter decimals;

    /**
     * The latest 1-based OBJ index of each vertex, or 0 if unwritten. A face reuses it if its colour matches
     * {@code writtenColours}.
     */
    private final int[] objIndices;

    private final int[] writtenColours;
    private final String[] channelStrings = new String[256];
    private int writtenVertexCount;
    private String groupName = "";

    public ObjWriter(SceneDocument document, DecimalConverter decimals) {
        super(document, decimals);
        this.decimals = decimals;
        objIndices = new int[scene.getVertexCount()];
        writtenColours = new int[scene.getVertexCount()];
        for (int level = 0; level < channelStrings.length; level++) {
            // Three decimal places distinguish all 256 channel levels.
            channelStrings[level] =
                    " " + decimals.formatShortest(decimals.parse(decimals.formatFixed(level / 255.0, 3)));
        }
    }

    @Override
    protected String writeHeader() {
        return defaultsText.isEmpty()
                ? ObjReader.SIGNATURE_COMMENT + "\n"
                : ObjReader.DEFAULTS_COMMENT + " " + defaultsText + "\n";
    }

    @Override
    protected String writeFaces(int from, int to) {
        StringBuilder text = new StringBuilder();
        for (int face = from; face < to; face++) {
            if (!scene.getFaceName(face).equals(groupName)) {
                groupName = scene.getFaceName(face);
                // Other parsers treat a trailing backslash as a line continuation, so an empty line follows it.
                text.append(("g " + groupName).trim()).append(groupName.endsWith("\\") ? "\n\n" : "\n");
            }
            int vertexCount = scene.getFaceVertexCount(face);
            for (int faceVertex = 0; faceVertex < vertexCount; faceVertex++) {
                writeVertex(scene.getVertexIndex(face, faceVertex), scene.getFaceColour(face), text);
            }
            text.append(vertexCount == 2 ? 'l' : 'f');
            for (int faceVertex = 0; faceVertex < vertexCount; faceVertex++) {
                text.append(' ').append(objIndices[scene.getVertexIndex(face, faceVertex)]);
            }
            text.append('\n');
        }
        return text.toString();
    }

    private void writeVertex(int vertex, int colour, StringBuilder text) {
        if (objIndices[vertex] == 0 || writtenColours[vertex] != colour) {
            objIndices[vertex] = ++writtenVertexCount;
            writtenColours[vertex] = colour;
            text.append("v ").append(decimals.formatShortest(scene.getX(vertex)));
            text.append(' ').append(decimals.formatShortest(scene.getY(vertex)));
            text.append(' ').append(decimals.formatShortest(0 - scene.getZ(vertex)));
            text.append(channelStrings[colour >> 16])
                    .append(channelStrings[(colour >> 8) & 255])
                    .append(channelStrings[colour & 255]);
            text.append('\n');
        }
    }
}
