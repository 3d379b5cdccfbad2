package rotationlab.scene;

import java.util.ArrayList;
import java.util.List;

/** Face names, concatenated in chunks of 64. One string per face would take three times the memory. */
final class PackedStringList {
    private static final int NAMES_PER_CHUNK = 64;

    private final List<String> chunks = new ArrayList<>();
    private final List<String> pendingNames = new ArrayList<>();

    /** The end offset of each name within its chunk. */
    private final IntList endOffsets = new IntList();

    /** Consecutive faces with equal names share a name index. Index 0 is the empty name. */
    private final IntList nameIndexByFace = new IntList();

    private String lastName = "";
    private int pendingLength;

    PackedStringList() {
        appendName("");
    }

    /** Must be called in increasing order of {@code face}. A skipped face has the empty name. */
    void put(int face, String name) {
        while (nameIndexByFace.size() < face) {
            nameIndexByFace.add(0);
        }
        if (!name.equals(lastName)) {
            appendName(name);
        }
        nameIndexByFace.add(endOffsets.size() - 1);
    }

    String get(int face) {
        int nameIndex = face < nameIndexByFace.size() ? nameIndexByFace.get(face) : 0;
        int indexInChunk = nameIndex % NAMES_PER_CHUNK;
        if (nameIndex == 0 || nameIndex / NAMES_PER_CHUNK == chunks.size()) {
            return nameIndex == 0 ? "" : pendingNames.get(indexInChunk);
        }
        return chunks.get(nameIndex / NAMES_PER_CHUNK)
                .substring(indexInChunk == 0 ? 0 : endOffsets.get(nameIndex - 1), endOffsets.get(nameIndex));
    }

    private void appendName(String name) {
        lastName = name;
        pendingNames.add(name);
        pendingLength += name.length();
        endOffsets.add(pendingLength);
        if (pendingNames.size() == NAMES_PER_CHUNK) {
            chunks.add(String.join("", pendingNames));
            pendingNames.clear();
            pendingLength = 0;
        }
    }
}
