package rotationlab.scene.io;

import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.text.DecimalConverter;

/** Serializes a scene incrementally, in batches, so that a page stays responsive while it saves a million faces. */
public abstract class SceneWriter {
    private static final int FACES_PER_BATCH = 1000;

    protected final Scene scene;

    /** The formatted defaults, or "" if they equal the result of {@link SceneDefaults#fitLevelView} and can be omitted. */
    protected final String defaultsText;

    private int writtenFaceCount;
    private boolean isHeaderWritten;

    protected SceneWriter(SceneDocument document, DecimalConverter decimals) {
        scene = document.scene();
        boolean areDefaultsImplied =
                scene.getFaceCount() > 0 && document.defaults().equals(SceneDefaults.fitLevelView(scene));
        defaultsText = areDefaultsImplied ? "" : SceneDefaultsCodec.formatDefaults(document.defaults(), decimals);
    }

    protected abstract String writeHeader();

    protected abstract String writeFaces(int from, int to);

    public final boolean isDone() {
        return isHeaderWritten && writtenFaceCount == scene.getFaceCount();
    }

    /** Valid once {@link #isDone}. It exceeds the scene's face count if any face was triangulated. */
    public int getOutputFaceCount() {
        return scene.getFaceCount();
    }

    /** Returns the fraction of the faces that have been written, from 0 to 1. */
    public final double getProgress() {
        return writtenFaceCount / (scene.getFaceCount() + 1.0);
    }

    /** Returns the header on the first call, and the text of the next batch of faces on each later call. */
    public final String writeNextBatch() {
        if (!isHeaderWritten) {
            isHeaderWritten = true;
            return writeHeader();
        }
        int from = writtenFaceCount;
        writtenFaceCount = Math.min(scene.getFaceCount(), from + FACES_PER_BATCH);
        return writeFaces(from, writtenFaceCount);
    }
}
