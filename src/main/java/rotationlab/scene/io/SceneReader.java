package rotationlab.scene.io;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.scene.FocusRegionFinder;
import rotationlab.scene.Scene;
import rotationlab.scene.SceneDefaults;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Message;

/**
 * Parses a scene incrementally, in batches, so that a page can show progress between them. To cancel, discard the
 * reader.
 */
public abstract class SceneReader {
    /** A record is an OBJ statement or a CSV row. One batch takes a few milliseconds. */
    private static final int RECORDS_PER_BATCH = 2000;

    protected Scene.Builder builder = new Scene.Builder();

    /** The defaults that the text specifies, or null if they are to be fitted to the faces. */
    protected @Nullable SceneDefaults defaults;

    /** Whether fitted defaults use {@link SceneDefaults#fitOrbitView} rather than {@link SceneDefaults#fitLevelView}. */
    protected boolean usesOrbitView;

    protected int polygonCount;
    protected final List<Message> warnings = new ArrayList<>();
    private boolean done;

    /** Runs one batch of an optional preliminary scan, and returns false if the scan was already complete. */
    protected boolean scanNextBatch() throws InvalidInputException {
        return false;
    }

    /** Reads one record, and returns false at the end of the input. */
    protected abstract boolean readNextRecord() throws InvalidInputException;

    /** Returns the fraction of the input that has been read, from 0 to 1. */
    public abstract double getProgress();

    public final boolean isDone() {
        return done;
    }

    public final void readNextBatch() throws InvalidInputException {
        if (scanNextBatch()) {
            return;
        }
        for (int i = 0; i < RECORDS_PER_BATCH && !done; i++) {
            done = !readNextRecord();
        }
        SceneLimits.checkFaceCount(builder.getFaceCount());
    }

    /**
     * Reads all remaining batches and builds the document.
     *
     * @throws InvalidInputException if the text is malformed, exceeds {@link SceneLimits}, or has neither faces nor
     *     defaults
     */
    public final SceneDocument readToEnd() throws InvalidInputException {
        while (!done) {
            readNextBatch();
        }
        if (builder.getFaceCount() == 0 && defaults == null) {
            throw new InvalidInputException(Message.of("file.noFaces"));
        }
        Scene scene = builder.build();
        builder = new Scene.Builder(); // Releases the builder's copy of the vertices.
        if (defaults != null) {
            return new SceneDocument(scene, defaults);
        }
        if (FocusRegionFinder.findRegion(scene).getFaceCount() < scene.getFaceCount()) {
            warnings.add(Message.of("file.farApart"));
        }
        return new SceneDocument(
                scene, usesOrbitView ? SceneDefaults.fitOrbitView(scene) : SceneDefaults.fitLevelView(scene));
    }

    /** Returns the number of faces in the input that have at least three vertices. */
    public final int getPolygonCount() {
        return polygonCount;
    }

    /** Returns the non-fatal messages for the user, such as those on missing or unused resources. */
    public final List<Message> getWarnings() {
        return warnings;
    }

    /** Whether nearly transparent faces were omitted, or replaced by outlines at the end of the scene. */
    public boolean hasTransparentFaces() {
        return false;
    }

    public static InvalidInputException createLineError(int lineNumber, Message reason) {
        return new InvalidInputException(
                TextFile.isEncodingError(reason)
                        ? reason.with("line", lineNumber)
                        : Message.of("file.atLine").with("line", lineNumber).with("reason", reason));
    }
}
