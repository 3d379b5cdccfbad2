package rotationlab.page.world.dom.file;

import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import rotationlab.scene.io.SceneDocument;
import rotationlab.scene.io.SceneReader;
import rotationlab.text.InvalidInputException;

/** An incremental task that waits for the input and then parses it into a scene. */
final class SceneLoadTask implements IncrementalTaskRunner.IncrementalTask {
    /** Supplies a reader, or null while the browser is still reading the files. */
    interface ReaderSource {
        @Nullable
        SceneReader pollReader() throws InvalidInputException;
    }

    private final ReaderSource source;
    private final BiConsumer<SceneDocument, SceneReader> onSuccess;
    private @Nullable SceneReader reader;

    SceneLoadTask(ReaderSource source, BiConsumer<SceneDocument, SceneReader> onSuccess) {
        this.source = source;
        this.onSuccess = onSuccess;
    }

    @Override
    public double runStep() throws InvalidInputException {
        if (reader == null) {
            reader = source.pollReader();
            return reader == null ? IncrementalTaskRunner.WAITING : 0;
        }
        if (!reader.isDone()) {
            reader.readNextBatch();
            return reader.getProgress();
        }
        onSuccess.accept(reader.readToEnd(), reader);
        return IncrementalTaskRunner.DONE;
    }
}
