package rotationlab.page.world.dom.file;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import rotationlab.browser.dom.FileApi;
import rotationlab.page.world.model.edit.FileSelection;
import rotationlab.page.world.model.edit.FileSelection.Role;
import rotationlab.page.world.model.edit.FileSelection.SelectedFile;
import rotationlab.scene.io.LegacyEncoding;
import rotationlab.scene.io.SceneReader;
import rotationlab.scene.io.TextFile;
import rotationlab.scene.io.detect.SceneFormatDetector;
import rotationlab.scene.io.obj.Texture;
import rotationlab.text.InvalidInputException;
import rotationlab.text.Localizer;
import rotationlab.text.Message;

/** Reads the selected files asynchronously and one at a time, so that at most one image is in memory at full size. */
final class FileReadQueue implements SceneLoadTask.ReaderSource {
    /** Images are downscaled to this many pixels in total, and each to at most a quarter of it. */
    private static final int MAX_TOTAL_IMAGE_PIXELS = 16 << 20;

    private final FileSelection<FileApi.File> files;
    private final @Nullable LegacyEncoding encoding;
    private final Localizer localizer;
    private final List<SelectedFile<FileApi.File>> textFiles;
    private final List<SelectedFile<FileApi.File>> imageFiles;
    private final List<TextFile> loadedTexts = new ArrayList<>();
    private final List<Texture> loadedTextures = new ArrayList<>();
    private int requestCount;
    private @Nullable Message error;

    /** {@code encoding} is the fallback for files that are not valid UTF-8, or null for none. */
    FileReadQueue(FileSelection<FileApi.File> files, @Nullable LegacyEncoding encoding, Localizer localizer) {
        this.files = files;
        this.encoding = encoding;
        this.localizer = localizer;
        textFiles = new ArrayList<>(files.getFilesByRole(Role.SCENE));
        textFiles.addAll(files.getFilesByRole(Role.MATERIAL_LIBRARY));
        imageFiles = files.getFilesByRole(Role.IMAGE);
    }

    @Override
    public @Nullable SceneReader pollReader() throws InvalidInputException {
        if (error != null) {
            throw new InvalidInputException(error);
        }
        if (requestCount > loadedTexts.size() + loadedTextures.size()) {
            return null;
        }
        if (requestCount == 0) {
            files.validateFiles();
        }
        if (loadedTexts.size() < textFiles.size()) {
            readText(textFiles.get(loadedTexts.size()));
        } else if (loadedTextures.size() < imageFiles.size()) {
            readImage(imageFiles.get(loadedTextures.size()));
        } else {
            return SceneFormatDetector.createReader(
                    loadedTexts.get(0), loadedTexts.subList(1, textFiles.size()), loadedTextures, localizer);
        }
        requestCount++;
        return null;
    }

    /** Returns the scene file's text and then the material libraries', as far as they have been read. */
    List<TextFile> getLoadedTexts() {
        return loadedTexts;
    }

    private void readText(SelectedFile<FileApi.File> file) {
        FileApi.readText(file.getHandle(), "utf-8", this::handleReadError, (text, undecodable) -> {
            if (undecodable && encoding != null) {
                FileApi.readText(
                        file.getHandle(),
                        encoding.getCharsetName(),
                        this::handleReadError,
                        (decodedText, stillUndecodable) -> loadedTexts.add(new TextFile(file.getName(), decodedText)));
            } else {
                loadedTexts.add(new TextFile(file.getName(), text, undecodable));
            }
        });
    }

    private void readImage(SelectedFile<FileApi.File> file) {
        SceneFileApi.readImage(
                file.getHandle(),
                MAX_TOTAL_IMAGE_PIXELS / Math.max(4, imageFiles.size()),
                (width, height, rgba) ->
                        loadedTextures.add(new Texture(file.getName(), width, height, rgba.toJavaArray())));
    }

    private void handleReadError(boolean outOfMemory) {
        error = Message.of(outOfMemory ? "file.outOfMemory" : "file.unreadable");
    }
}
